"""The list and watch loop that keeps a store current."""

import asyncio
import logging
import random
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import NoReturn

from elastic_controller.kube.objects import Json, Kind, get_nested, get_object_key, get_version_sort_key
from elastic_controller.runtime import lists, watchdog
from elastic_controller.runtime.client import ApiError, Client, RequestError
from elastic_controller.runtime.faults import Step
from elastic_controller.runtime.store import Entry, Key, Store

log = logging.getLogger(__name__)

_PUBLISH_BATCH_SIZE = 200
_TRANSFORM_BATCH_SIZE = 50
_MAX_CATCH_UP_LIST_SIZE = 2000


@dataclass(frozen=True)
class Timing:
    server_timeout: int = 120
    """The minimum `timeoutSeconds` of a watch request. With jitter, the maximum is twice this."""
    grace: float = 15.0
    """The client-side timeout is `timeoutSeconds` plus this."""
    initial_backoff: float = 0.1
    max_backoff: float = 5.0
    idle_timeout: float = 0.5
    """How long `catch_up` waits for an expected event before it reconnects."""


def strip_managed_fields(obj: Json) -> Json:
    obj["metadata"].pop("managedFields", None)
    return obj


def _apply_transform(store: Store, transform: Callable[[Json], Json], obj: Json) -> Json:
    """Returns `transform(obj)`, or the full object if that raises. Dropping `obj` would hide a pod or its quota."""
    try:
        return transform(obj)
    except Exception as error:
        store.record_fault(Step.TRANSFORM, obj, error)
        return strip_managed_fields(obj)


@dataclass(frozen=True)
class Subset:
    """A second store for the watched objects that have `label`.

    A separate list with a selector is not used: if few of very many objects match, its first page can time out.
    """

    store: Store
    label: str
    transform: Callable[[Json], Json]

    def has_label(self, obj: Json) -> bool:
        return self.label in (obj["metadata"].get("labels") or ())

    def transform_object(self, obj: Json) -> Json:
        return _apply_transform(self.store, self.transform, obj)

    def apply_event(self, change: str, obj: Json) -> None:
        if change in ("ADDED", "MODIFIED") and self.has_label(obj):
            self.store.put(self.transform_object(obj))
        elif change != "BOOKMARK" and get_object_key(obj) in self.store.entries:
            self.store.remove(self.transform_object(obj))
        self.store.version = obj["metadata"]["resourceVersion"]


@dataclass
class Watch:
    client: Client
    kind: Kind
    store: Store
    selector: str = ""
    transform: Callable[[Json], Json] = strip_managed_fields
    optional: bool = False
    """Whether the cluster may lack this kind. If so, a 404 marks the store as synced, and the list is retried."""
    timing: Timing = Timing()
    namespace: str = ""
    fields: str = ""
    """A field selector."""
    may_be_forbidden: bool = False
    """Whether the permission is optional. If so, a 403 marks the store as synced, and the list is retried."""
    may_be_long: bool = False
    """Whether to stream a long list. The kind must be a custom resource. Ignored if a selector is set."""
    subsets: list[Subset] = field(default_factory=list)
    _stream_timeout: asyncio.Timeout | None = None

    async def run(self) -> NoReturn:
        """Runs the loop, and retries every failed request. Any other exception not caused by one object propagates."""
        with watchdog.monitor_task(f"the watch of {self.kind.plural}"):
            await self._list_and_watch()

    def transform_object(self, obj: Json) -> Json:
        """Returns `obj` in the form in which it is stored."""
        return _apply_transform(self.store, self.transform, obj)

    async def catch_up(self) -> None:
        """Blocks until the store reflects every change made before the call."""
        while True:
            try:
                newest, has_deleted_objects = await self._fetch_sync_target()
                break
            except RequestError as error:
                if self._is_tolerated(error):
                    return
                log.warning("cannot list %s, will try again: %s", self.kind.plural, error)
                await asyncio.sleep(self.timing.max_backoff / 5)
        loop = asyncio.get_running_loop()
        progress = self.store.version, loop.time()
        while not self.store.has_reached(newest) or has_deleted_objects():
            await asyncio.sleep(self.timing.initial_backoff / 5)
            if self.store.version != progress[0]:
                progress = self.store.version, loop.time()
            elif loop.time() > progress[1] + self.timing.idle_timeout:
                # Expected events have not arrived, so the connection is dead. Its timeout may be minutes away.
                if self._stream_timeout and not self._stream_timeout.expired():
                    self._stream_timeout.reschedule(loop.time())
                progress = self.store.version, loop.time() + self.timing.max_backoff

    async def _fetch_sync_target(self) -> tuple[str, Callable[[], bool]]:
        """Returns the server's latest resourceVersion, and a predicate for whether the store has deleted objects."""
        if len(self.store) > _MAX_CATCH_UP_LIST_SIZE:
            return await self._fetch_latest_version(), lambda: False
        versions: dict[Key, str] = {}
        listed_at = ""
        async for page in self._list_pages(only_metadata=True):
            listed_at = page["metadata"]["resourceVersion"]
            versions.update((get_object_key(item), item["metadata"]["resourceVersion"]) for item in page["items"] or ())

        def has_deleted_objects() -> bool:
            unlisted = (entry for key, entry in self.store.entries.items() if key not in versions)
            return any(get_version_sort_key(entry.version) <= get_version_sort_key(listed_at) for entry in unlisted)

        return max(versions.values(), key=get_version_sort_key, default=""), has_deleted_objects

    async def _fetch_latest_version(self) -> str:
        """Returns the latest resourceVersion from a one-second watch. Listing a large store would delay a failover."""
        newest = self.store.version
        query = {"watch": "true", "resourceVersion": newest, "timeoutSeconds": "1", **self._selectors}
        async with aclosing(
            self.client.stream_json(self.kind.build_path(self.namespace), query, 1 + self.timing.grace)
        ) as events:
            async for event in events:
                if event["type"] == "ERROR":
                    raise ApiError.from_status(event["object"])
                newest = event["object"]["metadata"]["resourceVersion"]
        return newest

    async def _list_and_watch(self) -> NoReturn:
        loop = asyncio.get_running_loop()
        must_list, backoff = True, self.timing.initial_backoff
        while True:
            started = loop.time()
            try:
                if must_list:
                    await self._list_objects()
                    must_list = False
                await self._watch_events()
            except RequestError as error:
                must_list = self._handle_error(error) or must_list
                await asyncio.sleep(error.retry_after if isinstance(error, ApiError) else 0)
            # Reset the backoff only after a long-lived watch. One that ends at once, even without error, must back off.
            if loop.time() - started > self.timing.max_backoff:
                backoff = self.timing.initial_backoff
            await asyncio.sleep(random.uniform(backoff / 2, backoff))
            backoff = min(backoff * 2, self.timing.max_backoff)

    def _is_tolerated(self, error: RequestError) -> bool:
        code = error.code if isinstance(error, ApiError) else 0
        return (code == 404 and self.optional) or (code == 403 and self.may_be_forbidden)

    def _handle_error(self, error: RequestError) -> bool:
        """Logs `error` and updates `store.served`. Returns whether a relist is needed."""
        code = error.code if isinstance(error, ApiError) else 0
        if self._is_tolerated(error):
            if self.store.served and code == 404:
                log.warning("the cluster does not serve %s in %s", self.kind.plural, self.kind.api_version)
            elif self.store.served:
                log.warning("continuing without a watch of %s: %s", self.kind.plural, error)
            self.store.set_served(False)
        elif code != 410:
            log.warning("cannot watch %s, will try again: %s", self.kind.plural, error)
        # A 504 means that the store's resourceVersion is ahead of the server's, as after a restore from backup.
        return code in (404, 410, 504) or not self.store.served

    @property
    def _selectors(self) -> dict[str, str]:
        return {"labelSelector": self.selector, "fieldSelector": self.fields}

    def _list_pages(self, *, only_metadata: bool = False) -> AsyncIterator[Json]:
        return self.client.list_pages(
            self.kind, self.namespace, self.selector, fields=self.fields, only_metadata=only_metadata
        )

    async def _list_objects(self) -> None:
        if self.may_be_long and not (self.selector or self.fields):
            try:
                await self._fill_store(lists.list_paged_or_streamed(self.client, self.kind, self.namespace))
                return
            except lists.StreamError as error:
                log.warning("cannot list %s as one stream, will list them in pages: %s", self.kind.plural, error)
        await self._fill_store(lists.prefetch_pages(self._list_pages()))

    async def _fill_store(self, pages: AsyncGenerator[Json]) -> None:
        entries: dict[Key, Entry] = {}
        labelled: list[dict[Key, Json]] = [{} for _ in self.subsets]
        version = ""
        async with aclosing(pages):
            async for page in pages:
                version = get_nested(page, "metadata", "resourceVersion", default="")
                async for item in _drain_items(page["items"]):
                    entries[get_object_key(item)] = self.store.build_entry(self.transform_object(item))
                    for subset, objects in zip(self.subsets, labelled, strict=True):
                        if subset.has_label(item):
                            objects[get_object_key(item)] = subset.transform_object(item)
        for subset, objects in zip(self.subsets, labelled, strict=True):
            subset.store.replace(objects, version)
        # Consumers of a packed store scan its entries after the first sync, which is cheaper than parsing them.
        skip_listeners = self.store.packed and not self.store.synced.is_set()
        changes = self.store.swap_entries(entries, version)
        for count, change in enumerate(() if skip_listeners else changes, 1):
            self.store.publish_change(change)
            if not count % _PUBLISH_BATCH_SIZE:
                await asyncio.sleep(0)

    async def _watch_events(self) -> None:
        timeout = random.randint(self.timing.server_timeout, 2 * self.timing.server_timeout)
        query = {
            "watch": "true",
            "allowWatchBookmarks": "true",
            "resourceVersion": self.store.version,
            "timeoutSeconds": str(timeout),
            **self._selectors,
        }
        stream = self.client.stream_json(self.kind.build_path(self.namespace), query, timeout + self.timing.grace)
        try:
            async with asyncio.timeout(None) as self._stream_timeout, aclosing(stream) as events:
                async for event in events:
                    self._apply_event(event["type"], event["object"])
        except TimeoutError:
            log.warning("the watch of %s timed out, reconnecting", self.kind.plural)
        finally:
            self._stream_timeout = None

    def _apply_event(self, change: str, obj: Json) -> None:
        match change:
            case "ERROR":
                raise ApiError.from_status(obj)
            case "BOOKMARK":
                self.store.version = obj["metadata"]["resourceVersion"]
            case "DELETED":
                self.store.remove(self.transform_object(obj))
            case _:
                self.store.put(self.transform_object(obj))
        for subset in self.subsets:
            subset.apply_event(change, obj)


async def _drain_items(items: list[Json]) -> AsyncIterator[Json]:
    """Removes each item from `items` as it yields it, to free memory. Periodically yields to the event loop."""
    items.reverse()
    while items:
        if not len(items) % _TRANSFORM_BATCH_SIZE:
            await asyncio.sleep(0)
        yield items.pop()
