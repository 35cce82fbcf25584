"""`elastic-controller sandbox`: runs a local cluster for interactive use."""

import asyncio
import os
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from elastic_controller import manifests
from elastic_controller.kube.kinds import CLUSTER_QUEUE
from elastic_controller.sandbox import multikueue
from elastic_controller.sandbox.cluster import start_bare_cluster, start_sandbox
from elastic_controller.sandbox.programs import KUBERNETES_VERSION, fetch_helm

READY = "The sandbox is ready"


def _format_search_path(*directories: Path) -> str:
    """Returns a shell-quoted PATH that prepends `directories` and the directory of `elastic-controller`."""
    return shlex.quote(os.pathsep.join(map(str, (*directories, Path(sys.executable).parent)))) + ':"$PATH"'


async def serve_sandbox() -> None:
    print("Starting the sandbox...", flush=True)
    async with start_sandbox() as sandbox:
        plane = sandbox.plane
        await plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "queues.yaml")
        print(
            f"""
{READY}: Kubernetes {KUBERNETES_VERSION} on {plane.client.host}, simulated nodes, elastic-controller,
and {sandbox.kueue.description}. The LocalQueue team-a has 6 GPUs on-demand and 4 on spot.

In another terminal:

  export KUBECONFIG={shlex.quote(str(plane.kubeconfig))}
  export PATH={_format_search_path(plane.programs)}
  kubectl apply -f {shlex.quote(str(manifests.SAMPLES / "train.yaml"))}
  kubectl scale jobset/train --replicas=4
  kubectl get jobset,jobs,workloads

Logs are in {plane.directory}. Ctrl-C stops everything and deletes that directory.""",
            flush=True,
        )
        await _monitor_processes(plane.processes.check_running)


async def serve_bare() -> None:
    print("Starting the sandbox...", flush=True)
    helm = await fetch_helm()
    async with start_bare_cluster() as sandbox:
        plane = sandbox.plane
        print(
            f"""
{READY}: Kubernetes {KUBERNETES_VERSION} on {plane.client.host}, simulated nodes,
and {sandbox.kueue.description}. It has no queues, and elastic-controller is not installed.

In another terminal:

  export KUBECONFIG={shlex.quote(str(plane.kubeconfig))}
  export PATH={_format_search_path(plane.programs, helm.parent)}
  helm install elastic-controller "$(elastic-controller chart)" -n elastic-controller-system --create-namespace --wait

Logs are in {plane.directory}. Ctrl-C stops everything and deletes that directory.""",
            flush=True,
        )
        await _monitor_processes(plane.processes.check_running)


async def _monitor_processes(check_running: Callable[[], None]) -> NoReturn:
    while True:
        check_running()
        await asyncio.sleep(1)


async def serve_multikueue(workers: int) -> None:
    print("Starting the sandbox...", flush=True)
    async with multikueue.start_clusters(workers) as clusters:
        manager = clusters.manager.plane
        for sandbox in clusters.by_name.values():
            await sandbox.plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "queues.yaml")
        dispatch_spec = {"admissionChecksStrategy": {"admissionChecks": [{"name": multikueue.ADMISSION_CHECK_NAME}]}}
        await manager.client.patch(CLUSTER_QUEUE, "", "gpus", {"spec": dispatch_spec})
        kubeconfigs = "\n".join(f"  {name:10}{each.plane.kubeconfig}" for name, each in clusters.by_name.items())
        print(
            f"""
{READY}: a MultiKueue manager and its workers. Each has Kubernetes {KUBERNETES_VERSION}, simulated nodes,
elastic-controller and {clusters.manager.kueue.description}. On the manager, the LocalQueue team-a dispatches.

Their kubeconfigs:

{kubeconfigs}

In another terminal:

  export KUBECONFIG={shlex.quote(str(manager.kubeconfig))}
  export PATH={_format_search_path(manager.programs)}
  kubectl apply -f {shlex.quote(str(manifests.SAMPLES / "multikueue.yaml"))}
  kubectl scale jobset/remote --replicas=4
  kubectl get jobset -o wide

Logs are beside each kubeconfig. Ctrl-C stops everything and deletes those directories.""",
            flush=True,
        )
        await _monitor_processes(clusters.check_running)
