"""Measures many concurrent JobSets and pods, and the overhead of distinct images and tracing on a queue."""

import time
from collections.abc import Awaitable

from elastic_controller.kube.kinds import POD
from elastic_controller.sandbox.collector import collect_traces
from elastic_controller.sandbox.errors import SandboxError
from hack.bench.cluster_harness import OPEN_QUEUE, OURS, Harness, is_running, start_harness
from hack.bench.measurements import Measurements


async def measure_running(jobset_count: int, pods_per_jobset: int) -> Measurements:
    """Starts `jobset_count` JobSets of one Job, and restarts the controller while they run."""
    pods = jobset_count * pods_per_jobset
    async with start_harness(OURS) as harness:
        await harness.add_nodes_for(pods)

        async def start_all() -> float:
            all_running = harness.expect_objects(POD, pods, is_running)
            await harness.submit_jobsets(iter(range(jobset_count)), namespace=OPEN_QUEUE, jobs=1, pods=pods_per_jobset)
            return await all_running

        results = await _measure_cost(harness, start_all())
        await harness.sandbox.plane.processes.terminate(OURS)
        harness.audit.clear()
        started_at = time.monotonic()
        await harness.start_controller()
        results["Restart: until it works (s)"] = time.monotonic() - started_at
        await harness.wait_until_idle()
        return results | {
            "Restart: writes and dry runs": harness.audit.our_stored_writes + harness.audit.our_dry_runs,
            "Restart: peak memory (MiB)": harness.read_peak_mib(),
        }


async def measure_waiting(jobset_count: int, *, distinct_images: bool = False, traced: bool = False) -> Measurements:
    """Queues `jobset_count` JobSets of 20 Jobs."""
    async with (
        collect_traces() as collector,
        start_harness(OURS, distinct_images, collector.environment if traced else None) as harness,
    ):

        async def queue_all() -> float:
            await harness.submit_jobsets(iter(range(jobset_count)))
            return await harness.wait_for_no_writes()

        results = await _measure_cost(harness, queue_all())
        if traced and not collector.spans:
            raise SandboxError("tracing was turned on, but no span arrived")
        return results | {"Our dry runs": harness.audit.our_dry_runs, "Spans received": len(collector.spans)}


async def _measure_cost(harness: Harness, operation: Awaitable[float]) -> Measurements:
    """`operation` returns its completion time."""
    harness.audit.clear()
    started_at, cpu_before = time.monotonic(), harness.read_cpu_by_component()
    seconds = await operation - started_at
    await harness.wait_for_no_writes()
    return {
        "Until all are there (s)": seconds,
        **{f"CPU, {title} (s)": cpu_seconds for title, cpu_seconds in harness.read_cpu_since(cpu_before).items()},
        "Our writes": harness.audit.our_stored_writes,
        "Peak memory (MiB)": harness.read_peak_mib(),
    }
