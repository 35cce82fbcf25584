"""Fuzzes each target in a process of its own, with limits on memory and time. Exits with 1 if an input fails."""

import argparse
import faulthandler
import math
import multiprocessing
import resource
import sys
from collections.abc import Callable
from functools import partial

from hack.fuzz import check_targets, model_targets
from hack.fuzz.engine import Target, fuzz_target

TARGET_BUILDERS: dict[str, Callable[[], Target]] = {
    "check-text": check_targets.build_text_target,
    "check-values": check_targets.build_values_target,
    **{
        f"{name}-metadata": partial(model_targets.build_metadata_target, pipeline)
        for name, pipeline in model_targets.PIPELINES.items()
    },
    "jobset-status": model_targets.build_status_target,
    "manager-record": model_targets.build_manager_record_target,
}
_STARTUP_CPU_SECONDS = 60


def _run_target(name: str, arguments: argparse.Namespace) -> None:
    faulthandler.enable()
    resource.setrlimit(resource.RLIMIT_AS, (arguments.memory_mib << 20,) * 2)
    # The timeout of an input cannot interrupt a loop in C. This limit then kills the process.
    cpu_seconds = math.ceil(arguments.seconds + arguments.input_seconds) + _STARTUP_CPU_SECONDS
    resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
    target = TARGET_BUILDERS[name]()
    result = fuzz_target(
        target, seconds=arguments.seconds, cpu_seconds_per_input=arguments.input_seconds, seed=arguments.seed
    )
    print(f"{name}: {result.input_count:,} inputs, {len(result.failures)} distinct failures")
    for signature, report in result.failures.items():
        print(f"  {signature}\n    {report}")
    sys.exit(1 if result.failures else 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--target", action="append", choices=TARGET_BUILDERS, help="repeatable; all if unset")
    parser.add_argument("--seconds", type=float, default=60, help="duration of each target")
    parser.add_argument("--input-seconds", type=float, default=10, help="CPU time after which one input fails")
    parser.add_argument("--memory-mib", type=int, default=2048, help="address space of each target's process")
    parser.add_argument("--seed", type=int, default=0, help="fixes the sequence of inputs")
    arguments = parser.parse_args()

    exit_code = 0
    for name in arguments.target or TARGET_BUILDERS:
        process = multiprocessing.get_context("fork").Process(target=_run_target, args=(name, arguments))
        process.start()
        process.join()
        if process.exitcode:
            exit_code = 1
            if process.exitcode < 0:
                print(f"{name}: killed by signal {-process.exitcode}", flush=True)
    return exit_code


if __name__ == "__main__":
    sys.exit(main())
