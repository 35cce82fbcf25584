import pytest

from elastic_controller.kube.writes import Delete
from elastic_controller.pool.decide import preemption, scaling
from elastic_controller.pool.model.keys import SUBSTITUTE
from elastic_controller.pool.model.worker import Worker
from tests.support.fakes.pool_objects import (
    NOW,
    build_pool,
    build_pool_worker,
    build_task,
    build_worker_pod,
    patch_worker,
)

POOL = build_pool(minWorkers=4)


def build_test_worker(index, kind):
    base_worker = build_pool_worker(
        POOL,
        index,
        "Waiting" if kind == "queued" else "Running",
        build_task(1) if "busy" in kind else None,
        loaded=kind != "loading",
    )
    preempted = {"yielding": {"eviction": "now"}} if "preempted" in kind else {}
    return patch_worker(base_worker, {"status": {"scale": preempted | {"flavor": "b" if kind == "elsewhere" else "a"}}})


@pytest.mark.parametrize(
    ("kinds", "substitutes"),
    [
        (["idle", "idle", "busy preempted"], [0]),
        (["idle", "loading", "busy preempted"], [1]),
        (["idle", "idle", "busy preempted", "busy preempted"], [0, 1]),
        (["idle", "busy preempted", "busy preempted"], [0, None]),
        (["busy", "queued", "elsewhere", "busy preempted"], [None]),
        (["idle", "preempted"], [None]),
        (["preempted", "busy preempted"], [None, None]),
    ],
)
def test_an_idle_worker_with_the_same_quota_is_deleted_instead_of_a_busy_one(kinds, substitutes):
    workers = [build_test_worker(index, kind) for index, kind in enumerate(kinds)]
    idle_since = {each.name: NOW for each in workers if not each.task_name}
    (_, writes, substitutions), _ = scaling.decide(scaling.PoolSnapshot(POOL, workers, idle_since, 0, 1), NOW)
    expected = ["now/" + ("" if index is None else workers[index].workload_name) for index in substitutes]
    assert [substitution.changes["metadata"]["annotations"][SUBSTITUTE] for substitution in substitutions] == expected
    deleted = [Worker(write.obj).number for write in writes if isinstance(write, Delete)]
    assert deleted == [index for index in substitutes if index is not None]


def test_a_preemption_gets_only_one_substitute():
    workers = [
        build_test_worker(0, "idle"),
        patch_worker(build_test_worker(1, "busy preempted"), {"metadata": {"annotations": {SUBSTITUTE: "now/x"}}}),
    ]
    (_, writes, substitutions), _ = scaling.decide(scaling.PoolSnapshot(POOL, workers, {"p-u-0": NOW}, 0, 1), NOW)
    assert ([write for write in writes if isinstance(write, Delete)], substitutions) == ([], [])


@pytest.mark.parametrize("earlier_eviction", ["before", "previous"])
def test_a_later_preemption_gets_a_substitute_of_its_own(earlier_eviction):
    annotations = {SUBSTITUTE: f"{earlier_eviction}/x"}
    workers = [
        build_test_worker(0, "idle"),
        patch_worker(build_test_worker(1, "busy preempted"), {"metadata": {"annotations": annotations}}),
    ]
    (_, _, (substitution,)), _ = scaling.decide(scaling.PoolSnapshot(POOL, workers, {"p-u-0": NOW}, 0, 1), NOW)
    assert substitution.changes["metadata"]["annotations"][SUBSTITUTE] == f"now/{workers[0].workload_name}"


DELETION = {"metadata": {"deletionTimestamp": NOW.isoformat()}}


def list_substitutes(workers, retired=()):
    snapshot = scaling.PoolSnapshot(POOL, workers, {each.name: NOW for each in workers if not each.task_name}, 0, 1)
    return [each and each.number for _, each in preemption.plan_substitutions(snapshot, workers, retired)]


@pytest.mark.parametrize(("patch", "retired", "expected"), [({}, [], 0), ({}, ["p-u-1"], 1), (DELETION, [], 1)])
def test_a_worker_that_is_already_retiring_is_the_preferred_substitute(patch, retired, expected):
    workers = [build_test_worker(index, kind) for index, kind in enumerate(["loading", "idle", "busy preempted"])]
    workers[1] = patch_worker(workers[1], patch)
    assert list_substitutes(workers, retired) == [expected]


@pytest.mark.parametrize(("patch", "retired"), [({}, ["p-u-1"]), (DELETION, [])])
def test_a_preempted_worker_that_is_retiring_gets_no_substitute(patch, retired):
    workers = [build_test_worker(0, "idle"), patch_worker(build_test_worker(1, "busy preempted"), patch)]
    assert list_substitutes(workers, retired) == []


@pytest.mark.parametrize(
    ("state", "patch", "pod", "expected"),
    [
        ("Running", {}, build_worker_pod("w"), 0),
        ("Running", {}, None, None),
        ("Running", {}, build_worker_pod("w", "terminated", exitCode=0, finishedAt=NOW.isoformat()), None),
        ("Waiting", {}, build_worker_pod("w"), None),
        ("Waiting", DELETION, build_worker_pod("w"), 0),
    ],
)
def test_only_a_worker_whose_pod_still_uses_quota_is_a_substitute(state, patch, pod, expected):
    other = patch_worker(build_test_worker(0, "idle"), patch | {"status": {"scale": {"state": state}}})
    assert list_substitutes([Worker(other.raw, pod), build_test_worker(1, "busy preempted")]) == [expected]
