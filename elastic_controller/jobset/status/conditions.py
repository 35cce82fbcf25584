"""Computes a JobSet's conditions."""

from collections.abc import Iterator
from dataclasses import replace

from elastic_controller.jobset.children.orphans import are_orphans_unchanged, build_orphans_warning
from elastic_controller.jobset.lifecycle import suspend, validation
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import (
    TERMINAL_STATES,
    UPSTREAM_TYPES,
    WARNING_TYPES,
    ConditionType,
    Reason,
)
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import Decision
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.policies import failure, in_place_restart, startup
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition, is_true, merge_conditions
from elastic_controller.kube.objects import Json
from elastic_controller_api import State


def build_conditions(context: ReconcileContext, decision: Decision) -> list[Json]:
    """Returns the whole list of conditions to store."""
    jobset, now = context.jobset, context.now
    updates = [
        *_build_suspended_condition(jobset, decision.state, is_queued=context.is_queued),
        *_build_restarting_condition(context, decision),
        *decision.conditions,
        *_build_warnings(context, decision.state),
    ]
    if decision.state == State.RUNNING:
        updates += startup.build_startup_conditions(jobset, context.jobs, decision.size)

    # Remove a warning that no longer applies. Also remove one whose reason changed, to reset its transition time.
    active = {(update.type, update.reason) for update in updates}
    if not are_orphans_unchanged(context.snapshot):
        active.discard((ConditionType.PODS_ORPHANED, Reason.POD_ORPHANED))
    kept = [
        stored
        for stored in jobset.status.conditions
        if stored["type"] not in WARNING_TYPES or (stored["type"], stored.get("reason")) in active
    ]
    # Only `Granted` has an observedGeneration, which tells users and us that the status is for the current spec.
    is_fully_granted = decision.reason in (Reason.GRANTED, Reason.NOT_QUEUED)
    granted = Condition(ConditionType.GRANTED, is_fully_granted, decision.reason, decision.message)
    return sort_conditions(merge_conditions(merge_conditions(kept, updates, now), [granted], now, jobset.generation))


def sort_conditions(conditions: list[Json]) -> list[Json]:
    """Orders `conditions` for tools that display the first or the last one as the state.

    Upstream's types keep their order, and this controller's are inserted before the last of them. If `Completed` or
    `Failed` is the only upstream condition, it comes first.
    """
    upstream = [condition for condition in conditions if condition["type"] in UPSTREAM_TYPES]
    ours = [condition for condition in conditions if condition["type"] not in UPSTREAM_TYPES]
    if len(upstream) == 1 and upstream[0]["type"] in (ConditionType.COMPLETED, ConditionType.FAILED):
        return [*upstream, *ours]
    return [*upstream[:-1], *ours, *upstream[-1:]]


def get_rejection_warning(snapshot: Snapshot) -> Condition | None:
    rejected = snapshot.rejected
    return Condition(ConditionType.WRITE_REFUSED, True, rejected.reason, rejected.message) if rejected else None


def _build_suspended_condition(jobset: JobSet, state: State, *, is_queued: bool) -> Iterator[Condition]:
    """Yields `Suspended`. As upstream, a JobSet without a queue that was never suspended does not have it."""
    if state == State.RUNNING:
        if is_queued or jobset.get_condition(ConditionType.SUSPENDED):
            yield Condition(ConditionType.SUSPENDED, False, Reason.RESUME_JOBS, "The JobSet may run")
    elif state not in TERMINAL_STATES:
        message = "The JobSet may not run; the Granted condition says why"
        yield Condition(ConditionType.SUSPENDED, True, Reason.SUSPENDED_JOBS, message)


def _build_restarting_condition(context: ReconcileContext, decision: Decision) -> Iterator[Condition]:
    """Yields `RestartingJobSet` when a restart begins, and when it is over."""
    if context.failures.restarting:
        yield context.failures.restarting
    elif not is_true(context.jobset.raw, ConditionType.RESTARTING):
        return
    elif decision.state in TERMINAL_STATES:
        reason = Reason.JOBSET_COMPLETED if decision.state == State.COMPLETED else Reason.JOBSET_FAILED
        yield Condition(ConditionType.RESTARTING, False, reason, "The JobSet has ended")
    elif decision.state != State.RUNNING:
        yield Condition(ConditionType.RESTARTING, False, Reason.JOBSET_SUSPENDED, "The JobSet may not run")
    elif context.are_all_jobs_ready(decision.size):
        yield Condition(ConditionType.RESTARTING, False, Reason.JOBS_READY, "All Jobs are ready")


def _build_warnings(context: ReconcileContext, state: State) -> Iterator[Condition]:
    """Yields the warnings that do not depend on the action."""
    if state not in TERMINAL_STATES and (error := validation.find_validation_error(context)):
        yield replace(error, message=f"{error.message}. What already runs goes on") if state == State.RUNNING else error
    elif state not in TERMINAL_STATES and (stages := validation.build_per_stage_warning(context.jobset)):
        yield stages
    if state not in TERMINAL_STATES and (ignored := suspend.build_suspend_ignored_warning(context)):
        yield ignored
    if state == State.RUNNING and (failing := failure.get_failing_jobs_warning(context.jobs.running)):
        yield failing
    if rejected := get_rejection_warning(context.snapshot):
        yield rejected
    if orphans := build_orphans_warning(context.snapshot):
        yield orphans
    if faults := context.snapshot.faults:
        yield Condition(ConditionType.INTERNAL_ERROR, True, Reason.UNREADABLE_OBJECT, names.format_names(list(faults)))
    if bad_attempt := in_place_restart.get_bad_attempt_warning(context.gang_members):
        yield bad_attempt
    mismatches = [f"Workload {workload.name} {cause}" for workload, cause in context.parts.invalid]
    mismatches += (
        f"Workload {name} was not made by this controller" for name in sorted(context.snapshot.foreign_slices)
    )
    if mismatches:
        yield Condition(ConditionType.SLICE_MISMATCH, True, Reason.SLICE_NOT_AGGREGATED, "; ".join(mismatches))
