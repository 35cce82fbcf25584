import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.quota.elastic.initial_size import choose_exact_size
from elastic_controller.kube.kinds import CLUSTER_QUEUE, WORKLOAD
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    complete_jobs,
    create_cohort,
    get_evicted_workload_names,
    get_pod_counts,
    get_pod_set_counts,
    start_jobset,
)
from tests.support.objects import get_name


def test_nobody_is_preempted_for_part_of_a_job():
    cluster = (
        FakeCluster().add_competing_workload(1, "high").add_competing_workload(3, "low", priority=-1).run_until_stable()
    )
    start_jobset(cluster, "js", build.QUEUE, 2, 1, width=4)
    assert (get_pod_counts(cluster, "js"), get_evicted_workload_names(cluster)) == ([4], set())


def test_others_are_preempted_for_whole_jobs():
    cluster = FakeCluster().add_competing_workload(4, "low", priority=-1).run_until_stable()
    cluster.submit_jobset(build.jobset(build.rjob("w", 3, 4), scale={"minReplicas": 1}))
    assert (get_pod_set_counts(cluster.run_until_stable()), get_evicted_workload_names(cluster)) == ([[8]], {"low"})


@pytest.mark.parametrize(("quota", "jobs"), [(1, 0), (4, 2), (11, 5), (40, 20)])
def test_wide_jobs_start_with_what_fits_even_beside_an_equivalent_workload(quota, jobs):
    cluster = FakeCluster(quotas={"a": 0})
    for name in ("first", "twin"):
        start_jobset(cluster, name, build.QUEUE, 16, 2, width=2)
    assert [workload["spec"]["podSets"][0]["count"] for workload in cluster.list_owned_workloads("twin")] == [4]
    assert sum(get_pod_counts(assert_steady_state(cluster.set_quota(a=quota)), "first", "twin")) == 2 * jobs


@pytest.mark.parametrize(
    "arrange",
    [
        lambda cluster: cluster.edit_queue(preemption=None),
        lambda cluster: cluster.add_topology(),
        lambda cluster: cluster.edit_queue(**build.cluster_queue("cq", {"a": 8}, ["check"])["spec"]),
    ],
    ids=["nobody can be preempted", "topology", "admission checks"],
)
def test_a_jobset_requests_a_min_count_where_that_is_harmless_or_it_could_not_grow(arrange):
    cluster = arrange(FakeCluster())
    cluster.submit_jobset(build.jobset(build.rjob("w", 4, 3), scale={"minReplicas": 1, "unit": "Pods"}))
    (pod_set,) = cluster.run_controller().holder["spec"]["podSets"]
    assert (pod_set["count"], pod_set["minCount"]) == (12, 4)


def choose_size(cluster):
    """Returns the unit count and whether Kueue must evaluate it separately, or None for the range."""
    context = build_context(cluster)
    return choose_exact_size(context, context.jobset.requested_size, context.jobset.min_replicas)


def build_wide_jobset(template=None, scale=None, **options):
    return build.jobset(build.rjob("w", 6, 2, template), scale={"minReplicas": 2, **(scale or {})}, **options)


def test_each_refused_size_is_halved_and_evaluated_separately_until_the_minimum_is_refused():
    cluster = FakeCluster(build_wide_jobset(), {"a": 0})
    choices = [(choose_size(cluster.run_controller()), choose_size(cluster.run_kueue())) for _ in range(4)]
    assert choices == [((6, True), (4, True)), ((4, True), (3, True)), ((3, True), (2, True)), ((2, True), (2, False))]


@pytest.mark.parametrize(
    "patch",
    [
        {"metadata": {"annotations": {names.TEMPLATE_HASH: "0"}}},
        {"metadata": {"annotations": {names.TEMPLATE_HASH: "z"}}},
        {"spec": {"queueName": "a-queue"}},
        {"spec": {"queueName": "z-queue"}},
    ],
)
def test_the_full_size_is_requested_again_for_another_template_or_queue(patch):
    cluster = FakeCluster(build_wide_jobset(), {"a": 0}).run_controller().run_kueue_cycle().run_controller()
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), patch)
    assert choose_size(cluster) == (6, True)


@pytest.mark.parametrize(
    ("scale", "checks", "expected"),
    [
        ({}, [], (6, True)),
        ({}, ["check"], (6, True)),
        ({"unit": "Pods", "minReplicas": 1}, [], (2, True)),
        ({"unit": "Pods", "minReplicas": 1}, ["check"], None),
        ({"minReplicas": 5}, [], (6, True)),
        ({"minReplicas": 6}, [], None),
    ],
)
def test_an_exact_size_is_requested_only_if_the_jobset_has_a_range_in_which_it_can_grow(scale, checks, expected):
    assert choose_size(FakeCluster(build_wide_jobset(scale=scale), checks=checks)) == expected


@pytest.mark.parametrize(("slice_size", "expected"), [("1", None), ("2", (6, True))])
def test_without_preemption_only_topology_slices_of_several_pods_need_an_exact_size(slice_size, expected):
    template = build.topology_pod(slice_required_topology=build.RACK, slice_size=slice_size)
    assert choose_size(FakeCluster(build_wide_jobset(template)).edit_queue(preemption=None)) == expected


@pytest.mark.parametrize(
    ("fair", "pending_count", "expected"), [(True, 1, (2, False)), (True, 0, None), (False, 1, None)]
)
def test_a_jobset_starts_at_its_minimum_only_under_fair_sharing_with_a_competitor(fair, pending_count, expected):
    cluster = create_cohort(fair=fair, x=4, y=4)
    cluster.submit_jobset(build.jobset(queue="x", scale={"replicas": 6, "minReplicas": 2}))
    cluster.api.patch(CLUSTER_QUEUE, "y", {"status": {"pendingWorkloads": pending_count}})
    assert choose_size(cluster) == expected


@pytest.mark.parametrize(
    ("template", "expected"), [(build.pod(), 2), (build.topology_pod(required_topology=build.RACK), 6)]
)
def test_a_multikueue_manager_requests_the_minimum_unless_topology_prevents_a_growth(template, expected):
    manifest = build_wide_jobset(template, managedBy="kueue.x-k8s.io/multikueue")
    assert choose_size(FakeCluster(manifest)) == (expected, False)


def test_a_later_stage_halves_its_own_refused_size():
    cluster = FakeCluster(build.pipeline(1, 8, scale={"minReplicas": 2, "step": 2}), {"a": 5}).run_until_stable()
    assert complete_jobs(cluster, "pre").run_until_stable().status["ready"] == 4
