"""Runs the tests that need no cluster against a seeded sample of mutants of the deciding code.

Cosmic Ray makes the mutants. It offers up to eleven for one operator, most of which fail at once, so the sample is
drawn by source span: each span is as likely as any other, and gives one mutant. A mutant first runs the nearest tests
that execute its line. All tests then run once with all survivors applied, and each survivor runs those that failed.
One mutant can mask another, so the kill rate is a lower bound.
"""

import argparse
import ast
import difflib
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.util import cache_from_source
from itertools import accumulate, compress, islice
from math import inf
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from coverage import CoverageData

ROOT = Path(__file__).resolve().parent.parent
_MUTATED_DIRECTORIES = ("elastic_controller/jobset", "elastic_controller/pool/decide")
_EXCLUDED_DIRECTORY = "elastic_controller/jobset/controller"
_COPIED_PATHS = ("api", "config", "crds", "docs", "elastic_controller", "hack", "tests", "pyproject.toml")
_TEST_DIRECTORIES = ("tests/unit/jobset", "tests/unit/pool", "tests/unit/kueue", "tests/release", "tests/simulation")
_FULL_RUN_OPTIONS = ("--numprocesses=auto", "--report-log=report.jsonl")
_SIMULATION_EXAMPLES = "15"
_TIMEOUT_SECONDS, _FULL_RUN_TIMEOUT_SECONDS = 900, 1800
_REQUIRED_PERCENT = 85
# Removing a decorator only breaks the import or a cache, and `is` for `==` rarely changes a result.
_SKIPPED_OPERATORS = ("RemoveDecorator", "Eq_Is", "Lt_Is", "LtE_Is", "Gt_Is", "GtE_Is", "_Is_Eq", "_IsNot_NotEq")


@dataclass(frozen=True)
class Mutant:
    path: Path
    """Relative to the repository root."""
    line: int
    operator: str
    occurrence: int

    def render_source(self) -> str:
        operator = plugins.get_operator(self.operator)()
        return str(mutate_code((ROOT / self.path).read_text(), operator, self.occurrence))

    def has_valid_syntax(self) -> bool:
        """Cosmic Ray can produce `not name := value`, which every test would kill without checking anything."""
        try:
            ast.parse(self.render_source())
        except SyntaxError:
            return False
        return True

    def format_diff(self) -> str:
        diff = difflib.ndiff((ROOT / self.path).read_text().splitlines(), self.render_source().splitlines())
        changed = (f"    {line[0]} {line[1:].strip()}" for line in diff if line[0] in "+-")
        return "\n".join([f"{self.path}:{self.line}", *changed])


def _group_mutants_by_span(path: Path) -> list[list[Mutant]]:
    """Returns the possible mutants of one file, grouped by the source span that they change.

    The options of `@dataclass` are excluded: `frozen` and `slots` only restrict what other code may do.
    """
    source = (ROOT / path).read_text()
    nodes, annotations = list(ast_nodes(get_ast(source))), list(_list_annotation_spans(source))
    lines = source.split("\n")
    by_span: defaultdict[object, list[Mutant]] = defaultdict(list)
    for name in sorted(plugins.operator_names()):
        operator_class = plugins.get_operator(name)
        if operator_class.arguments() or any(skipped in name for skipped in _SKIPPED_OPERATORS):
            continue
        operator = operator_class()
        spans = (span for node in nodes for span in operator.mutation_positions(node))
        for occurrence, (start, end) in enumerate(spans):
            is_class_option = lines[start[0] - 1].lstrip().startswith("@dataclass")
            if not is_class_option and not any(first <= start < last for first, last in annotations):
                by_span[start, end].append(Mutant(path, start[0], name, occurrence))
    return list(by_span.values())


def _list_annotation_spans(source: str) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """Yields where each type annotation starts and ends. mypy checks those, and they do not run."""
    for node in ast.walk(ast.parse(source)):
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            yield (annotation.lineno, annotation.col_offset), (annotation.end_lineno, annotation.end_col_offset)


def _sample_mutants(seed: int, count: int, directories: Sequence[str]) -> tuple[list[Mutant], int]:
    """Returns the sample, and the number of source spans that it was drawn from."""
    paths = sorted(path.relative_to(ROOT) for directory in directories for path in (ROOT / directory).rglob("*.py"))
    sites = [
        site for path in paths if not path.is_relative_to(_EXCLUDED_DIRECTORY) for site in _group_mutants_by_span(path)
    ]
    rng = random.Random(seed)
    mutants = (rng.choice(site) for site in rng.sample(sites, len(sites)))
    return list(islice(filter(Mutant.has_valid_syntax, mutants), count)), len(sites)


def _run_pytest(copy: Path, *arguments: str, timeout: float | None = None) -> bool:
    """Returns whether pytest passes in the repository copy `copy`. A timeout, as in an endless loop, is a failure."""
    variables = os.environ | {"PYTHONPATH": f"{copy}:{copy / 'api'}", "SIMULATION_EXAMPLES": _SIMULATION_EXAMPLES}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "pytest", "--quiet", "--tb=no", *arguments]
    try:
        return not subprocess.run(command, cwd=copy, env=variables, capture_output=True, timeout=timeout).returncode
    except subprocess.TimeoutExpired:
        return False


def _run_tests(copy: Path, tests: Sequence[str], *options: str) -> bool:
    """Returns whether the tests with the node IDs `tests` pass."""
    (copy / "selection.txt").write_text("\n".join(tests))
    return not tests or _run_pytest(copy, "--exitfirst", "@selection.txt", *options, timeout=_TIMEOUT_SECONDS)


@dataclass(frozen=True)
class Baseline:
    """Which tests execute each line of the unchanged code, and how long each test takes."""

    copy: Path
    coverage: CoverageData
    seconds_by_test: dict[str, float]

    def select_tests(self, mutant: Mutant, candidates: Set[str], budget_seconds: float) -> list[list[str]]:
        """Returns batches of the `candidates` that reach `mutant`: the nearest and fastest, within `budget_seconds`."""
        contexts_by_line = self.coverage.contexts_by_lineno(str(self.copy / mutant.path))
        # A line that only runs on import, such as a constant, is reached by every test of its module.
        contexts = set(contexts_by_line.get(mutant.line, ())) - {""} or set().union(*contexts_by_line.values())
        tests = candidates & {context.rpartition("|")[0] for context in contexts}
        directory = Path("tests/unit", *mutant.path.parent.parts[1:])

        def get_distance(test: str) -> int:
            return 0 if f"/test_{mutant.path.name}::" in test else 1 if test.startswith(f"{directory}/") else 2

        ordered = sorted(tests, key=lambda test: (get_distance(test), self.seconds_by_test[test], test))
        elapsed = accumulate(self.seconds_by_test[test] for test in ordered)
        selected = [test for test, seconds in zip(ordered, elapsed, strict=True) if seconds <= budget_seconds]
        # Collection takes most of the time, so each batch is a process of its own.
        return [[test for test in selected if (get_distance(test) < 2) == is_near] for is_near in (True, False)]


def _read_reports(copy: Path) -> list[dict[str, Any]]:
    reports = map(json.loads, (copy / "report.jsonl").read_text().splitlines())
    return [report for report in reports if report.get("when") == "call"]


def _find_failing_tests(copy: Path, mutants: Sequence[Mutant]) -> set[str]:
    """Returns the tests that fail with all `mutants` applied at once. Only the last on each line applies."""
    for mutant in mutants:
        lines, index = (copy / mutant.path).read_text().split("\n"), mutant.line - 1
        lines[index] = mutant.render_source().split("\n")[index]
        _write_source(copy / mutant.path, "\n".join(lines))
    _run_pytest(copy, *_FULL_RUN_OPTIONS, *_TEST_DIRECTORIES, timeout=_FULL_RUN_TIMEOUT_SECONDS)
    for mutant in mutants:
        _write_source(copy / mutant.path, (ROOT / mutant.path).read_text())
    return {report["nodeid"] for report in _read_reports(copy) if report["outcome"] == "failed"}


def _record_baseline(copy: Path, directories: Sequence[str]) -> Baseline:
    options = [*_FULL_RUN_OPTIONS, "--cov-context=test", "--cov-report="]
    if not _run_pytest(copy, *options, *(f"--cov={path}" for path in directories), *_TEST_DIRECTORIES):
        sys.exit("The tests fail without any mutant. Run `make test` first.")
    seconds_by_test = {report["nodeid"]: report["duration"] for report in _read_reports(copy)}
    if not _run_tests(copy, list(seconds_by_test), "--collect-only"):
        sys.exit("pytest rejects a test's node ID, so every mutant would appear to be killed.")
    coverage = CoverageData(str(copy / ".coverage"))
    coverage.read()
    return Baseline(copy, coverage, seconds_by_test)


def _write_source(path: Path, source: str) -> None:
    path.write_text(source)
    # Python would reuse the stale bytecode for a file of the same size that is written in the same second.
    Path(cache_from_source(str(path))).unlink(missing_ok=True)


def _find_survivors(
    mutants: Sequence[Mutant], select_tests: Callable[[Mutant], list[list[str]]], directories: Sequence[Path]
) -> list[Mutant]:
    """Returns the `mutants` that pass their selected tests. One runs at a time in each of the `directories`."""
    copies: SimpleQueue[Path] = SimpleQueue()
    for directory in directories:
        copies.put(directory)

    def is_survivor(mutant: Mutant, batches: list[list[str]]) -> bool:
        copy = copies.get()
        try:
            _write_source(copy / mutant.path, mutant.render_source())
            return all(_run_tests(copy, tests) for tests in batches)
        finally:
            _write_source(copy / mutant.path, (ROOT / mutant.path).read_text())
            copies.put(copy)

    with ThreadPoolExecutor(len(directories)) as pool:
        return list(compress(mutants, pool.map(is_survivor, mutants, map(select_tests, mutants))))


def _copy_repository(directory: Path) -> Path:
    directory.mkdir()
    for name in _COPIED_PATHS:
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, directory / name)
    return directory


def main() -> None:
    parser = argparse.ArgumentParser(prog="make mutate", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=150, help="mutants in the sample")
    parser.add_argument(
        "--under", nargs="+", default=_MUTATED_DIRECTORIES, metavar="DIRECTORY", help="the code to mutate"
    )
    parser.add_argument("--seconds", type=float, default=40, help="of tests for each mutant in the first round")
    arguments = parser.parse_args()
    mutants, sites = _sample_mutants(arguments.seed, max(0, arguments.count), arguments.under)
    if not mutants:
        parser.error("--count and --under leave nothing to mutate")

    with tempfile.TemporaryDirectory() as parent:
        directories = [_copy_repository(Path(parent, str(index))) for index in range(len(os.sched_getaffinity(0)))]
        baseline = _record_baseline(directories[0], arguments.under)
        select = partial(
            baseline.select_tests, candidates=baseline.seconds_by_test.keys(), budget_seconds=arguments.seconds
        )
        survivors = _find_survivors(mutants, select, directories)
        select = partial(
            baseline.select_tests, candidates=_find_failing_tests(directories[0], survivors), budget_seconds=inf
        )
        survivors = _find_survivors(survivors, select, directories)

    for mutant in survivors:
        print(mutant.format_diff())
    survivor_count = len(survivors)
    percent = 100 * (len(mutants) - survivor_count) / len(mutants)
    print(f"Seed {arguments.seed}, {sites} spans: {survivor_count} of {len(mutants)} survived, {percent:.1f}% killed.")
    sys.exit(0 if percent >= _REQUIRED_PERCENT else f"At least {_REQUIRED_PERCENT}% must be killed.")


if __name__ == "__main__":
    main()
