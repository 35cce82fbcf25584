"""The handler for a `Grant`: the JobSet runs at the granted size, whichever source the grant is from."""

from dataclasses import replace

from elastic_controller.jobset.children.placement import PlacementFailure
from elastic_controller.jobset.children.sync import sync_children
from elastic_controller.jobset.lifecycle import gang_timeout, missing_members_warning
from elastic_controller.jobset.model.actions import Grant
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.plan import Decision, NeedPods, Plan, get_earliest
from elastic_controller.jobset.model.sizes import EMPTY
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import backoffs, workload_status
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.elastic import member_loss, pacing
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller_api import State


def handle_grant(context: ReconcileContext, demand: Demand, grant: Grant) -> Decision | NeedPods:
    # 1. Make the Jobs match the size.
    children = sync_children(context, grant)
    if isinstance(children, NeedPods):
        return children

    # 2. If the grant's placement cannot be applied, the JobSet does not start. A running JobSet keeps its pods.
    reason, message = _get_reason_and_message(demand, grant)
    if failure := children.unplaceable:
        if not context.is_running:
            return _handle_placement_failure(context, failure)
        if failure.reason is Reason.FAILED_TO_START and _is_new_stage(context, failure.workload):
            return replace(_handle_placement_failure(context, failure), state=State.RUNNING, size=context.running_size)
        reason, message = failure.reason, failure.message

    # 3. Release quota only after the surplus pods have terminated.
    quota = grant.writes
    is_drained = False
    if grant.writes_after_drain is not None and children.drain.done:
        quota, is_drained = grant.writes_after_drain, True

    stages = [quota.before_jobs, children.prerequisites, [*children.jobs, *quota.with_jobs]]
    requeue_at = get_earliest(
        children.drain.requeue_at,
        grant.requeue_at,
        gang_timeout.get_deadline(context),
        member_loss.get_requeue_time(context, demand.loss, grant.size),
        *context.stragglers.ignored_failures.values(),
    )
    plan = Plan(stages, requeue_at)
    persisted = replace(
        grant.persisted,
        started=context.persisted.compute_started(grant.size),
        backoff=backoffs.clear_backoff_on_success(context, grant.persisted.backoff, grant.size),
        loss=demand.loss,
        pacing=pacing.record_resize(
            context.jobset, context.running_size, grant.persisted.pacing, grant.size, context.now
        ),
    )
    decision = Decision(
        State.RUNNING,
        reason,
        message,
        plan,
        persisted,
        size=grant.size,
        conditions=children.drain.warnings,
        events=[*grant.events, *children.drain.events],
        awaits=grant.awaits,
        is_drained=is_drained,
    )
    return missing_members_warning.add_warning(context, decision)


def _get_reason_and_message(demand: Demand, grant: Grant) -> tuple[Reason, str]:
    """Returns the reason and message of `grant`, or of `demand.limit` if that limit, not quota, bounds the size."""
    is_at_limit = grant.size == demand.limited_size != demand.context.due_size and grant.reason != Reason.YIELDING
    return (
        (demand.limit.reason, demand.limit.message) if demand.limit and is_at_limit else (grant.reason, grant.message)
    )


def _is_new_stage(context: ReconcileContext, holder: Workload) -> bool:
    has_run = any(context.running_size.get(name, EMPTY).pods for name in holder.pod_sets)
    return context.is_per_stage and not holder.is_growth_part and not has_run


def _handle_placement_failure(context: ReconcileContext, failure: PlacementFailure) -> Decision:
    """Blocks the JobSet. A missing flavor may still be created, but a template conflict finishes the Workload."""
    writes, persisted = [], context.persisted.drop_transient_fields()
    if failure.reason is Reason.FAILED_TO_START:
        writes.append(workload_status.finish_workload(failure.workload, failure.reason, failure.message, context.now))
        persisted = replace(
            persisted, backoff=backoffs.create_indefinite_backoff(context, failure.reason, failure.message)
        )
    return Decision(State.BLOCKED, failure.reason, failure.message, Plan([writes]), persisted)
