"""Decides after each attempt whether the process may take another task."""

import faulthandler
import os
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from elastic_controller.worker.attempt import Attempt
from elastic_controller.worker.capture import OutputCapture
from elastic_controller.worker.context import BadInput, Cancelled, WorkerBroken
from elastic_controller.worker.cuda import CudaDriver, is_sticky_error
from elastic_controller.worker.failure_streak import AttemptDetails, FailedAttempt, FailureStreak, Fault
from elastic_controller.worker.outcome import Outcome, describe_error

_HARD_EXIT_DELAY_SECONDS = 5
"""The delay after the timeout at which faulthandler ends the process, with no report, if a check holds the GIL."""


@dataclass
class HealthMonitor:
    user_check: Callable[[], Any] | None
    timeout_seconds: float
    streak: FailureStreak
    capture: OutputCapture
    _attempt_count: int = 0

    def check_after_setup(self) -> Fault | None:
        reason = self._run_checks(CudaDriver.find_initialized(), lambda _: None, self.user_check, synchronize=False)
        return Fault(reason) if reason else None

    def check_after_attempt(self, attempt: Attempt, outcome: Outcome) -> Fault | None:
        """Returns the fault, if there is one. If a check times out, this reports the attempt and ends the process."""
        self._attempt_count += 1
        if outcome.has_raised(SystemExit):
            return Fault("the handler asked to exit")
        if outcome.has_raised(WorkerBroken):
            return self._build_fault(attempt, "the handler says that this worker is broken")

        def report_timeout(reason: str) -> None:
            attempt.report_outcome(outcome, self._build_fault(attempt, reason))

        has_failed = outcome.error_type is not None or attempt.was_interrupted
        is_suspicious = has_failed and not outcome.has_raised(BadInput)
        driver, user_check = CudaDriver.find_initialized(), self.user_check if is_suspicious else None
        if reason := self._run_checks(driver, report_timeout, user_check, synchronize=has_failed):
            return self._build_fault(attempt, reason)
        # The context is in a child process, or is not a device's primary context.
        if is_suspicious and not driver and not user_check and is_sticky_error(outcome.failure or ""):
            return self._build_fault(attempt, "CUDA cannot recover from that error")
        if outcome.error_type is None:
            self.streak.record_success()
        return self._extend_streak(attempt, outcome) if is_suspicious and outcome.error_type else None

    def _extend_streak(self, attempt: Attempt, outcome: Outcome) -> Fault | None:
        if self.user_check and not self.streak.fixed_limit:
            return None
        details = attempt.fetch_details()
        if outcome.has_raised(Cancelled) and not details.has_timed_out:
            return None
        return self.streak.record_failure(FailedAttempt(attempt.url, attempt.task.name, outcome), details)

    def _build_fault(self, attempt: Attempt, reason: str) -> Fault:
        """The attempt is charged only if its own task is the likely cause."""
        details = AttemptDetails() if self._attempt_count == 1 else attempt.fetch_details()
        is_cause = self._attempt_count == 1 or details.previous_streak > 0 or details.has_timed_out
        return Fault(reason, () if is_cause else (attempt.url,))

    def _run_checks(
        self,
        driver: CudaDriver | None,
        on_timeout: Callable[[str], None],
        user_check: Callable[[], Any] | None,
        *,
        synchronize: bool,
    ) -> str | None:
        """Returns why a check failed. Checks run in the main thread, to which the handler's state may be bound."""
        checks = {
            "the CUDA health check": driver and partial(driver.find_error, synchronize=synchronize),
            "the health check": user_check and partial(_run_user_check, user_check),
        }
        for name, check in checks.items():
            if check:
                with self._exit_on_timeout(f"{name} did not return within {self.timeout_seconds:g} s", on_timeout):
                    if reason := check():
                        return reason
        return None

    @contextmanager
    def _exit_on_timeout(self, reason: str, on_timeout: Callable[[str], None]) -> Iterator[None]:
        """Ends the process if the block outlasts `timeout_seconds`. A blocked C call cannot be interrupted."""
        decided = threading.Lock()

        def exit_process() -> None:
            if decided.acquire(blocking=False):
                faulthandler.cancel_dump_traceback_later()
                try:
                    on_timeout(reason)
                    self.capture.flush()
                    self.capture.log_message(f"{reason}, so a new worker takes over")
                finally:
                    os._exit(1)

        timer = threading.Timer(self.timeout_seconds, exit_process)
        timer.daemon = True
        timer.start()
        hard_timeout = self.timeout_seconds + _HARD_EXIT_DELAY_SECONDS
        faulthandler.dump_traceback_later(hard_timeout, exit=True, file=self.capture.console)
        try:
            yield
        finally:
            # If the timer has the lock, this blocks until it has ended the process.
            decided.acquire()
            timer.cancel()
            faulthandler.cancel_dump_traceback_later()


def _run_user_check(check: Callable[[], Any]) -> str | None:
    try:
        result = check()
        return None if result is None or result else "the health check returned False"
    except Exception as error:
        traceback.print_exc()
        return f"the health check raised {describe_error(error)}"
