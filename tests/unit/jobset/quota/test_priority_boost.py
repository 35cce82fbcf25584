import pytest

from elastic_controller.jobset.quota.priority import sync_priority_boost
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kueue import keys
from elastic_controller.kueue.workload import KueueWorkload
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster, start_with_admission_check
from tests.support.objects import get_name
from tests.unit.jobset.quota.views import build_holder, patch_workload


def build_field(boost):
    return {"spec": {"priorityBoost": boost}}


def build_annotation(boost):
    return {"metadata": {"annotations": {keys.PRIORITY_BOOST: None if boost is None else str(boost)}}}


for_each_kueue_version = pytest.mark.parametrize("build_boost", [build_field, build_annotation])


def get_priorities(cluster):
    return [KueueWorkload(workload).priority_value for workload in cluster.workloads]


def set_boost(cluster, workload, patch):
    cluster.api.patch(WORKLOAD, get_name(workload), patch)
    return cluster.run_until_stable()


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (build_field(5), 15),
        (build_annotation(-30), -20),
        (build_annotation("high"), 10),
        (build_field(0) | build_annotation(5), 10),
    ],
)
def test_the_effective_priority_includes_the_boost(changes, expected):
    assert KueueWorkload(apply_merge_patch(build.workload("w", 1, priority=10), changes)).priority_value == expected


@for_each_kueue_version
def test_a_slice_inherits_the_boost(build_boost):
    cluster = start_cluster()
    set_boost(cluster, cluster.holder, build_boost(50)).scale_jobset(2).run_until_stable()
    assert (cluster.status["ready"], get_priorities(cluster)) == (2, [50])


@for_each_kueue_version
def test_a_part_does_not_outrank_a_holder_with_a_negative_boost(build_boost):
    cluster = start_with_admission_check()
    set_boost(cluster, cluster.holder, build_boost(-50)).scale_jobset(3).run_until_stable()
    assert get_priorities(cluster) == [-50, -50]


@for_each_kueue_version
def test_a_pending_slice_follows_its_holder_but_a_later_boost_of_its_own_stays(build_boost):
    cluster = start_cluster(quotas={"a": 1}).scale_jobset(2).run_until_stable()
    holder, pending = cluster.workloads
    assert get_priorities(set_boost(cluster, holder, build_boost(50))) == [50, 50]
    assert get_priorities(set_boost(cluster, holder, build_boost(None))) == [0, 0]
    assert get_priorities(set_boost(cluster, pending, build_boost(7))) == [0, 7]


@for_each_kueue_version
def test_resizing_a_pending_workload_keeps_its_boost(build_boost):
    cluster = start_cluster(quotas={"a": 0})
    assert get_priorities(set_boost(cluster, cluster.holder, build_boost(50)).scale_jobset(2).run_until_stable()) == [
        50
    ]


@pytest.mark.parametrize("order", [("low", "high"), ("high", "low")])
def test_the_boost_decides_which_elastic_victim_shrinks_first(order):
    cluster = FakeCluster(quotas={"a": 8})
    for name in order:
        cluster.submit_jobset(build.jobset(build.rjob("w", 4), name=name, scale={"minReplicas": 1}))
        (workload,) = cluster.run_until_stable().list_owned_workloads(name)
        spec = {"priority": 1, "priorityBoost": 5} if name == "high" else {"priority": 2}
        cluster.api.patch(WORKLOAD, get_name(workload), {"spec": spec})
    cluster.add_competing_workload(5).run_kueue_cycle().run_until_stable(kueue=False)
    assert [len(cluster.list_jobset_pods(name)) for name in ("low", "high")] == [1, 2]


@pytest.mark.parametrize(("boost", "holder_version", "is_patched"), [(5, "3", True), (5, "1", False), (0, "3", False)])
def test_a_boost_is_copied_only_if_it_differs_and_the_holder_was_written_later(boost, holder_version, is_patched):
    holder = patch_workload(build_holder(resourceVersion=holder_version), **build_field(boost))
    patch = sync_priority_boost([holder], build_holder(state="pending", resourceVersion="2"))
    assert (patch and patch.changes["spec"]) == ({"priorityBoost": boost} if is_patched else None)
