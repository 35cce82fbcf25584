"""The watch loop's invariants, against the real API server behind a fault-injecting proxy."""

import asyncio
import random

import orjson
import pytest
from aiohttp import web

from elastic_controller.kube.kinds import CONFIG_MAP, JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import get_object_key
from elastic_controller.runtime import client as client_module
from elastic_controller.runtime import watch as watch_module
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Subset, Timing
from tests.support import build
from tests.support.commands import COMMAND, run_command
from tests.support.live.proxy import build_error_response, intercept_once, is_create, is_watch
from tests.support.live.watch_fixture import get_list_requests, get_watch_requests, run_in_background
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until


async def test_1_no_gap_between_list_and_watch(watch_fixture, proxy):
    await watch_fixture.create_config_maps("a", "b", "c", "d", "e")

    async def change_between_pages(_):
        await watch_fixture.create_config_maps("a2")
        await watch_fixture.tenant.client.delete(CONFIG_MAP, watch_fixture.tenant.namespace, "e")

    proxy.intercept = intercept_once(lambda request: "continue" in request.query, change_between_pages)
    first = []
    watch_fixture.store.listeners.append(lambda *_: first or first.extend(watch_fixture.list_names()))
    async with run_in_background(watch_fixture.build_watch().run()):
        await wait_until(watch_fixture.list_names, ["a", "a2", "b", "c", "d"])
    assert first == ["a", "b", "c", "d", "e"]
    assert len(get_list_requests(proxy)) == 1
    assert "resourceVersion" not in get_list_requests(proxy)[0].query


async def test_1_a_watch_resumes_from_a_bookmark(watch_fixture, proxy):
    async with run_in_background(watch_fixture.build_watch(timing=Timing(server_timeout=3)).run()):
        await wait_until(lambda: get_watch_requests(proxy))
        unwatched = await watch_fixture.tenant.create(CONFIG_MAP, CONFIG_MAP.build_object({"name": "not-selected"}))
        version = int(unwatched["metadata"]["resourceVersion"])
        await wait_until(lambda: int(get_watch_requests(proxy)[-1].query["resourceVersion"]) >= version)
    assert (watch_fixture.list_names(), len(get_list_requests(proxy))) == ([], 1)


async def return_410_status(_):
    return build_error_response(410, "Expired")


async def return_410_event(_):
    return web.Response(body=orjson.dumps({"type": "ERROR", "object": {"kind": "Status", "code": 410}}) + b"\n")


@pytest.mark.parametrize("where", ["status", "stream", "page token"])
async def test_2_a_410_relists_with_an_atomic_swap_that_notifies_of_deleted_objects(watch_fixture, proxy, where):
    await watch_fixture.create_config_maps("a", "b", "c")
    async with run_in_background(watch_fixture.build_watch().run()):
        await wait_until(lambda: get_watch_requests(proxy))
        changes = []
        watch_fixture.store.listeners.append(
            lambda before, after: changes.append((get_name(before or after), bool(after), watch_fixture.list_names()))
        )
        proxy.pause_events("configmaps")
        await watch_fixture.tenant.client.delete(CONFIG_MAP, watch_fixture.tenant.namespace, "a")
        await watch_fixture.create_config_maps("d", "e")
        on_watch = intercept_once(is_watch, return_410_event if where == "stream" else return_410_status)
        on_page = intercept_once(
            lambda request: where == "page token" and "continue" in request.query, return_410_status
        )

        async def intercept(request):
            return await on_watch(request) if is_watch(request) else await on_page(request)

        proxy.intercept = intercept
        proxy.abort_watches()
        await wait_until(lambda: changes)
    after = ["b", "c", "d", "e"]
    assert sorted(changes) == [("a", False, after), ("d", True, after), ("e", True, after)]
    assert len(get_list_requests(proxy)) == (3 if where == "page token" else 2)


async def test_3_the_store_is_updated_before_the_key_is_queued(watch_fixture):
    seen_by_listener = []
    watch_fixture.store.listeners.append(
        lambda _, after: seen_by_listener.append(watch_fixture.store.get(*get_object_key(after)) is after)
    )
    await watch_fixture.create_config_maps("listed")
    async with run_in_background(watch_fixture.build_watch().run()):
        await watch_fixture.store.synced.wait()
        await watch_fixture.create_config_maps("watched")
        await wait_until(lambda: seen_by_listener, [True, True])


async def test_3_the_controller_decides_nothing_until_every_store_is_synced(tenant, proxy, controller):
    """Without its Workloads, a running JobSet would look as if it had lost its quota."""
    await tenant.create_queue(a=1)
    await tenant.submit_jobset()
    pods, proceed = await tenant.wait_until_running(1), asyncio.Event()

    async def hold_request(_):
        await proceed.wait()

    proxy.intercept = intercept_once(lambda request: request.path.endswith("/workloads"), hold_request)
    starting = asyncio.create_task(controller.restart(kubeconfig=proxy.kubeconfig))
    await wait_until(
        lambda: (
            {"jobsets", "jobs", "namespaces"}
            <= {watch_request.path.rpartition("/")[2] for watch_request in get_watch_requests(proxy)}
        )
    )
    await tenant.submit_jobset(name="later", queue=None)
    # The watches reconnect after a backoff, during which a controller that was already reconciling would write.
    before = len(get_watch_requests(proxy))
    proxy.abort_watches()
    await wait_until(lambda: any(is_watch(request, "/jobsets") for request in get_watch_requests(proxy)[before:]))
    assert not proxy.writes
    proceed.set()
    await starting
    await tenant.wait_until_running(1, name="later")
    assert await tenant.wait_until_running(1) == pods


async def test_4_a_watch_never_hangs(watch_fixture, proxy):
    async def send_headers_then_hang(request):
        await web.StreamResponse().prepare(request)
        await asyncio.Event().wait()

    proxy.intercept = intercept_once(is_watch, send_headers_then_hang)
    async with run_in_background(watch_fixture.build_watch(timing=Timing(server_timeout=1, grace=0.2)).run()):
        await wait_until(lambda: get_watch_requests(proxy))
        await watch_fixture.create_config_maps("a")
        await wait_until(watch_fixture.list_names, ["a"])
    assert get_watch_requests(proxy)[0].query["timeoutSeconds"] in ("1", "2")


@pytest.mark.parametrize(
    "answer", [lambda: web.Response(), lambda: build_error_response(500)], ids=["ends at once", "fails"]
)
async def test_4_a_watch_never_spins(watch_fixture, proxy, monkeypatch, answer):
    ranges = []
    monkeypatch.setattr(random, "uniform", lambda low, high: ranges.append((low, high)) or 0)

    async def intercept(request):
        return answer() if is_watch(request) else None

    proxy.intercept = intercept
    async with run_in_background(watch_fixture.build_watch(timing=Timing(initial_backoff=10, max_backoff=40)).run()):
        await wait_until(lambda: len(ranges) >= 4)
    assert ranges[:4] == [(5, 10), (10, 20), (20, 40), (20, 40)]


async def test_4_a_dead_task_ends_the_process(tenant, proxy):
    async def send_event_without_object(_):
        return web.Response(body=b'{"type": "ADDED"}\n')

    proxy.intercept = intercept_once(lambda request: is_watch(request, "/services"), send_event_without_object)
    result = await run_command(
        *COMMAND, "run", f"--kubeconfig={proxy.kubeconfig}", f"--namespaces={tenant.namespace}", status=1
    )
    assert "KeyError: 'object'" in result.stderr


async def test_8_a_key_waits_until_the_cache_shows_our_own_writes(tenant, proxy, controller):
    await controller.restart(kubeconfig=proxy.kubeconfig)
    proxy.pause_events("jobs")
    await tenant.submit_jobset(build.rjob("w", 2), queue=None)
    await wait_until(lambda: tenant.list_names(JOB), ["js-w-0", "js-w-1"])
    await tenant.scale_jobset(3)
    # Once `later` has its Job, the controller has received the scale event and dequeued `js`.
    await tenant.submit_jobset(name="later", queue=None)
    await wait_until(lambda: tenant.list_names(JOB), ["js-w-0", "js-w-1", "later-w-0"])
    proxy.resume_events("jobs")
    await tenant.wait_until_running(3)
    assert sum(is_create(each, "jobs") for each in proxy.requests) == 4


async def test_8_every_write_has_a_precondition_and_a_timed_out_write_may_have_been_applied(tenant, proxy, controller):
    forwarded = set()

    async def forward_then_abort(request):
        identity = request.method, request.path, await request.read()
        if request.method == "GET" or identity in forwarded:
            return None
        forwarded.add(identity)
        response = await proxy.forward_request(request)
        request.transport.abort()
        return response

    await controller.restart(kubeconfig=proxy.kubeconfig)
    proxy.intercept = forward_then_abort
    await tenant.create_queue(a=8)
    await tenant.submit_jobset(build.rjob("w", 2))
    first = await tenant.wait_until_running(2, a=2)
    await tenant.scale_jobset(4)
    await tenant.wait_until_running(4, a=4)
    await tenant.scale_jobset(3)
    assert first < await tenant.wait_until_running(3, a=3)

    history = await tenant.observer.get_history(tenant.namespace)
    created_counts = {
        kind: len({get_uid(each) for state in history for each in state[kind].values()}) for kind in (JOB, WORKLOAD)
    }
    assert created_counts == {JOB: 4, WORKLOAD: 2}
    assert {method for method, _, _ in forwarded} == {"POST", "PATCH", "DELETE"}
    for method, _, body in forwarded:
        guard = orjson.loads(body)["preconditions" if method == "DELETE" else "metadata"]
        assert guard[{"POST": "name", "PATCH": "resourceVersion", "DELETE": "uid"}[method]]


async def test_restart_in_a_steady_state_writes_nothing(tenant, proxy, controller):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(3)
    await tenant.wait_for_condition("Granted", containing="more needed")
    holder = get_name(await tenant.wait_for_workload())
    await wait_until(lambda: tenant.get_workload_condition(holder, "PodsReady"), ("True", "Started"))
    await controller.restart(kubeconfig=proxy.kubeconfig)
    await tenant.submit_jobset(name="later", queue=None)
    await tenant.wait_until_running(1, name="later")
    bodies = [await each.read() for each in proxy.writes if tenant.namespace in each.path]
    assert bodies
    assert all(b"later" in body for body in bodies)


async def test_a_large_store_catches_up_without_listing_again(watch_fixture, proxy, monkeypatch):
    monkeypatch.setattr(watch_module, "_MAX_CATCH_UP_LIST_SIZE", 0)
    await watch_fixture.create_config_maps("a")
    watch = watch_fixture.build_watch()
    await watch._list_objects()
    await watch_fixture.create_config_maps("b")
    catching_up = asyncio.create_task(watch.catch_up())
    await wait_until(lambda: get_watch_requests(proxy))
    assert not catching_up.done()
    async with run_in_background(watch._watch_events()):
        await catching_up
    assert (watch_fixture.list_names(), len(get_list_requests(proxy))) == (["a", "b"], 1)


async def test_jobs_and_pods_that_are_not_of_a_jobset_are_never_fetched(tenant, proxy, controller):
    await controller.restart(kubeconfig=proxy.kubeconfig)
    await tenant.submit_jobset(queue=None)
    await tenant.wait_until_running(1)
    reads = [each for each in proxy.requests if each.method == "GET" and each.path.endswith(("/jobs", "/pods"))]
    assert {each.path for each in reads} >= {JOB.build_path(), POD.build_path()}
    assert all(each.query.get("labelSelector") for each in reads)


async def test_a_subset_follows_its_label(watch_fixture):
    async def set_label(name, value):
        await watch_fixture.tenant.client.patch(
            CONFIG_MAP, watch_fixture.tenant.namespace, name, {"metadata": {"labels": {"mark": value}}}
        )

    def get_labelled_names():
        return sorted(map(get_name, subset.store.list_all()))

    subset = Subset(Store(), "mark", lambda each: each)
    await watch_fixture.create_config_maps("a", "b", "c", "d")
    await set_label("a", "")
    await set_label("b", "x")
    async with run_in_background(watch_fixture.build_watch(subsets=[subset]).run()):
        await wait_until(get_labelled_names, ["a", "b"])
        await set_label("a", None)
        await watch_fixture.tenant.client.delete(CONFIG_MAP, watch_fixture.tenant.namespace, "b")
        await set_label("c", "x")
        await watch_fixture.create_config_maps("e")
        await wait_until(watch_fixture.list_names, ["a", "c", "d", "e"])
    assert (get_labelled_names(), subset.store.version) == (["c"], watch_fixture.store.version)


async def test_jobsets_are_never_listed_by_a_selector(proxy, controller):
    """The first page of such a list would make the API server read every JobSet from etcd."""
    await controller.restart(kubeconfig=proxy.kubeconfig)
    await wait_until(lambda: any(is_watch(each, "/jobsets") for each in proxy.requests))
    assert not [each for each in proxy.requests if each.path == JOBSET.build_path() and "labelSelector" in each.query]


async def test_a_page_that_is_too_large_is_read_again_in_smaller_ones(watch_fixture, proxy, monkeypatch):
    monkeypatch.setattr(client_module, "PAGE_SIZE", 16)
    monkeypatch.setattr(client_module, "MAX_PAGE_BYTES", 250_000)
    await watch_fixture.create_config_maps(*"abcde", data={"environment": "x" * 100_000})
    await watch_fixture.create_config_maps("f", data={"environment": "x" * 300_000})
    pages = [
        page["items"]
        async for page in watch_fixture.client.list_pages(CONFIG_MAP, selector=f"of={watch_fixture.tenant.namespace}")
    ]
    assert [[get_name(item) for item in page] for page in pages if page] == [["a", "b"], ["c", "d"], ["e"], ["f"]]


async def test_a_watch_that_may_be_forbidden_syncs_without_the_permission_and_takes_it_up_later(watch_fixture, proxy):
    await watch_fixture.create_config_maps("a")

    async def return_403(_):
        return build_error_response(403, "Forbidden")

    proxy.intercept, original_intercept = return_403, proxy.intercept
    async with run_in_background(
        watch_fixture.build_watch(may_be_forbidden=True, timing=Timing(max_backoff=0.2)).run()
    ):
        await watch_fixture.store.synced.wait()
        assert (watch_fixture.store.served, watch_fixture.list_names()) == (False, [])
        proxy.intercept = original_intercept
        await wait_until(watch_fixture.list_names, ["a"])
