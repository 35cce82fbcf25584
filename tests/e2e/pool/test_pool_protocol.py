"""The pools' HTTP API. Pods are simulated, and the tests send the workers' requests."""

import asyncio
import json

import pytest

from elastic_controller.kube.kinds import POD, TASK, WORKER_POOL
from elastic_controller.manager.main import WORKING
from elastic_controller.pool.model.keys import CALLER_AUDIENCE
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox.processes import reserve_port
from elastic_controller_api.limits import LOG_TAIL, MAX_EVENT_BYTES
from tests.support.pools import PoolFixture, build_event_headers, build_worker_template
from tests.support.waits import wait_until

SIMULATED = {"queue": None, "template": build_worker_template(local=False)}
EVENT = {"specversion": "1.0", "type": "t", "source": "s", "id": "1"}
STRUCTURED = {"Content-Type": "application/cloudevents+json; charset=utf-8"}


async def test_events_are_stored_as_they_came_or_refused_with_the_cause(tenant, pool):
    await pool.create_pool(maxWorkers=0, maxBacklog=3, **SIMULATED)
    refused = [
        ({}, b"", 400, "structured mode"),
        (STRUCTURED, b"[]", 400, "JSON object"),
        (STRUCTURED, json.dumps(EVENT | {"id": None}), 400, "missing required attributes: id"),
        (STRUCTURED, json.dumps(EVENT | {"specversion": "0.3"}), 400, "specversion"),
        (STRUCTURED, json.dumps(EVENT | {"time": "noon"}), 400, "structured mode"),
        (STRUCTURED, json.dumps(EVENT | {"id": "x" * 5000}), 400, "spec.event.id"),
        (STRUCTURED, json.dumps(EVENT)[:-1] + ', "data": ' + "[" * 900 + "]" * 900 + "}", 400, "structured mode"),
        ({"Content-Type": "application/cloudevents-batch+json"}, b"[]", 400, "batches"),
        ({"ce-id": "1"}, b"", 400, "missing required attributes: source, type, specversion"),
        (build_event_headers("1") | {"Content-Type": "application/json"}, b"{broken", 400, "binary mode"),
        (build_event_headers("1") | {"Content-Type": "text/plain"}, b"\x01<" * 100_000, 413, "JSON-escaped"),
        (STRUCTURED, json.dumps(EVENT | {"ext": 2**63}), 400, "send it as a string"),
        (build_event_headers("1") | {"Content-Encoding": "gzip"}, b"xx", 415, "compressed"),
        (build_event_headers("1"), bytes(MAX_EVENT_BYTES + 1), 413, str(MAX_EVENT_BYTES)),
    ]
    for headers, body, status, cause in refused:
        reply = await pool.send_request("POST", pool.url, headers=headers, data=body)
        assert (reply.status, cause in json.loads(reply.text)["error"]) == (status, True), reply

    full_event = EVENT | {"time": "2030-01-01T00:00:00.123456789Z", "ext": 5, "data": [1, None, {"é": 2**60}]}
    accepted = [
        (STRUCTURED, json.dumps(full_event), full_event),
        (
            build_event_headers("a%20b") | {"Content-Type": "image/png"},
            b"\xff\x00",
            {"id": "a b", "data_base64": "/wA="},
        ),
        (build_event_headers("2") | {"Content-Type": "text/plain"}, b"hi", {"data": "hi"}),
    ]
    for headers, body, stored in accepted:
        reply = await pool.send_request("POST", pool.url, headers=headers, data=body)
        status = json.loads((await pool.send_request("GET", reply.location)).text)
        assert (reply.status, reply.text, status["phase"]) == (202, "", "Pending")
        assert {key: status["event"][key] for key in stored} == stored
    assert (await pool.send_request("POST", pool.url, headers=build_event_headers("3"))).status == 429
    assert (await pool.send_request("POST", pool.url, headers=build_event_headers("2"))).status == 409
    assert (await pool.send_request("POST", pool.url, headers=build_event_headers("2"), data="hi")).status == 202
    assert len(await tenant.list_objects(TASK)) == 3


async def test_a_burst_does_not_overrun_the_backlog(tenant, pool):
    await pool.create_pool(maxWorkers=0, maxBacklog=5, **SIMULATED)
    await pool.submit_task("first")
    replies = await asyncio.gather(
        *(pool.send_request("POST", pool.url, headers=build_event_headers(str(n))) for n in range(20))
    )
    assert sorted(each.status for each in replies) == [202] * 4 + [429] * 16


async def test_callers_need_a_token_and_permission_unless_the_pool_opts_out(tenant, pool):
    await pool.create_pool(minWorkers=1, **SIMULATED)
    plane, task = tenant.sandbox.plane, await pool.submit_task("1")
    (worker,), unauthorized = await pool.create_worker_tokens(1), await plane.create_token(tenant.namespace, "default")
    knative = await plane.create_token(tenant.namespace, "caller", audiences=[CALLER_AUDIENCE])

    async def get_status_codes(token, url=pool.url):
        post = await pool.send_request("POST", url, token, build_event_headers("1"), json={})
        return post.status, (await pool.send_request("GET", f"{url}/tasks/{task}", token)).status

    status_codes = [await get_status_codes(each) for each in ("", "nonsense", worker, unauthorized, knative)]
    assert status_codes == [(401, 401), (401, 401), (401, 401), (403, 403), (202, 200)]
    assert await get_status_codes(pool.token, pool.url.replace(tenant.namespace, "default")) == (403, 403)
    assert [await get_status_codes(each, f"{pool.url}-x") for each in ("", pool.token)] == [(401, 401), (404, 404)]
    await pool.edit_pool(allowAnonymous=True)
    await wait_until(lambda: get_status_codes(""), (202, 401))


async def test_a_worker_gets_only_its_own_pools_tasks_and_reports_only_on_its_own_attempt(tenant, pool):
    await pool.create_pool(minWorkers=2, maxWorkers=2, **SIMULATED)
    other = await PoolFixture(tenant, pool.token, "other").create_pool(minWorkers=1, **SIMULATED)
    (own, sibling), (other_pool_token,), task = (
        await pool.create_worker_tokens(2),
        await other.create_worker_tokens(1),
        await pool.submit_task("1", n=1),
    )
    api_server_token = await pool.create_pod_token(
        (await tenant.list_objects(POD))[-1], "https://kubernetes.default.svc"
    )
    assert [
        (await pool.send_request("POST", f"{pool.url}/claim", each)).status
        for each in (pool.token, api_server_token, other_pool_token)
    ] == [401, 401, 403]

    event, attempt = await pool.claim_task(own)
    assert (event["data"], await pool.claim_task(own)) == ({"n": 1}, (event, attempt))
    for token, url in ((sibling, attempt), (other_pool_token, attempt), (own, attempt[:-1] + "2")):
        assert (await pool.send_request("POST", f"{url}/succeeded", token)).status == 409
    for offset, text in ((0, "ab"), (0, "abc"), (5, "x" * LOG_TAIL), (LOG_TAIL + 5, "end")):
        assert (await pool.send_request("POST", f"{attempt}/log?offset={offset}", own, data=text)).text == "continue"
        if text == "abc":
            await pool.wait_for_phase(task, "Running", log="abc")
    assert (await pool.send_request("POST", f"{attempt}/succeeded", own, json="x" * 70_000)).status == 413
    assert (await pool.send_request("POST", f"{attempt}/succeeded", own, json=[None, 0])).status == 200
    await pool.wait_for_phase(task, "Succeeded", result=[None, 0], log="x" * (LOG_TAIL - 3) + "end", attempts=1)
    burst_replies = await asyncio.gather(*(pool.send_request("GET", attempt, own) for _ in range(30)))
    assert {each.status for each in burst_replies} == {409, 429}


async def test_any_replica_answers_each_task_is_claimed_once_and_a_failover_interrupts_none(tenant, pool, controller):
    await controller.clear_lease()
    await controller.restart("--leader-elect")
    plane, port = tenant.sandbox.plane, reserve_port()
    await plane.processes.wait_for_log("elastic-controller", WORKING)
    await tenant.sandbox.start_controller("--leader-elect", f"--task-port={port}", name="standby")
    try:
        await pool.create_pool(minWorkers=4, maxWorkers=4, **SIMULATED)
        urls = [pool.url, pool.url.replace(str(tenant.sandbox.task_port), str(port))]
        tokens = await pool.create_worker_tokens(4)
        claims = [asyncio.create_task(pool.claim_task(token, urls[n % 2])) for n, token in enumerate(tokens)]
        tasks = [await pool.submit_task(str(n), url=urls[n % 2]) for n in range(4)]
        claimed = await asyncio.gather(*claims)
        assert sorted(event["id"] for event, _ in claimed) == list("0123")

        await pool.edit_pool(minWorkers=0, idleTimeoutSeconds=0)
        await controller.terminate()
        await plane.processes.wait_for_log("standby", WORKING)
        for token, (_, attempt) in zip(tokens, claimed, strict=True):
            url = attempt.replace(str(tenant.sandbox.task_port), str(port))
            assert (await pool.send_request("POST", f"{url}/succeeded", token)).status == 200
        for task in tasks:
            await pool.wait_for_phase(task, "Succeeded", attempts=1)
        await wait_until(pool.list_worker_names, [])
    finally:
        await plane.processes.terminate("standby")


async def test_spares_recycling_and_the_time_to_live(tenant, pool):
    await pool.create_pool(maxWorkers=3, spareWorkers=1, tasksPerWorker=1, ttlSecondsAfterFinished=1, **SIMULATED)
    task = await pool.submit_task("1")
    first, _ = await pool.create_worker_tokens(2)
    used, spare = await pool.list_worker_names()
    _, attempt = await pool.claim_task(first)
    await pool.send_request("POST", f"{attempt}/succeeded", first)
    await wait_until(pool.list_worker_names, [spare])
    await wait_until(lambda: tenant.get(TASK, task), None)
    assert used != spare


async def test_a_worker_is_replaced_if_its_task_is_deleted_or_its_container_dies_beside_another(tenant, pool):
    await pool.create_pool(**SIMULATED)
    tasks = [await pool.submit_task(id_) for id_ in "12"]
    await pool.claim_task(*await pool.create_worker_tokens(1))
    (first,) = await pool.list_worker_names()
    await tenant.run_kubectl("delete", f"task/{tasks[0]}")
    await wait_until(pool.list_worker_names, [first[:-1] + "1"])

    await pool.claim_task(*await pool.create_worker_tokens(1))
    name = (await pool.wait_for_phase(tasks[1], "Running"))["pod"]

    async def get_container_statuses():
        return (await tenant.get(POD, name))["status"].get("containerStatuses")

    dead = [each | {"state": {"terminated": {"exitCode": 137}}} for each in await wait_until(get_container_statuses)]
    await tenant.patch(POD, name, {"status": {"containerStatuses": dead}}, "status")
    await pool.wait_for_phase(tasks[1], "Pending", failures=1)
    await wait_until(pool.list_worker_names, [first[:-1] + "2"])


async def test_a_higher_priority_goes_first_and_equals_keep_their_order(tenant, pool):
    await pool.create_pool(minWorkers=1, **SIMULATED)
    for id_, priority in zip("abcde", (0, -1, 5, 0, 5), strict=True):
        await pool.submit_task(id_, url=f"{pool.url}?priority={priority}")
    for priority in ("high", "1.5", 2**31):
        reply = await pool.send_request("POST", f"{pool.url}?priority={priority}", headers=build_event_headers("x"))
        assert (reply.status, "priority must be an integer" in reply.text) == (400, True)
    await wait_until(lambda: pool.get_status("pending"), 5)
    (token,), order = await pool.create_worker_tokens(1), ""
    for _ in range(5):
        event, attempt = await pool.claim_task(token)
        await pool.send_request("POST", f"{attempt}/succeeded", token)
        order += event["id"]
    assert order == "ceadb"


async def test_a_pool_that_is_made_again_adopts_the_workers_that_were_orphaned(tenant, pool):
    await pool.create_pool(minWorkers=1, **SIMULATED)
    (token,), workers = await pool.create_worker_tokens(1), await pool.list_worker_names()
    await tenant.run_kubectl("delete", "workerpool/pool", "--cascade=orphan")
    await pool.create_pool(minWorkers=1, **SIMULATED)
    await pool.submit_task("1")
    await pool.claim_task(token)
    assert (await pool.list_worker_names(), await pool.get_status("workers")) == (workers, 1)
    await tenant.run_kubectl("delete", "workerpool/pool")
    await wait_until(pool.list_worker_names, [])


async def test_a_task_made_by_hand_is_told_what_is_wrong(tenant, pool):
    for name in ("one", "repeat", "unwanted"):
        event = EVENT | {"id": name.replace("repeat", "one")}
        await tenant.create(TASK, TASK.build_object({"name": name}, spec={"pool": "pool", "event": event}))
    await tenant.patch(TASK, "unwanted", {"spec": {"cancel": True}})
    await pool.wait_for_phase("one", "Pending", message="Its WorkerPool does not exist")
    await pool.wait_for_phase("repeat", "Cancelled", message="A repeat of one")
    await pool.wait_for_phase("unwanted", "Cancelled", attempts=0)
    await pool.create_pool(**SIMULATED)
    await pool.wait_for_phase("one", "Pending", message=None)
    with pytest.raises(ApiError, match=r"spec\.event.*cannot be changed"):
        await tenant.patch(TASK, "one", {"spec": {"event": {"id": "2"}}})


@pytest.mark.parametrize(
    ("kind", "name", "spec", "field"),
    [
        (TASK, "t", {"pool": "p", "event": {"id": "1"}}, "spec.event.source"),
        (WORKER_POOL, "p", {"template": {}}, "spec.template"),
        (WORKER_POOL, "p", {"template": build_worker_template(), "minWorkers": 2}, "spec.minWorkers"),
        (WORKER_POOL, "p" * 37, {"template": build_worker_template()}, "metadata.name"),
    ],
)
async def test_api_server_refuses_an_invalid_object_and_names_the_field(tenant, kind, name, spec, field):
    with pytest.raises(ApiError, match=field):
        await tenant.create(kind, kind.build_object({"name": name}, spec=spec))
