"""Classifies a JobSet's Workloads: the holder, the slice that waits to replace it, and those to delete.

The classification applies separately to the main Workload and to each part.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue.topology_request import has_level


class InvalidSlice(NamedTuple):
    workload: Workload
    cause: str
    """Completes a message that begins with the Workload's name."""


@dataclass
class Slices:
    holder: Workload | None = None
    """The Workload that holds the quota, or waits for the first grant."""
    waiting: Workload | None = None
    """The slice that waits to replace the holder."""
    replaced: list[Workload] = field(default_factory=list)
    """Workloads that are finished, or that the holder has replaced and that are yet to be finished."""
    invalid: list[InvalidSlice] = field(default_factory=list)
    """Workloads that the JobSet owns and cannot use."""

    @property
    def all(self) -> list[Workload]:
        current = [workload for workload in (self.holder, self.waiting) if workload]
        return [*current, *self.replaced, *(entry.workload for entry in self.invalid)]


def is_created_by_controller(workload: Workload, jobset: JobSet) -> bool:
    return workload.sequence >= 0 and workload.name == names.build_workload_name(
        jobset.name, jobset.uid, workload.sequence
    )


def is_placed_by_topology(holder: Workload) -> bool:
    has_topology = any(assignment.has_topology for assignment in holder.assignments.values())
    return has_topology or has_level(holder.pod_sets.values())


def has_evicting_checks(jobset: JobSet, holder: Workload) -> bool:
    """Returns whether `holder` has admission checks, and the user has not opted in to rerunning them for a slice."""
    return bool(holder.checks) and get_annotation(jobset.raw, names.GROW_WITH_CHECKS) != "true"


def group_by_part(workloads: Sequence[Workload], jobset: JobSet) -> dict[str, Slices]:
    """Returns the slices of the main Workload, under "", and of each part, from the oldest part to the newest."""
    by_part: defaultdict[str, list[Workload]] = defaultdict(list)
    for workload in workloads:
        by_part[workload.part if is_created_by_controller(workload, jobset) else ""].append(workload)
    # The name of a part ends in its sequence number.
    oldest_first = sorted(by_part, key=lambda part: (len(part), part))
    return {part: slices for part in oldest_first if (slices := classify_slices(by_part[part], jobset)).all}


def classify_slices(workloads: Sequence[Workload], jobset: JobSet) -> Slices:
    """Assigns each Workload its role, from the oldest to the newest."""
    slices = Slices()
    for workload in sorted(workloads, key=lambda workload: (workload.sequence, workload.name)):
        is_effectively_deleted = workload.deleting and not workload.has_finalizer
        if is_effectively_deleted or workload.name == jobset.prebuilt_name:
            continue
        if not is_created_by_controller(workload, jobset):
            slices.invalid.append(InvalidSlice(workload, "was not made by this controller"))
        elif workload.finished:
            slices.replaced.append(workload)
        elif cause := _validate_successor(workload, slices):
            slices.invalid.append(InvalidSlice(workload, cause))
        elif slices.holder is None:
            slices.holder = workload
        elif workload.reserved:
            slices.replaced.append(slices.holder)
            slices.holder = workload
        else:
            slices.waiting = workload
    return slices


def _validate_successor(workload: Workload, earlier: Slices) -> str | None:
    """Returns why `workload` is not a valid successor of `earlier`, or None if it is valid."""
    holder = earlier.holder
    if holder and (earlier.waiting or workload.replaces != holder.name):
        return f"is not the one slice that replaces {holder.name}"
    if holder and workload.reserved and not (holder.reserved and holder.active):
        return f"was admitted after {holder.name} lost its quota"
    predecessor = holder or next((other for other in earlier.replaced if other.name == workload.replaces), None)
    if predecessor and (difference := _find_difference(predecessor, workload)):
        return f"has another {difference} than {predecessor.name}"
    return None


def _find_difference(predecessor: Workload, successor: Workload) -> str | None:
    """Returns the first property that differs, among those that running and new pods must share."""

    def get_templates(workload: Workload) -> object:
        return workload.template_hash, [(name, pod_set.template) for name, pod_set in workload.pod_sets.items()]

    if successor.queue != predecessor.queue:
        return "queue"
    if successor.reserved and successor.cluster_queue != predecessor.cluster_queue:
        return "queue"
    if get_templates(successor) != get_templates(predecessor):
        return "template"
    in_use = [name for name, count in predecessor.counts.items() if count]
    if successor.reserved and any(successor.get_flavors(name) != predecessor.get_flavors(name) for name in in_use):
        return "flavor"
    return None
