"""Rolling updates: simulated to completion against a queue with a given quota, and as single steps."""

from dataclasses import dataclass, field
from datetime import timedelta

import pytest

from elastic_controller.kube.writes import Create, Delete
from elastic_controller.pool.decide import rollout, scaling
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.worker import Worker
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.pool_objects import (
    NOW,
    build_pool,
    build_pool_worker,
    build_task,
    build_worker_pod,
    patch_worker,
)
from tests.support.objects import get_raw_condition

LOAD_SECONDS = 20


@dataclass
class RolloutSimulation:
    """Runs in 1 s steps. A worker is admitted when quota is available, and loads or crashes `LOAD_SECONDS` later."""

    size: int
    quota: int
    is_broken: bool = False
    strategy: str = "Rolling"
    modify_last_worker: object = lambda worker: worker
    load_count: int = 0
    min_loaded_count: int = 1000
    _admitted_at: dict = field(default_factory=dict)

    def run(self, seconds=600):
        spec = {"minWorkers": self.size, "maxWorkers": self.size, "updateStrategy": self.strategy}
        self.workers = [build_pool_worker(build_pool(**spec), index) for index in range(self.size)]
        self.workers[-1] = self.modify_last_worker(self.workers[-1])
        self.pool = build_pool(**spec, template=build.pod(annotations={"version": "2"}))
        phases, phases_since = None, NOW
        for self.now in (NOW + timedelta(seconds=second) for second in range(seconds)):
            self._admit_and_load()
            if phases != (phases := {worker.name: worker.phase for worker in self.workers}):
                phases_since = self.now
            idle_since = dict.fromkeys(phases, NOW)
            self._apply_decision(
                scaling.PoolSnapshot(self.pool, self.workers, idle_since, 0, 0, phases_changed_at=phases_since)
            )
            self.min_loaded_count = min(self.min_loaded_count, sum(worker.is_loaded for worker in self.workers))
        return self

    def _admit_and_load(self):
        for index, worker in enumerate(self.workers):
            if worker.state == "Waiting" and sum(each.pod is not None for each in self.workers) < self.quota:
                running = patch_worker(worker, {"status": {"scale": {"state": "Running"}}})
                self.workers[index] = Worker(running.raw, build_worker_pod(worker.name))
                self._admitted_at[worker.name] = self.now
                self.load_count += 1
            elif self._admitted_at.get(worker.name) == self.now - timedelta(seconds=LOAD_SECONDS):
                crashed = Worker(
                    worker.raw, build_worker_pod(worker.name, "terminated", exitCode=1, finishedAt=str(self.now))
                )
                self.workers[index] = (
                    crashed if self.is_broken else patch_worker(worker, worker.build_loaded_patch(worker.pod))
                )

    def _apply_decision(self, snapshot):
        (statuses, writes, _), _ = scaling.decide(snapshot, self.now)
        for write in statuses:
            self.pool = Pool(apply_merge_patch(self.pool.raw, write.changes), self.pool.endpoint)
        deleted = {Worker(write.obj).name for write in writes if isinstance(write, Delete)}
        deleted -= {worker.name for worker in self.workers if worker.overdue_at}
        created = [Worker(write.obj).number for write in writes if isinstance(write, Create)]
        self.workers = [worker for worker in self.workers if worker.name not in deleted]
        self.workers += [build_pool_worker(self.pool, number, "Waiting") for number in created]

    @property
    def up_to_date_reason(self):
        return get_raw_condition(self.pool.raw, "UpToDate")["reason"]


@pytest.mark.parametrize(
    ("size", "quota", "fewest_loaded"), [(1, 2, 1), (2, 3, 2), (2, 2, 1), (8, 100, 8), (8, 9, 8), (8, 8, 7)]
)
def test_old_workers_serve_until_new_ones_have_loaded_and_each_is_loaded_once(size, quota, fewest_loaded):
    simulation = RolloutSimulation(size, quota).run()
    assert [simulation.pool.is_current(worker) and worker.is_loaded for worker in simulation.workers] == [True] * size
    assert (simulation.up_to_date_reason, simulation.min_loaded_count, simulation.load_count) == (
        "AllCurrent",
        fewest_loaded,
        size,
    )


@pytest.mark.parametrize(("size", "quota", "fewest_loaded"), [(1, 2, 1), (2, 3, 2), (8, 100, 8), (2, 2, 1), (8, 8, 7)])
def test_a_broken_template_costs_no_worker_if_there_is_spare_quota_and_else_one(size, quota, fewest_loaded):
    simulation = RolloutSimulation(size, quota, is_broken=True).run()
    assert (simulation.up_to_date_reason, simulation.min_loaded_count) == ("TemplateFailed", fewest_loaded)
    assert 2 <= simulation.load_count <= 7


def test_the_last_worker_is_not_deleted_for_a_template_that_has_never_loaded():
    simulation = RolloutSimulation(size=1, quota=1).run()
    assert (simulation.up_to_date_reason, simulation.min_loaded_count, simulation.load_count) == ("NoSpareQuota", 1, 0)


def test_recreate_replaces_all_at_once():
    simulation = RolloutSimulation(size=2, quota=2, strategy="Recreate").run(LOAD_SECONDS + 5)
    assert (simulation.up_to_date_reason, simulation.min_loaded_count, simulation.pool.status.loaded) == (
        "AllCurrent",
        0,
        2,
    )


def test_quota_that_is_freed_for_a_new_worker_does_not_go_to_an_old_one_that_was_preempted():
    def preempt_worker(worker):
        return Worker(patch_worker(worker, {"status": {"scale": {"state": "Waiting"}}}).raw)

    simulation = RolloutSimulation(size=3, quota=2, modify_last_worker=preempt_worker).run()
    assert (simulation.up_to_date_reason, simulation.min_loaded_count, simulation.load_count) == ("AllCurrent", 1, 2)


def test_a_worker_on_a_lost_node_does_not_block_a_rollout():
    def mark_pod_terminating(worker):
        return Worker(worker.raw, apply_merge_patch(worker.pod, {"metadata": {"deletionTimestamp": NOW.isoformat()}}))

    simulation = RolloutSimulation(size=3, quota=3, modify_last_worker=mark_pod_terminating).run()
    assert [simulation.pool.is_current(worker) for worker in simulation.workers if worker.is_loaded] == [True, True]


def test_one_loaded_worker_retires_only_one_of_the_busy_old_ones():
    pool = build_pool(template=build.pod(annotations={"version": "2"}))
    workers = [
        *(build_pool_worker(build_pool(), index, task=build_task(1)) for index in range(4)),
        build_pool_worker(pool, 4),
    ]
    for _ in range(5):
        (statuses, *_), _ = scaling.decide(scaling.PoolSnapshot(pool, workers, {"p-u-4": NOW}, 0, 4), NOW)
        pool = Pool(apply_merge_patch(pool.raw, statuses[0].changes), pool.endpoint) if statuses else pool
    assert pool.status.rollout.retiring == ["p-u-3"]


OLD_POOL = build_pool()
NEW_POOL = build_pool(maxWorkers=20, template=build.pod(annotations={"version": "2"}))
DEADLINE = NOW + timedelta(seconds=5)


def plan_step(old, new, *, desired=None, now=DEADLINE, **status):
    """`old` and `new` list the kinds of the outdated and the current workers. `status` is the pool's stored status."""
    pool = Pool(NEW_POOL.raw | {"status": {"templateHash": NEW_POOL.template_hash} | status}, NEW_POOL.endpoint)
    workers = []
    for index, kind in enumerate([*old, *new]):
        is_old, task = index < len(old), build_task(1) if kind == "busy" else None
        worker = build_pool_worker(OLD_POOL if is_old else pool, index, task=task, loaded=is_old or kind == "idle")
        if kind in ("Waiting", "Suspended"):
            worker = Worker(patch_worker(worker, {"status": {"scale": {"state": kind}}}).raw)
        elif kind == "deleted":
            worker = patch_worker(worker, {"metadata": {"deletionTimestamp": NOW.isoformat()}})
        workers.append(worker)
    idle_since = {worker.name: NOW for worker in workers if not worker.task_name}
    snapshot = scaling.PoolSnapshot(pool, workers, idle_since, 0, 0, phases_changed_at=NOW)
    return rollout.plan_next_step(snapshot, pool.list_serving_workers(workers), desired or len(old), now)


@pytest.mark.parametrize(
    ("old_count", "new", "surge"),
    [(8, [], 1), (8, ["loading"], 1), (3, ["idle"], 1), (4, ["idle"], 2), (11, ["idle"], 3), (1, ["idle"], 0)],
)
def test_one_new_worker_loads_first_and_then_a_quarter_at_a_time(old_count, new, surge):
    assert plan_step(["idle"] * old_count, new).surge == surge


@pytest.mark.parametrize(
    ("old", "retiring"),
    [(["Waiting", "idle", "busy"], "p-u-0"), (["busy", "idle", "busy"], "p-u-1"), (["idle"] * 3, "p-u-2")],
)
def test_old_workers_retire_unloaded_first_then_idle_then_newest(old, retiring):
    assert plan_step(old, ["idle"]).retiring == [retiring]


@pytest.mark.parametrize(("seconds", "retiring"), [(0, []), (4.999, []), (5, ["p-u-1"]), (6, ["p-u-1"])])
def test_an_old_worker_releases_its_quota_after_5_seconds_without_spare_quota(seconds, retiring):
    step = plan_step(["idle", "idle"], ["Waiting"], now=NOW + timedelta(seconds=seconds))
    assert (step.retiring, step.requeue_at, step.is_stuck) == (retiring, DEADLINE, False)


@pytest.mark.parametrize(
    ("old", "new", "retiring"),
    [
        (["idle", "idle"], [], []),
        (["idle", "idle"], ["Suspended"], []),
        (["idle", "idle"], ["Waiting", "loading"], []),
        (["idle", "idle", "deleted"], ["Waiting"], []),
        (["Waiting", "idle", "idle"], ["Waiting", "idle"], ["p-u-0"]),
    ],
)
def test_the_spare_quota_timeout_runs_only_while_a_new_worker_waits_and_no_other_progresses(old, new, retiring):
    step = plan_step(old, new)
    assert (step.retiring, step.requeue_at, step.is_stuck) == (retiring, None, False)


RELEASED = {"rollout": {"outdated": 2, "loadedWhenRoomWasMade": 0}}


@pytest.mark.parametrize(
    ("old", "new", "status", "retiring", "loaded_at_last_release"),
    [
        (["idle", "idle"], [], {}, ["p-u-1"], 0),
        (["idle"], [], {}, [], None),
        (["Waiting"], ["idle"], {}, [], None),
        (["idle", "idle"], [], RELEASED, [], 0),
        (["idle", "idle"], ["idle"], RELEASED, ["p-u-1"], 1),
        (["idle", "idle"], [], RELEASED | {"templateHash": "earlier"}, ["p-u-1"], 0),
        (["idle", "idle"], [], {"failedStarts": 1}, [], None),
        (["idle", "idle"], ["idle"], {"failedStarts": 1}, ["p-u-1"], 1),
        (["idle", "idle"], [], {"failedStarts": 1, "templateHash": "earlier"}, ["p-u-1"], 0),
    ],
)
def test_quota_is_released_once_per_loaded_new_worker_and_never_by_the_last_loaded_one_or_for_a_failed_template(
    old, new, status, retiring, loaded_at_last_release
):
    step = plan_step(old, [*new, "Waiting"], desired=4, **status)
    assert (step.retiring, step.is_stuck) == (retiring, not retiring)
    assert step.status.loaded_at_last_release == loaded_at_last_release
