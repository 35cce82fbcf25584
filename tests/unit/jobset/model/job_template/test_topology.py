import json

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.kinds import WORKLOAD
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import assert_steady_state, start_cluster
from tests.support.objects import get_name, get_uid

PREFIX = "kueue.x-k8s.io/podset-"
CONSTRAINTS = "slice-required-topology-constraints"
GROUP_ANNOTATIONS = {"group-name": "g", "required-topology": "rack"}


def build_annotated_pod(annotations):
    return build.pod(annotations={PREFIX + key: value for key, value in annotations.items()})


def build_layer_annotations(*sizes, levels="abcd"):
    return {
        CONSTRAINTS: json.dumps([{"topology": level, "size": size} for level, size in zip(levels, sizes, strict=False)])
    }


@pytest.mark.parametrize(
    ("annotations", "expected"),
    [
        ({}, {}),
        (GROUP_ANNOTATIONS, {"required": "rack", "podSetGroupName": "g"}),
        ({"preferred-topology": "rack"}, {"preferred": "rack"}),
        ({"unconstrained-topology": "True"}, {"unconstrained": True}),
        ({"unconstrained-topology": "false"}, {"unconstrained": False}),
        (
            {"slice-required-topology": "host", "slice-size": "4"},
            {"podSetSliceRequiredTopology": "host", "podSetSliceSize": 4},
        ),
        (build_layer_annotations(4), {"podsetSliceRequiredTopologyConstraints": [{"topology": "a", "size": 4}]}),
        (
            build_layer_annotations(12, 3),
            {"podsetSliceRequiredTopologyConstraints": [{"topology": "a", "size": 6}, {"topology": "b", "size": 3}]},
        ),
    ],
)
def test_annotations_become_the_topology_request(annotations, expected):
    labels = {"podIndexLabel": names.COMPLETION_INDEX, "subGroupIndexLabel": names.JOB_INDEX, "subGroupCount": 3}
    assert topology.build_topology_request(build_annotated_pod(annotations), pods=6, jobs=3) == labels | expected


@pytest.mark.parametrize(
    ("replicated_jobs", "error"),
    [
        ([(8, build_layer_annotations(8, 4, 1))], None),
        ([(8, build_layer_annotations(8, 4, 2, 1))], "must be a JSON list"),
        ([(8, build_layer_annotations(4, 3))], "must be a JSON list"),
        ([(8, build_layer_annotations(4, 2, levels="aa"))], "must be a JSON list"),
        ([(8, build_layer_annotations(0))], "must be a JSON list"),
        ([(8, build_layer_annotations("4"))], "must be a JSON list"),
        ([(8, build_layer_annotations(4, levels=[7]))], "must be a JSON list"),
        *(([(8, {CONSTRAINTS: text})], "must be a JSON list") for text in ("[", "[{}]", "7")),
        ([(8, build_layer_annotations(4) | {"slice-required-topology": "rack"})], "cannot go with"),
        ([(8, build_layer_annotations(16, 2))], "is 16, which is more than its 8 pods"),
        ([(8, {"slice-size": "8"})], None),
        ([(8, {"slice-size": "9"})], "is 9, which is more"),
        ([(1, GROUP_ANNOTATIONS), (4, GROUP_ANNOTATIONS)], None),
        ([(4, GROUP_ANNOTATIONS), (1, GROUP_ANNOTATIONS)], None),
        ([(2, GROUP_ANNOTATIONS), (4, GROUP_ANNOTATIONS)], "one with a single pod"),
        ([(1, GROUP_ANNOTATIONS)], "needs two replicated jobs"),
        ([(1, GROUP_ANNOTATIONS)] * 3, "needs two replicated jobs"),
        ([(1, GROUP_ANNOTATIONS), (4, GROUP_ANNOTATIONS | {"required-topology": "host"})], "the same topology"),
        ([(1, {"group-name": "g"})] * 2, "needs a required or preferred"),
        ([(1, GROUP_ANNOTATIONS | {"group-name": "7"})] * 2, "a name that is no number"),
        ([(1, GROUP_ANNOTATIONS | {"slice-size": "1"})] * 2, None),
        ([(5, build_layer_annotations(4))], None),
        ([(6, build_layer_annotations(4, 2))], "its first size, 4, must divide the pod count, 6"),
    ],
)
def test_what_kueue_would_refuse_is_found_first(replicated_jobs, error):
    entries = (
        build.rjob(f"r{n}", pods, template=build_annotated_pod(annotations))
        for n, (pods, annotations) in enumerate(replicated_jobs)
    )
    found = list(topology.find_topology_errors(JobSet(build.jobset(*entries))))
    assert error in found[0] if error else not found


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ({}, False),
        ({"podSetSliceSize": 0}, False),
        ({"podSetSliceSize": 3}, False),
        ({"podSetSliceSize": 2}, False),
        ({"podsetSliceRequiredTopologyConstraints": [{"size": 2}]}, False),
        ({"podsetSliceRequiredTopologyConstraints": [{"size": 3}, {"size": 1}]}, False),
        ({"podsetSliceRequiredTopologyConstraints": [{"size": 2}, {"size": 1}]}, True),
    ],
)
def test_only_nested_slices_must_divide_the_pod_count(request_, expected):
    assert topology.has_indivisible_layers(Workload(build.workload("w", 9, topologyRequest=request_))) is expected


@pytest.mark.parametrize(
    ("offset", "is_valid"), [("0", True), ("+3", True), ("", False), ("-1", False), ("x", False), ("2147483648", False)]
)
def test_the_pod_index_offset_must_be_a_non_negative_integer(offset, is_valid):
    template = build.pod(annotations={"kueue.x-k8s.io/pod-index-offset": offset})
    errors = list(topology.find_topology_errors(JobSet(build.jobset(build.rjob(template=template)))))
    assert errors == (
        [] if is_valid else ["w: kueue.x-k8s.io/pod-index-offset must be an integer from 0 to 2147483647"]
    )


SLICES_OF_FOUR = {"slice-required-topology": build.RACK, "slice-size": "4"}


def get_slice_sizes(workload):
    request = workload["spec"]["podSets"][0]["topologyRequest"]
    nested = request.get("podsetSliceRequiredTopologyConstraints", [])
    return [layer["size"] for layer in nested] or [request["podSetSliceSize"]]


def store_slice_size(cluster, size):
    (workload,) = cluster.workloads
    (pod_set,) = workload["spec"]["podSets"]
    pod_set = pod_set | {"topologyRequest": pod_set["topologyRequest"] | {"podSetSliceSize": size}}
    workload["spec"]["podSets"] = [pod_set]
    cluster.api.patch(WORKLOAD, get_name(workload), {"metadata": {"annotations": {"example.com/edited": "true"}}})


@pytest.mark.parametrize(("annotations", "expected"), [(SLICES_OF_FOUR, [4]), (build_layer_annotations(4, 2), [2, 2])])
def test_after_a_scale_down_and_an_eviction_only_nested_slices_are_reduced(annotations, expected):
    cluster = (
        start_cluster(build.rjob("w", 8, template=build_annotated_pod(annotations)))
        .scale_jobset(6)
        .run_until_stable()
        .evict_workload()
        .run_until_stable()
    )
    assert (cluster.status["ready"], get_slice_sizes(cluster.holder)) == (6, expected)


def test_a_waiting_workload_with_a_reduced_slice_size_is_corrected_in_place():
    cluster = FakeCluster(
        build.jobset(build.rjob("w", 5, template=build_annotated_pod(SLICES_OF_FOUR))), {"a": 0}
    ).run_until_stable()
    uid = get_uid(cluster.holder)
    store_slice_size(cluster, 1)
    assert get_slice_sizes(cluster.holder) == [1]
    assert (get_uid(assert_steady_state(cluster).holder), get_slice_sizes(cluster.holder)) == (uid, [4])


def test_a_running_workload_with_a_reduced_slice_size_keeps_its_pods():
    cluster = (
        FakeCluster(build.jobset(build.rjob("w", 6, template=build_annotated_pod(SLICES_OF_FOUR))))
        .add_topology()
        .run_until_stable()
    )
    store_slice_size(cluster, 2)
    pods = cluster.pods
    assert (assert_steady_state(cluster).pods, len(pods), get_slice_sizes(cluster.holder)) == (pods, 6, [2])
    assert (
        assert_steady_state(cluster.scale_jobset(4).run_until_stable().scale_jobset(8)).status["ready"],
        len(cluster.pods & pods),
    ) == (8, 4)


def test_a_waiting_jobset_keeps_its_workload_if_its_nested_slices_no_longer_divide_its_pods():
    cluster = FakeCluster(
        build.jobset(build.rjob("w", 8, template=build_annotated_pod(build_layer_annotations(4, 2)))), {"a": 0}
    ).run_until_stable()
    uid = get_uid(cluster.holder)
    assert_steady_state(
        cluster.edit_jobset(
            replicatedJobs=[build.rjob("w", 6, template=build_annotated_pod(build_layer_annotations(4, 2)))]
        )
    )
    assert (get_uid(cluster.holder), get_slice_sizes(cluster.holder)) == (uid, [2, 2])
