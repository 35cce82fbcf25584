"""The writes that a decision can plan, as immutable values. `runtime/apply.py` sends them."""

from collections.abc import Sequence
from dataclasses import dataclass

from elastic_controller.kube.objects import Json, Kind, get_object_key


@dataclass(frozen=True)
class Event:
    """A Kubernetes Event, which is sent once the write that carries it has succeeded."""

    reason: str
    message: str
    warning: bool = False
    quotes_spec: bool = False
    """Whether `message` may quote a pod template, in which case it must not be logged."""
    routine: bool = False
    """Whether every JobSet gets this Event, in which case it is dropped under high load."""


@dataclass(frozen=True)
class Create:
    kind: Kind
    obj: Json
    events: Sequence[Event] = ()
    strict: bool = False
    """Whether to use strict field validation, so that an unknown field in a user's template is rejected."""
    shared: bool = False
    """Whether an existing object of the same name is acceptable regardless of its owner."""


@dataclass(frozen=True)
class Patch:
    """A merge patch that is applied only if `obj` is still the current version."""

    kind: Kind
    obj: Json
    changes: Json
    subresource: str = ""
    events: Sequence[Event] = ()


@dataclass(frozen=True)
class Delete:
    """A deletion with the UID and resourceVersion of `obj` as preconditions."""

    kind: Kind
    obj: Json
    propagation: str = "Background"
    events: Sequence[Event] = ()
    grace_seconds: int | None = None
    """For a pod, a grace period shorter than its `terminationGracePeriodSeconds`."""


Write = Create | Patch | Delete
WriteStage = Sequence[Write]
"""Writes that are sent together. A stage starts only if every write of the stages before it has succeeded."""


@dataclass(frozen=True)
class Rejected:
    """A write that the API server rejected."""

    reason: str
    message: str
    is_restored: bool = False
    """Whether it was restored from the status, and this process has not yet retried the write."""


_VERBS = {Create: ("create", "Creation"), Patch: ("update", "Update"), Delete: ("delete", "Deletion")}


def format_rejection_reason(write_type: type[Write], kind: Kind) -> str:
    """Returns the reason that reports a rejected write of `write_type` to `kind`, such as `JobCreationFailed`."""
    return f"{kind.reason_prefix or kind.name}{_VERBS[write_type][1]}Failed"


def build_rejection(write: Write, cause: str) -> Rejected:
    message = f"Cannot {_VERBS[type(write)][0]} {write.kind.name} {get_object_key(write.obj)[1]}: {cause}"
    return Rejected(format_rejection_reason(type(write), write.kind), message)
