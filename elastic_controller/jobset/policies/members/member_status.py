"""Which members an elastic JobSet has at one size, and which of them are missing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob, ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.policies import startup
from elastic_controller.jobset.policies.members.timestamps import get_stored_members, map_times_by_index
from elastic_controller.kube.objects import parse_time
from elastic_controller_api import State

MIN_ABSENCE_DURATION = timedelta(seconds=5)
"""Pods that start together become ready at slightly different times. A member missing for longer counts as absent."""


@dataclass(frozen=True)
class Member:
    index: int
    name: str
    """The name to show in messages."""
    is_ready: bool
    """A member that has succeeded counts as ready."""
    has_succeeded: bool
    pods: Sequence[Pod]
    desired_pods: int
    job: ChildJob | None = None
    """Set only if the unit is Jobs."""

    @property
    def has_application_failure(self) -> bool:
        """Whether the member's application has ever failed. It may have restarted since."""
        return bool(self.job and self.job.failed) or any(pod.has_application_failure for pod in self.pods)

    @property
    def failed_at(self) -> datetime | None:
        exits = (pod.get_last_exit_time(with_error=True) for pod in self.pods if pod.has_application_failure)
        job_failed_at = parse_time(self.job.ended_at) if self.job and self.job.failed else None
        return max(filter(None, exits), default=job_failed_at)

    @property
    def succeeded_at(self) -> datetime | None:
        if self.job and self.job.succeeded:
            return parse_time(self.job.ended_at)
        return max(filter(None, (pod.get_last_exit_time(with_error=False) for pod in self.pods)), default=None)

    @property
    def lacks_pods(self) -> bool:
        started = sum(pod.phase in ("Running", "Succeeded") and not pod.is_lost for pod in self.pods)
        return not self.is_ready and started < self.desired_pods


@dataclass(frozen=True)
class MemberStatuses:
    jobset: JobSet
    jobs: ChildJobs
    pods_by_job: Mapping[str, Sequence[Pod]]
    """The key is the Job's UID."""
    units: int
    """The size at which the JobSet runs, or 0 if it is not running or not elastic."""
    now: datetime

    @cached_property
    def members(self) -> list[Member]:
        target = self.jobset.scale_target
        if target is None or not self.units:
            return []
        return self._list_pod_members(target) if self.jobset.scales_pods else self._list_job_members(target)

    def _list_job_members(self, target: str) -> list[Member]:
        members, pod_count = [], self.jobset.requested_size[target].parallelism
        for index in self.jobs.index_order.list_indexes(target, self.units):
            name, job = names.build_job_name(self.jobset.name, target, index), self.jobs.by_slot.get((target, index))
            if job is None:
                members.append(Member(index, name, False, False, (), pod_count))
                continue
            pods = self.pods_by_job.get(job.uid, ())
            members.append(Member(index, name, job.is_ready(job.parallelism), job.succeeded, pods, pod_count, job))
        return members

    def _list_pod_members(self, target: str) -> list[Member]:
        unfinished = [
            job
            for job in self.jobs.list_first_jobs(target, self.jobset.requested_size[target].jobs)
            if not job or not job.succeeded
        ]
        by_index: defaultdict[int, list[Pod]] = defaultdict(list)
        for job in unfinished:
            for pod in self.pods_by_job.get(job.uid, ()) if job and job.running else ():
                by_index[pod.index].append(pod)
        members, pod_count = [], len(unfinished)
        with_completions = [job for job in unfinished if job and job.running and job.finished_indexes]
        for index in range(self.units):
            pods = by_index[index]
            succeeded = {job.uid for job in with_completions if index in job.finished_indexes}
            ready = succeeded | {pod.job_uid for pod in pods if pod.is_ready}
            members.append(
                Member(index, f"pod {index}", len(ready) == pod_count, len(succeeded) == pod_count, pods, pod_count)
            )
        return members

    @cached_property
    def unready(self) -> list[Member]:
        return [member for member in self.members if not member.is_ready]

    @property
    def has_min_ready(self) -> bool:
        return bool(self.members) and len(self.members) - len(self.unready) >= (self.jobset.min_replicas or 0)

    @cached_property
    def can_continue(self) -> bool:
        """Whether at least `min_replicas` members are ready, including the coordinator."""
        return self.has_min_ready and all(member.index != self.jobset.coordinator_index for member in self.unready)

    def can_work_without_unready_members(self, size: Sizes) -> bool:
        """Returns whether `can_continue` holds, and the other replicated jobs of `size` are ready and not blocked."""
        target = self.jobset.scale_target
        if target is None or not self.can_continue or startup.has_waiting_dependents(self.jobset, self.jobs, target):
            return False
        others = {name: shape for name, shape in size.items() if name != target}
        return startup.are_all_jobs_ready(self.jobset, self.jobs, others)

    @cached_property
    def missing_since(self) -> dict[int, datetime]:
        """Since when each unready member has been missing. The time counts only while `can_continue` is true."""
        stored = map_times_by_index(get_stored_members(self.jobset).missing)
        return {member.index: stored.get(member.index, self.now) for member in self.unready if self.can_continue}


def filter_removed_pods(jobset: JobSet, jobs: ChildJobs, pods: Iterable[Pod], cutoff: datetime) -> list[Pod]:
    """Returns the `pods` that a resize removed from a running elastic JobSet, if their grace ended after `cutoff`."""
    if not jobset.is_elastic or jobset.status.scale.state != State.RUNNING:
        return []
    awaited = [pod for pod in pods if pod.grace_ends_at and cutoff < pod.grace_ends_at]
    by_uid = {job.uid: job for job in jobs} if awaited else {}
    known = (pod for pod in awaited if pod.replicated_job in jobset.replicated_jobs)
    return [pod for pod in known if _was_removed(pod, by_uid.get(pod.job_uid))]


def _was_removed(pod: Pod, job: ChildJob | None) -> bool:
    """Returns whether a resize removed `pod`. A pod replaced by its Job or by a restart passes its quota on."""
    if job is None or (job.deleted_at and not job.obsolete):
        return True
    return job.running and job.is_index_removed(pod.index)
