"""The sentiment sample on a pool against one Job for each event, with the same handler and the same sentences."""

import argparse
import json
import time
from dataclasses import dataclass, field
from typing import Any

from elastic_controller import manifests
from elastic_controller.jobset.model.names import JOBSET_NAME
from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKER_POOL
from elastic_controller.kube.objects import Json, get_label, get_nested, get_object_key
from elastic_controller.pool.model.keys import POOL_LABEL
from elastic_controller.sandbox.errors import SandboxError, run_script
from elastic_controller_api.pool import Phase
from hack.bench.callers import (
    NAMESPACE,
    Caller,
    build_event,
    format_latencies,
    start_sandbox_caller,
    wait_for_object,
    wait_for_task,
)

SAMPLE = manifests.SAMPLES / "pool-sentiment.yaml"
SINGLE_EVENT_SCRIPT = """
import json, sys, types, sentiment
print(json.dumps(sentiment.handle(json.loads(sys.argv[1]), types.SimpleNamespace(state=sentiment.setup()))))
"""


@dataclass
class RunResult:
    seconds: list[float] = field(default_factory=list)
    labels: list[str | None] = field(default_factory=list)
    """None for a rejected event."""
    pods: set[str] = field(default_factory=set)
    """Each pod has loaded the model once."""

    def __str__(self) -> str:
        return (
            f"first answer {self.seconds[0]:.1f} s; each later one {format_latencies(self.seconds[1:])}; "
            f"all {sum(self.seconds):.1f} s; loads {len(self.pods)}; refused {self.labels.count(None)}"
        )


async def run_on_pool(caller: Caller, inputs: list[Any]) -> RunResult:
    run = RunResult()
    async with caller.watch_kind(TASK) as tasks, caller.watch_kind(POD) as pods:
        pods.listeners.append(
            lambda _, pod: run.pods.update([get_object_key(pod)[1]] if pod and get_label(pod, POOL_LABEL) else [])
        )
        for number, data in enumerate(inputs):
            started_at = time.monotonic()
            task = await wait_for_task(tasks, await caller.post_event("sentiment", number, data))
            run.seconds.append(time.monotonic() - started_at)
            run.labels.append(task.status.result["label"] if task.phase == Phase.SUCCEEDED else None)
    return run


async def run_job_per_event(caller: Caller, pool: Json, inputs: list[Any], prefix: str) -> RunResult:
    run, plane = RunResult(), caller.sandbox.plane
    async with caller.watch_kind(POD) as pods:
        for number, data in enumerate(inputs):
            name, started_at = f"{prefix}-{number}", time.monotonic()

            def has_ended(pod: Json, name: str = name) -> bool:
                return get_label(pod, JOBSET_NAME) == name and get_nested(pod, "status", "phase") in (
                    "Succeeded",
                    "Failed",
                )

            await plane.client.create(JOBSET, _build_jobset(pool, name, build_event(number, data)))
            pod = await wait_for_object(pods, has_ended)
            run.seconds.append(time.monotonic() - started_at)
            run.pods.add(get_object_key(pod)[1])
            last_line = plane.directory.joinpath("pods", *get_object_key(pod), "log").read_text().splitlines()[-1]
            if pod["status"]["phase"] == "Failed" and "BadInput" not in last_line:
                raise SandboxError(f"the Job {name} failed: {last_line}")
            run.labels.append(json.loads(last_line)["label"] if pod["status"]["phase"] == "Succeeded" else None)
    return run


def _build_jobset(pool: Json, name: str, cloud_event: Json) -> Json:
    pod = pool["spec"]["template"]
    container = pod["spec"]["containers"][0] | {
        "command": ["python", "-c", SINGLE_EVENT_SCRIPT, json.dumps(cloud_event)]
    }
    spec = pod["spec"] | {"containers": [container], "restartPolicy": "Never"}
    job = {"backoffLimit": 0, "template": pod | {"spec": spec}}
    return JOBSET.build_object(
        pool["metadata"] | {"name": name, "namespace": NAMESPACE},
        spec={"replicatedJobs": [{"name": "w", "template": {"spec": job}}], "network": {"enableDNSHostnames": False}},
    )


async def run_benchmark(count: int) -> None:
    inputs = list(map(json.loads, (manifests.SAMPLES / "sentences.jsonl").read_text().splitlines()))[:count]
    *_, pool = manifests.load_objects(SAMPLE)
    async with start_sandbox_caller() as caller:
        plane = caller.sandbox.plane
        await plane.run_kubectl("apply", "--filename", SAMPLE)
        # Downloads the model first, so that neither measurement includes the download.
        await run_job_per_event(caller, pool, inputs[:1], "download")
        print(f"{len(inputs)} events, one at a time", flush=True)
        print(f"A pool, from no workers: {(warm := await run_on_pool(caller, inputs))}", flush=True)
        await plane.client.delete(WORKER_POOL, NAMESPACE, "sentiment")
        print(f"One Job for each event: {(cold := await run_job_per_event(caller, pool, inputs, 'event'))}")
    if warm.labels != cold.labels:
        raise SandboxError("the two ways gave different answers")
    match_count = sum(
        predicted == data["label"] for predicted, data in zip(warm.labels, inputs, strict=True) if predicted
    )
    print(f"Both gave the same answers, and {match_count} agree with the published labels")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=105, help="how many lines of sentences.jsonl to send")
    arguments = parser.parse_args()
    if not 2 <= arguments.events <= 105:
        parser.error("--events must be from 2 to 105")
    run_script(run_benchmark(arguments.events), "The benchmark")


if __name__ == "__main__":
    main()
