"""Kueue's behaviour for Workload slices."""

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import CLUSTER_QUEUE, LOCAL_QUEUE, WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.waits import wait_until

REPLACED = ("True", "WorkloadSliceReplaced")


async def replace_a_holder(tenant, driver):
    await tenant.create_queue(a=8)
    await driver.admit_workload("holder", 4)
    assert await driver.admit_workload("slice", 6, "holder") == ("a", 6)
    await driver.record_workload("admitted slice", "slice", "QuotaReserved")
    await driver.record_workload("replaced holder", "holder", "WorkloadSliceReplaced")
    await wait_until(tenant.get_quota_usage, {"a": 6})


async def lower_the_count_of_a_slice(tenant, driver):
    await tenant.create_queue(a=8, b=20)
    await driver.admit_workload("holder", 6)
    await driver.submit_workload("slice", 12, "holder")
    await driver.record_workload("slice beyond its flavor", "slice", "WaitingForQuota")

    await driver.set_pod_count("slice", 8)
    assert await driver.wait_for_admission("slice") == ("a", 8)
    await driver.wait_for_condition("holder", "Finished", REPLACED)

    await driver.set_pod_count("slice", 3)
    await wait_until(tenant.get_quota_usage, {"a": 3})
    await driver.record_workload("shrunk holder", "slice", "QuotaReserved")
    assert await driver.admit_workload("again", 5, "slice") == ("a", 5)


async def replace_an_empty_holder(tenant, driver):
    await tenant.create_queue(a=1, b=8)
    assert await driver.admit_workload("holder", 0) == ("a", 0)
    await driver.submit_workload("slice", 4, "holder")
    await driver.record_workload("slice of an empty holder", "slice", "ExceedsMaxQuota")


async def deactivate_the_holder_of_a_slice(tenant, driver):
    await tenant.create_queue(a=4, b=6)
    await driver.admit_workload("holder", 4)
    await driver.submit_workload("slice", 6, "holder")
    await driver.wait_for_insufficient_quota("slice")
    await tenant.patch(WORKLOAD, "holder", {"spec": {"active": False}})
    assert await driver.wait_for_admission("slice") == ("b", 6)
    await wait_until(tenant.get_quota_usage, {"b": 6})
    await driver.record_workload("deactivated holder", "holder", "Deactivated")


async def replace_a_holder_twice(tenant, driver):
    """The second slice is charged in full."""
    await tenant.create_queue(a=20)
    await driver.admit_workload("holder", 2)
    await driver.admit_workload("slice", 4, "holder")
    await driver.wait_for_condition("holder", "Finished", REPLACED)
    await wait_until(tenant.get_quota_usage, {"a": 4})
    await driver.admit_workload("second", 6, "holder")
    await wait_until(tenant.get_quota_usage, {"a": 10})


async def charge_a_chain_of_slices_once(tenant, driver):
    await tenant.create_queue(a=8)
    chain = await driver.create_owner() | {"annotations": {keys.SLICE_NAME: "holder"}}
    await driver.create_workload("holder", 2, metadata=chain)
    await wait_until(tenant.get_quota_usage, {"a": 2})
    await driver.create_workload("slice", 3, metadata=chain)
    await driver.wait_for_admission("slice")
    await wait_until(tenant.get_quota_usage, {"a": 3})
    await driver.record_workload("covered holder", "holder", "QuotaReserved")


async def replace_a_holder_behind_a_check(tenant, driver):
    await tenant.create_queue(checks=["check"], a=8)
    await driver.submit_workload("holder", 2)
    await tenant.set_admission_check("holder", "Ready")
    await driver.wait_for_admission("holder")
    await driver.submit_workload("slice", 4, "holder")
    await driver.wait_for_condition("holder", "Finished", REPLACED)
    await driver.record_workload("slice behind a check", "slice", "UnsatisfiedAdmissionChecks")

    await tenant.set_admission_check("slice", "Retry")
    await driver.wait_for_condition("slice", "Evicted", ("True", "AdmissionCheck"))
    assert await tenant.get_workload_condition("holder", "Finished") == REPLACED


async def reclaim_pods(tenant, driver):
    """`status.reclaimablePods` applies only to the Workload on which it is set."""
    reclaimed = {"reclaimablePods": [{"name": "w", "count": 3}]}
    await tenant.create_queue(a=5)
    await driver.admit_workload("holder", 4)
    await tenant.patch_workload_status("holder", lambda _: reclaimed)
    await wait_until(tenant.get_quota_usage, {"a": 1})
    await driver.submit_workload("slice", 7, "holder")
    await driver.wait_for_insufficient_quota("slice")
    await tenant.patch_workload_status("slice", lambda _: reclaimed)
    assert await driver.wait_for_admission("slice") == ("a", 4)


async def admit_a_slice_partially(tenant, driver):
    await tenant.create_queue(a=5)
    assert await driver.admit_workload("holder", 2) == ("a", 2)
    await driver.submit_workload("slice", 9, "holder", elastic=False, minCount=2)
    await driver.record_workload("partial slice", "slice", "QuotaReserved")
    await driver.wait_for_condition("holder", "Finished", REPLACED)
    await wait_until(tenant.get_quota_usage, {"a": 5})

    # The holder's granted count is the lower bound, and a slice must exceed it by at least one pod.
    await driver.submit_workload("no-growth", 9, "slice", elastic=False, minCount=1)
    await driver.record_workload("partial slice without free quota", "no-growth", "WaitingForQuota")


async def admit_a_slice_partially_below_its_min_count(tenant, driver):
    await tenant.create_queue(a=4)
    await driver.admit_workload("holder", 2)
    await driver.submit_workload("slice", 9, "holder", elastic=False, minCount=6)
    await driver.record_workload("partial slice below its minCount", "slice", "QuotaReserved")


async def admit_a_slice_partially_after_a_shrink(tenant, driver):
    """The lower bound is the holder's reduced count, not the count in its admission."""
    await tenant.create_queue(a=6)
    await driver.admit_workload("holder", 6)
    await driver.set_pod_count("holder", 2)
    await driver.admit_workload("other", 2)
    await driver.submit_workload("slice", 6, "holder", elastic=False, minCount=2)
    await driver.record_workload("partial slice after a shrink", "slice", "QuotaReserved")
    await wait_until(tenant.get_quota_usage, {"a": 6})


async def block_a_strict_queue_with_a_slice(tenant, driver):
    await tenant.create_queue(spec={"queueingStrategy": "StrictFIFO"}, a=4)
    await driver.admit_workload("holder", 2, priority=1)
    await driver.submit_workload("slice", 6, "holder", priority=1)
    await driver.wait_for_insufficient_quota("slice")
    await driver.submit_workload("small", 1)
    assert await driver.is_still_pending("small")
    await driver.record_workload("behind the head", "small")
    await tenant.client.delete(WORKLOAD, tenant.namespace, "slice")
    assert await driver.wait_for_admission("small") == ("a", 1)


async def admit_a_slice_beside_an_equivalent_workload(tenant, driver):
    await tenant.create_queue(a=5)
    await driver.admit_workload("holder", 2)
    await driver.submit_workload("equivalent", 4)
    await driver.wait_for_insufficient_quota("equivalent")
    assert await driver.admit_workload("slice", 4, "holder") == ("a", 4)


async def replace_an_evicted_holder(tenant, driver):
    await driver.create_preempted_holder(6, preemptor_size=2)
    await driver.set_pod_count("holder", 5)
    await wait_until(tenant.get_quota_usage, {"a": 5})
    assert await driver.is_still_pending("rival")
    await driver.record_workload("preemptor after a shrink", "rival", "WaitingForPreemptedWorkloads")
    await driver.set_pod_count("holder", 4)
    await driver.wait_for_admission("rival")
    await driver.record_workload("shrunk victim", "holder", "Preempted")

    assert await driver.admit_workload("slice", 4, "holder") == ("a", 4)
    await driver.wait_for_condition("holder", "Finished", REPLACED)
    await wait_until(tenant.get_quota_usage, {"a": 6})
    await driver.submit_workload("regrow", 6, "slice")
    await driver.wait_for_insufficient_quota("regrow")
    await tenant.client.delete(WORKLOAD, tenant.namespace, "rival")
    assert await driver.wait_for_admission("regrow") == ("a", 6)


async def submit_a_slice_behind_a_preemptor(tenant, driver):
    await driver.create_preempted_holder(6, preemptor_size=5)
    await driver.set_pod_count("holder", 2)
    await wait_until(tenant.get_quota_usage, {"a": 2})
    await driver.submit_workload("slice", 2, "holder")
    assert await driver.is_still_pending("slice")
    assert not is_true(await tenant.get(WORKLOAD, "rival"), "QuotaReserved")


async def outrank_the_own_holder(tenant, driver):
    """The slice chooses its holder as the victim, and then fails the check of its cycle, in every cycle."""
    await tenant.create_queue(a=4)
    await driver.admit_workload("holder", 4)
    await driver.submit_workload("slice", 6, "holder", priority=1)
    await driver.record_workload("slice above its holder", "slice", "WaitingForQuota")
    await driver.record_workload("holder below its slice", "holder", "QuotaReserved")


async def move_the_local_queue_of_a_holder(tenant, driver):
    """The slice follows the LocalQueue, and is charged in full."""
    await tenant.create_queue(a=2)
    await driver.admit_workload("holder", 2)
    other = f"{tenant.namespace}-new"
    await tenant.client.create(CLUSTER_QUEUE, build.cluster_queue(other, {"a": 4}))
    await tenant.client.delete(LOCAL_QUEUE, tenant.namespace, build.QUEUE)
    await tenant.create(LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": build.QUEUE}, spec={"clusterQueue": other}))
    await driver.submit_workload("slice", 4, "holder")
    await driver.record_workload("slice in another ClusterQueue", "slice", "QuotaReserved")
    assert not is_true(await tenant.get(WORKLOAD, "holder"), "Finished")
