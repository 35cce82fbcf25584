"""The soak's operations and faults, and its final checks."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from elastic_controller import account
from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import Condition, get_conditions, is_true, merge_conditions
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOB, JOBSET, LOCAL_QUEUE, POD, WORKLOAD
from elastic_controller.kube.objects import Json, Kind, get_nested
from elastic_controller.manager.main import LEASE_NAME
from elastic_controller.runtime.client import ApiError, Client, RequestError
from elastic_controller.runtime.lease import LEASE
from elastic_controller.sandbox.cluster import CONTROLLER, Sandbox
from hack.soak.observer import Observer, SoakError, count_granted_pods
from hack.soak.subject import GPU, MAX_REPLICAS, MIN_REPLICAS, NAMESPACE, QUEUE, Subject

REPLICAS = (CONTROLLER, "standby")
FLAGS = ("--leader-elect", "--lease-duration=4", "--yield-backoff=1")
TIMEOUT_SECONDS = 300


def _build_resource_groups(quotas: dict[str, int]) -> list[Json]:
    flavors = [
        {"name": name, "resources": [{"name": GPU, "nominalQuota": str(quota)}]} for name, quota in quotas.items()
    ]
    return [{"coveredResources": [GPU], "flavors": flavors}]


@dataclass
class Soak:
    sandbox: Sandbox
    subjects: list[Subject]
    observer: Observer

    @property
    def client(self) -> Client:
        return self.sandbox.plane.client

    async def set_quota(self, on_demand: int, spot: int) -> None:
        groups = _build_resource_groups({"on-demand": on_demand, "spot": spot})
        await self.client.patch(CLUSTER_QUEUE, "", QUEUE, {"spec": {"resourceGroups": groups}})

    async def create_dedicated_queue(self, name: str) -> None:
        spec = {"namespaceSelector": {}, "preemption": {"withinClusterQueue": "LowerPriority"}}
        groups = _build_resource_groups({"on-demand": MAX_REPLICAS})
        await self.client.create(
            CLUSTER_QUEUE, CLUSTER_QUEUE.build_object({"name": name}, spec=spec | {"resourceGroups": groups})
        )
        await self.client.create(
            LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": name, "namespace": NAMESPACE}, spec={"clusterQueue": name})
        )

    async def perform_operation(self, subject: Subject, operation: str, size: int) -> None:
        if subject.elastic:
            size = max(size, MIN_REPLICAS)
        elif operation == "preempt":
            operation = "scale"
        subject.edit_sequence += 1
        subject.record_event(f"scale to {size}" if operation == "scale" else operation)
        if operation == "scale":
            subject.size, subject.lower_bound = size, min(subject.lower_bound, size)
        elif operation == "preempt":
            # A preemptor that is deleted before the controller has observed it cannot be identified.
            unseen = subject.has_competitor and not await self._is_competitor_admitted(subject)
            subject.has_competitor = not subject.has_competitor
            subject.lower_bound = 0 if unseen else min(subject.lower_bound, MIN_REPLICAS)
        elif operation != "resume":
            subject.lower_bound = 0
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while True:
            try:
                await self._send_operation(subject, operation)
                break
            except RequestError as error:
                if time.monotonic() > deadline:
                    raise SoakError(f"cannot {operation} {subject.name}: {error}") from error
                await asyncio.sleep(0.2)
        subject.edit_sequence += 1
        self.observer.counts[operation] += 1

    async def _send_operation(self, subject: Subject, operation: str) -> None:
        if operation == "scale":
            await self.client.patch(JOBSET, NAMESPACE, subject.name, {"spec": {"replicas": subject.size}}, "scale")
        elif operation in ("suspend", "resume"):
            await self.client.patch(JOBSET, NAMESPACE, subject.name, {"spec": {"suspend": operation == "suspend"}})
        elif operation == "evict":
            await self._evict_workload(subject)
        elif operation == "preempt":
            await self._delete_if_exists(WORKLOAD, f"rival-{subject.name}")
            if subject.has_competitor:
                await self.client.create(WORKLOAD, subject.build_competing_workload())
        else:
            await self._delete_if_exists(JOBSET, subject.name)
            await self.client.create(JOBSET, subject.build_manifest())

    async def _delete_if_exists(self, kind: Kind, name: str) -> None:
        try:
            await self.client.delete(kind, NAMESPACE, name)
        except ApiError as error:
            if error.code != 404:
                raise

    async def _is_competitor_admitted(self, subject: Subject) -> bool:
        with suppress(RequestError):
            return is_true(await self.client.get(WORKLOAD, NAMESPACE, f"rival-{subject.name}") or {}, "Admitted")
        return False

    async def _evict_workload(self, subject: Subject) -> None:
        name = get_nested(await self.client.get(JOBSET, NAMESPACE, subject.name), "status", "scale", "workload")
        workload = await self.client.get(WORKLOAD, NAMESPACE, name) if name else None
        if workload and count_granted_pods(workload):
            eviction = Condition("Evicted", True, "Preempted", "Evicted by the soak")
            conditions = merge_conditions(get_conditions(workload), [eviction], datetime.now(UTC))
            precondition = {"resourceVersion": workload["metadata"]["resourceVersion"]}
            await self.client.patch(
                WORKLOAD, NAMESPACE, name, {"metadata": precondition, "status": {"conditions": conditions}}, "status"
            )

    async def kill_leader(self) -> None:
        processes, leaders = self.sandbox.plane.processes, list[str]()

        async def has_leader() -> bool:
            lease = await self.client.get(LEASE, account.NAMESPACE, LEASE_NAME)
            holder = get_nested(lease, "spec", "holderIdentity")
            leaders[:] = [replica for replica in REPLICAS if holder and f"as {holder}" in processes.read_log(replica)]
            return bool(leaders)

        await processes.wait_until(CONTROLLER, has_leader)
        self.check_logs()
        processes.stop(leaders[0])
        await self.sandbox.start_controller(*FLAGS, name=leaders[0])
        self.observer.counts["leaders killed"] += 1

    async def restart_api_server(self) -> None:
        await self.sandbox.plane.restart_api_server()
        self.observer.counts["API server restarts"] += 1

    def check_logs(self) -> None:
        self.sandbox.plane.processes.check_running()
        for replica in REPLICAS:
            for line in self.sandbox.plane.processes.read_log(replica).splitlines():
                if "Traceback" in line:
                    raise SoakError(f"the controller met a bug: {line}")

    async def wait_for_convergence(self) -> None:
        """Raises the quota to cover all JobSets, and waits until each runs at its requested size on one Workload."""
        await self.set_quota(MAX_REPLICAS * len(self.subjects), MAX_REPLICAS * len(self.subjects))
        for subject in self.subjects:
            await self.perform_operation(subject, "resume", 0)
            if subject.has_competitor:
                await self.perform_operation(subject, "preempt", 0)
        running = [subject for subject in self.subjects if subject.size]

        async def list_unconverged() -> list[str]:
            unconverged = [
                subject.name
                for subject in running
                if subject.name not in self.observer.steady_names or len(subject.survivors) != subject.size
            ]
            workloads = await self.client.list(WORKLOAD, NAMESPACE)
            charged = len(workloads) == len(running) and self.observer.granted == sum(
                subject.size for subject in running
            )
            return unconverged + ([] if charged else [f"{len(workloads)} Workloads for {len(running)} JobSets"])

        await _wait_until_empty("did not converge", list_unconverged)

    async def check_for_leaks(self) -> None:
        for subject in self.subjects:
            subject.edit_sequence, subject.lower_bound = subject.edit_sequence + 1, 0
        await self.client.request("DELETE", JOBSET.build_path(NAMESPACE))

        async def list_leaks() -> list[str]:
            kinds: tuple[Kind, ...] = (JOBSET, WORKLOAD, JOB, POD)
            found = [
                f"{kind.name}/{obj['metadata']['name']}"
                for kind in kinds
                for obj in await self.client.list(kind, NAMESPACE)
            ]
            queue = await self.client.get(CLUSTER_QUEUE, "", QUEUE)
            usage = [
                entry
                for entry in get_nested(queue, "status", "flavorsReservation")
                if entry["resources"][0]["total"] != "0"
            ]
            return found + [f"quota in {entry['name']}" for entry in usage]

        await _wait_until_empty("leaked", list_leaks)


async def _wait_until_empty(message: str, list_problems: Callable[[], Awaitable[list[str]]]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while found := await list_problems():
        if time.monotonic() > deadline:
            raise SoakError(f"{message}: {names.format_names(found, 10)}")
        await asyncio.sleep(0.5)
