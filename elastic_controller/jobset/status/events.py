"""Builds the events that report a change in a JobSet's status."""

from collections.abc import Iterator

from elastic_controller.jobset.model.conditions import UPSTREAM_TYPES, WARNING_TYPES, ConditionType, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import Decision
from elastic_controller.jobset.model.slices import Slices
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition, find_condition, parse_condition
from elastic_controller.kube.objects import Json
from elastic_controller.kube.writes import Event
from elastic_controller_api import JobSetStatus, ScaleStatus, State

_WARNING_TYPES = (*WARNING_TYPES, ConditionType.FAILED)
_WARNING_REASONS = (
    Reason.GROWTH_UNDONE,
    Reason.MEMBERS_GIVEN_UP,
    Reason.GRANT_GIVEN_BACK,
    Reason.PART_LOST,
    Reason.PREEMPTED_REPEATEDLY,
    Reason.CANNOT_GROW_IN_PLACE,
    Reason.STARTING_OVER,
    Reason.EVICTED,
    Reason.GANG_INCOMPLETE,
)
_SPEC_QUOTING_REASONS = (Reason.GANG_INCOMPLETE, Reason.INVALID_JOB, Reason.POD_REFUSED, Reason.PODS_REFUSED)
_COVERED_BY_OTHER_EVENTS = {
    (ConditionType.GRANTED, Reason.WAITING_FOR_QUOTA),
    (ConditionType.GRANTED, Reason.WAITING_FOR_ADMISSION_CHECKS),
    (ConditionType.GRANTED, Reason.NOT_QUEUED),
    (ConditionType.GRANTED, Reason.COMPLETED),
    (ConditionType.GRANTED, Reason.FAILED),
    (ConditionType.PODS_TERMINATING, Reason.WAITING_FOR_PODS),
}


def build_status_events(context: ReconcileContext, after: JobSetStatus, decision: Decision) -> list[Event]:
    return [
        *_build_first_workload_events(context.stored_status, context.slices.holder),
        *context.failures.events,
        *decision.events,
        *build_condition_events(context, after.conditions, is_blocked=decision.state == State.BLOCKED),
        *build_quota_events(context.jobset, after, is_queued=context.is_queued),
    ]


def build_condition_events(context: ReconcileContext, conditions: list[Json], *, is_blocked: bool) -> list[Event]:
    """Returns an event for each condition that has a new reason or has become true, at most one per reason."""
    by_reason: dict[str, Event] = {}
    # Events for upstream's conditions come first, regardless of the order in the status.
    for condition in sorted(map(parse_condition, conditions), key=lambda found: found.type not in UPSTREAM_TYPES):
        if (
            _has_changed(context.jobset, context.slices, condition)
            and (condition.type, condition.reason) not in _COVERED_BY_OTHER_EVENTS
        ):
            quotes_spec = condition.reason in _SPEC_QUOTING_REASONS or condition.type == ConditionType.WRITE_REFUSED
            event = Event(condition.reason, condition.message, _is_warning(condition, is_blocked), quotes_spec)
            by_reason.setdefault(condition.reason, event)
    return list(by_reason.values())


def _has_changed(jobset: JobSet, slices: Slices, condition: Condition) -> bool:
    # Every queued JobSet is initially suspended, so omit that event to save a write.
    if condition.type == ConditionType.SUSPENDED and jobset.status.scale.state is None and slices.holder:
        return False
    before = find_condition(jobset.raw, condition.type)
    return before is None or before.reason != condition.reason or (condition.status and not before.status)


def _is_warning(condition: Condition, is_blocked: bool) -> bool:
    return (
        condition.type in _WARNING_TYPES
        or condition.reason in _WARNING_REASONS
        or (condition.type == ConditionType.GRANTED and is_blocked)
        or (condition.type == ConditionType.RESTARTING and condition.status)
    )


def _build_first_workload_events(stored: ScaleStatus, holder: Workload | None) -> list[Event]:
    """Returns the event that `throttle.py` deferred when the first Workload was created.

    A new waiting JobSet has a budget of three writes. One is left for this event only if the first status already has
    Kueue's admission status.
    """
    if stored.state or holder is None or not holder.has_quota_condition:
        return []
    return [Event("CreatedWorkload", f"Created Workload {holder.name}", routine=True)]


def build_quota_events(jobset: JobSet, after: JobSetStatus, *, is_queued: bool) -> Iterator[Event]:
    """Yields the events that Kueue's built-in integration emits, and one for each step of an elastic scale-up."""
    granted = next(parse_condition(stored) for stored in after.conditions if stored["type"] == ConditionType.GRANTED)
    before, scale = jobset.status.scale, after.scale
    was_running, is_running = before.state == State.RUNNING, scale.state == State.RUNNING
    if is_queued and was_running != is_running and not after.terminal_state:
        quotes_spec = granted.reason in _SPEC_QUOTING_REASONS
        # If the started JobSet still waits for something, the event for that reason reports it.
        message = (
            f"Started at {scale.granted} of {scale.requested}" if is_running and not granted.status else granted.message
        )
        yield Event("Started" if is_running else "Stopped", message, quotes_spec=quotes_spec)
    if was_running and is_running and jobset.is_elastic and scale.granted > before.granted:
        yield Event("Grew", f"Grew from {before.granted} to {scale.granted} of {scale.requested}")
    has_changed = granted != jobset.get_condition(ConditionType.GRANTED)
    if granted.reason == Reason.WAITING_FOR_ADMISSION_CHECKS and has_changed:
        yield Event("UpdatedAdmissionCheck", granted.message)
