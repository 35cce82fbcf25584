import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.sizes import Shape, parse_status_sizes
from elastic_controller.jobset.policies import in_place_restart
from elastic_controller.jobset.policies.in_place_restart import GangMember
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import get_annotation, get_label
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobs, build_jobset, build_pod, build_sizes


class FakeRestartAgents:
    """Simulates the in-place restart agents by writing their attempt annotation on the pods."""

    def __init__(self, max_restarts):
        policy = {"restartStrategy": "InPlaceRestart", "maxRestarts": max_restarts}
        self.cluster = start_cluster(build.rjob("w", 2), failurePolicy=policy)
        self.start()

    def start(self, *jobs):
        """Writes the next attempt on new pods and those of the Job indexes `jobs`.

        Returns the previous and the current attempt from the JobSet's status.
        """
        cluster = self.cluster.run_until_stable()
        attempt = cluster.jobset["status"].get("currentInPlaceRestartAttempt", -1) + 1
        for pod in cluster.api.list_objects(POD):
            if not get_annotation(pod, names.IN_PLACE_ATTEMPT) or int(get_label(pod, names.JOB_INDEX)) in jobs:
                cluster.api.patch(
                    POD, get_name(pod), {"metadata": {"annotations": {names.IN_PLACE_ATTEMPT: str(attempt)}}}
                )
        status = cluster.run_until_stable().jobset["status"]
        return status.get("previousInPlaceRestartAttempt"), status.get("currentInPlaceRestartAttempt")


def test_in_place_restarts_pass_the_barrier_together_until_none_is_left():
    agents = FakeRestartAgents(1)
    assert [agents.start(), agents.start(0), agents.start(1)] == [(None, 0), (0, 0), (0, 1)]
    agents.start(0)
    assert agents.cluster.get_condition("Failed")["reason"] == "ReachedMaxRestarts"


def test_growing_and_resuming_restart_nobody_in_place_and_use_up_no_restart():
    agents = FakeRestartAgents(1)
    agents.cluster.scale_jobset(3)
    assert agents.start() == (None, 1)
    agents.cluster.edit_jobset(suspend=True)
    agents.cluster.run_until_stable().edit_jobset(suspend=False)
    assert agents.start() == (None, 2)
    agents.cluster.scale_jobset(2)
    assert [agents.start(1), agents.start(0)] == [(2, 2), (2, 3)]
    assert not agents.cluster.get_condition("Failed")
    agents.start(0)
    assert agents.cluster.get_condition("Failed")


def test_container_restarts_count_and_a_bad_attempt_is_named():
    cluster = FakeRestartAgents(1).cluster
    pod = min(cluster.api.objects[POD])
    cluster.api.patch(POD, pod, {"metadata": {"annotations": {names.IN_PLACE_ATTEMPT: "-1"}}})
    assert pod in cluster.run_until_stable().get_condition("BadRestartAttempt")["message"]
    cluster.api.patch(POD, pod, {"status": {"initContainerStatuses": [{"restartCount": 2}]}})
    assert cluster.run_until_stable().get_condition("Failed")["reason"] == "ReachedMaxRestarts"


def test_a_later_stage_joins_the_in_place_barrier_without_a_restart():
    later = {**build.rjob("x"), "dependsOn": [{"name": "w", "status": "Ready"}]}
    cluster = FakeCluster(build.jobset(build.rjob("w"), later, failurePolicy={"restartStrategy": "InPlaceRestart"}))
    cluster.pods_become_ready = False
    for attempt in "01":
        pod = max(cluster.run_until_stable().api.objects[POD])
        cluster.api.patch(POD, pod, {"metadata": {"annotations": {names.IN_PLACE_ATTEMPT: attempt}}})
        cluster.run_until_stable().pods_become_ready = True
    status = cluster.jobset["status"]
    assert (status["currentInPlaceRestartAttempt"], status.get("previousInPlaceRestartAttempt")) == (1, None)


def test_the_attempt_of_a_failed_pod_restarts_nobody():
    cluster = FakeRestartAgents(5).cluster
    pod = min(cluster.api.objects[POD])
    cluster.api.patch(POD, pod, {"metadata": {"annotations": {names.IN_PLACE_ATTEMPT: "3"}}})
    assert (
        cluster.finish_pod(pod, "Failed").run_controller().jobset["status"].get("previousInPlaceRestartAttempt") is None
    )


def announce_attempt(cluster, attempt, *pod_prefixes):
    """Writes `attempt` on the pods with `pod_prefixes`. Returns the JobSet's previous and current attempt."""
    for prefix in pod_prefixes:
        annotations = {names.IN_PLACE_ATTEMPT: str(attempt)}
        cluster.api.patch(POD, get_name(cluster.get_active_pod(prefix)), {"metadata": {"annotations": annotations}})
    status = cluster.run_controller().jobset["status"]
    return status.get("previousInPlaceRestartAttempt"), status.get("currentInPlaceRestartAttempt")


@pytest.mark.parametrize("ending", ["succeeded", "succeeded and deleted", "failed index"])
def test_the_barrier_does_not_wait_for_a_finished_index(ending):
    cluster = start_cluster(
        build.rjob("w", 1, 3), failurePolicy={"restartStrategy": "InPlaceRestart", "maxRestarts": 3}
    )
    assert announce_attempt(cluster, 0, "js-w-0-0", "js-w-0-1", "js-w-0-2") == (None, 0)
    pod = get_name(cluster.get_active_pod("js-w-0-0"))
    if ending == "failed index":
        cluster.finish_pod(pod, "Failed").api.patch(JOB, "js-w-0", {"status": {"failedIndexes": "0"}})
    else:
        cluster.finish_pod(pod).run_until_stable()
    if ending == "succeeded and deleted":
        cluster.api.remove(POD, pod)
    assert announce_attempt(cluster, 1, "js-w-0-1") == (0, 0)
    assert announce_attempt(cluster, 1, "js-w-0-2") == (0, 1)


IN_PLACE = {"restartStrategy": "InPlaceRestart", "maxRestarts": 1}
BARRIER_OF_TWO = {"barrier": {"size": build_sizes(w=(2, 1))}}


def build_members(*attempts, joining=False):
    return [GangMember(f"pod-{index}", attempt, 0, joining) for index, attempt in enumerate(attempts)]


@pytest.mark.parametrize(("current", "is_joining"), [(None, False), (0, True)])
def test_the_gang_has_the_remaining_pods_and_they_join_only_after_it_has_run(current, is_joining):
    status = build_jobset(stored=BARRIER_OF_TWO, status={"currentInPlaceRestartAttempt": current}).status
    excluded = [build_pod(deleted_at=0), build_pod(phase="Succeeded"), build_pod(index=1), build_pod("w-3")]
    jobs = build_jobs(w="ready ready ready deleted")
    members = in_place_restart.list_gang_members(status, jobs, [*excluded, build_pod("w-1"), build_pod("w-2")])
    assert {member.name: member.joining for member in members} == {"js-w-1-0": False, "js-w-2-0": is_joining}


@pytest.mark.parametrize(
    ("status", "stored", "last_attempt"),
    [
        ({}, {}, 1),
        ({"restarts": 3, "restartsCountTowardsMax": 1}, {}, 3),
        ({"restarts": 3}, {"barrier": {"size": [], "uncounted": 2}}, 6),
    ],
)
def test_attempts_from_ignored_restarts_and_joins_do_not_count_towards_max_restarts(status, stored, last_attempt):
    jobset = build_jobset(failurePolicy=IN_PLACE, status=status, stored=stored)
    assert in_place_restart.check_max_restarts(jobset, build_members(last_attempt)) is None
    failed = in_place_restart.check_max_restarts(jobset, build_members(last_attempt + 1))
    assert (failed.type, failed.status, failed.reason) == ("Failed", True, "ReachedMaxRestarts")


def test_an_attempt_that_is_not_a_number_raises_a_warning():
    warning = in_place_restart.get_bad_attempt_warning(build_members(0, -1, None))
    assert (warning.status, warning.message.endswith(" on pod-1")) == (True, True)


@pytest.mark.parametrize(
    ("stored", "on_resize", "states", "passed_jobs"),
    [
        (BARRIER_OF_TWO, "Restart", "deleted deleted", 0),
        (BARRIER_OF_TWO, "Restart", "ready ready", 2),
        (BARRIER_OF_TWO, None, "deleted deleted", 2),
        ({}, "Restart", "", 3),
    ],
)
def test_all_pods_count_as_joining_once_a_resize_has_stopped_every_job(stored, on_resize, states, passed_jobs):
    jobset = build_jobset(build.rjob("w", 3), failurePolicy=IN_PLACE, scale={"onResize": on_resize}, stored=stored)
    attempts = in_place_restart.compute_next_attempts(jobset, build_jobs(w=states), [], jobset.requested_size)
    assert parse_status_sizes(attempts.barrier.size)["w"].jobs == passed_jobs


@pytest.mark.parametrize(
    ("attempt", "joining", "previous"), [(0, False, None), (1, False, 0), (3, False, 2), (1, True, None)]
)
def test_only_a_restarted_pod_of_the_gang_restarts_the_others(attempt, joining, previous):
    jobset = build_jobset(build.rjob("w", 2), failurePolicy=IN_PLACE)
    members = build_members(attempt, joining=joining)
    attempts = in_place_restart.compute_next_attempts(
        jobset, build_jobs(w="ready ready"), members, jobset.requested_size
    )
    assert (attempts.current, attempts.previous) == (None, previous)


@pytest.mark.parametrize(
    ("other_jobs", "pod_count"),
    [
        ([], 2),
        ([build_job("w-1", "suspended")], 2),
        ([build_job("w-1", "obsolete")], 2),
        ([build_job("w-1", "succeeded")], 1),
        ([build_job("w-1", width=3, status={"completedIndexes": "0-1"})], 1),
        ([build_job("later-0", "suspended")], 2),
        ([build_job("later-0")], 3),
    ],
)
def test_the_barrier_awaits_the_pods_of_jobs_that_run_or_are_due_to_start(other_jobs, pod_count):
    jobset = build_jobset(build.rjob("w", 2), build.rjob("later") | build.depends_on("w"), failurePolicy=IN_PLACE)
    jobs, size = ChildJobs([build_job("w-0"), *other_jobs]), {"w": Shape(2, 1), "later": Shape(1, 1)}
    assert in_place_restart.compute_next_attempts(jobset, jobs, build_members(*[0] * pod_count), size).current == 0
