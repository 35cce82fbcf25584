"""A summary of a JobSet's `managedFields`, computed before it enters the store, which drops that field."""

from dataclasses import dataclass
from typing import Any

from elastic_controller.kube.objects import Json

_KEY = "notes"


@dataclass(frozen=True)
class FieldManagerSummary:
    restored_fields: Json | None = None
    """Fields that a client has dropped. They are restored in the cached spec, but not yet in the cluster."""
    is_suspend_initial: bool = False
    """`suspend` has been true since the JobSet was created."""
    is_suspend_applied: bool = False
    """`suspend` is true only because a whole manifest was applied."""
    is_suspend_lifted_by_us: bool = False
    is_manifest_unsuspended: bool = False
    """The last applied manifest does not set `suspend: true`."""
    applied_at: str = ""
    """While `suspend` is true: the time of the last server-side apply of a manifest."""
    other_managers: list[Json] | None = None
    """`managedFields` without this controller's entry, if that entry owns a spec field."""


def attach_summary(jobset: Json, summary: FieldManagerSummary) -> Json:
    entries: dict[str, Any] = {name: value for name, value in vars(summary).items() if value}
    return jobset | {_KEY: entries} if entries else jobset


def get_summary(jobset: Json) -> FieldManagerSummary:
    return FieldManagerSummary(**jobset.get(_KEY, {}))
