"""Keeps a victim out of its queue until its preemptor has been admitted.

Kueue orders Workloads by least borrowing in the cohort, and under admission fair sharing by least LocalQueue usage,
before it considers priority. So it could readmit the victim and preempt it again indefinitely.
"""

from datetime import datetime, timedelta

from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload, WorkloadCondition

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(13797,),
    affected_minors=("0.20", "0.21"),
    contract_test="test_freed_quota_goes_to_a_lower_priority_that_does_not_borrow",
    tested_precondition="Freed quota goes to a Workload that does not borrow, before one of higher priority.",
)

_MAX_REQUEUE_DELAY = timedelta(seconds=30)


def must_delay_requeue(victim: KueueWorkload, preemptor: KueueWorkload | None, now: datetime) -> bool:
    """Returns whether `victim`, which is being released or has just been, could be admitted before `preemptor`."""
    if preemptor is None or not preemptor.is_queueing or get_admission_status(preemptor).is_refused:
        return False
    reservation = victim.get_condition(WorkloadCondition.QUOTA_RESERVED)
    is_recent = victim.reserved or (reservation is not None and abs(now - reservation.since) < _MAX_REQUEUE_DELAY)
    return (victim.namespace, victim.queue) != (preemptor.namespace, preemptor.queue) and is_recent
