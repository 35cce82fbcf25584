"""DRA with the real scheduler on simulated GPUs, and the samples for shared ones."""

import copy

import pytest

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import CLUSTER_QUEUE, DRA_API, JOBSET, RESOURCE_CLAIM_TEMPLATE, WORKLOAD
from elastic_controller.kube.objects import Kind, get_controller_reference, get_label, get_nested
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from tests.support import build
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until

RESOURCE_CLAIM = Kind(DRA_API, "ResourceClaim", "resourceclaims")
DEVICES, GPUS = "sandbox.elastic-controller.io/gpu", "nvidia.com/gpu"
PERCENT = "elastic-controller.io/gpu-percent"


def load_sample(name):
    (jobset,) = manifests.load_objects(manifests.SAMPLES / f"{name}.yaml")
    return {**jobset, "metadata": {"name": "js", "labels": {keys.QUEUE_NAME: build.QUEUE}}}


async def open_queue(tenant, resource, quota):
    await tenant.create_queue(a=0)
    flavors = [{"name": "a", "resources": [{"name": resource, "nominalQuota": str(quota)}]}]
    groups = [{"coveredResources": [resource], "flavors": flavors}]
    await tenant.client.patch(CLUSTER_QUEUE, "", tenant.namespace, {"spec": {"resourceGroups": groups}})


async def wait_for_reservation(tenant, amount):
    async def get_reservation():
        (flavor,) = (await tenant.client.get(CLUSTER_QUEUE, "", tenant.namespace))["status"]["flavorsReservation"]
        return flavor["resources"][0]["total"]

    await wait_until(get_reservation, amount)


async def get_devices_by_pod(tenant):
    """Returns each allocated device as (pool, device), keyed by pod UID."""
    allocated = (each for each in await tenant.list_objects(RESOURCE_CLAIM) if get_nested(each, "status", "allocation"))
    results = {
        get_controller_reference(each)["uid"]: each["status"]["allocation"]["devices"]["results"][0]
        for each in allocated
    }
    return {uid: (result["pool"], result["device"]) for uid, result in results.items()}


async def get_gpu_models(tenant):
    return sorted(device.split("-")[0] for _, device in (await get_devices_by_pod(tenant)).values())


async def test_devices_follow_the_size_and_surviving_pods_keep_their_devices(tenant):
    await open_queue(tenant, DEVICES, 4)
    jobset = await tenant.create(JOBSET, load_sample("dra"))
    await tenant.wait_until_running(2)
    first = await get_devices_by_pod(tenant)
    (template,), (workload,) = await tenant.list_objects(RESOURCE_CLAIM_TEMPLATE), await tenant.list_objects(WORKLOAD)
    assert get_controller_reference(template)["uid"] == get_uid(jobset)
    created = next(state[WORKLOAD] for state in await tenant.observer.get_history(tenant.namespace) if state[WORKLOAD])
    assert int(template["metadata"]["resourceVersion"]) < int(
        created[get_name(workload)]["metadata"]["resourceVersion"]
    )

    await tenant.scale_jobset(5)
    await tenant.wait_for_condition("Granted", containing=f"quota for {DEVICES}")
    await tenant.scale_jobset(4)
    await tenant.wait_until_running(4)
    grown = await get_devices_by_pod(tenant)
    assert (first.items() < grown.items(), len(set(grown.values())), await get_gpu_models(tenant)) == (
        True,
        4,
        ["a100"] * 4,
    )
    await tenant.scale_jobset(1)
    await wait_until(lambda: get_gpu_models(tenant), ["a100"])
    await wait_for_reservation(tenant, "1")

    smaller = copy.deepcopy(jobset["spec"]["resourceClaimTemplates"])
    selector = smaller[0]["spec"]["spec"]["devices"]["requests"][0]["exactly"]["selectors"][0]["cel"]
    selector["expression"] = selector["expression"].replace('"40Gi")) >= 0', '"20Gi")) < 0')
    with pytest.raises(ApiError, match=r"resourceClaimTemplates.*set spec\.suspend first"):
        await tenant.edit_jobset(resourceClaimTemplates=smaller)
    await tenant.edit_jobset(suspend=True, resourceClaimTemplates=smaller)
    await wait_until(lambda: tenant.list_objects(RESOURCE_CLAIM), [])
    await wait_for_reservation(tenant, "0")
    await tenant.edit_jobset(suspend=False)
    await wait_until(lambda: get_gpu_models(tenant), ["t4"])
    (replacement,) = await tenant.list_names(RESOURCE_CLAIM_TEMPLATE)
    assert replacement != get_name(template)


async def test_a_template_of_the_namespace_is_waited_for(tenant):
    await open_queue(tenant, DEVICES, 2)
    manifest = load_sample("dra")
    (inline,) = manifest["spec"].pop("resourceClaimTemplates")
    await tenant.create(JOBSET, manifest)
    await tenant.wait_for_condition("Unsupported", containing="ResourceClaimTemplate large does not exist")
    assert await tenant.list_objects(WORKLOAD) == []
    await tenant.create(
        RESOURCE_CLAIM_TEMPLATE, RESOURCE_CLAIM_TEMPLATE.build_object({"name": "large"}, spec=inline["spec"])
    )
    await tenant.wait_until_running(2)
    await wait_for_reservation(tenant, "2")


async def test_a_claim_named_directly_and_a_bad_selector_get_no_workload(tenant):
    await tenant.submit_jobset(
        build.rjob(template=build.pod(resourceClaims=[{"name": "gpu", "resourceClaimName": "shared"}])), name="direct"
    )
    manifest = load_sample("dra")
    request = manifest["spec"]["resourceClaimTemplates"][0]["spec"]["spec"]["devices"]["requests"][0]
    request["exactly"]["selectors"] = [{"cel": {"expression": "not cel"}}]
    await tenant.create(JOBSET, manifest)
    await tenant.wait_for_condition("Unsupported", "direct", containing="Use resourceClaimTemplateName")
    await tenant.wait_for_condition("WriteRefused", containing="compilation failed")
    assert await tenant.list_objects(WORKLOAD) == []


@pytest.mark.parametrize(("policy", "quotas"), [("PerStage", "121"), ("AllAtOnce", "431")])
async def test_the_pipeline_runs_each_stage_on_its_own_model(tenant, policy, quotas):
    await open_queue(tenant, DEVICES, max(quotas))
    pipeline, stages = load_sample("pipeline"), {"preprocess": ["l4"], "infer": ["a100"] * 2, "postprocess": ["t4"]}
    await tenant.create(JOBSET, pipeline | {"spec": pipeline["spec"] | {"quotaPolicy": policy}})
    for (stage, expected), quota in zip(stages.items(), quotas, strict=True):
        await wait_until(lambda: get_gpu_models(tenant), expected)
        await wait_for_reservation(tenant, quota)
        assert {get_label(pod, names.REPLICATED_JOB_NAME) for pod in await tenant.list_pods()} == {stage}
        await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")


@pytest.mark.parametrize(
    ("name", "pods", "resource", "quota"),
    [
        ("time-sliced", 4, PERCENT, "100"),
        ("mps", 2, PERCENT, "50"),
        ("elastic", 2, GPUS, "2"),
        ("urgent", 2, GPUS, "2"),
    ],
)
async def test_a_sample_runs_as_written_on_its_share_of_the_quota(tenant, name, pods, resource, quota):
    await open_queue(tenant, resource, quota)
    manifest = load_sample(name)
    await tenant.create(JOBSET, manifest)
    await tenant.wait_until_running(pods)
    await wait_for_reservation(tenant, quota)
    template_spec = manifest["spec"]["replicatedJobs"][0]["template"]["spec"]["template"]["spec"]
    for pod in await tenant.list_pods():
        assert pod["spec"].get("hostIPC") == template_spec.get("hostIPC")
        paths = [
            [each["hostPath"]["path"] for each in spec.get("volumes", ()) if "hostPath" in each]
            for spec in (pod["spec"], template_spec)
        ]
        assert paths[0] == paths[1]
