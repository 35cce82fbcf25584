import pytest

from elastic_controller.jobset.children.placement import apply_placement
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import QuotaShare
from elastic_controller.kube.kinds import JOB, POD, RESOURCE_FLAVOR, WORKLOAD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from elastic_controller.kueue.capacity_buffer import BUFFER_GATE, BUFFER_GATED
from elastic_controller.kueue.topology_pods import FAILED_NODE_POLICY, POD_INDEX_OFFSET, TOPOLOGY_GATE
from elastic_controller.kueue.topology_request import UNCONSTRAINED
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import assert_steady_state, build_failure_rule, start_cluster, start_topology_cluster
from tests.support.grants import count_granted
from tests.support.objects import get_name
from tests.support.views import build_jobset
from tests.unit.jobset.children.prepared_states import build_reserved_workload


def test_the_flavors_node_labels_and_tolerations_reach_the_pods():
    template = build.pod(nodeSelector={"zone": "z"}, tolerations=[{"key": "own", "operator": "Exists"}])
    (pod,) = start_cluster(build.rjob(template=template), quotas={"a": 0, "b": 1}).api.list_objects(POD)
    assert pod["spec"]["nodeSelector"] == {"zone": "z", "on-b": "yes"}
    assert [toleration["key"] for toleration in pod["spec"]["tolerations"]] == ["own", "b"]


def test_a_granted_flavor_that_is_not_in_the_store_yet_is_waited_for():
    cluster = FakeCluster(build.jobset())
    cluster.run_controller()
    cluster.run_kueue_cycle()
    flavor = cluster.api.get(RESOURCE_FLAVOR, "a")
    cluster.api.delete(RESOURCE_FLAVOR, "a")
    assert (cluster.run_until_stable().get_condition("Granted")["reason"], cluster.jobs) == ("FlavorNotFound", [])
    cluster.api.create(RESOURCE_FLAVOR, flavor)
    assert cluster.run_until_stable().jobs == ["js-w-0"]


def get_job_pod_template(cluster):
    return cluster.api.get(JOB, "js-w-0")["spec"]["template"]


def test_kueues_labels_and_an_admission_checks_updates_reach_the_pods():
    flavor_toleration = {"key": "a", "operator": "Exists"}
    updates = [
        {"name": "other", "labels": {"not": "ours"}},
        {
            "name": "w",
            "labels": {"l": "1"},
            "annotations": {"n": "2"},
            "nodeSelector": {"s": "3"},
            "tolerations": [flavor_toleration, {"key": "t", "operator": "Equal"}, {"key": "t"}],
        },
    ]
    cluster = (
        FakeCluster(build.jobset(), checks=["check"])
        .run_until_stable()
        .set_admission_checks(podSetUpdates=updates)
        .run_until_stable()
    )
    pod, kueue = get_job_pod_template(cluster), keys.KUEUE_PREFIX
    labels = {key: value for key, value in pod["metadata"]["labels"].items() if not key.startswith(names.JOBSET_PREFIX)}
    assert labels == {
        "l": "1",
        kueue + "podset": "w",
        kueue + "local-queue-name": "main",
        kueue + "cluster-queue-name": "cq",
    }
    assert [get_annotation(pod, key) for key in ("n", kueue + "workload", keys.SLICE_NAME)] == [
        "2",
        *[get_name(cluster.holder)] * 2,
    ]
    assert pod["spec"]["nodeSelector"] == {"on-a": "yes", "s": "3"}
    assert pod["spec"]["tolerations"] == [flavor_toleration, {"key": "t", "operator": "Equal"}]


@pytest.mark.parametrize("required", [True, False])
def test_under_topology_pods_are_gated_and_have_a_mode_by_which_kueue_ungates_them(required):
    annotations = {"kueue.x-k8s.io/podset-required-topology": "rack"} if required else None
    template = build.pod(annotations=annotations, schedulingGates=[{"name": "own"}])
    pod = get_job_pod_template(
        FakeCluster(build.jobset(build.rjob(template=template))).add_topology().run_until_stable()
    )
    assert pod["spec"]["schedulingGates"] == [{"name": "own"}, TOPOLOGY_GATE]
    assert get_annotation(pod, UNCONSTRAINED) == ("" if required else "true")


@pytest.mark.parametrize("value", ["no", "zz"])
def test_a_placement_that_contradicts_the_template_frees_the_quota_and_blocks_until_an_edit(value):
    cluster = FakeCluster(build.jobset(), checks=["check"]).run_until_stable()
    cluster.set_admission_checks(podSetUpdates=[{"name": "w", "nodeSelector": {"on-a": value}}]).run_until_stable()
    expected = f"w: nodeSelector has on-a='yes', but admission check check needs '{value}'. Edit the template"
    assert cluster.get_condition("Granted")["message"].startswith(expected)
    assert (cluster.jobs, count_granted(cluster.workloads), cluster.workloads[0]["metadata"]["finalizers"]) == (
        [],
        {},
        [],
    )
    cluster.edit_jobset(replicatedJobs=[build.rjob(template=build.pod("v2"))]).run_until_stable().set_admission_checks()
    assert cluster.run_until_stable().jobs == ["js-w-0"]


def test_without_topology_pods_get_no_scheduling_gate():
    assert "schedulingGates" not in get_job_pod_template(start_cluster())["spec"]


def test_a_template_that_has_the_topology_gate_does_not_get_it_twice():
    template = build.pod(schedulingGates=[TOPOLOGY_GATE])
    pod = get_job_pod_template(
        FakeCluster(build.jobset(build.rjob(template=template))).add_topology().run_until_stable()
    )
    assert pod["spec"]["schedulingGates"] == [TOPOLOGY_GATE]


def test_what_an_earlier_grant_left_in_the_template_is_replaced():
    stale = {"kueue.x-k8s.io/workload": "old", keys.SLICE_NAME: "old", "mine": "kept"}
    stale["autoscaling.x-k8s.io/consume-provisioning-request"] = "old"
    template = build.pod(
        annotations=stale, schedulingGates=[{"name": "kueue.x-k8s.io/topology"}, {"name": "a.io/mine"}]
    )
    template["metadata"]["labels"] = {keys.POD_SET: "old", "kueue.x-k8s.io/cluster-queue-name": "old"}
    cluster = start_cluster(build.rjob(template=template))
    pod = cluster.api.get(JOB, "js-w-0")["spec"]["template"]
    assert "old" not in [*pod["metadata"]["labels"].values(), *pod["metadata"]["annotations"].values()]
    assert (pod["metadata"]["annotations"]["mine"], pod["spec"]["schedulingGates"]) == ("kept", [{"name": "a.io/mine"}])


@pytest.mark.parametrize(
    ("annotations", "expected"), [({}, "0"), ({POD_INDEX_OFFSET: "1"}, "1")], ids=["default", "set by the user"]
)
def test_the_pods_of_a_pod_set_group_get_an_index_offset(annotations, expected):
    template = build.topology_pod(required_topology=build.RACK, group_name="g")
    template["metadata"]["annotations"] |= annotations
    cluster = FakeCluster(build.jobset(build.rjob("leader", template=template), build.rjob("w", 2, template=template)))
    assert get_annotation(get_job_pod_template(cluster.add_topology().run_until_stable()), POD_INDEX_OFFSET) == expected


def test_pods_without_topology_get_no_topology_defaults():
    assert (
        get_job_pod_template(start_cluster())["metadata"]["annotations"]
        .keys()
        .isdisjoint({POD_INDEX_OFFSET, FAILED_NODE_POLICY})
    )


@pytest.mark.parametrize(
    ("job", "spec", "expected"),
    [
        ({}, {}, "Keep"),
        ({}, {"failurePolicy": {"maxRestarts": 0, "rules": [build_failure_rule("RestartJobSet")]}}, "Keep"),
        ({}, {"failurePolicy": {"maxRestarts": 1}}, ""),
        ({}, {"failurePolicy": {"rules": [build_failure_rule("RestartJobAndIgnoreMaxRestarts")]}}, ""),
        ({}, {"scale": {"onResize": "Restart"}}, ""),
        ({"completions": 2}, {}, ""),
        ({"template": build.pod(annotations={FAILED_NODE_POLICY: "Replace"})}, {}, "Replace"),
    ],
)
def test_a_failed_node_is_kept_only_if_no_pod_can_follow_a_succeeded_one(job, spec, expected):
    cluster = FakeCluster(build.jobset(build.rjob(**job), **spec)).add_topology().run_until_stable()
    assert get_annotation(get_job_pod_template(cluster), FAILED_NODE_POLICY) == expected


def test_running_jobs_without_the_default_annotations_are_not_replaced():
    cluster = start_topology_cluster(2)
    for name in cluster.jobs:
        cluster.api.patch(JOB, name, {"spec": {"template": {"metadata": {"annotations": {FAILED_NODE_POLICY: None}}}}})
    pods = cluster.pods
    assert (pods < assert_steady_state(cluster.scale_jobset(3)).pods, cluster.status["ready"]) == (True, 3)


def test_of_two_flavors_with_one_node_label_that_of_the_first_resource_wins():
    cluster = FakeCluster(build.jobset(), {"a": 1, "b": 0})
    for name in "ab":
        cluster.api.patch(RESOURCE_FLAVOR, name, {"spec": {"nodeLabels": {"zone": name}}})
    cluster.run_controller()
    cluster.run_kueue_cycle()
    (workload,) = cluster.workloads
    (assignment,) = workload["status"]["admission"]["podSetAssignments"]
    assignments = [assignment | {"flavors": {"memory": "b", "cpu": "a"}}]
    cluster.api.patch(WORKLOAD, get_name(workload), {"status": {"admission": {"podSetAssignments": assignments}}})
    assert get_job_pod_template(cluster.run_controller())["spec"]["nodeSelector"] == {
        "on-a": "yes",
        "on-b": "yes",
        "zone": "a",
    }


BUFFER_UPDATES = [{"name": "w", "annotations": {BUFFER_GATED: "true"}}]


@pytest.mark.parametrize(("updates", "expected"), [(BUFFER_UPDATES, [BUFFER_GATE]), ([], [])])
def test_only_an_admission_check_can_request_the_capacity_buffer_gate(updates, expected):
    template = build.pod(annotations={BUFFER_GATED: "true"}, schedulingGates=[BUFFER_GATE])
    cluster = FakeCluster(build.jobset(build.rjob(template=template)), checks=["check"]).run_until_stable()
    assert (
        get_job_pod_template(cluster.set_admission_checks(podSetUpdates=updates).run_until_stable())["spec"][
            "schedulingGates"
        ]
        == expected
    )


def test_a_jobset_does_not_start_with_fewer_pods_than_its_capacity_buffer_waits_for():
    cluster = (
        FakeCluster(build.jobset(build.rjob("w", 3)), checks=["check"])
        .run_until_stable()
        .scale_jobset(2)
        .run_until_stable()
    )
    cluster.set_admission_checks(podSetUpdates=BUFFER_UPDATES).run_until_stable()
    assert cluster.jobs == []
    cluster.set_admission_checks(podSetUpdates=BUFFER_UPDATES).run_until_stable()
    (assignment,) = cluster.holder["status"]["admission"]["podSetAssignments"]
    assert (assignment["count"], len(cluster.jobs)) == (2, 2)


def place_template(rjob, part=""):
    workload = build_reserved_workload(part, 1, topologyAssignment={"levels": [build.RACK], "slices": []})
    return apply_placement(build_jobset(rjob), "w", QuotaShare(workload, "w"), {"a": {"spec": {}}})


@pytest.mark.parametrize(("part", "expected"), [("second", "second"), ("", None)])
def test_only_the_pods_of_a_part_have_the_part_annotation(part, expected):
    assert place_template(build.rjob(), part)["metadata"]["annotations"].get(names.PART) == expected


def test_a_job_without_parallelism_is_placed_like_one_that_runs_one_pod_at_a_time():
    rjob = build.rjob(completions=2)
    del rjob["template"]["spec"]["parallelism"]
    assert place_template(rjob) == place_template(build.rjob(completions=2)) != place_template(build.rjob())
