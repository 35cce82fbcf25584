import itertools
from datetime import timedelta
from math import log2

import pytest

from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.search import PendingGrowth, SearchStep, plan_search_step
from elastic_controller.kube.conditions import Condition, is_true, merge_conditions
from elastic_controller.kube.kinds import CLUSTER_QUEUE, COHORT, WORKLOAD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    count_created_pods,
    create_cohort,
    get_event_messages,
    get_pod_set_counts,
    has_quota,
    start_elastic_cluster,
)
from tests.unit.jobset.quota.elastic.prepared_states import build_size


def count_admissions(cluster):
    return len({obj["metadata"]["name"] for _, obj in cluster.api.history[WORKLOAD] if is_true(obj, "Admitted")})


@pytest.mark.parametrize("strategy", ["BestEffortFIFO", "StrictFIFO"])
@pytest.mark.parametrize(("step", "room"), [(1, 3), (1, 21), (1, 63), (1, 64), (2, 4), (2, 42), (2, 62)])
def test_a_jobset_grows_into_the_available_capacity_in_one_resize_and_then_writes_nothing(strategy, step, room):
    cluster = start_elastic_cluster(64, quotas={"a": 2}, scale={"step": step})
    cluster.api.patch(CLUSTER_QUEUE, "cq", {"spec": {"queueingStrategy": strategy}})
    cluster.run_until_stable().set_quota(a=room)
    assert (cluster.run_until_stable().status["ready"], count_created_pods(cluster)) == (room, room)
    assert get_event_messages(cluster, "Grew") == [f"Grew from 2 to {room} of 64"]
    assert count_admissions(cluster) <= (2 if step == 1 else 1 + log2(64))
    writes = cluster.client.writes
    cluster.advance_time(3600)
    cluster.restart_controller()
    assert cluster.run_until_stable().client.writes == writes
    assert ("waitingSlice" in cluster.status) == (strategy == "BestEffortFIFO" and room < 64)


def test_a_scale_up_search_does_not_block_a_small_job_in_a_strict_queue():
    cluster = start_elastic_cluster(4, 1, other=2, quotas={"a": 5})
    cluster.api.patch(CLUSTER_QUEUE, "cq", {"spec": {"queueingStrategy": "StrictFIFO"}})
    cluster.advance_time(1)
    cluster.add_competing_workload(1, priority=0)
    assert has_quota(cluster.run_until_stable())


def test_a_search_that_times_out_is_resumed():
    cluster = start_elastic_cluster(64, quotas={"a": 2}, scale={"step": 2})
    cluster.api.patch(CLUSTER_QUEUE, "cq", {"spec": {"queueingStrategy": "StrictFIFO"}})
    cluster.run_until_stable().set_quota(a=42)
    while "waitingSlice" not in cluster.status or count_admissions(cluster) < 2:
        cluster.advance_time(1)
        cluster.run_kueue_cycle()
        cluster.run_controller()
    cluster.run_kueue_cycle()
    cluster.advance_time(31)
    assert cluster.run_until_stable().run_until_stable().status["ready"] == 42


def get_slice_count_history(cluster, since):
    """Returns the slices' pod counts in order from history index `since`, without consecutive duplicates."""
    slices = (obj for _, obj in cluster.api.history[WORKLOAD][since:] if get_annotation(obj, keys.REPLACEMENT_FOR))
    return [count for count, _ in itertools.groupby(obj["spec"]["podSets"][0]["count"] for obj in slices)]


def test_each_refusal_halves_the_step_and_the_smallest_is_left_waiting():
    assert get_slice_count_history(start_elastic_cluster(38, quotas={"a": 6}, scale={"step": 2}), 0) == [
        38,
        22,
        14,
        10,
        8,
    ]


def test_a_slice_with_a_min_count_is_written_once_and_admitted_in_part_each_time_that_quota_frees():
    cluster = start_elastic_cluster(19, quotas={"a": 3})
    assert (get_slice_count_history(cluster, 0), cluster.workloads[-1]["spec"]["podSets"][0]["minCount"]) == ([19], 2)
    assert [cluster.set_quota(a=quota).run_until_stable().status["ready"] for quota in (4, 11)] == [4, 11]
    assert cluster.scale_jobset(2).run_until_stable().scale_jobset(19).run_until_stable().status["ready"] == 11


def test_pods_are_added_when_kueue_stops_evaluating_the_searchs_slices():
    cluster = start_elastic_cluster(64, quotas={"a": 2}, scale={"step": 2}).set_quota(a=42)
    cluster.run_kueue_cycle().run_controller()
    granted = [cluster.advance_time(seconds).run_controller().status["granted"] for seconds in (5, 1)]
    assert granted == [2, 4]


def test_an_unknown_status_does_not_halve_the_slice_and_it_is_withdrawn_from_a_strict_queue():
    cluster = start_elastic_cluster(2, quotas={"a": 6}, scale={"step": 2}).edit_queue(queueingStrategy="StrictFIFO")
    name = cluster.scale_jobset(20).run_controller().workloads[-1]["metadata"]["name"]
    cluster.set_condition(WORKLOAD, name, "QuotaReserved", "ReasonOfALaterKueue", status=False)
    assert get_pod_set_counts(cluster.run_controller()) == [[2], [20]]
    assert get_pod_set_counts(cluster.advance_time(30).run_controller()) == [[2]]


@pytest.mark.parametrize(
    "queue", [{"queueingStrategy": "StrictFIFO"}, {"preemption": {"withinClusterQueue": "LowerOrNewerEqualPriority"}}]
)
def test_a_harmful_pending_slice_is_withdrawn_and_retried_only_after_a_change_and_a_delay(queue):
    cluster = (
        FakeCluster(build.jobset(scale={"replicas": 8, "minReplicas": 2}), {"a": 3})
        .edit_queue(**queue)
        .run_until_stable()
    )
    assert (get_pod_set_counts(cluster), "has no room" in cluster.get_condition("Granted")["message"]) == ([[3]], True)
    cluster.advance_time(10).edit_queue(stopPolicy="None").run_controller()
    assert get_pod_set_counts(cluster) == [[3], [8]]
    cluster.run_kueue_cycle().run_controller().edit_queue(stopPolicy=None).advance_time(1).run_controller()
    assert get_pod_set_counts(cluster) == [[3]]
    assert get_pod_set_counts(cluster.advance_time(1).run_controller()) == [[3], [8]]


@pytest.mark.parametrize(("cohort", "searches_again"), [("c", True), (None, False)])
def test_a_change_in_another_queue_counts_only_within_cohorts(cohort, searches_again):
    cluster = FakeCluster(build.jobset(scale={"replicas": 8, "minReplicas": 2}), {"a": 3})
    cluster.edit_queue(queueingStrategy="StrictFIFO", cohortName="c").run_until_stable().advance_time(10)
    cluster.api.create(CLUSTER_QUEUE, build.cluster_queue("other", {"a": 1}, cohortName=cohort))
    assert (len(cluster.run_controller().workloads) == 2) is searches_again


def test_a_slice_that_waits_for_its_own_victims_is_not_halved():
    cluster = start_elastic_cluster(2, quotas={"a": 8}).add_competing_workload(6, "low", priority=-1).run_until_stable()
    assert get_pod_set_counts(cluster.scale_jobset(8).run_until_stable()) == [[2], [8]]


def test_a_waiting_slice_without_a_min_count_keeps_its_spec_and_the_growth_is_still_one_resize():
    cluster = start_elastic_cluster(4, quotas={"a": 3})
    spec = cluster.workloads[-1]["spec"]
    assert cluster.scale_jobset(19).run_until_stable().workloads[-1]["spec"] == spec
    assert get_event_messages(cluster.set_quota(a=11).run_until_stable(), "Grew") == ["Grew from 3 to 11 of 19"]


def test_a_search_whose_steps_take_longer_than_the_step_timeout_in_total_is_one_resize():
    cluster = start_elastic_cluster(2, quotas={"a": 21}, scale={"step": 2}).scale_jobset(64)
    for _ in range(40):
        cluster.run_controller().advance_time(1.5).run_kueue_cycle()
    assert get_event_messages(cluster.run_until_stable(), "Grew") == ["Grew from 2 to 20 of 64"]


def plan_step(cluster, current=3, desired=8, pending=None, stored=None, is_divisible=False):
    context = build_context(cluster, {"wish": stored})
    return plan_search_step(context, context.holder, build_size(current), build_size(desired), pending, is_divisible)


def start_in_strict_queue():
    return start_elastic_cluster(3).edit_queue(queueingStrategy="StrictFIFO", cohortName="all")


def store_refusal(cluster):
    """Returns the state of a search whose smallest step Kueue has just refused."""
    return plan_step(cluster).search.model_copy(update={"refused_at": cluster.api.now})


def build_pending_growth(cluster, units, reason="WaitingForQuota"):
    conditions = merge_conditions([], [Condition("QuotaReserved", False, reason, "")], cluster.api.now, 1)
    changes = {"metadata": {"generation": 1}, "status": {"conditions": conditions}}
    return PendingGrowth(Workload(apply_merge_patch(build.workload("slice", units), changes)), build_size(units))


@pytest.mark.parametrize(
    ("current", "desired", "is_divisible", "expected"),
    [(2, 4, True, {"w": 2}), (3, 8, True, {"w": 2}), (2, 3, True, {}), (1, 8, True, {}), (3, 8, False, {})],
)
def test_a_slice_has_a_min_count_if_it_adds_several_single_pods_to_at_least_the_minimum(
    current, desired, is_divisible, expected
):
    assert plan_step(start_elastic_cluster(2), current, desired, is_divisible=is_divisible).min_pods == expected


def test_after_a_refusal_the_smallest_step_is_requested_once_the_cohort_has_changed_and_two_seconds_have_passed():
    cluster = start_in_strict_queue()
    stored = store_refusal(cluster)
    assert plan_step(cluster, stored=stored) == SearchStep(None, stored, is_capacity_exhausted=True)
    assert plan_step(cluster, desired=9, stored=stored) == SearchStep(None, stored, is_capacity_exhausted=True)
    cluster.api.create(
        COHORT, COHORT.build_object({"name": "all"}, spec={"resourceGroups": build.resource_groups(a=1)})
    )
    retry_at = cluster.api.now + timedelta(seconds=2)
    assert plan_step(cluster.advance_time(1), stored=stored) == SearchStep(
        None, stored, retry_at, is_capacity_exhausted=True
    )
    assert plan_step(cluster.advance_time(1), stored=stored).size == build_size(4)


@pytest.mark.parametrize(
    ("units", "reason", "seconds", "expected_size", "is_exhausted"),
    [
        (8, "WaitingForQuota", 29, build_size(5), False),
        (8, "WaitingForQuota", 30, None, False),
        (4, "WaitingForQuota", 0, None, True),
        (4, "ReasonOfALaterKueue", 29, build_size(4), False),
        (8, "WaitingForPreemptedWorkloads", 30, build_size(8), False),
    ],
)
def test_a_search_blocks_a_strict_queue_for_at_most_thirty_seconds_unless_it_waits_for_victims(
    units, reason, seconds, expected_size, is_exhausted
):
    cluster = start_in_strict_queue()
    pending = build_pending_growth(cluster, units, reason)
    step = plan_step(cluster.advance_time(seconds), pending=pending)
    assert (step.size, step.is_capacity_exhausted) == (expected_size, is_exhausted)


@pytest.mark.parametrize(("quota", "expected_size"), [(3, None), (6, build_size(6))])
def test_under_fair_sharing_a_jobset_requests_exactly_its_fair_share_or_nothing_if_it_has_that(quota, expected_size):
    cluster = create_cohort(fair=True, x=quota)
    cluster.submit_jobset(build.jobset(queue="x", scale={"replicas": 3, "minReplicas": 2}))
    step = plan_step(cluster.run_until_stable(), is_divisible=True)
    assert (step.size, step.min_pods) == (expected_size, {})
    assert step.is_at_fair_share is step.is_capacity_exhausted is (expected_size is None)
