import pytest

from elastic_controller.kube.conditions import Condition, is_true, merge_conditions
from elastic_controller.kube.kinds import WORKLOAD
from tests.support import build
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_created_pods,
    count_removed_pods,
    get_full_eviction_message,
    get_pod_names,
    has_quota,
    start_cluster,
    start_elastic_cluster,
)


def test_a_jobset_is_fully_evicted_at_once_if_shrinking_to_the_minimum_is_not_enough():
    cluster = start_elastic_cluster()
    cluster.add_competing_workload(5)
    assert (get_pod_names(cluster.run_until_stable()), has_quota(cluster)) == (set(), True)
    assert "minimum of 2" in get_full_eviction_message(cluster)


def test_the_coordinator_is_not_yielded():
    cluster = start_elastic_cluster(coordinator={"replicatedJob": "w", "jobIndex": 4})
    cluster.add_competing_workload(2)
    assert "minimum of 5" in get_full_eviction_message(cluster.run_until_stable())


def test_a_second_preemptor_gets_its_share_too():
    cluster = start_elastic_cluster()
    for name in ("one", "two"):
        cluster.add_competing_workload(1, name)
    assert (len(get_pod_names(cluster.run_until_stable().run_until_stable())), count_created_pods(cluster)) == (4, 6)
    assert (has_quota(cluster, "one"), has_quota(cluster, "two"), "yielding" in cluster.status) == (True, True, False)


def test_a_shortfall_is_released_once_however_long_kueue_does_not_respond():
    cluster = start_elastic_cluster()
    cluster.add_competing_workload(2)
    cluster.run_kueue_cycle()
    for _ in range(3):
        cluster.run_until_stable(kueue=False).advance_time(10)
    assert len(get_pod_names(cluster.run_until_stable())) == 4


def test_a_jobset_releases_nothing_for_a_shortfall_in_a_flavor_that_it_does_not_use():
    cluster = start_elastic_cluster()
    cluster.add_competing_workload(2)
    cluster.run_kueue_cycle()
    cluster.run_until_stable(kueue=False)
    message = "insufficient unused quota for cpu in flavor b, 2 more needed. Pending the preemption of 1 workload(s)"
    quota_reserved = {"type": "QuotaReserved", "status": "False", "message": message}
    cluster.api.patch(WORKLOAD, "rival", {"status": {"conditions": [quota_reserved]}})
    cluster.advance_time(20)
    assert len(get_pod_names(cluster.run_until_stable(kueue=False))) == 4


def set_preemptor_condition(cluster, reason, message):
    quota_reserved = merge_conditions([], [Condition("QuotaReserved", False, reason, message)], cluster.api.now, 1)
    cluster.api.patch(WORKLOAD, "rival", {"status": {"conditions": quota_reserved}})
    return cluster


def test_without_a_parsable_shortfall_each_eviction_releases_one_unit():
    cluster, sizes = start_elastic_cluster(4).add_competing_workload(5), []
    for _ in range(3):
        set_preemptor_condition(cluster.run_kueue_cycle(), "WaitingForPreemptedWorkloads", "words that we do not know")
        sizes += [cluster.advance_time(seconds).run_controller().status["granted"] for seconds in (0, 2, 1)]
        cluster.run_until_stable(kueue=False)
    assert sizes == [3, 3, 3, 2, 2, 2, 0, 0, 0]
    assert "minimum of 2" in get_full_eviction_message(cluster)


@pytest.mark.parametrize(
    ("reason", "message"),
    [
        ("WaitingForQuota", "Workload no longer fits after processing another workload"),
        ("WaitingForQuota", "couldn't assign flavors to pod set w: no"),
        ("ReasonOfALaterKueue", "insufficient unused quota for cpu in flavor a, 2 more needed"),
    ],
)
def test_a_jobset_releases_nothing_to_a_workload_that_is_not_known_to_preempt(reason, message):
    cluster = set_preemptor_condition(
        start_elastic_cluster().add_competing_workload(2).run_kueue_cycle(), reason, message
    ).run_until_stable(kueue=False)
    assert (count_removed_pods(cluster), is_true(cluster.holder, "Evicted")) == (0, False)


def test_a_shortfall_reported_for_the_preemptors_earlier_size_is_ignored():
    cluster = start_elastic_cluster().add_competing_workload(4).run_kueue_cycle()
    pod_set = cluster.api.get(WORKLOAD, "rival")["spec"]["podSets"][0]
    cluster.api.patch(WORKLOAD, "rival", {"spec": {"podSets": [pod_set | {"count": 1}]}})
    assert (count_removed_pods(cluster.run_until_stable(kueue=False).run_until_stable()), has_quota(cluster)) == (
        1,
        True,
    )


def test_the_holder_stays_evicted_while_a_slow_victim_holds_quota_but_not_past_the_deadline():
    cluster = (
        start_elastic_cluster(least=1, quotas={"a": 9})
        .add_competing_workload(3, "slow", priority=-1)
        .run_until_stable()
        .add_competing_workload(7)
    )
    assert is_true(cluster.run_until_stable().advance_time(60).run_until_stable().holder, "Evicted")
    assert not is_true(cluster.advance_time(30).run_until_stable().holder, "Evicted")
    assert count_removed_pods(assert_steady_state(cluster)) == 4


@pytest.mark.parametrize(("grace", "deadline"), [(0, "00:01:00"), (-5, "00:01:00"), (600, "00:11:00")])
def test_the_deadline_allows_for_the_pods_grace_period(grace, deadline):
    template = build.pod(terminationGracePeriodSeconds=grace)
    cluster = (
        start_cluster(build.rjob("w", 8, template=template), scale={"minReplicas": 1})
        .add_competing_workload(2)
        .run_kueue_cycle()
    )
    assert cluster.run_controller().status["yielding"]["deadline"] == f"2030-01-01T{deadline}Z"


@pytest.mark.parametrize(("scaled_to", "left"), [(2, 2), (4, 3)])
def test_what_the_user_has_scaled_away_since_the_eviction_counts_even_if_kueue_is_slow_to_see_it(scaled_to, left):
    cluster = (
        start_elastic_cluster()
        .add_competing_workload(3)
        .run_kueue_cycle()
        .scale_jobset(scaled_to)
        .run_until_stable(kueue=False)
    )
    assert (len(cluster.pods), has_quota(cluster.run_until_stable()), count_created_pods(cluster)) == (left, True, 6)


def test_the_shortfall_is_computed_if_kueue_only_reports_terminating_pods():
    message = "Workload will fit after bound Pods from released TAS reservations terminate or are deleted"
    cluster = set_preemptor_condition(
        start_elastic_cluster().add_competing_workload(4).run_kueue_cycle(), "WaitingForPreemptedWorkloads", message
    )
    assert cluster.run_controller().status["granted"] == 2
