"""Interaction with Kubernetes' controllers, Kueue's controllers and manual operations on the same objects."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_nested
from elastic_controller.kueue import keys
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.live.namespace_fixture import SLOW_TERMINATION
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until


async def exit_indexes(tenant, *indexes, code=0):
    for pod in await tenant.list_pods():
        if int(get_annotation(pod, names.COMPLETION_INDEX)) in indexes:
            annotations = {nodes.RUN_SECONDS: "0", nodes.EXIT_CODE: str(code)}
            await tenant.patch(POD, get_name(pod), {"metadata": {"annotations": annotations}})


async def get_running_indexes(tenant, excluded_uids=()):
    pods = [pod for pod in await tenant.list_pods() if get_uid(pod) not in excluded_uids]
    return sorted(int(get_annotation(pod, names.COMPLETION_INDEX)) for pod in pods)


async def get_job_status(tenant, field, job="js-w-0"):
    return get_nested(await tenant.get(JOB, job), "status", field)


async def test_after_an_eviction_only_the_unfinished_index_runs(tenant):
    """The pod that is stopped exits with 0."""
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 1, 4))
    before = await tenant.wait_until_running(1, pods=4)
    await exit_indexes(tenant, 0, 1, 3)
    await wait_until(lambda: get_job_status(tenant, "succeeded"), 3)
    await tenant.evict_workload()
    await wait_until(lambda: get_running_indexes(tenant, before), [2])
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")


async def test_an_index_that_was_counted_after_the_stop_began_runs_again(tenant):
    await tenant.submit_jobset(build.rjob("w", 1, 4), queue=None)
    before = await tenant.wait_until_running(1, pods=4)
    await exit_indexes(tenant, 0, 1)
    await wait_until(lambda: get_job_status(tenant, "completedIndexes"), "0,1")
    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    await tenant.patch(JOB, "js-w-0", {"metadata": {"annotations": {names.FINISHED_BEFORE_STOP: "0"}}})
    await tenant.edit_jobset(suspend=False)
    await wait_until(lambda: get_running_indexes(tenant, before), [1, 2, 3])


async def test_a_job_with_a_ttl_runs_once_and_is_cleaned_up_at_the_end(tenant):
    await tenant.submit_jobset(build.rjob("w", 2, ttlSecondsAfterFinished=0), queue=None)
    await tenant.wait_until_running(2)
    jobs = await tenant.get_job_uids()
    await tenant.exit_pods(0, job="js-w-0")
    await wait_until(lambda: tenant.get_job_count("succeeded"), 1)
    await tenant.scale_jobset(3)
    await tenant.wait_for_state("Running", ready=2)
    assert jobs.items() < (await tenant.get_job_uids()).items()
    await tenant.exit_pods(0)
    await wait_until(tenant.get_job_uids, {})
    await tenant.wait_for_state("Completed")
    assert await tenant.get_job_count("succeeded") == 3


async def test_a_job_without_parallelism_exists_and_keeps_the_jobset_active(tenant):
    await tenant.create_queue(a=1)
    await tenant.submit_jobset(build.rjob(), build.rjob("p", parallelism=0, completions=3))
    await tenant.wait_until_running(2, pods=1, a=1)
    await tenant.exit_pods(0)
    await wait_until(tenant.get_quota_usage, {})
    await tenant.wait_for_state("Running", reason="Granted")
    assert await tenant.list_names(JOB) == ["js-p-0", "js-w-0"]


async def test_a_job_that_is_about_to_fail_is_shown(tenant):
    await tenant.submit_jobset(build.rjob("w", 1, 2, template=build.pod(annotations=SLOW_TERMINATION)), queue=None)
    await tenant.wait_until_running(1, pods=2)
    await exit_indexes(tenant, 0, code=1)
    await tenant.wait_for_condition("JobsFailing", containing="js-w-0 has met BackoffLimitExceeded")
    await tenant.finish_pod_termination()
    await tenant.wait_for_state("Failed")


async def test_deactivation_during_a_suspend_is_undone_on_the_remaining_workloads(tenant):
    async def set_active(active):
        for name in await tenant.list_names(WORKLOAD):
            await tenant.patch(WORKLOAD, name, {"spec": {"active": active}})

    await tenant.create_queue(a=1)
    await tenant.submit_jobset(build.rjob(template=build.pod(annotations=SLOW_TERMINATION)))
    await tenant.wait_until_running(1, a=1)
    await tenant.edit_jobset(suspend=True)
    await set_active(False)
    await wait_until(tenant.count_terminating_pods, 1)
    await tenant.finish_pod_termination()
    await tenant.wait_for_state("Suspended")
    await tenant.edit_jobset(suspend=False)
    await set_active(True)
    await tenant.wait_until_running(1, a=1)


async def test_kueue_admits_jobs_that_have_their_own_queue_one_by_one(tenant):
    if not tenant.has_real_kueue:
        pytest.skip("the stand-in for Kueue queues no Jobs")
    tenant.expects_pods_without_quota = True
    await tenant.create_queue(a=1)
    rjob = build.rjob("w", 2)
    rjob["template"]["metadata"] = {"labels": {keys.QUEUE_NAME: build.QUEUE}}
    await tenant.submit_jobset(rjob, queue=None)
    await tenant.wait_for_state("Running")
    for suspended, succeeded in ((1, 0), (0, 1)):
        await wait_until(lambda: tenant.get_job_count("succeeded"), succeeded)
        await tenant.wait_for_state("Running", ready=1)
        assert (await tenant.get_job_count("suspended"), len(await tenant.list_pods())) == (suspended, 1)
        await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")
    assert max(job["metadata"]["generation"] for job in await tenant.list_objects(JOB)) == 2


@pytest.mark.parametrize(("unit", "size"), [("Jobs", 2), ("Pods", 4)])
async def test_an_autoscaler_finds_one_pod_for_each_unit(tenant, unit, size):
    await tenant.submit_jobset(build.rjob("w", 2, 4), queue=None, scale={"unit": unit, "replicas": size})
    await tenant.wait_until_running(size, pods=8)
    scale = await tenant.client.request("GET", JOBSET.build_path(tenant.namespace, "js", "scale"))
    assert len(await tenant.list_objects(POD, scale["status"]["selector"])) == scale["status"]["replicas"] == size


async def test_a_jobset_that_is_made_again_adopts_its_orphans(tenant):
    await tenant.create_queue(a=3)
    await tenant.submit_jobset(build.rjob("w", 2))
    pods = await tenant.wait_until_running(2, a=2)
    await tenant.run_kubectl("delete", "jobset/js", "--cascade=orphan")
    tenant.expects_pods_without_quota = True  # The observer goes by the UID in a pod's labels.
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_for_event("Adopted")
    assert await tenant.wait_until_running(2, a=2) == pods
    await tenant.scale_jobset(3)
    assert pods < await tenant.wait_until_running(3, a=3)
    await tenant.run_kubectl("delete", "jobset/js")
    await wait_until(tenant.get_quota_usage, {})
    assert await tenant.list_pods() == []
