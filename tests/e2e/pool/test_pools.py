"""Warm workers, as real processes that pull over real HTTP."""

import ssl

import pytest

from elastic_controller import manifests
from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKLOAD
from elastic_controller.kueue import keys
from elastic_controller.sandbox.processes import reserve_port
from tests.support import build, pools
from tests.support.commands import COMMAND, run_command
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until

TRACE_ID = "0af7651916cd43dd8448eb211c80319c"


async def test_one_process_runs_the_tasks_in_order_with_their_logs_results_and_traces(tenant, pool):
    await tenant.create_queue(a=1)
    await pool.create_pool()
    traceparent = f"00-{TRACE_ID}-b7ad6b7169203331-01"
    tasks = [await pool.submit_task("c", run="echo from a child é >&2"), await pool.submit_task("b", nothing=None)]
    event = {"specversion": "1.0", "type": "t", "source": "kubectl", "id": "a", "traceparent": traceparent}
    await tenant.apply_manifest(TASK.build_object({"name": "by-hand"}, spec={"pool": "pool", "event": event}))
    last = await pool.wait_for_phase("by-hand", "Succeeded", attempts=1)
    first, second = [await pool.get_task(each) for each in tasks]
    assert (last["result"]["seen"], last["result"]["pid"]) == (["c", "b", "a"], first["result"]["pid"])
    assert (first["log"], first["progress"], second["log"]) == ("began c\nfrom a child é\n", "half", "began b\n")
    assert (second["result"]["data"], last["result"]["trace"]) == ({"nothing": None}, [TRACE_ID, traceparent])
    await wait_until(tenant.get_quota_usage, {"a": 1})


async def test_a_repeat_is_one_task_and_a_restart_after_the_202_loses_and_interrupts_none(
    tenant, pool, controller, tmp_path
):
    await pool.create_pool(queue=None)
    long = await pool.submit_task("long", until=str(tmp_path / "go"))
    await pool.wait_for_phase(long, "Running", progress="half")
    one, again = [await pool.submit_task("1", n=1) for _ in range(2)]
    other = await pool.submit_task("1", source="https://example.com/a?b=c%23d", n=3)
    controller.kill()
    (tmp_path / "go").touch()
    await controller.restart()
    assert (one == again, len(await tenant.list_objects(TASK))) == (True, 3)
    await pool.wait_for_phase(other, "Succeeded")
    assert [(await pool.get_task(each))["result"]["data"] for each in (one, other)] == [{"n": 1}, {"n": 3}]
    await pool.wait_for_phase(long, "Succeeded", attempts=1)


async def test_pool_grows_within_quota_and_removes_only_idle_workers(tenant, pool, tmp_path):
    await tenant.create_queue(a=3)
    await pool.create_pool(maxWorkers=4, idleTimeoutSeconds=1)
    tasks = [await pool.submit_task(str(n), until=str(tmp_path / str(n))) for n in range(5)]
    statuses = [await pool.wait_for_phase(each, "Running") for each in tasks[:3]]
    await wait_until(tenant.get_quota_usage, {"a": 3})
    assert len(await pool.list_worker_names()) == 4
    assert "insufficient" in await pool.wait_for_condition("WorkersRunning", "WaitingForQuota")
    newest = max(range(3), key=lambda n: statuses[n]["worker"])
    pod = await tenant.get(POD, statuses[newest]["pod"])
    for n in set(range(5)) - {newest}:
        (tmp_path / str(n)).touch()
    await wait_until(pool.list_worker_names, [statuses[newest]["worker"]])
    assert get_uid(await tenant.get(POD, get_name(pod))) == get_uid(pod)
    (tmp_path / str(newest)).touch()
    await pool.wait_for_phase(tasks[newest], "Succeeded", attempts=1)
    await wait_until(pool.list_worker_names, [])
    await wait_until(tenant.get_quota_usage, {})


async def test_a_preempted_task_runs_again_at_no_cost_and_a_late_report_is_refused(tenant, pool, tmp_path):
    await tenant.create_queue(a=1)
    await pool.create_pool(retries=0)
    task = await pool.submit_task("1", until=str(tmp_path / "go"))
    first = await pool.wait_for_phase(task, "Running")
    old = await pool.create_pod_token(await tenant.get(POD, first["pod"]))
    assert (await pool.send_request("GET", f"{pool.url}/tasks/{task}/attempts/1", old)).text == "continue"
    await tenant.create(WORKLOAD, build.workload("urgent", 1, elastic=False, priority=9))
    await pool.wait_for_phase(task, "Pending", failures=0)
    await tenant.run_kubectl("delete", "workload/urgent")
    await pool.wait_for_phase(task, "Running", attempts=2)
    for attempt in (1, 2):
        assert (
            await pool.send_request("POST", f"{pool.url}/tasks/{task}/attempts/{attempt}/succeeded", old)
        ).status == 409
    (tmp_path / "go").touch()
    assert (await pool.wait_for_phase(task, "Succeeded"))["pod"] != first["pod"]


async def test_events_that_crash_or_raise_fail_after_their_retries_and_the_others_go_on(tenant, pool):
    await pool.create_pool(queue=None, retries=1, retryBackoffSeconds=0)
    crashes = await pool.submit_task("1", crash=True)
    raises = await pool.submit_task("2", **{"raise": True})
    good = await pool.submit_task("3")
    assert (await pool.wait_for_phase(good, "Succeeded"))["result"]["seen"] == ["2", "2", "3"]
    await pool.wait_for_phase(
        crashes, "Failed", attempts=2, message="Attempt 2: Its worker's pod ended with exit code 3"
    )
    assert "Traceback" in (await pool.wait_for_phase(raises, "Failed", message="Attempt 2: ValueError: no good"))["log"]


async def test_large_output_from_c_code_does_not_hang_a_worker(tenant, pool):
    await pool.create_pool(queue=None)
    status = await pool.wait_for_phase(await pool.submit_task("1", shout=300_000), "Succeeded")
    assert (status["log"][-3:], status["logLength"]) == ("xxx", len("began 1\n") + 300_000)


async def test_recreating_waits_for_the_task_and_a_timeout_stops_an_async_handler(tenant, pool, tmp_path):
    await pool.create_pool(queue=None, retries=0, updateStrategy="Recreate")
    task = await pool.submit_task("1", until=str(tmp_path / "go"))
    old = (await pool.wait_for_phase(task, "Running"))["worker"]
    await pool.edit_pool(template=pools.build_worker_template("sleepy"))
    short = await pool.submit_task("2", seconds=0)
    await wait_until(lambda: pool.get_status("pending"), 1)
    (tmp_path / "go").touch()
    await pool.wait_for_phase(task, "Succeeded", attempts=1)
    new = await pool.wait_for_phase(short, "Succeeded", result="rested")
    assert await pool.list_worker_names() == [new["worker"]] != [old]
    await pool.edit_pool(taskTimeoutSeconds=1)
    await pool.wait_for_phase(
        await pool.submit_task("3", seconds=3600), "Failed", message="Attempt 1: It ran out of time"
    )
    await pool.wait_for_phase(await pool.submit_task("4", seconds=0), "Succeeded", pod=new["pod"])


async def test_the_shell_sample_works_over_tls(tenant, pool, controller):
    directory, port = tenant.sandbox.plane.directory, reserve_port()
    tls = [
        f"--task-tls-{flag}={directory / name}"
        for flag, name in (("cert", "tls.crt"), ("key", "tls.key"), ("ca", "tls.crt"))
    ]
    await controller.restart(f"--task-port={port}", f"--task-url=https://127.0.0.1:{port}", *tls)
    (sample,) = manifests.load_objects(manifests.SAMPLES / "pool-shell.yaml")
    python = await pools.PoolFixture(tenant, pool.token, "python").create_pool(queue=None)
    await pool.create_pool(queue=None, **sample["spec"])
    pool.ssl = python.ssl = ssl.create_default_context(cadata=(await pool.get_status("address"))["CACerts"])
    tasks = [await pool.submit_task("1"), await python.submit_task("1")]
    status = await pool.wait_for_phase(tasks[0], "Succeeded", log="counting bytes\n", progress="started")
    assert int(status["result"]) > 50
    await python.wait_for_phase(tasks[1], "Succeeded")


async def test_a_worker_that_cannot_start_is_reported_and_not_replaced_at_once(tenant, pool):
    template = pools.build_worker_template("missing")
    template["spec"]["containers"][0]["command"][:1] = ["elastic-controller", "worker"]
    await pool.create_pool(queue=None, minWorkers=1, template=template)
    await pool.wait_for_condition("WorkersRunning", "WorkerFailedToStart")
    (worker,), (pod,) = await tenant.list_objects(JOBSET), await tenant.list_objects(POD)
    log = tenant.sandbox.plane.directory / "pods" / tenant.namespace / get_name(pod) / "log"
    assert log.read_text() == "elastic-controller: handler has no function missing\n"
    assert (get_name(worker).endswith("-0"), keys.QUEUE_NAME in worker["metadata"]["labels"]) == (True, False)


@pytest.mark.long
async def test_the_pool_demo():
    assert "Every check passed" in (await run_command(*COMMAND, "demo", "pool")).stdout
