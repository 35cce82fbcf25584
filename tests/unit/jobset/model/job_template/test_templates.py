import pytest

from elastic_controller.jobset.model.job_template.templates import (
    get_parallelism,
    has_mutable_parallelism,
    has_zero_parallelism,
)
from elastic_controller_api import ReplicatedJob


@pytest.mark.parametrize(
    ("spec", "parallelism", "is_mutable"),
    [
        ({}, 1, False),
        ({"completionMode": "Indexed"}, 1, True),
        ({"completionMode": "NonIndexed", "parallelism": 3, "completions": 3}, 3, False),
        ({"completionMode": "Indexed", "parallelism": 3, "completions": 9}, 3, False),
        ({"completionMode": "Indexed", "parallelism": 3, "completions": 2}, 2, False),
        ({"completionMode": "Indexed", "parallelism": 1}, 1, True),
        ({"completionMode": "Indexed", "completions": 1}, 1, True),
        ({"parallelism": 3}, 3, False),
    ],
)
def test_how_many_pods_a_job_runs_and_whether_that_can_change(spec, parallelism, is_mutable):
    assert (get_parallelism(spec), has_mutable_parallelism(ReplicatedJob(name="w", template={"spec": spec}))) == (
        parallelism,
        is_mutable,
    )


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ({}, False),
        ({"parallelism": 1, "completions": 1}, False),
        ({"parallelism": 0, "completions": 0}, False),
        ({"parallelism": 0, "completions": 1}, True),
        ({"parallelism": 0}, True),
    ],
)
def test_a_job_has_zero_parallelism_only_if_it_has_completions_to_run(spec, expected):
    assert has_zero_parallelism(ReplicatedJob(name="w", template={"spec": spec})) is expected
