"""Selects the Workloads that a pending Workload preempts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from elastic_controller.kube.conditions import find_condition, is_true
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.sandbox.standin.cohorts import CohortUsage
from elastic_controller.sandbox.standin.flavor_assigner import AssignmentAttempt, FlavorAssigner
from elastic_controller.sandbox.standin.quota import compute_usage, get_admitting_queue, get_priority

IN_QUEUE, RECLAMATION, FAIR_SHARING = "InClusterQueue", "InCohortReclamation", "InCohortFairSharing"
CAUSE_BY_REASON = {
    IN_QUEUE: "prioritization in the ClusterQueue",
    RECLAMATION: "reclamation within the cohort",
    FAIR_SHARING: "Fair Sharing within the cohort",
}


class Victim(NamedTuple):
    workload: Json
    reason: str


@dataclass(frozen=True)
class Preemptor:
    """A Workload that does not fit with the counts in `pods`. As in Kueue, a slice may preempt its own holder."""

    assigner: FlavorAssigner
    pods: Mapping[str, int]
    attempt: AssignmentAttempt
    cohort_usage: CohortUsage
    holders: Sequence[Json]

    def select_victims(self, fair_sharing: bool) -> list[Victim]:
        if self.attempt.is_unresolvable or not self._candidates:
            return []
        if fair_sharing and self._get_policy("reclaimWithinCohort") != "Never":
            return self._select_minimal_victims(self._iterate_fair_sharing_victims(), may_borrow=True)
        queue = self.assigner.queue_name
        if all(
            self.attempt.usage[key] > self.cohort_usage.get_quota(queue, key).nominal
            for key in self.attempt.insufficient_resources
        ):
            return []
        own = (Victim(holder, IN_QUEUE) for holder in self._candidates if get_admitting_queue(holder) == queue)
        return self._select_minimal_victims(
            self._iterate_classic_victims(), may_borrow=False
        ) or self._select_minimal_victims(own, may_borrow=True)

    def _get_policy(self, name: str) -> str:
        return str(get_nested(self.assigner.queue, "spec", "preemption", name, default="Never"))

    @cached_property
    def _candidates(self) -> list[Json]:
        """Preemptible holders, ordered by: already evicted, in another queue, lower priority, later reservation."""

        def is_preemptible(holder: Json) -> bool:
            is_same_queue = get_admitting_queue(holder) == self.assigner.queue_name
            policy = self._get_policy("withinClusterQueue" if is_same_queue else "reclaimWithinCohort")
            is_lower = get_priority(holder) < get_priority(self.assigner.workload)
            # As in Kueue, the flavor is chosen first, and only its holders can be victims.
            uses_needed_resource = any(
                compute_usage([holder])[key] for key in self.attempt.insufficient_resources & self.attempt.usage.keys()
            )
            return (policy == "Any" or (policy != "Never" and is_lower)) and uses_needed_resource

        def get_sort_key(holder: Json) -> tuple[bool, bool, int, float]:
            reserved = find_condition(holder, "QuotaReserved")
            is_same_queue = get_admitting_queue(holder) == self.assigner.queue_name
            return (
                not is_true(holder, "Evicted"),
                is_same_queue,
                get_priority(holder),
                -reserved.since.timestamp() if reserved else 0,
            )

        return sorted(filter(is_preemptible, reversed(self.holders)), key=get_sort_key)

    def _iterate_classic_victims(self) -> Iterator[Victim]:
        """Yields candidates from the preemptor's queue, and from other queues while those are still borrowing."""
        cohort_usage = self.cohort_usage
        for holder in self._candidates:
            is_same_queue = get_admitting_queue(holder) == self.assigner.queue_name
            if is_same_queue or cohort_usage.is_borrowing(
                get_admitting_queue(holder), self.attempt.insufficient_resources
            ):
                cohort_usage = cohort_usage.subtract_holders([holder])
                yield Victim(holder, IN_QUEUE if is_same_queue else RECLAMATION)

    def _iterate_fair_sharing_victims(self) -> Iterator[Victim]:
        """Yields victims from the queue with the highest share, using Kueue's two default preemption strategies."""
        own, lacking = self.assigner.queue_name, self.attempt.insufficient_resources
        cohort_usage = self.cohort_usage.add_usage(own, self.attempt.usage)
        remaining = list(self._candidates)
        skipped = list[Json]()
        is_within_nominal = not cohort_usage.is_borrowing(own, lacking)

        # 1. After the preemption, the victim's queue must have a share at least as high as the preemptor's.
        while remaining:
            holder = max(remaining, key=lambda candidate: cohort_usage.compute_share(get_admitting_queue(candidate)))
            remaining.remove(holder)
            queue, updated_usage = get_admitting_queue(holder), cohort_usage.subtract_holders([holder])
            if queue != own and not cohort_usage.is_borrowing(queue, lacking):
                continue
            if (
                queue == own
                or is_within_nominal
                or cohort_usage.compute_share(own) <= updated_usage.compute_share(queue)
            ):
                cohort_usage = updated_usage
                yield Victim(holder, IN_QUEUE if queue == own else RECLAMATION if is_within_nominal else FAIR_SHARING)
            else:
                skipped.append(holder)

        # 2. Then yield one more victim from each queue whose share is above the preemptor's.
        for holder in {get_admitting_queue(holder): holder for holder in reversed(skipped)}.values():
            if cohort_usage.compute_share(own) < cohort_usage.compute_share(get_admitting_queue(holder)):
                cohort_usage = cohort_usage.subtract_holders([holder])
                yield Victim(holder, FAIR_SHARING)

    def _select_minimal_victims(self, candidates: Iterator[Victim], may_borrow: bool) -> list[Victim]:
        """Adds `candidates` until the Workload fits, then removes unnecessary victims in reverse order."""

        def can_fit_without(victims: list[Victim]) -> bool:
            cohort_usage = self.cohort_usage.subtract_holders(victim.workload for victim in victims)
            queue = self.assigner.queue_name
            attempt = self.assigner.assign_flavors(cohort_usage, self.pods)
            return attempt.fits and (
                may_borrow or not cohort_usage.add_usage(queue, attempt.usage).is_borrowing(queue, attempt.usage)
            )

        victims: list[Victim] = []
        for victim in candidates:
            victims.append(victim)
            if can_fit_without(victims):
                break
        else:
            return []
        for skipped in reversed(victims[:-1]):
            if can_fit_without(fewer := [victim for victim in victims if victim is not skipped]):
                victims = fewer
        return victims
