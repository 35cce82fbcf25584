"""A store with sorted indexes, so that the first objects of a group can be read without decoding the rest."""

import bisect
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, NamedTuple

from elastic_controller.kube.objects import Json
from elastic_controller.runtime.store import Entry, Key, Store


class SortTerm(NamedTuple):
    """An index term that adds its object to `group`, which is sorted by ascending `position`."""

    group: Hashable
    position: Any


class OrderedStore(Store):
    def __init__(self, index: Callable[[Json], Iterable[Hashable]]) -> None:
        super().__init__(index)
        self._groups: dict[Hashable, list[tuple[Any, Key]]] = {}

    def count_group(self, group: Hashable) -> int:
        return len(self._groups.get(group, ()))

    def iterate_group(self, group: Hashable) -> Iterator[Json]:
        """Yields the objects of `group` in order. The store must not change during the iteration, so do not await."""
        return (self.entries[key].load_object() for _, key in self._groups.get(group, ()))

    def _set_entry(self, key: Key, entry: Entry | None) -> Entry | None:
        before = super()._set_entry(key, entry)
        for group, position in _get_sort_terms(before):
            members = self._groups[group]
            del members[bisect.bisect_left(members, (position, key))]
            if not members:
                del self._groups[group]
        for group, position in _get_sort_terms(entry):
            bisect.insort(self._groups.setdefault(group, []), (position, key))
        return before


def _get_sort_terms(entry: Entry | None) -> list[SortTerm]:
    return [term for term in entry.terms if isinstance(term, SortTerm)] if entry else []
