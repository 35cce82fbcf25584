"""Simulated nodes. They report pod status like a kubelet, without containers, and run some pods as processes.

A pod's annotations control its behaviour and may change while it runs. A node's annotations can mark it as lost.
"""

import asyncio
import signal
import sys
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from elastic_controller.kube.conditions import Condition, get_condition_reason, get_conditions, merge_conditions
from elastic_controller.kube.kinds import NODE, POD, PVC
from elastic_controller.kube.objects import (
    Json,
    Kind,
    format_timestamp,
    get_annotation,
    get_nested,
    get_object_key,
    is_deleting,
)
from elastic_controller.runtime.auth.credentials import load_credentials
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.runtime.loop import Result, process_queue, run_watches
from elastic_controller.runtime.signals import run_until_signal
from elastic_controller.runtime.store import Key, Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.runtime.workqueue import WorkQueue
from elastic_controller.sandbox import outages
from elastic_controller.sandbox.autoscaler import Autoscaler
from elastic_controller.sandbox.devices import build_device_objects
from elastic_controller.sandbox.kubelet import controller_pods
from elastic_controller.sandbox.kubelet.hosts import Hosts
from elastic_controller.sandbox.kubelet.local_pods import LocalPod, read_termination_message
from elastic_controller.sandbox.kubelet.pod_logs import serve_logs
from elastic_controller.telemetry.logs import log_to_stderr

PREFIX = "sandbox.elastic-controller.io/"
POOL = PREFIX + "pool"
RACK = PREFIX + "rack"
RUN_SECONDS = PREFIX + "run-seconds"
EXIT_CODE = PREFIX + "exit-code"
STOP_SECONDS = PREFIX + "stop-seconds"
STOP_EXIT_CODE = PREFIX + "stop-exit-code"
RUN_LOCALLY = PREFIX + "run-locally"
READY = "simulating nodes"

_VOLUME = Kind("v1", "PersistentVolume", "persistentvolumes")
_NODES_PER_RACK = 2
_CAPACITY = {"cpu": "256", "memory": "1Ti", "pods": "1000", "nvidia.com/gpu": "512", "nvidia.com/gpu.shared": "64"}
_SMALL_POOL, _SMALL_RACKS, _SMALL_CAPACITY = "racked", 2, {"cpu": "16", "nvidia.com/gpu": "2"}
"""This pool's racks are small enough to fill, so that topology-aware scheduling has a visible effect."""
_TAINTS = {
    "on-demand": [],
    **{pool: [{"key": POOL, "value": pool, "effect": "NoSchedule"}] for pool in ("spot", _SMALL_POOL)},
}
_MAX_SECONDS = 1e9
_PROBE_SECONDS = 0.25


def build_node(
    name: str, pool: str, capacity: Json | None = None, annotations: Json | None = None, rack: int = 0
) -> Json:
    allocatable = _CAPACITY | (capacity or {})
    labels = {POOL: pool, RACK: f"{pool}-{rack}", "kubernetes.io/hostname": name}
    metadata = {"name": name, "labels": labels, "annotations": annotations or {}}
    status = {"capacity": allocatable, "allocatable": allocatable, "conditions": [{"type": "Ready", "status": "True"}]}
    return NODE.build_object(metadata, spec={"taints": _TAINTS[pool]}, status=status)


def _build_large_nodes() -> list[Json]:
    return [build_node(f"{pool}-{index}", pool) for pool in ("on-demand", "spot") for index in range(_NODES_PER_RACK)]


def _build_small_nodes() -> list[Json]:
    return [
        build_node(f"{_SMALL_POOL}-{rack}-{index}", _SMALL_POOL, _SMALL_CAPACITY, rack=rack)
        for rack in range(_SMALL_RACKS)
        for index in range(_NODES_PER_RACK)
    ]


def _build_volume(claim: Json) -> Json:
    """Returns the PersistentVolume that a provisioner would create. Only local pods write data to volumes."""
    (namespace, name), uid, claim_spec = get_object_key(claim), claim["metadata"]["uid"], claim["spec"]
    spec = {
        "capacity": get_nested(claim_spec, "resources", "requests"),
        "accessModes": claim_spec["accessModes"],
        "volumeMode": claim_spec.get("volumeMode"),
        "storageClassName": claim_spec.get("storageClassName"),
        "claimRef": {"namespace": namespace, "name": name, "uid": uid},
        "csi": {"driver": "sandbox.elastic-controller.io", "volumeHandle": uid},
    }
    return _VOLUME.build_object({"name": f"pvc-{uid}"}, spec=spec)


def _get_numeric_annotation(pod: Json, key: str, default: float) -> float:
    try:
        return max(0.0, min(_MAX_SECONDS, float(get_annotation(pod, key))))
    except ValueError:
        return default


def _build_pod_status(pod: Json, now: datetime, exit_code: int | None, details: Json) -> Json:
    running = exit_code is None
    started = get_nested(pod, "status", "startTime", default=format_timestamp(now))
    state = {"running": {"startedAt": started}}
    if not running:
        terminated = {"exitCode": exit_code, "startedAt": started, "finishedAt": format_timestamp(now), **details}
        state = {"terminated": terminated}
    readiness = [Condition(type_, running, "Simulated", "") for type_ in ("ContainersReady", "Ready")]
    return {
        "phase": "Running" if running else "Failed" if exit_code else "Succeeded",
        "startTime": started,
        "conditions": merge_conditions(get_conditions(pod), readiness, now),
        "containerStatuses": [
            {
                "name": container["name"],
                "image": container["image"],
                "ready": running,
                "restartCount": 0,
                "state": state,
            }
            for container in pod["spec"]["containers"]
        ],
    }


def _get_simulated_exit(pod: Json) -> tuple[datetime, int]:
    """Returns the exit time and exit code of a simulated pod's containers."""
    metadata = pod["metadata"]
    if is_deleting(pod):
        deletion_deadline = datetime.fromisoformat(metadata["deletionTimestamp"])
        since = deletion_deadline - timedelta(seconds=metadata["deletionGracePeriodSeconds"])
        return since + timedelta(seconds=_get_numeric_annotation(pod, STOP_SECONDS, 0)), int(
            _get_numeric_annotation(pod, STOP_EXIT_CODE, 143)
        )
    since = datetime.fromisoformat(pod["status"]["startTime"])
    return since + timedelta(seconds=_get_numeric_annotation(pod, RUN_SECONDS, _MAX_SECONDS)), int(
        _get_numeric_annotation(pod, EXIT_CODE, 0)
    )


def _should_run_locally(pod: Json, node: Json) -> bool:
    has_command = bool(pod["spec"]["containers"][0].get("command"))
    is_requested = get_annotation(pod, RUN_LOCALLY) == "true" or (
        has_command and get_annotation(node, RUN_LOCALLY) == "true"
    )
    return is_requested or controller_pods.is_controller_pod(pod)


@dataclass
class _Kubelet:
    client: Client
    directory: Path
    pods: Store = field(default_factory=lambda: Store(lambda pod: [pod["spec"].get("nodeName")]))
    nodes: Store = field(default_factory=Store)
    claims: Store = field(default_factory=Store)
    queue: WorkQueue[tuple[Kind, Key]] = field(default_factory=WorkQueue)
    local_pods: dict[str, LocalPod] = field(default_factory=dict)
    endpoint: Json = field(default_factory=dict)
    """The Node status fields that hold the address and port of the logs endpoint."""

    def __post_init__(self) -> None:
        self._hosts = Hosts(self.directory.with_name("hosts"))
        self.pods.listeners.append(self._handle_pod_change)
        self.nodes.listeners.append(self._handle_node_change)
        self.claims.listeners.append(self._handle_claim_change)

    def _handle_pod_change(self, before: Json | None, after: Json | None) -> None:
        if after:
            self.queue.add((POD, get_object_key(after)))
        elif before and (process := self.local_pods.pop(before["metadata"]["uid"], None)):
            process.send_signal(signal.SIGKILL)

    def _handle_node_change(self, before: Json | None, after: Json | None) -> None:
        node = get_object_key(after or before or {})
        self.queue.add((NODE, node))
        for pod in self.pods.find_keys(node[1]) if outages.is_lost(before) != outages.is_lost(after) else ():
            self.queue.add((POD, pod))

    def _handle_claim_change(self, before: Json | None, after: Json | None) -> None:
        if after and not before:
            self.queue.add((PVC, get_object_key(after)))

    async def reconcile_object(self, item: tuple[Kind, Key]) -> Result:
        kind, key = item
        try:
            if kind is POD and (pod := self.pods.get(*key)) and pod["spec"].get("nodeName"):
                return await self._reconcile_pod(pod)
            if kind is NODE and (node := self.nodes.get(*key)):
                await self._reconcile_node(node)
            if kind is PVC and (claim := self.claims.get(*key)) and not claim["spec"].get("volumeName"):
                await self.client.create(_VOLUME, _build_volume(claim))
            return Result()
        except ApiError as error:
            # Any other 404 is for a volume's source, which may be created later.
            if error.code != 409 and not (error.code == 404 and str(error).startswith(("pods ", "nodes "))):
                raise
            return Result()  # The watch event for the missed change requeues the object.

    async def _reconcile_node(self, node: Json) -> None:
        if (taints := outages.compute_node_taints(node, datetime.now(UTC))) is not None:
            await self._patch_object(NODE, node, {"spec": {"taints": taints}})
        elif status := outages.compute_node_status(node):
            await self._patch_object(NODE, node, {"status": status}, "status")
        elif get_nested(node, "status", "daemonEndpoints") != self.endpoint["daemonEndpoints"]:
            await self._patch_object(NODE, node, {"status": self.endpoint}, "status")

    async def _patch_object(self, kind: Kind, obj: Json, changes: Json, subresource: str = "") -> None:
        precondition = {"metadata": {"resourceVersion": obj["metadata"]["resourceVersion"]}}
        await self.client.patch(kind, *get_object_key(obj), precondition | changes, subresource)

    async def _reconcile_pod(self, pod: Json) -> Result:
        node = self.nodes.get("", pod["spec"]["nodeName"])
        if node and not outages.is_lost(node):
            return await self._run_pod(pod, node)
        if process := self.local_pods.get(pod["metadata"]["uid"]):
            process.simulate_crash()
        if status := outages.compute_pod_status(pod, datetime.now(UTC)):
            await self._patch_object(POD, pod, {"status": status}, "status")
        return Result()

    async def _run_pod(self, pod: Json, node: Json) -> Result:
        now, phase, uid = datetime.now(UTC), pod["status"]["phase"], pod["metadata"]["uid"]
        if phase in ("Succeeded", "Failed"):
            if pod["metadata"].get("deletionGracePeriodSeconds"):
                precondition = {"uid": uid}
                await self.client.delete(POD, *get_object_key(pod), gracePeriodSeconds=0, preconditions=precondition)
            return Result()
        exit_code, wake_after = None, None
        if _should_run_locally(pod, node) and (uid in self.local_pods or not is_deleting(pod)):
            exit_code, wake_after = await self._run_local_pod(pod, now)
        elif phase == "Running" or is_deleting(pod):
            ends_at, code = _get_simulated_exit(pod)
            wait = (ends_at - now).total_seconds()
            exit_code, wake_after = (code, None) if wait <= 0 else (None, wait if wait < _MAX_SECONDS / 2 else None)

        # A running pod needs a status update only when it starts and when its node recovers.
        has_node_recovered = get_condition_reason(pod, "Ready") == outages.NODE_NOT_READY
        if exit_code is None and (is_deleting(pod) or (phase == "Running" and not has_node_recovered)):
            return Result(requeue_after=wake_after)
        is_starting = exit_code is None and controller_pods.is_controller_pod(pod)
        if is_starting and not await controller_pods.is_ready(pod):
            return Result(requeue_after=_PROBE_SECONDS)
        details = {
            "reason": "ContainerStatusUnknown" if uid in self.local_pods and self.local_pods[uid].has_crashed else None,
            "message": read_termination_message(self.directory, pod) if uid in self.local_pods and exit_code else None,
        }
        address = {"podIP": self.local_pods[uid].address} if uid in self.local_pods else {}
        await self._patch_object(
            POD, pod, {"status": _build_pod_status(pod, now, exit_code, details) | address}, "status"
        )
        return Result()

    async def _run_local_pod(self, pod: Json, now: datetime) -> tuple[int | None, float | None]:
        """Runs the pod's command, and returns its exit code and the remaining seconds of its grace period."""
        if (process := self.local_pods.get(pod["metadata"]["uid"])) is None:
            process = LocalPod()
            await process.start(
                self.client, pod, self.directory, self._hosts, partial(self.queue.add, (POD, get_object_key(pod)))
            )
            self.local_pods[pod["metadata"]["uid"]] = process
        if not is_deleting(pod):
            return process.exit_code, None
        remaining_seconds = (datetime.fromisoformat(pod["metadata"]["deletionTimestamp"]) - now).total_seconds()
        process.send_signal(signal.SIGTERM if remaining_seconds > 0 else signal.SIGKILL)
        return process.exit_code, remaining_seconds if remaining_seconds > 0 else None


async def simulate_nodes(kubeconfig: Path) -> None:
    async with Client(await load_credentials(kubeconfig)) as client:
        for node in (*_build_large_nodes(), *_build_small_nodes()):
            await client.create(NODE, node)
        for kind, obj in build_device_objects(get_object_key(node)[1] for node in _build_large_nodes()):
            await client.create(kind, obj)
        kubelet = _Kubelet(client, kubeconfig.with_name("pods"))
        stores = {POD: kubelet.pods, NODE: kubelet.nodes, PVC: kubelet.claims}

        async def run_workers() -> None:
            print(READY, flush=True)
            await asyncio.gather(process_queue(kubelet.queue, kubelet.reconcile_object, 8), Autoscaler(client).run())

        try:
            async with serve_logs(kubelet.pods, kubelet.directory) as kubelet.endpoint:
                await run_watches([Watch(client, kind, store) for kind, store in stores.items()], run_workers)
        finally:
            for process in kubelet.local_pods.values():
                process.send_signal(signal.SIGKILL)


if __name__ == "__main__":
    log_to_stderr()
    run_until_signal(simulate_nodes(Path(sys.argv[1])))
