import asyncio

from elastic_controller.runtime.token_bucket import TokenBucket
from tests.support.fakes.virtual_time import run_in_virtual_time


def test_waiting_callers_get_the_burst_at_once_and_then_one_token_per_interval_in_order():
    async def record_acquisitions():
        clock = asyncio.get_running_loop().time
        bucket, times = TokenBucket(burst=2, per_second=4, clock=clock), []

        async def acquire(index):
            await bucket.acquire()
            times.append((index, round(clock(), 3)))

        await asyncio.gather(*map(acquire, range(5)))
        return times

    assert run_in_virtual_time(record_acquisitions()) == [(0, 0), (1, 0), (2, 0.25), (3, 0.5), (4, 0.75)]


def test_idle_time_refills_no_more_than_the_burst():
    now = 0
    bucket = TokenBucket(burst=2, per_second=1, clock=lambda: now)
    assert [bucket.try_acquire() for _ in range(3)] == [True, True, False]
    now = 100
    assert [bucket.try_acquire() for _ in range(3)] == [True, True, False]
