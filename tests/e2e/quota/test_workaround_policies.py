"""The admission policies that protect running pods from Kueue."""

import json

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox.errors import SandboxError
from tests.support import build

SUSPENDED = {"spec": {"suspend": True}}
INACTIVE = {"spec": {"active": False}}


async def test_only_kueue_is_denied_the_suspension_of_a_child_job(tenant):
    await tenant.submit_jobset(queue=None)
    await tenant.wait_until_running(1)

    async def patch_job(manager, patch):
        flags = ("--dry-run=server", f"--field-manager={manager}", "--type=merge", f"--patch={json.dumps(patch)}")
        return await tenant.run_kubectl("patch", JOB.plural, "js-w-0", *flags)

    with pytest.raises(SandboxError, match="Kueue may not suspend"):
        await patch_job("kueue", SUSPENDED)
    assert "patched" in await patch_job("kubectl-patch", SUSPENDED)
    as_top_level_job = {"metadata": {"annotations": {"kueue.x-k8s.io/stopping": "true"}}}
    assert "patched" in await patch_job("kueue", SUSPENDED | as_top_level_job)


async def test_only_a_pending_multikueue_slice_is_denied_deactivation(tenant, driver):
    await tenant.create_queue(a=2)
    await driver.admit_workload("admitted", 2)
    for name in ("pending", "unrelated"):
        await driver.submit_workload(name, 2)
    for name in ("pending", "admitted"):
        await tenant.patch(WORKLOAD, name, {"metadata": {"annotations": {names.SIZES_BEFORE: "w=1x1"}}})
    with pytest.raises(ApiError, match="Scale the JobSet back"):
        await tenant.patch(WORKLOAD, "pending", INACTIVE)
    for name in ("unrelated", "admitted"):
        assert (await tenant.patch(WORKLOAD, name, INACTIVE))["spec"]["active"] is False


@pytest.mark.long
@pytest.mark.parametrize("gates", [{}, {"PartialPreemption": True}], ids=["default gates", "PartialPreemption"])
async def test_pods_survive_a_pending_slice_and_a_yield(tenant, driver, configure_kueue, gates):
    if gates:
        if "partialPreemption" not in await tenant.run_kubectl("get", "crd/workloads.kueue.x-k8s.io", "--output=json"):
            pytest.skip("this Kueue lacks PartialPreemption")
        await configure_kueue(featureGates={"VisibilityOnDemand": False, **gates})
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 4), scale={"minReplicas": 1})
    pods = await tenant.wait_until_running(4)
    await tenant.scale_jobset(5)
    await tenant.wait_for_state("Running", reason="GrowthWaiting")
    await driver.admit_workload("preemptor", 2, priority=100)
    assert await tenant.wait_until_running(2) < pods
    assert not any(job["spec"]["suspend"] for job in await tenant.list_objects(JOB))
