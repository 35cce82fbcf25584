"""No quota for a template that cannot run."""

import pytest

from elastic_controller.kube.kinds import JOB, JOBSET, NAMESPACE, WORKLOAD
from tests.support.build import pod, rjob
from tests.support.commands import get_error_line
from tests.support.objects import get_raw_condition
from tests.support.waits import wait_until


async def enforce_pod_security(tenant, level):
    labels = {"pod-security.kubernetes.io/enforce": level}
    await tenant.client.patch(NAMESPACE, "", tenant.namespace, {"metadata": {"labels": labels}})


async def wait_for_condition_removal(tenant, type_):
    async def get_condition():
        return get_raw_condition(await tenant.get(JOBSET, "js"), type_)

    await wait_until(get_condition, {})


@pytest.mark.parametrize(
    ("template", "cause"), [(pod(restartPolicy="Always"), "restartPolicy"), (pod(nodeSelecter={}), "nodeSelecter")]
)
async def test_invalid_job_is_reported_gets_no_workload_and_can_be_fixed(tenant, template, cause):
    await tenant.create_queue(a=0)
    await tenant.submit_jobset(rjob(template=template))
    await tenant.wait_for_condition("PreflightFailed", containing=cause)
    event = await tenant.wait_for_event("InvalidJob")
    assert (event["type"], cause in event["message"], await tenant.list_objects(WORKLOAD)) == ("Warning", True, [])
    await tenant.edit_jobset(replicatedJobs=[rjob()])
    await tenant.wait_for_workload()
    await wait_for_condition_removal(tenant, "PreflightFailed")
    await tenant.edit_jobset(replicatedJobs=[rjob(template=template)])
    await tenant.wait_for_state("Blocked", reason="InvalidJob")
    assert await tenant.list_objects(WORKLOAD) == []


async def test_pod_security_violation_is_found_despite_a_missing_account_and_clears_with_the_namespace_label(tenant):
    await enforce_pod_security(tenant, "baseline")
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(rjob(template=pod(hostIPC=True, hostPID=True, serviceAccountName="late")))
    await tenant.wait_for_condition("PreflightFailed", containing='violates PodSecurity "baseline')
    assert await tenant.list_objects(WORKLOAD) == []

    await enforce_pod_security(tenant, "privileged")
    await tenant.wait_for_state("Running", granted=1)
    await tenant.wait_for_condition("PodsRefused", containing='serviceaccount "late" not found')
    await tenant.wait_for_event("PodsRefused")
    await tenant.run_kubectl("create", "serviceaccount", "late")
    await tenant.wait_until_running(1)
    await wait_for_condition_removal(tenant, "PodsRefused")
    (running,) = await tenant.list_pods()
    assert (running["spec"]["hostIPC"], running["spec"]["hostPID"]) == (True, True)

    await enforce_pod_security(tenant, "baseline")
    await tenant.scale_jobset(2)
    await tenant.wait_for_condition("PodsRefused", containing="violates PodSecurity")
    assert await tenant.list_pods() == [running]


async def test_the_gate_refuses_host_namespaces_by_name_and_strips_nothing(tenant, controller):
    await controller.restart("--feature-gates=HostNamespaces=false")
    await tenant.submit_jobset(rjob(template=pod(hostIPC=True)), queue=None)
    await tenant.wait_for_condition(
        "Unsupported", containing="hostIPC is not allowed, since the feature gate HostNamespaces"
    )
    assert await tenant.list_objects(JOB) == []
    assert "--feature-gates" in await get_error_line("run", "--feature-gates=HostIPC=false")
