"""One JobSet of the soak."""

from collections import deque
from dataclasses import dataclass, field
from datetime import UTC, datetime

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import Json, get_annotation
from elastic_controller.kueue import keys
from elastic_controller.sandbox import nodes

NAMESPACE, QUEUE, GPU = "default", "gpus", "nvidia.com/gpu"
MIN_REPLICAS, MAX_REPLICAS = 1, 4


@dataclass
class Subject:
    """Tracks the user's operations on one JobSet since the observer last saw it in steady state."""

    name: str
    unit: str
    elastic: bool
    """An elastic JobSet has a dedicated ClusterQueue, so that only its own competing Workload can preempt it."""
    size: int = 2
    has_competitor: bool = False
    lower_bound: int = 0
    """The smallest size requested; 0 after any operation that may stop every pod."""
    edit_sequence: int = 0
    """Odd while an operation is in progress."""
    survivors: dict[int, str] = field(default_factory=dict)
    history: deque[str] = field(default_factory=lambda: deque(maxlen=12))

    def record_event(self, description: str) -> None:
        if not self.history or not self.history[-1].endswith(f" {description}"):
            self.history.append(f"{datetime.now(UTC):%M:%S.%f} {description}")

    def build_manifest(self) -> Json:
        jobset = next(manifests.load_objects(manifests.SAMPLES / "train.yaml"))
        jobset["metadata"] |= {"name": self.name, "namespace": NAMESPACE}
        jobset["spec"]["scale"] = {"unit": self.unit, "replicas": self.size}
        if self.elastic:
            jobset["metadata"]["labels"] = {keys.QUEUE_NAME: self.name}
            jobset["spec"]["scale"]["minReplicas"] = MIN_REPLICAS
        replicated_job = jobset["spec"]["replicatedJobs"][0]
        replicated_job["replicas"] = 1
        # Slow termination makes a premature quota release visible in a snapshot.
        replicated_job["template"]["spec"]["template"]["metadata"] = {"annotations": {nodes.STOP_SECONDS: "2"}}
        return jobset

    def build_competing_workload(self) -> Json:
        """Returns a high-priority Workload that leaves quota for only `MIN_REPLICAS`."""
        template = self.build_manifest()["spec"]["replicatedJobs"][0]["template"]["spec"]["template"]
        pod_sets = [{"name": "main", "count": MAX_REPLICAS - MIN_REPLICAS, "template": template}]
        spec = {"queueName": self.name, "priority": 1000, "podSets": pod_sets}
        return WORKLOAD.build_object({"name": f"rival-{self.name}", "namespace": NAMESPACE}, spec=spec)

    def get_pod_index(self, pod: Json) -> int:
        return int(get_annotation(pod, names.JOB_INDEX if self.unit == "Jobs" else names.COMPLETION_INDEX))
