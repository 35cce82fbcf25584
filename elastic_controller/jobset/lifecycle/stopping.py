"""The handlers for `Stop`, `Evict` and `Finish`. Quota is released only after the pods have terminated."""

from collections.abc import Sequence
from dataclasses import replace

from elastic_controller.jobset.children.drain import Drain, drain_to_size
from elastic_controller.jobset.model.actions import Evict, Finish, Release, Stop, build_requeue_action
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.plan import Decision, NeedPods, Plan, drop_none
from elastic_controller.jobset.quota import backoffs, sources, workload_spec, workload_status
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.elastic import rollback
from elastic_controller.jobset.quota.pending_messages import describe_pending_workload
from elastic_controller.jobset.quota.sources import copies, prebuilt
from elastic_controller.jobset.quota.sources.own import workload_updates
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.writes import Write
from elastic_controller_api import State


def handle_stop(context: ReconcileContext, demand: Demand, action: Stop) -> Decision | NeedPods:
    """Removes the unfinished Jobs and every Workload. The JobSet is `Stopping` until they are gone."""
    drained = drain_and_release(context, sources.plan_all_releases(context))
    if isinstance(drained, NeedPods):
        return drained
    plan, drain = drained
    state = action.state if drain.done and not has_pending_cleanup(context) else State.STOPPING
    # After a user-initiated stop, the JobSet requests its full size. After any other, it first requests its last size.
    persisted = rollback.get_state_after_stop(context)
    if action.state in (State.SUSPENDED, State.IDLE):
        persisted = persisted if demand.is_finishing else replace(persisted, last_run_size=None, interrupted_size=None)
        persisted = replace(persisted, growth=None, backoff=None, preemption_backoff=None, loss=None, pacing=None)
    elif action.backoff:
        persisted = replace(persisted, backoff=action.backoff)
    warnings = [*drain.warnings, *action.warnings]
    decision = Decision(state, action.reason, action.message, plan, persisted, conditions=warnings, events=drain.events)
    return decision.limit_requeue_time(action.requeue_at)


def handle_evict(context: ReconcileContext, action: Evict) -> Decision | NeedPods:
    """Removes the unfinished Jobs, and releases the reservation of a Workload that stays in its queue."""
    drained = drain_and_release(context, action.releases)
    if isinstance(drained, NeedPods):
        return drained
    plan, drain = drained
    workload = action.workload
    if not workload.active:
        state, reason, message = State.DEACTIVATED, Reason.DEACTIVATED, describe_pending_workload(workload)
    elif workload.eviction:
        state, reason, message = State.EVICTED, Reason.EVICTED, workload.eviction.message
    else:
        state, reason, message = State.WAITING, Reason.WAITING_FOR_QUOTA, action.release_message
    persisted = replace(
        rollback.get_state_after_stop(context),
        backoff=action.backoff or context.persisted.backoff,
        preemption_backoff=backoffs.compute_preemption_backoff(context.persisted, workload, context.now),
    )
    return Decision(
        state, reason, message, plan, persisted, conditions=drain.warnings, events=[*action.events, *drain.events]
    )


def handle_finish(context: ReconcileContext, action: Finish) -> Decision | NeedPods:
    """Removes the Jobs that still run. The finished Jobs stay as a record, and so does the last Workload."""
    terminal_condition, holder = action.condition, context.holder
    completed = terminal_condition.type == ConditionType.COMPLETED
    releases, workload_reason = [], dispatch.SUCCEEDED if completed else dispatch.FAILED
    if context.jobset.is_on_worker:
        releases += copies.finish_copies(context.copies, workload_reason, terminal_condition.message, context.now)
    elif finalizer_removal := prebuilt.release_finalizer(context.jobset, context.prebuilt):
        releases += finalizer_removal
    elif holder:
        releases.append(
            Release(
                holder,
                workload_status.finish_workload(holder, workload_reason, terminal_condition.message, context.now),
            )
        )
    for other in (workload for workload in context.parts.workloads if workload is not holder):
        is_retained = other.finished and holder is None
        write = workload_spec.remove_finalizer(other) if is_retained else workload_spec.delete_workload(other)
        releases.append(Release(other, write))

    drained = drain_and_release(context, releases, ended=True)
    if isinstance(drained, NeedPods):
        return drained
    plan, drain = drained
    state, reason = (State.COMPLETED, Reason.COMPLETED) if completed else (State.FAILED, Reason.FAILED)
    persisted = replace(context.persisted.drop_transient_fields(), growth=None, backoff=None, loss=None, pacing=None)
    return Decision(
        state,
        reason,
        terminal_condition.message,
        plan,
        persisted,
        conditions=[terminal_condition, *drain.warnings],
        events=drain.events,
    )


def check_unfinished_stop(context: ReconcileContext) -> Stop | None:
    """Returns the action that completes a stop whose cause no longer applies. A partly deleted gang cannot continue."""
    if context.stored_status.state != State.STOPPING or not has_pending_cleanup(context):
        return None
    granted = context.jobset.get_condition(ConditionType.GRANTED)
    keeps_message = granted and granted.reason == Reason.STARTING_OVER
    return build_requeue_action(granted.message if granted and keeps_message else "Finishing the stop before starting")


def has_pending_cleanup(context: ReconcileContext) -> bool:
    """Returns whether a stop still has Jobs to remove or Workloads to release."""
    has_jobs_to_remove = any(job.running or (job.obsolete and not job.deleted_at) for job in context.jobs)
    return has_jobs_to_remove or bool(sources.plan_all_releases(context))


def drain_and_release(
    context: ReconcileContext, releases: Sequence[Release], *, ended: bool = False
) -> tuple[Plan, Drain] | NeedPods:
    """Returns the plan that removes all unfinished Jobs and sends the releases, each when it is safe."""
    holds_quota = any(release.workload.reserved for release in releases)
    drain = drain_to_size(context, {}, confirm_pods_gone=holds_quota, ended=ended)
    if isinstance(drain, NeedPods):
        return drain
    # A pending slice takes two writes to delete. Kueue would admit it in between if its holder's quota were free.
    has_pending_slice = any(each.replaces and each.is_queueing and each.has_finalizer for each, _ in releases)
    before_jobs: list[Write | None] = []
    with_jobs: list[Write | None] = []
    for workload, write in releases:
        if not workload.reserved and not workload.finished:
            # Release a pending Workload first. If Kueue has just admitted it, the write fails and the Jobs may stay.
            before_jobs.append(write)
        elif has_pending_slice:
            continue
        elif workload.finished or drain.done:
            with_jobs.append(write)
        elif drain.stuck and workload is context.parts.get_holder(workload.part):
            with_jobs.append(workload_updates.lower_to_stuck_pods(workload, drain.stuck))
    return Plan([drop_none(*before_jobs), [*drain.writes, *drop_none(*with_jobs)]], drain.requeue_at), drain
