"""Computes how much of a desired size the JobSet's reserved Workloads cover, and each Workload's portion of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from elastic_controller.jobset.model.actions import QuotaShare
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.sizes import EMPTY, QuotaRequest, Shape, Sizes, clamp_size
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.accounting import compute_granted_shape, count_stuck_pods
from elastic_controller.jobset.quota.demand import Demand, round_to_allowed_size
from elastic_controller.jobset.quota.parts.job_assignment import assign_jobs


@dataclass(frozen=True)
class Portion:
    """What one holder covers of one replicated job."""

    share: QuotaShare
    shape: Shape
    pods: int
    """The pods that its Jobs need quota for."""
    stuck_pods: int

    @property
    def holder(self) -> Workload:
        return self.share.workload


@dataclass(frozen=True)
class Coverage:
    runnable_size: Sizes
    """The size that may run on the holders without updating them."""
    size: Sizes
    """The size that fits the holders' pod counts. Kueue counts only pods, so 4 Jobs of 2 can become 2 Jobs of 4."""
    portions: Mapping[str, Sequence[Portion]]
    """For each replicated job, from the oldest holder to the newest."""

    @property
    def shares(self) -> list[QuotaShare]:
        return [portion.share for portions in self.portions.values() for portion in portions]

    def build_request(self, holder: Workload) -> QuotaRequest:
        """Returns the quota that `holder` must keep."""
        holder_portions = {
            name: portion
            for name, portions in self.portions.items()
            for portion in portions
            if portion.holder is holder
        }
        size = {name: holder_portions[name].shape if name in holder_portions else EMPTY for name in holder.pod_sets}
        pods = {
            name: holder_portions[name].pods + holder_portions[name].stuck_pods if name in holder_portions else 0
            for name in holder.pod_sets
        }
        return QuotaRequest(size, {name: min(count, holder.charged[name]) for name, count in pods.items()})

    def count_pods(self, replicated_job: str) -> int:
        return sum(portion.pods for portion in self.portions[replicated_job])

    def list_holders_with_pods(self, replicated_job: str) -> list[Workload]:
        return [portion.holder for portion in self.portions[replicated_job] if portion.pods]

    def group_by_newest_holder(self) -> list[tuple[Workload, list[str]]]:
        """Returns the names of the replicated jobs, grouped by the newest holder that covers any of their Jobs."""
        groups: dict[str, tuple[Workload, list[str]]] = {}
        for name, portions in self.portions.items():
            if holders := [portion.holder for portion in portions if portion.shape.jobs]:
                groups.setdefault(holders[-1].name, (holders[-1], []))[1].append(name)
        return list(groups.values())

    def is_spread(self, replicated_job: str) -> bool:
        """Returns whether the Jobs of `replicated_job` are assigned individually, rather than all to one Workload."""
        return any(portion.share.indexes is not None for portion in self.portions[replicated_job])

    def list_uncovered(self, demand: Demand, desired: Sizes) -> list[str]:
        """Returns the replicated jobs that need more quota, to grow or to rerun a Job whose quota was released."""
        unfinished = demand.count_unfinished_pods(self.size)
        return [
            name for name in desired if self.size[name] != desired[name] or unfinished[name] > self.count_pods(name)
        ]


def compute_coverage(demand: Demand, holders: Sequence[Workload], desired: Sizes) -> Coverage:
    """Returns the coverage of `desired` by the reserved `holders`. Stage holders must precede growth parts."""
    context = demand.context
    holders_by_job = {name: [holder for holder in holders if name in holder.pod_sets] for name in desired}
    sole_holders = {
        name: _find_sole_holder(context.jobs, context.running_size, name, desired[name], holders_by_job[name])
        for name in desired
    }

    # 1. Compute the size that `holders` grant.
    granted = {
        name: compute_granted_shape(context, holder, name)
        if holder
        else assign_jobs(demand, name, desired[name], holders_by_job[name]).shape
        for name, holder in sole_holders.items()
    }
    runnable_size = clamp_size(desired, round_to_allowed_size(context, granted))

    # 2. A sole holder that is charged for enough pods can change to the desired shape.
    size, required_pods = dict(runnable_size), demand.count_required_pods(desired)
    for name, holder in sole_holders.items():
        if holder and required_pods[name] + count_stuck_pods(context.stuck_pods, holder, name) <= holder.charged[name]:
            size[name] = desired[name]

    # 3. Divide `size` among `holders`.
    portions, pods = {}, demand.count_required_pods(size)
    for name, holder in sole_holders.items():
        if holder:
            stuck_count = count_stuck_pods(context.stuck_pods, holder, name)
            covered = max(0, min(pods[name], holder.charged[name] - stuck_count))
            portions[name] = [Portion(QuotaShare(holder, name), size[name], covered, stuck_count)]
        else:
            portions[name] = _build_assigned_portions(demand, name, size[name], holders_by_job[name])
    return Coverage(runnable_size, size, portions)


def _build_assigned_portions(demand: Demand, name: str, shape: Shape, holders: Sequence[Workload]) -> list[Portion]:
    assignment, portions = assign_jobs(demand, name, shape, holders), []
    for holder in holders:
        indexes, pods = assignment.indexes.get(holder.part, ()), assignment.pods.get(holder.part, 0)
        share = QuotaShare(holder, name, frozenset(indexes))
        stuck_count = count_stuck_pods(demand.context.stuck_pods, holder, name)
        portions.append(Portion(share, shape.resize_to(len(indexes), shape.parallelism), pods, stuck_count))
    return portions


def _find_sole_holder(
    jobs: ChildJobs, running_size: Sizes, name: str, desired: Shape, holders: Sequence[Workload]
) -> Workload | None:
    """Returns the holder that covers all Jobs of `name`, if there is one. Its `size` then determines the coverage."""
    active_holders = [holder for holder in holders if holder.size[name].jobs or holder.charged[name]] or holders[:1]
    if len(active_holders) != 1:
        return None
    holder, running_jobs = active_holders[0], running_size.get(name, EMPTY).jobs
    for job in (job for job in jobs if job.replicated_job == name):
        is_on_other_part = job.part != holder.part
        is_beyond_size = holder.size[name].jobs <= job.position < desired.jobs
        if job.running and (is_on_other_part or (is_beyond_size and job.position < running_jobs)):
            return None
        if job.succeeded and is_beyond_size and (is_on_other_part or holder.is_growth_part):
            return None
    return holder
