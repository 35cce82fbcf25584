"""Resolves a Workload's priority from the label `kueue.x-k8s.io/priority-class` and its fallbacks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from elastic_controller.jobset.model.cluster_lister import ClusterLister, Cohort
from elastic_controller.jobset.model.job_template.priority_classes import (
    get_default_priority_class,
    get_pod_priority_class,
)
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.kinds import PRIORITY_CLASS, WORKLOAD, WORKLOAD_PRIORITY_CLASS
from elastic_controller.kube.objects import Json, Kind, get_creation_time, get_label
from elastic_controller.kube.writes import Patch
from elastic_controller.kueue import keys
from elastic_controller.kueue.workload import Priority

_DEFAULT_CLASS = "default"
_MIN_RETRY_INTERVAL = timedelta(seconds=2)


@dataclass(frozen=True)
class MissingPriorityClass:
    kind: Kind
    name: str

    @property
    def message(self) -> str:
        return f"The {self.kind.name} {self.name} does not exist: create it, or name another"


def resolve_priority(snapshot: Snapshot, jobset: JobSet) -> Priority | MissingPriorityClass:
    """Returns the priority from the label, else from the default WorkloadPriorityClass, else from the pod templates."""
    if name := get_label(jobset.raw, keys.PRIORITY_CLASS) or (_get_default_class(snapshot) and _DEFAULT_CLASS):
        return _resolve_class_priority(WORKLOAD_PRIORITY_CLASS, name, snapshot.workload_priority_classes)
    return _resolve_pod_priority(snapshot, jobset)


def _get_default_class(snapshot: Snapshot) -> Json | None:
    is_enabled = snapshot.kueue_config is None or snapshot.kueue_config.applies_default_priority_class
    return snapshot.workload_priority_classes.get(_DEFAULT_CLASS) if is_enabled else None


def _resolve_pod_priority(snapshot: Snapshot, jobset: JobSet) -> Priority | MissingPriorityClass:
    if name := get_pod_priority_class(jobset.raw) or get_default_priority_class(snapshot.priority_classes):
        return _resolve_class_priority(PRIORITY_CLASS, name, snapshot.priority_classes)
    return Priority(0, None)


def has_label_changed(jobset: JobSet, workload: Workload) -> bool:
    """Returns whether the label names another class than the one that the Workload got its priority from."""
    label_class, current_class = get_label(jobset.raw, keys.PRIORITY_CLASS), _get_workload_priority_class(workload)
    return label_class != current_class and (label_class, current_class) != ("", _DEFAULT_CLASS)


def get_updated_priority(snapshot: Snapshot, jobset: JobSet, holder: Workload) -> Priority | None:
    """Returns the new priority of `holder`, if any. Kueue lets its class be changed, but not added or removed."""
    # MultiKueue passes a change of priority to the worker only for a Workload that has a WorkloadPriorityClass.
    if not jobset.is_on_manager and (missed_default := _get_missed_default(snapshot, jobset, holder)):
        return Priority(missed_default.value, holder.priority.class_reference)
    both_have_class = _get_workload_priority_class(holder) and get_label(jobset.raw, keys.PRIORITY_CLASS)
    if not both_have_class or not has_label_changed(jobset, holder):
        return None
    priority = resolve_priority(snapshot, jobset)
    return None if isinstance(priority, MissingPriorityClass) else priority


def get_pending_priority(
    snapshot: Snapshot, jobset: JobSet, pending: Workload, priority: Priority | None = None
) -> Priority:
    """Returns the priority for `pending`: `priority`, or by default its current priority.

    A Workload that missed the default class gets that class only once it would add no preemption candidates.
    """
    missed_default = _get_missed_default(snapshot, jobset, pending)
    if missed_default is None:
        return priority or pending.priority
    return (
        pending.priority if _would_add_victims(snapshot.lister, pending, missed_default) else priority or missed_default
    )


def get_priority_retry_time(
    snapshot: Snapshot, jobset: JobSet, pending: Workload | None, now: datetime
) -> datetime | None:
    """Returns when to check again whether `pending` can get the default class. The interval doubles each time."""
    if pending is None or not _get_missed_default(snapshot, jobset, pending):
        return None
    return now + max(_MIN_RETRY_INTERVAL, now - snapshot.process_started_at)


def _get_missed_default(snapshot: Snapshot, jobset: JobSet, workload: Workload) -> Priority | None:
    """Returns the default class's priority, if `workload` was created with a lower one although that class existed.

    Without that priority, the unlabelled JobSets that are submitted later would overtake and preempt it.
    """
    default_class = _get_default_class(snapshot)
    if default_class is None or get_label(jobset.raw, keys.PRIORITY_CLASS):
        return None
    is_lower = (workload.priority.value or 0) < default_class["value"]
    if not is_lower or workload.priority != _resolve_pod_priority(snapshot, jobset):
        return None
    priority = resolve_priority(snapshot, jobset)
    existed = get_creation_time(default_class) <= get_creation_time(workload.raw)
    return priority if existed and isinstance(priority, Priority) else None


def _would_add_victims(lister: ClusterLister, pending: Workload, raised_priority: Priority) -> bool:
    cohort = Cohort(lister, lister.get_cluster_queue_name(pending.namespace, pending.queue))
    return any(
        cohort.queue.can_preempt_workload(
            (raised_priority.value or 0) + pending.priority.boost, reservation.cluster_queue, reservation.priority
        )
        and not cohort.queue.can_preempt_workload(
            pending.priority_value, reservation.cluster_queue, reservation.priority
        )
        for reservation in cohort.reservations
    )


def get_lowest_priority(holders: Sequence[Workload]) -> Priority:
    """Returns the priority for a pending Workload of the same JobSet. A higher one could preempt one of `holders`."""
    return min(holders, key=lambda holder: holder.priority_value).priority


def sync_priority_boost(holders: Sequence[Workload], pending: Workload) -> Patch | None:
    """Returns the patch that gives a pending slice or part the boost of the holder with the lowest priority.

    It waits for a write to a holder, so that it cannot alternate with a controller that sets the boost of `pending`.
    """
    expected = get_lowest_priority(holders)
    if expected.boost == pending.priority.boost or not any(holder.is_newer_than(pending) for holder in holders):
        return None
    metadata = {"annotations": {keys.PRIORITY_BOOST: expected.boost_in_annotation or None}}
    return Patch(WORKLOAD, pending.raw, {"metadata": metadata, "spec": {"priorityBoost": expected.boost_in_spec}})


def _get_workload_priority_class(workload: Workload) -> str:
    reference = workload.priority.class_reference or {}
    return str(reference["name"]) if reference.get("kind") == WORKLOAD_PRIORITY_CLASS.name else ""


def _resolve_class_priority(kind: Kind, name: str, classes: Mapping[str, Json]) -> Priority | MissingPriorityClass:
    if name not in classes:
        return MissingPriorityClass(kind, name)
    return Priority(classes[name]["value"], {"group": kind.group, "kind": kind.name, "name": name})
