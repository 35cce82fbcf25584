"""`spec.quotaPolicy: PerStage`."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from elastic_controller.sandbox.standin import pending
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    complete_jobs,
    count_granted_pods,
    count_removed_pods,
    enforce_quota,
    get_evicted_workload_names,
    get_pod_set_counts,
    has_quota,
)
from tests.support.objects import get_name
from tests.unit.jobset.lifecycle.test_adoption import orphan_children


def start_staged_jobset(manifest=None, quota=4):
    return assert_steady_state(enforce_quota(FakeCluster(manifest or build.pipeline(), {"a": quota})))


def start_second_stage(**options):
    return assert_steady_state(complete_jobs(start_staged_jobset(build.pipeline(**options)), "pre"))


def get_part_states(cluster):
    return [part["state"] for part in cluster.status["parts"]]


def test_stages_of_three_and_four_run_on_a_quota_of_four():
    cluster = start_staged_jobset()
    assert (len(cluster.pods), count_granted_pods(cluster), get_part_states(cluster)) == (3, 3, ["Admitted", "Gated"])
    assert cluster.get_condition("Granted")["status"] == "True"
    assert (
        len(assert_steady_state(complete_jobs(cluster, "pre")).pods),
        count_granted_pods(cluster),
        get_part_states(cluster),
    ) == (4, 4, ["Admitted"])
    assert (assert_steady_state(complete_jobs(cluster, "train")).status["state"], count_granted_pods(cluster)) == (
        "Completed",
        0,
    )
    assert [is_true(workload, "Finished") for workload in cluster.workloads] == [True]


def test_by_default_all_stages_wait_for_their_quota_together():
    manifest = build.pipeline()
    del manifest["spec"]["quotaPolicy"]
    assert (get_pod_set_counts(cluster := start_staged_jobset(manifest)), cluster.pods) == ([[3, 4]], set())


def test_the_policy_can_be_set_in_place_while_waiting_and_is_fixed_while_running():
    cluster = start_staged_jobset(build.pipeline() | {"spec": build.pipeline()["spec"] | {"quotaPolicy": "AllAtOnce"}})
    first = get_name(cluster.holder)
    assert_steady_state(cluster.edit_jobset(quotaPolicy="PerStage"))
    assert (get_name(cluster.holder), len(cluster.pods)) == (first, 3)
    assert (
        get_pod_set_counts(assert_steady_state(cluster.edit_jobset(quotaPolicy="AllAtOnce"))),
        count_removed_pods(cluster),
    ) == ([[3], [4]], 0)


@pytest.mark.parametrize("strategy", ["BestEffortFIFO", "StrictFIFO"])
def test_a_later_stage_goes_before_a_newcomer_and_blocks_nobody_meanwhile(strategy):
    cluster = start_staged_jobset().edit_queue(queueingStrategy=strategy).add_competing_workload(1, "small", priority=0)
    assert has_quota(assert_steady_state(cluster), "small")
    cluster.api.delete(WORKLOAD, "small")
    assert_steady_state(cluster.add_competing_workload(4, "newcomer", priority=0))
    cluster.api.after_write = cluster.plan_kueue_writes
    assert (
        len(complete_jobs(cluster, "pre").run_until_stable(extra_actors=[cluster.apply_kueue_writes]).pods),
        has_quota(cluster, "newcomer"),
    ) == (
        4,
        False,
    )


def test_nobody_is_preempted_for_quota_that_the_last_stage_is_about_to_free():
    cluster = assert_steady_state(start_staged_jobset(quota=6).add_competing_workload(2, priority=-1))
    assert (len(assert_steady_state(complete_jobs(cluster, "pre")).pods), get_evicted_workload_names(cluster)) == (
        4,
        set(),
    )


def test_between_stages_a_jobset_holds_no_quota_and_reports_why_it_waits():
    cluster = assert_steady_state(
        complete_jobs(assert_steady_state(start_staged_jobset().add_competing_workload(1, priority=0)), "pre")
    )
    assert (cluster.status["state"], count_granted_pods(cluster)) == ("Waiting", 0)
    assert "insufficient unused quota" in cluster.get_condition("Granted")["message"]


def test_a_later_stage_is_resized_while_it_is_gated_and_grows_by_slices_once_it_runs():
    cluster = start_staged_jobset(quota=6)
    assert get_pod_set_counts(assert_steady_state(cluster.scale_jobset(2))) == [[3], [2]]
    assert_steady_state(assert_steady_state(complete_jobs(cluster, "pre")).scale_jobset(6))
    assert (get_pod_set_counts(cluster), cluster.status["ready"], count_removed_pods(cluster)) == ([[6]], 6, 0)


def test_an_elastic_stage_takes_what_there_is_and_the_next_follows_it():
    rjobs = build.rjob("pre", 8), build.rjob("train", 2) | build.depends_on("pre")
    cluster = start_staged_jobset(
        build.jobset(*rjobs, quotaPolicy="PerStage", scale={"replicatedJob": "pre", "minReplicas": 2})
    )
    assert_steady_state(complete_jobs(cluster, "pre"))
    assert (len(cluster.jobs), get_pod_set_counts(cluster), cluster.get_condition("Granted")["reason"]) == (
        6,
        [[2]],
        "Granted",
    )


def test_a_restart_goes_back_to_the_first_stages_quota():
    cluster = assert_steady_state(
        start_second_stage(failurePolicy={"maxRestarts": 1}).finish_job("js-train-1", "Failed")
    )
    assert (cluster.jobs, get_part_states(cluster), count_granted_pods(cluster)) == (
        ["js-pre-0", "js-pre-1", "js-pre-2"],
        ["Admitted", "Gated"],
        3,
    )
    assert (
        (
            assert_steady_state(complete_jobs(assert_steady_state(complete_jobs(cluster, "pre")), "train")).status[
                "state"
            ]
        )
        == "Completed"
    )


@pytest.mark.parametrize(
    "stop", [lambda cluster: cluster.edit_jobset(suspend=True), lambda cluster: cluster.evict_workload()]
)
def test_after_a_stop_a_completed_stage_is_not_asked_for_again(stop):
    cluster = assert_steady_state(assert_steady_state(stop(start_second_stage())).edit_jobset(suspend=False))
    assert (get_pod_set_counts(cluster), cluster.status["ready"], len(cluster.jobs)) == ([[4]], 4, 7)


def test_an_eviction_of_the_first_stage_keeps_the_queue_position_of_the_second():
    cluster = start_staged_jobset()
    later = get_name(cluster.workloads[1])
    assert (get_name(assert_steady_state(cluster.evict_workload()).workloads[1]), len(cluster.pods)) == (later, 3)


@pytest.mark.parametrize("which", [0, 1])
def test_deactivating_any_stage_stops_the_jobset_until_one_workload_is_activated(which):
    cluster = start_staged_jobset()
    cluster.api.patch(WORKLOAD, get_name(cluster.workloads[which]), {"spec": {"active": False}})
    assert (assert_steady_state(cluster).status["state"], cluster.pods) == ("Deactivated", set())
    cluster.api.patch(WORKLOAD, cluster.status["workload"], {"spec": {"active": True}})
    assert len(assert_steady_state(complete_jobs(assert_steady_state(cluster), "pre")).pods) == 4


def test_the_time_limit_is_for_all_stages_together():
    cluster = enforce_quota(
        FakeCluster(build.pipeline(labels={keys.MAX_EXEC_TIME: "900"}), {"a": 4})
    ).run_until_stable()
    complete_jobs(cluster.advance_time(300), "pre").run_until_stable()
    assert cluster.holder["spec"]["maximumExecutionTimeSeconds"] == 900
    assert 300 <= cluster.holder["status"]["accumulatedPastExecutionTimeSeconds"] < 310


def test_a_users_gate_stays_when_ours_is_lifted():
    cluster = start_staged_jobset(build.pipeline(annotations={keys.GATED_BY: "example.com/budget"}))
    assert [get_annotation(each, keys.GATED_BY) for each in cluster.workloads] == [
        "example.com/budget",
        f"example.com/budget,{names.STAGE}",
    ]
    cluster.api.patch(JOBSET, "js", {"metadata": {"annotations": {keys.GATED_BY: None}}})
    assert [get_annotation(each, keys.GATED_BY) for each in assert_steady_state(cluster).workloads] == ["", names.STAGE]


def test_a_grant_from_a_kueue_that_ignores_the_gate_is_released_at_once(monkeypatch):
    monkeypatch.setattr(pending, "GATED_BY", "unknown")
    cluster = start_staged_jobset(quota=8)
    assert (count_granted_pods(cluster), len(assert_steady_state(complete_jobs(cluster, "pre")).pods)) == (3, 4)


def test_a_jobset_that_is_made_again_in_its_second_stage_adopts_its_running_jobs():
    cluster = start_second_stage()
    before, cluster.api.after_write = cluster.pods, lambda: None
    orphan_children(cluster).submit_jobset(build.pipeline())
    assert (assert_steady_state(cluster).pods, get_pod_set_counts(cluster), cluster.status["ready"]) == (
        before,
        [[4]],
        4,
    )


def test_two_jobsets_whose_jobs_wait_for_ready_do_not_deadlock():
    cluster = FakeCluster(quotas={"a": 6})
    rjobs = build.rjob("head", 2), build.rjob("w", 4) | build.depends_on(ready=["head"])
    for name in ("js", "other"):
        cluster.submit_jobset(build.jobset(*rjobs, name=name, quotaPolicy="PerStage"))
    assert (get_pod_set_counts(assert_steady_state(cluster)), len(cluster.pods)) == ([[2, 4]], 6)
