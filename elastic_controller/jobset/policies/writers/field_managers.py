"""Reads `metadata.managedFields`: who has written which field of the spec."""

from collections.abc import Sequence

import orjson

from elastic_controller.jobset.model import names
from elastic_controller.kube.objects import Json, get_annotation, get_nested
from elastic_controller_api.spec import EXTENSIONS

_CONTROLLER_MANAGER_NAME = "elastic-controller"
_CLIENT_SIDE_APPLIERS = ("kubectl-client-side-apply", "argocd-controller")
_CONTROLLER_WRITTEN_FIELDS = ("suspend", *EXTENSIONS)


class FieldManager:
    def __init__(self, raw: Json) -> None:
        self.raw = raw
        self._spec: Json = get_nested(raw, "fieldsV1", "f:spec", default={})

    @property
    def name(self) -> str:
        return str(self.raw.get("manager", ""))

    @property
    def time(self) -> str:
        """The time of this manager's last change."""
        return str(self.raw.get("time", ""))

    def owns_field(self, field: str) -> bool:
        return f"f:{field}" in self._spec

    @property
    def has_updated_spec(self) -> bool:
        return bool(self._spec) and not self.is_server_side_apply

    @property
    def is_creator(self) -> bool:
        return "." in self._spec

    @property
    def is_server_side_apply(self) -> bool:
        return self.raw.get("operation") == "Apply"

    @property
    def is_manifest_applier(self) -> bool:
        """Whether the manager applies a whole manifest. A server-side apply of single fields counts as a patch."""
        return self.owns_field("replicatedJobs") if self.is_server_side_apply else self.name in _CLIENT_SIDE_APPLIERS

    @property
    def is_this_controller(self) -> bool:
        """Whether the manager is this controller. False on a JobSet that this process created, as for a pool."""
        return self.name == _CONTROLLER_MANAGER_NAME and not self.is_creator and not self.raw.get("subresource")


class FieldManagers:
    def __init__(self, entries: Sequence[Json]) -> None:
        self.all = list(map(FieldManager, entries))

    def list_owners(self, field: str) -> list[FieldManager]:
        return [manager for manager in self.all if manager.owns_field(field)]

    @property
    def last_applied_at(self) -> str:
        """The time of the last server-side apply of a manifest that changed a field."""
        appliers = (manager for manager in self.all if manager.is_server_side_apply and manager.is_manifest_applier)
        return max((manager.time for manager in appliers), default="")

    def list_other_entries(self) -> list[Json] | None:
        """Returns the entries to keep if this controller owns a spec field, which makes server-side apply conflict."""
        ours = [manager for manager in self.all if manager.is_this_controller]
        if not any(manager.owns_field(field) for manager in ours for field in _CONTROLLER_WRITTEN_FIELDS):
            return None
        return [manager.raw for manager in self.all if manager not in ours]


def get_last_applied(jobset: Json, section: str) -> Json:
    """Returns `section` (`metadata` or `spec`) of the manifest of kubectl's last client-side apply, if any."""
    try:
        return dict(orjson.loads(get_annotation(jobset, names.LAST_APPLIED))[section])
    except (ValueError, LookupError, TypeError):  # Anyone can write anything into an annotation.
        return {}
