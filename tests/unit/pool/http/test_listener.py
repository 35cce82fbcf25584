"""The task port's listener, on both event loops. The controller runs on uvloop."""

import asyncio
import logging
import ssl
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import aiohttp
import psutil
import pytest
import uvloop
from aiohttp import web

from elastic_controller.pool.http import listener
from elastic_controller.pool.http.plaintext import build_tls_middleware
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.stores import PoolStores
from elastic_controller.pool.tls.certificates import generate_authority, issue_server_certificate
from elastic_controller.sandbox.processes import LOOPBACK, reserve_port
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.pool_objects import build_pool, build_pool_worker
from tests.support.waits import wait_until

AUTHORITY = generate_authority(datetime.now(UTC))
CLIENT_CONTEXT = ssl.create_default_context(cadata=AUTHORITY.certificate_pem.decode())
SERVER_CONTEXT = issue_server_certificate(AUTHORITY, [LOOPBACK], datetime.now(UTC)).create_server_context()
POOL_ROUTE, POOL_PATH = "/v1/namespaces/{namespace}/pools/{pool}", "/v1/namespaces/ns/pools/p"
CALLER_PATHS, WORKER_PATHS = ["", "/tasks/claim"], ["/claim", "/tasks/t/attempts/1"]


@pytest.fixture(params=[asyncio.new_event_loop, uvloop.new_event_loop], ids=["asyncio", "uvloop"])
def run_in_loop(request):
    def run_coroutine(coroutine):
        with asyncio.Runner(loop_factory=request.param) as runner:
            return runner.run(coroutine)

    return run_coroutine


@asynccontextmanager
async def start_server(stores=None):
    async def handle_request(_):
        return web.Response()

    app = web.Application(middlewares=[build_tls_middleware({"": stores or PoolStores(None, Endpoint(""))})])
    suffixes = ("", "/claim", "/tasks/{task}", "/tasks/{task}/attempts/{attempt}")
    app.add_routes([web.get(POOL_ROUTE + suffix, handle_request) for suffix in suffixes])
    port = reserve_port()
    async with listener.listen(app, LOOPBACK, port, lambda: SERVER_CONTEXT):
        yield port


async def get_status(scheme, port, path=POOL_PATH):
    async with aiohttp.request("GET", f"{scheme}://{LOOPBACK}:{port}{path}", ssl=CLIENT_CONTEXT) as response:
        return response.status


async def send_bytes(port, content, context=None):
    """Returns all that the server sends before it closes the connection."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port, ssl=context)
    writer.write(content)
    try:
        return await asyncio.wait_for(reader.read(), 30)
    finally:
        writer.close()


@pytest.mark.parametrize(
    ("worker_scheme", "address_scheme", "allowed_paths"),
    [("https", "https", []), ("http", "https", WORKER_PATHS), ("http", "http", CALLER_PATHS + WORKER_PATHS)],
)
def test_plain_http_is_served_only_to_those_who_were_given_an_http_url(
    run_in_loop, worker_scheme, address_scheme, allowed_paths
):
    stores = PoolStores(None, Endpoint(""))
    status = {"address": {"url": f"{address_scheme}://x"}}
    stores.pools.put(apply_merge_patch(build_pool().raw, {"metadata": {"resourceVersion": "1"}, "status": status}))
    stores.workers.put(build_pool_worker(Pool(build_pool().raw, Endpoint(f"{worker_scheme}://x"))).raw)

    async def run_scenario():
        async with start_server(stores) as port:
            for path in CALLER_PATHS + WORKER_PATHS:
                assert await get_status("https", port, POOL_PATH + path) == 200
                assert await get_status("http", port, POOL_PATH + path) == (200 if path in allowed_paths else 400)
                assert await get_status("http", port, f"{POOL_PATH}-other{path}") == 400

    run_in_loop(run_scenario())


async def test_an_https_url_in_the_request_line_does_not_pass_for_tls():
    async with start_server() as port:
        request = f"GET https://x{POOL_PATH} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
        assert b"requires TLS" in await send_bytes(port, request.encode())


@pytest.mark.parametrize("suffix", [b"\0", b"x" * 9000], ids=["control character", "too long"])
async def test_a_malformed_authorization_header_is_not_logged(caplog, suffix):
    caplog.set_level(logging.DEBUG)
    async with start_server() as port:
        request = b"GET / HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer top-secret" + suffix + b"\r\n\r\n"
        assert b" 400 " in await send_bytes(port, request, CLIENT_CONTEXT)
    assert "top-secret" not in caplog.text


def test_connections_that_never_send_a_request_are_closed(run_in_loop, monkeypatch, caplog):
    monkeypatch.setattr(listener, "HANDSHAKE_TIMEOUT_SECONDS", 0.1)

    async def run_scenario():
        async with start_server() as port:
            for content in (b"", b"\x16", b"\x16 is not a handshake"):
                assert b"HTTP" not in await send_bytes(port, content)
            _, writer = await asyncio.open_connection(LOOPBACK, port)
            writer.close()

            def list_socket_states():
                return [each.status for each in psutil.Process().net_connections() if each.laddr.port == port]

            await wait_until(list_socket_states, [psutil.CONN_LISTEN])

    run_in_loop(run_scenario())
    assert [record.message for record in caplog.records if record.levelno >= logging.WARNING] == []


def test_a_connection_past_the_limit_is_closed_until_another_ends(run_in_loop, monkeypatch):
    monkeypatch.setattr(listener, "MAX_CONNECTIONS", 1)

    async def run_scenario():
        async with start_server() as port:

            async def is_served():
                try:
                    return await get_status("https", port) == 200
                except aiohttp.ClientConnectionError:
                    return False

            _, writer = await asyncio.open_connection(LOOPBACK, port, ssl=CLIENT_CONTEXT)
            assert not await is_served()
            writer.close()
            await wait_until(is_served)

    run_in_loop(run_scenario())
