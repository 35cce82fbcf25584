"""Keeps an event's data and a task's result unchanged, although the API server rewrites numbers. No I/O.

The API server holds a number as an int64 or a float64, and writes a whole float64 as an integer. A value with a number
that this would change is stored a second time, as JSON text: in `spec.dataJSON`, or in `status.resultJSON`.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import orjson

from elastic_controller.kube.objects import Json

MAX_DEPTH = 250
_ENCODER_DEPTH = 254
"""The deepest nesting of lists that orjson writes."""
_INT64 = range(-(2**63), 2**63)
_LONG_NUMBER = re.compile(rb"\d{19}")
_LARGE_NUMBER = re.compile(rb"\d{19}|\de\+?\d\d")
_MAX_PLAIN_NUMBER = 1e21
"""From this magnitude on, the API server serializes a number with an exponent."""
_DELIVERY_ATTRIBUTES = ("time", "traceparent", "tracestate", "datacontenttype")
"""These attributes, and Knative's extensions, may differ between two deliveries of one event."""


def parse_json(text: bytes) -> Any:
    """Returns the value with its integers exact, or raises ValueError."""
    # Unlike json, orjson refuses NaN and lone surrogates. But it rounds integers beyond 64 bits.
    value = orjson.loads(text)
    if is_too_deep(value):
        raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")
    return json.loads(text) if _LONG_NUMBER.search(text) else value


def dump_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def is_too_deep(value: object, max_depth: int = MAX_DEPTH) -> bool:
    """`value` must come from orjson, so that only its depth can keep orjson from writing it."""
    for _ in range(_ENCODER_DEPTH - max_depth):
        value = [value]
    try:
        orjson.dumps(value)
    except orjson.JSONEncodeError:
        return True
    return False


def needs_exact_copy(value: object) -> bool:
    return any(
        number.is_integer() if isinstance(number, float) else number not in _INT64 for number in _iterate_numbers(value)
    )


def encode_event(event: Json) -> Json:
    """Returns the fields of a Task's spec that hold `event`."""
    if not needs_exact_copy(event.get("data")):
        return {"event": event}
    return {"event": event | {"data": _quote_large_integers(event["data"])}, "dataJSON": dump_json(event["data"])}


def decode_event(spec: Json) -> Json:
    """Returns the event of a Task's spec. It raises ValueError if `find_event_error` finds an error in it."""
    if is_too_deep(spec["event"], MAX_DEPTH + 1):
        raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")
    event: Json = spec["event"]
    return event | {"data": parse_json(spec["dataJSON"].encode())} if "dataJSON" in spec else event


def encode_result(result: object) -> Json:
    """Returns the fields of a Task's status that hold `result`."""
    if not needs_exact_copy(result):
        return {"result": result}
    return {"result": _quote_large_integers(result), "resultJSON": dump_json(result)}


def decode_result(status: Json) -> Json:
    """Returns `status` with the exact value in `result`, and without `resultJSON`, which is ignored if malformed."""
    decoded = {key: value for key, value in status.items() if key != "resultJSON"}
    try:
        return decoded | {"result": parse_json(status["resultJSON"].encode())} if "resultJSON" in status else decoded
    except ValueError:
        return decoded


def find_event_error(spec: Json, *, was_validated: bool) -> str | None:
    """Returns why the event is invalid, or None. `was_validated` means that it was posted or submitted."""
    if is_too_deep(spec["event"], MAX_DEPTH + 1):
        return f"spec.event is nested more than {MAX_DEPTH} levels deep"
    if "dataJSON" in spec:
        try:
            parse_json(spec["dataJSON"].encode())
        except ValueError as error:
            return f"spec.dataJSON is not usable JSON: {error}"
        return "spec.dataJSON cannot go with spec.event.data_base64" if "data_base64" in spec["event"] else None
    if was_validated or not _LARGE_NUMBER.search(orjson.dumps(spec["event"])):
        return None
    rounded = next(filter(_may_be_rounded, _iterate_numbers(spec["event"])), None)
    remedy = "Put the data into spec.dataJSON, as JSON text"
    return None if rounded is None else f"Kubernetes may have rounded the number {rounded} in spec.event. {remedy}"


def find_difference(stored_spec: Json, new_spec: Json) -> str | None:
    """Returns the name of a field in which two Tasks' inputs differ, or None if they are duplicates."""
    if stored_spec["pool"] != new_spec["pool"]:
        return "pool"
    try:
        return find_event_difference(decode_event(stored_spec), decode_event(new_spec))
    except ValueError:
        return "data"


def find_event_difference(first_event: Json, second_event: Json) -> str | None:
    first, second = _normalize_event(first_event), _normalize_event(second_event)
    return min((key for key in first.keys() | second.keys() if first.get(key) != second.get(key)), default=None)


def _normalize_event(event: Json) -> dict[str, str]:
    """Binary mode makes every attribute a string. As JSON text 1, 1.0 and true differ, though equal in Python."""
    return {
        key: value if isinstance(value, str) and key != "data" else json.dumps(value, sort_keys=True)
        for key, value in event.items()
        if key not in _DELIVERY_ATTRIBUTES and not key.startswith("knative")
    }


def _may_be_rounded(number: float) -> bool:
    """A number such as 6.02e23 has few digits, and so was not a long integer."""
    return abs(number) >= 2**63 and (abs(number) < _MAX_PLAIN_NUMBER or float(f"{number:.15g}") != number)


def _iterate_numbers(value: object) -> Iterator[int | float]:
    pending = [value]
    while pending:
        current = pending.pop()
        if isinstance(current, int | float):
            yield current
        elif isinstance(current, dict):
            pending += current.values()
        elif isinstance(current, list):
            pending += current


def _quote_large_integers(value: Any) -> Any:
    """Converts integers outside int64 to strings, so that kubectl shows their exact digits."""
    if isinstance(value, dict):
        return {key: _quote_large_integers(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_quote_large_integers, value))
    return str(value) if isinstance(value, int) and value not in _INT64 else value
