import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.snapshot import Snapshot
from tests.support.views import build_jobset, build_workload


@pytest.mark.parametrize(
    ("stored", "fields", "expected"),
    [
        ({}, {}, False),
        ({"queue": "main"}, {}, True),
        ({"parent": "TrainJob/parent"}, {}, True),
        ({}, {"copies": [build_workload().raw]}, True),
        ({}, {"workloads": [build_workload(annotations={names.SEQUENCE: "0"}).raw]}, True),
        ({}, {"workloads": [build_workload().raw]}, False),
    ],
)
def test_a_queue_a_parent_a_copy_or_a_workload_of_this_controller_puts_a_jobset_under_quota(stored, fields, expected):
    assert Snapshot(build_jobset(stored=stored).raw, **fields).is_under_quota is expected


def test_only_the_pod_security_labels_of_the_namespace_are_selected():
    expected = {"pod-security.kubernetes.io/enforce": "restricted"}
    assert Snapshot(None, namespace_labels={"team": "a", **expected}).pod_security_labels == expected
    assert Snapshot(None).pod_security_labels == {}
