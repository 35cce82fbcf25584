"""Chooses the size that an elastic JobSet requests when it holds no quota.

It usually requests a range, and Kueue admits the largest pod count that fits, with preemption if needed. In two cases
Kueue would preempt for pods that the JobSet cannot use, and with topology it could split a Job's pods. In those cases,
and under MultiKueue, the JobSet requests an exact size and grows from there.
"""

from typing import NamedTuple

from elastic_controller.jobset.model.cluster_lister import Cohort
from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.topology_request import get_slice_size


class ExactSize(NamedTuple):
    units: int
    needs_separate_evaluation: bool


def choose_exact_size(context: ReconcileContext, max_size: Sizes, min_units: int) -> ExactSize | None:
    """Returns the size to request, or None to request the range from `min_units` to `max_size`."""
    jobset, lister, parts = context.jobset, context.lister, context.parts
    if jobset.is_on_manager:
        # MultiKueue accepts a slice only for a holder without `minCount`, and never if it names a topology level.
        return ExactSize(jobset.count_units(max_size) if topology.is_requested_by(jobset) else min_units, False)
    holder = parts.get_stage_slices(parts.get_stage(jobset.scale_target or "")).holder
    cohort = Cohort(lister, lister.get_cluster_queue_name(jobset.namespace, context.queue or ""))
    units = _choose_exact_units(context, cohort, holder, max_size, min_units)
    if units is None:
        return None
    # Once Kueue has refused the minimum, no step depends on the admission status, so it may group equivalent Workloads.
    is_edited = holder and jobset.count_units(holder.size) != units
    awaits_evaluation = is_edited or (
        holder and holder.request.needs_separate_evaluation and not get_admission_status(holder).is_refused
    )
    return ExactSize(
        units,
        bool(units > min_units or awaits_evaluation) and _can_grow_in_place(context.snapshot, jobset, cohort.queue),
    )


def _choose_exact_units(
    context: ReconcileContext, cohort: Cohort, holder: Workload | None, max_size: Sizes, min_units: int
) -> int | None:
    jobset = context.jobset
    # Kueue assigns nodes to each Job by dividing the admitted pod count by the requested Job count.
    has_topology_slices = get_slice_size(jobset.get_pod_template(jobset.scale_target or "")) > 1
    if not (cohort.queue.can_preempt or has_topology_slices) or jobset.count_units(max_size) <= min_units:
        return None

    # 1. Under fair sharing the largest count far exceeds the fair share, and would be preempted.
    is_contested = cohort.queue.has_fair_sharing and any(queue.is_borrowing_or_pending for queue in cohort.other_queues)
    if is_contested and cohort.queue.can_preempt:
        return min_units

    # 2. The largest count may be a fractional unit, or between two allowed sizes. Request `max_size`, then halve.
    has_multi_pod_units = jobset.replace_units(max_size, 1)[jobset.scale_target or ""].pods > 1
    has_unusable_counts = has_multi_pod_units or jobset.allowed_units.has_gaps
    if not (has_unusable_counts and _can_grow_in_place(context.snapshot, jobset, cohort.queue)):
        return None
    if holder is None or holder.template_hash != jobset.template_hash or holder.queue != context.queue:
        return jobset.count_units(max_size)
    units = max(
        min_units, jobset.allowed_units.round_down(min(jobset.count_units(holder.size), jobset.count_units(max_size)))
    )
    halved = jobset.allowed_units.halve_step(min_units, units)
    return halved if get_admission_status(holder).is_refused and units == jobset.count_units(holder.size) else units


def _can_grow_in_place(snapshot: Snapshot, jobset: JobSet, queue: ClusterQueue) -> bool:
    """Returns whether the JobSet can grow by a slice or a part. A part adds whole Jobs and cannot raise parallelism."""
    has_topology = queue.has_topology(snapshot.flavors) or topology.is_requested_by(jobset)
    return not (jobset.scales_pods and (queue.has_admission_checks or has_topology))
