"""A loaded model is kept through failures, changes of the template and preemptions."""

from elastic_controller.kube.kinds import POD
from elastic_controller.kueue import keys
from elastic_controller.sandbox.processes import reserve_port
from tests.support import pools
from tests.support.commands import fetch_metric
from tests.support.objects import get_uid
from tests.support.waits import wait_until


async def test_failures_cost_no_load_and_the_metrics_say_so(tenant, pool, controller):
    port = reserve_port()
    await controller.restart(f"--http-port={port}")
    await pool.create_pool(queue=None, minWorkers=2, maxWorkers=2, retries=1)
    pods = await pool.wait_until_loaded(2)
    misspelt = [await pool.submit_task(str(n), **{"raise": "KeyError"}) for n in range(4)]
    bad = await pool.submit_task("bad", **{"raise": "BadInput"})
    large = await pool.submit_task("large", result_of=70_000)
    await pool.wait_for_phase(await pool.submit_task("good"), "Succeeded")
    for task in misspelt:
        await pool.wait_for_phase(task, "Failed", attempts=2, message="Attempt 2: KeyError: 'no good'")
    await pool.wait_for_phase(bad, "Failed", attempts=1, message="Attempt 1: BadInput: no good")
    assert "Write it to a volume" in (await pool.wait_for_phase(large, "Failed", attempts=1))["message"]
    assert await pool.get_pod_uids() == pods

    expected = [
        ("loads_total", {}, 2),
        ("load_seconds_count", {}, 2),
        ("tasks_total", {"outcome": "Failed"}, 6),
        ("tasks_total", {"outcome": "Succeeded"}, 1),
        ("retries_total", {}, 4),
        ("task_wait_seconds_count", {}, 11),
        ("task_run_seconds_count", {}, 11),
        ("workers", {"state": "idle"}, 2),
        ("workers", {}, 2),
        ("backlog", {}, 0),
    ]

    async def get_metric(name, labels):
        return await fetch_metric(
            port, f"elastic_controller_pool_{name}", namespace=tenant.namespace, pool="pool", **labels
        )

    async def get_metrics():
        return [(name, labels, await get_metric(name, labels)) for name, labels, _ in expected]

    await wait_until(get_metrics, expected)


async def test_a_worker_is_replaced_when_its_handler_its_health_check_or_the_setting_says_so(tenant, pool):
    flags = ["--health-check=handler:is_well", "--max-failures-in-a-row=2"]
    await pool.create_pool(queue=None, retries=0, template=pools.build_worker_template("handle", *flags))
    errors = {"broken": "WorkerBroken", "a": None, "poison": True, "b": None, "1": True, "2": True, "c": None}
    errors |= {"3": True, "bad": "BadInput", "d": None}
    tasks = {id_: await pool.submit_task(id_, **{"raise": error}) for id_, error in errors.items()}
    seen = [(await pool.wait_for_phase(tasks[id_], "Succeeded"))["result"]["seen"] for id_ in "abcd"]
    assert seen == [["a"], ["b"], ["2", "c"], ["2", "c", "3", "bad", "d"]]


async def test_the_pool_and_its_tasks_say_that_it_is_loading(tenant, pool, tmp_path):
    await pool.create_pool(queue=None, template=pools.build_worker_template(LOADS_UNTIL=str(tmp_path / "loaded")))
    task = await pool.submit_task("1")
    await pool.wait_for_phase(task, "Pending", reason="Loading", message="Waiting for a worker that is loading")
    assert "is loading" in await pool.wait_for_condition("WorkersRunning", "Loading")
    assert (await pool.get_status("loading"), await pool.get_status("loaded")) == (1, 0)
    (tmp_path / "loaded").touch()
    await pool.wait_for_phase(task, "Succeeded", reason=None, message=None)
    await pool.wait_for_condition("WorkersRunning", "NoneHeldUp")


async def test_old_workers_serve_through_a_broken_template_and_until_a_good_one_has_loaded(tenant, pool, tmp_path):
    await tenant.create_queue(a=3)
    await pool.create_pool(minWorkers=2, maxWorkers=2)
    old = await pool.wait_until_loaded(2)

    async def get_serving_pod_uid(id_):
        return (await pool.wait_for_phase(await pool.submit_task(id_), "Succeeded"))["podUID"]

    await pool.edit_pool(template=pools.build_worker_template(FAILS_TO_LOAD="no such model"))
    assert (await pool.wait_for_condition("UpToDate", "TemplateFailed")).endswith("OSError: no such model")
    assert (await get_serving_pod_uid("1") in old, old <= await pool.get_pod_uids()) == (True, True)

    await pool.edit_pool(template=pools.build_worker_template(LOADS_UNTIL=str(tmp_path / "loaded")))
    await pool.wait_for_condition("WorkersRunning", "Loading")
    assert (await get_serving_pod_uid("2") in old, old <= await pool.get_pod_uids()) == (True, True)
    (tmp_path / "loaded").touch()
    await pool.wait_for_condition("UpToDate", "AllCurrent")
    assert await get_serving_pod_uid("3") in await pool.wait_until_loaded(2) - old
    assert await pool.get_status("nextWorker") <= 6


async def test_an_idle_worker_goes_before_a_busy_one_which_can_checkpoint_when_it_must_go(tenant, pool, tmp_path):
    await tenant.create_queue(a=3)
    template = pools.build_worker_template("resumable")
    template["spec"]["terminationGracePeriodSeconds"] = 600
    await pool.create_pool(maxWorkers=3, retries=0, template=template)

    # Each task creates a worker, so the last task runs on the newest worker, which Kueue preempts first.
    directories, tasks = [tmp_path / name for name in "abc"], []
    for directory in directories:
        directory.mkdir()
        tasks.append(await pool.submit_task(directory.name, folder=str(directory)))
        busy = await pool.wait_for_phase(tasks[-1], "Running", progress="working")
    for directory, task in zip(directories[:2], tasks, strict=False):
        (directory / "done").touch()
        await pool.wait_for_phase(task, "Succeeded")

    urgent = {keys.PRIORITY_CLASS: "urgent"}
    for name in ("first", "second"):
        await tenant.submit_jobset(name=name, labels=urgent)
        await tenant.wait_until_running(1, name=name)
        pod = await tenant.get(POD, busy["pod"])
        assert (get_uid(pod), "deletionTimestamp" in pod["metadata"]) == (busy["podUID"], False)

    await tenant.submit_jobset(name="third", labels=urgent)
    await pool.wait_for_phase(tasks[2], "Running", progress="saving")
    assert await tenant.list_pods("third") == []
    (directories[2] / "saved").touch()
    await tenant.wait_until_running(1, name="third")
    await pool.wait_for_phase(tasks[2], "Pending", failures=0, log="cleaned up\n")
    await tenant.run_kubectl("delete", "jobset/third")
    await pool.wait_for_phase(tasks[2], "Succeeded", attempts=2, result="from attempt 1")
