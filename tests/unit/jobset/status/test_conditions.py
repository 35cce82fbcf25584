import pytest

from elastic_controller.jobset.children.orphans import digest_orphans
from elastic_controller.jobset.model.field_manager_summary import FieldManagerSummary, attach_summary
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.status.conditions import build_conditions
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.writes import Rejected
from elastic_controller_api import State
from tests.support import build
from tests.support.fakes.scenarios import fail_job, start_cluster
from tests.support.views import build_condition, build_jobs, build_jobset, build_timestamp
from tests.unit.jobset.status.decisions import build_context_for_jobset, build_decision


def test_suspended_is_true_whenever_the_jobset_may_not_run_and_absent_if_it_never_applied():
    assert start_cluster(quotas={"a": 0}).get_condition("Suspended")["status"] == "True"
    assert start_cluster().finish_job("js-w-0").run_until_stable().get_condition("Suspended")["status"] == "False"
    cluster = start_cluster(queue=None)
    assert cluster.get_condition("Suspended") == {}
    assert (
        cluster.edit_jobset(suspend=True)
        .run_until_stable()
        .edit_jobset(suspend=False)
        .run_until_stable()
        .get_condition("Suspended")["status"]
        == "False"
    )


@pytest.mark.parametrize(("outcome", "reason"), [("Complete", "JobSetCompleted"), ("Failed", "JobSetFailed")])
def test_a_restart_that_is_under_way_ends_with_the_jobset(outcome, reason):
    cluster = start_cluster(failurePolicy={"maxRestarts": 1})
    cluster.pods_become_ready = False
    assert fail_job(cluster, "js-w-0").run_until_stable().get_condition("RestartingJobSet")["status"] == "True"
    assert (
        cluster.finish_job("js-w-0", outcome).run_until_stable().get_condition("RestartingJobSet")["reason"] == reason
    )


def get_condition_order(cluster):
    return [f"{each['type']}={each['status']}" for each in cluster.run_until_stable().jobset["status"]["conditions"]]


def test_the_first_and_the_last_condition_are_upstreams_where_they_can_be():
    cluster = start_cluster(quotas={"a": 0})
    assert get_condition_order(cluster) == ["Granted=False", "Suspended=True"]
    assert get_condition_order(cluster.set_quota(a=1)) == ["Granted=True", "Suspended=False"]
    assert get_condition_order(cluster.finish_job("js-w-0")) == ["Suspended=False", "Granted=False", "Completed=True"]
    assert get_condition_order(start_cluster(queue=None).finish_job("js-w-0")) == ["Completed=True", "Granted=False"]
    assert get_condition_order(start_cluster(queue=None).finish_job("js-w-0", "Failed")) == [
        "Failed=True",
        "Granted=False",
    ]


def test_a_warning_is_never_the_last():
    cluster = start_cluster().edit_jobset(suspend=True).run_until_stable(stops_pods=False)
    types = [each["type"] for each in cluster.jobset["status"]["conditions"]]
    assert types == ["Granted", "PodsTerminating", "Suspended"]


def test_a_job_that_is_about_to_fail_shows_with_the_cause():
    cluster = (
        start_cluster(build.rjob("w", 2))
        .set_condition(JOB, "js-w-1", "FailureTarget", "DeadlineExceeded")
        .run_until_stable()
    )
    message = "Failing, once their pods have stopped: js-w-1. js-w-1 has met DeadlineExceeded: said the test"
    assert cluster.get_condition("JobsFailing")["message"] == message
    assert cluster.finish_job("js-w-1", "Failed").run_until_stable().get_condition("JobsFailing") == {}


def build_conditions_by_type(jobset, state=State.RUNNING, **snapshot_fields):
    conditions = build_conditions(build_context_for_jobset(jobset, **snapshot_fields), build_decision(state, jobs=1))
    return {condition["type"]: condition for condition in conditions}


@pytest.mark.parametrize(
    ("state", "job_state", "expected"),
    [
        (State.RUNNING, "unready", ("True", "DefaultFailurePolicy")),
        (State.RUNNING, "ready", ("False", "JobsReady")),
        (State.EVICTED, "ready", ("False", "JobSetSuspended")),
        (State.WAITING, "absent", ("False", "JobSetSuspended")),
        (State.COMPLETED, "absent", ("False", "JobSetCompleted")),
        (State.FAILED, "absent", ("False", "JobSetFailed")),
    ],
)
def test_a_restart_is_over_once_all_jobs_are_ready_or_the_jobset_no_longer_runs(state, job_state, expected):
    jobset = build_jobset(status={"conditions": [build_condition("RestartingJobSet", reason="DefaultFailurePolicy")]})
    jobs = [job.raw for job in build_jobs(w=job_state)]
    restarting = build_conditions_by_type(jobset, state, jobs=jobs)["RestartingJobSet"]
    assert (restarting["status"], restarting["reason"]) == expected


@pytest.mark.parametrize("state", [State.BLOCKED, State.RUNNING, State.WAITING])
def test_the_startup_policy_is_in_progress_only_while_the_jobset_runs(state):
    conditions = build_conditions_by_type(build_jobset(startupPolicy={"startupPolicyOrder": "InOrder"}), state)
    assert ("StartupPolicyInProgress" in conditions) is (state == State.RUNNING)


@pytest.mark.parametrize(
    ("snapshot_fields", "type_", "reason", "message"),
    [
        ({"rejected": Rejected("JobCreationFailed", "denied")}, "WriteRefused", "JobCreationFailed", "denied"),
        ({"faults": ["first", "second"]}, "InternalError", "UnreadableObject", "first, second"),
        (
            {"foreign_slices": ["b", "a"]},
            "SliceMismatch",
            "SliceNotAggregated",
            "Workload a was not made by this controller; Workload b was not made by this controller",
        ),
    ],
)
def test_a_warning_is_true_while_its_cause_lasts_and_is_then_removed(snapshot_fields, type_, reason, message):
    warning = build_conditions_by_type(build_jobset(), **snapshot_fields)[type_]
    assert (warning["status"], warning["reason"], warning["message"]) == ("True", reason, message)
    assert type_ not in build_conditions_by_type(build_jobset(status={"conditions": [warning]}))


@pytest.mark.parametrize(("pods", "since"), [(["first"], -60), (["first", "second"], 0)])
def test_the_orphans_warning_gets_a_new_transition_time_when_its_pods_change(pods, since):
    jobset = build_jobset(
        stored={"orphanedPods": digest_orphans(Snapshot(None, orphaned_pods=["first"]))},
        status={"conditions": [build_condition("PodsOrphaned", -60, "PodOrphaned")]},
    )
    warning = build_conditions_by_type(jobset, orphaned_pods=pods)["PodsOrphaned"]
    assert warning["lastTransitionTime"] == build_timestamp(since)


def test_an_invalid_spec_is_a_warning_until_the_jobset_ends():
    blocked, running, completed = (
        build_conditions_by_type(build_jobset(queue="Not_A_Name"), state).get("Unsupported")
        for state in (State.BLOCKED, State.RUNNING, State.COMPLETED)
    )
    assert (blocked["reason"], completed) == ("InvalidQueueName", None)
    assert running["message"] == f"{blocked['message']}. What already runs goes on"


@pytest.mark.parametrize(("state", "has_warning"), [(State.RUNNING, True), (State.COMPLETED, False)])
def test_an_ignored_suspend_is_a_warning_until_the_jobset_ends(state, has_warning):
    jobset = build_jobset(suspend=True, stored={"lifted": {"generation": 1, "at": build_timestamp(0), "repeats": 10}})
    jobset = JobSet(attach_summary(jobset.raw, FieldManagerSummary(is_suspend_applied=True)))
    conditions = build_conditions_by_type(jobset, state, options=Options(lift_initial_suspend=True))
    assert ("SuspendIgnored" in conditions) is has_warning
