from datetime import timedelta

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.quota.elastic.pacing import pace_growth
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import format_timestamp
from elastic_controller_api import Pacing
from tests.support.contexts import build_context
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_granted_pods,
    get_event_messages,
    has_quota,
    run_for_seconds,
    start_elastic_cluster,
)
from tests.support.objects import get_name
from tests.unit.jobset.quota.elastic.prepared_states import build_size

DELAY = {"growthDelaySeconds": 60}


def test_quota_that_is_freed_incrementally_causes_one_growth():
    cluster = run_for_seconds(start_elastic_cluster(8, quotas={"a": 2}, scale=DELAY), 100)
    for quota in (3, 4, 6):
        assert (
            run_for_seconds(cluster.set_quota(a=quota).restart_controller(), 15).status["granted"],
            count_granted_pods(cluster),
        ) == (2, quota)
    assert cluster.get_condition("Granted")["reason"] == "GrowthDelayed"
    assert get_event_messages(assert_steady_state(run_for_seconds(cluster, 20)), "Grew") == ["Grew from 2 to 6 of 8"]


def test_a_growth_to_the_full_requested_size_is_not_delayed():
    cluster = run_for_seconds(start_elastic_cluster(quotas={"a": 2}, scale=DELAY), 100)
    assert run_for_seconds(cluster.set_quota(a=6), 1).status["ready"] == 6


def test_a_yield_is_not_delayed_but_the_growth_after_it_is():
    cluster = run_for_seconds(start_elastic_cluster(scale=DELAY), 100)
    assert (has_quota(run_for_seconds(cluster.add_competing_workload(2), 1)), cluster.status["ready"]) == (True, 4)
    cluster.api.delete(WORKLOAD, "rival")
    assert run_for_seconds(cluster, 55).status["ready"] == 4
    assert run_for_seconds(cluster, 6).status["ready"] == 6


def test_a_users_own_scale_is_not_delayed():
    cluster = start_elastic_cluster(3, quotas={"a": 7}, scale=DELAY)
    for size, ready in ((5, 5), (2, 2), (4, 4), (12, 7)):
        assert run_for_seconds(cluster.scale_jobset(size), 1).status["ready"] == ready


def test_a_preemptor_takes_accumulated_quota_before_any_pod():
    cluster = run_for_seconds(start_elastic_cluster(8, quotas={"a": 3}, scale=DELAY), 100)
    before = run_for_seconds(cluster.set_quota(a=6), 1).pods
    assert (has_quota(run_for_seconds(cluster.add_competing_workload(2), 10)), cluster.pods) == (True, before)
    assert run_for_seconds(cluster, 70).status["ready"] == 4


def test_a_users_scale_into_accumulated_quota_is_not_delayed():
    cluster = run_for_seconds(start_elastic_cluster(8, quotas={"a": 2}, scale=DELAY).set_quota(a=6), 1)
    assert (cluster.status["ready"], run_for_seconds(cluster.scale_jobset(5), 1).status["ready"]) == (2, 5)


@pytest.mark.parametrize(
    ("unused_since", "requested_at", "expected"), [(0, None, 6), (-10, None, 6), (0, 2, 8), (0, 60, 9), (-25, 2, 5)]
)
def test_a_search_delays_pods_six_seconds_from_its_last_step_and_thirty_in_total(unused_since, requested_at, expected):
    """All times are in seconds from the holder's admission. The decision is made at 3."""
    cluster = start_elastic_cluster(8, quotas={"a": 2})
    admitted_at = build_context(cluster).holder.admitted_at
    cluster.api.now = admitted_at + timedelta(seconds=3)
    edited_at = requested_at and format_timestamp(admitted_at + timedelta(seconds=requested_at))
    cluster.api.patch(
        WORKLOAD, get_name(cluster.workloads[-1]), {"metadata": {"annotations": {names.EDITED_AT: edited_at}}}
    )
    context = build_context(cluster)
    pacing = Pacing(resized_at=admitted_at, unused_quota_since=admitted_at + timedelta(seconds=unused_since))
    result = pace_growth(context, pacing, build_size(4), [context.holder], has_desired_size=False, is_search_over=False)
    assert (result.size, result.grows_at) == (build_size(2), admitted_at + timedelta(seconds=expected))


def test_without_a_growth_delay_pods_are_added_when_the_search_ends_and_nothing_is_stored():
    context = build_context(start_elastic_cluster(8, quotas={"a": 2}))
    pacing = Pacing(resized_at=context.now, searched_units=8)
    result = pace_growth(context, pacing, build_size(4), [context.holder], has_desired_size=False, is_search_over=True)
    assert result == (build_size(4), None, None)
