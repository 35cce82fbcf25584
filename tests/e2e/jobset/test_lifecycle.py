"""A JobSet's lifecycle from submission to a terminal state, without resizing."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, LOCAL_QUEUE, POD, PRIORITY_CLASS, SERVICE, WORKLOAD
from elastic_controller.kube.objects import get_controller_reference
from elastic_controller.kueue import keys
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.live.namespace_fixture import PLACEMENT, SLOW_TERMINATION
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.support.waits import wait_until


async def test_queued_jobset_has_one_workload_and_reports_why_it_waits(tenant):
    await tenant.create_queue(a=4)
    jobset = await tenant.submit_jobset(build.rjob("w", 20, 2), annotations={"provreq.kueue.x-k8s.io/ttl": "5"})
    assert "insufficient" in (await tenant.wait_for_condition("Granted", containing="flavor a"))["message"]
    await tenant.wait_for_state("Waiting", asked=20, granted=0, queue=build.QUEUE)
    assert (await tenant.wait_for_condition("Suspended"))["status"] == "True"
    assert await tenant.list_objects(JOB) == await tenant.list_objects(SERVICE) == []

    (workload,) = await tenant.list_objects(WORKLOAD)
    metadata, (pod_set,) = workload["metadata"], workload["spec"]["podSets"]
    assert get_name(workload) == names.build_workload_name("js", get_uid(jobset), 0)
    assert get_controller_reference(workload)["uid"] == metadata["labels"]["kueue.x-k8s.io/job-uid"] == get_uid(jobset)
    assert metadata["finalizers"] == ["kueue.x-k8s.io/resource-in-use"]
    assert metadata["annotations"]["provreq.kueue.x-k8s.io/ttl"] == "5"
    assert (pod_set["name"], pod_set["count"], pod_set["topologyRequest"]["subGroupCount"]) == ("w", 40, 20)


async def test_admission_brings_the_service_and_then_jobs_with_upstreams_labels(tenant):
    await tenant.create_queue(a=8)
    worker = build.rjob("w", 2, 2, group="train")
    worker["template"]["metadata"] = {"labels": {"mine": "yes"}, "annotations": {keys.ELASTIC_JOB: "true"}}
    jobset = await tenant.submit_jobset(build.rjob("driver"), worker)
    await tenant.wait_until_running(3, pods=5, a=5)

    service, job = await tenant.get(SERVICE, "js"), await tenant.get(JOB, "js-w-1")
    assert await tenant.list_names(JOB) == ["js-driver-0", "js-w-0", "js-w-1"]
    assert service["spec"]["clusterIP"] == "None"
    assert service["spec"]["selector"] == {names.JOBSET_NAME: "js"}
    assert service["spec"]["publishNotReadyAddresses"]
    first_job = next(state[JOB] for state in await tenant.observer.get_history(tenant.namespace) if state[JOB])
    assert all(
        int(service["metadata"]["resourceVersion"]) < int(each["metadata"]["resourceVersion"])
        for each in first_job.values()
    )

    expected = {
        "jobset-name": "js",
        "jobset-uid": get_uid(jobset),
        "replicatedjob-name": "w",
        "replicatedjob-replicas": "2",
        "job-index": "1",
        "job-key": names.compute_job_key(tenant.namespace, "js-w-1"),
        "global-replicas": "3",
        "job-global-index": "2",
        "group-name": "train",
        "group-replicas": "2",
        "job-group-index": "1",
        "restart-attempt": "0",
    }
    pod = job["spec"]["template"]
    for metadata_source in (job["metadata"], pod["metadata"]):
        for field in ("labels", "annotations"):
            assert {key: metadata_source[field][f"jobset.sigs.k8s.io/{key}"] for key in expected} == expected
    assert job["metadata"]["labels"]["mine"] == "yes"
    assert keys.ELASTIC_JOB not in job["metadata"]["annotations"]
    assert pod["metadata"]["annotations"]["kueue.x-k8s.io/workload"] == get_name(await tenant.wait_for_workload())
    assert pod["metadata"]["labels"]["kueue.x-k8s.io/cluster-queue-name"] == tenant.namespace
    assert (pod["spec"]["subdomain"], pod["spec"]["nodeSelector"]) == ("js", PLACEMENT["a"]["nodeLabels"])
    assert (await tenant.get(JOBSET, "js"))["spec"] == jobset["spec"]


async def test_kubectl_get_shows_the_scale_columns(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(5)
    await tenant.wait_for_state("Running", asked=5)
    header, row = (line.split() for line in (await tenant.run_kubectl("get", "jobset")).splitlines())
    assert header[:10] == ["NAME", "QUEUE", "STATE", "ASKED", "GRANTED", "READY", "UNIT", "PODS", "FLAVOR", "AGE"]
    assert row[:9] == ["js", build.QUEUE, "Running", "5", "2", "2", "Jobs", "5", "a"]


async def test_an_unqueued_jobset_runs_at_once_and_stays_unqueued(tenant):
    await tenant.submit_jobset(
        build.rjob("w", 2), queue=None, network={"subdomain": "net", "publishNotReadyAddresses": False}
    )
    pods = await tenant.wait_until_running(2)
    assert not (await tenant.get(SERVICE, "net"))["spec"].get("publishNotReadyAddresses")
    assert not get_raw_condition(await tenant.get(JOBSET, "js"), "Suspended")
    await tenant.create(
        LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": "default"}, spec={"clusterQueue": tenant.namespace})
    )
    await tenant.submit_jobset(name="later", queue=None)
    await tenant.wait_for_state("Waiting", "later", queue="default")
    await tenant.scale_jobset(3)
    assert pods < await tenant.wait_until_running(3)
    assert "queue" not in await tenant.get_status()


async def test_success_of_all_jobs_completes_the_jobset_and_frees_the_quota(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 2, 1, build.pod(annotations={nodes.RUN_SECONDS: "0"}), completions=3))
    await tenant.wait_for_state("Completed")
    status = (await tenant.get(JOBSET, "js"))["status"]
    assert (status["terminalState"], status["restarts"]) == ("Completed", 0)
    assert status["replicatedJobsStatus"] == [
        {"name": "w", "ready": 0, "succeeded": 2, "failed": 0, "active": 0, "suspended": 0}
    ]
    assert (await tenant.wait_for_event("AllJobsCompleted"))["type"] == "Normal"
    (name,) = await tenant.list_names(WORKLOAD)
    await wait_until(lambda: tenant.get_workload_condition(name, "Finished"), ("True", "Succeeded"))
    await wait_until(tenant.get_quota_usage, {})

    async def get_finalizers():
        return (await tenant.get(WORKLOAD, name))["metadata"].get("finalizers", [])

    await wait_until(get_finalizers, [])


async def test_failed_job_fails_the_jobset_stops_the_other_jobs_and_frees_the_quota(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 3))
    await tenant.wait_until_running(3)
    await tenant.exit_pods(1, job="js-w-1")
    failed = await tenant.wait_for_condition("Failed")
    assert (failed["reason"], failed["message"].endswith("js-w-1)")) == ("FailedJobs", True)
    assert (await tenant.wait_for_event("FailedJobs"))["type"] == "Warning"
    await wait_until(tenant.get_quota_usage, {})
    await wait_until(lambda: tenant.list_names(JOB), ["js-w-1"])
    assert await tenant.get_workload_condition((await tenant.list_names(WORKLOAD))[0], "Finished") == ("True", "Failed")


@pytest.mark.parametrize("cascade", ["background", "foreground"])
async def test_deleting_the_jobset_frees_the_quota_once_the_pods_are_gone(tenant, cascade):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2, template=build.pod(annotations=SLOW_TERMINATION)))
    await tenant.wait_until_running(2, a=2)
    await tenant.scale_jobset(5)
    await tenant.wait_for_workload("waitingSlice")
    await tenant.run_kubectl("delete", "jobset/js", f"--cascade={cascade}", "--wait=false")
    await wait_until(tenant.count_terminating_pods, 2)
    assert await tenant.get_quota_usage() == {"a": 2}
    await tenant.finish_pod_termination()
    await wait_until(lambda: tenant.list_names(WORKLOAD), [])
    await wait_until(tenant.get_quota_usage, {})


async def test_a_jobset_deleted_and_made_again_while_we_are_down_leaks_nothing(tenant, controller):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    old = await tenant.wait_until_running(2)
    controller.kill()
    await tenant.run_kubectl("delete", "jobset/js")
    await tenant.submit_jobset(build.rjob("w", 2))
    await controller.restart()
    assert (await tenant.wait_until_running(2, a=2)).isdisjoint(old)
    assert len(await tenant.list_objects(WORKLOAD)) == 1


async def test_a_deleted_job_or_service_comes_back(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    before = await tenant.wait_until_running(2)
    await tenant.run_kubectl("delete", "job/js-w-0", "service/js", "--wait=false")

    async def get_replacement_state():
        pods = await tenant.get_pod_uids()
        return len(pods), len(pods & before), await tenant.list_names(SERVICE)

    await wait_until(get_replacement_state, (2, 1, ["js"]))


async def test_suspend_edit_and_resume_gives_fresh_jobs_with_only_the_new_placement(tenant):
    await tenant.create_queue(a=2, b=4)
    await tenant.submit_jobset(build.rjob("w", 2))
    old = await tenant.wait_until_running(2, a=2)
    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    assert await tenant.list_objects(JOB) == await tenant.list_objects(WORKLOAD) == await tenant.list_objects(POD) == []
    assert await tenant.list_names(SERVICE) == ["js"]
    assert (await tenant.wait_for_condition("Suspended"))["reason"] == "SuspendedJobs"

    await tenant.edit_jobset(replicatedJobs=[build.rjob("renamed", 3, template=build.pod("v2"), backoffLimit=4)])
    await tenant.edit_jobset(suspend=False)
    assert (await tenant.wait_until_running(3, b=3)).isdisjoint(old)
    assert (await tenant.wait_for_condition("Suspended"))["reason"] == "ResumeJobs"
    for job in await tenant.list_objects(JOB):
        pod = job["spec"]["template"]["spec"]
        assert (pod["containers"][0]["image"], job["spec"]["backoffLimit"]) == ("v2", 4)
        assert (pod["nodeSelector"], pod["tolerations"]) == tuple(PLACEMENT["b"].values())


async def test_waiting_jobset_is_edited_in_place_and_keeps_its_queue_position(tenant):
    await tenant.create_queue(a=0)
    await tenant.submit_jobset(build.rjob("w", 2))
    workload = await tenant.wait_for_workload()
    await tenant.create(
        LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": "second"}, spec={"clusterQueue": tenant.namespace})
    )
    await tenant.edit_jobset(replicatedJobs=[build.rjob("w", 3, template=build.pod("v2"))])
    await tenant.patch(JOBSET, "js", {"metadata": {"labels": {keys.QUEUE_NAME: "second"}}})
    await tenant.set_quota(a=3)
    await tenant.wait_until_running(3, a=3)
    (edited,) = await tenant.list_objects(WORKLOAD)
    assert (get_uid(edited), edited["spec"]["queueName"]) == (get_uid(workload), "second")
    assert edited["spec"]["podSets"][0]["template"]["spec"]["containers"][0]["image"] == "v2"


async def test_jobset_created_suspended_stays_suspended_without_lift_initial_suspend(tenant, controller):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(suspend=True)
    await tenant.submit_jobset(name="paused")
    await tenant.edit_jobset("paused", suspend=True)
    await tenant.wait_for_state("Suspended", "paused")
    await tenant.wait_for_condition("Granted", containing="set spec.suspend to false")
    assert await tenant.list_objects(WORKLOAD) == []
    await controller.restart("--lift-initial-suspend")
    await tenant.wait_until_running(1, a=1)
    assert (await tenant.get(JOBSET, "paused"))["spec"]["suspend"]


async def test_priority_comes_from_the_label_then_the_pods_class(tenant):
    await tenant.create_queue(a=8)
    await tenant.submit_jobset(build.rjob(template=build.pod(priorityClassName=tenant.namespace)), name="by-pod")
    await tenant.submit_jobset(name="by-label", labels={keys.PRIORITY_CLASS: "soon"})
    await tenant.submit_jobset(name="plain")
    await tenant.wait_for_state("Blocked", "by-pod", reason="PriorityClassNotFound")
    await tenant.client.create(PRIORITY_CLASS, PRIORITY_CLASS.build_object({"name": tenant.namespace}, value=55))

    async def get_priority(name):
        spec = (await tenant.wait_for_workload(name=name))["spec"]
        return spec["priority"], spec.get("priorityClassRef", {}).get("kind")

    assert await get_priority("by-pod") == (55, "PriorityClass")
    assert await get_priority("by-label") == (100, "WorkloadPriorityClass")
    assert await get_priority("plain") == (0, None)
    await tenant.wait_until_running(1, name="by-label")
    await tenant.patch(JOBSET, "by-label", {"metadata": {"labels": {keys.PRIORITY_CLASS: "urgent"}}})
    await wait_until(lambda: get_priority("by-label"), (1000, "WorkloadPriorityClass"))
    await tenant.scale_jobset(2, "by-label")
    await tenant.wait_until_running(2, name="by-label")
    assert await get_priority("by-label") == (1000, "WorkloadPriorityClass")


async def test_pods_ready_follows_the_gang_and_ignores_a_waiting_growth(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(
        build.rjob(
            "w", 2, template=build.pod(annotations=SLOW_TERMINATION), backoffLimit=5, podReplacementPolicy="Failed"
        )
    )
    metadata_source = get_name(await tenant.wait_for_workload())
    await wait_until(lambda: tenant.get_workload_condition(metadata_source, "PodsReady"), ("True", "Started"))
    await tenant.scale_jobset(9)
    await tenant.wait_for_workload("waitingSlice")
    assert is_true(await tenant.get(WORKLOAD, metadata_source), "PodsReady")
    await tenant.run_kubectl("delete", "job/js-w-0", "--wait=false")
    await wait_until(lambda: tenant.get_workload_condition(metadata_source, "PodsReady"), ("False", "WaitForRecovery"))
    await wait_until(tenant.count_terminating_pods, 1)
    await tenant.finish_pod_termination()
    await wait_until(lambda: tenant.get_workload_condition(metadata_source, "PodsReady"), ("True", "Recovered"))


async def test_deactivation_stops_the_jobset_outlives_the_workload_and_is_reversible(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    first = get_name(await tenant.wait_for_workload())
    await tenant.patch(WORKLOAD, first, {"spec": {"active": False}})
    await wait_until(lambda: tenant.get_workload_condition(first, "Requeued"), ("False", "Deactivated"))
    await tenant.wait_for_state("Deactivated")
    assert await tenant.list_pods() == []
    assert not (await tenant.get(JOBSET, "js"))["spec"].get("suspend")

    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    await tenant.run_kubectl("delete", f"workload/{first}")
    await tenant.edit_jobset(suspend=False)
    await tenant.wait_for_state("Deactivated", workload=f"{first}-1")
    second = await tenant.wait_for_workload()
    assert second["spec"]["active"] is False
    await tenant.patch(WORKLOAD, get_name(second), {"spec": {"active": True}})
    await tenant.wait_until_running(2, a=2)


async def test_a_deleted_holder_stops_the_pods_first_and_is_replaced(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    old, metadata_source = await tenant.wait_until_running(2), get_name(await tenant.wait_for_workload())
    await tenant.run_kubectl("delete", f"workload/{metadata_source}")
    await tenant.wait_for_event("Restarting")
    await tenant.wait_for_state("Running", workload=f"{metadata_source}-1")
    assert (await tenant.wait_until_running(2, a=2)).isdisjoint(old)
