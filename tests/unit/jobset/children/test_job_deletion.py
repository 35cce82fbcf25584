from dataclasses import replace

import pytest

from elastic_controller.jobset.children.job_deletion import delete_drained_job
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD
from elastic_controller.kube.objects import get_finalizers
from elastic_controller.kueue import keys
from tests.support import build, upstream_objects
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    count_granted_pods,
    fail_job,
    get_job_uids,
    list_jobs_created_since,
    run_for_seconds,
    start_cluster,
    start_elastic_cluster,
)
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobset
from tests.unit.jobset.children.prepared_states import add_finalizers, prepare_context

RESTARTS = {"maxRestarts": 1}


def start_with_missing_pod():
    cluster = start_cluster(build.rjob("w", 2))
    cluster.api.patch(JOB, "js-w-1", {"status": {"active": 0}})
    return cluster


def start_under_parent():
    return FakeCluster().submit_with_parent(build.jobset(build.rjob("w", 2), queue=None), 2).run_until_stable()


@pytest.mark.parametrize(
    ("stop", "remaining"),
    [
        (lambda: start_cluster(build.rjob("w", 2)).evict_workload(), []),
        (lambda: start_cluster(build.rjob("w", 2)).scale_jobset(1), []),
        (lambda: start_elastic_cluster(2, 1).scale_jobset(1), []),
        (lambda: fail_job(start_cluster(build.rjob("w", 2), failurePolicy=RESTARTS), "js-w-0"), ["js-w-0"]),
        (lambda: start_with_missing_pod().evict_workload(), ["js-w-1"]),
        (lambda: start_cluster(build.rjob("w", 2), queue=None).scale_jobset(1), ["js-w-1"]),
        (lambda: start_under_parent().edit_jobset(suspend=True), ["js-w-0", "js-w-1"]),
        (lambda: start_elastic_cluster(2, 1, job={"podReplacementPolicy": "Failed"}).scale_jobset(1), ["js-w-1"]),
        (lambda: fail_job(start_elastic_cluster(2, 2, failurePolicy=RESTARTS), "js-w-0"), ["js-w-0", "js-w-1"]),
    ],
    ids=[
        "an eviction",
        "a shrink",
        "an elastic shrink",
        "a restart",
        "a pod may be on its way",
        "no quota to confirm",
        "a parent holds the quota",
        "no second pod of an index",
        "an elastic restart",
    ],
)
def test_foreground_deletion_is_used_only_where_a_decision_depends_on_the_job(stop, remaining):
    cluster = stop().run_controller()
    assert [
        get_name(job) for job in cluster.api.list_objects(JOB) if "foregroundDeletion" in get_finalizers(job)
    ] == remaining


def test_the_last_pod_to_stop_frees_the_quota_with_no_timer_and_one_more_live_read():
    cluster, lists = start_cluster(build.rjob("w", 3)), []
    list_pods = cluster.client.list
    cluster.client.list = lambda *arguments: lists.append(arguments) or list_pods(*arguments)
    cluster.set_quota(a=0).evict_workload().run_controller().collect_garbage()
    for pod in sorted(cluster.pods):
        assert (count_granted_pods(cluster.run_controller()), len(lists)) == (3, 1)
        cluster.api.remove(POD, pod)
    assert (count_granted_pods(cluster.run_controller()), len(lists)) == (0, 2)


def test_a_pod_that_the_store_has_never_seen_still_holds_the_quota():
    cluster = start_cluster(build.rjob("w", 2))
    for pod in cluster.informers.stores[POD].list_all():
        cluster.informers.stores[POD].remove(pod)
    assert (count_granted_pods(cluster.evict_workload().run_controller()), cluster.jobs, len(cluster.pods)) == (
        2,
        [],
        2,
    )


def test_a_shrink_is_removing_jobs_until_their_pods_are_gone():
    cluster = start_cluster(build.rjob("w", 2)).scale_jobset(1).run_until_stable(stops_pods=False)
    assert (cluster.jobs, cluster.status["activity"]["name"]) == (["js-w-0"], "removing Jobs")
    assert cluster.run_until_stable().status["phase"]["name"] == "running"


@pytest.mark.parametrize(("strategy", "back"), [("Recreate", ["js-w-0", "js-w-1"]), ("BlockingRecreate", [])])
def test_in_a_restart_no_job_is_recreated_while_its_predecessors_pod_exists(strategy, back):
    cluster = start_cluster(build.rjob("w", 3), quotas={"a": 3}, failurePolicy=RESTARTS | {"restartStrategy": strategy})
    before = get_job_uids(cluster)
    cluster.stuck_pod_names.add(get_name(cluster.get_active_pod("js-w-2")))
    assert list_jobs_created_since(before, run_for_seconds(fail_job(cluster, "js-w-0"), 10)) == back
    cluster.stuck_pod_names.clear()
    assert list_jobs_created_since(before, cluster.run_until_stable()) == ["js-w-0", "js-w-1", "js-w-2"]


def test_a_pod_beyond_the_size_holds_up_the_whole_restart():
    cluster = start_cluster(build.rjob("w", 3), failurePolicy=RESTARTS)
    before = get_job_uids(cluster)
    cluster.stuck_pod_names |= {get_name(cluster.get_active_pod(job)) for job in ("js-w-1", "js-w-2")}
    assert list_jobs_created_since(before, run_for_seconds(fail_job(cluster.scale_jobset(2), "js-w-0"), 10)) == []


def test_a_worker_that_is_slow_to_stop_does_not_hold_up_the_leader_that_it_depends_on():
    cluster = start_cluster(build.rjob("l"), build.rjob("w", 3) | build.depends_on(ready=["l"]), failurePolicy=RESTARTS)
    before = get_job_uids(cluster)
    cluster.stuck_pod_names.add(get_name(cluster.get_active_pod("js-w-2")))
    assert list_jobs_created_since(before, run_for_seconds(fail_job(cluster, "js-w-0"), 10)) == [
        "js-l-0",
        "js-w-0",
        "js-w-1",
    ]


def test_a_job_is_recreated_once_its_own_pod_is_gone_though_another_is_still_terminating():
    cluster = start_cluster(build.rjob("w", 3), failurePolicy=RESTARTS)
    before, slow = get_job_uids(cluster), get_name(cluster.get_active_pod("js-w-1"))
    cluster.stuck_pod_names |= {slow, get_name(cluster.get_active_pod("js-w-2"))}
    run_for_seconds(fail_job(cluster, "js-w-0"), 49).api.remove(POD, slow)
    assert list_jobs_created_since(before, cluster.run_controller()) == ["js-w-0", "js-w-1"]


def test_a_jobset_that_is_suspended_during_a_restart_is_stopping_until_the_old_pods_are_gone():
    cluster = start_cluster(build.rjob("w", 3), queue=None, failurePolicy=RESTARTS)
    cluster.stuck_pod_names.add(get_name(cluster.get_active_pod("js-w-2")))
    fail_job(cluster, "js-w-0").run_until_stable(skips_time=False).edit_jobset(suspend=True)
    assert run_for_seconds(cluster, 6).status["state"] == "Stopping"
    cluster.stuck_pod_names.clear()
    assert cluster.run_until_stable().status["state"] == "Suspended"


def test_an_ended_pod_holds_no_quota_in_a_shrink_even_if_restarts_are_blocking():
    cluster = start_cluster(build.rjob("w", 3), failurePolicy=RESTARTS | {"restartStrategy": "BlockingRecreate"})
    cluster.stuck_pod_names.add(terminating_pod := get_name(cluster.get_active_pod("js-w-2")))
    assert count_granted_pods(run_for_seconds(cluster.scale_jobset(2), 2)) == 3
    assert count_granted_pods(cluster.finish_pod(terminating_pod, "Failed").run_controller()) == 2


def test_upstreams_jobset_that_is_deleted_before_the_takeover_keeps_its_quota_until_the_pods_are_gone():
    cluster = FakeCluster()
    jobset = cluster.submit_jobset(build.jobset(build.rjob("w", 2)))
    for kind, obj in [upstream_objects.build_workload(jobset), *upstream_objects.build_jobs(jobset)]:
        cluster.create(kind, obj)
    cluster.run_kueue_cycle().run_job_controller()
    cluster.api.patch(JOBSET, "js", {"metadata": {"finalizers": ["example.com/keep"]}})
    cluster.api.delete(JOBSET, "js")
    cluster.process_started_at = cluster.advance_time(60).api.now
    assert (
        count_granted_pods(cluster.restart_controller().run_until_stable(stops_pods=False, skips_time=False)),
        len(cluster.pods),
    ) == (2, 2)
    assert count_granted_pods(cluster.run_until_stable()) == 0


ACTIVE_JOB = build_job(status={"active": 1})
WORKER_METADATA = {"labels": {keys.MULTIKUEUE_ORIGIN: "manager"}, "annotations": {names.MANAGER_UID: "uid"}}


@pytest.mark.parametrize(
    ("job", "jobset_metadata", "expected"),
    [
        (ACTIVE_JOB, {}, "Background"),
        (add_finalizers(ACTIVE_JOB, "example.com/audit"), {}, "Foreground"),
        (replace(ACTIVE_JOB, is_queued_separately=True), {}, "Foreground"),
        (ACTIVE_JOB, WORKER_METADATA, "Foreground"),
    ],
)
def test_a_job_that_has_a_finalizer_or_that_kueue_reads_is_deleted_in_the_foreground(job, jobset_metadata, expected):
    assert delete_drained_job(prepare_context(build_jobset(**jobset_metadata), [job]), job).propagation == expected
