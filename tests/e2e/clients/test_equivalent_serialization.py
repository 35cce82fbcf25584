"""A write that changes only the serialization is accepted and has no effect. A real edit is still refused."""

import json
from random import Random

import pytest
from pydantic import ValidationError

from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.runtime.client import ApiError
from hack.conformance.clients import serialize_like_go
from tests.support import build, serializations
from tests.support.live import clients
from tests.support.objects import get_uid
from tests.support.waits import wait_until

SEEDS = range(40)


def build_pod_with_cpu(cpu, **spec):
    return build.pod(containers=[{"name": "main", "image": "x", "resources": {"requests": {"cpu": cpu}}}], **spec)


async def get_child_snapshots(tenant):
    found = [*await tenant.list_objects(JOB), *await tenant.list_objects(WORKLOAD)]
    return [(get_uid(obj), obj["metadata"]["generation"], obj["metadata"]["annotations"]) for obj in found]


async def submit_rich_jobset(tenant, count=1):
    """The pods are never scheduled, because a volume is missing."""
    rjobs = [serializations.build_full_replicated_job(1) | {"name": f"w{index}"} for index in range(count)]
    await tenant.submit_jobset(*rjobs, queue=None)
    await tenant.wait_for_state("Running")
    await wait_until(lambda: tenant.list_names(JOB), sorted(f"js-{each['name']}-0" for each in rjobs))


async def test_equivalent_serializations_are_accepted_and_change_no_job_or_workload(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(serializations.build_full_replicated_job())
    await tenant.wait_for_state("Running")
    await wait_until(lambda: tenant.list_names(JOB), ["js-w-0", "js-w-1"])
    before = await get_child_snapshots(tenant)
    for seed in SEEDS:
        await tenant.edit_jobset(replicatedJobs=[serializations.build_random_serialization(Random(seed))])
        await tenant.wait_for_state("Running")
    assert await get_child_snapshots(tenant) == before


async def test_real_edits_are_refused_in_any_serialization(tenant):
    await tenant.submit_jobset(serializations.build_full_replicated_job(), queue=None)
    await tenant.wait_for_state("Running")
    for seed, edit in enumerate(serializations.EDITS):
        for base_rjob in (
            serializations.build_full_replicated_job(),
            serializations.build_random_serialization(Random(seed)),
        ):
            with pytest.raises(ApiError, match=r"template: to edit it, set spec.suspend first"):
                await tenant.edit_jobset(replicatedJobs=[serializations.copy_with_values(base_rjob, [edit])])


async def test_resize_can_also_change_the_serialization(tenant):
    await tenant.submit_jobset(build.rjob(template=build_pod_with_cpu(1)), queue=None)
    pods = await tenant.wait_until_running(1)
    await tenant.edit_jobset(replicatedJobs=[build.rjob(width=2, template=build_pod_with_cpu("1000m", hostPID=False))])
    assert pods < await tenant.wait_until_running(1, pods=2)


async def test_largest_jobset_is_within_the_policy_cost_budget(tenant):
    await tenant.run_kubectl("create", "quota", "no-pods", "--hard=pods=0")
    await submit_rich_jobset(tenant, 100)
    await clients.rewrite_jobset(tenant, serialize_like_go, dry_run=True)


async def test_serialization_change_is_refused_if_the_status_has_no_hashes(tenant, controller):
    """The first release wrote no `status.scale.hashes`, and its controller would restart the pods."""
    await tenant.submit_jobset(queue=None)
    await tenant.wait_until_running(1)
    controller.kill()
    await tenant.patch(JOBSET, "js", {"status": {"scale": {"hashes": None}}}, "status")
    with pytest.raises(ApiError, match=r"set spec\.suspend first"):
        await clients.rewrite_jobset(tenant, serialize_like_go)


@pytest.mark.parametrize("client", clients.CLIENTS)
async def test_a_client_writes_a_scaled_jobset_back_and_no_pod_is_lost(tenant, client):
    await tenant.create_queue(a=6)
    policies = {"failurePolicy": {"maxRestarts": 0, "rules": [{"action": "FailJobSet", "name": "any"}]}}
    await tenant.submit_jobset(scale={"maxReplicas": 8}, **policies)
    await tenant.scale_jobset(6)
    pods, before = await tenant.wait_until_running(6, a=6), await get_child_snapshots(tenant)
    for metadata in ({}, {"labels": {"owner": "me"}}, {"finalizers": ["example.com/mine"]}, {"finalizers": []}):
        await clients.rewrite_jobset(tenant, client, **metadata)
        await wait_until(
            lambda: tenant.run_kubectl("get", "jobset/js", "--output=jsonpath={.spec.scale.maxReplicas}"), "8"
        )
        assert (await tenant.wait_until_running(6, a=6), await get_child_snapshots(tenant)) == (pods, before)
    await tenant.edit_jobset(scale={"replicas": None, "maxReplicas": None})
    await tenant.wait_until_running(1, a=1)


async def test_claim_templates_dropped_by_a_go_client_are_restored(tenant):
    request = {"name": "gpu", "exactly": {"deviceClassName": "gpu.sandbox.elastic-controller.io"}}
    claims = [{"name": "gpu", "spec": {"spec": {"devices": {"requests": [request]}}}}]
    pod = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "gpu"}])
    await tenant.submit_jobset(build.rjob(template=pod), queue=None, resourceClaimTemplates=claims)
    pods = await tenant.wait_until_running(1)
    with pytest.raises(ApiError, match="resourceClaimTemplates: cannot change"):
        await tenant.edit_jobset(resourceClaimTemplates=[])
    await clients.rewrite_jobset(tenant, serialize_like_go)
    assert "spec.resourceClaimTemplates" in (await tenant.wait_for_event("FieldsPutBack"))["message"]
    await tenant.edit_jobset(resourceClaimTemplates=[{"name": "gpu", "spec": claims[0]["spec"] | {"metadata": {}}}])
    assert await tenant.wait_until_running(1) == pods


def build_spec_with_claim(**claim):
    container = {"name": "main", "image": "x", "volumeMounts": [{"name": "data", "mountPath": "/data"}]}
    policies = [{"templates": [{"metadata": {"name": "data"}, **claim}]}]
    return {"replicatedJobs": [build.rjob(template=build.pod(containers=[container]))], "volumeClaimPolicies": policies}


def build_storage_spec(amount, **spec):
    return {"resources": {"requests": {"storage": amount}}, **spec}


RULE = {"action": "RestartJobSet"}
IMMUTABLE_FIELDS = {
    "network": ({"network": {"subdomain": ""}}, {"network": {}}, {"network": {"enableDNSHostnames": False}}),
    "successPolicy": (
        {"successPolicy": {"operator": "Any", "targetReplicatedJobs": []}},
        {"successPolicy": {"operator": "Any"}},
        {"successPolicy": {"operator": "Any", "targetReplicatedJobs": ["w"]}},
    ),
    "failurePolicy": (
        {"failurePolicy": {"maxRestarts": 0, "rules": [RULE | {"onJobFailureReasons": []}, RULE]}},
        {"failurePolicy": {"rules": [RULE | {"name": ""}, RULE | {"name": "failurePolicyRule1"}]}},
        {"failurePolicy": {"maxRestarts": 1, "rules": [RULE, RULE]}},
    ),
    "volumeClaimPolicies": (
        build_spec_with_claim(spec=build_storage_spec("1024Mi")),
        build_spec_with_claim(spec=build_storage_spec("1Gi"), status={}),
        build_spec_with_claim(spec=build_storage_spec("1Gi", storageClassName="")),
    ),
}


@pytest.mark.parametrize(("field", "specs"), IMMUTABLE_FIELDS.items(), ids=IMMUTABLE_FIELDS)
async def test_immutable_field_accepts_an_equivalent_serialization(tenant, field, specs):
    original, equivalent, edited = specs
    await tenant.create(JOBSET, build.jobset() | {"spec": build.jobset()["spec"] | original})

    async def replace_field(spec):
        operations = [{"op": "replace", "path": f"/spec/{field}", "value": spec[field]}]
        path = JOBSET.build_path(tenant.namespace, "js")
        await tenant.client.request("PATCH", path, operations, content_type="application/json-patch+json")

    await replace_field(equivalent)
    with pytest.raises(ApiError, match=f"spec.{field}: cannot be changed"):
        await replace_field(edited)
    await replace_field(original)


async def test_a_fraction_of_a_cpu_is_accepted_and_charged(tenant):
    await tenant.create_queue(a=1)
    await tenant.submit_jobset(build.rjob("w", 2, template=build_pod_with_cpu(0.5)))
    await tenant.wait_until_running(2, a=1)


@pytest.mark.parametrize("cpu", [True, [], [1], {}, {"a": 1}, "one"], ids=json.dumps)
async def test_invalid_quantity_is_not_stored(tenant, cpu):
    with pytest.raises(ApiError, match=r"requests\.cpu|quantities must match"):
        await tenant.submit_jobset(build.rjob(template=build_pod_with_cpu(cpu)))


async def test_upstreams_sdk_reads_only_quantities_that_are_quoted(tenant):
    with pytest.raises(ValidationError):
        clients.round_trip_upstream_sdk(await tenant.submit_jobset(build.rjob(template=build_pod_with_cpu(1))))


async def test_depends_on_can_change_while_the_jobset_is_suspended(tenant):
    def build_stages(status):
        return [build.rjob("p"), build.rjob("q") | {"dependsOn": [{"name": "p", "status": status}]}]

    await tenant.submit_jobset(*build_stages("Complete"), queue=None)
    await tenant.wait_for_state("Running")
    with pytest.raises(ApiError, match=r"set spec\.suspend first"):
        await tenant.edit_jobset(replicatedJobs=build_stages("Ready"))
    await tenant.edit_jobset(suspend=True)
    await tenant.edit_jobset(replicatedJobs=build_stages("Ready"))
    await tenant.edit_jobset(suspend=False)
    await tenant.wait_until_running(2)
