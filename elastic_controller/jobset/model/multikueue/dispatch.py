"""One dispatch under MultiKueue: a first Workload, and the slices that follow it to the same worker.

Only a new Workload and a lower count propagate to the worker. So each Workload is annotated with its size at creation,
and manager and worker compute its effective size from the same fields.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.sizes import EMPTY, Shape, Sizes, clamp_size, exceeds_limit, parse_sizes_annotation
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.objects import get_annotation, get_finalizers, get_nested
from elastic_controller.kueue.workload import PodCounts

SUCCEEDED, FAILED, STOPPED, IDLE = "Succeeded", "Failed", "StoppedOnWorker", "IdleOnWorker"
"""The reasons with which a worker finishes a copy. Kueue copies them to the manager."""


def get_previous_size(workload: Workload) -> Sizes:
    """Returns the size that ran when the slice was created. For a first Workload, returns its own size."""
    return parse_sizes_annotation(get_annotation(workload.raw, names.SIZES_BEFORE)) or workload.size


def get_effective_size(workload: Workload, counts: PodCounts | None = None) -> Sizes:
    """Returns the annotated size of `workload`, limited to `counts`, which default to its pod set counts."""
    pod_scale_target = get_annotation(workload.raw, names.SCALES_PODS_OF)
    return fit_size_to_counts(workload.size, counts or workload.counts, get_previous_size(workload), pod_scale_target)


def fit_size_to_counts(size: Sizes, counts: PodCounts, running: Sizes, pod_scale_target: str | None) -> Sizes:
    """Reduces `size` to fit `counts`: by whole Jobs, unless parallelism is the dimension that is scaled."""

    def fit_shape(name: str, shape: Shape) -> Shape:
        before = running.get(name, EMPTY)
        if shape.pods <= counts[name]:
            return shape
        if name == pod_scale_target or (before.pods and shape.parallelism > before.parallelism):
            return shape.fit_to_pod_count(counts[name], before)
        return shape.resize_to(counts[name] // shape.parallelism, shape.parallelism)

    return {name: fit_shape(name, shape) for name, shape in size.items()}


def is_scale_up(workload: Workload) -> bool:
    """Returns whether `workload` is a slice that starts more pods."""
    return exceeds_limit(get_effective_size(workload), get_previous_size(workload))


def is_reservation_only(workload: Workload) -> bool:
    """Returns whether `workload` is a slice that reserves quota for a scale-up, without changing the size."""
    return bool(workload.replaces) and workload.size == get_previous_size(workload)


def has_copy_finalizer(copy: Workload) -> bool:
    """Our finalizer retains `copy` and its quota. Kueue removes its own finalizer before it deletes a copy."""
    return names.COPY_FINALIZER in get_finalizers(copy.raw)


@dataclass(frozen=True)
class WorkloadCopies:
    """The Workloads of a dispatch, as Kueue has copied them to this worker."""

    workloads: Sequence[Workload]
    jobset_uid: str

    @cached_property
    def usable(self) -> list[Workload]:
        """The copies, oldest first. Empty if they belong to an earlier JobSet of this name, whose pods may remain."""
        owners = {
            owner["uid"]
            for copy in self.workloads
            for owner in get_nested(copy.raw, "metadata", "ownerReferences", default=[])
        }
        return (
            [] if owners and self.jobset_uid not in owners else sorted(self.workloads, key=lambda copy: copy.sequence)
        )

    @cached_property
    def holder(self) -> Workload | None:
        return next((copy for copy in reversed(self.usable) if copy.reserved), None)

    @property
    def waiting(self) -> list[Workload]:
        return [copy for copy in self.usable if not (copy.reserved or copy.finished or copy.deleting)]

    @property
    def size(self) -> Sizes:
        """The size to run at; empty without a holder. A scale-down applies before its slice is admitted."""
        return (
            reduce(clamp_size, map(get_effective_size, self.waiting), get_effective_size(self.holder))
            if self.holder
            else {}
        )
