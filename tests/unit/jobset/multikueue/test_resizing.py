"""The next step of a resize once the worker has reported, and the backoff after a failed scale-up."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.multikueue.resizing import compute_backoff, plan_resize
from elastic_controller.kube.conditions import Condition
from tests.support.prepared_contexts import build_annotation_patch
from tests.support.views import build_time, build_timestamp
from tests.unit.jobset.multikueue.prepared_states import (
    ELASTIC,
    build_backoff_record,
    build_count_patch,
    build_size_patch,
    build_view,
    get_written_counts,
    prepare_running,
    prepare_scaled_up,
    prepare_slice_on_manager,
    prepare_slice_on_worker,
)

UNREADY = {"allStarted": False}


def get_step(context, *edits, **options):
    view = build_view(context, *edits, **options)
    return plan_resize(view.context, view.context.slices.holder, view.report, view.context.persisted.backoff)


def get_backoff(context, *edits, **options):
    view = build_view(context, *edits, **options)
    return compute_backoff(view, view.context.slices.holder)


@pytest.mark.parametrize(
    ("prepare", "edit", "size", "expected_jobs", "expected_count"),
    [(prepare_running, "", 6, 2, 6), (prepare_running, "", 1, 1, 2), (prepare_scaled_up, build_size_patch(2), 6, 6, 6)],
    ids=["reservation", "scale-down", "scale-up"],
)
def test_a_slice_changes_either_the_size_or_the_counts_and_is_evaluated_separately(
    prepare, edit, size, expected_jobs, expected_count
):
    [create] = get_step(prepare(), edit, scale={"replicas": size}).writes
    request = Workload(create.obj).request
    assert (request.size["w"].jobs, request.pods) == (expected_jobs, {"w": expected_count})
    assert request.needs_separate_evaluation


@pytest.mark.parametrize(
    ("prepare", "report", "awaits_pods"),
    [(prepare_scaled_up, UNREADY, True), (prepare_scaled_up, {}, False), (prepare_running, UNREADY, False)],
)
def test_only_a_scale_up_with_unready_pods_is_undone_at_the_growth_timeout(prepare, report, awaits_pods):
    timeout = prepare().options.growth_timeout
    before, after = (get_step(prepare(), report=report, seconds=seconds) for seconds in (timeout - 1, timeout))
    assert (before.reason, before.requeue_at) == ("Granted", build_time(timeout) if awaits_pods else None)
    assert (after.reason, bool(after.backoff)) == ("Resizing" if awaits_pods else "Granted", awaits_pods)


@pytest.mark.parametrize(("failures", "delay"), [(1, 60), (4, 480), (5, 600)])
def test_the_backoff_after_an_undone_scale_up_doubles_up_to_ten_minutes(failures, delay):
    context = prepare_scaled_up()
    record = build_backoff_record(context, "GrowthUndone", failures=failures)
    assert get_step(context, record=record, report=UNREADY, seconds=3600).backoff.retry_at == build_time(3600 + delay)


@pytest.mark.parametrize("reason", ["Evicted", "Resizing"])
def test_no_scale_up_starts_until_the_worker_reports_granted(reason):
    step = get_step(prepare_running(), scale={"replicas": 6}, report={"reason": reason})
    assert (step.reason, list(step.writes)) == (reason, [])


@pytest.mark.parametrize(("reason", "counts"), [("GrowthUndone", []), ("DispatchEnded", [6]), ("Idle", [6])])
def test_only_the_backoff_of_an_undone_scale_up_delays_the_next_one(reason, counts):
    context, scale = prepare_running(), {"replicas": 6}
    record = build_backoff_record(context, reason, scale, retryAt=build_timestamp(30))
    assert get_written_counts(get_step(context, scale=scale, record=record).writes) == counts


@pytest.mark.parametrize(
    ("slice_size", "seconds", "lowers_holder"),
    [(1, 29, False), (1, 30, True), (1, 31, True), (2, 31, False), (0, 31, False)],
)
def test_a_scale_down_lowers_the_holder_once_its_own_slice_has_waited_for_thirty_seconds(
    slice_size, seconds, lowers_holder
):
    context = prepare_slice_on_manager()
    edit = [build_size_patch(slice_size), build_count_patch(context, 2)]
    step = get_step(context, "", edit, scale={"replicas": 1}, seconds=seconds)
    assert (context.slices.holder.raw in [write.obj for write in step.writes]) == lowers_holder


def test_a_scale_down_whose_slice_waits_is_requeued_at_the_worker_growth_timeout():
    context = prepare_slice_on_manager()
    step = get_step(
        context, "", [build_size_patch(1), build_count_patch(context, 2)], scale={"replicas": 1}, seconds=29
    )
    assert step.requeue_at == build_time(30)


@pytest.mark.parametrize(
    ("scale", "edit", "counts"),
    [
        ({}, "", []),
        (ELASTIC, "", [4]),
        (ELASTIC, build_annotation_patch(names.UNCONFIRMED, "true"), [6]),
        (ELASTIC, Condition("QuotaReserved", False, "PendingEvaluation", ""), []),
    ],
)
def test_only_an_elastic_jobset_halves_its_increment_and_only_after_a_current_refusal(scale, edit, counts):
    step = get_step(prepare_slice_on_manager(), "", edit, scale=scale)
    assert (step.keeps_waiting_slice, get_written_counts(step.writes)) == (True, counts)


@pytest.mark.parametrize(
    ("edit", "record", "message"),
    [
        ("admitted", {}, "Cluster worker-1 had no room for 6, so it runs at 3"),
        ("", {}, None),
        ("admitted", {"waitingSlice": None}, None),
    ],
)
def test_a_lowered_scale_up_starts_a_backoff_once_when_the_worker_admits_it(edit, record, message):
    context = prepare_slice_on_worker()
    backoff = get_backoff(context, "", [edit, build_count_patch(context, 3)], record=record)
    assert (backoff and backoff.message) == message


@pytest.mark.parametrize(
    ("reason", "size", "report", "is_cleared"),
    [
        ("DispatchEnded", 2, {}, True),
        ("DispatchEnded", 6, {}, True),
        ("DispatchEnded", 2, UNREADY, False),
        ("DispatchEnded", 2, {"workload": "earlier"}, False),
        ("GrowthUndone", 2, {}, True),
        ("GrowthUndone", 6, {}, False),
    ],
)
def test_a_backoff_is_cleared_once_the_pods_that_it_concerns_have_started(reason, size, report, is_cleared):
    context, scale = prepare_running(), {"replicas": size}
    backoff = get_backoff(context, scale=scale, report=report, record=build_backoff_record(context, reason, scale))
    assert (backoff is None) == is_cleared
