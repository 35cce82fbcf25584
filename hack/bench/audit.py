"""Reads the write requests from the API server's audit log."""

import asyncio
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, NoReturn

import orjson

from elastic_controller import account
from elastic_controller.kube.objects import Json, get_nested

_OUR_ACCOUNT = f"system:serviceaccount:{account.NAMESPACE}:{account.SERVICE_ACCOUNT}"
_OUR_SENDER = "ours"
_MAX_TIMED_REQUESTS = 10_000


class Request(NamedTuple):
    sender: str
    verb: str
    resource: str
    is_dry_run: bool
    code: int

    def __str__(self) -> str:
        return f"{self.sender} {self.verb} {self.resource}{' (dry run)' * self.is_dry_run}: {self.code}"

    def is_create_of(self, resource: str) -> bool:
        return (self.verb, self.resource, self.is_dry_run) == ("create", resource, False)


class TimedRequest(NamedTuple):
    request: Request
    received_at: datetime
    completed_at: datetime


@dataclass
class AuditLog:
    requests: Counter[Request] = field(default_factory=Counter)
    """The number of requests since the last `clear()`."""
    recent_requests: deque[TimedRequest] = field(default_factory=lambda: deque(maxlen=_MAX_TIMED_REQUESTS))
    """The most recent of `requests`, with timestamps."""
    last_write_at: float = 0.0

    def clear(self) -> None:
        self.requests.clear()
        self.recent_requests.clear()

    @property
    def our_stored_writes(self) -> int:
        return sum(
            count for request, count in self._list_our_requests() if not request.is_dry_run and request.code < 300
        )

    @property
    def our_rejected_writes(self) -> int:
        return sum(
            count for request, count in self._list_our_requests() if not request.is_dry_run and request.code >= 300
        )

    @property
    def our_dry_runs(self) -> int:
        return sum(count for request, count in self._list_our_requests() if request.is_dry_run)

    def format_counts(self) -> list[str]:
        return [f"{count:7} {request}" for request, count in sorted(self.requests.items())]

    async def follow_file(self, path: Path) -> NoReturn:
        with path.open("rb") as log:
            partial_line = b""
            while True:
                *lines, partial_line = (partial_line + log.read()).split(b"\n")
                for entry in map(orjson.loads, lines):
                    self._record_entry(entry)
                await asyncio.sleep(0.1)

    def _list_our_requests(self) -> list[tuple[Request, int]]:
        return [(request, count) for request, count in self.requests.items() if request.sender == _OUR_SENDER]

    def _record_entry(self, entry: Json) -> None:
        user, target = entry["user"].get("username"), entry.get("objectRef", {})
        # Lease renewals never stop, so they are not counted.
        if user == "system:apiserver" or target.get("resource") == "leases":
            return
        self.last_write_at = time.monotonic()
        sender = _OUR_SENDER if user == _OUR_ACCOUNT else entry.get("userAgent", "").partition("/")[0]
        resource = "/".join(filter(None, (target.get("resource"), target.get("subresource"))))
        code = get_nested(entry, "responseStatus", "code", default=0)
        request = Request(sender, entry["verb"], resource, "dryRun" in entry["requestURI"], code)
        self.requests[request] += 1
        received_at, completed_at = (entry[key] for key in ("requestReceivedTimestamp", "stageTimestamp"))
        self.recent_requests.append(
            TimedRequest(request, datetime.fromisoformat(received_at), datetime.fromisoformat(completed_at))
        )
