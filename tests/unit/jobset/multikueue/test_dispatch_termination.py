"""When the manager ends a dispatch, and what it stores about the stop."""

import pytest

from elastic_controller.jobset.model.actions import Stop
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.multikueue.dispatch_termination import (
    check_termination,
    handle_stop,
    has_exceeded_execution_time,
    is_stop_in_progress,
)
from elastic_controller.kueue import keys
from elastic_controller_api import State
from tests.support.fakes.fake_multikueue import FakeMultiKueue
from tests.support.prepared_contexts import build_context_with_pods
from tests.support.views import build_time
from tests.unit.jobset.multikueue.prepared_states import (
    build_backoff_record,
    build_count_patch,
    build_finished_condition,
    build_view,
    prepare_reserved,
    prepare_running,
    prepare_slice_on_worker,
)

NOT_RESERVED = "The Workload that held the quota is gone, finished or no longer reserved"
SIZE_CHANGED = "The size changed before a worker had admitted it"
WAITING = {"state": "Waiting"}


def get_stop_message(view):
    stop = check_termination(view)
    return stop and stop.message


@pytest.mark.parametrize(
    ("reason", "size", "state"),
    [
        ("IdleOnWorker", 2, "Idle"),
        ("IdleOnWorker", 1, "Idle"),
        ("IdleOnWorker", 3, "Evicted"),
        ("StoppedOnWorker", 2, "Evicted"),
        ("WorkloadUnknown", 2, "Evicted"),
    ],
)
def test_a_finished_workload_is_an_eviction_unless_the_worker_was_idle_at_the_requested_size(reason, size, state):
    view = build_view(prepare_running(), build_finished_condition(reason), scale={"replicas": size})
    assert check_termination(view).state == state


@pytest.mark.parametrize(
    ("edit", "record", "state", "message"),
    [
        ("evicted", {}, "Evicted", "A node failed."),
        ("inactive", {}, "Deactivated", "was deactivated"),
        ("evicted", {"state": "Evicted"}, "Evicted", "A node failed."),
        ("evicted", {"deactivated": True}, "Evicted", "A node failed."),
        ("evicted", {"state": "Stopping", "deactivated": True}, "Deactivated", "A node failed."),
    ],
)
def test_an_eviction_or_a_deactivation_of_the_holder_ends_the_dispatch(edit, record, state, message):
    stop = check_termination(build_view(prepare_running(), edit, record=record))
    assert stop.state == state
    assert stop.message.endswith(message)


@pytest.mark.parametrize(("failures", "delay"), [(0, 2), (1, 4), (8, 512), (9, 600)])
def test_the_backoff_after_an_eviction_doubles_from_two_seconds_to_ten_minutes(failures, delay):
    record = build_backoff_record(prepare_running(), "DispatchEnded", failures=failures) if failures else {}
    backoff = check_termination(build_view(prepare_running(), "evicted", record=record)).backoff
    assert (backoff.failures, backoff.retry_at) == (failures + 1, build_time(delay))


def test_a_slice_waits_for_an_unreachable_worker_for_fifteen_minutes():
    context = build_context_with_pods(FakeMultiKueue().run_until_stable().disconnect_worker().scale_jobset(4).manager)
    messages = [get_stop_message(build_view(context, seconds=seconds)) for seconds in (899, 900, 901)]
    assert messages == [None, *["Cluster worker-1 is out of reach"] * 2]


@pytest.mark.parametrize(
    ("limit", "seconds", "expected"),
    [("30", 0, False), ("30", 24, False), ("30", 25, True), ("30", 26, True), (None, 99, False)],
)
def test_the_execution_time_counts_as_exceeded_five_seconds_before_the_limit(limit, seconds, expected):
    jobset = build_view(prepare_running(), jobset={"metadata": {"labels": {keys.MAX_EXEC_TIME: limit}}}).context.jobset
    assert has_exceeded_execution_time(jobset, build_time(seconds)) is expected


@pytest.mark.parametrize(
    ("state", "next_sequence", "expected"),
    [("Stopping", 1, True), ("Evicted", 1, True), ("Running", 1, False), ("Stopping", 0, False)],
)
def test_a_recorded_stop_applies_only_to_workloads_that_existed_then(state, next_sequence, expected):
    context = build_view(prepare_running(), record={"state": state, "nextSequence": next_sequence}).context
    assert is_stop_in_progress(context.stored_status, context.workloads) is expected


@pytest.mark.parametrize(
    ("status", "message"),
    [
        ({}, "Admitted by ClusterQueue cq, on cluster worker-1"),
        ({"conditions": None}, "Finishing the stop before starting"),
    ],
)
def test_a_stop_in_progress_is_finished_with_its_stored_message(status, message):
    view = build_view(prepare_running(), record={"state": "Stopping"}, jobset={"status": status})
    assert get_stop_message(view) == message


@pytest.mark.parametrize(
    ("prepare", "edits", "record", "size", "message"),
    [
        (prepare_running, ["unreserved"], {}, 2, NOT_RESERVED),
        (prepare_slice_on_worker, [None, "unreserved"], WAITING, 6, NOT_RESERVED),
        (prepare_slice_on_worker, ["", None], {}, 6, NOT_RESERVED),
        (prepare_reserved, ["unreserved"], {}, 3, None),
        (prepare_reserved, [], {}, 2, None),
        (prepare_reserved, [], {}, 3, SIZE_CHANGED),
        (prepare_reserved, [], {"state": "Running"}, 3, None),
        (prepare_running, [], WAITING, 3, None),
        (prepare_slice_on_worker, [], WAITING, 6, None),
    ],
)
def test_the_dispatch_ends_if_its_quota_is_lost_or_the_size_changes_before_the_first_admission(
    prepare, edits, record, size, message
):
    assert get_stop_message(build_view(prepare(), *edits, record=record, scale={"replicas": size})) == message


def test_a_first_workload_that_allows_partial_admission_is_not_dispatched():
    context = prepare_reserved()
    assert get_stop_message(build_view(context, build_count_patch(context, 2, minCount=1))) == SIZE_CHANGED


@pytest.mark.parametrize(
    ("state", "state_with_workloads", "keeps_size"),
    [
        (State.EVICTED, State.EVICTED, True),
        (State.WAITING, State.STOPPING, True),
        (State.SUSPENDED, State.STOPPING, False),
        (State.IDLE, State.STOPPING, False),
    ],
)
def test_a_stop_reaches_its_state_once_the_workloads_are_deleted(state, state_with_workloads, keeps_size):
    stop = Stop(state, Reason.STARTING_OVER, "")
    before, after = (handle_stop(build_view(prepare_running(), edit).context, stop) for edit in ("", None))
    assert (before.state, len(before.plan.writes)) == (state_with_workloads, 1)
    assert (after.state, after.plan.writes, bool(after.persisted.last_run_size)) == (state, [], keeps_size)
