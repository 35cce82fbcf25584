"""Counts a JobSet's Jobs for its status."""

from collections import defaultdict
from collections.abc import Sequence

from elastic_controller.jobset.model.conditions import TERMINAL_STATES
from elastic_controller.jobset.model.job import ChildJob, ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.policies import startup
from elastic_controller.jobset.policies.failure import FailureResult
from elastic_controller_api import ReplicatedJobStatus, State


def build_replicated_jobs_status(
    jobset: JobSet, jobs: ChildJobs, failures: FailureResult, state: State
) -> list[ReplicatedJobStatus]:
    by_name: defaultdict[str, list[ChildJob]] = defaultdict(list)
    for job in jobs:
        if not job.obsolete and (job.running or job.deleted_at or job.is_within(jobset.requested_size)):
            by_name[job.replicated_job].append(job)
    counted = [
        _count_jobs(jobset, failures, name, by_name[name]) for name in sorted(jobset.replicated_jobs, reverse=True)
    ]
    if state in TERMINAL_STATES:
        return [_keep_finished_counts(jobset, entry) for entry in counted]
    return counted if state == State.RUNNING else [_add_suspended_count(jobset, jobs, entry) for entry in counted]


def _count_jobs(jobset: JobSet, failures: FailureResult, name: str, jobs: Sequence[ChildJob]) -> ReplicatedJobStatus:
    def pad_counters(counters: list[int] | None) -> list[int] | None:
        """Pads `counters`, and never truncates them: a Job that is removed and added back keeps its restart count."""
        return counters + [0] * (jobset.requested_size[name].jobs - len(counters)) if counters else None

    not_ended, restarts = [job for job in jobs if not job.succeeded and not job.failed], failures.restarts
    return ReplicatedJobStatus(
        name=name,
        ready=sum(job.is_ready(job.parallelism) for job in not_ended),
        succeeded=sum(job.succeeded for job in jobs),
        failed=sum(job.failed for job in jobs),
        active=sum(job.active_pods > 0 for job in not_ended),
        suspended=sum(bool(job.raw["spec"].get("suspend")) for job in not_ended),
        job_restarts=pad_counters(restarts.jobs.get(name)),
        job_restarts_count_towards_max=pad_counters(restarts.jobs_towards_max.get(name)),
    )


def _add_suspended_count(jobset: JobSet, jobs: ChildJobs, entry: ReplicatedJobStatus) -> ReplicatedJobStatus:
    """Counts the Jobs that upstream would hold suspended, though here they do not exist."""
    has_run = entry.succeeded or entry.failed or entry.suspended
    if not has_run and not startup.are_dependencies_met(jobset, jobs, jobset.requested_size, entry.name):
        return entry
    remaining = jobset.requested_size[entry.name].jobs - entry.succeeded - entry.failed
    return entry.model_copy(update={"suspended": max(remaining, entry.suspended)})


def _keep_finished_counts(jobset: JobSet, entry: ReplicatedJobStatus) -> ReplicatedJobStatus:
    """Keeps the stored `succeeded` and `failed` counts of a terminal JobSet after its Jobs are deleted."""
    stored = (found for found in jobset.status.replicated_jobs_status if found.name == entry.name)
    earlier = next(stored, entry) if jobset.status.terminal_state else entry
    outcomes = {"succeeded": max(entry.succeeded, earlier.succeeded), "failed": max(entry.failed, earlier.failed)}
    return entry.model_copy(update=outcomes)


def count_ready_units(jobset: JobSet, jobs: ChildJobs, size: Sizes) -> int:
    counted = [job for job in jobs.running if jobset.scale_target in (None, job.replicated_job) and job.is_within(size)]
    if jobset.scales_pods:
        # A unit is one pod in every Job, so the Job with the fewest ready pods decides.
        return min((min(job.ready_pods, size[job.replicated_job].parallelism) for job in counted), default=0)
    return sum(job.is_ready(size[job.replicated_job].parallelism) for job in counted)
