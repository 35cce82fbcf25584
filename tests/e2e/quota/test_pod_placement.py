"""What Kueue's own JobSet integration adds to the pods and to the topology request, and what Kueue does with it."""

import asyncio

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOB, NODE, POD, RESOURCE_FLAVOR
from elastic_controller.kube.objects import get_label, get_nested
from elastic_controller.kueue import keys
from elastic_controller.kueue.topology_assignment import HOSTNAME
from elastic_controller.kueue.workload import KueueWorkload
from elastic_controller.sandbox.nodes import RUN_SECONDS
from tests.support import build
from tests.support.objects import get_name
from tests.support.waits import wait_until

pytestmark = pytest.mark.long

IN_ONE_RACK = build.topology_pod(required_topology=build.RACK)
IN_A_GROUP = {"required_topology": build.RACK, "group_name": "g"}
BUFFER_GATE = {"name": keys.KUEUE_PREFIX + "capacity-buffer"}


def skip_without_real_kueue(tenant):
    if not tenant.has_real_kueue:
        pytest.skip("the stand-in does not implement this")


async def skip_without_feature_gate(tenant, gate):
    skip_without_real_kueue(tenant)
    if gate.encode() not in await asyncio.to_thread(tenant.sandbox.kueue.program.read_bytes):
        pytest.skip(f"this Kueue has no feature gate {gate}")


async def wait_for_ready_pods(tenant, pod_count):
    async def count_ready_pods():
        return sum(is_true(pod, "Ready") for pod in await tenant.list_pods())

    await wait_until(count_ready_pods, pod_count)


async def get_nodes_by_rank(tenant):
    pods = [pod for pod in await tenant.list_pods() if get_label(pod, keys.POD_SET) == "w"]
    pods.sort(key=lambda pod: (int(get_label(pod, names.JOB_INDEX)), int(get_label(pod, names.COMPLETION_INDEX))))
    return [pod["spec"]["nodeName"] for pod in pods]


async def get_assigned_nodes(tenant):
    return [
        hostname
        for (hostname,) in KueueWorkload(await tenant.wait_for_workload()).get_topology_assignment("w").pods.elements()
    ]


async def open_one_rack(tenant, node_count, cpu_per_node):
    await tenant.create_topology_queue(racks=0)
    for index in range(node_count):
        await tenant.add_node(f"0-{index}", {build.RACK: f"{tenant.namespace}-0"}, cpu=cpu_per_node)


async def submit_group(tenant, job_count, pods_per_job, **worker_annotations):
    leader = build.rjob("leader", 1, 1, build.topology_pod(**IN_A_GROUP))
    await tenant.submit_jobset(
        leader, build.rjob("w", job_count, pods_per_job, build.topology_pod(**IN_A_GROUP, **worker_annotations))
    )
    await wait_for_ready_pods(tenant, 1 + job_count * pods_per_job)


async def test_the_workers_of_a_pod_set_group_get_their_nodes_in_rank_order(tenant):
    await open_one_rack(tenant, node_count=9, cpu_per_node=1)
    await submit_group(tenant, job_count=2, pods_per_job=4)
    assert await get_nodes_by_rank(tenant) == await get_assigned_nodes(tenant)


async def test_the_workers_of_a_pod_set_group_can_have_topology_slices(tenant):
    await open_one_rack(tenant, node_count=3, cpu_per_node=3)
    await submit_group(tenant, job_count=3, pods_per_job=2, slice_required_topology=HOSTNAME, slice_size="2")
    nodes = await get_nodes_by_rank(tenant)
    assert (nodes[::2], len(set(nodes))) == (nodes[1::2], 3)


async def test_an_incomplete_last_topology_slice_leaves_the_other_slices_whole(tenant):
    await open_one_rack(tenant, node_count=2, cpu_per_node=3)
    await tenant.submit_jobset(
        build.rjob("w", 5, 1, build.topology_pod(slice_required_topology=HOSTNAME, slice_size="4"))
    )
    await tenant.wait_for_condition("Granted", containing="doesn't allow to fit")
    await tenant.add_node("0-2", {build.RACK: f"{tenant.namespace}-0"}, cpu=4)
    await tenant.wait_until_running(5)
    assert (await get_nodes_by_rank(tenant))[:4] == [f"{tenant.namespace}-0-2"] * 4


async def test_a_part_can_have_fewer_pods_than_one_topology_slice(tenant):
    await open_one_rack(tenant, node_count=2, cpu_per_node=4)
    await tenant.submit_jobset(
        build.rjob("w", 4, 1, build.topology_pod(slice_required_topology=HOSTNAME, slice_size="4"))
    )
    pods = await tenant.wait_until_running(4)
    await tenant.scale_jobset(6)
    assert pods < await tenant.wait_until_running(6)
    assert len(set((await get_nodes_by_rank(tenant))[4:])) == 1


@pytest.mark.parametrize(
    ("job_count", "pods_per_job"), [(3, 1), (1, 3)], ids=["a whole Job has succeeded", "its Job still runs"]
)
async def test_the_loss_of_a_node_whose_pods_have_succeeded_evicts_nothing(tenant, job_count, pods_per_job):
    if pods_per_job > 1:
        await skip_without_feature_gate(tenant, "TASKeepNodeWithSucceededPods")
    await open_one_rack(tenant, node_count=3, cpu_per_node=1)
    await tenant.submit_jobset(build.rjob("w", job_count, pods_per_job, IN_ONE_RACK))
    await tenant.wait_until_running(job_count, pods=3)
    first_pod = min(await tenant.list_pods(), key=get_name)
    lost_node = first_pod["spec"]["nodeName"]
    await tenant.patch(POD, get_name(first_pod), {"metadata": {"annotations": {RUN_SECONDS: "0"}}})
    await wait_for_ready_pods(tenant, 2)
    await wait_until(tenant.get_quota_usage, {tenant.namespace: 3 if pods_per_job > 1 else 2})
    survivors = await tenant.get_pod_uids()
    await tenant.client.delete(NODE, "", lost_node)

    # Kueue handles nodes in order, so the eviction of a second JobSet shows that it has handled the first node.
    await tenant.add_node("1-0", {build.RACK: f"{tenant.namespace}-1"}, cpu=1)
    await tenant.submit_jobset(build.rjob("w", 1, 1, IN_ONE_RACK), name="other")
    await tenant.wait_until_running(1, name="other")
    tenant.expects_pods_without_quota = True
    await tenant.client.delete(NODE, "", f"{tenant.namespace}-1-0")
    await tenant.wait_for_event("Evicted", "other")
    assert (await tenant.get_pod_uids(), is_true(await tenant.wait_for_workload(), "Evicted")) == (survivors, False)


async def test_a_replacement_pod_gets_its_node_after_a_succeeded_job_has_released_another(tenant):
    await open_one_rack(tenant, node_count=3, cpu_per_node=1)
    await tenant.submit_jobset(build.rjob("w", 3, 1, IN_ONE_RACK, backoffLimit=5))
    await tenant.wait_until_running(3)
    expected = (await get_nodes_by_rank(tenant))[1:]
    await tenant.exit_pods(0, job="js-w-0")
    await wait_until(lambda: get_assigned_nodes(tenant), expected)
    replaced = min(await tenant.list_pods(), key=get_name)
    await tenant.client.delete(POD, tenant.namespace, get_name(replaced))
    await wait_until(lambda: tenant.get(POD, get_name(replaced)), None)
    await wait_for_ready_pods(tenant, 2)
    assert await get_nodes_by_rank(tenant) == expected


async def test_orphaned_jobs_do_not_keep_their_successor_out_of_a_full_rack(tenant):
    skip_without_real_kueue(tenant)
    await tenant.create_topology_queue(racks=1)
    await tenant.submit_jobset(build.rjob("w", 4, 1, IN_ONE_RACK))
    orphans = await tenant.wait_until_running(4)
    await tenant.run_kubectl("delete", "jobset/js", "--cascade=orphan")
    tenant.expects_pods_without_quota = True
    await wait_until(tenant.get_quota_usage, {})
    await tenant.submit_jobset(build.rjob("w", 4, 1, IN_ONE_RACK))
    await tenant.wait_for_event("Adopted")

    async def count_orphans():
        return len(orphans & await tenant.get_pod_uids())

    await wait_until(count_orphans, 0)
    await tenant.wait_until_running(4, **{tenant.namespace: 4})


async def test_a_jobset_grows_in_its_rack_without_a_hostname_level(tenant):
    await tenant.create_topology_queue(levels=[build.RACK])
    await tenant.add_node("2-0", {build.RACK: f"{tenant.namespace}-2"}, cpu=1)
    await tenant.submit_jobset(build.rjob("w", 2, 1, IN_ONE_RACK))
    await tenant.wait_until_running(2)
    before = await tenant.get_pod_placement()
    # Without the node selector, Kueue would choose the third rack, which is the best fit for one pod.
    await tenant.scale_jobset(3)
    await tenant.wait_until_running(3)
    after = await tenant.get_pod_placement()
    assert (len({rack for _, rack, _ in after.values()}), before.items() <= after.items()) == (1, True)
    await tenant.scale_jobset(5)
    assert (await tenant.wait_for_condition("Granted", containing="allows to fit only"))["message"].startswith(
        "It must grow in"
    )


async def test_of_two_flavors_with_one_node_label_that_of_the_first_resource_wins(tenant):
    groups = []
    for resource, suffix in (("cpu", "a"), ("memory", "b")):
        name = f"{tenant.namespace}-{suffix}"
        flavor = RESOURCE_FLAVOR.build_object({"name": name}, spec={"nodeLabels": {"example.com/zone": suffix}})
        await tenant.client.create(RESOURCE_FLAVOR, flavor)
        quota = {"name": name, "resources": [{"name": resource, "nominalQuota": "8"}]}
        groups.append({"coveredResources": [resource], "flavors": [quota]})
    await tenant.create_queue(a=1)
    await tenant.client.patch(CLUSTER_QUEUE, "", tenant.namespace, {"spec": {"resourceGroups": groups}})
    template = build.pod()
    template["spec"]["containers"][0]["resources"]["requests"]["memory"] = "1"
    await tenant.submit_jobset(build.rjob("w", 1, 1, template))
    job = await wait_until(lambda: tenant.get(JOB, "js-w-0"))
    assert job["spec"]["template"]["spec"]["nodeSelector"] == {"example.com/zone": "a"}


async def test_pods_behind_a_capacity_buffer_get_the_gate_that_kueue_removes(tenant, configure_kueue):
    await skip_without_feature_gate(tenant, "CapacityBufferACC")
    await configure_kueue(featureGates={"VisibilityOnDemand": False, "CapacityBufferACC": True})
    await tenant.create_queue(checks=["buffer"], a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    update = {"name": "w", "annotations": {keys.KUEUE_PREFIX + "capacity-buffer-gated": "true"}}
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Ready", podSetUpdates=[update])
    await tenant.wait_until_running(2)
    assert get_nested(await tenant.get(JOB, "js-w-0"), "spec", "template", "spec", "schedulingGates") == [BUFFER_GATE]
