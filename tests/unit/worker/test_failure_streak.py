"""Tests `FailureStreak` together with the pool's failure accounting, on one worker at a time and a simulated clock."""

from dataclasses import dataclass
from datetime import timedelta

import pytest

from elastic_controller.pool.model.task import Task
from elastic_controller.worker.failure_streak import AttemptDetails, FailedAttempt, FailureStreak
from elastic_controller.worker.outcome import Outcome
from elastic_controller_api.pool import WorkerPoolSpec
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.pool_objects import NOW, build_task

SPEC = WorkerPoolSpec(template={})


@dataclass(frozen=True)
class TaskInput:
    error_type: type | None = None
    is_sticky: bool = False


VALID_INPUT = TaskInput()


class Simulation:
    def __init__(self, fixed_limit=None, load_seconds=10):
        self.load_seconds = load_seconds
        self.fixed_limit, self.now, self.load_count = fixed_limit, NOW, 0
        self.inputs, self.tasks = [], []
        self._load_worker()

    def run_tasks(self, inputs):
        """Submits the inputs together, and returns their phases once all have ended."""
        self.inputs += inputs
        self.tasks += [build_task(1) for _ in inputs]
        while pending := [index for index, task in enumerate(self.tasks) if not task.finished]:
            due = [index for index in pending if (self.tasks[index].status.retry_at or NOW) <= self.now]
            self.now += timedelta(seconds=0.1)
            if due:
                self._run_attempt(due[0])
        return [task.phase for task in self.tasks[-len(inputs) :]]

    def _load_worker(self):
        self.load_count += 1
        self.now += timedelta(seconds=self.load_seconds)
        self.streak, self.sticky_error = FailureStreak(self.fixed_limit), None
        self.pod = {"metadata": {"name": "pod", "uid": str(self.load_count)}}

    def _update_task(self, index, change):
        self.tasks[index] = Task(apply_merge_patch(self.tasks[index].raw, {"status": change or {}}))

    def _run_attempt(self, index):
        self._update_task(index, self.tasks[index].start_attempt("worker", self.pod, self.now))
        task, task_input = self.tasks[index], self.inputs[index]
        self.sticky_error = self.sticky_error or (task_input.error_type if task_input.is_sticky else None)
        if not (error_type := self.sticky_error or task_input.error_type):
            self.streak.record_success()
            return self._update_task(index, {"phase": "Succeeded"})
        url, outcome = (index, task.status.attempts), Outcome(error_type=error_type, failure=error_type.__name__)
        details = AttemptDetails(task.status.failures >= SPEC.retries, False, task.status.broken_worker_streak or 0)
        fault = self.streak.record_failure(FailedAttempt(url, str(index), outcome), details)
        if fault and url in fault.uncharged_urls:
            self._update_task(index, task.waive_attempt(SPEC, "broken", self.now, fault.streak))
        else:
            self._update_task(index, task.fail_attempt(SPEC, "failed", self.now))
        if fault is None:
            return None
        for other_index, attempt in fault.uncharged_urls:
            self._update_task(
                other_index, self.tasks[other_index].refund_attempt(attempt, str(self.load_count), fault.streak)
            )
        origin_index, attempt = fault.origin_url
        self._update_task(origin_index, self.tasks[origin_index].end_backoff(attempt, str(self.load_count)))
        return self._load_worker()


@pytest.mark.parametrize("fixed_limit", [None, 2])
@pytest.mark.parametrize("error_type", [RuntimeError, OSError, ValueError])
@pytest.mark.parametrize("poison_count", [1, 2])
def test_ten_good_tasks_behind_a_task_that_breaks_the_process_all_succeed(fixed_limit, error_type, poison_count):
    inputs = [TaskInput(error_type, is_sticky=True)] * poison_count + [VALID_INPUT] * 10
    for load_seconds in (0, 0.4, 0.8, 1.2, 10):
        phases = Simulation(fixed_limit, load_seconds).run_tasks(inputs)
        assert phases == ["Failed"] * poison_count + ["Succeeded"] * 10


def test_good_tasks_that_arrive_one_at_a_time_on_a_broken_process_succeed():
    simulation = Simulation()
    assert simulation.run_tasks([TaskInput(RuntimeError, is_sticky=True)]) == ["Failed"]
    assert [simulation.run_tasks([VALID_INPUT]) for _ in range(3)] == [["Succeeded"]] * 3
    assert (simulation.load_count, [task.status.failures for task in simulation.tasks]) == (2, [3, 0, 0, 0])


@pytest.mark.parametrize(
    "inputs",
    [
        [TaskInput(KeyError)] * 4,
        [TaskInput(RuntimeError)] * 4 + [VALID_INPUT],
        [TaskInput(KeyError), VALID_INPUT] * 20,
        [TaskInput(OSError), VALID_INPUT] * 20,
        [TaskInput(RuntimeError)],
    ],
)
def test_a_few_bad_inputs_or_many_among_good_ones_cost_no_load(inputs):
    simulation = Simulation()
    assert simulation.run_tasks(inputs) == [
        "Succeeded" if task_input is VALID_INPUT else "Failed" for task_input in inputs
    ]
    assert simulation.load_count == 1


@pytest.mark.parametrize(("error_type", "max_load_count"), [(KeyError, 5), (ConnectionError, 12)])
@pytest.mark.parametrize("batch_size", [1, 160])
def test_the_loads_for_a_long_run_of_bad_inputs_grow_with_its_logarithm(error_type, max_load_count, batch_size):
    simulation = Simulation()
    for _ in range(160 // batch_size):
        assert simulation.run_tasks([TaskInput(error_type)] * batch_size) == ["Failed"] * batch_size
    assert simulation.load_count <= max_load_count


def test_an_attempt_is_refunded_once_and_only_to_the_pod_that_ran_it():
    running = build_task(1, phase="Running", attempts=1, podUID="own")
    failed = Task(apply_merge_patch(running.raw, {"status": running.fail_attempt(SPEC, "no good", NOW)}))
    assert (failed.refund_attempt(1, "other", 2), failed.refund_attempt(2, "own", 2)) == (None, None)
    refunded = Task(apply_merge_patch(failed.raw, {"status": failed.refund_attempt(1, "own", 2)}))
    assert (refunded.status.failures, refunded.refund_attempt(1, "own", 2)) == (0, None)


def test_a_task_that_breaks_every_worker_is_charged_in_the_end():
    assert build_task(1, phase="Running", attempts=101).waive_attempt(SPEC, "broken", NOW, 1)["failures"] == 1
