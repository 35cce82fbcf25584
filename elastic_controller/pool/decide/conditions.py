"""Builds a WorkerPool's conditions: `Ready`, `WorkersRunning`, `UpToDate` and `WorkerReplaced`."""

from collections.abc import Iterator

from elastic_controller.kube.conditions import Condition, find_condition
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.pool.decide.rollout import RolloutStep
from elastic_controller.pool.model.snapshot import PoolSnapshot
from elastic_controller.pool.model.template import INVALID_TEMPLATE
from elastic_controller.pool.model.wait_reasons import WORKERS_RUNNING
from elastic_controller.pool.model.worker import Worker, WorkerPhase, describe_termination, get_termination
from elastic_controller.terminal import escape_control_characters
from elastic_controller_api import State

_FAULT_CONDITION_TYPES = ("PreflightFailed", "PodsRefused", "WriteRefused", "Unsupported")
_NORMAL_WAITING_REASONS = ("ContainerCreating", "PodInitializing")
_MAX_LOG_LINES, _MAX_LOG_CHARACTERS = 20, 1500


def build_conditions(snapshot: PoolSnapshot, step: RolloutStep, last_failed_start: str | None) -> list[Condition]:
    blocker = next(_list_blockers(snapshot, last_failed_start), None)
    running = Condition(WORKERS_RUNNING, blocker is None, *(blocker or ("NoneHeldUp", "No worker is held up")))
    return [
        _build_ready_condition(snapshot),
        running,
        _build_up_to_date_condition(step, blocker),
        *_build_replacement_conditions(snapshot),
    ]


def describe_start_failure(worker: Worker) -> str:
    """Describes how `worker` ended before its first task. The message remains useful after the pod is deleted."""
    init_statuses = get_nested(worker.pod, "status", "initContainerStatuses", default=[])
    terminations = [
        get_termination(worker.pod or {}),
        *(get_nested(status, "state", "terminated") for status in init_statuses),
    ]
    termination = next((found for found in terminations if found and found.get("exitCode")), terminations[0])
    if termination is None:
        failure = find_condition(worker.raw, State.FAILED)
        cause = get_nested(worker.pod, "status", "message") or (failure and failure.message) or "its pod is gone"
        return f"{worker.name} ended before its first task: {cause}"
    return (
        f"{worker.name} ended before its first task, "
        f"with {describe_termination(termination)}.{_quote_last_lines(termination)}"
    )


def _quote_last_lines(termination: Json) -> str:
    lines = escape_control_characters("\n".join(termination.get("message", "").splitlines()[-_MAX_LOG_LINES:]), "\n")[
        -_MAX_LOG_CHARACTERS:
    ]
    return f" Its last lines:\n{lines}" if lines else ""


def _build_replacement_conditions(snapshot: PoolSnapshot) -> Iterator[Condition]:
    """Yields `WorkerReplaced` if a worker exited non-zero after taking tasks. It persists until the next such exit."""
    for worker in sorted(snapshot.workers, key=lambda worker: -worker.number):
        termination = get_termination(worker.pod) if worker.pod and worker.phase == WorkerPhase.ENDED else None
        if termination and termination.get("exitCode") and worker.tasks_taken:
            summary = (
                f"{worker.name} ended at {worker.ended_at:%Y-%m-%dT%H:%M:%SZ}, "
                f"with {describe_termination(termination)}."
            )
            yield Condition("WorkerReplaced", True, "WorkerBroken", summary + _quote_last_lines(termination))
            return


def _build_ready_condition(snapshot: PoolSnapshot) -> Condition:
    if not snapshot.pool.endpoint.url:
        return Condition("Ready", False, "NoAddress", "The controller was started without --task-port or --task-url")
    if snapshot.rejected and snapshot.rejected.reason == INVALID_TEMPLATE:
        return Condition("Ready", False, INVALID_TEMPLATE, snapshot.rejected.message)
    return Condition("Ready", True, "Addressable", "It takes events")


def _list_blockers(snapshot: PoolSnapshot, last_failed_start: str | None) -> Iterator[tuple[str, str]]:
    """Yields a reason and a message for each cause that blocks a worker. Those that need user action come first."""
    workers = sorted(snapshot.workers, key=lambda worker: worker.number)
    current = [worker for worker in workers if snapshot.pool.is_current(worker)]
    if snapshot.rejected:
        yield snapshot.rejected.reason, snapshot.rejected.message
    # Keep reporting the failure while the next worker retries the same template.
    are_all_workers_unloaded = not any(worker.is_loaded for worker in current) and bool(current)
    if last_failed_start and (are_all_workers_unloaded or any(worker.failed_to_start for worker in current)):
        yield "WorkerFailedToStart", last_failed_start
    for worker in workers:
        yield from ((reason, f"{worker.name}: {message}") for reason, message in _list_faults(worker))
    if loading := [worker.name for worker in workers if worker.phase == WorkerPhase.LOADING]:
        others = f" and {len(loading) - 1} more are" if loading[1:] else " is"
        yield "Loading", f"{loading[0]}{others} loading: the process runs, and has yet to ask for a task"
    for worker in workers:
        is_waiting = worker.state not in (None, State.RUNNING) and not worker.ended
        if is_waiting and (granted := find_condition(worker.raw, "Granted")):
            yield granted.reason, f"{worker.name}: {granted.message}"
    for worker in workers:
        if worker.phase == WorkerPhase.STARTING:
            yield "Starting", f"{worker.name} has its quota, and its pod is starting"


def _list_faults(worker: Worker) -> Iterator[tuple[str, str]]:
    for type_ in _FAULT_CONDITION_TYPES:
        if found := find_condition(worker.raw, type_):
            yield found.reason, found.message
    if worker.pod is None or worker.phase != WorkerPhase.STARTING:
        return
    if (scheduled := find_condition(worker.pod, "PodScheduled")) and scheduled.reason == "Unschedulable":
        yield scheduled.reason, scheduled.message
    for kind in ("initContainerStatuses", "containerStatuses"):
        for status in get_nested(worker.pod, "status", kind, default=[]):
            waiting = get_nested(status, "state", "waiting", default={})
            if waiting.get("reason") and waiting["reason"] not in _NORMAL_WAITING_REASONS:
                yield "ContainerWaiting", f"{waiting['reason']}: {waiting.get('message', '')}"


def _build_up_to_date_condition(step: RolloutStep, blocker: tuple[str, str] | None) -> Condition:
    if step.status is None:
        return Condition("UpToDate", True, "AllCurrent", "Every worker has the current template")
    outdated_message = f"Workers of an earlier template: {step.status.outdated}"
    if step.is_stuck:
        remedy = "Free the quota for one more worker, or set spec.updateStrategy to Recreate"
        return Condition(
            "UpToDate", False, "NoSpareQuota", f"{outdated_message}. They serve, since a new one has no quota. {remedy}"
        )
    if blocker and blocker[0] in ("WorkerFailedToStart", INVALID_TEMPLATE):
        return Condition("UpToDate", False, "TemplateFailed", f"{outdated_message}. They serve, since {blocker[1]}")
    return Condition("UpToDate", False, "RollingOut", outdated_message)
