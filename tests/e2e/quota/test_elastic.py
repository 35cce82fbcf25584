"""`minReplicas` against Kueue: starting with the available quota, growing and yielding."""

import pytest

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOBSET, LOCAL_QUEUE, POD, WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.grants import count_granted
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.support.waits import TIMEOUT_SECONDS, wait_until

URGENT = {keys.PRIORITY_CLASS: "urgent"}


def submit_elastic_jobset(tenant, size, min_replicas=2, unit="Jobs", **options):
    return tenant.submit_jobset(scale={"replicas": size, "minReplicas": min_replicas, "unit": unit}, **options)


async def get_peak_usage(tenant):
    peak = 0
    for state in await tenant.observer.get_history(tenant.namespace):
        owners = {each["metadata"]["labels"][keys.JOB_UID] for each in state[WORKLOAD].values()}
        owned = (
            [each for each in state[WORKLOAD].values() if uid in each["metadata"]["labels"].values()] for uid in owners
        )
        peak = max(peak, sum(count_granted(each).total() for each in owned))
    return peak


async def count_created_pods(tenant, name="js"):
    states = await tenant.observer.get_history(tenant.namespace)
    return len(
        {get_uid(pod) for state in states for pod in state[POD].values() if get_name(pod).startswith(f"{name}-w")}
    )


async def test_elastic_jobset_starts_with_available_quota_grows_and_completes_at_its_grant(tenant):
    await tenant.create_queue(a=5)
    await submit_elastic_jobset(tenant, 8)
    first = await tenant.wait_until_running(5, a=5)
    await tenant.wait_for_condition("Granted", containing="3 more needed")
    await tenant.set_quota(a=7)
    assert first < await tenant.wait_until_running(7, a=7)
    await tenant.wait_for_event("Grew")
    await tenant.exit_pods(0)
    await tenant.wait_for_state("Completed")
    await wait_until(tenant.list_unfinished_workloads, [])
    assert await count_created_pods(tenant) == 7


@pytest.mark.long
@pytest.mark.parametrize("strategy", ["BestEffortFIFO", "StrictFIFO"])
@pytest.mark.parametrize(("step", "expected_size", "max_admissions"), [(1, 21, 1), (2, 20, 6)])
async def test_elastic_jobset_takes_all_free_quota_in_one_resize(tenant, strategy, step, expected_size, max_admissions):
    await tenant.create_queue(spec={"queueingStrategy": strategy}, a=21)
    await tenant.submit_jobset(scale={"replicas": 2, "minReplicas": 2, "step": step})
    first = await tenant.wait_until_running(2, a=2)
    await tenant.scale_jobset(64)
    assert first < await tenant.wait_until_running(expected_size, a=expected_size)
    states = await tenant.observer.get_history(tenant.namespace)
    assert await tenant.get_event_messages("Grew") == [f"Grew from 2 to {expected_size} of 64"]
    admitted = {get_name(each) for state in states for each in state[WORKLOAD].values() if is_true(each, "Admitted")}
    assert len(admitted) <= 1 + max_admissions


async def test_flavor_that_fits_the_full_size_is_preferred(tenant):
    await tenant.create_queue(a=5, b=8)
    await submit_elastic_jobset(tenant, 8)
    await tenant.wait_until_running(8, b=8)
    assert await count_created_pods(tenant) == 8


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
async def test_elastic_jobset_yields_two_of_six_and_grows_back(tenant, unit):
    await tenant.create_queue(a=6)
    await submit_elastic_jobset(tenant, 6, unit=unit)
    before = await tenant.wait_until_running(6, a=6)
    await tenant.submit_jobset(build.rjob("w", 2), name="urgent", labels=URGENT)
    await tenant.wait_until_running(2, name="urgent")
    await tenant.wait_for_state("Running", reason="GrowthWaiting")
    survivors = await tenant.wait_until_running(4, a=6)
    assert survivors < before
    assert f"yielded 2 of 6 to {tenant.namespace}/jobset-urgent" in (await tenant.wait_for_event("Yielded"))["message"]
    assert not is_true(await tenant.wait_for_workload(), "Evicted")
    await tenant.exit_pods(0, "urgent")
    assert survivors < await tenant.wait_until_running(6, a=6)
    assert (await get_peak_usage(tenant), await count_created_pods(tenant)) == (6, 8)


async def test_two_victims_share_the_preemptors_shortfall(tenant):
    await tenant.create_queue(a=8)
    before = set()
    for name in ("one", "two"):
        await submit_elastic_jobset(tenant, 4, 1, name=name)
        before |= await tenant.wait_until_running(4, name=name)
    await tenant.submit_jobset(build.rjob("w", 5), name="urgent", labels=URGENT)
    await tenant.wait_until_running(5, name="urgent", a=8)
    for name in ("one", "two"):
        await tenant.wait_for_state("Running", name, reason="GrowthWaiting")
    remaining_pods = [await tenant.get_pod_uids(name) for name in ("one", "two")]
    assert (sorted(map(len, remaining_pods)), remaining_pods[0] | remaining_pods[1] < before) == ([1, 2], True)


async def test_elastic_jobset_is_evicted_fully_if_yielding_to_the_minimum_is_not_enough(tenant):
    await tenant.create_queue(a=6)
    await submit_elastic_jobset(tenant, 6)
    await tenant.wait_until_running(6)
    await tenant.submit_jobset(build.rjob("w", 5), name="urgent", labels=URGENT)
    await tenant.wait_until_running(5, name="urgent", a=5)
    await tenant.wait_for_state("Waiting")
    await tenant.wait_for_event("GaveWay")


async def test_scale_up_search_does_not_block_a_small_job_in_a_strict_queue(tenant):
    await tenant.create_queue(a=5, spec={"queueingStrategy": "StrictFIFO"})
    await tenant.submit_jobset(build.rjob("w", 4, 2), scale={"minReplicas": 1})
    first = await tenant.wait_until_running(2, pods=4)
    await tenant.submit_jobset(name="small")
    await tenant.wait_until_running(1, name="small")
    await tenant.wait_for_condition("Granted", containing="asks again")
    await tenant.set_quota(a=7)
    assert first < await tenant.wait_until_running(3, pods=6, a=7)


async def test_equal_priorities_with_preemption_by_age_do_not_evict_each_other(tenant):
    if not tenant.has_real_kueue:
        pytest.skip("the stand-in does not preempt by age")
    await tenant.create_queue(a=6, spec={"preemption": {"withinClusterQueue": "LowerOrNewerEqualPriority"}})
    await submit_elastic_jobset(tenant, 4, name="one")
    await tenant.wait_until_running(4, name="one")
    await submit_elastic_jobset(tenant, 12, name="two")
    await tenant.wait_until_running(2, name="two")
    await tenant.scale_jobset(12, "one")
    for quota in (8, 11):
        await tenant.set_quota(a=quota)
        await wait_until(tenant.get_quota_usage, {"a": quota})
        for name in ("one", "two"):
            await tenant.wait_for_condition("Granted", name, containing="asks again")
    states = await tenant.observer.get_history(tenant.namespace)
    assert not any(is_true(each, "Evicted") for state in states for each in state[WORKLOAD].values())


async def test_elastic_jobset_yields_quota_borrowed_from_the_cohort(tenant):
    lender, cohort = f"{tenant.namespace}-lender", {"cohortName": tenant.namespace}
    await tenant.client.create(
        CLUSTER_QUEUE, build.cluster_queue(lender, {"a": 4}, preemption={"reclaimWithinCohort": "Any"}, **cohort)
    )
    await tenant.create(LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": "lender"}, spec={"clusterQueue": lender}))
    await tenant.create_queue(a=2, spec=cohort)
    await submit_elastic_jobset(tenant, 6)
    before = await tenant.wait_until_running(6)
    await tenant.submit_jobset(build.rjob("w", 3), name="owner", queue="lender")
    await tenant.wait_until_running(3, name="owner")
    await tenant.wait_for_state("Running", reason="GrowthWaiting")
    survivors = await tenant.wait_until_running(3, a=3)
    await tenant.exit_pods(0, "owner")
    assert survivors == before & await tenant.wait_until_running(6)


async def test_two_urgent_jobs_at_once_each_get_their_share(tenant):
    await tenant.create_queue(a=6)
    await submit_elastic_jobset(tenant, 6)
    before = await tenant.wait_until_running(6)
    for name in ("one", "two"):
        await tenant.submit_jobset(name=name, labels=URGENT)
    for name in ("one", "two"):
        await tenant.wait_until_running(1, name=name)
    await tenant.wait_for_state("Running", reason="GrowthWaiting")
    assert await tenant.wait_until_running(4, a=6) < before


async def test_elastic_jobset_yields_in_a_strict_queue_whose_head_is_blocked(tenant):
    await tenant.create_queue(a=6, spec={"queueingStrategy": "StrictFIFO"})
    await submit_elastic_jobset(tenant, 6)
    before = await tenant.wait_until_running(6)
    await tenant.submit_jobset(build.rjob("w", 5), name="large")
    await tenant.wait_for_condition("Granted", "large", containing="more needed")
    await tenant.submit_jobset(build.rjob("w", 2), name="urgent", labels=URGENT)
    await tenant.wait_until_running(2, name="urgent")
    await tenant.wait_for_state("Running", reason="GrowthWaiting")
    assert (await tenant.wait_until_running(4, a=6) < before, is_true(await tenant.wait_for_workload(), "Evicted")) == (
        True,
        False,
    )


@pytest.mark.parametrize(("nominal", "lent", "shares"), [(2, 0, (2, 2)), (0, 9, (5, 4))])
async def test_fair_sharing_converges_and_stops_only_the_pods_whose_quota_is_transferred(
    tenant, configure_kueue, nominal, lent, shares
):
    await configure_kueue(**build.FAIR_SHARING)
    await tenant.create_cohort(x=nominal, y=nominal, lender=lent)
    await submit_elastic_jobset(tenant, sum(shares), name="first", queue="x")
    before = await tenant.wait_until_running(sum(shares), name="first")
    await submit_elastic_jobset(tenant, sum(shares), name="second", queue="y")
    await tenant.wait_until_running(shares[1], name="second")
    for name in ("first", "second"):
        await tenant.wait_for_condition("Granted", name, containing="has its fair share")
    assert await tenant.wait_until_running(shares[0], name="first") < before
    assert [await count_created_pods(tenant, name) for name in ("first", "second")] == [sum(shares), shares[1]]


async def test_backoff_ends_a_preemption_cycle_among_fixed_size_jobsets(tenant, configure_kueue):
    await configure_kueue(**build.FAIR_SHARING)
    await tenant.create_cohort(x=2, y=2, z=1, lender=5)
    await tenant.submit_jobset(build.rjob("w", 2), name="bystander", queue="y")
    await tenant.submit_jobset(build.rjob("w", 4), name="low", queue="z")
    for name, size in (("bystander", 2), ("low", 4)):
        await tenant.wait_until_running(size, name=name)
    await tenant.submit_jobset(build.rjob("w", 6), name="rival", queue="x", labels=URGENT)
    await tenant.wait_for_state("Waiting", "rival")
    await tenant.submit_jobset(build.rjob("w", 6), name="high", queue="z", labels=URGENT)

    async def has_backoff_and_no_eviction():
        reasons = [get_raw_condition(jobset, "Granted").get("reason") for jobset in await tenant.list_objects(JOBSET)]
        is_evicted = [
            is_true(each, "Evicted") and is_true(each, "QuotaReserved") for each in await tenant.list_objects(WORKLOAD)
        ]
        return "PreemptedRepeatedly" in reasons and not any(is_evicted)

    assert await wait_until(has_backoff_and_no_eviction, timeout=3 * TIMEOUT_SECONDS)
