"""Each index's work succeeds exactly once. A pod that exits with 0 after it was told to stop has not succeeded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from hack.conformance.observer.state import State, get_unit_index
from hack.conformance.observer.views import Job, JobKey, JobSet, Pod

_IN_FLIGHT_SECONDS = 3
"""The controller may be killed before it has persisted the events of this last interval."""
_STRAGGLER_SECONDS = 20
"""A member whose pod became ready this recently may have had none when the controller decided not to wait for it."""
_RESTORE_SECONDS = 20
"""Kubernetes drops the success of an index that a Job is scaled below. The controller can restore it only after
scaling the Job up, when the Job controller may have created a pod. That pod's deletion must begin within this time."""


class _Success(NamedTuple):
    pod_uid: str
    pod_name: str
    time: float


@dataclass
class OutcomeRules:
    downtimes: Sequence[tuple[float, float]] = ()
    """The periods from each kill of the controller until its successor had listed the pods."""
    counts: Counter[str] = field(default_factory=Counter)
    _final_successes: dict[tuple[JobKey, int], _Success] = field(default_factory=dict)
    """The completion indexes that must not run again."""
    _finished_jobs: set[JobKey] = field(default_factory=set)
    _scaled_away_indexes: set[tuple[JobKey, int]] = field(default_factory=set)
    _restore_deadlines: dict[str, float] = field(default_factory=dict)
    """By the UID of a pod that was created for an index in `_scaled_away_indexes`."""
    _ready_since: dict[str, float] = field(default_factory=dict)

    def check(self, before: State, after: State) -> Iterator[str]:
        for job in after.list_views(Job):
            if all((job.key, index) in after.successes for index in range(job.completions)):
                self._finished_jobs.add(job.key)
            self._scaled_away_indexes |= {
                (key, index) for key, index in self._final_successes if key == job.key and index >= job.completions
            }
        for pod in after.list_views(Pod):
            if (previous := before.find_view(Pod, pod.uid)) is None:
                yield from self._check_new_pod(pod, after)
            if previous is not pod:
                self._record_pod_change(previous, pod, after)
        for pod in before.list_views(Pod):
            if after.time > self._restore_deadlines.get(pod.uid, inf) and not (pod.is_stopping or pod.has_ended):
                yield f"for more than {_RESTORE_SECONDS} s, {pod.name} runs an index that had succeeded"
            if (later := after.find_view(Pod, pod.uid)) is None or later.is_stopping:
                self._forget_unseen_success(pod, after.time)
        for jobset in after.list_views(JobSet):
            was_running = not (before.find_view(JobSet, jobset.uid) or jobset).terminal_state
            # A tenant who edits its Jobs can change the outcome of its own JobSet.
            if jobset.terminal_state and was_running and not after.has_edited_jobs(jobset.uid):
                self.counts["JobSets that ended"] += 1
                yield from self._check_outcome(jobset, after)

    def _record_pod_change(self, previous: Pod | None, pod: Pod, state: State) -> None:
        if pod.is_ready:
            self._ready_since.setdefault(pod.uid, state.time)
        if pod.has_succeeded and not (previous and previous.has_succeeded):
            self.counts["pods that exited with 0 when told to stop" if pod.is_stopping else "pods that succeeded"] += 1
            if not (pod.is_stopping or _is_stop_pending(pod, state)):
                self._final_successes[pod.work_key] = _Success(pod.uid, pod.name, state.time)

    def _forget_unseen_success(self, pod: Pod, deleted_at: float) -> None:
        """Once a pod's deletion has begun, a restarted controller cannot determine whether the pod had exited first."""
        success = self._final_successes.get(pod.work_key)
        if success is None or success.pod_uid != pod.uid:
            return
        if any(start - _IN_FLIGHT_SECONDS <= success.time and deleted_at <= end for start, end in self.downtimes):
            self.counts["pods that succeeded and were deleted while no controller ran"] += 1
            del self._final_successes[pod.work_key]
            self._scaled_away_indexes.discard(pod.work_key)

    def _check_new_pod(self, pod: Pod, state: State) -> Iterator[str]:
        if pod.work_key in self._scaled_away_indexes:
            self.counts["pods created for a succeeded index as its Job was widened again"] += 1
            self._restore_deadlines[pod.uid] = state.time + _RESTORE_SECONDS
        elif success := self._final_successes.get(pod.work_key):
            yield f"{pod.name} runs the work of {success.pod_name} again, which had succeeded"
        jobset = state.find_view(JobSet, pod.owner)
        if jobset and pod.is_worker and (unfinished := self._list_unfinished(jobset, jobset.stage_jobs, False)):
            yield f"{pod.name} starts, though the Jobs {unfinished} of the stage before it have not succeeded"

    def _list_unfinished(self, jobset: JobSet, job_count: int, is_worker: bool) -> list[int]:
        keys = (JobKey(jobset.uid, jobset.restarts, is_worker, index) for index in range(job_count))
        return [key.job_index for key in keys if key not in self._finished_jobs]

    def _check_outcome(self, jobset: JobSet, state: State) -> Iterator[str]:
        if jobset.terminal_state != "Completed":
            yield f"{jobset.name} is {jobset.terminal_state}, though none of its programs failed"
        elif jobset.min_replicas is None:
            if unfinished := self._list_unfinished(
                jobset, jobset.width if jobset.scales_pods else jobset.requested, True
            ):
                yield f"{jobset.name} is Completed, though its Jobs {unfinished} have not succeeded"
        else:
            yield from self._check_elastic_completion(jobset, jobset.min_replicas, state)

    def _check_elastic_completion(self, jobset: JobSet, min_replicas: int, state: State) -> Iterator[str]:
        """Any size from `min_replicas` up does the whole work, so only the members that still run are waited for."""
        if (member_count := state.count_succeeded_members(jobset)) < min_replicas:
            yield f"{jobset.name} is Completed, though only {member_count} of at least {min_replicas} members succeeded"
        for pod in state.list_views(Pod):
            is_running = pod.is_ready and self._ready_since[pod.uid] < state.time - _STRAGGLER_SECONDS
            is_member = pod.owner == jobset.uid and get_unit_index(pod, jobset) in state.ready_units[jobset.uid]
            if is_running and is_member and not (pod.is_stopping or _is_stop_pending(pod, state)):
                yield f"{jobset.name} is Completed, though {pod.name} still runs"


def _is_stop_pending(pod: Pod, state: State) -> bool:
    """Returns whether a stop of `pod` has begun or been requested. Its success may then be counted or ignored."""
    jobset, job = state.find_view(JobSet, pod.owner), state.find_view(Job, pod.job_uid)
    if pod.is_drained or jobset is None or job is None or job.is_stopping or pod.completion_index >= job.completions:
        return True
    is_scaled_away = pod.is_worker and get_unit_index(pod, jobset) >= jobset.requested
    is_evicted = any(workload.eviction for workload in state.list_workloads(jobset.uid))
    return (
        is_scaled_away
        or is_evicted
        or jobset.is_stopped_by_user
        or jobset.status_summary.startswith(("Stopping", "Evicted"))
    )
