"""How long a large JobSet takes to grow, to shrink and to yield. Upstream can do none of these under Kueue."""

import time

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import POD, WORKLOAD
from elastic_controller.kube.objects import Json, get_nested, is_deleting
from hack.bench.cluster_harness import OPEN_QUEUE, OPEN_QUEUE_QUOTA, URGENT, Harness, is_running
from hack.bench.measurements import Measurements


async def measure_resize(harness: Harness, job_count: int) -> Measurements:
    """Scales a JobSet from half of `job_count` to `job_count` Jobs, and back."""
    half = max(1, job_count // 2)
    name = await _start_jobset(harness, half)

    started_at, running = time.monotonic(), harness.expect_objects(POD, half, is_running)
    await harness.scale_jobset(name, 2 * half)
    results = {f"Scale from {half:,} to {2 * half:,} Jobs: until all pods run (s)": await running - started_at}
    await harness.wait_for_no_writes()

    started_at = time.monotonic()
    lowered = harness.expect_change(WORKLOAD, lambda _, workload: _count_reserved_pods(workload) == half)
    await harness.scale_jobset(name, half)
    results[f"Scale from {2 * half:,} to {half:,} Jobs: until the quota is free (s)"] = await lowered - started_at
    await harness.delete_jobsets()
    return results


async def measure_scale_up_to_quota(harness: Harness, job_count: int) -> Measurements:
    """Scales an elastic JobSet from 2 Jobs to three times its quota, which covers `job_count` Jobs."""
    await harness.set_quota(OPEN_QUEUE, job_count)
    await harness.add_nodes_for(2 * job_count)
    name = await _start_jobset(harness, 2, scale={"minReplicas": 1})
    started_at, running = time.monotonic(), harness.expect_objects(POD, job_count - 2, is_running)
    await harness.scale_jobset(name, 3 * job_count)
    results = {
        f"Scale from 2 to {3 * job_count:,} Jobs on a quota of {job_count:,}: until all pods run (s)": await running
        - started_at
    }
    await harness.delete_jobsets()
    await harness.set_quota(OPEN_QUEUE, OPEN_QUEUE_QUOTA)
    return results


async def measure_yield(harness: Harness, job_count: int) -> Measurements:
    """An elastic JobSet uses its queue's whole quota, and an urgent JobSet needs half of that quota."""
    half = max(1, job_count // 2)
    await harness.set_quota(OPEN_QUEUE, 2 * half)
    await _start_jobset(harness, 2 * half, scale={"minReplicas": 1})

    def is_urgent_admitted(_: Json | None, workload: Json) -> bool:
        return bool(get_nested(workload, "spec", "priority")) and is_true(workload, "Admitted")

    stopped = set[str]()

    def record_stopped_pod(_: Json | None, pod: Json | None) -> None:
        stopped.update([pod["metadata"]["uid"]] if pod and is_deleting(pod) else [])

    harness.stores[POD].listeners.append(record_stopped_pod)
    started_at, admitted = time.monotonic(), harness.expect_change(WORKLOAD, is_urgent_admitted)
    await harness.submit_jobset(OPEN_QUEUE, half, priority=URGENT)
    results = {
        f"Yield {half:,} of {2 * half:,} Jobs: until the urgent JobSet is admitted (s)": await admitted - started_at
    }
    await harness.wait_for_no_writes()
    harness.stores[POD].listeners.remove(record_stopped_pod)
    await harness.delete_jobsets()
    await harness.set_quota(OPEN_QUEUE, OPEN_QUEUE_QUOTA)
    return results | {"Pods stopped by that yield": len(stopped)}


async def _start_jobset(harness: Harness, job_count: int, **spec: Json) -> str:
    await harness.add_nodes_for(2 * job_count)
    running = harness.expect_objects(POD, job_count, is_running)
    name = await harness.submit_jobset(OPEN_QUEUE, job_count, pods=1, priority="", **spec)
    await running
    await harness.wait_for_no_writes()
    return name


def _count_reserved_pods(workload: Json) -> int:
    reclaimable = sum(entry["count"] for entry in get_nested(workload, "status", "reclaimablePods", default=[]))
    return int(sum(pod_set["count"] for pod_set in workload["spec"]["podSets"]) - reclaimable)
