"""Runs seeded random histories against the real Kueue, under each way of setting it up.

The seed fixes the operations; their timing varies.
"""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from elastic_controller.sandbox.cluster import start_cluster
from elastic_controller.sandbox.errors import SandboxError, run_script
from elastic_controller.sandbox.kueue import load_kueue_from_environment
from elastic_controller.sandbox.multikueue import start_clusters
from hack.conformance import multikueue
from hack.conformance.multikueue.suite import FLAGS, MultiKueueSuite
from hack.conformance.setups import SETUPS
from hack.conformance.suite import Suite
from hack.revisions import check_out_revision

_SHORT_DEFAULTS, _LONG_DEFAULTS = {"seeds": 4, "episodes": 1}, {"seeds": 5, "episodes": 2}


async def run_suite(arguments: argparse.Namespace) -> None:
    if not os.environ.get("KUEUE_BIN"):
        raise SandboxError(
            "it needs the real Kueue. Set KUEUE_BIN to Kueue's manager program, and KUEUE_MANIFESTS to a directory "
            "with its CRDs in crds/ and its webhook configurations in webhooks.yaml"
        )
    kueue, defaults = load_kueue_from_environment(), _LONG_DEFAULTS if arguments.long else _SHORT_DEFAULTS
    seeds = range(arguments.first_seed, arguments.first_seed + (arguments.seeds or defaults["seeds"]))
    setups = [setup for setup in SETUPS if setup.name in (arguments.setups or [setup.name])]
    with tempfile.TemporaryDirectory() as directory:
        variables = check_out_revision(arguments.revision, Path(directory)) if arguments.revision else {}
        print(f"Seeds {seeds[0]} to {seeds[-1]}, with {kueue.description}", flush=True)
        episodes, suites = arguments.episodes or defaults["episodes"], list[Suite | MultiKueueSuite]()
        if setups:
            async with start_cluster(kueue) as sandbox:
                suites.append(
                    suite := Suite(sandbox, seeds, episodes, arguments.concurrency, arguments.timeline, variables)
                )
                await suite.run(setups)
        if multikueue.NAME in (arguments.setups or [multikueue.NAME]):
            async with start_clusters(2, *FLAGS, variables=variables) as clusters:
                suites.append(
                    multikueue_suite := MultiKueueSuite(clusters, arguments.concurrency, arguments.timeline, variables)
                )
                await multikueue_suite.run(seeds, episodes)
    print(yaml.safe_dump(dict(sum((each.counts for each in suites), Counter[str]()))))
    if failures := [failure for each in suites for failure in each.failures]:
        raise SandboxError("".join(f"\n  {failure}" for failure in failures))
    print("The conformance run passed.")


def _parse_positive_int(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1_000_000:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 1000000")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--long", action="store_true", help="more seeds, and longer histories")
    parser.add_argument(
        "--setups", nargs="+", choices=[*(setup.name for setup in SETUPS), multikueue.NAME], help="by default all"
    )
    parser.add_argument("--first-seed", type=_parse_positive_int, default=1)
    parser.add_argument("--seeds", type=_parse_positive_int, help="how many for each set-up")
    parser.add_argument("--episodes", type=_parse_positive_int, help="how many in each history")
    parser.add_argument(
        "--concurrency", type=_parse_positive_int, default=Suite.concurrency, help="how many histories run side by side"
    )
    parser.add_argument(
        "--timeline", type=_parse_positive_int, default=Suite.timeline_lines, help="its lines, for each failure"
    )
    parser.add_argument("--revision", help="judge the controller of this git revision instead")
    run_script(run_suite(parser.parse_args()), "The conformance run")


if __name__ == "__main__":
    main()
