import pytest

from elastic_controller.jobset.lifecycle.status_recovery import recover_status
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.sizes import EMPTY, Shape, parse_status_sizes
from elastic_controller.kube.kinds import JOB, JOBSET
from elastic_controller.kueue import keys
from elastic_controller_api import JobSetStatus
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.scenarios import start_cluster


def plan_recovery(cluster, **snapshot_fields):
    cluster.api.patch(JOBSET, "js", {"status": None})
    (patch,) = recover_status(build_context(cluster, **snapshot_fields)).writes
    return patch


def recover_scale_status(cluster, **snapshot_fields):
    return JobSetStatus.model_validate(plan_recovery(cluster, **snapshot_fields).changes["status"]).scale


def test_a_recovery_is_reported_as_a_warning():
    events = plan_recovery(start_cluster()).events
    assert [(event.reason, event.warning) for event in events] == [("StatusRecovered", True)]


@pytest.mark.parametrize(
    ("queue", "is_running", "expected"),
    [
        (build.QUEUE, True, ("Running", 2, {"w": Shape(2, 3)})),
        (None, True, ("Running", 2, {})),
        (build.QUEUE, False, ("Waiting", 0, {})),
    ],
)
def test_the_state_and_size_are_those_of_the_running_jobs(queue, is_running, expected):
    cluster = start_cluster(build.rjob("w", 2, 3), queue=queue).scale_jobset(5)
    for job in cluster.jobs:
        cluster.api.patch(JOB, job, {"spec": {"suspend": not is_running}})
    scale = recover_scale_status(cluster)
    assert (scale.state, scale.granted, parse_status_sizes(scale.last_run_size)) == expected


@pytest.mark.parametrize(
    ("requested", "succeeded", "granted"), [(1, [], 3), (3, ["js-w-0"], 3), (2, ["js-w-2"], 2), (1, ["js-w-2"], 2)]
)
def test_a_succeeded_job_counts_only_within_the_requested_size(requested, succeeded, granted):
    cluster = start_cluster(build.rjob("w", 3)).scale_jobset(requested)
    for job in succeeded:
        cluster.finish_job(job)
    assert recover_scale_status(cluster).granted == granted


def test_deleted_jobs_and_jobs_without_a_slot_are_ignored():
    cluster = start_cluster()
    job = cluster.api.get(JOB, "js-w-0")
    cluster.create(JOB, apply_merge_patch(job, {"metadata": {"name": "copy"}}))
    cluster.api.delete(JOB, "js-w-0", propagationPolicy="Foreground")
    assert recover_scale_status(cluster).state == "Waiting"


@pytest.mark.parametrize(("queue", "granted"), [(build.QUEUE, 2), (None, 5)])
def test_a_replicated_job_that_has_not_started_keeps_its_granted_size(queue, granted):
    rjobs = build.rjob("pre"), build.rjob("train", 2) | build.depends_on("pre")
    cluster = start_cluster(*rjobs, queue=queue, scale={"replicatedJob": "train"}).scale_jobset(5)
    scale = recover_scale_status(cluster)
    assert (scale.granted, scale.started) == (granted, ["pre", "train"])


def test_a_stage_that_is_not_admitted_has_no_size():
    scale = recover_scale_status(start_cluster(*build.pipeline()["spec"]["replicatedJobs"], quotaPolicy="PerStage"))
    assert (parse_status_sizes(scale.last_run_size), scale.started) == ({"pre": Shape(3, 1), "train": EMPTY}, ["pre"])


WORKER_METADATA = {"labels": {keys.MULTIKUEUE_ORIGIN: "manager"}, "annotations": {names.MANAGER_UID: "uid"}}


@pytest.mark.parametrize(
    ("quota_policy", "queue", "metadata", "expected"),
    [
        ("PerStage", build.QUEUE, {}, True),
        ("AllAtOnce", build.QUEUE, {}, None),
        ("PerStage", None, {}, None),
        ("PerStage", build.QUEUE, {"labels": {keys.PREBUILT: "prebuilt"}}, None),
        ("PerStage", build.QUEUE, WORKER_METADATA, None),
    ],
)
def test_quota_is_per_stage_only_for_a_jobset_that_creates_its_own_workloads(quota_policy, queue, metadata, expected):
    cluster = start_cluster(queue=queue, quotaPolicy=quota_policy)
    cluster.api.patch(JOBSET, "js", {"metadata": metadata})
    assert recover_scale_status(cluster).per_stage is expected


@pytest.mark.parametrize(("attempts", "expected"), [([], (0, None)), ([0, 0], (0, None)), ([1, 2], (2, 2))])
def test_the_restart_count_is_the_latest_attempt_of_any_job(attempts, expected):
    cluster = start_cluster(build.rjob("w", 2))
    jobs = [
        apply_merge_patch(job, {"metadata": {"labels": {names.RESTART_ATTEMPT: str(attempt)}}})
        for job, attempt in zip(cluster.build_snapshot().jobs, attempts, strict=False)
    ]
    status = plan_recovery(cluster, jobs=jobs).changes["status"]
    assert (status["restarts"], status.get("restartsCountTowardsMax")) == expected


@pytest.mark.parametrize(
    ("attempts", "restarts"),
    [({0: 0, 1: 2, 2: 0}, [0, 2]), ({1023: 1}, [0] * 1023 + [1]), ({0: 1, 1024: 1, 1025: 1}, [1])],
)
def test_the_restart_counts_of_the_first_1024_jobs_are_recovered(attempts, restarts):
    cluster = start_cluster()
    (job,) = cluster.build_snapshot().jobs
    jobs = [
        apply_merge_patch(
            job, {"metadata": {"name": f"js-w-{index}", "labels": {names.JOB_RESTART_ATTEMPT: str(count)}}}
        )
        for index, count in attempts.items()
    ]
    counts = dict.fromkeys(("ready", "succeeded", "failed", "active", "suspended"), 0)
    assert plan_recovery(cluster, jobs=jobs).changes["status"]["replicatedJobsStatus"] == [
        {"name": "w", **counts, "jobRestarts": restarts, "jobRestartsCountTowardsMax": restarts}
    ]
