"""One real worker process, with simulated faults."""

import pytest

from tests.support.stub_pool import run_worker

HANDLER = "faulty_handler:handle"
HEALTH_CHECK_FLAGS = ["--health-check=faulty_handler:check_health", "--health-check-timeout=1"]
UNCHARGED_OUTCOME = "failed?brokenWorkerStreak=1"


@pytest.mark.parametrize("handler", [HANDLER, "faulty_handler:handle_async"])
def test_the_objects_of_a_failed_attempt_are_freed_before_the_next_task(handler):
    leaks = ["plain", "chained", "bad input", "group"]
    run = run_worker(handler, [data for leak in leaks for data in ({"leak": leak}, {})])
    assert all(task.outcome.startswith("failed") for task in run.tasks[::2])
    assert [task.body for task in run.tasks[1::2]] == ["0"] * len(leaks)


def test_c_output_and_binary_output_are_in_the_log_of_their_own_task():
    run = run_worker(HANDLER, [{"printf": "first\n"}, {"printf": "no newline"}, {"binary_writes": 20}, {}])
    assert [task.log for task in run.tasks] == ["first\n", "no newline", "\ufffd" * 20_000, ""]


def test_a_result_whose_keys_collide_in_json_fails_its_task():
    (task,) = run_worker(HANDLER, [{"duplicate_keys": True}]).tasks
    assert (task.outcome, "2 keys of one dict are written as '1'" in task.body) == ("failed?retry=false", True)


@pytest.mark.parametrize(
    ("data", "outcome"),
    [
        ({"raise": "any text"}, UNCHARGED_OUTCOME),
        ({}, UNCHARGED_OUTCOME),
        ({"raise": "x", "is_bad_input": True}, "failed?retry=false"),
    ],
)
def test_a_cuda_error_replaces_the_worker_regardless_of_the_handlers_outcome(data, outcome):
    healthy_failure = {"process": {"cuda": "healthy"}, "raise": "shapes do not match"}
    run = run_worker(HANDLER, [healthy_failure, data | {"process": {"cuda": "asserted"}}, {}])
    assert run.outcomes == ["failed", outcome, None]
    assert "CUDA device 0 reports CUDA_ERROR_ASSERT, so a new worker takes over" in run.output


def test_the_task_that_breaks_a_new_process_is_charged():
    run = run_worker(HANDLER, [{"raise": "CUDA error: device-side assert triggered"}, {}])
    assert run.outcomes == ["failed", None]


def test_queued_gpu_work_is_not_waited_for_after_a_success_but_is_after_a_timeout():
    run = run_worker(HANDLER, [{"process": {"cuda": "busy"}}, {"times_out": True}, {}], "--health-check-timeout=1")
    assert run.outcomes == ["succeeded", "failed", None]
    assert "the CUDA health check did not return within 1 s" in run.tasks[1].body


def test_a_health_check_that_blocks_replaces_the_worker_and_the_task_says_so():
    run = run_worker(HANDLER, [{}, {"process": {"check": "blocks"}, "raise": "no good"}, {}], *HEALTH_CHECK_FLAGS)
    assert run.outcomes == ["succeeded", UNCHARGED_OUTCOME, None]
    reason = "the health check did not return within 1 s"
    assert run.tasks[1].body == f"RuntimeError: no good (its worker is replaced: {reason})"
    assert f"{reason}, so a new worker takes over" in run.output


@pytest.mark.long
def test_a_health_check_that_holds_the_gil_ends_the_process():
    run = run_worker(HANDLER, [{"process": {"check": "holds the GIL"}, "raise": "no good"}], *HEALTH_CHECK_FLAGS)
    assert "in check_health" in run.output.partition("Timeout (0:00:06)!")[2]


def test_a_handler_that_catches_its_timeout_and_returns_nothing_has_not_succeeded():
    assert run_worker(HANDLER, [{"times_out": True, "returns_when_cancelled": None}]).outcomes == ["failed"]


@pytest.mark.parametrize("data", [{}, {"returns_when_cancelled": "partial"}])
def test_the_health_check_runs_after_a_timeout(data):
    run = run_worker(HANDLER, [data | {"process": {"check": "fails"}, "times_out": True}, {}], *HEALTH_CHECK_FLAGS)
    assert (run.outcomes, "the health check returned False" in run.output) == (["failed", None], True)


def test_a_passing_health_check_overrules_a_streak_of_failures():
    assert run_worker(HANDLER, [{"raise": "no good"}] * 6, *HEALTH_CHECK_FLAGS).outcomes == ["failed"] * 6
