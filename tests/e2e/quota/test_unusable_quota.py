"""Jobs and pods that the API server refuses, priorities, and Workloads that the controller did not create."""

import json
from contextlib import asynccontextmanager

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD, PRIORITY_CLASS, WORKLOAD, WORKLOAD_PRIORITY_CLASS
from elastic_controller.kube.objects import get_label
from elastic_controller.kueue import keys
from tests.support import build, pools
from tests.support.objects import get_name, get_raw_condition
from tests.support.waits import wait_until


@pytest.mark.long
async def test_an_elastic_jobset_keeps_the_members_that_its_resource_quota_allows(tenant, controller):
    await controller.restart("--growth-timeout=2")
    await tenant.run_kubectl("create", "quota", "jobs", "--hard=count/jobs.batch=3")

    async def get_used_quota():
        return json.loads(await tenant.run_kubectl("get", "quota/jobs", "--output=json"))["status"].get("used")

    await wait_until(get_used_quota)
    await tenant.create_queue(a=5)
    await tenant.submit_jobset(build.rjob("w", 5), scale={"minReplicas": 2})
    await tenant.wait_for_state("Running", ready=3)
    pods = await tenant.get_pod_uids()

    async def has_passed_the_timeout():
        """Which Jobs were created is random. The JobSet shrinks only if the highest is not among them."""
        jobset = await tenant.get(JOBSET, "js")
        return get_raw_condition(jobset, "Granted")["reason"] == "GrowthUndone" or bool(
            get_raw_condition(jobset, "MembersMissing")
        )

    await wait_until(has_passed_the_timeout)
    await tenant.run_kubectl("delete", "quota/jobs")
    assert len(pods) == 3
    assert pods < await tenant.wait_until_running(5, a=5)


async def test_quota_is_released_at_once_if_an_admission_check_makes_the_job_too_large(tenant):
    await tenant.create_queue(["annotating"], a=2)
    await tenant.submit_jobset(build.rjob("w", 2, template=build.pod(annotations={"example.com/own": "x" * 200_000})))
    updates = [{"name": "w", "annotations": {"example.com/added": "x" * 100_000}}]
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Ready", podSetUpdates=updates)
    await tenant.wait_for_state("Blocked", reason="GangIncomplete")
    await tenant.wait_for_condition("Granted", containing="Too long")
    assert (await tenant.list_objects(WORKLOAD), await tenant.list_objects(JOB)) == ([], [])


@asynccontextmanager
async def create_class(tenant, kind, name, value):
    await tenant.client.create(kind, kind.build_object({"name": name}, value=value))
    try:
        yield
    finally:
        await tenant.client.delete(kind, "", name)


async def test_jobsets_and_pool_workers_get_the_default_class_and_run_with_a_negative_pod_priority(tenant, pool):
    async with (
        create_class(tenant, PRIORITY_CLASS, tenant.namespace, -10),
        create_class(tenant, WORKLOAD_PRIORITY_CLASS, "default", 100),
    ):
        await tenant.create_queue(a=2)
        await tenant.submit_jobset(build.rjob(template=build.pod(priorityClassName=tenant.namespace)))
        template = pools.build_worker_template()
        template["spec"]["priorityClassName"] = tenant.namespace
        await pool.create_pool(template=template)
        await pool.wait_for_phase(await pool.submit_task("a"), "Succeeded")
        await tenant.wait_until_running(1)
        assert [get_label(pod, names.PRIORITY) for pod in await tenant.list_objects(POD)] == ["n10"] * 2
        specs = [workload["spec"] for workload in await tenant.list_objects(WORKLOAD)]
        assert [(spec["priority"], spec["priorityClassRef"]["name"]) for spec in specs] == [(100, "default")] * 2


async def test_a_prebuilt_workload_is_compared_as_the_api_server_stores_it(tenant):
    template = build.topology_pod(unconstrained_topology="false")
    template["spec"]["containers"][0] |= {
        "ports": [{"containerPort": 80}],
        "envFrom": [{"configMapRef": {"name": "settings", "optional": True}}],
        "readinessProbe": {"grpc": {"port": 80}},
    }
    larger = template | {"spec": template["spec"] | {"resources": {"requests": {"cpu": "50"}}}}
    await tenant.create_queue(a=4)
    for name, jobset_template in (("equal", template), ("larger", larger)):
        await tenant.create(WORKLOAD, build.workload(name, 2, elastic=False, template=template))
        await tenant.submit_jobset(
            build.rjob("w", 2, template=jobset_template), name=name, labels={keys.PREBUILT: name}
        )
    await tenant.wait_for_state("Blocked", "larger", reason="OutOfSync")
    await tenant.wait_until_running(2, name="equal", a=2)
    await tenant.run_kubectl("delete", "jobset/equal", "--cascade=foreground")
    assert await tenant.list_names(WORKLOAD) == ["larger"]
