"""The fuzzer finds, shrinks and reports injected faults, and its targets still match the code that they call."""

import json
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import strategies as st

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.kube.objects import get_annotation
from hack.fuzz import engine
from hack.fuzz.__main__ import TARGET_BUILDERS
from hack.fuzz.engine import Target, fuzz_target
from hack.fuzz.mutations import Assignment, Splice


def test_each_distinct_failure_is_reported_with_its_smallest_input(monkeypatch):
    # The fake clock advances one second per input, regardless of the machine's load.
    monkeypatch.setattr(engine, "time", SimpleNamespace(monotonic=count().__next__))

    def execute(number):
        if number >= 1000:
            raise OverflowError("too large")
        if number < -5:
            raise ValueError("too small")

    result = fuzz_target(Target(st.integers(), execute), seconds=300, cpu_seconds_per_input=10, seed=0)
    assert sorted(result.failures.values()) == ["'too large' for 1000", "'too small' for -6"]


def test_an_input_that_loops_is_interrupted_even_if_the_code_catches_exceptions():
    def execute(_):
        while True:
            try:
                sum(range(1000))
            except Exception:
                continue

    result = fuzz_target(Target(st.just(7), execute), seconds=0.3, cpu_seconds_per_input=0.05, seed=0)
    assert set(result.failures.values()) == {"'more than 0.05 s' for 7"}


def test_an_assignment_continues_into_a_json_string_and_leaves_the_original_unchanged():
    original = {"record": '{"sizes": ["12"], "kept": 1}'}
    mutated = Assignment(("record", "sizes", 0), Splice(1, 0, "9", 3)).apply_to(original)
    assert json.loads(mutated["record"]) == {"sizes": ["19992"], "kept": 1}
    assert original == {"record": '{"sizes": ["12"], "kept": 1}'}


def test_a_new_property_of_a_view_is_fuzzed_without_being_registered(monkeypatch):
    unchecked_index = property(lambda job: int(get_annotation(job.raw, names.JOB_INDEX)))
    monkeypatch.setattr(ChildJob, "unchecked_index", unchecked_index, raising=False)
    target = TARGET_BUILDERS["job-metadata"]()
    assignment = Assignment(("metadata", "annotations", names.JOB_INDEX), "x")
    with pytest.raises(ValueError, match="invalid literal"):
        target.execute(("format-1/elastic.yaml: Job js-w-0", [assignment]))


@pytest.mark.long
@pytest.mark.parametrize("name", TARGET_BUILDERS)
def test_a_short_run_of_a_target_finds_no_failure(name):
    result = fuzz_target(TARGET_BUILDERS[name](), seconds=5, cpu_seconds_per_input=20, seed=0)
    assert (result.failures, result.input_count > 0) == ({}, True)
