"""Runs the controllers only while this process holds the Lease."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NoReturn

from elastic_controller.runtime.lease import Lease

log = logging.getLogger(__name__)


async def run_with_leader_election(
    lease: Lease, work: Callable[[], Coroutine[Any, Any, None]], shut_down: Callable[[], Awaitable[None]]
) -> NoReturn:
    """Runs `work` while `lease` is held, and reacquires a lost lease. On cancellation, it awaits `shut_down`."""
    try:
        while True:
            await lease.acquire()
            log.info("acquired the Lease as %s", lease.identity)
            await _run_while_leader(lease, work, shut_down)
            log.warning("lost the Lease, and stopped reconciling")
    finally:
        await lease.release()


async def _run_while_leader(
    lease: Lease, work: Callable[[], Coroutine[Any, Any, None]], shut_down: Callable[[], Awaitable[None]]
) -> None:
    tasks = [asyncio.create_task(work()), asyncio.create_task(lease.renew_until_lost())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    except asyncio.CancelledError:
        tasks.append(asyncio.ensure_future(shut_down()))
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        raise
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
