"""Connection failures, injected by a proxy in front of the real API server."""

import asyncio
import time

import orjson
import pytest
import yaml
from aiohttp import web

from elastic_controller import account, manifests
from elastic_controller.kube.kinds import CONFIG_MAP, JOBSET
from elastic_controller.manager.main import WORKING
from elastic_controller.manager.probes import build_probe_application
from elastic_controller.runtime import watchdog
from elastic_controller.runtime.auth.credentials import load_credentials
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.http_server import listen
from elastic_controller.runtime.loop import process_queue, run_watches
from elastic_controller.runtime.watch import Timing
from elastic_controller.runtime.workqueue import WorkQueue
from elastic_controller.sandbox.cluster import CONTROLLER, start_sandbox
from elastic_controller.sandbox.processes import reserve_port
from elastic_controller.telemetry.metrics import Metrics
from tests.support import build
from tests.support.commands import fetch_endpoint, fetch_metric, run_command
from tests.support.live.namespace_fixture import NamespaceFixture
from tests.support.live.proxy import build_error_response, intercept_once, is_create, is_watch, start_proxy
from tests.support.live.watch_fixture import get_list_requests, get_watch_requests, run_in_background
from tests.support.waits import wait_until


async def hang_request(_):
    await asyncio.Event().wait()


async def test_a_write_that_gets_no_answer_meets_its_deadline_and_is_sent_again(watch_fixture, proxy):
    proxy.intercept = intercept_once(lambda request: request.method == "POST", hang_request)
    async with Client(await load_credentials(proxy.kubeconfig), timeout=1) as client:
        await client.create(
            CONFIG_MAP, CONFIG_MAP.build_object({"name": "a", "namespace": watch_fixture.tenant.namespace})
        )
    assert (len(proxy.writes), await watch_fixture.tenant.get(CONFIG_MAP, "a") is not None) == (2, True)


@pytest.mark.parametrize("scheme", ["http://", ""])
async def test_the_proxy_in_the_environment_is_used(proxy, monkeypatch, scheme):
    async def server_response(_):
        return web.json_response({"through": "the proxy"})

    proxy.intercept, configuration = server_response, await load_credentials(proxy.kubeconfig)
    configuration.host = f"http://127.0.0.1:{reserve_port()}"
    monkeypatch.setenv("http_proxy", f"{scheme}127.0.0.1:{proxy.port}")
    monkeypatch.setenv("no_proxy", "")
    async with Client(configuration, attempts=1) as client:
        assert await client.request("GET", "/version") == {"through": "the proxy"}


async def test_no_proxy_holds_and_netrc_is_ignored(proxy, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login name password word\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{reserve_port()}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with Client(await load_credentials(proxy.kubeconfig), attempts=1) as client:
        assert (await client.request("GET", "/version"))["major"] == "1"


async def test_controller_backs_off_on_429_and_503_and_recovers(tenant, proxy, controller):
    responses, times = [build_error_response(429, **{"Retry-After": "1"}), build_error_response(503)], []

    async def throttle_request(request):
        if is_create(request, "jobs"):
            times.append(time.monotonic())
            return responses.pop(0) if responses else None
        return None

    await controller.restart(kubeconfig=proxy.kubeconfig)
    proxy.intercept = throttle_request
    await tenant.submit_jobset(queue=None)
    await tenant.wait_until_running(1)
    assert len(times) == 3
    assert times[1] - times[0] >= 1
    assert "JobCreationFailed" not in tenant.sandbox.plane.processes.read_log(CONTROLLER)


async def test_the_token_file_is_rotated_twice_with_no_restart(tenant, proxy, controller, tmp_path):
    token_file, tokens = tmp_path / "token", []

    async def rotate_token():
        tokens.append(await tenant.sandbox.plane.create_token(account.NAMESPACE, account.SERVICE_ACCOUNT))
        token_file.write_text(tokens[-1] + "\n")
        proxy.abort_watches()

    async def reject_old_tokens(request):
        return (
            build_error_response(401, "Unauthorized")
            if request.headers["Authorization"] != f"Bearer {tokens[-1]}"
            else None
        )

    config = yaml.safe_load(proxy.kubeconfig.read_text())
    config["users"][0]["user"] = {"tokenFile": str(token_file)}
    proxy.kubeconfig.write_text(yaml.safe_dump(config))
    await rotate_token()
    proxy.intercept = reject_old_tokens
    await controller.restart(kubeconfig=proxy.kubeconfig)
    await tenant.submit_jobset(queue=None)
    for size in (2, 3):
        await rotate_token()
        await tenant.scale_jobset(size)
        await tenant.wait_until_running(size)
    assert len(set(tokens)) == 3
    assert not any(token in tenant.sandbox.plane.processes.read_log(CONTROLLER) for token in tokens)


async def test_a_large_event_in_small_chunks_is_read_and_a_cut_one_is_fetched_again(watch_fixture, proxy):
    text = "é€" * 150_000

    async def send_chunks_then_abort(request):
        await watch_fixture.create_config_maps("large", data={"text": text})
        await watch_fixture.create_config_maps("cut")
        async with proxy.send_upstream(request) as server_response:
            body = b""
            while body.count(b"\n") < 2:
                body += await server_response.content.readany()
        large, truncated = body.split(b"\n")[:2]
        sent, response = large + b"\n" + truncated[: len(truncated) // 2], web.StreamResponse()
        await response.prepare(request)
        # 1001 is no multiple of 5, so chunks end inside characters.
        for start in range(0, len(sent), 1001):
            await response.write(sent[start : start + 1001])
            await asyncio.sleep(0)
        await wait_until(watch_fixture.list_names, ["large"])
        request.transport.abort()
        return response

    proxy.intercept = intercept_once(is_watch, send_chunks_then_abort)
    async with run_in_background(watch_fixture.build_watch().run()):
        await wait_until(watch_fixture.list_names, ["cut", "large"])
    large = watch_fixture.store.get(watch_fixture.tenant.namespace, "large")
    assert large["data"]["text"] == text
    assert get_watch_requests(proxy)[1].query["resourceVersion"] == large["metadata"]["resourceVersion"]
    assert len(get_list_requests(proxy)) == 1


async def test_a_relist_of_a_very_long_queue_costs_neither_the_lease_nor_a_probe(tenant, proxy, controller):
    """The proxy adds 20,000 JobSets to the list. Their `managedBy` is another controller, so they cause no writes."""
    pages, port = 40, reserve_port()
    prototype = await tenant.submit_jobset(name="model", managedBy="example.com/other")
    expire = intercept_once(
        lambda request: is_watch(request, "jobsets"), lambda _: asyncio.sleep(0, build_error_response(410))
    )

    async def serve_long_list(request):
        if request.path != JOBSET.build_path() or "labelSelector" in request.query:
            return None
        if is_watch(request):
            return await expire(request)
        page = int(request.query.get("continue", 0))
        if page == pages:
            return web.json_response(await tenant.client.request("GET", JOBSET.build_path()))
        items = [
            {**prototype, "metadata": {**prototype["metadata"], "name": f"js-{page}-{each}"}} for each in range(500)
        ]
        return web.Response(
            body=orjson.dumps({"metadata": {"continue": str(page + 1), "resourceVersion": "1"}, "items": items})
        )

    await controller.clear_lease()
    await controller.restart("--leader-elect", "--lease-duration=6", f"--http-port={port}", kubeconfig=proxy.kubeconfig)
    await tenant.sandbox.plane.processes.wait_for_log(CONTROLLER, WORKING)
    proxy.intercept = serve_long_list
    proxy.abort_watches()
    await tenant.submit_jobset(queue=None)

    async def is_running_and_healthy():
        assert [await fetch_endpoint(port, path) for path in ("/healthz", "/readyz")] == [(200, "ok\n")] * 2
        listed = any(each.query.get("continue") == str(pages) for each in proxy.requests)
        waiting = await fetch_metric(port, "elastic_controller_work_queue_depth")
        return listed and (await tenant.get_status()).get("ready") and not waiting

    await wait_until(is_running_and_healthy)
    assert "lost the Lease" not in tenant.sandbox.plane.processes.read_log(CONTROLLER)


@pytest.mark.parametrize("stuck", ["watch", "worker", None], ids=["a stuck watch", "a stuck worker", "a silent server"])
async def test_liveness_fails_only_when_a_task_outlasts_its_own_deadline(watch_fixture, proxy, monkeypatch, stuck):
    async def reconcile(_):
        await (hang_request(None) if stuck == "worker" else watch_fixture.client.get(CONFIG_MAP, "default", "x"))

    watch, queue, port = watch_fixture.build_watch(), WorkQueue(), reserve_port()
    monkeypatch.setattr(watchdog, "GRACE_SECONDS", 0.0)
    if stuck == "watch":
        watch.store.synced.set()
        monkeypatch.setattr(watch, "_list_objects", lambda: hang_request(None))
    async with (
        listen(build_probe_application(lambda: False, Metrics()), "127.0.0.1", port),
        run_in_background(run_watches([watch], lambda: process_queue(queue, reconcile, 1))),
    ):
        await watch.store.synced.wait()
        proxy.intercept = hang_request
        queue.add("key")
        await wait_until(lambda: stuck == "worker" or any(each.path.endswith("/x") for each in proxy.requests))
        expected = {"watch": (503, "stuck: the watch of configmaps\n"), "worker": (503, "stuck: the worker on key\n")}
        assert await fetch_endpoint(port, "/healthz") == expected.get(stuck, (200, "ok\n"))
        assert (await fetch_endpoint(port, "/readyz"))[0] == 503


async def test_an_api_server_restart_and_a_compacted_history():
    async def return_503(_):
        return build_error_response(503)

    async with start_sandbox() as sandbox, start_proxy(sandbox.plane, sandbox.controller_kubeconfig) as proxy:
        plane, tenant, port = sandbox.plane, NamespaceFixture(sandbox, None, "default"), reserve_port()
        sandbox.kill_controller()
        await sandbox.start_controller(f"--http-port={port}", kubeconfig=proxy.kubeconfig)
        await plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "queues.yaml")
        for name in ("js", "doomed"):
            await tenant.submit_jobset(build.rjob("w", 2), name=name, queue="team-a")
            await tenant.wait_until_running(2, name=name)
        pods = await tenant.get_pod_uids()

        proxy.intercept = return_503
        proxy.abort_watches()
        await tenant.run_kubectl("delete", "jobset/doomed")
        newest = (await tenant.edit_jobset(scale={"replicas": 3}))["metadata"]["resourceVersion"]
        certificate, key = plane.directory / "tls.crt", plane.directory / "tls.key"
        etcd = next(each for each in plane.processes.get_command("kube-apiserver") if "--etcd-servers=" in str(each))
        access = [
            f"--endpoints={etcd.partition('=')[2]}",
            f"--cacert={certificate}",
            f"--cert={certificate}",
            f"--key={key}",
        ]
        await run_command(plane.programs / "etcdctl", *access, "compact", newest)
        plane.processes.stop("kube-apiserver")
        await wait_until(lambda: fetch_metric(port, "elastic_controller_api_errors_total"))
        assert await fetch_endpoint(port, "/healthz") == (200, "ok\n")
        await plane.resume_api_server()
        proxy.intercept = None

        assert pods < await tenant.wait_until_running(3)

        async def count_workloads():
            return len(await tenant.list_unfinished_workloads())

        await wait_until(count_workloads, 1)
        assert sum(each.path == JOBSET.build_path() for each in get_list_requests(proxy)) >= 2
        plane.processes.check_running()


async def test_catching_up_does_not_wait_for_a_silent_watch(watch_fixture, proxy):
    await watch_fixture.create_config_maps("old")
    proxy.intercept, watch = (
        intercept_once(is_watch, hang_request),
        watch_fixture.build_watch(timing=Timing(server_timeout=3600)),
    )
    async with run_in_background(watch.run()):
        await wait_until(lambda: get_watch_requests(proxy))
        await watch_fixture.create_config_maps("new")
        await watch_fixture.tenant.client.delete(CONFIG_MAP, watch_fixture.tenant.namespace, "old")
        await asyncio.wait_for(watch.catch_up(), 60)
        assert watch_fixture.list_names() == ["new"]


async def test_throttled_watch_honours_retry_after(watch_fixture, proxy):
    times = []

    async def throttle_request(request):
        times.extend([time.monotonic()] * is_watch(request))
        return build_error_response(429, **{"Retry-After": "1"}) if len(times) == 1 else None

    proxy.intercept = throttle_request
    async with run_in_background(watch_fixture.build_watch().run()):
        await wait_until(lambda: len(times), 2)
    assert times[1] - times[0] >= 1


async def test_the_last_token_is_used_while_its_file_is_gone(proxy, tmp_path):
    credentials = await load_credentials(proxy.kubeconfig)
    before, credentials.token_file = credentials.authorization, tmp_path / "token"
    assert before == credentials.get_authorization() != ""
