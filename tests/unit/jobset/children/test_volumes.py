import pytest

from elastic_controller.jobset.children.volumes import find_pvc_conflict
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import POD, PVC, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_controller_reference
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.objects import get_name, get_uid
from tests.support.views import build_jobset
from tests.unit.jobset.children.prepared_states import prepare_context


@pytest.mark.parametrize(
    ("retention", "storage", "fault"),
    [("Delete", "1Gi", "must be Retain"), ("Retain", "2Gi", "differs from its template"), ("Retain", "1024Mi", None)],
)
def test_a_claim_that_exists_must_match_and_be_retained(retention, storage, fault):
    template = {"metadata": {"name": "data"}, "spec": {"resources": {"requests": {"storage": storage}}}}
    policy = {"templates": [template], "retentionPolicy": {"whenDeleted": retention}}
    cluster = FakeCluster(build.jobset(volumeClaimPolicies=[policy]))
    cluster.create(
        PVC,
        PVC.build_object({"name": "data-js"}, spec={"resources": {"requests": {"storage": "1Gi"}}, "volumeName": "v"}),
    )
    if fault:
        assert fault in cluster.run_until_stable().get_condition("Unsupported")["message"]
        assert not cluster.workloads
        cluster.api.delete(PVC, "data-js")
    assert cluster.run_until_stable().status["ready"] == 1
    cluster.api.patch(PVC, "data-js", {"spec": {"resources": {"requests": {"storage": "9Gi"}}}})
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "Preempted")
    assert cluster.run_until_stable().status["ready"] == 1


@pytest.mark.parametrize("retention", ["Delete", "Retain"])
def test_a_pvc_is_made_once_and_given_to_the_pods_that_mount_it(retention):
    templates = [
        {"metadata": {"name": name, "labels": {"own": "x"}}, "spec": {"volumeMode": "Block"}}
        for name in ("data", "idle")
    ]
    policy = {"templates": templates, "retentionPolicy": {"whenDeleted": retention}}
    template = build.pod(volumes=[{"name": "own"}], initContainers=[{"name": "i", "volumeMounts": [{"name": "data"}]}])
    cluster = FakeCluster(build.jobset(build.rjob(template=template), volumeClaimPolicies=[policy]))
    cluster.create(
        PVC, PVC.build_object({"name": "data-js", "annotations": {names.JOBSET_UID: get_uid(cluster.jobset)}}, spec={})
    )
    pvc = cluster.run_until_stable().api.get(PVC, "idle-js")
    assert (pvc["metadata"]["labels"], pvc["spec"]) == ({"own": "x", names.JOBSET_NAME: "js"}, {"volumeMode": "Block"})
    assert (get_annotation(pvc, names.JOBSET_UID), bool(get_controller_reference(pvc))) == (
        get_uid(cluster.jobset),
        retention == "Delete",
    )
    mounted = {"name": "data", "persistentVolumeClaim": {"claimName": "data-js"}}
    assert cluster.api.list_objects(POD)[0]["spec"]["volumes"] == [{"name": "own"}, mounted]


@pytest.mark.parametrize(
    ("metadata", "spec", "error"),
    [
        ({}, {"volumeMode": "Filesystem"}, "differs from its template in volumeMode"),
        ({}, {"volumeMode": "A"}, "differs from its template in volumeMode"),
        ({"deletionTimestamp": "2030-01-01T00:00:00Z"}, {"volumeMode": "Block"}, "is being deleted"),
    ],
)
def test_a_conflict_names_what_is_wrong_with_the_pvc(metadata, spec, error):
    template = {"metadata": {"name": "data"}, "spec": {"volumeMode": "Block"}}
    cluster = FakeCluster(
        build.jobset(volumeClaimPolicies=[{"templates": [template], "retentionPolicy": {"whenDeleted": "Retain"}}])
    )
    cluster.create(PVC, PVC.build_object({"name": "data-js", **metadata}, spec=spec))
    assert cluster.run_until_stable().get_condition("Unsupported")["message"].endswith(error)


def test_a_conflicting_claim_is_found_although_an_earlier_one_does_not_exist():
    templates = [{"metadata": {"name": name}} for name in ("cache", "data")]
    policy = {"templates": templates, "retentionPolicy": {"whenDeleted": "Delete"}}
    jobset = prepare_context(build_jobset(volumeClaimPolicies=[policy])).jobset
    assert "data-js exists already" in find_pvc_conflict(jobset, {"data-js": PVC.build_object({"name": "data-js"})})
