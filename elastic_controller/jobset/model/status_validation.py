"""Finds the values beyond their bounds in `status.scale`, and in a MultiKueue manager's record.

The schema checks the types of a status, and nothing checks the record, which is an annotation that tenants can write.
"""

from datetime import datetime
from typing import Any

from elastic_controller.kube.objects import Json
from elastic_controller_api.limits import MAX_JOBS, MAX_PODS_PER_JOB

_COUNT = range(2**31)
_UNITS = range(MAX_PODS_PER_JOB + 1)
_BOUNDS = {
    "jobs": range(MAX_JOBS + 1),
    "exitCode": range(-(2**31), 2**31),
    **dict.fromkeys(("podsPerJob", "granted", "keep", "indexes", "vacant", "replicas", "minReplicas"), _UNITS),
    **dict.fromkeys(("step", "sizes"), _UNITS[1:]),
}
_TIME_SUFFIXES = ("At", "Since")
_TIME_FIELDS = ("at", "since", "deadline")
_YEARS = range(1970, 3000)
_OPAQUE_FIELDS = ("hashes", "finishedBeforeStop", "resourceClaimTemplates")


def find_invalid_fields(scale_status: Json) -> list[str]:
    """Returns the names of the top-level fields that hold a number or a time beyond its bounds."""
    return [name for name, value in scale_status.items() if not _is_valid(name, value)]


def _is_valid_time(text: str) -> bool:
    """The API server accepts some timestamps that cannot be parsed, such as one with an offset of 99 hours."""
    try:
        return datetime.fromisoformat(text).year in _YEARS
    except ValueError:
        return False


def _is_valid(name: str, value: Any) -> bool:
    if isinstance(value, str):
        is_time = name in _TIME_FIELDS or name.endswith(_TIME_SUFFIXES)
        return not (is_time and value) or _is_valid_time(value)
    if isinstance(value, int):
        return value in _BOUNDS.get(name, _COUNT)
    if name in _OPAQUE_FIELDS:
        return True
    if isinstance(value, dict):
        return not find_invalid_fields(value)
    return not isinstance(value, list) or all(_is_valid(name, item) for item in value)
