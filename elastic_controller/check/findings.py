"""The findings that `check` reports for a document, and their field paths."""

import re
from dataclasses import dataclass
from enum import StrEnum

FieldPath = tuple[str | int, ...]
_MAX_SHOWN_KEY_LENGTH = 317
"""The length of the longest valid label key."""


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    OK = "ok"


@dataclass(frozen=True)
class Finding:
    path: FieldPath
    message: str
    level: Level = Level.ERROR
    is_unknown_field: bool = False
    missing: tuple[str, str] | None = None
    """The kind and name of the referenced object, if the finding is that the cluster lacks it."""


def format_field_name(path: FieldPath) -> str:
    """Formats `path` in Kubernetes' notation, such as `spec.replicatedJobs[0].name`."""
    return "".join(map(_format_step, path)).removeprefix(".")


def _format_step(step: str | int) -> str:
    if isinstance(step, str) and len(step) > _MAX_SHOWN_KEY_LENGTH:
        return f"[{step[:_MAX_SHOWN_KEY_LENGTH]}…]"
    return f".{step}" if isinstance(step, str) and re.fullmatch(r"\w+", step) else f"[{step}]"


def parse_field_name(name: str) -> FieldPath:
    """Parses a field name in Kubernetes' notation, up to the first `[]` without an index."""
    steps = re.findall(r"\[([^\]]+)\]|([^.\[]+)", name.partition("[]")[0])
    return tuple(int(key) if key.isdecimal() else key or field for key, field in steps)
