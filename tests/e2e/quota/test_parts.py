"""Parts behind admission checks, from zero, and for stages."""

from collections import Counter

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_label, get_nested
from elastic_controller.kueue import keys
from elastic_controller.sandbox import autoscaler
from tests.support import build
from tests.support.objects import get_name
from tests.support.waits import wait_until


async def wait_for_checking_part(tenant, excluded_name=""):
    async def get_value():
        parts = (await tenant.get_status()).get("parts", ())
        return next(
            (part["workload"] for part in parts if part["state"] == "Checking" and part["workload"] != excluded_name),
            None,
        )

    return await wait_until(get_value)


async def test_a_check_is_asked_for_the_added_pods_and_its_refusals_touch_no_other(tenant):
    await tenant.create_queue(checks=["check"], a=8)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Ready")
    first, part = await tenant.wait_until_running(2), ""
    for size, state in ((6, "Retry"), (4, "Rejected")):
        await tenant.scale_jobset(size)
        await tenant.set_admission_check(
            part := await wait_for_checking_part(tenant, part), state, message="out of stock"
        )
        await tenant.wait_for_state("Running", reason="PartLost")
        assert await tenant.wait_until_running(2, a=2) == first

    await tenant.scale_jobset(5)
    part = await wait_for_checking_part(tenant, part)
    assert [pod_set["count"] for pod_set in (await tenant.get(WORKLOAD, part))["spec"]["podSets"]] == [3]
    await tenant.set_admission_check(part, "Ready", podSetUpdates=[{"name": "w", "labels": {"booking": "second"}}])
    assert first < await tenant.wait_until_running(5, a=5)
    assert [get_label(pod, "booking") for pod in await tenant.list_pods()] == ["", "", "second", "second", "second"]


async def test_a_part_waits_for_the_flavor_of_the_running_pods(tenant):
    await tenant.create_queue(checks=["check"], a=2, b=8)
    await tenant.submit_jobset(build.rjob("w", 2))
    await tenant.set_admission_check(get_name(await tenant.wait_for_workload()), "Ready")
    await tenant.wait_until_running(2)
    await tenant.scale_jobset(4)
    await tenant.wait_for_condition("Granted", containing="flavor b doesn't match node affinity")
    assert await tenant.get_quota_usage() == {"a": 2}


async def test_workers_that_start_from_zero_take_the_flavor_with_capacity_and_grow_by_a_slice(tenant):
    await tenant.create_queue(a=1, b=8)
    await tenant.submit_jobset(build.rjob("leader"), build.rjob("w", 0), scale={"replicatedJob": "w"})
    leader = await tenant.wait_until_running(0, pods=1, a=1)
    await tenant.scale_jobset(2)
    workers = await tenant.wait_until_running(2, pods=3, a=1, b=2)
    await tenant.scale_jobset(4)
    assert leader < workers < await tenant.wait_until_running(4, pods=5, a=1, b=4)
    await tenant.scale_jobset(0)
    assert await tenant.wait_until_running(0, pods=1, a=1) == leader


async def wait_for_stage(tenant, replicated_job, pods):
    async def get_value():
        return [get_label(pod, names.REPLICATED_JOB_NAME) for pod in await tenant.list_pods() if is_true(pod, "Ready")]

    await wait_until(get_value, [replicated_job] * pods)


async def wait_for_gated_part(tenant):
    async def get_value():
        return [part["workload"] for part in (await tenant.get_status()).get("parts", ()) if part["state"] == "Gated"]

    return (await wait_until(get_value))[0]


async def test_stages_of_three_and_four_run_on_four_and_the_second_goes_before_a_newcomer(tenant):
    await tenant.create_queue(a=4)
    await tenant.create(JOBSET, build.pipeline())
    await wait_for_stage(tenant, "pre", 3)
    await wait_until(tenant.get_quota_usage, {"a": 3})
    gated = await tenant.get(WORKLOAD, await wait_for_gated_part(tenant))

    # Kueue orders Workloads by whole seconds.
    async def submit_later():
        submitted = await tenant.submit_jobset(build.rjob("w", 4), name="newcomer")
        is_later = submitted["metadata"]["creationTimestamp"] > gated["metadata"]["creationTimestamp"]
        return is_later or not await tenant.client.delete(JOBSET, tenant.namespace, "newcomer")

    await wait_until(submit_later)
    await tenant.wait_for_condition("Granted", "newcomer", containing="insufficient")
    await tenant.exit_pods(0)
    await wait_for_stage(tenant, "train", 4)
    assert (await tenant.get_status("newcomer"))["state"] == "Waiting"
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")
    await tenant.wait_until_running(4, name="newcomer", a=4)


async def test_a_suspension_a_deactivation_a_restart_and_the_time_limit_span_the_stages(tenant):
    await tenant.create_queue(a=4)
    await tenant.create(JOBSET, build.pipeline(failurePolicy={"maxRestarts": 1}, labels={keys.MAX_EXEC_TIME: "3600"}))
    await wait_for_stage(tenant, "pre", 3)
    await tenant.patch(WORKLOAD, await wait_for_gated_part(tenant), {"spec": {"active": False}})
    await tenant.wait_for_state("Deactivated")
    await wait_until(tenant.get_quota_usage, {})

    async def get_inactive_names():
        return [get_name(each) for each in await tenant.list_objects(WORKLOAD) if not each["spec"]["active"]]

    await wait_until(get_inactive_names, [get_name(await tenant.wait_for_workload())])
    await tenant.patch(WORKLOAD, get_name(await tenant.wait_for_workload()), {"spec": {"active": True}})
    await wait_for_stage(tenant, "pre", 3)
    await tenant.patch(JOBSET, "js", {"status": {"scale": {"executedSeconds": 1000}}}, "status")
    await tenant.exit_pods(0)
    await wait_for_stage(tenant, "train", 4)

    async def has_past_execution_time():
        return (
            get_nested(await tenant.wait_for_workload(), "status", "accumulatedPastExecutionTimeSeconds", default=0)
            >= 1000
        )

    await wait_until(has_past_execution_time)
    await tenant.edit_jobset(suspend=True)
    await tenant.wait_for_state("Suspended")
    await tenant.edit_jobset(suspend=False)
    await wait_for_stage(tenant, "train", 4)
    assert (len(await tenant.list_objects(WORKLOAD)), len(await tenant.list_objects(JOB))) == (1, 7)

    await tenant.exit_pods(1, job="js-train-0")
    await wait_for_stage(tenant, "pre", 3)
    await wait_until(tenant.get_quota_usage, {"a": 3})


async def apply_sample(tenant, name):
    await tenant.run_kubectl("apply", *(f"--filename={manifests.SAMPLES / each}.yaml" for each in ("queues", name)))


async def test_the_sample_in_racks(tenant):
    await apply_sample(tenant, "racks")
    await tenant.wait_until_running(2, name="racks")
    await tenant.run_kubectl("scale", "jobset/racks", "--replicas=4")
    await tenant.wait_until_running(4, name="racks")
    await tenant.run_kubectl("scale", "jobset/racks", "--replicas=5")
    await tenant.wait_for_condition("Granted", "racks", containing="doesn't allow to fit any")
    assert len({pod["spec"]["nodeName"].rpartition("-")[0] for pod in await tenant.list_pods("racks")}) == 1


async def test_the_sample_behind_an_autoscaler(tenant):
    await apply_sample(tenant, "autoscaled")
    await tenant.wait_until_running(2, name="autoscaled")
    await tenant.run_kubectl("annotate", "admissioncheck/autoscaler", f"{autoscaler.OUT_OF_STOCK}=true")
    await tenant.run_kubectl("scale", "jobset/autoscaled", "--replicas=4")
    await tenant.wait_for_state("Running", "autoscaled", reason="PartLost", ready=2)
    await tenant.run_kubectl("annotate", "admissioncheck/autoscaler", f"{autoscaler.OUT_OF_STOCK}-")
    await tenant.run_kubectl("scale", "jobset/autoscaled", "--replicas=5")
    await tenant.wait_until_running(5, name="autoscaled")
    bookings = Counter(get_annotation(pod, autoscaler.BOOKING) for pod in await tenant.list_pods("autoscaled"))
    assert list(bookings.values()) == [2, 3]


async def test_the_sample_from_zero(tenant):
    await apply_sample(tenant, "from-zero")
    leader = await tenant.wait_until_running(0, pods=1, name="from-zero")
    await tenant.run_kubectl("scale", "jobset/from-zero", "--replicas=2")
    assert leader < await tenant.wait_until_running(2, pods=3, name="from-zero")
    assert [part["flavor"] for part in (await tenant.get_status("from-zero"))["parts"]] == ["on-demand", "spot"]
