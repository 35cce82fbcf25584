"""Reads the list that fills a store: in pages, or as one stream if it is long.

The API server serves later pages from a snapshot of its cache, and drops the snapshots when it compacts etcd. So once a
kind has gone five to ten minutes without a write, its pages come from etcd, at about four times the cost. A list that
has no pages does not need a snapshot, and comes from the cache.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

import orjson

from elastic_controller.kube.objects import Json, Kind
from elastic_controller.runtime.client import MAX_PAGE_BYTES, Client, RequestError
from elastic_controller.runtime.decoding import decode_json

MAX_PAGED_OBJECTS = 5000
"""If more objects than this remain after the first page, the list is streamed."""
STREAM_TIMEOUT_SECONDS = 75.0
"""By default, the API server itself times out a list request after 60 s."""


class StreamError(RequestError):
    """A list could not be read as one stream. Its pages may still be readable."""


async def prefetch_pages(pages: AsyncIterator[Json]) -> AsyncGenerator[Json]:
    """Requests the next page before yielding the current one, so that the server's encoding overlaps processing."""
    next_page = asyncio.ensure_future(anext(pages, None))
    try:
        while page := await next_page:
            next_page = asyncio.ensure_future(anext(pages, None))
            yield page
    finally:
        next_page.cancel()


async def list_paged_or_streamed(client: Client, kind: Kind, namespace: str) -> AsyncGenerator[Json]:
    """Yields the pages of a consistent list of custom resources. The last one has the list's resourceVersion."""
    async with aclosing(client.list_pages(kind, namespace)) as pages:
        first = await anext(pages)
        if first["metadata"].get("remainingItemCount", 0) > MAX_PAGED_OBJECTS:
            first["items"].clear()
            rest = _stream_list(client, kind, namespace, first["metadata"]["resourceVersion"])
        else:
            yield first
            rest = prefetch_pages(pages)
        async with aclosing(rest):
            async for page in rest:
                yield page


async def _stream_list(client: Client, kind: Kind, namespace: str, not_older_than: str) -> AsyncGenerator[Json]:
    query = {"resourceVersion": not_older_than, "resourceVersionMatch": "NotOlderThan"}
    try:
        async with aclosing(client.stream_chunks(kind.build_path(namespace), query, STREAM_TIMEOUT_SECONDS)) as chunks:
            async for page in split_into_pages(chunks, kind):
                yield page
    except (RequestError, orjson.JSONDecodeError) as error:
        raise StreamError(str(error)) from error


async def split_into_pages(chunks: AsyncIterator[bytes], kind: Kind) -> AsyncGenerator[Json]:
    """Parses a list incrementally, a few objects at a time.

    The API server sorts the keys of a custom resource, so all objects have the same prefix, at which the list is split.
    A split at any other offset leaves an unclosed bracket, so it fails to parse and cannot produce a wrong object.
    """
    object_prefix = orjson.dumps(kind.build_object({})).removesuffix(b"}}")
    pending = bytearray()
    async for chunk in chunks:
        pending += chunk
        first, last = pending.find(object_prefix), pending.rfind(object_prefix)
        if first < last:
            yield {"items": decode_json(b"[" + pending[first:last].removesuffix(b",") + b"]")}
            del pending[first:last]
        if len(pending) > MAX_PAGE_BYTES:
            raise StreamError(f"no object boundary in {MAX_PAGE_BYTES // 2**20} MiB of the list response")
    # The remainder is the list's envelope, with only the last object in `items`.
    yield decode_json(pending)
