"""Breaks down the start latency of a small JobSet by the audit log's timestamps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta
from statistics import median

from hack.bench.audit import Request, TimedRequest

_MILLISECOND = timedelta(milliseconds=1)


def _group_by_start(log: Iterable[TimedRequest]) -> Iterator[list[TimedRequest]]:
    """Yields the writes of each start, from the creation of the JobSet to that of its first pod."""
    writes: list[TimedRequest] = []
    for write in sorted(log, key=lambda write: write.received_at):
        if write.request.is_create_of("jobsets"):
            writes = [write]
        elif writes:
            writes.append(write)
            if write.request.is_create_of("pods"):
                yield writes
                writes = []


def format_timeline(log: Iterable[TimedRequest]) -> list[str]:
    """Returns lines for the writes of the median start, and then for those of the slowest."""
    if not (starts := list(_group_by_start(log))):
        return []
    slowest = max(starts, key=lambda writes: writes[-1].completed_at - writes[0].received_at)
    title = f"    The slowest start was number {starts.index(slowest) + 1} of {len(starts)}:"
    return [*_format_medians(starts), *([title, *_format_medians([slowest])] if len(starts) > 1 else [])]


def _format_medians(starts: list[list[TimedRequest]]) -> list[str]:
    """Returns a line for each write that most starts have, with its median offset and median duration."""
    times: defaultdict[Request, list[tuple[float, float]]] = defaultdict(list)
    for writes in starts:
        # Reversed, so that the first of several identical requests is kept.
        for write in {write.request: write for write in reversed(writes)}.values():
            offset, duration = write.received_at - writes[0].received_at, write.completed_at - write.received_at
            times[write.request].append((offset / _MILLISECOND, duration / _MILLISECOND))
    rows = [
        (median(offset for offset, _ in samples), median(duration for _, duration in samples), request)
        for request, samples in times.items()
        if len(samples) > len(starts) / 2
    ]
    return [f"{offset:7.1f} ms in, for {duration:4.1f} ms: {request}" for offset, duration, request in sorted(rows)]
