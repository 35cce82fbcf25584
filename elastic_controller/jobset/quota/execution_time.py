"""The label `kueue.x-k8s.io/max-exec-time-seconds`.

Kueue tracks execution time per Workload, so the JobSet's status stores the total and each new Workload inherits it.
"""

from datetime import datetime
from typing import NamedTuple

from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.writes import Patch
from elastic_controller.kueue.workload import EvictionReason, WorkloadCondition
from elastic_controller_api import ScaleStatus


class ExecutionTime(NamedTuple):
    accumulated_seconds: int
    running_since: datetime | None


def compute_execution_time(
    stored: ScaleStatus, holder: Workload | None, will_run: bool, now: datetime
) -> ExecutionTime:
    """Returns the execution time to store in the status. `will_run` says if the JobSet runs after this reconcile."""
    if holder and holder.eviction_reason == EvictionReason.TIME_EXCEEDED and not holder.active:
        # As in Kueue, reactivation resets the execution time.
        return ExecutionTime(0, None)
    if not will_run:
        return ExecutionTime(compute_executed_seconds(stored, now), None)
    seconds = stored.executed_seconds or 0
    if stored.executing_since is None and holder and holder.admitted:
        return ExecutionTime(max(seconds, holder.past_execution_seconds), holder.admitted_at)
    return ExecutionTime(seconds, stored.executing_since)


def sync_past_execution_time(stored: ScaleStatus, holder: Workload) -> Patch | None:
    """Returns the patch that adds the execution time of earlier Workloads to a new `holder`."""
    admitted_at = holder.admitted_at
    if holder.max_exec_seconds is None or not admitted_at or is_true(holder.raw, WorkloadCondition.DEACTIVATION_TARGET):
        return None
    executed_seconds = compute_executed_seconds(stored, admitted_at)
    if holder.past_execution_seconds >= executed_seconds:
        return None
    return Patch(WORKLOAD, holder.raw, {"status": {"accumulatedPastExecutionTimeSeconds": executed_seconds}}, "status")


def compute_executed_seconds(stored: ScaleStatus, until: datetime) -> int:
    current_run = until - (stored.executing_since or until)
    return (stored.executed_seconds or 0) + max(0, int(current_run.total_seconds()))
