"""Interprets a rejected write that keeps a running JobSet from getting some of its Jobs."""

import re
from collections import Counter
from datetime import datetime, timedelta

from elastic_controller.jobset.model.conditions import ConditionType
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.policies import startup
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import JOB, PVC, RESOURCE_CLAIM_TEMPLATE, SERVICE
from elastic_controller.kube.writes import Create, Patch, format_rejection_reason

_CREATION_REASONS = tuple(
    format_rejection_reason(Create, kind) for kind in (JOB, SERVICE, PVC, RESOURCE_CLAIM_TEMPLATE)
)
_RESUME_REASON = format_rejection_reason(Patch, JOB)
_TOO_LARGE = re.compile(r"Too long|request is too large|entity too large|message larger than max", re.IGNORECASE)
_INVALID = re.compile(r'" is invalid: |strict decoding error|cannot be handled as a')
_DENIED_BY_POLICY = re.compile(r"denied (the )?request(?!.*not found)")


def get_write_rejection(context: ReconcileContext) -> Condition | None:
    """Returns the `WriteRefused` condition, if this process got the rejection and the running size lacks Jobs."""
    rejected, rejection = context.snapshot.rejected, context.jobset.get_condition(ConditionType.WRITE_REFUSED)
    if rejected is None or rejected.is_restored or not (context.is_queued and context.is_running):
        return None
    if rejection is None or rejection.reason not in (*_CREATION_REASONS, _RESUME_REASON):
        return None
    return rejection if count_missing_jobs(context.jobset, context.jobs, context.running_size) else None


def get_deadline(options: Options, jobs: ChildJobs, rejection: Condition) -> datetime:
    """Returns the time at which the quota of the refused Jobs is released."""
    timeout = 0 if is_permanent(jobs, rejection) else options.growth_timeout
    return rejection.since + timedelta(seconds=timeout)


def is_permanent(jobs: ChildJobs, rejection: Condition) -> bool:
    """Returns whether a retry cannot succeed. A policy can change, so its denial is permanent only if no pod runs."""
    if _DENIED_BY_POLICY.search(rejection.message):
        return not any(job.active_pods for job in jobs.running)
    # A patch can also be invalid because of the Job's current status.
    is_invalid = rejection.reason in _CREATION_REASONS and _INVALID.search(rejection.message)
    return bool(is_invalid or _TOO_LARGE.search(rejection.message))


def is_over_resource_quota(rejection: Condition) -> bool:
    return "exceeded quota" in rejection.message


def count_missing_jobs(jobset: JobSet, jobs: ChildJobs, size: Sizes) -> Counter[str]:
    """Returns, for each replicated job that is due, how many Jobs of `size` have yet to be created or resumed."""
    due = startup.find_startable(jobset, jobs, size) & size.keys()
    return Counter(
        name for name in due for job in jobs.list_first_jobs(name, size[name].jobs) if not job or job.suspended
    )


def get_started_positions(context: ReconcileContext) -> list[int]:
    """Returns the positions of an elastic JobSet's members that have a Job, or [] if it cannot run with only those."""
    jobset, statuses = context.jobset, context.member_statuses
    started = {
        member.index: position
        for position, member in enumerate(statuses.members)
        if member.job and (member.job.running or member.job.succeeded)
    }
    lacks_other_jobs = count_missing_jobs(jobset, context.jobs, context.running_size).keys() - {jobset.scale_target}
    lacks_coordinator = jobset.coordinator_index is not None and jobset.coordinator_index not in started
    is_enough = len(started) >= (jobset.min_replicas or 0) and not (lacks_other_jobs or lacks_coordinator)
    return list(started.values()) if is_enough else []
