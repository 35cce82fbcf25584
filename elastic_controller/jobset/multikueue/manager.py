"""The decision for a JobSet that MultiKueue runs on another cluster.

It waits for quota like any JobSet. Afterwards the Workloads are the only channel to the worker, and the status is the
only channel back. Any stop ends the dispatch: all its Workloads are deleted, and a new one is queued.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from elastic_controller.jobset.lifecycle import pending, spec_restore, suspend, ttl, validation
from elastic_controller.jobset.model.actions import Stop, Wait
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import dispatch, roles
from elastic_controller.jobset.model.plan import Decision, Plan, drop_none
from elastic_controller.jobset.model.sizes import exceeds_limit
from elastic_controller.jobset.model.slices import is_created_by_controller
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.multikueue import dispatch_termination, managed_by, manager_status, reconcile_reserved
from elastic_controller.jobset.multikueue.view import ManagerView, build_manager_view
from elastic_controller.jobset.quota import workload_spec, workload_status
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources.own import queueing
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition, find_true_condition
from elastic_controller.kube.objects import format_timestamp
from elastic_controller.kueue.workload import WorkloadCondition
from elastic_controller_api import State

_REQUEUE_INTERVAL = timedelta(minutes=1)


def decide(stored_context: ReconcileContext) -> Plan:
    if _should_ignore_jobset(stored_context):
        return Plan()
    view = build_manager_view(stored_context)
    decision = _compute_decision(view)
    for extend_decision in (spec_restore.add_spec_restore, ttl.add_expiry):
        decision = extend_decision(view.context, decision)
    return manager_status.build_plan(view, decision)


def _should_ignore_jobset(context: ReconcileContext) -> bool:
    """Returns whether the JobSet has foreign Workloads, has another quota source, or finished without our record."""
    jobset = context.jobset
    is_foreign = any(not is_created_by_controller(workload, jobset) for workload in context.workloads)
    has_ended_without_us = jobset.status.terminal_state and not (
        roles.get_manager_record(jobset.raw) or context.workloads
    )
    has_another_source = jobset.prebuilt_name or context.parent or context.snapshot.jobs
    return bool(is_foreign or has_ended_without_us or has_another_source)


def _compute_decision(view: ManagerView) -> Decision:
    context = view.context
    # 1. The JobSet has finished on the worker.
    if terminal_condition := _find_terminal_condition(context.jobset, context.workloads):
        return _handle_finish(view, terminal_condition)

    # 2. A precondition fails, or the dispatch must be terminated.
    action = _check_preconditions(context) or dispatch_termination.check_termination(view)

    # 3. The JobSet waits for quota on the manager, or Kueue has dispatched it to the workers.
    holder = context.slices.holder
    if action is None and holder and holder.reserved:
        return reconcile_reserved.reconcile_holder(view, holder)
    action = action or _wait_for_quota(context)
    return (
        dispatch_termination.handle_stop(context, action)
        if isinstance(action, Stop)
        else pending.handle_wait(context, action)
    )


def _check_preconditions(context: ReconcileContext) -> Stop | Wait | None:
    return (
        suspend.check_suspend(context)
        or dispatch_termination.check_idle(context.jobset, context.persisted, context.now)
        or validation.check_validity(context)
        or pending.wait_for_kueue(context)
        or managed_by.check_queue(context)
    )


def _wait_for_quota(context: ReconcileContext) -> Wait | Stop:
    if label_action := queueing.join_default_queue(context):
        return label_action
    backoff = context.persisted.get_active_backoff(Reason.DISPATCH_ENDED, context.now)
    if backoff and backoff.retry_at and not context.workloads:
        message = f"{backoff.message}. It queues again at {format_timestamp(backoff.retry_at)}"
        return Wait(State.WAITING, Reason.DISPATCH_ENDED, message, requeue_at=backoff.retry_at)
    action = queueing.wait_for_quota(context, Demand(context))
    cause = context.persisted.get_active_backoff(Reason.DEACTIVATED, context.now)
    return replace(action, message=f"{action.message}. {cause.message}") if cause and context.deactivated else action


def _find_terminal_condition(jobset: JobSet, workloads: Sequence[Workload]) -> Condition | None:
    """Returns the terminal condition from the status or, if Kueue overwrote that, from a Workload or the record."""
    if stored := jobset.terminal_condition:
        return stored
    finished_conditions = filter(
        None, (find_true_condition(each.raw, WorkloadCondition.FINISHED) for each in workloads)
    )
    outcomes = {finished.reason: finished.message for finished in finished_conditions}
    if dispatch.SUCCEEDED in outcomes or jobset.status.scale.state == State.COMPLETED:
        message = outcomes.get(dispatch.SUCCEEDED, "It has completed on the worker")
        return Condition(ConditionType.COMPLETED, True, Reason.ALL_JOBS_COMPLETED, message)
    if dispatch.FAILED in outcomes or jobset.status.scale.state == State.FAILED:
        message = outcomes.get(dispatch.FAILED, "It has failed on the worker")
        return Condition(ConditionType.FAILED, True, Reason.FAILED_JOBS, message)
    return None


def _handle_finish(view: ManagerView, terminal_condition: Condition) -> Decision:
    """The worker finishes the holder once its pods are gone. The newest Workload then stays as a record."""
    context, holder = view.context, view.context.slices.holder
    has_completed, message = terminal_condition.type == ConditionType.COMPLETED, terminal_condition.message
    state, reason = (State.COMPLETED, Reason.COMPLETED) if has_completed else (State.FAILED, Reason.FAILED)
    if view.report and holder and holder.admitted and not (holder.eviction or holder.deleting):
        # A plan with a requeue time also postpones the JobSet's expiry.
        plan = Plan(requeue_at=context.now + _REQUEUE_INTERVAL)
    elif holder:
        outcome = dispatch.SUCCEEDED if has_completed else dispatch.FAILED
        plan = Plan([[workload_status.finish_workload(holder, outcome, terminal_condition.message, context.now)]])
    else:
        retained = max(context.slices.replaced, key=lambda workload: workload.sequence, default=None)
        deletions = (workload_spec.delete_workload(each) for each in context.parts.workloads if each is not retained)
        plan = Plan([drop_none(*deletions, workload_spec.remove_finalizer(retained) if retained else None)])
    persisted = replace(context.persisted.drop_transient_fields(), backoff=None)
    jobset = context.jobset
    if (
        has_completed
        and context.last_run_size
        and not jobset.is_elastic
        and exceeds_limit(jobset.requested_size, context.last_run_size)
    ):
        message += (
            f". It ended at a size of {jobset.count_units(context.last_run_size)}, before its growth reached the worker"
        )
    return Decision(state, reason, message, plan, persisted, conditions=[terminal_condition])
