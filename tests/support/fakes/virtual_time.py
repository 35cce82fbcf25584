"""Runs a work queue on a virtual clock, which advances directly to the next timer."""

import asyncio
import selectors

from elastic_controller.runtime.loop import Result, process_queue


class _VirtualTimeSelector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "nothing is left to happen"
        self.now += timeout
        return super().select(0)


def run_in_virtual_time(scenario):
    selector = _VirtualTimeSelector()
    loop = asyncio.SelectorEventLoop(selector)
    loop.time = lambda: selector.now
    try:
        return loop.run_until_complete(scenario)
    finally:
        loop.close()


async def record_reconciles(queue, reconcile, seconds=1000):
    """Runs 8 workers on `queue` for `seconds`, and returns the key and start time of each reconcile."""
    calls = []

    async def record_reconcile(key):
        calls.append((key, round(asyncio.get_running_loop().time(), 3)))
        return await reconcile(key, sum(each == key for each, _ in calls)) or Result()

    task = asyncio.create_task(process_queue(queue, record_reconcile, concurrency=8))
    await asyncio.sleep(seconds)
    task.cancel()
    await asyncio.wait([task])
    return calls


async def sleep_one_second(key, attempt):
    await asyncio.sleep(1)
