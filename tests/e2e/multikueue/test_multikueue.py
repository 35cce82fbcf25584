"""A JobSet that is submitted and scaled on a manager and runs on a worker, against the real Kueue."""

import pytest

from elastic_controller.cli.doctor.kueue_checks import check_dispatching
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from elastic_controller.sandbox import multikueue
from elastic_controller.sandbox.cluster import CONTROLLER
from tests.support import build
from tests.support.commands import get_error_line
from tests.support.live.namespace_fixture import SLOW_TERMINATION
from tests.support.objects import get_name
from tests.support.waits import wait_until


async def test_scaling_keeps_the_first_pods_and_charges_each_size_in_one_trace(tenants, collector):
    await tenants.open_queues()
    await tenants.submit(ttlSecondsAfterFinished=3600)
    first = await tenants.wait_until_running(2)
    for size in (4, 3, 5):
        await tenants.manager.run_kubectl("scale", "jobset/js", f"--replicas={size}")
        await tenants.manager.run_kubectl("wait", "--for=condition=Granted", "jobset/js")
        assert first <= await tenants.wait_until_running(size)
    await tenants.one.exit_pods(0)
    await tenants.manager.wait_for_state("Completed", cluster="worker-1")
    await tenants.wait_for_cleanup()
    assert await tenants.manager.get_job_count("succeeded") == 5

    def list_root_spans():
        spans = (span for span in collector.spans if span.attributes.get("k8s.namespace.name") == tenants.one.namespace)
        return [span for span in spans if span.name == "jobset"]

    await wait_until(lambda: len(list_root_spans()), 2)
    outer, inner = sorted(list_root_spans(), key=lambda span: bool(span.parent_id))
    assert (inner.trace_id, inner.parent_id) == (outer.trace_id, outer.span_id)


async def test_a_failure_shows_on_the_manager_and_the_ttl_counts_there(tenants):
    await tenants.open_queues()
    await tenants.submit()
    await tenants.wait_until_running(2)
    await tenants.one.exit_pods(1, job="js-w-0")
    await tenants.manager.wait_for_state("Failed", cluster="worker-1")
    await tenants.wait_for_cleanup()
    await wait_until(lambda: tenants.manager.get_job_count("active"), 0)
    await tenants.manager.edit_jobset(ttlSecondsAfterFinished=0)
    await wait_until(lambda: tenants.manager.list_names(JOBSET), [])


async def test_a_shrink_frees_quota_only_after_the_pods(tenants):
    await tenants.open_queues()
    await tenants.submit(3, build.pod(annotations=SLOW_TERMINATION))
    await tenants.wait_until_running(3)
    await tenants.manager.scale_jobset(1)
    await wait_until(tenants.one.count_terminating_pods, 2)
    await tenants.manager.wait_for_condition("Granted", containing="surplus pods")
    assert (await tenants.manager.get_quota_usage(), await tenants.one.get_quota_usage()) == ({"a": 3}, {"a": 3})
    await tenants.one.finish_pod_termination()
    await tenants.wait_until_running(1)
    await tenants.manager.run_kubectl("delete", "jobset/js")
    await wait_until(tenants.one.count_terminating_pods, 1)
    assert await tenants.one.get_quota_usage() == {"a": 1}
    await tenants.one.finish_pod_termination()
    await tenants.wait_for_cleanup()


async def test_growth_that_does_not_fit_the_worker_is_rolled_back_and_retried(tenants):
    await tenants.open_queues(one=3)
    await tenants.submit()
    first = await tenants.wait_until_running(2)
    await tenants.manager.scale_jobset(5)
    await tenants.manager.wait_for_state("Running", reason="GrowthUndone", asked=5, granted=2)
    assert "had no room for 5" in (await tenants.manager.wait_for_event("GrowthUndone"))["message"]
    await tenants.one.set_quota(a=8)
    assert first <= await tenants.wait_until_running(5)


async def test_a_growth_that_waits_on_the_manager_is_withdrawn_safely(tenants):
    await tenants.open_queues(manager=3)
    await tenants.submit()
    first = await tenants.wait_until_running(2)
    for size in (5, 6, 4):
        await tenants.manager.scale_jobset(size)
        await tenants.manager.wait_for_state("Running", reason="GrowthWaiting", asked=size)
        await tenants.manager.wait_for_condition("Granted", containing="quota")
    await tenants.manager.scale_jobset(2)
    await wait_until(
        lambda: tenants.manager.list_names(WORKLOAD), [get_name(await tenants.manager.wait_for_workload())]
    )
    await tenants.manager.scale_jobset(3)
    assert first <= await tenants.wait_until_running(3)


async def test_completion_reaches_the_manager_while_a_growth_waits_on_the_worker(tenants):
    await tenants.open_queues(one=2)
    await tenants.submit()
    await tenants.wait_until_running(2)
    await tenants.manager.scale_jobset(4)
    await tenants.manager.wait_for_condition("Granted", containing="to admit the growth")
    await tenants.one.exit_pods(0)
    await tenants.manager.wait_for_state("Completed")
    await tenants.wait_for_cleanup()


async def test_elastic_jobset_grows_into_the_available_capacity_of_both_clusters(tenants):
    await tenants.open_queues(manager=5, one=3)
    await tenants.submit(8, scale={"minReplicas": 1})
    await tenants.manager.wait_for_state("Running", granted=3, ready=3)
    first = await tenants.one.get_pod_uids()
    await tenants.one.set_quota(a=8)
    assert first <= await tenants.wait_until_running(5)


async def test_suspend_edit_and_resume(tenants):
    await tenants.open_queues()
    await tenants.submit()
    await tenants.wait_until_running(2)
    await tenants.manager.scale_jobset(3)
    await tenants.wait_until_running(3)
    await tenants.manager.edit_jobset(suspend=True)
    await tenants.manager.wait_for_state("Suspended", granted=0, ready=0, cluster=None)
    await tenants.wait_for_cleanup()
    assert (await tenants.manager.get_job_count("active"), await tenants.manager.list_names(WORKLOAD)) == (0, [])
    await tenants.manager.edit_jobset(
        replicatedJobs=[build.rjob(replicas=2, template=build.pod("trainer:v2"))], suspend=False
    )
    await tenants.wait_until_running(3)
    assert {pod["spec"]["containers"][0]["image"] for pod in await tenants.one.list_pods()} == {"trainer:v2"}


@pytest.mark.parametrize("side", ["manager", "one"])
async def test_preemption(tenants, side):
    await tenants.open_queues(manager=4, one=4)
    await tenants.submit()
    await tenants.wait_until_running(2)
    await tenants.manager.scale_jobset(3)
    before = await tenants.wait_until_running(3)
    if side == "manager":
        await tenants.submit(4, name="rival", labels={keys.PRIORITY_CLASS: "urgent"})
    else:
        await tenants.one.submit_jobset(build.rjob(replicas=4), name="rival", labels={keys.PRIORITY_CLASS: "urgent"})
    await tenants.one.wait_until_running(4, name="rival", a=4)
    await tenants.manager.wait_for_state("Waiting", granted=0, ready=0, cluster=None)
    assert (await tenants.one.list_names(JOBSET), await tenants.manager.get_job_count("active")) == (["rival"], 0)
    await getattr(tenants, side).run_kubectl("delete", "jobset/rival")
    assert before.isdisjoint(await tenants.wait_until_running(3))


async def test_a_leader_stays_through_a_growth_from_zero_and_a_new_priority(tenants):
    await tenants.open_queues()
    jobs, scale = (build.rjob("leader"), build.rjob("w")), {"replicatedJob": "w", "replicas": 0}
    await tenants.manager.submit_jobset(*jobs, scale=scale, labels={keys.PRIORITY_CLASS: "soon"})
    leader = await tenants.one.wait_until_running(0, pods=1, a=1)
    await tenants.manager.scale_jobset(2)
    await tenants.manager.wait_for_state("Running", ready=2)
    await tenants.manager.run_kubectl("label", "--overwrite", "jobset/js", f"{keys.PRIORITY_CLASS}=urgent")

    async def get_priority():
        return (await tenants.one.wait_for_workload())["spec"]["priority"]

    await wait_until(get_priority, 1000)
    assert leader <= await tenants.one.wait_until_running(2, pods=3, a=3)


async def test_deactivation(tenants):
    await tenants.open_queues()
    await tenants.submit()
    await tenants.wait_until_running(2)
    await tenants.manager.scale_jobset(3)
    await tenants.wait_until_running(3)
    await tenants.manager.patch(
        WORKLOAD, get_name(await tenants.manager.wait_for_workload()), {"spec": {"active": False}}
    )
    await tenants.manager.wait_for_state("Deactivated", granted=0, ready=0)
    await tenants.wait_for_cleanup()
    await tenants.manager.patch(
        WORKLOAD, get_name(await tenants.manager.wait_for_workload()), {"spec": {"active": True}}
    )
    await tenants.wait_until_running(3)


async def test_the_execution_time_spans_the_slices(tenants):
    await tenants.open_queues()
    await tenants.submit(labels={keys.MAX_EXEC_TIME: "15"})
    await tenants.wait_until_running(2)
    await tenants.manager.scale_jobset(3)
    await tenants.manager.wait_for_state("Deactivated")
    await tenants.manager.wait_for_condition("Granted", containing="maximum execution time")
    await tenants.wait_for_cleanup()


async def test_managed_by_is_filled_in_and_the_manifest_can_be_applied_again(tenants):
    await tenants.open_queues()
    manifest = build.jobset(build.rjob(replicas=2), quotaPolicy="PerStage")
    await tenants.manager.apply_manifest(manifest, "--server-side")
    first = await tenants.wait_until_running(2)
    await tenants.manager.apply_manifest(manifest, "--server-side")
    await tenants.manager.wait_for_condition("Unsupported", containing="PerStage has no effect")
    await tenants.manager.scale_jobset(3)
    assert first <= await tenants.wait_until_running(3)


async def test_worker_that_cannot_run_the_jobset_releases_its_quota_and_reports_the_cause(tenants):
    await tenants.open_queues()
    await tenants.one.run_kubectl(
        "label", "namespace", tenants.one.namespace, "pod-security.kubernetes.io/enforce=restricted"
    )
    await tenants.submit()
    await tenants.manager.wait_for_state("Waiting", reason="DispatchEnded")
    await tenants.manager.wait_for_condition("Granted", containing="stopped on the worker")


async def test_a_worker_that_assigns_topology_shrinks_and_refuses_to_grow(tenants):
    await tenants.manager.create_queue([multikueue.ADMISSION_CHECK_NAME], a=8)
    await tenants.one.create_topology_queue()
    await tenants.two.create_queue(a=0)
    await tenants.submit(3)
    first = await tenants.wait_until_running(3, flavor=tenants.one.namespace)
    await tenants.manager.scale_jobset(4)
    await tenants.manager.wait_for_state("Running", reason="CannotGrowInPlace", granted=3)
    await tenants.manager.scale_jobset(2)
    assert await tenants.wait_until_running(2, flavor=tenants.one.namespace) < first


async def test_a_jobset_that_requires_a_rack_shrinks_and_refuses_to_grow(tenants):
    await tenants.manager.create_topology_queue(racks=0)
    checks = {"admissionChecksStrategy": {"admissionChecks": [{"name": multikueue.ADMISSION_CHECK_NAME}]}}
    await tenants.manager.client.patch(CLUSTER_QUEUE, "", tenants.manager.namespace, {"spec": checks})
    await tenants.manager._wait_for_queue(active=True)
    await tenants.one.create_topology_queue()
    await tenants.submit(3, build.topology_pod(required_topology=build.RACK))
    first = await tenants.one.wait_until_running(3)
    await tenants.manager.scale_jobset(4)
    await tenants.manager.wait_for_state("Running", reason="CannotGrowInPlace", granted=3)
    await tenants.manager.scale_jobset(2)
    assert await tenants.one.wait_until_running(2, **{tenants.one.namespace: 2}) < first


async def test_either_controller_may_be_killed_during_a_resize(tenants):
    async def restart_controller(tenant):
        processes = tenant.sandbox.plane.processes
        processes.stop(CONTROLLER)
        processes.restart(CONTROLLER)

    await tenants.open_queues()
    await tenants.submit()
    first = await tenants.wait_until_running(2)
    for size, tenant in ((4, tenants.manager), (3, tenants.one), (5, tenants.one), (2, tenants.manager)):
        before = await tenants.manager.list_names(WORKLOAD)
        await tenants.manager.scale_jobset(size)

        async def has_new_slice(before=before):
            return await tenants.manager.list_names(WORKLOAD) != before

        await wait_until(has_new_slice)
        await restart_controller(tenant)
        assert first <= await tenants.wait_until_running(size)


async def test_doctor_finds_both_sides_in_order(clusters):
    for name, expected in (("manager", "worker-2 is active"), ("worker-1", "kueue-system/multikueue has every")):
        results = [result async for result in check_dispatching(clusters.by_name[name].plane.client)]
        assert {result.level for result in results} == {"ok"}
        assert any(expected in result.finding for result in results)


@pytest.mark.parametrize("is_growing", [False, True])
async def test_jobset_moves_from_a_lost_worker_which_is_cleaned_up_on_its_return(tenants, clusters, is_growing):
    await tenants.open_queues()
    await tenants.submit()
    await tenants.wait_until_running(2)
    await tenants.two.set_quota(a=8)
    plane = tenants.one.sandbox.plane
    plane.processes.stop("kube-apiserver")
    try:
        if is_growing:
            await tenants.manager.scale_jobset(3)
        await tenants.wait_until_running(2 + is_growing, tenants.two)
    finally:
        await plane.resume_api_server()
    await clusters.wait_for_connections()
    # The worker's own controllers back off for up to a minute after the outage.
    await wait_until(lambda: tenants.one.list_names(JOBSET), [], timeout=180)
    await wait_until(tenants.one.list_pods, [])
    await wait_until(tenants.one.get_quota_usage, {})
    await tenants.wait_until_running(2 + is_growing, tenants.two)


async def test_jobset_runs_on_one_worker_if_both_have_capacity(tenants):
    await tenants.open_queues(two=8)
    await tenants.submit()
    await tenants.manager.wait_for_state("Running", ready=2, reason="Granted")
    await tenants.manager.wait_for_condition("Granted", containing="on cluster")
    table = await tenants.manager.run_kubectl("get", "jobset/js", "--output=wide")
    is_on_first_worker = table.splitlines()[1][table.index("CLUSTER") :].startswith("worker-1")
    assert is_on_first_worker == (get_annotation(await tenants.manager.get(JOBSET, "js"), names.CLUSTER) == "worker-1")
    chosen, other = (tenants.one, tenants.two) if is_on_first_worker else (tenants.two, tenants.one)
    await tenants.wait_until_running(2, chosen)
    await wait_until(other.get_quota_usage, {})
    assert (await other.list_names(JOBSET), await other.list_pods()) == ([], [])


async def test_the_sandbox_says_that_workers_need_the_real_kueue():
    assert "needs the real Kueue" in await get_error_line("sandbox", "--workers=2", KUEUE_BIN="", KUEUE_MANIFESTS="")
