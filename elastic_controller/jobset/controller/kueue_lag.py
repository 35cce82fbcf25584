"""Measures how far Kueue lags behind the Workloads that we create, and throttles bursts of new JobSets.

Kueue processes the Workloads of all queues sequentially, and the cost of each grows with the length of its queue. It
does not set a condition on every Workload, but counts them in the LocalQueue's `status.pendingWorkloads`. The uncounted
Workloads are the newest ones.
"""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, NoReturn

from elastic_controller import tuning
from elastic_controller.jobset.controller import indexes
from elastic_controller.jobset.controller.arrivals import get_arrival_position
from elastic_controller.jobset.controller.indexes import JobSetKey
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, Kind, get_nested
from elastic_controller.runtime import clock
from elastic_controller.runtime.priority_queue import QueuePosition
from elastic_controller.runtime.store import Key, Store

log = logging.getLogger(__name__)

_POLL_INTERVAL_SECONDS = 0.25


class _Creation(NamedTuple):
    at: float
    position: QueuePosition


class _QueueProgress:
    """Kueue's progress in counting the Workloads that were recently created for one LocalQueue."""

    def __init__(self, stores: Mapping[Kind, Store], queue: Key) -> None:
        """The first Workload to track must already be in the store."""
        self._stores, self._queue = stores, queue
        self.uncounted: deque[_Creation] = deque()
        self.recently_counted: deque[float] = deque()
        """The time at which each Workload was counted, within the last `tuning.LAG_SECONDS`."""
        self._never_counted = max(0, self._count_unreported_workloads() - 1)
        """The number of older Workloads that Kueue excludes from its count for reasons other than lag."""

    def update(self, now: float) -> None:
        missing = self._count_unreported_workloads()
        self._never_counted = min(self._never_counted, missing)
        while len(self.uncounted) > missing - self._never_counted:
            self.uncounted.popleft()
            self.recently_counted.append(now)
        while self.uncounted and self.uncounted[0].at <= now - tuning.LAG_EXPIRY_SECONDS:
            self.uncounted.popleft()
            self._never_counted += 1
        while self.recently_counted and self.recently_counted[0] <= now - tuning.LAG_SECONDS:
            self.recently_counted.popleft()

    def _count_unreported_workloads(self) -> int:
        """Returns the number of waiting Workloads beyond `status.pendingWorkloads`, or 0 for a stopped LocalQueue."""
        local_queue, workloads = self._stores[kinds.LOCAL_QUEUE].get(*self._queue), self._stores[kinds.WORKLOAD]
        counted = get_nested(local_queue, "status", "pendingWorkloads")
        if counted is None or get_nested(local_queue, "spec", "stopPolicy", default="None") != "None":
            return 0
        waiting = indexes.count_waiting(workloads, *self._queue)
        gated = len(workloads.find_keys(indexes.get_gated_term(*self._queue)))
        return max(0, int(waiting - gated - counted))


class KueueLag:
    def __init__(self, stores: Iterable[Mapping[Kind, Store]]) -> None:
        self._stores = list(stores)
        self.seconds = 0.0
        """The age of the oldest recent Workload that Kueue had not counted at the last poll."""
        self._progress_by_queue: dict[Key, _QueueProgress] = {}
        self._unseen: dict[JobSetKey, _Creation] = {}
        """The created Workloads that our watch has not yet delivered. Kueue's watch has not either."""
        self._is_tracking = asyncio.Event()

    async def throttle_arrivals(self, hold: Callable[[set[QueuePosition]], None]) -> NoReturn:
        """Calls `hold` with the work queue positions to throttle whenever they change, until cancelled."""
        throttled: set[QueuePosition] = set()
        with self.track_workloads():
            while True:
                await self._is_tracking.wait()
                await asyncio.sleep(_POLL_INTERVAL_SECONDS)
                before, throttled = throttled, self.get_throttled_positions()
                if throttled != before:
                    log.debug("Kueue lags by %.1f s, so %d flows of new JobSets wait", self.seconds, len(throttled))
                    hold(throttled)

    @contextmanager
    def track_workloads(self) -> Iterator[None]:
        """Tracks the Workloads that are added while the context is active. A standby replica does not need to."""
        listeners = [
            (stores[kinds.WORKLOAD].listeners, partial(self._handle_workload_change, stores)) for stores in self._stores
        ]
        for store_listeners, listener in listeners:
            store_listeners.append(listener)
        try:
            yield
        finally:
            self.seconds = 0.0
            for store_listeners, listener in listeners:
                store_listeners.remove(listener)

    def record_creation(self, stores: Mapping[Kind, Store], jobset: Json) -> None:
        """Records that the API server has accepted the Workload of `jobset`."""
        key = indexes.get_jobset_key(jobset)
        if not indexes.is_active(jobset) and not stores[kinds.WORKLOAD].find_keys(key):
            self._unseen[key] = _Creation(clock.monotonic(), get_arrival_position(jobset))
            self._is_tracking.set()

    def get_throttled_positions(self) -> set[QueuePosition]:
        """Returns the positions with a burst of new JobSets, if Kueue lags or its backlog would make it lag."""
        # 1. Update what Kueue has counted since the last poll.
        now = clock.monotonic()
        self._update_progress(now)
        lagging = [queue_progress for queue_progress in self._progress_by_queue.values() if queue_progress.uncounted]
        uncounted = [
            *self._unseen.values(),
            *(creation for queue_progress in lagging for creation in queue_progress.uncounted),
        ]
        self.seconds = now - min((creation.at for creation in uncounted), default=now)

        # 2. The lag alone is a late signal: we may create Workloads many times as fast as Kueue processes them.
        capacity = max(tuning.BURST_WORKLOADS, sum(len(queue_progress.recently_counted) for queue_progress in lagging))
        if self.seconds <= tuning.LAG_SECONDS and len(uncounted) <= capacity:
            return set()

        # 3. Many small bursts add up, so the threshold for each position falls as the number of positions grows.
        by_position = Counter(creation.position for creation in uncounted)
        share = max(tuning.MIN_FLOOD_WORKLOADS, tuning.BURST_WORKLOADS // len(by_position))
        return {position for position, count in by_position.items() if count >= min(share, tuning.FLOOD_WORKLOADS)}

    def _update_progress(self, now: float) -> None:
        for queue, queue_progress in list(self._progress_by_queue.items()):
            queue_progress.update(now)
            if not (queue_progress.uncounted or queue_progress.recently_counted):
                del self._progress_by_queue[queue]
        self._unseen = {
            key: creation for key, creation in self._unseen.items() if now < creation.at + tuning.LAG_EXPIRY_SECONDS
        }
        if not (self._progress_by_queue or self._unseen):
            self._is_tracking.clear()

    def _handle_workload_change(self, stores: Mapping[Kind, Store], before: Json | None, after: Json | None) -> None:
        if before or not after or not (owner := indexes.get_owner_key(after)):
            return
        workload, unseen = Workload(after), self._unseen.pop(owner, None)
        is_to_be_counted = workload.sequence >= 0 and workload.is_queueing and not workload.gates
        jobset = stores[kinds.JOBSET].get(owner.namespace, owner.name) if is_to_be_counted else None
        if jobset and not indexes.is_active(jobset):
            queue = workload.namespace, workload.queue
            queue_progress = self._progress_by_queue.get(queue) or self._progress_by_queue.setdefault(
                queue, _QueueProgress(stores, queue)
            )
            queue_progress.uncounted.append(unseen or _Creation(clock.monotonic(), get_arrival_position(jobset)))
            self._is_tracking.set()
