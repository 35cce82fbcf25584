"""The results of `decide`: a plan, or a request for data that the snapshot lacks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from typing import Self

from elastic_controller.jobset.model.conditions import ExternalReason, Reason
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import Json, get_object_key
from elastic_controller.kube.writes import Create, Event, Patch, Write, WriteStage
from elastic_controller_api import ScaleStatus, State

MAX_JOB_WRITES = 500
"""The limit per plan, so that the spec and the grant of a large JobSet are reevaluated between batches."""


class StatusChange(Enum):
    """What a plan's status write changes, which determines whether it is rate-limited."""

    REQUIRED = auto()
    PROGRESS = auto()
    """Only the counts of ready Jobs, or the names of terminating pods."""
    MESSAGE = auto()
    """Only Kueue's message on a waiting JobSet."""


@dataclass(frozen=True)
class Plan:
    """Writes in ordered stages. No write depends on another's response, so a crash between any two is safe."""

    stages: Sequence[WriteStage] = ()
    requeue_at: datetime | None = None
    """When to decide again even if nothing changes."""
    new_status: ScaleStatus | None = None
    """The `status.scale` that the first stage stores, if it stores one."""
    status_change: StatusChange = StatusChange.REQUIRED
    partial: bool = False
    """A write was deferred to the next pass."""

    @property
    def creates_workload(self) -> bool:
        return any(isinstance(write, Create) and write.kind is WORKLOAD for write in self.writes)

    @property
    def writes(self) -> list[Write]:
        return [write for stage in self.stages for write in stage]


@dataclass(frozen=True)
class NeedPods:
    """List the JobSet's pods from the API server, and decide again."""


@dataclass(frozen=True)
class DryRun:
    replicated_job: str
    job: Json | None
    pod: Json
    owner: Json
    """The JobSet's owner reference, for a retry if a policy rejects objects that have no owner."""
    exact_key: str
    """Equal for two dry runs that send the same objects."""
    similar_key: str | None
    """Equal for two dry runs that Kubernetes' own validation treats alike. None if only a recent result is valid."""


@dataclass(frozen=True)
class NeedDryRuns:
    """Send these dry runs, and decide again."""

    runs: Sequence[DryRun]


class AwaitedQuota(Enum):
    """The kind of Workload through which a running JobSet waits for its remaining quota."""

    SLICE = auto()
    PART = auto()
    STAGE = auto()


@dataclass(frozen=True)
class Decision:
    """The result of an action's handler. `status/build.py` converts it into the final plan."""

    state: State
    reason: Reason | ExternalReason
    """`reason` and `message` are written to the `Granted` condition."""
    message: str
    plan: Plan
    persisted: PersistedState
    size: Sizes = field(default_factory=dict)
    """The size that may run."""
    conditions: Sequence[Condition] = ()
    """Additional conditions to set: warnings, or the terminal condition."""
    events: Sequence[Event] = ()
    """Emitted only if the status changes."""
    awaits: AwaitedQuota = AwaitedQuota.SLICE
    is_drained: bool = False
    """A live read has just shown that no pod is left beyond `size`."""

    def limit_requeue_time(self, deadline: datetime | None) -> Self:
        """Returns the decision with its next pass scheduled no later than `deadline`."""
        return replace(self, plan=replace(self.plan, requeue_at=get_earliest(self.plan.requeue_at, deadline)))

    def append_stage(self, stage: WriteStage) -> Self:
        """Returns the decision with `stage` last, so that its failure blocks no other write."""
        return replace(self, plan=replace(self.plan, stages=[*self.plan.stages, stage])) if stage else self


def get_earliest(*times: datetime | None) -> datetime | None:
    return min(filter(None, times), default=None)


def drop_none(*writes: Write | None) -> list[Write]:
    return [write for write in writes if write]


def deduplicate_writes(writes: Iterable[Write]) -> list[Write]:
    """Returns the first write to each object. New Workloads all have the next name, so one is created per pass."""
    first: dict[object, Write] = {}
    for write in writes:
        first.setdefault((write.kind, get_object_key(write.obj)), write)
    return list(first.values())


def drop_empty_stages(stages: Iterable[WriteStage]) -> list[WriteStage]:
    return [stage for stage in stages if stage]


def build_staleness_guard(jobset: Json) -> Patch:
    """Returns a patch that changes nothing, and fails if the store has a stale version of `jobset`."""
    return Patch(JOBSET, jobset, {"status": {}}, "status")
