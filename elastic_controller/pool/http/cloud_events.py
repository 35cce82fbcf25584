"""Converts an HTTP message to a CloudEvent in JSON form, following the specification's HTTP binding and JSON format.

The SDK only validates the attributes. Its conversion would add or reformat `time`, and guess the type of the data.
"""

import base64
import re
from collections.abc import Mapping
from contextlib import suppress
from email.message import EmailMessage
from typing import Any
from urllib.parse import unquote

import orjson
from cloudevents.core.exceptions import CloudEventValidationError
from cloudevents.core.formats.json import JSONFormat
from cloudevents.core.v1.event import REQUIRED_ATTRIBUTES, CloudEvent

from elastic_controller.kube.objects import Json
from elastic_controller.pool.model import payload
from elastic_controller_api.limits import MAX_EVENT_BYTES

_FORMAT = JSONFormat()
STRUCTURED = {"content-type": _FORMAT.get_content_type()}
_JSON_TYPES = re.compile(r"[^/]+/(.+\+)?json")
_TEXT_TYPES = re.compile(r"text/.+|[^/]+/(.+\+)?(xml|yaml)|application/(x-www-form-urlencoded|x-ndjson)")
_QUOTED_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')
_STRAY_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")


class MalformedEventError(Exception):
    """The HTTP message is not a valid CloudEvent."""


class EventTooLargeError(MalformedEventError):
    """The event would leave no space in the Task for its status."""


def parse_event(headers: Mapping[str, str], body: bytes) -> Json:
    headers = {name.lower(): value for name, value in headers.items()}
    content_type = _get_media_type(headers.get("content-type", ""))
    if content_type.startswith("application/cloudevents-batch"):
        raise MalformedEventError("batches are not supported: post one event at a time")
    binary = not content_type.startswith("application/cloudevents") and any(name.startswith("ce-") for name in headers)
    try:
        event = _parse_binary(headers, body) if binary else _parse_structured(body)
        _validate_event(event)
        stored = payload.encode_event(event)
    except CloudEventValidationError as error:
        raise MalformedEventError("; ".join(str(problems[0]) for problems in error.errors.values())) from None
    except (ValueError, TypeError, RecursionError, OverflowError) as error:
        mode = "binary" if binary else "structured"
        raise MalformedEventError(f"not a CloudEvent in {mode} mode: {error}") from None
    if _measure_stored_size(stored["event"]) > 2 * MAX_EVENT_BYTES:
        raise EventTooLargeError(f"the JSON-escaped event is larger than {2 * MAX_EVENT_BYTES} bytes")
    if _measure_stored_size(stored) > 4 * MAX_EVENT_BYTES:
        raise EventTooLargeError(f"the event, including its dataJSON copy, is larger than {4 * MAX_EVENT_BYTES} bytes")
    return event


def _measure_stored_size(value: Json) -> int:
    text = orjson.dumps(value)
    # Kubernetes escapes each of `<`, `>` and `&` as six characters.
    return len(text) + 5 * sum(map(text.count, b"<>&"))


def _decode_header(value: str) -> str:
    """Decodes `value` as the HTTP binding specifies, unless it is evidently not encoded.

    The Java SDK, and the Go SDK up to v2.16, send attributes verbatim.
    """
    if not value.isascii():
        raw = value.encode(errors="surrogateescape")
        try:
            return raw.decode()
        except UnicodeDecodeError:
            return raw.decode("latin-1")
    quoted = _QUOTED_STRING.fullmatch(value)
    unquoted = re.sub(r"\\(.)", r"\1", quoted[1]) if quoted else value
    try:
        return unquoted if _STRAY_PERCENT.search(unquoted) else unquote(unquoted, errors="strict")
    except UnicodeDecodeError:
        return unquoted


def _parse_binary(headers: dict[str, str], body: bytes) -> Json:
    event: Json = {
        name.removeprefix("ce-"): _decode_header(value) for name, value in headers.items() if name.startswith("ce-")
    }
    if event.keys() & {"data", "data_base64"}:
        raise ValueError("event data must be in the body, not in the header ce-data or ce-data_base64")
    if headers.get("content-type"):
        event["datacontenttype"] = headers["content-type"]
    return event | _decode_data(body, event.get("datacontenttype")) if body else event


def _decode_data(body: bytes, content_type: str | None) -> Json:
    """Returns the body as `data` if its type is JSON, or text in UTF-8. Anything else is kept byte for byte."""
    if content_type is None:
        # In the JSON format, an event without `datacontenttype` holds JSON, and the SDKs rely on that.
        with suppress(orjson.JSONDecodeError):
            return {"data": _parse_json(body)}
    elif _JSON_TYPES.fullmatch(_get_media_type(content_type)):
        return {"data": _parse_json(body)}
    elif _is_utf8_text(content_type):
        with suppress(UnicodeDecodeError):
            return {"data": body.decode()}
    return {"data_base64": base64.b64encode(body).decode()}


def _get_media_type(content_type: str) -> str:
    return content_type.partition(";")[0].strip().lower()


def _is_utf8_text(content_type: str) -> bool:
    header = EmailMessage()
    header["Content-Type"] = content_type
    is_text = _TEXT_TYPES.fullmatch(_get_media_type(content_type)) is not None
    return is_text and header.get_content_charset("utf-8") in ("utf-8", "utf8", "us-ascii")


def _parse_structured(body: bytes) -> Json:
    document = _parse_json(body)
    if not isinstance(document, dict):
        raise ValueError("the event must be a JSON object")
    # A null attribute is unset, but null is a valid value of `data`.
    keeps_null_data = document.get("data_base64") is None
    event = {key: value for key, value in document.items() if value is not None or (key == "data" and keeps_null_data)}
    if {"data", "data_base64"} <= event.keys():
        raise ValueError("data and data_base64 are mutually exclusive")
    return event


def _validate_event(event: Json) -> None:
    # The SDK would generate a missing id, and a duplicate event would then create a new task.
    if missing := [attribute for attribute in REQUIRED_ATTRIBUTES if attribute not in event]:
        raise ValueError(f"missing required attributes: {', '.join(missing)}")
    if not isinstance(event.get("time", ""), str):
        raise ValueError("time must be a string")
    if inexact := [key for key, value in event.items() if key != "data" and payload.needs_exact_copy(value)]:
        raise ValueError(f"Kubernetes would change the number in the attribute {inexact[0][:64]}: send it as a string")
    _FORMAT.read(CloudEvent, orjson.dumps({key: value for key, value in event.items() if key != "data"}))


def _parse_json(text: bytes) -> Any:
    return payload.parse_json(text.removeprefix(b"\xef\xbb\xbf"))
