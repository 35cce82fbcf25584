"""A set of completion indexes. It is kept as intervals, because a Job may have billions of completions."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

_INTERVAL = re.compile(r"(\d{1,10})(?:-(\d{1,10}))?", re.ASCII)
_MAX_CACHED_LENGTH = 32


@dataclass(frozen=True, slots=True)
class IndexSet:
    intervals: tuple[tuple[int, int], ...] = ()
    """Half-open, in ascending order, and neither overlapping nor adjacent."""

    @staticmethod
    def from_intervals(intervals: Iterable[tuple[int, int]]) -> "IndexSet":
        merged: list[tuple[int, int]] = []
        for start, stop in sorted(intervals):
            if merged and start <= merged[-1][1]:
                merged[-1] = merged[-1][0], max(merged[-1][1], stop)
            elif start < stop:
                merged.append((start, stop))
        return IndexSet(tuple(merged))

    @staticmethod
    def from_indexes(indexes: Iterable[int]) -> "IndexSet":
        return IndexSet.from_intervals((index, index + 1) for index in indexes if index >= 0)

    @staticmethod
    def from_count(count: int) -> "IndexSet":
        """Returns the indexes below `count`. They represent the completions of a Job that is not Indexed."""
        return IndexSet(((0, count),) if count > 0 else ())

    @staticmethod
    def parse(text: str) -> "IndexSet":
        """Parses the format of `status.completedIndexes`, such as `0-2,5`. Invalid entries are skipped."""
        return _parse_cached(text) if len(text) <= _MAX_CACHED_LENGTH else _parse(text)

    def __str__(self) -> str:
        return ",".join(str(start) if stop == start + 1 else f"{start}-{stop - 1}" for start, stop in self.intervals)

    def __len__(self) -> int:
        return sum(stop - start for start, stop in self.intervals)

    def __contains__(self, index: int) -> bool:
        position = bisect_right(self.intervals, index, key=lambda interval: interval[0])
        return position > 0 and index < self.intervals[position - 1][1]

    def __or__(self, other: "IndexSet") -> "IndexSet":
        return IndexSet.from_intervals((*self.intervals, *other.intervals)) if other.intervals else self

    def __sub__(self, other: "IndexSet") -> "IndexSet":
        remaining = []
        for start, stop in self.intervals:
            position = bisect_right(other.intervals, start, key=lambda interval: interval[1])
            while position < len(other.intervals) and other.intervals[position][0] < stop:
                remaining.append((start, other.intervals[position][0]))
                start, position = other.intervals[position][1], position + 1
            remaining.append((start, stop))
        return IndexSet(tuple((start, stop) for start, stop in remaining if start < stop))

    def __and__(self, other: "IndexSet") -> "IndexSet":
        return self - (self - other)


NO_INDEXES = IndexSet()


def _parse(text: str) -> IndexSet:
    entries = filter(None, map(_INTERVAL.fullmatch, text.split(",")))
    return IndexSet.from_intervals((int(entry[1]), int(entry[2] or entry[1]) + 1) for entry in entries)


_parse_cached = lru_cache(maxsize=256)(_parse)
