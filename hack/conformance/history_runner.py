"""Runs one history on the cluster, in a dedicated namespace with dedicated queues, and checks its changes."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field

from elastic_controller.kube import kinds
from elastic_controller.kube.objects import get_nested
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox import autoscaler, outages
from elastic_controller.sandbox.cluster import Sandbox
from hack.conformance import clients, manifests, pod_operations, steps, tenant
from hack.conformance.observer.deadline_rules import list_pending_stops
from hack.conformance.observer.record import Record, Recorder
from hack.conformance.observer.replay import Finding, ReplayResult, replay_changes
from hack.conformance.observer.steady_state_rules import check_steady_state
from hack.conformance.observer.views import JobSet, Pod
from hack.conformance.setups import SetUp
from hack.conformance.timeline import format_timeline

_WAIT_TIMEOUT_SECONDS = 120


@dataclass
class HistoryRunner:
    sandbox: Sandbox
    recorder: Recorder
    kill_controller: Callable[[], Awaitable[None]]
    downtimes: Sequence[tuple[float, float]]
    """The periods so far in which no controller ran."""
    setup: SetUp
    namespace: str
    _operations: list[tuple[float, steps.Operation]] = field(default_factory=list)
    _findings: list[Finding] = field(default_factory=list)
    _counts: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._client = self.sandbox.plane.client
        self._record: Record = self.recorder.start_record(self.namespace)

    async def run_history(self, history: Sequence[steps.Step]) -> ReplayResult:
        # 1. Create the queues.
        for kind, obj in manifests.build_setup_objects(self.setup, self.namespace):
            await self._client.create(kind, obj)
        await self.sandbox.wait_for_namespace(self.namespace)

        # 2. Run the steps, stopping at the first wait that times out.
        isolated_arrivals, first_new_index, timeout_findings = [], 0, list[Finding]()
        for step in history:
            if isinstance(step, steps.Pause):
                await asyncio.sleep(step.seconds)
            elif not isinstance(step, steps.Wait):
                self._operations.append((time.monotonic(), step))
                await self._perform_operation(step)
            elif timeout_findings := await self._wait_for_step(step):
                break
            elif isinstance(step, steps.WaitForSteadyState):
                match self._operations[first_new_index:]:
                    case [(started_at, steps.Submit())]:
                        isolated_arrivals.append((started_at, time.monotonic()))
                first_new_index = len(self._operations)

        # 3. Check the changes up to a resourceVersion that all the watches have reached.
        end_time = time.monotonic()
        max_version = max(change.version for change in self._record.changes)
        await self.recorder.catch_up()
        changes = [change for change in self._record.changes if change.version <= max_version]
        await self._client.request("DELETE", kinds.JOBSET.build_path(self.namespace))
        await tenant.remove_finalizers(self._client, self.namespace)
        result = await asyncio.to_thread(
            replay_changes,
            changes,
            isolated_arrivals,
            has_outages=bool(self.setup.small_nodes) or self.setup.has_tenant,
            has_tenant=self.setup.has_tenant,
            downtimes=self.downtimes,
            end_time=end_time,
        )
        operations = Counter(type(operation).__name__ for _, operation in self._operations)
        return ReplayResult(
            self._findings + result.findings + timeout_findings, result.counts + operations + self._counts
        )

    def format_timeline(self, until: float, line_count: int) -> str:
        return format_timeline(self._record.changes, self._operations, until, line_count)

    async def _wait_for_step(self, step: steps.Wait) -> list[Finding]:
        started_at = time.monotonic()
        while True:
            await asyncio.sleep(0.01 if isinstance(step, steps.WaitForPod) else 0.25)
            self.sandbox.plane.processes.check_running()
            if isinstance(step, steps.FinishAllWork):
                await pod_operations.finish_all_pods(self._client, self.namespace)
            now, unmet_conditions = time.monotonic(), list(self._list_unmet_conditions(step))
            if not isinstance(step, steps.WaitForPod):
                quiet_seconds = (
                    step if isinstance(step, steps.WaitForSteadyState) else steps.WaitForSteadyState()
                ).quiet_seconds
                unmet_conditions += ["the writes do not stop"] * (
                    now < max(started_at, self._record.last_write_at) + quiet_seconds
                )
            if not unmet_conditions:
                return []
            if now > started_at + _WAIT_TIMEOUT_SECONDS:
                return [Finding(now, f"it does not come to rest: {'; '.join(unmet_conditions)}")]

    def _list_unmet_conditions(self, step: steps.Wait) -> Iterator[str]:
        state = self._record.latest
        match step:
            case steps.WaitForSteadyState():
                yield from check_steady_state(state, self.setup.racks)
            case steps.WaitForStops():
                yield from list_pending_stops(state)
            case steps.FinishAllWork():
                unfinished = (
                    each for each in state.list_views(JobSet) if not (each.terminal_state or each.is_stopped_by_user)
                )
                yield from (f"{jobset.name} does not complete" for jobset in unfinished)
            case steps.WaitForPod(name, has_succeeded):
                pods = (pod for pod in state.list_views(Pod) if state.get_name(pod.owner) == name)
                if not any(pod.has_succeeded if has_succeeded else pod.is_ready for pod in pods):
                    yield f"no pod of {name} {'has succeeded' if has_succeeded else 'is ready'}"

    async def _perform_operation(self, operation: steps.Operation) -> None:
        client, namespace = self._client, self.namespace
        match operation:
            case steps.Submit():
                await client.create(kinds.JOBSET, manifests.build_jobset(operation, self.setup, namespace))
            case steps.Scale(name, size):
                await self._scale_jobset(name, size)
            case steps.Suspend(name, suspend):
                await client.patch(kinds.JOBSET, namespace, name, {"spec": {"suspend": suspend}})
            case steps.WriteBack(name, language):
                if failure := await clients.round_trip_jobset(client, namespace, name, language):
                    self._findings.append(Finding(time.monotonic(), failure))
            case steps.Delete(name):
                await client.delete(kinds.JOBSET, namespace, name)
            case steps.SetQuota(name, change):
                (queue,) = (queue for queue in self.setup.queues if queue.name == name)
                spec = {"resourceGroups": manifests.build_resource_groups(queue, change)}
                await client.patch(kinds.CLUSTER_QUEUE, "", f"{namespace}-{name}", {"spec": spec})
            case steps.SetPriority(name, value):
                await client.patch(kinds.WORKLOAD_PRIORITY_CLASS, "", f"{namespace}-{name}", {"value": value})
            case steps.SetStock(is_in_stock):
                changes = {"metadata": {"annotations": {autoscaler.OUT_OF_STOCK: None if is_in_stock else "true"}}}
                await client.patch(kinds.ADMISSION_CHECK, "", f"{namespace}-autoscaler", changes)
            case steps.KillController():
                await self.kill_controller()
            case steps.LoseNode() | steps.DrainNode() | steps.RestoreNode():
                await self._change_node(operation)
            case _:
                await self._change_children(operation)

    async def _scale_jobset(self, name: str, size: int) -> None:
        try:
            await self._client.patch(kinds.JOBSET, self.namespace, name, {"spec": {"replicas": size}}, "scale")
        except ApiError:
            # The API server refuses to scale a JobSet that has ended.
            if not get_nested(await self._client.get(kinds.JOBSET, self.namespace, name), "status", "terminalState"):
                raise

    async def _change_children(self, operation: steps.ChildOperation) -> None:
        client, namespace = self._client, self.namespace
        match operation:
            case steps.Tamper():
                self._counts[f"edits by the tenant, {operation.edit.value}"] += await tenant.apply_edit(
                    client, namespace, operation
                )
            case steps.RemoveFinalizers():
                await tenant.remove_finalizers(client, namespace)
            case steps.PodOperation():
                was_performed = await pod_operations.perform_pod_operation(client, namespace, operation)
                self._counts["pod operations that found no running pod"] += not was_performed
            case steps.WhileControllerIsDown():
                await asyncio.gather(self.kill_controller(), self._change_children(operation.operation))

    async def _change_node(self, operation: steps.NodeOperation) -> None:
        name = manifests.format_node_name(self.namespace, operation.index)
        is_drain = isinstance(operation, steps.DrainNode)
        annotations = {outages.LOST: "true" if isinstance(operation, steps.LoseNode) else None}
        changes = {"metadata": {"annotations": annotations}, "spec": {"unschedulable": is_drain}}
        await self._client.patch(kinds.NODE, "", name, changes)
        if is_drain:
            await self.sandbox.plane.run_kubectl("drain", name, "--force")
