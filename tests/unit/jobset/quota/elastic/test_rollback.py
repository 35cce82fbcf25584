from datetime import datetime

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import POD, WORKLOAD
from elastic_controller.kube.objects import get_label
from tests.support import build
from tests.support.fakes.fake_cluster import RUNNING, FakeCluster
from tests.support.fakes.scenarios import (
    count_created_pods,
    get_evicted_workload_names,
    get_pod_names,
    get_pod_set_counts,
    get_ready_pod_names,
    start_cluster,
    start_elastic_cluster,
)
from tests.support.objects import get_name

GROWTH_TIMEOUT = 600


def test_a_growth_whose_pods_never_come_up_is_undone_even_after_a_yield():
    cluster = start_elastic_cluster(quotas={"a": 2})
    cluster.pods_become_ready = False
    cluster.set_quota(a=6)
    cluster.run_until_stable().add_competing_workload(1)
    cluster.run_until_stable().advance_time(601)
    assert cluster.run_until_stable().status["granted"] == 2


def test_an_undone_growth_backs_off_longer_each_time_and_then_succeeds():
    cluster = start_cluster(build.rjob("w", 2))
    first, cluster.pods_become_ready = get_pod_names(cluster), False
    cluster.scale_jobset(4)
    for backoff in (GROWTH_TIMEOUT, 2 * GROWTH_TIMEOUT):
        assert get_pod_set_counts(cluster.run_until_stable()) == [[4]]
        cluster.advance_time(GROWTH_TIMEOUT + 1)
        cluster.run_until_stable()
        cluster.advance_time(backoff - 30)
        assert (get_pod_set_counts(cluster.run_until_stable()), get_pod_names(cluster)) == ([[2]], first)
        assert cluster.get_condition("Granted")["reason"] == "GrowthUndone"
        assert is_true(cluster.holder, "PodsReady")
        cluster.advance_time(30)
    cluster.pods_become_ready = True
    assert cluster.run_until_stable().status["ready"] == 4
    assert "growth" not in cluster.status


def test_undoing_a_growth_keeps_an_earlier_one_whose_pods_came_up():
    cluster = start_cluster(build.rjob("w", 2))
    cluster.pods_become_ready = False
    for size in (4, 8):
        cluster.scale_jobset(size)
        cluster.run_until_stable()
    for pod in cluster.api.list_objects(POD):
        if int(get_label(pod, names.JOB_INDEX)) < 4:
            cluster.api.patch(POD, get_name(pod), {"status": RUNNING})
    cluster.run_until_stable().advance_time(GROWTH_TIMEOUT + 1)
    assert get_pod_set_counts(cluster.run_until_stable()) == [[4]]


def test_an_unhealthy_old_pod_does_not_undo_a_growth():
    cluster = start_cluster(build.rjob("w", 2))
    cluster.api.patch(POD, min(get_pod_names(cluster)), {"status": {"phase": "Unknown"}})
    cluster.scale_jobset(4)
    cluster.run_until_stable().advance_time(GROWTH_TIMEOUT + 1)
    assert get_pod_set_counts(cluster.run_until_stable()) == [[4]]


def test_an_eviction_during_an_unconfirmed_growth_requeues_at_the_size_that_ran():
    cluster = start_cluster(build.rjob("w", 2))
    cluster.pods_become_ready = False
    cluster.scale_jobset(4)
    cluster.run_until_stable().set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "Preempted")
    assert get_pod_set_counts(cluster.run_until_stable(kueue=False)) == [[2]]


def test_the_backoff_doubles_up_to_an_hour_and_ends_when_another_size_is_asked_for():
    cluster, backoffs = start_cluster(), []
    cluster.pods_become_ready = False
    cluster.scale_jobset(2)
    for _ in range(5):
        growth = cluster.run_until_stable().advance_time(GROWTH_TIMEOUT).run_controller().status["growth"]
        backoffs.append((datetime.fromisoformat(growth["retryAt"]) - cluster.api.now).total_seconds())
        cluster.run_until_stable().advance_time(backoffs[-1] if len(backoffs) < 5 else 0)
    assert backoffs == [600, 1200, 2400, 3600, 3600]
    assert "not ready in time, so the JobSet is back at 1" in cluster.get_condition("Granted")["message"]
    assert cluster.scale_jobset(3).run_until_stable().status["granted"] == 3


def test_wider_jobs_whose_new_pods_are_not_ready_are_narrowed_again():
    cluster = start_cluster(build.rjob("w", 2, 1), scale={"unit": "Pods"})
    first, cluster.pods_become_ready = cluster.pods, False
    assert cluster.scale_jobset(2).run_until_stable().advance_time(GROWTH_TIMEOUT).run_until_stable().pods == first


def start_with_pods_ready_timeout(timeout):
    cluster = FakeCluster(
        build.jobset(build.rjob("w", 2)), kueue_settings={"waitForPodsReady": {"timeout": timeout}}
    ).run_until_stable()
    cluster.pods_become_ready = False
    return cluster


def run_for_seconds(seconds, cluster):
    for _ in range(seconds):
        cluster.advance_time(1).run_until_stable()
    return cluster


@pytest.mark.parametrize("is_hidden", [False, True], ids=["Kueue's timeout is known", "it is not"])
def test_a_growth_is_undone_before_kueue_would_evict_and_then_backs_off(is_hidden):
    cluster = start_with_pods_ready_timeout("20s")
    first = cluster.pods
    run_for_seconds(130, (cluster.delete_kueue_config_map() if is_hidden else cluster).scale_jobset(4))
    cluster.advance_time(GROWTH_TIMEOUT if is_hidden else 0).run_until_stable()
    assert (cluster.pods, get_evicted_workload_names(cluster), count_created_pods(cluster)) == (first, set(), 4)
    assert cluster.get_condition("Granted")["reason"] == "GrowthUndone"


def test_the_backoff_outlives_an_eviction_that_comes_while_the_controller_is_down():
    cluster = start_with_pods_ready_timeout("20s").scale_jobset(4).run_controller().run_kueue_cycle().run_controller()
    cluster.advance_time(30).run_kueue_cycle().restart_controller().pods_become_ready = True
    assert (len(run_for_seconds(60, cluster).pods), len(get_evicted_workload_names(cluster))) == (2, 1)
    assert cluster.get_condition("Granted")["reason"] == "GrowthUndone"


@pytest.mark.parametrize(("no_node_for", "kept"), [(["js-w-5-"], 5), (["js-w-4-", "js-w-5-"], 4), (["js-w-3-"], 6)])
def test_an_elastic_growth_is_undone_only_as_far_as_no_ready_pod_stops(no_node_for, kept):
    cluster = start_elastic_cluster(quotas={"a": 2})
    cluster.unschedulable_prefixes.update(no_node_for)
    ready = get_ready_pod_names(cluster.set_quota(a=6).run_until_stable())
    cluster.advance_time(GROWTH_TIMEOUT + 1).run_until_stable()
    assert (get_pod_set_counts(cluster), get_ready_pod_names(cluster)) == ([[kept]], ready)
