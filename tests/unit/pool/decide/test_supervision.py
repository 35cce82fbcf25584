from dataclasses import replace
from datetime import timedelta

import pytest

from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.writes import Delete, Rejected
from elastic_controller.pool.decide import supervision
from elastic_controller.pool.model.task import Task
from elastic_controller_api.pool import WorkerPoolSpec
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.pool_objects import NOW, WORKER_POD, build_pool, build_pool_worker, build_task


def test_a_worker_that_ignores_a_cancellation_is_deleted_after_the_grace():
    task = build_task(2, {"cancel": True}, phase="Running", podUID="pod-uid", stoppingSince=NOW.isoformat())
    snapshot = supervision.TaskSnapshot(
        task, WorkerPoolSpec(template={}), build_pool_worker(build_pool(), task=task), WORKER_POD, None
    )
    assert supervision.decide(snapshot, NOW) == NOW + timedelta(seconds=30)
    assert supervision.decide(snapshot, NOW + timedelta(seconds=30)) == Delete(
        JOBSET, snapshot.worker.raw, "Foreground"
    )
    snapshot_without_worker = supervision.TaskSnapshot(task, snapshot.spec, None, None, None)
    assert supervision.decide(snapshot_without_worker, NOW).changes["status"]["phase"] == "Cancelled"


def test_an_eviction_by_the_node_is_not_the_tasks_fault():
    pod = apply_merge_patch(
        WORKER_POD, {"status": {"phase": "Failed", "conditions": [{"type": "DisruptionTarget", "status": "True"}]}}
    )
    snapshot = supervision.TaskSnapshot(
        build_task(2, phase="Running", podUID="pod-uid"), WorkerPoolSpec(template={}, retries=0), None, pod, None
    )
    assert supervision.decide(snapshot, NOW).changes["status"]["phase"] == "Pending"


RUNNING_TASK = build_task(2, phase="Running", podUID="pod-uid", attempts=1, startedAt=NOW.isoformat())
SPEC = WorkerPoolSpec(template={}, task_timeout_seconds=60, ttl_seconds_after_finished=10)
STOPPING_POD = apply_merge_patch(
    WORKER_POD, {"metadata": {"deletionTimestamp": (NOW + timedelta(seconds=20)).isoformat()}}
)


def build_snapshot(task=RUNNING_TASK, **changes):
    return replace(
        supervision.TaskSnapshot(task, SPEC, build_pool_worker(build_pool(), task=task), WORKER_POD, None), **changes
    )


@pytest.mark.parametrize(
    ("changes", "loss"),
    [
        ({}, None),
        ({"pod": None}, ("Its worker was preempted or deleted", False)),
        (
            {"pod": apply_merge_patch(WORKER_POD, {"metadata": {"uid": "other"}})},
            ("Its worker was preempted or deleted", False),
        ),
        (
            {"pod": apply_merge_patch(WORKER_POD, {"metadata": {"deletionTimestamp": NOW.isoformat()}})},
            ("Its worker was preempted or deleted", False),
        ),
        ({"pod": apply_merge_patch(WORKER_POD, {"status": {"phase": "Failed"}})}, ("Its worker's pod ended", True)),
        ({"pod": STOPPING_POD}, None),
        (
            {"pod": apply_merge_patch(STOPPING_POD, {"metadata": {"uid": "other"}})},
            ("Its worker was preempted or deleted", False),
        ),
        (
            {"pod": apply_merge_patch(STOPPING_POD, {"status": {"phase": "Failed"}})},
            ("Its worker was preempted or deleted", False),
        ),
        ({"worker": None}, None),
        ({"worker": build_pool_worker(build_pool())}, ("Its worker gave it up", False)),
        ({"pod": None, "task": build_task(2, phase="Pending")}, None),
    ],
)
def test_a_worker_loss_has_a_message_and_is_charged_only_if_the_pod_ended(changes, loss):
    assert supervision.detect_worker_loss(build_snapshot(**changes), NOW) == loss


def test_a_task_is_told_to_stop_at_its_timeout():
    deadline = NOW + timedelta(seconds=60)
    assert supervision.decide(build_snapshot(), NOW) == deadline
    assert supervision.decide(build_snapshot(), deadline).changes == {"status": {"stoppingSince": deadline.isoformat()}}


@pytest.mark.parametrize(("spec", "ttl"), [(SPEC, 10), (None, 3600)])
def test_a_finished_task_is_deleted_after_its_ttl(spec, ttl):
    snapshot = build_snapshot(build_task(3, phase="Failed", finishedAt=NOW.isoformat()), spec=spec)
    due = NOW + timedelta(seconds=ttl)
    assert supervision.decide(snapshot, due - timedelta(seconds=1)) == due
    assert isinstance(supervision.decide(snapshot, due), Delete)


@pytest.mark.parametrize(
    ("task", "changes", "message"),
    [
        (build_task(1, {"cancel": True}), {}, "Cancelled"),
        (build_task(1), {"duplicate_of": "first"}, "A repeat of first"),
        (build_task(1), {"is_waiting_for_load": True}, "Waiting for a worker that is loading"),
        (build_task(1, attempts=1, message="Attempt 1: no good"), {"is_waiting_for_load": True}, "Attempt 1: no good"),
        (build_task(1, attempts=1, reason="NoPool", message="any wording"), {}, None),
        (build_task(1), {"spec": None}, "Its WorkerPool does not exist"),
        (build_task(1, message="Its WorkerPool does not exist"), {}, None),
    ],
)
def test_a_pending_task_says_why_it_does_not_run(task, changes, message):
    assert supervision.decide(build_snapshot(task, **changes), NOW).changes["status"]["message"] == message


def test_a_task_stays_with_a_pod_that_is_stopping_until_its_grace_period_ends():
    snapshot = build_snapshot(pod=STOPPING_POD)
    end = supervision.decide(snapshot, NOW)
    assert end == NOW + timedelta(seconds=20)
    status = supervision.decide(snapshot, end).changes["status"]
    assert (status["phase"], status["failures"], "retryAt" in status) == ("Pending", 0, False)


@pytest.mark.parametrize(
    ("first", "failures", "seconds"), [(1, 0, 1), (1, 3, 8), (1, 50, 300), (10, 1, 20), (600, 5, 600)]
)
def test_retries_back_off_and_the_task_keeps_its_queue_position(first, failures, seconds):
    spec = WorkerPoolSpec(template={}, retries=100, retry_backoff_seconds=first)
    change = build_task(2, phase="Running", failures=failures).end_attempt(spec, "no good", NOW, is_charged=True)
    waiting, due = build_task(3, turn="1", **change), NOW + timedelta(seconds=seconds)
    assert (waiting.is_queued, supervision.decide(build_snapshot(waiting), NOW)) == (False, due)
    requeued = Task(apply_merge_patch(waiting.raw, supervision.decide(build_snapshot(waiting), due).changes))
    assert (requeued.is_queued, requeued.status.turn, requeued.status.reason) == (True, "1", None)


def test_a_timed_out_task_does_not_run_again_while_its_pod_is_still_stopping():
    an_hour_ago = (NOW - timedelta(hours=1)).isoformat()
    task = build_task(2, phase="Running", podUID="pod-uid", startedAt=an_hour_ago, stoppingSince=an_hour_ago)
    snapshot = build_snapshot(task, pod=STOPPING_POD, worker=None)
    assert supervision.decide(snapshot, NOW) == NOW + timedelta(seconds=20)


@pytest.mark.parametrize(
    ("reason", "ready", "is_lost"),
    [
        ("DeletionByTaintManager", "False", True),
        ("DeletionByTaintManager", "True", False),
        ("EvictionByEvictionAPI", "False", False),
    ],
)
def test_a_task_does_not_wait_for_the_grace_period_of_a_pod_on_a_lost_node(reason, ready, is_lost):
    conditions = [{"type": "DisruptionTarget", "status": "True", "reason": reason}, {"type": "Ready", "status": ready}]
    pod = apply_merge_patch(STOPPING_POD, {"status": {"conditions": conditions}})
    assert (supervision.detect_worker_loss(build_snapshot(pod=pod), NOW) is not None) == is_lost


def test_the_status_of_a_task_whose_pod_ended_has_the_cause_and_counts_a_failure():
    pod = apply_merge_patch(WORKER_POD, {"status": {"phase": "Failed"}})
    status = supervision.decide(build_snapshot(pod=pod), NOW).changes["status"]
    assert (status["message"], status["failures"]) == ("Attempt 1: Its worker's pod ended", 1)


def test_a_backoff_that_ended_in_the_past_is_removed():
    task = build_task(1, retryAt=(NOW - timedelta(seconds=1)).isoformat())
    assert supervision.decide(build_snapshot(task), NOW).changes["status"]["retryAt"] is None


def test_a_task_that_is_too_large_to_update_fails_with_a_minimal_status():
    task = build_task(2, phase="Running", podUID="pod-uid", attempts=1, progress="half", startedAt=NOW.isoformat())
    write = supervision.decide(build_snapshot(task, rejected=Rejected("Why", "etcdserver: request is too large")), NOW)
    assert apply_merge_patch(task.raw, write.changes)["status"] == {
        "phase": "Failed",
        "message": "The Task is too large to store its status",
        "finishedAt": "2030-01-01T00:00:00Z",
        "attempts": 1,
    }


def test_a_task_keeps_running_after_a_rejection_that_is_not_about_its_size():
    snapshot = build_snapshot(rejected=Rejected("Forbidden", "denied"))
    assert supervision.decide(snapshot, NOW) == NOW + timedelta(seconds=60)
