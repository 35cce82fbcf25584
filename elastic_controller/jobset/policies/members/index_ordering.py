"""Chooses which Job indexes make up a size, and so which Jobs a scale-down removes."""

from collections.abc import Iterable

from elastic_controller.jobset.model.job import ChildJob, JobIndexOrder
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.members.timestamps import get_stored_members, map_times_by_index


def compute_index_order(jobset: JobSet, jobs: Iterable[ChildJob], workloads: Iterable[Workload] = ()) -> JobIndexOrder:
    """Returns the order in which the Jobs are kept.

    Under `onLoss: Shrink` the ready Jobs come first, then the missing ones, the longest missing last, and then those
    whose part is evicted. That leaves gaps among the indexes.
    No healthy Job is stopped to close a gap, even if the setting is removed.
    """
    stored = jobset.status.scale.members
    target = stored.replicated_job if stored and stored.vacant else None
    target = jobset.scale_target if jobset.shrinks_on_loss else target
    if target is None:
        return JobIndexOrder()
    missing_since = map_times_by_index(get_stored_members(jobset).missing)
    reserved_parts = {"", *(each.part for each in workloads if each.reserved and not (each.eviction or each.deleting))}

    def get_sort_key(job: ChildJob) -> tuple[bool, bool, float, int]:
        is_evicted = jobset.shrinks_on_loss and job.running and job.part not in reserved_parts
        is_unready = jobset.shrinks_on_loss and not job.is_ready(job.parallelism)
        since = missing_since.get(job.index) if is_unready else None
        return is_evicted, is_unready, -since.timestamp() if since else -float("inf"), job.index

    # A Job at a vacant index has been removed from the members, but is not deleted yet.
    vacant = set(stored.vacant or ()) if stored and stored.replicated_job == target else set()
    members = (job for job in jobs if job.replicated_job == target and job.index not in vacant)
    kept = [job.index for job in sorted(members, key=get_sort_key) if not (job.deleted_at or job.obsolete)]
    coordinator = jobset.coordinator_index if target == jobset.scale_target and not jobset.scales_pods else None
    return JobIndexOrder(target, kept if coordinator is None else list(dict.fromkeys([coordinator, *kept])))
