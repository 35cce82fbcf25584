"""`spec.suspend`, and `--lift-initial-suspend`."""

from datetime import timedelta

from elastic_controller.jobset.model.actions import Stop, Wait
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.writes import Patch
from elastic_controller_api import State, SuspendOverride

_MAX_REPEATS = 10
# Argo CD's self-heal backs off to 5 minutes.
_REPEAT_WINDOW = timedelta(minutes=6)


def check_suspend(context: ReconcileContext) -> Stop | Wait | None:
    """Returns the action for a suspended JobSet. Unlike in Kueue's integration, admission never clears the field."""
    jobset = context.jobset
    if not jobset.is_suspended:
        return None
    if not _is_initially_suspended(context):
        return Stop(State.SUSPENDED, Reason.SUSPENDED, "Suspended: set spec.suspend to false to resume")
    message = "Created suspended, and admission does not lift that: set spec.suspend to false to join the queue"
    if context.options.lift_initial_suspend:
        return Wait(
            State.SUSPENDED, Reason.SUSPENDED, message, [Patch(JOBSET, jobset.raw, {"spec": {"suspend": False}})]
        )
    return Stop(State.SUSPENDED, Reason.SUSPENDED, message)


def _is_initially_suspended(context: ReconcileContext) -> bool:
    """Returns whether a queued JobSet has been suspended since its creation, as is usual with Kueue's integration."""
    has_history = context.stored_status.started or context.next_sequence
    return context.is_queued and context.jobset.field_manager_summary.is_suspend_initial and not has_history


def compute_suspend_override(context: ReconcileContext) -> SuspendOverride | None:
    """Returns `status.scale.lifted`, which is kept while the manifest may still contain `suspend: true`."""
    jobset, stored = context.jobset, context.stored_status.suspend_override
    if not context.options.lift_initial_suspend or jobset.field_manager_summary.is_manifest_unsuspended:
        return None
    if stored is None:
        is_overridden = _is_initially_suspended(context) or jobset.field_manager_summary.is_suspend_lifted_by_us
        stored = SuspendOverride(generation=jobset.generation, at=context.now) if is_overridden else None
    elif _is_suspend_reapplied(jobset) and stored.generation != jobset.generation and stored.repeats < _MAX_REPEATS:
        repeats = stored.repeats + 1 if context.now < stored.at + _REPEAT_WINDOW else 0
        stored = SuspendOverride(generation=jobset.generation, at=context.now, repeats=repeats)
    return stored and stored.model_copy(
        update={"applied_at": jobset.field_manager_summary.applied_at or stored.applied_at}
    )


def must_clear_suspend(context: ReconcileContext) -> bool:
    """Returns whether to clear `spec.suspend` after the manifest was reapplied, so that a user can set it again."""
    override = compute_suspend_override(context) if _is_suspend_reapplied(context.jobset) else None
    return override is not None and override.repeats < _MAX_REPEATS


def build_suspend_ignored_warning(context: ReconcileContext) -> Condition | None:
    """Returns the warning that another controller keeps setting `spec.suspend`, which is no longer cleared."""
    if not _is_suspend_reapplied(context.jobset) or must_clear_suspend(context):
        return None
    message = (
        "Something keeps applying a manifest with spec.suspend: true, so the field is left as it is and has no effect. "
        "Set it to false in that manifest"
    )
    return Condition(ConditionType.SUSPEND_IGNORED, True, Reason.SUSPEND_REAPPLIED, message)


def _is_suspend_reapplied(jobset: JobSet) -> bool:
    return bool(jobset.spec.suspend) and not jobset.is_suspended
