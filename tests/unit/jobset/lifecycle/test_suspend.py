import pytest

from elastic_controller.jobset.lifecycle.suspend import (
    build_suspend_ignored_warning,
    check_suspend,
    compute_suspend_override,
    must_clear_suspend,
)
from elastic_controller.jobset.model.options import Options
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import format_timestamp
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import assert_steady_state, count_granted_pods, start_cluster
from tests.support.objects import get_name
from tests.support.views import build_managed_fields_entry


@pytest.mark.parametrize(("queue", "beginning"), [(build.QUEUE, "Created suspended"), (None, "Suspended:")])
def test_a_queued_jobset_that_is_created_suspended_is_told_what_to_do(queue, beginning):
    assert start_cluster(suspend=True, queue=queue).get_condition("Granted")["message"].startswith(beginning)


def test_only_the_initial_suspend_is_lifted():
    assert (
        FakeCluster(build.jobset(suspend=True), options=Options(lift_initial_suspend=True))
        .run_until_stable()
        .status["ready"]
        == 1
    )
    cluster = FakeCluster(build.jobset(), options=Options(lift_initial_suspend=True)).run_until_stable()
    assert cluster.edit_jobset(suspend=True).run_until_stable().status["state"] == "Suspended"


def set_active(cluster, active):
    for workload in cluster.workloads:
        cluster.api.patch(WORKLOAD, get_name(workload), {"spec": {"active": active}})
    return cluster


def set_suspended(cluster, is_paused):
    return cluster.edit_jobset(suspend=is_paused)


def set_deactivated(cluster, is_paused):
    return set_active(cluster, not is_paused)


@pytest.mark.parametrize("quota", [0, 2], ids=["waiting", "running"])
@pytest.mark.parametrize("settles_between", [False, True])
@pytest.mark.parametrize("start", [(set_suspended, set_deactivated), (set_deactivated, set_suspended)])
@pytest.mark.parametrize("pause", [(set_suspended, set_deactivated), (set_deactivated, set_suspended)])
def test_a_pause_through_both_fields_is_undone_on_the_workloads_that_exist(pause, start, settles_between, quota):
    cluster = start_cluster(quotas={"a": quota})
    for steps, is_paused, state in ((pause, True, "Suspended"), (start, False, "Running")):
        for step in steps:
            step(cluster, is_paused)
            if settles_between:
                cluster.run_until_stable()
        assert (assert_steady_state(cluster.set_quota(a=2)).status["state"], count_granted_pods(cluster)) == (
            state,
            0 if is_paused else 1,
        )


def test_suspending_and_resuming_does_not_end_a_deactivation():
    cluster = (
        set_active(start_cluster(), False)
        .run_until_stable()
        .edit_jobset(suspend=True)
        .run_until_stable()
        .edit_jobset(suspend=False)
        .run_until_stable()
    )
    assert (cluster.status["state"], cluster.pods) == ("Deactivated", set())


@pytest.mark.parametrize("history", [{"started": ["w"]}, {"nextSequence": 1}])
def test_a_jobset_that_has_started_or_queued_does_not_count_as_created_suspended(history):
    context = build_context(FakeCluster(build.jobset(suspend=True)), history)
    assert check_suspend(context).message.startswith("Suspended:")


def build_reapplied_context(repeats, seconds, generation=0, lifts=True):
    """A manifest has set `spec.suspend` in generation 1. The stored override is `seconds` old."""
    cluster = FakeCluster(build.jobset(suspend=True), options=Options(lift_initial_suspend=lifts))
    entry = build_managed_fields_entry("flux", "replicatedJobs", "suspend", operation="Apply")
    lifted = {"generation": generation, "at": format_timestamp(cluster.api.now), "repeats": repeats}
    cluster.api.patch(JOBSET, "js", {"metadata": {"managedFields": [entry]}, "status": {"scale": {"lifted": lifted}}})
    return build_context(cluster.advance_time(seconds))


@pytest.mark.parametrize(
    ("stored_repeats", "seconds", "generation", "repeats", "is_cleared"),
    [
        (8, 359, 0, 9, True),
        (9, 359, 0, 10, False),
        (9, 360, 0, 0, True),
        (10, 360, 0, 10, False),
        (11, 0, 0, 11, False),
        pytest.param(3, 0, 1, 3, True, id="same generation"),
        pytest.param(3, 0, 7, 4, True, id="status restored from a backup"),
    ],
)
def test_a_reapplied_suspend_is_cleared_until_it_repeats_ten_times_less_than_six_minutes_apart(
    stored_repeats, seconds, generation, repeats, is_cleared
):
    context = build_reapplied_context(stored_repeats, seconds, generation)
    assert (compute_suspend_override(context).repeats, must_clear_suspend(context)) == (repeats, is_cleared)
    warning = build_suspend_ignored_warning(context)
    assert (warning and (warning.type, warning.status)) == (None if is_cleared else ("SuspendIgnored", True))


def test_no_override_is_stored_without_lift_initial_suspend():
    assert compute_suspend_override(build_reapplied_context(0, 0, lifts=False)) is None


@pytest.mark.parametrize("suspend", [False, True])
def test_a_suspend_that_no_manifest_reapplied_is_neither_cleared_nor_ignored(suspend):
    context = build_context(FakeCluster(build.jobset(suspend=suspend), options=Options(lift_initial_suspend=True)))
    assert (must_clear_suspend(context), build_suspend_ignored_warning(context)) == (False, None)
