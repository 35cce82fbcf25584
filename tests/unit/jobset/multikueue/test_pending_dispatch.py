"""The manager's timers while it waits for a worker."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.multikueue.pending_dispatch import await_slice_admission, await_worker_report
from tests.support.prepared_contexts import build_annotation_patch
from tests.support.views import NOW, build_time, build_timestamp
from tests.unit.jobset.multikueue.prepared_states import (
    ELASTIC,
    build_count_patch,
    build_size_patch,
    edit_manager,
    get_written_counts,
    prepare_running,
    prepare_scaled_up,
    prepare_slice_on_worker,
)


def get_admission_step(edit="", **options):
    context = edit_manager(prepare_slice_on_worker(), "", edit, **options)
    return await_slice_admission(context.options, context.jobset, context.slices.holder, context.now)


@pytest.mark.parametrize(("last_resync", "due"), [(None, 5), (5, 10), (100, 125), (1000, 1060)])
def test_the_resync_interval_is_a_quarter_of_the_wait_between_five_seconds_and_one_minute(last_resync, due):
    edit = build_annotation_patch(names.EDITED_AT, last_resync and build_timestamp(last_resync))
    holder = edit_manager(prepare_running(), edit).slices.holder
    step = await_worker_report(holder, build_time(due - 1))
    assert (list(step.writes), step.requeue_at) == ([], build_time(due))
    for seconds in (due, due + 1):
        [patch] = await_worker_report(holder, build_time(seconds)).writes
        assert patch.changes == build_annotation_patch(names.EDITED_AT, build_timestamp(seconds))


@pytest.mark.parametrize(("prepare", "reason"), [(prepare_running, "Dispatching"), (prepare_scaled_up, "Resizing")])
def test_the_reason_while_the_report_is_awaited_distinguishes_a_slice_from_a_first_workload(prepare, reason):
    assert await_worker_report(prepare().slices.holder, NOW).reason == reason


@pytest.mark.parametrize(
    ("scale", "seconds", "counts", "requeue_seconds"),
    [
        ({}, 29, [], 30),
        ({}, 30, [2], 60),
        (ELASTIC, 9, [], 10),
        (ELASTIC, 10, [4], 20),
        (ELASTIC, 20, [3], 30),
        (ELASTIC, 30, [2], 40),
        (ELASTIC | {"replicas": 2}, 0, [2], 30),
    ],
)
def test_a_scale_up_is_lowered_within_the_worker_growth_timeout(scale, seconds, counts, requeue_seconds):
    step = get_admission_step(scale=scale, seconds=seconds)
    assert (step.reason, get_written_counts(step.writes)) == ("GrowthWaiting", counts)
    assert step.requeue_at == build_time(requeue_seconds)


@pytest.mark.parametrize(("size", "count"), [(2, 2), (6, 6), (1, 2)])
def test_a_slice_that_reserves_nothing_for_a_later_scale_up_has_no_timeout(size, count):
    step = get_admission_step([build_size_patch(size), build_count_patch(prepare_slice_on_worker(), count)], seconds=30)
    assert (step.reason, list(step.writes), step.requeue_at) == ("Resizing", [], None)
