"""Runs the current code, in memory, on the objects that 0.2.0 stored on clusters with the real Kueue.

Each file is named after its function in `scenarios.py`.
"""

from pathlib import Path

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.kube.kinds import JOB, JOBSET, POD, TASK, WORKER_POOL, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_label, get_nested, is_deleting
from elastic_controller.kueue import keys
from elastic_controller.pool.decide import scaling, supervision
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.model.task import Task
from elastic_controller.pool.model.worker import Worker, summarize_jobset
from tests.release import stored_objects
from tests.release.scenarios import MULTIKUEUE_SCENARIOS, SCENARIOS
from tests.support.fakes.fake_cluster import FakeCluster, get_completion_index, has_ended
from tests.support.objects import get_name, get_uid

FORMAT_2 = Path(__file__).parent / "format-2"
RECORDINGS = [
    *(scenario.__name__ for scenario in SCENARIOS["0.2.0"]),
    *(f"{scenario.__name__}_{role}" for scenario in MULTIKUEUE_SCENARIOS for role in ("manager", "worker")),
]


def restore_cluster(recording):
    objects, now = stored_objects.load_objects(FORMAT_2 / f"{recording}.yaml")
    return FakeCluster(options=Options(yield_timeout=600, worker_growth_timeout=600)).restore_objects(objects, now)


def list_active_pods(cluster):
    return [pod for pod in cluster.api.list_objects(POD) if not (is_deleting(pod) or has_ended(pod))]


@pytest.mark.parametrize("recording", RECORDINGS)
def test_the_controller_keeps_every_object_with_its_spec_and_every_jobset_in_its_state(recording):
    def summarize_objects():
        return {
            get_uid(obj): (obj["spec"], is_deleting(obj), get_nested(obj, "status", "scale", "state"))
            for kind in (JOBSET, WORKLOAD, JOB, POD)
            for obj in cluster.api.list_objects(kind)
        }

    cluster = restore_cluster(recording)
    before = summarize_objects()
    cluster.run_controller()
    assert (summarize_objects(), cluster.client.dry_runs) == (before, 0)
    write_count = cluster.client.writes
    assert cluster.restart_controller().run_controller().client.writes == write_count


@pytest.mark.parametrize(
    ("recording", "quota", "ready"),
    [
        ("waiting", 2, 2),
        ("growing", 4, 4),
        ("unready", 3, 3),
        ("elastic", 6, 6),
        ("yielding", 4, 3),
        ("checked_parts", 4, 4),
        ("missing_member", 3, 3),
        ("second_stage", 2, 2),
        ("restarted", 3, 2),
    ],
)
def test_an_operation_in_progress_continues_without_stopping_a_pod(recording, quota, ready):
    cluster = restore_cluster(recording)
    before = set(map(get_uid, list_active_pods(cluster)))
    cluster.set_quota(a=quota).run_until_stable().set_admission_checks().run_until_stable()
    assert (cluster.status["state"], cluster.status["ready"]) == ("Running", ready)
    assert before <= set(map(get_uid, list_active_pods(cluster)))


def test_the_second_stage_starts_on_its_gated_workload():
    cluster = restore_cluster("first_stage")
    (gated,) = (workload for workload in cluster.workloads if get_annotation(workload, keys.GATED_BY))
    cluster.run_until_stable().finish_pod(get_name(cluster.get_active_pod("js-pre-0"))).run_until_stable()
    assert (get_uid(cluster.holder), cluster.status["ready"]) == (get_uid(gated), 2)


def test_a_vacant_index_is_filled_when_the_backoff_expires():
    cluster = restore_cluster("given_up_member").run_until_stable()
    assert (cluster.jobs, cluster.status["members"]["vacant"]) == (["js-w-0", "js-w-2"], [1])
    assert cluster.advance_time(600).run_until_stable().jobs == ["js-w-0", "js-w-1", "js-w-2"]


@pytest.mark.parametrize(("recording", "expected"), [("suspended", ("1", 0)), ("partly_finished", ("0", 1))])
def test_finished_work_does_not_run_again_after_a_resume(recording, expected):
    cluster = restore_cluster(recording).edit_jobset(suspend=False).run_until_stable()
    assert [(get_label(pod, names.JOB_INDEX), get_completion_index(pod)) for pod in list_active_pods(cluster)] == [
        expected
    ]


@pytest.mark.parametrize(
    ("recording", "is_current", "phases"),
    [
        ("pool", [True], ["Pending", "Running", "Succeeded"]),
        ("pool_rollout", [False, True], ["Cancelled", "Failed", "Pending", "Running"]),
    ],
)
def test_a_pool_keeps_its_workers_and_its_tasks(recording, is_current, phases):
    cluster = restore_cluster(recording)
    (raw_pool,), now = cluster.api.list_objects(WORKER_POOL), cluster.api.now
    pool = Pool(raw_pool, Endpoint(get_nested(raw_pool, "status", "address", "url").partition("/v1/")[0]))
    workers = [
        Worker(summarize_jobset(raw), *cluster.list_jobset_pods(get_name(raw)))
        for raw in cluster.api.list_objects(JOBSET)
    ]
    tasks = {task.phase: task for task in map(Task, cluster.api.list_objects(TASK))}
    assert sorted(tasks) == phases
    assert [task.name for task in tasks.values()] == [task.identity for task in tasks.values()]
    assert [pool.is_current(worker) for worker in workers] == is_current
    assert workers[0].is_busy(tasks["Running"], str(cluster.api.version))

    stages, _ = scaling.decide(scaling.PoolSnapshot(pool, workers, {}, pending=1, running=1), now)
    assert [write for stage in stages for write in stage if write.kind is not WORKER_POOL] == []
    snapshot = supervision.TaskSnapshot(tasks["Running"], pool.spec, workers[0], workers[0].pod, None)
    assert supervision.decide(snapshot, now) is None
