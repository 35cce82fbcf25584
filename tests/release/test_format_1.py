"""Runs the current code, in memory, on the objects that 0.1.0 stored on a cluster with the real Kueue.

`tests/e2e/operating/test_upgrade.py` runs each scenario, and records its objects with `--record-objects`.
"""

from dataclasses import replace
from pathlib import Path

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.kinds import JOB, JOBSET, POD, RESOURCE_CLAIM_TEMPLATE, TASK, WORKER_POOL, WORKLOAD
from elastic_controller.kube.objects import get_nested, is_deleting
from elastic_controller.pool.decide import scaling, supervision
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.model.task import Task
from elastic_controller.pool.model.worker import Worker, summarize_jobset
from hack.conformance.clients import serialize_like_go
from tests.release import stored_objects
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.objects import get_name, get_uid

FORMAT_1 = Path(__file__).parent / "format-1"
RECORDINGS = [
    "waiting",
    "running",
    "unqueued",
    "growing",
    "unready",
    "elastic",
    "yielding",
    "suspended",
    "ended",
    "pool",
]


def restore_cluster(recording, has_records=False):
    """With `has_records`, Jobs already have the `names.SUCCEEDED` annotation, so that tests can count other writes."""
    objects, now = stored_objects.load_objects(FORMAT_1 / f"{recording}.yaml")
    for job in (obj for kind, obj in objects if kind is JOB and has_records):
        job["metadata"]["annotations"][names.SUCCEEDED] = get_nested(job, "status", "completedIndexes", default="")
    return FakeCluster(options=Options(yield_timeout=600)).restore_objects(objects, now)


@pytest.mark.parametrize(
    "recording", [recording for recording in RECORDINGS if recording not in ("growing", "elastic", "yielding")]
)
def test_the_controller_only_brings_each_status_up_to_date_and_sends_no_dry_run(recording):
    cluster = restore_cluster(recording, has_records=True)
    count = len(cluster.api.list_objects(JOBSET))
    cluster.run_controller()
    assert (cluster.client.writes, len(cluster.api.history[JOBSET]), cluster.client.dry_runs) == (count, count, 0)


@pytest.mark.parametrize("recording", ["waiting", "running", "unqueued", "unready", "suspended"])
def test_the_stored_hashes_still_match_after_a_go_client_writes(recording):
    cluster = restore_cluster(recording, has_records=True).run_controller()
    for jobset in cluster.api.list_objects(JOBSET):
        cluster.api.patch(JOBSET, get_name(jobset), {"spec": serialize_like_go(jobset)["spec"]})
        assert cluster.api.get(JOBSET, get_name(jobset))["spec"] != jobset["spec"]
    history = cluster.restart_controller().run_controller().api.history
    assert history[JOB] == history[WORKLOAD] == history[RESOURCE_CLAIM_TEMPLATE] == []


def test_each_running_job_gets_its_record_of_completions_in_one_write():
    cluster = restore_cluster("running")
    before = {get_name(job): job["spec"] for job in cluster.api.list_objects(JOB)}
    jobs = cluster.run_controller().api.list_objects(JOB)
    assert ({get_name(job): job["spec"] for job in jobs}, len(cluster.api.history[JOB])) == (before, len(before))
    assert all(job["metadata"]["annotations"][names.SUCCEEDED] == "" for job in jobs)


def test_the_jobs_of_an_elastic_jobset_only_have_their_backoff_limit_raised():
    cluster = restore_cluster("elastic", has_records=True)
    before = {get_name(job): job["spec"] | {"backoffLimit": 2**31 - 1} for job in cluster.api.list_objects(JOB)}
    assert {get_name(job): job["spec"] for job in cluster.run_controller().api.list_objects(JOB)} == before
    assert cluster.client.writes == len(before) + len(cluster.api.list_objects(JOBSET))


def test_a_yield_in_progress_writes_only_the_remaining_jobs_and_two_statuses():
    cluster = restore_cluster("yielding", has_records=True).run_controller()
    assert "preemptedFor" in cluster.api.get(JOBSET, "urgent")["status"]["scale"]
    assert cluster.client.writes == 2 + sum(not is_deleting(job) for job in cluster.api.list_objects(JOB))


def test_a_waiting_slice_is_marked_for_individual_evaluation_and_keeps_its_queue_position():
    cluster = restore_cluster("growing", has_records=True)
    before = cluster.api.get(WORKLOAD, cluster.status["waitingSlice"])
    after = cluster.run_controller().api.get(WORKLOAD, get_name(before))
    assert (cluster.client.writes, get_uid(after), Workload(after).size) == (2, get_uid(before), Workload(before).size)
    assert Workload(after).request.needs_separate_evaluation


@pytest.mark.parametrize(
    ("recording", "quota", "ready"),
    [("waiting", 2, 2), ("growing", 4, 4), ("unready", 3, 3), ("elastic", 6, 6), ("yielding", 4, 3)],
)
def test_an_operation_in_progress_continues_without_stopping_a_pod(recording, quota, ready):
    cluster = restore_cluster(recording)
    surviving = {get_uid(pod) for pod in cluster.api.list_objects(POD) if not is_deleting(pod)}
    cluster.set_quota(a=quota).run_until_stable().run_until_stable()
    assert (cluster.status["state"], cluster.status["ready"]) == ("Running", ready)
    assert surviving <= {get_uid(pod) for pod in cluster.api.list_objects(POD)}


def test_a_waiting_jobset_starts_on_its_existing_workload():
    cluster = restore_cluster("waiting")
    before = get_uid(cluster.holder)
    assert get_uid(cluster.set_quota(a=4).run_until_stable().holder) == before


def test_a_suspended_jobset_resumes_without_its_succeeded_job():
    cluster = restore_cluster("suspended")
    succeeded = cluster.api.get(JOB, "js-w-0")
    cluster.edit_jobset(suspend=False).run_until_stable()
    assert (cluster.api.get(JOB, "js-w-0"), cluster.jobs, cluster.status["ready"]) == (
        succeeded,
        ["js-w-0", "js-w-1"],
        1,
    )


def test_a_pool_keeps_its_worker_and_its_tasks():
    cluster = restore_cluster("pool")
    (raw_pool,), (raw_worker,), (pod,) = (cluster.api.list_objects(kind) for kind in (WORKER_POOL, JOBSET, POD))
    pool = Pool(raw_pool, Endpoint(get_nested(raw_pool, "status", "address", "url").partition("/v1/")[0]))
    worker = Worker(summarize_jobset(raw_worker), pod)
    tasks = {task.phase: task for task in map(Task, cluster.api.list_objects(TASK))}
    assert sorted(tasks) == ["Pending", "Running", "Succeeded"]
    assert [task.name for task in tasks.values()] == [task.identity for task in tasks.values()]
    assert (get_name(pool.build_worker(0)), pool.list_serving_workers([worker])) == (worker.name, [worker])
    assert worker.is_busy(tasks["Running"], str(cluster.api.version))

    stages, _ = scaling.decide(scaling.PoolSnapshot(pool, [worker], {}, pending=1, running=1), cluster.api.now)
    ((status_write,), *others) = stages
    assert (worker.is_loaded, status_write.changes["status"]["loaded"], any(others)) == (True, 1, False)
    snapshot = supervision.TaskSnapshot(tasks["Running"], pool.spec, worker, pod, None)
    assert supervision.decide(snapshot, cluster.api.now) is None
    assert supervision.decide(replace(snapshot, task=tasks["Pending"]), cluster.api.now) is None
    assert supervision.decide(replace(snapshot, task=tasks["Succeeded"]), cluster.api.now) > cluster.api.now


def test_a_yield_in_progress_keeps_its_record_and_is_bound_to_its_eviction():
    cluster = restore_cluster("yielding")
    before = cluster.status["yielding"]
    assert cluster.run_controller().status["yielding"] == before | {
        "eviction": Workload(cluster.holder).eviction_digest
    }
