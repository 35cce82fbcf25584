import pytest

from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    get_evicted_workload_names,
    has_quota,
    start_cluster,
    start_jobset,
)
from tests.support.objects import get_name


def preempt_during_double_counting(preemptor_pods, least=None):
    """Of a quota of 10, `js` holds 4. `other` has just grown from 2 to 3, and its holder has no slice name."""
    cluster = start_jobset(
        start_cluster(build.rjob("w", 4), quotas={"a": 10}, scale={"minReplicas": least} if least else {}),
        "other",
        build.QUEUE,
        2,
    )
    (holder,) = cluster.list_owned_workloads("other")
    unnamed = {"annotations": {keys.SLICE_NAME: None}}
    cluster.api.patch(WORKLOAD, get_name(holder), {"metadata": unnamed, "spec": {"priority": 100}})
    cluster.scale_jobset(3, "other").run_controller().plan_kueue_writes()
    cluster.apply_kueue_writes(finishes_holder=False)
    assert get_evicted_workload_names(cluster.add_competing_workload(preemptor_pods).run_kueue_cycle()) == {
        get_name(cluster.holder)
    }
    return cluster


@pytest.mark.parametrize("least", [None, 1], ids=["fixed", "elastic"])
def test_no_pod_stops_for_a_preemptor_that_fits_once_the_replaced_holder_is_finished(least):
    cluster = assert_steady_state(preempt_during_double_counting(3, least))
    assert (count_removed_pods(cluster), has_quota(cluster), cluster.status["ready"]) == (0, True, 4)


def test_an_elastic_jobset_releases_only_the_actual_shortfall():
    cluster = assert_steady_state(preempt_during_double_counting(4, least=1))
    assert (count_removed_pods(cluster), has_quota(cluster)) == (1, True)


def test_a_fixed_size_jobset_that_is_needed_stops_at_once():
    assert preempt_during_double_counting(4).run_controller().status["state"] == "Evicted"


def test_an_eviction_proceeds_if_kueue_keeps_reporting_the_shortfall():
    cluster = preempt_during_double_counting(3)
    assert [cluster.advance_time(seconds).run_controller().status["state"] for seconds in (0, 3)] == [
        "Running",
        "Evicted",
    ]


def test_a_fixed_size_jobset_stops_nothing_for_a_preemptor_that_has_gone():
    cluster = start_cluster(build.rjob("w", 8)).add_competing_workload(2).run_kueue_cycle()
    cluster.api.delete(WORKLOAD, "rival")
    assert (count_removed_pods(assert_steady_state(cluster)), len(get_evicted_workload_names(cluster))) == (0, 1)


@pytest.mark.parametrize("seconds", [0, 60])
def test_a_fixed_size_jobset_keeps_its_pods_if_its_ongoing_scale_down_frees_enough(seconds):
    cluster = (
        start_cluster(build.rjob("w", 8))
        .scale_jobset(5)
        .run_until_stable(stops_pods=False)
        .add_competing_workload(3)
        .run_until_stable(stops_pods=False)
    )
    cluster.advance_time(seconds).run_until_stable(kueue=False)
    assert (
        count_removed_pods(assert_steady_state(cluster)),
        has_quota(cluster),
        len(get_evicted_workload_names(cluster)),
    ) == (3, True, 1)
