import pytest

from elastic_controller.jobset.quota.execution_time import compute_execution_time, sync_past_execution_time
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kueue import keys
from elastic_controller_api import ScaleStatus
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_name
from tests.unit.jobset.quota.views import (
    add_condition,
    build_holder,
    patch_workload,
)


def test_execution_time_outlives_growth_and_suspension_but_not_its_own_limit():
    def get_past_execution_seconds():
        return cluster.run_until_stable().holder["status"].get("accumulatedPastExecutionTimeSeconds", 0)

    cluster = start_cluster(labels={keys.MAX_EXEC_TIME: "1000"})
    cluster.advance_time(100)
    cluster.scale_jobset(2)
    assert (get_past_execution_seconds(), cluster.holder["spec"]["maximumExecutionTimeSeconds"]) == (100, 1000)
    cluster.advance_time(50)
    cluster.edit_jobset(suspend=True)
    cluster.run_until_stable().advance_time(5000)
    cluster.edit_jobset(suspend=False)
    assert get_past_execution_seconds() == 150
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"active": False}})
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "DeactivatedDueToMaximumExecutionTimeExceeded")
    assert cluster.run_until_stable().status.get("executedSeconds", 0) == 0
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"active": True}})
    assert (get_past_execution_seconds(), cluster.status["state"]) == (0, "Running")


def test_the_time_before_our_first_status_is_taken_from_the_workload():
    cluster = FakeCluster(build.jobset(labels={keys.MAX_EXEC_TIME: "1000"})).run_controller().run_kueue_cycle()
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"status": {"accumulatedPastExecutionTimeSeconds": 70}})
    assert (cluster.run_until_stable().status["executedSeconds"], cluster.status["executingSince"]) == (
        70,
        "2030-01-01T00:00:00Z",
    )


def test_without_a_limit_a_new_holder_gets_no_accumulated_execution_time():
    assert (
        "accumulatedPastExecutionTimeSeconds"
        not in start_cluster().advance_time(100).scale_jobset(2).run_until_stable().holder["status"]
    )


def test_a_new_limit_reaches_a_waiting_workload_and_stops_no_running_one():
    for quota, limit in ((0, 60), (1, None)):
        cluster = start_cluster(quotas={"a": quota})
        cluster.api.patch(JOBSET, "js", {"metadata": {"labels": {keys.MAX_EXEC_TIME: "60"}}})
        assert cluster.run_until_stable().holder["spec"].get("maximumExecutionTimeSeconds") == limit


@pytest.mark.parametrize(
    ("reason", "active", "expected"),
    [
        ("DeactivatedDueToMaximumExecutionTimeExceeded", False, 0),
        ("DeactivatedDueToMaximumExecutionTimeExceeded", True, 70),
        ("DeactivatedDueToRequeuingLimitExceeded", False, 70),
        ("Deactivated", False, 70),
    ],
)
def test_only_a_deactivation_for_the_time_limit_resets_the_execution_time(reason, active, expected):
    stored = ScaleStatus(executed_seconds=60, executing_since=views.build_time(-10))
    holder = build_holder(state="evicted", reason=reason, active=active)
    assert compute_execution_time(stored, holder, False, views.NOW) == (expected, None)


def test_the_execution_time_is_passed_only_to_an_admitted_holder_that_kueue_is_not_deactivating():
    reserved, admitted = (
        patch_workload(build_holder(state=state), spec={"maximumExecutionTimeSeconds": 100})
        for state in ("reserved", "admitted")
    )
    stored = ScaleStatus(executed_seconds=60)
    assert sync_past_execution_time(stored, admitted).changes == {"status": {"accumulatedPastExecutionTimeSeconds": 60}}
    assert sync_past_execution_time(stored, reserved) is None
    assert sync_past_execution_time(stored, add_condition(admitted, "DeactivationTarget")) is None
