"""The `task` commands, as scripts use them."""

import asyncio
import json

from tests.support.pools import build_worker_template


async def test_a_task_is_followed_and_cancelled_and_its_worker_stays_warm(tenant, pool, tmp_path):
    await pool.create_pool(queue=None, minWorkers=1)
    data = json.dumps({"until": str(tmp_path / "never"), "run": r"printf '\033[31mred\n'"})
    name = (
        await pool.run_task_command("submit", "pool", "--id=1", "--source=test", "--type=test", f"--data={data}")
    ).stdout.strip()
    assert await pool.submit_task("1", **json.loads(data)) == name
    following = asyncio.create_task(pool.run_task_command("logs", "-f", name, status=4))
    worker = (await pool.wait_for_phase(name, "Running", progress="half"))["pod"]
    assert "has not ended within 0 s" in (await pool.run_task_command("wait", name, "--timeout=0", status=124)).stderr
    await pool.run_task_command("cancel", name)
    assert (await following).stdout == "began 1\n\\x1b[31mred\n"
    assert "Phase:    Cancelled" in (await pool.run_task_command("status", name)).stdout
    await pool.wait_for_phase(await pool.submit_task("2"), "Succeeded", pod=worker)


async def test_following_loses_no_line_even_if_it_starts_late_and_the_exit_code_tells_of_a_failure(tenant, pool):
    await pool.create_pool(queue=None, retries=0)
    task = await pool.submit_task("1", lines=2000, **{"raise": "BadInput"})
    expected = ["began 1", *(f"{number:099}" for number in range(2000))]
    for _ in ("while it runs", "after its end"):
        followed = await pool.run_task_command("logs", "-f", task, status=3)
        assert followed.stdout.splitlines() == expected
    assert followed.stderr == f"elastic-controller: the task {task} failed. Attempt 1: BadInput: no good\n"


async def test_each_line_of_a_file_gets_a_line_of_result_even_if_its_task_is_not_kept(tenant, pool, tmp_path):
    await pool.create_pool(queue=None, maxWorkers=2, ttlSecondsAfterFinished=0)
    lines = [{"result_of": 1, "run": "sleep 0.5"}, {"raise": "BadInput"}, {"result_of": 3}]
    (file := tmp_path / "events.jsonl").write_text("\n".join(map(json.dumps, lines)))
    result = await pool.run_task_command("submit", "pool", f"--jsonl={file}", "--wait", status=3)
    assert result.stdout == '"x"\nnull\n"xxx"\n'
    assert {"Submitted 3 of 3", "Finished 3 of 3"} < set(result.stderr.splitlines())


async def test_tasks_are_listed_with_their_pending_reason_and_waited_for(tenant, pool):
    await tenant.create_queue(a=0)
    await pool.create_pool(template=build_worker_template())
    submitted = await pool.run_task_command(
        "submit", "pool", "--id=é", "--priority=7", '--data={"result_of": 2}', "-ojson"
    )
    name = json.loads(submitted.stdout)["name"]
    await pool.wait_for_condition("WorkersRunning", "WaitingForQuota")
    header, row = (await pool.run_task_command("list", "pool", "--phase=pending")).stdout.splitlines()
    assert (header.split()[:3], row.split()[:5]) == (
        ["NAME", "POOL", "PHASE"],
        [name, "pool", "Pending", "(WaitingForQuota)", "7"],
    )
    await tenant.set_quota(a=1)
    waited = json.loads((await pool.run_task_command("wait", name, "-ojson")).stdout)
    assert (waited["id"], waited["phase"], waited["result"]) == ("é", "Succeeded", "xx")
    assert [each["result"] for each in json.loads((await pool.run_task_command("list", "-ojson")).stdout)] == ["xx"]
    for arguments, cause in ((["submit", "nobody"], "no WorkerPool nobody"), (["wait", "a,b=c"], "no Task a,b=c")):
        assert cause in (await pool.run_task_command(*arguments, status=1)).stderr
