"""One seeded schedule of urgent jobs and node losses, played against real torchrun: at a fixed size, and elastic."""

import argparse
import asyncio
import random
import time
from importlib.util import find_spec
from typing import NamedTuple

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOBSET, NODE, POD
from elastic_controller.kube.objects import Json
from elastic_controller.sandbox import outages
from elastic_controller.sandbox.cluster import start_sandbox
from elastic_controller.sandbox.demos.demo_reporter import NAMESPACE
from elastic_controller.sandbox.errors import SandboxError, run_script
from elastic_controller.sandbox.training import progress
from elastic_controller.sandbox.training.cluster import JOBSET_NAME, MANIFEST, SCRIPT, TrainingCluster

_GPUS, _STEP_SECONDS, _POLL_SECONDS = 6, 0.25, 0.25


class Disruption(NamedTuple):
    start: float
    end: float
    urgent_gpus: int
    """0 for a node loss."""

    def __str__(self) -> str:
        description = f"an urgent job of {self.urgent_gpus}" if self.urgent_gpus else "a lost node"
        return f"{description} from {self.start:.0f} to {self.end:.0f} s"


def generate_schedule(seed: int, seconds: float) -> list[Disruption]:
    """Urgent jobs and node losses alternate. Each lasts 40 to 70 s, after 40 to 80 s without a disruption."""
    rng, disruptions = random.Random(seed), list[Disruption]()
    while (start := (disruptions[-1].end if disruptions else 0) + rng.uniform(40, 80)) < seconds:
        end = min(seconds, start + rng.uniform(40, 70))
        disruptions.append(Disruption(start, end, 0 if len(disruptions) % 2 else rng.randint(1, 3)))
    return disruptions


def build_manifest(elastic: bool) -> Json:
    """Returns the sample with unbounded training. Both variants checkpoint and resume in the same way."""
    jobset = next(manifests.load_objects(MANIFEST))
    jobset["metadata"]["namespace"] = NAMESPACE
    (container,) = jobset["spec"]["replicatedJobs"][0]["template"]["spec"]["template"]["spec"]["containers"]
    container["command"] += [f"--samples={10**12}", f"--step-seconds={_STEP_SECONDS}"]
    if not elastic:
        jobset["spec"]["scale"] = {"replicas": _GPUS}
        container["command"] = [
            f"--nnodes={_GPUS}" if "--nnodes" in argument else argument for argument in container["command"]
        ]
    return jobset


async def _inject_disruption(cluster: TrainingCluster, disruption: Disruption, started_at: float) -> None:
    client = cluster.plane.client
    await asyncio.sleep(started_at + disruption.start - time.time())
    if disruption.urgent_gpus:
        urgent = next(manifests.load_objects(manifests.SAMPLES / "urgent.yaml"))
        urgent["metadata"]["namespace"], urgent["spec"]["scale"] = NAMESPACE, {"replicas": disruption.urgent_gpus}
        await client.create(JOBSET, urgent)
        await asyncio.sleep(started_at + disruption.end - time.time())
        await client.delete(JOBSET, NAMESPACE, "urgent")
    else:
        node = (await cluster.list_non_coordinator_nodes())[0]
        await client.patch(NODE, "", node, {"metadata": {"annotations": {outages.LOST: "true"}}})
        await asyncio.sleep(started_at + disruption.end - time.time())
        await client.patch(NODE, "", node, {"metadata": {"annotations": {outages.LOST: None}}})


async def _measure_mean_urgent_pods(cluster: TrainingCluster, until: float) -> float:
    counts = []
    while time.time() < until:
        pods = await cluster.plane.client.list(POD, NAMESPACE, f"{names.JOBSET_NAME}=urgent")
        counts.append(sum(is_true(pod, "Ready") for pod in pods))
        await asyncio.sleep(_POLL_SECONDS)
    return sum(counts) / len(counts)


async def run_training(disruptions: list[Disruption], seconds: float, elastic: bool) -> tuple[int, int, float]:
    """Returns the samples trained, those redone, and the share of the quota that did no work."""
    async with start_sandbox() as sandbox:
        print(f"Training {'elastic' if elastic else 'at a fixed size'}, with {sandbox.kueue.description}", flush=True)
        cluster = TrainingCluster(sandbox.plane)
        await cluster.prepare()
        await sandbox.plane.run_kubectl("create", "configmap", JOBSET_NAME, f"--from-file={SCRIPT}")
        # The clock starts at submission, so that both variants include their startup time.
        await sandbox.plane.client.create(JOBSET, build_manifest(elastic))
        started_at = time.time()
        injections = (_inject_disruption(cluster, disruption, started_at) for disruption in disruptions)
        urgent_pods, _ = await asyncio.gather(
            _measure_mean_urgent_pods(cluster, started_at + seconds), asyncio.gather(*injections)
        )
        steps = [step for step in cluster.progress if step.time <= started_at + seconds]
        if not steps or any(progress.find_discontinuities(steps)):
            raise SandboxError(f"the training made no steps, or wrong ones:\n{cluster.read_log_tails()}")
    busy = urgent_pods + sum(step.world for step in steps) * _STEP_SECONDS / seconds
    return steps[-1].samples, progress.count_repeated_samples(steps), 1 - busy / _GPUS


async def run_benchmark(seed: int, seconds: float, calm_seconds: float) -> None:
    disruptions, rows = generate_schedule(seed, seconds), []
    print(f"Seed {seed} gives {'; '.join(map(str, disruptions))}")
    for title, injected, length in (("Troubled", disruptions, seconds), ("Calm", [], calm_seconds)):
        fixed, elastic = [await run_training(injected, length, is_elastic) for is_elastic in (False, True)]
        for kind, (samples, redone, idle) in (("fixed", fixed), ("elastic", elastic)):
            rows.append(
                f"| {title}, {length:g} s, {kind} | {samples:,} | {samples / fixed[0]:.2f} | {redone:,} | {idle:.0%} |"
            )
    print(
        "| | Samples trained | Against fixed | Samples redone | Quota idle |", "|---|---|---|---|---|", *rows, sep="\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=450)
    parser.add_argument("--calm-seconds", type=float, default=120)
    arguments = parser.parse_args()
    if not all(60 <= length <= 3600 for length in (arguments.seconds, arguments.calm_seconds)):
        parser.error("--seconds and --calm-seconds must be from 60 to 3600")
    if find_spec("torch") is None:
        parser.error("this needs PyTorch: run it as `make bench-train`")
    run_script(run_benchmark(arguments.seed, arguments.seconds, arguments.calm_seconds), "The benchmark")


if __name__ == "__main__":
    main()
