"""The label `kueue.x-k8s.io/queue-name`: whether a JobSet is queued directly, through a parent, or not at all."""

from collections.abc import Sequence
from functools import cache

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.selectors import Selector
from elastic_controller_api import ScaleStatus, State

DEFAULT_QUEUE = "default"
_parse_selector = cache(Selector.parse)


def is_namespace_managed(snapshot: Snapshot) -> bool:
    """Returns whether Kueue queues jobs in the JobSet's namespace."""
    return _parse_selector(snapshot.options.managed_jobs_namespace_selector).matches(snapshot.namespace_labels or {})


def is_queue_name_required(snapshot: Snapshot) -> bool:
    """Returns whether Kueue's or this controller's settings hold jobs without a queue name in this namespace."""
    kueue, labels = snapshot.kueue_config, snapshot.namespace_labels or {}
    if kueue and kueue.manages_jobs_without_queue_name and kueue.managed_namespaces.matches(labels):
        return True
    return snapshot.options.manage_jobs_without_queue_name


def find_queued_parent(snapshot: Snapshot) -> str | None:
    """Returns the topmost owner that Kueue queues, or one that it might queue and that was not found."""
    if not is_namespace_managed(snapshot):
        return None
    ancestors, queues_everything = snapshot.ancestors, is_queue_name_required(snapshot)
    queued = [name for name, has_label in ancestors.has_queue_label.items() if has_label or queues_everything]
    return ancestors.missing or (queued[-1] if queued else None)


def is_jobset_or_owner_queued(snapshot: Snapshot, jobset: JobSet) -> bool:
    """Returns whether the JobSet or an owner of it is queued. If so, a queue label on its Jobs has no effect."""
    stored = jobset.status.scale
    return bool(jobset.queue_label or stored.queue or stored.parent or any(snapshot.ancestors.has_queue_label.values()))


def select_queue(snapshot: Snapshot, jobset: JobSet) -> str | None:
    """Returns the LocalQueue for a JobSet that is not running: None for no queue, "" if a name is still required."""
    stored = jobset.status.scale
    # 1. A JobSet that has run in a queue leaves it only by suspending. Otherwise removing a label would bypass quota.
    may_leave = jobset.is_suspended or not stored.started or stored.state == State.SUSPENDED
    kept = None if may_leave else stored.queue

    # 2. The label counts only where Kueue would honour it.
    if find_queued_parent(snapshot) or not is_namespace_managed(snapshot):
        return kept
    if named := jobset.queue_label or kept:
        return named

    # 3. Use the LocalQueue "default", unless the JobSet has run without a queue or has an owner that Kueue can queue.
    ran_unqueued = stored.started and not stored.queue
    if snapshot.has_default_queue and not snapshot.ancestors.has_queue_label and not ran_unqueued:
        return DEFAULT_QUEUE
    return "" if jobset.prebuilt_name or is_queue_name_required(snapshot) else kept


def get_running_queue(stored: ScaleStatus, workloads: Sequence[Workload]) -> str | None:
    """Returns the LocalQueue that a JobSet started in, from its admitted Workload if the status has lost the field."""
    if stored.queue is None and stored.state in (None, State.RUNNING):
        return next((workload.queue for workload in workloads if workload.admitted), None)
    return stored.queue
