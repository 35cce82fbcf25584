from dataclasses import replace
from datetime import timedelta

import pytest

from elastic_controller.jobset.model.slices import Slices
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.quota.cohort.over_admission import find_preempting_workload, validate_admission
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOBSET, WORKLOAD
from elastic_controller_api import ScaleStatus
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    create_cohort,
    get_event_messages,
    get_pod_counts,
    start_jobset,
)
from tests.support.grants import count_granted
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.unit.jobset.quota.views import add_condition, build_holder


def enforce_max_pods(max_pods, cluster):
    def check_pod_count():
        assert len(cluster.pods) <= max_pods

    cluster.api.after_write = check_pod_count
    return cluster


def start_with_pending_growth(jobset_names, size=2):
    """Starts JobSets that each wait for 3 more pods in a full cohort, where a competing Workload holds 3."""
    cluster = create_cohort(x=0, y=0, z=0, lender=size * len(jobset_names) + 3).add_competing_workload(
        3, queue="lender"
    )
    for name in jobset_names:
        start_jobset(cluster, name, name, size).scale_jobset(size + 3, name)
    return assert_steady_state(cluster)


@pytest.mark.parametrize("writes", [None, *range(0, 30, 2)])
def test_of_slices_that_kueue_admits_on_the_same_quota_one_runs(writes):
    cluster = enforce_max_pods(9, start_with_pending_growth("xyz"))
    cluster.api.delete(WORKLOAD, "rival")
    cluster.plan_overadmission().apply_kueue_writes()
    assert sum(count_granted(cluster.list_owned_workloads(name)).total() for name in "xyz") == 15
    cluster.client.fault = None if writes is None else ("crash", writes)
    assert_steady_state(cluster.run_until_stable().run_until_stable())
    assert (sorted(get_pod_counts(cluster, *"xyz")), count_removed_pods(cluster)) == ([2, 2, 5], 0)
    assert sorted(count_granted(cluster.list_owned_workloads(name)).total() for name in "xyz") == [2, 2, 5]


def test_the_status_and_an_event_report_that_the_grant_was_released():
    cluster = start_with_pending_growth("xy")
    cluster.api.delete(WORKLOAD, "rival")
    cluster.plan_overadmission().apply_kueue_writes()
    cluster.run_controller()
    assert get_raw_condition(cluster.api.get(JOBSET, "x"), "Granted")["reason"] == "GrowthWaiting"
    granted_condition = get_raw_condition(cluster.advance_time(2).run_controller().api.get(JOBSET, "x"), "Granted")
    assert (
        granted_condition["reason"],
        granted_condition["message"] in get_event_messages(cluster, "GrantGivenBack"),
    ) == ("GrantGivenBack", True)
    assert (
        "Kueue granted more than ClusterQueue x and its cohort have. It asks again at" in granted_condition["message"]
    )


def test_a_start_goes_before_a_growth_that_was_granted_the_same_quota():
    cluster = enforce_max_pods(6, start_jobset(start_with_pending_growth("x", 3), "newcomer", "y", 3))
    cluster.api.delete(WORKLOAD, "rival")
    cluster.plan_overadmission().apply_kueue_writes()
    assert get_pod_counts(assert_steady_state(cluster), "x", "newcomer") == [3, 3]


def test_growth_is_not_delayed_where_nothing_else_could_have_been_admitted():
    cluster = (
        start_jobset(create_cohort(x=0, lender=9), "js", "x", 2)
        .add_queue("apart", 0)
        .add_competing_workload(3, queue="apart")
        .run_until_stable()
    )
    assert cluster.scale_jobset(5).run_controller().run_kueue_cycle().run_controller().status["granted"] == 5


def test_a_first_grant_that_the_cohort_cannot_cover_is_released_and_keeps_its_queue_position():
    cluster = enforce_max_pods(0, create_cohort(x=0, lender=3))
    cluster.submit_jobset(build.jobset(build.rjob("w", 3), queue="x"))
    before = get_uid(cluster.run_controller().run_kueue_cycle().holder)
    cluster.api.patch(CLUSTER_QUEUE, "lender", {"spec": {"resourceGroups": build.resource_groups(a=2)}})
    assert not count_granted(assert_steady_state(cluster).workloads)
    enforce_max_pods(3, cluster).api.patch(
        CLUSTER_QUEUE, "lender", {"spec": {"resourceGroups": build.resource_groups(a=3)}}
    )
    assert (assert_steady_state(cluster).status["ready"], get_uid(cluster.holder), "setback" in cluster.status) == (
        3,
        before,
        False,
    )


def test_a_growth_does_not_take_what_a_victim_has_freed_for_another_queue():
    cluster = start_jobset(start_jobset(create_cohort(x=0, y=0, owner=6), "grower", "x", 2), "victim", "y", 3, 1)
    cluster.add_competing_workload(3, queue="owner").run_kueue_cycle().scale_jobset(3, "grower").run_until_stable(
        stops_pods=False
    )
    assert get_pod_counts(cluster, "grower") == [2]
    assert (get_pod_counts(assert_steady_state(cluster), "grower", "victim"), count_removed_pods(cluster)) == (
        [2, 1],
        2,
    )


def test_workloads_in_namespaces_that_are_not_watched_count_by_the_queues_status():
    cluster = start_jobset(create_cohort(x=0, lender=5), "js", "x", 2)
    stores = cluster.informers.lister.stores
    stores[cluster.namespace] = stores.pop("")
    cluster.scale_jobset(5).run_controller().run_kueue_cycle()
    hidden = [{"name": "a", "resources": [{"name": "cpu", "total": "3"}]}]
    cluster.api.patch(CLUSTER_QUEUE, "lender", {"status": {"flavorsReservation": hidden}})
    assert (
        len(cluster.run_until_stable(kueue=False).run_until_stable(kueue=False).pods),
        count_granted(cluster.workloads),
    ) == (2, {"w": 2})


def test_a_growth_for_which_others_were_preempted_goes_before_a_start():
    cluster = start_jobset(create_cohort(x=6, y=0), "grower", "x", 3)
    start_jobset(cluster, "victim", "y", 3).scale_jobset(6, "grower")
    assert (get_pod_counts(assert_steady_state(cluster), "grower", "victim"), count_removed_pods(cluster)) == (
        [6, 0],
        3,
    )


def test_under_fair_sharing_too_the_victim_of_a_growth_does_not_get_the_quota_back():
    cluster = start_jobset(
        start_jobset(create_cohort(fair=True, x=2, y=2, lender=6), "first", "x", 8, 2), "small", "x", 2, 1
    )
    start_jobset(cluster, "second", "y", 6, 2)
    assert (
        sum(get_pod_counts(cluster, "first", "small")),
        get_pod_counts(cluster, "second"),
        count_removed_pods(cluster),
    ) == (5, [5], 5)


def test_the_parent_of_a_concurrent_admission_is_not_counted_beside_its_variant():
    cluster = create_cohort(x=3, y=3).add_competing_workload(3, "variant", queue="y").run_until_stable()
    parent = {"metadata": {"name": "parent", "labels": {"kueue.x-k8s.io/concurrent-admission-parent": "true"}}}
    cluster.submit_jobset(build.jobset(build.rjob("w", 3), queue="x"))
    cluster.run_controller().run_kueue_cycle().create(
        WORKLOAD, apply_merge_patch(cluster.api.get(WORKLOAD, "variant"), parent)
    )
    assert cluster.run_controller().status["granted"] == 3


def validate_grant(cluster, age_seconds=0, state="Waiting", has_preempted=False):
    status = {"state": state, "preemptedFor": get_name(cluster.holder) if has_preempted else "another"}
    context = build_context(cluster, status)
    holder = context.holder
    return validate_admission(
        replace(context, now=holder.admitted_at + timedelta(seconds=age_seconds)), holder, holder.size
    )


@pytest.mark.parametrize(
    ("state", "has_preempted", "timeout"), [("Running", False, 2), ("Waiting", False, 5), ("Running", True, 8)]
)
def test_an_excess_growth_is_released_first_and_a_grant_that_preempted_others_last(state, has_preempted, timeout):
    cluster = create_cohort(x=0, lender=3)
    cluster.submit_jobset(build.jobset(build.rjob("w", 3), queue="x"))
    admitted_at = cluster.run_controller().run_kueue_cycle().api.now
    cluster.api.patch(CLUSTER_QUEUE, "lender", {"spec": {"resourceGroups": build.resource_groups(a=2)}})
    # An admission that is 2 s or more in the future comes from a skewed clock, and is not waited for.
    ages = -2, -1.5, timeout - 0.5, timeout
    assert [validate_grant(cluster, age, state, has_preempted).recheck_at for age in ages] == [
        None,
        admitted_at - timedelta(seconds=1),
        admitted_at + timedelta(seconds=timeout),
        None,
    ]


@pytest.mark.parametrize(
    ("nominal", "has_preempted", "is_valid"), [(0, False, False), (0, True, True), (1, False, True)]
)
def test_during_a_preemption_in_another_queue_only_a_preemptor_may_borrow(nominal, has_preempted, is_valid):
    cluster = create_cohort(x=nominal, y=0, owner=3, lender=1 - nominal).add_competing_workload(3, "victim", queue="y")
    cluster.submit_jobset(build.jobset(queue="x"))
    cluster.run_controller().run_kueue().add_competing_workload(3, queue="owner").run_kueue_cycle()
    assert (validate_grant(cluster, has_preempted=has_preempted) is None) == is_valid


@pytest.mark.parametrize(
    ("state", "reason", "preempted_for", "expected"),
    [
        ("pending", "WaitingForPreemptedWorkloads", None, "main"),
        ("pending", "PendingEvaluation", "main", "main"),
        ("pending", "WaitingForQuota", "main", None),
        ("admitted", None, "main", "main"),
        ("admitted", None, "another", None),
        ("evicted", None, "main", None),
    ],
)
def test_a_workload_counts_as_a_preemptor_until_it_is_refused_or_evicted(state, reason, preempted_for, expected):
    workload = build_holder(state=state)
    if reason:
        workload = add_condition(workload, "QuotaReserved", reason, False, observedGeneration=1)
    parts = Parts({"": Slices(holder=workload)}, [])
    assert find_preempting_workload(ScaleStatus(preempted_for=preempted_for), parts) == expected
