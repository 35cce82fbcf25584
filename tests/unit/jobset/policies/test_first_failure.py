import pytest

from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.policies.first_failure import find_first_failure, list_candidate_jobs
from elastic_controller.kube.kinds import POD
from elastic_controller.kube.objects import format_timestamp
from tests.support import build
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_name
from tests.support.views import NOW, build_condition, build_job, build_jobs, build_pod

REMOVED = {"exitCode": 137, "reason": "RestartingAllContainers"}


def start_jobset():
    return start_cluster(build.rjob("w", 2), failurePolicy={"restartStrategy": "InPlaceRestart", "maxRestarts": 0})


def restart_containers(cluster, job, **exits):
    """Sets `lastState.terminated` in the pod of `job`. `exits` maps container names to those states."""
    statuses = [
        {"name": name, "restartCount": 1, "lastState": {"terminated": terminated}} for name, terminated in exits.items()
    ]
    cluster.api.patch(POD, get_name(cluster.get_active_pod(job)), {"status": {"containerStatuses": statuses}})


def get_first_failure(cluster):
    failure = cluster.run_until_stable().status["firstFailure"]
    return failure["job"], failure.get("container"), failure.get("exitCode")


@pytest.mark.parametrize(
    ("side_effect", "has_timestamp"),
    [
        (REMOVED, False),
        (REMOVED, True),
        ({"exitCode": 137, "reason": "ContainerStatusUnknown"}, False),
        ({"exitCode": 137, "reason": "Error"}, True),
        ({"exitCode": 143, "reason": "Error"}, True),
    ],
)
@pytest.mark.parametrize("cause", [{"exitCode": 3}, {"exitCode": 137, "reason": "OOMKilled"}])
def test_the_first_failure_names_the_trainer_and_not_the_containers_that_were_stopped_for_it(
    cause, side_effect, has_timestamp
):
    cluster = start_jobset()
    finished = {"finishedAt": format_timestamp(cluster.api.now)}
    side_effect = side_effect | (finished if has_timestamp else {})
    restart_containers(cluster, "js-w-0", agent=side_effect, trainer=side_effect)
    restart_containers(cluster, "js-w-1", agent=side_effect, trainer=cause | finished)
    assert get_first_failure(cluster.advance_time(1)) == ("js-w-1", "trainer", cause["exitCode"])


def test_the_first_failure_names_no_container_if_the_kubelet_has_overwritten_every_exit():
    cluster = start_jobset()
    restart_containers(cluster, "js-w-0", agent=REMOVED, trainer=REMOVED)
    assert get_first_failure(cluster) == ("js-w-0", None, None)


def test_an_error_exit_is_not_reported_as_a_deletion():
    cluster = start_jobset()
    restart_containers(cluster, "js-w-0", trainer={"exitCode": 3, "reason": "Error"})
    failure = cluster.run_until_stable().status["firstFailure"]
    assert (failure["exitCode"], failure.get("reason")) == (3, None)


@pytest.mark.parametrize(
    ("states", "indexes"),
    [
        ("ready failed failing", [1, 2]),
        ("ready failed ready failed", [1]),
        ("ready obsolete ready", [0, 2]),
    ],
)
def test_the_origin_is_among_the_failing_jobs_within_the_size_or_else_among_all_current_jobs(states, indexes):
    assert sorted(job.index for job in list_candidate_jobs(build_jobs(w=states), {"w": Shape(3, 1)})) == indexes


PREEMPTED = {"conditions": [build_condition("DisruptionTarget", reason="PreemptionByScheduler")]}
KILLED = {"exit_code": 143, "deleted_at": -10}
ONLY_THE_JOB = (None, None, None)


@pytest.mark.parametrize(
    ("width", "job_reason", "pod", "expected"),
    [
        (1, "BackoffLimitExceeded", KILLED, ("js-w-0-0", 143, "Deleted")),
        (1, "PodFailurePolicy", KILLED, ("js-w-0-0", 143, "Deleted")),
        (1, "DeadlineExceeded", KILLED, ONLY_THE_JOB),
        (2, "BackoffLimitExceeded", KILLED, ONLY_THE_JOB),
        (2, "BackoffLimitExceeded", {"exit_code": 3}, ("js-w-0-0", 3, None)),
        (2, "BackoffLimitExceeded", {"exit_code": 3, "at": -11, "deleted_at": -10}, ("js-w-0-0", 3, None)),
        (2, "BackoffLimitExceeded", KILLED | PREEMPTED, ("js-w-0-0", 143, "PreemptionByScheduler")),
        (2, "BackoffLimitExceeded", {"reason": "Evicted"}, ("js-w-0-0", None, "Evicted")),
    ],
)
def test_a_pod_that_was_only_deleted_is_the_origin_only_if_its_job_cannot_have_killed_it(
    width, job_reason, pod, expected
):
    job = build_job("w-0", "failed", width, reason=job_reason)
    failure = find_first_failure([job], [build_pod(phase="Failed", **pod)], NOW)
    assert (failure.job, (failure.pod, failure.exit_code, failure.reason)) == ("js-w-0", expected)


def test_without_a_failed_pod_the_job_that_failed_first_is_the_origin():
    jobs = [build_job("w-0", "succeeded", at=-9), build_job("w-1", "failed"), build_job("w-2", "failed", at=-1)]
    assert find_first_failure(jobs, [], NOW).job == "js-w-2"
