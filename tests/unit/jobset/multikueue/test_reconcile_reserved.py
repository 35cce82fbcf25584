"""The state, maintenance writes and Events of a JobSet whose Workload has reserved quota on the manager."""

import pytest

from elastic_controller.jobset.multikueue.reconcile_reserved import reconcile_holder
from elastic_controller.kueue import keys
from tests.support.prepared_contexts import describe_write
from tests.unit.jobset.multikueue.prepared_states import (
    build_backoff_record,
    build_size_patch,
    build_view,
    prepare_reserved,
    prepare_running,
    prepare_scaled_up,
    prepare_slice_on_manager,
    prepare_slice_on_worker,
)

STARTING = {"state": "Waiting", "lastRan": None}
BLOCKER = {"cannotGrow": "has admission checks"}


def get_decision(context, *edits, **options):
    view = build_view(context, *edits, **options)
    return reconcile_holder(view, view.context.slices.holder)


def list_events(decision):
    return [(event.reason, event.warning) for event in decision.events]


@pytest.mark.parametrize(
    ("prepare", "edits", "options", "state", "reason", "jobs"),
    [
        (prepare_reserved, [], {}, "Waiting", "Dispatching", None),
        (prepare_running, [], {"record": STARTING, "report": None}, "Waiting", "Dispatching", None),
        (prepare_running, [], {"record": STARTING}, "Running", "Granted", 2),
        (prepare_running, [], {"report": None}, "Running", "Dispatching", 2),
        (prepare_slice_on_worker, [], {}, "Running", "GrowthWaiting", 2),
        (prepare_slice_on_worker, ["", build_size_patch(6)], {}, "Running", "Resizing", 2),
        (prepare_scaled_up, [], {}, "Running", "Granted", 6),
    ],
)
def test_a_jobset_runs_from_the_workers_first_report_at_the_size_that_the_worker_has_admitted(
    prepare, edits, options, state, reason, jobs
):
    decision = get_decision(prepare(), *edits, **options)
    assert (decision.state, decision.reason) == (state, reason)
    assert [shape.jobs for shape in decision.size.values()] == ([jobs] if jobs else [])
    assert decision.persisted.last_run_size == (decision.size or None)


@pytest.mark.parametrize(
    ("prepare", "edits", "options", "writes"),
    [
        (prepare_running, [], {}, []),
        (prepare_running, ["no-finalizer"], {}, ["finalizers"]),
        (prepare_running, ["unready"], {}, ["conditions"]),
        (prepare_slice_on_worker, [], {}, []),
        (prepare_slice_on_manager, [], {}, []),
        (prepare_slice_on_manager, [], {"scale": {"replicas": 2}}, ["annotations"]),
        (
            prepare_running,
            [{"spec": {"maximumExecutionTimeSeconds": 60}}],
            {"record": {"executedSeconds": 20}, "jobset": {"metadata": {"labels": {keys.MAX_EXEC_TIME: "60"}}}},
            ["accumulatedPastExecutionTimeSeconds"],
        ),
    ],
    ids=["stable", "finalizer", "readiness", "unadmitted", "needed slice", "obsolete slice", "execution time"],
)
def test_a_workload_is_patched_only_where_it_is_out_of_date(prepare, edits, options, writes):
    assert list(map(describe_write, get_decision(prepare(), *edits, **options).plan.writes)) == writes


def test_a_new_backoff_is_stored_and_reported_as_a_warning():
    decision = get_decision(prepare_scaled_up(), report={"allStarted": False}, seconds=3600)
    assert (decision.persisted.backoff.reason, list_events(decision)) == ("GrowthUndone", [("GrowthUndone", True)])


@pytest.mark.parametrize("has_started", [False, True])
def test_a_backoff_that_is_kept_or_cleared_is_not_reported(has_started):
    record = build_backoff_record(prepare_running(), "DispatchEnded")
    decision = get_decision(prepare_running(), record=record, report={"allStarted": has_started})
    assert (decision.persisted.backoff is None, list_events(decision)) == (has_started, [])


@pytest.mark.parametrize(
    ("report", "recorded_size", "is_reported"),
    [(BLOCKER, 2, True), (BLOCKER, 8, True), (BLOCKER, 6, False), ({}, 2, False)],
)
def test_a_refused_scale_up_is_reported_once_for_each_requested_size(report, recorded_size, is_reported):
    decision = get_decision(prepare_running(), scale={"replicas": 6}, report=report, record={"asked": recorded_size})
    assert list_events(decision) == ([("CannotGrowInPlace", True)] if is_reported else [])
