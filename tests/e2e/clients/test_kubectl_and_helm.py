"""Common kubectl and Helm operations on a JobSet, and their output."""

import asyncio
import json
import re
from contextlib import suppress

import pytest

from elastic_controller.kube.kinds import JOBSET
from elastic_controller.sandbox.errors import SandboxError
from hack.conformance.clients import serialize_like_go
from tests.support import build, serializations
from tests.support.live import clients
from tests.support.waits import wait_until

CLIENT_SIDE, SERVER_SIDE = (), ("--server-side",)


async def is_suspend_cleared_and_unowned(tenant):
    jobset = await tenant.get(JOBSET, "js")
    owners = [
        entry for entry in jobset["metadata"]["managedFields"] if "f:suspend" in entry["fieldsV1"].get("f:spec", {})
    ]
    return (jobset["spec"]["suspend"], owners) == (False, [])


async def test_the_same_file_can_be_applied_diffed_replaced_and_edited(tenant):
    await tenant.create_queue(a=3)
    container = {"name": "main", "image": "x", "resources": {"requests": {"cpu": 1}}, "args": [], "tty": False}
    manifest = build.jobset(build.rjob("w", 2, template=build.pod(containers=[container])))
    await tenant.apply_manifest(manifest)
    await tenant.run_kubectl("wait", "jobset/js", "--for=condition=Granted")
    pods = await tenant.wait_until_running(2)
    assert await tenant.run_kubectl("diff", "--filename=-", stdin=json.dumps(manifest)) == ""
    await tenant.run_kubectl("replace", "--filename=-", stdin=json.dumps(manifest))
    await tenant.run_kubectl("scale", "jobset/js", "--replicas=3")
    pods |= await tenant.wait_until_running(3, a=3)
    await clients.rewrite_jobset(tenant, serialize_like_go)
    for flags in (CLIENT_SIDE, (*SERVER_SIDE, "--force-conflicts"), CLIENT_SIDE):
        await tenant.apply_manifest(manifest, *flags)
        assert await tenant.wait_until_running(3, a=3) == pods
    await clients.run_kubectl_edit(tenant, "s/^    replicas: 3$/    replicas: 2/")
    assert await tenant.wait_until_running(2, a=2) < pods
    await tenant.exit_pods(0)
    await tenant.run_kubectl("wait", "jobset/js", "--for=condition=Completed")


async def test_a_manifest_that_says_suspend_can_be_applied_again(new_tenant, controller, tmp_path):
    await controller.restart("--lift-initial-suspend")
    manifest = build.jobset(suspend=True)

    async def check_reapply(apply, *reapply_steps):
        tenant = await new_tenant()
        await tenant.create_queue(a=1)
        await apply(tenant, manifest)
        pods = await tenant.wait_until_running(1)
        for step in reapply_steps:
            await wait_until(lambda: is_suspend_cleared_and_unowned(tenant))
            await step(tenant, manifest)
            await wait_until(lambda: is_suspend_cleared_and_unowned(tenant))
            assert await tenant.wait_until_running(1) == pods

        # A manual suspend persists when the manifest is applied again.
        await tenant.run_kubectl("patch", "jobset/js", "--type=merge", '--patch={"spec": {"suspend": true}}')
        await apply(tenant, manifest)
        await tenant.wait_for_state("Suspended")
        await tenant.run_kubectl("patch", "jobset/js", "--type=merge", '--patch={"spec": {"suspend": false}}')

        # A suspend through the manifest persists too, once an earlier manifest has set `suspend: false`.
        await apply(tenant, build.jobset(suspend=False))
        await wait_until(lambda: tenant.run_kubectl("get", "jobset/js", "--output=jsonpath={.status.scale.lifted}"), "")
        await apply(tenant, manifest, *(() if apply is apply_client_side else ("--force-conflicts",)))
        await tenant.wait_for_state("Suspended")

    async def apply_client_side(tenant, manifest):
        await tenant.apply_manifest(manifest)

    async def apply_server_side(tenant, manifest, *flags):
        await tenant.apply_manifest(manifest, *SERVER_SIDE, *flags)

    async def apply_with_helm(tenant, manifest, *flags):
        await clients.run_helm_upgrade(tenant, tmp_path, manifest, *flags)

    await asyncio.gather(
        check_reapply(apply_client_side, apply_client_side, apply_server_side, apply_client_side),
        check_reapply(apply_server_side, apply_server_side, apply_client_side, apply_server_side),
        check_reapply(apply_with_helm, apply_with_helm, apply_with_helm),
    )


async def test_helm_upgrades_a_scaled_jobset(tenant, tmp_path):
    await clients.run_helm_upgrade(tenant, tmp_path, build.jobset(queue=None, scale={"maxReplicas": 4}))
    await tenant.scale_jobset(3)
    pods = await tenant.wait_until_running(3)
    await clients.run_helm_upgrade(
        tenant, tmp_path, build.jobset(queue=None, scale={"maxReplicas": 5}, labels={"v": "2"})
    )
    assert await tenant.wait_until_running(3) == pods


async def test_kubectl_get_has_upstreams_columns_beside_ours(tenant):
    async def get_row():
        header, cells = (await tenant.run_kubectl("get", "jobsets")).splitlines()
        starts = [found.start() for found in re.finditer(r"\S+", header)]
        bounds = zip(starts, [*starts[1:], None], strict=True)
        found = {header[start:end].strip(): cells[start:end].strip() for start, end in bounds}
        return [found[title] for title in ("STATE", "TERMINALSTATE", "RESTARTS", "COMPLETED", "SUSPENDED")]

    await tenant.create_queue(a=0)
    await tenant.submit_jobset()
    await wait_until(get_row, ["Waiting", "", "0", "", "true"])
    await tenant.set_quota(a=1)
    await tenant.wait_until_running(1)
    assert (await get_row(), (await tenant.get(JOBSET, "js"))["spec"]["suspend"]) == (
        ["Running", "", "0", "", "false"],
        False,
    )
    await tenant.exit_pods(0)
    await wait_until(get_row, ["Completed", "Completed", "0", "True", ""])


@pytest.mark.parametrize("field", ["parallelism", "template.spec.containers.resources.limits"])
async def test_kubectl_explains_the_fields_of_a_template(tenant, field):
    explanation = await tenant.run_kubectl("explain", f"jobset.spec.replicatedJobs.template.spec.{field}")
    assert "maximum" in explanation


async def test_kueues_user_role_may_scale(tenant):
    selector = "--aggregation-rule=rbac.kueue.x-k8s.io/batch-user=true"
    await tenant.run_kubectl("create", "clusterrole", tenant.namespace, selector)
    await tenant.run_kubectl("create", "rolebinding", "user", f"--clusterrole={tenant.namespace}", "--user=someone")
    await tenant.submit_jobset(queue=None)

    async def try_scale():
        with suppress(SandboxError):
            return await tenant.run_kubectl("scale", "jobset/js", "--replicas=2", "--as=someone")

    await wait_until(try_scale)
    await tenant.wait_until_running(2)


async def get_unknown_fields_on_apply(tenant, manifest):
    warning, created = sorted((await tenant.apply_manifest(manifest, "--dry-run=server")).splitlines())
    assert "created" in created
    return sorted(warning.partition("unknown fields in a template:")[2].partition(". Unless")[0].split())


async def test_unknown_template_field_warns_on_apply_and_is_accepted(tenant):
    container = {"name": "main", "image": "x", "resource": {}, "env": [{"name": "A", "valueFrom": {"secretRef": {}}}]}
    manifest = build.jobset(build.rjob(paralelism=2, template=build.pod(containers=[container])))
    unknown = await get_unknown_fields_on_apply(tenant, manifest)
    assert unknown == ["containers.resource", "spec.paralelism", "valueFrom.secretRef"]
    assert "Warning" not in await tenant.apply_manifest(
        build.jobset(serializations.build_full_replicated_job()), "--dry-run=server"
    )


async def test_unknown_fields_are_reported_at_every_template_depth(tenant):
    selector = {"matchExpressions": [{"key": "a", "operator": "Exists", "value": "b"}]}
    term = {"weight": 1, "podAffinityTerm": {"topologyKey": "zone", "labelSelector": selector}}
    affinity = {"podAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [term]}}
    rjob = build.rjob(template=build.pod(affinity=affinity, volume=[]) | {"labels": {}})
    rjob["template"]["name"] = "w"
    cel = {"expression": "true", "message": "any"}
    request = {"name": "r", "exactly": {"deviceClassName": "gpu", "selectors": [{"cel": cel}]}}
    claims = [{"name": "gpu", "spec": {"spec": {"devices": {"requests": [request]}}}}]
    unknown = await get_unknown_fields_on_apply(tenant, build.jobset(rjob, resourceClaimTemplates=claims))
    assert unknown == ["cel.message", "matchExpressions.value", "spec.volume", "template.labels", "template.name"]
