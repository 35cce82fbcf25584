"""The work queue, built like client-go's: an order, a dirty set and a processing set, with timers and backoff."""

import asyncio
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from typing import Generic, NamedTuple

from elastic_controller.runtime.priority_queue import K, Lane, QueuePosition, WeightedPriorityQueue

_URGENT = QueuePosition(Lane.URGENT)


class _Timer(NamedTuple):
    due: float
    position: QueuePosition
    handle: asyncio.Handle


class WorkQueue(Generic[K]):
    def __init__(self, initial_backoff: float = 0.05, max_backoff: float = 30.0) -> None:
        self._initial_backoff = initial_backoff
        self._max_backoff = max_backoff
        self._order: WeightedPriorityQueue[K] = WeightedPriorityQueue(on_ready=self._wake_getter)
        self._dirty: dict[K, QueuePosition] = {}
        """The keys that need a reconcile. A key that is being processed enters `_order` only after `done`."""
        self._processing: dict[K, QueuePosition] = {}
        self._getters: deque[asyncio.Future[None]] = deque()
        self._timers: dict[K, _Timer] = {}
        self._backoffs: dict[K, float] = {}
        self._closed = False
        self._drained = asyncio.Event()

    def __len__(self) -> int:
        # The copy is for the thread that renders the metrics.
        return len(self._dirty) - sum(key in self._dirty for key in list(self._processing))

    def add(self, key: K, position: QueuePosition = _URGENT) -> None:
        """Queues `key`. A queued key moves only to a higher-priority lane, or to a position with `keeps_order`."""
        before = self._dirty.get(key)
        if before and not _should_move(before, position):
            return
        self._dirty[key] = position
        if key not in self._processing:
            if before:
                self._order.remove(key, before)
            self._enqueue(key)

    def add_after(self, key: K, delay: float, position: QueuePosition | None = None) -> None:
        """Queues `key` after `delay`, unless it is due sooner. By default, a key in progress keeps its position."""
        loop, position = asyncio.get_running_loop(), position or self._processing.get(key, _URGENT)
        due = loop.time() + delay
        if timer := self._timers.get(key):
            due, position = min(due, timer.due), position if position.lane <= timer.position.lane else timer.position
            if (due, position) == (timer.due, timer.position):
                return
            timer.handle.cancel()
        self._timers[key] = _Timer(due, position, loop.call_at(due, self._handle_timer, key))

    def add_failed(self, key: K) -> None:
        """Queues `key` after its backoff, which doubles with each consecutive failure."""
        delay = self._backoffs.get(key, self._initial_backoff)
        self._backoffs[key] = min(delay * 2, self._max_backoff)
        self.add_after(key, delay)

    def forget_failures(self, key: K) -> None:
        self._backoffs.pop(key, None)

    def block_positions(self, positions: Collection[QueuePosition]) -> None:
        """Blocks the keys at `positions`, preserving their order, and unblocks all other positions."""
        self._order.blocked_positions = positions
        self._wake_getter()

    async def get(self) -> K:
        """Waits for the next key and returns it. No other caller gets that key until `done` is called for it."""
        while self._closed or (popped := self._order.pop_next()) is None:
            self._getters.append(waiter := asyncio.get_running_loop().create_future())
            await waiter
        key, position = popped
        del self._dirty[key]
        self._processing[key] = position
        self._wake_getter()
        return key

    def done(self, key: K) -> None:
        self._order.mark_done(self._processing.pop(key))
        if key in self._dirty:
            self._enqueue(key)
        if self._closed and not self._processing:
            self._drained.set()

    async def close(self, timeout: float) -> None:
        """Stops returning keys from `get`, and waits up to `timeout` seconds for those that are being processed."""
        self._closed = True
        if self._processing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._drained.wait(), timeout)

    def _enqueue(self, key: K) -> None:
        self._order.add(key, self._dirty[key])
        self._wake_getter()

    def _wake_getter(self) -> None:
        while self._getters and self._order:
            if not (waiter := self._getters.popleft()).done():
                waiter.set_result(None)
                return

    def _handle_timer(self, key: K) -> None:
        position = self._timers.pop(key).position
        self.add(key, position)
        if position.keeps_order and self._dirty[key] == position and key not in self._processing:
            self._order.move_to_front(key, position)


def _should_move(before: QueuePosition, after: QueuePosition) -> bool:
    return after.lane < before.lane or (after.lane == before.lane and after.keeps_order and after != before)
