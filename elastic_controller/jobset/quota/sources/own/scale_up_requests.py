"""Plans the scale-up requests of a running JobSet, and the writes that create, update and withdraw slices and parts.

Each replicated job has at most one request at a time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from elastic_controller.jobset.model.plan import drop_none
from elastic_controller.jobset.model.sizes import EMPTY, QuotaRequest, Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import stale_status, workload_spec
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.elastic.search import PendingGrowth, SearchStep, plan_search_step
from elastic_controller.jobset.quota.parts import pinning
from elastic_controller.jobset.quota.parts.coverage import Coverage
from elastic_controller.jobset.quota.priority import get_lowest_priority, get_pending_priority, sync_priority_boost
from elastic_controller.jobset.quota.sources.own.growth_strategies import (
    CannotGrow,
    GrowByPart,
    GrowBySlice,
    GrowthStrategy,
    choose_growth_strategy,
    find_pending_part,
)
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.writes import Write
from elastic_controller.kueue.workload import Priority


@dataclass(frozen=True)
class ScaleUpRequest:
    strategy: GrowthStrategy | None = None
    step: SearchStep = field(default_factory=lambda: SearchStep(None))
    quota: QuotaRequest | None = None
    """None if no quota is requested."""
    pending: Workload | None = None
    """The existing pending slice or part for this request."""

    @property
    def is_final(self) -> bool:
        """Whether no further admission is imminent: the search has ended, or Kueue has admitted all that fits."""
        holder = self.strategy.holder if isinstance(self.strategy, GrowBySlice) else None
        is_partially_admitted = holder and holder.replaces and holder.min_pods and holder.size == self.step.size
        return bool(is_partially_admitted or self.step.is_capacity_exhausted or isinstance(self.strategy, CannotGrow))


class ScaleUpWrites(NamedTuple):
    withdrawals: Sequence[Write]
    updates: Sequence[Write]
    creations: Sequence[Write]


def plan_scale_ups(
    context: ReconcileContext, demand: Demand, holders: Sequence[Workload], coverage: Coverage
) -> list[ScaleUpRequest]:
    """Returns one request for each growth strategy in use, starting with that of the scale target."""
    # 1. Skip the replicated jobs that have a part with pending admission checks.
    awaiting_checks = {name for each in holders if each.is_growth_part and not each.admitted for name in each.pod_sets}
    uncovered = [name for name in coverage.list_uncovered(demand, demand.desired) if name not in awaiting_checks]
    uncovered.sort(key=lambda name: name != context.jobset.scale_target)
    strategies = {name: choose_growth_strategy(context, holders, coverage, name, demand.desired) for name in uncovered}

    # 2. One slice serves all the replicated jobs that are on its holder.
    scale_ups: list[ScaleUpRequest] = []
    for strategy in strategies.values():
        is_planned = any(scale_up.strategy == strategy for scale_up in scale_ups)
        if isinstance(strategy, GrowBySlice | GrowByPart) and not is_planned:
            growing = [name for name in strategies if strategies[name] == strategy]
            scale_ups.append(_plan_scale_up(strategy, growing, demand, holders, coverage, may_search=not scale_ups))
    return scale_ups + [
        ScaleUpRequest(strategy) for strategy in strategies.values() if isinstance(strategy, CannotGrow)
    ]


def _plan_scale_up(
    strategy: GrowBySlice | GrowByPart,
    growing: Sequence[str],
    demand: Demand,
    holders: Sequence[Workload],
    coverage: Coverage,
    *,
    may_search: bool,
) -> ScaleUpRequest:
    context, first_name = demand.context, growing[0]
    if isinstance(strategy, GrowBySlice):
        holder, workload = strategy.holder, context.parts.by_name[strategy.holder.part].waiting
    else:
        holder = (coverage.list_holders_with_pods(first_name) or holders)[0]
        workload = find_pending_part(context.parts, context.queue, first_name)
    # Kueue does not admit a terminating Workload, so a replacement is created after its deletion.
    workload = None if workload and workload.deleting else workload

    # 1. An elastic JobSet searches for the largest step that fits the available capacity.
    desired = {
        name: demand.desired[name] if name in growing else covered_shape
        for name, covered_shape in coverage.size.items()
    }
    pending = PendingGrowth(workload, _compute_size_after_admission(workload, coverage)) if workload else None
    # A search that has begun without `minCount` goes on without it.
    may_have_min_count = isinstance(strategy, GrowBySlice) and (workload is None or bool(workload.min_pods))
    is_divisible = may_have_min_count and _is_divisible(demand, holder, coverage.size, desired)
    step = (
        plan_search_step(context, holder, coverage.size, desired, pending, is_divisible)
        if may_search
        else SearchStep(desired)
    )
    if step.size is None:
        return ScaleUpRequest(strategy, step)

    # 2. A slice requests everything that no other holder covers. A part requests everything that no holder covers.
    if isinstance(strategy, GrowBySlice):
        request = _build_slice_request(demand, coverage, holder, step.size)
        return ScaleUpRequest(strategy, step, request._replace(min_pods=step.min_pods), workload)
    shape = step.size[first_name]
    uncovered = demand.count_required_pods(step.size)[first_name] - coverage.count_pods(first_name)
    added = shape.resize_to(max(1, ceil(uncovered / max(1, shape.parallelism))), shape.parallelism)
    return ScaleUpRequest(
        strategy,
        step,
        QuotaRequest({first_name: added}, {first_name: added.pods}, needs_separate_evaluation=True),
        workload,
    )


def _is_divisible(demand: Demand, holder: Workload, covered: Sizes, desired: Sizes) -> bool:
    """Returns whether the JobSet can use any pod count that Kueue may admit for a slice of `holder` with `minCount`."""
    context, jobset = demand.context, demand.context.jobset
    target = jobset.scale_target or ""
    if jobset.allowed_units.has_gaps or jobset.replace_units(desired, jobset.count_units(covered)) != covered:
        return False
    # Kueue's lower bound is the holder's admitted count, whatever `reclaimablePods` says.
    is_exact = holder.charged.get(target) == jobset.count_units(covered) and not holder.reclaimed
    return (
        is_exact
        and demand.build_request(desired).pods[target] == jobset.count_units(desired)
        and not context.stuck_pods
    )


def _compute_size_after_admission(pending: Workload, coverage: Coverage) -> Sizes:
    """Returns the JobSet's size after the slice or part `pending` is admitted."""
    size = dict(coverage.size)
    for name, shape in pending.size.items():
        other_portions = [each for each in coverage.portions.get(name, ()) if each.holder.part != pending.part]
        if shape != EMPTY or not other_portions:
            size[name] = shape.resize_to(
                shape.jobs + sum(each.shape.jobs for each in other_portions), shape.parallelism
            )
    return size


def _build_slice_request(demand: Demand, coverage: Coverage, holder: Workload, size: Sizes) -> QuotaRequest:
    shapes, pods, required_pods = {}, {}, demand.count_required_pods(size)
    for name in holder.pod_sets:
        other_portions = [each for each in coverage.portions[name] if each.holder is not holder]
        stuck_count = sum(each.stuck_pods for each in coverage.portions[name] if each.holder is holder)
        own_jobs = size[name].jobs - sum(each.shape.jobs for each in other_portions)
        shapes[name] = size[name].resize_to(own_jobs, size[name].parallelism)
        pods[name] = stuck_count + min(
            shapes[name].pods, max(0, required_pods[name] - sum(each.pods for each in other_portions))
        )
    return QuotaRequest(shapes, pods, needs_separate_evaluation=True)


def plan_writes(
    context: ReconcileContext, holders: Sequence[Workload], scale_ups: Sequence[ScaleUpRequest]
) -> ScaleUpWrites:
    in_use = {scale_up.pending.name for scale_up in scale_ups if scale_up.pending}
    surplus = [workload for workload in context.parts.waiting_growths if workload.name not in in_use]
    updates, creations = [], []
    for scale_up in scale_ups:
        if scale_up.quota and isinstance(scale_up.strategy, GrowBySlice | GrowByPart):
            if scale_up.pending:
                updates.append(_plan_update(context, holders, scale_up.strategy, scale_up.quota, scale_up.pending))
            elif not surplus:
                creations.append(_plan_creation(context, holders, scale_up.strategy, scale_up.quota))
    return ScaleUpWrites(list(map(workload_spec.delete_workload, surplus)), drop_none(*updates), drop_none(*creations))


def _plan_creation(
    context: ReconcileContext, holders: Sequence[Workload], strategy: GrowBySlice | GrowByPart, request: QuotaRequest
) -> Write | None:
    if isinstance(strategy, GrowBySlice):
        # Create a slice only after its holder is admitted and the Workloads that the holder replaced are deleted.
        if not strategy.holder.admitted or len(context.parts.by_name[strategy.holder.part].all) > 1:
            return None
        create = workload_spec.create_slice(context, strategy.holder, request)
    else:
        template = pinning.build_pinned_template(
            context.snapshot, context.jobset, strategy.replicated_job, strategy.pin, holders[0].cluster_queue
        )
        create = workload_spec.create_part(
            context, request, template, str(strategy.pin), _get_priority(holders, strategy)
        )
    return workload_spec.mark_as_elastic(context.jobset) or create


def _plan_update(
    context: ReconcileContext,
    holders: Sequence[Workload],
    strategy: GrowBySlice | GrowByPart,
    request: QuotaRequest,
    pending: Workload,
) -> Write | None:
    if isinstance(strategy, GrowByPart) and not pinning.is_pinned_by(pending, strategy.pin):
        template = pinning.build_pinned_template(
            context.snapshot, context.jobset, strategy.replicated_job, strategy.pin, holders[0].cluster_queue
        )
        return workload_spec.repin_pending_part(pending, template, str(strategy.pin), context.now)
    priority = get_pending_priority(context.snapshot, context.jobset, pending, _get_priority(holders, strategy))
    if (
        pending.request == request
        and pending.priority == priority
        and not stale_status.is_evaluation_overdue(context.lister, pending, context.now)
    ):
        return sync_priority_boost(holders, pending)
    return workload_spec.resize_pending_workload(pending, request, priority, context.now)


def _get_priority(holders: Sequence[Workload], strategy: GrowBySlice | GrowByPart) -> Priority:
    return get_lowest_priority([strategy.holder, *holders] if isinstance(strategy, GrowBySlice) else holders)
