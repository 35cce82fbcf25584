"""Detects preemptors that wait for an eviction which Kueue will not issue.

Kueue records an expectation for each eviction, and does not evict that Workload again until its scheduler has observed
the first. It misses the eviction if the preemptor is deleted immediately. After the eviction has been cancelled, a
later preemptor would wait indefinitely. `jobset/quota/elastic/eviction_cancellation.py` then repeats the old eviction,
which clears the expectation.

Under topology, Kueue 0.21 observes no eviction while any pod of a released Workload is terminating. If the preemptor is
still stalled after a repetition, the controller evicts the holder on Kueue's behalf.
"""

from collections.abc import Iterable

from elastic_controller.kube.conditions import Condition
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.cohort import KueueCohort, QueueLister
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import PREEMPTED_BY_CONTROLLER, EvictionReason, KueueWorkload, WorkloadCondition

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(9437, 10185),
    affected_minors=("0.20", "0.21"),
    contract_test="test_unobserved_eviction_blocks_the_next_until_it_is_repeated",
)


def find_stalled_preemptors(
    cohort: KueueCohort[QueueLister], preemptors: Iterable[KueueWorkload], holder: KueueWorkload, *, has_topology: bool
) -> list[KueueWorkload]:
    """Returns, sorted by UID, those of `preemptors` that lack resources of `holder` and have no evicted victim."""

    def is_blocked_by_holder(preemptor: KueueWorkload) -> bool:
        status = get_admission_status(preemptor)
        lacks_only_nodes = has_topology and not (status.shortfall or status.is_shortfall_hidden)
        return bool((lacks_only_nodes or status.shortfall & holder.usage) and cohort.find_queue_name(preemptor))

    candidates = list(filter(is_blocked_by_holder, preemptors))
    uids_with_victims = {reservation.preemptor_uid for reservation in cohort.reservations} if candidates else set()
    return sorted(
        (candidate for candidate in candidates if candidate.uid not in uids_with_victims),
        key=lambda candidate: candidate.uid,
    )


def should_evict_holder(cohort: KueueCohort[QueueLister], preemptor: KueueWorkload, holder: KueueWorkload) -> bool:
    """Returns whether the policies let the stalled `preemptor` preempt `holder`, and no other victim is stopping."""
    if any(reservation.is_evicted and reservation.usage & holder.usage for reservation in cohort.reservations):
        return False
    queue = cohort.lister.get_cluster_queue(cohort.find_queue_name(preemptor) or "")
    if not queue.can_preempt_workload(preemptor.priority_value, holder.cluster_queue, holder.priority_value):
        return False
    cohort_usage = cohort.copy_usage()
    return queue.name == holder.cluster_queue or cohort_usage.is_borrowing_from(
        holder.cluster_queue, queue.name, holder.usage
    )


def build_eviction_conditions(preemptor: KueueWorkload) -> list[Condition]:
    """Returns the conditions that evict a Workload for `preemptor`. Kueue's next preemption overwrites both."""
    message = f"Preempted for a workload (UID: {preemptor.uid}) whose victims Kueue cannot evict a second time"
    return [
        Condition(WorkloadCondition.EVICTED, True, EvictionReason.PREEMPTED, message),
        Condition(WorkloadCondition.PREEMPTED, True, PREEMPTED_BY_CONTROLLER, preemptor.uid),
    ]
