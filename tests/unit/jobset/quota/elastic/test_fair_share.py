import pytest

from elastic_controller.jobset.model.cluster_lister import Cohort
from elastic_controller.jobset.quota.elastic.fair_share import compute_max_fair_units
from elastic_controller.kube.kinds import CLUSTER_QUEUE, COHORT, JOBSET, WORKLOAD
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    create_cohort,
    get_evicted_workload_names,
    get_pod_counts,
    get_pod_set_counts,
    has_quota,
    start_jobset,
)
from tests.support.objects import get_name, get_raw_condition
from tests.unit.jobset.quota.elastic.prepared_states import add_reserved_workload, set_resource_requests


def test_two_equal_jobsets_converge_to_their_nominal_quota():
    cluster = start_jobset(create_cohort(fair=True, x=2, y=2), "first", "x", 4, 2)
    before = cluster.pods
    start_jobset(cluster, "second", "y", 4, 2)
    assert (get_pod_counts(cluster, "first", "second"), len(before & cluster.pods), count_removed_pods(cluster)) == (
        [2, 2],
        2,
        2,
    )
    assert "has its fair share" in get_raw_condition(cluster.api.get(JOBSET, "first"), "Granted")["message"]


@pytest.mark.parametrize("quota", range(4, 14))
def test_an_equal_that_arrives_gets_half_and_no_more_pods_stop(quota):
    cluster = start_jobset(
        start_jobset(create_cohort(fair=True, x=0, y=0, lender=quota), "first", "x", quota, 2), "second", "y", quota, 2
    )
    half = quota // 2
    assert (get_pod_counts(cluster, "first", "second"), count_removed_pods(cluster)) == ([quota - half, half], half)
    cluster.api.delete(JOBSET, "second")
    assert get_pod_counts(assert_steady_state(cluster), "first") == [quota]


def test_three_equals_get_a_third_each():
    cluster = create_cohort(fair=True, x=0, y=0, z=0, lender=12)
    for name in "xyz":
        start_jobset(cluster, name, name, 12, 1)
    assert (get_pod_counts(cluster, *"xyz"), count_removed_pods(cluster)) == ([4, 4, 4], 6 + 4)


def test_a_partial_preemptor_of_another_controller_gets_half():
    cluster = start_jobset(create_cohort(fair=True, x=0, y=0, lender=9), "first", "x", 9, 2)
    assert_steady_state(cluster.add_competing_workload(9, priority=0, queue="y", minCount=2))
    assert (get_pod_counts(cluster, "first"), count_removed_pods(cluster), has_quota(cluster)) == ([5], 4, True)


def test_a_jobset_preempts_no_fixed_size_job_for_a_share_that_is_only_slightly_fairer():
    cluster = start_jobset(
        start_jobset(create_cohort(fair=True, x=0, y=0, lender=9), "fixed", "x", 6), "elastic", "y", 9, 2
    )
    assert (get_pod_counts(cluster, "fixed", "elastic"), get_evicted_workload_names(cluster)) == ([6, 3], set())


def test_a_jobset_does_not_grow_to_a_share_at_which_a_pending_competitor_would_preempt_it():
    cluster = start_jobset(create_cohort(fair=True, x=0, y=0, lender=9), "elastic", "x", 2, 2)
    start_jobset(cluster, "fixed", "y", 8).scale_jobset(9, "elastic")
    assert (get_pod_counts(assert_steady_state(cluster), "elastic", "fixed"), get_evicted_workload_names(cluster)) == (
        [8, 0],
        set(),
    )


def test_a_jobset_shrinks_instead_of_stopping_for_a_competitor_that_its_minimum_would_preempt():
    cluster = start_jobset(
        start_jobset(create_cohort(fair=True, x=0, y=0, lender=9), "elastic", "x", 9, 2), "fixed", "y", 8
    )
    assert (get_pod_counts(cluster, "elastic", "fixed"), count_removed_pods(cluster)) == ([8, 0], 1)


def test_a_jobset_starts_at_its_full_size_without_competitors():
    cluster = create_cohort(fair=True, x=0, y=0, lender=9)
    cluster.submit_jobset(build.jobset(queue="x", scale={"replicas": 12, "minReplicas": 2}))
    assert cluster.run_controller().run_kueue_cycle().run_controller().status["granted"] == 9
    assert len(assert_steady_state(cluster).api.list_objects(WORKLOAD)) == 1


def test_the_first_slice_after_a_resume_is_limited_to_the_fair_share_too():
    cluster = assert_steady_state(
        start_jobset(create_cohort(fair=True, x=0, y=0, lender=10), "js", "x", 3, 1).scale_jobset(7)
    )
    start_jobset(assert_steady_state(cluster.edit_jobset(suspend=True)), "fixed", "y", 8).edit_jobset(suspend=False)
    assert (get_pod_counts(assert_steady_state(cluster), "js", "fixed"), get_evicted_workload_names(cluster)) == (
        [2, 8],
        set(),
    )


def test_a_competitor_that_could_never_be_admitted_blocks_no_growth():
    cluster = create_cohort(
        fair=True, x=0, y={"nominalQuota": 0, "borrowingLimit": 0}, lender=20
    ).add_competing_workload(2, queue="y")
    assert get_pod_counts(start_jobset(cluster.run_until_stable(), "js", "x", 12, 2), "js") == [12]


def test_a_queue_within_its_nominal_quota_asks_only_for_a_fair_share_while_its_branch_borrows():
    cluster = (
        create_cohort(fair=True, x=6, sibling=0, y=0, lender=6)
        .add_competing_workload(6, priority=1000, queue="sibling")
        .run_until_stable()
    )
    start_jobset(start_jobset(cluster, "js", "x", 1, 1), "victim", "y", 5, 1)
    # The stand-in does not support nested cohorts, so the test does not run it after this point.
    cluster.api.create(COHORT, COHORT.build_object({"name": "branch"}, spec={"parentName": "all"}))
    for name in ("x", "sibling"):
        cluster.api.patch(CLUSTER_QUEUE, name, {"spec": {"cohortName": "branch"}})
    cluster.api.patch(CLUSTER_QUEUE, "x", {"spec": {"preemption": {"reclaimWithinCohort": "LowerPriority"}}})
    victim = next(workload for workload in cluster.api.list_objects(WORKLOAD) if workload["spec"]["queueName"] == "y")
    cluster.api.patch(WORKLOAD, get_name(victim), {"spec": {"priority": -1}})
    assert get_pod_set_counts(cluster.scale_jobset(6).run_controller()) == [[1], [3]]


@pytest.mark.parametrize(("rival_memory", "expected_count"), [(0, 2), (1, 4)])
def test_a_jobset_borrows_no_quota_that_a_pending_competitor_would_reclaim_despite_a_higher_share(
    rival_memory, expected_count
):
    cluster = add_memory_borrower(start_with_one_pod(x=2, y=4), borrower="y", lender="x")
    cluster.add_competing_workload(4, queue="y")
    resources = {"cpu": "4"} | ({"memory": str(rival_memory)} if rival_memory else {})
    cluster.api.patch(WORKLOAD, "rival", {"status": {"resourceRequests": [{"name": "w", "resources": resources}]}})
    assert get_pod_set_counts(cluster.scale_jobset(4).run_controller()) == [[1], [expected_count]]


def start_with_one_pod(**nominal):
    """Starts `js` with one pod in the queue x of a cohort with fair sharing."""
    cluster = create_cohort(fair=True, **nominal)
    cluster.submit_jobset(build.jobset(queue="x", scale={"minReplicas": 1}))
    return cluster.run_until_stable()


def compute_growth_limit(cluster, desired_units):
    context = build_context(cluster)
    return compute_max_fair_units(Cohort(context.lister, "x"), context.jobset, context.holder, 1, desired_units)


def add_memory_borrower(cluster, borrower, lender):
    """Makes the queue `borrower` borrow most of the memory, so its share is above any that borrowed CPUs cause."""
    for name, quota in ((lender, "8"), (borrower, "0")):
        groups = cluster.api.get(CLUSTER_QUEUE, name)["spec"]["resourceGroups"]
        flavor = {"name": "b", "resources": [{"name": "memory", "nominalQuota": quota}]}
        groups = [*groups, {"coveredResources": ["memory"], "flavors": [flavor]}]
        cluster.api.patch(CLUSTER_QUEUE, name, {"spec": {"resourceGroups": groups}})
    return add_reserved_workload(cluster, "borrower", borrower, 7, resource="memory", flavor="b")


def test_a_jobset_reclaims_its_nominal_quota_although_its_share_is_higher():
    cluster = add_memory_borrower(start_with_one_pod(x=4, y=1), borrower="x", lender="y")
    assert compute_growth_limit(add_reserved_workload(cluster, "fixed", "y", 4), 5) == 4


@pytest.mark.parametrize(("priority", "expected"), [(-1, 4), (0, 1)])
def test_shares_do_not_limit_the_preemption_of_a_lower_priority_in_the_same_queue(priority, expected):
    cluster = start_with_one_pod(x=0, lender=4)
    cluster.submit_jobset(build.jobset(name="victim", queue="x", scale={"replicas": 3, "minReplicas": 1}))
    (workload,) = cluster.run_until_stable().list_owned_workloads("victim")
    cluster.api.patch(WORKLOAD, get_name(workload), {"spec": {"priority": priority}})
    assert compute_growth_limit(cluster, 5) == expected


def test_a_victims_terminating_units_count_like_its_spare_units():
    cluster = start_with_one_pod(x=0, y=0, lender=7)
    cluster.submit_jobset(build.jobset(name="victim", queue="y", scale={"replicas": 6, "minReplicas": 5}))
    cluster.run_until_stable().api.patch(JOBSET, "victim", {"status": {"scale": {"granted": 5}}})
    assert compute_growth_limit(cluster, 4) == 2


def test_a_pending_slice_claims_only_the_quota_that_its_holder_lacks():
    cluster = add_memory_borrower(start_with_one_pod(x=2, y=4), borrower="y", lender="x")
    add_reserved_workload(cluster, "holder", "y", 2).add_competing_workload(4, "slice", queue="y", replaces="ns/holder")
    assert compute_growth_limit(set_resource_requests(cluster, "slice", cpu=4), 4) == 2


@pytest.mark.parametrize(("preceding_count", "expected"), [(19, 8), (20, 9)])
def test_only_the_first_twenty_pending_workloads_of_a_queue_limit_a_growth(monkeypatch, preceding_count, expected):
    cluster = start_with_one_pod(x=0, y=0, lender=9)
    for index in range(preceding_count):
        set_resource_requests(
            cluster.add_competing_workload(10, f"oversized-{index}", queue="y"), f"oversized-{index}", cpu=10
        )
    set_resource_requests(cluster.add_competing_workload(8, queue="y"), "rival", cpu=8)
    lister = cluster.build_snapshot().lister
    pending = sorted(lister.list_pending_workloads("y"), key=lambda workload: workload.name)
    monkeypatch.setattr(lister, "list_pending_workloads", lambda queue: iter(pending if queue == "y" else ()))
    assert compute_growth_limit(cluster, 9) == expected
