"""The current controller takes over a live cluster from each release, in the cases of `release/scenarios.py`."""

import asyncio

import pytest

from elastic_controller.kube.kinds import JOB, NAMESPACE, POD, RESOURCE_FLAVOR, WORKLOAD
from elastic_controller.sandbox import multikueue
from elastic_controller.sandbox.cluster import CONTROLLER
from elastic_controller.sandbox.kueue import RealKueue, load_kueue_from_environment
from tests.release import RELEASES, stored_objects
from tests.release.scenarios import FLAGS, MULTIKUEUE_FLAGS, MULTIKUEUE_SCENARIOS, SCENARIOS
from tests.support.commands import ROOT
from tests.support.live.namespace_fixture import PLACEMENT, NamespaceFixture
from tests.support.objects import get_name, get_uid
from tests.support.pools import build_worker_template
from tests.support.waits import wait_until

*_OLDER_VERSIONS, _LATEST_VERSION = RELEASES
VERSIONS = [*(pytest.param(version, marks=pytest.mark.long) for version in _OLDER_VERSIONS), _LATEST_VERSION]


@pytest.mark.parametrize("version", VERSIONS)
async def test_a_released_worker_stays_loaded_and_serves_the_new_controller(tenant, pool, controller, released_program):
    await controller.restart(variables=released_program)
    released = build_worker_template(PYTHONPATH=f"{released_program['PYTHONPATH']}:{ROOT / 'tests/support'}")
    released["spec"]["containers"][0]["command"] = ["elastic-controller", "worker", "released_handler:handle"]
    await pool.create_pool(queue=None, minWorkers=1, retries=0, template=released)
    first = (await pool.wait_for_phase(await pool.submit_task("1"), "Succeeded"))["result"]
    assert first["program"].startswith(released_program["PYTHONPATH"].partition(":")[0])

    await controller.restart()
    traceparent = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"
    await pool.wait_for_phase(
        await pool.submit_task("2", fail=True), "Failed", message="Attempt 1: ValueError: no good"
    )
    task = await pool.submit_task("3", headers={"traceparent": traceparent})
    await pool.wait_for_phase(task, "Succeeded", result=first | {"traceparent": traceparent}, log="began 3\n")
    await pool.wait_until_loaded(1)


async def get_object_identities(tenant):
    """Returns pod and Job identities, and Workload specs by UID: the same UID and spec keep the queue position."""
    found = {(kind.name, get_name(obj), get_uid(obj)) for kind in (POD, JOB) for obj in await tenant.list_objects(kind)}
    specs = {get_uid(obj): obj["spec"] for obj in await tenant.list_objects(WORKLOAD)}
    for spec in specs.values():
        for pod_set in spec["podSets"]:
            # The controller writes its equivalence-hash mark to this field of a waiting slice.
            pod_set.get("topologyRequest", {}).pop("subGroupIndexLabel", None)
    return found, specs


async def wait_for_steady_state(tenants):
    """Returns the stored objects of `tenants`, once two consecutive reads are equal."""
    snapshots = [None]

    async def is_unchanged():
        snapshots.append([await stored_objects.read_objects(tenant) for tenant in tenants])
        return snapshots[-1] == snapshots[-2]

    await wait_until(is_unchanged)
    return snapshots[-1]


def record_objects(pytestconfig, file_names, stored):
    if output_directory := pytestconfig.getoption("--record-objects"):
        for name, objects in zip(file_names, stored, strict=True):
            stored_objects.save_objects(output_directory / f"{name}.yaml", objects)


async def create_tenant(sandbox, namespace):
    await sandbox.plane.client.create(NAMESPACE, NAMESPACE.build_object({"name": namespace}))
    await sandbox.wait_for_namespace(namespace)
    return NamespaceFixture(sandbox, None, namespace)


async def wait_for_initial_reconcile(new_tenant):
    """Runs a JobSet in `new_tenant`. JobSets older than the controller's start precede it in the work queue."""
    await new_tenant.submit_jobset(queue=None)
    await new_tenant.wait_until_running(1)


@pytest.mark.parametrize("version", VERSIONS)
async def test_upgrade_restarts_no_pod_and_keeps_queue_positions(
    new_tenant, controller, version, released_program, pytestconfig
):
    scenarios = SCENARIOS[version]
    tenants = [await new_tenant() for _ in scenarios]
    await controller.restart(*FLAGS, variables=released_program)
    generators = [scenario(tenant) for scenario, tenant in zip(scenarios, tenants, strict=True)]
    await asyncio.gather(*map(anext, generators))
    record_objects(pytestconfig, [scenario.__name__ for scenario in scenarios], await wait_for_steady_state(tenants))
    before = [await get_object_identities(tenant) for tenant in tenants]

    await controller.restart(*FLAGS)
    await wait_for_initial_reconcile(await new_tenant())
    await wait_for_steady_state(tenants)
    assert [await get_object_identities(tenant) for tenant in tenants] == before

    await asyncio.gather(*(anext(generator, None) for generator in generators))


@pytest.mark.long
@pytest.mark.parametrize("version", ["0.2.0"])
@pytest.mark.parametrize("upgrade_order", [("manager", "worker-1"), ("worker-1", "manager")], ids="-then-".join)
async def test_multikueue_clusters_are_upgraded_one_at_a_time(upgrade_order, released_program, pytestconfig):
    if not isinstance(load_kueue_from_environment(), RealKueue):
        pytest.skip("MultiKueue needs the real Kueue")
    async with multikueue.start_clusters(1, *MULTIKUEUE_FLAGS, variables=released_program) as clusters:
        sandboxes, tenants, generators = clusters.by_name, {}, []
        for sandbox in sandboxes.values():
            await sandbox.plane.client.create(
                RESOURCE_FLAVOR, RESOURCE_FLAVOR.build_object({"name": "a"}, spec=PLACEMENT["a"])
            )
        for index, scenario in enumerate(MULTIKUEUE_SCENARIOS):
            manager, worker = [await create_tenant(sandbox, f"team-{index}") for sandbox in sandboxes.values()]
            tenants |= {f"{scenario.__name__}_manager": manager, f"{scenario.__name__}_worker": worker}
            generators.append(scenario(manager, worker))
        await asyncio.gather(*map(anext, generators))
        record_objects(pytestconfig, tenants, await wait_for_steady_state(tenants.values()))
        before = [await get_object_identities(tenant) for tenant in tenants.values()]

        for name in upgrade_order:
            sandboxes[name].kill_controller()
            await sandboxes[name].start_controller(*MULTIKUEUE_FLAGS)
            await wait_for_initial_reconcile(await create_tenant(sandboxes[name], "newcomer"))
            await wait_for_steady_state(tenants.values())
            assert [await get_object_identities(tenant) for tenant in tenants.values()] == before

        await asyncio.gather(*(anext(generator, None) for generator in generators))
        assert not any("Traceback" in sandbox.plane.processes.read_log(CONTROLLER) for sandbox in sandboxes.values())
