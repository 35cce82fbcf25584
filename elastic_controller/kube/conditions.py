"""Reads and sets `status.conditions`."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from elastic_controller.kube.objects import Json, format_timestamp, get_nested, parse_time

_MAX_MESSAGE_LENGTH = 2048


@dataclass(frozen=True)
class Condition:
    type: str
    status: bool
    reason: str
    message: str
    last_transition_time: str = ""
    """This field and `observed_generation` are set only for a condition that was read from an object."""
    observed_generation: int | None = None

    @property
    def since(self) -> datetime:
        return parse_time(self.last_transition_time)


def get_conditions(obj: Json) -> list[Json]:
    """Returns the object's conditions as raw JSON."""
    conditions: list[Json] = get_nested(obj, "status", "conditions", default=[])
    return conditions


def parse_condition(stored: Json) -> Condition:
    return Condition(
        stored["type"],
        stored.get("status") == "True",
        stored.get("reason", ""),
        stored.get("message", ""),
        stored.get("lastTransitionTime") or "",
        stored.get("observedGeneration"),
    )


def find_condition(obj: Json, type_: str) -> Condition | None:
    stored = _find_raw_condition(obj, type_)
    return parse_condition(stored) if stored else None


def find_true_condition(obj: Json, type_: str) -> Condition | None:
    """Returns the condition of type `type_` if its status is True, else None."""
    stored = _find_raw_condition(obj, type_)
    return parse_condition(stored) if stored.get("status") == "True" else None


def is_true(obj: Json, type_: str) -> bool:
    return _find_raw_condition(obj, type_).get("status") == "True"


def get_condition_reason(obj: Json, type_: str) -> str:
    """Returns the reason of a condition, or "" if the object lacks it."""
    return str(_find_raw_condition(obj, type_).get("reason", ""))


def get_condition_message(obj: Json, type_: str) -> str:
    """Returns the message of a condition, or "" if the object lacks it."""
    return str(_find_raw_condition(obj, type_).get("message", ""))


def is_observed(obj: Json, type_: str) -> bool:
    """Returns whether a condition was written for the object's current generation."""
    return bool(_find_raw_condition(obj, type_).get("observedGeneration") == obj["metadata"]["generation"])


def merge_conditions(
    stored: list[Json], updates: Iterable[Condition], now: datetime, generation: int | None = None
) -> list[Json]:
    """Returns `stored` with `updates` applied. `lastTransitionTime` changes only when the status changes."""
    by_type = {condition["type"]: condition for condition in stored}
    for update in updates:
        status = str(update.status)
        before = by_type.get(update.type, {})
        by_type[update.type] = {
            "type": update.type,
            "status": status,
            "reason": update.reason,
            "message": update.message[:_MAX_MESSAGE_LENGTH],
            "lastTransitionTime": before["lastTransitionTime"]
            if before.get("status") == status
            else format_timestamp(now),
            **({} if generation is None else {"observedGeneration": generation}),
        }
    return list(by_type.values())


def _find_raw_condition(obj: Json, type_: str) -> Json:
    for condition in get_conditions(obj):
        if condition["type"] == type_:
            return condition
    return {}
