from dataclasses import replace
from datetime import timedelta

import pytest

from elastic_controller.jobset.decide import decide
from elastic_controller.jobset.lifecycle.preflight import check_dry_runs, explain_missing_pods, get_checked_digest
from elastic_controller.jobset.model.snapshot import DryRunFailure, DryRunFailureCause
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.runtime.client import ApiError, TransportError
from elastic_controller_api import State
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import reject_dry_runs, start_cluster
from tests.support.objects import get_name
from tests.unit.jobset.lifecycle.prepared_states import GROWTH, RUNNING_DECISION


def test_a_waiting_jobset_is_checked_once_even_across_a_restart_and_a_running_one_is_never_stopped():
    cluster = FakeCluster(build.jobset(), {"a": 0}).run_until_stable()
    cluster.restart_controller()
    cluster.set_quota(a=4)
    assert cluster.run_until_stable().client.dry_runs == 2
    reject_dry_runs(cluster, ApiError(422, "invalid")).restart_controller()
    cluster.scale_jobset(2)
    assert cluster.run_until_stable().status["ready"] == 2
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "Preempted")
    assert (cluster.run_until_stable().status["state"], cluster.workloads) == ("Blocked", [])


def test_an_outage_does_not_overturn_a_refusal():
    cluster = reject_dry_runs(FakeCluster(build.jobset()), ApiError(403, "violates PodSecurity")).run_until_stable()
    reject_dry_runs(cluster, ApiError(500, "failed calling webhook")).advance_time(60)
    assert (
        "PodSecurity" in cluster.run_until_stable().get_condition("PreflightFailed")["message"],
        cluster.workloads,
    ) == (
        True,
        [],
    )


def get_requeue_seconds(cluster, failure):
    failures = {"w": DryRunFailure(POD, "no", failure)} if failure is not None else {}
    return (
        decide(replace(cluster.build_snapshot(), dry_run_failures=failures), cluster.api.now).requeue_at
        - cluster.api.now
    ).seconds


@pytest.mark.parametrize(("blocked_for", "pause"), [(0, 5), (100, 25), (1000, 60)])
def test_a_blocked_jobset_is_tried_again_less_and_less_often(blocked_for, pause):
    cluster = reject_dry_runs(FakeCluster(build.jobset()), ApiError(422, "no")).run_controller()
    assert get_requeue_seconds(cluster.advance_time(blocked_for), DryRunFailureCause.PERMANENT) == pause


def test_jobs_that_get_no_pods_are_explained_after_a_delay_by_a_dry_run_of_a_placed_pod():
    cluster, requests = FakeCluster(build.jobset()).run_controller().run_kueue_cycle().run_controller(), []

    def reject_pod(kind, obj):
        requests.append((kind, obj["spec"]["nodeSelector"]))
        raise ApiError(403, "exceeded quota: pods")

    cluster.client.dry_run_handler = reject_pod
    assert (
        get_requeue_seconds(cluster, None),
        cluster.advance_time(2).run_controller().get_condition("PodsRefused"),
    ) == (
        3,
        {},
    )
    assert cluster.advance_time(1).run_controller().get_condition("PodsRefused")["message"] == "w: exceeded quota: pods"
    assert requests == [(POD, {"on-a": "yes"})]
    assert cluster.run_until_stable().get_condition("PodsRefused") == {}


def test_a_dry_run_that_gets_no_response_reports_no_rejection():
    cluster = reject_dry_runs(
        FakeCluster(build.jobset()).run_controller().run_kueue_cycle().run_controller(), TransportError("lost")
    )
    assert (
        cluster.advance_time(40).run_controller().get_condition("PodsRefused"),
        get_requeue_seconds(cluster, DryRunFailureCause.UNKNOWN),
    ) == (
        {},
        10,
    )


def test_a_rejection_is_cleared_by_a_transient_error_or_by_an_edit_during_an_outage():
    for error, edit in ((ApiError(403, "exceeded quota"), {}), (ApiError(500, "down"), {"scale": {"replicas": 1}})):
        cluster = reject_dry_runs(FakeCluster(build.jobset()), ApiError(422, "no")).run_controller()
        assert (
            reject_dry_runs(cluster, error).advance_time(10).edit_jobset(**edit).run_until_stable().status["ready"] == 1
        )


@pytest.mark.parametrize(("kind", "reason"), [(JOB, "InvalidJob"), (POD, "PodRefused")])
def test_the_preflight_warning_tells_a_rejected_job_from_a_rejected_pod(kind, reason):
    failures = {"w": DryRunFailure(kind, "no", DryRunFailureCause.PERMANENT)}
    stop = check_dry_runs(build_context(FakeCluster(build.jobset()), dry_run_failures=failures))
    assert (stop.state, stop.warnings) == (State.BLOCKED, [Condition("PreflightFailed", True, reason, "w: no")])


@pytest.mark.parametrize(
    ("stored_state", "state", "is_kept"),
    [
        ("Waiting", State.WAITING, True),
        ("Waiting", State.DEACTIVATED, True),
        ("Waiting", State.RUNNING, False),
        ("Waiting", State.SUSPENDED, False),
        ("Running", State.WAITING, False),
    ],
)
def test_a_passed_preflight_is_stored_only_until_the_jobset_runs(stored_state, state, is_kept):
    context = build_context(FakeCluster(build.jobset()), {"state": stored_state}, dry_run_failures={})
    assert (get_checked_digest(context, state) is not None) == is_kept


REJECTED_POD = {"w": DryRunFailure(POD, "no", DryRunFailureCause.PERMANENT)}


def start_with_missing_pods(pod_count, **options):
    """Only the first `pod_count` of 3 Jobs have a pod, and no pod is ready."""
    cluster = FakeCluster(build.jobset(build.rjob("w", 3), **options))
    cluster.pods_become_ready = False
    for job in cluster.run_until_stable(skips_time=False).jobs[pod_count:]:
        cluster.api.remove(POD, get_name(cluster.get_active_pod(job)))
        cluster.api.patch(JOB, job, {"status": {"active": 0}})
    return cluster.advance_time(3)


def is_quota_released(cluster, scale_status=None):
    decision = explain_missing_pods(
        build_context(cluster, scale_status, dry_run_failures=REJECTED_POD), RUNNING_DECISION
    )
    assert decision.conditions == [Condition("PodsRefused", True, "PodsRefused", "w: no")]
    return decision.persisted.backoff is not None


@pytest.mark.parametrize(
    ("pod_count", "options", "expected"),
    [
        (0, {}, True),
        (0, {"queue": None}, False),
        (2, {}, True),
        (1, {"scale": {"minReplicas": 2}}, True),
        (2, {"scale": {"minReplicas": 2}}, False),
        (2, {"scale": {"minReplicas": 1}}, False),
    ],
)
def test_rejected_pods_release_the_quota_of_a_jobset_with_too_few_pods_to_start(pod_count, options, expected):
    assert is_quota_released(start_with_missing_pods(pod_count, **options)) == expected


@pytest.mark.parametrize(
    ("is_ready", "reason", "expected"),
    [
        (True, "Started", False),
        (False, "WaitForRecovery", False),
        (False, "WaitForStart", True),
        (False, "PodsReady", True),
    ],
)
def test_rejected_pods_do_not_stop_a_jobset_that_has_been_ready(is_ready, reason, expected):
    cluster = start_with_missing_pods(2)
    assert (
        is_quota_released(cluster.set_condition(WORKLOAD, get_name(cluster.holder), "PodsReady", reason, is_ready))
        == expected
    )


def test_rejected_pods_do_not_stop_a_jobset_that_grows_or_has_been_resized():
    cluster, resizes = start_with_missing_pods(2), start_cluster().scale_jobset(2).run_until_stable().status["resizes"]
    assert [is_quota_released(cluster, status) for status in ({"growth": GROWTH}, {"resizes": resizes})] == [
        False,
        False,
    ]


@pytest.mark.parametrize("state", [State.BLOCKED, State.EVICTED, State.STOPPING])
def test_missing_pods_are_not_explained_unless_the_jobset_keeps_running(state):
    decision = replace(RUNNING_DECISION, state=state)
    assert explain_missing_pods(build_context(start_with_missing_pods(0)), decision) == decision


def test_the_pod_creation_delay_counts_from_the_oldest_job_that_lacks_pods():
    cluster = start_with_missing_pods(0).advance_time(-1)
    cluster.api.remove(JOB, "js-w-1")
    assert "js-w-1" in cluster.run_controller().jobs
    decision = explain_missing_pods(build_context(cluster), RUNNING_DECISION)
    assert decision.plan.requeue_at == cluster.api.now + timedelta(seconds=1)
