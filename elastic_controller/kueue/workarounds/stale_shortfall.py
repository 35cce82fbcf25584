"""Checks the shortfall that Kueue reports for a preemptor against the cohort's current usage.

Kueue preempts on a snapshot, which can lack quota that was freed since. It also charges both a slice and its holder
until it has finished the holder, unless the two have the same controlling owner. The copies on a MultiKueue worker have
none. Kueue never revokes such an eviction. Under topology it may report no shortfall; the computed one is then used.
"""

from collections import Counter
from datetime import timedelta

from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.cohort import KueueCohort, QueueLister
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload, Usage

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(11195, 18397),
    affected_minors=("0.20", "0.21"),
    contract_test="test_victim_is_evicted_although_quota_was_freed_during_the_cycle",
)

REEVALUATION_TIMEOUT = timedelta(seconds=3)
"""How long to wait for Kueue to evaluate the preemptor again before its last admission status is used."""


def compute_shortfalls(
    cohort: KueueCohort[QueueLister], preemptor: KueueWorkload, victim: KueueWorkload
) -> tuple[Usage, Usage]:
    """Returns the reported and the computed shortfall of `preemptor` in the resources of `victim`.

    The computed shortfall is capped at the reported one, unless Kueue's message omits the shortfall.
    """
    status = get_admission_status(preemptor)
    reported = Counter({key: amount for key, amount in status.shortfall.items() if victim.usage[key]})
    queue, requested = cohort.find_queue_name(preemptor), preemptor.compute_requests(preemptor.requested_pods)
    if queue is None or not requested:
        return reported, reported
    cohort_usage, replaced_usage = cohort.copy_usage(), cohort.get_replaced_usage(preemptor)
    computed = Counter(
        {
            key: requested[key[0]] - replaced_usage[key] - cohort_usage.compute_available(queue, key)
            for key in victim.usage
        }
    )
    # With `minCount`, Kueue may be preempting for fewer pods than `requested` counts.
    if status.is_shortfall_hidden and not preemptor.min_pods:
        return +computed, +computed
    return reported, reported & computed


def is_shortfall_confirmed(cohort: KueueCohort[QueueLister], preemptor: KueueWorkload, victim: KueueWorkload) -> bool:
    """Returns whether Kueue reports that `preemptor` waits for victims, and the computed shortfall is consistent."""
    reported, computed = compute_shortfalls(cohort, preemptor, victim)
    return get_admission_status(preemptor).is_preempting and bool(computed or not reported)
