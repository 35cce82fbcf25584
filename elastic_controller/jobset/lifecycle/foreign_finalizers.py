"""Handles deleted Jobs that another controller's finalizer blocks. Their pods stop, but their names stay in use."""

from dataclasses import replace
from datetime import datetime, timedelta

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import Stop
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJob, ChildJobs
from elastic_controller.jobset.model.plan import Decision
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition
from elastic_controller_api import State

_FINALIZER_TIMEOUT = timedelta(minutes=1)


def check_blocked_jobs(context: ReconcileContext) -> Stop | None:
    """Returns a `Stop` for a JobSet that cannot use quota until its finalizer-blocked Jobs are removed."""
    blocked_jobs = [job for job in _find_blocked_jobs(context.jobs) if _get_deadline(job) <= context.now]
    if not blocked_jobs:
        return None
    jobset = context.jobset
    if context.jobs.running:
        # An elastic JobSet keeps running, and a scale-up is rolled back.
        if jobset.is_elastic or context.persisted.is_growing:
            return None
        needed = [job for job in blocked_jobs if job.is_within(context.running_size)]
    else:
        needed = [job for job in blocked_jobs if job.is_within(context.due_size)]
        surplus_units = (
            jobset.count_units(jobset.requested_size) - (jobset.min_replicas or 0) if jobset.is_elastic else 0
        )
        are_members = not jobset.scales_pods and all(job.replicated_job == jobset.scale_target for job in needed)
        needed = [] if are_members and len(needed) <= surplus_units else needed
    return Stop(State.BLOCKED, Reason.JOB_HAS_FINALIZER, _format_message(needed)) if needed else None


def add_warning(context: ReconcileContext, decision: Decision) -> Decision:
    blocked_jobs = _find_blocked_jobs(context.jobs)
    if not blocked_jobs:
        return decision
    warning = Condition(ConditionType.JOBS_TERMINATING, True, Reason.JOB_HAS_FINALIZER, _format_message(blocked_jobs))
    deadline = min(
        (job_deadline for job_deadline in map(_get_deadline, blocked_jobs) if context.now < job_deadline), default=None
    )
    return replace(decision, conditions=[*decision.conditions, warning]).limit_requeue_time(deadline)


def _find_blocked_jobs(jobs: ChildJobs) -> list[ChildJob]:
    return [job for job in jobs if job.deleted_at and job.foreign_finalizers]


def _get_deadline(job: ChildJob) -> datetime:
    assert job.deleted_at
    return job.deleted_at + _FINALIZER_TIMEOUT


def _format_message(jobs: list[ChildJob]) -> str:
    finalizers = names.format_names(sorted({name for job in jobs for name in job.foreign_finalizers}))
    job_names = names.format_names(sorted(job.name for job in jobs))
    return f"The finalizer {finalizers} keeps {job_names} from being deleted, and so from being created again"
