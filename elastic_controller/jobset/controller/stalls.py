"""Tracks how long each JobSet's decision has been stalled, and computes when its stop must be forced."""

from datetime import datetime, timedelta

from cachetools import LRUCache

from elastic_controller.jobset.controller.indexes import JobSetKey
from elastic_controller.jobset.lifecycle import forced_stop
from elastic_controller.jobset.model.plan import Plan
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.writes import Delete, Patch, format_rejection_reason

JOBSET_UPDATE_FAILED = format_rejection_reason(Patch, JOBSET)
_STALL_TIMEOUT = timedelta(seconds=15)
"""An outage shorter than this does not force a stop."""
_REQUEUE_DELAY = timedelta(minutes=5)
"""Each admission may preempt others, and the JobSet may stall on it again."""
_MAX_JOBSETS = 10_000


class StallTracker:
    def __init__(self) -> None:
        self._stalled_since: LRUCache[JobSetKey, datetime] = LRUCache(_MAX_JOBSETS)
        self._paused_until: LRUCache[JobSetKey, datetime] = LRUCache(_MAX_JOBSETS)

    def record_forced_stop(self, key: JobSetKey, plan: Plan, now: datetime) -> None:
        if any(isinstance(write, Delete) and write.kind is WORKLOAD for write in plan.writes):
            self._paused_until[key] = now + _REQUEUE_DELAY

    def delay_requeue(self, key: JobSetKey, plan: Plan, now: datetime) -> Plan:
        """Returns `plan`, unless it creates a Workload within `_REQUEUE_DELAY` after a forced stop deleted one."""
        paused_until = self._paused_until.get(key, now)
        return Plan(requeue_at=paused_until, partial=True) if now < paused_until and plan.creates_workload else plan

    def update_stall_deadline(
        self, key: JobSetKey, snapshot: Snapshot, plan: Plan | None, now: datetime
    ) -> datetime | None:
        """Returns the time from which a forced stop replaces `plan`, if any. `plan` is None if the decision raised."""
        rejected = snapshot.rejected
        if plan is None or (rejected and rejected.reason == JOBSET_UPDATE_FAILED):
            is_stalled = forced_stop.must_stop(snapshot)
        else:
            is_idle = not (plan.writes or plan.requeue_at)
            is_stalled = bool(rejected or is_idle) and forced_stop.has_evicted_workload(snapshot)
        if not is_stalled:
            self._stalled_since.pop(key, None)
            return None
        return self._stalled_since.setdefault(key, now) + _STALL_TIMEOUT
