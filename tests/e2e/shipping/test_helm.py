"""The chart's full lifecycle, with the real Helm. The Deployment's pods run as local processes."""

import json
import os
import secrets
import sys
from pathlib import Path

import pytest
import yaml
from yarl import URL

from elastic_controller import account, manifests
from elastic_controller.kube.kinds import JOB, JOBSET, POD, RESOURCE_FLAVOR, WORKLOAD
from elastic_controller.kube.objects import get_annotation, is_deleting
from elastic_controller.release import RELEASE_ANNOTATION, get_release_version
from elastic_controller.sandbox.cluster import start_bare_cluster
from elastic_controller.sandbox.control_plane import CRD
from elastic_controller.sandbox.kubelet.controller_pods import get_pod_address
from elastic_controller.sandbox.programs import fetch_helm
from tests.support import build, manual
from tests.support.commands import COMMAND, fetch_metric, run_command
from tests.support.live.namespace_fixture import PLACEMENT, NamespaceFixture
from tests.support.objects import get_name, get_uid
from tests.support.pools import PoolFixture
from tests.support.waits import wait_until

pytestmark = pytest.mark.long
TAKEOVER_FLAGS = ["--take-ownership", "--force-conflicts"]


class HelmCluster:
    def __init__(self, sandbox, helm, home):
        self.plane, self.tenant = sandbox.plane, NamespaceFixture(sandbox, None, "default")
        path = os.pathsep.join(map(str, (helm.parent, self.plane.programs, Path(sys.executable).parent, os.defpath)))
        self.variables = {"KUBECONFIG": str(self.plane.kubeconfig), "HOME": str(home), "PATH": path}

    async def run_helm(self, verb, *arguments, namespace=account.NAMESPACE):
        chart = [manifests.CHART] if verb in ("install", "upgrade") else []
        await run_command(
            "helm", verb, "elastic-controller", *chart, *arguments, "-n", namespace, "--wait", **self.variables
        )

    async def run_doctor(self, status=0):
        return (await run_command(*COMMAND, "doctor", status=status, **self.variables)).stdout

    async def wait_for_controller_pods(self, namespace=account.NAMESPACE):
        async def get_stable_pods():
            pods = await self.plane.client.list(POD, namespace)
            return [(pod["status"]["phase"], is_deleting(pod)) for pod in pods] == [("Running", False)] * 2 and pods

        return await wait_until(get_stable_pods)

    async def get_build_info_values(self, namespace=account.NAMESPACE):
        """Returns, for each replica, 1 if it runs the current version, else 0. The older release lacks the metric."""
        hosts = map(get_pod_address, await self.wait_for_controller_pods(namespace))
        return [
            await fetch_metric(8080, "elastic_controller_build_info", host=host, version=get_release_version())
            for host in hosts
        ]

    async def assert_replicas_serve_tls(self):
        """Checks each replica against the authority that a new pool publishes, under the Service's name."""
        pool = await PoolFixture(self.tenant, "", f"pool-{secrets.token_hex(4)}").create_pool(queue=None)
        authority_path = Path(self.variables["HOME"], "ca.crt")
        authority_path.write_text(authority := (await pool.get_status("address"))["CACerts"])
        url = URL(pool.url)
        assert (url.scheme, url.host) == ("https", f"elastic-controller-tasks.{account.NAMESPACE}.svc")
        for host in map(get_pod_address, await self.wait_for_controller_pods()):
            flags = [f"--server=https://{host}:{url.port}", f"--tls-server-name={url.host}", "--token=none"]
            flags += [f"--certificate-authority={authority_path}", f"--kubeconfig={os.devnull}"]
            result = await run_command("kubectl", *flags, "get", "--raw=/", status=1, **self.variables)
            assert "NotFound" in result.stderr
        return authority

    async def get_object_identities(self):
        return {
            (get_name(obj), get_uid(obj)) for kind in (JOBSET, JOB, POD) for obj in await self.tenant.list_objects(kind)
        }


@pytest.fixture
async def cluster(tmp_path):
    async with start_bare_cluster() as sandbox:
        await sandbox.plane.client.create(
            RESOURCE_FLAVOR, RESOURCE_FLAVOR.build_object({"name": "a"}, spec=PLACEMENT["a"])
        )
        cluster = HelmCluster(sandbox, await fetch_helm(), tmp_path)
        await cluster.tenant.create_queue(a=8)
        yield cluster


async def test_from_the_released_install_through_upgrade_and_rollback_to_removal(cluster, released_program):
    tenant, plane, size = cluster.tenant, cluster.plane, 1
    release_env = [{"name": name, "value": value} for name, value in released_program.items()]
    printed = await run_command(*COMMAND, "manifests", "--image=localhost/elastic-controller:0.1.0", **released_program)
    objects = list(yaml.load_all(printed.stdout, yaml.CSafeLoader))
    (deployment,) = (obj for obj in objects if obj["kind"] == "Deployment")
    deployment["spec"]["template"]["spec"]["containers"][0]["env"] += release_env
    await plane.run_kubectl("apply", "--server-side", "--filename=-", stdin="\n".join(map(json.dumps, objects)))
    await tenant.submit_jobset()
    await tenant.submit_jobset(build.rjob("w", 20), name="waits")
    await tenant.wait_until_running(1)
    await tenant.wait_for_state("Waiting", "waits")
    waiting_workload_uid = get_uid(await tenant.wait_for_workload(name="waits"))
    assert (await cluster.get_build_info_values(), "CRDs are out of date" in await cluster.run_doctor(status=1)) == (
        [0, 0],
        True,
    )

    async def check_continuity(step, expected_build_info):
        nonlocal size
        before = await cluster.get_object_identities()
        await step
        assert await cluster.get_build_info_values() == expected_build_info
        await tenant.scale_jobset(size := size + 1)
        await tenant.wait_until_running(size, a=size)
        assert (
            before < await cluster.get_object_identities(),
            get_uid(await tenant.wait_for_workload(name="waits")),
        ) == (True, waiting_workload_uid)

    async def take_over():
        await cluster.run_helm("install", *TAKEOVER_FLAGS)
        # These variables simulate the old image. Helm keeps a variable that it does not manage.
        names = (f"{name}-" for name in released_program)
        await plane.run_kubectl("set", "env", "-n", account.NAMESPACE, "deployment/elastic-controller", *names)
        await plane.run_kubectl("rollout", "status", "-n", account.NAMESPACE, "deployment/elastic-controller")

    await check_continuity(take_over(), [1, 1])
    assert (
        get_annotation(await plane.client.get(CRD, "", "tasks.elastic-controller.io"), RELEASE_ANNOTATION)
        == get_release_version()
    )
    assert "warning" not in await cluster.run_doctor()
    authority = await cluster.assert_replicas_serve_tls()

    # An upgrade repairs an outdated CRD and a deleted policy.
    stale = {"metadata": {"annotations": {"elastic-controller.io/digest": "old"}}}
    await plane.client.patch(CRD, "", "jobsets.jobset.x-k8s.io", stale)
    await plane.run_kubectl("delete", "validatingadmissionpolicy", "jobset-labels.elastic-controller.io")
    await cluster.run_doctor(status=1)
    certificate = [
        f"--from-file={name}={plane.directory / name.replace('ca.', 'tls.')}"
        for name in ("tls.crt", "tls.key", "ca.crt")
    ]
    await plane.run_kubectl("create", "secret", "generic", "tls", "-n", account.NAMESPACE, *certificate)
    values = "--set=tasks.tls.secretName=tls,networkPolicy.enabled=true,dashboard.enabled=true"
    await check_continuity(cluster.run_helm("upgrade", "--force-conflicts", values), [1, 1])
    assert "warning" not in await cluster.run_doctor()

    await check_continuity(cluster.run_helm("rollback", "1", "--force-conflicts"), [1, 1])

    before = await cluster.get_object_identities()
    await cluster.run_helm("uninstall")
    await wait_until(lambda: plane.client.list(POD, account.NAMESPACE), [])
    assert await cluster.get_object_identities() == before
    assert "is not installed, though its CRDs are" in await cluster.run_doctor(status=1)
    await check_continuity(cluster.run_helm("install"), [1, 1])
    assert await cluster.assert_replicas_serve_tls() == authority

    # The manual's uninstall commands also work with no controller running.
    await cluster.run_helm("uninstall")
    *_, removal = manual.read_code_blocks("installing.md", "sh", "## Uninstall")
    await run_command("bash", "-ec", removal, **cluster.variables)
    for kind in (POD, JOB, WORKLOAD):
        await wait_until(lambda kind=kind: plane.client.list(kind), [])
    await wait_until(tenant.get_quota_usage, {})
    remaining = await plane.run_kubectl("get", "crd,validatingadmissionpolicies,clusterroles,namespaces", "-o", "name")
    assert [line for line in remaining.splitlines() if "elastic" in line or "jobset" in line] == []


async def test_over_upstreams_crd_in_another_namespace(cluster, upstream):
    await cluster.plane.install_crds(*upstream.glob("*crd*"))
    await cluster.tenant.submit_jobset(queue=None)
    assert "--take-ownership --force-conflicts" in await cluster.run_doctor(status=1)
    await cluster.run_helm("install", "--create-namespace", *TAKEOVER_FLAGS, namespace="platform")
    await cluster.tenant.scale_jobset(2)
    await cluster.tenant.wait_until_running(2)
    assert "the ServiceAccount platform/elastic-controller has every permission" in await cluster.run_doctor()
