"""Kueue's behaviour on contended queues, in cohorts and with non-default settings."""

from elastic_controller.kube.conditions import Condition, is_true
from elastic_controller.kube.kinds import CLUSTER_QUEUE, WORKLOAD
from elastic_controller.kube.objects import get_nested
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.waits import wait_until

NOT_EVICTED = [Condition(type_, False, "Test", "") for type_ in ("Evicted", "Preempted")]
WAITING_FOR_VICTIMS = "WaitingForPreemptedWorkloads"


async def admit_slices_in_one_cycle(tenant, driver):
    """Slices that are evaluated in the same cycle stay within the cohort's quota in total."""
    await tenant.create_cohort(spec={"preemption": {}}, x=0, y=0, z=0, lender=9)
    await driver.admit_workload("blocker", 3, queue="lender")
    for queue in "xyz":
        await driver.admit_workload(f"{queue}-holder", 2, queue=queue)
    for queue in "xyz":
        await driver.submit_workload(f"{queue}-slice", 5, f"{queue}-holder", queue=queue)
        await driver.wait_for_insufficient_quota(f"{queue}-slice")
    await tenant.client.delete(WORKLOAD, tenant.namespace, "blocker")

    async def count_admitted_slices():
        return sum([is_true(await tenant.get(WORKLOAD, f"{queue}-slice"), "Admitted") for queue in "xyz"])

    await wait_until(count_admitted_slices)
    assert await driver.is_still_pending("x-slice") or await driver.is_still_pending("y-slice")
    assert await count_admitted_slices() == 1


async def borrow_within_limits(tenant, driver):
    limited = {"nominalQuota": 2, "borrowingLimit": 1}
    await tenant.create_cohort(limited=limited, free=0, lender={"nominalQuota": 6, "lendingLimit": 2})
    assert await driver.admit_workload("first", 8, queue="limited", elastic=False, minCount=1) == ("a", 3)
    assert await driver.admit_workload("second", 8, queue="free", elastic=False, minCount=1) == ("a", 1)
    assert await driver.admit_workload("third", 4, queue="lender") == ("a", 4)


async def reclaim_nominal_quota(tenant, driver):
    await tenant.create_cohort(owner=4, borrower=2)
    await driver.admit_workload("holder", 5, queue="borrower")
    metadata = await driver.create_owner() | {"labels": {keys.JOB_UID: "job-of-rival"}}
    await driver.create_workload("rival", 3, metadata=metadata, queue="owner")
    await driver.record_workload("victim of a reclaim", "holder", "Preempted")
    await driver.record_workload("reclaiming preemptor", "rival", WAITING_FOR_VICTIMS)


async def lose_free_quota_to_a_preemptor(tenant, driver):
    await tenant.create_cohort(owner=6, borrower=0, late=0)
    await driver.admit_workload("holder", 4, queue="borrower")
    await driver.submit_workload("rival", 6, queue="owner")
    await driver.wait_for_condition("holder", "Evicted", ("True", "Preempted"))
    await driver.submit_workload("late", 2, queue="late")
    await driver.record_workload("skipped in its cycle", "late", "WaitingForQuota")


async def preempt_one_victim_twice(tenant, driver):
    await tenant.create_cohort(x=2, y=2, borrower=0)
    await driver.admit_workload("holder", 4, queue="borrower")
    await driver.submit_workload("first", 2, queue="x", priority=1)
    await driver.wait_for_condition("holder", "Evicted", ("True", "Preempted"))
    await driver.submit_workload("second", 2, queue="y")
    await driver.record_workload("second preemptor of a victim", "second", WAITING_FOR_VICTIMS)


async def release_a_preempted_holder(tenant, driver):
    """A preempted holder keeps its quota until its admission is cleared."""
    await driver.create_preempted_holder(4, preemptor_size=4)
    assert await driver.is_still_pending("rival")
    await driver.record_workload("victim in its queue", "holder", "Preempted")
    await driver.record_workload("preemptor in its queue", "rival", WAITING_FOR_VICTIMS)
    await wait_until(tenant.get_quota_usage, {"a": 4})
    await driver.release_quota("holder", "PendingEvaluation")
    assert await driver.wait_for_admission("rival") == ("a", 4)


async def take_an_eviction_back(tenant, driver):
    """Kueue repeats a cancelled eviction only while the preemptor still needs the quota."""
    await driver.create_preempted_holder(6, preemptor_size=2)
    await driver.set_conditions("holder", *NOT_EVICTED)
    await driver.wait_for_condition("holder", "Evicted", ("True", "Preempted"))
    await driver.set_pod_count("holder", 4)
    await driver.wait_for_admission("rival")
    await driver.set_conditions("holder", *NOT_EVICTED)
    await driver.submit_workload("too-large", 1)
    assert await driver.is_still_pending("too-large")
    assert await tenant.get_workload_condition("holder", "Evicted") == ("False", "Test")
    await tenant.client.delete(WORKLOAD, tenant.namespace, "too-large")
    await driver.submit_workload("next-rival", 1, priority=100)
    await driver.wait_for_condition("holder", "Evicted", ("True", "Preempted"))


async def preempt_for_a_partial_admission(tenant, driver):
    """Kueue preempts for the largest count that could fit."""
    await tenant.create_queue(a=8)
    await driver.admit_workload("low", 3)
    await driver.admit_workload("high", 1, priority=100)
    await driver.submit_workload("partial", 8, priority=10, elastic=False, minCount=4)
    await driver.record_workload("partial preemptor", "partial", WAITING_FOR_VICTIMS)
    await tenant.client.delete(WORKLOAD, tenant.namespace, "low")
    assert await driver.wait_for_admission("partial") == ("a", 7)


async def preempt_for_a_fair_share(tenant, driver):
    await driver.configure_kueue(**build.FAIR_SHARING)
    await tenant.create_cohort(first=0, second=0, lender=9)
    await driver.admit_workload("holder", 9, queue="first")

    async def get_share():
        queue = await tenant.client.get(CLUSTER_QUEUE, "", f"{tenant.namespace}-first")
        return get_nested(queue, "status", "fairSharing")

    await wait_until(get_share, {"weightedShare": 1000})
    await driver.submit_workload("equal", 9, queue="second", elastic=False, minCount=2)
    await driver.record_workload("victim of fair sharing", "holder", "Preempted")
    await driver.record_workload("preemptor under fair sharing", "equal", WAITING_FOR_VICTIMS)


async def exceed_the_pods_ready_timeout_and_the_retention(tenant, driver):
    await driver.configure_kueue(
        waitForPodsReady={"timeout": "3s"}, objectRetentionPolicies={"workloads": {"afterFinished": "1s"}}
    )
    await tenant.create_queue(a=4)
    await driver.admit_workload("ready", 1)
    await driver.set_conditions("ready", Condition("PodsReady", True, "Started", ""))
    await driver.admit_workload("late", 1)
    await driver.record_workload("evicted for late pods", "late", "PodsReadyTimeout")
    assert not is_true(await tenant.get(WORKLOAD, "ready"), "Evicted")
    await driver.set_conditions("ready", Condition("Finished", True, "Succeeded", ""))
    await wait_until(lambda: tenant.get(WORKLOAD, "ready"), None)


async def lose_the_owner(tenant, driver):
    await tenant.create_queue(a=2)
    await driver.admit_workload("orphan", 2)
    await tenant.patch(WORKLOAD, "orphan", {"metadata": {"labels": {keys.JOB_UID: "gone"}}})
    await driver.record_workload("orphan", "orphan", "OwnerNotFound")
    await wait_until(tenant.get_quota_usage, {})
