import pytest

from elastic_controller.jobset.quota import workload_status
from elastic_controller.kube.kinds import POD, WORKLOAD
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster, start_elastic_cluster
from tests.support.objects import get_name, get_raw_condition
from tests.unit.jobset.quota.views import (
    add_condition,
    build_context_from_spec,
    build_holder,
    patch_workload,
)


def test_release_adds_up_the_execution_time_and_passes_on_the_eviction_reason():
    cluster = start_cluster()
    cluster.advance_time(90)
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "DeactivatedDueToRequeuingLimitExceeded")
    cluster.run_until_stable(kueue=False)
    assert 90 <= cluster.holder["status"]["accumulatedPastExecutionTimeSeconds"] <= 100
    assert "admission" not in cluster.holder["status"]
    assert get_raw_condition(cluster.holder, "Requeued")["reason"] == "DeactivatedDueToRequeuingLimitExceeded"


def test_pods_ready_distinguishes_a_slow_start_from_a_recovery():
    def get_pods_ready_after(ready):
        cluster.pods_become_ready = ready
        if not ready and cluster.pods:
            cluster.api.remove(POD, min(cluster.pods))
        found = get_raw_condition(cluster.run_until_stable().holder, "PodsReady")
        return found["status"], found["reason"]

    cluster = FakeCluster(build.jobset())
    assert [get_pods_ready_after(ready) for ready in (False, True, False, False, True, True)] == [
        ("False", "WaitForStart"),
        ("True", "Started"),
        ("False", "WaitForRecovery"),
        ("False", "WaitForRecovery"),
        ("True", "Recovered"),
        ("True", "Recovered"),
    ]


def test_each_release_adds_its_run_to_the_earlier_ones():
    cluster = start_cluster()
    for seconds in (40, 60):
        cluster.run_until_stable().advance_time(seconds).evict_workload().run_until_stable(kueue=False)
    assert cluster.holder["status"]["accumulatedPastExecutionTimeSeconds"] in range(100, 110)


def test_a_workload_deactivated_during_a_repeated_eviction_runs_after_reactivation():
    cluster = start_elastic_cluster().evict_workload("Repeated")
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"active": False}})
    assert cluster.run_until_stable().status["state"] == "Deactivated"
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"active": True}})
    assert cluster.run_until_stable().status["ready"] == 6


def test_a_deactivated_holder_is_kept_if_kueue_has_admitted_its_slice_meanwhile():
    cluster = start_cluster(quotas={"a": 2, "b": 8})
    holder = get_name(cluster.holder)
    cluster.scale_jobset(4)
    cluster.run_until_stable().api.patch(WORKLOAD, holder, {"spec": {"active": False}})
    cluster.run_kueue()
    assert all(get_raw_condition(workload, "QuotaReserved")["status"] == "True" for workload in cluster.workloads)
    assert cluster.run_until_stable(kueue=False).status["state"] == "Deactivated"
    assert [get_name(workload) for workload in cluster.workloads] == [holder]


def test_a_backoff_of_kueues_is_not_cut_short():
    assert (
        get_raw_condition(
            start_cluster().evict_workload("PodsReadyTimeout").run_until_stable(kueue=False).holder, "Requeued"
        )["status"]
        == "False"
    )


def get_patched_condition(patch, type_):
    condition = get_raw_condition(patch.changes, type_)
    return condition["status"], condition["reason"]


@pytest.mark.parametrize(
    ("size", "reason", "options", "expected"),
    [
        ("w=2x1", "Preempted", {}, ("True", "Preempted")),
        ("w=2x1", "NodeFailures", {}, ("True", "NodeFailures")),
        ("w=2x1", "Preempted", {"must_pause": True}, ("False", "SpecChanged")),
        ("w=0x0", "Preempted", {}, ("False", "SpecChanged")),
        ("w=2x1", "PodsReadyTimeout", {"must_pause": True}, ("False", "PodsReadyTimeout")),
    ],
)
def test_a_preempted_workload_is_requeued_at_once_unless_its_spec_must_change_first(size, reason, options, expected):
    patch = workload_status.release_reservation(
        build_holder(size, state="evicted", reason=reason), views.NOW, **options
    )
    assert get_patched_condition(patch, "Requeued") == expected


@pytest.mark.parametrize(("size", "expected"), [("w=2x1", {"w": 1}), ("w=0x0", {})])
def test_a_release_clears_the_reclaimable_pods_only_of_a_workload_kept_for_stuck_pods(size, expected):
    holder = build_holder(size, pod_set={"count": 2}, reclaimed=1)
    assert (
        patch_workload(holder, **workload_status.release_reservation(holder, views.NOW).changes).reclaimed == expected
    )


@pytest.mark.parametrize(
    ("reason", "seconds", "expected"),
    [
        ("Preempted", 0, 60),
        ("Preempted", -5, 60),
        ("Deactivated", 5, 65),
        ("DeactivatedDueToMaximumExecutionTimeExceeded", 5, None),
    ],
)
def test_a_release_adds_the_time_since_the_admission_unless_the_limit_was_exceeded(reason, seconds, expected):
    field = "accumulatedPastExecutionTimeSeconds"
    holder = patch_workload(build_holder(state="evicted", reason=reason), status={field: 60})
    assert workload_status.release_reservation(holder, views.build_time(seconds)).changes["status"][field] == expected


def test_a_release_resets_pods_ready():
    patch = workload_status.release_reservation(add_condition(build_holder(), "PodsReady", "Started"), views.NOW)
    assert get_patched_condition(patch, "PodsReady") == ("False", "WaitForStart")


def test_a_finished_workload_states_the_reason():
    patch = workload_status.finish_workload(build_holder(), "Succeeded", "Done", views.NOW)
    assert get_patched_condition(patch, "Finished") == ("True", "Succeeded")


def test_unready_pods_are_not_reported_as_unschedulable_by_default():
    patch = workload_status.report_readiness(build_holder(), False, views.NOW)
    assert get_patched_condition(patch, "PodsReady") == ("False", "WaitForStart")


def test_surplus_pods_are_reclaimed_once_the_readiness_is_up_to_date():
    holder = add_condition(build_holder("w=3x1"), "PodsReady", "Started")
    patch = workload_status.report_progress(build_context_from_spec(), holder, True, {"w": 2})
    assert patch.changes == {"status": {"reclaimablePods": [{"name": "w", "count": 1}]}}
