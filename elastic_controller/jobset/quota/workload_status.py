"""Builds the Workload status patches that Kueue expects from a job controller."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.members.member_status import MemberStatuses
from elastic_controller.jobset.quota import execution_time
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition, get_conditions, merge_conditions
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import Json
from elastic_controller.kube.writes import Event, Patch
from elastic_controller.kueue.admission_status import PENDING_EVALUATION_REASON
from elastic_controller.kueue.workarounds.unfinished_holder import REPLACED_CONDITION
from elastic_controller.kueue.workload import (
    WAIT_FOR_RECOVERY,
    WAIT_FOR_SCHEDULING,
    EvictionReason,
    PodCounts,
    WorkloadCondition,
)

_SPEC_CHANGED = "SpecChanged"
_RECOVERED = "Recovered"
_NOT_STARTED = Condition(
    WorkloadCondition.PODS_READY, False, "WaitForStart", "Not all pods are ready or have succeeded"
)
_IMMEDIATE_REQUEUE_REASONS = (EvictionReason.PREEMPTED, EvictionReason.NODE_FAILURES)
"""After any other eviction, Kueue requeues the Workload when the backoff expires or the cause is resolved."""
_CONTROLLER_REQUEUE_REASONS = (_SPEC_CHANGED, EvictionReason.REPEATED)
"""Kueue does not recognize these reasons of `Requeued=False`, so this controller must requeue the Workload."""


def release_reservation(holder: Workload, now: datetime, *, must_pause: bool = False) -> Patch:
    """Returns the patch that releases the reservation of `holder` and leaves it in its queue."""
    eviction = holder.eviction
    message = eviction.message if eviction else "The grant was given back, since the JobSet cannot use it as it is"
    conditions = [Condition(WorkloadCondition.QUOTA_RESERVED, False, PENDING_EVALUATION_REASON, message)]
    changes: Json = {"admission": None}
    if holder.is_kept_for_stuck_pods:
        changes["reclaimablePods"] = None

    # 1. Accumulate the execution time. If the limit was exceeded, reset it for the next reactivation.
    if admitted_at := holder.admitted_at:
        conditions.append(
            Condition(WorkloadCondition.ADMITTED, False, "NoReservation", "The workload has no reservation")
        )
        total_seconds = holder.past_execution_seconds + max(0, int((now - admitted_at).total_seconds()))
        is_time_exceeded = holder.eviction_reason == EvictionReason.TIME_EXCEEDED
        changes["accumulatedPastExecutionTimeSeconds"] = None if is_time_exceeded else total_seconds
    if holder.get_condition(WorkloadCondition.PODS_READY):
        conditions.append(_NOT_STARTED)

    # 2. Set `Requeued`, which determines whether Kueue may readmit the Workload immediately.
    if eviction is None or (
        (must_pause or holder.is_kept_for_stuck_pods) and eviction.reason in _IMMEDIATE_REQUEUE_REASONS
    ):
        # Prevent Kueue from readmitting the old spec before it is updated. `requeue_workload` ends the hold.
        reason = _SPEC_CHANGED
    else:
        reason = eviction.reason
    conditions.append(Condition(WorkloadCondition.REQUEUED, reason in _IMMEDIATE_REQUEUE_REASONS, reason, message))
    return _build_status_patch(
        holder, conditions, now, changes, [Event("ReleasedQuota", f"Released {holder.name}: {message}")]
    )


def requeue_workload(pending: Workload, now: datetime) -> Patch | None:
    """Returns the patch that sets `Requeued=True`, if this controller set it to False with one of its own reasons."""
    requeued = pending.get_condition(WorkloadCondition.REQUEUED)
    if requeued is None or requeued.status or requeued.reason not in _CONTROLLER_REQUEUE_REASONS:
        return None
    return _build_status_patch(
        pending, [Condition(WorkloadCondition.REQUEUED, True, _SPEC_CHANGED, "The spec is up to date")], now
    )


def set_eviction(holder: Workload, conditions: Sequence[Condition], now: datetime) -> Patch:
    """Returns the patch that cancels or repeats an eviction by setting `conditions`."""
    return _build_status_patch(holder, conditions, now)


def finish_workload(workload: Workload, reason: str, message: str, now: datetime) -> Patch:
    """Returns the patch that sets `Finished`, which releases the quota of `workload` permanently."""
    event = Event("FinishedWorkload", f"Workload {workload.name} is finished: {reason}")
    return _build_status_patch(
        workload, [Condition(WorkloadCondition.FINISHED, True, reason, message)], now, events=[event]
    )


def finish_replaced_slice(replaced: Workload, now: datetime) -> Patch:
    """Returns the patch that finishes a Workload whose replacement is reserved. Kueue tries that only once."""
    return finish_workload(replaced, REPLACED_CONDITION.reason, REPLACED_CONDITION.message, now)


def sync_reclaimable_pods(holder: Workload, pods: PodCounts) -> Patch | None:
    """Returns the `reclaimablePods` patch after which `holder` requests exactly `pods`."""
    if pods == holder.request.pods:
        return None
    return Patch(WORKLOAD, holder.raw, {"status": {"reclaimablePods": build_reclaimable_pods(holder, pods)}}, "status")


def build_reclaimable_pods(holder: Workload, pods: PodCounts) -> list[Json]:
    surplus = {name: count - pods[name] for name, count in holder.counts.items()}
    return [{"name": name, "count": count} for name, count in surplus.items() if count > 0]


def report_progress(context: ReconcileContext, holder: Workload, ready: bool, required_pods: PodCounts) -> Patch | None:
    """Returns the most urgent status patch for the `holder` of a running JobSet. A plan writes an object once."""
    # Kueue treats a missing `PodsReady` as "not started", so defer that report until the first Jobs exist.
    can_defer = not (ready or context.jobs or holder.get_condition(WorkloadCondition.PODS_READY))
    is_unschedulable = not ready and _is_blocked_by_scheduling(context, holder)
    return (
        (None if can_defer else report_readiness(holder, ready, context.now, is_unschedulable=is_unschedulable))
        or execution_time.sync_past_execution_time(context.stored_status, holder)
        or sync_reclaimable_pods(holder, required_pods)
    )


def report_readiness(holder: Workload, ready: bool, now: datetime, *, is_unschedulable: bool = False) -> Patch | None:
    """Returns the patch of `PodsReady`. Its reason tells Kueue which of its timeouts applies."""
    current = holder.get_condition(WorkloadCondition.PODS_READY) or replace(_NOT_STARTED, reason="")
    if ready and holder.admitted:
        reason = _RECOVERED if current.reason in (WAIT_FOR_RECOVERY, _RECOVERED) else "Started"
        desired = Condition(
            WorkloadCondition.PODS_READY, True, reason, "The pods that it needs are ready or have succeeded"
        )
    elif holder.admitted and (current.status or current.reason == WAIT_FOR_RECOVERY):
        desired = Condition(
            WorkloadCondition.PODS_READY, False, WAIT_FOR_RECOVERY, "At least one pod is no longer ready"
        )
    elif is_unschedulable:
        desired = Condition(WorkloadCondition.PODS_READY, False, WAIT_FOR_SCHEDULING, "A required pod is unschedulable")
    else:
        desired = _NOT_STARTED
    return (
        None
        if (current.status, current.reason) == (desired.status, desired.reason)
        else _build_status_patch(holder, [desired], now)
    )


def _build_status_patch(
    workload: Workload,
    conditions: Sequence[Condition],
    now: datetime,
    changes: Json | None = None,
    events: Sequence[Event] = (),
) -> Patch:
    stored = get_conditions(workload.raw)
    status = {**(changes or {}), "conditions": merge_conditions(stored, conditions, now, workload.generation)}
    return Patch(WORKLOAD, workload.raw, {"status": status}, "status", events)


def _is_blocked_by_scheduling(context: ReconcileContext, holder: Workload) -> bool:
    """Returns whether the JobSet cannot start because a pod of `holder` is unschedulable, and Kueue tracks that.

    Kueue's condition `PodsScheduled` expects every admitted pod, including those that wait for their `dependsOn`, were
    scaled away, or that an elastic JobSet can run without. So `unscheduledTimeout` must not evict on it alone.
    """
    if not context.snapshot.unschedulable_pods or not holder.is_waiting_for_scheduling:
        return False
    if context.persisted.growth and (holder.replaces or holder.is_growth_part):
        # The growth is rolled back instead. An eviction would also stop the pods that predate the growth.
        return False
    pods = [pod for pod in map(Pod.from_json, context.snapshot.unschedulable_pods) if pod.part == holder.part]
    return bool(pods) and not _can_start_without(context.jobset, context.member_statuses, pods)


def _can_start_without(jobset: JobSet, member_statuses: MemberStatuses, unschedulable: list[Pod]) -> bool:
    members = member_statuses.members
    if not members or any(pod.replicated_job != jobset.scale_target for pod in unschedulable):
        return False
    blocked = {member.index for member in members if any(pod.scheduler_message for pod in member.pods)}
    return len(members) - len(blocked) >= (jobset.min_replicas or 0) and jobset.coordinator_index not in blocked
