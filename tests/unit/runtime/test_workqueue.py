import asyncio

from elastic_controller.runtime.loop import Result
from elastic_controller.runtime.workqueue import WorkQueue
from tests.support.fakes.virtual_time import record_reconciles, run_in_virtual_time, sleep_one_second


def test_5_the_queue_holds_keys_once_each_with_one_worker_per_key():
    queue = WorkQueue()
    for key in "abab":
        queue.add(key)
    assert len(queue) == 2
    assert run_in_virtual_time(record_reconciles(queue, sleep_one_second)) == [("a", 0), ("b", 0)]


def test_6_a_key_added_while_it_is_being_processed_runs_once_more():
    queue = WorkQueue()
    queue.add("a")

    async def reconcile(key, attempt):
        for _ in range(3 if attempt == 1 else 0):
            queue.add(key)
        await asyncio.sleep(1)

    assert run_in_virtual_time(record_reconciles(queue, reconcile)) == [("a", 0), ("a", 1)]


def test_7_the_earliest_requeue_time_wins():
    async def run_scenario():
        queue = WorkQueue()
        for delay in (30, 5, 60):
            queue.add_after("a", delay)
        return await record_reconciles(queue, sleep_one_second)

    assert run_in_virtual_time(run_scenario()) == [("a", 5)]


def test_7_failures_return_with_a_capped_backoff_per_key():
    queue = WorkQueue(initial_backoff=1, max_backoff=4)
    queue.add("bad")
    queue.add("good")

    async def reconcile(key, attempt):
        if key == "good":
            return None
        if attempt == 2:
            raise ValueError("a bug")
        return Result(requeue_after=100) if attempt == 5 else Result(failed=attempt < 7)

    calls = run_in_virtual_time(record_reconciles(queue, reconcile))
    assert [time for key, time in calls if key == "bad"] == [0, 1, 3, 7, 11, 111, 112]
    assert calls.count(("good", 0)) == 1
