"""Runs a coroutine until it finishes or a termination signal arrives."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from typing import Any

LoopFactory = Callable[[], asyncio.AbstractEventLoop]


def run_until_signal(program: Coroutine[Any, Any, None], loop_factory: LoopFactory | None = None) -> bool:
    """Runs `program`, and cancels it on SIGINT, SIGTERM or SIGHUP. Returns whether it finished uncancelled."""

    async def run_program() -> bool:
        task = asyncio.create_task(program)

        def cancel_program() -> None:
            # A second signal must not interrupt the cleanup.
            if not task.cancelling():
                task.cancel()

        for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(stop_signal, cancel_program)
        try:
            await task
        except asyncio.CancelledError:
            return False
        return True

    with asyncio.Runner(loop_factory=loop_factory) as runner:
        return runner.run(run_program())
