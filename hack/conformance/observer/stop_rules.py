"""Every stopped pod has a cause, and no more stop than the cause needs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import ceil, inf

from hack.conformance.observer.state import State, get_unit_index
from hack.conformance.observer.views import Job, JobSet, Pod, Workload

_CAUSE_WINDOW_SECONDS = 20
"""A stop that has begun runs to completion, so a cause stays valid for this long after it has ended."""
_IN_FLIGHT_SECONDS = 3
"""A Job's pod may be created this long after a cause, and Kueue may decide on state that is this old."""
_SHORTAGE_WINDOW_SECONDS = 10
"""Kueue's timeouts are longer, so a JobSet evicted by one has been below its minimum within this time."""
_UNBOUNDED_SIZE = 10**6


@dataclass
class StopRules:
    has_outages: bool = False
    """Nodes are lost in this history, so pods can be missing without a controller fault."""
    stop_count: int = 0
    _states: list[State] = field(default_factory=list)
    _lower_bounds: defaultdict[str, dict[int, float]] = field(default_factory=lambda: defaultdict(dict))
    """By JobSet UID: each size in units that a cause allowed scaling down to, and the last time that it did."""
    _created_at: dict[str, float] = field(default_factory=dict)
    _grants: defaultdict[str, dict[int, float]] = field(default_factory=lambda: defaultdict(dict))
    """By JobSet UID: each size in units that the JobSet could run at, and the last time that it could."""
    _below_minimum_at: dict[str, float] = field(default_factory=dict)
    _preemptors: set[str] = field(default_factory=set)

    def check(self, before: State, after: State) -> Iterator[str]:
        recent = (
            state for state in self._states if state.time > after.time - _IN_FLIGHT_SECONDS and state is not before
        )
        self._states = [*recent, before, after]
        for jobset in before.list_views(JobSet):
            self._record_causes(jobset, before, after.time)
        for pod in after.list_views(Pod):
            self._created_at.setdefault(pod.uid, after.time)
        yield from self._check_stops(before, after)
        yield from self._check_preemptions(after)
        yield from _check_mixed_sizes(after)

    def _record_causes(self, jobset: JobSet, state: State, now: float) -> None:
        if len(state.ready_units[jobset.uid]) < (jobset.min_replicas or _count_runnable_units(jobset, state)):
            self._below_minimum_at[jobset.uid] = now
        self._lower_bounds[jobset.uid][self._compute_lower_bound(jobset, state)] = now
        self._grants[jobset.uid][_count_runnable_units(jobset, state)] = now

    def _check_stops(self, before: State, after: State) -> Iterator[str]:
        for pod in before.list_views(Pod):
            later, jobset = after.find_view(Pod, pod.uid), after.find_view(JobSet, pod.owner)
            if pod.is_scheduled and not (pod.is_stopping or pod.has_ended) and (later is None or later.is_stopping):
                self.stop_count += 1
                has_own_cause = (
                    (later or pod).is_drained or pod.job_uid in after.edited_jobs or pod.work_key in after.successes
                )
                if jobset and not has_own_cause and (cause := self._check_stop_cause(pod, jobset, after.time)):
                    yield f"{pod.name} was stopped, though {cause}"

    def _check_stop_cause(self, pod: Pod, jobset: JobSet, now: float) -> str | None:
        lower_bound, unit = self._get_recent_lower_bound(pod, now), get_unit_index(pod, jobset) if pod.is_worker else 0
        if self._is_straggler(pod, jobset, now):
            return None
        if pod.gang_size is not None:
            sizes = {size for size, last in self._grants[jobset.uid].items() if last > now - _CAUSE_WINDOW_SECONDS}
            if lower_bound < pod.gang_size or sizes != {pod.gang_size}:
                return None
        if jobset.shrinks_on_loss:
            # Unready units are removed first, so a ready unit's rank is the number of ready units with a lower index.
            recent = [state.ready_units.get(jobset.uid, set()) for state in self._states[:-1]]
            if not all(unit in ready for ready in recent):
                return None
            unit = max(sum(other < unit for other in ready) for ready in recent)
        return f"nothing required {jobset.name} to go below {lower_bound}" if unit < lower_bound else None

    def _is_straggler(self, pod: Pod, jobset: JobSet, now: float) -> bool:
        """Returns whether the JobSet's minimum has succeeded, and the pod is unready or a recent replacement."""
        state = self._states[-1]
        if jobset.min_replicas is None or state.count_succeeded_members(jobset) < jobset.min_replicas:
            return False
        return self._created_at[pod.uid] > now - _CAUSE_WINDOW_SECONDS or not pod.is_ready

    def _check_preemptions(self, state: State) -> Iterator[str]:
        self._preemptors |= {workload.preemptor for workload in state.list_views(Workload)}
        for holder in state.holders.values():
            jobset = state.find_view(JobSet, holder.owner)
            has_preempted = holder.is_for_workers and holder.uid in self._preemptors
            if not (jobset and has_preempted and holder.granted % (jobset.width * jobset.step)):
                continue
            # Finished work needs no quota, so the remaining pods need not be a whole number of units.
            if not state.has_finished_workers(jobset.uid):
                yield f"{holder.name} preempted others for {holder.granted} pods, which is no size that it can use"

    def _get_recent_lower_bound(self, pod: Pod, now: float) -> int:
        since = max(now - _CAUSE_WINDOW_SECONDS, self._created_at[pod.uid] - _IN_FLIGHT_SECONDS)
        return min(
            lower_bound for lower_bound, last_allowed in self._lower_bounds[pod.owner].items() if last_allowed >= since
        )

    def _compute_lower_bound(self, jobset: JobSet, state: State) -> int:
        """Returns how many units `jobset` must keep, given the causes in `state`."""
        if jobset.is_stopped_by_user or jobset.terminal_state or _has_edited_grant(jobset, state):
            return 0
        lower_bound = self._compute_outage_lower_bound(jobset, state) if self.has_outages else jobset.requested
        for victim in (workload for workload in state.list_workloads(jobset.uid) if workload.eviction == "Preempted"):
            seen = (found for past in reversed(self._states) if (found := past.find_view(Workload, victim.preemptor)))
            preemptor = next(seen, None)
            if preemptor and preemptor.owner == jobset.uid:
                continue
            surviving_units = _count_surviving_units(victim, state)
            if jobset.min_replicas is None or victim.has_checks or not victim.is_for_workers:
                lower_bound = min(lower_bound, surviving_units if surviving_units >= (jobset.min_replicas or 0) else 0)
                continue
            merged_victim = replace(victim, granted=state.get_grant(jobset.uid)) if victim.has_topology else victim
            shortfall = max(_compute_shortfall(merged_victim, past) for past in self._states)
            # If rack capacity is the constraint, the preemptor may need its whole request from this victim.
            shortfall = max(shortfall, preemptor.requested) if preemptor and victim.has_topology else shortfall
            remaining_units = merged_victim.granted // jobset.width - ceil(shortfall / jobset.width)
            remaining_units -= ceil(_count_stuck_pods(jobset, state) / jobset.width)
            lower_bound = min(lower_bound, remaining_units if remaining_units >= jobset.min_replicas else 0)
        return lower_bound - lower_bound % jobset.step

    def _compute_outage_lower_bound(self, jobset: JobSet, state: State) -> int:
        has_timed_out = any(workload.eviction == "PodsReadyTimeout" for workload in state.list_workloads(jobset.uid))
        was_below_minimum = state.time < self._below_minimum_at.get(jobset.uid, -inf) + _SHORTAGE_WINDOW_SECONDS
        if has_timed_out and was_below_minimum:
            return 0
        ready = len(state.ready_units[jobset.uid])
        if ready >= _count_runnable_units(jobset, state):
            return jobset.requested
        if "GrowthUndone" in jobset.status_summary:
            return jobset.reported_granted
        return max(jobset.min_replicas or 0, ready) if jobset.shrinks_on_loss else jobset.requested


def _has_edited_grant(jobset: JobSet, state: State) -> bool:
    """Returns whether the tenant has set a Job's flavor or part to one that is not granted, which may requeue it."""
    holder, jobs = state.holders.get(jobset.uid), (job for job in state.list_views(Job) if job.key.owner == jobset.uid)
    parts = {workload.part for workload in state.list_workloads(jobset.uid)}
    return holder is not None and any(
        job.edit and (job.flavor != holder.flavor or job.part not in parts) for job in jobs
    )


def _count_surviving_units(victim: Workload, state: State) -> int:
    """Evicting a growth part removes its Jobs and all higher indexes. Evicting any other Workload removes all Jobs."""
    own = (pod.job_index for pod in state.list_views(Pod) if (pod.owner, pod.part) == (victim.owner, victim.part))
    return min(own, default=_UNBOUNDED_SIZE) if victim.is_growth_part else 0


def _count_runnable_units(jobset: JobSet, state: State) -> int:
    return min(jobset.requested, state.get_grant(jobset.uid) // jobset.width)


def _count_stuck_pods(jobset: JobSet, state: State) -> int:
    """Counts the pods stuck terminating on a lost node. They keep their quota, so other pods must stop instead."""
    pods = (pod for pod in state.list_views(Pod) if pod.owner == jobset.uid and pod.is_scheduled)
    return sum(pod.is_stopping and not (pod.is_ready or pod.has_ended) for pod in pods)


def _check_mixed_sizes(state: State) -> Iterator[str]:
    sizes: defaultdict[str, set[int]] = defaultdict(set)
    for pod in state.regular_pods:
        if pod.gang_size is not None and pod.is_ready:
            sizes[pod.owner].add(pod.gang_size)
    for owner, found in sizes.items():
        if len(found) > 1:
            yield f"{state.get_name(owner)} runs pods of the sizes {sorted(found)} together"


def _compute_shortfall(victim: Workload, state: State) -> int:
    """Returns the quota shortfall of the preemptor of `victim` in pods, less what `victim` has since released."""
    preemptor = state.find_view(Workload, victim.preemptor)
    owner = state.find_view(JobSet, preemptor.owner) if preemptor else None
    if preemptor is None or owner is None or not preemptor.is_waiting:
        return 0
    free = state.tree.compute_available(state.granted_usage, state.get_cluster_queue(owner), victim.flavor)
    released = max(0, state.get_grant(victim.owner) - victim.granted)
    return max(0, preemptor.requested - state.get_grant(owner.uid) - free - released)


def check_excess_stops(states: Sequence[State]) -> Iterator[str]:
    """Checks the states from a single submission in steady state until the next steady state.

    An elastic JobSet that ends with more pods than it had in between has stopped too many, unless a later eviction of
    another JobSet released the quota.
    """
    first, last = states[0], states[-1]
    # A first stage that was larger than the second releases the difference.
    if any(not pod.is_worker and pod.uid not in first.objects for pod in last.list_views(Pod)):
        return
    for jobset in (
        jobset for jobset in first.list_views(JobSet) if jobset.min_replicas and first.pod_counts[jobset.uid]
    ):
        pods = [state.pod_counts[jobset.uid] for state in states]
        has_moved = jobset.uid in last.holders and last.holders[jobset.uid].flavor != first.holders[jobset.uid].flavor
        restarts = any(pod.gang_size for pod in first.list_views(Pod) if pod.owner == jobset.uid)
        # A Workload with admission checks can only be evicted fully.
        if min(pods) >= min(pods[0], pods[-1]) or has_moved or restarts or first.holders[jobset.uid].has_checks:
            continue
        # On a busy machine a new member can exceed `replaceTimeoutSeconds`, regardless of the submission.
        if any("MembersGivenUp" in (state.find_view(JobSet, jobset.uid) or jobset).status_summary for state in states):
            continue
        first_stop = next(index for index, count in enumerate(pods) if count < pods[0])
        if _collect_evictions(states[first_stop:], jobset) <= _collect_evictions(states[: first_stop + 1], jobset):
            yield f"{jobset.name} went from {pods[0]} pods down to {min(pods)}, though there was room for {pods[-1]}"


def _collect_evictions(states: Sequence[State], excluded: JobSet) -> set[tuple[str, str]]:
    workloads = (workload for state in states for workload in state.list_views(Workload))
    return {(found.uid, found.preemptor) for found in workloads if found.eviction and found.owner != excluded.uid}
