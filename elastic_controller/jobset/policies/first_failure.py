"""Finds the origin of a failure. When one member of a gang crashes, the others soon fail too, and mask the cause."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.pod import ContainerExit, Pod
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.kube.conditions import find_true_condition, get_condition_reason
from elastic_controller.kube.objects import Json, format_timestamp, get_nested, parse_time
from elastic_controller_api import FirstFailure

_GENERIC_REASONS = ("", "Error")


def list_candidate_jobs(jobs: Iterable[ChildJob], size: Sizes) -> list[ChildJob]:
    """Returns the failing Jobs within `size`, or else all current Jobs, since under `InPlaceRestart` no Job fails."""
    current = [job for job in jobs if not job.obsolete]
    return [job for job in current if _is_failing(job) and job.is_within(size)] or current


def _is_failing(job: ChildJob) -> bool:
    """Includes `FailureTarget`: `Failed` is set only once all pods have stopped, so its order is misleading."""
    return job.failed or find_true_condition(job.raw, "FailureTarget") is not None


def find_first_failure(jobs: Sequence[ChildJob], failed_pods: Iterable[Json], now: datetime) -> FirstFailure:
    """Returns the first failure among the pods of `jobs`, or else only the Job that ended first."""
    by_uid = {job.uid: job for job in jobs}

    def is_candidate(pod: Pod) -> bool:
        job = by_uid.get(pod.job_uid)
        if job is None or not (pod.error_exits or _get_disruption_reason(pod)):
            return False
        # A Job that fails has its other pods killed. Only a Job's sole pod can be known to have been deleted first.
        was_deleted_first = job.parallelism == 1 and get_condition_reason(job.raw, "Failed") != "DeadlineExceeded"
        return was_deleted_first or not _was_deleted_without_failure(pod)

    def get_sort_key(pod: Pod) -> tuple[bool, str, bool, str]:
        container_exit = _get_reported_exit(pod)
        was_signalled = bool(container_exit and container_exit.was_signalled and not _get_disruption_reason(pod))
        return _was_deleted_without_failure(pod), format_timestamp(_get_failure_time(pod, now)), was_signalled, pod.name

    pod = min(filter(is_candidate, map(Pod.from_json, failed_pods)), key=get_sort_key, default=None)
    if pod is None:
        first = min(jobs, key=lambda job: (not job.failed, job.ended_at, job.name), default=None)
        return FirstFailure(at=now, job=first.name if first else None)
    container_exit = _get_reported_exit(pod)
    reasons = (
        _get_disruption_reason(pod),
        container_exit.reason if container_exit else "",
        "Deleted" if _was_deleted_without_failure(pod) else "",
    )
    return FirstFailure(
        at=_get_failure_time(pod, now),
        job=by_uid[pod.job_uid].name,
        pod=pod.name,
        node=pod.node or None,
        container=container_exit.container if container_exit else None,
        exit_code=container_exit.code if container_exit else None,
        reason=next((reason for reason in reasons if reason not in _GENERIC_REASONS), None),
    )


def format_failure(failure: FirstFailure) -> str:
    """Returns text such as `pod a-0-x on node n1: container main exited with 137 (OOMKilled)`."""
    if failure.pod is None:
        return f"Job {failure.job}"
    location = f"pod {failure.pod}" + (f" on node {failure.node}" if failure.node else "")
    if failure.exit_code is None:
        return f"{location}: {failure.reason}"
    cause = f" ({failure.reason})" if failure.reason else ""
    return f"{location}: container {failure.container} exited with {failure.exit_code}{cause}"


def _was_deleted_without_failure(pod: Pod) -> bool:
    return pod.grace_ends_at is not None and pod.application_exit is None and not _get_disruption_reason(pod)


def _get_disruption_reason(pod: Pod) -> str:
    return get_condition_reason(pod.raw, "DisruptionTarget") or str(get_nested(pod.raw, "status", "reason", default=""))


def _get_reported_exit(pod: Pod) -> ContainerExit | None:
    return pod.application_exit or next(iter(pod.error_exits), None)


def _get_failure_time(pod: Pod, now: datetime) -> datetime:
    container_exit = _get_reported_exit(pod)
    return parse_time(container_exit.finished_at) if container_exit and container_exit.finished_at else now
