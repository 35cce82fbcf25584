"""Classifies the reserved Workloads of a JobSet as usable, lost or preempted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from elastic_controller.jobset.model.sizes import count_pods
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.parts import pinning
from elastic_controller.jobset.quota.sources.own import drift
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue.workload import EvictionReason
from elastic_controller_api import State

_FAILED_CHECK_STATES = ("Retry", "Rejected")


class LostWorkload(NamedTuple):
    workload: Workload
    cause: str
    """The clause that follows the Workload's name in `message`."""

    @property
    def message(self) -> str:
        return f"Workload {self.workload.name} {self.cause}"


@dataclass(frozen=True)
class ReservedWorkloads:
    usable: Sequence[Workload]
    """The leading holder comes first, then those of other stages, and then the growth parts from the oldest on."""
    lost: Sequence[LostWorkload] = ()
    preempted: Sequence[Workload] = ()
    """The `usable` Workloads whose eviction may still be cancelled, in handling order."""

    @property
    def leading(self) -> Workload:
        return self.usable[0]

    def drop_victim(self, victim: Workload) -> Self:
        """Returns a copy with `victim` moved to `lost`. Dropping a stage's Workload also drops its growth parts."""

        def is_retained(holder: Workload) -> bool:
            extends_victim = holder.is_growth_part and holder.pod_sets.keys() <= victim.pod_sets.keys()
            return holder is not victim and (victim.is_growth_part or not extends_victim)

        lost = [*self.lost, LostWorkload(victim, _get_loss_cause(victim) or "")]
        return replace(self, usable=list(filter(is_retained, self.usable)), lost=lost)

    def has_lost_jobs(self, context: ReconcileContext) -> bool:
        """Returns whether some running Job is on none of the usable Workloads."""
        parts = {holder.part for holder in self.usable}
        return any(job.part not in parts for job in context.jobs.running)


def classify_reserved_workloads(context: ReconcileContext, demand: Demand) -> ReservedWorkloads:
    """Classifies the Workloads of a JobSet whose leading Workload has a reservation."""
    parts, usable, lost = context.parts, list[Workload](), list[LostWorkload]()

    def classify_holder(holder: Workload, cause: str | None) -> None:
        if cause:
            lost.append(LostWorkload(holder, cause))
        else:
            usable.append(holder)

    for stage in (parts.leading_stage, *parts.other_stages):
        if (holder := parts.get_stage_slices(stage).holder) and holder.reserved and stage.is_due:
            classify_holder(
                holder, None if stage is parts.leading_stage else _get_stage_loss_cause(context, demand, stage, holder)
            )
    granted = {name for holder in usable for name in holder.pod_sets}
    for part in (slices.holder for slices in parts.growth_part_slices):
        if part and part.reserved and part.pod_sets.keys() <= granted:
            classify_holder(part, _get_part_loss_cause(context, part, usable))

    yielding_holder = context.persisted.yielding.holder if context.persisted.yielding else None
    preempted = [holder for holder in usable if _is_eviction_cancellable(context, holder)]
    preempted.sort(key=lambda holder: holder.name != yielding_holder)
    # If the leading Workload's eviction cannot be cancelled, no other preemption needs handling.
    is_full_eviction = usable[0].eviction and not _is_eviction_cancellable(context, usable[0])
    return ReservedWorkloads(usable, lost, () if is_full_eviction else preempted)


def _is_eviction_cancellable(context: ReconcileContext, holder: Workload) -> bool:
    """Returns whether `holder` has an eviction that can be cancelled. A part's Jobs must still exist."""
    if not holder.admitted or context.deactivated or context.stored_status.state != State.RUNNING:
        return False
    if holder.eviction_reason != EvictionReason.PREEMPTED:
        return holder.eviction_reason == EvictionReason.REPEATED
    return (
        holder is context.slices.holder or bool(context.persisted.yielding) or context.jobs.is_running_on(holder.part)
    )


def _get_loss_cause(holder: Workload) -> str | None:
    if holder.deleting:
        return "was deleted"
    if holder.eviction:
        return f"was evicted: {holder.eviction.message.rstrip('.')}"
    return None if holder.active else "was deactivated"


def _get_stage_loss_cause(context: ReconcileContext, demand: Demand, stage: JobStage, holder: Workload) -> str | None:
    if (cause := _get_loss_cause(holder)) and (holder.deleting or not _is_eviction_cancellable(context, holder)):
        return cause
    has_started = count_pods(stage.filter_size(context.running_size))
    if not drift.matches_spec(context, holder) or (
        not has_started and drift.is_reservation_unusable(context, demand, holder)
    ):
        return "has a grant for an earlier spec"
    return None


def _get_part_loss_cause(context: ReconcileContext, part: Workload, older_holders: Sequence[Workload]) -> str | None:
    # 1. An admission check gives its own reason, which an eviction would erase.
    failed_check = next((check for check in part.checks if check.state in _FAILED_CHECK_STATES), None)
    if failed_check and not part.admitted:
        return (
            f"got {failed_check.state} from admission check {failed_check.name}: "
            f"{failed_check.message.rstrip('.') or 'no reason'}"
        )
    if (cause := _get_loss_cause(part)) and (part.deleting or not _is_eviction_cancellable(context, part)):
        return cause
    if context.jobs.is_running_on(part.part):
        return pinning.get_placement_drift(context.lister, context.jobset, part, older_holders)

    # 2. Start no Job on a grant whose queue, template or placement differs from that of the running pods.
    if (part.queue, part.cluster_queue) != (older_holders[0].queue, older_holders[0].cluster_queue):
        return f"was admitted by ClusterQueue {part.cluster_queue}, through LocalQueue {part.queue}"
    # Kueue divides the pods into Jobs by the admitted count, which is wrong after an edit concurrent with admission.
    is_miscounted = any(
        assignment.has_topology and assignment.count != part.counts[name]
        for name, assignment in part.assignments.items()
    )
    if is_miscounted or part.template_hash != context.jobset.template_hash:
        return "has a grant for an earlier spec"
    return pinning.get_placement_mismatch(context.lister, context.jobset, part, older_holders)
