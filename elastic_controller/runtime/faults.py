"""Isolates an unexpected exception to the object that caused it. Each is logged and counted once."""

import logging
from collections.abc import Callable
from enum import StrEnum
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

log = logging.getLogger(__name__)

_MAX_REPORTED = 10_000


class Step(StrEnum):
    """The steps in which code reads an object."""

    TRANSFORM = "transform"
    INDEX = "index"
    HANDLER = "handler"
    METRIC = "metric"
    DECISION = "decision"


class Fault(NamedTuple):
    step: Step
    error_type: str
    """The exception's class name. The message is omitted, because it may quote a pod's environment."""

    def __str__(self) -> str:
        return f"{self.error_type} in the {self.step}"


listeners: list[Callable[[Fault, Exception], None]] = []
"""Called for each fault that is logged."""
_reported: LRUCache[tuple[str, Fault], None] = LRUCache(_MAX_REPORTED)
_lock = Lock()
"""Metrics are collected in a thread."""


def report_fault(step: Step, subject: str, error: Exception) -> Fault:
    """Logs and counts `error`, unless `subject` has had the same fault before. `subject` names the object."""
    fault = Fault(step, type(error).__name__)
    with _lock:
        is_new = (subject, fault) not in _reported
        _reported[subject, fault] = None
    if is_new:
        log.error("%s: unexpected %s; other objects are not affected", subject, fault, exc_info=error)
        for listener in listeners:
            listener(fault, error)
    return fault


def clear_reported() -> None:
    _reported.clear()
