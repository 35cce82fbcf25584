"""In steady state no Workload is leaked, and no JobSet waits while quota for a size that it can use is free."""

from collections import Counter
from collections.abc import Iterator

from hack.conformance.observer.state import State
from hack.conformance.observer.views import RACK_SIZE, JobSet, Pod, Workload


def check_steady_state(state: State, rack_count: int = 0) -> Iterator[str]:
    active = {
        jobset.uid: jobset
        for jobset in state.list_views(JobSet)
        if not (jobset.is_stopped_by_user or jobset.terminal_state)
    }
    # A suspended JobSet keeps the Jobs that have succeeded, and so their pods.
    pods = (pod for pod in state.list_views(Pod) if not (pod.has_ended and pod.owner in state.objects))
    ended = {jobset.uid for jobset in state.list_views(JobSet) if jobset.terminal_state}
    workloads = (each for each in state.list_views(Workload) if not (each.is_finished and each.owner in ended))
    owned: list[Workload | Pod] = [*workloads, *pods]
    yield from (f"{leftover.name} is left over" for leftover in owned if leftover.owner not in active)
    for jobset in active.values():
        yield from _check_reported_successes(jobset, state)
        if state.has_finished_workers(jobset.uid):
            yield from _check_partly_finished(jobset, state)
            continue
        yield from _check_consistency(jobset, state)
        yield from (
            _check_unused_quota(jobset, state)
            if not rack_count or _has_rack_capacity(jobset, state, rack_count)
            else ()
        )


def _check_reported_successes(jobset: JobSet, state: State) -> Iterator[str]:
    job_count = len({key for key, _ in state.successes if key.owner == jobset.uid})
    if jobset.reported_successes > job_count:
        yield f"{jobset.name} counts {jobset.reported_successes} Jobs as succeeded, but only {job_count} had a success"


def _check_partly_finished(jobset: JobSet, state: State) -> Iterator[str]:
    """Such a JobSet has fewer pods than any of its sizes. The `FinishAllWork` step checks that it makes progress."""
    if any(workload.eviction for workload in state.list_workloads(jobset.uid)):
        yield f"{jobset.name} holds on to a grant that is evicted"


def _check_consistency(jobset: JobSet, state: State) -> Iterator[str]:
    workloads = state.list_workloads(jobset.uid)
    pods = state.pod_counts[jobset.uid]
    granted = state.get_grant(jobset.uid)
    waiting = sum(workload.is_waiting for workload in workloads)
    gated = sum(workload.is_gated for workload in workloads)
    parts = sum(owner == jobset.uid for owner, _ in state.parts)
    if (
        not workloads
        or waiting > 1
        or gated != bool(jobset.unfinished_stage_pods)
        or len(workloads) > waiting + gated + parts
    ):
        yield f"{jobset.name} has the Workloads {[workload.name for workload in workloads]}"
    if any(workload.eviction for workload in workloads):
        yield f"{jobset.name} holds on to a grant that is evicted"
    if any(workload.granted and not workload.has_finalizer for workload in workloads):
        yield f"{jobset.name} has a grant that could be deleted under its pods"
    if jobset.unfinished_stage_pods and granted:
        yield f"{jobset.name} is still in its first stage"
    if (
        pods != granted
        or pods > jobset.requested * jobset.width
        or 0 < pods < (jobset.min_replicas or 0) * jobset.width
    ):
        yield f"{jobset.name} has {pods} pods on a grant of {granted}"
    if granted % (jobset.width * jobset.step):
        yield f"{jobset.name} holds {granted} pods, which is between two of its sizes"
    if any(pod.owner == jobset.uid and not pod.is_scheduled for pod in state.list_views(Pod)):
        yield f"{jobset.name} holds quota for pods that have no node"


def _check_unused_quota(jobset: JobSet, state: State) -> Iterator[str]:
    queue, holder = state.tree.nodes[state.get_cluster_queue(jobset)], state.holders.get(jobset.uid)
    if (
        state.get_grant(jobset.uid) >= jobset.requested * jobset.width
        or jobset.is_in_backoff
        or not _has_free_quota(jobset, state)
    ):
        return
    # A part cannot raise the parallelism of existing Jobs.
    if holder and jobset.scales_pods and (holder.has_checks or holder.has_topology):
        return
    waiting = [
        state.find_view(JobSet, workload.owner) for workload in state.list_views(Workload) if workload.is_waiting
    ]
    competitors = [competitor for competitor in waiting if competitor and competitor.uid != jobset.uid]
    in_same_queue = [competitor for competitor in competitors if state.get_cluster_queue(competitor) == queue.name]

    # In a StrictFIFO queue, the JobSet may be behind a Workload that does not fit.
    if queue.is_strict and not all(_has_free_quota(competitor, state) for competitor in in_same_queue):
        return
    # Under fair sharing, an elastic JobSet need not borrow quota that would let a pending Workload preempt it.
    if holder and jobset.min_replicas and queue.has_fair_sharing and len(competitors) > len(in_same_queue):
        within_nominal = queue.quotas[holder.flavor].nominal - state.granted_usage[queue.name, holder.flavor]
        if within_nominal < jobset.width:
            return
    yield f"{jobset.name} waits, though quota for its next {_compute_next_increment(jobset, state)} pods is free"


def _compute_next_increment(jobset: JobSet, state: State) -> int:
    """Returns the smallest number of additional pods that `jobset` could use."""
    if jobset.unfinished_stage_pods:
        return jobset.unfinished_stage_pods
    if granted := state.get_grant(jobset.uid):
        return jobset.width * jobset.step if jobset.min_replicas else jobset.requested * jobset.width - granted
    if jobset.min_replicas:
        return jobset.min_replicas * jobset.width
    # An evicted JobSet is requeued at the size at which it last ran.
    return min(
        (workload.requested for workload in state.list_workloads(jobset.uid)), default=jobset.requested * jobset.width
    )


def _has_rack_capacity(jobset: JobSet, state: State, rack_count: int) -> bool:
    """Returns whether the next increment of `jobset` fits into its rack, or into any rack if it has none yet."""
    used_by_rack = sum(state.racks.values(), Counter())
    choices = state.racks.get(jobset.uid) or range(rack_count)
    return any(RACK_SIZE - used_by_rack[rack] >= _compute_next_increment(jobset, state) for rack in choices)


def _has_free_quota(jobset: JobSet, state: State) -> bool:
    queue, holder = state.tree.nodes[state.get_cluster_queue(jobset)], state.holders.get(jobset.uid)
    flavors = [holder.flavor] if holder else queue.quotas
    return any(
        state.tree.compute_available(state.granted_usage, queue.name, flavor) >= _compute_next_increment(jobset, state)
        for flavor in flavors
    )
