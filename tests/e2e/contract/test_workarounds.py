"""Each test asserts that the real Kueue still has the fault that one module of kueue/workarounds/ is for."""

from itertools import count

import pytest

from elastic_controller.kube.conditions import Condition, is_true
from elastic_controller.kube.kinds import CLUSTER_QUEUE, CONFIG_MAP, JOB, LOCAL_QUEUE, WORKLOAD
from elastic_controller.kube.objects import get_nested
from elastic_controller.kueue import keys
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.workarounds.equivalence_hash import build_marker
from elastic_controller.kueue.workarounds.self_preemption import is_preempted_by_own_job
from elastic_controller.kueue.workarounds.stale_admission import is_admission_stale
from elastic_controller.kueue.workload import KueueWorkload
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox.kueue import RealKueue, load_kueue_from_environment
from tests.support import build
from tests.support.live.namespace_fixture import build_owner_metadata, merge_metadata
from tests.support.live.status_webhook import serve_status_webhook
from tests.support.objects import get_raw_condition, get_uid
from tests.support.waits import wait_until
from tests.support.workarounds import describe_fix

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not isinstance(load_kueue_from_environment(), RealKueue), reason="needs the real Kueue"),
]
CANCELLED_EVICTION = [Condition(type_, False, "TakenBack", "") for type_ in ("Evicted", "Preempted")]


class SchedulerBlocker:
    """Blocks Kueue's scheduler in the middle of a cycle, by delaying an eviction in an unrelated queue."""

    def __init__(self, driver, webhook):
        self.driver, self.tenant, self.webhook = driver, driver.tenant, webhook
        self._queue_indexes = count()

    async def create_queue(self):
        name = f"auxiliary-{next(self._queue_indexes)}"
        cluster_queue = f"{self.tenant.namespace}-{name}"
        await self.tenant.client.create(CLUSTER_QUEUE, build.cluster_queue(cluster_queue, {"a": 1}))
        await self.tenant.create(
            LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": name}, spec={"clusterQueue": cluster_queue})
        )
        return name

    async def create_victim(self):
        queue = await self.create_queue()
        await self.driver.admit_workload(queue, 1, queue=queue)
        return queue

    async def preempt_victim(self, victim):
        eviction = self.webhook.intercept(victim, "Evicted")
        await self.driver.submit_workload(f"{victim}-preemptor", 1, queue=victim, priority=1000)
        return eviction

    async def block_cycle(self):
        eviction = await self.preempt_victim(await self.create_victim())
        await eviction.wait_until_reached()
        return eviction

    async def wait_for_cache(self):
        """Waits until Kueue has processed every earlier write to a Workload, since one watch delivers them in order."""
        queue = await self.create_queue()
        await self.driver.submit_workload(queue, 2, queue=queue)

        async def get_pending_count():
            return get_nested(await self.tenant.get(LOCAL_QUEUE, queue), "status", "pendingWorkloads")

        await wait_until(get_pending_count, 1)


@pytest.fixture
async def webhook(tenant):
    async with serve_status_webhook(tenant) as webhook:
        yield webhook


@pytest.fixture
def scheduler(driver, webhook):
    return SchedulerBlocker(driver, webhook)


async def wait_for_admission_status(tenant, name):
    """Returns the Workload's admission status once the scheduler has admitted or refused it."""

    async def get_evaluated_status():
        status = get_admission_status(KueueWorkload(await tenant.get(WORKLOAD, name)))
        return status.state != "PendingEvaluation" and status

    return await wait_until(get_evaluated_status)


async def test_unobserved_eviction_blocks_the_next_until_it_is_repeated(tenant, driver, webhook, scheduler):
    await tenant.create_queue(a=4)
    await driver.admit_workload("holder", 4)
    eviction = webhook.intercept("holder", "Evicted")
    await driver.submit_workload("first", 1, priority=100)
    await eviction.wait_until_reached()
    await tenant.client.delete(WORKLOAD, tenant.namespace, "first")
    await scheduler.wait_for_cache()
    eviction.release()
    await driver.wait_for_condition("holder", "Evicted", ("True", "Preempted"))
    await driver.set_conditions("holder", *CANCELLED_EVICTION)
    await driver.submit_workload("second", 1, priority=100)
    assert (await wait_for_admission_status(tenant, "second")).is_preempting
    assert await driver.is_still_pending("second")
    assert await tenant.get_workload_condition("holder", "Evicted") == ("False", "TakenBack"), describe_fix(
        "eviction_expectation"
    )

    await driver.set_conditions("holder", Condition("Evicted", True, "Repeated", ""))
    assert await driver.is_still_pending("second")
    await driver.set_conditions("holder", *CANCELLED_EVICTION)
    await driver.wait_for_condition("holder", "Evicted", ("True", "Preempted"))


async def test_admissions_beside_a_preemption_exceed_the_cohort_quota(tenant, driver, scheduler):
    await tenant.create_cohort(owner=8, x=0, y=0)
    await driver.admit_workload("victim", 6, queue="owner")
    cycle = await scheduler.block_cycle()
    await driver.submit_workload("preemptor", 3, queue="owner", priority=100)
    for queue in "xy":
        await driver.submit_workload(queue, 2, queue=queue)
    await scheduler.wait_for_cache()
    cycle.release()
    await driver.wait_for_condition("victim", "Evicted", ("True", "Preempted"))
    await driver.is_still_pending("preemptor")
    reserved = [is_true(await tenant.get(WORKLOAD, name), "QuotaReserved") for name in ("victim", "x", "y")]
    assert reserved == [True, True, True], describe_fix("cohort_overadmission")


async def test_victim_is_evicted_although_quota_was_freed_during_the_cycle(tenant, driver, scheduler):
    await tenant.create_queue(a=4)
    await driver.admit_workload("finishing", 2, priority=100)
    await driver.admit_workload("victim", 2)
    # The preemptor of the highest priority is processed first, so the cycle blocks before it evicts `victim`.
    blocker = await scheduler.create_victim()
    first_cycle = await scheduler.block_cycle()
    second_cycle = await scheduler.preempt_victim(blocker)
    await driver.submit_workload("preemptor", 2, priority=50)
    await scheduler.wait_for_cache()
    first_cycle.release()
    await second_cycle.wait_until_reached()
    await tenant.client.delete(WORKLOAD, tenant.namespace, "finishing")
    await scheduler.wait_for_cache()
    assert not is_true(await tenant.get(WORKLOAD, "victim"), "Evicted")
    second_cycle.release()
    await driver.wait_for_admission("preemptor")
    assert is_true(await tenant.get(WORKLOAD, "victim"), "Evicted"), describe_fix("stale_shortfall")


async def test_equivalent_workload_is_not_evaluated_unless_it_is_marked(tenant, driver):
    await tenant.create_queue(a=5)
    await driver.admit_workload("holder", 2)
    await driver.submit_workload("first", 4)
    assert (await wait_for_admission_status(tenant, "first")).shortfall
    await driver.submit_workload("equivalent", 4)
    await driver.submit_workload("marked", 4, topologyRequest=build_marker("1") | {"subGroupCount": 4})
    assert (await wait_for_admission_status(tenant, "marked")).shortfall
    assert await driver.is_still_pending("equivalent")
    equivalent = KueueWorkload(await tenant.get(WORKLOAD, "equivalent"))
    assert not get_admission_status(equivalent).shortfall, describe_fix("equivalence_hash")


async def test_condition_has_the_new_generation_before_any_evaluation(tenant, driver, scheduler):
    await tenant.create_queue(a=2)
    await driver.submit_workload("edited", 4)
    await wait_for_admission_status(tenant, "edited")
    await scheduler.block_cycle()
    await driver.set_pod_count("edited", 1)
    await scheduler.wait_for_cache()
    quota_reserved = get_raw_condition(await tenant.get(WORKLOAD, "edited"), "QuotaReserved")
    is_stale = quota_reserved["observedGeneration"] == 2 and quota_reserved["reason"] != "PendingEvaluation"
    assert is_stale, describe_fix("stale_condition")


async def test_edit_during_an_evaluation_is_not_evaluated(tenant, driver, scheduler):
    await tenant.create_queue(a=2)
    blocker = await scheduler.create_victim()
    first_cycle = await scheduler.block_cycle()
    second_cycle = await scheduler.preempt_victim(blocker)
    await driver.submit_workload("edited", 4)
    await scheduler.wait_for_cache()
    first_cycle.release()
    await second_cycle.wait_until_reached()
    await driver.set_pod_count("edited", 1)
    await scheduler.wait_for_cache()
    second_cycle.release()
    assert await driver.is_still_pending("edited"), describe_fix("lost_edit")
    await driver.set_pod_count("edited", 2)
    assert await driver.wait_for_admission("edited") == ("a", 2)


async def test_admission_is_written_after_the_spec_has_changed(tenant, driver, webhook):
    await tenant.create_queue(a=2)
    admission = webhook.intercept("edited", "QuotaReserved")
    await driver.submit_workload("edited", 2)
    await admission.wait_until_reached()
    await driver.set_pod_count("edited", 4)
    admission.release()
    await driver.is_still_pending("edited")
    workload = KueueWorkload(await tenant.get(WORKLOAD, "edited"))
    assert workload.reserved, describe_fix("stale_admission")
    assert is_admission_stale(workload, edited_generation=2)


async def test_replaced_holder_stays_unfinished_after_one_failed_write(tenant, driver, webhook):
    await tenant.create_queue(a=4)
    await driver.admit_workload("holder", 2)
    finishing = webhook.intercept("holder", "Finished")
    finishing.release(is_allowed=False)
    await driver.admit_workload("slice", 3, "holder")
    await finishing.wait_until_reached()
    await driver.is_still_pending("holder")
    assert not is_true(await tenant.get(WORKLOAD, "holder"), "Finished"), describe_fix("unfinished_holder")


async def test_empty_pod_set_restricts_a_slice_to_its_flavor(tenant, driver):
    await tenant.create_queue(a=2, b=8)
    assert await driver.admit_workload("holder", 0) == ("a", 0)
    await driver.submit_workload("slice", 4, "holder")
    assert (await wait_for_admission_status(tenant, "slice")).is_refused, describe_fix("empty_pod_set_flavor")
    assert await driver.admit_workload("part", 4) == ("b", 4)


async def test_freed_quota_goes_to_a_lower_priority_that_does_not_borrow(tenant, driver, scheduler):
    await tenant.create_cohort(owner=2, borrower=0)
    cycle = await scheduler.block_cycle()
    await driver.submit_workload("high", 2, queue="borrower", priority=100)
    await driver.submit_workload("low", 2, queue="owner")
    await scheduler.wait_for_cache()
    cycle.release()
    assert await driver.is_still_pending("high"), describe_fix("victim_readmission")
    assert not is_true(await tenant.get(WORKLOAD, "high"), "Evicted")
    await driver.wait_for_admission("low")


async def test_workload_preempts_another_of_the_same_job(tenant, driver):
    await tenant.create_queue(a=4)
    # Kueue finishes a Workload that has a job UID and no owner.
    owner = await tenant.create(CONFIG_MAP, CONFIG_MAP.build_object({"name": "job"}))
    metadata = {"labels": {keys.JOB_UID: get_uid(owner)}, **build_owner_metadata(owner)}
    await tenant.create(WORKLOAD, merge_metadata(build.workload("holder", 4), metadata))
    await driver.wait_for_admission("holder")
    await tenant.create(WORKLOAD, merge_metadata(build.workload("part", 2, priority=1), metadata))
    assert (await wait_for_admission_status(tenant, "part")).is_preempting, describe_fix("self_preemption")
    assert is_preempted_by_own_job(KueueWorkload(await tenant.get(WORKLOAD, "holder")), get_uid(owner))


async def test_child_job_lookup_fails_for_an_external_framework(tenant):
    owner = await tenant.submit_jobset(managedBy="example.com/other")
    await tenant.create(
        JOB, JOB.build_object({"name": "child", **build_owner_metadata(owner)}, spec={"template": build.pod()})
    )
    tenant.expects_pods_without_quota = True

    async def get_outcome():
        lines = tenant.sandbox.plane.processes.read_log("kueue").splitlines()
        has_failed = any(tenant.namespace in line and "Index with name" in line for line in lines)
        return "suspended" if (await tenant.get(JOB, "child"))["spec"]["suspend"] else has_failed and "failed"

    assert await wait_until(get_outcome) == "failed", (
        "Kueue has fixed its lookup, so the policy in kueue/workarounds/child_job_suspension.py is now in use and must "
        "stay. Change this test to expect the suspension"
    )


async def test_elastic_annotation_excludes_min_count_and_topology_levels(tenant, driver, configure_kueue):
    await configure_kueue(featureGates={"VisibilityOnDemand": False, "ElasticJobsViaWorkloadSlicesWithTAS": True})
    await tenant.create_topology_queue()
    try:
        await driver.submit_workload("partial", 2, minCount=1)
    except ApiError as error:
        accepts_min_count = "partial admission" not in str(error).lower()
    else:
        accepts_min_count = True
    assert not accepts_min_count, describe_fix("elastic_annotation")
    await driver.submit_workload("elastic", 2, topologyRequest={"required": build.RACK})
    assert await driver.is_still_pending("elastic"), describe_fix("elastic_annotation")
    await tenant.client.delete(WORKLOAD, tenant.namespace, "elastic")
    await driver.admit_workload("plain", 2, elastic=False, topologyRequest={"required": build.RACK})
