import pytest

from elastic_controller.jobset.lifecycle.stopping import (
    check_unfinished_stop,
    drain_and_release,
    handle_evict,
    handle_finish,
    has_pending_cleanup,
)
from elastic_controller.jobset.model.actions import Evict, Finish, Release
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.conditions import Condition, is_true
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kube.writes import Delete
from elastic_controller_api import BackoffState
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import count_granted_pods, get_pod_set_counts, start_cluster
from tests.support.grants import count_granted
from tests.support.objects import get_name, get_raw_condition


@pytest.mark.parametrize(
    "stop", [lambda cluster: cluster.edit_jobset(suspend=True), FakeCluster.evict_workload], ids=["suspend", "eviction"]
)
def test_quota_is_kept_for_a_pod_that_outlives_its_job(stop):
    cluster = start_cluster()
    cluster.api.delete(JOB, "js-w-0")
    assert count_granted(stop(cluster).run_until_stable(stops_pods=False, kueue=False).workloads) == {"w": 1}
    assert count_granted(cluster.run_until_stable(kueue=False).workloads) == {}


@pytest.mark.parametrize(("outcome", "reason"), [("Complete", "Succeeded"), ("Failed", "Failed")])
def test_at_the_end_only_the_holder_stays_as_a_finished_record(outcome, reason):
    cluster = start_cluster().scale_jobset(20).run_until_stable()
    cluster.edit_jobset(successPolicy={"operator": "Any"}).finish_job("js-w-0", outcome).run_until_stable()
    (record,) = cluster.workloads
    assert (get_raw_condition(record, "Finished")["reason"], record["metadata"]["finalizers"], cluster.jobs) == (
        reason,
        [],
        ["js-w-0"],
    )


def test_finished_jobs_stay_after_the_end_even_if_they_are_scaled_away():
    cluster = start_cluster(build.rjob("w", 2)).finish_job("js-w-0").finish_job("js-w-1").run_until_stable()
    assert cluster.scale_jobset(1).run_until_stable().jobs == ["js-w-0", "js-w-1"]


def test_a_stop_that_has_begun_is_finished_even_if_the_suspend_is_reverted():
    cluster = start_cluster()
    before = get_name(cluster.holder)
    cluster.edit_jobset(suspend=True).run_until_stable(stops_pods=False).edit_jobset(suspend=False).run_until_stable(
        stops_pods=False
    )
    assert (cluster.status["state"], cluster.get_condition("Granted")["message"]) == (
        "Stopping",
        "Finishing the stop before starting",
    )
    assert get_name(cluster.run_until_stable().holder) != before


@pytest.mark.parametrize(
    ("stop", "counts"),
    [(lambda cluster: cluster.edit_jobset(suspend=True), [[20]]), (FakeCluster.evict_workload, [[1]])],
)
def test_a_jobset_requests_its_full_size_after_a_suspend_and_its_last_size_after_an_eviction(stop, counts):
    cluster = stop(start_cluster().scale_jobset(20).run_until_stable()).run_until_stable(kueue=False)
    assert get_pod_set_counts(cluster.edit_jobset(suspend=False).run_until_stable(kueue=False)) == counts


def test_an_evicted_holder_is_released_only_after_its_pending_slice_is_deleted():
    cluster = start_cluster(build.rjob("w", 2), quotas={"a": 2}).scale_jobset(3).run_until_stable()
    for job in cluster.jobs:
        cluster.api.delete(JOB, job)
    cluster.collect_garbage().run_kubelet()

    def check_release_order():
        assert len(cluster.workloads) == 1 or is_true(cluster.holder, "QuotaReserved")

    cluster.evict_workload().api.after_write = check_release_order
    assert [is_true(each, "QuotaReserved") for each in cluster.run_controller().workloads] == [False]


@pytest.mark.parametrize("queue", [build.QUEUE, None])
def test_a_suspended_jobset_is_stopping_until_its_pods_are_gone(queue):
    cluster = start_cluster(queue=queue).edit_jobset(suspend=True)
    assert cluster.run_until_stable(stops_pods=False).status["state"] == "Stopping"
    assert cluster.run_until_stable().status["state"] == "Suspended"


def test_a_stop_keeps_only_the_quota_of_a_stuck_pod():
    cluster = start_cluster(build.rjob("w", 3)).fail_nodes("js-w-1").edit_jobset(suspend=True)
    assert count_granted_pods(cluster.run_until_stable().advance_time(120).run_until_stable()) == 1


def test_an_eviction_keeps_the_stored_backoff_unless_it_has_a_new_one():
    cluster = start_cluster().evict_workload()
    digest = build_context(cluster).compute_spec_digest("GangIncomplete")
    stored, new = (BackoffState(reason="GangIncomplete", message=text, spec=digest) for text in ("stored", "new"))
    context = build_context(cluster, {"setback": stored.to_json()}, pods=[])
    actions = (Evict(context.holder, [], backoff=backoff) for backoff in (None, new))
    assert [handle_evict(context, action).persisted.backoff for action in actions] == [stored, new]


def test_a_failed_jobset_keeps_no_unfinished_job_for_its_completions():
    cluster = start_cluster(build.rjob("w", 2, completions=3))
    cluster.finish_pod(get_name(cluster.get_active_pod("js-w-0"))).run_until_stable()
    assert cluster.finish_job("js-w-1", "Failed").run_until_stable().jobs == ["js-w-1"]


def test_a_replaced_slice_is_deleted_when_the_jobset_ends():
    cluster = start_cluster().scale_jobset(2).run_controller().run_kueue()
    assert [is_true(workload, "Finished") for workload in cluster.workloads] == [True, False]
    cluster.api.patch(WORKLOAD, get_name(cluster.workloads[0]), {"metadata": {"finalizers": None}})
    decision = handle_finish(build_context(cluster, pods=[]), Finish(Condition("Failed", True, "FailedJobs", "")))
    deleted = [
        get_name(write.obj) for write in decision.plan.writes if isinstance(write, Delete) and write.kind is WORKLOAD
    ]
    assert deleted == [get_name(cluster.workloads[0])]


@pytest.mark.parametrize(
    ("reason", "message"),
    [
        ("Restarting", "the cause"),
        ("Idle", "Finishing the stop before starting"),
        ("Suspended", "Finishing the stop before starting"),
    ],
)
def test_an_unfinished_stop_keeps_only_the_message_of_a_restart(reason, message):
    cluster = start_cluster().set_condition(JOBSET, "js", "Granted", reason, False, "the cause")
    assert check_unfinished_stop(build_context(cluster, {"state": "Stopping"})).message == message


@pytest.mark.parametrize(
    ("restarts", "is_deleted", "expected"), [(0, False, True), (0, True, False), (1, False, True), (1, True, False)]
)
def test_a_running_or_obsolete_job_needs_cleanup_until_it_is_deleted(restarts, is_deleted, expected):
    cluster = start_cluster(queue=None)
    cluster.api.patch(JOBSET, "js", {"status": {"restarts": restarts}})
    if is_deleted:
        cluster.api.delete(JOB, "js-w-0", propagationPolicy="Foreground")
    assert has_pending_cleanup(build_context(cluster)) == expected


def test_a_pending_workload_that_replaces_nothing_does_not_delay_the_release_of_another():
    cluster = start_cluster()
    pending = apply_merge_patch(cluster.holder, {"metadata": {"name": "pending"}, "status": None})
    workloads = [Workload(pending), Workload(cluster.holder)]
    releases = [Release(workload, Delete(WORKLOAD, workload.raw)) for workload in workloads]
    plan, _ = drain_and_release(build_context(cluster, jobs=[], pods=[]), releases)
    assert plan.stages == [[release.write] for release in releases]
