"""Measures what each part of `elastic_controller/tuning.py` is worth, by running the controller without it."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable
from statistics import median

from elastic_controller.manager.main import WORKING
from elastic_controller.sandbox.errors import run_script
from elastic_controller.sandbox.kueue import load_kueue_from_environment
from hack.bench import comparison, long_queue
from hack.bench.cluster_harness import OURS, Harness, start_harness
from hack.bench.measurements import Measurements

_LARGE_JOB_COUNT = 400
_MAX_FLOOD_JOBSETS = 2000


async def _measure_small_jobsets(harness: Harness) -> Measurements:
    results = await comparison.measure_small_jobsets(harness, jobset_count=9, pause=1.5)
    await harness.delete_jobsets()
    return results


async def _measure_large_jobset(harness: Harness) -> Measurements:
    await harness.add_nodes_for(_LARGE_JOB_COUNT)
    cpu_before = harness.read_cpu_seconds()
    results = await comparison.measure_start(harness, _LARGE_JOB_COUNT)
    results["Our CPU (s)"] = harness.read_cpu_seconds() - cpu_before
    results["Our writes"] = harness.audit.our_stored_writes
    await harness.delete_jobsets()
    return results


async def _measure_flood(harness: Harness) -> Measurements:
    results = await long_queue.measure_during_flood(harness, iter(range(_MAX_FLOOD_JOBSETS)), submitter_count=8)
    await harness.delete_jobsets()
    return {title: value for title, value in results.items() if title.startswith(("Start", "Scale", "Evict"))}


_EXPERIMENTS: dict[str, tuple[Callable[[Harness], Awaitable[Measurements]], dict[str, object]]] = {
    "reporting-delays": (_measure_small_jobsets, {"POST_CREATE_DELAY_SECONDS": 0, "FIRST_EVENT_DELAY_SECONDS": 0}),
    "debouncing": (_measure_large_jobset, {"DEBOUNCE_SECONDS_PER_JOB": 0, "PROGRESS_SECONDS": 0}),
    "lane-throttling": (_measure_flood, {"BUSY_SECONDS": 0, "LANE_CONCURRENCY": {"NORMAL": 1024, "BACKGROUND": 1024}}),
}
"""Each experiment has a case, and the overrides that disable its part of the tuning."""


async def _restart_controller(harness: Harness, values: dict[str, object]) -> None:
    processes = harness.sandbox.plane.processes
    await processes.terminate(OURS)
    program = f"from elastic_controller import cli, tuning; vars(tuning).update({values!r}); cli.main()"
    processes.start(
        OURS, [sys.executable, "-c", program, "run", f"--kubeconfig={harness.sandbox.controller_kubeconfig}"]
    )
    await processes.wait_for_log(OURS, WORKING)
    await harness.wait_until_idle()


async def _run_experiments(names: list[str], repeats: int) -> None:
    print(f"Quota is judged by {load_kueue_from_environment().description}.", flush=True)
    async with start_harness(OURS, distinct_images=False) as harness:
        for case, overrides in (_EXPERIMENTS[name] for name in names):
            variants = [("with the tuning", dict[str, object]()), ("without it", overrides)]
            runs: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
            for _ in range(repeats):
                for variant, values in variants:
                    await _restart_controller(harness, values)
                    for title, value in (await case(harness)).items():
                        runs[title, variant].append(value)
                # The cluster slows as it fills, so the order of the variants alternates.
                variants.reverse()
            for (title, variant), samples in sorted(runs.items()):
                print(
                    f"{title}, {variant}: {median(samples):.4g} ({min(samples):.4g} to {max(samples):.4g})", flush=True
                )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m hack.bench.tuning", description=__doc__)
    parser.add_argument("--experiments", nargs="+", choices=list(_EXPERIMENTS), default=list(_EXPERIMENTS))
    parser.add_argument("--repeats", type=int, choices=range(1, 11), default=4)
    arguments = parser.parse_args()
    run_script(_run_experiments(arguments.experiments, arguments.repeats), "The benchmark")


if __name__ == "__main__":
    main()
