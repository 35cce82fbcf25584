"""The five actions that a decision can choose for a JobSet, each with one handler in `lifecycle/`.

An action does not refer to individual Jobs. That keeps the quota sources, which return most actions, independent of how
and where the Jobs are created.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from elastic_controller.jobset.model.conditions import ExternalReason, Reason
from elastic_controller.jobset.model.flavors import Flavors
from elastic_controller.jobset.model.job import Slot
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import AwaitedQuota
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.writes import Event, Write, WriteStage
from elastic_controller_api import BackoffState, State


@dataclass(frozen=True)
class QuotaShare:
    """The quota that one Workload provides to one replicated job. It determines the placement of the covered Jobs."""

    workload: Workload
    replicated_job: str
    indexes: Collection[int] | None = None
    """The indexes of the covered Jobs, or None for all."""

    def covers_slot(self, slot: Slot) -> bool:
        return slot[0] == self.replicated_job and (self.indexes is None or slot[1] in self.indexes)

    @property
    def pods(self) -> int:
        return self.workload.charged[self.replicated_job]

    @property
    def flavors(self) -> Flavors:
        return self.workload.get_flavors(self.replicated_job)


def list_shares(workload: Workload) -> list[QuotaShare]:
    """Returns the shares of a grant that consists only of `workload`."""
    return [QuotaShare(workload, name) for name in workload.pod_sets]


@dataclass(frozen=True)
class QuotaWrites:
    """The writes that a quota source requests while the JobSet runs."""

    before_jobs: WriteStage = ()
    """No Job is created or patched unless these writes have succeeded."""
    with_jobs: WriteStage = ()
    """These are sent in the same stage as the Job writes, so that a rejected Job cannot block them."""

    def __add__(self, other: "QuotaWrites") -> "QuotaWrites":
        return QuotaWrites([*self.before_jobs, *other.before_jobs], [*self.with_jobs, *other.with_jobs])


@dataclass(frozen=True)
class Grant:
    """The JobSet may run at this size."""

    size: Sizes
    reason: Reason
    message: str
    persisted: PersistedState
    shares: Sequence[QuotaShare] = ()
    """Empty if the JobSet's pods are not charged to a Workload that it owns."""
    writes: QuotaWrites = QuotaWrites()
    writes_after_drain: QuotaWrites | None = None
    """These release quota. They replace `writes` once a live read shows that no pod is left beyond `size`."""
    requeue_at: datetime | None = None
    events: Sequence[Event] = ()
    covers_stuck_pods: bool = False
    """Pods stuck terminating keep quota in addition to `size`, so other steps need not wait for them."""
    awaits: AwaitedQuota = AwaitedQuota.SLICE


@dataclass(frozen=True)
class Wait:
    """The Jobs are left unchanged. Usually there are none."""

    state: State
    reason: Reason
    message: str
    writes: WriteStage = ()
    needs_resource_claim_templates: bool = False
    """`writes` request quota, and Kueue needs the JobSet's ResourceClaimTemplates to count the devices."""
    requeue_at: datetime | None = None
    backoff: BackoffState | None = None


class Release(NamedTuple):
    """The write that releases one Workload. If it holds quota, the write is sent only once the pods are gone."""

    workload: Workload
    write: Write | None


@dataclass(frozen=True)
class Evict:
    """The pods must be deleted and the quota released, but `workload` stays in its queue."""

    workload: Workload
    releases: Sequence[Release]
    events: Sequence[Event] = ()
    release_message: str = "Giving back a grant that was for an earlier spec"
    """The message if Kueue has not evicted the Workload."""
    backoff: BackoffState | None = None


@dataclass(frozen=True)
class Stop:
    """The JobSet must have no pods and no quota. Its state is `Stopping` until then, and `state` afterwards."""

    state: State
    reason: Reason | ExternalReason
    message: str
    warnings: Sequence[Condition] = ()
    requeue_at: datetime | None = None
    backoff: BackoffState | None = None


SCALED_TO_ZERO = Stop(State.IDLE, Reason.IDLE, "No pods are asked for: scale it up to run")


def build_requeue_action(cause: str) -> Stop:
    """Returns the action for a JobSet that must stop, and then request a new grant."""
    return Stop(State.WAITING, Reason.STARTING_OVER, cause)


@dataclass(frozen=True)
class Finish:
    """The JobSet has completed or failed."""

    condition: Condition


Action = Grant | Wait | Evict | Stop | Finish
