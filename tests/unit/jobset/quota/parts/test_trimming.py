from collections import Counter

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.sizes import QuotaRequest, Shape
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.parts.trimming import list_overassigned_pod_sets, trim_topology_assignments
from elastic_controller.kube.kinds import NODE, WORKLOAD
from elastic_controller.kueue.topology_assignment import HOSTNAME, TopologyAssignment
from tests.support import build, views
from tests.support.fakes.scenarios import (
    assert_steady_state,
    get_evicted_workload_names,
    get_part_sizes,
    get_pod_nodes,
    has_quota,
    run_for_seconds,
    start_topology_cluster,
)
from tests.support.objects import get_name
from tests.unit.jobset.quota.views import (
    build_holder,
    build_topology_assignment,
    patch_workload,
)

ONE_RACK = {"racks": 1}


def get_pod_counts_by_node(cluster):
    return {domain[0]: pods for domain, pods in Workload(cluster.holder).get_topology_assignment("w").pods.items()}


def test_a_shrink_frees_the_nodes_for_another_workload_once_the_pods_are_gone():
    cluster = (
        start_topology_cluster(4, racks=ONE_RACK)
        .add_competing_workload(2, priority=0)
        .scale_jobset(2)
        .run_until_stable(stops_pods=False)
    )
    assert (get_pod_counts_by_node(cluster), has_quota(cluster)) == ({"r0-n0": 2, "r0-n1": 2}, False)
    assert (get_pod_counts_by_node(assert_steady_state(cluster)), has_quota(cluster)) == ({"r0-n0": 2}, True)


def test_deleting_an_emptied_node_evicts_nobody():
    cluster = assert_steady_state(start_topology_cluster(4).scale_jobset(2))
    cluster.api.remove(NODE, "r0-n1")
    assert (get_evicted_workload_names(assert_steady_state(cluster)), cluster.status["ready"]) == (set(), 2)


ONE_POD_PER_NODE = {"racks": 1, "nodes": 3, "pods_per_node": 1}


def test_deleting_the_node_of_a_succeeded_job_evicts_nothing():
    cluster = assert_steady_state(start_topology_cluster(3, racks=ONE_POD_PER_NODE).finish_job("js-w-0"))
    pods = cluster.pods
    cluster.api.remove(NODE, "r0-n0")
    assert (
        get_evicted_workload_names(assert_steady_state(cluster)),
        cluster.pods,
        get_pod_counts_by_node(cluster),
    ) == (
        set(),
        pods,
        {"r0-n1": 1, "r0-n2": 1},
    )


@pytest.mark.parametrize(
    "options",
    [
        {"failurePolicy": {"maxRestarts": 1}},
        {"template": build.topology_pod(slice_required_topology=HOSTNAME, slice_size="1")},
    ],
    ids=["restarts", "topology slices"],
)
def test_a_succeeded_job_keeps_its_node_if_the_ranks_are_still_needed(options):
    cluster = assert_steady_state(start_topology_cluster(3, racks=ONE_POD_PER_NODE, **options).finish_job("js-w-0"))
    assert get_pod_counts_by_node(cluster) == {"r0-n0": 1, "r0-n1": 1, "r0-n2": 1}


def test_the_nodes_of_the_survivors_are_kept_whichever_they_are():
    cluster = start_topology_cluster(4, scale={"minReplicas": 1, "onLoss": "Shrink", "replaceTimeoutSeconds": 20})
    run_for_seconds(cluster.fail_nodes("js-w-0", "js-w-1"), 5).stuck_pod_names.clear()
    run_for_seconds(cluster, 25)
    assert (get_pod_counts_by_node(cluster), set(get_pod_nodes(cluster).values())) == ({"r0-n1": 2}, {"r0-n1"})


@pytest.mark.parametrize("writes", range(8))
def test_after_a_crash_in_a_shrink_a_jobset_grows_back_only_onto_assigned_capacity(writes):
    cluster = start_topology_cluster(4, racks=ONE_RACK).scale_jobset(1)
    cluster.client.fault = ("crash", writes)
    for _ in range(4):
        cluster.deliver_all_events()
        cluster.reconcile()
        cluster.collect_garbage().run_kubelet()
        cluster.collect_garbage()
    assert_steady_state(cluster.scale_jobset(4))
    assert (Counter(get_pod_nodes(cluster).values()), sum(get_part_sizes(cluster))) == ({"r0-n0": 2, "r0-n1": 2}, 4)


def test_a_failed_node_that_is_trimmed_is_no_longer_reported():
    cluster = start_topology_cluster(4)
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"status": {"unhealthyNodes": [{"name": "r0-n1"}]}})
    assert "unhealthyNodes" not in assert_steady_state(cluster.scale_jobset(2)).holder["status"]


def test_kueues_compact_form_is_read_and_written():
    by_parts = [{"universal": "r1"}, {"individual": {"prefix": "n-", "suffix": ".x", "roots": ["1", "2"]}}]
    single = [{"universal": "r2"}, {"universal": "other"}]
    slices = [
        {"domainCount": 2, "valuesPerLevel": by_parts, "podCounts": {"individual": [4, 1]}},
        {"domainCount": 1, "valuesPerLevel": single, "podCounts": {"universal": 3}},
    ]
    assignment = TopologyAssignment.from_json({"levels": ["rack", "shelf"], "slices": slices})
    assert list(assignment.pods.items()) == [(("r1", "n-1.x"), 4), (("r1", "n-2.x"), 1), (("r2", "other"), 3)]
    assert (TopologyAssignment.from_json(assignment.to_json()), assignment.hostnames) == (assignment, [])


def test_a_late_eviction_of_the_holder_does_not_cause_a_second_yield():
    cluster = start_topology_cluster(scale={"minReplicas": 1}, racks={"racks": 1}).scale_jobset(4).run_until_stable()
    survivor, holder = get_name(cluster.get_active_pod("js-w-0")), get_name(cluster.holder)
    cluster.add_competing_workload(3, topologyRequest={"required": build.RACK}).plan_kueue_writes()
    (late,) = (move for move in cluster._planned_kueue_writes if get_name(move.obj) == holder)
    cluster._planned_kueue_writes.remove(late)
    cluster.apply_kueue_writes()
    cluster.run_controller().api.patch(WORKLOAD, holder, {"status": late.status})
    cluster.run_until_stable(kueue=False, skips_time=False)
    # Simulates Kueue writing a result that it computed before the nodes were freed.
    cluster.api.patch(WORKLOAD, "rival", {"metadata": {"annotations": {"written": "again"}}})
    assert cluster.run_controller().run_until_stable().pods == {survivor}
    assert has_quota(cluster)


TWO_NODES = build_topology_assignment({"n0": 2, "n1": 2})


@pytest.mark.parametrize(
    ("job_count", "pod_count", "has_slices", "expected"),
    [
        (4, 3, False, ["w"]),
        (4, 4, False, []),
        (5, 5, False, []),
        (4, 3, True, []),
        (3, 3, True, ["w"]),
        (4, 0, True, ["w"]),
    ],
)
def test_the_nodes_of_succeeded_jobs_are_surplus_unless_topology_slices_still_run(
    job_count, pod_count, has_slices, expected
):
    slices = {"podSetSliceRequiredTopology": HOSTNAME, "podSetSliceSize": 2} if has_slices else {}
    holder = build_holder("w=4x1", pod_set={"topologyRequest": slices}, assignment=TWO_NODES)
    assert list_overassigned_pod_sets(holder, QuotaRequest({"w": Shape(job_count, 1)}, {"w": pod_count})) == expected


def build_pod_on(node, job="w-0", part="p", **options):
    return views.build_pod(job, annotations={names.PART: part}, **options) | {
        "spec": {"nodeSelector": {HOSTNAME: node}}
    }


@pytest.mark.parametrize(
    ("pods", "pod_count", "expected"),
    [
        ([build_pod_on("n1")], 2, {"n0": 1, "n1": 1}),
        ([build_pod_on("n1", part=""), build_pod_on("n1", part="q")], 1, {"n0": 1}),
        ([build_pod_on("n1", job="a-0"), build_pod_on("n1", job="x-0")], 1, {"n0": 1}),
        ([build_pod_on("n0", deleted_at=0), build_pod_on("n1")], 1, {"n1": 1}),
        ([build_pod_on("n0", phase="Succeeded")] * 2, 1, {"n1": 1}),
        ([build_pod_on("n0", phase="Failed")] * 2, 1, {"n0": 1}),
        ([build_pod_on("n0", phase="Unknown")], 2, {"n0": 2}),
        ([build_pod_on("n1")] * 3, 3, {"n0": 1, "n1": 2}),
    ],
)
def test_trimming_keeps_the_nodes_of_its_own_pods_and_then_the_first_that_no_succeeded_pod_used(
    pods, pod_count, expected
):
    holder = build_holder("w=4x1", "p", assignment=TWO_NODES)
    patch = trim_topology_assignments(holder, QuotaRequest(holder.size, {"w": pod_count}), pods)
    kept = patch_workload(holder, **patch.changes).get_topology_assignment("w").pods
    assert {node: count for (node,), count in kept.items()} == expected
