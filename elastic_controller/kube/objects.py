"""Accessors for the fields common to all Kubernetes objects: kind, name, labels, owner and resourceVersion."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote

import orjson

Json = dict[str, Any]

MAX_INT32 = 2**31 - 1
_EARLIEST_TIME = datetime(1970, 1, 1, tzinfo=UTC)
_LATEST_TIME = datetime(3000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Kind:
    api_version: str
    name: str
    plural: str
    reason_prefix: str = ""
    """The prefix of reasons such as `PVCCreationFailed`. Defaults to `name`."""

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    @property
    def api_path(self) -> str:
        return f"/apis/{self.api_version}" if "/" in self.api_version else f"/api/{self.api_version}"

    def matches_reference(self, reference: Json) -> bool:
        """Returns whether the owner reference `reference` refers to this kind, in any API version."""
        return bool(reference["kind"] == self.name and reference["apiVersion"].startswith(f"{self.group}/"))

    def build_path(self, namespace: str = "", name: str = "", subresource: str = "") -> str:
        scope = ("namespaces", namespace) if namespace else ()
        parts = (*scope, self.plural, name, subresource)
        return self.api_path + "".join(f"/{quote(part, safe='')}" for part in parts if part)

    def build_object(self, metadata: Json, **fields: Any) -> Json:
        return {"apiVersion": self.api_version, "kind": self.name, "metadata": metadata, **fields}


@dataclass(frozen=True)
class ObjectView:
    """The base class of read-only wrappers for one kind of object, such as `JobSet` and `Workload`."""

    raw: Json

    @property
    def name(self) -> str:
        return str(self.raw["metadata"]["name"])

    @property
    def namespace(self) -> str:
        return str(self.raw["metadata"]["namespace"])

    @property
    def uid(self) -> str:
        return str(self.raw["metadata"]["uid"])

    @property
    def generation(self) -> int:
        return int(self.raw["metadata"]["generation"])


def get_nested(value: Any, *path: str, default: Any = None) -> Any:
    """Returns the value at the key path `path`, or `default` if any key is missing or null."""
    for key in path:
        if value is None:
            break
        value = value.get(key)
    return default if value is None else value


def get_object_key(obj: Json) -> tuple[str, str]:
    """Returns an object's namespace and name."""
    return obj["metadata"].get("namespace", ""), obj["metadata"]["name"]


def get_label(obj: Json, key: str) -> str:
    return str(get_nested(obj, "metadata", "labels", key, default=""))


def get_annotation(obj: Json, key: str) -> str:
    return str(get_nested(obj, "metadata", "annotations", key, default=""))


def parse_count(text: str) -> int:
    """Parses a label or annotation value as a non-negative int32. Returns -1 if `text` is invalid."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= 10 and int(text) <= MAX_INT32 else -1


def parse_time(text: str) -> datetime:
    """Parses a timestamp, clamped to a range in which adding any timeout cannot overflow.

    An invalid `text`, including null, gives `_EARLIEST_TIME`.
    """
    try:
        return min(max(datetime.fromisoformat(text), _EARLIEST_TIME), _LATEST_TIME)
    except (TypeError, ValueError):
        return _EARLIEST_TIME


def parse_duration(seconds: int) -> timedelta:
    """Converts `seconds` from a 64-bit field to a duration, clamped to the non-negative 32-bit range."""
    return timedelta(seconds=min(max(seconds, 0), 2**31))


def get_creation_time(obj: Json) -> datetime:
    return parse_time(obj["metadata"]["creationTimestamp"])


def is_deleting(obj: Json) -> bool:
    return "deletionTimestamp" in obj["metadata"]


def get_deletion_time(obj: Json) -> datetime | None:
    return parse_time(obj["metadata"]["deletionTimestamp"]) if is_deleting(obj) else None


def get_finalizers(obj: Json) -> list[str]:
    return list(get_nested(obj, "metadata", "finalizers", default=[]))


def get_controller_reference(obj: Json) -> Json | None:
    """Returns the owner reference that is marked as the object's controller."""
    owners: list[Json] = get_nested(obj, "metadata", "ownerReferences", default=[])
    return next((owner for owner in owners if owner.get("controller")), None)


def get_resource_version(obj: Json | None) -> str | None:
    return None if obj is None else obj["metadata"].get("resourceVersion")


def get_version_sort_key(version: str | None) -> tuple[int, str]:
    """Returns the sort key of a resourceVersion. Within one kind, resourceVersions are ordered decimal numbers."""
    return len(version or ""), version or ""


def format_timestamp(time: datetime) -> str:
    return time.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def build_replacement_patch(before: Json, after: Json) -> Json:
    """Returns the merge patch that turns the flat map `before` into `after`."""
    return dict.fromkeys(before) | after


def compute_digest(value: object) -> str:
    """Returns a short hash of a JSON value. These hashes are stored in clusters, so the algorithm must not change."""
    return hashlib.sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def find_container(deployment: Json, name: str) -> Json:
    """Returns the container named `name`, or else the first."""
    containers: list[Json] = get_nested(deployment, "spec", "template", "spec", "containers")
    return next((container for container in containers if container["name"] == name), containers[0])
