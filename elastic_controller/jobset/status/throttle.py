"""Avoids status writes: for waiting JobSets, of which there may be tens of thousands, and while pods start or stop."""

from dataclasses import replace
from datetime import timedelta

from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import Decision, Plan, drop_empty_stages
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import Json, get_creation_time
from elastic_controller.kube.writes import Create
from elastic_controller_api import JobSetStatus

# A Workload's timestamp is in whole seconds, so this gives Kueue at least 0.25 s.
_ADMISSION_STATUS_TIMEOUT = timedelta(seconds=1.25)
# Kueue evaluates only the head of a StrictFIFO queue, and otherwise only one of several equivalent Workloads. So in a
# queue longer than this, a new Workload is unlikely to get an admission status soon.
_LONG_QUEUE_THRESHOLD = 100


def plan_before_first_status(context: ReconcileContext, decision: Decision) -> Plan | None:
    """Returns the plan for a new JobSet: create the Workload, wait briefly for Kueue, then write the status once.

    That is safe because a first Workload needs no persisted state. It has a deterministic name, and is updated in
    place.
    """
    if context.stored_status.state or decision.reason != Reason.WAITING_FOR_QUOTA or context.snapshot.rejected:
        return None
    holder, writes = context.slices.holder, decision.plan.writes
    if holder is None and writes and all(isinstance(write, Create) for write in writes):
        return Plan(drop_empty_stages([replace(write, events=()) for write in stage] for stage in decision.plan.stages))
    if holder and not writes and not holder.has_quota_condition:
        if context.lister.count_pending_workloads(holder.namespace, holder.queue) > _LONG_QUEUE_THRESHOLD:
            return None
        time_left = get_creation_time(holder.raw) + _ADMISSION_STATUS_TIMEOUT - context.now
        # The upper bound is for an API server whose clock is ahead of ours.
        if timedelta(0) < time_left < 2 * _ADMISSION_STATUS_TIMEOUT:
            return Plan(requeue_at=context.now + time_left)
    return None


def is_message_only_change(jobset: JobSet, holder: Workload | None, after: JobSetStatus) -> bool:
    """Returns whether the new status of a JobSet that waits for quota differs only in the message of `Granted`."""
    granted = jobset.get_condition(ConditionType.GRANTED)
    if granted is None or granted.reason != Reason.WAITING_FOR_QUOTA or holder is None:
        return False
    with_old_message = [
        stored | {"message": granted.message} if stored["type"] == ConditionType.GRANTED else stored
        for stored in after.conditions
    ]
    return after.model_copy(update={"conditions": with_old_message}) == jobset.status


def is_progress_only_change(before: JobSetStatus, after: JobSetStatus) -> bool:
    """Returns whether only the counts of ready and active Jobs differ, or the list of terminating pods.

    Users wait for the last Job to be ready and for the last pod to stop, so neither change is progress-only.
    """
    has_become_ready = before.scale.ready < after.scale.ready == after.scale.granted
    have_stopped = any(map(_is_waiting_for_pods_condition, before.conditions)) > any(
        map(_is_waiting_for_pods_condition, after.conditions)
    )
    return not has_become_ready and not have_stopped and _strip_progress(before) == _strip_progress(after)


def _strip_progress(status: JobSetStatus) -> JobSetStatus:
    counts = [entry.model_copy(update={"active": 0, "ready": 0}) for entry in status.replicated_jobs_status]
    conditions = [condition for condition in status.conditions if not _is_waiting_for_pods_condition(condition)]
    scale = status.scale.model_copy(update={"ready": 0})
    return status.model_copy(update={"replicated_jobs_status": counts, "conditions": conditions, "scale": scale})


def _is_waiting_for_pods_condition(condition: Json) -> bool:
    return (condition["type"], condition["reason"]) == (ConditionType.PODS_TERMINATING, Reason.WAITING_FOR_PODS)
