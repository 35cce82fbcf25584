"""Read-only views of a JobSet's Jobs."""

import itertools
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.flavors import Flavors, parse_flavors
from elastic_controller.jobset.model.index_set import NO_INDEXES, IndexSet
from elastic_controller.jobset.model.job_template.templates import get_parallelism
from elastic_controller.jobset.model.sizes import EMPTY, Sizes
from elastic_controller.kube.conditions import find_true_condition, is_true
from elastic_controller.kube.objects import (
    Json,
    get_annotation,
    get_controller_reference,
    get_deletion_time,
    get_finalizers,
    get_label,
    get_nested,
    is_deleting,
    parse_count,
)
from elastic_controller_api.limits import MAX_JOBS

Slot = tuple[str, int]
"""Identifies one Job: the name of its replicated job, and its index there."""

_SUCCESS_CONDITIONS = ("SuccessCriteriaMet", "Complete")
_COUNT_SUFFIX = " pods"


@dataclass(frozen=True)
class ChildJob:
    raw: Json
    name: str
    replicated_job: str
    index: int
    """-1 if the Job's name matches no slot."""
    position: int
    """The position in the `JobIndexOrder`, usually equal to `index`."""
    parallelism: int
    deleted_at: datetime | None
    succeeded: bool
    """Already true while the Job's last pods are terminating."""
    failed: bool
    ready_pods: int
    """The number of pods that are ready or have succeeded."""
    counted_indexes: IndexSet
    """The completions in the Job's status. If the Job is not Indexed, a count of n is the first n indexes."""
    recorded_indexes: IndexSet | None
    """The completions that were verified earlier. None for a Job that was created without that annotation."""
    finished_indexes: IndexSet
    """The completions whose work is done. Equal to `counted_indexes` until `CompletionVerifier` has run."""
    pending_annotations: Mapping[str, str] = field(default_factory=dict)
    """The annotations to patch, to record newly verified completions."""
    is_completing: bool = False
    """The Job's pods have succeeded, but its status does not show that yet."""
    awaits_verification: bool = False
    """The Job has counted a success that only a live read of its pods, or a later event, can verify."""
    obsolete: bool = False
    """The Job is to be deleted and is otherwise ignored, as after a restart."""
    is_queued_separately: bool = False
    """Kueue queues this Job directly and owns its `suspend` field. It counts as running even while it is queued."""

    @classmethod
    def from_json(cls, job: Json) -> Self:
        # Once a Job is being deleted, its pods' exit codes do not show whether the work was done.
        outcome_counts = not is_deleting(job)
        parallelism, (replicated_job, index) = get_parallelism(job["spec"]), _parse_slot(job)
        counted, recorded = _get_counted_completions(job), get_nested(job, "metadata", "annotations", names.SUCCEEDED)
        ready_pods = get_nested(job, "status", "ready", default=0) + get_nested(job, "status", "succeeded", default=0)
        return cls(
            raw=job,
            name=job["metadata"]["name"],
            replicated_job=replicated_job,
            index=index,
            position=index,
            parallelism=parallelism,
            deleted_at=get_deletion_time(job),
            succeeded=outcome_counts and any(is_true(job, type_) for type_ in _SUCCESS_CONDITIONS),
            failed=outcome_counts and is_true(job, "Failed"),
            # Just after a scale-down, the Job's status still counts pods that are about to be deleted.
            ready_pods=min(parallelism, ready_pods),
            counted_indexes=counted,
            recorded_indexes=None if recorded is None else IndexSet.parse(recorded),
            finished_indexes=counted,
        )

    def mark_obsolete(self) -> Self:
        return replace(self, obsolete=True, succeeded=False, failed=False, ready_pods=0, is_completing=False)

    @property
    def uid(self) -> str:
        return str(self.raw["metadata"]["uid"])

    @property
    def slot(self) -> Slot:
        return self.replicated_job, self.index

    @property
    def miscounted_indexes(self) -> IndexSet:
        """The completions that the Job's status counts although their work is not verified."""
        return self.counted_indexes - self.finished_indexes

    @property
    def template_hash(self) -> str:
        """The hash of the JobSet's templates at the Job's creation, or "" if this controller did not create it."""
        return get_annotation(self.raw, names.TEMPLATE_HASH)

    @property
    def flavors(self) -> Flavors:
        return parse_flavors(get_annotation(self.raw, names.FLAVORS))

    @property
    def part(self) -> str:
        """The part whose quota the Job uses, or "" for the JobSet's main Workload."""
        return get_annotation(self.raw, names.PART)

    @property
    def foreign_finalizers(self) -> list[str]:
        """The finalizers, except those that the garbage collector removes."""
        return [
            name
            for name in get_finalizers(self.raw)
            if name not in (names.FOREGROUND_FINALIZER, names.ORPHAN_FINALIZER)
        ]

    def get_int_label(self, key: str) -> int:
        return parse_count(get_label(self.raw, key))

    @property
    def unfinished(self) -> bool:
        return not (self.deleted_at or self.succeeded or self.failed or self.obsolete)

    @property
    def running(self) -> bool:
        """Whether the Job should have pods now. They need not exist yet."""
        return self.unfinished and (self.is_queued_separately or not self.raw["spec"].get("suspend"))

    @property
    def suspended(self) -> bool:
        return self.unfinished and not self.running

    @property
    def active_pods(self) -> int:
        return int(get_nested(self.raw, "status", "active", default=0))

    @property
    def completions(self) -> int | None:
        return self.raw["spec"].get("completions")  # type: ignore[no-any-return]

    @property
    def is_indexed(self) -> bool:
        return bool(self.raw["spec"].get("completionMode") == "Indexed")

    @property
    def is_fully_parallel(self) -> bool:
        return (self.completions or 0) <= self.parallelism

    def is_index_removed(self, pod_index: int) -> bool:
        """Returns whether a scale-down has lowered `completions` to `pod_index` or below."""
        return pod_index >= (1 if self.completions is None else self.completions)

    @property
    def is_count_correctable(self) -> bool:
        """Whether the API server allows `status.succeeded` to decrease."""
        return self.is_indexed and self.raw["spec"].get("parallelism") == self.completions

    @property
    def succeeded_pods(self) -> int:
        return len(self.finished_indexes)

    def meets_success_criteria(self, finished: IndexSet) -> bool:
        """Returns whether `finished` satisfies the Job's `completions` or its `successPolicy`."""
        for rule in get_nested(self.raw, "spec", "successPolicy", "rules", default=[]):
            listed = IndexSet.parse(rule.get("succeededIndexes") or "")
            if len(finished & listed if listed else finished) >= (rule.get("succeededCount") or len(listed)):
                return True
        return len(finished) >= (max(1, self.parallelism) if self.completions is None else self.completions)

    @property
    def has_progress(self) -> bool:
        """Whether `completions` exceeds `parallelism`, and some completions are finished."""
        return bool(self.finished_indexes) and not self.is_fully_parallel

    @property
    def finished_pods(self) -> str:
        """The progress that a suspension preserves: the succeeded indexes, or else their count, as in `3 pods`."""
        # Without completions, one success ends the whole Job as soon as it has no pods.
        if not self.finished_indexes or (self.completions is None and not (self.succeeded or self.is_completing)):
            return ""
        return str(self.finished_indexes) if self.is_indexed else f"{self.succeeded_pods}{_COUNT_SUFFIX}"

    @property
    def has_succeeded_and_stopped(self) -> bool:
        """Whether the Job has succeeded and its last pod has stopped. This is final, so a stale store is safe."""
        return (
            self.succeeded
            and is_true(self.raw, "Complete")
            and not (self.active_pods or get_nested(self.raw, "status", "terminating"))
        )

    @property
    def lacks_pods(self) -> bool:
        completions_left = self.raw["spec"].get("completions", self.parallelism) - len(self.counted_indexes)
        return not self.raw["spec"].get("suspend") and self.active_pods < min(self.parallelism, completions_left)

    @property
    def ended_at(self) -> str:
        """The timestamp of its success or failure, or "" if it has not ended."""
        conditions = (find_true_condition(self.raw, type_) for type_ in (*_SUCCESS_CONDITIONS, "Failed"))
        return min((condition.last_transition_time for condition in conditions if condition), default="")

    def is_within(self, size: Sizes) -> bool:
        """Returns whether a JobSet of `size` includes this Job."""
        return 0 <= self.position < size.get(self.replicated_job, EMPTY).jobs

    def is_ready(self, parallelism: int) -> bool:
        """Returns whether the Job has succeeded, or is running with at least `parallelism` ready pods."""
        return self.succeeded or (self.running and self.ready_pods >= parallelism)


def parse_completions(text: str) -> IndexSet:
    """Parses the format of `ChildJob.finished_pods`."""
    is_count = text.endswith(_COUNT_SUFFIX)
    return IndexSet.from_count(parse_count(text.removesuffix(_COUNT_SUFFIX))) if is_count else IndexSet.parse(text)


def _parse_slot(job: Json) -> Slot:
    """Parses the slot from the Job's name, which unlike a label or an annotation is unique and immutable."""
    jobset = get_nested(get_controller_reference(job), "name") or get_label(job, names.JOBSET_NAME)
    name: str = job["metadata"]["name"]
    replicated_job, _, suffix = name.removeprefix(f"{jobset}-").rpartition("-")
    index = parse_count(suffix)
    is_valid = 0 <= index < MAX_JOBS and name == names.build_job_name(jobset, replicated_job, index)
    return (replicated_job, index) if is_valid else ("", -1)


def _get_counted_completions(job: Json) -> IndexSet:
    status, spec = job.get("status") or {}, job["spec"]
    if spec.get("completionMode") != "Indexed":
        uncounted = get_nested(status, "uncountedTerminatedPods", "succeeded", default=())
        return IndexSet.from_count(status.get("succeeded", 0) + len(uncounted))
    text = status.get("completedIndexes")
    return IndexSet.parse(text) & IndexSet.from_count(spec.get("completions", 0)) if text else NO_INDEXES


class JobIndexOrder:
    """The order of the Job indexes in a replicated job. A size of n Jobs has the first n; the last are removed first.

    The order is ascending, except that in `replicated_job` the indexes in `front` come first.
    """

    def __init__(self, replicated_job: str | None = None, front: Sequence[int] = ()) -> None:
        self.replicated_job = replicated_job
        self._front = {index: position for position, index in enumerate(front)}
        self._ascending = sorted(front)

    def list_indexes(self, replicated_job: str, jobs: int) -> Sequence[int]:
        if replicated_job != self.replicated_job:
            return range(jobs)
        others = (index for index in itertools.count() if index not in self._front)
        return list(itertools.islice(itertools.chain(self._front, others), jobs))

    def assign_position(self, job: ChildJob) -> ChildJob:
        """Returns `job` with its `position` set."""
        if job.replicated_job != self.replicated_job or job.index < 0:
            return job
        default_position = len(self._front) + job.index - bisect_left(self._ascending, job.index)
        return replace(job, position=self._front.get(job.index, default_position))


class ChildJobs:
    """All the Jobs of one JobSet. Iteration is in reverse `index_order`, which is the order of removal."""

    def __init__(self, jobs: Iterable[ChildJob], index_order: JobIndexOrder | None = None) -> None:
        self.index_order = index_order or JobIndexOrder()
        self._jobs = sorted(map(self.index_order.assign_position, jobs), key=lambda job: (-job.position, job.name))
        self.by_slot = {job.slot: job for job in self._jobs}
        self.running = [job for job in self._jobs if job.running]

    def list_first_jobs(self, replicated_job: str, count: int) -> list[ChildJob | None]:
        """Returns the first `count` Jobs in `index_order`, with None for each that does not exist."""
        return [
            self.by_slot.get((replicated_job, index)) for index in self.index_order.list_indexes(replicated_job, count)
        ]

    def __iter__(self) -> Iterator[ChildJob]:
        return iter(self._jobs)

    def __len__(self) -> int:
        return len(self._jobs)

    def is_running_on(self, part: str) -> bool:
        """Returns whether a running Job uses the quota of `part`."""
        return any(job.part == part for job in self.running)

    def has_remaining_work(self, size: Sizes) -> bool:
        """Returns whether some Job within `size`, created or not, has not succeeded."""
        succeeded = sum(job.succeeded and job.is_within(size) for job in self.by_slot.values())
        return succeeded < sum(shape.jobs for shape in size.values())
