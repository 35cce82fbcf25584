"""The state that one decision passes to the next. It is stored in `status.scale`, so it survives a crash.

These are the fields that an action sets. `status/build.py` derives the rest of `status.scale` in each pass, partly
from stored values too: the queue, the sequence number, deactivation and the execution time.
"""

from dataclasses import dataclass, fields
from datetime import datetime
from enum import Enum, auto
from typing import Annotated, Self, get_args

from elastic_controller.backoff import get_backoff_end
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.sizes import Sizes, parse_status_sizes
from elastic_controller_api import (
    BackoffState,
    Growth,
    MemberLoss,
    Pacing,
    PreemptionBackoff,
    ScaleStatus,
    ScaleUpSearchState,
    Yield,
)


class Lifetime(Enum):
    UNTIL_REPLACED = auto()
    """The value stays until a decision sets another."""
    ONE_PASS = auto()
    """The value is dropped unless the next decision sets it again."""


@dataclass(frozen=True)
class PersistedState:
    started: Annotated[list[str] | None, Lifetime.UNTIL_REPLACED] = None
    """The replicated jobs that have ever been allowed to create Jobs."""
    last_run_size: Annotated[Sizes | None, Lifetime.UNTIL_REPLACED] = None
    """The size that runs on a Workload that the JobSet owns, or to resume at after an eviction."""
    interrupted_size: Annotated[Sizes | None, Lifetime.UNTIL_REPLACED] = None
    """The size to resume at, for stages that lost their grant while another continued."""
    parent_size_limit: Annotated[Sizes | None, Lifetime.UNTIL_REPLACED] = None
    """The size that the parent was admitted for."""
    growth: Annotated[Growth | None, Lifetime.UNTIL_REPLACED] = None
    """A scale-up whose pods are not all ready yet, or that was rolled back."""
    backoff: Annotated[BackoffState | None, Lifetime.UNTIL_REPLACED] = None
    """The backoff after a failed start or scale-up."""
    preemption_backoff: Annotated[PreemptionBackoff | None, Lifetime.UNTIL_REPLACED] = None
    """How often a borrowing Workload of another queue has preempted a grant early."""
    loss: Annotated[MemberLoss | None, Lifetime.UNTIL_REPLACED] = None
    """The lost members that were removed, and the backoff before the next scale-up."""
    pacing: Annotated[Pacing | None, Lifetime.UNTIL_REPLACED] = None
    """The time of the last resize, since when quota has been accumulated, and the backoff after repeated yields."""
    former_uids: Annotated[list[str] | None, Lifetime.UNTIL_REPLACED] = None
    """The UIDs of earlier JobSets of the same name whose Jobs were adopted."""
    scale_up_search: Annotated[ScaleUpSearchState | None, Lifetime.ONE_PASS] = None
    """The progress of the scale-up search."""
    yielding: Annotated[Yield | None, Lifetime.ONE_PASS] = None
    """The progress of the yield to a preemptor."""

    @classmethod
    def from_status(cls, status: ScaleStatus) -> Self:
        return cls(
            started=status.started,
            last_run_size=parse_status_sizes(status.last_run_size) or None,
            interrupted_size=parse_status_sizes(status.interrupted_size) or None,
            parent_size_limit=parse_status_sizes(status.parent_size_limit) or None,
            growth=status.growth,
            backoff=status.backoff,
            preemption_backoff=status.preemption_backoff,
            loss=status.loss,
            pacing=status.pacing,
            former_uids=status.former_uids,
            scale_up_search=status.scale_up_search,
            yielding=status.yielding,
        )

    def drop_transient_fields(self) -> "PersistedState":
        """Returns the state for the next pass if the decision sets no field."""
        return PersistedState(**{name: getattr(self, name) for name in _DURABLE_FIELDS})

    def get_active_backoff(self, reason: Reason, now: datetime) -> BackoffState | None:
        """Returns `backoff` if it has `reason` and has not expired. One without `retry_at` never expires."""
        if self.backoff is None or self.backoff.reason != reason:
            return None
        return self.backoff if self.backoff.retry_at is None or get_backoff_end(self.backoff, now) else None

    @property
    def is_growing(self) -> bool:
        """Whether the new pods of a growth are awaited."""
        return bool(self.growth and self.growth.since)

    @property
    def resume_size(self) -> Sizes:
        return {**(self.last_run_size or {}), **(self.interrupted_size or {})}

    def compute_started(self, size: Sizes) -> list[str]:
        """Returns the value of `started` once the JobSet has been allowed to run at `size`."""
        return [name for name, shape in size.items() if shape.jobs or name in (self.started or ())]


# A field that declares no lifetime makes this fail at import.
_DURABLE_FIELDS = [
    entry.name for entry in fields(PersistedState) if Lifetime(get_args(entry.type)[1]) is Lifetime.UNTIL_REPLACED
]
