"""What a platform team installs, as far as it can be run without a container engine."""

import shlex
import shutil
import sys

import pytest
import yaml

from elastic_controller import account, manifests
from elastic_controller.kube.kinds import DEPLOYMENT, JOB, POD
from elastic_controller.kube.objects import get_nested
from elastic_controller.manager.main import LEASE_NAME, WORKING
from elastic_controller.runtime.lease import LEASE
from elastic_controller.sandbox.processes import reserve_port
from tests.support.commands import COMMAND, ROOT, fetch_endpoint, run_command
from tests.support.waits import wait_until

ACCOUNT = f"system:serviceaccount:{account.NAMESPACE}:{account.SERVICE_ACCOUNT}"


@pytest.fixture(scope="module")
async def deployment(sandbox):
    output = await sandbox.plane.run_kubectl("apply", "--server-side", "-k", manifests.CONFIG / "default")
    assert "Warning" not in output
    return await sandbox.plane.client.get(DEPLOYMENT, account.NAMESPACE, "elastic-controller")


async def is_allowed(tenant, user, verb, resource, subresource="", namespace=None):
    group, _, resource = resource.rpartition(":")
    attributes = {"verb": verb, "group": group, "resource": resource, "subresource": subresource}
    spec = {"user": user, "resourceAttributes": {**attributes, "namespace": namespace or tenant.namespace}}
    review = await tenant.client.request("POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews", {"spec": spec})
    return review["status"]["allowed"]


async def test_manifests_prints_what_kustomize_builds(sandbox):
    def index_by_name(text):
        return {(each["kind"], each["metadata"]["name"]): each for each in yaml.load_all(text, yaml.CSafeLoader)}

    built = index_by_name(await sandbox.plane.run_kubectl("kustomize", manifests.CONFIG / "default"))
    built["Deployment", "elastic-controller"]["spec"]["template"]["spec"]["containers"][0]["image"] = "r.example/ec:1"
    assert index_by_name((await run_command(*COMMAND, "manifests", "--image=r.example/ec:1")).stdout) == built
    assert {"CustomResourceDefinition", "PodDisruptionBudget"} < {kind for kind, _ in built}


async def test_controller_pods_pass_restricted_pod_security(sandbox, deployment):
    async def dry_run_pod(**changes):
        pod = POD.build_object({"name": "probe"}, spec=deployment["spec"]["template"]["spec"] | changes)
        await sandbox.plane.client.request("POST", POD.build_path(account.NAMESPACE), pod, query={"dryRun": "All"})

    assert deployment["spec"]["replicas"] == 2
    await dry_run_pod()
    with pytest.raises(Exception, match='PodSecurity "restricted'):
        await dry_run_pod(securityContext={})


async def test_controller_has_only_the_permissions_that_it_needs(tenant):
    for verb, resource in [
        ("get", "secrets"),
        ("create", "secrets"),
        ("patch", "kueue.x-k8s.io:clusterqueues"),
        ("patch", "elastic-controller.io:workerpools"),
    ]:
        assert not await is_allowed(tenant, ACCOUNT, verb, resource)
    assert not await is_allowed(tenant, ACCOUNT, "update", "coordination.k8s.io:leases", namespace=account.NAMESPACE)
    assert not await is_allowed(tenant, ACCOUNT, "get", "secrets", namespace=account.NAMESPACE)
    for verb, resource in [("create", "batch:jobs"), ("patch", "pods"), ("delete", "pods")]:
        assert await is_allowed(tenant, ACCOUNT, verb, resource)


@pytest.mark.parametrize(("role", "may_scale"), [("view", False), ("edit", True), ("admin", True)])
async def test_the_usual_roles_cover_jobsets(tenant, role, may_scale):
    await tenant.run_kubectl("create", "rolebinding", "member", f"--clusterrole={role}", "--user=member")
    await wait_until(lambda: is_allowed(tenant, "member", "get", "jobset.x-k8s.io:jobsets", "scale"))
    assert await is_allowed(tenant, "member", "patch", "jobset.x-k8s.io:jobsets", "scale") == may_scale
    assert await is_allowed(tenant, "member", "create", "jobset.x-k8s.io:jobsets") == may_scale
    assert not await is_allowed(tenant, "member", "patch", "jobset.x-k8s.io:jobsets", "status")


async def run_dockerfile_build_stage(directory):
    """Runs the build stage's COPY and RUN lines with their paths relocated into `directory`."""
    source, prefix = directory / "src", directory / "opt"
    source.mkdir()
    for instruction, *words in map(shlex.split, (ROOT / "Dockerfile").read_text().split("\n\nFROM")[0].splitlines()):
        if instruction == "COPY":
            for name in words[:-1]:
                (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / words[-1])
        elif instruction == "RUN":
            assert words[0] == "python"
            await run_command(
                sys.executable,
                *(each.replace("/opt/elastic-controller", str(prefix)) for each in words[1:]),
                cwd=source,
            )
    shutil.rmtree(source)
    return prefix / "bin"


@pytest.mark.long
async def test_the_images_install_runs_the_deployments_command_with_in_cluster_credentials(
    tenant, controller, deployment, tmp_path
):
    plane, pod = tenant.sandbox.plane, deployment["spec"]["template"]["spec"]
    bin_directory = await run_dockerfile_build_stage(tmp_path)
    assert (
        "kind: Deployment" in (await run_command(bin_directory / "elastic-controller", "manifests", "--image=x")).stdout
    )
    assert '"sandbox"' in (await run_command(bin_directory / "elastic-controller", "demo", status=1)).stderr

    # A dedicated loopback address serves as the pod IP, so that the port is free.
    address = "127.1.{}.{}".format(*divmod(reserve_port(), 256))
    fields = {"metadata.namespace": account.NAMESPACE, "status.podIP": address}
    (container,) = pod["containers"]
    (tmp_path / "token").write_text(await plane.create_token(account.NAMESPACE, pod["serviceAccountName"]))
    shutil.copy(plane.directory / "tls.crt", tmp_path / "ca.crt")
    variables = {
        **{
            each["name"]: each.get("value") or fields[get_nested(each, "valueFrom", "fieldRef", "fieldPath")]
            for each in container["env"]
        },
        "KUBERNETES_SERVICE_HOST": "127.0.0.1",
        "KUBERNETES_SERVICE_PORT": plane.client.host.rpartition(":")[2],
        "ELASTIC_CONTROLLER_SERVICE_ACCOUNT_DIR": str(tmp_path),
        "PATH": str(bin_directory),
    }
    controller.kill()
    await controller.clear_lease()
    plane.processes.start("pod", container["command"], variables)
    try:
        await plane.processes.wait_for_log("pod", WORKING)
        for probe_name in ("startupProbe", "livenessProbe", "readinessProbe"):
            assert await fetch_endpoint(
                container["ports"][0]["containerPort"], container[probe_name]["httpGet"]["path"], address
            ) == (200, "ok\n")
        assert (await plane.client.get(LEASE, account.NAMESPACE, LEASE_NAME))["spec"]["holderIdentity"]
        await tenant.create_queue(a=1)
        await tenant.submit_jobset()
        await tenant.wait_until_running(1, a=1)
    finally:
        assert await plane.processes.terminate("pod") == 0


async def test_controller_accesses_only_the_configured_namespaces(tenant, proxy, controller):
    await controller.restart(
        f"--namespaces=kube-public,{tenant.namespace}", "--workers=1", "--max-qps=50", kubeconfig=proxy.kubeconfig
    )
    await tenant.create_queue(a=2)
    await tenant.submit_jobset()
    await tenant.wait_until_running(1, a=1)
    cluster_wide = {each.path.rpartition("/")[2] for each in proxy.requests if "/namespaces/" not in each.path}
    kueue_resources = {"clusterqueues", "cohorts", "resourceflavors", "workloadpriorityclasses"}
    kueue_resources |= {"admissionchecks", "multikueueclusters"}
    assert cluster_wide == {"v1alpha2", "namespaces", "nodes", "priorityclasses", *kueue_resources}
    assert {each.path for each in proxy.requests} >= {JOB.build_path("kube-public"), JOB.build_path(tenant.namespace)}
