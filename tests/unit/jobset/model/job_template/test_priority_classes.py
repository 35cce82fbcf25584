import pytest

from elastic_controller.jobset.model.job_template.priority_classes import get_pod_priority
from tests.support import build

DEFAULTS = {"a": {"value": 7, "globalDefault": True}, "b": {"value": 5, "globalDefault": True}}


@pytest.mark.parametrize(
    ("defaults", "name", "expected"),
    [({}, "", 0), (DEFAULTS, "", 5), (DEFAULTS, "low", -3), (DEFAULTS, "missing", None)],
)
def test_a_pod_has_the_priority_of_its_class_or_of_the_lowest_default_class_or_zero(defaults, name, expected):
    assert get_pod_priority({"low": {"value": -3}, **defaults}, build.pod(priorityClassName=name)) == expected
