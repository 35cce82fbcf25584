"""The contract tests of kueue/workarounds/ that need a MultiKueue manager and a worker."""

import asyncio

import pytest

from elastic_controller import manifests
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kueue.workload import KueueWorkload
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox.cluster import CONTROLLER
from elastic_controller.sandbox.multikueue import WORKER_LOST_TIMEOUT_SECONDS
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until
from tests.support.workarounds import describe_fix

pytestmark = pytest.mark.long
POLICY = manifests.CRDS / "jobset-slice-deactivation-policy.yaml"
INACTIVE = {"spec": {"active": False}}


async def create_pending_slice(tenants):
    """Returns the name of a slice that waits on the manager, and the UID of the JobSet on the worker."""
    await tenants.open_queues(manager=3)
    await tenants.submit()
    await tenants.wait_until_running(2)
    await tenants.manager.scale_jobset(5)
    await tenants.manager.wait_for_condition("Granted", containing="quota")
    return get_name(await tenants.manager.wait_for_workload("waitingSlice")), get_uid(
        await tenants.one.get(JOBSET, "js")
    )


async def assert_remote_jobset_is_deleted(tenants, uid, module):
    async def is_deleted():
        return uid not in map(get_uid, await tenants.one.list_objects(JOBSET))

    try:
        await wait_until(is_deleted)
    except AssertionError:
        pytest.fail(describe_fix(module))


async def test_deleting_a_pending_slice_deletes_the_remote_jobset(tenants):
    name, uid = await create_pending_slice(tenants)
    await tenants.manager.client.delete(WORKLOAD, tenants.manager.namespace, name)
    await assert_remote_jobset_is_deleted(tenants, uid, "multikueue_slice_deletion")


async def test_deactivating_a_pending_slice_deletes_the_remote_jobset(tenants):
    name, uid = await create_pending_slice(tenants)
    plane = tenants.manager.sandbox.plane

    async def deactivate_slice():
        try:
            return await tenants.manager.patch(WORKLOAD, name, INACTIVE)
        except ApiError:
            return None

    assert await deactivate_slice() is None
    await plane.run_kubectl("delete", f"--filename={POLICY}")
    try:
        await wait_until(deactivate_slice)
        await assert_remote_jobset_is_deleted(tenants, uid, "multikueue_slice_deactivation")
    finally:
        await plane.run_kubectl("create", f"--filename={POLICY}")


async def test_slice_outlasts_the_timeout_of_a_lost_worker(tenants, clusters):
    await tenants.open_queues()
    await tenants.submit()
    await tenants.wait_until_running(2)
    holder, processes = get_name(await tenants.manager.wait_for_workload()), tenants.manager.sandbox.plane.processes

    async def get_assigned_slice():
        workloads = map(KueueWorkload, await tenants.manager.list_objects(WORKLOAD))
        return next((each for each in workloads if each.replaces == holder and each.worker_cluster), None)

    tenants.one.sandbox.plane.processes.stop("kube-apiserver")
    try:
        await tenants.manager.scale_jobset(3)
        await wait_until(get_assigned_slice)
        processes.stop(CONTROLLER)
        try:
            await asyncio.sleep(2 * WORKER_LOST_TIMEOUT_SECONDS)
            slice_ = await get_assigned_slice()
        finally:
            processes.restart(CONTROLLER)
    finally:
        await tenants.one.sandbox.plane.resume_api_server()
        await clusters.wait_for_connections()
    is_waiting = slice_ and slice_.reserved and not slice_.eviction and slice_.checks[0].state == "Pending"
    assert is_waiting, describe_fix("multikueue_lost_worker")
