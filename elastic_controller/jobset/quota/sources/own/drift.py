"""Detects Workloads that no longer match the JobSet's spec or its running Jobs."""

from collections.abc import Sequence

from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.sizes import Sizes, clamp_size, count_pods
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import startup
from elastic_controller.jobset.policies.parts import is_reserved_prematurely
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.jobset.quota.accounting import compute_granted_size
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.parts.coverage import compute_coverage
from elastic_controller.jobset.quota.sources.own.growth_strategies import CannotGrow, choose_growth_strategy
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue.capacity_buffer import requires_buffer_gate


def get_stage(stages: Sequence[JobStage], workload: Workload) -> JobStage:
    """Returns the stage that `workload` was created for. The JobSet must still have that stage."""
    return next(stage for stage in stages if stage.name == workload.stage)


def matches_spec(context: ReconcileContext, workload: Workload) -> bool:
    """Returns whether a stage's `workload` matches the JobSet's current template and queue, ignoring its size."""
    jobset, replicated_jobs = context.jobset, get_stage(context.stages, workload).replicated_jobs
    if workload.template_hash != jobset.template_hash or workload.pod_sets.keys() != set(replicated_jobs):
        return False
    # A running JobSet keeps the time limit that it started with.
    time_limit_matches = context.is_running or workload.max_exec_seconds == jobset.max_exec_seconds
    return workload.queue == context.queue and time_limit_matches


def get_recreation_cause(context: ReconcileContext, demand: Demand) -> str | None:
    """Returns why the JobSet must stop and requeue with new Workloads: its holder is lost, deleted or outdated."""
    slices, holder = context.slices, context.slices.holder
    if holder and is_reserved_prematurely(holder, context.parts.leading_stage):
        return f"Stage {holder.stage} is no longer due, and gives its quota back"
    if holder is None or not holder.reserved:
        if any(invalid.workload.reserved for invalid in slices.invalid):
            return "A Workload that does not match took over the quota"
        if context.jobs.running or (holder is None and slices.all):
            return "The Workload that held the quota is gone, finished or no longer reserved"
    if holder and holder.deleting:
        return f"Workload {holder.name} was deleted, so it stops and queues again"
    if holder is None or not holder.reserved:
        return None
    if context.is_running:
        return (
            None
            if matches_spec(context, holder)
            else f"Workload {holder.name} is for another queue or template, so it queues again"
        )
    # Admission checks evaluate the new spec only on a new Workload.
    if holder.checks and not holder.is_kept_for_stuck_pods and is_reservation_unusable(context, demand, holder):
        return "The spec changed during admission checks, so it queues again"
    return None


def is_reservation_unusable(context: ReconcileContext, demand: Demand, holder: Workload) -> bool:
    """Returns whether `holder` must be released unused, because it is for another spec or is too small."""
    if not matches_spec(context, holder) or holder.has_stale_reservation:
        return True
    size = clamp_size(demand.requested, compute_granted_size(context, holder))
    if not count_pods(size) or topology.has_indivisible_layers(holder) or _is_below_capacity_buffer(holder, size):
        return True
    if demand.is_finishing:
        return False
    if demand.min_units is not None and context.jobset.scale_target in holder.pod_sets:
        return context.jobset.count_units(size) < demand.min_units
    return size != clamp_size(demand.requested, holder.size)


def _is_below_capacity_buffer(holder: Workload, size: Sizes) -> bool:
    """Returns whether `size` has fewer pods than a capacity buffer waits for, so that they would stay gated."""
    assignments = holder.assignments.items()
    return any(
        requires_buffer_gate(holder, name) and size[name].pods < assignment.count for name, assignment in assignments
    )


def get_unusable_grant_cause(context: ReconcileContext, demand: Demand, holders: Sequence[Workload]) -> str | None:
    """Returns why a running JobSet cannot use the grant of `holders`, or None if it can."""
    if not context.is_running:
        return None
    due_size = context.due_size
    coverage = compute_coverage(demand, holders, due_size)
    if not count_pods(coverage.runnable_size):
        return "Nothing that is granted is still asked for"
    has_quota = any(any(holder.charged.values()) for holder in holders)
    if context.jobs.running or (has_quota and startup.has_startable_work(context.jobset, context.jobs, coverage.size)):
        return None
    # A JobSet that cannot grow would wait indefinitely after its granted Jobs finish. No running pod is lost.
    strategies = [
        choose_growth_strategy(context, holders, coverage, name, due_size)
        for name in coverage.list_uncovered(demand, due_size)
    ]
    if strategies and all(isinstance(strategy, CannotGrow) for strategy in strategies):
        return "All that was granted has run, and the rest needs a grant of its own"
    return None


def get_below_minimum_cause(demand: Demand, holders: Sequence[Workload]) -> str | None:
    """Returns a message if `holders` cover less than the minimum of an elastic JobSet that has lost a part."""
    units = demand.context.jobset.count_units(compute_coverage(demand, holders, demand.limited_size).runnable_size)
    if demand.min_units is not None and 0 < units < demand.min_units:
        return f"It has lost a part, and the {units} that are left are fewer than its minimum"
    return None
