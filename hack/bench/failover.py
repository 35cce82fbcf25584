"""Measures how long after the leader is stopped the standby acts: from the signal until a new JobSet has its Job."""

import argparse
import asyncio
import random
import signal
import statistics
import time

from elastic_controller import manifests
from elastic_controller.kube.kinds import JOB, JOBSET
from elastic_controller.manager.main import WORKING
from elastic_controller.manager.settings import Settings
from elastic_controller.runtime.signals import run_until_signal
from elastic_controller.sandbox.cluster import CONTROLLER, Sandbox, start_sandbox

LEADER_ELECT_FLAG = "--leader-elect"


async def measure_failover(sandbox: Sandbox, leader: str, signal_number: signal.Signals, name: str) -> float:
    plane = sandbox.plane
    jobset = next(manifests.load_objects(manifests.SAMPLES / "train.yaml"))
    jobset["metadata"] = {"name": name, "namespace": "default"}
    await plane.processes.wait_for_log(leader, WORKING)
    # Randomizes the signal's timing relative to the leader's renewals and the standby's polls of the Lease.
    await asyncio.sleep(random.uniform(1, 3))
    started_at = time.monotonic()
    if signal_number == signal.SIGKILL:
        plane.processes.stop(leader)
    else:
        await plane.processes.terminate(leader)
    await plane.client.create(JOBSET, jobset)

    async def has_job() -> bool:
        return await plane.client.get(JOB, "default", f"{name}-workers-0") is not None

    await plane.processes.wait_until("the standby", has_job)
    return time.monotonic() - started_at


async def run_benchmark(rounds: int) -> None:
    leader, standby = CONTROLLER, "standby"
    async with start_sandbox(LEADER_ELECT_FLAG) as sandbox:
        print(f"Lease of {Settings.model_fields['lease_duration'].default} s, {rounds} rounds each")
        for signal_number in (signal.SIGTERM, signal.SIGKILL):
            seconds = []
            for index in range(rounds):
                await sandbox.start_controller(LEADER_ELECT_FLAG, name=standby)
                seconds.append(
                    await measure_failover(sandbox, leader, signal_number, f"{signal_number.name.lower()}-{index}")
                )
                leader, standby = standby, leader
            print(
                f"{signal_number.name}: median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 21), default=5, metavar="1..20")
    run_until_signal(run_benchmark(parser.parse_args().rounds))
