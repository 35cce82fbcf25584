"""Selects the completions that `status.scale` stores, so that they survive the stop or replacement of their Job."""

from collections.abc import Mapping
from itertools import accumulate
from typing import TypeVar

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.policies.failure import FailureResult
from elastic_controller.kube.objects import get_annotation
from elastic_controller_api import CarriedCompletions, ScaleStatus

_MAX_STORED_PROGRESS_LENGTH = 200_000
"""In characters. Jobs whose entries do not fit into the status rerun all their completions."""
_T = TypeVar("_T")


def find_finished_before_stop(jobs: ChildJobs) -> dict[str, str]:
    """Returns the finished pods of each fully parallel Job that is running or has an incomplete record, by Job name.

    They are frozen when a stop begins. The pods of such a Job depend on each other, so one that succeeds later may do
    so only because its peers were terminated.
    """
    unrecorded = (
        job
        for job in jobs
        if job.running or (job.succeeded and job.pending_annotations and job.recorded_indexes is not None)
    )
    return _limit_length(
        {job.name: job.finished_pods for job in unrecorded if job.is_fully_parallel and job.finished_pods}
    )


def find_carried_completions(
    stored: ScaleStatus, jobs: ChildJobs, failures: FailureResult
) -> dict[str, CarriedCompletions]:
    """Returns the completions that need not rerun, by the name of a Job that is replaced other than by a restart."""
    carried = {} if failures.restarting else {entry.job: entry for entry in stored.carried_completions or ()}
    for job in (job for job in jobs if not job.deleted_at):
        is_verified = job.recorded_indexes is not None or get_annotation(job.raw, names.FINISHED_BEFORE_STOP)
        if not job.obsolete or job.is_queued_separately:
            carried.pop(job.name, None)
        elif is_verified and job.finished_pods and job.index >= 0 and not failures.restarts.is_job_outdated(job):
            template = get_annotation(job.raw, names.JOB_HASH)
            carried[job.name] = CarriedCompletions(job=job.name, template=template, pods=job.finished_pods)
    return _limit_length(carried)


def _limit_length(entries: Mapping[str, _T]) -> dict[str, _T]:
    """Returns as many of the entries as fit into the status."""
    lengths = accumulate(len(name) + len(str(value)) for name, value in entries.items())
    return {
        name: entries[name]
        for name, length in zip(entries, lengths, strict=True)
        if length <= _MAX_STORED_PROGRESS_LENGTH
    }
