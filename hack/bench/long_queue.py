"""Measures the resource cost of a long queue, and its effect on the latency of a JobSet in another queue."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import accumulate
from operator import length_hint
from statistics import median

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import CLUSTER_QUEUE, CONFIG_MAP, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import Kind, get_controller_reference, get_creation_time, get_label, get_nested
from elastic_controller.kueue import keys
from elastic_controller.runtime import lists
from elastic_controller.runtime.auth.credentials import load_credentials
from elastic_controller.runtime.client import Client
from elastic_controller.sandbox.errors import SandboxError
from hack.bench.cluster_harness import FULL_QUEUE, OPEN_QUEUE, OURS, URGENT, Harness
from hack.bench.comparison import PAUSE_SECONDS, measure_pod_creation
from hack.bench.measurements import Measurements

_API_SERVER = "kube-apiserver"
_FLOOD_JOBSET_COUNT = 1500
_IDLE_SECONDS = 30
_ROUNDS = 7
_PROBE_INTERVAL_SECONDS = 10


async def _measure_plain_write(harness: Harness) -> float:
    """Times a write that involves no controller, as a measure of the API server's load."""
    started_at = time.monotonic()
    await harness.client.create(
        CONFIG_MAP, CONFIG_MAP.build_object({"generateName": "plain-", "namespace": OPEN_QUEUE})
    )
    return time.monotonic() - started_at


async def _measure_start(harness: Harness) -> tuple[str, Measurements]:
    queued = harness.expect_change(WORKLOAD, lambda before, _: before is None)
    admitted = harness.expect_change(WORKLOAD, lambda _, workload: is_true(workload, "Admitted"))
    seconds, name = await measure_pod_creation(harness)
    return name, {"Start": seconds, "Kueue's part of a start": await admitted - await queued}


async def _measure_scale_up(harness: Harness, name: str) -> float:
    started_at, pod_created = time.monotonic(), harness.expect_change(POD, lambda before, _: before is None)
    await harness.scale_jobset(name, 2)
    return await pod_created - started_at


async def _measure_round(harness: Harness) -> Measurements:
    name, seconds = await _measure_start(harness)
    for title, step in (("Scale", _measure_scale_up), ("Evict", Harness.evict_jobset)):
        await asyncio.sleep(PAUSE_SECONDS)
        seconds[title] = await step(harness, name)
    await asyncio.sleep(PAUSE_SECONDS)
    return seconds | {"A plain write": median([await _measure_plain_write(harness) for _ in range(3)])}


async def measure_latencies(
    harness: Harness, phase: str, should_continue: Callable[[], bool] = lambda: True
) -> Measurements:
    """Measures the latency of a start, a scale-up and an eviction of a JobSet in `OPEN_QUEUE`."""
    rounds = [await _measure_round(harness) for _ in _take_while(should_continue, iter(range(_ROUNDS)))]
    titles = rounds[0] if rounds else ()
    return {f"{title}, {phase}, p50 (ms)": median(measured[title] for measured in rounds) * 1000 for title in titles}


async def measure_during_flood(harness: Harness, numbers: Iterator[int], submitter_count: int) -> Measurements:
    """Measures latencies while JobSets are submitted. No round starts after `numbers` is exhausted."""
    phase, started_at, cpu_before = f"{submitter_count} submitting", time.monotonic(), harness.read_cpu_by_component()
    measure_task = asyncio.create_task(measure_latencies(harness, phase, lambda: length_hint(numbers) > 0))
    await harness.submit_jobsets(_take_while(lambda: not measure_task.done(), numbers), submitter_count)
    results = await measure_task
    for title, seconds in harness.read_cpu_since(cpu_before).items() if results else ():
        results[f"Cores in use, {phase}, {title}"] = seconds / (time.monotonic() - started_at)
    return results


def _take_while(should_continue: Callable[[], bool], numbers: Iterator[int]) -> Iterator[int]:
    while should_continue() and (number := next(numbers, None)) is not None:
        yield number


async def measure_long_queue(harness: Harness, added_count: int) -> Measurements:
    """Adds `added_count` JobSets to the existing queue. The last of them are the floods for the latency cases."""
    initial_count = max((added_count + 3) // 4, added_count - _FLOOD_JOBSET_COUNT)
    started_at, cpu_before = time.monotonic(), harness.read_cpu_by_component()
    results = await _measure_max_waits(harness, asyncio.create_task(_fill_queue(harness, iter(range(initial_count)))))
    results["Time per 1,000 queued (s)"] = (await harness.wait_for_no_writes() - started_at) / initial_count * 1000
    for title, seconds in harness.read_cpu_since(cpu_before).items():
        results[f"CPU per 1,000 queued, {title} (s)"] = seconds / initial_count * 1000
    remaining = iter(range(initial_count, added_count))
    results |= await measure_during_flood(harness, remaining, 1) | await measure_during_flood(harness, remaining, 8)
    await _fill_queue(harness, remaining)
    await harness.wait_for_no_writes()
    results |= {
        "Peak memory (MiB)": harness.read_peak_mib(),
        "The API server's (MiB)": harness.read_peak_mib(_API_SERVER),
    }
    results |= await measure_latencies(harness, "at rest")
    await harness.delete_jobsets()
    return results | {"The most by which a JobSet overtook an older one (s)": await _measure_max_reordering(harness)}


async def _measure_max_reordering(harness: Harness) -> float:
    """Compares the creation order of the queued JobSets with that of their Workloads, by which Kueue orders them."""
    queued_at: dict[str, datetime] = {}
    async for page in harness.client.list_pages(WORKLOAD, FULL_QUEUE, only_metadata=True):
        queued_at |= {
            get_nested(get_controller_reference(workload), "name"): get_creation_time(workload)
            for workload in page["items"]
        }
    times = []
    async for page in harness.client.list_pages(JOBSET, FULL_QUEUE, only_metadata=True):
        ordinary = (jobset for jobset in page["items"] if not get_label(jobset, keys.PRIORITY_CLASS))
        times += [(get_creation_time(jobset), queued_at[jobset["metadata"]["name"]]) for jobset in ordinary]
    by_age = [queued for _, queued in sorted(times)]
    return max((latest - own).total_seconds() for latest, own in zip(accumulate(by_age, max), by_age, strict=True))


async def _fill_queue(harness: Harness, numbers: Iterator[int]) -> None:
    """Submits JobSets, and waits until the last one has a status."""
    last = await harness.submit_jobsets(numbers)
    while last and "status" not in (await harness.client.get(JOBSET, FULL_QUEUE, last) or {}):
        await asyncio.sleep(1)


async def _measure_urgent_enqueue(harness: Harness) -> float:
    """Submits an urgent JobSet to the long queue, and returns the seconds until its Workload exists."""
    started_at, name = time.monotonic(), await harness.submit_jobset(FULL_QUEUE, 1, priority=URGENT)
    uid = get_nested(await harness.client.get(JOBSET, FULL_QUEUE, name), "metadata", "uid")
    while await harness.client.get(WORKLOAD, FULL_QUEUE, names.build_workload_name(name, uid, 0)) is None:
        await asyncio.sleep(PAUSE_SECONDS)
    return time.monotonic() - started_at


async def _measure_max_waits(harness: Harness, fill_task: asyncio.Task[None]) -> Measurements:
    """Until `fill_task` is done, starts JobSets in `OPEN_QUEUE` and submits urgent ones to `FULL_QUEUE`."""
    lags, enqueue_seconds = [], []
    while not fill_task.done():
        name, seconds = await _measure_start(harness)
        lags.append(seconds["Kueue's part of a start"])
        await harness.client.delete(JOBSET, OPEN_QUEUE, name)
        enqueue_seconds.append(await _measure_urgent_enqueue(harness))
        print(f"    Kueue lags by {lags[-1]:.2f} s", file=sys.stderr, flush=True)
        await asyncio.wait([fill_task], timeout=_PROBE_INTERVAL_SECONDS)
        while any(harness.stores.values()):
            await asyncio.sleep(PAUSE_SECONDS)
    await fill_task
    return {
        "Kueue's longest lag (s)": max(lags),
        "An urgent JobSet's longest wait to join the queue (s)": max(enqueue_seconds),
    }


async def measure_restart(harness: Harness) -> Measurements:
    await harness.sandbox.plane.processes.terminate(OURS)
    return await _measure_controller_start(harness)


async def measure_floor_and_restart(harness: Harness) -> Measurements:
    """Times the raw lists while the controller is down, so that both meet nearly the same API server state."""
    await harness.sandbox.plane.processes.terminate(OURS)
    return await _measure_raw_lists(harness) | await _measure_controller_start(harness)


async def _measure_raw_lists(harness: Harness) -> Measurements:
    """Fetches every JobSet and Workload from the API server's cache, and discards the bytes."""

    async def fetch_list(client: Client, kind: Kind) -> None:
        async for _ in client.stream_chunks(
            kind.build_path(""), {"resourceVersion": "0"}, lists.STREAM_TIMEOUT_SECONDS
        ):
            pass

    async with Client(await load_credentials(harness.sandbox.plane.kubeconfig), compressed=False) as client:
        started_at, cpu_before = time.monotonic(), harness.read_cpu_seconds(_API_SERVER)
        await asyncio.gather(fetch_list(client, JOBSET), fetch_list(client, WORKLOAD))
        return {
            "Restart: the floor (s)": time.monotonic() - started_at,
            "Restart: the floor's CPU, API server (s)": harness.read_cpu_seconds(_API_SERVER) - cpu_before,
        }


async def _measure_controller_start(harness: Harness) -> Measurements:
    started_at, cpu_before = time.monotonic(), harness.read_cpu_seconds(_API_SERVER)
    await harness.start_controller()
    return {
        "Restart: until it works (s)": time.monotonic() - started_at,
        "Restart: CPU, API server (s)": harness.read_cpu_seconds(_API_SERVER) - cpu_before,
        "Restart: CPU, the controller (s)": harness.read_cpu_seconds(),
        "Restart: streams that failed": harness.sandbox.plane.processes.read_log(OURS).count("will list them in pages"),
    }


async def measure_after_restart(harness: Harness) -> Measurements:
    results = await measure_latencies(harness, "right after a restart")
    await harness.delete_jobsets()
    await harness.wait_until_idle()
    return results | await _measure_restart_and_idle(harness)


async def _measure_restart_and_idle(harness: Harness) -> Measurements:
    await harness.sandbox.plane.processes.terminate(OURS)
    harness.audit.clear()
    results = await _measure_controller_start(harness)
    await harness.wait_until_idle()
    results |= {
        "Restart: writes and dry runs": harness.audit.our_stored_writes + harness.audit.our_dry_runs,
        "Restart: peak memory (MiB)": harness.read_peak_mib(),
    }
    if "lost the Lease" in harness.sandbox.plane.processes.read_log(OURS):
        raise SandboxError("the controller lost its Lease")
    harness.audit.clear()
    cpu_before = harness.read_cpu_seconds()
    await asyncio.sleep(_IDLE_SECONDS)
    return results | {
        "Idle: writes": harness.audit.our_stored_writes,
        "Idle: share of a core (%)": (harness.read_cpu_seconds() - cpu_before) / _IDLE_SECONDS * 100,
    }


async def measure_queue_hold(harness: Harness) -> Measurements:
    """Counts the writes caused by `stopPolicy: Hold` and its removal, which change every Workload's pending message."""
    harness.audit.clear()
    for policy in ("Hold", "None"):
        await harness.client.patch(CLUSTER_QUEUE, "", FULL_QUEUE, {"spec": {"stopPolicy": policy}})
        await harness.wait_for_no_writes()
    return {
        "Kueue rewords the queue: all writes": harness.audit.requests.total(),
        "Kueue rewords the queue: ours": harness.audit.our_stored_writes,
    }
