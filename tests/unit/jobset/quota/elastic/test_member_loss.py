from datetime import timedelta

import pytest

from elastic_controller.jobset.quota.elastic.member_loss import evaluate_loss
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller_api import MemberLoss
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.scenarios import (
    assert_steady_state,
    build_failure_rule,
    count_granted_pods,
    get_job_indexes,
    get_ready_pod_names,
    has_quota,
    run_for_seconds,
    start_cluster,
    start_elastic_cluster,
)

SHRINK = {"onLoss": "Shrink", "replaceTimeoutSeconds": 60}


def drain_members(cluster, *members):
    """Evicts the pods of the indexes `members` and makes their replacements unschedulable."""
    for index in members:
        cluster.unschedulable_prefixes.add(f"js-w-{index}-")
        cluster.evict_pod(f"js-w-{index}-").run_kubelet()
    return cluster.run_until_stable(skips_time=False)


@pytest.mark.parametrize("queue", ["main", None])
def test_a_member_that_is_not_replaced_is_removed_and_retried_with_a_backoff(queue):
    cluster = start_cluster(build.rjob("w", 6), queue=queue, scale={"minReplicas": 2, **SHRINK})
    survivors = get_ready_pod_names(drain_members(cluster, 1, 2))
    for backoff_seconds in (60, 120):
        assert get_job_indexes(run_for_seconds(cluster, 58)) == [0, 1, 2, 3, 4, 5]
        assert (get_job_indexes(run_for_seconds(cluster, 3)), count_granted_pods(cluster)) == (
            [0, 3, 4, 5],
            4 if queue else 0,
        )
        assert (cluster.get_condition("Granted")["reason"], cluster.status["members"]["vacant"]) == (
            "MembersGivenUp",
            [1, 2],
        )
        assert (
            cluster.status["granted"]
            == run_for_seconds(cluster.restart_controller(), backoff_seconds - 3).status["granted"]
            == 4
        )
        run_for_seconds(cluster, 2)
    cluster.unschedulable_prefixes.clear()
    assert (
        assert_steady_state(cluster).status["ready"],
        survivors < get_ready_pod_names(cluster),
        "loss" in cluster.status,
    ) == (6, True, False)


def test_a_member_that_is_replaced_in_time_stays():
    cluster = run_for_seconds(drain_members(start_elastic_cluster(scale=SHRINK), 1), 50)
    cluster.unschedulable_prefixes.clear()
    assert (run_for_seconds(cluster, 100).status["ready"], "loss" in cluster.status) == (6, False)


def test_each_member_has_its_own_replace_timeout():
    cluster = drain_members(run_for_seconds(drain_members(start_elastic_cluster(scale=SHRINK), 1), 40), 4)
    assert get_job_indexes(run_for_seconds(cluster, 21)) == [0, 2, 3, 4, 5]
    assert get_job_indexes(run_for_seconds(cluster, 40)) == [0, 2, 3, 5]


@pytest.mark.parametrize(
    "shrink", [lambda cluster: cluster.scale_jobset(2), lambda cluster: cluster.add_competing_workload(4)]
)
def test_any_shrink_removes_the_unready_member_first(shrink):
    cluster = drain_members(start_elastic_cluster(scale=SHRINK), 1)
    survivors = set(sorted(get_ready_pod_names(cluster))[:2])
    assert (get_job_indexes(assert_steady_state(shrink(cluster))), get_ready_pod_names(cluster)) == ([0, 2], survivors)


def test_without_on_loss_a_shrink_removes_the_highest_indexes_and_a_lost_member_stays():
    cluster = run_for_seconds(drain_members(start_elastic_cluster(), 1), 400)
    assert (count_granted_pods(cluster), get_job_indexes(cluster.scale_jobset(2).run_until_stable())) == (6, [0, 1])


def test_a_gap_stops_no_pod_when_on_loss_is_removed_and_is_filled_first():
    cluster = drain_members(start_elastic_cluster(scale=SHRINK), 1).scale_jobset(3).run_until_stable()
    cluster.unschedulable_prefixes.clear()
    assert get_job_indexes(
        assert_steady_state(cluster.edit_jobset(scale={"onLoss": None, "replaceTimeoutSeconds": None}))
    ) == [0, 2, 3]
    assert get_job_indexes(assert_steady_state(cluster.edit_jobset(scale={"minReplicas": None}))) == [0, 2, 3]
    assert (get_job_indexes(cluster.scale_jobset(4).run_until_stable()), "members" in cluster.status) == (
        [0, 1, 2, 3],
        False,
    )


def test_a_jobset_with_a_gap_completes():
    cluster = drain_members(start_elastic_cluster(scale=SHRINK), 1).scale_jobset(2).run_until_stable()
    assert cluster.finish_job("js-w-0").finish_job("js-w-2").run_until_stable().status["state"] == "Completed"


@pytest.mark.parametrize("action", ["RestartJobSet", "RestartJob"])
def test_a_restart_keeps_the_size_and_takes_the_lowest_free_indexes(action):
    cluster = start_elastic_cluster(
        scale=SHRINK, failurePolicy={"maxRestarts": 1, "rules": [build_failure_rule(action)]}
    )
    drain_members(cluster, 1).scale_jobset(3).run_until_stable().unschedulable_prefixes.clear()
    assert (get_job_indexes(assert_steady_state(cluster.crash_pod("js-w-3-"))), cluster.status["ready"]) == (
        [0, 1, 2],
        3,
    )


@pytest.mark.parametrize(("lost", "options"), [(range(5), {}), ([0], {"coordinator": {"replicatedJob": "w"}})])
def test_no_member_is_removed_below_the_minimum_or_without_the_coordinator(lost, options):
    cluster = drain_members(start_elastic_cluster(scale=SHRINK, job={"backoffLimit": 6}, **options), *lost)
    assert (count_granted_pods(run_for_seconds(cluster, 200)), len(get_job_indexes(cluster))) == (6, 6)


def test_the_coordinator_stays_in_a_shrink_though_it_is_not_ready():
    cluster = drain_members(start_elastic_cluster(scale=SHRINK, coordinator={"replicatedJob": "w"}), 0)
    assert get_job_indexes(cluster.scale_jobset(2).run_until_stable()) == [0, 1]


def test_the_quota_goes_to_others_and_a_scale_ends_the_backoff():
    cluster = drain_members(start_elastic_cluster(scale=SHRINK), 1, 2).add_competing_workload(2, priority=0)
    assert has_quota(run_for_seconds(cluster, 61))
    cluster.api.delete(WORKLOAD, "rival")
    cluster.unschedulable_prefixes.clear()
    assert run_for_seconds(cluster.scale_jobset(5), 1).status["ready"] == 5


def test_raising_the_minimum_ends_the_backoff():
    cluster = run_for_seconds(drain_members(start_elastic_cluster(4, scale=SHRINK), 1, 2), 61)
    cluster.unschedulable_prefixes.clear()
    assert run_for_seconds(cluster.edit_jobset(scale={"minReplicas": 3}), 1).status["ready"] == 4


@pytest.mark.parametrize(
    ("configured_seconds", "timeout_seconds", "failures", "backoff_seconds"),
    [(None, 300, 0, 300), (None, 300, 3, 1200), (1, 1, 0, 10)],
)
def test_a_member_is_removed_at_its_timeout_with_a_backoff_between_ten_seconds_and_twenty_minutes(
    configured_seconds, timeout_seconds, failures, backoff_seconds
):
    cluster = drain_members(start_elastic_cluster(3, scale=SHRINK | {"replaceTimeoutSeconds": configured_seconds}), 1)
    stored = (
        MemberLoss(kept_units=2, requested_units=3, failures=failures, retry_at=cluster.api.now) if failures else None
    )
    assert evaluate_loss(build_context(cluster.advance_time(timeout_seconds - 1), {"loss": stored})) == stored
    loss = evaluate_loss(build_context(cluster.advance_time(1), {"loss": stored}))
    assert (loss.kept_units, loss.failures, loss.retry_at - cluster.api.now) == (
        2,
        failures + 1,
        timedelta(seconds=backoff_seconds),
    )
