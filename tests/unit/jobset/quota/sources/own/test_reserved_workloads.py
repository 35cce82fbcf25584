"""Concurrent stages. `server` shares the first stage with `pre` and outlives it. `train` depends on `pre`."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.sources.own.reserved_workloads import ReservedWorkloads
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import get_annotation
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    complete_jobs,
    count_granted_pods,
    count_removed_pods,
    enforce_quota,
    get_evicted_workload_names,
    get_part_sizes,
    run_for_seconds,
)
from tests.support.objects import get_name, get_uid


def start_with_server(quota=5, checks=(), template=None, **options):
    rjobs = build.rjob("server"), build.rjob("pre", 3), build.rjob("train", 4, 1, template) | build.depends_on("pre")
    cluster = FakeCluster(build.jobset(*rjobs, quotaPolicy="PerStage", **options), {"a": quota}, checks)
    return enforce_quota(cluster).run_until_stable().set_admission_checks().run_until_stable()


def start_training_stage(**options):
    return assert_steady_state(complete_jobs(start_with_server(**options), "pre"))


def get_second_stage_workload(cluster):
    return next(workload for workload in cluster.workloads if get_annotation(workload, names.STAGE))


def evict_second_stage(cluster):
    return assert_steady_state(
        cluster.set_condition(WORKLOAD, get_name(get_second_stage_workload(cluster)), "Evicted", "NodeFailures")
    )


def get_replicated_job_pods(cluster, replicated_job):
    return {pod for pod in cluster.pods if pod.startswith(f"js-{replicated_job}-")}


@pytest.mark.parametrize("policy", [None, {"maxRestarts": 3}])
def test_a_stage_starts_beside_one_that_goes_on(policy):
    cluster = start_training_stage(quota=4, **{"failurePolicy": policy} if policy else {})
    assert (len(cluster.pods), cluster.status["activity"]["name"]) == (1, "waiting for stage")
    assert cluster.get_condition("Granted")["message"].startswith("Stage train: couldn't assign")
    assert (
        get_part_sizes(assert_steady_state(cluster.set_quota(a=5))),
        len(cluster.pods),
        count_removed_pods(cluster),
    ) == (
        [1, 4],
        5,
        0,
    )


@pytest.mark.parametrize(("which", "stopped"), [(0, 1), (1, 4)])
def test_an_evicted_stage_stops_alone_and_keeps_its_queue_position(which, stopped):
    cluster = start_training_stage()
    before = list(map(get_name, cluster.workloads))
    assert_steady_state(cluster.set_condition(WORKLOAD, before[which], "Evicted", "Preempted"))
    assert (list(map(get_name, cluster.workloads)), len(cluster.pods), count_removed_pods(cluster)) == (
        before,
        5,
        stopped,
    )


def test_an_evicted_stage_comes_back_at_the_size_that_it_ran_at():
    cluster = evict_second_stage(
        assert_steady_state(start_training_stage(scale={"replicatedJob": "train"}).scale_jobset(10))
    )
    assert (len(get_replicated_job_pods(cluster, "train")), "interrupted" in cluster.status) == (4, False)


def test_the_few_members_that_succeeded_before_an_eviction_do_not_complete_an_elastic_stage():
    success = {"operator": "All", "targetReplicatedJobs": ["train"]}
    cluster = start_training_stage(scale={"replicatedJob": "train", "minReplicas": 2}, successPolicy=success)
    evict_second_stage(cluster.finish_job("js-train-0").run_until_stable(skips_time=False))
    assert (cluster.status["state"], len(get_replicated_job_pods(cluster, "train"))) == ("Running", 3)


def test_a_stage_that_is_no_longer_due_releases_its_quota_and_stops_no_other():
    cluster = assert_steady_state(start_training_stage(quota=10, scale={"replicatedJob": "pre"}).scale_jobset(4))
    others = cluster.pods - get_replicated_job_pods(cluster, "train")
    assert (evict_second_stage(cluster).pods, cluster.status["parts"][1]["state"]) == (others, "Gated")


def test_a_restart_runs_the_first_stage_again():
    cluster = assert_steady_state(
        start_training_stage(failurePolicy={"maxRestarts": 1}).finish_job("js-train-0", "Failed")
    )
    assert (
        len(get_replicated_job_pods(cluster, "pre")),
        count_granted_pods(cluster),
        cluster.status["parts"][1]["state"],
    ) == (3, 4, "Gated")


def test_a_stage_never_gets_a_priority_with_which_it_would_preempt_its_own_jobset():
    cluster = start_with_server(quota=4)
    cluster.api.patch(WORKLOAD, get_name(get_second_stage_workload(cluster)), {"spec": {"priority": 100}})
    assert (
        get_evicted_workload_names(assert_steady_state(complete_jobs(cluster, "pre"))),
        get_second_stage_workload(cluster)["spec"]["priority"],
    ) == (set(), 0)


def test_a_stage_that_preempts_its_own_jobset_by_its_age_is_made_anew():
    cluster = start_training_stage(quota=4)
    stage, server = get_second_stage_workload(cluster), cluster.pods
    message = f"Preempted (UID: {get_uid(stage)}, JobUID: {get_uid(cluster.jobset)})"
    # Kueue evicts again for as long as the preemptor waits.
    for _ in range(2):
        cluster.set_condition(
            WORKLOAD, get_name(cluster.holder), "Evicted", "Preempted", message=message
        ).run_controller()
    assert (assert_steady_state(cluster).pods, get_uid(get_second_stage_workload(cluster)) == get_uid(stage)) == (
        server,
        False,
    )


def test_a_stage_whose_placement_conflicts_with_its_template_releases_its_quota():
    cluster = complete_jobs(
        start_with_server(8, ["check"], build.pod(nodeSelector={"pool": "x"})), "pre"
    ).run_until_stable()
    assert_steady_state(cluster.set_admission_checks(podSetUpdates=[{"name": "train", "nodeSelector": {"pool": "y"}}]))
    assert (count_granted_pods(cluster), count_removed_pods(cluster), cluster.get_condition("Granted")["reason"]) == (
        1,
        0,
        "FailedToStart",
    )
    assert (
        count_granted_pods(
            cluster.edit_jobset(suspend=True).run_until_stable().edit_jobset(suspend=False).run_until_stable()
        )
        == 5
    )


def test_a_stage_whose_pods_are_late_does_not_undo_the_growth_of_another():
    cluster = start_with_server(12, scale={"replicatedJob": "server"})
    cluster.unschedulable_prefixes |= {"js-server-1", "js-train"}
    complete_jobs(cluster.scale_jobset(2).run_until_stable(), "pre").run_until_stable().unschedulable_prefixes.discard(
        "js-server-1"
    )
    assert (
        len(get_replicated_job_pods(run_for_seconds(cluster, 5).advance_time(700).run_until_stable(), "server")),
        count_removed_pods(cluster),
    ) == (2, 0)


def test_a_resize_restarts_the_other_stage_too_but_the_start_of_a_stage_is_no_resize():
    cluster = start_training_stage(quota=12, scale={"replicatedJob": "train", "onResize": "Restart"})
    assert (count_removed_pods(cluster), count_removed_pods(assert_steady_state(cluster.scale_jobset(5)))) == (0, 5)


def test_dropping_a_stage_drops_only_its_own_growth_parts():
    def build_holder(name, pod_set, **annotations):
        metadata = {"name": name, "annotations": {names.OUR_PREFIX + key: text for key, text in annotations.items()}}
        return Workload({"metadata": metadata, "spec": {"podSets": [{"name": pod_set, "count": 1}]}})

    main, stage = build_holder("main", "a"), build_holder("stage", "b", part="stage", stage="b")
    own_part, other_part = build_holder("own", "b", part="own"), build_holder("other", "a", part="other")
    reservations = ReservedWorkloads([main, stage, own_part, other_part])
    assert [holder.name for holder in reservations.drop_victim(stage).usable] == ["main", "other"]
