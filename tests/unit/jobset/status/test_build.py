import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.plan import Plan, StatusChange
from elastic_controller.jobset.status.build import build_status, plan_internal_error, plan_warning, prepend_status_write
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import JOB, JOBSET, POD, SERVICE
from elastic_controller.kube.writes import Create, Event, Patch
from elastic_controller_api import State
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_name
from tests.support.views import (
    NOW,
    build_condition,
    build_job,
    build_jobs,
    build_jobset,
    build_member_times,
    build_timestamp,
)
from tests.unit.jobset.status.decisions import build_context_for_jobset, build_decision


def test_jobs_are_counted_by_state_and_the_scale_target_alone_in_units():
    replicated_jobs = build.rjob("d"), build.rjob("w", 4, 2, completions=9)
    cluster = (
        start_cluster(*replicated_jobs, scale={"replicatedJob": "w"}, quotas={"a": 9})
        .finish_job("js-w-0")
        .run_until_stable()
    )
    cluster.pods_become_ready = False
    cluster.api.remove(POD, max(cluster.pods))
    cluster.finish_pod(get_name(cluster.list_job_pods(cluster.api.get(JOB, "js-w-1"))[0]))

    def get_counts():
        entry = cluster.run_until_stable().jobset["status"]["replicatedJobsStatus"][0]
        return [entry[key] for key in ("name", "ready", "succeeded", "failed", "active", "suspended")]

    assert get_counts() == ["w", 2, 1, 0, 3, 0]
    assert [cluster.status[key] for key in ("asked", "granted", "ready", "flavor")] == [4, 4, 2, "a"]
    assert cluster.status["selector"] == f"{names.JOBSET_NAME}=js,{names.REPLICATED_JOB_NAME}=w"
    cluster.edit_jobset(suspend=True)
    assert (get_counts(), "flavor" in cluster.status) == (["w", 0, 1, 0, 0, 3], False)


def test_a_failed_jobset_says_so_in_its_terminal_state_and_its_counts():
    status = (
        start_cluster(build.rjob("a"), build.rjob("b"))
        .finish_job("js-b-0", "Failed")
        .run_until_stable()
        .jobset["status"]
    )
    assert (status["terminalState"], status["scale"]["selector"]) == ("Failed", f"{names.JOBSET_NAME}=js")
    assert [(entry["name"], entry["failed"]) for entry in status["replicatedJobsStatus"]] == [("b", 1), ("a", 0)]


def test_a_jobset_that_may_not_run_counts_the_jobs_that_upstream_would_hold_suspended():
    later = build.rjob("later", 2) | {"dependsOn": [{"name": "w", "status": "Ready"}]}
    cluster = start_cluster(build.rjob("w", 3), later, quotas={"a": 0})

    def get_suspended_counts():
        entries = cluster.run_until_stable().jobset["status"]["replicatedJobsStatus"]
        return cluster.status["suspended"], {entry["name"]: entry["suspended"] for entry in entries}

    assert get_suspended_counts() == (True, {"w": 3, "later": 0})
    cluster.set_quota(a=5)
    assert get_suspended_counts() == (False, {"w": 0, "later": 0})


@pytest.mark.parametrize(
    ("rjob", "unit", "selected"),
    [
        (build.rjob("w", 2, 4), "Jobs", f",{names.COMPLETION_INDEX}=0"),
        (build.rjob("w", 2, 4), "Pods", f",{names.JOB_INDEX}=0"),
        (build.rjob("w", 2, 1), "Jobs", ""),
        (build.rjob("w", 1, 4), "Pods", ""),
        (build.rjob("w", 2, 4, completionMode="NonIndexed"), "Jobs", ""),
        (build.rjob("w", 2, 2), "Jobs", f",{names.COMPLETION_INDEX}=0"),
        (build.rjob("w", 2, 0), "Jobs", ""),
        (build.rjob("w", 2, 2, completions=3), "Jobs", ""),
    ],
)
def test_the_selector_has_one_pod_for_each_unit_where_labels_allow(rjob, unit, selected):
    selector = start_cluster(rjob, scale={"unit": unit}).status["selector"]
    assert selector == f"{names.JOBSET_NAME}=js,{names.REPLICATED_JOB_NAME}=w{selected}"


WRITES = {"service": Create(SERVICE, {}), "job": Create(JOB, {}), "jobset": Patch(JOBSET, {}, {})}


def plan_ready_count_change(stages, ready=1, events=()):
    """`stages` has keys of `WRITES`. The JobSet is granted 2 Jobs, of which none was ready."""
    before, after = (build_jobset(stored={"granted": 2, "ready": count}) for count in (0, ready))
    plan = Plan([[WRITES[key] for key in stage] for stage in stages])
    return prepend_status_write(build_context_for_jobset(before), plan, before.status, after.status, events)


@pytest.mark.parametrize(
    ("stages", "with_status", "later", "is_partial"),
    [
        ([["service"], ["job"]], ["service"], [["job"]], False),
        ([["job"], ["service"]], [], [["job"], ["service"]], False),
        ([["jobset"]], [], [], True),
        ([["jobset", "job"]], [], [["job"]], True),
    ],
)
def test_the_status_is_written_first_with_an_awaited_service_and_defers_other_jobset_writes(
    stages, with_status, later, is_partial
):
    plan = plan_ready_count_change(stages)
    (status_write, *concurrent), *later_stages = plan.stages
    assert (status_write.subresource, plan.partial) == ("status", is_partial)
    assert [concurrent, *later_stages] == [[WRITES[key] for key in stage] for stage in (with_status, *later)]


@pytest.mark.parametrize(
    ("stages", "ready", "events", "expected"),
    [
        ([], 1, [], StatusChange.PROGRESS),
        ([["job"]], 1, [], StatusChange.PROGRESS),
        ([["jobset"]], 1, [], StatusChange.REQUIRED),
        ([], 1, [Event("Test", "")], StatusChange.REQUIRED),
        ([], 2, [], StatusChange.REQUIRED),
    ],
)
def test_progress_may_be_delayed_unless_an_event_or_a_deferred_write_depends_on_it(stages, ready, events, expected):
    assert plan_ready_count_change(stages, ready, events).status_change is expected


def test_a_new_message_may_be_dropped_only_if_the_plan_has_no_other_write():
    context = build_context(start_cluster(quotas={"a": 0}))
    before = context.jobset.status
    after = build_status(context, build_decision(State.WAITING, "WaitingForQuota", "new message"))
    plans = [prepend_status_write(context, plan, before, after, []) for plan in (Plan(), Plan([[WRITES["job"]]]))]
    assert [plan.status_change for plan in plans] == [StatusChange.MESSAGE, StatusChange.REQUIRED]


def describe_conditions(write):
    conditions = write.changes["status"]["conditions"]
    return [(each["type"], each["status"], each["reason"], each["lastTransitionTime"]) for each in conditions]


def test_a_warning_on_a_foreign_status_replaces_only_its_own_type_and_is_written_once():
    stored = [build_condition(type_, -60, "Old") for type_ in ("Granted", "Unsupported", "WriteRefused")]
    warning = Condition("Unsupported", True, "AnotherController", "message")
    plan = plan_warning(build_context_for_jobset(build_jobset(status={"conditions": stored})), warning)
    (write,) = plan.writes
    assert describe_conditions(write) == [
        ("Granted", "True", "Old", build_timestamp(-60)),
        ("WriteRefused", "True", "Old", build_timestamp(-60)),
        ("Unsupported", "True", "AnotherController", build_timestamp(0)),
    ]
    assert (plan.partial, write.events) == (True, [Event("AnotherController", "message", warning=True)])
    for status in (write.changes["status"], {"terminalState": "Completed"}):
        assert plan_warning(build_context_for_jobset(build_jobset(status=status)), warning) is None
    assert plan_warning(build_context_for_jobset(build_jobset()), None) is None


@pytest.mark.parametrize("stored", [[], [build_condition("InternalError", reason="UnreadableObject")]])
def test_a_failed_decision_is_reported_once_as_a_warning(stored):
    (write,) = plan_internal_error({"status": {"conditions": stored}}, "KeyError", NOW).writes
    assert describe_conditions(write) == [("InternalError", "True", "DecisionFailed", build_timestamp(0))]
    assert [(event.reason, event.warning) for event in write.events] == [("DecisionFailed", True)]
    assert plan_internal_error(write.changes, "KeyError", NOW) == Plan()


@pytest.mark.parametrize(("stored", "has_failed", "expected"), [(None, False, None), (0, False, 0), (None, True, 1)])
def test_an_unset_or_zero_restart_counter_is_unchanged_until_a_restart_counts(stored, has_failed, expected):
    jobset = build_jobset(status={"restartsCountTowardsMax": stored}, failurePolicy={"maxRestarts": 1})
    context = build_context_for_jobset(jobset, jobs=[build_job(state="failed" if has_failed else "ready").raw])
    assert build_status(context, build_decision(jobs=1)).restarts_count_towards_max == expected


@pytest.mark.parametrize(
    ("state", "has_ended", "executed_seconds"),
    [(State.RUNNING, False, 5), (State.SUSPENDED, False, 65), (State.COMPLETED, True, 65), (State.FAILED, True, 65)],
)
def test_the_state_that_a_later_run_needs_is_stored_until_the_jobset_ends(state, has_ended, executed_seconds):
    stored = {
        "deactivated": True,
        "executedSeconds": 5,
        "executingSince": build_timestamp(-60),
        "lifted": {"generation": 1, "at": build_timestamp(-60)},
        "carriedCompletions": [{"job": "js-w-0", "template": "in-use", "pods": "0"}],
        "hashes": {"first": "in-use", "second": "unused"},
    }
    jobset = build_jobset(stored=stored, quotaPolicy="PerStage")
    context = build_context_for_jobset(jobset, options=Options(lift_initial_suspend=True))
    status = build_status(context, build_decision(state))
    scale, before = status.scale, jobset.status.scale
    assert (status.terminal_state, scale.executed_seconds) == (state if has_ended else None, executed_seconds)
    assert (scale.deactivated, scale.per_stage, scale.own_fields.quota_policy) == (True, True, "PerStage")
    kept = before.suspend_override, before.carried_completions, {"first": "in-use"} | jobset.hashes
    assert (scale.suspend_override, scale.carried_completions, scale.hashes) == ((None,) * 3 if has_ended else kept)


@pytest.mark.parametrize(("state", "expected"), [(State.EVICTED, {"js-w-0": "1"}), (State.RUNNING, None)])
def test_finished_pods_are_stored_only_during_a_stop(state, expected):
    job = build_job(width=2, status={"completedIndexes": "1", "succeeded": 1})
    context = build_context_for_jobset(build_jobset(build.rjob("w", 1, 2)), jobs=[job.raw])
    assert build_status(context, build_decision(state)).scale.finished_before_stop == expected


@pytest.mark.parametrize(("scale", "expected"), [({"step": 2}, "first"), ({}, None)])
def test_an_autoscaler_is_stored_only_if_some_sizes_are_not_allowed(scale, expected):
    context = build_context_for_jobset(build_jobset(build.rjob("w", 2), scale=scale), autoscalers=["second", "first"])
    assert build_status(context, build_decision()).scale.autoscaler == expected


@pytest.mark.parametrize(
    ("on_loss", "states", "job_count", "expected"),
    [
        (None, "ready ready", 2, None),
        (None, "ready unready", 2, {"missing": build_member_times({1: 0})}),
        (None, "ready ready ready", 3, {"joined": build_member_times({2: 0})}),
        (None, "absent succeeded", 0, None),
        ("Shrink", "ready ready", 2, None),
        ("Shrink", "ready absent ready", 2, {"vacant": [1]}),
        ("Shrink", "ready ready absent succeeded", 2, None),
        ("Shrink", "absent absent succeeded absent ready", 0, {"vacant": [0, 1]}),
        ("Shrink", "", 0, None),
    ],
)
def test_members_are_stored_only_if_an_index_is_missing_has_joined_or_is_vacant(on_loss, states, job_count, expected):
    jobset = build_jobset(
        build.rjob("init"),
        build.rjob("w", 5),
        stored={"state": "Running", "granted": 2},
        scale={"replicatedJob": "w", "minReplicas": 1, "onLoss": on_loss},
    )
    context = build_context_for_jobset(jobset, jobs=[job.raw for job in build_jobs(init="succeeded", w=states)])
    members = build_status(context, build_decision(jobs=job_count)).scale.members
    assert (members and members.to_json()) == (expected and {"replicatedJob": "w"} | expected)
