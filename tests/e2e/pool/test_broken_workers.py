"""An error that leaves a worker's process unusable fails no valid task."""

import pytest


@pytest.mark.parametrize(
    ("error", "backoff_seconds", "reason"),
    [
        ("CUDA error: device-side assert triggered", 0, "CUDA cannot recover from that error"),
        ("KeyError", 3600, "5 different tasks have failed in a row"),
    ],
)
async def test_ten_good_tasks_succeed_uncharged_behind_one_that_breaks_the_process(
    tenant, pool, error, backoff_seconds, reason
):
    await pool.create_pool(queue=None, maxWorkers=0, retries=1, retryBackoffSeconds=backoff_seconds)
    poison = await pool.submit_task("poison", breaks_with=error)
    good_tasks = [await pool.submit_task(str(number)) for number in range(10)]
    await pool.edit_pool(maxWorkers=1)
    assert [(await pool.wait_for_phase(task, "Succeeded")).get("failures", 0) for task in good_tasks] == [0] * 10
    assert f"{reason}, so a new worker takes over" in await pool.wait_for_condition("WorkerReplaced", "WorkerBroken")
    await pool.wait_for_phase(poison, "Failed", failures=2)


async def test_a_lone_good_task_succeeds_after_another_has_broken_the_process(tenant, pool):
    await pool.create_pool(queue=None, retries=0)
    await pool.wait_for_phase(await pool.submit_task("poison", breaks_with="the engine is dead"), "Failed", attempts=1)
    status = await pool.wait_for_phase(await pool.submit_task("good"), "Succeeded", attempts=2, failures=None)
    assert status["result"]["seen"] == ["good"]
