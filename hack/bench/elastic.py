"""One seeded trace of arrivals and urgent jobs on a sandbox, played with and without `minReplicas`."""

import argparse
import asyncio
import random
import time
from typing import NamedTuple

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOBSET, POD
from elastic_controller.kube.objects import Json, get_label, is_deleting
from elastic_controller.runtime.client import Client
from elastic_controller.sandbox.cluster import start_sandbox
from elastic_controller.sandbox.errors import run_script

NAMESPACE, QUOTA, MIN_REPLICAS, POLL_SECONDS = "default", 16, 2, 0.25


class Arrival(NamedTuple):
    name: str
    size: int
    start: float
    end: float
    urgent: bool


def generate_trace(seed: int, seconds: float) -> list[Arrival]:
    """Each arrival has a fixed lifetime, whatever it is granted, so both runs have the same demand."""
    rng, arrivals = random.Random(seed), list[Arrival]()
    for urgent, interval, size_range, duration_range in ((False, 12, (4, 10), (30, 50)), (True, 15, (2, 4), (8, 12))):
        start = interval if urgent else 0.0
        while start < seconds:
            name = f"{'urgent' if urgent else 'train'}-{len(arrivals)}"
            arrivals.append(
                Arrival(name, rng.randint(*size_range), start, start + rng.uniform(*duration_range), urgent)
            )
            start += interval * rng.uniform(0.5, 1.5)
    return arrivals


def build_manifest(arrival: Arrival, elastic: bool) -> Json:
    jobset = next(manifests.load_objects(manifests.SAMPLES / ("urgent.yaml" if arrival.urgent else "train.yaml")))
    jobset["metadata"] |= {"name": arrival.name, "namespace": NAMESPACE}
    jobset["spec"]["scale"] = {"replicas": arrival.size} | (
        {"minReplicas": MIN_REPLICAS} if elastic and not arrival.urgent else {}
    )
    return jobset


async def run_trace(client: Client, arrivals: list[Arrival], seconds: float, elastic: bool) -> str:
    started_at, utilization = time.monotonic(), list[float]()
    submitted: set[str] = set()
    running: dict[str, str] = {}
    stopped_count = 0
    while (now := time.monotonic() - started_at) < seconds:
        for arrival in arrivals:
            if arrival.start <= now < arrival.end and arrival.name not in submitted:
                await client.create(JOBSET, build_manifest(arrival, elastic))
                submitted.add(arrival.name)
            elif arrival.end <= now and arrival.name in submitted:
                await client.delete(JOBSET, NAMESPACE, arrival.name)
                submitted.remove(arrival.name)
        pods = (pod for pod in await client.list(POD, NAMESPACE) if pod["status"]["phase"] == "Running")
        before = running
        running = {pod["metadata"]["uid"]: get_label(pod, names.JOBSET_NAME) for pod in pods if not is_deleting(pod)}
        stopped_count += sum(uid not in running and owner in submitted for uid, owner in before.items())
        utilization.append(len(running) / QUOTA)
        await asyncio.sleep(POLL_SECONDS)
    title = "With minReplicas" if elastic else "Without"
    return f"{title:18}{sum(utilization) / len(utilization):14.0%}{stopped_count:28}"


async def run_benchmark(seed: int, seconds: float) -> None:
    arrivals, rows = generate_trace(seed, seconds), []
    for elastic in (False, True):
        async with start_sandbox() as sandbox:
            print(f"Playing {len(arrivals)} arrivals for {seconds:g} s with {sandbox.kueue.description}", flush=True)
            await sandbox.plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "queues.yaml")
            flavor = {"name": "on-demand", "resources": [{"name": "nvidia.com/gpu", "nominalQuota": str(QUOTA)}]}
            groups = [{"coveredResources": ["nvidia.com/gpu"], "flavors": [flavor]}]
            await sandbox.plane.client.patch(CLUSTER_QUEUE, "", "gpus", {"spec": {"resourceGroups": groups}})
            rows.append(await run_trace(sandbox.plane.client, arrivals, seconds, elastic))
    print(f"{'':18}{'Quota in use':>14}{'Pods stopped by preemption':>28}", *rows, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=150)
    arguments = parser.parse_args()
    if not 10 <= arguments.seconds <= 3600:
        parser.error("--seconds must be from 10 to 3600")
    run_script(run_benchmark(arguments.seed, arguments.seconds), "The benchmark")


if __name__ == "__main__":
    main()
