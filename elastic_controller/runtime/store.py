"""An indexed in-memory cache of the objects of one kind."""

import asyncio
import zlib
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import NamedTuple

import orjson

from elastic_controller.kube.objects import Json, get_object_key, get_version_sort_key
from elastic_controller.runtime.faults import Fault, Step, report_fault

Key = tuple[str, str]
Listener = Callable[[Json | None, Json | None], None]


class Entry(NamedTuple):
    version: str
    content: Json | bytes
    terms: tuple[Hashable, ...]

    def load_object(self) -> Json:
        return orjson.loads(zlib.decompress(self.content)) if isinstance(self.content, bytes) else self.content


Change = tuple[Entry | None, Entry | None]


class Store:
    """Objects by namespace and name, and by the terms that `index` returns for each.

    Listeners receive the old and the new object after the store has been updated. A `packed` store keeps compressed
    JSON, in about a tenth of the memory, and parses an object on every read.

    An exception in `index` or in a listener is recorded in `faults`. The object is still stored, under the terms that
    `index` yielded before the exception, so `index` must yield the owner first.
    """

    def __init__(self, index: Callable[[Json], Iterable[Hashable]] = lambda _: (), *, packed: bool = False) -> None:
        self.version = ""
        self.served = True
        self.packed = packed
        self.synced = asyncio.Event()
        self.listeners: list[Listener] = []
        self.served_listeners: list[Callable[[], None]] = []
        self.faults: dict[Key, tuple[str, Fault]] = {}
        """For each object that has a fault, the resourceVersion that caused it and the fault."""
        self._index = index
        self._entries: dict[Key, Entry] = {}
        # Most terms have one key, and a set for each would cost more than the packed object.
        self._keys_by_term: dict[Hashable, Key | set[Key]] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, namespace: str, name: str) -> Json | None:
        entry = self._entries.get((namespace, name))
        return entry.load_object() if entry else None

    def list_all(self) -> list[Json]:
        return [entry.load_object() for entry in self._entries.values()]

    def find(self, term: Hashable) -> list[Json]:
        return [self._entries[key].load_object() for key in self.find_keys(term)]

    def find_keys(self, term: Hashable) -> Collection[Key]:
        found = self._keys_by_term.get(term, set())
        return found if isinstance(found, set) else (found,)

    @property
    def entries(self) -> Mapping[Key, Entry]:
        return self._entries

    def has_reached(self, version: str) -> bool:
        """Returns whether the store reflects every change up to the resourceVersion `version`."""
        return bool(self.version) and get_version_sort_key(self.version) >= get_version_sort_key(version)

    def put(self, obj: Json) -> None:
        self.version = obj["metadata"]["resourceVersion"]
        before = self._set_entry(get_object_key(obj), self.build_entry(obj))
        self._notify_listeners(before.load_object() if before else None, obj)

    def remove(self, obj: Json) -> None:
        self.version = obj["metadata"]["resourceVersion"]
        before = self._set_entry(get_object_key(obj), None)
        self._notify_listeners(before.load_object() if before else obj, None)

    def build_entry(self, obj: Json) -> Entry:
        """Returns an entry for `obj`.

        An existing entry with the same resourceVersion is reused, so that a relist does not double the memory usage.
        """
        version, existing = obj["metadata"]["resourceVersion"], self._entries.get(get_object_key(obj))
        if existing and existing.version == version:
            return existing
        terms: dict[Hashable, None] = {}
        try:
            for term in self._index(obj):
                terms[term] = None
        except Exception as error:
            self.record_fault(Step.INDEX, obj, error)
        return Entry(version, _pack_object(obj) if self.packed else obj, tuple(terms))

    def record_fault(self, step: Step, obj: Json, error: Exception) -> None:
        key, version = get_object_key(obj), obj["metadata"]["resourceVersion"]
        fault = report_fault(step, "/".join(filter(None, key)), error)
        if key not in self.faults or self.faults[key][0] != version:
            self.faults[key] = version, fault

    def replace(self, objects: Mapping[Key, Json], version: str) -> None:
        for change in self.swap_entries({key: self.build_entry(obj) for key, obj in objects.items()}, version):
            self.publish_change(change)

    def swap_entries(self, entries: Mapping[Key, Entry], version: str) -> list[Change]:
        """Replaces all entries atomically. Returns the changes, which the caller passes to `publish_change`."""
        changed = [
            key for key in self._entries.keys() | entries.keys() if self._entries.get(key) is not entries.get(key)
        ]
        changes = [(self._set_entry(key, entries.get(key)), entries.get(key)) for key in changed]
        self.version = version
        self.set_served(True)
        return changes

    def publish_change(self, change: Change) -> None:
        before, after = (entry.load_object() if entry else None for entry in change)
        self._notify_listeners(before, after)

    def set_served(self, served: bool) -> None:
        """Records whether the cluster serves this kind. Entries are kept: a 404 does not prove their deletion."""
        changed, self.served = served != self.served, served
        self.synced.set()
        if changed:
            for listener in self.served_listeners:
                listener()

    def _set_entry(self, key: Key, entry: Entry | None) -> Entry | None:
        before = self._entries.pop(key, None)
        if key in self.faults and not (entry and entry.version == self.faults[key][0]):
            del self.faults[key]
        for term in before.terms if before else ():
            keys = self._keys_by_term[term]
            if isinstance(keys, set) and len(keys) > 1:
                keys.remove(key)
            else:
                del self._keys_by_term[term]
        if entry:
            self._entries[key] = entry
            for term in entry.terms:
                keys = self._keys_by_term.setdefault(term, key)
                if isinstance(keys, set):
                    keys.add(key)
                elif keys is not key:
                    self._keys_by_term[term] = {keys, key}
        return before

    def _notify_listeners(self, before: Json | None, after: Json | None) -> None:
        for listener in self.listeners:
            try:
                listener(before, after)
            except Exception as error:
                if after:
                    self.record_fault(Step.HANDLER, after, error)
                elif before:
                    report_fault(Step.HANDLER, "/".join(filter(None, get_object_key(before))), error)


def _pack_object(obj: Json) -> Json | bytes:
    try:
        return zlib.compress(orjson.dumps(obj), 1)
    except orjson.JSONEncodeError:  # `obj` exceeds orjson's nesting limit.
        return obj
