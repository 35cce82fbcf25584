"""An elastic JobSet on small nodes that are drained, lost and restored, with the real scheduler and Job controller."""

import sys

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import get_condition_reason, is_true
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_label, is_deleting
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox import nodes, outages
from elastic_controller.sandbox.processes import reserve_port
from tests.support import build
from tests.support.grants import count_pods_without_quota
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until

SHRINK = {"onLoss": "Shrink", "replaceTimeoutSeconds": 2}
URGENT = {keys.PRIORITY_CLASS: "urgent"}


async def start_on_small_nodes(tenant, size, cpu, scale=None, job=None, tolerations=(), **pod):
    """Runs `size` Jobs with a minimum of 2, on just enough nodes of `cpu` pods each."""
    for index in range(size // cpu):
        await tenant.add_node(str(index), {nodes.POOL: "on-demand"}, cpu=cpu)
    await tenant.create_queue(a=size)
    tolerations = [{"key": tenant.namespace, "operator": "Exists"}, *tolerations]
    template = build.pod(nodeSelector={"team": tenant.namespace}, tolerations=tolerations, **pod)
    await tenant.submit_jobset(
        build.rjob("w", size, template=template, **job or {}), scale={"minReplicas": 2, **(scale or {})}
    )
    await tenant.wait_until_running(size, a=size)


async def get_pod(tenant, index):
    (pod,) = (
        pod
        for pod in await tenant.list_pods()
        if get_label(pod, names.JOB_INDEX) == str(index) and not is_deleting(pod)
    )
    return pod


async def get_node_name(tenant, index):
    return (await get_pod(tenant, index))["spec"]["nodeName"]


async def get_ready_pod_uids(tenant):
    return {get_uid(pod) for pod in await tenant.list_pods() if is_true(pod, "Ready") and not is_deleting(pod)}


async def drain_node(tenant, node):
    await tenant.run_kubectl("drain", node, f"--pod-selector={names.JOBSET_NAME}=js")


async def evict_pod(tenant, name):
    eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
    await tenant.client.request("POST", POD.build_path(tenant.namespace, name, "eviction"), eviction)


async def get_job_names(tenant):
    return sorted(get_name(job) for job in await tenant.list_objects(JOB) if not is_deleting(job))


async def test_surviving_pods_outlast_the_recovery_timeout_and_the_status_has_the_schedulers_reason(
    tenant, configure_kueue
):
    await configure_kueue(waitForPodsReady={"timeout": "60s", "recoveryTimeout": "3s"})
    await start_on_small_nodes(tenant, 6, cpu=2)
    node = await get_node_name(tenant, 5)
    await drain_node(tenant, node)
    survivors = await get_ready_pod_uids(tenant)

    # The Job controller waits 10 s before it creates the replacement pods, which exceeds `recoveryTimeout`.
    missing = await tenant.wait_for_condition("MembersMissing", containing="Insufficient cpu")
    assert (missing["reason"], missing["message"][:14]) == ("MinimumRuns", "Missing 2 of 6")
    history = await tenant.observer.get_history(tenant.namespace)
    assert not any(is_true(workload, "Evicted") for state in history for workload in state[WORKLOAD].values())
    await tenant.run_kubectl("uncordon", node)
    assert len(survivors) == 4
    assert survivors < await tenant.wait_until_running(6, a=6)


async def test_evicted_pod_counts_as_lost_and_failed_pod_fails_the_jobset(tenant):
    template = build.pod(restartPolicy="OnFailure")
    await tenant.submit_jobset(
        build.rjob("w", 3, template=template, backoffLimit=0), queue=None, scale={"minReplicas": 2}
    )
    await tenant.wait_until_running(3)
    await evict_pod(tenant, get_name(await get_pod(tenant, 1)))

    async def get_lost_pod_count():
        return get_annotation(await tenant.get(JOB, "js-w-1"), names.LOST_PODS)

    await wait_until(get_lost_pod_count, "1")
    await tenant.wait_for_state("Running", ready=2)
    await tenant.exit_pods(1, job="js-w-2")
    await tenant.wait_for_condition("Failed", containing="A Job failed with BackoffLimitExceeded")
    await tenant.wait_for_condition("Failed", containing="(first failed job: js-w-2)")


async def test_a_pod_on_a_dead_node_holds_back_only_its_own_quota(tenant):
    await start_on_small_nodes(tenant, 6, cpu=1, terminationGracePeriodSeconds=1)
    survivors = {get_uid(await get_pod(tenant, index)) for index in range(4)}
    node = await get_node_name(tenant, 5)
    await tenant.run_kubectl("annotate", "node", node, f"{outages.LOST}=true")
    await tenant.submit_jobset(name="urgent", labels=URGENT)
    await tenant.wait_until_running(1, name="urgent")
    assert (await get_ready_pod_uids(tenant), await tenant.count_terminating_pods()) == (survivors, 1)
    await wait_until(tenant.get_quota_usage, {"a": 6})

    await tenant.run_kubectl("annotate", "node", node, f"{outages.LOST}-")
    assert survivors < await tenant.wait_until_running(5, a=6)


async def test_an_evicted_jobset_keeps_only_the_quota_of_a_pod_on_a_dead_node(tenant):
    await start_on_small_nodes(tenant, 3, cpu=1, terminationGracePeriodSeconds=1)
    node = await get_node_name(tenant, 1)
    await tenant.run_kubectl("annotate", "node", node, f"{outages.LOST}=true")
    await tenant.evict_workload(reason="NodeFailures")
    await wait_until(tenant.get_quota_usage, {"a": 1})
    await tenant.run_kubectl("annotate", "node", node, f"{outages.LOST}-")
    await tenant.wait_until_running(3, a=3)


async def test_a_pod_whose_toleration_expires_is_evicted_and_replaced_on_another_node(tenant):
    toleration = {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute"}
    await start_on_small_nodes(tenant, 3, cpu=1, tolerations=[toleration | {"tolerationSeconds": 3}])
    await tenant.add_node("spare", {nodes.POOL: "on-demand"}, cpu=1)
    lost_pod = await get_pod(tenant, 1)
    survivors, node = await get_ready_pod_uids(tenant) - {get_uid(lost_pod)}, lost_pod["spec"]["nodeName"]
    await tenant.run_kubectl("annotate", "node", node, f"{outages.LOST}=true")

    await wait_until(tenant.count_terminating_pods, 1)
    assert (
        get_condition_reason(await tenant.get(POD, get_name(lost_pod)), "DisruptionTarget") == "DeletionByTaintManager"
    )
    await tenant.wait_for_state("Running", ready=3)
    assert (await get_node_name(tenant, 1), await tenant.count_terminating_pods()) == (f"{tenant.namespace}-spare", 1)

    await tenant.run_kubectl("annotate", "node", node, f"{outages.LOST}-")
    assert survivors < await tenant.wait_until_running(3, a=3)
    # The Job controller replaces a pod that is still terminating. Every other pod must have had quota.
    tenant.expects_pods_without_quota = True
    for state in await tenant.observer.get_history(tenant.namespace):
        other_pods = [pod for pod in state[POD].values() if get_uid(pod) != get_uid(lost_pod) or not is_deleting(pod)]
        assert not count_pods_without_quota(other_pods, state[WORKLOAD].values())


async def test_a_disruption_budget_permits_one_eviction_and_refuses_the_next(tenant):
    await tenant.submit_jobset(build.rjob("w", 3), queue=None, scale={"minReplicas": 2})
    await tenant.wait_until_running(3)
    await tenant.run_kubectl("create", "pdb", "js", f"--selector={names.JOBSET_NAME}=js", "--min-available=2")
    await tenant.run_kubectl("wait", "pdb/js", "--for=condition=DisruptionAllowed")
    await evict_pod(tenant, get_name(await get_pod(tenant, 2)))
    with pytest.raises(ApiError, match="would violate the pod's disruption budget"):
        await evict_pod(tenant, get_name(await get_pod(tenant, 1)))


async def test_a_shrink_takes_the_member_that_has_no_node(tenant):
    await start_on_small_nodes(tenant, 4, cpu=1, scale={"onLoss": "Shrink"})
    kept = {get_uid(await get_pod(tenant, index)) for index in (0, 2)}
    await drain_node(tenant, await get_node_name(tenant, 1))
    await tenant.wait_for_state("Running", ready=3)
    await tenant.scale_jobset(2)
    assert (await tenant.wait_until_running(2, a=2), await get_job_names(tenant)) == (kept, ["js-w-0", "js-w-2"])


async def test_member_that_is_not_replaced_releases_its_quota_and_returns_later(tenant):
    await start_on_small_nodes(tenant, 3, cpu=1, scale=SHRINK)
    node = await get_node_name(tenant, 1)
    await drain_node(tenant, node)
    await tenant.wait_for_state("Running", reason="MembersGivenUp")
    survivors = await tenant.wait_until_running(2, a=2)
    assert await get_job_names(tenant) == ["js-w-0", "js-w-2"]
    await tenant.run_kubectl("uncordon", node)
    assert survivors < await tenant.wait_until_running(3, a=3)


async def test_member_that_joins_as_the_training_ends_does_not_fail_the_jobset(tenant):
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(build.rjob("w", 4), scale={"minReplicas": 2})
    await tenant.wait_until_running(3)
    await tenant.set_quota(a=4)
    await tenant.wait_until_running(4)
    for index in range(3):
        await tenant.exit_pods(0, job=f"js-w-{index}")
    await tenant.exit_pods(1, job="js-w-3")
    await tenant.wait_for_state("Completed")
    await wait_until(tenant.get_quota_usage, {})


PEER_CONNECTION_SCRIPT = """
import socket, sys, time
server, peer = socket.create_server((socket.gethostname(), int(sys.argv[2]))), (sys.argv[1], int(sys.argv[2]))
if socket.gethostname() == "js-w-0-0":
    sys.exit(server.accept()[0].recv(99) != b"js-w-1-0")
while True:
    try:
        sys.exit(socket.create_connection(peer).sendall(socket.gethostname().encode()))
    except OSError:
        time.sleep(0.1)
"""


async def test_local_processes_find_each_other_by_their_names(tenant):
    command = [sys.executable, "-c", PEER_CONNECTION_SCRIPT, "js-w-0-0.js", str(reserve_port())]
    containers = [{"name": "main", "image": "python", "command": command}]
    template = build.pod(annotations={nodes.RUN_LOCALLY: "true"}, containers=containers)
    await tenant.submit_jobset(build.rjob("w", 2, template=template), queue=None)
    await tenant.wait_for_state("Completed")
