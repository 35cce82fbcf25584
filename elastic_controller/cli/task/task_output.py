"""Formats tasks for output, and maps their outcomes to exit codes."""

from collections.abc import Iterable, Iterator

from elastic_controller.cli.printing import Table, format_age, format_json_line
from elastic_controller.cli.shared import FAILED
from elastic_controller.kube.objects import Json, get_creation_time
from elastic_controller.pool.model.task import Task
from elastic_controller.terminal import escape_line
from elastic_controller_api.pool import Phase

_EXIT_CODES = {Phase.FAILED: FAILED, Phase.CANCELLED: 4}


def get_exit_code(tasks: Iterable[Task]) -> int:
    """Returns 0 if all `tasks` have succeeded. A failure takes precedence over a cancellation."""
    phases = {task.phase for task in tasks}
    return next((code for phase, code in _EXIT_CODES.items() if phase in phases), 0)


def build_document(task: Task) -> Json:
    event = task.raw["spec"]["event"]
    identity = {"name": task.name, "pool": task.pool, "source": event["source"], "id": event["id"]}
    return {**identity, "priority": task.priority, **task.raw.get("status", {})}


def describe_failure(task: Task) -> str:
    outcome = "failed" if task.phase == Phase.FAILED else "was cancelled"
    has_details = task.status.message not in (None, task.phase)
    return f"the task {task.name} {outcome}" + (f". {task.status.message}" if has_details else "")


def format_summary(task: Task) -> Iterator[str]:
    status = task.status
    fields = {
        "Task": task.name,
        "Pool": task.pool,
        "Priority": task.priority or None,
        "Phase": _format_phase(task),
        "Worker": status.worker,
        "Attempts": status.attempts,
        "Progress": status.progress,
        "Message": status.message,
        "Result": None if status.result is None else format_json_line(status.result),
    }
    return (escape_line(f"{title + ':':10}{value}") for title, value in fields.items() if value is not None)


def format_table(tasks: list[Task]) -> Iterator[str]:
    def format_cells(task: Task) -> tuple[object, ...]:
        message = task.status.progress if task.phase == Phase.RUNNING else task.status.message
        return (
            task.name,
            task.pool,
            _format_phase(task),
            task.priority,
            task.status.attempts,
            format_age(get_creation_time(task.raw)),
            message,
        )

    return Table().format_rows(
        [("NAME", "POOL", "PHASE", "PRIORITY", "ATTEMPTS", "AGE", "MESSAGE"), *map(format_cells, tasks)]
    )


def _format_phase(task: Task) -> str:
    return f"{task.phase} ({task.status.reason})" if task.status.reason else task.phase
