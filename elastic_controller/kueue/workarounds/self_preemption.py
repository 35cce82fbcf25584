"""Detects a holder that Kueue has preempted for another Workload of the same job.

When a priority class is edited, Kueue updates a JobSet's Workloads one after the other. In between, a pending part can
have a higher priority than the holder. `jobset/quota/sources/own/yielding.py` cancels that eviction.
"""

from elastic_controller.kueue.messages import parse_preemptor_job_uid
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload

WORKAROUND = Workaround(
    upstream_issue=None,
    affected_minors=("0.20", "0.21"),
    contract_test="test_workload_preempts_another_of_the_same_job",
    tested_precondition="A Workload preempts one with the same job UID, if their priorities differ.",
)


def is_preempted_by_own_job(victim: KueueWorkload, job_uid: str) -> bool:
    return parse_preemptor_job_uid(victim) == job_uid
