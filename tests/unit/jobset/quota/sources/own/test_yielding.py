import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD, WORKLOAD_PRIORITY_CLASS
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_created_pods,
    count_removed_pods,
    get_evicted_workload_names,
    get_full_eviction_message,
    get_pod_names,
    has_quota,
    start_cluster,
    start_elastic_cluster,
)
from tests.support.objects import get_name, get_uid


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
@pytest.mark.parametrize("writes", range(24))
def test_a_yield_survives_a_crash_at_every_write(unit, writes):
    cluster = start_elastic_cluster(unit=unit)
    before = get_pod_names(cluster)
    cluster.client.fault = ("crash", writes)
    cluster.add_competing_workload(2)
    cluster.run_until_stable()
    survivors = get_pod_names(cluster)
    assert (len(survivors), survivors < before, has_quota(cluster)) == (4, True, True)
    assert not any(is_true(each, "Evicted") for each in cluster.workloads)
    cluster.api.delete(WORKLOAD, "rival")
    assert (
        cluster.run_until_stable().status["ready"],
        survivors < get_pod_names(cluster),
        count_created_pods(cluster),
    ) == (
        6,
        True,
        8,
    )


def test_no_slice_competes_with_the_preemptor_and_each_step_is_reported():
    cluster = start_elastic_cluster(8)
    cluster.add_competing_workload(3)
    cluster.run_kueue_cycle()
    cluster.run_controller()
    cluster.run_job_controller()
    cluster.collect_garbage()
    cluster.run_kubelet()
    cluster.collect_garbage()
    cluster.run_controller()
    assert cluster.get_condition("Granted")["message"] == "Preempted, and yielded 3 of 6 to ns/rival"
    assert [get_annotation(each, names.SIZES) for each in cluster.workloads] == ["w=3x1"]
    assert [event.reason for event in cluster.events].count("Yielded") == 1
    assert cluster.status["phase"]["name"] == "yield"
    cluster.api.delete(WORKLOAD, "rival")
    assert (cluster.run_until_stable().status["ready"], count_created_pods(cluster)) == (6, 9)


@pytest.mark.parametrize(("reason", "why"), [("Preempted", "cannot be identified"), ("NodeFailures", None)])
def test_any_other_eviction_stops_the_whole_jobset(reason, why):
    cluster = start_elastic_cluster()
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", reason)
    assert get_pod_names(cluster.run_until_stable(kueue=False)) == set()
    assert why is None or why in get_full_eviction_message(cluster)


def test_pods_that_take_their_whole_grace_period_cost_no_other_pod():
    cluster = start_elastic_cluster()
    survivors = set(sorted(cluster.pods)[:4])
    cluster.add_competing_workload(2)
    for _ in range(34):
        cluster.run_controller().run_kueue_cycle().collect_garbage().advance_time(1)
    assert (cluster.status["granted"], has_quota(cluster)) == (4, False)
    assert (has_quota(cluster.run_until_stable()), cluster.pods) == (True, survivors)


def test_a_job_that_kueue_suspends_ends_the_yield():
    cluster = start_elastic_cluster()
    cluster.add_competing_workload(2)
    cluster.run_until_stable(stops_pods=False).api.patch(JOB, "js-w-0", {"spec": {"suspend": True}})
    assert "was suspended" in get_full_eviction_message(cluster.run_until_stable())


def test_under_admission_checks_a_jobset_is_fully_evicted():
    cluster = start_elastic_cluster(checks=["check"])
    cluster.api.patch(
        WORKLOAD, get_name(cluster.holder), {"status": {"admissionChecks": [{"name": "check", "state": "Ready"}]}}
    )
    cluster.run_until_stable().add_competing_workload(2)
    assert "in place" in get_full_eviction_message(cluster.run_until_stable())


def test_a_full_eviction_emits_a_warning():
    cluster = start_elastic_cluster().add_competing_workload(5).run_until_stable()
    assert [event.warning for event in cluster.events if event.reason == "GaveWay"] == [True]


def test_a_jobset_yields_in_a_strict_queue_whose_head_is_blocked():
    cluster = (
        start_elastic_cluster()
        .edit_queue(queueingStrategy="StrictFIFO")
        .add_competing_workload(5, "large", priority=0)
        .run_until_stable()
    )
    before = cluster.pods
    assert_steady_state(cluster.advance_time(1).add_competing_workload(2))
    assert (len(cluster.pods), cluster.pods < before, has_quota(cluster), count_created_pods(cluster)) == (
        4,
        True,
        True,
        6,
    )
    assert (is_true(cluster.holder, "Evicted"), "yielding" in cluster.status) == (False, False)


def test_a_preemptor_that_leaves_before_it_is_seen_costs_no_pod():
    cluster = start_elastic_cluster().add_competing_workload(2).run_kueue_cycle()
    cluster.api.delete(WORKLOAD, "rival")
    assert (count_removed_pods(assert_steady_state(cluster)), is_true(cluster.holder, "Evicted")) == (0, False)


@pytest.mark.parametrize("least", [None, 2, 6])
@pytest.mark.parametrize(
    "withdraw",
    [
        lambda cluster: cluster.api.delete(JOBSET, "urgent", propagationPolicy="Background"),
        lambda cluster: cluster.api.delete(JOBSET, "urgent", propagationPolicy="Foreground"),
        lambda cluster: cluster.edit_jobset("urgent", suspend=True),
        lambda cluster: cluster.scale_jobset(0, "urgent"),
    ],
    ids=["deleted", "deleted in the foreground", "suspended", "scaled to zero"],
)
def test_a_preemptor_whose_jobset_is_withdrawn_costs_no_pod(least, withdraw):
    cluster = start_elastic_cluster(least=least) if least else start_cluster(build.rjob("w", 6), quotas={"a": 6})
    cluster.api.create(WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": "high"}, value=10))
    cluster.submit_jobset(build.jobset(build.rjob("w", 2), name="urgent", labels={keys.PRIORITY_CLASS: "high"}))
    assert is_true(cluster.run_controller().run_kueue_cycle().holder, "Evicted")
    withdraw(cluster)
    assert (count_removed_pods(assert_steady_state(cluster)), is_true(cluster.holder, "Evicted")) == (0, False)


def test_a_preemptor_that_may_be_in_an_unwatched_namespace_causes_a_full_eviction():
    cluster = start_elastic_cluster().add_competing_workload(2).run_kueue_cycle()
    cluster.api.delete(WORKLOAD, "rival")
    stores = cluster.informers.lister.stores
    stores[cluster.namespace] = stores.pop("")
    assert "cannot be identified" in get_full_eviction_message(cluster.run_until_stable())


@pytest.mark.parametrize("scale", [{}, {"minReplicas": 2}], ids=["fixed", "elastic"])
@pytest.mark.parametrize("is_evicted", [False, True], ids=["skipped", "evicted"])
def test_a_slice_that_outranks_its_own_holder_stops_no_pod(scale, is_evicted):
    cluster = start_cluster(build.rjob("w", 4), quotas={"a": 4}, scale=scale).scale_jobset(6).run_until_stable()
    holder, waiting = map(get_name, cluster.workloads)
    cluster.api.patch(WORKLOAD, waiting, {"spec": {"priority": 1}})
    assert not get_evicted_workload_names(cluster.run_kueue())
    if is_evicted:
        uids = f"UID: {get_uid(cluster.api.get(WORKLOAD, waiting))}, JobUID: {get_uid(cluster.jobset)}"
        message = f"Preempted to accommodate a workload ({uids})"
        cluster.set_condition(WORKLOAD, holder, "Evicted", "Preempted", message=message)
    cluster.api.patch(WORKLOAD, holder, {"spec": {"priority": 1}})
    assert (count_removed_pods(assert_steady_state(cluster)), is_true(cluster.holder, "Evicted")) == (0, False)
    assert cluster.set_quota(a=6).run_until_stable().status["ready"] == 6


def test_with_two_full_flavors_the_victim_is_on_the_one_that_the_preemptor_gets():
    cluster = start_elastic_cluster(quotas={"a": 6, "b": 4})
    cluster.advance_time(5)
    cluster.add_competing_workload(4, name="newer", priority=0)
    cluster.run_until_stable().add_competing_workload(2)
    assert (has_quota(cluster.run_until_stable()), cluster.status["granted"]) == (True, 4)


def test_the_schedulers_message_in_the_status_does_not_change_the_handling_of_a_preemption():
    cluster = start_cluster(build.rjob("w", 4), quotas={"a": 4})
    survivors = set(sorted(cluster.pods)[:2])
    refusal = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": "no node"}
    cluster.api.patch(POD, min(survivors), {"status": {"conditions": [refusal]}})
    cluster.scale_jobset(2)
    cluster.add_competing_workload(2)
    cluster.run_controller().run_kueue_cycle()
    for _ in range(8):
        cluster.run_until_stable(kueue=False, skips_time=False).advance_time(1)
        assert cluster.get_condition("Granted")["message"].count("The scheduler says: no node") == 1
    assert (has_quota(cluster.run_until_stable()), cluster.pods) == (True, survivors)
