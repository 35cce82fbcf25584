"""What the manager stores in its record, and how it merges that with the worker's status."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.plan import Decision, Plan
from elastic_controller.jobset.multikueue.manager import decide
from elastic_controller.jobset.multikueue.manager_status import build_plan
from elastic_controller.kube.conditions import Condition
from elastic_controller.kueue import keys
from elastic_controller_api import State
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.fake_multikueue import CLUSTER, build_multikueue_jobset
from tests.support.prepared_contexts import (
    build_annotation_patch,
    build_context_with_pods,
    describe_write,
    edit_context,
)
from tests.unit.jobset.multikueue.prepared_states import (
    build_finished_condition,
    build_terminal_status,
    build_view,
    edit_manager,
    prepare_reserved,
    prepare_running,
    prepare_scaled_up,
    prepare_slice_on_worker,
    store_decision,
)

WORKER_BLOCKED = {"workload": None, "reason": "WaitingForQuota", "message": "No quota on the worker"}


def build_record(view, state, reason):
    context = view.context
    return build_plan(view, Decision(state, reason, "", Plan(), context.persisted, context.last_run_size)).new_status


def get_pod_counts(jobset):
    [entry] = jobset.status.replicated_jobs_status
    return entry.active, entry.ready


@pytest.mark.parametrize("cluster", [None, "a-worker", "z-worker"])
def test_an_outdated_annotation_is_patched_before_any_other_write(cluster):
    plan = decide(
        edit_manager(prepare_running(), "no-finalizer", jobset=build_annotation_patch(names.CLUSTER, cluster))
    )
    assert (list(map(describe_write, plan.writes)), plan.partial) == (["annotations"], True)


def test_a_stable_jobset_is_not_patched_unless_an_annotation_differs():
    context = prepare_running()
    assert decide(context).writes == []
    [patch] = decide(edit_context(context, jobset=build_annotation_patch(names.CLUSTER, "z-worker"))).writes
    assert patch.changes["metadata"]["annotations"][names.CLUSTER] == CLUSTER


def test_an_invalid_record_is_reported_as_a_warning():
    [patch] = decide(edit_manager(prepare_running(), jobset=build_annotation_patch(names.MANAGER_RECORD, "{"))).writes
    assert [event.warning for event in patch.events if event.reason == "InvalidRecord"] == [True]


def test_a_blocked_jobset_is_reported_as_a_warning():
    context = build_context_with_pods(FakeCluster(build_multikueue_jobset()))
    [status_patch] = decide(edit_context(context, jobset=decide(context).writes[0].changes)).writes
    assert [event.reason for event in status_patch.events if event.warning] == ["NoMultiKueueCheck"]


@pytest.mark.parametrize(
    ("state", "edit", "stored", "expected"),
    [
        (State.RUNNING, "", None, CLUSTER),
        (State.WAITING, "", None, CLUSTER),
        (State.WAITING, "unreserved", CLUSTER, None),
        (State.WAITING, None, CLUSTER, None),
        (State.STOPPING, "", CLUSTER, None),
        (State.COMPLETED, None, CLUSTER, CLUSTER),
        (State.FAILED, "finished", None, CLUSTER),
    ],
)
def test_the_record_names_the_worker_during_a_dispatch_and_after_the_jobset_has_finished(state, edit, stored, expected):
    view = build_view(prepare_running(), edit, record={"cluster": stored})
    assert build_record(view, state, Reason.GRANTED).cluster == expected


@pytest.mark.parametrize(
    ("prepare", "expected"),
    [(prepare_reserved, False), (prepare_running, False), (prepare_slice_on_worker, True), (prepare_scaled_up, False)],
)
def test_the_holder_is_the_waiting_slice_only_while_it_is_a_slice_that_the_worker_has_not_admitted(prepare, expected):
    context = prepare()
    assert decide(context).new_status.waiting_slice == (context.slices.holder.name if expected else None)


@pytest.mark.parametrize(
    ("size", "reason", "phase"),
    [(2, Reason.GRANTED, "running"), (2, Reason.RESIZING, "scale"), (6, Reason.GROWTH_WAITING, "scale")],
)
def test_the_phase_is_scale_until_a_resize_is_complete(size, reason, phase):
    view = build_view(prepare_running(), scale={"replicas": size}, record={"phase": None})
    assert build_record(view, State.RUNNING, reason).phase.name == phase


def test_a_jobset_that_no_worker_has_admitted_is_in_the_waiting_phase():
    assert decide(prepare_reserved()).new_status.phase.name == "waiting for quota"


@pytest.mark.parametrize(
    ("reason", "seconds", "expected"),
    [(Reason.DEACTIVATED, 30, (True, None)), (Reason.DEACTIVATED, 10, (None, 10)), (Reason.EVICTED, 30, (None, 30))],
)
def test_only_a_deactivation_at_the_maximum_execution_time_resets_the_executed_time(reason, seconds, expected):
    view = build_view(prepare_running(), jobset={"metadata": {"labels": {keys.MAX_EXEC_TIME: "30"}}}, seconds=seconds)
    record = build_record(view, State.STOPPING, reason)
    assert (record.deactivated, record.executed_seconds) == expected


@pytest.mark.parametrize(("message", "expected"), [("Expecting .spec.managedBy", None), ("By the user", True)])
def test_a_deactivation_is_recorded_unless_its_cause_was_the_missing_managed_by(message, expected):
    edit = ["inactive", Condition("Evicted", True, "DeactivatedDueToAdmissionCheck", message)]
    assert decide(edit_manager(prepare_running(), edit)).new_status.deactivated is expected


@pytest.mark.parametrize(
    ("edit", "options", "counts"),
    [
        ("", {}, (2, 2)),
        ("", {"report": None}, (0, 0)),
        ("evicted", {}, (0, 0)),
        ("", {"jobset": build_terminal_status("Completed")}, (2, 2)),
        (build_finished_condition("Succeeded"), {"jobset": build_terminal_status("Completed")}, (0, 0)),
    ],
    ids=["running", "no report", "evicted", "finishing", "finished"],
)
def test_the_status_shows_the_workers_counts_only_while_it_runs_this_dispatch(edit, options, counts):
    assert get_pod_counts(store_decision(edit_manager(prepare_running(), edit, **options)).jobset) == counts


@pytest.mark.parametrize(
    ("options", "status", "reason"),
    [
        ({}, True, "Granted"),
        ({"scale": {"replicas": 6}}, False, "GrowthWaiting"),
        ({"report": WORKER_BLOCKED}, False, "WaitingForQuota"),
        ({"report": WORKER_BLOCKED, "jobset": build_terminal_status("Failed")}, False, "Failed"),
        ({"report": None, "jobset": build_terminal_status("Failed")}, False, "Failed"),
    ],
)
def test_the_granted_condition_is_the_managers_unless_the_worker_does_not_run_the_jobset(options, status, reason):
    granted = store_decision(edit_manager(prepare_running(), **options)).jobset.get_condition("Granted")
    assert (granted.status, granted.reason) == (status, reason)
