import pytest

from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.quota.accounting import compute_granted_shape, count_stuck_pods
from elastic_controller.kube.kinds import JOB, WORKLOAD
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_job_uids, start_cluster
from tests.support.grants import count_granted
from tests.support.objects import get_name
from tests.unit.jobset.quota.views import (
    build_context_from_spec,
    build_holder,
    build_raw_jobs,
    build_stuck_pod,
)


def test_succeeded_jobs_release_their_quota_and_growth_requests_only_the_rest():
    cluster = start_cluster(build.rjob("w", 4), quotas={"a": 5})
    for index in (0, 2, 3):
        cluster.finish_job(f"js-w-{index}")
    assert cluster.run_until_stable().holder["status"]["reclaimablePods"] == [{"name": "w", "count": 3}]
    survivor = get_job_uids(cluster)["js-w-1"]
    for size, pods in ((2, 1), (6, 3)):
        cluster.scale_jobset(size)
        assert (cluster.run_until_stable().status["granted"], count_granted(cluster.workloads)) == (size, {"w": pods})
    assert get_job_uids(cluster)["js-w-1"] == survivor


def test_a_deleted_job_whose_quota_was_released_waits_for_new_quota():
    cluster = start_cluster(build.rjob("w", 2))
    cluster.finish_job("js-w-0")
    survivor = get_job_uids(cluster.run_until_stable())["js-w-1"]
    cluster.set_quota(a=1)
    cluster.api.delete(JOB, "js-w-0")
    assert (cluster.run_until_stable().jobs, cluster.get_condition("Granted")["reason"]) == (
        ["js-w-1"],
        "GrowthWaiting",
    )
    cluster.set_quota(a=2)
    assert (len(cluster.run_until_stable().jobs), get_job_uids(cluster)["js-w-1"]) == (2, survivor)


def test_a_job_whose_completions_differ_from_its_parallelism_is_never_narrowed():
    cluster = FakeCluster(build.jobset(build.rjob("w", 2, 4, completions=100))).run_until_stable()
    (pod_set,) = cluster.holder["spec"]["podSets"]
    cluster.set_quota(a=4).api.patch(
        WORKLOAD, get_name(cluster.holder), {"spec": {"podSets": [pod_set | {"count": 4}]}}
    )
    (job,) = cluster.run_until_stable().api.list_objects(JOB)
    assert (job["spec"]["parallelism"], job["spec"]["completions"], len(cluster.pods)) == (4, 100, 4)


def test_when_someone_lowers_the_holder_every_running_job_keeps_some_pods():
    cluster = FakeCluster(build.jobset(build.rjob("w", 2, 4))).run_until_stable()
    (pod_set,) = cluster.holder["spec"]["podSets"]
    cluster.set_quota(a=4).api.patch(
        WORKLOAD, get_name(cluster.holder), {"spec": {"podSets": [pod_set | {"count": 4}]}}
    )
    assert [job["spec"]["parallelism"] for job in cluster.run_until_stable().api.list_objects(JOB)] == [2, 2]


@pytest.mark.parametrize(
    ("unit", "pod_set", "expected"),
    [("Pods", {"minCount": 4}, Shape(2, 3)), ("Jobs", {"minCount": 4}, Shape(1, 4)), ("Pods", {}, Shape(1, 4))],
)
def test_only_a_partial_admission_in_pods_keeps_every_job_of_a_starting_jobset(unit, pod_set, expected):
    context = build_context_from_spec(build.rjob("w", 2, 4), scale={"unit": unit})
    holder = build_holder("w=2x4", pod_set=pod_set, assignment={"count": 6})
    assert compute_granted_shape(context, holder, "w") == expected


@pytest.mark.parametrize(
    ("states", "options", "expected"),
    [
        ("succeeded ready ready ready", {"pod_set": {"count": 3}}, 4),
        ("ready ready ready ready", {"pod_set": {"count": 3}}, 3),
        ("ready ready ready ready", {"reclaimed": 1}, 4),
    ],
)
def test_a_lowered_count_grants_the_whole_size_unless_the_missing_pods_still_run(states, options, expected):
    jobs = build_raw_jobs(a="ready", w=states, x="ready")
    context = build_context_from_spec(build.rjob("a"), build.rjob("w", 4), build.rjob("x"), jobs=jobs)
    assert compute_granted_shape(context, build_holder("w=4x1", **options), "w") == Shape(expected, 1)


def test_a_stuck_pod_counts_only_for_its_own_replicated_job_and_part():
    pods = [Pod.from_json(build_stuck_pod(f"{name}-0", part=part)) for name in "awwx" for part in ("", "p", "q", "q")]
    assert [count_stuck_pods(pods, build_holder(part=part), "w") for part in ("", "p", "q")] == [2, 2, 4]
