"""Limits the quota that a victim yields to a preemptor in another ClusterQueue.

Kueue evicts whole Workloads, so it may choose a victim that is only slightly above its nominal quota or fair share. If
that victim yielded the full shortfall, it would be entitled to some of that quota and would reclaim it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from elastic_controller.jobset.model.cluster_lister import Cohort
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.victims import Victim
from elastic_controller.kueue.cohort_usage import CohortUsage
from elastic_controller.kueue.workload import Usage


@dataclass(frozen=True)
class PreemptionShortfall:
    """A preemptor's shortfall in the resources that `victim` uses."""

    cohort: Cohort
    preemptor: Workload
    victim: Victim
    amounts: Usage

    @property
    def _is_fair_sharing(self) -> bool:
        return self.victim.workload.is_preempted_by_fair_sharing

    def compute_fair_amounts(self) -> Usage:
        """Returns the portion of `amounts` that the victims must release.

        Under fair sharing, a preemptor with `minCount` requests nearly all of its victim's quota, and the two would
        preempt each other indefinitely. Releasing half leaves their shares about equal.
        """
        request = self.preemptor.request
        if not request.min_pods or not self._is_fair_sharing:
            return self.amounts
        optional_amounts = self.preemptor.compute_requests(request.pods) - self.preemptor.compute_requests(
            {**request.pods, **request.min_pods}
        )
        return Counter(
            {key: max(amount // 2, amount - optional_amounts[key[0]]) for key, amount in self.amounts.items()}
        )

    def limit_units(self, units: int | None, other_victims: Sequence[Victim]) -> int | None:
        """Returns the units to yield, given the `units` that would cover the shortfall. None means a full eviction."""
        queue = self.cohort.find_queue_name(self.preemptor)
        if queue is None or queue == self.cohort.queue_name or units == 0:
            return units

        # 1. Count the units to yield until this JobSet is no longer a preemption candidate.
        cohort_usage = self.cohort.copy_usage()
        cohort_usage.add(
            queue,
            {key: amount + max(0, cohort_usage.compute_available(queue, key)) for key, amount in self.amounts.items()},
        )
        for other in other_victims:
            cohort_usage.remove(other.workload.cluster_queue, other.releasing_usage)
        required_units, max_units = 0, (self.victim.spare_units or 0) if units is None else units - 1
        while self._can_preempt_from(self.cohort.queue_name, queue, cohort_usage):
            if required_units == max_units:
                return units
            cohort_usage.remove(self.cohort.queue_name, self.victim.usage_per_unit)
            required_units += 1

        # 2. Yield only `required_units` if Kueue can preempt the rest elsewhere. Under fair sharing, also do so instead
        # of a full eviction: the JobSet, requeued at its minimum, would immediately preempt the preemptor.
        evicted_uids = {
            self.victim.workload.uid,
            *(other.workload.uid for other in other_victims if other.spare_units is None),
        }
        for reservation in self.cohort.list_preemption_candidates(queue, self.preemptor.priority_value, self.amounts):
            is_preemptible = reservation.cluster_queue == queue or self._can_preempt_from(
                reservation.cluster_queue, queue, cohort_usage
            )
            if reservation.uid not in evicted_uids and is_preemptible:
                cohort_usage.remove(reservation.cluster_queue, reservation.usage)
        return (
            required_units
            if cohort_usage.is_within_quota(queue, self.amounts) or (units is None and self._is_fair_sharing)
            else units
        )

    def _can_preempt_from(self, victim_queue: str, queue: str, cohort_usage: CohortUsage) -> bool:
        if not cohort_usage.is_borrowing_from(victim_queue, queue, self.amounts):
            return False
        return not self._is_fair_sharing or cohort_usage.has_lower_share(queue, victim_queue)
