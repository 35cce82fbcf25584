import json

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.field_manager_summary import get_summary
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.policies.writers import restore_dropped_fields
from elastic_controller.kube.kinds import JOBSET, RESOURCE_CLAIM_TEMPLATE
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    complete_jobs,
    get_event_messages,
    start_cluster,
    start_elastic_cluster,
)
from tests.support.views import build_jobset, build_managed_fields_entry

LABELLED = {"labels": {"owner": "me"}}
CLAIMS = [{"name": "gpu", "spec": {"spec": {}}}]


def patch_jobset(cluster, metadata=None, **spec):
    cluster.api.patch(JOBSET, "js", {"metadata": metadata or {}, "spec": spec})
    return cluster


def build_managed_fields(*entries):
    return {"managedFields": list(entries)}


# Fields that upstream lacks


@pytest.mark.parametrize(
    ("metadata", "spec"),
    [
        ({}, {}),
        (LABELLED, {}),
        ({"finalizers": ["example.com/mine"]}, {}),
        ({"annotations": {names.LAST_APPLIED: json.dumps({"spec": {"replicatedJobs": []}})}}, {}),
        (build_managed_fields(build_managed_fields_entry("helm", "replicatedJobs", time="2030-01-01T00:00:09Z")), {}),
        ({}, {"ttlSecondsAfterFinished": 60}),
    ],
)
def test_scale_is_restored_whatever_else_the_write_changes(metadata, spec):
    scale = {"replicas": 6, "minReplicas": 2, "step": 2, "unit": "Jobs"}
    applied = {"annotations": {names.LAST_APPLIED: json.dumps({"spec": {"scale": scale}})}}
    cluster = patch_jobset(
        start_cluster(),
        applied | build_managed_fields(build_managed_fields_entry("helm", "scale", "replicatedJobs")),
        scale=scale,
    ).run_until_stable()
    pods = cluster.pods
    assert_steady_state(patch_jobset(cluster, metadata, scale=None, **spec).restart_controller())
    assert (cluster.pods, len(pods), cluster.jobset["spec"]["scale"]) == (pods, 6, scale)
    assert get_event_messages(cluster, "FieldsPutBack") == [
        "Put back spec.scale, which a client dropped. To remove it, replace it with `scale: {}`"
    ]


def test_a_client_that_suspends_and_resumes_keeps_the_size():
    cluster = patch_jobset(
        start_cluster().scale_jobset(6).run_until_stable(), scale=None, suspend=True
    ).run_until_stable()
    assert patch_jobset(cluster, scale=None, suspend=False).run_until_stable().status["ready"] == 6


def test_scale_is_restored_after_the_jobset_has_ended():
    cluster = complete_jobs(start_cluster().scale_jobset(3).run_until_stable(), "w").run_until_stable()
    assert_steady_state(patch_jobset(cluster, scale=None))
    assert (cluster.status["state"], cluster.status["asked"]) == ("Completed", 3)
    assert cluster.jobset["spec"]["scale"]["replicas"] == 3


def test_an_empty_scale_clears_the_field_and_is_not_restored():
    cluster = start_cluster().scale_jobset(6).run_until_stable()
    assert len(assert_steady_state(patch_jobset(cluster, scale={"replicas": None, "unit": "Jobs"})).pods) == 1
    assert "ownFields" not in cluster.status
    assert "scale" not in assert_steady_state(patch_jobset(cluster, scale=None)).jobset["spec"]


@pytest.mark.parametrize("size", [0, 6])
def test_a_client_that_resizes_in_replicated_jobs_keeps_every_key_of_scale(size):
    scale = {"replicas": 4, "maxReplicas": 8, "step": 2, "unit": "Jobs"}
    cluster = start_cluster(build.rjob("w", 2), scale=scale)
    assert_steady_state(patch_jobset(cluster, scale=None, replicatedJobs=[build.rjob("w", size)]))
    assert (len(cluster.pods), cluster.jobset["spec"]["scale"]) == (size, scale | {"replicas": size})


@pytest.mark.parametrize(
    "scale",
    [
        {"replicas": 5_000_000},
        {"replicas": 10_001},
        {"replicas": -1},
        {"minReplicas": 5_000_000},
        {"step": 0},
        {"sizes": [0]},
    ],
    ids=json.dumps,
)
def test_a_forged_copy_beyond_the_limits_is_not_restored(scale):
    cluster = start_cluster()
    pods = cluster.pods
    cluster.api.patch(JOBSET, "js", {"status": {"scale": {"ownFields": {"scale": scale}}}})
    assert (assert_steady_state(cluster).pods, cluster.jobset["spec"].get("scale")) == (pods, None)


def test_a_field_that_was_omitted_before_an_upgrade_is_restored_from_the_earlier_copy():
    cluster = start_cluster().scale_jobset(3).run_until_stable()
    retired = {"beside": "1a2b", "outline": "3c4d", "appliers": {"helm": ""}, "lastApplied": ["scale"]}
    cluster.api.patch(JOBSET, "js", {"status": {"scale": {"ownFields": retired}}})
    assert (
        assert_steady_state(patch_jobset(cluster, scale=None).restart_controller()).jobset["spec"]["scale"]["replicas"]
        == len(cluster.pods)
        == 3
    )


def test_a_go_client_that_defaults_zero_replicas_to_one_does_not_resize():
    cluster = start_cluster(build.rjob("w", 0), scale={"replicas": 3})
    assert (
        len(patch_jobset(cluster, LABELLED, scale=None, replicatedJobs=[build.rjob("w", 1)]).run_until_stable().pods)
        == 3
    )


def test_an_elastic_jobset_yields_while_its_scale_cannot_be_restored():
    cluster = start_elastic_cluster()
    cluster.client.should_reject = lambda kind, body: kind is JOBSET and "spec" in body
    patch_jobset(cluster, LABELLED, scale=None).add_competing_workload(2).run_until_stable()
    assert (len(cluster.pods), cluster.get_condition("WriteRefused")["reason"]) == (4, "JobSetUpdateFailed")


@pytest.mark.parametrize("quota", [0, 8])
def test_claim_templates_are_restored(quota):
    pod = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "gpu"}])
    cluster = start_cluster(build.rjob(template=pod), resourceClaimTemplates=CLAIMS, quotas={"a": quota})
    before = cluster.pods, cluster.workloads, cluster.api.list_objects(RESOURCE_CLAIM_TEMPLATE)
    assert_steady_state(patch_jobset(cluster, resourceClaimTemplates=None))
    assert (cluster.pods, cluster.workloads, cluster.api.list_objects(RESOURCE_CLAIM_TEMPLATE)) == before
    assert cluster.jobset["spec"]["resourceClaimTemplates"] == CLAIMS


# Manifests with `suspend: true`

APPLIED = build_managed_fields(build_managed_fields_entry("flux", "replicatedJobs", "suspend", operation="Apply"))
NOT_APPLIED = build_managed_fields(build_managed_fields_entry("flux", "replicatedJobs", operation="Apply"))


def start_with_lifted_suspend():
    return FakeCluster(build.jobset(suspend=True), options=Options(lift_initial_suspend=True)).run_until_stable()


def reapply_manifest(cluster):
    """The fake API server does not track `managedFields`, so this updates them when `spec.suspend` is cleared."""
    patch_jobset(cluster, APPLIED, suspend=True)
    real_patch = cluster.api.patch

    def patch_with_managed_fields(kind, name, changes):
        lifts = kind is JOBSET and changes.get("spec") == {"suspend": False}
        return real_patch(kind, name, changes | {"metadata": changes["metadata"] | NOT_APPLIED} if lifts else changes)

    cluster.api.patch = patch_with_managed_fields
    cluster.run_until_stable().api.patch = real_patch
    return cluster


def test_the_field_is_left_to_a_controller_that_keeps_setting_it():
    cluster = start_with_lifted_suspend()
    pods = cluster.pods
    for _ in range(30):
        assert not reapply_manifest(cluster.advance_time(600)).jobset["spec"]["suspend"]
    for _ in range(10):
        reapply_manifest(cluster.advance_time(5))
    assert_steady_state(cluster)
    assert (cluster.pods, cluster.jobset["spec"]["suspend"], cluster.status["state"]) == (pods, True, "Running")
    assert cluster.get_condition("SuspendIgnored")["reason"] == "SuspendReapplied"
    patch_jobset(cluster, APPLIED, suspend=False).run_until_stable()
    assert (cluster.get_condition("SuspendIgnored"), reapply_manifest(cluster).status["state"]) == ({}, "Suspended")


@pytest.mark.parametrize(
    "metadata",
    [
        build_managed_fields(build_managed_fields_entry("a-launcher", "suspend", operation="Apply")),
        build_managed_fields(*APPLIED["managedFields"], build_managed_fields_entry("kubectl-patch", "suspend")),
        build_managed_fields(build_managed_fields_entry("kubectl-client-side-apply", "suspend"))
        | {"annotations": {names.LAST_APPLIED: json.dumps({"metadata": {"uid": "1"}, "spec": {"suspend": True}})}},
    ],
    ids=["a server-side patch", "applied after a patch", "read, edited and applied"],
)
def test_a_deliberate_suspend_pauses(metadata):
    assert (
        patch_jobset(start_with_lifted_suspend(), metadata, suspend=True).run_until_stable().status["state"]
        == "Suspended"
    )


def test_a_manifest_that_has_been_applied_without_the_field_can_pause_with_it():
    cluster = reapply_manifest(start_with_lifted_suspend())
    assert "kubectl patch" in get_event_messages(cluster, "SuspendLifted")[0]
    later = build_managed_fields(
        build_managed_fields_entry("flux", "replicatedJobs", operation="Apply", time="2030-01-01T00:00:09Z")
    )
    assert reapply_manifest(patch_jobset(cluster, later).run_until_stable()).status["state"] == "Suspended"


def test_an_earlier_write_by_a_go_client_does_not_keep_the_jobset_suspended():
    cluster = FakeCluster(build.jobset(suspend=True), options=Options(lift_initial_suspend=True))
    writers = build_managed_fields(
        build_managed_fields_entry("kubectl-create", ".", "suspend"),
        build_managed_fields_entry("an-operator", "replicatedJobs"),
    )
    assert (
        patch_jobset(cluster, writers, replicatedJobs=[build.rjob(suspend=False)]).run_until_stable().status["ready"]
        == 1
    )


@pytest.mark.parametrize("text", ["", "[1]", "{", '{"spec": 1, "metadata": null}'])
def test_a_broken_annotation_of_kubectls_does_no_harm(text):
    cluster = patch_jobset(start_with_lifted_suspend(), {"annotations": {names.LAST_APPLIED: text}}).run_until_stable()
    assert reapply_manifest(cluster).status["state"] == "Running"


def test_a_quota_policy_that_a_client_drops_is_restored():
    cluster = FakeCluster(build.pipeline(), {"a": 4}).run_until_stable()
    cluster.api.patch(JOBSET, "js", {"spec": {"quotaPolicy": None}})
    assert (cluster.run_until_stable().jobset["spec"]["quotaPolicy"], len(cluster.pods)) == ("PerStage", 3)
    assert cluster.edit_jobset(quotaPolicy="AllAtOnce").run_until_stable().jobset["spec"]["quotaPolicy"] == "AllAtOnce"
    assert "quotaPolicy" not in cluster.status["ownFields"]


@pytest.mark.parametrize(("suspend", "applied_at"), [(True, "2030-01-01T00:00:00Z"), (False, "")])
def test_the_store_gets_the_omitted_fields_and_while_suspended_the_time_of_the_last_apply(suspend, applied_at):
    jobset = build_jobset(suspend=suspend, stored={"ownFields": {"quotaPolicy": "PerStage"}}).raw
    entry = build_managed_fields_entry("flux", "replicatedJobs", operation="Apply")
    jobset["metadata"] |= {"generation": 1, "managedFields": [entry]}
    restored = restore_dropped_fields(jobset)
    assert restored["spec"] == jobset["spec"] | {"quotaPolicy": "PerStage"}
    assert get_summary(restored).applied_at == applied_at
