"""Calls the user's functions, sync or async, and interrupts them when their task or their pod must stop."""

import asyncio
import contextvars
import importlib
import inspect
import os
import signal
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from elastic_controller.worker.context import Cancelled, TaskContext, Terminated
from elastic_controller.worker.pool_client import WorkerError

_INTERRUPT_SIGNAL = signal.SIGUSR2
_EXIT_TIMEOUT_SECONDS = 3


def load_function(name: str) -> Callable[..., Any]:
    module, _, attribute = name.partition(":")
    if not attribute or not all(part.isidentifier() for part in module.split(".")):
        raise WorkerError(f"{name!r}: expected module:function")
    try:
        function = getattr(importlib.import_module(module), attribute, None)
    except ModuleNotFoundError as error:
        raise WorkerError(f"cannot import {module}: {error}") from error
    if not callable(function):
        raise WorkerError(f"{module} has no function {attribute}")
    found: Callable[..., Any] = function
    return found


def exit_as_terminated() -> NoReturn:
    """Exits immediately. A library's threads could block a normal exit, and so delay the release of the pod's quota."""
    os._exit(128 + signal.SIGTERM)


@contextmanager
def enforce_exit_timeout() -> Iterator[None]:
    """Forces an exit `_EXIT_TIMEOUT_SECONDS` after the block, since a running thread could block a normal exit."""
    try:
        yield
    finally:
        timer = threading.Timer(_EXIT_TIMEOUT_SECONDS, os._exit, [1])
        timer.daemon = True
        timer.start()


class Invoker:
    """Owns the process's signal handlers. SIGTERM exits immediately, unless `current_task` is set."""

    def __init__(self, runner: asyncio.Runner) -> None:
        self.current_task: TaskContext | None = None
        self._runner = runner
        self._may_interrupt = False
        self._coroutine: asyncio.Task[Any] | None = None
        # As PID 1 of a container, the process would ignore SIGTERM without a handler.
        signal.signal(signal.SIGTERM, lambda *_: self._handle_sigterm())
        signal.signal(_INTERRUPT_SIGNAL, lambda *_: self._interrupt_handler())
        # A forked child, such as a data loader's, has no task to clean up.
        os.register_at_fork(after_in_child=lambda: setattr(self, "current_task", None))

    def call_function(self, function: Callable[..., Any], *arguments: object) -> Any:
        result = function(*arguments)
        return self._run_coroutine(result) if inspect.iscoroutine(result) else result

    def call_handler(self, handler: Callable[..., Any], *arguments: object) -> Any:
        """Returns the result of `handler`, or raises `Cancelled` if it was interrupted."""
        try:
            self._may_interrupt = True
            if self.current_task and self.current_task.terminating:
                self._interrupt_handler()
            return self.call_function(handler, *arguments)
        finally:
            self._may_interrupt = False

    def cancel_handler(self) -> None:
        """Interrupts the running handler. Any thread may call this."""
        signal.pthread_kill(threading.main_thread().ident or 0, _INTERRUPT_SIGNAL)

    def _handle_sigterm(self) -> None:
        if self.current_task is None:
            exit_as_terminated()
        self.current_task.terminating = True
        self._interrupt_handler()

    def _interrupt_handler(self) -> None:
        """Interrupts the handler at most once. A second exception would abort the cleanup after the first."""
        if not self._may_interrupt:
            return
        self._may_interrupt = False
        if self._coroutine is None:
            raise self._build_cancellation()
        self._runner.get_loop().call_soon_threadsafe(self._coroutine.cancel)

    def _build_cancellation(self) -> Cancelled:
        return Terminated() if self.current_task and self.current_task.terminating else Cancelled()

    def _run_coroutine(self, coroutine: Coroutine[Any, Any, Any]) -> Any:
        """Runs `coroutine` on the event loop that all tasks share, so that resources from the setup stay usable."""
        loop = self._runner.get_loop()
        self._coroutine = loop.create_task(coroutine, context=contextvars.copy_context())
        try:
            return loop.run_until_complete(self._coroutine)
        except asyncio.CancelledError:
            raise self._build_cancellation() from None
        finally:
            self._coroutine = None
