"""Rate-limits the status writes that no decision depends on. `status/throttle.py` classifies them.

- A write of progress is deferred. Each one triggers a reconcile, so they would repeat for as long as pods change.
- A write of Kueue's message is dropped, and not retried even after a restart. One change in a ClusterQueue can give
  all its Workloads a new message.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from cachetools import TTLCache

from elastic_controller.jobset.controller.indexes import JobSetKey
from elastic_controller.jobset.model.conditions import ConditionType
from elastic_controller.jobset.model.plan import Plan, StatusChange, drop_empty_stages, get_earliest
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.conditions import find_condition
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import Json, get_creation_time, get_resource_version, get_version_sort_key
from elastic_controller.kueue.workload import WorkloadCondition
from elastic_controller.runtime import clock
from elastic_controller.runtime.token_bucket import TokenBucket

_MESSAGE_BURST = 100
_MESSAGES_PER_SECOND = 1
_NEW_WORKLOAD_MAX_AGE = timedelta(minutes=1)
_MAX_JOBSETS = 100_000


class StatusLimiter:
    def __init__(self, progress_seconds: float, workloads_version: str) -> None:
        """Defers progress for `progress_seconds` after a status write, and drops messages up to `workloads_version`."""
        self._progress_interval = timedelta(seconds=progress_seconds)
        self._progress_due_at = TTLCache[JobSetKey, datetime](_MAX_JOBSETS, progress_seconds, lambda: clock.monotonic())
        self._start_version = get_version_sort_key(workloads_version)
        self._message_bucket = TokenBucket(_MESSAGE_BURST, _MESSAGES_PER_SECOND)
        self._awaiting_first_message: TTLCache[JobSetKey, bool] = TTLCache(
            _MAX_JOBSETS, _NEW_WORKLOAD_MAX_AGE.total_seconds()
        )
        """The JobSets whose status may still lack the first admission status of a new Workload."""

    def limit_status_write(self, key: JobSetKey, snapshot: Snapshot, plan: Plan) -> Plan:
        """Returns `plan`, without its status write if that is deferred or dropped. It must be called for every pass."""
        if not self._allow_message(key, snapshot, plan):
            return _remove_status_write(plan)
        if plan.status_change is StatusChange.PROGRESS and (due_at := self._progress_due_at.get(key)):
            return replace(_remove_status_write(plan), requeue_at=get_earliest(plan.requeue_at, due_at))
        if plan.new_status:
            self._progress_due_at[key] = clock.now() + self._progress_interval
        return plan

    def _allow_message(self, key: JobSetKey, snapshot: Snapshot, plan: Plan) -> bool:
        """Returns False if the status write of `plan` only copies a message that is old or beyond the rate limit."""
        is_message, created_after = plan.status_change is StatusChange.MESSAGE, clock.now() - _NEW_WORKLOAD_MAX_AGE
        new_workloads = [Workload(raw) for raw in snapshot.workloads if get_creation_time(raw) > created_after]

        # 1. A new Workload's first admission status is always copied. The entry stays until that write has succeeded.
        if is_message and new_workloads and key in self._awaiting_first_message:
            return True
        if plan.creates_workload or not all(workload.has_quota_condition for workload in new_workloads):
            self._awaiting_first_message[key] = True
        else:
            self._awaiting_first_message.pop(key, None)
        if not is_message:
            return True

        # 2. Any other message must be newer than `_start_version`, or be a first admission status from just before it.
        versions = (get_version_sort_key(get_resource_version(raw)) for raw in snapshot.workloads)
        has_changed = any(version > self._start_version for version in versions)
        is_new = has_changed or _has_newer_admission_status(snapshot.jobset or {}, new_workloads)
        return is_new and self._message_bucket.try_acquire()


def _remove_status_write(plan: Plan) -> Plan:
    stages = drop_empty_stages([write for write in stage if write.kind is not JOBSET] for stage in plan.stages)
    return replace(plan, stages=stages, new_status=None)


def _has_newer_admission_status(jobset: Json, workloads: Sequence[Workload]) -> bool:
    """Returns whether a `QuotaReserved` condition in `workloads` is newer than the JobSet's `Granted` condition."""
    granted = find_condition(jobset, ConditionType.GRANTED)
    quota_conditions = filter(
        None, (workload.get_condition(WorkloadCondition.QUOTA_RESERVED) for workload in workloads)
    )
    return granted is not None and any(condition.since > granted.since for condition in quota_conditions)
