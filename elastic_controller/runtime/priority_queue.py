"""The dequeue order of the work queue: weighted priority lanes, none of which can starve another."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable, Collection, Hashable
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from elastic_controller import tuning
from elastic_controller.runtime.token_bucket import TokenBucket

K = TypeVar("K", bound=Hashable)

_TIMER_MARGIN = 0.001
"""The event loop may fire a timer slightly early, while the lane is still throttled."""


class Lane(IntEnum):
    URGENT = 0
    NORMAL = 1
    BACKGROUND = 2


class QueuePosition(NamedTuple):
    lane: Lane = Lane.URGENT
    flow: Hashable = None
    """The flows of a lane are served round robin, so that a flood in one does not delay another."""
    keeps_order: bool = False
    """Whether this position overrides the others of its lane, and a retried key returns to the front of its flow."""


class WeightedPriorityQueue(Generic[K]):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        """`on_ready` is called when a throttled lane or a paused flow becomes available to `pop_next` again."""
        self._on_ready = on_ready
        self._flows: dict[Lane, OrderedDict[QueuePosition, OrderedDict[K, None]]] = {
            lane: OrderedDict() for lane in Lane
        }
        self._credit = dict.fromkeys(Lane, 0)
        self._in_progress: Counter[Lane] = Counter()
        self._last_pop_times = dict.fromkeys(Lane, float("-inf"))
        self._throttled_lanes: set[Lane] = set()
        """The lanes that have a pending timer for the end of their throttling."""
        self._paused: set[QueuePosition] = set()
        self.blocked_positions: Collection[QueuePosition] = ()
        """`pop_next` skips these positions."""
        self._pause_budget = TokenBucket(tuning.BACKLOG_PAUSE_BURST, tuning.BACKLOG_PAUSES_PER_SECOND, _get_loop_time)

    def __bool__(self) -> bool:
        return any(self._flows.values())

    def add(self, key: K, position: QueuePosition) -> None:
        self._flows[position.lane].setdefault(position, OrderedDict())[key] = None

    def move_to_front(self, key: K, position: QueuePosition) -> None:
        self._flows[position.lane][position].move_to_end(key, last=False)

    def remove(self, key: K, position: QueuePosition) -> None:
        flows = self._flows[position.lane]
        del flows[position][key]
        if not flows[position]:
            del flows[position]

    def pop_next(self) -> tuple[K, QueuePosition] | None:
        """Removes and returns the next key and its position, or None if none is ready. Call `mark_done` afterwards."""
        ready_positions = {lane: position for lane in Lane if (position := self._find_ready_position(lane))}
        if not ready_positions:
            return None
        position = ready_positions[self._choose_lane(ready_positions.keys())]
        flows = self._flows[position.lane]
        key = next(iter(flows[position]))
        flows.move_to_end(position)
        self.remove(key, position)
        self._in_progress[position.lane] += 1
        self._last_pop_times[position.lane] = _get_loop_time()
        self._pause_backlog(position)
        return key, position

    def mark_done(self, position: QueuePosition) -> None:
        self._in_progress[position.lane] -= 1

    def _choose_lane(self, lanes: Collection[Lane]) -> Lane:
        """Picks a lane by smooth weighted round robin: each gains its weight, and the highest loses the total."""
        for lane in lanes:
            self._credit[lane] += tuning.LANE_WEIGHTS[lane.name]
        chosen = max(lanes, key=self._credit.__getitem__)
        self._credit[chosen] -= sum(tuning.LANE_WEIGHTS[lane.name] for lane in lanes)
        return chosen

    def _find_ready_position(self, lane: Lane) -> QueuePosition | None:
        """Returns the next position to serve in `lane`, or None if the lane is empty, full or throttled."""
        if not self._flows[lane]:
            return None
        if lane is not Lane.URGENT and (self._is_full(lane) or self._throttle_lane(lane)):
            return None
        positions = self._flows[lane]
        return next(
            (
                position
                for position in positions
                if position not in self._paused and position not in self.blocked_positions
            ),
            None,
        )

    def _is_full(self, lane: Lane) -> bool:
        return self._in_progress[lane] >= tuning.LANE_CONCURRENCY[lane.name]

    def _is_busy(self, lane: Lane) -> bool:
        return _get_loop_time() < self._last_pop_times[lane] + tuning.BUSY_SECONDS

    def _throttle_lane(self, lane: Lane) -> bool:
        """Returns whether `lane` must wait because a higher-priority lane is busy, and if so sets a timer.

        Weights alone are not enough: the lanes share the event loop and the API server, and an urgent operation takes
        several reconciles, between which its lane is empty.
        """
        now, due = _get_loop_time(), self._last_pop_times[lane] + tuning.LANE_MIN_INTERVAL_SECONDS[lane.name]
        if due <= now or not any(self._is_busy(higher_lane) for higher_lane in Lane if higher_lane < lane):
            return False
        if lane not in self._throttled_lanes:
            self._throttled_lanes.add(lane)
            asyncio.get_running_loop().call_at(due + _TIMER_MARGIN, self._end_throttle, lane)
        return True

    def _end_throttle(self, lane: Lane) -> None:
        self._throttled_lanes.remove(lane)
        self._on_ready()

    def _pause_backlog(self, position: QueuePosition) -> None:
        """Pauses the flow of `position` if it has more keys queued while the urgent lane is busy.

        Pauses are rate-limited, so that continuous urgent work cannot throttle a backlog indefinitely.
        """
        has_backlog = position.lane is not Lane.URGENT and position in self._flows[position.lane]
        if has_backlog and self._is_busy(Lane.URGENT) and self._pause_budget.try_acquire():
            self._paused.add(position)
            asyncio.get_running_loop().call_later(tuning.BACKLOG_PAUSE_SECONDS, self._resume_flow, position)

    def _resume_flow(self, position: QueuePosition) -> None:
        self._paused.remove(position)
        self._on_ready()


def _get_loop_time() -> float:
    return asyncio.get_running_loop().time()
