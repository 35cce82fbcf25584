"""`doctor`, `status`, and the detection of JobSets that another controller manages."""

import asyncio
import json
import re
import subprocess

import pytest
import yaml

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import CONFIG_MAP, DEPLOYMENT, JOBSET, WORKLOAD
from elastic_controller.kube.objects import Kind
from tests.support import build
from tests.support.commands import COMMAND, get_error_line, run_command
from tests.support.live.namespace_fixture import build_owner_metadata, merge_metadata
from tests.support.objects import get_name, get_uid

WEBHOOKS = Kind("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "validatingwebhookconfigurations")
VALID_CONFIG = {
    "integrations": {"frameworks": ["batch/job"], "externalFrameworks": ["JobSet.v1alpha2.jobset.x-k8s.io"]}
}


@pytest.fixture
async def install(tenant):
    """Creates a mock Deployment of Kueue or upstream JobSet, and with Kueue's also the controller's. No pod runs."""

    async def create_deployment(app, container, volumes=(), name=""):
        labels = {"app.kubernetes.io/name": app, "control-plane": "controller-manager"}
        pod = {"containers": [container], "volumes": list(volumes)}
        spec = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}}
        await tenant.create(DEPLOYMENT, DEPLOYMENT.build_object({"name": name or app, "labels": labels}, spec=spec))

    async def install(
        app,
        image="r.example/kueue:v0.21.2",
        arguments=(),
        config=VALID_CONFIG,
        config_map="kueue-manager-config",
        flags=(),
        deployment_name="kueue-controller-manager",
    ):
        name = deployment_name if app == "kueue" else app
        volumes = [{"name": "config", "configMap": {"name": config_map}}]
        await create_deployment(app, {"name": "manager", "image": image, "args": list(arguments)}, volumes, name)
        if app == "kueue":
            text = yaml.safe_dump({"kind": "Configuration", "namespace": "kueue-system", **config})
            await tenant.create(CONFIG_MAP, CONFIG_MAP.build_object({"name": config_map}, data={"config.yaml": text}))
            variable = {"name": "ELASTIC_CONTROLLER_KUEUE_CONFIG_MAP", "value": f"{tenant.namespace}/{config_map}"}
            command = ["elastic-controller", "run", *flags]
            await create_deployment(
                "elastic-controller", {"name": "controller", "image": "c", "command": command, "env": [variable]}
            )

    yield install
    await tenant.client.request("DELETE", DEPLOYMENT.build_path(tenant.namespace))


async def run_doctor(tenant, *flags, status, kubeconfig=None):
    """Returns the findings that are not ok, each with its remedy."""
    result = await run_command(
        *COMMAND, "doctor", "--kubeconfig", kubeconfig or tenant.sandbox.plane.kubeconfig, *flags, status=status
    )
    return [line for line in result.stdout.replace("\n         ->", " ->").splitlines() if not line.startswith("ok")]


async def test_doctor_passes_a_correctly_configured_cluster(tenant, install):
    await install("kueue")
    assert await run_doctor(tenant, status=0) == []


@pytest.mark.long
@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"image": "r.example/kueue:v1.4.0"}, "warning  Kueue v1.4.0 is untested"),
        ({"image": "r.example/kueue:main"}, "unknown  Kueue's version is unknown"),
        ({"deployment_name": "renamed"}, "warning  the controller cannot read Kueue's version"),
        ({"arguments": ["--feature-gates", "FairSharingPreemptWithinNominal=0"]}, "warning  Kueue's gate FairSharing"),
    ],
)
async def test_doctor_reports_without_failing(tenant, install, settings, expected):
    await install("kueue", **settings)
    (finding,) = await run_doctor(tenant, status=0)
    assert finding.startswith(expected)


async def test_doctor_reports_what_it_cannot_check(tenant):
    (finding,) = await run_doctor(tenant, status=0)
    assert finding.startswith("unknown  found no Kueue Deployment")
    limited = await run_doctor(tenant, status=0, kubeconfig=tenant.sandbox.controller_kubeconfig)
    assert ["forbidden" in each for each in limited] == [True] * 6
    assert any("cannot check MultiKueue" in each for each in limited)


@pytest.mark.parametrize(
    ("settings", "remedies"),
    [
        ({"image": "r.example:5000/kueue:v0.20.10"}, ["upgrade Kueue to v0.21"]),
        pytest.param(
            {"arguments": ["--feature-gates=WorkloadPriorityClassDefaulting=false"]},
            ["move every gate"],
            marks=pytest.mark.long,
        ),
        ({"flags": ["--label-keys-to-copy=team"]}, ["drop --label-keys-to-copy"]),
        (
            {"config": {**VALID_CONFIG, "objectRetentionPolicies": {"workloads": {"afterDeactivatedByKueue": "1h"}}}},
            ["set --delete-after-deactivation=3600"],
        ),
        ({"config_map": "not-in-the-role"}, ["upgrade the installation", "set --kueue-config-map=team-"]),
        ({"flags": ["--kueue-config-map", "some/other"]}, ["upgrade the installation", "set --kueue-config-map=team-"]),
        ({"flags": ["--workers=2", "--manage-jobs-without-queue-name"]}, ["drop the flag"]),
        ({"flags": ["--managed-jobs-namespace-selector=team"]}, ["make --managed-jobs-namespace-selector match"]),
        (
            {"config": {**VALID_CONFIG, "managedJobsNamespaceSelector": {}}},
            ["make --managed-jobs-namespace-selector match"],
        ),
        ({"arguments": ["--feature-gates=A=true,ElasticJobsViaWorkloadSlices=false"]}, ["set it to true"]),
        ({"config": {**VALID_CONFIG, "featureGates": {"ElasticJobsViaWorkloadSlices": False}}}, ["set it to true"]),
        (
            {"config": {"integrations": {"frameworks": ["jobset.x-k8s.io/jobset"]}}},
            ["remove jobset.x-k8s.io/jobset", "add JobSet.v1alpha2.jobset.x-k8s.io"],
        ),
    ],
)
async def test_doctor_finds_what_is_wrong_with_kueue(tenant, install, settings, remedies):
    await install("kueue", **settings)
    assert all(
        f"-> {remedy}" in found for found, remedy in zip(await run_doctor(tenant, status=1), remedies, strict=True)
    )


async def test_doctor_finds_upstream_leftovers_and_missing_permissions(tenant, install):
    await install("kueue")
    await install("jobset")
    hook = {"name": "vjobset.kb.io", "admissionReviewVersions": ["v1"], "sideEffects": "None"}
    await tenant.client.create(
        WEBHOOKS,
        WEBHOOKS.build_object({"name": "old"}, webhooks=[{**hook, "clientConfig": {"url": "https://127.0.0.1:1"}}]),
    )
    try:
        rbac, configuration, deployment, webhook = await run_doctor(
            tenant, "--service-account=default/default", status=1
        )
    finally:
        await tenant.client.delete(WEBHOOKS, "", "old")
    assert re.search(r"lacks \d+ permissions: get jobsets, list jobsets, watch jobsets and \d+ more", rbac)
    assert "does not read Kueue's Configuration" in configuration
    assert f"kubectl delete deployment -n {tenant.namespace} jobset" in deployment
    assert "kubectl delete validatingwebhookconfiguration old" in webhook


async def test_doctor_says_how_to_keep_kubeflow_trainer_from_bringing_upstream_back(tenant, install, parent_kinds):
    await install("kueue")
    (finding,) = await run_doctor(tenant, status=0)
    assert "-> set jobset.install=false in its chart" in finding


def build_status_arguments(tenant, *arguments):
    return "status", "--kubeconfig", tenant.sandbox.plane.kubeconfig, "-n", tenant.namespace, *arguments


async def test_status_shows_the_holder_the_waiting_slice_the_jobs_and_the_cause(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(3)
    await tenant.wait_for_condition("Granted", containing="1 more needed")
    holder = get_name(await tenant.wait_for_workload())
    title, cause, *rest = (
        line.lstrip("├└─│ ")
        for line in (await run_command(*COMMAND, *build_status_arguments(tenant, "js"))).stdout.splitlines()
    )
    assert title == f"JobSet {tenant.namespace}/js: Running, asked 3, granted 2, ready 2 (Jobs), pods asked: 3"
    assert cause.startswith("GrowthWaiting: couldn't assign flavors")
    assert rest == [
        f"Holder {holder}: Admitted on a, pods: 2",
        f"Waiting slice {holder}-1: Waiting, pods: 3",
        "Jobs: 2",
        "js-w-0: Ready, 1/1 pods",
        "js-w-1: Ready, 1/1 pods",
    ]
    report = json.loads((await run_command(*COMMAND, *build_status_arguments(tenant, "js", "-o", "json"))).stdout)
    assert (report["asked"], report["holder"]["flavors"], len(report["jobs"])) == (3, ["a"], 2)
    assert "1 more needed" in report["waitingSlice"]["why"]


async def test_status_watches_until_the_jobset_is_gone(tenant):
    await tenant.submit_jobset(queue=None)
    process = await asyncio.create_subprocess_exec(
        *COMMAND, *build_status_arguments(tenant, "js", "-w", "-o", "json"), stdout=subprocess.PIPE
    )
    async with asyncio.timeout(60):
        await process.stdout.readline()
        await tenant.scale_jobset(2)
        while json.loads(await process.stdout.readline())["ready"] != 2:
            pass
        await tenant.run_kubectl("delete", "jobset/js")
        assert await process.wait() == 0


async def test_status_of_a_jobset_that_is_not_there_is_one_line(tenant):
    assert "there is no JobSet nobody" in await get_error_line(*build_status_arguments(tenant, "nobody"))
    assert "\\x1b[2J" in await get_error_line(*build_status_arguments(tenant, "a?b=\x1b[2J"))


@pytest.mark.parametrize("sign", ["made its Workload", "rewrote its status"])
async def test_controller_skips_a_jobset_that_another_controller_manages(tenant, controller, sign):
    jobset = await tenant.submit_jobset(build.rjob("w", 2), queue=None)
    await tenant.wait_until_running(2)
    controller.kill()
    if sign == "made its Workload":
        foreign_workload = build.workload(names.build_workload_name("js", get_uid(jobset), 0), 2)
        await tenant.create(WORKLOAD, merge_metadata(foreign_workload, build_owner_metadata(jobset)))
    else:
        await tenant.patch(JOBSET, "js", {"status": {"scale": None}}, "status")
    before = await tenant.get_job_uids(), await tenant.list_names(WORKLOAD)
    await tenant.edit_jobset(suspend=True)
    await controller.restart()
    assert sign in (await tenant.wait_for_event("AnotherController"))["message"]
    await tenant.submit_jobset(name="later", queue=None)
    await tenant.wait_until_running(1, name="later")
    assert (before[0].items() < (await tenant.get_job_uids()).items(), await tenant.list_names(WORKLOAD)) == (
        True,
        before[1],
    )


async def test_doctor_warns_of_a_watched_namespace_that_does_not_exist(tenant, install):
    await install("kueue", flags=["--namespaces=default,misspelt"])
    (finding,) = await run_doctor(tenant, status=0)
    assert finding.startswith("warning  the controller is to watch the namespace misspelt, which does not exist")
