"""Random scales, suspends, preemptions and deletions on a sandbox, while leaders die and the API server restarts.

The seed fixes the operations; their timing varies.
"""

import argparse
import asyncio
import random

import yaml

from elastic_controller import manifests
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.sandbox.cluster import start_sandbox
from elastic_controller.sandbox.errors import run_script
from hack.soak.actions import FLAGS, REPLICAS, Soak
from hack.soak.observer import Observer, SoakError
from hack.soak.subject import MAX_REPLICAS, Subject

OPERATION_WEIGHTS = {"scale": 12, "suspend": 1, "resume": 3, "evict": 1, "delete": 1, "preempt": 5}


async def _run_operations(soak: Soak, arguments: argparse.Namespace) -> None:
    rng, count = random.Random(arguments.seed), arguments.operations
    faults = [soak.kill_leader] * arguments.kills + [soak.restart_api_server] * arguments.restarts
    rng.shuffle(faults)
    faults_by_index = {count * (index + 1) // (len(faults) + 1): fault for index, fault in enumerate(faults)}
    for number in range(count):
        operation = rng.choices(list(OPERATION_WEIGHTS), list(OPERATION_WEIGHTS.values()))[0]
        await soak.perform_operation(
            rng.choice(soak.subjects), operation, rng.choice([0, *range(1, MAX_REPLICAS + 1), 2, 3])
        )
        # Inject the fault right after an operation, so that it interrupts a reconciliation.
        await asyncio.sleep(rng.uniform(0, 0.04))
        if fault := faults_by_index.get(number):
            await fault()
        await asyncio.sleep(rng.expovariate(len(soak.subjects) / 10))
        if (number + 1) % 100 == 0:
            print(f"{number + 1} of {count} operations", flush=True)
    print("Waiting for every JobSet to reach its size", flush=True)
    await soak.wait_for_convergence()
    print("Deleting them, and looking for leaks", flush=True)
    await soak.check_for_leaks()
    soak.check_logs()


async def run_soak(arguments: argparse.Namespace) -> None:
    subjects = [
        Subject(f"soak-{index}", "Pods" if index % 3 == 2 else "Jobs", elastic=index % 4 == 1)
        for index in range(arguments.jobsets)
    ]
    async with start_sandbox(*FLAGS) as sandbox:
        print(f"Seed {arguments.seed}, {len(subjects)} JobSets, with {sandbox.kueue.description}", flush=True)
        await sandbox.start_controller(*FLAGS, name=REPLICAS[1])
        await sandbox.plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "queues.yaml")
        observer = Observer(sandbox.plane.client, subjects)
        soak = Soak(sandbox, subjects, observer)
        # Less than the average demand, so that slices stay pending.
        await soak.set_quota(len(subjects) * 3 // 4, len(subjects) // 2)
        for subject in subjects:
            if subject.elastic:
                await soak.create_dedicated_queue(subject.name)
            await soak.client.create(JOBSET, subject.build_manifest())
        tasks = [asyncio.create_task(observer.run()), asyncio.create_task(_run_operations(soak, arguments))]
        try:
            for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
    if not observer.counts["survivor checks"]:
        raise SoakError("the observer never saw a JobSet at rest, so it checked no survivor")
    print(yaml.safe_dump({**observer.counts, "yields seen": len(observer.yields)}) + "The soak passed.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"seed": 1, "jobsets": 50, "operations": 1000, "kills": 5, "restarts": 2}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    arguments = parser.parse_args()
    if not 2 <= arguments.jobsets <= 200 or min(arguments.kills, arguments.restarts) < 0:
        parser.error("the sandbox's nodes hold 2 to 200 JobSets, and --kills and --restarts cannot be negative")
    if arguments.operations <= arguments.kills + arguments.restarts:
        parser.error("--operations must be more than --kills and --restarts together")
    run_script(run_soak(arguments), "The soak")


if __name__ == "__main__":
    main()
