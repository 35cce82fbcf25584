"""Edge cases of Workload slices. Where timing matters, the controller is down while Kueue or the test writes."""

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import get_conditions, is_true
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kueue import keys
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.live.namespace_fixture import PLACEMENT
from tests.support.objects import get_name, get_uid
from tests.support.waits import wait_until

ADMITTED = ("True", "Admitted")
OPT_IN = {names.GROW_WITH_CHECKS: "true"}


async def start_with_waiting_slice(tenant, **quotas):
    await tenant.create_queue(**quotas)
    await tenant.submit_jobset(build.rjob("w", 2))
    pods = await tenant.wait_until_running(2, a=2)
    await tenant.scale_jobset(4)
    await tenant.wait_for_condition("Granted", containing="more needed")
    return pods, get_name(await tenant.wait_for_workload()), get_name(await tenant.wait_for_workload("waitingSlice"))


async def start_with_admission_check(tenant, **options):
    await tenant.create_queue(checks=["check"], a=8)
    await tenant.submit_jobset(build.rjob("w", 2), **options)
    await tenant.wait_for_state("Waiting", reason="WaitingForAdmissionChecks")
    assert await tenant.list_objects(JOB) == []
    update = {"name": "w", "labels": {"checked": "yes"}, "nodeSelector": {"kubernetes.io/hostname": "on-demand-1"}}
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Ready", podSetUpdates=[update])
    return await tenant.wait_until_running(2)


async def test_a_holder_that_kueue_left_unfinished_is_finished_by_us(tenant, controller):
    pods, holder, slice_ = await start_with_waiting_slice(tenant, a=2)
    controller.kill()
    await tenant.set_quota(a=8)
    await wait_until(lambda: tenant.get_workload_condition(holder, "Finished"), ("True", "WorkloadSliceReplaced"))
    await tenant.patch_workload_status(
        holder,
        lambda workload: {"conditions": [each for each in get_conditions(workload) if each["type"] != "Finished"]},
    )
    await controller.restart()
    assert holder in (await tenant.wait_for_event("FinishedWorkload"))["message"]
    assert pods < await tenant.wait_until_running(4, a=4)
    await wait_until(lambda: tenant.list_names(WORKLOAD), [slice_])
    assert (await tenant.get(WORKLOAD, slice_))["metadata"]["finalizers"] == [keys.IN_USE_FINALIZER]


async def test_admission_checks_place_the_pods(tenant):
    await start_with_admission_check(tenant)
    for pod in await tenant.list_pods():
        assert pod["metadata"]["labels"]["checked"] == "yes"
        assert pod["spec"]["nodeSelector"] == {nodes.POOL: "on-demand", "kubernetes.io/hostname": "on-demand-1"}


async def test_with_the_opt_in_the_old_pods_go_on_while_the_slice_is_checked(tenant):
    pods = await start_with_admission_check(tenant, annotations=OPT_IN)
    await tenant.scale_jobset(4)
    await tenant.wait_for_condition("Granted", containing="waiting for admission checks")
    assert await tenant.wait_until_running(2, a=4) == pods
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Ready")
    assert pods < await tenant.wait_until_running(4, a=4)


async def test_check_that_refuses_the_slice_requeues_the_jobset_at_its_last_size(tenant):
    await start_with_admission_check(tenant, annotations=OPT_IN)
    await tenant.scale_jobset(4)
    await tenant.wait_for_condition("Granted", containing="waiting for admission checks")
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Retry")
    await tenant.wait_for_state("Waiting", reason="WaitingForAdmissionChecks")
    await wait_until(tenant.get_quota_usage, {"a": 2})
    assert await tenant.list_pods() == []


async def test_placement_that_conflicts_with_the_template_frees_the_quota_until_it_is_edited(tenant):
    await tenant.create_queue(checks=["check"], a=8)
    await tenant.submit_jobset(build.rjob(template=build.pod(nodeSelector={"kubernetes.io/hostname": "on-demand-0"})))
    first = get_name(await tenant.wait_for_workload())
    update = {"name": "w", "nodeSelector": {"kubernetes.io/hostname": "on-demand-1"}}
    await tenant.set_admission_check(first, "Ready", podSetUpdates=[update])
    await tenant.wait_for_condition("Granted", containing="but admission check check needs 'on-demand-1'")
    await wait_until(lambda: tenant.get_workload_condition(first, "Finished"), ("True", "FailedToStart"))
    await wait_until(tenant.get_quota_usage, {})
    await tenant.edit_jobset(replicatedJobs=[build.rjob()])
    await tenant.wait_for_state("Waiting", reason="WaitingForAdmissionChecks")
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Ready", podSetUpdates=[update])
    await tenant.wait_until_running(1, a=1)


async def test_a_grant_for_an_earlier_template_is_released_unused(tenant, controller):
    await tenant.create_queue(a=0, b=0)
    await tenant.submit_jobset(build.rjob("w", 2))
    workload = await tenant.wait_for_workload()
    controller.kill()
    await tenant.set_quota(a=2, b=2)
    await wait_until(lambda: tenant.get_workload_condition(get_name(workload), "Admitted"), ADMITTED)
    await tenant.edit_jobset(replicatedJobs=[build.rjob("w", 2, template=build.pod(nodeSelector={nodes.POOL: "spot"}))])
    await controller.restart()
    await tenant.wait_until_running(2, b=2)
    assert "cannot use it" in (await tenant.wait_for_event("ReleasedQuota"))["message"]
    assert [get_uid(each) for each in await tenant.list_objects(WORKLOAD)] == [get_uid(workload)]
    history = await tenant.observer.get_history(tenant.namespace)
    assert len({get_uid(job) for state in history for job in state[JOB].values()}) == 2


async def test_a_grant_that_kueue_wrote_over_our_edit_is_released_unused(tenant, controller):
    await tenant.create_queue(a=0)
    await tenant.submit_jobset(build.rjob("w", 2))
    name = get_name(await tenant.wait_for_workload())
    await tenant.edit_jobset(replicatedJobs=[build.rjob("w", 2, template=build.pod("v2"))])
    await tenant.wait_for_event("UpdatedWorkload")
    controller.kill()
    await tenant.set_quota(a=2)
    await wait_until(lambda: tenant.get_workload_condition(name, "Admitted"), ADMITTED)
    await tenant.patch_workload_status(
        name, lambda workload: {"conditions": [{**each, "observedGeneration": 1} for each in get_conditions(workload)]}
    )
    await controller.restart()
    assert "cannot use it" in (await tenant.wait_for_event("ReleasedQuota"))["message"]
    await tenant.wait_until_running(2, a=2)


async def test_a_slice_let_in_by_deactivation_does_not_run(tenant, controller):
    _, holder, slice_ = await start_with_waiting_slice(tenant, a=2, b=6)
    controller.kill()
    await tenant.patch(WORKLOAD, holder, {"spec": {"active": False}})
    await wait_until(lambda: tenant.get_workload_condition(slice_, "Admitted"), ADMITTED)
    await controller.restart()
    await tenant.wait_for_state("Deactivated")
    await wait_until(lambda: tenant.list_names(WORKLOAD), [holder])
    await wait_until(tenant.get_quota_usage, {})
    assert await tenant.list_pods() == []


async def test_deactivating_a_holder_that_was_just_replaced_passes_to_its_slice(tenant, controller):
    _, holder, slice_ = await start_with_waiting_slice(tenant, a=2)
    controller.kill()
    await tenant.set_quota(a=4)
    await wait_until(lambda: tenant.get_workload_condition(holder, "Finished"), ("True", "WorkloadSliceReplaced"))
    await tenant.patch(WORKLOAD, holder, {"spec": {"active": False}})
    await controller.restart()
    await wait_until(lambda: tenant.get_workload_condition(slice_, "Requeued"), ("False", "Deactivated"))
    assert await tenant.list_pods() == []


async def test_a_slice_admitted_on_another_flavor_never_makes_a_mixed_gang(tenant, controller):
    tenant.expects_pods_without_quota = True
    pods, holder, slice_ = await start_with_waiting_slice(tenant, a=2, b=6)
    controller.kill()
    await tenant.patch(WORKLOAD, holder, {"metadata": {"finalizers": None}})
    await tenant.run_kubectl("delete", f"workload/{holder}")
    await wait_until(lambda: tenant.get_workload_condition(slice_, "Admitted"), ADMITTED)
    await tenant.set_quota(a=0, b=6)
    await controller.restart()
    assert "another flavor" in (await tenant.wait_for_event("Restarting"))["message"]
    assert (await tenant.wait_until_running(4, b=4)).isdisjoint(pods)
    assert [pod["spec"]["nodeSelector"] for pod in await tenant.list_pods()] == [PLACEMENT["b"]["nodeLabels"]] * 4
    for state in await tenant.observer.get_history(tenant.namespace):
        assert len({job["spec"]["template"]["spec"]["nodeSelector"][nodes.POOL] for job in state[JOB].values()}) <= 1


async def test_a_waiting_slice_that_someone_edited_is_replaced(tenant):
    pods, _, slice_ = await start_with_waiting_slice(tenant, a=2)
    await tenant.patch(WORKLOAD, slice_, {"spec": {"queueName": "elsewhere"}})
    assert "another queue" in (await tenant.wait_for_event("SliceNotAggregated"))["message"]
    await wait_until(lambda: tenant.get(WORKLOAD, slice_), None)
    await tenant.set_quota(a=4)
    assert pods < await tenant.wait_until_running(4, a=4)


async def test_a_foreign_slice_is_reported_and_if_it_takes_over_we_start_again(tenant):
    tenant.expects_pods_without_quota = True
    await tenant.create_queue(a=4)
    await tenant.submit_jobset(build.rjob("w", 2))
    pods, holder = await tenant.wait_until_running(2), get_name(await tenant.wait_for_workload())
    await tenant.create(WORKLOAD, build.workload("foreign", 5, replaces=f"{tenant.namespace}/{holder}"))
    await tenant.wait_for_condition("SliceMismatch", containing="foreign was not made by this controller")
    assert await tenant.get_pod_uids() == pods

    await tenant.set_quota(a=7)
    await tenant.wait_for_state("Running", workload=f"{holder}-1")
    assert (await tenant.wait_until_running(2, a=7)).isdisjoint(pods)


async def test_a_foreign_workload_that_the_jobset_owns_is_removed_without_touching_pods(tenant):
    await tenant.create_queue(a=8)
    jobset = await tenant.submit_jobset(build.rjob("w", 2))
    pods = await tenant.wait_until_running(2)
    duplicate = build.workload("duplicate", 3)
    owner = {"apiVersion": JOBSET.api_version, "kind": JOBSET.name, "name": "js", "uid": get_uid(jobset)}
    duplicate["metadata"]["ownerReferences"] = [{**owner, "controller": True}]
    await tenant.create(WORKLOAD, duplicate)
    assert "duplicate was not made" in (await tenant.wait_for_event("SliceNotAggregated"))["message"]
    await wait_until(lambda: tenant.get(WORKLOAD, "duplicate"), None)
    assert await tenant.wait_until_running(2, a=2) == pods
    assert is_true(await tenant.wait_for_workload(), "Admitted")
