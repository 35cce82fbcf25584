"""The scale-up search: how an elastic JobSet grows into whatever quota is free.

If the JobSet can use any number of pods, its slice has a `minCount`, and Kueue admits as many as fit. Any other slice
or part is admitted all-or-nothing. The search then requests the full size, and halves the step after each refusal.
The last request stays pending, and Kueue admits it when quota is released.

In some ClusterQueues a pending slice blocks or preempts other Workloads. There the search ends by withdrawing the
slice, and restarts when the queue's quota fingerprint, stored in `status.scale.wish.room`, changes.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from types import MappingProxyType
from typing import NamedTuple

from elastic_controller.jobset.model.cluster_lister import Cohort
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.fair_share import compute_max_fair_units
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import compute_digest, get_nested
from elastic_controller.kueue.admission_status import AdmissionState, get_admission_status
from elastic_controller.kueue.effective_quotas import get_effective_quotas
from elastic_controller.kueue.workload import PodCounts, WorkloadCondition
from elastic_controller_api import ScaleUpSearchState

_SEARCH_TIMEOUT = timedelta(seconds=30)
_MIN_RETRY_INTERVAL = timedelta(seconds=2)


class PendingGrowth(NamedTuple):
    """A pending slice or part, and the JobSet's size after its admission."""

    workload: Workload
    size: Sizes


class SearchStep(NamedTuple):
    size: Sizes | None
    """The size to request, or None to request nothing."""
    search: ScaleUpSearchState | None = None
    requeue_at: datetime | None = None
    is_at_fair_share: bool = False
    is_capacity_exhausted: bool = False
    """Kueue has refused even the smallest step."""
    min_pods: PodCounts = MappingProxyType({})
    """The `minCount` of the slice, if Kueue is to choose the size."""


@dataclass(frozen=True)
class _Search:
    jobset: JobSet
    holder: Workload
    desired: Sizes
    current_units: int
    min_units: int
    max_units: int
    stored: ScaleUpSearchState | None
    now: datetime

    def get_size(self, units: int) -> Sizes:
        return self.jobset.replace_units(self.desired, units)

    def plan_first_step(self, fingerprint: str) -> SearchStep:
        """Returns the first step in a queue where no slice may stay pending. It has no size if none can fit."""
        stored, initial_state = self.stored, ScaleUpSearchState(holder=self.holder.name, quota_fingerprint=fingerprint)
        if stored is None or stored.refused_at is None:
            return SearchStep(self.get_size(self.max_units), initial_state)
        if stored.quota_fingerprint == fingerprint:
            return SearchStep(None, stored, is_capacity_exhausted=True)
        if self.now < stored.refused_at + _MIN_RETRY_INTERVAL:
            return SearchStep(None, stored, stored.refused_at + _MIN_RETRY_INTERVAL, is_capacity_exhausted=True)
        # The queue has changed since the last refusal. The smallest step shows soonest whether any quota is free.
        return SearchStep(self.get_size(self.min_units), initial_state)

    def plan_next_step(self, pending_growth: PendingGrowth, can_stay_pending: bool) -> SearchStep:
        """Returns whether to keep, halve or withdraw the request of `pending_growth`."""
        # 1. Keep the request until Kueue reports that it does not fit, and while it waits for its victims.
        pending, units = pending_growth.workload, self._clamp_units(self.jobset.count_units(pending_growth.size))
        quota_condition = pending.get_condition(WorkloadCondition.QUOTA_RESERVED)
        status = get_admission_status(pending)
        if quota_condition is None or status.state not in (AdmissionState.NO_FIT, AdmissionState.UNKNOWN):
            return SearchStep(self.get_size(units), self.stored)

        # 2. A refusal counts only if it is for the current size.
        is_refused = status.is_refused and pending_growth.size == self.get_size(units)

        # 3. Unless `can_stay_pending`, end the search when the smallest step is refused or `deadline` passes.
        deadline = None if can_stay_pending else quota_condition.since + _SEARCH_TIMEOUT
        nothing_fits = is_refused and units == self.min_units and not pending.has_unconfirmed_edit
        if deadline and (nothing_fits or deadline <= self.now):
            # A search that timed out is inconclusive. It stores no fingerprint, so it restarts.
            fingerprint = self.stored.quota_fingerprint if self.stored and nothing_fits else ""
            refused_at = (self.stored and self.stored.refused_at) or self.now
            final_state = ScaleUpSearchState(
                holder=self.holder.name, quota_fingerprint=fingerprint, refused_at=refused_at
            )
            return SearchStep(None, final_state, is_capacity_exhausted=nothing_fits)

        # 4. Halve the step.
        halved = self._clamp_units(self.jobset.allowed_units.halve_step(self.current_units, units))
        return SearchStep(
            self.get_size(halved if is_refused else units), self.stored, deadline, is_capacity_exhausted=nothing_fits
        )

    def _clamp_units(self, units: int) -> int:
        """Returns the largest allowed size that is at most `units` and `max_units`, but at least `min_units`."""
        return max(self.min_units, self.jobset.allowed_units.round_down(min(self.max_units, units)))


def plan_search_step(
    context: ReconcileContext,
    holder: Workload,
    covered: Sizes,
    desired: Sizes,
    pending: PendingGrowth | None,
    is_divisible: bool,
) -> SearchStep:
    """Returns the next request of a JobSet whose `covered` size is less than `desired`.

    `is_divisible` says that a unit is one pod, and that the JobSet can use any number of them on one slice.
    """
    jobset, stored = context.jobset, context.persisted.scale_up_search
    if jobset.min_replicas is None:
        return SearchStep(desired)

    current_units, max_units = jobset.count_units(covered), jobset.count_units(desired)
    # If a replicated job other than the scale target needs quota, a slice that adds no unit is a valid step.
    needs_only_units = jobset.replace_units(desired, current_units) == covered
    next_allowed = jobset.allowed_units.round_up(current_units + 1) if needs_only_units else current_units
    min_units = min(max_units, max(jobset.min_replicas, next_allowed))
    cohort = Cohort(context.lister, holder.cluster_queue)
    if cohort.queue.has_fair_sharing:
        max_units = jobset.allowed_units.round_down(
            compute_max_fair_units(cohort, jobset, holder, min(current_units, max_units), max_units)
        )
        if max_units < min_units:
            return SearchStep(None, is_at_fair_share=True, is_capacity_exhausted=True)
    stored = stored if stored and stored.holder == holder.name else None

    # With `minCount`, one request covers every size. Under fair sharing, victims would mistake it for a new JobSet's.
    min_pods: PodCounts = {}
    if is_divisible and jobset.min_replicas <= current_units < max_units - 1 and not cohort.queue.has_fair_sharing:
        # Kueue raises `minCount` to the holder's count plus one. Keep it low, since no shrink can go below it.
        min_pods, min_units = {jobset.scale_target or "": jobset.min_replicas}, max_units
    search = _Search(jobset, holder, desired, current_units, min_units, max_units, stored, context.now)

    # A pending slice would block the queue, or preempt a Workload of equal priority whose slice would do the same.
    queue = cohort.queue
    can_stay_pending = not (queue.is_strict_fifo or queue.can_preempt_newer or queue.has_fair_sharing)
    if pending:
        step = search.plan_next_step(pending, can_stay_pending)
    elif can_stay_pending:
        step = SearchStep(search.get_size(max_units))
    else:
        step = search.plan_first_step(_compute_quota_fingerprint(cohort, max_units))
    return step._replace(min_pods=min_pods)


def _compute_quota_fingerprint(cohort: Cohort, max_units: int) -> str:
    """Returns a digest that changes whenever the queue's free quota or the JobSet's fair share may have changed."""
    lenders = [queue.raw for queue in (cohort.queue, *cohort.other_queues) if queue.raw]
    lenders += cohort.lister.list_cohorts() if cohort.queue.cohort else ()
    lenders.sort(key=lambda lender: lender["metadata"]["uid"])
    states: list[object] = [
        [lender["metadata"]["generation"], get_nested(lender, "status", "flavorsReservation")] for lender in lenders
    ]
    states += filter(None, map(get_effective_quotas, lenders))
    return compute_digest([states, max_units] if cohort.queue.has_fair_sharing else states)
