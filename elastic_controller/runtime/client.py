"""A JSON client for the API server. Every request has a timeout."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Self
from urllib.request import getproxies, proxy_bypass

import aiohttp
import orjson
import tenacity
from yarl import URL

from elastic_controller.kube.objects import Json, Kind
from elastic_controller.runtime import watchdog
from elastic_controller.runtime.auth.credentials import Credentials, CredentialsError
from elastic_controller.runtime.decoding import decode_json
from elastic_controller.runtime.token_bucket import TokenBucket

PAGE_SIZE = 500
MAX_PAGE_BYTES = 4 * 2**20
"""A larger page is requested again with a lower `limit`. A page with a single object may be of any size."""
MAX_REQUESTS_IN_FLIGHT = 256
_MAX_RETRY_AFTER = 30.0
_BACKOFF = tenacity.wait_random_exponential(multiplier=0.1, max=2)


class RequestError(Exception):
    """A request did not succeed."""


class TransportError(RequestError):
    """No response was received. A write may still have been applied."""


class ApiError(RequestError):
    """The API server responded with an error status."""

    def __init__(self, code: int, message: str, reason: str = "", retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.code = code
        self.reason = reason
        self.retry_after = min(retry_after, _MAX_RETRY_AFTER)

    @classmethod
    def from_status(cls, status: Json, code: int = 0, retry_after: float = 0.0) -> Self:
        code = code or status.get("code", 500)
        return cls(code, status.get("message") or f"HTTP {code}", status.get("reason", ""), retry_after)


class _ExpiredCredentialsError(ApiError):
    """A 401 response, after which the credentials were refreshed."""


class _PageTooLargeError(Exception):
    """The response body exceeds `MAX_PAGE_BYTES`, and was discarded."""


@dataclass(frozen=True)
class RequestRecord:
    """A finished request, as reported to metrics and traces."""

    method: str
    path: str
    code: int
    """The HTTP status code, or 0 if no complete response was received."""
    started: int
    """Nanoseconds since the epoch."""

    @property
    def resource(self) -> str:
        """The resource, such as `workloads/status`. It names no namespace or object."""
        parts = self.path.strip("/").split("/")
        parts = parts[2 if parts[0] == "api" else 3 :]
        parts = parts[2:] if len(parts) > 2 and parts[0] == "namespaces" else parts
        return "/".join(parts[::2]) or "discovery"


def _is_transient(error: BaseException) -> bool:
    return isinstance(error, TransportError | _ExpiredCredentialsError) or (
        isinstance(error, ApiError) and error.code in (429, 503)
    )


def _is_transient_or_cache_lag(error: BaseException) -> bool:
    """Also accepts a 504 with Retry-After: the watch cache has not yet reached the requested resourceVersion."""
    return _is_transient(error) or (isinstance(error, ApiError) and error.code == 504 and error.retry_after > 0)


def _compute_retry_delay(state: tenacity.RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    retry_after = error.retry_after if isinstance(error, ApiError) else 0.0
    return retry_after + _BACKOFF(state)


def _build_transport_error(error: Exception) -> TransportError:
    if isinstance(error, TimeoutError):
        return TransportError("timed out")
    return TransportError(str(error) or type(error).__name__)


def _find_proxy(url: URL) -> str | None:
    proxy = None if proxy_bypass(url.host_port_subcomponent or "") else getproxies().get(url.scheme)
    return proxy and (proxy if "://" in proxy else f"http://{proxy}")


async def _raise_for_status(response: aiohttp.ClientResponse) -> None:
    if response.status < 300:
        return
    body = await response.read()
    try:
        status = orjson.loads(body)
    except orjson.JSONDecodeError:
        status = None
    if not isinstance(status, dict):
        status = {"message": f"HTTP {response.status}: {body[:200].decode(errors='replace').strip()}"}
    retry_after = response.headers.get("Retry-After", "")
    raise ApiError.from_status(status, response.status, float(retry_after) if retry_after.isdecimal() else 0.0)


async def _read_body(response: aiohttp.ClientResponse, max_bytes: int | None) -> bytes | bytearray:
    if max_bytes is None:
        return await response.read()
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > max_bytes:
            raise _PageTooLargeError
    return body


class Client:
    def __init__(
        self,
        credentials: Credentials,
        *,
        reload: Callable[[], Awaitable[Credentials]] | None = None,
        observe: Callable[[RequestRecord], None] = lambda _: None,
        qps: float | None = None,
        timeout: float = 30.0,
        attempts: int = 4,
        compressed: bool = True,
    ) -> None:
        self.host = credentials.host
        self._credentials = credentials
        self._reload, self._reload_lock = reload, asyncio.Lock()
        self._observe = observe
        self._limiter = TokenBucket(qps, qps) if qps else None
        self._timeout = timeout
        self._attempts = attempts
        # aiohttp's own lookup of the proxy and ~/.netrc would run in a thread for every request.
        self._proxy = credentials.proxy or _find_proxy(URL(self.host))
        headers = {} if compressed else {"Accept-Encoding": "identity"}
        # Separate connection pools, so that a burst of writes cannot keep a watch from reconnecting.
        self._request_session, self._watch_session = (
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=limit, ssl=credentials.tls), headers=headers)
            for limit in (MAX_REQUESTS_IN_FLIGHT, 0)
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._request_session.close()
        await self._watch_session.close()

    async def request(
        self,
        method: str,
        path: str,
        body: Any = None,
        *,
        query: Mapping[str, str] | None = None,
        content_type: str = "application/json",
        accept: str = "application/json",
    ) -> Json:
        """Sends a request, and retries after a transport error or throttling, so writes must be idempotent."""
        data = None if body is None else orjson.dumps(body)
        headers = {"Content-Type": content_type, "Accept": accept}
        result: Json
        result, _ = await self._build_retrier()(self._request_once, method, path, query, data, headers)
        return result

    async def get(self, kind: Kind, namespace: str, name: str) -> Json | None:
        return await self.get_path(kind.build_path(namespace, name))

    async def get_path(self, path: str) -> Json | None:
        try:
            return await self.request("GET", path)
        except ApiError as error:
            if error.code != 404:
                raise
            return None

    async def create(self, kind: Kind, obj: Json, *, strict: bool = False, dry_run: bool = False) -> Json:
        query = {"fieldValidation": "Strict" if strict else "Ignore", "dryRun": "All" if dry_run else ""}
        return await self.request("POST", kind.build_path(obj["metadata"].get("namespace", "")), obj, query=query)

    async def patch(self, kind: Kind, namespace: str, name: str, patch: Json, subresource: str = "") -> Json:
        path = kind.build_path(namespace, name, subresource)
        return await self.request("PATCH", path, patch, content_type="application/merge-patch+json")

    async def delete(self, kind: Kind, namespace: str, name: str, **options: Any) -> Json:
        return await self.request("DELETE", kind.build_path(namespace, name), options)

    async def list_pages(
        self, kind: Kind, namespace: str = "", selector: str = "", *, fields: str = "", only_metadata: bool = False
    ) -> AsyncGenerator[Json]:
        """Yields the pages of one consistent list. The request has no resourceVersion, so the list cannot be stale."""
        query, limit = {"labelSelector": selector, "fieldSelector": fields}, PAGE_SIZE
        accept = "application/json" + (";as=PartialObjectMetadataList;g=meta.k8s.io;v=v1" if only_metadata else "")
        page: Json
        size: int
        while True:
            # The API server limits a page only by object count, so `limit` is adapted to the size of the objects.
            query["limit"], max_bytes = str(limit), MAX_PAGE_BYTES if limit > 1 else None
            try:
                page, size = await self._build_retrier()(
                    self._request_once, "GET", kind.build_path(namespace), query, None, {"Accept": accept}, max_bytes
                )
            except _PageTooLargeError:
                limit = max(1, limit // 8)
                continue
            limit = min(PAGE_SIZE, 2 * limit) if size < MAX_PAGE_BYTES / 3 else limit
            query["continue"] = page["metadata"].get("continue", "")
            yield page
            if not query["continue"]:
                return

    async def list(
        self, kind: Kind, namespace: str = "", selector: str = "", transform: Callable[[Json], Json] = lambda obj: obj
    ) -> list[Json]:
        """Returns all objects of a list. `transform` is applied to each object before the next page is read."""
        return [transform(item) async for page in self.list_pages(kind, namespace, selector) for item in page["items"]]

    async def stream_chunks(self, path: str, query: Mapping[str, str], deadline: float) -> AsyncGenerator[bytes]:
        """Yields the response body in chunks. The request is retried only before the body has started."""
        async with AsyncExitStack() as stack:
            async for attempt in self._build_retrier(_is_transient_or_cache_lag):
                with attempt:
                    response = await stack.enter_async_context(self._open_response("GET", path, query, deadline))
            async for chunk in response.content.iter_any():
                yield chunk

    async def stream_json(self, path: str, query: Mapping[str, str], deadline: float) -> AsyncGenerator[Json]:
        """Yields each line of a streamed response, parsed as JSON. A truncated last line is dropped."""
        async with self._open_response("WATCH", path, query, deadline) as response:
            pending = bytearray()
            async for chunk in response.content.iter_any():
                pending += chunk
                if b"\n" in chunk:
                    *lines, pending = pending.split(b"\n")
                    for line in filter(None, lines):
                        yield decode_json(line)

    async def stream_lines(self, path: str, query: Mapping[str, str], deadline: float) -> AsyncGenerator[bytes]:
        """Yields the lines of a streamed text, such as a log. A line longer than `MAX_PAGE_BYTES` is split."""
        async with self._open_response("WATCH", path, query, deadline) as response:
            pending = b""
            async for chunk in response.content.iter_any():
                *lines, pending = (pending + chunk).split(b"\n")
                for line in lines:
                    yield line
                if len(pending) > MAX_PAGE_BYTES:
                    yield pending
                    pending = b""
            if pending:
                yield pending

    def _build_retrier(self, is_retryable: Callable[[BaseException], bool] = _is_transient) -> tenacity.AsyncRetrying:
        return tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(is_retryable),
            wait=_compute_retry_delay,
            stop=tenacity.stop_after_attempt(self._attempts),
            reraise=True,
        )

    async def _request_once(
        self,
        method: str,
        path: str,
        query: Mapping[str, str] | None,
        data: bytes | None,
        headers: Mapping[str, str],
        max_bytes: int | None = None,
    ) -> tuple[Json, int]:
        """Returns the decoded response body and its size in bytes."""
        if self._limiter:
            with watchdog.suspend_deadline():
                await self._limiter.acquire()
        async with self._open_response(method, path, query, self._timeout, data, headers) as response:
            body = await _read_body(response, max_bytes)
            return decode_json(body), len(body)

    @asynccontextmanager
    async def _open_response(
        self,
        method: str,
        path: str,
        query: Mapping[str, str] | None,
        deadline: float,
        data: bytes | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        watchdog.extend_deadline(deadline)
        session = self._watch_session if method == "WATCH" else self._request_session
        authorization, started, code = self._get_authorization_header(), time.time_ns(), 0
        all_headers = {"User-Agent": "elastic-controller", **(headers or {}), **authorization}
        try:
            async with session.request(
                "GET" if method == "WATCH" else method,
                URL(self.host + path, encoded=True).with_query({k: v for k, v in (query or {}).items() if v}),
                data=data,
                headers=[*all_headers.items(), *self._credentials.impersonation],
                timeout=aiohttp.ClientTimeout(total=deadline, sock_connect=min(deadline, 10)),
                allow_redirects=False,
                proxy=self._proxy,
                server_hostname=self._credentials.server_name,
            ) as response:
                code = response.status
                if code == 401 and await self._refresh_credentials(authorization):
                    raise _ExpiredCredentialsError(code, "the credentials had expired")
                await _raise_for_status(response)
                yield response
        except (aiohttp.ClientError, OSError, orjson.JSONDecodeError) as error:
            code = 0
            raise _build_transport_error(error) from error
        finally:
            self._observe(RequestRecord(method, path, code, started))

    def _get_authorization_header(self) -> dict[str, str]:
        value = self._credentials.get_authorization()
        return {"Authorization": value} if value else {}

    async def _refresh_credentials(self, rejected_header: Mapping[str, str]) -> bool:
        """Reloads the credentials, unless another request has. Returns whether they differ from `rejected_header`."""
        async with self._reload_lock:
            if self._reload and self._get_authorization_header() == rejected_header:
                with suppress(CredentialsError):
                    self._credentials = await self._reload()
            return self._get_authorization_header() != rejected_header
