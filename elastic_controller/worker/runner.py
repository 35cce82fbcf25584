"""The worker's main loop: runs the setup once, then claims and runs tasks for as long as the process is healthy."""

import asyncio
import inspect
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, NoReturn

from elastic_controller.worker.attempt import Attempt
from elastic_controller.worker.capture import OutputCapture
from elastic_controller.worker.context import TaskContext
from elastic_controller.worker.failure_streak import FailureStreak, Fault
from elastic_controller.worker.health import HealthMonitor
from elastic_controller.worker.invocation import Invoker, enforce_exit_timeout, exit_as_terminated, load_function
from elastic_controller.worker.pool_client import PoolClient, Response, WorkerError


def run_worker(
    handler_name: str,
    setup_name: str | None,
    health_check_name: str | None,
    max_failures_in_a_row: int | None,
    health_check_timeout: float,
) -> NoReturn:
    sys.path.insert(0, os.getcwd())
    with asyncio.Runner() as runner, enforce_exit_timeout():
        invoker = Invoker(runner)
        with closing(OutputCapture()) as capture:
            # 1. Resolve every function before the setup, which may take minutes.
            pool_client = PoolClient.from_environment(capture.log_message)
            handler = load_function(handler_name)
            module = sys.modules[handler_name.partition(":")[0]]
            setup = load_function(setup_name) if setup_name else getattr(module, "setup", None)
            check = load_function(health_check_name) if health_check_name else None

            # 2. Run the setup. The first claim tells the pool that the worker has loaded.
            state = invoker.call_function(setup) if callable(setup) else None
            user_check = check and partial(invoker.call_function, check, *_select_arguments(check, state))
            health = HealthMonitor(user_check, health_check_timeout, FailureStreak(max_failures_in_a_row), capture)
            fault = health.check_after_setup()

            # 3. Run tasks until a fault occurs.
            while fault is None:
                fault = _run_task(pool_client.claim_task(), handler, state, pool_client, capture, invoker, health)
            raise WorkerError(f"{fault.reason}, so a new worker takes over")


def _run_task(
    claim: Response,
    handler: Callable[..., Any],
    state: Any,
    pool_client: PoolClient,
    capture: OutputCapture,
    invoker: Invoker,
    health: HealthMonitor,
) -> Fault | None:
    event, (name, _, number) = json.loads(claim.body), claim.location.split("/")[-3:]
    traceparent = event["traceparent"] if isinstance(event.get("traceparent"), str) else claim.traceparent
    task = TaskContext(name, int(number), state, traceparent)
    attempt = Attempt(pool_client, capture, invoker, claim.location, task)
    capture.reset_buffer()
    invoker.current_task = task
    with _join_trace(traceparent, event.get("tracestate")):
        outcome = attempt.run_handler(partial(invoker.call_handler, handler, *_select_arguments(handler, event, task)))
    # The check comes before the report, which says whether the attempt is charged.
    fault = None if task.terminating else health.check_after_attempt(attempt, outcome)
    attempt.report_outcome(outcome, fault)
    invoker.current_task = None
    if task.terminating:
        exit_as_terminated()
    return fault


def _select_arguments(function: Callable[..., Any], *arguments: object) -> tuple[object, ...]:
    """Returns as many of `arguments` as `function` has parameters."""
    return arguments[: len(inspect.signature(function).parameters)]


@contextmanager
def _join_trace(traceparent: str | None, tracestate: object) -> Iterator[None]:
    """Propagates the event's trace context to the handler's spans and to its child processes."""
    os.environ.pop("TRACEPARENT", None)
    if traceparent is None or not traceparent.isprintable():
        yield
        return
    os.environ["TRACEPARENT"] = traceparent
    with _attach_trace_context({"traceparent": traceparent, "tracestate": tracestate}):
        yield


@contextmanager
def _attach_trace_context(attributes: dict[str, object]) -> Iterator[None]:
    try:
        from opentelemetry import context
        from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
    except ImportError:
        token = None  # An image without OpenTelemetry makes no spans.
    else:
        carrier = {key: value for key, value in attributes.items() if isinstance(value, str)}
        token = context.attach(TraceContextTextMapPropagator().extract(carrier))
    try:
        yield
    finally:
        if token:
            context.detach(token)
