"""The GPU time that the pipeline sample reserves, with each `quotaPolicy`."""

import argparse
import asyncio
import time
from itertools import pairwise

from elastic_controller import manifests
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import Json
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.sandbox import nodes
from elastic_controller.sandbox.cluster import Sandbox, start_sandbox
from elastic_controller.sandbox.errors import run_script

NAMESPACE = "default"


def build_manifest(policy: str, seconds: float) -> Json:
    jobset = next(manifests.load_objects(manifests.SAMPLES / "pipeline.yaml"))
    jobset["metadata"] |= {"name": policy.lower(), "namespace": NAMESPACE}
    jobset["spec"]["quotaPolicy"] = policy
    for replicated_job in jobset["spec"]["replicatedJobs"]:
        replicated_job["template"]["spec"]["template"]["metadata"] = {"annotations": {nodes.RUN_SECONDS: str(seconds)}}
    return jobset


async def run_pipeline(sandbox: Sandbox, policy: str, seconds: float) -> str:
    """Runs the pipeline to completion, and integrates its Workloads' reserved quota over time. A pod has one GPU."""
    client, store, reservations = sandbox.plane.client, Store(), list[tuple[float, int]]()

    def record_reservation(*_: Json | None) -> None:
        reserved = (workload for workload in map(Workload, store.list_all()) if workload.reserved)
        reservations.append((time.monotonic(), sum(sum(workload.charged.values()) for workload in reserved)))

    async def is_finished() -> bool:
        completed = is_true(await client.get(JOBSET, NAMESPACE, policy.lower()) or {}, "Completed")
        return completed and not reservations[-1][1]

    store.listeners.append(record_reservation)
    watch = asyncio.create_task(Watch(client, WORKLOAD, store, namespace=NAMESPACE).run())
    await store.synced.wait()
    started_at = time.monotonic()
    await client.create(JOBSET, build_manifest(policy, seconds))
    await sandbox.plane.processes.wait_until("nodes", is_finished, timeout=60 + 4 * seconds)
    watch.cancel()
    gpu_seconds = sum(gpus * (until - since) for (since, gpus), (until, _) in pairwise(reservations))
    return (
        f"{policy:12}{gpu_seconds:22.0f}{max(gpus for _, gpus in reservations):18}"
        f"{reservations[-1][0] - started_at:22.1f}"
    )


async def run_benchmark(seconds: float) -> None:
    async with start_sandbox() as sandbox:
        print(f"Each stage runs for {seconds:g} s, with {sandbox.kueue.description}", flush=True)
        await sandbox.plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "queues.yaml")
        rows = [await run_pipeline(sandbox, policy, seconds) for policy in ("AllAtOnce", "PerStage")]
    print(f"{'':12}{'GPU-seconds reserved':>22}{'Most GPUs held':>18}{'Seconds to the end':>22}", *rows, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="how long each stage runs")
    arguments = parser.parse_args()
    if not 1 <= arguments.seconds <= 3600:
        parser.error("--seconds must be from 1 to 3600")
    run_script(run_benchmark(arguments.seconds), "The benchmark")


if __name__ == "__main__":
    main()
