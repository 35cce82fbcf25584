"""Stores the manager's decision: first in the `manager-record` annotation, and then in the JobSet's status.

While a worker reports, the status is the worker's. The manager adds only the fields that the worker cannot know, again
after each copy by Kueue. This causes no write loop, since Kueue does not watch the manager's JobSet.
"""

from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import TERMINAL_STATES, ConditionType, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.model.plan import Decision, Plan, drop_empty_stages
from elastic_controller.jobset.multikueue import dispatch_termination, managed_by
from elastic_controller.jobset.multikueue.view import ManagerView
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.jobset.status import build, conditions, events, message_details, phases
from elastic_controller.jobset.status.phases import Phase
from elastic_controller.kube.conditions import Condition, merge_conditions
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kube.writes import Event, Patch
from elastic_controller.kueue import keys
from elastic_controller_api import JobSetStatus, Period, ScaleStatus, State

_MANAGER_FIELDS = (
    "requested",
    "pods",
    "cluster",
    "workload",
    "waiting_slice",
    "backoff",
    "own_fields",
    "suspend_override",
    "next_sequence",
    "autoscaler",
)


def build_plan(view: ManagerView, decision: Decision) -> Plan:
    context, plan = view.context, decision.plan
    decision = message_details.add_message_details(context.snapshot, context.queue, decision)
    local_status = build.build_status(context, decision)
    record = _build_record(context, decision, local_status.scale)
    local_status = local_status.model_copy(update={"scale": record})

    # 1. Nothing else is written until the record is stored.
    annotations = _build_annotations(context.jobset, record)
    if any(get_annotation(context.jobset.raw, key) != (text or "") for key, text in annotations.items()):
        record_events = [
            *decision.events,
            *events.build_quota_events(context.jobset, local_status, is_queued=context.is_queued),
        ]
        if error := roles.get_record_error(context.jobset.raw):
            message = f"Ignored the annotation {names.MANAGER_RECORD} and replaced it, since {error}"
            record_events.append(Event("InvalidRecord", message, warning=True))
        patch = Patch(JOBSET, context.jobset.raw, {"metadata": {"annotations": annotations}}, events=record_events)
        return Plan([[patch]], plan.requeue_at, record, partial=True)

    # 2. Write the status.
    uses_worker_status = _should_use_worker_status(view, decision)
    after = _merge_worker_status(view, decision, local_status) if uses_worker_status else local_status
    if after != view.stored_status:
        is_blocked = decision.state == State.BLOCKED
        status_events = (
            []
            if uses_worker_status
            else events.build_condition_events(context, after.conditions, is_blocked=is_blocked)
        )
        return replace(
            build.prepend_status_write(context, plan, view.stored_status, after, status_events), new_status=record
        )
    return replace(plan, stages=drop_empty_stages(plan.stages), new_status=record)


def _build_annotations(jobset: JobSet, record: ScaleStatus) -> dict[str, str | None]:
    return {
        **roles.build_record_annotations(jobset.uid, record),
        # Unlike the status field, this annotation is never temporarily missing.
        names.CLUSTER: record.cluster,
        # Without this, the worker's Kueue would suspend the Jobs while a slice waits there.
        keys.ELASTIC_JOB: "true",
    }


def _build_record(context: ReconcileContext, decision: Decision, scale: ScaleStatus) -> ScaleStatus:
    holder, stored = context.slices.holder, context.stored_status
    is_dispatched = decision.state in (State.RUNNING, State.WAITING) and holder is not None and holder.reserved
    cluster = holder.worker_cluster if holder and is_dispatched else None
    if decision.state in TERMINAL_STATES:
        cluster = stored.cluster or next((each.worker_cluster for each in context.workloads), None)
    changes: dict[str, object] = {"cluster": cluster or None, "members": None, "barrier": None, "activity": None}
    if decision.state == State.RUNNING:
        changes["phase"] = _get_running_phase(context.jobset, decision, context.now)
    if holder and is_dispatched and holder.replaces and not holder.admitted:
        changes["waiting_slice"] = holder.name
    is_deactivated = decision.reason == Reason.DEACTIVATED
    if is_deactivated and dispatch_termination.has_exceeded_execution_time(context.jobset, context.now):
        # As in Kueue, reactivation resets the accumulated execution time.
        changes |= {"deactivated": True, "executed_seconds": None}
    elif stored.deactivated and dispatch_termination.is_stop_in_progress(stored, context.workloads):
        changes["deactivated"] = True
    if any(map(managed_by.is_rejected_for_managed_by, context.workloads)):
        changes["deactivated"] = None
    return scale.model_copy(update=changes)


def _get_running_phase(jobset: JobSet, decision: Decision, now: datetime) -> Period:
    """The manager's phase describes its request to the worker. The worker's own spans cover the Jobs and pods."""
    is_resizing = decision.size != jobset.requested_size or decision.reason == Reason.RESIZING
    return phases.continue_or_start_period(
        jobset.status.scale.phase, Phase.SCALE if is_resizing else Phase.RUNNING, now
    )


def _should_use_worker_status(view: ManagerView, decision: Decision) -> bool:
    if decision.state in TERMINAL_STATES:
        return view.stored_status.terminal_state == decision.state
    return view.report is not None and decision.state in (State.RUNNING, State.WAITING) and bool(view.context.holder)


def _merge_worker_status(view: ManagerView, decision: Decision, local_status: JobSetStatus) -> JobSetStatus:
    """Returns the worker's status, with the `_MANAGER_FIELDS` of `local_status` and the manager's `Granted`."""
    context, stored_status, report = view.context, view.stored_status, view.report
    scale = stored_status.scale.model_copy(update={name: getattr(local_status.scale, name) for name in _MANAGER_FIELDS})
    counts = stored_status.replicated_jobs_status
    if decision.state in TERMINAL_STATES and context.holder is None:
        # Kueue has deleted the JobSet on the worker, perhaps before its last pods were gone.
        counts = [entry.model_copy(update={"active": 0, "ready": 0}) for entry in counts]

    # If the worker does not run the JobSet, use the reason and message of its report.
    is_worker_blocked = report is not None and not report.workload and decision.state not in TERMINAL_STATES
    reason, message = (
        (report.reason, report.message) if report and is_worker_blocked else (decision.reason, decision.message)
    )
    if rejected := context.snapshot.rejected:
        message = f"{message}. {rejected.message}"
    granted = Condition(ConditionType.GRANTED, reason == Reason.GRANTED, reason, message)
    updated = merge_conditions(stored_status.conditions, [granted], context.now, context.jobset.generation)
    changes = {"scale": scale, "conditions": conditions.sort_conditions(updated), "replicated_jobs_status": counts}
    return stored_status.model_copy(update=changes)
