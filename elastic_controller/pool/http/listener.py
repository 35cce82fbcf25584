"""Serves TLS and plain HTTP on one port, distinguishing them by a connection's first byte."""

import asyncio
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

from elastic_controller.errors import CommandError

log = logging.getLogger(__name__)

MAX_CONNECTIONS = 8192
HANDSHAKE_TIMEOUT_SECONDS = 10.0
_IDLE_TIMEOUT_SECONDS = 120.0
"""Longer than the 90 s of Go's HTTP client, so that the client is the side that closes."""
_TLS_HANDSHAKE_RECORD = b"\x16"

ContextGetter = Callable[[], ssl.SSLContext | None]


def _is_safe_to_log(record: logging.LogRecord) -> bool:
    """The parser's error for a malformed request quotes the offending line, which may be the Authorization header."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log.addFilter(_is_safe_to_log)


@asynccontextmanager
async def listen(app: web.Application, host: str, port: int, get_context: ContextGetter) -> AsyncIterator[None]:
    """Serves `app`. `get_context` is called for each TLS connection, so a new certificate takes effect at once."""
    runner = web.AppRunner(
        app,
        logger=log,
        access_log=None,
        shutdown_timeout=0.2,
        keepalive_timeout=_IDLE_TIMEOUT_SECONDS,
        handler_cancellation=True,
        auto_decompress=False,
    )
    await runner.setup()
    assert runner.server
    acceptor = _Acceptor(runner.server, get_context)
    try:
        try:
            server = await asyncio.get_running_loop().create_server(lambda: acceptor, host, port)
        except OSError as error:
            raise CommandError(f"cannot listen on {host} port {port}: {error.strerror}") from error
        try:
            yield
        finally:
            server.close()
    finally:
        await acceptor.cancel_handshakes()
        await runner.cleanup()


class _Acceptor(asyncio.Protocol):
    """Takes each new socket from its transport before any byte is read, and passes it to the HTTP server."""

    def __init__(self, http_server: web.Server, get_context: ContextGetter) -> None:
        self._http_server, self._get_context = http_server, get_context
        self._handshakes: set[asyncio.Task[None]] = set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        try:
            if len(self._handshakes) + len(self._http_server.connections) < MAX_CONNECTIONS:
                task = asyncio.create_task(self._start_connection(transport.get_extra_info("socket").dup()))
                self._handshakes.add(task)
                task.add_done_callback(self._handshakes.discard)
            else:
                log.debug("closing a new connection: the limit of %d connections is reached", MAX_CONNECTIONS)
        finally:
            transport.close()

    async def cancel_handshakes(self) -> None:
        for task in self._handshakes:
            task.cancel()
        await asyncio.gather(*self._handshakes, return_exceptions=True)

    async def _start_connection(self, connection: socket.socket) -> None:
        # Once the descriptor is detached its transport closes it, and this block closes nothing.
        with connection:
            try:
                async with asyncio.timeout(HANDSHAKE_TIMEOUT_SECONDS):
                    is_tls = await _peek_first_byte(connection) == _TLS_HANDSHAKE_RECORD
                    await asyncio.get_running_loop().connect_accepted_socket(
                        self._http_server,
                        socket.socket(fileno=connection.detach()),
                        ssl=self._get_context() if is_tls else None,
                    )
            except OSError as error:
                log.debug("a connection ended before its first request: %r", error)


async def _peek_first_byte(connection: socket.socket) -> bytes:
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(connection.fileno(), readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(connection.fileno())
    return connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
