"""Reverts unintended client writes to the spec, such as dropped fields. `decide` already uses the restored values."""

from elastic_controller.jobset.lifecycle import suspend
from elastic_controller.jobset.model.conditions import TERMINAL_STATES
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import Decision, drop_none
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.writes import Event, Patch
from elastic_controller_api.spec import EXTENSIONS


def add_spec_restore(context: ReconcileContext, decision: Decision) -> Decision:
    if any(write.kind is JOBSET for write in decision.plan.writes):
        return decision
    has_ended = decision.state in TERMINAL_STATES
    return decision.append_stage(
        drop_none(_build_restore_patch(context, has_ended=has_ended) or _build_managed_fields_patch(context.jobset))
    )


def _build_restore_patch(context: ReconcileContext, *, has_ended: bool) -> Patch | None:
    changes = dict(context.jobset.field_manager_summary.restored_fields or {})
    events = [
        Event(
            "FieldsPutBack",
            f"Put back spec.{name}, which a client dropped. {EXTENSIONS[name].removal_hint}",
            warning=True,
        )
        for name in changes
    ]
    if not has_ended and suspend.must_clear_suspend(context):
        changes["suspend"] = False
        message = "Lifted spec.suspend, which applying the manifest again had set. To pause, set it with kubectl patch"
        events.append(Event("SuspendLifted", message))
    return Patch(JOBSET, context.jobset.raw, {"spec": changes}, events=events) if changes else None


def _build_managed_fields_patch(jobset: JobSet) -> Patch | None:
    """Returns the patch that removes our `managedFields` entries, so that a server-side apply can set those fields."""
    others = jobset.field_manager_summary.other_managers
    return Patch(JOBSET, jobset.raw, {"metadata": {"managedFields": others}}) if others else None
