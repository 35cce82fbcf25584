"""Kueue's ProvisioningRequest admission check, which the stand-in lacks. The tests act as the autoscaler."""

from datetime import UTC, datetime

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import Condition, merge_conditions
from elastic_controller.kube.kinds import ADMISSION_CHECK, CLUSTER_QUEUE, KUEUE_API, WORKLOAD
from elastic_controller.kube.objects import Kind, get_annotation
from elastic_controller.sandbox.control_plane import CRD
from tests.support import build
from tests.support.objects import get_name
from tests.support.waits import wait_until

REQUEST = Kind("autoscaling.x-k8s.io/v1", "ProvisioningRequest", "provisioningrequests")
CONFIG = Kind(KUEUE_API, "ProvisioningRequestConfig", "provisioningrequestconfigs")


@pytest.fixture
async def check(tenant, configure_kueue):
    if not tenant.has_real_kueue:
        pytest.skip("the stand-in makes no ProvisioningRequests")
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    version = {"name": "v1", "served": True, "storage": True, "schema": schema, "subresources": {"status": {}}}
    spec = {"group": REQUEST.group, "scope": "Namespaced", "names": {"kind": REQUEST.name, "plural": REQUEST.plural}}
    annotations = {"api-approved.kubernetes.io": "unapproved, for a test"}
    metadata = {"name": f"{REQUEST.plural}.{REQUEST.group}", "annotations": annotations}
    await tenant.apply_manifest(CRD.build_object(metadata, spec=spec | {"versions": [version]}))
    await tenant.run_kubectl("wait", "--for=condition=Established", f"crd/{metadata['name']}")
    await configure_kueue()
    name_reference = {"name": tenant.namespace}
    await tenant.client.create(
        CONFIG, CONFIG.build_object(name_reference, spec={"provisioningClassName": "example.com"})
    )
    parameters = {"apiGroup": CONFIG.group, "kind": CONFIG.name, **name_reference}
    spec = {"controllerName": "kueue.x-k8s.io/provisioning-request", "parameters": parameters}
    await tenant.client.create(ADMISSION_CHECK, ADMISSION_CHECK.build_object(name_reference, spec=spec))
    return {"admissionChecksStrategy": {"admissionChecks": [name_reference]}}


async def resolve_request(tenant, pods, outcome):
    """Sets the condition `outcome` on the ProvisioningRequest whose count is `pods`. Returns the request's name."""

    async def find_request():
        return next(
            (each for each in await tenant.list_objects(REQUEST) if each["spec"]["podSets"][0]["count"] == pods), None
        )

    name, conditions = get_name(await wait_until(find_request)), [Condition(outcome, True, outcome, "said the test")]
    await tenant.patch(
        REQUEST, name, {"status": {"conditions": merge_conditions([], conditions, datetime.now(UTC))}}, "status"
    )
    return name


@pytest.mark.parametrize(
    "template", [None, build.topology_pod(required_topology=build.RACK)], ids=["plain", "in a rack"]
)
async def test_a_growth_requests_nodes_for_the_added_pods_only(tenant, check, template):
    await (tenant.create_topology_queue() if template else tenant.create_queue(a=8))
    await tenant.client.patch(CLUSTER_QUEUE, "", tenant.namespace, {"spec": check})
    await tenant.set_stop_policy("None")
    await tenant.submit_jobset(build.rjob("w", 1, 1, template))
    first = await resolve_request(tenant, 1, "Provisioned")
    pods = await tenant.wait_until_running(1)

    await tenant.scale_jobset(3)
    await resolve_request(tenant, 2, "Failed")
    await tenant.wait_for_state("Running", reason="PartLost")
    await wait_until(lambda: tenant.list_names(WORKLOAD), [get_name(await tenant.wait_for_workload())])

    await tenant.scale_jobset(4)
    second = await resolve_request(tenant, 3, "Provisioned")
    assert pods < await tenant.wait_until_running(4)
    consumed = [
        get_annotation(pod, "autoscaling.x-k8s.io/consume-provisioning-request") for pod in await tenant.list_pods()
    ]
    assert consumed == [first, second, second, second]
    assert not template or len({rack for _, rack, _ in (await tenant.get_pod_placement()).values()}) == 1


@pytest.mark.long
async def test_slice_requests_only_the_added_pods_with_the_provisioning_gate(tenant, check, configure_kueue):
    gates = {"VisibilityOnDemand": False, "ElasticJobsViaWorkloadSlicesForProvisioningRequests": True}
    await configure_kueue(featureGates=gates)
    await tenant.create_queue(a=8)
    await tenant.client.patch(CLUSTER_QUEUE, "", tenant.namespace, {"spec": check})
    await tenant.set_stop_policy("None")
    await tenant.submit_jobset(build.rjob("w", 2), annotations={names.GROW_WITH_CHECKS: "true"})
    first_request = await resolve_request(tenant, 2, "Provisioned")
    pods = await tenant.wait_until_running(2)
    await tenant.scale_jobset(5)

    async def get_new_request_counts():
        return [
            each["spec"]["podSets"][0]["count"]
            for each in await tenant.list_objects(REQUEST)
            if get_name(each) != first_request
        ]

    assert await wait_until(get_new_request_counts) == [3]
    await tenant.wait_for_condition("Granted", containing=tenant.namespace)
    assert len(await tenant.list_names(WORKLOAD)) == 2
    await resolve_request(tenant, 3, "Provisioned")
    assert pods < await tenant.wait_until_running(5)
    await wait_until(lambda: tenant.list_names(WORKLOAD), [get_name(await tenant.wait_for_workload())])
