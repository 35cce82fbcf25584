import pytest

from elastic_controller.jobset.children.resize_restart import find_outdated_jobs, update_size_annotations
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.sizes import parse_sizes_annotation
from elastic_controller.jobset.policies.stages import JobStage, build_single_stage
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import get_label
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    fail_job,
    get_event_messages,
    get_job_indexes,
    has_quota,
    run_for_seconds,
    start_cluster,
    start_elastic_cluster,
)
from tests.support.views import build_job, build_jobset

RESTART = {"onResize": "Restart"}


def get_size_variables(cluster):
    """Returns the size and the pod count from the environment variables of each live pod."""
    variables = (
        pod["spec"]["containers"][0]["env"]
        for pod in cluster.list_jobset_pods("js")
        if pod["metadata"]["name"] in cluster.pods
    )
    return [tuple(int(variable["value"]) for variable in env) for env in variables]


def enforce_single_size(cluster):
    check_quota = cluster.api.after_write

    def check_single_size():
        check_quota()
        assert len(set(get_size_variables(cluster))) <= 1

    cluster.api.after_write = check_single_size
    return cluster


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
def test_all_jobs_restart_at_the_new_size_only_once_it_is_granted_and_count_no_restart(unit):
    rjob = build.rjob("w", 2, 2)
    cluster = start_cluster(rjob, scale={"unit": unit, **RESTART}, quotas={"a": 4}, failurePolicy={"maxRestarts": 0})
    first = enforce_single_size(cluster).pods
    assert (cluster.scale_jobset(3).run_until_stable().pods, get_size_variables(cluster)) == (first, [(2, 4)] * 4)
    second = cluster.set_quota(a=6).run_until_stable().pods
    assert (second & first, get_size_variables(cluster)) == (set(), [(3, 6)] * 6)
    assert (assert_steady_state(cluster.scale_jobset(1)).pods & second, get_size_variables(cluster)) == (
        set(),
        [(1, 2)] * 2,
    )
    assert (cluster.status["state"], cluster.jobset["status"]["restarts"]) == ("Running", 0)


def test_the_launcher_starts_again_too_but_finished_work_does_not():
    rjobs = build.rjob("fetch"), build.rjob("launcher"), build.rjob("w", 2)
    cluster = (
        start_cluster(*rjobs, scale={"replicatedJob": "w", **RESTART}, queue=None)
        .finish_job("js-fetch-0")
        .run_until_stable()
    )
    fetch, before = cluster.api.get(JOB, "js-fetch-0"), cluster.pods
    assert (cluster.scale_jobset(3).run_until_stable().pods & before, cluster.api.get(JOB, "js-fetch-0")) == (
        set(),
        fetch,
    )
    assert get_size_variables(cluster) == [(3, 3)] * 4
    assert get_label(cluster.api.get(JOB, "js-w-0"), names.JOBSET_PREFIX + "replicatedjob-replicas") == "3"


def test_a_job_that_fails_while_its_peers_are_deleted_is_no_failure():
    cluster = start_cluster(build.rjob("w", 3), scale=RESTART).scale_jobset(2)
    cluster.client.fault = ("crash", 1)
    cluster.deliver_all_events()
    cluster.reconcile()
    assert cluster.status["granted"] == 2
    assert fail_job(cluster, "js-w-0").run_until_stable().status["ready"] == 2


def test_an_elastic_jobset_restarts_once_for_a_yield_and_once_for_all_available_capacity():
    cluster = enforce_single_size(start_elastic_cluster(12, quotas={"a": 4}, scale=RESTART))
    assert (has_quota(cluster.add_competing_workload(1).run_until_stable()), get_size_variables(cluster)) == (
        True,
        [(3, 3)] * 3,
    )
    assert get_size_variables(cluster.set_quota(a=11).run_until_stable()) == [(10, 10)] * 10
    assert get_event_messages(cluster, "RestartingForResize") == [
        f"Starting all Jobs again, at {size}" for size in (3, 10)
    ]


def test_after_a_loss_the_indexes_have_no_gap():
    cluster = start_elastic_cluster(4, scale={**RESTART, "onLoss": "Shrink", "replaceTimeoutSeconds": 100}).fail_nodes(
        "js-w-1-"
    )
    cluster.unschedulable_prefixes.clear()
    assert (get_job_indexes(run_for_seconds(cluster, 145)), cluster.status["ready"]) == ([0, 1, 2], 3)


def test_setting_the_field_stops_no_pod_and_the_next_resize_restarts():
    cluster = (
        start_cluster(build.rjob("w", 2), scale=RESTART)
        .edit_jobset(scale={"onResize": "InPlace"})
        .scale_jobset(3)
        .run_until_stable()
    )
    before = cluster.pods
    assert assert_steady_state(cluster.edit_jobset(scale=RESTART)).pods == before
    assert (cluster.scale_jobset(4).run_until_stable().pods & before, cluster.status["ready"]) == (set(), 4)


def test_a_growth_is_undone_whichever_of_its_pods_finds_no_node():
    cluster = start_elastic_cluster(4, quotas={"a": 3}, scale=RESTART)
    cluster.unschedulable_prefixes.add("js-w-1-")
    assert cluster.set_quota(a=4).run_until_stable().status["granted"] == 4
    assert cluster.advance_time(601).run_until_stable().status["granted"] == 3


def test_an_earlier_stage_keeps_running_while_a_later_one_is_resized():
    workers = build.rjob("w", 2) | {"dependsOn": [{"name": "prepare", "status": "Complete"}]}
    cluster = start_cluster(build.rjob("prepare"), workers, scale={"replicatedJob": "w", **RESTART})
    before = cluster.pods
    assert assert_steady_state(cluster.scale_jobset(4)).pods == before
    assert get_size_variables(cluster.finish_job("js-prepare-0").run_until_stable()) == [(4, 4)] * 4


@pytest.mark.parametrize("submit", [FakeCluster.submit_with_prebuilt_workload, FakeCluster.submit_with_parent])
def test_a_jobset_on_external_quota_restarts_despite_a_stuck_pod(submit):
    scale = {**RESTART, "minReplicas": 2, "onLoss": "Shrink", "replaceTimeoutSeconds": 100}
    cluster = submit(FakeCluster(), build.jobset(build.rjob("w", 4), scale=scale), 4)
    cluster.run_until_stable().fail_nodes("js-w-1-").unschedulable_prefixes.clear()
    assert (run_for_seconds(cluster, 145).status["ready"], get_job_indexes(cluster)) == (3, [0, 1, 2])


def find_outdated_names(jobset, states, created_for, size, stages=None):
    """`states` maps slots to Job states. `created_for` and `size` have the format of the size annotation."""
    jobs = ChildJobs(build_job(slot, state, annotations={names.SIZES: created_for}) for slot, state in states.items())
    outdated = find_outdated_jobs(jobset, jobs, stages or build_single_stage(jobset), parse_sizes_annotation(size))
    return [job.name for job in outdated]


@pytest.mark.parametrize(
    ("on_resize", "peer_state", "expected"),
    [("Restart", "suspended", ["js-w-0"]), ("InPlace", "suspended", []), ("Restart", "succeeded", [])],
)
def test_a_resize_restarts_no_job_in_place_or_once_the_work_is_finishing(on_resize, peer_state, expected):
    jobset = build_jobset(build.rjob("w", 3), scale={"onResize": on_resize, "minReplicas": 1})
    assert find_outdated_names(jobset, {"w-0": "ready", "w-1": peer_state}, "w=2x1", "w=3x1") == expected


def test_scaled_jobs_that_have_started_restart_although_their_dependency_is_no_longer_ready():
    rjobs = build.rjob("a"), build.rjob("w", 2) | build.depends_on(ready=["a"])
    jobset = build_jobset(*rjobs, scale={"replicatedJob": "w", **RESTART})
    assert find_outdated_names(jobset, {"w-0": "ready"}, "a=1x1,w=1x1", "a=1x1,w=2x1") == ["js-w-0"]


def test_a_jobset_without_a_scale_target_restarts_when_any_replicated_job_is_resized():
    jobset = build_jobset(build.rjob("a"), build.rjob("w", 2), scale=RESTART)
    assert find_outdated_names(jobset, {"a-0": "ready"}, "a=1x1,w=1x1", "a=1x1,w=2x1") == ["js-a-0"]


@pytest.mark.parametrize(
    ("created_for", "size", "expected"),
    [
        ("a=1x1,w=1x1", "a=2x1,w=1x1", ["js-w-0"]),
        ("a=0x0,w=1x1", "a=2x1,w=1x1", []),
        ("a=1x1,w=1x1", "a=0x0,w=1x1", []),
        ("a=1x1,w=0x0", "a=1x1,w=1x1", ["js-w-0"]),
    ],
)
def test_another_stage_restarts_a_job_by_a_resize_but_not_by_starting_or_stopping(created_for, size, expected):
    jobset = build_jobset(build.rjob("a"), build.rjob("w"), scale={"replicatedJob": "w", **RESTART})
    stages = [JobStage("", ["a"]), JobStage("w", ["w"])]
    assert find_outdated_names(jobset, {"w-0": "ready"}, created_for, size, stages) == expected


@pytest.mark.parametrize(
    ("scale", "annotation", "expected"),
    [(RESTART, "", ["w=2x1"]), (RESTART, "w=2x1", []), (RESTART, "w=3x1", ["w=2x1"]), ({}, "w=2x1", [None])],
)
def test_the_size_annotation_is_patched_only_if_it_differs_from_the_current_size(scale, annotation, expected):
    jobset, job = build_jobset(build.rjob("w", 2), scale=scale), build_job(annotations={names.SIZES: annotation})
    patches = update_size_annotations(jobset, jobset.requested_size, [job])
    assert [patch.changes["metadata"]["annotations"][names.SIZES] for patch in patches] == expected
