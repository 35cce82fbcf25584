"""Resizing by `kubectl scale`, `kubectl apply` and an HPA, in the units Jobs and Pods."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kube.objects import Kind, get_label
from elastic_controller.kueue import keys
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.live.namespace_fixture import SLOW_TERMINATION
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until

HPA = Kind("autoscaling/v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers")
parametrize_queue = pytest.mark.parametrize("queue", [build.QUEUE, None], ids=["queued", "unqueued"])


def build_sized_rjob(unit, size):
    return build.rjob("w", size, 1) if unit == "Jobs" else build.rjob("w", 1, size)


@parametrize_queue
@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
@pytest.mark.parametrize("means", ["kubectl scale", "kubectl apply"])
async def test_up_down_to_zero_and_back(tenant, queue, unit, means):
    def build_manifest(size):
        return build.jobset(
            build_sized_rjob(unit, size), queue=queue, **({"scale": {"unit": unit}} if unit == "Pods" else {})
        )

    async def resize(size):
        if means == "kubectl scale":
            await tenant.run_kubectl("scale", "jobset/js", f"--replicas={size}")
        else:
            await tenant.apply_manifest(build_manifest(size))

    async def wait_for_size(size):
        pods = await tenant.wait_until_running(size, **({"a": size} if queue else {}))

        async def count_workloads():
            return len(await tenant.list_objects(WORKLOAD))

        await wait_until(count_workloads, 1 if queue else 0)
        return pods

    await tenant.create_queue(a=8)
    await tenant.apply_manifest(build_manifest(2))
    two = await wait_for_size(2)
    await resize(5)
    five = await wait_for_size(5)
    await resize(3)
    assert two < await wait_for_size(3) < five

    await resize(0)
    await tenant.wait_for_state("Idle", asked=0, granted=0)
    assert await tenant.list_objects(JOB) == await tenant.list_objects(WORKLOAD) == []
    assert "terminalState" not in (await tenant.get(JOBSET, "js"))["status"]
    await resize(2)
    await wait_for_size(2)


@parametrize_queue
async def test_hpa_scales_the_jobset_and_selects_its_pods(tenant, queue):
    await tenant.create_queue(a=8)
    await tenant.submit_jobset(
        build.rjob("driver"), build.rjob("w"), queue=queue, scale={"replicas": 1, "replicatedJob": "w"}
    )
    before = await tenant.wait_until_running(1, pods=2)
    target = {"apiVersion": JOBSET.api_version, "kind": JOBSET.name, "name": "js"}
    await tenant.create(
        HPA, HPA.build_object({"name": "js"}, spec={"scaleTargetRef": target, "minReplicas": 3, "maxReplicas": 4})
    )
    assert before < await tenant.wait_until_running(3, pods=4)
    scale = await tenant.client.request("GET", JOBSET.build_path(tenant.namespace, "js", "scale"))
    assert scale["spec"]["replicas"] == scale["status"]["replicas"] == 3
    selected = await tenant.run_kubectl("get", "pods", "--selector", scale["status"]["selector"], "--output=name")
    assert [line[:9] for line in selected.splitlines()] == ["pod/js-w-"] * 3

    await tenant.patch(HPA, "js", {"spec": {"minReplicas": 1, "maxReplicas": 2}})
    assert before < await tenant.wait_until_running(2, pods=3)


async def test_index_labels_stay_unique_and_fixed(tenant):
    async def get_index_labels():
        keys = (names.GLOBAL_INDEX, names.GROUP_INDEX, names.JOBSET_PREFIX + "global-replicas")
        return {get_name(job): [int(get_label(job, key)) for key in keys] for job in await tenant.list_objects(JOB)}

    def build_rjobs(first):
        return [build.rjob("p", first), build.rjob("q", 2), build.rjob("r", group="other")]

    await tenant.submit_jobset(*build_rjobs(1), queue=None)
    await tenant.wait_until_running(4)
    await tenant.edit_jobset(replicatedJobs=build_rjobs(3))
    await tenant.wait_until_running(6)
    assert await get_index_labels() == {
        "js-p-0": [0, 0, 4],
        "js-q-0": [1, 1, 4],
        "js-q-1": [2, 2, 4],
        "js-r-0": [3, 0, 4],
        "js-p-1": [4, 3, 6],
        "js-p-2": [5, 4, 6],
    }


async def test_one_replicated_job_shrinks_while_another_grows(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("p", 3), build.rjob("q", 1))
    before = await tenant.wait_until_running(4, a=4)
    await tenant.edit_jobset(replicatedJobs=[build.rjob("p", 1), build.rjob("q", 3)])
    await wait_until(lambda: tenant.list_names(JOB), ["js-p-0", "js-q-0", "js-q-1", "js-q-2"])
    assert len(before & await tenant.wait_until_running(4, a=4)) == 2


async def test_a_waiting_slice_changes_nothing_follows_the_size_and_is_withdrawn(tenant):
    await tenant.create_queue(a=4, b=20)
    await tenant.submit_jobset(build.rjob("w", 3))
    pods = await tenant.wait_until_running(3, a=3)
    holder = await tenant.wait_for_workload()
    await tenant.scale_jobset(7)
    await tenant.wait_for_condition("Granted", containing="in flavor a, 3 more needed")
    waiting = await tenant.wait_for_workload("waitingSlice")
    assert waiting["metadata"]["annotations"][keys.REPLACEMENT_FOR] == f"{tenant.namespace}/{get_name(holder)}"
    assert waiting["metadata"]["finalizers"] == [keys.IN_USE_FINALIZER]
    assert (await tenant.get(JOBSET, "js"))["metadata"]["annotations"][keys.ELASTIC_JOB] == "true"

    await tenant.scale_jobset(5)
    await tenant.wait_for_condition("Granted", containing="in flavor a, 1 more needed")
    assert get_uid(await tenant.wait_for_workload("waitingSlice")) == get_uid(waiting)
    await tenant.scale_jobset(3)
    await wait_until(lambda: tenant.list_names(WORKLOAD), [get_name(holder)])
    assert await tenant.wait_until_running(3, a=3) == pods

    await tenant.scale_jobset(6)
    await tenant.wait_for_workload("waitingSlice")
    await tenant.set_quota(a=6, b=20)
    assert pods < await tenant.wait_until_running(6, a=6)


async def test_quota_stays_until_a_slow_pod_is_gone(tenant):
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 4, template=build.pod(annotations=SLOW_TERMINATION)))
    await tenant.wait_until_running(4, a=4)
    await tenant.scale_jobset(3)
    await tenant.wait_for_condition("PodsTerminating", containing="js-w-3-0-")
    assert await tenant.get_quota_usage() == {"a": 4}
    await tenant.finish_pod_termination()
    await tenant.wait_until_running(3, a=3)


async def test_a_stuck_pod_is_named_and_waited_for_only_up_to_the_bound(tenant, controller):
    tenant.expects_pods_without_quota = True
    await controller.restart("--stuck-pod-timeout=5")
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(
        build.rjob("w", 2, template=build.pod(annotations=SLOW_TERMINATION, terminationGracePeriodSeconds=1))
    )
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(1)
    assert "js-w-1-0-" in (await tenant.wait_for_event("PodStuck"))["message"]
    assert "js-w-1-0-" in (await tenant.wait_for_event("PodsAbandoned"))["message"]
    await wait_until(tenant.get_quota_usage, {"a": 1})
    assert await tenant.count_terminating_pods() == 1
    await tenant.scale_jobset(2)
    await tenant.wait_until_running(2, pods=3, a=2)


async def test_growth_whose_pods_never_get_ready_is_undone(tenant, controller):
    await controller.restart("--growth-timeout=3")
    await tenant.create_queue(a=8)
    one_per_node = {
        "labelSelector": {"matchLabels": {names.JOBSET_NAME: "js"}},
        "topologyKey": "kubernetes.io/hostname",
    }
    affinity = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [one_per_node]}}
    await tenant.submit_jobset(build.rjob("w", 2, template=build.pod(affinity=affinity)))
    pods = await tenant.wait_until_running(2)
    await tenant.scale_jobset(4)
    assert "back at 2" in (await tenant.wait_for_event("GrowthUndone"))["message"]
    assert await tenant.wait_until_running(2, a=2) == pods
    assert (await tenant.get_status())["growth"]["failures"] >= 1


async def test_scaling_down_to_the_succeeded_jobs_completes_the_jobset(tenant):
    await tenant.create_queue(a=2)
    await tenant.submit_jobset(build.rjob("w", 2, template=build.pod(annotations={nodes.STOP_EXIT_CODE: "1"})))
    await tenant.wait_until_running(2)
    await tenant.exit_pods(0, job="js-w-0")
    await tenant.wait_for_state("Running", ready=1)
    await tenant.scale_jobset(1)
    await tenant.wait_for_state("Completed")
    await wait_until(tenant.get_quota_usage, {})
