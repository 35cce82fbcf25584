"""Applies `workerLostTimeout` to a slice that has not reached its worker cluster.

Kueue applies the timeout only to a Workload whose admission check is `Ready`. A slice is assigned to its predecessor's
worker while its check is `Pending`, so it would wait for a lost worker indefinitely.
"""

from datetime import datetime

from elastic_controller.kueue.config import DEFAULT_WORKER_LOST_TIMEOUT, KueueConfig
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(1681, 6445),
    affected_minors=("0.20", "0.21"),
    contract_test="test_slice_outlasts_the_timeout_of_a_lost_worker",
)


def get_worker_deadline(
    holder: KueueWorkload, unreachable_since: datetime | None, config: KueueConfig | None
) -> datetime | None:
    """Returns when the controller must end the dispatch, or None if the worker is reachable or Kueue will end it."""
    if unreachable_since is None or holder.admitted:
        return None
    return unreachable_since + (config.worker_lost_timeout if config else DEFAULT_WORKER_LOST_TIMEOUT)
