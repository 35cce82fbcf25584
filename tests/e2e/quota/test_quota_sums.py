"""The controller's quota sums agree with the real Kueue's, where the stand-in has no such feature."""

import json
from functools import partial

import pytest

from elastic_controller.kube.kinds import CLUSTER_QUEUE, COHORT, LOCAL_QUEUE
from elastic_controller.kueue import keys
from elastic_controller.sandbox.control_plane import CRD
from tests.support import build
from tests.support.commands import COMMAND, run_command

pytestmark = pytest.mark.long


@pytest.fixture(autouse=True)
def require_real_kueue(tenant):
    if not tenant.has_real_kueue:
        pytest.skip("it needs the real Kueue")


async def install_alpha_crds(plane):
    """Kueue does not start with the gate unless these are served. The test creates no object of either kind."""
    version = {"name": "v1alpha1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object"}}}
    for kind in ("DynamicQuotaOrchestrator", "CapacityProvider"):
        names = {"kind": kind, "plural": f"{kind.lower()}s"}
        spec = {"group": COHORT.group, "scope": "Cluster", "names": names, "versions": [version]}
        name = f"{names['plural']}.{COHORT.group}"
        if await plane.client.get(CRD, "", name) is None:
            await plane.client.create(CRD, CRD.build_object({"name": name}, spec=spec))
        await plane.run_kubectl("wait", "--for=condition=Established", f"crd/{name}")


async def test_a_jobset_and_the_commands_use_effective_quotas(tenant, configure_kueue, tmp_path):
    await install_alpha_crds(tenant.sandbox.plane)
    await configure_kueue(featureGates={"DynamicQuotaOrchestration": True, "VisibilityOnDemand": False})
    await tenant.create_cohort(x=1, y=1)
    reference = {"apiGroup": "example.com", "kind": "Orchestrator", "name": "test"}
    patch_status = partial(tenant.client.patch, CLUSTER_QUEUE, "", f"{tenant.namespace}-x")
    quotas = {"orchestratorRef": reference, "resourceGroups": build.resource_groups(a=8)}
    await patch_status({"status": {"effectiveQuotas": quotas}}, "status")
    try:
        await tenant.submit_jobset(build.rjob("w", 4), queue="x")
        await tenant.wait_until_running(4)
        target = ["--kubeconfig", tenant.sandbox.plane.kubeconfig, "-n", tenant.namespace]
        rows = json.loads((await run_command(*COMMAND, "usage", *target, "-o", "json")).stdout)
        assert [row["quota"] for row in rows] == [8, 1]
        (tmp_path / "jobset.json").write_text(json.dumps(build.jobset(build.rjob("w", 9), name="large", queue="x")))
        assert (
            ": fits the ClusterQueue"
            in (await run_command(*COMMAND, "check", *target, "-f", tmp_path / "jobset.json")).stdout
        )
    finally:
        await patch_status({"status": {"effectiveQuotas": None}}, "status")


async def test_a_queue_within_its_nominal_quota_gets_only_a_fair_share_while_its_branch_borrows(
    tenant, configure_kueue
):
    await configure_kueue(**build.FAIR_SHARING)
    root, branch = tenant.namespace, f"{tenant.namespace}-branch"
    await tenant.client.create(COHORT, COHORT.build_object({"name": branch}, spec={"parentName": root}))
    await tenant.create_cohort(y=0, lender=6)
    for name, quota in (("x", 6), ("sibling", 0)):
        spec = build.cohort_spec(branch, preemption={"reclaimWithinCohort": "LowerPriority"})
        await tenant.client.create(CLUSTER_QUEUE, build.cluster_queue(f"{root}-{name}", {"a": quota}, **spec))
        await tenant.create(
            LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": name}, spec={"clusterQueue": f"{root}-{name}"})
        )
    await tenant.submit_jobset(
        build.rjob("w", 6), name="fixed", queue="sibling", labels={keys.PRIORITY_CLASS: "urgent"}
    )
    await tenant.wait_until_running(6, name="fixed")
    await tenant.submit_jobset(queue="x", labels={keys.PRIORITY_CLASS: "soon"}, scale={"replicas": 1, "minReplicas": 1})
    await tenant.wait_until_running(1)
    await tenant.submit_jobset(name="victim", queue="y", scale={"replicas": 5, "minReplicas": 1})
    pod_uids = await tenant.wait_until_running(5, name="victim")
    await tenant.scale_jobset(6)
    await tenant.wait_for_condition("Granted", containing="has its fair share")
    await tenant.wait_until_running(3)
    assert await tenant.wait_until_running(3, name="victim") < pod_uids
