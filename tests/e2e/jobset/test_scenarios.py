"""Faults in scaling and suspending that users of similar systems have met."""

import pytest

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import is_deleting
from elastic_controller.kueue import keys
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.grants import count_unfinished_pods
from tests.support.live.namespace_fixture import PLACEMENT, SLOW_TERMINATION
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until

URGENT = {"name": "rival", "labels": {keys.PRIORITY_CLASS: "urgent"}}


async def get_workload_counts(tenant):
    return [each["spec"]["podSets"][0]["count"] for each in await tenant.list_objects(WORKLOAD)]


async def test_rapid_scaling_with_a_lagging_watch_and_a_crash(tenant, proxy, controller):
    await controller.restart(kubeconfig=proxy.kubeconfig)
    await tenant.create_queue(a=8)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    first = await tenant.get_job_uids()

    async def hold_events_after_first_slice(request):
        # If events were held earlier, the controller might still be waiting to observe its write of `PodsReady`.
        if request.method == "POST" and request.path.endswith("/workloads"):
            proxy.pause_events("workloads")

    proxy.intercept = hold_events_after_first_slice
    await tenant.scale_jobset(3)
    await wait_until(lambda: get_workload_counts(tenant), [2, 3])
    await tenant.scale_jobset(5)
    await tenant.scale_jobset(4)
    controller.kill()
    await tenant.scale_jobset(6)
    await controller.restart()
    await tenant.wait_until_running(6, a=6)
    await wait_until(lambda: get_workload_counts(tenant), [6])
    assert first.items() < (await tenant.get_job_uids()).items()


async def test_preemption_deletes_the_jobs_then_releases_quota_then_starts_the_preemptor(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 3, template=build.pod(annotations=SLOW_TERMINATION)))
    await tenant.wait_until_running(3)
    holder = get_name(await tenant.wait_for_workload())
    await tenant.scale_jobset(5)
    await tenant.wait_for_workload("waitingSlice")
    await tenant.submit_jobset(build.rjob("r", 4), **URGENT)
    await wait_until(tenant.count_terminating_pods, 3)
    await tenant.wait_for_condition("PodsTerminating")
    await tenant.wait_for_state("Evicted", waitingSlice=None)
    assert all(map(is_deleting, await tenant.list_objects(JOB)))
    assert is_true(await tenant.get(WORKLOAD, holder), "QuotaReserved")
    assert (await tenant.get_status("rival"))["state"] == "Waiting"

    await tenant.finish_pod_termination()
    await tenant.wait_until_running(4, name="rival", a=4)
    assert await tenant.get_workload_condition(holder, "Requeued") == ("True", "Preempted")
    assert not (await tenant.get(JOBSET, "js"))["spec"].get("suspend")
    assert (
        max(
            count_unfinished_pods(state[POD].values()).total()
            for state in await tenant.observer.get_history(tenant.namespace)
        )
        == 4
    )


async def test_eviction_while_a_slice_waits_then_more_quota(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(4)
    await tenant.wait_for_workload("waitingSlice")
    await tenant.evict_workload()
    await tenant.wait_for_event("ReleasedQuota")
    await tenant.set_quota(a=8)
    await tenant.wait_until_running(4, a=4)
    await wait_until(lambda: get_workload_counts(tenant), [4])


async def test_after_a_drain_the_jobset_runs_at_its_last_size_with_the_growth_waiting(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 3))
    await tenant.wait_until_running(3)
    await tenant.scale_jobset(10)
    await tenant.wait_for_workload("waitingSlice")
    await tenant.set_stop_policy("HoldAndDrain")
    await tenant.wait_for_state("Waiting")
    await wait_until(tenant.get_quota_usage, {})
    await tenant.set_stop_policy("None")
    await tenant.wait_until_running(3, a=3)
    await wait_until(lambda: get_workload_counts(tenant), [3, 10])


async def test_after_a_change_of_flavor_every_job_has_only_the_new_placement(tenant):
    await tenant.create_queue(a=2, b=6)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.wait_until_running(2, a=2)
    await tenant.set_quota(a=0, b=6)
    await tenant.evict_workload()
    await tenant.wait_for_state("Running", flavor="b")
    await tenant.scale_jobset(4)
    await tenant.wait_until_running(4, b=4)
    for job in await tenant.list_objects(JOB):
        pod = job["spec"]["template"]["spec"]
        assert (pod["nodeSelector"], pod["tolerations"]) == tuple(PLACEMENT["b"].values())


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
async def test_workers_that_exit_143_when_scaled_away_are_no_failure(tenant, unit):
    shape = (4, 1) if unit == "Jobs" else (1, 4)
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(
        build.rjob("w", *shape, build.pod(annotations={nodes.STOP_EXIT_CODE: "143"})), scale={"unit": unit}
    )
    before = await tenant.wait_until_running(4)
    await tenant.scale_jobset(2)
    assert await tenant.wait_until_running(2, a=2) < before
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")
    assert not any(job["status"].get("failed") for job in await tenant.list_objects(JOB))
    history = await tenant.observer.get_history(tenant.namespace)
    assert {get_uid(pod) for state in history for pod in state[POD].values()} == before


async def test_a_gang_that_exits_0_when_preempted_returns_whole_without_its_initializer(tenant):
    await tenant.create_queue(a=4)
    initializer = build.rjob("init", template=build.pod(annotations={nodes.RUN_SECONDS: "0"}))
    gang = build.rjob("w", 3, template=build.pod(annotations={nodes.STOP_EXIT_CODE: "0"}))
    await tenant.submit_jobset(initializer, gang, scale={"replicatedJob": "w"})

    async def is_initialized():
        return is_true(await tenant.get(JOB, "js-init-0") or {}, "Complete")

    await wait_until(is_initialized)
    old, jobs = await tenant.wait_until_running(3), await tenant.get_job_uids()
    await tenant.submit_jobset(build.rjob("r", 4), **URGENT)
    await tenant.wait_until_running(4, name="rival")
    await tenant.exit_pods(0, "rival")
    assert (await tenant.wait_until_running(3)).isdisjoint(old)
    assert (await tenant.get_job_uids())["js-init-0"] == jobs["js-init-0"]
    assert "terminalState" not in (await tenant.get(JOBSET, "js"))["status"]


@pytest.mark.parametrize("queue", [build.QUEUE, None])
async def test_resuming_at_once_makes_no_job_until_the_old_pods_are_gone(tenant, queue):
    await tenant.create_queue(a=8)
    await tenant.submit_jobset(
        build.rjob("slow", template=build.pod(annotations=SLOW_TERMINATION)), build.rjob("quick"), queue=queue
    )
    old = await tenant.wait_until_running(2)
    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Stopping")
    await wait_until(tenant.count_terminating_pods)
    await tenant.edit_jobset(suspend=False)
    await tenant.wait_for_condition("PodsTerminating", containing="js-slow-0-0-")
    assert all(map(is_deleting, await tenant.client.list(JOB, tenant.namespace)))
    await tenant.finish_pod_termination()
    assert (await tenant.wait_until_running(2)).isdisjoint(old)
    for state in await tenant.observer.get_history(tenant.namespace):
        pods = {get_uid(pod) for pod in state[POD].values() if pod["status"]["phase"] in ("Pending", "Running")}
        assert pods <= old or pods.isdisjoint(old)


@pytest.mark.parametrize("flags", [(), ("--server-side",)], ids=["client-side", "server-side"])
async def test_applying_one_manifest_again_and_again_changes_nothing(tenant, flags):
    manifest = build.jobset(build.rjob("w", 2))

    async def apply_20_times():
        before = [get_uid(each) for each in await tenant.list_objects(WORKLOAD)], await tenant.get_pod_uids()
        await tenant.apply_manifest({"apiVersion": "v1", "kind": "List", "items": [manifest] * 20}, *flags)
        await tenant.wait_for_state((await tenant.get_status())["state"])
        assert ([get_uid(each) for each in await tenant.list_objects(WORKLOAD)], await tenant.get_pod_uids()) == before

    await tenant.create_queue(a=0)
    await tenant.apply_manifest(manifest, *flags)
    await tenant.wait_for_workload()
    await apply_20_times()
    await tenant.set_quota(a=4)
    await tenant.wait_until_running(2)
    await apply_20_times()
    await tenant.run_kubectl("scale", "jobset/js", "--replicas=4")
    await tenant.wait_until_running(4)
    await wait_until(lambda: get_workload_counts(tenant), [4])
    await apply_20_times()
    assert (await tenant.get_status())["asked"] == 4
