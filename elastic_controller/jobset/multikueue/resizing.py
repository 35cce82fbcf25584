"""Resizes a JobSet from the manager, once the worker has reported on the holder.

Steps run one at a time. Where a slice is possible, no count is lowered below the pods that run or may be starting.

- A scale-down is a slice with the same counts and the smaller size. The counts are lowered once the pods are gone.
- A scale-up is first a slice with larger counts and the same size, which can be withdrawn at any time. Once the worker
  has admitted it, a slice with the same counts states the larger size.
"""

from dataclasses import replace
from datetime import timedelta

from elastic_controller.backoff import ExponentialBackoff, get_backoff_end
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.conditions import ExternalReason, Reason
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.plan import drop_none, get_earliest
from elastic_controller.jobset.model.sizes import (
    QuotaRequest,
    Sizes,
    clamp_size,
    exceeds_limit,
    format_sizes_annotation,
    get_pod_counts,
)
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.multikueue.resize_steps import (
    ResizeStep,
    fit_requested_size,
    get_initial_target_size,
    lower_pod_counts,
    request_slice,
)
from elastic_controller.jobset.multikueue.view import ManagerView
from elastic_controller.jobset.quota import backoffs
from elastic_controller.jobset.quota.elastic import rollback
from elastic_controller.jobset.quota.pending_messages import describe_pending_workload
from elastic_controller.jobset.quota.sources.own.growth_strategies import RESUME_HINT, check_local_queue
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import get_annotation, get_creation_time
from elastic_controller.kueue import keys
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller_api import BackoffState, WorkerReport

_MAX_SCALE_UP_BACKOFF = timedelta(minutes=10)


def plan_resize(
    context: ReconcileContext, holder: Workload, report: WorkerReport, backoff: BackoffState | None
) -> ResizeStep:
    size, requested, cluster = dispatch.get_effective_size(holder), context.jobset.requested_size, holder.worker_cluster

    # 1. Complete the last step. A scale-up uses its new quota, and a scale-down releases quota once the pods are gone.
    granted = (
        fit_requested_size(context.jobset, holder, holder.counts) if dispatch.is_reservation_only(holder) else size
    )
    if exceeds_limit(granted, size) and not _find_slice_blocker(context.lister, holder, report):
        request = QuotaRequest(granted, holder.counts, needs_separate_evaluation=True)
        return request_slice(
            context, holder, request, Reason.RESIZING, f"Growing to {context.jobset.count_units(granted)}"
        )
    if get_pod_counts(size) != holder.counts:
        lowering = (
            lower_pod_counts(holder, get_pod_counts(size))
            if report.drained_to == format_sizes_annotation(size)
            else None
        )
        return ResizeStep(
            Reason.RESIZING, f"Waiting for the surplus pods on cluster {cluster} to stop", drop_none(lowering)
        )

    # 2. Scale down, on request or because the pods of a scale-up did not become ready.
    if exceeds_limit(size, requested):
        return _scale_down(context, holder, report, clamp_size(requested, size))
    awaits_new_pods = dispatch.is_scale_up(holder) and not report.all_started
    deadline = rollback.get_readiness_deadline(holder.admitted_at or context.now, context.options)
    if awaits_new_pods and deadline <= context.now:
        message = f"The new pods of Workload {holder.name} were not ready in time on cluster {cluster}"
        backoff = (
            backoff if backoff and backoff.workload == holder.name else _create_backoff(context, message, holder.name)
        )
        return replace(
            _scale_down(context, holder, report, clamp_size(size, dispatch.get_previous_size(holder))), backoff=backoff
        )

    # 3. Keep the size, or scale up.
    if size == requested or report.reason != Reason.GRANTED:
        message = f"{report.message}, on cluster {cluster}"
        return ResizeStep(ExternalReason(report.reason), message, requeue_at=deadline if awaits_new_pods else None)
    if report.finishing:
        return ResizeStep(Reason.FINISHING, "A member has succeeded, so it grows no further")
    if backoff and backoff.reason == Reason.GROWTH_UNDONE and (retry_at := get_backoff_end(backoff, context.now)):
        message = f"{backoff.message}. {backoffs.format_retry_notice(retry_at)}"
        return ResizeStep(Reason.GROWTH_UNDONE, message, requeue_at=retry_at)
    if awaits_new_pods:
        return ResizeStep(
            Reason.GROWTH_WAITING, "It grows further once the last growth's pods are ready", requeue_at=deadline
        )
    if cause := _find_slice_blocker(context.lister, holder, report):
        return ResizeStep(Reason.CANNOT_GROW_IN_PLACE, cause)
    return _scale_up(context, holder)


def _find_slice_blocker(lister: ClusterLister, holder: Workload, report: WorkerReport) -> str | None:
    if report.growth_blocker:
        cause = f"Cluster {holder.worker_cluster} {report.growth_blocker}"
        return f"{cause}, so MultiKueue cannot add to it there. {RESUME_HINT}"
    if get_annotation(holder.raw, keys.ELASTIC_JOB) != "true":
        return f"Workload {holder.name} is not marked as elastic, so a slice would stop its pods. {RESUME_HINT}"
    blocker = check_local_queue(lister, holder)
    return blocker.cause if blocker else None


def _scale_down(context: ReconcileContext, holder: Workload, report: WorkerReport, size: Sizes) -> ResizeStep:
    """Without a slice, only the counts are lowered. The worker's quota is then free while the pods still terminate."""
    message, waiting = f"Shrinking to {context.jobset.count_units(size)}", context.slices.waiting
    blocker_message, counts = _find_slice_blocker(context.lister, holder, report), get_pod_counts(size)
    deadline = (
        get_creation_time(waiting.raw) + timedelta(seconds=context.options.worker_growth_timeout) if waiting else None
    )
    is_timed_out = deadline and deadline <= context.now and waiting and waiting.size == size
    if (blocker_message or is_timed_out) and dispatch.get_effective_size(holder, counts) == size:
        return ResizeStep(Reason.RESIZING, message, drop_none(lower_pod_counts(holder, counts)))
    if blocker_message:
        return ResizeStep(Reason.CANNOT_GROW_IN_PLACE, f"Its Jobs cannot be narrowed in place. {blocker_message}")
    step = request_slice(
        context, holder, QuotaRequest(size, holder.counts, needs_separate_evaluation=True), Reason.RESIZING, message
    )
    return step if is_timed_out else replace(step, requeue_at=get_earliest(step.requeue_at, deadline))


def _scale_up(context: ReconcileContext, holder: Workload) -> ResizeStep:
    """An elastic JobSet halves an increment that the manager's Kueue refuses, and leaves the smallest one pending."""
    jobset, waiting = context.jobset, context.slices.waiting
    size, target_size = dispatch.get_effective_size(holder), jobset.requested_size
    pending_size = fit_requested_size(jobset, waiting, waiting.counts) if waiting and waiting.size == size else size
    if jobset.is_elastic and waiting and exceeds_limit(pending_size, size):
        target_size = pending_size
        if get_admission_status(waiting).is_refused and not waiting.has_unconfirmed_edit:
            current, refused = jobset.count_units(size), jobset.count_units(pending_size)
            units = max(jobset.allowed_units.round_up(current + 1), jobset.allowed_units.halve_step(current, refused))
            target_size = jobset.replace_units(pending_size, min(units, refused))
    message = describe_pending_workload(waiting) if waiting else f"Growing to {jobset.count_units(target_size)}"
    request = QuotaRequest(size, get_pod_counts(target_size), needs_separate_evaluation=True)
    return request_slice(context, holder, request, Reason.GROWTH_WAITING, message)


def compute_backoff(view: ManagerView, holder: Workload) -> BackoffState | None:
    """Returns the backoff state to persist: a new one if the worker has just admitted less than was requested."""
    context, report, stored = view.context, view.report, view.context.persisted.backoff
    size, requested = dispatch.get_effective_size(holder), context.jobset.requested_size
    if holder.admitted and context.stored_status.waiting_slice == holder.name and dispatch.is_reservation_only(holder):
        target_size = get_initial_target_size(context.jobset, holder)
        granted = fit_requested_size(context.jobset, holder, holder.counts)
        if exceeds_limit(target_size, granted):
            target_units, units = context.jobset.count_units(target_size), context.jobset.count_units(granted)
            return _create_backoff(
                context, f"Cluster {holder.worker_cluster} had no room for {target_units}, so it runs at {units}"
            )
    has_started = report and report.workload == holder.name and report.all_started
    is_resolved = (
        stored and has_started and (stored.reason != Reason.GROWTH_UNDONE or not exceeds_limit(requested, size))
    )
    return None if is_resolved else stored


def _create_backoff(context: ReconcileContext, message: str, workload: str | None = None) -> BackoffState:
    policy = ExponentialBackoff(timedelta(seconds=context.options.worker_growth_timeout), _MAX_SCALE_UP_BACKOFF)
    return backoffs.compute_failure_backoff(context, Reason.GROWTH_UNDONE, message, policy, workload)
