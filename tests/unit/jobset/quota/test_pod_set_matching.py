import pytest

from elastic_controller.jobset.quota.pod_set_matching import find_basic_difference
from tests.support import build

OVERHEAD = {"overhead": {"cpu": "250m"}}
SANDBOXED = {"runtimeClassName": "sandbox"}


@pytest.mark.parametrize(
    ("fields", "workload_fields", "expected"),
    [
        ({}, {}, None),
        ({"image": "trainer:v2"}, {}, "containers"),
        ({}, {"image": "trainer:v2"}, "containers"),
        ({"resources": {"requests": {"cpu": "2"}}}, {}, "pod-level resources"),
        (OVERHEAD, {}, "requests of cpu"),
        ({}, OVERHEAD, None),
        (OVERHEAD | SANDBOXED, SANDBOXED, None),
        (SANDBOXED, {}, "runtimeClassName"),
        ({"resourceClaims": [{"name": "gpu", "resourceClaimName": "gpu"}]}, {}, "resourceClaims"),
    ],
)
def test_a_pod_differs_if_it_runs_another_program_or_uses_more_than_is_charged(fields, workload_fields, expected):
    assert find_basic_difference(build.pod(**fields)["spec"], build.pod(**workload_fields)["spec"]) == expected
