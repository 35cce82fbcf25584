"""Throttles event posts in favor of JobSet reconciliation, with which they share the API server.

Storing a pool's events may take `_TIME_SHARE` of the time while any JobSet is changing, and is unlimited otherwise.
The budget is measured in time, so a large event uses more than a small one. Posts within the budget are never delayed.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from cachetools import LRUCache

from elastic_controller.runtime.store import Key

_TIME_SHARE = 0.2
_JOBSET_ACTIVITY_SECONDS = 0.2
"""How long after its last change a JobSet counts as changing."""
_BURST_SECONDS = 0.5
_MAX_DELAY_SECONDS = 2.0
_MAX_CONCURRENT_WRITES = 2
"""Kept small, since writes that are in flight when a JobSet changes cannot be delayed."""
_MAX_POOLS = 1024


@dataclass
class TimeBudget:
    """The time that one pool's posts have used."""

    replenished_at: float = 0.0
    """When the pool's usage will be back within `_TIME_SHARE`."""
    slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_MAX_CONCURRENT_WRITES))

    def record_usage(self, started_at: float, now: float) -> None:
        replenished_at = max(self.replenished_at, started_at) + (now - started_at) / _TIME_SHARE
        self.replenished_at = min(replenished_at, now + _MAX_DELAY_SECONDS)


class Pacer:
    def __init__(self) -> None:
        self._jobsets_idle_at = 0.0
        self._budgets: LRUCache[Key, TimeBudget] = LRUCache(_MAX_POOLS)

    def record_jobset_change(self, now: float) -> None:
        self._jobsets_idle_at = now + _JOBSET_ACTIVITY_SECONDS

    def compute_delay(self, budget: TimeBudget, arrived_at: float, now: float) -> float:
        """Returns the remaining delay of a post in seconds, given the current state."""
        released_at = min(
            self._jobsets_idle_at, budget.replenished_at - _BURST_SECONDS, arrived_at + _MAX_DELAY_SECONDS
        )
        return max(0.0, released_at - now)

    @asynccontextmanager
    async def acquire_slot(self, pool: Key) -> AsyncIterator[None]:
        arrived_at, budget = time.monotonic(), self._budgets.setdefault(pool, TimeBudget())
        async with budget.slots:
            while delay := self.compute_delay(budget, arrived_at, time.monotonic()):
                await asyncio.sleep(delay)
            started_at = time.monotonic()
            try:
                yield
            finally:
                budget.record_usage(started_at, time.monotonic())
