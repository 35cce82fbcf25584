"""A control plane that runs one contender, instrumented with watches, the audit log and /proc."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from elastic_controller import manifests
from elastic_controller.kube.conditions import Condition, get_conditions, is_true, merge_conditions
from elastic_controller.kube.kinds import (
    CLUSTER_QUEUE,
    JOB,
    JOBSET,
    LOCAL_QUEUE,
    NAMESPACE,
    NODE,
    POD,
    RESOURCE_FLAVOR,
    WORKLOAD,
    WORKLOAD_PRIORITY_CLASS,
)
from elastic_controller.kube.objects import Json, Kind, get_controller_reference, get_nested, get_object_key
from elastic_controller.kueue import keys
from elastic_controller.manager.main import WORKING
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.sandbox import nodes
from elastic_controller.sandbox.cluster import CONTROLLER, Sandbox, start_cluster
from elastic_controller.sandbox.control_plane import AUDIT_LOG
from elastic_controller.sandbox.errors import SandboxError
from elastic_controller.sandbox.kueue import RealKueue, load_kueue_from_environment
from elastic_controller.sandbox.upstream import load_upstream_from_environment
from hack.bench import floor
from hack.bench.audit import AuditLog
from hack.bench.measurements import Measurements

OURS, UPSTREAM, FLOOR, STRICT_FLOOR = CONTROLLER, "jobset", "floor", "strict-floor"
"""The contenders. Each value is also the contender's process name."""
OPEN_QUEUE, FULL_QUEUE = "open", "full"
"""Namespaces, each with a queue of the same name: one with ample quota, one with zero quota."""
OPEN_QUEUE_QUOTA = 100_000
"""In GPUs."""
URGENT = "urgent"
"""A WorkloadPriorityClass, whose JobSets preempt the others."""
GPU = "nvidia.com/gpu"
_GPUS_PER_NODE = 512
_SUBMITTER_COUNT, _QUIET_SECONDS, _TIMEOUT_SECONDS = 8, 3.0, 900


@dataclass
class Harness:
    sandbox: Sandbox
    contender: str
    distinct_images: bool
    audit: AuditLog = field(default_factory=AuditLog)
    stores: dict[Kind, Store] = field(default_factory=lambda: {kind: Store() for kind in (WORKLOAD, JOB, POD)})
    """The objects in the namespace `OPEN_QUEUE`."""
    _numbers: Iterator[int] = field(default_factory=count)

    @property
    def client(self) -> Client:
        return self.sandbox.plane.client

    @property
    def kueue_process(self) -> str:
        return "kueue" if isinstance(self.sandbox.kueue, RealKueue) else "kueue-stand-in"

    async def start_controller(self, variables: Mapping[str, str] | None = None) -> None:
        await self.sandbox.start_controller("--leader-elect", variables=variables)
        await self.sandbox.plane.processes.wait_for_log(CONTROLLER, WORKING)

    # User operations

    async def set_quota(self, queue: str, gpus: int) -> None:
        await self.client.patch(CLUSTER_QUEUE, "", queue, {"spec": {"resourceGroups": _build_resource_groups(gpus)}})

    async def add_nodes_for(self, pods: int) -> None:
        """Adds nodes until the cluster has capacity for `pods` pods."""
        existing_nodes = await self.client.list(NODE, selector=f"{nodes.POOL}=on-demand")
        for number in range(len(existing_nodes), pods // _GPUS_PER_NODE + 1):
            await self.client.create(NODE, nodes.build_node(f"on-demand-{number}", "on-demand"))

    async def submit_jobset(
        self, namespace: str, jobs: int, *, pods: int = 1, priority: str = "", **spec: object
    ) -> str:
        """Submits a JobSet and returns its name. No two templates are the same."""
        number = next(self._numbers)
        container = {
            "name": "trainer",
            "image": f"registry.example/trainer:v{number if self.distinct_images else 1}",
            "args": ["train.py", f"--learning-rate={1e-6 * (number + 1)}"],
            "env": [{"name": "SEED", "value": str(number)}],
            "resources": {"limits": {GPU: "1"}},
        }
        template = {"spec": {"restartPolicy": "Never", "containers": [container]}}
        job = {"parallelism": pods, "completions": pods, "backoffLimit": 0, "template": template}
        labels = {keys.QUEUE_NAME: namespace} | ({keys.PRIORITY_CLASS: priority} if priority else {})
        metadata = {"name": f"run-{number}", "namespace": namespace, "labels": labels}
        spec["replicatedJobs"] = [{"name": "w", "replicas": jobs, "template": {"spec": job}}]
        await self.client.create(JOBSET, JOBSET.build_object(metadata, spec=spec))
        return f"run-{number}"

    async def submit_jobsets(
        self,
        numbers: Iterator[int],
        submitter_count: int = _SUBMITTER_COUNT,
        namespace: str = FULL_QUEUE,
        jobs: int = 20,
        pods: int = 1,
    ) -> str:
        """Submits one JobSet for each number, and returns the name of the last."""
        last = ""

        async def submit_remaining() -> None:
            nonlocal last
            for number in numbers:
                last = await self.submit_jobset(namespace, jobs, pods=pods)
                if number and not number % 1000:
                    print(f"    {number} submitted", file=sys.stderr, flush=True)

        await asyncio.gather(*(submit_remaining() for _ in range(submitter_count)))
        return last

    async def scale_jobset(self, name: str, jobs: int) -> None:
        await self.client.patch(JOBSET, OPEN_QUEUE, name, {"spec": {"replicas": jobs}}, "scale")

    async def evict_jobset(self, name: str) -> float:
        """Evicts a JobSet, and returns the seconds until its quota is free."""

        def is_released(before: Json | None, after: Json) -> bool:
            return is_true(before or {}, "QuotaReserved") and not is_true(after, "QuotaReserved")

        released = self.expect_change(WORKLOAD, is_released)
        while True:
            owned = (
                each
                for each in self.stores[WORKLOAD].list_all()
                if get_nested(get_controller_reference(each), "name") == name
            )
            holder = next(workload for workload in owned if not is_true(workload, "Finished"))
            # With this reason the Workload is not requeued.
            evicted = [Condition("Evicted", True, "Benchmark", "")]
            patch = {
                "metadata": {"resourceVersion": holder["metadata"]["resourceVersion"]},
                "status": {"conditions": merge_conditions(get_conditions(holder), evicted, datetime.now(UTC))},
            }
            started_at = time.monotonic()
            try:
                await self.client.patch(WORKLOAD, *get_object_key(holder), patch, "status")
            except ApiError as error:
                if error.code != 409:
                    raise
            else:
                return await released - started_at

    async def delete_jobsets(self) -> None:
        await self.client.request("DELETE", JOBSET.build_path(OPEN_QUEUE))
        while any(self.stores.values()):
            await self.wait_for_no_writes(0.5)
        await self.wait_for_no_writes(1.5)

    # Instrumentation

    def expect_change(self, kind: Kind, predicate: Callable[[Json | None, Json], bool]) -> asyncio.Future[float]:
        """Returns a future for the time of the first watch event for which `predicate(before, after)` is true."""
        change_time, listeners = asyncio.get_running_loop().create_future(), self.stores[kind].listeners

        def handle_change(before: Json | None, after: Json | None) -> None:
            if after and not change_time.done() and predicate(before, after):
                change_time.set_result(time.monotonic())

        listeners.append(handle_change)
        change_time.add_done_callback(lambda _: listeners.remove(handle_change))
        return asyncio.ensure_future(asyncio.wait_for(change_time, _TIMEOUT_SECONDS))

    def expect_objects(
        self, kind: Kind, expected_count: int, matches: Callable[[Json], object]
    ) -> asyncio.Future[float]:
        """Returns a future for the time at which `expected_count` more objects have satisfied `matches`."""
        matched_uids = {obj["metadata"]["uid"] for obj in self.stores[kind].list_all() if matches(obj)}
        expected_count += len(matched_uids)

        def is_count_reached(_: Json | None, after: Json) -> bool:
            matched_uids.update([after["metadata"]["uid"]] if matches(after) else [])
            return len(matched_uids) == expected_count

        return self.expect_change(kind, is_count_reached)

    async def wait_for_no_writes(self, seconds: float = _QUIET_SECONDS) -> float:
        """Waits until there has been no write for `seconds`, and returns the time of the last write."""
        started_at = time.monotonic()
        while time.monotonic() < max(started_at, self.audit.last_write_at) + seconds:
            self.sandbox.plane.processes.check_running()
            await asyncio.sleep(0.2)
        return self.audit.last_write_at

    async def wait_until_idle(self) -> None:
        """Waits until the contender's CPU use stops, which means that it has processed every JobSet."""
        cpu_before = -1.0
        while self.read_cpu_seconds() - cpu_before > 0.05:
            cpu_before = self.read_cpu_seconds()
            await asyncio.sleep(2)

    def read_peak_mib(self, process: str = "") -> float:
        return int(self._read_proc_file("status", process).partition("VmHWM:")[2].split()[0]) / 1024

    def read_cpu_seconds(self, process: str = "") -> float:
        return sum(map(int, self._read_proc_file("stat", process).rpartition(")")[2].split()[11:13])) / os.sysconf(
            "SC_CLK_TCK"
        )

    def read_cpu_by_component(self) -> Measurements:
        """Returns the cumulative CPU seconds of each component."""
        processes = {
            "API server and etcd": ("kube-apiserver", "etcd"),
            "kube-controller-manager": ("kube-controller-manager",),
            "kube-scheduler": ("kube-scheduler",),
            "Kueue": (self.kueue_process,),
            "the controller": (self.contender,),
        }
        return {title: sum(map(self.read_cpu_seconds, process_names)) for title, process_names in processes.items()}

    def read_cpu_since(self, cpu_before: Measurements) -> Measurements:
        """`cpu_before` is an earlier result of `read_cpu_by_component`."""
        return {title: seconds - cpu_before[title] for title, seconds in self.read_cpu_by_component().items()}

    def _read_proc_file(self, name: str, process: str = "") -> str:
        return Path(f"/proc/{self.sandbox.plane.processes.get_pid(process or self.contender)}/{name}").read_text()


def is_running(pod: Json) -> bool:
    return bool(pod["status"]["phase"] == "Running")


def _build_resource_groups(gpus: int) -> list[Json]:
    flavor = {"name": "any", "resources": [{"name": GPU, "nominalQuota": str(gpus)}]}
    return [{"coveredResources": [GPU], "flavors": [flavor]}]


async def _create_queues(client: Client) -> None:
    await client.create(RESOURCE_FLAVOR, RESOURCE_FLAVOR.build_object({"name": "any"}, spec={}))
    await client.create(WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": URGENT}, value=1000))
    for name, gpus in ((OPEN_QUEUE, OPEN_QUEUE_QUOTA), (FULL_QUEUE, 0)):
        await client.create(NAMESPACE, NAMESPACE.build_object({"name": name}))
        preemption = {"withinClusterQueue": "LowerPriority" if name == OPEN_QUEUE else "Never"}
        spec = {"namespaceSelector": {}, "resourceGroups": _build_resource_groups(gpus), "preemption": preemption}
        await client.create(CLUSTER_QUEUE, CLUSTER_QUEUE.build_object({"name": name}, spec=spec))
        await client.create(
            LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": name, "namespace": name}, spec={"clusterQueue": name})
        )


@asynccontextmanager
async def start_harness(
    contender: str,
    distinct_images: bool = False,
    variables: Mapping[str, str] | None = None,
    crds: Path = manifests.CRDS,
) -> AsyncIterator[Harness]:
    """Starts a sandbox for the contender. `variables` are for the environment of our controller, which needs `crds`."""
    upstream = load_upstream_from_environment() if contender == UPSTREAM else None
    async with start_cluster(load_kueue_from_environment(), upstream.crd if upstream else crds, audit=True) as sandbox:
        harness, plane = Harness(sandbox, contender, distinct_images), sandbox.plane
        await (upstream.start(plane) if upstream else sandbox.kueue.start(plane))
        if contender == OURS:
            await harness.start_controller(variables)
        elif contender != UPSTREAM:
            flags = ["--strict"] if contender == STRICT_FLOOR else []
            plane.processes.start(contender, [sys.executable, "-m", floor.__name__, plane.kubeconfig, *flags])
            await plane.processes.wait_for_log(contender, floor.READY_MESSAGE)
        await _create_queues(plane.client)
        watches = (
            Watch(plane.client, kind, store, namespace=OPEN_QUEUE).run() for kind, store in harness.stores.items()
        )
        tasks = [
            asyncio.create_task(coroutine)
            for coroutine in (harness.audit.follow_file(plane.directory / AUDIT_LOG), *watches)
        ]
        try:
            await harness.wait_for_no_writes(1.5)
            yield harness
        except TimeoutError:
            raise SandboxError(f"{contender} did not get there within {_TIMEOUT_SECONDS} s") from None
        finally:
            for task in tasks:
                task.cancel()
