"""The history in a JobSet's status: the first failure, and the most recent resizes."""

from datetime import datetime

from elastic_controller.jobset.model.conditions import TERMINAL_STATES, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import Decision
from elastic_controller.jobset.policies import first_failure
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller_api import FirstFailure, Resize, State

_MAX_RESIZES, _MAX_CAUSE_LENGTH = 5, 200
_INVOLUNTARY_SHRINK_REASONS = (Reason.GROWTH_UNDONE, Reason.MEMBERS_GIVEN_UP, Reason.PART_LOST, Reason.GRANT_GIVEN_BACK)


def select_first_failure(context: ReconcileContext, decision: Decision) -> FirstFailure | None:
    stored = context.stored_status.first_failure
    fails_now = decision.state == State.FAILED and not context.jobset.status.terminal_state
    if context.failures.events or (fails_now and context.jobs):
        return context.first_failure
    if stored and stored.pod is None:
        # The pod's watch event can arrive after the Job's.
        jobs = [job for job in context.jobs if job.name == stored.job and job.failed]
        found = first_failure.find_first_failure(jobs, context.snapshot.list_failed_pods() if jobs else (), context.now)
        return found if found.pod else stored
    return stored


def build_resize_history(jobset: JobSet, decision: Decision, now: datetime) -> list[Resize] | None:
    stored, after = jobset.status.scale, jobset.count_units(decision.size)
    is_first_start = not stored.granted and not stored.resizes
    if after == stored.granted or is_first_start or decision.state in TERMINAL_STATES:
        return stored.resizes
    cause = _describe_resize_cause(jobset, decision, stored.granted, after)[:_MAX_CAUSE_LENGTH]
    resize = Resize(at=now.replace(microsecond=0), before=stored.granted, after=after, cause=cause)
    return [*(stored.resizes or ()), resize][-_MAX_RESIZES:]


def _describe_resize_cause(jobset: JobSet, decision: Decision, before: int, after: int) -> str:
    requested = jobset.count_units(jobset.requested_size)
    if after > before:
        verb = "Grew" if before else "Started again"
        return f"{verb} to the size asked for" if after == requested else f"{verb} with the quota that there was"
    if yielding := decision.persisted.yielding:
        return f"Yielded to {yielding.preemptor}"
    was_requested = (
        decision.state == State.RUNNING and after == requested and decision.reason not in _INVOLUNTARY_SHRINK_REASONS
    )
    return "Shrank to the size asked for" if was_requested else decision.message
