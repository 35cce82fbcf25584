import pytest

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, WORKLOAD
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    build_failure_rule,
    count_granted_pods,
    fail_job,
    get_evicted_workload_names,
    get_ready_pod_names,
    run_for_seconds,
    start_elastic_cluster,
)
from tests.support.objects import get_name, get_raw_condition

RECOVERY = {"waitForPodsReady": {"timeout": "60s", "recoveryTimeout": "30s"}}


def get_pod_prefix(unit, index):
    """Returns the name prefix of the pods of the member with `index`."""
    return f"js-w-{index}-" if unit == "Jobs" else f"js-w-0-{index}-"


def finish_members(cluster, unit, *indexes):
    for index in indexes:
        cluster.finish_pod(get_name(cluster.get_active_pod(get_pod_prefix(unit, index))))
    return cluster.run_until_stable(skips_time=False)


def start_and_grow_to_four(unit, **options):
    cluster = run_for_seconds(start_elastic_cluster(4, unit=unit, quotas={"a": 3}, **options), 300)
    return cluster.set_quota(a=4).run_until_stable()


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
def test_a_jobset_with_its_minimum_survives_kueues_recovery_timeout_and_lists_the_missing_members(unit):
    cluster = start_elastic_cluster(unit=unit).configure_kueue(**RECOVERY)
    cluster.unschedulable_prefixes |= {get_pod_prefix(unit, 2), get_pod_prefix(unit, 3)}
    survivors = get_ready_pod_names(
        cluster.evict_pod(get_pod_prefix(unit, 2)).evict_pod(get_pod_prefix(unit, 3)).collect_garbage()
    )
    cluster.run_kubelet()
    run_for_seconds(cluster, 100)
    assert (len(survivors), get_ready_pod_names(cluster), get_evicted_workload_names(cluster)) == (4, survivors, set())
    listed = "js-w-2, js-w-3" if unit == "Jobs" else "pod 2, pod 3"
    assert cluster.get_condition("MembersMissing")["message"] == (
        f"Missing 2 of 6: {listed}. The others go on. The scheduler says: 0/3 nodes are available"
    )
    assert_steady_state(cluster).unschedulable_prefixes.clear()
    assert (cluster.run_until_stable().status["ready"], cluster.get_condition("MembersMissing")) == (6, {})


@pytest.mark.parametrize(
    ("lost", "options", "says"),
    [
        ([0, 1, 2, 3, 4], {}, "Fewer than the minimum of 2 are ready"),
        ([0], {"coordinator": {"replicatedJob": "w"}}, "cannot go on without the coordinator"),
    ],
)
def test_without_the_minimum_or_the_coordinator_the_workload_reports_pods_not_ready(lost, options, says):
    cluster = start_elastic_cluster(job={"backoffLimit": 6}, **options)
    for index in lost:
        cluster.unschedulable_prefixes.add(f"js-w-{index}-")
        cluster.evict_pod(f"js-w-{index}-").run_kubelet()
    assert get_raw_condition(cluster.run_until_stable().holder, "PodsReady")["reason"] == "WaitForRecovery"
    assert says in cluster.get_condition("MembersMissing")["message"]


@pytest.mark.parametrize(("unready", "depends_on"), [("js-lead-", None), ("js-w-3-", "w")])
def test_the_minimum_is_not_enough_while_another_replicated_job_cannot_run(unready, depends_on):
    lead = build.rjob("lead") | ({"dependsOn": [{"name": depends_on, "status": "Ready"}]} if depends_on else {})
    cluster = FakeCluster(build.jobset(build.rjob("w", 4), lead, scale={"replicatedJob": "w", "minReplicas": 2}))
    cluster.unschedulable_prefixes.add(unready)
    assert not is_true(cluster.run_until_stable().holder, "PodsReady")


def test_an_unresponsive_node_is_reported_as_below_minimum_without_a_scheduler_message():
    cluster = run_for_seconds(start_elastic_cluster(3).fail_nodes("js-w-1-", "js-w-2-"), 6)
    assert cluster.get_condition("MembersMissing")["reason"] == "BelowMinimum"


def test_a_start_reports_no_missing_members():
    cluster = start_elastic_cluster()
    assert ([event for event in cluster.events if event.warning], cluster.status.get("members")) == ([], None)


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
@pytest.mark.parametrize("fails_first", [False, True])
def test_a_member_that_joins_as_the_others_end_does_not_fail_the_jobset(unit, fails_first):
    cluster = start_and_grow_to_four(unit)
    if fails_first:
        cluster.crash_pod(get_pod_prefix(unit, 3)).unschedulable_prefixes.add(get_pod_prefix(unit, 3))
        finish_members(run_for_seconds(cluster, 2), unit, 0, 1, 2)
    else:
        assert finish_members(cluster, unit, 0, 1, 2).status["state"] == "Running"
        run_for_seconds(cluster, 150).crash_pod(get_pod_prefix(unit, 3))
    assert (cluster.run_until_stable().status["state"], cluster.pods, count_granted_pods(cluster)) == (
        "Completed",
        set(),
        0,
    )


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
def test_late_members_that_fail_alternately_and_are_restarted_do_not_block_completion(unit):
    cluster = (
        run_for_seconds(start_elastic_cluster(4, unit=unit, quotas={"a": 2}), 300).set_quota(a=4).run_until_stable()
    )
    run_for_seconds(finish_members(cluster, unit, 0, 1), 100).crash_pod(get_pod_prefix(unit, 2))
    assert run_for_seconds(cluster, 30).status["state"] == "Running"
    assert cluster.crash_pod(get_pod_prefix(unit, 3)).run_until_stable().status["state"] == "Completed"


def test_an_old_failure_does_not_keep_a_member_without_a_node_waited_for():
    cluster = run_for_seconds(start_elastic_cluster(3, job={"backoffLimit": 1}).crash_pod("js-w-1-"), 300)
    cluster.unschedulable_prefixes.add("js-w-1-")
    cluster.evict_pod("js-w-1-").run_kubelet()
    assert finish_members(cluster.run_until_stable(), "Jobs", 0, 2).run_until_stable().status["state"] == "Completed"


def test_a_late_member_is_ignored_even_if_its_job_has_failed():
    cluster = finish_members(start_and_grow_to_four("Jobs"), "Jobs", 0)
    finish_members(fail_job(cluster, "js-w-3", "PodFailurePolicy").run_until_stable(), "Jobs", 1, 2)
    assert cluster.run_until_stable().status["state"] == "Completed"


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
@pytest.mark.parametrize(("index", "seconds_in"), [(2, 0), (3, 130)])
def test_any_other_member_that_fails_at_the_end_fails_the_jobset(unit, index, seconds_in):
    cluster = finish_members(run_for_seconds(start_and_grow_to_four(unit), seconds_in), unit, 0, 1)
    assert cluster.crash_pod(get_pod_prefix(unit, index)).run_until_stable().status["state"] == "Failed"


def test_a_late_member_that_fails_while_the_others_work_fails_the_jobset():
    cluster = start_and_grow_to_four("Jobs").crash_pod("js-w-3-")
    assert run_for_seconds(cluster, 10).status["state"] == "Failed"


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
def test_a_member_that_has_no_node_is_not_waited_for(unit):
    cluster = start_elastic_cluster(4, unit=unit)
    cluster.unschedulable_prefixes.add(get_pod_prefix(unit, 1))
    cluster.evict_pod(get_pod_prefix(unit, 1)).run_kubelet()
    assert finish_members(cluster.run_until_stable(), unit, 0, 2).status["state"] == "Running"
    assert finish_members(cluster, unit, 3).run_until_stable().status["state"] == "Completed"


@pytest.mark.parametrize(
    "retry",
    [{"job": {"backoffLimit": 1}}, {"failurePolicy": {"maxRestarts": 1, "rules": [build_failure_rule("RestartJob")]}}],
)
def test_a_member_that_fails_after_the_others_have_succeeded_is_tried_again_and_then_counts(retry):
    cluster = run_for_seconds(finish_members(start_elastic_cluster(3, **retry), "Jobs", 0, 1), 30)
    cluster.unschedulable_prefixes.add("js-w-2-")
    run_for_seconds(cluster.crash_pod("js-w-2-"), 20).unschedulable_prefixes.clear()
    assert (run_for_seconds(cluster, 5).status["state"], cluster.status["ready"]) == ("Running", 1)
    assert cluster.crash_pod("js-w-2-").run_until_stable().status["state"] == "Failed"


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.parametrize("returns_and_fails", [False, True])
def test_a_straggler_below_other_members_is_left_out_even_across_a_crash(returns_and_fails, crashes):
    cluster = start_elastic_cluster(3)
    cluster.unschedulable_prefixes.add("js-w-1-")
    cluster.evict_pod("js-w-1-").run_kubelet()
    run_for_seconds(cluster, 20)
    if returns_and_fails:
        cluster.unschedulable_prefixes.clear()
        fail_job(finish_members(run_for_seconds(cluster, 1), "Jobs", 0, 2), "js-w-1")
    else:
        cluster.finish_job("js-w-0").finish_job("js-w-2")
    cluster.client.fault = ("crash", 1) if crashes else None
    assert cluster.run_until_stable().status["state"] == "Completed"


def test_the_first_pod_of_a_job_is_waited_for_and_its_failure_counts():
    cluster = start_elastic_cluster(3, unit="Pods")
    cluster.unschedulable_prefixes.add("js-w-0-0-")
    cluster.evict_pod("js-w-0-0-").run_kubelet()
    finish_members(run_for_seconds(cluster, 20), "Pods", 1, 2).unschedulable_prefixes.clear()
    assert run_for_seconds(cluster, 5).crash_pod("js-w-0-0-").run_until_stable().status["state"] == "Failed"


def test_the_next_stage_starts_without_the_straggler():
    last = build.rjob("last") | {"dependsOn": [{"name": "w", "status": "Complete"}]}
    cluster = FakeCluster(build.jobset(build.rjob("w", 3), last, scale={"replicatedJob": "w", "minReplicas": 2}))
    cluster.unschedulable_prefixes.add("js-w-1-")
    assert finish_members(cluster.run_until_stable(), "Jobs", 0, 2).run_until_stable().jobs == [
        "js-last-0",
        "js-w-0",
        "js-w-2",
    ]
    assert assert_steady_state(cluster).finish_job("js-last-0").run_until_stable().status["state"] == "Completed"


def test_a_jobset_that_is_stopped_while_it_finishes_resumes_its_other_members():
    cluster = finish_members(start_elastic_cluster(4), "Jobs", 0, 1).advance_time(5)
    cluster.edit_jobset(suspend=True).run_until_stable().advance_time(5).edit_jobset(suspend=False).run_until_stable()
    assert (cluster.status["state"], len(cluster.api.list_objects(JOB)), len(cluster.api.list_objects(WORKLOAD))) == (
        "Running",
        4,
        1,
    )
