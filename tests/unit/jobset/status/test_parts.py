from collections import Counter

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.slices import Slices
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.status.parts import build_parts_status, get_flavors_in_use
from elastic_controller.kueue import keys
from elastic_controller.kueue.topology_assignment import TopologyAssignment
from tests.support import build
from tests.support.views import build_sizes, build_workload

ZONE = "example.com/zone"


def build_holder(state="admitted", part="extra", flavor="a", counts=None, request=None, annotations=()):
    """Each pod set is pinned to zone `z1`. With a topology `request`, it is assigned racks `r1` and `r2` there."""
    counts = counts or {"w": 2}
    sizes = ",".join(f"{name}={count}x1" for name, count in counts.items())
    raw = build_workload(state, part, annotations={names.SIZES: sizes, **dict(annotations)}).raw
    pod_set = {"template": build.pod(nodeSelector={ZONE: "z1"}), "topologyRequest": request or {}}
    raw["spec"]["podSets"] = [{"name": name, "count": count, **pod_set} for name, count in counts.items()]
    racks = TopologyAssignment([ZONE, build.RACK], Counter([("z1", "r1"), ("z1", "r2")]))
    topology = {"topologyAssignment": racks.to_json()} if request else {}
    assignments = [
        {"name": name, "count": count, "flavors": {"cpu": flavor}, **topology} for name, count in counts.items()
    ]
    raw["status"]["admission"] = {"clusterQueue": "cq", "podSetAssignments": assignments}
    return Workload(raw)


def serialize_parts(*holders):
    parts = Parts({holder.part: Slices(holder=holder) for holder in holders}, [])
    entries = build_parts_status(ClusterLister(), parts)
    return entries and [entry.to_json() for entry in entries]


def test_all_workloads_are_listed_only_if_one_is_a_part():
    main, part = build_holder(part=""), build_holder("pending", counts={"idle": 0, "w": 1})
    assert serialize_parts(main) is None
    assert serialize_parts(main, part) == [
        {"workload": "main", "state": "Admitted", "size": build_sizes(w=(2, 1)), "flavor": "a"},
        {"workload": "extra", "state": "Waiting", "size": build_sizes(w=(1, 1))},
    ]


@pytest.mark.parametrize(
    ("state", "annotations", "expected"),
    [
        ("pending", {keys.GATED_BY: names.STAGE}, "Gated"),
        ("pending", {}, "Waiting"),
        ("requeued", {}, "Waiting"),
        ("reserved", {}, "Checking"),
        ("admitted", {}, "Admitted"),
        ("evicted", {}, "Evicted"),
    ],
)
def test_the_state_of_a_part_follows_its_admission(state, annotations, expected):
    assert serialize_parts(build_holder(state, annotations=annotations))[0]["state"] == expected


@pytest.mark.parametrize(
    ("state", "topology_request", "counts", "expected"),
    [
        ("admitted", {"required": ZONE}, {"w": 2}, f"{ZONE}=z1: r1, r2"),
        ("admitted", {"preferred": ZONE}, {"w": 2}, f"{ZONE}=z1: r1, r2"),
        ("admitted", {"preferred": build.RACK}, {"w": 2}, "r1, r2"),
        ("admitted", {"unconstrained": True}, {"v": 2, "w": 2}, "r1, r2; r1, r2"),
        ("admitted", {}, {"v": 2, "w": 2}, None),
        ("pending", {"required": ZONE}, {"w": 2}, f"{ZONE}=z1"),
        ("pending", {"required": build.RACK}, {"w": 2}, None),
    ],
)
def test_a_part_reports_its_assigned_domains_and_while_pending_only_its_pinned_domain(
    state, topology_request, counts, expected
):
    assert serialize_parts(build_holder(state, counts=counts, request=topology_request))[0].get("place") == expected


def test_a_flavor_is_in_use_only_if_it_is_reserved_for_at_least_one_pod():
    unused = None, build_holder("pending", flavor="pending"), build_holder(flavor="empty", counts={"w": 0})
    assert get_flavors_in_use(build_holder(), *unused, build_holder("reserved", flavor="b")) == {"a", "b"}
