"""Targets for `check`. Any file must give a bounded number of short, printable findings, and no exception."""

import asyncio
import json
import tempfile
from collections.abc import Sequence
from typing import Any

from hypothesis import strategies as st

from elastic_controller import manifests
from elastic_controller.check import offline, schemas
from elastic_controller.check.report import Report
from elastic_controller.kube.objects import Json
from hack.fuzz.engine import Target
from hack.fuzz.mutations import (
    JSON_VALUES,
    Assignment,
    Splice,
    build_splice_strategy,
    list_schema_paths,
    list_value_paths,
)

_YAML_TOKENS = (
    *("&a ", "*a", "*a, ", "&a [*a]", "<<: ", "<<: *a\n", "? ", "- ", ": ", "|\n", ">-\n", "#", "\n---\n", "\n...\n"),
    *("!!int ", "!!float ", "!!binary ", "!!set ", "!!merge ", "! ", "%TAG !a! b\n", "%YAML 1.1\n", "kind: List\n"),
    *("0x", "0o", "0b", "_", ".inf", "~", "\ufeff", "\x85", "\r", '"\\ud800"', "\\ud83d\\ude80", "\x1b[2J"),
)
_ENCODINGS = ("utf-8", "utf-8", "utf-8-sig", "utf-16", "latin-1")
_MAX_LINE_LENGTH = 40_000
"""A field's path has at most 100 steps, and a step is cut off at 317 characters."""
_MAX_ERRORS_PER_ASSIGNMENT = 8
"""More errors than this for one wrong value mean that valid fields are reported too."""


def build_text_target() -> Target:
    samples = {path.name: path.read_text() for path in sorted(manifests.SAMPLES.glob("*.yaml"))}
    samples |= {f"{name} as JSON": json.dumps(obj, indent=1) for name, obj in _load_sample_objects().items()}

    def execute(case: tuple[str, str, Sequence[Splice]]) -> None:
        name, encoding, splices = case
        text = samples[name]
        for splice in splices:
            text = splice.apply_to(text)
        _run_check(text.encode(encoding, "replace"))

    splices = st.lists(build_splice_strategy(_YAML_TOKENS), min_size=1, max_size=4)
    return Target(st.tuples(st.sampled_from(list(samples)), st.sampled_from(_ENCODINGS), splices), execute)


def build_values_target() -> Target:
    samples = _load_sample_objects()

    def build_case_strategy(name: str) -> st.SearchStrategy[Any]:
        kind = offline.infer_kind(samples[name])
        assert kind is not None
        schema_paths = list(list_schema_paths(schemas.load_schema(kind)["properties"]["spec"], ("spec",)))
        paths = st.one_of(
            st.sampled_from(list(list_value_paths(samples[name]))),
            st.sampled_from([path for path in schema_paths if "template" not in path]),
            st.sampled_from(schema_paths),
        )
        assignments = st.builds(Assignment, paths, JSON_VALUES | build_splice_strategy())
        return st.tuples(st.just(name), st.lists(assignments, min_size=1, max_size=2))

    def execute(case: tuple[str, Sequence[Assignment]]) -> None:
        name, assignments = case
        obj = samples[name]
        for assignment in assignments:
            obj = assignment.apply_to(obj)
        error_count = _run_check(json.dumps(obj).encode())
        assert error_count <= _MAX_ERRORS_PER_ASSIGNMENT * len(assignments), f"{error_count} errors"

    return Target(st.one_of([build_case_strategy(name) for name in samples]), execute)


def _load_sample_objects() -> dict[str, Json]:
    paths = sorted(manifests.SAMPLES.glob("*.yaml"))
    return {path.name: obj for path in paths for obj in manifests.load_objects(path) if offline.infer_kind(obj)}


def _run_check(content: bytes) -> int:
    """Returns the number of errors."""
    lines: list[str] = []
    report = Report(lines.append, None, "default")
    with tempfile.NamedTemporaryFile(suffix=".yaml") as file:
        file.write(content)
        file.flush()
        asyncio.run(report.check_files([file.name]))
    assert all(line.isprintable() and len(line) <= _MAX_LINE_LENGTH for line in lines), "unprintable or long output"
    return report.counts["error"]
