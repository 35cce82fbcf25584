"""Checks that the schema cannot express: label syntax, Kueue's keys, and Kubernetes' requirements for a Job."""

import re
from collections.abc import Iterator
from typing import Any

from elastic_controller.check.findings import FieldPath, Finding, Level
from elastic_controller.check.schemas import find_closest_name, walk_values
from elastic_controller.jobset.model import names
from elastic_controller.jobset.policies.failure import is_valid_pattern
from elastic_controller.kube.objects import Json
from elastic_controller.kube.quantities import parse_milli_value
from elastic_controller.kueue import keys
from elastic_controller_api.spec import SUBDOMAIN

_NAME_RULE = "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end"
_TOPOLOGY_REQUESTS = (
    *("required-topology", "preferred-topology", "unconstrained-topology", "group-name"),
    *("slice-size", "slice-required-topology", "slice-required-topology-constraints"),
)
_KUEUE_KEYS = {
    "labels": (keys.QUEUE_NAME, keys.PRIORITY_CLASS, keys.MAX_EXEC_TIME, keys.PREBUILT),
    "annotations": (keys.GATED_BY, *(f"{keys.POD_SET}-{request}" for request in _TOPOLOGY_REQUESTS)),
}


def find_convention_violations(obj: Json, schema: Json) -> Iterator[Finding]:
    """Yields the findings for an object whose values all have the right types."""
    for path, value, _, _ in walk_values(obj, schema):
        match path:
            case (*_, "metadata", "labels" | "annotations" as field):
                yield from _check_metadata_entries(path, value, field)
            case ("spec", "replicatedJobs", _, "template", "spec", "template", "spec", *pod_spec_path):
                yield from _check_pod_spec_field(path, pod_spec_path, value)
            case (*_, "onJobFailureMessagePatterns", _) if not is_valid_pattern(value):
                yield Finding(path, "RE2 refuses this pattern, so it matches nothing", Level.WARNING)


def _check_metadata_entries(path: FieldPath, entries: Json, field: str) -> Iterator[Finding]:
    for key, value in entries.items():
        if not _is_valid_key(key):
            yield Finding((*path, key), f"the key must be {_NAME_RULE}, after an optional domain and '/'")
        elif field == "labels" and not names.is_valid_label_value(value):
            yield Finding((*path, key), f"must be {_NAME_RULE}")
        elif problem := _diagnose_kueue_key(key, field):
            yield Finding((*path, key), problem)


def _is_valid_key(key: str) -> bool:
    domain, slash, name = key.rpartition("/")
    has_valid_domain = not slash or (len(domain) <= 253 and re.fullmatch(SUBDOMAIN, domain.lower()))
    return bool(has_valid_domain and name and names.is_valid_label_value(name))


def _diagnose_kueue_key(key: str, field: str) -> str | None:
    """Returns a message if `key` is a misspelled or misplaced Kueue key, which would be silently ignored."""
    known = _KUEUE_KEYS[field]
    if key in known or "ueue" not in key.lower().partition("/")[0]:
        return None
    if field == "annotations" and key in (keys.QUEUE_NAME, keys.PRIORITY_CLASS, keys.MAX_EXEC_TIME):
        return "has no effect as an annotation: it belongs under labels"
    nearest = find_closest_name(key, known, cutoff=0.9)
    return nearest and f"Kueue does not know this key: did you mean {nearest}?"


def _check_pod_spec_field(path: FieldPath, pod_spec_path: list[str | int], value: Any) -> Iterator[Finding]:
    match pod_spec_path:
        case ["restartPolicy"] if value not in ("Never", "OnFailure"):
            yield Finding(path, "must be Never or OnFailure in a Job")
        case ["containers" | "initContainers", _] if not value.get("image"):
            yield Finding(path, "has no image, so it runs only if a webhook gives it one", Level.WARNING)
        case [*_, "resources", "limits" | "requests"]:
            extended = (name for name in value if "/" in name and "kubernetes.io/" not in name)
            for name in (name for name in extended if parse_milli_value(value[name]) % 1000):
                yield Finding((*path, name), "must be a whole number: Kubernetes gives out no part of such a resource")
