"""Limits the growth of an elastic JobSet under fair sharing, so that the cohort reaches a steady state.

Kueue lets a Workload preempt as long as its queue's share stays below the victim's share before the preemption. With
only that rule, two elastic JobSets would alternately preempt nearly all of each other's quota. So a JobSet requests
only a size that leaves its victims' shares at least as large as its own.
"""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from elastic_controller.jobset.model.cluster_lister import Cohort
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.victims import Victim, compute_usage_per_unit
from elastic_controller.kueue.cohort import Reservation
from elastic_controller.kueue.cohort_usage import CohortUsage
from elastic_controller.kueue.workload import Usage

_MAX_COMPETITORS = 20
"""The maximum number of pending Workloads to evaluate in each other ClusterQueue."""


def compute_max_fair_units(
    cohort: Cohort, jobset: JobSet, holder: Workload, current_units: int, desired_units: int
) -> int:
    """Returns the largest count from `current_units` to `desired_units` that `jobset` can expect to get and keep."""
    growth = _GrowthSimulation(cohort, holder, compute_usage_per_unit(holder, jobset))
    return current_units + bisect_left(
        range(1, desired_units - current_units + 1), True, key=lambda added_units: not growth.is_fair(added_units)
    )


class _CompetingWorkload(NamedTuple):
    """A pending Workload in another ClusterQueue that competes for the holder's flavors."""

    queue: str
    usage: Usage
    """The minimum usage that the Workload would add in those flavors."""
    other_usage: Usage
    """The minimum usage that the Workload would add in resources that the growth does not use."""


@dataclass(frozen=True)
class _GrowthSimulation:
    cohort: Cohort
    holder: Workload
    unit_usage: Usage

    @property
    def _queue(self) -> str:
        return self.cohort.queue_name

    def is_fair(self, added_units: int) -> bool:
        cohort_usage = self.cohort.copy_usage()
        cohort_usage.add(self._queue, {key: amount * added_units for key, amount in self.unit_usage.items()})
        return self._simulate_preemptions(cohort_usage) and not self._would_enable_preemption(cohort_usage)

    def _simulate_preemptions(self, cohort_usage: CohortUsage) -> bool:
        """Applies Kueue's preemptions to `cohort_usage` while they are fair. Returns whether the growth then fits."""
        # 1. Kueue first preempts the Workloads whose full eviction leaves their queue a fair share.
        first_skipped: dict[str, Reservation] = {}
        for reservation in self._candidates:
            if self._is_within_quota(cohort_usage):
                break
            if not self._try_preempt_usage(cohort_usage, reservation.cluster_queue, reservation.usage):
                first_skipped.setdefault(reservation.cluster_queue, reservation)

        # 2. Kueue then preempts the first remaining Workload of each queue, which is fair only if it can yield.
        lister = self.cohort.lister
        for workload in filter(None, (lister.get_workload(reservation.uid) for reservation in first_skipped.values())):
            victim = Victim.from_lister(lister, workload)
            for _ in range((victim.spare_units or 0) + victim.terminating_units):
                if self._is_within_quota(cohort_usage):
                    return True
                if not self._try_preempt_usage(cohort_usage, workload.cluster_queue, victim.usage_per_unit):
                    break
        return self._is_within_quota(cohort_usage)

    def _is_within_quota(self, cohort_usage: CohortUsage) -> bool:
        return cohort_usage.is_within_quota(self._queue, self.unit_usage)

    def _try_preempt_usage(self, cohort_usage: CohortUsage, victim_queue: str, usage: Usage) -> bool:
        """Removes `usage` from `victim_queue` and returns True, unless its share would fall below the holder's."""
        is_own_queue = victim_queue == self._queue
        if not (is_own_queue or cohort_usage.is_borrowing_from(victim_queue, self._queue, self.unit_usage)):
            return False
        cohort_usage.remove(victim_queue, usage)
        if is_own_queue or cohort_usage.has_nominal_claim(self._queue, victim_queue, self.unit_usage):
            return True
        if not cohort_usage.has_lower_share(victim_queue, self._queue):
            return True
        cohort_usage.add(victim_queue, usage)
        return False

    @cached_property
    def _candidates(self) -> list[Reservation]:
        return self.cohort.list_preemption_candidates(self._queue, self.holder.priority_value, self.unit_usage)

    def _would_enable_preemption(self, usage_after: CohortUsage) -> bool:
        """Returns whether the growth would let a pending Workload preempt the JobSet that cannot do so now."""
        usage_before = self.cohort.copy_usage()
        return any(
            not self._is_preemptible_by(competitor, usage_before) and self._is_preemptible_by(competitor, usage_after)
            for competitor in self._competitors
        )

    def _is_preemptible_by(self, competitor: _CompetingWorkload, cohort_usage: CohortUsage) -> bool:
        queue, requested = competitor.queue, competitor.usage + competitor.other_usage
        cohort_usage.add(queue, competitor.usage)
        has_lower_share = cohort_usage.has_lower_share(queue, self._queue)
        cohort_usage.add(queue, competitor.other_usage)
        has_claim = cohort_usage.has_nominal_claim(queue, self._queue, requested)
        cohort_usage.remove(queue, requested)
        return has_lower_share or (has_claim and cohort_usage.is_borrowing_from(self._queue, queue, competitor.usage))

    @cached_property
    def _competitors(self) -> list[_CompetingWorkload]:
        competitors = []
        for queue, competitor in self.cohort.list_pending_in_other_queues(limit=_MAX_COMPETITORS):
            min_request = competitor.compute_requests({**competitor.requested_pods, **competitor.min_pods})
            usage = Counter({key: min_request[key[0]] for key in self.unit_usage if key[1] in queue.flavors})
            node = self.cohort.members[queue.name]
            could_ever_fit = not queue.is_stopped and all(
                amount <= node.compute_capacity(key) for key, amount in usage.items()
            )
            replaced = self.cohort.get_replaced_usage(competitor)
            # Kueue has not assigned flavors to the competitor's other resources yet. It tries them in the listed order.
            flavors = dict(reversed(node.subtree_quota.keys()))
            other_resources = (min_request.keys() & flavors.keys()) - {resource for resource, _ in usage}
            other_usage = Counter(
                {(resource, flavors[resource]): min_request[resource] for resource in other_resources}
            )
            usage -= replaced
            may_preempt = queue.can_preempt_workload(competitor.priority_value, self._queue, self.holder.priority_value)
            if usage and could_ever_fit and may_preempt and min_request.keys() <= flavors.keys():
                competitors.append(_CompetingWorkload(queue.name, usage, other_usage - replaced))
        return competitors
