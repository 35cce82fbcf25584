"""The sandbox itself: its listening sockets, and a drain of the controller's own pods."""

import sys

import pytest

from elastic_controller import account, manifests
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import POD
from elastic_controller.sandbox import nodes
from elastic_controller.sandbox.cluster import start_bare_cluster
from elastic_controller.sandbox.processes import reserve_port
from elastic_controller.sandbox.programs import fetch_helm
from tests.support import build
from tests.support.commands import fetch_endpoint, run_command
from tests.support.live.sockets import list_listeners
from tests.support.waits import wait_until


async def test_every_process_listens_only_on_loopback_even_if_a_pod_binds_all_interfaces(tenant):
    port = reserve_port()
    containers = [{"name": "main", "image": "python", "command": [sys.executable, "-m", "http.server", str(port)]}]
    template = build.pod(annotations={nodes.RUN_LOCALLY: "true"}, containers=containers)
    await tenant.submit_jobset(build.rjob("w", 2, template=template), queue=None)
    await tenant.wait_until_running(2)
    await wait_until(lambda: sum(listener.port == port for listener in list_listeners()), 2)

    listeners = list_listeners()
    assert {"etcd", "kube-apiserver"} < {listener.program for listener in listeners}
    assert tenant.sandbox.task_port in {listener.port for listener in listeners}
    assert [listener for listener in listeners if not listener.is_on_loopback] == []
    assert [(await fetch_endpoint(port, "/", pod["status"]["podIP"]))[0] for pod in await tenant.list_pods()] == [
        200,
        200,
    ]


@pytest.mark.long
async def test_a_node_with_both_of_the_charts_pods_drains_within_the_disruption_budget(tmp_path):
    async with start_bare_cluster() as sandbox:
        plane = sandbox.plane
        await plane.run_kubectl("cordon", "on-demand-1")
        flags = [f"--namespace={account.NAMESPACE}", "--create-namespace", "--wait", f"--kubeconfig={plane.kubeconfig}"]
        await run_command(
            await fetch_helm(), "install", "elastic-controller", manifests.CHART, *flags, HOME=str(tmp_path)
        )
        await plane.run_kubectl("uncordon", "on-demand-1")

        output = await plane.run_kubectl("drain", "on-demand-0", "--delete-emptydir-data", "--timeout=120s")
        assert "would violate the pod's disruption budget" in output

        async def get_ready_pod_nodes():
            pods = await plane.client.list(POD, account.NAMESPACE)
            return [pod["spec"]["nodeName"] for pod in pods if is_true(pod, "Ready")]

        await wait_until(get_ready_pod_nodes, ["on-demand-1"] * 2)
