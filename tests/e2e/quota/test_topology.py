"""Topology-aware scheduling. Each test has its own racks, of two nodes with capacity for two pods each."""

import pytest

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOBSET, NODE, POD, WORKLOAD
from elastic_controller.kueue import keys
from elastic_controller.kueue.topology_assignment import HOSTNAME
from elastic_controller.sandbox.nodes import STOP_SECONDS
from tests.support import build
from tests.support.commands import COMMAND, run_command
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until

IN_ONE_RACK = build.topology_pod(required_topology=build.RACK)
URGENT = {keys.PRIORITY_CLASS: "urgent"}


async def wait_for_placement(tenant, size, pods=None):
    await tenant.wait_until_running(size, pods)
    return await tenant.get_pod_placement()


def get_racks(placement):
    return {rack for _, rack, _ in placement.values()}


async def test_a_gang_goes_two_four_two_three_in_its_rack_and_waits_when_that_is_full(tenant):
    await tenant.create_topology_queue()
    await tenant.submit_jobset(build.rjob("w", 2, 1, IN_ONE_RACK))
    first = await wait_for_placement(tenant, 2)
    for size in (4, 2, 3):
        await tenant.scale_jobset(size)
        placement = await wait_for_placement(tenant, size)
        assert (get_racks(placement), first.items() <= placement.items()) == (get_racks(first), True)
        await wait_until(tenant.get_quota_usage, {tenant.namespace: size})

    await tenant.scale_jobset(5)
    rack = f"{tenant.namespace}-{min(get_racks(first))}"
    granted = await tenant.wait_for_condition("Granted", containing="allows to fit only 1 out of 2")
    assert granted["message"].startswith(f"It must grow in {build.RACK} {rack}")
    result = await run_command(
        *COMMAND, "status", "js", "--kubeconfig", tenant.sandbox.plane.kubeconfig, "-n", tenant.namespace
    )
    assert f"Admitted on {tenant.namespace}, w: 1 x 1 pods, at {build.RACK}={rack}: {rack}-" in result.stdout
    assert await tenant.get_pod_placement() == placement


@pytest.mark.parametrize(
    "template",
    [build.topology_pod(preferred_topology=build.RACK), build.topology_pod(unconstrained_topology="true"), build.pod()],
    ids=["preferred", "unconstrained", "implied"],
)
async def test_a_gang_that_requires_no_rack_grows_beyond_one(tenant, template):
    await tenant.create_topology_queue()
    await tenant.submit_jobset(build.rjob("w", 2, 1, template))
    first = await wait_for_placement(tenant, 2)
    await tenant.scale_jobset(3)
    assert len(get_racks(await wait_for_placement(tenant, 3))) == 1 or "preferred" not in str(template)
    await tenant.scale_jobset(6)
    placement = await wait_for_placement(tenant, 6)
    assert (len(get_racks(placement)), first.items() <= placement.items()) == (2, True)


async def test_each_job_stays_on_one_node_and_a_replaced_pod_returns_to_it(tenant):
    await tenant.create_topology_queue()
    template = build.topology_pod(slice_required_topology=HOSTNAME, slice_size="2")
    await tenant.submit_jobset(build.rjob("w", 1, 2, template, backoffLimit=5))
    await wait_for_placement(tenant, 1, pods=2)
    await tenant.scale_jobset(4)
    assignments = set((await wait_for_placement(tenant, 4, pods=8)).values())
    assert len(assignments) == 4

    replaced = (await tenant.list_pods())[-1]
    await tenant.client.delete(POD, tenant.namespace, get_name(replaced))

    async def is_replaced():
        pods = await tenant.list_pods()
        return len(pods) == 8 and all(is_true(pod, "Ready") and get_uid(pod) != get_uid(replaced) for pod in pods)

    await wait_until(is_replaced)
    assert set((await tenant.get_pod_placement()).values()) == assignments


async def test_a_shrink_frees_its_nodes_for_others_and_their_loss_evicts_nobody(tenant):
    await tenant.create_topology_queue(racks=1)
    await tenant.submit_jobset(build.rjob("w", 4, 1, IN_ONE_RACK))
    await wait_for_placement(tenant, 4)
    await tenant.submit_jobset(build.rjob("w", 2, 1, IN_ONE_RACK), name="other")
    await tenant.wait_for_condition("Granted", "other", containing="doesn't allow to fit any")
    await tenant.scale_jobset(2)
    await tenant.wait_until_running(2, name="other")
    survivors = await wait_for_placement(tenant, 2)

    # The eviction of the other JobSet shows that Kueue has processed the node's deletion.
    ((rack, node),) = {(rack, node) for _, rack, node in (await tenant.get_pod_placement("other")).values()}
    await tenant.client.delete(NODE, "", f"{tenant.namespace}-{rack}-{node}")
    tenant.expects_pods_without_quota = True
    await tenant.wait_for_event("Evicted", "other")
    assert (await tenant.get_pod_placement(), is_true(await tenant.wait_for_workload(), "Evicted")) == (
        survivors,
        False,
    )


async def test_unsafe_growth_is_refused_until_a_suspend_and_resume(tenant):
    await tenant.create_topology_queue()
    await tenant.submit_jobset(build.rjob("w", 1, 1, IN_ONE_RACK), scale={"unit": "Pods", "replicas": 3})
    await wait_for_placement(tenant, 3)
    await tenant.scale_jobset(2)
    await wait_until(tenant.get_quota_usage, {tenant.namespace: 2})
    await tenant.scale_jobset(4)
    assert (
        "Suspend and resume" in (await tenant.wait_for_condition("Granted", containing="only by whole Jobs"))["message"]
    )
    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    await tenant.edit_jobset(suspend=False)
    assert len(get_racks(await wait_for_placement(tenant, 4))) == 1


async def test_an_evicted_part_costs_only_its_own_jobs(tenant):
    await tenant.create_topology_queue(quota=4, racks=1)
    await tenant.submit_jobset(build.rjob("w", 3, 1, IN_ONE_RACK))
    first = await wait_for_placement(tenant, 3)
    await tenant.scale_jobset(4)
    await wait_for_placement(tenant, 4)
    holder = await tenant.wait_for_workload()
    # Kueue preempts the most recently admitted Workload, but compares admission times in whole seconds.
    await tenant.patch(WORKLOAD, (await tenant.get_status())["parts"][1]["workload"], {"spec": {"priority": -1}})
    await tenant.submit_jobset(build.rjob("w", 1, 1, IN_ONE_RACK), name="urgent", labels=URGENT)
    await tenant.wait_until_running(1, name="urgent")
    await tenant.wait_for_state("Running", reason="PartLost")
    assert (await wait_for_placement(tenant, 3), get_uid(await tenant.wait_for_workload())) == (first, get_uid(holder))


@pytest.mark.parametrize("quota", [4, 16], ids=["for quota", "for nodes"])
async def test_elastic_gang_is_preempted_by_parts_and_grows_back(tenant, quota):
    await tenant.create_topology_queue(quota=2, racks=1)
    await tenant.submit_jobset(build.rjob("w", 4, 1, IN_ONE_RACK), scale={"minReplicas": 1})
    await wait_for_placement(tenant, 2)
    await tenant.set_quota(**{tenant.namespace: quota})
    before = await wait_for_placement(tenant, 4)
    await tenant.submit_jobset(build.rjob("w", 3, 1, IN_ONE_RACK), name="urgent", labels=URGENT)
    await tenant.wait_until_running(3, name="urgent")
    survivor = await wait_for_placement(tenant, 1)
    await tenant.run_kubectl("delete", "jobset/urgent")
    assert survivor.items() <= before.items() & (await wait_for_placement(tenant, 4)).items()


@pytest.mark.parametrize("lost", ["holder", "part"])
async def test_after_the_loss_of_a_node_the_gang_is_in_one_rack_again(tenant, lost):
    await tenant.create_topology_queue()
    await tenant.submit_jobset(build.rjob("w", 2, 1, IN_ONE_RACK, backoffLimit=5))
    await wait_for_placement(tenant, 2)
    await tenant.scale_jobset(3)
    assignments = {index: (rack, node) for index, rack, node in (await wait_for_placement(tenant, 3)).values()}
    rack, node = assignments[0 if lost == "holder" else 2]
    await tenant.client.delete(NODE, "", f"{tenant.namespace}-{rack}-{node}")
    for pod in await tenant.list_pods():
        if pod["spec"]["nodeName"].endswith(f"-{rack}-{node}"):
            await tenant.client.delete(POD, tenant.namespace, get_name(pod), gracePeriodSeconds=0)

    async def get_racks_in_use():
        return [
            pod["spec"].get("nodeName", "-").split("-")[-2] for pod in await tenant.list_pods() if is_true(pod, "Ready")
        ]

    # The first rack has room for only two now.
    await wait_until(get_racks_in_use, [str(1 - rack)] * 3 if lost == "holder" else [str(rack)] * 2)


@pytest.mark.long
async def test_jobset_yields_to_each_preemptor_in_one_step_beside_a_pod_that_outlives_its_workload(
    tenant, configure_kueue
):
    """Kueue then says only that the preemptor waits for bound pods, states no shortfall, and evicts only once."""
    await configure_kueue(featureGates={"TASResidualPodAccounting": True})
    await tenant.create_topology_queue(quota=6)
    await tenant.submit_jobset(build.rjob("w", 1), name="deleted")
    await tenant.wait_until_running(1, name="deleted")
    (residual,) = await tenant.list_pods("deleted")
    labels = dict.fromkeys(key for key in residual["metadata"]["labels"] if not key.startswith(keys.KUEUE_PREFIX))
    detached = {"labels": labels, "ownerReferences": None, "annotations": {STOP_SECONDS: "600"}}
    await tenant.patch(POD, get_name(residual), {"metadata": detached})
    await tenant.client.delete(POD, tenant.namespace, get_name(residual), gracePeriodSeconds=600)
    await tenant.client.delete(JOBSET, tenant.namespace, "deleted")
    await wait_until(tenant.get_quota_usage, {})
    tenant.expects_pods_without_quota = True
    await tenant.submit_jobset(scale={"replicas": 6, "minReplicas": 1})
    first = await tenant.wait_until_running(6)

    await tenant.submit_jobset(build.rjob("w", 4), name="urgent", labels=URGENT)
    await tenant.wait_until_running(4, name="urgent")
    assert await tenant.wait_until_running(2) < first
    assert len(await tenant.get_event_messages("Yielded")) == 1

    await tenant.submit_jobset(build.rjob("w", 1), name="later", labels=URGENT)
    await tenant.wait_until_running(1, name="later")
    await tenant.wait_until_running(1)
    await tenant.patch(POD, get_name(residual), {"metadata": {"annotations": {STOP_SECONDS: "0"}}})
