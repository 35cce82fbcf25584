import asyncio
import itertools
from collections import Counter

import uvloop

from elastic_controller.runtime.loop import Result
from elastic_controller.runtime.priority_queue import Lane, QueuePosition
from elastic_controller.runtime.workqueue import WorkQueue
from tests.support.fakes.virtual_time import record_reconciles, run_in_virtual_time, sleep_one_second


def test_urgent_keys_go_first_flows_are_served_round_robin_and_a_slow_lane_is_never_starved():
    queue = WorkQueue()
    for key, position in [
        ("b", QueuePosition(Lane.BACKGROUND)),
        ("raised", QueuePosition(Lane.BACKGROUND)),
        ("raised", QueuePosition()),
    ]:
        queue.add(key, position)
    for key in ("x1", "x2", "x3", "y1"):
        queue.add(key, QueuePosition(Lane.NORMAL, key[0]))
    queue.add("raised", QueuePosition(Lane.NORMAL))

    async def reconcile(key, attempt):
        return Result(requeue_after=0.1) if key == "raised" and attempt < 50 else None

    calls = run_in_virtual_time(record_reconciles(queue, reconcile))
    assert [key for key, time in calls if key != "raised" or not time] == ["raised", "x1", "b", "y1", "x2", "x3"]
    assert max(time for key, time in calls if key != "raised") < 0.5


def test_a_backlog_is_paused_for_urgent_work_for_a_bounded_time():
    async def run_scenario():
        queue = WorkQueue()
        queue.add("urgent")
        for number in range(2000):
            queue.add(number, QueuePosition(Lane.NORMAL, "flood"))
        queue.add_after("newcomer", 5.05, QueuePosition(Lane.NORMAL, "calm"))
        return await record_reconciles(queue, reconcile, seconds=70)

    async def reconcile(key, attempt):
        return Result(requeue_after=0.25) if key == "urgent" else None

    def compute_backlog_rate(second):
        return sum(isinstance(key, int) and second <= time < second + 10 for key, time in calls) / 10

    calls = run_in_virtual_time(run_scenario())
    assert (round(compute_backlog_rate(0)), round(compute_backlog_rate(60)), ("newcomer", 5.05) in calls) == (
        5,
        35,
        True,
    )


def test_a_backlog_leaves_workers_free_for_urgent_keys():
    async def run_scenario():
        queue = WorkQueue()
        for number in range(100):
            queue.add(number, QueuePosition(Lane.NORMAL))
        queue.add_after("urgent", 2.5)
        return await record_reconciles(queue, sleep_one_second)

    calls = run_in_virtual_time(run_scenario())
    assert (("urgent", 2.5) in calls, len(calls)) == (True, 101)


def test_endless_urgent_work_starves_no_lane():
    async def run_scenario():
        queue = WorkQueue()
        for lane, number in itertools.product(Lane, range(400)):
            queue.add((lane, number), QueuePosition(lane, flow=number))
        return await record_reconciles(queue, reconcile, seconds=33)

    async def reconcile(key, attempt):
        await asyncio.sleep(1)
        return Result(requeue_after=0)

    counts_by_lane = Counter(lane for (lane, _), _ in run_in_virtual_time(run_scenario()))
    assert counts_by_lane[Lane.URGENT] > counts_by_lane[Lane.NORMAL] > counts_by_lane[Lane.BACKGROUND] >= 15


def test_a_blocked_flow_keeps_its_order_and_does_not_block_other_flows():
    async def run_scenario():
        queue, backlog = WorkQueue(), QueuePosition(Lane.NORMAL, "flood")
        queue.block_positions({backlog})
        for key in ("f1", "f2", "f3"):
            queue.add(key, backlog)
        queue.add("calm", QueuePosition(Lane.NORMAL, "calm"))
        asyncio.get_running_loop().call_later(5, queue.block_positions, set())
        return await record_reconciles(queue, sleep_one_second)

    assert run_in_virtual_time(run_scenario()) == [("calm", 0), ("f1", 5), ("f2", 5), ("f3", 5)]


def test_within_a_lane_a_key_moves_to_an_ordered_position_but_never_to_an_unordered_one():
    async def run_scenario():
        queue = WorkQueue()
        backlog, urgent = (QueuePosition(Lane.NORMAL, flow, keeps_order=True) for flow in ("flood", "urgent"))
        queue.block_positions({backlog})
        for key, positions in {"stays": [QueuePosition(Lane.NORMAL)], "promoted": [urgent]}.items():
            for position in (backlog, *positions):
                queue.add(key, position)
        asyncio.get_running_loop().call_later(5, queue.block_positions, set())
        return await record_reconciles(queue, sleep_one_second)

    assert run_in_virtual_time(run_scenario()) == [("promoted", 0), ("stays", 5)]


def test_a_key_whose_reconcile_fails_does_not_move_to_the_back_of_an_ordered_flow():
    queue = WorkQueue()
    for number in range(100):
        queue.add(number, QueuePosition(Lane.NORMAL, "flood", keeps_order=True))

    async def reconcile(key, attempt):
        await asyncio.sleep(1)
        return Result(failed=(key, attempt) == (0, 1))

    assert [key for key, _ in run_in_virtual_time(record_reconciles(queue, reconcile))].index(0, 1) < 15


def test_two_throttled_lanes_both_resume_on_uvloop_whose_clock_counts_milliseconds():
    async def drain_queue():
        queue = WorkQueue()
        queue.add("urgent")
        for lane, number in itertools.product((Lane.NORMAL, Lane.BACKGROUND), range(2)):
            queue.add((lane, number), QueuePosition(lane))
        for _ in range(5):
            queue.done(await asyncio.wait_for(queue.get(), 10))
        return len(queue)

    assert {uvloop.run(drain_queue()) for _ in range(15)} == {0}
