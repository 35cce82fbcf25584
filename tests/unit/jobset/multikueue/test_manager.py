"""Which JobSets the manager decides on, and how it handles their wait for quota and their end."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.plan import Plan
from elastic_controller.jobset.multikueue.manager import decide
from elastic_controller.kube.conditions import find_true_condition
from elastic_controller.kueue import keys
from tests.support import prepared_contexts
from tests.support.prepared_contexts import build_annotation_patch, describe_write
from tests.support.views import build_time, build_timestamp
from tests.unit.jobset.multikueue.prepared_states import (
    ELASTIC,
    build_backoff_record,
    build_finished_condition,
    build_terminal_status,
    edit_manager,
    prepare_reserved,
    prepare_running,
    store_decision,
)

NO_RECORD = build_annotation_patch(names.MANAGER_RECORD, None)


def get_granted_condition(context):
    return store_decision(context).jobset.get_condition("Granted")


def test_a_jobset_with_a_prebuilt_workload_or_local_jobs_is_ignored():
    prebuilt = {"metadata": {"labels": {keys.PREBUILT: "prebuilt"}}}
    jobs = prepared_contexts.prepare_running().snapshot.jobs
    assert decide(edit_manager(prepare_reserved(), None, jobset=prebuilt)) == Plan()
    assert decide(edit_manager(prepare_reserved(), None, jobs=jobs)) == Plan()


@pytest.mark.parametrize(
    ("workload", "record", "is_ignored"), [(None, NO_RECORD, True), ("", NO_RECORD, False), (None, {}, False)]
)
def test_a_finished_jobset_is_ignored_only_without_both_a_record_and_a_workload(workload, record, is_ignored):
    context = edit_manager(prepare_running(), workload, jobset=[build_terminal_status("Completed"), record])
    assert (decide(context) == Plan()) == is_ignored


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"scale": {"replicas": 0}}, "Idle"), ({"kueue_installed": False}, "KueueNotInstalled")],
)
def test_no_workload_is_created_while_a_precondition_fails(options, reason):
    result = store_decision(edit_manager(prepare_reserved(), None, **options))
    assert (result.jobset.get_condition("Granted").reason, result.writes) == (reason, [])


@pytest.mark.parametrize(
    ("workload", "seconds", "is_delayed"), [(None, 29, True), (None, 30, False), ("unreserved", 29, False)]
)
def test_the_backoff_after_a_dispatch_delays_only_the_creation_of_a_workload(workload, seconds, is_delayed):
    record = build_backoff_record(prepare_reserved(), "DispatchEnded", retryAt=build_timestamp(30))
    granted = get_granted_condition(edit_manager(prepare_reserved(), workload, record=record, seconds=seconds))
    assert (granted.reason == "DispatchEnded") == is_delayed


@pytest.mark.parametrize(
    ("edit", "has_cause", "expected"), [("inactive", True, True), ("inactive", False, False), ("", True, False)]
)
def test_the_cause_of_a_deactivation_is_reported_until_the_reactivation(edit, has_cause, expected):
    record = build_backoff_record(prepare_reserved(), "Deactivated") if has_cause else {}
    granted = get_granted_condition(edit_manager(prepare_reserved(), ["unreserved", edit], record=record))
    assert ("It failed earlier" in granted.message) == expected


@pytest.mark.parametrize("source", ["workload", "record"])
@pytest.mark.parametrize(("outcome", "state"), [("Succeeded", "Completed"), ("Failed", "Failed")])
def test_a_terminal_condition_that_kueue_has_overwritten_is_restored(source, outcome, state):
    edit, record = (build_finished_condition(outcome), {}) if source == "workload" else (None, {"state": state})
    status = store_decision(edit_manager(prepare_running(), edit, record=record)).jobset.status
    assert (status.terminal_state, status.scale.state) == (state, state)
    assert find_true_condition({"status": status.to_json()}, state)


def test_the_holder_of_a_finished_jobset_is_left_for_the_worker_to_finish():
    result = store_decision(edit_manager(prepare_running(), jobset=build_terminal_status("Completed")))
    assert (result.writes, result.requeue_at) == ([], build_time(60))


@pytest.mark.parametrize(
    ("edit", "report", "state", "outcome"),
    [("evicted", {}, "Completed", "Succeeded"), ("deleting", {}, "Failed", "Failed"), ("", None, "Failed", "Failed")],
)
def test_the_manager_finishes_a_holder_that_the_worker_will_not_finish(edit, report, state, outcome):
    context = edit_manager(prepare_running(), edit, report=report, jobset=build_terminal_status(state))
    [patch] = store_decision(context).writes
    assert find_true_condition(patch.changes, "Finished").reason == outcome


def test_the_last_workload_of_a_finished_jobset_is_kept_without_its_finalizer():
    context = edit_manager(prepare_running(), build_finished_condition("Succeeded"))
    assert list(map(describe_write, store_decision(context).writes)) == ["finalizers"]


@pytest.mark.parametrize(
    ("state", "scale", "expected"),
    [
        ("Completed", {"replicas": 6}, True),
        ("Completed", {"replicas": 2}, False),
        ("Completed", {"replicas": 6} | ELASTIC, False),
        ("Failed", {"replicas": 6}, False),
    ],
)
def test_a_jobset_of_fixed_size_reports_that_it_completed_before_its_scale_up(state, scale, expected):
    granted = get_granted_condition(edit_manager(prepare_running(), scale=scale, jobset=build_terminal_status(state)))
    assert ("It ended at a size of 2" in granted.message) == expected
