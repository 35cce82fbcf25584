import pytest

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.policies.success import get_size_for_success_policy, is_finishing
from elastic_controller.kube.kinds import (
    WORKLOAD,
)
from tests.support import build
from tests.support.fakes.scenarios import count_created_pods, start_cluster, start_elastic_cluster
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobset, build_sizes


def test_a_jobset_is_complete_when_the_granted_jobs_have_succeeded_even_one_by_one():
    cluster = start_elastic_cluster(8, quotas={"a": 3})
    for index in range(3):
        cluster.finish_job(f"js-w-{index}")
        cluster.run_until_stable()
    assert (cluster.status["state"], count_created_pods(cluster), len(cluster.workloads)) == ("Completed", 3, 1)


def test_successes_that_are_seen_only_after_an_eviction_complete_the_jobset():
    cluster = start_elastic_cluster(8, 3, quotas={"a": 3})
    for index in range(3):
        cluster.finish_job(f"js-w-{index}")
    cluster.advance_time(2)
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "NodeFailures")
    cluster.deliver_events(WORKLOAD)
    cluster.reconcile()
    assert cluster.run_until_stable().status["state"] == "Completed"


@pytest.mark.parametrize(
    ("policy", "succeed", "state"),
    [
        ({"operator": "Any"}, ["w-1"], "Completed"),
        ({"operator": "Any", "targetReplicatedJobs": ["d"]}, ["w-0", "w-1", "w-2"], "Running"),
        ({"operator": "All", "targetReplicatedJobs": ["w"]}, ["w-0", "w-1", "d-0"], "Running"),
        ({"operator": "All", "targetReplicatedJobs": ["w"]}, ["w-0", "w-1", "w-2"], "Completed"),
    ],
)
def test_success_counts_follow_the_size(policy, succeed, state):
    cluster = start_cluster(
        build.rjob("d"), build.rjob("w", 2), successPolicy=policy, scale={"replicatedJob": "w", "replicas": 3}
    )
    for job in succeed:
        cluster.finish_job(f"js-{job}")
    assert cluster.run_until_stable().status["state"] == state


def test_workers_edited_to_zero_beside_a_finished_initializer_can_come_back():
    cluster = start_cluster(build.rjob("init"), build.rjob("w", 2))
    cluster.finish_job("js-init-0")
    cluster.edit_jobset(replicatedJobs=[build.rjob("init"), build.rjob("w", 0)])
    assert (cluster.run_until_stable().status["state"], cluster.workloads) == ("Idle", [])
    cluster.edit_jobset(replicatedJobs=[build.rjob("init"), build.rjob("w", 3)])
    assert cluster.run_until_stable().status["ready"] == 3


def test_a_replicated_job_that_never_had_jobs_does_not_hold_off_completion():
    cluster = start_cluster(build.rjob("w"), build.rjob("unused", 0))
    cluster.finish_job("js-w-0")
    assert cluster.run_until_stable().status["state"] == "Completed"


@pytest.mark.parametrize(
    ("scale", "job", "expected"),
    [
        ({}, build_job("w-0", "succeeded"), True),
        ({"minReplicas": None}, build_job("w-0", "succeeded"), False),
        ({}, build_job("d-0", "succeeded"), False),
        ({}, build_job("w-2", "succeeded"), False),
        ({}, build_job(width=2, status={"completedIndexes": "0"}), False),
        ({"unit": "Pods"}, build_job(width=2, status={"completedIndexes": "0"}), True),
        ({"unit": "Pods"}, build_job(width=2), False),
        ({"unit": "Pods"}, build_job("w-0", "obsolete", 2, status={"completedIndexes": "0"}), False),
    ],
)
def test_a_jobset_is_finishing_once_a_current_member_of_its_elastic_target_has_succeeded(scale, job, expected):
    scale = {"replicatedJob": "w", "minReplicas": 1} | scale
    assert is_finishing(build_jobset(build.rjob("d"), build.rjob("w", 2, 2), scale=scale), ChildJobs([job])) == expected


@pytest.mark.parametrize(
    ("min_replicas", "stored", "job_count"),
    [
        (None, {"granted": 2}, 5),
        (1, {}, 5),
        (1, {"granted": 2, "lastRan": build_sizes(w=(3, 1))}, 2),
        (1, {"granted": 7}, 5),
        (1, {"lastRan": build_sizes(w=(3, 1))}, 3),
        (1, {"lastRan": build_sizes(w=(3, 1)), "interrupted": build_sizes(w=(4, 1))}, 4),
    ],
)
def test_only_an_elastic_jobset_succeeds_at_the_size_that_was_last_granted(min_replicas, stored, job_count):
    jobset = build_jobset(build.rjob("w", 5), scale={"minReplicas": min_replicas}, stored=stored)
    assert get_size_for_success_policy(jobset)["w"].jobs == job_count
