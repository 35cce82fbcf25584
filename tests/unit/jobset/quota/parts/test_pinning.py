from collections import Counter
from dataclasses import replace

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.quota.parts import pinning
from elastic_controller.kube.kinds import NODE, POD, RESOURCE_FLAVOR, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_label
from elastic_controller.kueue import keys
from elastic_controller.kueue.topology_assignment import HOSTNAME, TopologyAssignment
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    enforce_quota,
    get_evicted_workload_names,
    get_part_sizes,
    get_pod_nodes,
    run_for_seconds,
    start_topology_cluster,
    start_with_admission_check,
)
from tests.support.objects import get_name
from tests.unit.jobset.quota.views import (
    add_condition,
    build_holder,
    build_topology_assignment,
)

PREFERRED_RACK_TEMPLATE = build.topology_pod(preferred_topology=build.RACK)


def get_racks_in_use(cluster):
    return sorted(node.split("-")[0] for node in get_pod_nodes(cluster).values())


def test_a_gang_grows_and_shrinks_within_its_rack_and_its_survivors_stay():
    cluster = start_topology_cluster(2)
    first = get_pod_nodes(cluster)
    for size, parts in ((4, [2, 2]), (2, [2]), (3, [2, 1]), (1, [1]), (4, [1, 3])):
        assert_steady_state(cluster.scale_jobset(size))
        assert (get_racks_in_use(cluster), get_part_sizes(cluster), cluster.status["ready"]) == (
            ["r0"] * size,
            parts,
            size,
        )
        assert min(first.items()) in get_pod_nodes(cluster).items()
    assert not any(get_annotation(workload, keys.REPLACEMENT_FOR) for workload in cluster.workloads)


def test_with_the_rack_full_the_growth_waits_and_says_where():
    cluster = assert_steady_state(start_topology_cluster(3).scale_jobset(5))
    granted = cluster.get_condition("Granted")
    assert (granted["reason"], get_racks_in_use(cluster)) == ("GrowthWaiting", ["r0"] * 3)
    assert granted["message"].startswith(f"It must grow in {build.RACK} r0: ")
    assert "allows to fit only 1 out of 2" in granted["message"]
    assert [(part["state"], part.get("flavor"), part["place"]) for part in cluster.status["parts"]] == [
        ("Admitted", "a", f"{build.RACK}=r0: r0-n0, r0-n1"),
        ("Waiting", None, f"{build.RACK}=r0"),
    ]


def test_a_preferred_rack_is_used_while_it_has_capacity_and_any_other_after_that():
    cluster = assert_steady_state(start_topology_cluster(2, template=PREFERRED_RACK_TEMPLATE).scale_jobset(3))
    assert get_racks_in_use(cluster) == ["r0"] * 3
    assert get_racks_in_use(assert_steady_state(cluster.scale_jobset(5))) == ["r0"] * 3 + ["r1"] * 2


def test_nobody_is_preempted_for_a_rack_that_is_only_preferred():
    cluster = (
        start_topology_cluster(2, template=PREFERRED_RACK_TEMPLATE)
        .add_competing_workload(2, priority=-1)
        .run_until_stable()
    )
    assert (get_racks_in_use(assert_steady_state(cluster.scale_jobset(4))), get_evicted_workload_names(cluster)) == (
        ["r0", "r0", "r1", "r1"],
        set(),
    )


@pytest.mark.parametrize("template", [build.topology_pod(unconstrained_topology="true"), build.pod()])
def test_unconstrained_pods_grow_into_any_rack(template):
    assert (
        get_racks_in_use(assert_steady_state(start_topology_cluster(3, template=template).scale_jobset(7)))
        == ["r0"] * 4 + ["r1"] * 3
    )


def test_each_job_of_a_part_gets_one_node_also_when_several_start_again():
    template = build.topology_pod(slice_required_topology=HOSTNAME, slice_size="2")
    cluster = assert_steady_state(
        start_topology_cluster(1, 2, template, failurePolicy={"maxRestarts": 1}).scale_jobset(4)
    )

    def get_job_nodes():
        return {(pod.rsplit("-", 2)[0], node) for pod, node in get_pod_nodes(cluster).items()}

    before = get_job_nodes()
    assert (len(before), len(cluster.pods)) == (4, 8)
    assert_steady_state(cluster.finish_job("js-w-2", "Failed"))
    assert (get_job_nodes(), count_removed_pods(cluster)) == (before, 8)


def test_workers_join_the_rack_of_their_groups_leader():
    template = build.topology_pod(required_topology=build.RACK, group_name="gang")
    rjobs = build.rjob("leader", 1, 1, template), build.rjob("w", 0, 1, template)
    cluster = enforce_quota(
        FakeCluster(build.jobset(*rjobs, scale={"replicatedJob": "w"})).add_topology()
    ).run_until_stable()
    assert assert_steady_state(cluster.scale_jobset(4)).get_condition("Granted")["reason"] == "GrowthWaiting"
    assert get_racks_in_use(assert_steady_state(cluster.scale_jobset(3))) == ["r0"] * 4


def clear_node_store(cluster):
    cluster.informers.stores[NODE].replace({}, "0")
    return cluster


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda: start_topology_cluster(1, 2, scale={"unit": "Pods"}), "only by whole Jobs"),
        (lambda: clear_node_store(start_topology_cluster(2)), "list and watch Nodes"),
        (
            lambda: (
                start_topology_cluster(4, 1, build.topology_pod(slice_required_topology=build.RACK, slice_size="4"))
                .scale_jobset(2)
                .run_until_stable()
            ),
            "incomplete group",
        ),
    ],
)
def test_what_is_not_safe_is_refused_with_the_remedy(start, cause):
    cluster = start().scale_jobset(4).run_until_stable()
    granted = cluster.get_condition("Granted")
    assert (granted["reason"], len(cluster.workloads), cluster.status["ready"]) == ("CannotGrowInPlace", 1, 2)
    assert cause in granted["message"]
    assert "Suspend and resume" in granted["message"]
    assert (
        cluster.edit_jobset(suspend=True)
        .run_until_stable()
        .edit_jobset(suspend=False)
        .run_until_stable()
        .status["ready"]
        == 4
    )


def test_a_part_waits_for_the_flavor_of_the_running_pods_though_another_is_free():
    cluster = start_with_admission_check(quotas={"a": 2, "b": 8}).scale_jobset(4).run_until_stable()
    assert (get_part_sizes(cluster), cluster.get_condition("Granted")["reason"]) == ([2], "GrowthWaiting")
    assert_steady_state(cluster.set_quota(a=4, b=8).run_until_stable().set_admission_checks())
    assert [part["flavor"] for part in cluster.status["parts"]] == ["a", "a"]


def test_a_part_on_a_flavor_that_cannot_be_ruled_out_is_never_used_and_backs_off():
    cluster = start_with_admission_check(quotas={"a": 2, "b": 8})
    cluster.api.patch(RESOURCE_FLAVOR, "b", {"spec": {"nodeLabels": None}})
    cluster.scale_jobset(4)
    for _ in range(20):
        run_for_seconds(cluster.set_admission_checks(), 5)
    assert (len(cluster.pods), count_removed_pods(cluster), cluster.status["nextSequence"]) == (2, 0, 5)
    assert "got flavor b, but the other pods are on a" in cluster.get_condition("Granted")["message"]


def test_a_part_in_another_rack_is_never_used():
    cluster = start_topology_cluster(2).scale_jobset(4).run_controller().run_kueue_cycle()
    assert get_label(cluster.api.get(NODE, "r0-n1"), build.RACK) == "r0"
    cluster.api.patch(NODE, "r0-n1", {"metadata": {"labels": {build.RACK: "r9"}}})
    cluster.run_until_stable(skips_time=False)
    assert (get_part_sizes(cluster), len(cluster.pods), cluster.get_condition("Granted")["reason"]) == (
        [2],
        2,
        "PartLost",
    )


def test_the_parts_follow_a_holder_whose_only_node_is_replaced_from_another_rack():
    cluster = assert_steady_state(start_topology_cluster(2).scale_jobset(4))
    (assignment,) = cluster.holder["status"]["admission"]["podSetAssignments"]
    moved = assignment | {"topologyAssignment": TopologyAssignment([HOSTNAME], Counter({("r1-n0",): 2})).to_json()}
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"status": {"admission": {"podSetAssignments": [moved]}}})
    for pod in sorted(cluster.pods)[:2]:
        cluster.api.remove(POD, pod)
    assert get_racks_in_use(assert_steady_state(cluster)) == ["r1"] * 4


def test_renaming_a_rack_node_by_node_stops_no_pod():
    cluster = assert_steady_state(start_topology_cluster(3, racks={"nodes": 3}).scale_jobset(6))
    for node in ("r0-n2", "r0-n0", "r0-n1"):
        cluster.api.patch(NODE, node, {"metadata": {"labels": {build.RACK: "new"}}})
        assert (assert_steady_state(cluster).status["ready"], count_removed_pods(cluster)) == (6, 0)


def test_a_part_is_pinned_to_the_required_domain_of_a_topology_without_a_hostname_level():
    cluster = start_topology_cluster(2, racks={"levels": [build.RACK]}).scale_jobset(4).run_until_stable()
    (selector,) = (each["spec"]["podSets"][0]["template"]["spec"]["nodeSelector"] for each in cluster.workloads[1:])
    assert (selector[build.RACK], cluster.status["ready"]) == ("r0", 4)


RACK_PIN = f"a {build.RACK}=r0"
NO_NODES = 'pod set w: topology "default" allows to fit only 1 out of 2 pod(s)'


def build_holder_in_racks(*racks, **options):
    return build_holder(assignment=build_topology_assignment(dict.fromkeys(racks, 1), build.RACK), **options)


def build_pending_part(pin, reason, message):
    part = build_holder(part="p", state="pending", annotations={names.PIN: pin})
    return add_condition(part, "QuotaReserved", reason, False, message=message, observedGeneration=1)


@pytest.mark.parametrize(
    ("racks", "pending", "expected"),
    [
        (["r0"], None, RACK_PIN),
        (["r0", "r1"], None, "a"),
        (["r0"], build_pending_part(RACK_PIN, "WaitingForQuota", "insufficient unused quota"), RACK_PIN),
        (["r0"], build_pending_part(RACK_PIN, "WaitingForPreemptedWorkloads", NO_NODES), RACK_PIN),
        (["r0"], build_pending_part(RACK_PIN, "TopologyPlacementFailed", NO_NODES), "a"),
        (["r0"], build_pending_part("a", "WaitingForQuota", "insufficient unused quota"), "a"),
    ],
)
def test_the_single_preferred_domain_is_tried_until_kueue_finds_no_nodes_in_it(racks, pending, expected):
    jobset = views.build_jobset(build.rjob(template=PREFERRED_RACK_TEMPLATE))
    assert str(pinning.compute_pin(ClusterLister(), jobset, "w", [build_holder_in_racks(*racks)], pending)) == expected


def test_a_part_in_another_domain_is_misplaced_but_has_not_drifted_if_no_node_was_assigned():
    jobset = views.build_jobset(build.rjob(template=build.topology_pod(required_topology=build.RACK)))
    arguments = ClusterLister(), jobset, build_holder_in_racks("r1", part="p"), [build_holder_in_racks("r0")]
    assert pinning.get_placement_mismatch(*arguments) == f"is in {build.RACK} r1, but the other pods are in r0"
    assert pinning.get_placement_drift(*arguments) is None


@pytest.mark.parametrize(("other_zone", "has_affinity"), [("1", False), ("2", True), ("3", False)])
def test_another_flavor_is_excluded_by_affinity_only_if_the_node_selector_allows_it(other_zone, has_affinity):
    labels = {"a": {"zone": "2"}, "b": {"zone": other_zone, "spot": "true"}}
    snapshot = replace(
        FakeCluster(build.jobset(), {"a": 1, "b": 1}).build_snapshot(),
        flavors={name: {"spec": {"nodeLabels": node_labels}} for name, node_labels in labels.items()},
    )
    spec = pinning.build_pinned_template(snapshot, views.build_jobset(), "w", pinning.Pin(frozenset("a")), "cq")["spec"]
    assert (spec["nodeSelector"], "affinity" in spec) == ({"zone": "2"}, has_affinity)
