"""Terminates a dispatch before the JobSet has finished.

Releasing a slice would leave its pods running on the worker. Deleting any Workload makes Kueue delete the JobSet there,
and the worker keeps its own quota until the pods are gone.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from elastic_controller.backoff import ExponentialBackoff
from elastic_controller.jobset.model.actions import SCALED_TO_ZERO, Stop, build_requeue_action
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import Decision, Plan
from elastic_controller.jobset.model.sizes import clamp_size, count_pods, exceeds_limit
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.multikueue import managed_by
from elastic_controller.jobset.multikueue.view import ManagerView
from elastic_controller.jobset.quota import backoffs, execution_time, workload_spec
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources.own.drift import matches_spec
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import find_true_condition, get_condition_reason
from elastic_controller.kueue.config import KueueConfig
from elastic_controller.kueue.workarounds.multikueue_lost_worker import get_worker_deadline
from elastic_controller.kueue.workload import SLICE_REPLACED, WorkloadCondition
from elastic_controller_api import BackoffState, ScaleStatus, State

_DISPATCH_BACKOFF = ExponentialBackoff(timedelta(seconds=2), timedelta(minutes=10))
_IDLE_MESSAGE = (
    "All Jobs of this size have succeeded, and the rest are scaled to zero. Another size runs them all again"
)
_EXECUTION_TIME_MARGIN_SECONDS = 5
"""A copy is admitted slightly before its original, so the worker reaches the maximum execution time first."""


def check_termination(view: ManagerView) -> Stop | None:
    """Returns a `Stop` if all Workloads must be deleted."""
    context, holder = view.context, view.context.slices.holder
    if not context.parts.workloads:
        return build_requeue_action("Its Workloads were deleted") if context.is_running else None
    if any(map(managed_by.is_rejected_for_managed_by, context.workloads)):
        return build_requeue_action("Kueue rejected a Workload that was made before spec.managedBy was set")
    if any(_is_idle_at_requested_size(context.jobset, workload) for workload in context.workloads):
        return _build_idle_stop(backoffs.create_indefinite_backoff(context, Reason.IDLE, _IDLE_MESSAGE))
    if cause := _get_stop_cause(context, holder):
        return _build_eviction_stop(context, cause)
    if is_stop_in_progress(context.stored_status, context.workloads):
        granted = context.jobset.get_condition(ConditionType.GRANTED)
        return build_requeue_action(granted.message if granted else "Finishing the stop before starting")
    cause = _find_holder_mismatch(context, holder)
    return build_requeue_action(cause) if cause else None


def check_idle(jobset: JobSet, persisted: PersistedState, now: datetime) -> Stop | None:
    """Returns a `Stop` for a JobSet that is scaled to zero, or whose worker had no work left at this size."""
    if not count_pods(jobset.requested_size):
        return SCALED_TO_ZERO
    backoff = persisted.get_active_backoff(Reason.IDLE, now)
    return _build_idle_stop(backoff) if backoff else None


def _build_idle_stop(backoff: BackoffState) -> Stop:
    return Stop(State.IDLE, Reason.IDLE, backoff.message, backoff=backoff)


def _is_idle_at_requested_size(jobset: JobSet, workload: Workload) -> bool:
    is_idle = get_condition_reason(workload.raw, WorkloadCondition.FINISHED) == dispatch.IDLE
    return is_idle and not exceeds_limit(jobset.requested_size, dispatch.get_effective_size(workload))


def is_stop_in_progress(stored_status: ScaleStatus, workloads: Sequence[Workload]) -> bool:
    """Returns whether the manager record shows a stop of these Workloads. A saved manifest can restore an old one."""
    is_current = all(workload.sequence < stored_status.next_sequence for workload in workloads)
    return is_current and stored_status.state in (State.STOPPING, State.EVICTED)


def _get_stop_cause(context: ReconcileContext, holder: Workload | None) -> str | None:
    finished_conditions = (
        find_true_condition(workload.raw, WorkloadCondition.FINISHED) for workload in context.workloads
    )
    if finished := next(
        (condition for condition in finished_conditions if condition and condition.reason != SLICE_REPLACED), None
    ):
        return f"It was stopped on the worker: {finished.message}"
    if holder is None or not holder.reserved:
        return None
    if holder.eviction or context.deactivated:
        return holder.eviction.message if holder.eviction else f"Workload {holder.name} was deactivated"
    if holder.admitted and not holder.worker_cluster:
        return f"ClusterQueue {holder.cluster_queue} admitted it without a MultiKueue admission check"
    lost_at = get_worker_lost_time(context.lister, context.kueue_config, holder)
    return f"Cluster {holder.worker_cluster} is out of reach" if lost_at and lost_at <= context.now else None


def get_worker_lost_time(lister: ClusterLister, kueue_config: KueueConfig | None, holder: Workload) -> datetime | None:
    """Returns when the holder's unreachable worker cluster is considered lost."""
    since = lister.get_disconnect_time(holder.worker_cluster)
    return get_worker_deadline(holder, since, kueue_config)


def _build_eviction_stop(context: ReconcileContext, cause: str) -> Stop:
    """A recreated Workload loses its deactivation and backoff state, so persist both in the JobSet's `status.scale`."""
    stored, is_stopping = context.persisted.backoff, is_stop_in_progress(context.stored_status, context.workloads)
    is_timed_out = has_exceeded_execution_time(context.jobset, context.now)
    if context.deactivated or is_timed_out or (is_stopping and context.stored_status.deactivated):
        backoff_message = "It has used its maximum execution time" if is_timed_out else cause
        backoff = (
            stored if is_stopping else backoffs.create_indefinite_backoff(context, Reason.DEACTIVATED, backoff_message)
        )
        return Stop(State.DEACTIVATED, Reason.DEACTIVATED, cause, backoff=backoff)
    if not is_stopping:
        stored = backoffs.compute_failure_backoff(context, Reason.DISPATCH_ENDED, cause, _DISPATCH_BACKOFF)
    return Stop(State.EVICTED, Reason.EVICTED, cause, backoff=stored)


def has_exceeded_execution_time(jobset: JobSet, now: datetime) -> bool:
    limit = jobset.max_exec_seconds
    if limit is None or jobset.status.scale.executing_since is None:
        return False
    return execution_time.compute_executed_seconds(jobset.status.scale, now) + _EXECUTION_TIME_MARGIN_SECONDS >= limit


def _find_holder_mismatch(context: ReconcileContext, holder: Workload | None) -> str | None:
    if holder is None or (not holder.reserved and (holder.replaces or context.is_running)):
        return "The Workload that held the quota is gone, finished or no longer reserved"
    if holder.deleting:
        return f"Workload {holder.name} was deleted"
    if not holder.reserved:
        return None
    if not matches_spec(context, holder):
        return f"Workload {holder.name} is for another queue or template"
    if not count_pods(clamp_size(context.jobset.requested_size, dispatch.get_effective_size(holder))):
        return "Nothing that is granted is still asked for"
    if holder.replaces or context.is_running:
        return None
    request = Demand(context).build_initial_request(context.parts.leading_stage, context.persisted.resume_size)
    is_outdated = holder.has_stale_reservation or holder.request.min_pods
    if is_outdated or (holder.size != request.size and not holder.admitted):
        return "The size changed before a worker had admitted it"
    return None


def handle_stop(context: ReconcileContext, action: Stop) -> Decision:
    workloads = context.parts.workloads
    state = State.STOPPING if workloads and action.state != State.EVICTED else action.state
    persisted = context.persisted.drop_transient_fields()
    if action.state in (State.SUSPENDED, State.IDLE):
        persisted = replace(persisted, last_run_size=None, backoff=action.backoff)
    elif action.backoff:
        persisted = replace(persisted, backoff=action.backoff)
    plan = Plan([[workload_spec.delete_workload(workload) for workload in workloads]], action.requeue_at)
    return Decision(state, action.reason, action.message, plan, persisted, conditions=action.warnings)
