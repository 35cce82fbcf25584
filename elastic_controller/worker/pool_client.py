"""The worker's HTTP client. Each request is retried until the controller responds, so an outage loses no data."""

import http.client
import os
import random
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urljoin, urlsplit

from elastic_controller.worker import environment

MAX_REPORT_BYTES = 64 * 1024
"""The pool's limit, duplicated here because this package cannot depend on `elastic_controller_api`."""
_TIMEOUT_SECONDS = 45
_INITIAL_BACKOFF_SECONDS, _MAX_BACKOFF_SECONDS = 0.1, 2.0


class WorkerError(Exception):
    """A fatal worker error that the user can correct."""


class Response(NamedTuple):
    status: int
    body: bytes
    location: str = ""
    traceparent: str | None = None


@dataclass(frozen=True)
class PoolClient:
    url: str
    token_file: Path
    connection: http.client.HTTPConnection
    """Kept open: a busy worker sends a request each second, and a TLS handshake for each would load the server."""
    log_message: Callable[[str], None]
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @classmethod
    def from_environment(cls, log_message: Callable[[str], None]) -> Self:
        url, token_file = os.environ.get(environment.URL), os.environ.get(environment.TOKEN_FILE)
        if not url or not token_file:
            raise WorkerError(
                f"{environment.URL} or {environment.TOKEN_FILE} is not set: run this in a WorkerPool's pod"
            )
        return cls(url, Path(token_file), _create_connection(url, os.environ.get(environment.CA_CERTS)), log_message)

    def claim_task(self) -> Response:
        """Long-polls for a task, and returns the response that contains its event."""
        while (response := self.send_request(f"{self.url}/claim?unchanged=true", b"")).status == 204:
            pass
        if response.status != 200:
            cause = response.body.decode(errors="replace")
            raise WorkerError(f"the pool rejected the claim request with HTTP {response.status}: {cause}")
        return response

    def send_request(self, url: str, body: bytes | None = None, content_type: str = "text/plain") -> Response:
        backoff = _INITIAL_BACKOFF_SECONDS
        while True:
            try:
                response = self._send_once(url, body, content_type)
                # A 401 is transient: it ends when the kubelet renews the token.
                if response.status < 500 and response.status not in (401, 408, 429):
                    return response
                cause = response.body.decode(errors="replace")
            except (OSError, http.client.HTTPException) as error:
                cause = str(error)
            if backoff == _INITIAL_BACKOFF_SECONDS:
                self.log_message(f"cannot reach the pool, will keep trying: {cause}")
            time.sleep(random.uniform(backoff / 2, backoff))
            backoff = min(backoff * 2, _MAX_BACKOFF_SECONDS)

    def _send_once(self, url: str, body: bytes | None, content_type: str) -> Response:
        headers = {"Authorization": f"Bearer {self.token_file.read_text().strip()}", "Content-Type": content_type}
        with self._lock:
            if self.connection.sock is not None:
                # The server may have closed the idle connection, which is no failure to report or to back off from.
                with suppress(OSError, http.client.HTTPException):
                    return self._perform_request(url, body, headers)
            return self._perform_request(url, body, headers)

    def _perform_request(self, url: str, body: bytes | None, headers: dict[str, str]) -> Response:
        target = urlsplit(url)._replace(scheme="", netloc="").geturl()
        try:
            self.connection.request("GET" if body is None else "POST", target, body, headers)
            response = self.connection.getresponse()
            location = urljoin(url, response.getheader("Location", ""))
            return Response(response.status, response.read(), location, response.getheader("traceparent"))
        except BaseException:
            # Close the connection, so that an unread response is not mistaken for the next request's response.
            self.connection.close()
            raise


def _create_connection(url: str, authority: str | None) -> http.client.HTTPConnection:
    """`http.client` uses no proxy and follows no redirect, so the token goes only to the host of `url`."""
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("expected an http or https URL with a host")
        if parts.scheme == "http":
            return http.client.HTTPConnection(parts.netloc, timeout=_TIMEOUT_SECONDS)
        context = ssl.create_default_context(cadata=authority)
        return http.client.HTTPSConnection(parts.netloc, timeout=_TIMEOUT_SECONDS, context=context)
    except (ssl.SSLError, TypeError) as error:
        raise WorkerError(f"{environment.CA_CERTS} contains no valid PEM certificate: {error}") from error
    except (ValueError, http.client.InvalidURL) as error:
        raise WorkerError(f"{environment.URL}={url} is not valid: {error}") from error
