"""Finds the Jobs that must be ignored and replaced: after a restart, a stop or a tenant's edit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import parse_sizes_annotation, parse_status_sizes
from elastic_controller.jobset.policies.failure import RestartCounts
from elastic_controller.kube.objects import get_annotation

_SUSPEND_TIMEOUT = timedelta(minutes=1)
"""A Job that still runs this long after a stop began is deleted, as when another client keeps resuming it."""


def mark_restarted_jobs(jobs: Iterable[ChildJob], restarts: RestartCounts) -> list[ChildJob]:
    return [job.mark_obsolete() if restarts.is_job_outdated(job) else job for job in jobs]


def restore_template_hashes(jobs: Sequence[ChildJob], jobset: JobSet) -> list[ChildJob]:
    """Restores the template hashes that a tenant has removed or changed, which would otherwise restart every Job."""
    # All Jobs of an earlier template stop before the first Job of the current template starts.
    is_current_template_running = any(job.running and job.template_hash == jobset.template_hash for job in jobs)

    def is_hash_edited(job: ChildJob) -> bool:
        if not job.template_hash:
            return True
        if not job.running or job.template_hash in (jobset.template_hash, names.STALE_PLACEMENT_HASH):
            return False
        has_current_key = get_annotation(job.raw, names.CANONICAL_TEMPLATE_KEY) == jobset.canonical_template_key
        return has_current_key or is_current_template_running

    return [_restore_template_hash(job, jobset) if is_hash_edited(job) else job for job in jobs]


def _restore_template_hash(job: ChildJob, jobset: JobSet) -> ChildJob:
    """Restores the template hash of `job` if its Job hash matches. Otherwise an unfinished Job is obsolete."""
    if get_annotation(job.raw, names.JOB_HASH) != jobset.job_hashes.get(job.replicated_job):
        return job if job.succeeded or job.failed else job.mark_obsolete()
    annotations = job.raw["metadata"]["annotations"] | {names.TEMPLATE_HASH: jobset.template_hash}
    return replace(job, raw=job.raw | {"metadata": job.raw["metadata"] | {"annotations": annotations}})


def has_ended_while_suspended(job: ChildJob) -> bool:
    """Returns whether the last pods of `job` exited after this controller suspended it, as in a yield."""
    return bool(get_annotation(job.raw, names.FINISHED_BEFORE_STOP) and job.ended_at)


def mark_jobs_ended_after_stop(jobs: Iterable[ChildJob], jobset: JobSet, now: datetime) -> list[ChildJob]:
    """Marks Jobs obsolete that ended after a stop began, perhaps because their peers stopped, or are overdue."""
    suspended = jobset.get_condition(ConditionType.SUSPENDED)
    stop_started_at = suspended.last_transition_time if suspended else ""
    is_overdue = suspended is not None and suspended.status and suspended.since + _SUSPEND_TIMEOUT <= now
    # Timestamps are in whole seconds, so a success in that same second counts only if the status had counted it.
    counted = Counter({entry.name: entry.succeeded for entry in jobset.status.replicated_jobs_status})
    marked = []
    for job in sorted(jobs, key=lambda job: (job.ended_at, job.index)):
        is_verified = job.has_progress or (job.recorded_indexes is not None and bool(job.finished_indexes))
        is_true_success = job.succeeded and (counted[job.replicated_job] > 0 or is_verified)
        counted[job.replicated_job] -= job.succeeded
        is_late = job.ended_at and job.ended_at >= stop_started_at and not is_true_success
        marked.append(job.mark_obsolete() if is_late or (job.running and is_overdue) else job)
    return marked


def is_scaled_away(job: ChildJob, jobset: JobSet) -> bool:
    """Returns whether an earlier pass has decided to delete `job` in a resize, such as a yield."""
    stored = jobset.status.scale
    created_for = parse_sizes_annotation(get_annotation(job.raw, names.SIZES)) if jobset.restarts_on_resize else None
    if created_for and jobset.count_units(created_for) != stored.granted:
        return True
    granted = parse_status_sizes(stored.last_run_size) or (
        jobset.is_elastic and jobset.replace_units(jobset.requested_size, stored.granted)
    )
    return bool(granted and not job.is_within(granted))
