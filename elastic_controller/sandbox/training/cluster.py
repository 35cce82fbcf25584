"""Configures a sandbox as a small GPU cluster for `config/samples/torchrun.yaml`, whose pods run as processes."""

from dataclasses import dataclass
from pathlib import Path

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import CLUSTER_QUEUE, NODE, POD
from elastic_controller.kube.objects import Json, get_label, is_deleting
from elastic_controller.sandbox import nodes
from elastic_controller.sandbox.control_plane import ControlPlane
from elastic_controller.sandbox.demos.demo_reporter import NAMESPACE, QUEUE
from elastic_controller.sandbox.kubelet.local_pods import get_claim_directory
from elastic_controller.sandbox.programs import fetch_libseccomp, fetch_name_resolver
from elastic_controller.sandbox.training.progress import Step, read_progress

JOBSET_NAME = "torchrun"
MANIFEST, SCRIPT = manifests.SAMPLES / "torchrun.yaml", manifests.SAMPLES / "train.py"
NODES, GPUS_PER_NODE = ("gpu-0", "gpu-1", "gpu-2"), 2
_GPU = "nvidia.com/gpu"


@dataclass(frozen=True)
class TrainingCluster:
    plane: ControlPlane

    async def prepare(self) -> None:
        """Replaces the sandbox's nodes with small ones, so that the pods of a lost node cannot be rescheduled."""
        await fetch_name_resolver()
        await fetch_libseccomp()
        await self.plane.run_kubectl("delete", "nodes", "--all")
        for name in NODES:
            node = nodes.build_node(name, "on-demand", {_GPU: str(GPUS_PER_NODE)}, {nodes.RUN_LOCALLY: "true"})
            await self.plane.client.create(NODE, node)
        await self.plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "queues.yaml")
        await self.set_quota(len(NODES) * GPUS_PER_NODE)

    async def set_quota(self, gpus: int) -> None:
        flavors = [{"name": "on-demand", "resources": [{"name": _GPU, "nominalQuota": str(gpus)}]}]
        groups = [{"coveredResources": [_GPU], "flavors": flavors}]
        await self.plane.client.patch(CLUSTER_QUEUE, "", QUEUE, {"spec": {"resourceGroups": groups}})

    @property
    def progress(self) -> list[Step]:
        directory = get_claim_directory(self._pods_directory, NAMESPACE, f"checkpoints-{JOBSET_NAME}")
        return read_progress(directory / "progress.jsonl")

    async def list_running_pods(self) -> list[Json]:
        """Returns the training JobSet's pods that are Running and not terminating."""
        pods = await self.plane.client.list(POD, NAMESPACE, f"{names.JOBSET_NAME}={JOBSET_NAME}")
        return [pod for pod in pods if pod["status"]["phase"] == "Running" and not is_deleting(pod)]

    async def list_non_coordinator_nodes(self) -> list[str]:
        coordinator_nodes = {
            pod["spec"]["nodeName"] for pod in await self.list_running_pods() if get_label(pod, names.JOB_INDEX) == "0"
        }
        return [name for name in NODES if name not in coordinator_nodes]

    def read_log_tails(self, line_count: int = 8) -> str:
        """Returns the last `line_count` lines of each pod's log, for diagnosing a failed run."""
        logs = sorted(self._pods_directory.glob(f"{NAMESPACE}/{JOBSET_NAME}-*/log"))
        tails = (
            [f"--- {log.parent.name}", *log.read_text(errors="replace").splitlines()[-line_count:]] for log in logs
        )
        return "\n".join(line for tail in tails for line in tail)

    @property
    def _pods_directory(self) -> Path:
        return self.plane.directory / "pods"
