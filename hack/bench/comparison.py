"""The cases that upstream and the floor can run too: start, restart and stop JobSets, and fill a queue."""

import asyncio
import random
import time
from statistics import median

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.objects import get_object_key
from elastic_controller.sandbox import nodes
from hack.bench.cluster_harness import OPEN_QUEUE, OPEN_QUEUE_QUOTA, OURS, Harness, is_running
from hack.bench.measurements import Measurements

PAUSE_SECONDS = 0.25
_QUIET_SECONDS = 1.75
"""The Job controller reports a ready pod a second late. The resulting writes must not overlap the next case."""


async def measure_pod_creation(harness: Harness, priority: str = "") -> tuple[float, str]:
    """Submits a JobSet of one pod. Returns the seconds until the pod exists, and the JobSet's name."""
    started_at, pod_created = time.monotonic(), harness.expect_change(POD, lambda before, _: before is None)
    name = await harness.submit_jobset(OPEN_QUEUE, 1, priority=priority)
    return await pod_created - started_at, name


async def measure_small_jobsets(harness: Harness, jobset_count: int = 50, pause: float = PAUSE_SECONDS) -> Measurements:
    """Submits each JobSet about `pause` seconds after the previous JobSet's pod exists. All keep running.

    With a fixed pause, the writes that follow a start by one second would overlap every later start, or none.
    """
    harness.audit.clear()
    seconds, rng = [], random.Random(1)
    for _ in range(jobset_count):
        seconds.append((await measure_pod_creation(harness))[0])
        await asyncio.sleep(pause * rng.uniform(0.5, 1.5))
    await harness.wait_for_no_writes(_QUIET_SECONDS)
    title = f"{jobset_count} small JobSets {'in a row' if pause else 'with no pause'}"
    results = {
        f"{title}: submitted until the pod exists, median (ms)": median(seconds) * 1000,
        f"{title}: the slowest (ms)": max(seconds) * 1000,
    }
    if harness.contender == OURS:
        results["Our writes for each small JobSet"] = harness.audit.our_stored_writes / jobset_count
    return results


async def measure_admission(harness: Harness, job_count: int) -> Measurements:
    """Admits a JobSet that has been waiting, and leaves it running."""
    await harness.add_nodes_for(job_count)
    await harness.set_quota(OPEN_QUEUE, 0)
    await harness.wait_for_no_writes(0.5)
    await harness.submit_jobset(OPEN_QUEUE, job_count)
    await harness.wait_for_no_writes(_QUIET_SECONDS)
    harness.audit.clear()
    admitted = harness.expect_change(WORKLOAD, lambda _, workload: is_true(workload, "Admitted"))
    started = harness.expect_objects(JOB, job_count, lambda job: not job["spec"].get("suspend"))
    running = harness.expect_objects(POD, job_count, is_running)
    await harness.set_quota(OPEN_QUEUE, OPEN_QUEUE_QUOTA)
    seconds = await started - await admitted
    await running
    await harness.wait_for_no_writes(_QUIET_SECONDS)
    return {f"{job_count:,} Jobs: admitted until all exist unsuspended (s)": seconds}


async def measure_start(harness: Harness, job_count: int) -> Measurements:
    """Starts a JobSet that restarts after a failure, and leaves it running."""
    harness.audit.clear()
    started_at, running = time.monotonic(), harness.expect_objects(POD, job_count, is_running)
    await harness.submit_jobset(OPEN_QUEUE, job_count, failurePolicy={"maxRestarts": 1})
    seconds = await running - started_at
    await harness.wait_for_no_writes(_QUIET_SECONDS)
    return {f"{job_count:,} Jobs: submitted until all pods run (s)": seconds}


async def measure_restart(harness: Harness, job_count: int) -> Measurements:
    """Makes one pod of the running JobSet fail."""
    harness.audit.clear()
    exit_now = {"metadata": {"annotations": {nodes.RUN_SECONDS: "0", nodes.EXIT_CODE: "1"}}}
    failed = harness.expect_change(POD, lambda _, pod: pod["status"]["phase"] == "Failed")
    replaced = harness.expect_objects(POD, job_count, lambda _: True)
    await harness.client.patch(POD, *get_object_key(harness.stores[POD].list_all()[0]), exit_now)
    seconds = await replaced - await failed
    await harness.wait_for_no_writes(_QUIET_SECONDS)
    results = {f"{job_count:,} Jobs: one fails, until all new pods exist (s)": seconds}
    if harness.contender == OURS:
        results["Our refused writes in that restart"] = harness.audit.our_rejected_writes
    return results


async def measure_eviction(harness: Harness, job_count: int) -> Measurements:
    """Evicts the running JobSet."""
    harness.audit.clear()
    (workload,) = harness.stores[WORKLOAD].list_all()
    seconds = await harness.evict_jobset(workload["metadata"]["ownerReferences"][0]["name"])
    await harness.wait_for_no_writes(_QUIET_SECONDS)
    return {f"{job_count:,} Jobs: evicted until the quota is free (s)": seconds}


async def measure_queueing(harness: Harness, jobset_count: int) -> Measurements:
    harness.audit.clear()
    started_at = time.monotonic()
    await harness.submit_jobsets(iter(range(jobset_count)))
    results = {
        f"Queue {jobset_count:,} JobSets of 20 Jobs: until writes stop (s)": await harness.wait_for_no_writes()
        - started_at,
        "Write requests for that, all components": harness.audit.requests.total(),
        "The controller's peak memory with that queue (MiB)": harness.read_peak_mib(),
    }
    if harness.contender == OURS:
        results["Our writes for each queued JobSet"] = harness.audit.our_stored_writes / jobset_count
    return results


async def measure_memory(harness: Harness) -> Measurements:
    return {"The controller's peak memory in these cases (MiB)": harness.read_peak_mib()}
