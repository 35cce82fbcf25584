"""Jobs with `parallelism: 0` and remaining completions."""

import pytest

from elastic_controller.kube.kinds import JOB
from tests.support import build
from tests.support.fakes.scenarios import assert_steady_state, count_granted_pods, start_cluster

ZERO_PARALLELISM_JOB = build.rjob("p", 2, parallelism=0, completions=3)


@pytest.mark.parametrize("queue", [build.QUEUE, None])
def test_zero_parallelism_jobs_exist_and_keep_the_jobset_active(queue):
    cluster = assert_steady_state(start_cluster(build.rjob(), ZERO_PARALLELISM_JOB, queue=queue).finish_job("js-w-0"))
    assert (cluster.jobs, cluster.status["state"], count_granted_pods(cluster)) == (
        ["js-p-0", "js-p-1", "js-w-0"],
        "Running",
        0,
    )
    assert cluster.get_condition("Granted")["status"] == "True"
    assert [cluster.api.get(JOB, "js-p-0")["spec"][key] for key in ("parallelism", "completions")] == [0, 3]


def test_zero_parallelism_jobs_survive_a_scale_up_and_an_eviction():
    cluster = (
        start_cluster(build.rjob(), ZERO_PARALLELISM_JOB, scale={"replicatedJob": "w"})
        .scale_jobset(2)
        .run_until_stable()
        .evict_workload()
    )
    assert (assert_steady_state(cluster).jobs, count_granted_pods(cluster)) == (
        ["js-p-0", "js-p-1", "js-w-0", "js-w-1"],
        2,
    )


@pytest.mark.parametrize(("status", "starts"), [("Ready", True), ("Complete", False)])
def test_zero_parallelism_jobs_are_ready_and_never_complete(status, starts):
    cluster = start_cluster(ZERO_PARALLELISM_JOB, build.rjob() | {"dependsOn": [{"name": "p", "status": status}]})
    assert ("js-w-0" in assert_steady_state(cluster).jobs) is starts


def test_zero_parallelism_jobs_run_once_parallelism_is_raised():
    cluster = (
        start_cluster(build.rjob(), ZERO_PARALLELISM_JOB)
        .finish_job("js-w-0")
        .edit_jobset(suspend=True)
        .run_until_stable()
    )
    cluster.edit_jobset(replicatedJobs=[build.rjob(), build.rjob("p", 2, parallelism=1, completions=3)], suspend=False)
    assert (len(assert_steady_state(cluster).pods), count_granted_pods(cluster)) == (2, 2)


def test_manually_raised_parallelism_is_reverted_without_completing_the_job():
    cluster = start_cluster(build.rjob(), ZERO_PARALLELISM_JOB)
    cluster.api.patch(JOB, "js-p-0", {"spec": {"parallelism": 1}})
    spec = cluster.run_controller().api.get(JOB, "js-p-0")["spec"]
    assert (spec["parallelism"], spec["completions"]) == (0, 3)


@pytest.mark.parametrize("scale", [{}, {"minReplicas": 1}])
def test_a_jobset_with_only_zero_parallelism_jobs_is_idle(scale):
    assert assert_steady_state(start_cluster(ZERO_PARALLELISM_JOB, scale=scale)).status["state"] == "Idle"


def test_a_job_with_zero_completions_does_not_block_completion():
    cluster = start_cluster(build.rjob(), build.rjob("p", parallelism=2, completions=0)).finish_job("js-w-0")
    assert cluster.run_until_stable().status["state"] == "Completed"


def test_a_single_zero_parallelism_job_is_created():
    assert start_cluster(build.rjob(), build.rjob("p", 1, parallelism=0, completions=3)).jobs == ["js-p-0", "js-w-0"]


@pytest.mark.parametrize(
    ("target", "scale"),
    [
        (build.rjob("w", 0, 2), {"unit": "Pods"}),
        (build.rjob("w", 0, 2), {"unit": "Pods", "replicas": 3}),
        (build.rjob("w", 2, 0), {}),
        (build.rjob("w", 2, parallelism=0, completions=3), {}),
    ],
)
def test_the_minimum_of_a_scale_target_without_pods_does_not_block_the_other_jobs(target, scale):
    cluster = start_cluster(build.rjob("leader"), target, scale={"replicatedJob": "w", "minReplicas": 2, **scale})
    assert (assert_steady_state(cluster).status["state"], len(cluster.pods), count_granted_pods(cluster)) == (
        "Running",
        1,
        1,
    )


def test_a_running_jobset_keeps_its_other_pods_while_its_scale_target_has_no_jobs():
    def build_rjobs(job_count):
        return [build.rjob("leader"), build.rjob("w", job_count, 2)]

    cluster = start_cluster(*build_rjobs(1), scale={"replicatedJob": "w", "minReplicas": 2, "unit": "Pods"})
    leader = {pod for pod in cluster.pods if pod.startswith("js-leader")}
    assert assert_steady_state(cluster.edit_jobset(replicatedJobs=build_rjobs(0))).pods == leader
    assert assert_steady_state(cluster.edit_jobset(replicatedJobs=build_rjobs(1))).pods > leader
