from dataclasses import replace

import pytest

from elastic_controller.jobset.decide import decide
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.plan import Plan, StatusChange
from elastic_controller.jobset.status.throttle import (
    is_message_only_change,
    is_progress_only_change,
    plan_before_first_status,
)
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.writes import Create, Event, Patch, Rejected
from elastic_controller_api import State
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.views import build_condition, build_jobset, build_time, build_workload
from tests.unit.jobset.status.decisions import build_context_for_jobset, build_decision


@pytest.mark.parametrize("kueue_is_late", [False, True])
def test_a_waiting_jobset_costs_three_writes_events_included_and_says_why(kueue_is_late):
    cluster = (
        FakeCluster(build.jobset(build.rjob("w", 20))).run_until_stable(kueue=not kueue_is_late).run_until_stable()
    )
    assert cluster.client.writes + len(cluster.events) == 3
    assert "insufficient quota" in cluster.get_condition("Granted")["message"]


@pytest.mark.parametrize(("seconds", "has_status"), [(1.2, False), (2, True), (-1.2, False), (-2, True)])
def test_the_first_status_waits_briefly_for_kueue_even_if_the_clocks_differ(seconds, has_status):
    cluster = FakeCluster(build.jobset()).run_controller().advance_time(seconds)
    assert ("status" in cluster.restart_controller().run_controller().jobset) is has_status


@pytest.mark.parametrize(("ahead", "has_status"), [(99, False), (100, True)])
def test_the_first_status_does_not_wait_behind_a_long_queue_and_still_gets_the_admission_status(ahead, has_status):
    cluster = FakeCluster(quotas={"a": 0})
    for number in range(ahead):
        cluster.add_competing_workload(1, name=f"ahead-{number}")
    cluster.submit_jobset(build.jobset())
    cluster.run_controller()
    assert ("status" in cluster.jobset) is has_status
    assert "insufficient quota" in cluster.run_until_stable().get_condition("Granted")["message"]
    assert cluster.client.writes + len(cluster.events) == 3


def test_only_a_change_of_nothing_but_the_message_may_be_dropped():
    cluster = start_cluster(build.rjob("w", 20)).set_quota(a=9).run_kueue_cycle()
    assert decide(cluster.build_snapshot(), cluster.api.now).status_change is StatusChange.MESSAGE
    assert (
        decide(cluster.edit_jobset(suspend=False).build_snapshot(), cluster.api.now).status_change
        is StatusChange.REQUIRED
    )
    cluster = start_cluster().scale_jobset(20).run_until_stable().set_quota(a=9).run_kueue_cycle()
    assert decide(cluster.build_snapshot(), cluster.api.now).status_change is StatusChange.REQUIRED


def build_waiting_decision(*writes):
    return build_decision(State.WAITING, Reason.WAITING_FOR_QUOTA, plan=Plan([writes]))


def test_only_creations_precede_the_first_status_and_their_events_are_deferred():
    create, patch = Create(WORKLOAD, {}, [Event("CreatedWorkload", "")]), Patch(JOBSET, {}, {})
    context = build_context_for_jobset(build_jobset())
    assert plan_before_first_status(context, build_waiting_decision(create)) == Plan([[Create(WORKLOAD, {})]])
    assert plan_before_first_status(context, build_waiting_decision(create, patch)) is None
    assert plan_before_first_status(context, build_waiting_decision()) is None
    rejected = build_context_for_jobset(build_jobset(), rejected=Rejected("WorkloadCreationFailed", ""))
    assert plan_before_first_status(rejected, build_waiting_decision(create)) is None


@pytest.mark.parametrize(
    ("state", "reason"), [("Waiting", Reason.WAITING_FOR_QUOTA), (None, Reason.NOT_QUEUED), (None, Reason.YIELDING)]
)
def test_the_status_is_deferred_only_for_a_new_jobset_that_waits_for_quota(state, reason):
    decision = replace(build_waiting_decision(Create(WORKLOAD, {})), reason=reason)
    assert plan_before_first_status(build_context_for_jobset(build_jobset(stored={"state": state})), decision) is None


def test_the_first_status_is_due_1250_ms_after_the_creation_of_the_workload():
    context = build_context(FakeCluster(build.jobset()).run_controller())
    plans = [
        plan_before_first_status(replace(context, now=build_time(seconds)), build_waiting_decision())
        for seconds in (-1.25, -1.249, 1.249, 1.25)
    ]
    assert plans == [None, Plan(requeue_at=build_time(1.25)), Plan(requeue_at=build_time(1.25)), None]
    assert plan_before_first_status(context, build_waiting_decision(Create(WORKLOAD, {}))) is None


def build_jobset_with_status(ready=1, succeeded=0, terminating=None, reason="WaitingForQuota", message=""):
    """The JobSet is granted 3 Jobs. `terminating` is the reason of `PodsTerminating`."""
    counts = {"name": "w", "ready": ready, "active": ready, "succeeded": succeeded, "failed": 0, "suspended": 0}
    conditions = [build_condition("Granted", reason=reason) | {"message": message}, build_condition("Suspended")]
    conditions += [build_condition("PodsTerminating", reason=terminating)] if terminating else []
    status = {"replicatedJobsStatus": [counts], "conditions": conditions}
    return build_jobset(stored={"granted": 3, "ready": ready}, status=status)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"ready": 1}, {"ready": 2}, True),
        ({"ready": 2}, {"ready": 3}, False),
        ({"ready": 3}, {"ready": 2}, True),
        ({"ready": 4}, {"ready": 3}, True),
        ({"ready": 3}, {"ready": 4}, True),
        ({"ready": 3}, {"ready": 3, "terminating": "WaitingForPods"}, True),
        ({"terminating": "WaitingForPods"}, {"terminating": "WaitingForPods"}, True),
        ({"terminating": "WaitingForPods"}, {}, False),
        ({}, {"terminating": "PodStuck"}, False),
        ({}, {"succeeded": 1}, False),
        ({}, {"message": "new"}, False),
    ],
)
def test_a_change_is_progress_only_until_the_last_job_is_ready_or_the_last_pod_has_stopped(before, after, expected):
    statuses = (build_jobset_with_status(**fields).status for fields in (before, after))
    assert is_progress_only_change(*statuses) is expected


@pytest.mark.parametrize(
    ("reason", "holder", "ready", "expected"),
    [
        ("WaitingForQuota", build_workload("pending"), 1, True),
        ("WaitingForQuota", build_workload("pending"), 2, False),
        ("WaitingForQuota", None, 1, False),
        ("GrowthWaiting", build_workload(), 1, False),
        ("Yielding", build_workload(), 1, False),
    ],
)
def test_a_change_is_message_only_just_while_a_workload_waits_for_the_first_grant(reason, holder, ready, expected):
    after = build_jobset_with_status(ready, reason=reason, message="new").status
    assert is_message_only_change(build_jobset_with_status(reason=reason), holder, after) is expected
