"""Runs histories concurrently on one manager and two workers."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from elastic_controller.kube import kinds
from elastic_controller.kube.conditions import get_condition_reason, is_true
from elastic_controller.kube.objects import Json, get_nested, get_object_key
from elastic_controller.runtime.client import ApiError
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.sandbox import multikueue
from elastic_controller.sandbox.cluster import CONTROLLER
from elastic_controller.sandbox.errors import SandboxError
from hack.conformance import manifests, steps
from hack.conformance.multikueue import MANAGER, NAME, QUOTAS, observer
from hack.conformance.multikueue.histories import ClusterStep, SetActive, generate_history
from hack.conformance.observer.replay import Finding
from hack.conformance.setups import ON_DEMAND, Queue, SetUp

FLAGS = ["--worker-growth-timeout=10"]
_STEADY_STATE_TIMEOUT_SECONDS = 120
_MIN_KILL_INTERVAL_SECONDS = 15


@dataclass
class _Record:
    changes: list[observer.Change] = field(default_factory=list)
    latest: dict[str, observer.Cluster] = field(default_factory=lambda: {name: observer.Cluster() for name in QUOTAS})
    operations: list[tuple[float, ClusterStep]] = field(default_factory=list)


@dataclass
class MultiKueueSuite:
    clusters: multikueue.Clusters
    concurrency: int
    timeline_lines: int
    variables: Mapping[str, str]
    counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    _records: defaultdict[str, _Record] = field(default_factory=lambda: defaultdict(_Record))
    _watches: list[Watch] = field(default_factory=list)
    _next_kill_at: float = 0

    async def run(self, seeds: Sequence[int], episodes: int) -> None:
        for name, sandbox in self.clusters.by_name.items():
            for kind, obj in manifests.SHARED_OBJECTS:
                await sandbox.plane.client.create(kind, obj)
            for kind in (kinds.JOBSET, kinds.WORKLOAD, kinds.POD):
                self._watches.append(watch := Watch(sandbox.plane.client, kind, Store()))
                watch.store.listeners.append(self._build_listener(name, watch))
        tasks = [asyncio.create_task(watch.run()) for watch in self._watches]
        semaphore = asyncio.Semaphore(self.concurrency)
        try:
            await asyncio.gather(*(self._run_history(semaphore, seed, episodes) for seed in seeds))
            self._check_logs()
        finally:
            for task in tasks:
                task.cancel()

    def _build_listener(self, cluster: str, watch: Watch) -> Callable[[Json | None, Json | None], None]:
        def record_change(before: Json | None, after: Json | None) -> None:
            obj = after or before or {}
            change = observer.Change(
                cluster, int(watch.store.version), time.monotonic(), watch.kind.name, obj, not after
            )
            record = self._records[get_object_key(obj)[0]]
            record.changes.append(change)
            record.latest[cluster].apply_change(change)

        return record_change

    async def _run_history(self, semaphore: asyncio.Semaphore, seed: int, episodes: int) -> None:
        namespace, timeout_findings = f"{NAME}-{seed}", list[Finding]()
        record = self._records[namespace]
        async with semaphore:
            for name, sandbox in self.clusters.by_name.items():
                for kind, obj in manifests.build_setup_objects(_build_setup(name), namespace):
                    await sandbox.plane.client.create(kind, obj)
                await sandbox.wait_for_namespace(namespace)
            for step in generate_history(seed, episodes):
                if isinstance(step, steps.Pause):
                    await asyncio.sleep(step.seconds)
                elif isinstance(step, ClusterStep):
                    record.operations.append((time.monotonic(), step))
                    await self._perform_step(step, namespace)
                elif timeout_findings := await self._wait_for_steady_state(record, step.quiet_seconds):
                    break
        findings = observer.replay_changes(list(record.changes), record.operations) + timeout_findings
        self.counts += Counter(type(step.operation).__name__ for _, step in record.operations)
        self.counts["changes checked"] += len(record.changes)
        title = f"set-up {NAME}, seed {seed}"
        print(f"{'FAILED' if findings else 'passed'}: {title}", flush=True)
        for finding in findings:
            self.failures.append(f"{title}: {finding.message}")
            print(f"  {finding.message}\n{_format_timeline(record, finding.time, self.timeline_lines)}\n", flush=True)

    async def _wait_for_steady_state(self, record: _Record, quiet_seconds: float) -> list[Finding]:
        started_at = time.monotonic()
        while True:
            await asyncio.sleep(0.25)
            self.clusters.check_running()
            now, violations = time.monotonic(), list(observer.check_steady_state(record.latest))
            if now < max(started_at, record.changes[-1].time if record.changes else 0) + quiet_seconds:
                violations = ["the writes do not stop"]
            if not violations:
                return []
            if now > started_at + _STEADY_STATE_TIMEOUT_SECONDS:
                return [Finding(now, f"it does not come to rest: {'; '.join(violations)}")]

    async def _perform_step(self, step: ClusterStep, namespace: str) -> None:
        client = self.clusters.by_name[step.cluster].plane.client
        match step.operation:
            case steps.Submit() as submit:
                await client.create(kinds.JOBSET, manifests.build_jobset(submit, _build_setup(step.cluster), namespace))
            case steps.Scale(name, size):
                await client.patch(kinds.JOBSET, namespace, name, {"spec": {"replicas": size}}, "scale")
            case steps.Suspend(name, suspend):
                await client.patch(kinds.JOBSET, namespace, name, {"spec": {"suspend": suspend}})
            case steps.Delete(name):
                await client.delete(kinds.JOBSET, namespace, name)
            case SetActive(name, is_active):
                workload = get_nested(await client.get(kinds.JOBSET, namespace, name), "status", "scale", "workload")
                # It may have been deleted since the status was written.
                with suppress(ApiError):
                    if workload:
                        await client.patch(kinds.WORKLOAD, namespace, workload, {"spec": {"active": is_active}})
            case steps.KillController():
                await self._kill_controller(step.cluster)

    async def _kill_controller(self, cluster: str) -> None:
        if time.monotonic() < self._next_kill_at:
            return
        self._next_kill_at, sandbox = float("inf"), self.clusters.by_name[cluster]
        self._check_logs()
        sandbox.kill_controller()
        await sandbox.start_controller(*FLAGS, variables=self.variables)
        self._next_kill_at = time.monotonic() + _MIN_KILL_INTERVAL_SECONDS
        self.counts["kills carried out"] += 1

    def _check_logs(self) -> None:
        for name, sandbox in self.clusters.by_name.items():
            for line in sandbox.plane.processes.read_log(CONTROLLER).splitlines():
                if "Traceback" in line:
                    raise SandboxError(f"the controller on {name} met a bug: {line}")


def _build_setup(cluster: str) -> SetUp:
    spec: Json = {"preemption": {"withinClusterQueue": "LowerPriority"}}
    if cluster == MANAGER:
        spec["admissionChecksStrategy"] = {"admissionChecks": [{"name": multikueue.ADMISSION_CHECK_NAME}]}
    return SetUp(NAME, [Queue("a", {ON_DEMAND: QUOTAS[cluster]}, spec=spec)], scenarios=())


def _format_timeline(record: _Record, until: float, line_count: int) -> str:
    entries, last_lines = [(timestamp, f">>> {step}") for timestamp, step in record.operations], dict[str, str]()
    for change in record.changes:
        line = f"{change.cluster}: {get_object_key(change.obj)[1]} {_describe_change(change)}"
        uid = change.obj["metadata"]["uid"]
        if last_lines.get(uid) != line:
            entries.append((change.time, line))
        last_lines[uid] = line
    shown_entries, start = sorted(entry for entry in entries if entry[0] <= until), min(entries)[0]
    return "\n".join(f"{timestamp - start:8.2f} s  {text}" for timestamp, text in shown_entries[-line_count:])


def _describe_change(change: observer.Change) -> str:
    obj = change.obj
    if change.is_deleted or "deletionTimestamp" in obj["metadata"]:
        return "is gone" if change.is_deleted else "is being deleted"
    if change.kind == "JobSet":
        scale = get_nested(obj, "status", "scale", default={})
        return f"is {scale.get('state')} at {scale.get('granted', 0)}, {get_condition_reason(obj, 'Granted')}"
    if change.kind == "Pod":
        return "exists"
    reasons = [
        get_condition_reason(obj, each)
        for each in ("QuotaReserved", "Admitted", "Evicted", "Finished")
        if is_true(obj, each)
    ]
    return f"for {obj['spec']['podSets'][0]['count']}: {', '.join(reasons) or 'waits'}"
