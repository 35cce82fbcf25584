"""The decision: from a snapshot of one JobSet to the plan for it. It does no I/O and reads no clock."""

from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.children import grace_periods, job_completions, job_ttl
from elastic_controller.jobset.lifecycle import (
    adoption,
    deletion,
    foreign_finalizers,
    gang_timeout,
    out_of_sync,
    pending,
    preflight,
    running,
    spec_restore,
    status_recovery,
    stopping,
    suspend,
    takeover,
    ttl,
    validation,
)
from elastic_controller.jobset.model.actions import SCALED_TO_ZERO, Action, Evict, Finish, Grant, Stop, Wait
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.jobset import JobSet, read_template_hashes
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.plan import Decision, NeedDryRuns, NeedPods, Plan
from elastic_controller.jobset.model.sizes import count_pods, parse_status_sizes
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.multikueue import managed_by, manager
from elastic_controller.jobset.policies import in_place_restart, success
from elastic_controller.jobset.quota import sources
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources import copies, prebuilt
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.jobset.status import build as status
from elastic_controller.jobset.status.conditions import get_rejection_warning
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.objects import Json, is_deleting


def decide(snapshot: Snapshot, now: datetime) -> Plan | NeedPods | NeedDryRuns:
    """Returns the next writes for a JobSet, or a request for data that `snapshot` lacks."""
    plan = _decide_plan(snapshot, now)
    return grace_periods.add_grace_period_limits(snapshot, plan, now) if isinstance(plan, Plan) else plan


def _decide_plan(snapshot: Snapshot, now: datetime) -> Plan | NeedPods | NeedDryRuns:
    # 1. A JobSet that is deleted or terminating only has to release its quota.
    if snapshot.jobset is None:
        return deletion.clean_up_deleted_jobset(snapshot, now)
    context = ReconcileContext(snapshot, _build_jobset_view(snapshot, snapshot.jobset), now)
    if context.jobset.is_managed_externally:
        return Plan()
    if is_deleting(snapshot.jobset):
        return deletion.finalize_jobset(context)

    # 2. The namespace's labels determine whether the JobSet is queued, so wait until the store has them.
    if snapshot.namespace_labels is None:
        return Plan()

    # 3. On a MultiKueue manager, the JobSet has Workloads but no Jobs.
    if context.jobset.is_on_manager:
        return manager.decide(context)

    # 4. Fill in missing data: an erased status, and the pods of a completion that the store cannot verify.
    if status_recovery.should_recover_status(context.snapshot, context.jobset):
        return status_recovery.recover_status(context)
    if snapshot.pods is None and any(job.awaits_verification for job in context.jobs):
        return NeedPods()

    # 5. Take over from the upstream controller, unless it is still reconciling the JobSet.
    if takeover.should_take_over(context):
        return _plan_takeover(context)
    if warning := takeover.build_another_controller_warning(context.jobset, context.jobs, context.parts):
        return status.plan_warning(context, warning) or takeover.release_own_workloads(context)

    return _decide_by_action(context)


def _decide_by_action(context: ReconcileContext) -> Plan | NeedPods | NeedDryRuns:
    # 1. Choose an action: first from the JobSet itself, and then from its quota source.
    demand = Demand(context)
    action = _find_blocking_action(context, demand) or sources.get_quota_source(context).decide_action(context, demand)
    if isinstance(action, NeedDryRuns):
        return action

    # 2. The action's handler plans the writes. If running Jobs get no pods, dry runs find the cause.
    handled = _dispatch_action(context, demand, action)
    decision = handled if isinstance(handled, NeedPods) else preflight.explain_missing_pods(context, handled)
    if not isinstance(decision, Decision):
        return decision

    # 3. Add the maintenance that is independent of the action, and prepend the status write.
    for add_maintenance in (
        foreign_finalizers.add_warning,
        job_completions.add_completion_records,
        job_ttl.add_job_ttl_patches,
        spec_restore.add_spec_restore,
        ttl.add_expiry,
    ):
        decision = add_maintenance(context, decision)
    return status.plan_with_status(context, decision)


def _build_jobset_view(snapshot: Snapshot, raw: Json) -> JobSet:
    """Adds the hashes and sizes stored on the Workloads. A new JobSet has a Workload before it has a status."""
    jobset = JobSet(raw, read_template_hashes(snapshot.workloads))
    if not jobset.is_on_worker:
        return jobset
    size = dispatch.WorkloadCopies([Workload(each) for each in snapshot.copies], jobset.uid).size
    return replace(jobset, dispatched_size=size or parse_status_sizes(jobset.status.scale.last_run_size))


def _find_blocking_action(context: ReconcileContext, demand: Demand) -> Action | NeedDryRuns | None:
    """Returns the first action that prevents the JobSet from running, regardless of quota. The order matters."""
    return (
        _check_terminal_state(context)
        or copies.get_stop_in_progress(context.jobset)
        # A prebuilt Workload is adopted even while the JobSet is suspended, or it would never be released.
        or prebuilt.plan_adoption(context)
        or suspend.check_suspend(context)
        or _check_idle(context.jobs, demand)
        or managed_by.check_missing_field(context)
        or validation.check_validity(context)
        or adoption.check_name_conflicts(context)
        or foreign_finalizers.check_blocked_jobs(context)
        or gang_timeout.check_gang_timeout(context)
        or stopping.check_unfinished_stop(context)
        or preflight.check_dry_runs(context)
        or pending.wait_for_kueue(context)
        or out_of_sync.check_drift(context)
    )


def _dispatch_action(context: ReconcileContext, demand: Demand, action: Action) -> Decision | NeedPods:
    match action:
        case Grant():
            return adoption.adopt_jobs(context, action) or running.handle_grant(context, demand, action)
        case Wait():
            return adoption.adopt_blocking_jobs(context, action) or pending.handle_wait(context, action)
        case Evict():
            return stopping.handle_evict(context, action)
        case Stop():
            return stopping.handle_stop(context, demand, action)
        case Finish():
            return stopping.handle_finish(context, action)


def _check_terminal_state(context: ReconcileContext) -> Finish | None:
    """Returns `Finish` if the JobSet has a terminal condition, or its failure or success policy sets one now."""
    jobset = context.jobset
    terminal_condition = (
        jobset.terminal_condition
        or context.failures.failed
        or in_place_restart.check_max_restarts(jobset, context.gang_members)
    )
    if terminal_condition is None and success.has_succeeded(jobset, context.jobs):
        terminal_condition = Condition(
            ConditionType.COMPLETED, True, Reason.ALL_JOBS_COMPLETED, "The success policy is met"
        )
    return Finish(terminal_condition) if terminal_condition else None


def _check_idle(jobs: ChildJobs, demand: Demand) -> Stop | None:
    """Returns `Stop` for a JobSet that is scaled to zero: it holds no quota, but is not complete."""
    has_work = count_pods(demand.requested) and jobs.has_remaining_work(demand.requested)
    return None if has_work else SCALED_TO_ZERO


def _plan_takeover(context: ReconcileContext) -> Plan:
    """Returns the next step of a takeover. A warning that blocks the takeover is written to the status first."""
    if warning_plan := status.plan_warning(context, get_rejection_warning(context.snapshot)):
        return warning_plan
    if warning := takeover.build_kueue_missing_warning(context.snapshot, context.jobset):
        return status.plan_warning(context, warning) or Plan()
    return takeover.plan_takeover(context)
