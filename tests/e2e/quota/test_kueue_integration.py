"""What Kueue requires of a job integration. Where the stand-in lacks a feature, the test makes Kueue's writes."""

import json

import pytest

from elastic_controller.kube.kinds import (
    JOBSET,
    LOCAL_QUEUE,
    NAMESPACE,
    WORKLOAD,
    WORKLOAD_PRIORITY_CLASS,
)
from elastic_controller.kube.objects import get_controller_reference, get_label, get_nested
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.live.namespace_fixture import build_owner_metadata, merge_metadata
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.support.waits import wait_until


async def test_the_default_queue_is_stored_as_a_label_and_comes_back_if_removed(tenant):
    await tenant.create_queue(a=0)
    await tenant.create(
        LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": "default"}, spec={"clusterQueue": tenant.namespace})
    )
    await tenant.submit_jobset(queue=None)

    async def get_queue_label():
        return get_label(await tenant.get(JOBSET, "js"), keys.QUEUE_NAME)

    workload = await tenant.wait_for_workload()
    assert (await get_queue_label(), workload["spec"]["queueName"]) == ("default", "default")
    await tenant.patch(JOBSET, "js", {"metadata": {"labels": {keys.QUEUE_NAME: None}}})
    await wait_until(get_queue_label, "default")
    await tenant.set_quota(a=1)
    await tenant.wait_until_running(1, a=1)
    assert get_uid(await tenant.wait_for_workload()) == get_uid(workload)
    await tenant.wait_for_event("Started")


async def test_the_settings_decide_what_is_queued_and_which_labels_pass(tenant, controller):
    await controller.restart(
        "--manage-jobs-without-queue-name", "--managed-jobs-namespace-selector=queued", "--label-keys-to-copy=cost"
    )
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(name="outside")
    await tenant.wait_for_condition("Granted", "outside", containing="no effect in a namespace")
    outside = await tenant.wait_until_running(1, name="outside")

    await tenant.client.patch(NAMESPACE, "", tenant.namespace, {"metadata": {"labels": {"queued": "yes"}}})
    await tenant.wait_for_condition("Granted", "outside", containing="after a suspend and resume")
    await tenant.submit_jobset(queue=None, labels={"cost": "x", "other": "y"})
    await tenant.wait_for_condition("Granted", containing=f"give it the label {keys.QUEUE_NAME}")
    await tenant.patch(JOBSET, "js", {"metadata": {"labels": {keys.QUEUE_NAME: build.QUEUE}}})
    await tenant.wait_until_running(1, a=1)
    (workload,) = await tenant.list_objects(WORKLOAD)
    assert workload["metadata"]["labels"].keys() == {"cost", keys.JOB_UID}
    assert await tenant.get_pod_uids("outside") == outside


async def test_gates_and_provisioning_annotations_follow_the_jobset(tenant):
    async def get_workload_annotations():
        annotations = (await tenant.wait_for_workload())["metadata"]["annotations"]
        return [annotations.get(key) for key in (keys.GATED_BY, "provreq.kueue.x-k8s.io/ttl")]

    await tenant.create_queue(a=2 if tenant.has_real_kueue else 0)
    await tenant.submit_jobset(annotations={keys.GATED_BY: "a.io/x,a.io/y"})
    await tenant.wait_for_condition("Granted", containing="gated by a.io/x,a.io/y")
    for values in (["a.io/y", "5"], [None, None]):
        changes = dict(zip((keys.GATED_BY, "provreq.kueue.x-k8s.io/ttl"), values, strict=True))
        await tenant.patch(JOBSET, "js", {"metadata": {"annotations": changes}})
        await wait_until(get_workload_annotations, values)
    await tenant.set_quota(a=1)
    await tenant.wait_until_running(1)


async def test_a_new_value_of_a_priority_class_stays_and_passes_to_the_next_slice(tenant):
    await tenant.client.create(
        WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": tenant.namespace}, value=5)
    )
    await tenant.create_queue(a=1)
    await tenant.submit_jobset(labels={keys.PRIORITY_CLASS: tenant.namespace})
    await tenant.wait_until_running(1)
    await tenant.scale_jobset(2)
    await tenant.wait_for_workload("waitingSlice")
    await tenant.client.patch(WORKLOAD_PRIORITY_CLASS, "", tenant.namespace, {"value": 7})
    if not tenant.has_real_kueue:
        await tenant.patch(WORKLOAD, get_name(await tenant.wait_for_workload()), {"spec": {"priority": 7}})

    async def get_priorities():
        return [each["spec"]["priority"] for each in await tenant.list_objects(WORKLOAD)]

    await wait_until(get_priorities, [7, 7])


async def test_scaling_does_not_reset_the_execution_time(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(labels={keys.MAX_EXEC_TIME: "3600"})
    await tenant.wait_until_running(1)
    await tenant.patch(JOBSET, "js", {"status": {"scale": {"executedSeconds": 3000}}}, "status")
    await tenant.scale_jobset(2)
    await tenant.wait_until_running(2)

    async def has_past_execution_time():
        return (
            get_nested(await tenant.wait_for_workload(), "status", "accumulatedPastExecutionTimeSeconds", default=0)
            >= 3000
        )

    await wait_until(has_past_execution_time)
    assert (await tenant.wait_for_workload())["spec"]["maximumExecutionTimeSeconds"] == 3600
    if tenant.has_real_kueue:
        await tenant.patch(JOBSET, "js", {"status": {"scale": {"executedSeconds": 3600}}}, "status")
        await tenant.wait_for_state("Deactivated")
        await wait_until(tenant.get_quota_usage, {})
        holder = get_name(await tenant.wait_for_workload())
        expected = ("False", "DeactivatedDueToMaximumExecutionTimeExceeded")
        await wait_until(lambda: tenant.get_workload_condition(holder, "Requeued"), expected)
        await tenant.patch(WORKLOAD, holder, {"spec": {"active": True}})
        await tenant.wait_until_running(2, a=2)


async def test_quota_of_succeeded_jobs_is_reclaimed_through_shrinking_and_growing(tenant):
    await tenant.create_queue(a=5)
    await tenant.submit_jobset(build.rjob("w", 4))
    await tenant.wait_until_running(4)
    for index in (0, 2, 3):
        await tenant.exit_pods(0, job=f"js-w-{index}")
    await wait_until(tenant.get_quota_usage, {"a": 1})
    assert (await tenant.wait_for_workload())["status"]["reclaimablePods"] == [{"name": "w", "count": 3}]
    survivor = await tenant.get_pod_uids()
    for size, pods in ((3, 1), (7, 4)):
        await tenant.scale_jobset(size)
        await tenant.wait_for_state("Running", granted=size, ready=pods)
        await wait_until(tenant.get_quota_usage, {"a": pods})
    assert survivor < await tenant.get_pod_uids()


@pytest.mark.parametrize(
    ("reason", "at_once"), [("NodeFailures", True), ("LocalQueueStopped", False), ("SomethingNew", False)]
)
async def test_an_eviction_is_requeued_as_its_reason_demands(tenant, reason, at_once):
    await tenant.create_queue(a=1)
    await tenant.submit_jobset()
    await tenant.wait_until_running(1)
    await tenant.evict_workload(reason=reason)
    await tenant.wait_for_event("ReleasedQuota")
    await tenant.wait_for_event("Stopped")
    states = await tenant.observer.get_history(tenant.namespace)
    first = next(
        found for state in states for each in state[WORKLOAD].values() if (found := get_raw_condition(each, "Requeued"))
    )
    assert (first["reason"], first["status"]) == (reason, str(at_once))


async def test_incomplete_gang_releases_its_quota_and_reports_the_cause(tenant, controller):
    await controller.restart("--growth-timeout=2")
    await tenant.run_kubectl("create", "quota", "jobs", "--hard=count/jobs.batch=2")

    async def get_used_quota():
        return json.loads(await tenant.run_kubectl("get", "quota/jobs", "--output=json"))["status"].get("used")

    await wait_until(get_used_quota)
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 4))
    await tenant.wait_for_condition("WriteRefused", containing="exceeded quota")
    assert "exceeded quota" in (await tenant.wait_for_event("GangIncomplete"))["message"]
    await tenant.wait_for_event("DeletedWorkload")
    await tenant.run_kubectl("delete", "quota/jobs")
    await tenant.wait_until_running(4, a=4)


async def test_a_prebuilt_workload_is_adopted_bounds_the_size_and_is_never_rewritten(tenant):
    await tenant.create_queue(a=8)
    await tenant.submit_jobset(build.rjob("w", 3), labels={keys.PREBUILT: "mine"})
    await tenant.wait_for_condition("Granted", containing="mine does not exist")
    prebuilt = await tenant.create(WORKLOAD, build.workload("mine", 3, elastic=False))
    pods = await tenant.wait_until_running(3, a=3)
    await tenant.scale_jobset(1)
    assert await tenant.wait_until_running(1, a=3) < pods
    await tenant.scale_jobset(5)
    await tenant.wait_until_running(3, a=3)
    await tenant.wait_for_condition("Granted", containing="cannot outgrow")

    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    await wait_until(tenant.get_quota_usage, {})
    await tenant.edit_jobset(suspend=False)
    resumed_pods = await tenant.wait_until_running(3, a=3)
    await tenant.evict_workload()
    await tenant.wait_for_event("Evicted")

    async def has_new_pods():
        return len(await tenant.get_pod_uids() - resumed_pods) == 3

    await wait_until(has_new_pods)
    await tenant.scale_jobset(3)
    await tenant.wait_until_running(3)
    await tenant.exit_pods(0)
    await wait_until(lambda: tenant.get_workload_condition("mine", "Finished"), ("True", "Succeeded"))
    (finished,) = await tenant.list_objects(WORKLOAD)
    assert (finished["spec"], finished["metadata"].get("finalizers")) == (prebuilt["spec"], None)
    assert get_label(finished, keys.JOB_UID) == get_controller_reference(finished)["uid"]


async def test_a_prebuilt_workload_for_other_pods_is_finished(tenant):
    await tenant.create(WORKLOAD, build.workload("mine", 2, elastic=False))
    await tenant.submit_jobset(build.rjob("w", 3), annotations={keys.PREBUILT: "mine"})
    await wait_until(lambda: tenant.get_workload_condition("mine", "Finished"), ("True", "OutOfSync"))
    await tenant.submit_jobset(name="second", annotations={keys.PREBUILT: "mine"})
    await tenant.wait_for_condition("Granted", "second", containing="belongs to something else")
    await tenant.wait_for_state("Blocked", reason="OutOfSync")


async def test_under_a_parent_that_kueue_queues_the_quota_is_charged_once(tenant, parent_kinds):
    train_job, app_wrapper = parent_kinds
    await tenant.create_queue(a=0)
    top = await tenant.create(
        app_wrapper, app_wrapper.build_object({"name": "top", "labels": {keys.QUEUE_NAME: build.QUEUE}})
    )
    middle = await tenant.create(train_job, train_job.build_object({"name": "middle", **build_owner_metadata(top)}))
    await tenant.create(WORKLOAD, merge_metadata(build.workload("theirs", 2, elastic=False), build_owner_metadata(top)))
    await tenant.create(JOBSET, merge_metadata(build.jobset(build.rjob("w", 2)), build_owner_metadata(middle)))
    await tenant.wait_for_state("Waiting", reason="WaitingForParent", parent="AppWrapper/top")
    await tenant.set_quota(a=8)
    pods = await tenant.wait_until_running(2, a=2)
    await tenant.scale_jobset(5)
    await tenant.wait_for_state("Running", reason="CannotGrowInPlace")
    assert (await tenant.get_pod_uids(), await tenant.list_names(WORKLOAD)) == (pods, ["theirs"])
    await tenant.edit_jobset(suspend=True, scale={"replicas": None}, replicatedJobs=[build.rjob("w", 6)])
    await tenant.wait_for_state("Suspended")
    await tenant.edit_jobset(suspend=False)
    await tenant.wait_until_running(2, a=2)
    await tenant.run_kubectl("delete", "workload/theirs")
    await tenant.wait_for_state("Waiting", reason="WaitingForParent")

    unqueued = await tenant.create(train_job, train_job.build_object({"name": "unqueued"}))
    await tenant.create(JOBSET, merge_metadata(build.jobset(name="own"), build_owner_metadata(unqueued)))
    await tenant.wait_until_running(1, name="own", a=1)
