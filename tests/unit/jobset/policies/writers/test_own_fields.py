import pytest

from elastic_controller.jobset.policies.writers.own_fields import build_copy, find_omitted_fields
from tests.support import build
from tests.support.views import build_jobset

PER_STAGE = {"quotaPolicy": "PerStage"}


@pytest.mark.parametrize(
    ("scale", "restored"),
    [
        ({"replicas": 10_000}, {"quotaPolicy", "scale"}),
        ({"replicas": 10_001}, {"quotaPolicy"}),
        ({"replicas": 10_001, "unit": "Pods"}, {"quotaPolicy", "scale"}),
        ({"replicas": "many"}, set()),
    ],
)
def test_an_invalid_copy_and_a_scale_beyond_10000_jobs_are_not_restored(scale, restored):
    jobset = build_jobset(stored={"ownFields": PER_STAGE | {"scale": scale, "written": 1}})
    assert set(find_omitted_fields(jobset.raw)) == restored


@pytest.mark.parametrize(("declared", "replicas"), [(0, 4), (1, 4), (2, 2)])
def test_a_copy_without_the_written_size_was_taken_at_zero_replicas(declared, replicas):
    jobset = build_jobset(build.rjob("w", declared), stored={"ownFields": {"scale": {"replicas": 4}}})
    assert find_omitted_fields(jobset.raw)["scale"]["replicas"] == replicas


def test_an_unset_parallelism_is_recorded_as_its_default_of_one():
    jobset = build_jobset(build.rjob(parallelism=None), scale={"unit": "Pods", "replicas": 4})
    assert build_copy(jobset).declared_units == 1
