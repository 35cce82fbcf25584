"""Taking over from upstream. The last test needs upstream's own programs, and has a control plane of its own."""

import json

import pytest
import yaml

from elastic_controller import account, manifests
from elastic_controller.cli.doctor.cluster_checks import run_checks
from elastic_controller.jobset.children import exclusive_topology
from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, NAMESPACE, RESOURCE_CLAIM_TEMPLATE, RESOURCE_FLAVOR, WORKLOAD
from elastic_controller.kube.objects import get_nested
from elastic_controller.kueue import keys
from elastic_controller.sandbox.cluster import start_cluster
from elastic_controller.sandbox.managers import stop_manager
from elastic_controller.sandbox.upstream import load_upstream_from_environment
from tests.support import build, upstream_objects
from tests.support.live.namespace_fixture import PLACEMENT, NamespaceFixture
from tests.support.objects import get_name, get_uid
from tests.support.upstream_gaps import KNOWN_GAPS
from tests.support.waits import wait_until

ACCOUNT = (account.NAMESPACE, account.SERVICE_ACCOUNT)


def load_examples(directory, kind):
    # The sandbox's API server forbids privileged containers.
    paths = sorted((directory / "examples").iterdir())
    texts = (path.read_text().replace("privileged: true", "privileged: false") for path in paths)
    return [obj for text in texts for obj in yaml.safe_load_all(text) if obj and obj.get("kind") == kind.name]


async def create_claim_templates(tenant, directory):
    for template in load_examples(directory, RESOURCE_CLAIM_TEMPLATE):
        await tenant.create(RESOURCE_CLAIM_TEMPLATE, template | {"metadata": {"name": get_name(template)}})


def iter_example_jobsets(directory):
    """Yields upstream's example JobSets, without the fields of `KNOWN_GAPS`."""
    jobsets = load_examples(directory, JOBSET)
    assert len(jobsets) >= 26
    for index, jobset in enumerate(jobsets):
        metadata = {"name": f"e{index}", "annotations": jobset["metadata"].get("annotations", {})}
        spec = {key: value for key, value in jobset["spec"].items() if f"spec.{key}" not in KNOWN_GAPS}
        yield {**jobset, "metadata": metadata, "spec": spec | {"suspend": False}}


async def create_initial_jobs(tenant, jobsets):
    """Creates `jobsets` and returns their initial Jobs. A ResourceQuota blocks all pods, so no later stage starts."""
    await tenant.run_kubectl("create", "quota", "no-pods", "--hard=pods=0")
    expected = []
    for jobset in jobsets:
        spec = (await tenant.create(JOBSET, jobset))["spec"]
        rjobs = spec["replicatedJobs"][: 1 if spec["startupPolicy"]["startupPolicyOrder"] == "InOrder" else None]
        rjobs = [each for each in rjobs if "dependsOn" not in each]
        expected += [
            f"{get_name(jobset)}-{each['name']}-{index}" for each in rjobs for index in range(each["replicas"])
        ]
    await wait_until(lambda: tenant.list_names(JOB), sorted(expected))
    return await tenant.list_objects(JOB)


async def test_upstreams_examples_are_accepted_and_get_their_jobs(tenant, upstream):
    jobsets = list(iter_example_jobsets(upstream))
    assert len(jobsets) == 39
    await create_claim_templates(tenant, upstream)
    for job in await create_initial_jobs(tenant, jobsets):
        assert job["metadata"]["labels"][names.JOB_KEY] == names.compute_job_key(tenant.namespace, get_name(job))


async def check_takeover(tenant, pods, workloads):
    """Expects that before the takeover `js` ran two pods on a quota of 2, and `next` was waiting."""
    assert await tenant.wait_until_running(2, a=2) == pods
    await tenant.wait_for_state("Waiting", "next")
    await wait_until(lambda: tenant.list_names(JOB), ["js-w-0", "js-w-1"])
    assert list(map(get_uid, await tenant.list_objects(WORKLOAD))) == list(map(get_uid, workloads))
    for jobset in await tenant.list_objects(JOBSET):
        pod = jobset["spec"]["replicatedJobs"][0]["template"]["spec"]["template"]
        assert (jobset["spec"]["suspend"], pod["spec"], pod.get("metadata", {})) == (
            False,
            upstream_objects.build_original_template()["spec"],
            {},
        )
    await tenant.set_quota(a=5)
    await tenant.wait_until_running(2, name="next")
    await tenant.scale_jobset(3)
    assert pods < await tenant.wait_until_running(3, a=5)


async def test_running_and_waiting_jobsets_are_taken_over(tenant, controller):
    await tenant.create_queue(a=2)
    controller.kill()
    for name, template in (
        ("js", upstream_objects.build_admitted_template(PLACEMENT["a"])),
        ("next", upstream_objects.build_original_template()),
    ):
        jobset = await tenant.submit_jobset(build.rjob("w", 2, template=template), name=name, suspend=name == "next")
        workload = get_name(await tenant.create(*upstream_objects.build_workload(jobset)))
        await wait_until(
            lambda name=workload: tenant.get_workload_condition(name, "QuotaReserved"),
            ("True", "QuotaReserved") if name == "js" else ("False", "WaitingForQuota"),
        )
        for kind, job in upstream_objects.build_jobs(jobset):
            await tenant.create(kind, job)

    async def count_pods():
        return len(await tenant.list_pods())

    await wait_until(count_pods, 2)
    pods, workloads = await tenant.get_pod_uids(), await tenant.list_objects(WORKLOAD)
    await controller.restart()
    await check_takeover(tenant, pods, workloads)
    await tenant.wait_for_event("TakenOver")


async def test_doctor_names_what_cannot_be_taken_over_whole(tenant, controller):
    controller.kill()
    await tenant.submit_jobset(name="remote", managedBy="kueue.x-k8s.io/multikueue")
    await tenant.submit_jobset(name="racked", annotations={exclusive_topology.TOPOLOGY: "rack"})
    await tenant.submit_jobset(name="racked-later", annotations={exclusive_topology.TOPOLOGY: "rack"}, suspend=True)
    findings = [each.finding for each in await run_checks(tenant.client, ACCOUNT) if tenant.namespace in each.finding]
    assert [(each.split()[2], each.split()[-1]) for each in findings] == [
        ("exclusive", f"{tenant.namespace}/racked"),
        ("MultiKueue,", f"{tenant.namespace}/remote"),
    ]


def normalize_job(job):
    """Returns the fields of `job` to compare with upstream's, without UIDs and intentional differences."""
    text = json.dumps(job).replace(get_uid(job), "").replace(job["metadata"]["labels"][names.JOBSET_UID], "")
    job = json.loads(text)
    pod = job["spec"]["template"]
    pod["metadata"]["labels"].pop(names.PRIORITY, None)
    if exclusive_topology.TOPOLOGY in pod["metadata"]["annotations"]:
        pod["spec"].pop("affinity", None)
    annotations = {
        key: value for key, value in job["metadata"]["annotations"].items() if not key.startswith(names.OUR_PREFIX)
    }
    return get_name(job), job["metadata"]["labels"], annotations, job["metadata"]["ownerReferences"], job["spec"]


async def test_takeover_from_the_real_upstream_and_rollback():
    stack = load_upstream_from_environment()
    if stack is None:
        pytest.skip("JOBSET_BIN does not name upstream's controller")
    async with start_cluster(stack.kueue, stack.crd) as sandbox:
        plane = sandbox.plane
        tenant = NamespaceFixture(sandbox, None, "team")
        examples_tenant = NamespaceFixture(sandbox, None, "gallery")
        await stack.start(plane, "RestartJob", "InPlaceRestart")
        for each in (tenant, examples_tenant):
            await plane.client.create(NAMESPACE, NAMESPACE.build_object({"name": each.namespace}))
        await plane.client.create(RESOURCE_FLAVOR, RESOURCE_FLAVOR.build_object({"name": "a"}, spec=PLACEMENT["a"]))
        await tenant.create_queue(a=2)
        upstream_jobs = await create_initial_jobs(examples_tenant, iter_example_jobsets(stack.manifests))

        async def count_ready_jobs(name="js"):
            return get_nested(
                await tenant.get(JOBSET, name), "status", "replicatedJobsStatus"
            ) and await tenant.get_job_count("ready", name)

        await tenant.submit_jobset(build.rjob("w", 2, template=upstream_objects.build_original_template()))
        await wait_until(count_ready_jobs, 2)
        waiting = await tenant.submit_jobset(
            build.rjob("w", 2, template=upstream_objects.build_original_template()), name="next"
        )
        await wait_until(lambda: tenant.get(JOB, "next-w-1"))
        await wait_until(lambda: tenant.get(WORKLOAD, names.build_workload_name("next", get_uid(waiting), 0)))
        pods, workloads = await tenant.get_pod_uids(), await tenant.list_objects(WORKLOAD)

        await stack.stop(plane)
        await plane.install_crds(manifests.CRDS)
        await stack.kueue.start(plane)
        await sandbox.start_controller()
        await check_takeover(tenant, pods, workloads)
        for jobset in await examples_tenant.list_objects(JOBSET):
            await examples_tenant.wait_for_state("Running", get_name(jobset))
        assert list(map(get_uid, await examples_tenant.list_objects(JOB))) == list(map(get_uid, upstream_jobs))

        await examples_tenant.run_kubectl("delete", "jobsets,quota", "--all", "--cascade=foreground")
        await create_claim_templates(examples_tenant, stack.manifests)
        our_jobs = await create_initial_jobs(examples_tenant, iter_example_jobsets(stack.manifests))
        assert list(map(normalize_job, our_jobs)) == list(map(normalize_job, upstream_jobs))

        # The rollback to upstream, as the manual describes it.
        pods = await tenant.get_pod_uids()
        await tenant.edit_jobset(
            replicatedJobs=[build.rjob("w", 3, template=upstream_objects.build_original_template())],
            scale={"replicas": None},
        )
        sandbox.kill_controller()
        await tenant.run_kubectl("annotate", "jobsets,workloads", "--all", f"{keys.ELASTIC_JOB}-")
        await stop_manager(plane, "kueue")
        await plane.run_kubectl("delete", *(f"--filename={path}" for path in manifests.CRDS.glob("*-policy.yaml")))
        await plane.install_crds(stack.crd)
        await stack.start(plane, "RestartJob", "InPlaceRestart")
        await tenant.exit_pods(0, "next")

        async def has_completed():
            return is_true(await tenant.get(JOBSET, "next"), "Completed")

        await wait_until(has_completed)
        await wait_until(tenant.get_quota_usage, {"a": 3})
        assert await tenant.get_pod_uids() == pods
