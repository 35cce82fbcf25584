"""The conditions that Kueue's Workload controller sets on a pending Workload, independently of the scheduler."""

from datetime import datetime

from elastic_controller.kube.conditions import find_condition, get_condition_reason, is_observed, is_true
from elastic_controller.kube.objects import Json, get_annotation, get_nested, is_deleting
from elastic_controller.kueue.keys import GATED_BY
from elastic_controller.sandbox.standin.api_writes import ApiWrite, get_stop_policy, plan_pending_status
from elastic_controller.sandbox.standin.reasons import SET_BY_SCHEDULER, Reason


def is_pending(workload: Json) -> bool:
    return not (is_true(workload, "QuotaReserved") or is_true(workload, "Finished"))


def is_schedulable(workload: Json, queue_name: str, queue: Json | None) -> bool:
    requeued = find_condition(workload, "Requeued")
    is_excluded = is_deleting(workload) or (requeued is not None and not requeued.status)
    return is_pending(workload) and not is_excluded and _find_blocker(workload, queue_name, queue) is None


def has_stale_status(workload: Json) -> bool:
    """Returns whether the spec has changed since the scheduler found `workload` inadmissible."""
    reason = get_condition_reason(workload, "QuotaReserved")
    is_inadmissible = reason in SET_BY_SCHEDULER and reason != Reason.PENDING_EVALUATION
    return is_inadmissible and not is_observed(workload, "QuotaReserved")


def plan_condition_sync(workload: Json, queue_name: str, queue: Json | None, now: datetime) -> list[ApiWrite]:
    """Returns the write that updates `QuotaReserved`. One set by the scheduler only gets a new `observedGeneration`."""
    if blocker := _find_blocker(workload, queue_name, queue):
        return plan_pending_status(workload, now, *blocker)
    if (condition := find_condition(workload, "QuotaReserved")) is None:
        return []
    if condition.reason in SET_BY_SCHEDULER:
        return plan_pending_status(workload, now, condition.reason, condition.message)
    return plan_pending_status(
        workload, now, Reason.PENDING_EVALUATION, "Workload is pending evaluation in the scheduling queue"
    )


def _find_blocker(workload: Json, queue_name: str, queue: Json | None) -> tuple[Reason, str] | None:
    if not get_nested(workload, "spec", "active", default=True):
        return Reason.DEACTIVATED, "The workload is deactivated"
    if not queue_name:
        return Reason.MISCONFIGURED, f"LocalQueue {get_nested(workload, 'spec', 'queueName')} doesn't exist"
    if queue is None:
        return Reason.MISCONFIGURED, f"ClusterQueue {queue_name} doesn't exist"
    if get_stop_policy(queue) != "None":
        return Reason.SUSPENDED, f"ClusterQueue {queue_name} is inactive"
    if gates := get_annotation(workload, GATED_BY):
        return Reason.ADMISSION_GATED, f"Admission is gated by: {gates}"
    return None
