"""Assigns each Job of one replicated job to exactly one of several Workloads.

A Job cannot be reassigned, since its pods name their Workload. A size has no gaps, so if a running Job loses its
assignment, all Jobs at later positions are removed too.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.sizes import EMPTY, Shape, Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.accounting import count_stuck_pods
from elastic_controller.jobset.quota.demand import Demand


class JobAssignment(NamedTuple):
    shape: Shape
    """How much of the replicated job the Workloads cover together."""
    indexes: Mapping[str, Sequence[int]]
    """The Job indexes assigned to each part."""
    pods: Mapping[str, int]
    """The pods that each part needs quota for. Finished Jobs may need none."""


def assign_jobs(demand: Demand, name: str, desired: Shape, holders: Sequence[Workload]) -> JobAssignment:
    context = demand.context
    if not holders:
        # The stage has no grant. A few succeeded Jobs must not be mistaken for a size that completes the work.
        return JobAssignment(EMPTY if context.jobs.has_remaining_work({name: desired}) else desired, {}, {})
    jobs = context.jobs.list_first_jobs(name, desired.jobs)
    parallelism = _compute_parallelism(context.jobs, context.running_size, name, desired, holders)
    free_pods = {
        holder.part: holder.charged[name] for holder in sorted(holders, key=lambda holder: not holder.admitted)
    }
    assigned: dict[int, str] = {}

    def try_assign_job(position: int, part: str) -> bool:
        has_capacity = part in free_pods and free_pods[part] >= parallelism
        if has_capacity:
            assigned[position], free_pods[part] = part, free_pods[part] - parallelism
        return has_capacity

    # 1. Running Jobs keep their assignments, up to the first Job that does not fit its part.
    running = {position: job.part for position, job in enumerate(jobs) if job and job.running}
    end = next((position for position, part in running.items() if not try_assign_job(position, part)), len(jobs))

    # 2. Reserve quota for stuck pods, and for Jobs that are still terminating or may be rerun.
    for holder in holders:
        free_pods[holder.part] -= count_stuck_pods(context.stuck_pods, holder, name)
    for position, job in enumerate(jobs[:end]):
        if (
            job
            and not job.unfinished
            and (job.obsolete or not job.deleted_at)
            and (demand.can_rerun(name) or not job.has_succeeded_and_stopped)
        ):
            try_assign_job(position, job.part)

    # 3. Assign unstarted Jobs to the remaining quota. The size ends at the first Job that does not fit, unless a Job at
    # a later position is running.
    running_job_count = context.running_size.get(name, EMPTY).jobs
    last_running = max((position for position in running if position < min(end, running_job_count)), default=-1)
    for position, job in enumerate(jobs[:end]):
        needs_assignment = position not in assigned and not (job and job.succeeded)
        if (
            needs_assignment
            and not any(try_assign_job(position, part) for part in list(free_pods))
            and position > last_running
        ):
            end = position
            break

    # 4. A finished Job that needs no quota must not retain a part, so assign it to a part that has other Jobs.
    assigned = {position: part for position, part in assigned.items() if position < end}
    active_parts = [part for part in free_pods if part in assigned.values()] or list(free_pods)[:1]
    indexes: defaultdict[str, list[int]] = defaultdict(list)
    for position, index in enumerate(context.jobs.index_order.list_indexes(name, end)):
        if position in assigned:
            indexes[assigned[position]].append(index)
        elif (job := jobs[position]) and job.succeeded:
            indexes[job.part if job.part in active_parts else active_parts[0]].append(index)
    pods = {part: job_count * parallelism for part, job_count in Counter(assigned.values()).items()}
    return JobAssignment(desired.resize_to(end, parallelism), dict(indexes), pods)


def _compute_parallelism(
    jobs: ChildJobs, running_size: Sizes, name: str, desired: Shape, holders: Sequence[Workload]
) -> int:
    """Returns the pods per Job. For Jobs that are spread over several Workloads, it can only decrease."""
    if any(job.replicated_job == name for job in jobs.running):
        limits = [running_size.get(name, EMPTY)]
    else:
        limits = [holder.size[name] for holder in holders if holder.charged[name]]
    return min([desired.parallelism, *(limit.parallelism for limit in limits if limit.pods)])
