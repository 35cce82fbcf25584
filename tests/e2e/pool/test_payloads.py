"""A task's result corresponds to its own input, and both are transferred unchanged."""

import json

import aiohttp
import pytest

from elastic_controller.kube.kinds import TASK, WORKER_POOL
from elastic_controller.runtime.client import ApiError
from tests.support.pools import build_event_headers, build_worker_template
from tests.support.waits import wait_until

EVENT = {"specversion": "1.0", "type": "t", "source": "s"}
NUMBERS = [17357386176853808775, 1.0, -0.0, 1e18, 1e22, -(10**30) - 1, 2**63 - 1, 0.1, {"nothing": None}]
SIMULATED = {"queue": None, "template": build_worker_template(local=False)}


def build_task(name, event=None, **spec):
    metadata, event = {"name": name}, EVENT | {"id": name} | (event or {})
    return TASK.build_object(metadata, spec={"pool": "pool", "event": event, **spec})


async def send_deep_json(tenant, method, kind, name, body, depth):
    """Replaces the string DEEP in `body`. The product's client cannot write such nesting."""
    text = json.dumps(body).replace('"DEEP"', "[" * depth + "]" * depth)
    (path := tenant.sandbox.plane.directory / f"{tenant.namespace}-{name}.json").write_text(text)
    await tenant.run_kubectl(
        *(
            [method, f"--filename={path}"]
            if method == "create"
            else [method, f"{kind.plural}/{name}", "--type=merge", f"--patch-file={path}"]
        )
    )


async def test_numbers_reach_the_handler_and_the_caller_unchanged(tenant, pool):
    await pool.create_pool(queue=None, template=build_worker_template("echo"))
    posted = await pool.submit_task("posted", numbers=NUMBERS)
    await tenant.create(TASK, build_task("by-hand", dataJSON=json.dumps({"numbers": NUMBERS})))
    expected = {"data": {"numbers": NUMBERS}, "repr": repr({"numbers": NUMBERS})}
    submitted = await pool.run_task_command("submit", "pool", f"--data={json.dumps(expected['data'])}", "--wait")
    assert repr(json.loads(submitted.stdout)) == repr(expected)
    for name in (posted, "by-hand"):
        stored = await pool.wait_for_phase(name, "Succeeded")
        task = await pool.get_task(name)
        assert repr((task["event"]["data"], task["result"])) == repr((expected["data"], expected))
    assert stored["result"]["data"]["numbers"][:2] == ["17357386176853808775", 1]
    assert [repr(task["result"]) for task in json.loads((await pool.run_task_command("list", "-ojson")).stdout)] == [
        repr(expected)
    ] * 3
    with pytest.raises(ApiError, match=r"spec\.dataJSON.*cannot be changed"):
        await tenant.patch(TASK, posted, {"spec": {"dataJSON": None}})


async def test_other_data_under_a_known_id_is_refused_and_a_repeat_says_so(tenant, pool, tmp_path):
    await pool.create_pool(queue=None, template=build_worker_template("echo"))
    (first_file := tmp_path / "mon.jsonl").write_text("1\n2.0\n3\n")
    (second_file := tmp_path / "tue.jsonl").write_text("1\n2\n3\n")
    first = await pool.run_task_command("submit", "pool", f"--jsonl={first_file}", "--id=batch", "--wait")
    refused = await pool.run_task_command("submit", "pool", f"--jsonl={second_file}", "--id=batch", "--wait", status=1)
    assert (refused.stdout, "event 2 of 3" in refused.stderr, "differs in data" in refused.stderr) == ("", True, True)
    repeated = await pool.run_task_command("submit", "pool", f"--jsonl={first_file}", "--id=batch", "--wait")
    assert (repeated.stdout, "3 of 3, of which 3 already existed" in repeated.stderr) == (first.stdout, True)

    async def post_event(data, **headers):
        all_headers = {"Authorization": f"Bearer {pool.token}", **build_event_headers("1", **headers)}
        async with (
            aiohttp.ClientSession() as session,
            session.post(pool.url, headers=all_headers, json=data, ssl=pool.ssl) as response,
        ):
            return response.status, response.headers.get("Idempotent-Replayed")

    subject = {"ce-subject": "sale-50%deal.png"}
    responses = [await post_event(data, **subject) for data in ("a", "a", "b")] + [await post_event("a")]
    assert responses == [(202, None), (202, "true"), (409, None), (409, None)]


async def test_waiting_prints_a_result_behind_a_task_that_is_gone_or_unfinished(tenant, pool):
    await pool.create_pool(queue=None)
    finished = await pool.submit_task("1", result_of=2)
    waited = await pool.run_task_command("wait", "expired", finished, status=1)
    assert (waited.stdout, "there is no Task expired" in waited.stderr) == ('null\n"xx"\n', True)
    await tenant.create(TASK, build_task("unserved", pool="other"))
    waited = await pool.run_task_command("wait", "unserved", finished, "--timeout=0", status=124)
    assert (waited.stdout, "unserved has not ended" in waited.stderr) == ('null\n"xx"\n', True)


async def test_a_task_that_no_handler_can_be_given_fails_and_the_next_is_served(tenant, pool):
    await pool.create_pool(minWorkers=1, **SIMULATED)
    for depth in (300, 2000):
        await send_deep_json(
            tenant, "create", TASK, f"deep-{depth}", build_task(f"deep-{depth}", {"data": "DEEP"}), depth
        )
    await tenant.create(TASK, build_task("rounded", {"data": [17357386176853808775]}))
    await tenant.create(TASK, build_task("malformed", dataJSON="{"))
    await tenant.create(TASK, build_task("good", {"data": 6.02e23}))
    (token,) = await pool.create_worker_tokens(1)
    event, attempt = await pool.claim_task(token)
    assert event["data"] == 6.02e23
    causes = {"deep-300": "nested", "deep-2000": "nested", "rounded": "may have rounded", "malformed": "dataJSON"}
    for name, cause in causes.items():
        await pool.wait_for_phase(name, "Failed", attempts=0)
        assert cause in (await pool.get_task(name))["message"]
    assert (await pool.send_request("POST", f"{attempt}/succeeded", token, data=b"\xff")).status == 400
    assert "UTF-8" in (await pool.wait_for_phase("good", "Failed"))["message"]


async def test_a_task_with_no_space_for_its_result_fails_and_its_worker_goes_on(tenant, pool):
    await pool.create_pool(minWorkers=1, **SIMULATED)
    await tenant.create(TASK, build_task("padded", {"data": "x" * (3 * 2**19 - 20_000)}))
    (token,) = await pool.create_worker_tokens(1)
    _, attempt = await pool.claim_task(token)
    assert (await pool.send_request("POST", f"{attempt}/log", token, data="x" * 60_000)).text == "continue"
    assert (await pool.send_request("POST", f"{attempt}/succeeded", token, json="x" * 60_000)).status == 409
    await pool.wait_for_phase("padded", "Failed", message="The Task is too large to store its status")
    await pool.submit_task("next")
    assert (await pool.claim_task(token))[0]["id"] == "next"


async def test_a_template_nested_too_deep_is_reported_and_the_loaded_worker_serves(tenant, pool):
    await pool.create_pool(queue=None, minWorkers=1)
    pods = await pool.wait_until_loaded(1)
    await send_deep_json(
        tenant, "patch", WORKER_POOL, "pool", {"spec": {"template": {"spec": {"unknown": "DEEP"}}}}, 300
    )
    assert "nested more than" in await pool.wait_for_condition("Ready", "InvalidTemplate")
    assert {(await pool.wait_for_phase(await pool.submit_task("1"), "Succeeded"))["podUID"]} == pods
    await tenant.patch(WORKER_POOL, "pool", {"spec": {"template": {"spec": {"unknown": None}}}})
    await pool.wait_for_condition("Ready", "Addressable")
    await wait_until(pool.get_pod_uids, pods)
