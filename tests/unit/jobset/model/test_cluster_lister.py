from dataclasses import dataclass

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.jobset import JobSet
from tests.support import build
from tests.support.views import build_jobset, build_timestamp, build_workload


@dataclass
class OwnerLister(ClusterLister):
    owner: JobSet | None

    def get_owner_jobset(self, workload):
        return self.owner


def build_owned_workload(state="pending", sequence="0", has_owner=True):
    owners = [{"uid": "u", "controller": True}] if has_owner else []
    return build_workload(state, annotations={names.SEQUENCE: sequence}, ownerReferences=owners)


def test_the_base_lister_has_no_pending_workloads_in_any_namespace():
    lister = ClusterLister()
    assert (lister.watches_all_namespaces, lister.count_pending_workloads("ns", build.QUEUE)) == (True, 0)


@pytest.mark.parametrize("workload", [None, build_owned_workload("admitted"), build_workload("pending", active=False)])
def test_a_workload_that_is_missing_admitted_or_inactive_is_not_pending(workload):
    assert not OwnerLister(build_jobset()).is_still_pending(workload)


@pytest.mark.parametrize("sequence", ["0", "1"])
@pytest.mark.parametrize(
    ("owner", "expected"),
    [
        (build_jobset(), True),
        (build_jobset(scale={"replicas": 0}), False),
        (build_jobset(suspend=True), False),
        (JobSet(build.jobset() | {"metadata": {"name": "js", "deletionTimestamp": build_timestamp(0)}}), False),
        (None, False),
    ],
)
def test_a_queued_workload_of_this_controller_is_pending_only_while_its_jobset_requests_pods(sequence, owner, expected):
    assert OwnerLister(owner).is_still_pending(build_owned_workload(sequence=sequence)) is expected


@pytest.mark.parametrize("workload", [build_owned_workload(sequence=""), build_owned_workload(has_owner=False)])
def test_a_queued_workload_that_is_foreign_or_has_no_owner_is_pending_without_a_jobset(workload):
    assert OwnerLister(None).is_still_pending(workload)
