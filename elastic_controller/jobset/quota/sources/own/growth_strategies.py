"""Chooses how a replicated job of a running JobSet grows: by a slice, by a part, or not in place."""

from collections.abc import Sequence
from dataclasses import dataclass

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.slices import has_evicting_checks, is_placed_by_topology
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.quota.parts.coverage import Coverage
from elastic_controller.jobset.quota.parts.pinning import Pin, Unpinnable, compute_pin
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue.topology_request import get_slice_size
from elastic_controller.kueue.workarounds.empty_pod_set_flavor import has_alternative_flavors

MAX_GROWTH_PARTS = 64
RESUME_HINT = "Suspend and resume the JobSet to run at the new size"


@dataclass(frozen=True)
class GrowBySlice:
    """A slice of the full new size replaces this holder."""

    holder: Workload


@dataclass(frozen=True)
class GrowByPart:
    """A part for only the new Jobs is added beside the holders."""

    replicated_job: str
    pin: Pin


@dataclass(frozen=True)
class CannotGrow:
    cause: str


GrowthStrategy = GrowBySlice | GrowByPart | CannotGrow


def choose_growth_strategy(
    context: ReconcileContext, holders: Sequence[Workload], coverage: Coverage, name: str, desired: Sizes
) -> GrowthStrategy | None:
    """Returns the strategy for the replicated job `name`, or None if its stage has no grant yet."""
    if (stage_holder := next((holder for holder in holders if name in holder.pod_sets), None)) is None:
        return None
    if queue_problem := check_local_queue(context.lister, stage_holder):
        return queue_problem

    # 1. Prefer a slice wherever it works.
    active_holders = coverage.list_holders_with_pods(name)
    holder = active_holders[-1] if active_holders else stage_holder
    raises_parallelism = bool(active_holders) and desired[name].parallelism > coverage.size[name].parallelism
    has_topology, has_checks = is_placed_by_topology(holder), has_evicting_checks(context.jobset, holder)
    would_restrict_admission = not active_holders and _has_admission_alternatives(context.snapshot, holder, name)
    if not (
        has_topology or has_checks or would_restrict_admission or (raises_parallelism and coverage.is_spread(name))
    ):
        return GrowBySlice(holder)

    # 2. A part adds whole Jobs.
    if raises_parallelism:
        return _reject_parallelism_increase(has_topology, has_checks)
    slice_size = get_slice_size(context.jobset.get_pod_template(name))
    if active_holders and slice_size > 0 and coverage.size[name].pods % slice_size:
        return CannotGrow(
            f"Every {slice_size} pods must share a topology domain, and Kueue cannot add to an incomplete group. "
            f"{RESUME_HINT}"
        )
    if sum(each.is_growth_part for each in holders) >= MAX_GROWTH_PARTS:
        return CannotGrow(
            f"It has grown by {MAX_GROWTH_PARTS} parts, which is the most. {RESUME_HINT}, in one Workload"
        )
    pin = compute_pin(
        context.lister, context.jobset, name, holders, find_pending_part(context.parts, context.queue, name)
    )
    return CannotGrow(f"{pin.cause}. {RESUME_HINT}") if isinstance(pin, Unpinnable) else GrowByPart(name, pin)


def find_pending_part(parts: Parts, queue: str | None, name: str) -> Workload | None:
    pending = (workload for workload in parts.waiting_growths if workload.name == workload.part)
    return next((part for part in pending if list(part.pod_sets) == [name] and part.queue == queue), None)


def check_local_queue(lister: ClusterLister, holder: Workload) -> CannotGrow | None:
    """Checks that the LocalQueue still points at the holder's ClusterQueue. Elsewhere, a growth preempts in vain."""
    cluster_queue = lister.get_cluster_queue_name(holder.namespace, holder.queue)
    if not cluster_queue:
        return CannotGrow(
            f"LocalQueue {holder.queue} does not exist. Create it for ClusterQueue {holder.cluster_queue}"
        )
    if cluster_queue != holder.cluster_queue:
        return CannotGrow(
            f"LocalQueue {holder.queue} now points at ClusterQueue {cluster_queue}, but the pods run on the quota of "
            f"{holder.cluster_queue}. {RESUME_HINT}"
        )
    return None


def _has_admission_alternatives(snapshot: Snapshot, holder: Workload, name: str) -> bool:
    """Returns whether the first pods of the pod set `name` could be admitted differently from the rest of `holder`.

    Kueue assigns an empty pod set the first flavor that its template allows, and restricts every slice to that flavor.
    """
    queue = snapshot.lister.get_cluster_queue(holder.cluster_queue)
    has_other_flavors = has_alternative_flavors(queue, holder, name)
    return has_other_flavors or queue.has_admission_checks or queue.has_topology(snapshot.flavors)


def _reject_parallelism_increase(has_topology: bool, has_checks: bool) -> CannotGrow:
    if has_topology:
        return CannotGrow(f"Under topology it can grow only by whole Jobs, and not by wider ones. {RESUME_HINT}")
    if has_checks:
        return CannotGrow(
            "Behind admission checks it can grow only by whole Jobs: a check that refuses wider ones would evict every "
            f'pod. {RESUME_HINT}, or accept that risk with the annotation {names.GROW_WITH_CHECKS}: "true"'
        )
    return CannotGrow(f"Its Jobs are on several Workloads, and so cannot become wider. {RESUME_HINT}")
