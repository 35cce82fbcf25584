"""Reads the events for `task submit`: from flags, from a file with one event, or from a JSON Lines file."""

import io
import json
import os
import sys
import uuid
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from elastic_controller.errors import CommandError
from elastic_controller.kube.objects import Json
from elastic_controller.pool.http import cloud_events
from elastic_controller.pool.model.payload import find_event_difference
from elastic_controller_api.limits import MAX_BACKLOG, MAX_EVENT_BYTES

_MAX_FILE_BYTES = 64 * 2**20


@dataclass(frozen=True)
class Envelope:
    """The CloudEvent attributes that are added to bare data."""

    id: str | None
    source: str
    type: str

    def wrap_payload(self, payload: Json) -> str:
        attributes = {
            "specversion": "1.0",
            "id": self.id or str(uuid.uuid4()),
            "source": self.source,
            "type": self.type,
        }
        trace = {"traceparent": os.environ["TRACEPARENT"]} if os.environ.get("TRACEPARENT") else {}
        return json.dumps(attributes | trace | payload, ensure_ascii=False, separators=(",", ":"))


def build_event_from_flags(envelope: Envelope, data: str | None) -> Json:
    try:
        payload = {} if data is None else _build_payload(_parse_json(data))
    except CommandError as error:
        raise CommandError(f"--data {error}") from error
    return _parse_event(envelope.wrap_payload(payload))


def read_event_file(path: Path) -> Json:
    try:
        return _parse_event(_read_text(path))
    except CommandError as error:
        raise CommandError(f"{path}: {error}") from error


def read_event_lines(path: Path, envelope: Envelope) -> list[Json]:
    """Returns an event for each non-blank line. One invalid line rejects the file, so it is never partly submitted."""
    events: list[Json] = []
    first_occurrences: dict[tuple[str, str], tuple[int, Json]] = {}
    location = str(path)
    try:
        for line_number, line in enumerate(io.StringIO(_read_text(path), newline=None), 1):
            if not line.strip():
                continue
            if len(events) == MAX_BACKLOG:
                raise CommandError(f"a file may contain at most {MAX_BACKLOG} events: split it")
            location = f"{path}, line {line_number}"
            numbered = replace(envelope, id=envelope.id and f"{envelope.id}-{len(events) + 1}")
            events.append(event := _parse_line(line.strip(), numbered))
            first_line, first = first_occurrences.setdefault((event["source"], event["id"]), (line_number, event))
            if first is not event and (field := find_event_difference(first, event)):
                raise CommandError(f"line {first_line} has the same source and id, but differs in {field}")
    except CommandError as error:
        raise CommandError(f"{location}: {error}") from error
    if not events:
        raise CommandError(f"{path}: the file contains no events")
    return events


def _parse_line(line: str, envelope: Envelope) -> Json:
    try:
        value = _parse_json(line)
    except CommandError as error:
        raise CommandError(f"the line {error}. Each line must be one complete JSON value") from error
    is_event = isinstance(value, dict) and "specversion" in value
    return _parse_event(line if is_event else envelope.wrap_payload(_build_payload(value)))


def _build_payload(data: Any) -> Json:
    return {"datacontenttype": "application/json", "data": data}


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise CommandError(f"is not JSON: {error.msg} at character {error.pos + 1}") from error
    except (ValueError, RecursionError) as error:
        raise CommandError(f"is not JSON: {error}") from error


def _read_text(path: Path) -> str:
    """Returns the file's text, or that of standard input for "-"."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            content = file.read(_MAX_FILE_BYTES + 1)
        if len(content) > _MAX_FILE_BYTES:
            raise CommandError(f"the file is larger than {_MAX_FILE_BYTES // 2**20} MiB")
        return content.decode(json.detect_encoding(content))
    except OSError as error:
        raise CommandError(f"cannot read the file: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise CommandError(f"byte {error.start + 1} is not {error.encoding.upper()}: save the file as UTF-8") from error


def _parse_event(event: str) -> Json:
    # Lone surrogates are passed through, so that the parser reports them.
    body = event.encode(errors="surrogatepass")
    if len(body) > MAX_EVENT_BYTES:
        raise CommandError(f"the event is larger than {MAX_EVENT_BYTES} bytes")
    try:
        return cloud_events.parse_event(cloud_events.STRUCTURED, body)
    except cloud_events.MalformedEventError as error:
        raise CommandError(str(error)) from error
