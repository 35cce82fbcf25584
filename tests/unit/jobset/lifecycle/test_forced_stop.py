from dataclasses import replace
from datetime import UTC, datetime, timedelta
from unittest import mock

import pytest

from elastic_controller.jobset.controller import reconciler
from elastic_controller.jobset.lifecycle.forced_stop import force_stop, has_evicted_workload, must_stop
from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import find_condition, is_true
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kube.objects import is_deleting
from elastic_controller.kube.writes import Delete, Patch
from elastic_controller.kueue import keys
from elastic_controller_api.limits import MAX_JOBSET_BYTES
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster, collect_faults
from tests.support.fakes.fake_multikueue import FakeMultiKueue
from tests.support.fakes.scenarios import (
    count_granted_pods,
    get_event_messages,
    get_job_uids,
    has_quota,
    start_elastic_cluster,
)
from tests.support.fakes.tenant_steps import finish_pod, reject_jobset_writes, run_in_five_second_steps, start_two_jobs
from tests.support.objects import get_name, get_uid


def test_a_jobset_whose_status_cannot_be_written_runs_on_and_is_preempted():
    cluster = reject_jobset_writes(start_two_jobs())
    before = cluster.pods
    assert run_in_five_second_steps(cluster.scale_jobset(3), 60).pods == before
    assert (has_quota(run_in_five_second_steps(cluster.add_competing_workload(2), 25)), cluster.pods) == (True, set())
    assert len(get_event_messages(cluster, "JobSetUpdateFailed")) == 1


def test_a_jobset_whose_status_cannot_be_written_can_be_suspended():
    cluster = run_in_five_second_steps(reject_jobset_writes(start_two_jobs()).edit_jobset(suspend=True), 25)
    assert (cluster.pods, count_granted_pods(cluster)) == (set(), 0)


def test_a_jobset_starts_once_its_status_can_be_written_again():
    cluster = reject_jobset_writes(FakeCluster().submit_with_prebuilt_workload(build.jobset(), 1))
    assert run_in_five_second_steps(cluster, 30).pods == set()
    cluster.client.should_reject = lambda _kind, _body: False
    assert run_in_five_second_steps(cluster, 10).status["ready"] == 1


def test_a_short_outage_of_status_writes_still_ends_in_a_yield():
    cluster = run_in_five_second_steps(reject_jobset_writes(start_elastic_cluster(6, 2)).add_competing_workload(2), 10)
    cluster.client.should_reject = lambda _kind, _body: False
    assert (has_quota(run_in_five_second_steps(cluster, 20)), len(cluster.pods)) == (True, 4)


def test_a_jobset_too_large_for_a_status_requests_no_quota_and_reports_the_cause():
    cluster = FakeCluster(build.jobset(annotations={"padding": "x" * MAX_JOBSET_BYTES})).run_until_stable()
    assert (cluster.api.history[WORKLOAD], cluster.get_condition("Unsupported")["reason"]) == ([], "TooLarge")
    assert "no room for its status" in cluster.get_condition("Granted")["message"]


def test_a_jobset_that_is_left_to_another_controller_does_not_block_a_preemption():
    cluster = start_two_jobs()
    cluster.api.patch(JOBSET, "js", {"status": {"scale": None}})
    assert cluster.run_until_stable().get_condition("Unsupported")["reason"] == "AnotherController"
    assert (has_quota(run_in_five_second_steps(cluster.add_competing_workload(2), 25)), cluster.pods) == (True, set())


def test_a_peer_that_exits_after_a_forced_stop_began_has_not_succeeded():
    cluster = finish_pod(
        FakeCluster(build.jobset(build.rjob("w", 1, 2))).run_until_stable(), "js-w-0-0"
    ).run_until_stable()
    reject_jobset_writes(cluster).edit_jobset(suspend=True)
    for _ in range(5):
        cluster.advance_time(5).run_controller()
    assert cluster.api.get(JOB, "js-w-0")["spec"]["suspend"]
    finish_pod(cluster, "js-w-0-1").run_until_stable()
    cluster.client.should_reject = lambda _kind, _body: False
    assert run_in_five_second_steps(cluster, 30).status["state"] == "Suspended"


def test_a_garbage_collected_remote_workload_with_a_pending_slice_keeps_its_pods():
    pair = FakeMultiKueue(worker=3).run_until_stable().scale_jobset(5)
    before = pair.worker.pods
    pair.manager.api.remove(WORKLOAD, get_name(pair.manager.workloads[0]))
    pair.run_until_stable().delete_orphaned_copies()
    assert any(map(is_deleting, pair.worker.api.list_objects(WORKLOAD)))
    assert pair.run_for_seconds(30).worker.pods == before


def test_a_manager_whose_jobset_cannot_be_written_keeps_the_remote_pods():
    pair = FakeMultiKueue().run_until_stable()
    before = pair.worker.pods
    reject_jobset_writes(pair.manager)
    assert pair.scale_jobset(3).run_for_seconds(25).worker.pods >= before


def test_a_forced_stop_keeps_a_success_that_the_job_controller_has_yet_to_count():
    cluster = finish_pod(start_two_jobs(), "js-w-1").evict_workload()
    before = get_job_uids(cluster)["js-w-1"]
    for _ in range(4):
        cluster.run_controller().collect_garbage().run_kubelet()
        cluster.run_controller().advance_time(5)
    assert get_job_uids(cluster.run_controller()).get("js-w-1") == before


def test_a_decision_that_raises_once_admitted_does_not_create_workloads_without_a_backoff():
    decide = reconciler.decide

    def raise_once_admitted(snapshot, now):
        if any(is_true(workload, "Admitted") for workload in snapshot.workloads):
            raise ZeroDivisionError
        return decide(snapshot, now)

    with collect_faults(), mock.patch.object(reconciler, "decide", raise_once_admitted):
        cluster = run_in_five_second_steps(FakeCluster(build.jobset()), 600)
    workload_count = len({get_uid(workload) for _, workload in cluster.api.history[WORKLOAD]})
    assert workload_count == 2


NOW = datetime(2031, 1, 1, tzinfo=UTC)
DELETED = {"metadata": {"deletionTimestamp": "2031-01-01T00:00:00Z"}}
SUSPENDED = {"spec": {"suspend": True}}
INACTIVE = {"spec": {"active": False}}


@pytest.fixture(scope="module")
def snapshot():
    """A running JobSet whose only Job has finished one of its two pods. A live read shows no pod."""
    cluster = finish_pod(FakeCluster(build.jobset(build.rjob("w", 1, 2))).run_until_stable(), "js-w-0-0")
    return replace(cluster.run_until_stable().build_snapshot(), pods=[])


def patch_all(objects, patch):
    return [apply_merge_patch(obj, patch) for obj in objects]


@pytest.mark.parametrize(("patch", "is_evicted"), [({}, False), (INACTIVE, True), (DELETED, True)])
def test_a_deactivated_or_deleted_workload_counts_as_evicted(snapshot, patch, is_evicted):
    changed = replace(snapshot, workloads=patch_all(snapshot.workloads, patch))
    assert (has_evicted_workload(changed), must_stop(changed)) == (is_evicted, is_evicted)


@pytest.mark.parametrize(
    ("patch", "is_on_worker", "expected"),
    [
        ({}, False, False),
        (DELETED, False, True),
        (SUSPENDED, False, True),
        (SUSPENDED | {"status": {"scale": {"lifted": {"generation": 1}}}}, False, False),
        (SUSPENDED, True, False),
    ],
)
def test_a_stalled_jobset_must_stop_if_its_user_deletes_or_suspends_it(snapshot, patch, is_on_worker, expected):
    workloads = {"workloads": [], "copies": snapshot.workloads} if is_on_worker else {}
    assert must_stop(replace(snapshot, jobset=apply_merge_patch(snapshot.jobset, patch), **workloads)) == expected


@pytest.mark.parametrize(
    ("cleared", "expected"), [(["jobs"], True), (["workloads"], True), (["jobs", "workloads"], False)]
)
def test_a_stop_is_forced_only_while_a_job_runs_or_quota_is_reserved(snapshot, cleared, expected):
    for jobset in (None, apply_merge_patch(snapshot.jobset, SUSPENDED)):
        assert must_stop(replace(snapshot, jobset=jobset, **dict.fromkeys(cleared, ()))) == expected


@pytest.mark.parametrize(("seconds", "write_type"), [(0, Patch), (60, Patch), (61, Delete)])
def test_a_job_with_completions_is_suspended_for_a_minute_and_then_deleted(snapshot, seconds, write_type):
    plan = force_stop(snapshot, NOW, timedelta(seconds=seconds))
    assert [(type(write), write.kind) for write in plan.writes] == [(write_type, JOB)]
    assert plan.requeue_at == NOW + timedelta(seconds=2)


@pytest.mark.parametrize(
    ("is_confirmed", "seconds", "is_released"), [(True, 0, True), (False, 60, False), (False, 61, True)]
)
def test_the_release_waits_a_minute_for_the_job_controller_to_confirm_a_suspension(
    snapshot, is_confirmed, seconds, is_released
):
    conditions = [{"type": "Suspended", "status": str(is_confirmed)}]
    jobs = patch_all(snapshot.jobs, SUSPENDED | {"status": {"conditions": conditions}})
    plan = force_stop(replace(snapshot, jobs=jobs), NOW, timedelta(seconds=seconds))
    assert ([write.kind for write in plan.writes], plan.requeue_at is None) == ([WORKLOAD] * is_released, is_released)


def test_a_forced_stop_is_requeued_for_when_the_pods_of_a_deleted_job_are_listed(snapshot):
    plan = force_stop(replace(snapshot, jobs=patch_all(snapshot.jobs, DELETED)), NOW, timedelta())
    assert (plan.writes, plan.requeue_at) == ([], NOW + timedelta(seconds=3))


BOTH_FINALIZERS = {"metadata": DELETED["metadata"] | {"finalizers": [keys.IN_USE_FINALIZER, names.COPY_FINALIZER]}}


@pytest.mark.parametrize(
    ("field", "patch", "remaining_finalizers"),
    [
        ("workloads", {}, [[]]),
        ("workloads", {"metadata": {"annotations": {names.SEQUENCE: "1"}}}, [[]]),
        ("workloads", {"metadata": {"annotations": {names.SEQUENCE: None}}}, []),
        ("workloads", INACTIVE, []),
        ("workloads", BOTH_FINALIZERS, [[names.COPY_FINALIZER]]),
        ("copies", {}, []),
        ("copies", BOTH_FINALIZERS, [[keys.IN_USE_FINALIZER]]),
        ("copies", DELETED, [[]]),
    ],
)
def test_a_forced_stop_removes_only_deleted_workloads_and_active_ones_that_it_created(
    snapshot, field, patch, remaining_finalizers
):
    fields = {"jobs": [], "workloads": [], field: patch_all(snapshot.workloads, patch)}
    writes = force_stop(replace(snapshot, **fields), NOW, timedelta()).writes
    assert [write.changes["metadata"]["finalizers"] for write in writes] == remaining_finalizers


def test_a_preempted_workload_is_not_requeued_by_a_forced_stop():
    snapshot = replace(start_two_jobs().evict_workload().build_snapshot(), jobs=[], pods=[])
    (release,) = force_stop(snapshot, NOW, timedelta()).writes
    assert (release.changes["status"]["admission"], find_condition(release.changes, "Requeued").status) == (None, False)
