from datetime import datetime

import pytest

from elastic_controller.jobset.lifecycle.gang_timeout import check_gang_timeout
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.objects import get_nested
from elastic_controller.kube.writes import Rejected
from elastic_controller.runtime.client import ApiError
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    build_failure_rule,
    count_granted_pods,
    fail_job,
    get_evicted_workload_names,
    get_job_uids,
    list_jobs_created_since,
    reject_dry_runs,
    start_cluster,
    start_elastic_cluster,
)
from tests.unit.jobset.lifecycle.prepared_states import GROWTH


def test_an_old_refusal_of_something_else_does_not_stop_a_gang():
    cluster = start_cluster(
        build.rjob("w", 2), failurePolicy={"rules": [build_failure_rule("RestartJobAndIgnoreMaxRestarts")]}
    )
    cluster.client.should_reject = lambda kind, body: kind is WORKLOAD and "kind" in body
    cluster.scale_jobset(3)
    before = get_job_uids(cluster.run_until_stable())
    cluster.advance_time(3600)
    fail_job(cluster, "js-w-1")
    assert list_jobs_created_since(before, cluster.run_until_stable()) == ["js-w-1"]


@pytest.mark.parametrize(("queue", "state"), [(build.QUEUE, "Blocked"), (None, "Running")])
def test_a_queued_jobset_whose_jobs_are_rejected_releases_its_quota_and_retries_later(queue, state):
    cluster = FakeCluster(build.jobset(build.rjob("w", 2), queue=queue))
    cluster.client.should_reject = lambda kind, body: get_nested(body, "metadata", "name") == "js-w-1"
    assert cluster.run_until_stable().advance_time(590).run_until_stable().status["state"] == "Running"
    assert (cluster.advance_time(10).run_until_stable().status["state"], cluster.workloads) == (state, [])
    cluster.client.should_reject = lambda kind, body: False
    assert cluster.advance_time(580).run_until_stable().status["state"] == state
    assert ("refused by the test" in cluster.get_condition("Granted")["message"]) == bool(queue)
    assert cluster.advance_time(30).run_until_stable().status["ready"] == 2


def test_rejected_jobs_of_a_growth_roll_it_back_and_stop_nothing():
    cluster = start_cluster()
    pods, cluster.client.should_reject = (
        cluster.pods,
        lambda kind, body: get_nested(body, "metadata", "name") == "js-w-1",
    )
    cluster.scale_jobset(2).run_until_stable().advance_time(601).run_until_stable()
    assert (cluster.pods, cluster.get_condition("Granted")["reason"]) == (pods, "GrowthUndone")


def start_incomplete_gang():
    cluster = FakeCluster(build.jobset(build.rjob("w", 2)))
    cluster.client.should_reject = lambda kind, body: get_nested(body, "metadata", "name") == "js-w-1"
    return cluster.run_until_stable()


def test_the_timeout_counts_across_restarts_of_the_controller():
    cluster = start_incomplete_gang()
    for _ in range(2):
        cluster.advance_time(400).restart_controller().run_until_stable()
    assert (cluster.get_condition("Granted")["reason"], cluster.workloads) == ("GangIncomplete", [])


def test_fixing_the_template_ends_the_backoff():
    cluster = start_incomplete_gang().advance_time(600).run_until_stable()
    cluster.client.should_reject = lambda kind, body: False
    assert (
        cluster.edit_jobset(replicatedJobs=[build.rjob("w", 2, template=build.pod("mended"))])
        .run_until_stable()
        .status["ready"]
        == 2
    )
    assert "setback" not in cluster.status


def test_the_backoff_doubles_each_time_and_survives_a_restart():
    cluster, backoffs = start_incomplete_gang(), []
    for _ in range(3):
        retry_at = datetime.fromisoformat(cluster.advance_time(600).run_controller().status["setback"]["retryAt"])
        backoffs.append((retry_at - cluster.api.now).total_seconds())
        assert (
            cluster.run_until_stable().restart_controller().advance_time(backoffs[-1] - 60).run_until_stable().workloads
            == []
        )
        cluster.advance_time(60).run_until_stable()
    assert backoffs == [600, 1200, 2400]


OVER_QUOTA = ApiError(403, 'jobs.batch "x" is forbidden: exceeded quota: jobs')
WEBHOOK_DOWN = ApiError(500, 'Internal error occurred: failed calling webhook "mjob.kb.io": connection refused')
TOO_LONG = ApiError(422, 'Job.batch "x" is invalid: spec.template.annotations: Too long: may not be more than 262144')
TOO_LARGE = ApiError(500, "etcdserver: request is too large")
INVALID = ApiError(422, 'Job.batch "x" is invalid: spec.template.labels: Invalid value: "-1"')
DENIED = ApiError(400, 'admission webhook "policy.example.com" denied the request: no spot nodes')


def refuse_jobs(cluster, error, *indexes):
    """Makes every later creation of the Jobs of `w` with `indexes` fail with `error`."""

    def check_write(kind, body):
        if kind is JOB and get_nested(body, "metadata", "name") in [f"js-w-{index}" for index in indexes]:
            raise error

    cluster.client.should_reject = check_write
    return cluster


def start_elastic_jobset(error, refused, size=5, scale=None, **options):
    manifest = build.jobset(build.rjob("w", size), scale={"minReplicas": 2, **(scale or {})}, **options)
    return refuse_jobs(FakeCluster(manifest), error, *refused).run_until_stable()


def test_an_elastic_jobset_keeps_its_members_frees_the_quota_of_the_refused_ones_and_grows_later():
    cluster = start_elastic_jobset(OVER_QUOTA, [3, 4])
    pods = cluster.pods
    assert (len(pods), count_granted_pods(cluster.advance_time(500).run_until_stable())) == (3, 5)
    assert (cluster.advance_time(100).run_until_stable().pods, count_granted_pods(cluster)) == (pods, 3)
    assert (cluster.get_condition("Granted")["reason"], cluster.get_condition("WriteRefused")) == ("GrowthUndone", {})
    for _ in range(4):
        assert cluster.advance_time(600).run_until_stable().pods == pods
    assert (
        len(
            refuse_jobs(cluster, None).advance_time(30).run_until_stable().advance_time(3600).run_until_stable().pods
            - pods
        )
        == 2
    )


@pytest.mark.parametrize("scale", [{}, {"step": 2}, {"onLoss": "Shrink"}, {"onResize": "Restart"}])
@pytest.mark.parametrize("lost", [0, 3])
def test_an_elastic_jobset_goes_on_while_a_lost_job_cannot_be_recreated(scale, lost):
    cluster = refuse_jobs(start_elastic_cluster(4, scale=scale), WEBHOOK_DOWN, *range(4))
    cluster.api.delete(JOB, f"js-w-{lost}")
    pods = cluster.run_until_stable().pods
    for _ in range(4):
        assert (cluster.advance_time(601).run_until_stable().pods, len(pods), get_evicted_workload_names(cluster)) == (
            pods,
            3,
            set(),
        )
    assert len(refuse_jobs(cluster, None).advance_time(3600).run_until_stable().pods) == 4


def test_an_elastic_jobset_on_a_prebuilt_workload_goes_on_without_its_refused_jobs():
    manifest = build.jobset(build.rjob("w", 3), scale={"minReplicas": 2})
    cluster = refuse_jobs(FakeCluster().submit_with_prebuilt_workload(manifest, 3), OVER_QUOTA, 2).run_until_stable()
    pods = cluster.pods
    assert (cluster.advance_time(601).run_until_stable().pods, len(pods)) == (pods, 2)


def test_a_jobset_that_restarts_on_resize_restarts_at_the_size_that_its_resource_quota_allows():
    cluster = (
        start_elastic_jobset(OVER_QUOTA, [3, 4], scale={"onResize": "Restart"}).advance_time(601).run_until_stable()
    )
    assert (len(cluster.pods), count_granted_pods(cluster), cluster.status["granted"]) == (3, 3, 3)


@pytest.mark.parametrize(
    ("refused", "options"), [([1, 2, 3, 4], {}), ([3], {"coordinator": {"replicatedJob": "w", "jobIndex": 3}})]
)
def test_an_elastic_jobset_gives_up_without_its_minimum_or_its_coordinator(refused, options):
    cluster = start_elastic_jobset(OVER_QUOTA, refused, **options).advance_time(601).run_until_stable()
    assert (cluster.get_condition("Granted")["reason"], cluster.workloads) == ("GangIncomplete", [])


def test_unschedulable_members_are_removed_before_kueue_evicts_for_the_dependent_replicated_job():
    replicated_jobs = build.rjob("w", 5), build.rjob("driver") | build.depends_on(ready=["w"])
    cluster = FakeCluster(build.jobset(*replicated_jobs, scale={"minReplicas": 2, "replicatedJob": "w"}))
    cluster.unschedulable_prefixes.update(["js-w-3-", "js-w-4-"])
    members = {
        pod for pod in cluster.run_until_stable().pods if not pod.startswith(tuple(cluster.unschedulable_prefixes))
    }
    cluster.advance_time(1750).run_until_stable().advance_time(100).run_until_stable()
    assert (cluster.jobs, get_evicted_workload_names(cluster)) == (["js-driver-0", "js-w-0", "js-w-1", "js-w-2"], set())
    assert members < cluster.pods


@pytest.mark.parametrize("error", [TOO_LONG, TOO_LARGE, INVALID, DENIED])
def test_quota_is_released_at_once_if_no_job_can_ever_be_created(error):
    cluster = refuse_jobs(FakeCluster(build.jobset(build.rjob("w", 2))), error, 0, 1).run_until_stable()
    assert (cluster.get_condition("Granted")["reason"], cluster.workloads) == ("GangIncomplete", [])
    assert str(error) in cluster.get_condition("Granted")["message"]


@pytest.mark.parametrize(
    "error", [OVER_QUOTA, WEBHOOK_DOWN, ApiError(400, 'admission webhook "a" denied the request: owner not found')]
)
def test_quota_is_kept_for_a_transient_rejection(error):
    assert (
        count_granted_pods(
            refuse_jobs(FakeCluster(build.jobset()), error, 0).run_until_stable().advance_time(60).run_until_stable()
        )
        == 1
    )


def test_a_policy_that_denies_one_job_does_not_stop_running_pods_before_the_timeout():
    cluster = refuse_jobs(start_cluster(build.rjob("w", 2)), DENIED, 1)
    cluster.api.delete(JOB, "js-w-1")
    assert len(cluster.run_until_stable().advance_time(60).run_until_stable().pods) == 1


@pytest.mark.parametrize("scale", [{}, {"minReplicas": 1}])
def test_a_growth_whose_jobs_can_never_be_created_is_undone_at_once(scale):
    cluster = refuse_jobs(start_cluster(build.rjob("w", 2), scale=scale), TOO_LONG, 2, 3)
    pods = cluster.pods
    assert (cluster.scale_jobset(4).run_until_stable().pods, count_granted_pods(cluster)) == (pods, 2)


@pytest.mark.parametrize(
    ("error", "reason", "quota"),
    [(ApiError(422, 'Pod "x" is invalid'), "GangIncomplete", 0), (ApiError(403, "exceeded quota"), "Granted", 2)],
)
def test_quota_is_released_if_the_pods_are_rejected_permanently(error, reason, quota):
    cluster = FakeCluster(build.jobset(build.rjob("w", 2))).run_controller().run_kueue_cycle().run_controller()
    reject_dry_runs(cluster, error, POD).advance_time(3).run_controller().collect_garbage().run_controller()
    assert (cluster.get_condition("Granted")["reason"], count_granted_pods(cluster)) == (reason, quota)


def test_a_refused_replacement_pod_does_not_stop_the_others():
    cluster = reject_dry_runs(start_cluster(build.rjob("w", 2)), ApiError(403, "violates PodSecurity"))
    cluster.api.patch(JOB, "js-w-1", {"status": {"active": 0, "ready": 0}})
    assert "PodSecurity" in cluster.advance_time(5).run_controller().get_condition("PodsRefused")["message"]
    assert (cluster.status["state"], "setback" in cluster.status) == ("Running", False)


@pytest.mark.parametrize(
    ("scale", "growth", "seconds", "is_stopped"),
    [({}, None, 599, False), ({}, None, 600, True), ({}, GROWTH, 600, False), ({"minReplicas": 1}, None, 600, False)],
)
def test_a_gang_times_out_after_ten_minutes_unless_it_can_continue_at_a_smaller_size(
    scale, growth, seconds, is_stopped
):
    cluster = refuse_jobs(FakeCluster(build.jobset(build.rjob("w", 2), scale=scale)), OVER_QUOTA, 1)
    cluster.run_until_stable(skips_time=False).advance_time(1).run_until_stable(skips_time=False)
    cluster.api.now = datetime.fromisoformat(cluster.get_condition("WriteRefused")["lastTransitionTime"])
    rejected = Rejected("JobCreationFailed", "exceeded quota")
    context = build_context(cluster.advance_time(seconds), {"growth": growth}, rejected=rejected)
    assert (check_gang_timeout(context) is not None) == is_stopped
