"""The quota source on a MultiKueue worker: the copies of the manager's Workloads.

The controller never writes a copy's spec, since Kueue would then delete the JobSet. A stopped dispatch never restarts:
the controller finishes its copies, Kueue propagates that to the manager, and the manager starts a new dispatch.
"""

from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import Action, Grant, QuotaWrites, Release, Stop, Wait, list_shares
from elastic_controller.jobset.model.conditions import ConditionType, ExternalReason, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.multikueue.dispatch import WorkloadCopies
from elastic_controller.jobset.model.plan import drop_none
from elastic_controller.jobset.model.sizes import clamp_size, format_sizes_annotation, get_pod_counts
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import workload_spec, workload_status
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_finalizers, get_label, get_nested, is_deleting
from elastic_controller.kube.writes import Patch, Write
from elastic_controller.kueue import keys
from elastic_controller_api import ScaleStatus, State


def get_stop_in_progress(jobset: JobSet) -> Stop | None:
    """Returns the action for a JobSet that has begun to stop on this worker, with the original cause."""
    granted, state = jobset.get_condition(ConditionType.GRANTED), jobset.status.scale.state
    if not jobset.is_on_worker or granted is None or state not in (State.STOPPING, State.EVICTED):
        return None
    return Stop(State.EVICTED, ExternalReason(granted.reason), granted.message)


def decide_action(context: ReconcileContext, demand: Demand) -> Action:
    holder = context.copies.holder
    if cause := _get_stop_cause(context.jobset, context.copies, holder, is_running=context.is_running):
        return Stop(State.EVICTED, Reason.EVICTED, cause)
    if holder is None or not (holder.admitted or context.is_running):
        message = (
            f"Waiting for MultiKueue's copy of Workload {context.jobset.prebuilt_name}, without which the JobSet is "
            f"deleted. If its manifest was saved from a worker, submit it without the label {keys.MULTIKUEUE_ORIGIN} "
            f"and the annotation {keys.PREBUILT}"
        )
        return Wait(State.WAITING, Reason.WAITING_FOR_QUOTA, message)
    return _build_grant(context, demand, holder)


def _get_stop_cause(jobset: JobSet, copies: WorkloadCopies, holder: Workload | None, *, is_running: bool) -> str | None:
    if holder is None:
        had_holder = is_running or any(copy.finished for copy in copies.usable)
        return "Its Workload on the worker is gone or finished" if had_holder else None
    if holder.eviction:
        return holder.eviction.message
    if not holder.active:
        return f"Workload {holder.name} was deactivated on the worker"
    # Once a slice has replaced it on the manager, it may be deleted there while it still holds the pods here.
    if holder.deleting and not copies.waiting:
        return f"Workload {holder.name} was deleted"
    if get_annotation(holder.raw, names.CANONICAL_TEMPLATE_KEY) != jobset.canonical_template_key:
        return f"Workload {holder.name} is for another template than the JobSet"
    return None


def _build_grant(context: ReconcileContext, demand: Demand, holder: Workload) -> Grant:
    # 1. Adopt the copies before any pod is created, and release the replaced copies.
    adoption, readiness = _adopt_copy(context.jobset, holder), are_pods_ready(context, holder)
    report = None if adoption else workload_status.report_progress(context, holder, readiness, holder.request.pods)
    other_writes = [
        _reconcile_other_copy(context.jobset, copy, context.now) for copy in context.copies.usable if copy is not holder
    ]
    writes = QuotaWrites(
        drop_none(adoption), drop_none(report, *other_writes, _sync_prebuilt_name(context.jobset, holder))
    )

    # 2. The manager lowers the counts once this worker reports that the surplus pods are gone.
    has_surplus = (
        get_pod_counts(demand.requested) != holder.counts and get_drained_size(context.stored_status, holder) is None
    )
    return Grant(
        demand.limited_size,
        Reason.GRANTED,
        f"Admitted by ClusterQueue {holder.cluster_queue}",
        replace(context.persisted.drop_transient_fields(), last_run_size=demand.limited_size, growth=None),
        list_shares(holder),
        writes,
        writes if has_surplus else None,
    )


def have_all_started(context: ReconcileContext, holder: Workload) -> bool:
    report = context.stored_status.worker
    had_started = report is not None and report.workload == holder.name and report.all_started
    if dispatch.is_scale_up(holder):
        return had_started or context.are_all_jobs_ready(
            context.jobset.requested_size, baseline=dispatch.get_previous_size(holder)
        )
    return had_started or context.has_enough_ready_jobs(context.jobset.requested_size)


def are_pods_ready(context: ReconcileContext, holder: Workload) -> bool:
    """A growth's pods count only once they have been ready, or Kueue would evict the old ones for them."""
    requested = context.jobset.requested_size
    required_size = (
        requested if have_all_started(context, holder) else clamp_size(requested, dispatch.get_previous_size(holder))
    )
    return context.has_enough_ready_jobs(required_size)


def get_drained_size(stored_status: ScaleStatus, holder: Workload) -> str | None:
    """Returns the serialized size of `holder`, if an earlier reconcile found no pods beyond that size."""
    report, size = stored_status.worker, format_sizes_annotation(dispatch.get_effective_size(holder))
    return size if report and (report.workload, report.drained_to) == (holder.name, size) else None


def _adopt_copy(jobset: JobSet, copy: Workload) -> Patch | None:
    """Adds the finalizer and an owner reference. With a controller reference, Kueue's cleanup would delete the JobSet.

    Kueue therefore charges both a slice and its holder until the holder is finished. No other controlling owner could
    prevent that, since Kueue creates the copy without one, and may admit it before this patch.
    """
    owner = {key: jobset.owner_reference[key] for key in ("apiVersion", "kind", "name", "uid")}
    owners, is_held = get_nested(copy.raw, "metadata", "ownerReferences", default=[]), dispatch.has_copy_finalizer(copy)
    if (is_held and owner in owners) or (copy.deleting and not is_held):
        return None
    metadata = {
        "ownerReferences": [*(reference for reference in owners if reference["uid"] != owner["uid"]), owner],
        "finalizers": list(dict.fromkeys([*get_finalizers(copy.raw), names.COPY_FINALIZER])),
    }
    return Patch(WORKLOAD, copy.raw, {"metadata": metadata})


def _reconcile_other_copy(jobset: JobSet, other: Workload, now: datetime) -> Write | None:
    if other.reserved:
        return workload_status.finish_replaced_slice(other, now)
    return remove_copy_finalizer(other) if other.finished or other.deleting else _adopt_copy(jobset, other)


def _sync_prebuilt_name(jobset: JobSet, holder: Workload) -> Patch | None:
    """Returns the patch that sets the prebuilt Workload name to `holder`. Kueue copies status only via that name."""
    if jobset.prebuilt_name == holder.name:
        return None
    uses_label = get_label(jobset.raw, keys.PREBUILT) == jobset.prebuilt_name and names.is_valid_label_value(
        holder.name
    )
    field = "labels" if uses_label else "annotations"
    return Patch(JOBSET, jobset.raw, {"metadata": {field: {keys.PREBUILT: holder.name}}})


def remove_copy_finalizer(copy: Workload) -> Patch | None:
    return workload_spec.remove_finalizer(copy, names.COPY_FINALIZER)


def plan_releases(context: ReconcileContext) -> list[Release]:
    """Returns the releases that finish all copies. They wait until the status has the stop cause, and copy it."""
    granted = context.jobset.get_condition(ConditionType.GRANTED)
    reason = dispatch.IDLE if granted and granted.reason == Reason.IDLE else dispatch.STOPPED
    copy_releases = finish_copies(context.copies, reason, granted.message if granted else "", context.now)
    is_cause_stored = context.stored_status.state in (State.STOPPING, State.EVICTED) or is_deleting(context.jobset.raw)
    return copy_releases if is_cause_stored else [Release(release.workload, None) for release in copy_releases]


def finish_copies(copies: WorkloadCopies, reason: str, message: str, now: datetime) -> list[Release]:
    """Returns the releases that finish the copies, including a pending slice, the only copy that the manager reads."""

    def plan_next_write(copy: Workload) -> Write | None:
        if copy.finished or copy.deleting:
            return remove_copy_finalizer(copy)
        return workload_status.finish_workload(copy, reason, message, now)

    return [Release(copy, write) for copy in copies.usable if (write := plan_next_write(copy))]
