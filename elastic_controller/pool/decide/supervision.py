"""The decision for a task: handles worker loss, cancellation, timeout and TTL expiry. No I/O, no clock."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from elastic_controller.kube.conditions import get_condition_reason, is_true
from elastic_controller.kube.kinds import JOBSET, TASK
from elastic_controller.kube.objects import Json, get_deletion_time, get_nested, is_deleting
from elastic_controller.kube.writes import Delete, Patch, Rejected, Write
from elastic_controller.pool.model import wait_reasons
from elastic_controller.pool.model.task import (
    MAX_MESSAGE_LENGTH,
    Task,
    add_seconds,
    build_oversize_status,
    build_terminal_status,
    is_size_error,
)
from elastic_controller.pool.model.worker import Worker, describe_termination, get_termination
from elastic_controller_api.pool import Phase, TaskStatus, WaitReason, WorkerPoolSpec

STOP_GRACE = timedelta(seconds=30)
_DEFAULT_TTL_SECONDS = WorkerPoolSpec.model_fields["ttl_seconds_after_finished"].default


@dataclass(frozen=True)
class TaskSnapshot:
    task: Task
    spec: WorkerPoolSpec | None
    worker: Worker | None
    pod: Json | None
    duplicate_of: str | None
    """The name of an earlier task for the same event."""
    is_waiting_for_load: bool = False
    rejected: Rejected | None = None


def detect_worker_loss(snapshot: TaskSnapshot, now: datetime) -> tuple[str, bool] | None:
    """If a running task has lost its worker, returns the cause and whether the attempt counts against its retries."""
    pod, task = snapshot.pod, snapshot.task
    if task.phase != Phase.RUNNING or _get_grace_period_end(snapshot, now):
        return None
    if pod is None or pod["metadata"]["uid"] != task.status.pod_uid or is_deleting(pod):
        return "Its worker was preempted or deleted", False
    if _has_ended(pod):
        if is_true(pod, "DisruptionTarget"):
            return "Its worker was evicted by its node", False
        termination = get_termination(pod)
        return "Its worker's pod ended" + (f" with {describe_termination(termination)}" if termination else ""), True
    # A pod whose JobSet has been deleted is about to be terminated, and still has its grace period.
    is_abandoned = snapshot.worker.task_name != task.name if snapshot.worker else task.must_stop(snapshot.spec, now)
    return ("Its worker gave it up", False) if is_abandoned else None


def _has_ended(pod: Json) -> bool:
    return get_nested(pod, "status", "phase") in ("Succeeded", "Failed") or bool(get_termination(pod))


def _get_grace_period_end(snapshot: TaskSnapshot, now: datetime) -> datetime | None:
    """Returns until when a task stays assigned to a terminating pod, so that two attempts do not overlap."""
    pod, task = snapshot.pod, snapshot.task
    if pod is None or pod["metadata"]["uid"] != task.status.pod_uid or _has_ended(pod):
        return None
    is_node_lost = get_condition_reason(pod, "DisruptionTarget") == "DeletionByTaintManager" and not is_true(
        pod, "Ready"
    )
    end = get_deletion_time(pod)
    return end if end and now < end and not is_node_lost and not task.cancelled else None


def decide(snapshot: TaskSnapshot, now: datetime) -> Write | datetime | None:
    """Returns the next write for a task, or the requeue time."""
    task = snapshot.task
    if task.finished:
        ttl = snapshot.spec.ttl_seconds_after_finished if snapshot.spec else _DEFAULT_TTL_SECONDS
        due = add_seconds(task.status.finished_at or now, ttl)
        return None if is_deleting(task.raw) else Delete(TASK, task.raw) if due <= now else due
    if snapshot.rejected and is_size_error(snapshot.rejected.message):
        cleared = dict.fromkeys(field.alias or name for name, field in TaskStatus.model_fields.items())
        return _build_status_patch(task, cleared | build_oversize_status(task, now))
    if task.event_error:
        return _build_status_patch(
            task, build_terminal_status(Phase.FAILED, now, task.event_error[:MAX_MESSAGE_LENGTH])
        )
    if task.phase == Phase.PENDING:
        return _plan_pending_task(snapshot, now)
    if worker_loss := detect_worker_loss(snapshot, now):
        return _build_status_patch(
            task, task.end_attempt(snapshot.spec, worker_loss[0], now, is_charged=worker_loss[1])
        )
    if not task.must_stop(snapshot.spec, now):
        return min(filter(None, (task.get_deadline(snapshot.spec), _get_grace_period_end(snapshot, now))), default=None)
    if task.status.stopping_since is None:
        return _build_status_patch(task, {"stoppingSince": now.isoformat()})
    if now < (due := add_seconds(task.status.stopping_since, STOP_GRACE.total_seconds())):
        return due
    if snapshot.worker and not is_deleting(snapshot.worker.raw):
        return Delete(JOBSET, snapshot.worker.raw, "Foreground")
    return _get_grace_period_end(snapshot, now)


def _plan_pending_task(snapshot: TaskSnapshot, now: datetime) -> Write | datetime | None:
    task = snapshot.task
    if task.cancelled or snapshot.duplicate_of:
        return _build_status_patch(
            task,
            build_terminal_status(
                Phase.CANCELLED, now, "Cancelled" if task.cancelled else f"A repeat of {snapshot.duplicate_of}"
            ),
        )
    status = task.status
    if status.retry_at and now < status.retry_at:
        return status.retry_at
    reason = (
        WaitReason.NO_POOL if snapshot.spec is None else WaitReason.LOADING if snapshot.is_waiting_for_load else None
    )
    # Keep the last attempt's failure message, which is more informative than the generic message for `reason`.
    if status.attempts and reason != WaitReason.NO_POOL:
        message = None if status.reason == WaitReason.NO_POOL else status.message
    else:
        message = wait_reasons.MESSAGES.get(reason)
    if (reason, message, None) == (status.reason, status.message, get_nested(task.raw, "status", "retryAt")):
        return None
    return _build_status_patch(
        task, {"reason": reason, "message": message, "retryAt": None, "turn": status.turn or task.version}
    )


def _build_status_patch(task: Task, fields: Json) -> Patch:
    return Patch(TASK, task.raw, {"status": fields}, "status")
