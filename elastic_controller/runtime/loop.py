"""The two halves of a controller's main loop: running the watches, and processing the work queue."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NoReturn

from elastic_controller.runtime import watchdog
from elastic_controller.runtime.client import RequestError
from elastic_controller.runtime.faults import Step, report_fault
from elastic_controller.runtime.priority_queue import K
from elastic_controller.runtime.watch import Watch
from elastic_controller.runtime.workqueue import WorkQueue

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Result:
    """The result of one reconcile of a key."""

    failed: bool = False
    skipped: bool = False
    """The reconcile neither failed nor completed, so the key's backoff is unchanged."""
    requeue_after: float | None = None
    cooldown_seconds: float = 0.0
    """The minimum delay before the key's next reconcile."""


async def run_watches(watches: Sequence[Watch], work: Callable[[], Awaitable[None]]) -> None:
    """Runs the watches until cancelled, and starts `work` once every store is synced.

    If a watch or `work` raises, the other tasks are cancelled and the exception propagates, which ends the process.
    """
    async with asyncio.TaskGroup() as tasks:
        for watch in watches:
            tasks.create_task(watch.run())
        for watch in watches:
            await watch.store.synced.wait()
        await work()


async def process_queue(queue: WorkQueue[K], reconcile: Callable[[K], Awaitable[Result]], concurrency: int) -> None:
    """Reconciles the queue's keys until cancelled, up to `concurrency` of them at once."""
    async with asyncio.TaskGroup() as tasks:
        for _ in range(concurrency):
            tasks.create_task(_process_keys(queue, reconcile))


async def _process_keys(queue: WorkQueue[K], reconcile: Callable[[K], Awaitable[Result]]) -> NoReturn:
    while True:
        key = await queue.get()
        with watchdog.monitor_task(f"the worker on {key}"):
            result = await try_reconcile(key, reconcile)
        if result.failed:
            queue.add_failed(key)
        elif not result.skipped:
            queue.forget_failures(key)
        if result.requeue_after is not None:
            queue.add_after(key, result.requeue_after)
        # Sleep even for 0 s, so that a long queue of reconciles without I/O cannot starve the watches.
        await asyncio.sleep(result.cooldown_seconds)
        queue.done(key)


async def try_reconcile(key: K, reconcile: Callable[[K], Awaitable[Result]]) -> Result:
    try:
        return await reconcile(key)
    except RequestError as error:
        log.warning("%s: will try again: %s", key, error)
    except Exception as error:
        report_fault(Step.DECISION, str(key), error)
    return Result(failed=True)
