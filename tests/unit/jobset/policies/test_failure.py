import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.policies import failure
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import get_label
from elastic_controller_api import FailurePolicy
from tests.support import build
from tests.support.fakes.scenarios import (
    build_failure_rule,
    fail_job,
    get_job_uids,
    list_jobs_created_since,
    start_cluster,
)
from tests.support.grants import count_granted
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobs, build_jobset

ALL_JOBS = ["js-d-0", "js-w-0", "js-w-1"]


FAILURES = {
    "no rule restarts all": ({"maxRestarts": 1}, ALL_JOBS, "DefaultFailurePolicy"),
    "no restart left": ({}, [], "ReachedMaxRestarts"),
    "fail": ({"maxRestarts": 9, "rules": [build_failure_rule("FailJobSet")]}, [], "FailJobSetFailurePolicyAction"),
    "ignoring the maximum": (
        {"rules": [build_failure_rule("RestartJobSetAndIgnoreMaxRestarts", name="a")]},
        ALL_JOBS,
        "FailurePolicy_a",
    ),
    "one Job": ({"maxRestarts": 1, "rules": [build_failure_rule("RestartJob")]}, ["js-w-1"], None),
    "one Job, with none left": ({"rules": [build_failure_rule("RestartJob")]}, [], "ReachedMaxRestarts"),
    "one Job, ignoring the maximum": (
        {"rules": [build_failure_rule("RestartJobAndIgnoreMaxRestarts")]},
        ["js-w-1"],
        None,
    ),
    "the first rule that matches in all three ways": (
        {
            "maxRestarts": 1,
            "rules": [
                build_failure_rule("FailJobSet", targetReplicatedJobs=["d"]),
                build_failure_rule("FailJobSet", onJobFailureReasons=["DeadlineExceeded"]),
                build_failure_rule(
                    "FailJobSet", onJobFailureMessagePatterns=["^code", "(", "(a+)+$", "(a{1000}){1000}"]
                ),
                build_failure_rule(
                    "RestartJobSet", onJobFailureMessagePatterns=["[", r"code \d+"], targetReplicatedJobs=["w"]
                ),
                build_failure_rule("FailJobSet"),
            ],
        },
        ALL_JOBS,
        "FailurePolicy_failurePolicyRule3",
    ),
}


@pytest.mark.parametrize(("policy", "new_jobs", "reason"), FAILURES.values(), ids=FAILURES)
def test_a_job_failure_triggers_the_action_of_the_failure_policy(policy, new_jobs, reason):
    cluster = start_cluster(build.rjob("d"), build.rjob("w", 2), failurePolicy=policy)
    cluster.finish_job("js-d-0")
    before, holder = get_job_uids(cluster.run_until_stable()), get_name(cluster.holder)
    fail_job(cluster, "js-w-1", message=f"exit code 42 {'a' * 100}!")
    cluster.run_controller()
    assert (cluster.get_condition("Failed") or cluster.get_condition("RestartingJobSet")).get("reason") == reason
    assert list_jobs_created_since(before, cluster.run_until_stable()) == new_jobs
    if new_jobs:
        assert (get_name(cluster.holder), len(cluster.workloads)) == (holder, 1)
    if new_jobs == ALL_JOBS:
        assert cluster.get_condition("RestartingJobSet")["reason"] == "JobsReady"
        assert {get_label(job, names.RESTART_ATTEMPT) for job in cluster.api.list_objects(JOB)} == {"1"}


def test_per_job_counters_survive_a_resize_and_share_the_maximum():
    cluster = start_cluster(
        build.rjob("w", 3), failurePolicy={"maxRestarts": 2, "rules": [build_failure_rule("RestartJob")]}
    )
    fail_job(cluster, "js-w-2")
    fail_job(cluster, "js-w-0")
    for size in (3, 1, 4):
        cluster.scale_jobset(size)
        cluster.run_until_stable()
    (entry,) = cluster.jobset["status"]["replicatedJobsStatus"]
    assert entry["jobRestarts"] == entry["jobRestartsCountTowardsMax"] == [1, 0, 1, 0]
    assert [get_label(cluster.api.get(JOB, name), names.JOB_RESTART_ATTEMPT) for name in cluster.jobs] == [
        "1",
        "0",
        "1",
        "0",
    ]
    fail_job(cluster, "js-w-3")
    assert cluster.run_until_stable().get_condition("Failed")["reason"] == "ReachedMaxRestarts"


@pytest.mark.parametrize(
    ("policy", "pods_charged"),
    [
        ({"maxRestarts": 1}, 2),
        ({}, 1),
        ({"rules": [build_failure_rule("RestartJobSetAndIgnoreMaxRestarts")]}, 2),
        ({"maxRestarts": 1, "rules": [build_failure_rule("RestartJob")]}, 1),
        ({"maxRestarts": 1, "rules": [build_failure_rule("FailJobSet")]}, 1),
        ({"maxRestarts": 1, "rules": [build_failure_rule("FailJobSet", targetReplicatedJobs=["w"])]}, 2),
        ({"maxRestarts": 1, "rules": [build_failure_rule("FailJobSet", onJobFailureReasons=["DeadlineExceeded"])]}, 2),
        ({"maxRestarts": 1, "rules": [build_failure_rule("FailJobSet", onJobFailureMessagePatterns=["x"])]}, 2),
    ],
)
def test_a_succeeded_job_keeps_its_quota_only_while_a_restart_could_rerun_it(policy, pods_charged):
    cluster = start_cluster(build.rjob("w", 2), failurePolicy=policy).finish_job("js-w-0").run_until_stable()
    assert count_granted(cluster.workloads) == {"w": pods_charged}


@pytest.mark.parametrize(
    ("action", "restarts", "towards_max", "events"),
    [("RestartJobSet", 1, 1, 1), ("RestartJobSetAndIgnoreMaxRestarts", 1, None, 1), ("RestartJob", 0, None, 2)],
)
def test_two_failures_at_once_restart_the_jobset_once_or_each_job(action, restarts, towards_max, events):
    cluster = start_cluster(build.rjob("w", 2), failurePolicy={"maxRestarts": 2, "rules": [build_failure_rule(action)]})
    status = fail_job(fail_job(cluster, "js-w-1"), "js-w-0").run_until_stable().jobset["status"]
    assert (status["restarts"], status.get("restartsCountTowardsMax")) == (restarts, towards_max)
    policy_events = [event for event in cluster.events if event.reason == f"{action}FailurePolicyAction"]
    assert (len(policy_events), policy_events[0].warning) == (events, True)
    assert policy_events[0].message == "A Job failed with BackoffLimitExceeded (first failed job: js-w-1)"


def test_a_failure_that_ends_the_jobset_is_not_overruled_by_a_later_one():
    rules = [
        build_failure_rule("FailJobSet", targetReplicatedJobs=["d"]),
        build_failure_rule("RestartJobAndIgnoreMaxRestarts"),
    ]
    cluster = start_cluster(build.rjob("d"), build.rjob("w"), failurePolicy={"rules": rules})
    assert fail_job(fail_job(cluster, "js-w-0"), "js-d-0").run_until_stable().status["state"] == "Failed"


@pytest.mark.parametrize(
    ("max_restarts", "rules", "allows_restarts", "may_rerun"),
    [
        (0, [], False, False),
        (1, [], True, True),
        (0, [build_failure_rule("RestartJobSet")], False, False),
        (0, [build_failure_rule("RestartJobSetAndIgnoreMaxRestarts")], True, True),
        (0, [build_failure_rule("RestartJobAndIgnoreMaxRestarts")], True, False),
        (1, [build_failure_rule("RestartJob")], True, False),
        (1, [build_failure_rule("RestartJob", targetReplicatedJobs=["w"])], True, True),
        (1, [build_failure_rule("FailJobSet", onJobFailureReasons=["DeadlineExceeded"])], True, True),
        (1, [build_failure_rule("FailJobSet", onJobFailureMessagePatterns=["code"])], True, True),
    ],
)
def test_succeeded_jobs_may_rerun_only_if_a_reachable_rule_can_restart_the_jobset(
    max_restarts, rules, allows_restarts, may_rerun
):
    policy = FailurePolicy.model_validate({"maxRestarts": max_restarts, "rules": rules})
    restarts = failure.RestartCounts.from_status(build_jobset().status)
    assert failure.allows_restarts(policy) == allows_restarts
    assert failure.may_rerun_succeeded_jobs(policy, restarts) == may_rerun


def test_without_a_failure_policy_nothing_reruns():
    assert not failure.allows_restarts(None)
    assert not failure.may_rerun_succeeded_jobs(None, failure.RestartCounts.from_status(build_jobset().status))


@pytest.mark.parametrize(("policy", "limit"), [({}, 0), ({"maxRestarts": 2}, 2)])
def test_the_failed_condition_states_max_restarts(policy, limit):
    jobset = build_jobset(failurePolicy=policy, status={"restarts": limit, "restartsCountTowardsMax": limit})
    failed = failure.apply_failure_policy(jobset, [build_job(state="failed")]).failed
    assert failed.message.startswith(f"No restart is left, since maxRestarts is {limit}. ")


def test_no_job_restarts_once_a_failure_has_ended_the_jobset():
    rules = [
        build_failure_rule("FailJobSet", targetReplicatedJobs=["d"]),
        build_failure_rule("RestartJobAndIgnoreMaxRestarts"),
    ]
    jobset = build_jobset(failurePolicy={"rules": rules})
    result = failure.apply_failure_policy(jobset, list(build_jobs(d="failed", w="failed")))
    assert (result.failed.reason, result.events) == ("FailJobSetFailurePolicyAction", [])


@pytest.mark.parametrize(
    ("labels", "attempts"),
    [
        ({}, (0, 0)),
        ({names.RESTART_ATTEMPT: "x", names.JOB_RESTART_ATTEMPT: "-3"}, (0, 0)),
        ({names.RESTART_ATTEMPT: "2", names.JOB_RESTART_ATTEMPT: "3"}, (2, 3)),
    ],
)
def test_a_missing_or_invalid_attempt_label_means_the_first_attempt(labels, attempts):
    assert failure.get_attempts(build_job(labels=labels)) == attempts


def test_jobs_that_are_about_to_fail_raise_a_warning():
    warning = failure.get_failing_jobs_warning(build_jobs(w="ready failing failing").running)
    assert (warning.type, warning.status) == ("JobsFailing", True)
    assert "js-w-1, js-w-2. js-w-1 has met" in warning.message


# RE2 uses two thirds of 1 MiB for the program, at 8 bytes per instruction: about 87,000 instructions.
@pytest.mark.parametrize(
    ("pattern", "is_valid"),
    [("code [0-9]+", True), ("(", False), ("(a){1000}" * 80, True), ("a{1000}" * 95, False)],
    ids=["valid", "syntax error", "below 1 MiB", "above 1 MiB"],
)
def test_a_pattern_is_valid_if_it_compiles_within_1_mib_and_no_error_is_logged(pattern, is_valid, capfd):
    assert (failure.is_valid_pattern(pattern), capfd.readouterr().err) == (is_valid, "")
