"""The controller's side of `spec.failurePolicy.restartStrategy: InPlaceRestart`.

An agent in each pod announces, in an annotation, the attempt after the current one. It then waits at a barrier until
the status makes that attempt current. It restarts its pod when the status names its attempt as the previous one.

So a pod that joins a running gang is released by raising only the current attempt, and no pod restarts.
"""

from collections.abc import Sequence
from typing import NamedTuple

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.index_set import IndexSet
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import Sizes, clamp_size, parse_status_sizes, serialize_sizes
from elastic_controller.jobset.policies import startup
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.objects import Json, get_annotation, get_nested, parse_count
from elastic_controller_api import Barrier, JobSetStatus

_NOT_A_NUMBER = -1


class GangMember(NamedTuple):
    """A pod that belongs to the gang."""

    name: str
    attempt: int | None
    """None until the agent has announced an attempt."""
    container_restarts: int
    joining: bool
    """The pod is beyond the size that last passed the barrier, so it is new and has not failed."""


class Attempts(NamedTuple):
    """The fields of the status that belong to this strategy."""

    current: int | None
    previous: int | None
    barrier: Barrier | None


def is_enabled(jobset: Json) -> bool:
    return bool(get_nested(jobset, "spec", "failurePolicy", "restartStrategy") == "InPlaceRestart")


def list_gang_members(status: JobSetStatus, jobs: ChildJobs, pods: Sequence[Json]) -> list[GangMember]:
    """Returns the pods that are not being removed. A pod that we remove is not a failure, whatever its exit code."""
    running_jobs = {job.uid: job for job in jobs.running} if pods else {}
    barrier, has_run = status.scale.barrier, status.current_in_place_restart_attempt is not None
    passed = parse_status_sizes(barrier.size) if barrier and has_run else None
    members = []
    for raw in pods:
        pod, announced = Pod.from_json(raw), get_annotation(raw, names.IN_PLACE_ATTEMPT)
        job = running_jobs.get(pod.job_uid)
        if job is None or pod.grace_ends_at or pod.phase == "Succeeded" or pod.index >= job.parallelism:
            continue
        joining = passed is not None and not (
            job.is_within(passed) and pod.index < passed[job.replicated_job].parallelism
        )
        attempt = parse_count(announced) if announced and pod.phase != "Failed" else None
        members.append(GangMember(pod.name, attempt, max(pod.restart_counts, default=0), joining))
    return members


def check_max_restarts(jobset: JobSet, members: Sequence[GangMember]) -> Condition | None:
    """Returns the `Failed` condition if some pod has restarted more often than `maxRestarts` allows."""
    policy, status = jobset.spec.failure_policy, jobset.status
    if policy is None:
        return None
    # Attempts also increase for restarts that ignore `maxRestarts`, and whenever pods join.
    uncounted = status.restarts - (status.restarts_count_towards_max or 0)
    uncounted += status.scale.barrier.uncounted if status.scale.barrier else 0
    for member in members:
        counted_attempts = (member.attempt or 0) - uncounted - member.joining
        if max(member.container_restarts, counted_attempts) > (policy.max_restarts or 0):
            message = f"No restart is left for pod {member.name}"
            return Condition(ConditionType.FAILED, True, Reason.REACHED_MAX_RESTARTS, message)
    return None


def get_bad_attempt_warning(members: Sequence[GangMember]) -> Condition | None:
    if bad := sorted(member.name for member in members if member.attempt == _NOT_A_NUMBER):
        message = f"The annotation {names.IN_PLACE_ATTEMPT} is no whole number on {names.format_names(bad)}"
        return Condition(ConditionType.BAD_RESTART_ATTEMPT, True, Reason.BAD_RESTART_ATTEMPT, message)
    return None


def compute_next_attempts(jobset: JobSet, jobs: ChildJobs, members: Sequence[GangMember], size: Sizes) -> Attempts:
    """Returns the attempts and the barrier to store when the JobSet runs at `size`."""
    status, stored = jobset.status, jobset.status.scale.barrier
    current, previous = status.current_in_place_restart_attempt, status.previous_in_place_restart_attempt
    if not is_enabled(jobset.raw):
        return Attempts(current, previous, None)

    # 1. Pods count as joining if they are added back after a scale-down, or are recreated by a resize.
    passed = clamp_size(size, parse_status_sizes(stored.size)) if stored else size
    if stored and jobset.restarts_on_resize and not jobs.running:
        passed = clamp_size(size, {})
    barrier = Barrier(size=serialize_sizes(passed), uncounted=stored.uncounted if stored else 0)

    # 2. Nothing else changes until some pod announces a new attempt.
    announced = [member for member in members if member.attempt not in (None, _NOT_A_NUMBER)]
    newest = max((member.attempt or 0 for member in announced), default=None)
    if newest is None or (current is not None and newest <= current):
        return Attempts(current, previous, barrier)

    # 3. Open the barrier once all pods have reached it. If only joining pods wait there, the others are not required.
    only_joining = all(member.joining for member in announced if member.attempt == newest)
    awaited = [member for member in announced if member.joining or not only_joining]
    have_all_announced = len(announced) == _count_expected_pods(jobset, jobs, size)
    if have_all_announced and all(member.attempt == newest for member in awaited):
        started = startup.find_startable(jobset, jobs, size) | {job.replicated_job for job in jobs.running}
        passed = {name: shape for name, shape in size.items() if name in started}
        return Attempts(
            newest, previous, Barrier(size=serialize_sizes(passed), uncounted=barrier.uncounted + only_joining)
        )

    # 4. A pod of the gang has restarted. Raise `previous`, so that the others restart too.
    if newest > 0 and not only_joining:
        previous = max(newest - 1, previous or 0)
    return Attempts(current, previous, barrier)


def _count_expected_pods(jobset: JobSet, jobs: ChildJobs, size: Sizes) -> int:
    """Returns the number of unfinished indexes in the Jobs that run, or that are due to be created or resumed."""
    may_start, pods = startup.find_startable(jobset, jobs, size), 0
    for name, shape in size.items():
        for job in jobs.list_first_jobs(name, shape.jobs):
            if job and (job.running or (job.suspended and name in may_start)):
                failed = IndexSet.parse(get_nested(job.raw, "status", "failedIndexes", default=""))
                pods += max(0, shape.parallelism - job.succeeded_pods - len(failed))
            elif name in may_start and not (job and job.succeeded):
                pods += shape.parallelism
    return pods
