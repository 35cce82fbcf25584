"""Distinguishes a stuck task from one that waits for an unavailable API server.

Each request extends its task's deadline by its timeout. A task is stuck once it is `GRACE_SECONDS` past its deadline.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

GRACE_SECONDS = 60.0
"""Longer than any delay between two requests of one task."""


@dataclass(eq=False)
class _Monitor:
    task: str
    deadline: float
    queued: int = 0


_current: ContextVar[_Monitor | None] = ContextVar("monitor", default=None)
_monitors: set[_Monitor] = set()


@contextmanager
def monitor_task(task: str) -> Iterator[None]:
    monitor = _Monitor(task, time.monotonic())
    _monitors.add(monitor)
    token = _current.set(monitor)
    try:
        yield
    finally:
        _monitors.discard(monitor)
        _current.reset(token)


def extend_deadline(seconds: float) -> None:
    if monitor := _current.get():
        monitor.deadline = max(monitor.deadline, time.monotonic() + seconds)


@contextmanager
def suspend_deadline() -> Iterator[None]:
    """Exempts the current task while it waits for the client-side rate limiter, which has no timeout."""
    monitor = _current.get() or _Monitor("", 0)
    monitor.queued += 1
    try:
        yield
    finally:
        monitor.queued -= 1


def list_stuck_tasks() -> list[str]:
    return sorted(
        monitor.task
        for monitor in _monitors
        if not monitor.queued and time.monotonic() > monitor.deadline + GRACE_SECONDS
    )
