"""The steps of a resize under MultiKueue, and their target sizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from elastic_controller.jobset.model.conditions import ExternalReason, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.sizes import QuotaRequest, Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import stale_status, workload_spec
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.writes import Event, Patch, Write
from elastic_controller.kueue import keys
from elastic_controller.kueue.workarounds.multikueue_slice_deletion import has_rejected_check
from elastic_controller.kueue.workload import PodCounts
from elastic_controller_api import BackoffState


@dataclass(frozen=True)
class ResizeStep:
    reason: Reason | ExternalReason
    message: str
    writes: Sequence[Write] = ()
    requeue_at: datetime | None = None
    keeps_waiting_slice: bool = False
    """If False, a waiting slice is withdrawn."""
    backoff: BackoffState | None = None


def request_slice(
    context: ReconcileContext, holder: Workload, request: QuotaRequest, reason: Reason, message: str
) -> ResizeStep:
    """Never raises a waiting slice's counts: Kueue might reserve the old counts and copy the new ones to the worker."""
    waiting = context.slices.waiting
    if waiting is None:
        is_only_slice = len(context.slices.all) == 1
        return ResizeStep(
            reason, message, [workload_spec.create_slice(context, holder, request)] if is_only_slice else []
        )
    is_in_sync = waiting.priority == holder.priority and dispatch.get_previous_size(
        waiting
    ) == dispatch.get_effective_size(holder)
    is_withdrawn = not waiting.active or has_rejected_check(waiting)
    if is_withdrawn or not is_in_sync or any(pods > waiting.counts[name] for name, pods in request.pods.items()):
        return ResizeStep(reason, message)
    must_edit = waiting.request != request or stale_status.is_evaluation_overdue(context.lister, waiting, context.now)
    writes = (
        [workload_spec.resize_pending_workload(waiting, request, holder.priority, context.now)] if must_edit else []
    )
    return ResizeStep(
        reason,
        message,
        writes,
        stale_status.get_requeue_time(context.lister, waiting, context.now),
        keeps_waiting_slice=True,
    )


def lower_pod_counts(holder: Workload, counts: PodCounts) -> Patch | None:
    """Returns the patch that lowers `holder` to `counts`. Kueue propagates it only for a Workload marked as elastic."""
    lowered = {name: min(count, counts[name]) for name, count in holder.counts.items()}
    if lowered == holder.counts:
        return None
    pod_sets = [{**pod_set.raw, "count": lowered[name]} for name, pod_set in holder.pod_sets.items()]
    changes = {"metadata": {"annotations": {keys.ELASTIC_JOB: "true"}}, "spec": {"podSets": pod_sets}}
    event = Event("UpdatedWorkload", f"Lowered Workload {holder.name} to a pod count of {sum(lowered.values())}")
    return Patch(WORKLOAD, holder.raw, changes, events=[event])


def fit_requested_size(jobset: JobSet, reserving: Workload, counts: PodCounts) -> Sizes:
    """Returns as much of the requested size as fits into `counts`, the pod counts of the slice `reserving`."""
    size = reserving.size
    target_size = dispatch.fit_size_to_counts(
        jobset.requested_size, counts, size, jobset.scale_target if jobset.scales_pods else None
    )
    units, running = jobset.count_units(target_size), jobset.count_units(size)
    allowed = max(jobset.allowed_units.round_down(units), min(units, running))
    return target_size if allowed == units else jobset.replace_units(target_size, allowed)


def get_initial_target_size(jobset: JobSet, holder: Workload) -> Sizes:
    """Returns the original target size of `holder`. Its admission keeps the counts when the spec's are lowered."""
    return fit_requested_size(jobset, holder, {name: each.count for name, each in holder.assignments.items()})
