"""Schedules another edit of a pending Workload whose last edit Kueue may have missed.

If an edit comes while the scheduler is evaluating the Workload, Kueue keeps the result for the old spec until quota is
next released. A search edits right after each result, which makes that likely. Another edit triggers an evaluation.
"""

from datetime import datetime, timedelta

from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kueue.workarounds.stale_condition import get_evaluated_generation

_RETRY_INTERVAL = timedelta(seconds=4)
_MAX_UNEVALUATED_EDITS = 3
"""Above this count, Kueue is down or busy, and will evaluate the Workload without another edit."""


def _get_retry_time(lister: ClusterLister, pending: Workload | None, now: datetime) -> datetime | None:
    """Returns when to edit `pending` again, if Kueue has not evaluated its last edit by then."""
    if not (
        pending and pending.is_queueing and pending.request.needs_separate_evaluation and pending.has_quota_condition
    ):
        return None
    if pending.has_unconfirmed_edit:
        return pending.edited_at + _RETRY_INTERVAL if pending.edited_at else now
    # A StrictFIFO queue evaluates only its head, and does so in every cycle.
    queue = lister.get_cluster_queue(lister.get_cluster_queue_name(pending.namespace, pending.queue))
    edit_count = pending.generation - (get_evaluated_generation(pending) or pending.generation)
    if not queue.is_strict_fifo and 0 < edit_count <= _MAX_UNEVALUATED_EDITS and pending.edited_at:
        return pending.edited_at + edit_count * _RETRY_INTERVAL
    return None


def get_requeue_time(lister: ClusterLister, pending: Workload | None, now: datetime) -> datetime | None:
    retry_time = _get_retry_time(lister, pending, now)
    return retry_time if retry_time and now < retry_time else None


def is_evaluation_overdue(lister: ClusterLister, pending: Workload, now: datetime) -> bool:
    retry_time = _get_retry_time(lister, pending, now)
    return retry_time is not None and retry_time <= now
