"""What a tenant can do to a JobSet and its children, on the real API server, garbage collector and Job controller."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.objects import get_name
from tests.support.waits import wait_until

FINALIZER = "example.com/archive"


async def start_two_jobs(tenant, **options):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2, **options))
    return await tenant.wait_until_running(2)


async def preempt_jobset(tenant):
    await tenant.submit_jobset(build.rjob("w", 2), name="urgent", labels={keys.PRIORITY_CLASS: "urgent"})
    await tenant.wait_until_running(2, name="urgent")
    assert await tenant.list_pods() == []


async def test_the_largest_grace_period_is_cut_to_the_maximum(tenant):
    template = build.pod(annotations={nodes.STOP_SECONDS: "600"}, terminationGracePeriodSeconds=2**63 - 1)
    await start_two_jobs(tenant, template=template, podReplacementPolicy="Failed")
    await tenant.client.delete(
        POD, tenant.namespace, get_name((await tenant.list_pods())[0]), gracePeriodSeconds=2**63 - 1
    )
    await tenant.edit_jobset(suspend=True)

    async def get_grace_periods():
        return [pod["metadata"].get("deletionGracePeriodSeconds") for pod in await tenant.list_pods()]

    await wait_until(get_grace_periods, [3600, 3600])
    assert await tenant.get_quota_usage() == {"a": 2}
    await tenant.finish_pod_termination()
    await tenant.wait_for_state("Suspended")


async def test_a_finalizer_on_a_job_is_named_and_does_not_block_a_preemption(tenant):
    await start_two_jobs(tenant)
    await tenant.patch(JOB, "js-w-1", {"metadata": {"finalizers": [FINALIZER]}})
    await preempt_jobset(tenant)
    await tenant.wait_for_condition("JobsTerminating", containing=FINALIZER)
    await tenant.patch(JOB, "js-w-1", {"metadata": {"finalizers": None}})


async def test_edited_copied_and_relabelled_jobs_keep_to_the_grant_and_are_preempted(tenant):
    tenant.expects_pods_without_quota = True
    before = await start_two_jobs(tenant)
    job = await tenant.get(JOB, "js-w-0")
    for key in ("controller-uid", "batch.kubernetes.io/controller-uid", "job-name", "batch.kubernetes.io/job-name"):
        del job["spec"]["template"]["metadata"]["labels"][key]
    metadata = {key: job["metadata"][key] for key in ("labels", "annotations", "ownerReferences")}
    await tenant.patch(
        JOB, "js-w-0", {"metadata": {"annotations": {names.TEMPLATE_HASH: None, names.JOB_INDEX: "5000000"}}}
    )
    await tenant.patch(
        JOB, "js-w-1", {"metadata": {"labels": {names.JOBSET_NAME: None}}, "spec": {"parallelism": 3, "completions": 3}}
    )
    for name in ("copy", "js-w-7"):
        await tenant.create(JOB, JOB.build_object({**metadata, "name": name}, spec=job["spec"] | {"selector": None}))
    await tenant.wait_for_event("RepairedJob")
    await wait_until(lambda: tenant.list_names(JOB), ["js-w-0", "js-w-1"])
    await wait_until(tenant.get_pod_uids, before)
    await tenant.patch(
        POD,
        get_name((await tenant.list_pods())[0]),
        {"metadata": {"labels": {"batch.kubernetes.io/controller-uid": None}}},
    )
    await preempt_jobset(tenant)


async def test_an_erased_status_restarts_no_pod(tenant):
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(build.rjob("w", 1))
    await tenant.wait_until_running(1)
    await tenant.scale_jobset(3)
    before = await tenant.wait_until_running(3)
    await tenant.patch(JOBSET, "js", {"status": None}, "status")
    await tenant.wait_for_event("StatusRecovered")
    assert await tenant.wait_until_running(3, a=3) == before


@pytest.mark.long
async def test_jobset_padded_to_the_size_limit_is_preempted_and_reports_the_failed_update(tenant):
    await start_two_jobs(tenant)
    size, step = 0, 2**20
    while step >= 16:
        owner = {"apiVersion": "example.com/v1", "kind": "Padding", "name": "x" * (size + step), "uid": "padding"}
        try:
            await tenant.patch(JOBSET, "js", {"metadata": {"ownerReferences": [owner]}})
            size += step
        except ApiError:
            step //= 2
    await preempt_jobset(tenant)
    assert "too large" in (await tenant.wait_for_event("JobSetUpdateFailed"))["message"]
