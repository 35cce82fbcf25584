"""Infers from consecutive failures that the process is broken, where no health check detects it. No I/O.

A successful task proves that the process works, and ends the streak. Until then, a failure may be due to the input or
to the process, and only a retry in a new process distinguishes the two.
"""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from elastic_controller.worker.context import Cancelled
from elastic_controller.worker.outcome import Outcome

DEFAULT_LIMIT = 5
_GROWTH_FACTOR, _MISSPELLING_GROWTH_FACTOR = 2, 32
"""The limit grows with each replacement that did not help, so N bad inputs in a row cost O(log N) loads."""
_MAX_HARMLESS_FINGERPRINTS = 10_000
_INPUT_ERRORS = (
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    AssertionError,
    ArithmeticError,
    FileNotFoundError,
    RecursionError,
    Cancelled,
)
"""Inputs with the same defect raise these with the same message, so a repetition does not indicate a broken process."""


class AttemptDetails(NamedTuple):
    """The pool's information about the current attempt."""

    is_last: bool = False
    has_timed_out: bool = False
    previous_streak: int = 0
    """How many tasks had failed in a row on the last broken worker that ran this task. 0 if there was none."""


class FailedAttempt(NamedTuple):
    url: str
    task_name: str
    outcome: Outcome


class Fault(NamedTuple):
    """Why the worker must be replaced."""

    reason: str
    uncharged_urls: tuple[str, ...] = ()
    """The attempts that are not to count against their tasks' retries."""
    streak: int = 1
    origin_url: str | None = None
    """The last attempt of the task with which the failures began."""


@dataclass
class FailureStreak:
    fixed_limit: int | None
    """The value of --max-failures-in-a-row."""
    _attempts: list[FailedAttempt] = field(default_factory=list)
    _task_names: set[str] = field(default_factory=set)
    _raised_limit: int = 0
    """Above 0 if replacing an earlier worker did not help this streak's first task."""
    _harmless_fingerprints: dict[int, None] = field(default_factory=dict)
    """The fingerprints of the failures that were followed by a success, the oldest first."""

    def record_success(self) -> None:
        self._harmless_fingerprints |= dict.fromkeys(map(_compute_fingerprint, self._attempts))
        for fingerprint in list(
            islice(self._harmless_fingerprints, max(0, len(self._harmless_fingerprints) - _MAX_HARMLESS_FINGERPRINTS))
        ):
            del self._harmless_fingerprints[fingerprint]
        self._attempts, self._task_names = [], set()

    def record_failure(self, attempt: FailedAttempt, details: AttemptDetails) -> Fault | None:
        if not self.fixed_limit and _compute_fingerprint(attempt) in self._harmless_fingerprints:
            return None
        if not self._attempts:
            factor = _MISSPELLING_GROWTH_FACTOR if attempt.outcome.has_raised(KeyError, TypeError) else _GROWTH_FACTOR
            self._raised_limit = factor * details.previous_streak
        self._attempts.append(attempt)
        self._task_names.add(attempt.task_name)
        if details.is_last and (origin := self._find_same_error(attempt)) is not None:
            return self._build_fault("different tasks have failed in a row with the same error", origin)
        if len(self._task_names) >= (self.fixed_limit or max(DEFAULT_LIMIT, self._raised_limit)):
            return self._build_fault(f"{len(self._task_names)} different tasks have failed in a row", 0)
        return None

    def _find_same_error(self, attempt: FailedAttempt) -> int | None:
        """Returns the index of the first attempt with the same error, if that was another task's."""
        if self.fixed_limit or self._raised_limit or attempt.outcome.has_raised(*_INPUT_ERRORS):
            return None
        index = next(index for index, other in enumerate(self._attempts) if other.outcome == attempt.outcome)
        return None if self._attempts[index].task_name == attempt.task_name else index

    def _build_fault(self, reason: str, origin: int) -> Fault:
        """The task that failed at `origin` stays charged. Otherwise one that breaks every worker would never end."""
        origin_name = self._attempts[origin].task_name
        urls = tuple(attempt.url for attempt in self._attempts[origin:] if attempt.task_name != origin_name)
        origin_url = next(attempt.url for attempt in reversed(self._attempts) if attempt.task_name == origin_name)
        return Fault(reason, urls, len(self._task_names), origin_url)


def _compute_fingerprint(attempt: FailedAttempt) -> int:
    """Input errors match across tasks. Other errors, such as out of memory, may be persistent on the next task."""
    is_input_error = attempt.outcome.has_raised(*_INPUT_ERRORS) and not attempt.outcome.has_raised(Cancelled)
    return hash((attempt.outcome.failure, None if is_input_error else attempt.task_name))
