"""The least that any lazy controller must do, for JobSets of one replicated job.

It makes a Workload and writes the status once, and makes the Jobs on admission. After an eviction or a failed Job it
deletes the Jobs and waits for their pods. Then it frees the quota, or makes the Jobs again. It survives no crash.

Its Jobs are bare. With `--strict` it also does what no JobSet controller can leave out: the Jobs and pods get their
usual labels, annotations and DNS names, and the status says that the JobSet runs before the first Job is made.
"""

import argparse
import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import uvloop

from elastic_controller.jobset.children.build import create_jobs
from elastic_controller.jobset.children.network import create_service
from elastic_controller.jobset.children.pod_template import PlacedTemplate
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.job_template.templates import get_pod_template
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.policies.failure import RestartCounts
from elastic_controller.kube.conditions import Condition, get_conditions, is_true, merge_conditions
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import Json, get_controller_reference, get_label, get_object_key
from elastic_controller.kueue import keys
from elastic_controller.runtime.apply import MAX_WRITES_IN_FLIGHT
from elastic_controller.runtime.auth.credentials import load_credentials
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.loop import Result, process_queue, run_watches
from elastic_controller.runtime.signals import run_until_signal
from elastic_controller.runtime.store import Key, Listener, Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.runtime.workqueue import WorkQueue

READY_MESSAGE = "the floor is watching"
_POLL_SECONDS = 0.01
_ADMISSION_WAIT_SECONDS = 0.25

Step = Callable[[JobSet], Awaitable[None]]


@dataclass
class _FloorController:
    client: Client
    is_strict: bool
    jobsets: Store = field(default_factory=Store)
    workloads: Store = field(default_factory=Store)
    jobs: Store = field(default_factory=Store)
    pods: Store = field(default_factory=Store)
    queue: WorkQueue[tuple[Key, Step]] = field(default_factory=WorkQueue)

    def __post_init__(self) -> None:
        self.jobsets.listeners.append(self._handle_jobset_change)
        self.workloads.listeners += [
            self._build_condition_listener("Admitted", self._start_jobset),
            self._build_condition_listener("Evicted", self._stop_jobset),
        ]
        self.jobs.listeners.append(self._build_condition_listener("Failed", self._restart_jobset))

    def _handle_jobset_change(self, before: Json | None, after: Json | None) -> None:
        if after and not before:
            self.queue.add((get_object_key(after), self._create_workload))

    def _build_condition_listener(self, condition: str, step: Step) -> Listener:
        def handle_change(before: Json | None, after: Json | None) -> None:
            owner = get_controller_reference(after) if after else None
            if after and owner and is_true(after, condition) and not is_true(before or {}, condition):
                self.queue.add(((get_object_key(after)[0], owner["name"]), step))

        return handle_change

    async def process_item(self, item: tuple[Key, Step]) -> Result:
        key, step = item
        if raw := self.jobsets.get(*key):
            await step(JobSet(raw))
        return Result()

    async def _create_workload(self, jobset: JobSet) -> None:
        (replicated_job,) = jobset.replicated_jobs.values()
        pod_set = {"name": replicated_job.name, "count": replicated_job.replicas}
        pod_sets = [pod_set | {"template": get_pod_template(replicated_job)}]
        spec = {"queueName": get_label(jobset.raw, keys.QUEUE_NAME), "podSets": pod_sets}
        await self.client.create(
            WORKLOAD, WORKLOAD.build_object(jobset.build_child_metadata(jobset.name, {}, {}), spec=spec)
        )
        if self.is_strict:
            self.queue.add_after((get_object_key(jobset.raw), self._write_status_if_pending), _ADMISSION_WAIT_SECONDS)
        else:
            await self._write_status(jobset)

    async def _write_status_if_pending(self, jobset: JobSet) -> None:
        if not is_true(self.workloads.get(*get_object_key(jobset.raw)) or {}, "Admitted"):
            await self._write_status(jobset)

    async def _write_status(self, jobset: JobSet, restarts: int = 0) -> None:
        await self.client.patch(JOBSET, *get_object_key(jobset.raw), {"status": {"restarts": restarts}}, "status")

    async def _start_jobset(self, jobset: JobSet) -> None:
        if self.is_strict and (service := create_service(jobset)):
            await asyncio.gather(self._write_status(jobset), self.client.create(service.kind, service.obj))
        await self._create_jobs(jobset)

    async def _create_jobs(self, jobset: JobSet) -> None:
        jobs = _build_labelled_jobs(jobset) if self.is_strict else _build_minimal_jobs(jobset)
        await _send_requests(self.client.create(JOB, job) for job in jobs)

    async def _stop_jobset(self, jobset: JobSet) -> None:
        await self._delete_jobs()
        released = [Condition(type_, False, "Pending", "") for type_ in ("QuotaReserved", "Admitted", "Requeued")]
        conditions = get_conditions(self.workloads.get(*get_object_key(jobset.raw)) or {})
        status = {"admission": None, "conditions": merge_conditions(conditions, released, datetime.now(UTC))}
        await self.client.patch(WORKLOAD, *get_object_key(jobset.raw), {"status": status}, "status")

    async def _restart_jobset(self, jobset: JobSet) -> None:
        if self.is_strict:
            await self._write_status(jobset, restarts=1)
        await self._delete_jobs()
        await self._create_jobs(jobset)

    async def _delete_jobs(self) -> None:
        """Deletes all Jobs in the cluster and waits for their pods. The benchmark runs only one JobSet here."""
        keys = list(self.jobs.entries)
        await _send_requests(self.client.delete(JOB, *key, propagationPolicy="Background") for key in keys)
        while self.pods:
            await asyncio.sleep(_POLL_SECONDS)


def _build_minimal_jobs(jobset: JobSet) -> Iterator[Json]:
    (replicated_job,) = jobset.replicated_jobs.values()
    for index in range(replicated_job.replicas):
        yield JOB.build_object(
            jobset.build_child_metadata(f"{jobset.name}-{index}", {}, {}), spec=replicated_job.template["spec"]
        )


def _build_labelled_jobs(jobset: JobSet) -> Iterator[Json]:
    """Yields our Jobs, with only the labels and annotations that upstream and Kueue would set."""
    (replicated_job,) = jobset.replicated_jobs.values()
    spec = get_pod_template(replicated_job)["spec"] | {"subdomain": jobset.name}
    queues = (f"{keys.KUEUE_PREFIX}{kind}-queue-name" for kind in ("local", "cluster"))
    labels = {keys.POD_SET: replicated_job.name} | dict.fromkeys(queues, get_label(jobset.raw, keys.QUEUE_NAME))
    metadata = {"labels": labels, "annotations": {f"{keys.KUEUE_PREFIX}workload": jobset.name}}
    template = PlacedTemplate({"metadata": metadata, "spec": spec}, frozenset())
    no_jobs, no_restarts = ChildJobs([]), RestartCounts.from_status(jobset.status)
    for index in range(replicated_job.replicas):
        (create,) = create_jobs(
            jobset, no_jobs, no_restarts, jobset.requested_size, {(replicated_job.name, index): template}, {}
        )
        create.obj["metadata"]["annotations"] = create.obj["metadata"]["labels"]
        yield create.obj


async def _send_requests(requests: Iterable[Awaitable[Json]]) -> None:
    """Sends `requests` with our controller's concurrency, `MAX_WRITES_IN_FLIGHT`."""
    remaining = iter(requests)

    async def send_remaining() -> None:
        for request in remaining:
            await request

    await asyncio.gather(*(send_remaining() for _ in range(MAX_WRITES_IN_FLIGHT)))


async def run_controller(kubeconfig: Path, is_strict: bool) -> None:
    async with Client(await load_credentials(kubeconfig)) as client:
        floor = _FloorController(client, is_strict)

        async def run_workers() -> None:
            print(READY_MESSAGE, flush=True)
            await process_queue(floor.queue, floor.process_item, 16)

        stores = {JOBSET: floor.jobsets, WORKLOAD: floor.workloads, JOB: floor.jobs, POD: floor.pods}
        await run_watches([Watch(client, kind, store) for kind, store in stores.items()], run_workers)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kubeconfig", type=Path)
    parser.add_argument("--strict", action="store_true")
    arguments = parser.parse_args()
    run_until_signal(run_controller(arguments.kubeconfig, arguments.strict), uvloop.new_event_loop)
