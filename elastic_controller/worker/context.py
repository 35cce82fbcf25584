"""The public API for handlers: `TaskContext` and the exceptions."""

from dataclasses import dataclass
from typing import Any


class BadInput(Exception):
    """A handler raises this for an event that can never succeed. The task fails, and is not tried again."""


class WorkerBroken(Exception):
    """A handler raises this when its process cannot go on. A new worker takes over, and runs the task again."""


class Cancelled(BaseException):
    """Raised inside a handler that must stop. `except Exception` does not catch it."""


class Terminated(Cancelled):
    """The `Cancelled` that is raised when the worker's pod must stop, as on a preemption. The task will run again."""


@dataclass
class TaskContext:
    name: str
    attempt: int
    """The 1-based attempt number."""
    state: Any
    """The return value of the setup function."""
    traceparent: str | None
    last_progress: str | None = None
    terminating: bool = False
    """Whether the worker's pod is terminating. An async handler can read it to learn why it was cancelled."""

    def progress(self, value: object) -> None:
        """Shows the value, as text, in the task's status within about a second. It may be called at any rate."""
        self.last_progress = str(value)
