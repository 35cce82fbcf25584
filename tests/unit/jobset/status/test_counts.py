import pytest

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.policies.failure import FailureResult, RestartCounts
from elastic_controller.jobset.status.counts import build_replicated_jobs_status, count_ready_units
from elastic_controller_api import State
from tests.support import build
from tests.support.views import build_job, build_jobs, build_jobset

ZERO_COUNTS = {"ready": 0, "succeeded": 0, "failed": 0, "active": 0, "suspended": 0}


def get_nonzero_counts(jobset, jobs, state=State.RUNNING):
    """Returns the counts of the replicated job `w`."""
    failures = FailureResult(RestartCounts.from_status(jobset.status))
    (entry,) = (entry for entry in build_replicated_jobs_status(jobset, jobs, failures, state) if entry.name == "w")
    return {key: value for key, value in entry.to_json().items() if value and key != "name"}


@pytest.mark.parametrize(
    ("slot", "state", "active_pods", "expected"),
    [
        ("w-0", "unready", 0, {}),
        ("w-0", "unready", 1, {"active": 1}),
        ("w-0", "ready", 2, {"ready": 1, "active": 1}),
        ("w-0", "succeeded", 1, {"succeeded": 1}),
        ("w-0", "failed", 1, {"failed": 1}),
        ("w-0", "suspended", 0, {"suspended": 1}),
        ("w-0", "obsolete", 1, {}),
        ("w-1", "ready", 2, {"ready": 1, "active": 1}),
        ("w-1", "deleted", 1, {"active": 1}),
        ("w-1", "succeeded", 0, {}),
        ("w-1", "failed", 0, {}),
    ],
)
def test_a_job_is_counted_by_its_state_and_beyond_the_size_only_while_it_may_have_pods(
    slot, state, active_pods, expected
):
    jobs = ChildJobs([build_job(slot, state, width=2, status={"active": active_pods})])
    assert get_nonzero_counts(build_jobset(build.rjob("w", 1, 2)), jobs) == expected


@pytest.mark.parametrize(
    ("dependency", "states", "expected"),
    [
        ("unready", "", {}),
        ("succeeded", "", {"suspended": 4}),
        ("unready", "succeeded", {"succeeded": 1, "suspended": 3}),
        ("unready", "failed", {"failed": 1, "suspended": 3}),
        ("unready", "suspended", {"suspended": 4}),
        ("unready", "succeeded succeeded failed failed", {"succeeded": 2, "failed": 2}),
    ],
)
def test_the_remaining_jobs_count_as_suspended_once_their_replicated_job_has_run_or_may_run(
    dependency, states, expected
):
    jobset = build_jobset(build.rjob("init"), build.rjob("w", 4) | build.depends_on("init"))
    assert get_nonzero_counts(jobset, build_jobs(init=dependency, w=states), State.SUSPENDED) == expected


@pytest.mark.parametrize(
    ("terminal_state", "states", "expected"),
    [
        ("Failed", "", {"succeeded": 2, "failed": 1}),
        ("Failed", "succeeded succeeded succeeded failed failed", {"succeeded": 3, "failed": 2}),
        (None, "succeeded", {"succeeded": 1}),
    ],
)
def test_finished_counts_never_decrease_once_the_terminal_state_is_stored(terminal_state, states, expected):
    entries = [ZERO_COUNTS | {"name": "other"}, ZERO_COUNTS | {"name": "w", "succeeded": 2, "failed": 1}]
    jobset = build_jobset(build.rjob("w", 5), status={"terminalState": terminal_state, "replicatedJobsStatus": entries})
    assert get_nonzero_counts(jobset, build_jobs(w=states), State.FAILED) == expected


@pytest.mark.parametrize("key", ["jobRestarts", "jobRestartsCountTowardsMax"])
@pytest.mark.parametrize(("stored", "expected"), [([], None), ([2], [2, 0, 0]), ([0, 0, 0, 2], [0, 0, 0, 2])])
def test_restart_counters_are_padded_to_the_size_and_never_truncated(key, stored, expected):
    entry = ZERO_COUNTS | {"name": "w", key: stored}
    jobset = build_jobset(build.rjob("w", 3), status={"replicatedJobsStatus": [entry]})
    assert get_nonzero_counts(jobset, build_jobs()) == ({key: expected} if expected else {})


@pytest.mark.parametrize(
    ("unit", "ready_pods", "expected"),
    [
        ("Jobs", [2, 1], 1),
        ("Jobs", [3, 3, 3], 2),
        ("Jobs", [1, 1], 0),
        ("Pods", [], 0),
        ("Pods", [1, 1], 1),
        ("Pods", [2, 1], 1),
        ("Pods", [3, 3, 0], 2),
    ],
)
def test_ready_units_are_counted_within_the_granted_size(unit, ready_pods, expected):
    jobset = build_jobset(build.rjob("w", 3, 3), scale={"unit": unit})
    jobs = ChildJobs(build_job(f"w-{index}", width=3, status={"ready": pods}) for index, pods in enumerate(ready_pods))
    assert count_ready_units(jobset, jobs, {"w": Shape(2, 2)}) == expected
