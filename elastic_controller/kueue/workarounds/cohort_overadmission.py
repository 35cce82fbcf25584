"""Detects grants that Kueue has made from quota which is still in use.

Kueue evaluates the heads of all queues in one cycle, each as if the victims of the earlier ones had released their
quota. A victim may yield only a part of its quota and cancel the eviction, so the over-admission can persist.
`jobset/quota/cohort/over_admission.py` checks each grant against the cohort's usage, and releases one that exceeds it.
"""

from collections.abc import Callable

from elastic_controller.kueue.cohort import KueueCohort, QueueLister
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload, Usage

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(2641, 16125),
    affected_minors=("0.20", "0.21"),
    contract_test="test_admissions_beside_a_preemption_exceed_the_cohort_quota",
)


def find_preemptor_in_other_queue(
    cohort: KueueCohort[QueueLister], usage: Usage, get_workload_by_uid: Callable[[str], KueueWorkload | None]
) -> KueueWorkload | None:
    """Returns a pending Workload of another queue whose victims hold resources of `usage`."""
    uids = (
        reservation.preemptor_uid
        for reservation in cohort.reservations
        if reservation.preemptor_uid and reservation.usage & usage
    )
    preemptors = filter(None, map(get_workload_by_uid, uids))
    return next(
        (
            preemptor
            for preemptor in preemptors
            if preemptor.is_queueing and cohort.find_queue_name(preemptor) != cohort.queue_name
        ),
        None,
    )
