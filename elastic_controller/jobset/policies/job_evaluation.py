"""Determines the true state of a JobSet's Jobs: which have succeeded, which failures count, and which are obsolete."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import STOPPING_STATES
from elastic_controller.jobset.model.job import ChildJob, ChildJobs, JobIndexOrder
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import first_failure, obsolete_jobs, queue_name
from elastic_controller.jobset.policies.completions import CompletionVerifier
from elastic_controller.jobset.policies.failure import FailureResult, RestartCounts, apply_failure_policy
from elastic_controller.jobset.policies.members.index_ordering import compute_index_order
from elastic_controller.jobset.policies.members.stragglers import Stragglers
from elastic_controller.kube.objects import get_annotation, get_label
from elastic_controller.kueue import keys
from elastic_controller_api import FirstFailure, State


def load_jobs(snapshot: Snapshot, jobset: JobSet, workloads: Sequence[Workload], now: datetime) -> ChildJobs:
    """Returns the Jobs in `snapshot`, with verified completions, before the failure policy is applied."""
    stored, restarts = jobset.status.scale, RestartCounts.from_status(jobset.status)

    # 1. Ignore the Jobs of earlier attempts, and undo a tenant's edits.
    jobs = [
        job.mark_obsolete() if job.index < 0 or obsolete_jobs.has_ended_while_suspended(job) else job
        for job in obsolete_jobs.mark_restarted_jobs(map(ChildJob.from_json, snapshot.jobs), restarts)
    ]
    if stored.started:
        jobs = obsolete_jobs.restore_template_hashes(jobs, jobset)
    if not queue_name.is_jobset_or_owner_queued(snapshot, jobset):
        jobs = [replace(job, is_queued_separately=True) if get_label(job.raw, keys.QUEUE_NAME) else job for job in jobs]

    # 2. Count only the completions of pods that were not told to stop.
    if not jobset.status.terminal_state:
        before_stop = stored.finished_before_stop or {} if stored.state in STOPPING_STATES else None
        jobs = list(map(CompletionVerifier(snapshot, before_stop).verify_job, jobs))

    # 3. Ignore the outcome of a Job that ended after the decision to stop or remove it.
    index_order = compute_index_order(jobset, jobs, workloads)
    if stored.state in STOPPING_STATES:
        jobs = obsolete_jobs.mark_jobs_ended_after_stop(jobs, jobset, now)
    elif stored.state == State.RUNNING:
        jobs = [
            job.mark_obsolete()
            if job.failed and obsolete_jobs.is_scaled_away(index_order.assign_position(job), jobset)
            else job
            for job in jobs
        ]
    return ChildJobs(jobs, index_order)


def evaluate_failures(
    jobset: JobSet, jobs: ChildJobs, stragglers: Stragglers, get_first_failure: Callable[[], FirstFailure]
) -> FailureResult:
    """Applies the failure policy to the failed Jobs, except to `stragglers` and to Jobs outside the requested size."""
    unready = stragglers.member_statuses.unready
    ignored = [member.job for member in unready if member.index in stragglers.ignored_failures]
    failed = [job for job in jobs if job.failed and job.is_within(jobset.requested_size) and job not in ignored]
    if jobset.status.terminal_state or not failed:
        return apply_failure_policy(jobset, [])
    first = get_first_failure()
    origin = f". It began with {first_failure.format_failure(first)}" if first.pod else ""
    return apply_failure_policy(jobset, failed, origin)


def apply_results(jobs: ChildJobs, failures: FailureResult, stragglers: Stragglers) -> ChildJobs:
    """Returns `jobs` with those that restart now marked obsolete, or with the `stragglers` ordered for removal."""
    statuses = stragglers.member_statuses
    if failures.events:
        return ChildJobs(obsolete_jobs.mark_restarted_jobs(jobs, failures.restarts), jobs.index_order)
    if stragglers.are_only_remaining_members and not statuses.jobset.scales_pods:
        succeeded = [member.index for member in statuses.members if member.has_succeeded]
        return ChildJobs(jobs, JobIndexOrder(statuses.jobset.scale_target, succeeded))
    return jobs


def find_adoptable_jobs(snapshot: Snapshot, jobset: JobSet) -> list[ChildJob]:
    """Returns the Jobs that the JobSet may adopt from an earlier JobSet of the same name.

    These have matching templates, or succeeded before that JobSet was edited to match.
    """
    jobs = [job for job in map(ChildJob.from_json, snapshot.ownerless_jobs) if not job.deleted_at]

    def matches_template(job: ChildJob) -> bool:
        has_same_canonical_key = get_annotation(job.raw, names.CANONICAL_TEMPLATE_KEY) == jobset.canonical_template_key
        return job.template_hash == jobset.template_hash or has_same_canonical_key

    predecessors = {get_label(job.raw, names.JOBSET_UID) for job in jobs if matches_template(job)}.union(
        snapshot.former_uids
    )
    return [
        job
        for job in jobs
        if matches_template(job) or (job.succeeded and get_label(job.raw, names.JOBSET_UID) in predecessors)
    ]
