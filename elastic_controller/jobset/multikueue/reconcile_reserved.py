"""The decision for a JobSet whose Workload has reserved quota on the manager: the next step, and maintenance writes."""

from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import Decision, Plan, deduplicate_writes, drop_none, get_earliest
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.multikueue import dispatch_termination, slice_cleanup
from elastic_controller.jobset.multikueue.pending_dispatch import (
    await_dispatch,
    await_slice_admission,
    await_worker_report,
)
from elastic_controller.jobset.multikueue.resize_steps import ResizeStep
from elastic_controller.jobset.multikueue.resizing import compute_backoff, plan_resize
from elastic_controller.jobset.multikueue.view import ManagerView
from elastic_controller.jobset.quota import execution_time, workload_spec, workload_status
from elastic_controller.jobset.quota.priority import get_updated_priority
from elastic_controller.jobset.quota.workload_metadata import sync_pods_ready_timeouts
from elastic_controller.kube.writes import Event, Write
from elastic_controller_api import BackoffState, State, WorkerReport


def reconcile_holder(view: ManagerView, holder: Workload) -> Decision:
    context, report, slices = view.context, view.report, view.context.slices
    is_running = context.is_running or bool(report and report.workload)

    # 1. Choose the next step, which depends on the holder's admission and on the worker's report.
    backoff = compute_backoff(view, holder)
    if not holder.admitted:
        step = (
            await_slice_admission(context.options, context.jobset, holder, context.now)
            if holder.replaces
            else await_dispatch(holder)
        )
    elif report is None or report.workload != holder.name:
        step = await_worker_report(holder, context.now)
    else:
        step = plan_resize(context, holder, report, backoff)

    # 2. Add the maintenance writes. A plan writes each object once, so they are listed in order of priority.
    obsolete_slices = [entry.workload for entry in slices.invalid] + (
        [] if step.keeps_waiting_slice else [slices.waiting]
    )
    writes = drop_none(
        slice_cleanup.undo_withdrawal(holder, context.now),
        *step.writes,
        _build_holder_patch(context.snapshot, context.jobset, holder, report, context.now),
        *(slice_cleanup.delete_replaced_slice(replaced, holder, context.now) for replaced in slices.replaced),
        *(slice_cleanup.withdraw_slice(workload, context.now) for workload in obsolete_slices if workload),
    )

    size = dispatch.get_effective_size(holder) if holder.admitted else dispatch.get_previous_size(holder)
    persisted = replace(context.persisted.drop_transient_fields(), backoff=step.backoff or backoff)
    if is_running:
        persisted = replace(persisted, last_run_size=size, started=context.persisted.compute_started(size))
    plan = Plan(
        [deduplicate_writes(writes)],
        get_earliest(
            step.requeue_at, dispatch_termination.get_worker_lost_time(context.lister, context.kueue_config, holder)
        ),
    )
    state = State.RUNNING if is_running else State.WAITING
    events = _build_events(context.jobset, context.persisted, step, persisted.backoff)
    return Decision(state, step.reason, step.message, plan, persisted, size if is_running else {}, events=events)


def _build_holder_patch(
    snapshot: Snapshot, jobset: JobSet, holder: Workload, report: WorkerReport | None, now: datetime
) -> Write | None:
    """Returns the next patch of `holder`: finalizer, `PodsReady` from `report`, execution time, priority or timeouts.

    MultiKueue does not copy `PodsReady`, and without it the manager's Kueue would evict the JobSet.
    """
    if (finalizer := workload_spec.add_finalizer(holder)) or not holder.admitted:
        return finalizer
    if report and (readiness := workload_status.report_readiness(holder, report.pods_ready, now)):
        return readiness
    priority = get_updated_priority(snapshot, jobset, holder)
    return execution_time.sync_past_execution_time(jobset.status.scale, holder) or (
        workload_spec.set_priority(holder, priority)
        if priority
        else sync_pods_ready_timeouts(snapshot.kueue_config, jobset, holder)
    )


def _build_events(
    jobset: JobSet, persisted: PersistedState, step: ResizeStep, backoff: BackoffState | None
) -> list[Event]:
    """Returns the Events to emit when the `manager-record` annotation changes.

    Kueue overwrites `status`, so a status diff cannot trigger them.
    """
    if backoff and backoff != persisted.backoff:
        return [Event(backoff.reason, backoff.message, warning=True)]
    is_new_size = jobset.status.scale.requested != jobset.count_units(jobset.requested_size)
    is_refusal = step.reason == Reason.CANNOT_GROW_IN_PLACE and is_new_size
    return [Event(step.reason, step.message, warning=True)] if is_refusal else []
