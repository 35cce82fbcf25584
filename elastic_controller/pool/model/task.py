"""A Task, and the status changes of its lifecycle, which are returned and not applied. No I/O."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property

import orjson
from pydantic import ValidationError

from elastic_controller.backoff import ExponentialBackoff
from elastic_controller.kube.kinds import TASK
from elastic_controller.kube.objects import (
    Json,
    ObjectView,
    format_timestamp,
    get_nested,
    get_version_sort_key,
    is_deleting,
)
from elastic_controller.pool.model import payload
from elastic_controller_api.pool import Phase, TaskStatus, WaitReason, WorkerPoolSpec

MAX_MESSAGE_LENGTH = 1024
PRIORITIES = range(-(2**31), 2**31)
_MAX_BACKOFF = timedelta(minutes=5)
_MAX_REFUNDABLE_ATTEMPTS = 16
_MAX_UNCHARGED_ATTEMPTS = 100
"""Beyond this count, a broken worker's attempts are charged too, so that a task that breaks every worker ends."""
_EVENT_ERROR = "eventError"
"""Only the trimmed copy of a Task has this key."""


def compute_task_name(pool: str, event: Json) -> str:
    """Hashes the event's `source` and `id`, so that the API server rejects a duplicate event by name."""
    return f"{pool}-{hashlib.sha256(orjson.dumps([event['source'], event['id']])).hexdigest()[:24]}"


def build_task(namespace: str, pool: str, event: Json, priority: int = 0, traceparent: str | None = None) -> Json:
    optional = {key: value for key, value in {"priority": priority, "traceparent": traceparent}.items() if value}
    metadata = {"name": compute_task_name(pool, event), "namespace": namespace}
    return TASK.build_object(metadata, spec={"pool": pool, **payload.encode_event(event), **optional})


def strip_payload(task: Json) -> Json:
    """Trims `task` in place: keeps only the event's `source` and `id`, and records the event's validation error."""
    spec, metadata = task["spec"], task["metadata"]
    # The name of a task that was posted or submitted is derived from its event.
    was_validated = metadata["name"] == compute_task_name(spec["pool"], spec["event"])
    task[_EVENT_ERROR] = payload.find_event_error(spec, was_validated=was_validated)
    spec["event"] = {key: spec["event"][key] for key in ("source", "id")}
    spec.pop("dataJSON", None)
    task.get("status", {}).pop("resultJSON", None)
    for unused in ("managedFields", "labels"):
        metadata.pop(unused, None)
    return task


@dataclass(frozen=True)
class Task(ObjectView):
    @property
    def version(self) -> str:
        return str(self.raw["metadata"]["resourceVersion"])

    @property
    def pool(self) -> str:
        return str(self.raw["spec"]["pool"])

    @property
    def identity(self) -> str:
        return compute_task_name(self.pool, self.raw["spec"]["event"])

    @property
    def phase(self) -> str:
        return str(get_nested(self.raw, "status", "phase", default=Phase.PENDING))

    @property
    def finished(self) -> bool:
        return self.phase not in (Phase.PENDING, Phase.RUNNING)

    @property
    def cancelled(self) -> bool:
        return bool(self.raw["spec"].get("cancel")) or is_deleting(self.raw)

    @cached_property
    def status(self) -> TaskStatus:
        """A field that cannot be parsed, such as a time in the year 0, counts as unset."""
        stored = payload.decode_result(self.raw.get("status") or {})
        try:
            return TaskStatus.model_validate(stored)
        except ValidationError as error:
            invalid = {problem["loc"][0] for problem in error.errors()}
            return TaskStatus.model_validate({key: value for key, value in stored.items() if key not in invalid})

    @property
    def event_error(self) -> str | None:
        """The event's validation error. It is set only after `strip_payload` has trimmed the task."""
        return self.raw.get(_EVENT_ERROR)

    @property
    def arrival_order(self) -> tuple[str, tuple[int, str]]:
        """The FIFO sort key: the creation time, and within that second the task's first resourceVersion."""
        return self.raw["metadata"]["creationTimestamp"], get_version_sort_key(
            get_nested(self.raw, "status", "turn") or self.version
        )

    @property
    def priority(self) -> int:
        return int(self.raw["spec"].get("priority") or 0)

    @property
    def queue_order(self) -> tuple[int, tuple[str, tuple[int, str]]]:
        return -self.priority, self.arrival_order

    @property
    def is_queued(self) -> bool:
        """Whether the task waits only for a worker. The leader ends a backoff by removing `retryAt`."""
        is_held = self.cancelled or self.event_error or get_nested(self.raw, "status", "retryAt")
        return self.phase == Phase.PENDING and not is_held

    def is_running_on(self, pod_uid: str) -> bool:
        return self.phase == Phase.RUNNING and self.status.pod_uid == pod_uid

    def get_deadline(self, spec: WorkerPoolSpec | None) -> datetime | None:
        if spec is None or spec.task_timeout_seconds is None or self.status.started_at is None:
            return None
        return add_seconds(self.status.started_at, spec.task_timeout_seconds)

    def must_stop(self, spec: WorkerPoolSpec | None, now: datetime) -> bool:
        deadline = self.get_deadline(spec)
        return self.cancelled or self.status.stopping_since is not None or (deadline is not None and deadline <= now)

    def start_attempt(self, worker: str, pod: Json, now: datetime) -> Json:
        """Returns the status change that starts the next attempt on `worker`."""
        return {
            "phase": Phase.RUNNING,
            "worker": worker,
            "pod": pod["metadata"]["name"],
            "podUID": pod["metadata"]["uid"],
            "attempts": max(0, self.status.attempts) + 1,
            "turn": self.status.turn or self.version,
            "startedAt": now.isoformat(),
            "logOffset": 0,
            **dict.fromkeys(("progress", "stoppingSince", "reason")),
            **({} if self.status.attempts else {"message": None}),
        }

    def end_attempt(
        self, spec: WorkerPoolSpec | None, cause: str, now: datetime, *, is_charged: bool, may_retry: bool = True
    ) -> Json:
        """Returns the status change for an unsuccessful attempt. With `is_charged`, it counts against the retries."""
        if self.cancelled:
            return build_terminal_status(Phase.CANCELLED, now, "Cancelled")
        if self.must_stop(spec, now) and may_retry:
            cause, is_charged = "It ran out of time", True
        failures = self.status.failures + is_charged
        message = f"Attempt {self.status.attempts}: {cause}"[:MAX_MESSAGE_LENGTH]
        if not may_retry or (spec is not None and failures > spec.retries):
            return build_terminal_status(Phase.FAILED, now, message) | {"failures": failures}
        retry_status: Json = {"phase": Phase.PENDING, "failures": failures, "message": message, "stoppingSince": None}
        if is_charged and spec is not None and spec.retry_backoff_seconds:
            retry_status |= {
                "reason": WaitReason.BACKING_OFF,
                "retryAt": (now + compute_backoff(spec.retry_backoff_seconds, failures - 1)).isoformat(),
            }
        return retry_status

    def fail_attempt(self, spec: WorkerPoolSpec | None, cause: str, now: datetime) -> Json:
        """Returns the status change for a charged attempt, with the `chargedAttempts` entry that allows a refund."""
        change = self.end_attempt(spec, cause, now, is_charged=True)
        charged = [*(self.status.charged_attempts or ()), f"{self.status.attempts}/{self.status.pod_uid}"]
        return {"chargedAttempts": charged[-_MAX_REFUNDABLE_ATTEMPTS:]} | change

    def waive_attempt(self, spec: WorkerPoolSpec | None, cause: str, now: datetime, streak: int) -> Json:
        """Returns the status change that ends the current attempt uncharged, because its worker is broken."""
        if self.cancelled or not self._can_waive_attempt:
            return self.end_attempt(spec, cause, now, is_charged=True)
        message = f"Attempt {self.status.attempts}: {cause}"[:MAX_MESSAGE_LENGTH]
        return {"phase": Phase.PENDING, "message": message, "stoppingSince": None, "brokenWorkerStreak": streak}

    def refund_attempt(self, attempt: int, pod_uid: str, streak: int) -> Json | None:
        """Returns the status change that refunds a broken worker's earlier attempt, or None if it is not refundable."""
        record, charged = f"{attempt}/{pod_uid}", self.status.charged_attempts or []
        if self.finished or record not in charged or not self._can_waive_attempt:
            return None
        remaining = [other for other in charged if other != record] or None
        refund = {"failures": self.status.failures - 1, "chargedAttempts": remaining, "brokenWorkerStreak": streak}
        return refund | (self.end_backoff(attempt, pod_uid) or {})

    def end_backoff(self, attempt: int, pod_uid: str) -> Json | None:
        """Returns the status change that ends the backoff after `attempt` on `pod_uid`, or None if there is none."""
        is_own = (self.status.attempts, self.status.pod_uid) == (attempt, pod_uid)
        return {"retryAt": None, "reason": None} if is_own and self.status.retry_at else None

    @property
    def _can_waive_attempt(self) -> bool:
        return self.status.attempts - self.status.failures <= _MAX_UNCHARGED_ATTEMPTS


def add_seconds(time: datetime, seconds: float) -> datetime:
    """Saturates at the last representable time."""
    try:
        return time + timedelta(seconds=seconds)
    except OverflowError:
        return datetime.max.replace(tzinfo=UTC)


def is_size_error(message: str) -> bool:
    """Returns whether `message` says that the API server or etcd rejected a write because the object is too large."""
    return "too large" in message or "larger than max" in message


def build_oversize_status(task: Task, now: datetime) -> Json:
    """Returns the complete status for a task that is too large to update. It is smaller than any running status."""
    message = "The Task is too large to store its status"
    finished_at = format_timestamp(now)
    return {"phase": Phase.FAILED, "message": message, "finishedAt": finished_at, "attempts": task.status.attempts}


def compute_backoff(initial_seconds: float, previous_failures: int) -> timedelta:
    return ExponentialBackoff(timedelta(seconds=initial_seconds), _MAX_BACKOFF).compute_delay(previous_failures)


def build_terminal_status(phase: Phase, now: datetime, message: str | None) -> Json:
    cleared = dict.fromkeys(("stoppingSince", "reason", "retryAt", "chargedAttempts"))
    return {"phase": phase, "finishedAt": now.isoformat(), "message": message, **cleared}
