import pytest

from elastic_controller.jobset.decide import decide
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.quota.stale_status import get_requeue_time, is_evaluation_overdue
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kueue.workarounds.equivalence_hash import build_marker
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import assert_steady_state, start_cluster
from tests.support.objects import get_name
from tests.unit.jobset.quota.views import (
    add_condition,
    build_holder,
    patch_workload,
)


def create_edited_slice(**queue):
    return (
        start_cluster(build.rjob("w", 2), quotas={"a": 3})
        .edit_queue(**queue)
        .scale_jobset(5)
        .run_until_stable()
        .scale_jobset(3)
    )


def start_initial_size_search():
    return (
        FakeCluster(build.jobset(build.rjob("w", 2, 2), scale={"minReplicas": 1}), {"a": 3})
        .run_controller()
        .run_kueue_cycle()
    )


def get_edit_times_without_kueue(cluster):
    marks = []
    for _ in range(100):
        (pod_set,) = cluster.run_controller().advance_time(1).workloads[-1]["spec"]["podSets"]
        marks.append(pod_set["topologyRequest"]["subGroupIndexLabel"])
    return [marks.index(mark) for mark in dict.fromkeys(marks)]


@pytest.mark.parametrize("arrange", [create_edited_slice, start_initial_size_search])
def test_an_edit_that_kueue_does_not_evaluate_is_repeated_three_times(arrange):
    cluster = arrange()
    assert get_edit_times_without_kueue(cluster) == [0, 4, 12, 24]
    assert len(assert_steady_state(cluster).pods) == (3 if arrange is create_edited_slice else 2)


@pytest.mark.parametrize("queue", [{}, {"queueingStrategy": "StrictFIFO"}])
@pytest.mark.parametrize("scale", [{}, {"minReplicas": 1}])
def test_a_stale_rejection_with_the_new_observed_generation_is_ignored(queue, scale):
    cluster = start_cluster(build.rjob("w", 2), quotas={"a": 3}, scale=scale).edit_queue(**queue)
    cluster.scale_jobset(4).run_controller().run_kueue_cycle().scale_jobset(3).run_controller()
    waiting = cluster.workloads[-1]
    generation = waiting["metadata"]["generation"]
    redated = [each | {"observedGeneration": generation} for each in waiting["status"]["conditions"]]
    cluster.api.patch(WORKLOAD, get_name(waiting), {"status": {"conditions": redated}})
    assert cluster.run_controller().api.get(WORKLOAD, get_name(waiting))["metadata"]["generation"] == generation
    assert len(assert_steady_state(cluster).pods) == 3


def test_an_edit_is_not_repeated_in_a_strict_queue():
    assert get_edit_times_without_kueue(create_edited_slice(queueingStrategy="StrictFIFO")) == [0]


def test_a_repeated_edit_that_is_refused_leaves_the_backoff_alone():
    cluster = create_edited_slice().run_controller().advance_time(20)
    assert decide(cluster.build_snapshot(), cluster.api.now).requeue_at is None


@pytest.mark.parametrize(
    ("unevaluated_edits", "is_unconfirmed", "edited_at", "expected"),
    [
        (1, False, -3, (views.build_time(1), False)),
        (1, False, -4, (None, True)),
        (1, False, -5, (None, True)),
        (0, False, -5, (None, False)),
        (-1, False, -5, (None, False)),
        (0, True, -3, (views.build_time(1), False)),
        (0, True, None, (None, True)),
    ],
)
def test_an_edit_is_awaited_for_4_seconds_and_is_then_overdue(unevaluated_edits, is_unconfirmed, edited_at, expected):
    annotations = {
        names.UNCONFIRMED: "true" if is_unconfirmed else "",
        names.EDITED_AT: "" if edited_at is None else views.build_timestamp(edited_at),
    }
    pod_set = {"topologyRequest": build_marker("v1")}
    pending = build_holder(state="pending", pod_set=pod_set, annotations=annotations, generation=5)
    pending = add_condition(pending, "QuotaReserved", status=False, observedGeneration=5 - unevaluated_edits)
    arguments = ClusterLister(), patch_workload(pending, metadata={"namespace": "ns"}), views.NOW
    assert (get_requeue_time(*arguments), is_evaluation_overdue(*arguments)) == expected
