"""One attempt at a task: it runs the handler, and reports the output, the progress and the outcome."""

import json
import os
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from elastic_controller.worker.capture import OutputCapture
from elastic_controller.worker.context import Cancelled, TaskContext
from elastic_controller.worker.failure_streak import AttemptDetails, Fault
from elastic_controller.worker.invocation import Invoker
from elastic_controller.worker.outcome import Outcome, compute_outcome
from elastic_controller.worker.pool_client import MAX_REPORT_BYTES, PoolClient, Response

_REPORT_INTERVAL_SECONDS = 1.0
_CHUNK_INTERVAL_SECONDS = 0.125
"""The pool accepts ten reports per second. This interval leaves two for the progress and the outcome."""
_STOP_TIMEOUT_SECONDS = 30.0
_MAX_FAILURE_LENGTH = 700
"""The pool truncates a message at 1,024 characters, and the fault's reason must fit."""


@dataclass
class Attempt:
    pool_client: PoolClient
    capture: OutputCapture
    invoker: Invoker
    url: str
    task: TaskContext
    was_interrupted: bool = False
    _progress_sent: str | None = None

    def run_handler(self, handle: Callable[[], Any]) -> Outcome:
        """Runs the handler, and returns once all of its output has been sent."""
        finished = threading.Event()
        reporter = threading.Thread(target=self._report_periodically, args=[finished], daemon=True)
        reporter.start()
        outcome = compute_outcome(handle)
        finished.set()
        reporter.join()
        self.capture.flush()
        self._send_updates()
        # A handler that caught `Cancelled` and returned None has not completed the task.
        if self.was_interrupted and outcome.result == b"null":
            return Outcome(error_type=Cancelled, failure="Its handler was interrupted, and returned no result")
        return outcome

    def fetch_details(self) -> AttemptDetails:
        """Returns the defaults if the attempt has ended, or if the pool responds in plain text."""
        response = self.pool_client.send_request(f"{self.url}?details=true")
        if response.status != 200 or not response.body.startswith(b"{"):
            return AttemptDetails()
        details = json.loads(response.body)
        return AttemptDetails(details["lastAttempt"], details["timedOut"], details["brokenWorkerStreak"])

    def report_outcome(self, outcome: Outcome, fault: Fault | None = None) -> None:
        # A handler that caught `Terminated` and returned None has not completed the task. The pool observes the pod's
        # termination, and decides from its cause whether the attempt is charged.
        if self.task.terminating and (outcome.failure is not None or outcome.result == b"null"):
            return
        if outcome.failure is not None and not outcome.may_retry:
            self._report_failure(self.url, outcome.failure, "?retry=false")
        elif fault:
            self._report_fault(outcome, fault)
        elif outcome.failure is not None:
            self._report_failure(self.url, outcome.failure)
        else:
            response = self.pool_client.send_request(f"{self.url}/succeeded", outcome.result, "application/json")
            if response.status in (400, 413):
                self._report_failure(
                    self.url, f"Its result was refused: {response.body.decode(errors='replace')}", "?retry=false"
                )

    def _report_fault(self, outcome: Outcome, fault: Fault) -> None:
        """A result from a broken process is discarded, since it may come from work that never ran."""
        failure = (outcome.failure or "Its result was discarded")[:_MAX_FAILURE_LENGTH]
        cause = f"{failure} (its worker is replaced: {fault.reason})"
        # Report the newest attempts first, since their tasks are the most likely to be unfinished.
        for url in reversed(fault.uncharged_urls):
            self._report_failure(url, cause, f"?brokenWorkerStreak={fault.streak}")
        if self.url not in fault.uncharged_urls:
            self._report_failure(self.url, cause)
        # The origin task must run first on the new worker. Later, too few tasks might remain to detect the fault again.
        if fault.origin_url:
            self._report_failure(fault.origin_url, cause, "?endBackoff=true")

    def _report_failure(self, url: str, cause: str, query: str = "") -> None:
        self.pool_client.send_request(f"{url}/failed{query}", _encode_report(cause))

    def _report_periodically(self, finished: threading.Event) -> None:
        stop_deadline = None
        while not finished.wait(
            _CHUNK_INTERVAL_SECONDS if self.capture.unsent_byte_count else _REPORT_INTERVAL_SECONDS
        ):
            response = self._send_updates(max_chunks=1) or self.pool_client.send_request(self.url)
            if stop_deadline is None and (response.status == 409 or response.body == b"stop"):
                stop_deadline = time.monotonic() + _STOP_TIMEOUT_SECONDS
                self.was_interrupted = not finished.is_set()
                self.invoker.cancel_handler()
            if stop_deadline and stop_deadline < time.monotonic() and not finished.is_set():
                self.capture.log_message("the handler does not stop, so the worker does")
                os._exit(1)

    def _send_updates(self, max_chunks: int | None = None) -> Response | None:
        """Sends the buffered output and the progress. Returns the last response, or None if nothing was sent."""
        response, progress = None, self.task.last_progress
        # The chunk count is fixed in advance, since a thread that the handler left running may print indefinitely.
        for count in range(max_chunks or self.capture.unsent_byte_count // (MAX_REPORT_BYTES - 3) + 1):
            offset, output = self.capture.read_chunk(MAX_REPORT_BYTES)
            if not output or (response and response.status == 409):
                break
            time.sleep(_CHUNK_INTERVAL_SECONDS if count else 0)
            response = self.pool_client.send_request(f"{self.url}/log?offset={offset}", output)
        if progress is not None and progress != self._progress_sent:
            self._progress_sent = progress
            response = self.pool_client.send_request(f"{self.url}/progress", _encode_report(progress))
        return response


def _encode_report(text: str) -> bytes:
    return text.encode(errors="replace")[:MAX_REPORT_BYTES]
