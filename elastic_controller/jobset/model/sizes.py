"""Sizes, which count Jobs and the pods that each runs at once, and quota requests, which count pods."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from elastic_controller.kueue.workload import PodCounts
from elastic_controller_api import Size
from elastic_controller_api.limits import MAX_JOBS, MAX_PODS_PER_JOB, MAX_REPLICATED_JOBS

_ANNOTATED_SHAPE = re.compile(r"([^=]+)=(\d{1,9})x(\d{1,9})", re.ASCII)


@dataclass(frozen=True, slots=True)
class Shape:
    """The size of one replicated job."""

    jobs: int
    parallelism: int
    has_mutable_parallelism: bool = field(default=True, compare=False)
    """Whether the Jobs can run with fewer pods. If not, the shape can be reduced only by whole Jobs."""

    @property
    def pods(self) -> int:
        return self.jobs * self.parallelism

    @property
    def has_zero_parallelism(self) -> bool:
        return self.jobs > 0 and self.parallelism == 0

    def resize_to(self, jobs: int, parallelism: int) -> "Shape":
        return (
            build_zero_parallelism_shape(jobs)
            if self.has_zero_parallelism
            else build_shape(jobs, parallelism, self.has_mutable_parallelism)
        )

    def clamp_to(self, limit: "Shape") -> "Shape":
        """Returns this shape, reduced to no more Jobs and no more pods than `limit`."""
        if self.has_zero_parallelism:
            return self
        jobs = min(self.jobs, limit.jobs)
        if self.has_mutable_parallelism or self.parallelism <= limit.parallelism:
            return self.resize_to(jobs, min(self.parallelism, limit.parallelism))
        return self.resize_to(min(jobs, limit.pods // self.parallelism), self.parallelism)

    def fit_to_pod_count(self, pods: int, running: "Shape") -> "Shape":
        """Reduces this shape to at most `pods` pods. Prefers lowering parallelism to removing a Job of `running`."""
        if self.pods <= pods:
            return self
        whole_jobs = pods // self.parallelism
        if not self.has_mutable_parallelism:
            return self.resize_to(whole_jobs, self.parallelism)
        jobs = min(self.jobs, max(running.jobs, whole_jobs))
        return self.resize_to(jobs, min(self.parallelism, pods // max(jobs, 1)))


EMPTY = Shape(0, 0)
Sizes = Mapping[str, Shape]
"""The size of a JobSet: a shape for each replicated job, by its name."""


class QuotaRequest(NamedTuple):
    """A size, and the pods that it needs quota for. Those of succeeded Jobs may be left out."""

    size: Sizes
    pods: PodCounts
    min_pods: PodCounts = MappingProxyType({})
    """The `minCount` of each pod set that Kueue may admit partially."""
    needs_separate_evaluation: bool = False
    """Kueue must evaluate this Workload, even if it has just found an equivalent one inadmissible."""


@dataclass(frozen=True)
class AllowedUnits:
    """The sizes that `spec.scale.sizes` or `spec.scale.step` allow, in units. With neither, that is every size."""

    listed: Sequence[int] = ()
    step: int = 1

    @property
    def has_gaps(self) -> bool:
        return bool(self.listed) or self.step > 1

    def round_down(self, units: int) -> int:
        """Returns the largest allowed size that is at most `units`, or 0 if there is none."""
        if self.listed:
            return max((size for size in self.listed if size <= units), default=0)
        return units - units % self.step

    def round_up(self, units: int) -> int:
        """Returns the smallest allowed size that is at least `units`, or else the largest allowed. 0 stays 0."""
        if self.listed and units:
            return min((size for size in self.listed if size >= units), default=max(self.listed))
        return units + -units % self.step

    def halve_step(self, current: int, refused: int, halvings: int = 1) -> int:
        """Returns the next size to request in a search for quota: halfway from `current` to `refused`, rounded down."""
        return self.round_down(current + ((refused - current) >> halvings))


def build_shape(jobs: int, parallelism: int, has_mutable_parallelism: bool = True) -> Shape:
    """Returns a shape, or `EMPTY` if it has no pods. A Job of no pods would complete at once, so none is created."""
    return Shape(jobs, parallelism, has_mutable_parallelism) if jobs > 0 and parallelism > 0 else EMPTY


def build_zero_parallelism_shape(jobs: int) -> Shape:
    """Returns the shape of Jobs that have `parallelism: 0` and work left. They need no quota."""
    return Shape(jobs, 0, has_mutable_parallelism=False) if jobs > 0 else EMPTY


def clamp_size(size: Sizes, limit: Sizes) -> Sizes:
    """Returns `size` reduced to `limit`. A replicated job that is missing from `limit` has a limit of `EMPTY`."""
    return {name: shape.clamp_to(limit.get(name, EMPTY)) for name, shape in size.items()}


def exceeds_limit(size: Sizes, limit: Sizes) -> bool:
    return clamp_size(size, limit) != size


def get_pod_counts(size: Sizes) -> PodCounts:
    return {name: shape.pods for name, shape in size.items()}


def count_pods(size: Sizes) -> int:
    return sum(shape.pods for shape in size.values())


def serialize_sizes(size: Sizes) -> list[Size]:
    return [Size(name=name, jobs=shape.jobs, pods_per_job=shape.parallelism) for name, shape in size.items()]


def parse_status_sizes(entries: Iterable[Size] | None) -> Sizes:
    return {entry.name: _build_bounded_shape(entry.jobs, entry.pods_per_job) for entry in entries or ()}


def format_sizes_annotation(size: Sizes) -> str:
    """Returns text such as `driver=1x1,workers=4x8`. A pod set's count does not say how its pods divide into Jobs."""
    return ",".join(f"{name}={shape.jobs}x{shape.parallelism}" for name, shape in size.items())


def parse_sizes_annotation(text: str) -> Sizes:
    entries = filter(None, map(_ANNOTATED_SHAPE.fullmatch, text.split(",")[:MAX_REPLICATED_JOBS]))
    return {entry[1]: _build_bounded_shape(int(entry[2]), int(entry[3])) for entry in entries}


def _build_bounded_shape(jobs: int, parallelism: int) -> Shape:
    jobs, parallelism = min(jobs, MAX_JOBS), min(parallelism, MAX_PODS_PER_JOB)
    return build_shape(jobs, parallelism) if parallelism else build_zero_parallelism_shape(jobs)
