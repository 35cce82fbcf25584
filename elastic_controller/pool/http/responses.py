"""Builds JSON error responses, and reads request bodies with a size limit and a timeout."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from aiohttp import web

_READ_TIMEOUT_SECONDS = 10


def build_error(status: Callable[..., web.HTTPException], cause: str, **arguments: Any) -> web.HTTPException:
    error = status(text=json.dumps({"error": cause}), content_type="application/json", **arguments)
    if error.status in (429, 503):
        error.headers["Retry-After"] = "1"
    if error.status == 401:
        error.headers["WWW-Authenticate"] = "Bearer"
    return error


def build_too_large_error(cause: str) -> web.HTTPException:
    # aiohttp uses `max_size` and `actual_size` only in its default response text.
    return build_error(web.HTTPRequestEntityTooLarge, cause, max_size=0, actual_size=0)


async def read_body(request: web.Request, limit: int, remedy: str = "") -> bytes:
    if request.headers.get("Content-Encoding", "identity") != "identity":
        raise build_error(web.HTTPUnsupportedMediaType, "a compressed body is not supported")
    body = bytearray()
    try:
        async with asyncio.timeout(_READ_TIMEOUT_SECONDS):
            while max(len(body), request.content_length or 0) <= limit:
                if not (chunk := await request.content.read(limit + 1 - len(body))):
                    return bytes(body)
                body += chunk
    except TimeoutError:
        raise build_error(
            web.HTTPRequestTimeout, f"timed out reading the request body after {_READ_TIMEOUT_SECONDS} s"
        ) from None
    except web.RequestPayloadError:
        raise build_error(web.HTTPBadRequest, "the request body is truncated") from None
    raise build_too_large_error(f"the body is larger than {limit} bytes{remedy}")
