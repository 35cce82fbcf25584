import pytest

from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.status.build import build_status
from elastic_controller.jobset.status.events import build_condition_events, build_quota_events, build_status_events
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.writes import Event
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from elastic_controller_api import State
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    fail_job,
    get_event_messages,
    reject_dry_runs,
    start_cluster,
    start_elastic_cluster,
)
from tests.support.views import build_condition, build_jobset
from tests.unit.jobset.status.decisions import build_context_for_jobset, build_decision


def collect_event_reasons(cluster, change):
    cluster.events.clear()
    change(cluster).run_until_stable()
    return [event.reason + "!" * event.warning for event in cluster.events]


def test_each_lifecycle_step_emits_one_event_and_only_faults_are_warnings():
    cluster = FakeCluster(build.jobset(failurePolicy={"maxRestarts": 1}))
    assert collect_event_reasons(cluster, FakeCluster.run_until_stable) == ["CreatedWorkload", "Granted", "Started"]
    assert collect_event_reasons(cluster, lambda _: cluster.scale_jobset(2)) == [
        "GrowthWaiting",
        "CreatedWorkload",
        "Granted",
        "DeletedWorkload",
    ]
    assert collect_event_reasons(cluster, FakeCluster.evict_workload) == [
        "SuspendedJobs",
        "Evicted!",
        "Stopped",
        "ReleasedQuota",
        "ResumeJobs",
        "Granted",
        "Started",
    ]
    assert collect_event_reasons(cluster, lambda _: fail_job(cluster, "js-w-0")) == [
        "RestartJobSetFailurePolicyAction!",
        "DefaultFailurePolicy!",
        "JobsReady",
    ]
    assert collect_event_reasons(cluster, lambda _: fail_job(cluster, "js-w-0")) == [
        "ReachedMaxRestarts!",
        "FinishedWorkload",
    ]


def test_being_blocked_is_a_warning_and_a_message_that_may_quote_the_spec_is_marked():
    cluster = start_cluster(labels={keys.PRIORITY_CLASS: "missing"})
    assert [(event.reason, event.warning, event.quotes_spec) for event in cluster.events] == [
        ("SuspendedJobs", False, False),
        ("PriorityClassNotFound", True, False),
    ]
    cluster = reject_dry_runs(FakeCluster(build.jobset()), ApiError(422, "secret")).run_controller()
    assert [event.quotes_spec for event in cluster.events if "secret" in event.message] == [True]
    cluster = FakeCluster(build.jobset())
    cluster.client.should_reject = lambda kind, body: kind is JOB
    cluster.run_until_stable().advance_time(600).run_until_stable()
    assert {event.quotes_spec for event in cluster.events if "refused by the test" in event.message} == {True}


def test_admission_checks_emit_an_event_only_when_their_message_changes():
    cluster = (
        FakeCluster(build.jobset(), checks=["check"])
        .run_until_stable()
        .set_admission_checks("Pending", message="soon")
        .run_until_stable()
    )
    assert [message.rpartition(": ")[2] for message in get_event_messages(cluster, "UpdatedAdmissionCheck")] == [
        "Pending",
        "soon",
    ]


def test_only_an_elastic_jobset_emits_a_grew_event():
    assert get_event_messages(start_elastic_cluster(quotas={"a": 5}).set_quota(a=6).run_until_stable(), "Grew") == [
        "Grew from 5 to 6 of 6"
    ]


@pytest.mark.parametrize(
    ("before", "after", "reason", "expected"),
    [
        (("Waiting", 0), ("Running", 4), "Granted", [Event("Started", "message")]),
        (("Waiting", 0), ("Running", 2), "GrowthWaiting", [Event("Started", "Started at 2 of 4")]),
        (("Running", 2), ("Evicted", 0), "Evicted", [Event("Stopped", "message")]),
        (("Running", 2), ("Blocked", 0), "GangIncomplete", [Event("Stopped", "message", quotes_spec=True)]),
        (("Running", 2), ("Running", 3), "GrowthWaiting", [Event("Grew", "Grew from 2 to 3 of 4")]),
        (("Running", 2), ("Running", 2), "GrowthWaiting", []),
        (("Running", 3), ("Running", 2), "Yielding", []),
        (("Evicted", 0), ("Waiting", 0), "WaitingForQuota", []),
    ],
)
def test_a_start_a_stop_and_a_growth_each_emit_one_event(before, after, reason, expected):
    granted = build_condition("Granted", reason=reason, status=reason == "Granted") | {"message": "message"}
    old, new = (
        build_jobset(
            build.rjob("w", 4),
            scale={"minReplicas": 1},
            stored={"state": state, "granted": units, "asked": 4},
            status={"conditions": [granted]},
        )
        for state, units in (before, after)
    )
    assert list(build_quota_events(old, new.status, is_queued=True)) == expected


@pytest.mark.parametrize(
    ("before", "after", "event_count"),
    [
        ((True, "Old"), (True, "New"), 1),
        ((True, "Same"), (True, "Same"), 0),
        ((False, "Same"), (True, "Same"), 1),
        ((True, "Same"), (False, "Same"), 0),
        ((False, "Same"), (False, "Same"), 0),
    ],
)
def test_a_condition_emits_an_event_if_it_has_a_new_reason_or_has_become_true(before, after, event_count):
    old, new = (build_condition("Suspended", reason=reason, status=status) for status, reason in (before, after))
    context = build_context_for_jobset(build_jobset(status={"conditions": [old]}))
    assert len(build_condition_events(context, [new], is_blocked=False)) == event_count


def test_the_deferred_event_for_the_first_workload_may_be_dropped_under_load():
    context = build_context(FakeCluster(build.jobset(), {"a": 0}).run_controller().run_kueue_cycle())
    decision = build_decision(State.WAITING, Reason.WAITING_FOR_QUOTA)
    events = build_status_events(context, build_status(context, decision), decision)
    assert events == [Event("CreatedWorkload", f"Created Workload {context.holder.name}", routine=True)]
