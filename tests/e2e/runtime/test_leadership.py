"""Invariants 9 and 10, and failover. hack/failover.py measures the duration of a failover."""

import asyncio
import signal
from contextlib import suppress

import pytest

from elastic_controller import account
from elastic_controller.kube.kinds import JOB
from elastic_controller.manager.main import LEASE_NAME, WORKING
from elastic_controller.runtime.apply import MAX_WRITES_IN_FLIGHT
from elastic_controller.runtime.client import MAX_REQUESTS_IN_FLIGHT
from elastic_controller.runtime.lease import LEASE, Lease
from elastic_controller.sandbox.cluster import CONTROLLER
from elastic_controller.sandbox.processes import reserve_port
from tests.support import build
from tests.support.commands import fetch_endpoint, fetch_metric
from tests.support.live.proxy import build_error_response, is_create, is_watch
from tests.support.waits import wait_until

SHORT_LEASE = ("--leader-elect", "--lease-duration=3")
LONG_LEASE = ("--leader-elect", "--lease-duration=3600")


@pytest.fixture
async def replicas(tenant, controller):
    """Deletes the Lease, and yields a function that starts a standby and returns its HTTP port."""
    await controller.clear_lease()

    async def standby(*flags, **options):
        await tenant.sandbox.plane.processes.wait_for_log(CONTROLLER, WORKING)
        port = reserve_port()
        await tenant.sandbox.start_controller(*flags, f"--http-port={port}", name="standby", **options)
        return port

    yield standby
    with suppress(KeyError):
        tenant.sandbox.plane.processes.stop("standby")


def get_leader_metric(port):
    return fetch_metric(port, "elastic_controller_leader")


async def test_9_the_lease_is_taken_by_compare_and_swap(tenant):
    candidates = [Lease(tenant.client, tenant.namespace, "lease", f"rival-{index}", 3600) for index in range(8)]
    for round_ in ("created", "released"):
        won = await asyncio.gather(*(each._try_acquire() for each in candidates))
        assert sum(won) == 1, round_
        await candidates[won.index(True)].release()


@pytest.mark.parametrize("renewed", ["2000-01-01T00:00:00.000000Z", "2999-01-01T00:00:00.000000Z"])
async def test_9_lease_expiry_uses_the_local_clock(tenant, renewed):
    spec = {"holderIdentity": "other", "leaseDurationSeconds": 1, "renewTime": renewed}
    await tenant.create(LEASE, LEASE.build_object({"name": "lease"}, spec=spec))
    lease = Lease(tenant.client, tenant.namespace, "lease", "us", 3)
    assert not await lease._try_acquire()
    await asyncio.wait_for(lease.acquire(), 60)
    assert (await tenant.get(LEASE, "lease"))["spec"]["holderIdentity"] == "us"


async def test_9_a_lease_that_is_deleted_is_not_taken_before_its_holder_can_notice(tenant):
    holder, standby = (Lease(tenant.client, tenant.namespace, "lease", name, 3600) for name in ("holder", "standby"))
    await holder.acquire()
    assert not await standby._try_acquire()
    await tenant.client.delete(LEASE, tenant.namespace, "lease")
    assert not await standby._try_acquire()


async def test_9_lease_has_a_dedicated_connection(tenant, proxy, controller, replicas):
    async def hang_on_jobs(request):
        if is_create(request, "jobs"):
            await asyncio.Event().wait()

    def renewals():
        return sum(each.method == "PUT" and each.path.endswith(LEASE_NAME) for each in proxy.requests)

    proxy.intercept = hang_on_jobs
    await controller.restart(*SHORT_LEASE, kubeconfig=proxy.kubeconfig)
    for index in range(MAX_REQUESTS_IN_FLIGHT // MAX_WRITES_IN_FLIGHT):
        await tenant.submit_jobset(build.rjob("w", MAX_WRITES_IN_FLIGHT), name=f"js{index}", queue=None)
    await wait_until(lambda: sum(is_create(each, "jobs") for each in proxy.requests) >= MAX_REQUESTS_IN_FLIGHT)
    before = renewals()
    await wait_until(lambda: renewals() >= before + 10)
    assert "lost the Lease" not in tenant.sandbox.plane.processes.read_log(CONTROLLER)


async def test_10_controller_stops_at_once_and_stands_by_on_losing_the_lease(tenant, proxy, controller, replicas):
    async def fail_lease_requests(request):
        return build_error_response(500) if "/leases" in request.path else None

    port = reserve_port()
    await controller.restart(*SHORT_LEASE, f"--http-port={port}", kubeconfig=proxy.kubeconfig)
    await wait_until(lambda: get_leader_metric(port), 1)
    proxy.intercept = fail_lease_requests
    await wait_until(lambda: get_leader_metric(port), 0)
    await tenant.submit_jobset(queue=None)
    request_count = len(proxy.requests)
    await wait_until(lambda: len(proxy.requests) > request_count + 3)
    assert await tenant.list_objects(JOB) == []
    proxy.intercept = None
    await tenant.wait_until_running(1)


async def test_10_on_sigterm_the_workers_stop_first_and_the_lease_is_released_last(tenant, proxy, controller, replicas):
    arrived, signalled = asyncio.Event(), asyncio.Event()

    async def delay_service_creation(request):
        if request.method == "POST" and request.path.endswith("/services"):
            arrived.set()
            await signalled.wait()

    await controller.restart(*LONG_LEASE, kubeconfig=proxy.kubeconfig)
    port = await replicas(*LONG_LEASE)
    assert (await fetch_endpoint(port, "/readyz"))[0] == 200
    assert await get_leader_metric(port) == 0
    proxy.intercept = delay_service_creation
    await tenant.submit_jobset(queue=None)
    await arrived.wait()
    tenant.sandbox.plane.processes.send_signal(CONTROLLER, signal.SIGTERM)
    signalled.set()
    assert await controller.terminate() == 0
    writes = [each.path.rpartition("/")[2] for each in proxy.writes if "events" not in each.path]
    assert writes[-2:] == ["jobs", LEASE_NAME]
    # The lease duration is one hour, so the standby can acquire the Lease only if it was released.
    await tenant.scale_jobset(2)
    await tenant.wait_until_running(2)
    assert await get_leader_metric(port) == 1


async def test_a_standby_whose_cache_lags_waits_for_it_and_kills_nothing(tenant, proxy, controller, replicas):
    await tenant.create_queue(a=4)
    await controller.restart(*SHORT_LEASE)
    port = await replicas(*SHORT_LEASE, kubeconfig=proxy.kubeconfig)
    proxy.pause_events("workloads")
    await tenant.submit_jobset(build.rjob("w", 2))
    pods = await tenant.wait_until_running(2)
    controller.kill()

    def get_list_requests():
        return [each for each in proxy.requests if each.path.endswith("/workloads") and not is_watch(each)]

    await wait_until(lambda: len(get_list_requests()), 2)
    renewals = len(proxy.writes)
    await wait_until(lambda: len(proxy.writes) > renewals + 2)
    assert await get_leader_metric(port) == 0
    assert "PartialObjectMetadataList" in get_list_requests()[1].headers["Accept"]
    proxy.resume_events("workloads")
    await tenant.scale_jobset(3)
    assert pods < await tenant.wait_until_running(3, a=3)
    lease = await tenant.client.get(LEASE, account.NAMESPACE, LEASE_NAME)
    assert lease["spec"]["leaseTransitions"] == 1
