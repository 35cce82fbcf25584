"""Measures the controller beside upstream and the floor, then with much that runs, and then with a long queue."""

import argparse
import asyncio
import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from itertools import product
from pathlib import Path

from elastic_controller.sandbox.errors import run_script
from elastic_controller.sandbox.kueue import load_kueue_from_environment
from elastic_controller.sandbox.upstream import load_upstream_from_environment
from hack.bench import comparison, long_queue, resizing, running, timeline
from hack.bench.cluster_harness import FLOOR, OURS, STRICT_FLOOR, UPSTREAM, Harness, start_harness
from hack.bench.measurements import Column, Measurements, compute_ratios, print_table
from hack.revisions import check_out_revision

_TITLES = {UPSTREAM: "Upstream", OURS: "Ours", STRICT_FLOOR: "Strict floor", FLOOR: "Floor"}
"""In execution order. Ours runs between the two contenders that it is compared with most closely."""
_MAX_QUEUE_LENGTH_FOR_HOLD = 10_000
_PODS_PER_JOBSET = 10

Case = Callable[[Harness], Awaitable[Measurements]]


def _build_rounds(arguments: argparse.Namespace) -> list[dict[str, Case]]:
    """Returns the cases of one run. Within a round, each case starts from the state that the previous one left."""
    job_count = arguments.gang
    return [
        {"small JobSets": partial(comparison.measure_small_jobsets, jobset_count=arguments.small)},
        {
            "small JobSets with no pause": partial(
                comparison.measure_small_jobsets, jobset_count=arguments.small, pause=0
            )
        },
        {
            "an admission": partial(comparison.measure_admission, job_count=job_count),
            "an eviction": partial(comparison.measure_eviction, job_count=job_count),
        },
        {
            "a start": partial(comparison.measure_start, job_count=job_count),
            "a restart": partial(comparison.measure_restart, job_count=job_count),
        },
        {
            "memory": comparison.measure_memory,
            "a queue": partial(comparison.measure_queueing, jobset_count=arguments.queue),
        },
    ]


async def _start_harnesses(
    stack: AsyncExitStack, contenders: list[str], arguments: argparse.Namespace
) -> dict[str, Harness]:
    """Returns a harness for each of the `contenders` and for `--revision`, by column title."""
    starts = {_TITLES[name]: start_harness(name, arguments.distinct_images) for name in contenders}
    if arguments.revision:
        directory = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        variables = check_out_revision(arguments.revision, directory)
        starts[f"At {arguments.revision}"] = start_harness(
            OURS, arguments.distinct_images, variables, directory / "crds"
        )
    return {title: await stack.enter_async_context(start) for title, start in starts.items()}


async def _run_comparison_suite(arguments: argparse.Namespace) -> None:
    contenders = arguments.contenders or [
        name for name in _TITLES if name != UPSTREAM or load_upstream_from_environment()
    ]
    columns = defaultdict[str, Column](Column)
    for _ in range(arguments.repeats):
        async with AsyncExitStack() as stack:
            # The machine's speed drifts, so each case runs on all contenders before the next case starts.
            harnesses = await _start_harnesses(stack, contenders, arguments)
            for cases in _build_rounds(arguments):
                await asyncio.gather(*(harness.delete_jobsets() for harness in harnesses.values()))
                for step, case in cases.items():
                    for title, harness in harnesses.items():
                        cpu_before = harness.read_cpu_by_component()
                        await columns[title].record_case(f"{title}: {step}", case(harness))
                        if arguments.requests:
                            cpu = (
                                f"{cpu_seconds:7.1f} s of CPU, {component}"
                                for component, cpu_seconds in harness.read_cpu_since(cpu_before).items()
                            )
                            starts = timeline.format_timeline(harness.audit.recent_requests)
                            print(*harness.audit.format_counts(), *starts, *cpu, sep="\n", file=sys.stderr)
    _print_comparison(columns)


def _print_comparison(columns: dict[str, Column]) -> None:
    ours_first = {title: columns[title] for title in sorted(columns, key=lambda title: title != _TITLES[OURS])}
    print_table(ours_first)
    if (upstream := ours_first.pop(_TITLES[UPSTREAM], None)) is not None and ours_first:
        print("Times as fast as upstream, run by run:")
        print_table({f"{title} (times)": compute_ratios(upstream, column) for title, column in ours_first.items()})


async def _run_resizing_suite(arguments: argparse.Namespace) -> None:
    cases: dict[str, Case] = {
        "a resize": partial(resizing.measure_resize, job_count=arguments.gang),
        "a growth into quota": partial(resizing.measure_scale_up_to_quota, job_count=max(3, arguments.gang)),
        "a yield": partial(resizing.measure_yield, job_count=arguments.gang),
    }
    columns = defaultdict[str, Column](Column)
    async with AsyncExitStack() as stack:
        harnesses = await _start_harnesses(stack, [OURS], arguments)
        for _, (step, case), (title, harness) in product(range(arguments.repeats), cases.items(), harnesses.items()):
            await columns[title].record_case(f"{title}: {step}", case(harness))
        for jobs, (title, harness) in product(arguments.jobs, harnesses.items()):
            await columns[title].record_case(f"{title}: {jobs} Jobs", comparison.measure_admission(harness, jobs))
            columns[title].add_results({f"{jobs:,} Jobs: peak memory (MiB)": harness.read_peak_mib()})
            await harness.delete_jobsets()
    print_table(columns)


async def _run_running_suite(arguments: argparse.Namespace) -> None:
    cases = {
        f"{jobsets:,} running, with {jobsets * _PODS_PER_JOBSET:,} pods": partial(
            running.measure_running, jobsets, _PODS_PER_JOBSET
        )
        for jobsets in arguments.running
    }
    if jobsets := arguments.queue:
        cases[f"{jobsets:,} waiting"] = partial(running.measure_waiting, jobsets)
        cases["The same with distinct images"] = partial(running.measure_waiting, jobsets, distinct_images=True)
        cases["The same with tracing"] = partial(running.measure_waiting, jobsets, traced=True)
    columns = {title: Column() for title in cases}
    for title, case in cases.items():
        await columns[title].record_case(title, case())
    print_table(columns)


async def _run_long_queue_suite(arguments: argparse.Namespace) -> None:
    async with start_harness(OURS, arguments.distinct_images) as harness:
        columns, queued_count = {"Empty": Column()}, 0
        await columns["Empty"].record_case("an empty queue", long_queue.measure_latencies(harness, "at rest"))
        columns["Empty"].add_results({"Peak memory (MiB)": harness.read_peak_mib()})
        await harness.delete_jobsets()
        for length in sorted(set(arguments.lengths)):
            column = columns[f"{length:,}"] = Column()
            await column.record_case(
                f"a queue of {length}", long_queue.measure_long_queue(harness, length - queued_count)
            )
            await column.record_case("a restart", long_queue.measure_restart(harness))
            for _ in range(arguments.repeats):
                await column.record_case("the floor, and a restart", long_queue.measure_floor_and_restart(harness))
            await column.record_case("work after a restart, and one more", long_queue.measure_after_restart(harness))
            if not queued_count and length <= _MAX_QUEUE_LENGTH_FOR_HOLD:
                await column.record_case("new words from Kueue", long_queue.measure_queue_hold(harness))
            queued_count = length
    print_table(columns)


_SUITES = {
    "comparison": _run_comparison_suite,
    "resizing": _run_resizing_suite,
    "running": _run_running_suite,
    "long-queue": _run_long_queue_suite,
}


async def _run_suites(arguments: argparse.Namespace) -> None:
    print(f"Quota is judged by {load_kueue_from_environment().description}.", flush=True)
    skipped = {"comparison": not arguments.queue, "long-queue": not arguments.lengths}
    for suite in arguments.suites:
        if not skipped.get(suite):
            await _SUITES[suite](arguments)


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--suites", nargs="+", choices=list(_SUITES), default=list(_SUITES))
    parser.add_argument("--contenders", nargs="+", choices=list(_TITLES))
    parser.add_argument("--revision", help="a git revision whose controller also runs in the first two suites")
    parser.add_argument("--repeats", type=int, default=3, help="of the cases that are short")
    parser.add_argument("--requests", action="store_true", help="list the writes, their timing and CPU time by case")
    parser.add_argument("--queue", type=int, default=200, help="JobSets in the comparison; 0 leaves it out")
    parser.add_argument("--small", type=int, default=50, help="small JobSets that start one after another")
    parser.add_argument("--gang", type=int, default=200, help="Jobs that start, stop and resize at once")
    parser.add_argument("--jobs", type=int, nargs="*", default=[2000], help="sizes of one large JobSet")
    parser.add_argument("--running", type=int, nargs="*", default=[100, 1000], help="JobSets of ten pods that run")
    parser.add_argument("--lengths", type=int, nargs="*", default=[5000, 50_000], help="of the long queue")
    parser.add_argument("--distinct-images", action="store_true", help="so that no two JobSets share a preflight")
    arguments = parser.parse_args()
    if not all(1 <= length <= 100_000 for length in arguments.lengths) or not 0 <= arguments.queue <= 10_000:
        parser.error("--lengths must be from 1 to 100000, and --queue from 0 to 10000")
    if not 1 <= arguments.repeats <= 50:
        parser.error("--repeats must be from 1 to 50")
    if not all(1 <= jobs <= 10_000 for jobs in (arguments.gang, *arguments.jobs)):
        parser.error("--gang and --jobs must be from 1 to 10000")
    if not all(1 <= jobsets <= 2000 for jobsets in (arguments.small, *arguments.running)):
        parser.error("--small and --running must be from 1 to 2000")
    if UPSTREAM in (arguments.contenders or ()) and not os.environ.get("JOBSET_BIN"):
        parser.error("upstream needs JOBSET_BIN, KUEUE_BIN and KUEUE_MANIFESTS")
    run_script(_run_suites(arguments), "The benchmark")


if __name__ == "__main__":
    main()
