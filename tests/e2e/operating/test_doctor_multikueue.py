"""`doctor` on either side of MultiKueue. Its checks need no Kueue that dispatches."""

from elastic_controller import manifests
from elastic_controller.cli.doctor.multikueue_checks import check_multikueue
from elastic_controller.kube.kinds import ADMISSION_CHECK
from elastic_controller.kueue import keys
from tests.support.waits import wait_until

CONFIG = manifests.CONFIG / "multikueue"
RETENTION = {"objectRetentionPolicies": {"workloads": {"afterFinished": "1h"}}}


async def find_problems(tenant, configuration, arguments=()):
    results = [result async for result in check_multikueue(tenant.client, configuration, list(arguments))]
    return [result.finding for result in results if result.level != "ok" and "is not active" not in result.finding]


async def test_a_cluster_without_multikueue_may_have_retention(tenant):
    assert await find_problems(tenant, RETENTION) == []


async def test_a_managers_settings(tenant):
    settings = next(manifests.load_objects(CONFIG / "settings.yaml"))
    check = ADMISSION_CHECK.build_object({"name": tenant.namespace}, spec={"controllerName": keys.MULTIKUEUE})
    await tenant.client.create(ADMISSION_CHECK, check)
    try:
        assert await find_problems(tenant, settings) == []
        found = await find_problems(tenant, RETENTION, ["--feature-gates=MultiKueueAdaptersForCustomJobs=false"])
    finally:
        await tenant.client.delete(ADMISSION_CHECK, "", tenant.namespace)
    assert [finding.split(",")[0] for finding in found] == [
        "multiKueue.externalFrameworks lacks JobSet",
        "Kueue's gate MultiKueueAdaptersForCustomJobs is off",
        "Kueue deletes finished Workloads",
    ]


async def test_a_workers_account_and_retention(tenant):
    kubectl, rbac = tenant.sandbox.plane.run_kubectl, CONFIG / "worker-rbac.yaml"
    await kubectl("apply", "--filename", rbac)
    try:
        await wait_until(lambda: find_problems(tenant, {}), [])
        removal = '[{"op": "remove", "path": "/rules/1/verbs/4"}]'
        await kubectl("patch", "clusterrole/elastic-controller-multikueue", "--type=json", f"--patch={removal}")
        await wait_until(
            lambda: find_problems(tenant, {}),
            ["the manager's ServiceAccount kueue-system/multikueue may not: update workloads"],
        )
        assert "can delete a running JobSet" in (await find_problems(tenant, RETENTION))[-1]
    finally:
        await kubectl("delete", "--ignore-not-found", "--filename", rbac)
