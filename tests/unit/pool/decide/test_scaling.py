from datetime import timedelta

import pytest

from elastic_controller.kube.writes import Create, Delete, Rejected
from elastic_controller.pool.decide import scaling
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.model.worker import Worker
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.pool_objects import (
    NOW,
    WORKER_POD,
    build_pool,
    build_pool_worker,
    build_task,
    build_worker_pod,
    patch_worker,
)


def summarize_writes(writes):
    return [f"{'+' if isinstance(each, Create) else '-'}{Worker(each.obj).number}" for each in writes]


@pytest.mark.parametrize(
    ("spec", "states", "pending", "seconds", "expected"),
    [
        ({}, [], 9, 0, ["+0", "+1", "+2", "+3"]),
        ({"spareWorkers": 1}, ["busy"], 0, 0, ["+1"]),
        ({"spareWorkers": 1}, ["Running"], 0, 300, ["-0"]),
        ({}, ["Running", "Running", "busy"], 0, 299, []),
        ({"minWorkers": 2}, ["Running", "Running", "busy"], 0, 300, ["-1"]),
        ({}, ["Running", "Waiting"], 1, 0, ["-1"]),
        ({"maxWorkers": 1}, ["busy", "busy", "Running"], 5, 0, ["-2"]),
        ({"tasksPerWorker": 1}, ["busy"], 1, 0, ["+1"]),
        ({}, ["Failed"], 1, 4, []),
        ({}, ["Failed"], 1, 5, ["-0", "+1"]),
        ({}, ["Failed"], 1, 6, ["-0", "+1"]),
        ({"minWorkers": 2}, ["Running", "Running", "Running"], 0, 301, ["-2"]),
        ({}, ["Running", None], 1, 0, ["-1"]),
        ({"maxWorkers": 1000}, [], 1000, 0, [f"+{number}" for number in range(50)]),
    ],
)
def test_scaling(spec, states, pending, seconds, expected):
    pool = build_pool(**spec)
    workers = [
        build_pool_worker(pool, index, task=build_task(1)) if state == "busy" else build_pool_worker(pool, index, state)
        for index, state in enumerate(states)
    ]
    idle_since = {each.name: NOW for each in workers if not each.task_name}
    snapshot = scaling.PoolSnapshot(pool, workers, idle_since, pending, states.count("busy"))
    (_, writes, _), _ = scaling.decide(snapshot, NOW + timedelta(seconds=seconds))
    assert summarize_writes(writes) == expected


def test_a_worker_whose_pod_is_stuck_terminating_is_replaced():
    pool = build_pool(maxWorkers=1)
    worker = Worker(
        build_pool_worker(pool).raw, apply_merge_patch(WORKER_POD, {"metadata": {"deletionTimestamp": NOW.isoformat()}})
    )
    snapshot = scaling.PoolSnapshot(pool, [worker], {worker.name: NOW}, 1, 0)
    (_, writes, _), requeue_at = scaling.decide(snapshot, NOW)
    assert writes == []
    assert [type(each) for each in scaling.decide(snapshot, requeue_at)[0][1]] == [Delete, Create]


def compute_status(pool, workers, seconds=0, **snapshot):
    idle_since = {worker.name: NOW for worker in workers if not worker.task_name}
    fields = {"pending": 0, "running": 0} | snapshot
    ((write,), *_), requeue_at = scaling.decide(
        scaling.PoolSnapshot(pool, workers, idle_since, **fields), NOW + timedelta(seconds=seconds)
    )
    return write.changes["status"], requeue_at


def test_the_status_counts_workers_and_tasks_and_gives_the_address():
    pool = build_pool()
    status, requeue_at = compute_status(
        pool, [build_pool_worker(pool, 2, task=build_task(1)), build_pool_worker(pool, 6)], running=1
    )
    assert [status[key] for key in ("workers", "busy", "pending", "nextWorker", "failedStarts")] == [2, 1, 0, 7, 0]
    assert (status["address"]["url"], requeue_at) == ("http://x/v1/namespaces/ns/pools/p", NOW + timedelta(seconds=300))


@pytest.mark.parametrize(("failed_starts", "backoff"), [(0, 5), (3, 40), (6, 300), (100, 300)])
def test_workers_that_fail_to_start_are_replaced_more_and_more_slowly(failed_starts, backoff):
    pool = Pool(build_pool().raw | {"status": {"failedStarts": failed_starts}}, build_pool().endpoint)
    workers = [build_pool_worker(pool, state="Failed")]
    assert compute_status(pool, workers)[1] == NOW + timedelta(seconds=backoff)
    assert compute_status(pool, workers, backoff)[0]["failedStarts"] == failed_starts + 1
    assert compute_status(pool, [build_pool_worker(pool, 1, task=build_task(1))], backoff)[0]["failedStarts"] == 0


@pytest.mark.parametrize(
    ("state", "type_", "reason"),
    [("Waiting", "Granted", "Why"), ("Running", "Granted", "NoneHeldUp"), ("Running", "PodsRefused", "Why")],
)
def test_a_blocked_worker_is_named_in_the_pools_condition(state, type_, reason):
    pool = build_pool()
    worker = patch_worker(
        build_pool_worker(pool, state=state), {"status": {"conditions": [{"type": type_, "reason": "Why"}]}}
    )
    health = compute_status(pool, [worker])[0]["conditions"][1]
    assert (health["reason"], health["status"]) == (reason, str(reason == "NoneHeldUp"))


def test_without_an_address_no_worker_is_made_and_a_rejection_is_shown():
    snapshot = scaling.PoolSnapshot(Pool(build_pool().raw, Endpoint("")), [], {}, 3, 0, Rejected("Why", "no"))
    ((write,), worker_writes, _), _ = scaling.decide(snapshot, NOW)
    assert (
        worker_writes,
        [(condition["status"], condition["reason"]) for condition in write.changes["status"]["conditions"]],
    ) == (
        [],
        [("False", "NoAddress"), ("False", "Why"), ("True", "AllCurrent")],
    )


def count_creates(snapshot, seconds=0):
    (_, writes, _), _ = scaling.decide(snapshot, NOW + timedelta(seconds=seconds))
    return sum(isinstance(write, Create) for write in writes)


def test_tasks_that_back_off_cause_no_load_beyond_one_worker():
    pool = build_pool()
    worker = build_pool_worker(pool)
    assert count_creates(scaling.PoolSnapshot(pool, [worker], {worker.name: NOW}, 4, 0, backing_off=4)) == 0
    assert count_creates(scaling.PoolSnapshot(pool, [], {}, 4, 0, backing_off=4)) == 1


def test_loaded_workers_get_a_second_to_empty_the_queue_before_the_pool_grows():
    pool = build_pool()
    snapshot = scaling.PoolSnapshot(
        pool, [build_pool_worker(pool, task=build_task(1))], {}, 2, 1, queue_nonempty_since=NOW
    )
    assert [count_creates(snapshot, seconds) for seconds in (0, 1)] == [0, 2]
    assert count_creates(scaling.PoolSnapshot(pool, [], {}, 2, 0, queue_nonempty_since=NOW)) == 2


@pytest.mark.parametrize(
    ("pod", "reason", "loading"),
    [
        (build_worker_pod("w"), "Loading", 1),
        (build_worker_pod("w", "waiting", reason="ContainerCreating"), "Starting", 0),
        (build_worker_pod("w", "waiting", reason="ImagePullBackOff"), "ContainerWaiting", 0),
    ],
)
def test_a_worker_that_has_not_yet_requested_a_task_is_reported_in_the_pools_condition(pod, reason, loading):
    pool = build_pool()
    # The worker had loaded in an earlier pod, which was preempted.
    status, _ = compute_status(pool, [Worker(build_pool_worker(pool).raw, pod)], pending=1)
    assert (status["conditions"][1]["reason"], status["loading"], status["loaded"]) == (reason, loading, 0)


def test_the_last_lines_of_a_worker_that_could_not_start_are_shown_as_text():
    pool = build_pool()
    pod = build_worker_pod(
        "w", "terminated", exitCode=137, reason="OOMKilled", message="one\n\x1b[2Jtwo\n", finishedAt=str(NOW)
    )
    status, _ = compute_status(pool, [Worker(build_pool_worker(pool, loaded=False).raw, pod)])
    expected = "p-u-0 ended before its first task, with exit code 137 (OOMKilled). Its last lines:\none\n\\x1b[2Jtwo"
    assert status["lastFailedStart"] == status["conditions"][1]["message"] == expected


def test_new_counts_of_tasks_alone_are_written_at_most_once_a_second():
    pool = build_pool(maxWorkers=0)
    pool = Pool(apply_merge_patch(pool.raw, {"status": compute_status(pool, [])[0]}), pool.endpoint)
    snapshot = scaling.PoolSnapshot(pool, [], {}, 1, 0, changed_at=NOW)
    assert scaling.decide(snapshot, NOW) == ([[], [], []], NOW + timedelta(seconds=1))
    assert compute_status(pool, [], 1, pending=1, changed_at=NOW)[0]["pending"] == 1
    assert compute_status(pool, [build_pool_worker(pool)], changed_at=NOW)[0]["workers"] == 1


OLD_POOL = build_pool(template=build.pod(annotations={"version": "0"}))


def build_snapshot(kinds, pending=0, status=None, **spec):
    """Each of `kinds` describes a worker with words such as "old", "busy", "loading", "failed" and "deleted"."""
    pool = build_pool(**spec)
    pool = Pool(pool.raw | {"status": status or {}}, pool.endpoint)
    workers = []
    for index, kind in enumerate(kinds):
        state, task = "Failed" if "failed" in kind else "Running", build_task(1) if "busy" in kind else None
        worker = build_pool_worker(OLD_POOL if "old" in kind else pool, index, state, task, "loading" not in kind)
        deletion = {"metadata": {"deletionTimestamp": NOW.isoformat()}} if "deleted" in kind else {}
        workers.append(patch_worker(worker, deletion))
    idle_since = {worker.name: NOW for worker in workers if worker.ended or not worker.task_name}
    return scaling.PoolSnapshot(pool, workers, idle_since, pending, len(workers) - len(idle_since))


@pytest.mark.parametrize(
    ("kinds", "pending", "seconds", "expected"),
    [
        pytest.param(["deleted"], 9, 0, ["+1", "+2", "+3"], id="a terminating worker counts toward maxWorkers"),
        pytest.param(["busy failed"], 1, 0, ["-0", "+1"], id="no backoff after a task"),
        pytest.param(["old failed"], 1, 0, ["-0", "+1"], id="no backoff after a template change"),
        pytest.param(["old"], 0, 0, ["+1"], id="an idle pool loads the new template"),
        pytest.param(["old"] * 4, 4, 0, ["+4"], id="the surge exceeds maxWorkers"),
        pytest.param(["old", "old", "loading"], 2, 300, [], id="the surge worker is not surplus"),
        pytest.param(["old", "loading"], 0, 300, ["-0"], id="the surge worker outlasts the idle timeout"),
        pytest.param(["old", "old", "loading", "loading"], 2, 300, ["-3"], id="a worker beyond the surge is surplus"),
    ],
)
def test_workers_are_replaced_within_the_pools_limits(kinds, pending, seconds, expected):
    (_, writes, _), _ = scaling.decide(build_snapshot(kinds, pending), NOW + timedelta(seconds=seconds))
    assert summarize_writes(writes) == expected


@pytest.mark.parametrize(
    ("old_count", "new", "expected"),
    [
        (7, ["idle"], 2),
        (7, ["idle", "loading"], 2),
        (6, ["idle", "idle", "loading", "loading"], 1),
        (1, ["idle"] * 7, 1),
    ],
)
def test_a_rollout_creates_the_surge_less_the_loading_workers_and_no_more_than_it_replaces(old_count, new, expected):
    assert count_creates(build_snapshot(["old"] * old_count + new, minWorkers=8, maxWorkers=20)) == expected


def test_a_deadline_that_has_passed_is_not_the_requeue_time():
    _, requeue_at = scaling.decide(build_snapshot(["failed", "idle"]), NOW + timedelta(seconds=6))
    assert requeue_at == NOW + timedelta(seconds=300)


@pytest.mark.parametrize(
    ("kinds", "expected"),
    [
        (["failed"], 3),
        (["busy", "failed"], 3),
        (["idle"], 2),
        (["old failed"], 2),
        (["old busy"], 2),
        (["deleted busy"], 2),
        (["busy"], 0),
    ],
)
def test_only_workers_of_the_current_template_raise_or_reset_the_count_of_failed_starts(kinds, expected):
    snapshot = build_snapshot(kinds, status={"failedStarts": 2})
    ((write,), *_), _ = scaling.decide(snapshot, NOW + timedelta(seconds=300))
    assert write.changes["status"]["failedStarts"] == expected


@pytest.mark.parametrize(
    ("stored", "pod", "expected"),
    [
        ("p-u-1 crashed", None, "p-u-1 crashed"),
        ("p-u-10 crashed", None, "p-u-1 ended before its first task: its pod is gone"),
        (
            "p-u-1 crashed",
            {"metadata": {}, "status": {"message": "no disk"}},
            "p-u-1 ended before its first task: no disk",
        ),
    ],
)
def test_the_stored_description_of_a_failed_start_is_kept_once_the_pod_is_gone(stored, pod, expected):
    pool = Pool(build_pool().raw | {"status": {"lastFailedStart": stored}}, build_pool().endpoint)
    status, _ = compute_status(pool, [Worker(build_pool_worker(pool, 1, "Failed").raw, pod)])
    assert status["lastFailedStart"] == expected


def test_ownerless_workers_are_adopted_before_any_is_created_and_keep_their_other_owners():
    pool, other_owner = build_pool(), {"kind": "ConfigMap", "name": "c", "uid": "c"}
    worker = patch_worker(build_pool_worker(pool), {"metadata": {"ownerReferences": [other_owner]}})
    ((write,),), _ = scaling.decide(scaling.PoolSnapshot(pool, [], {}, 3, 0, ownerless=[worker]), NOW)
    owner = {"apiVersion": "elastic-controller.io/v1alpha1", "kind": "WorkerPool", "name": "p", "uid": "u"}
    assert write.obj == worker.raw
    assert write.changes == {"metadata": {"ownerReferences": [other_owner, owner | {"controller": True}]}}


def test_a_surplus_old_worker_that_lost_its_quota_is_deleted_and_is_not_counted_as_surge():
    preempted = patch_worker(build_pool_worker(OLD_POOL, 1), {"status": {"scale": {"state": "Waiting"}}})
    workers = [build_pool_worker(OLD_POOL, task=build_task(1)), Worker(preempted.raw)]
    (_, writes, _), _ = scaling.decide(scaling.PoolSnapshot(build_pool(), workers, {"p-u-1": NOW}, 0, 1), NOW)
    assert summarize_writes(writes) == ["-1", "+2"]
