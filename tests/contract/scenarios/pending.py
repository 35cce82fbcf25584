"""The status that Kueue writes on a Workload that has no quota."""

from elastic_controller.kube.kinds import LOCAL_QUEUE, WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build

GATED = {"annotations": {keys.GATED_BY: "example.com/gate"}}
UNGATE = {"metadata": {"annotations": {keys.GATED_BY: None}}}


def _build_template(**requests):
    return build.pod(containers=[{"name": "main", "image": "trainer:v1", "resources": {"requests": requests}}])


async def exceed_the_quota(tenant, driver):
    await tenant.create_queue(a=4, b=4)
    await driver.admit_workload("on-a", 3)
    await driver.admit_workload("on-b", 2)
    await driver.submit_workload("whole", 4)
    await driver.record_workload("shortfall in two flavors", "whole", "WaitingForQuota")
    await driver.submit_workload("fraction", 5, template=_build_template(cpu="500m"))
    await driver.record_workload("fractional shortfall", "fraction", "WaitingForQuota")
    await driver.submit_workload("huge", 5)
    await driver.record_workload("beyond the maximum", "huge", "ExceedsMaxQuota")
    await driver.submit_workload("uncovered", 1, template=_build_template(memory="1"))
    await driver.record_workload("uncovered resource", "uncovered", "NoMatchingFlavor")


async def edit_a_refused_workload(tenant, driver):
    """The scheduler does not evaluate an edited Workload that is behind the head of a StrictFIFO queue."""
    await tenant.create_queue(spec={"queueingStrategy": "StrictFIFO"}, a=4)
    await driver.admit_workload("holder", 3, priority=10)
    await driver.submit_workload("edited", 4)
    await driver.record_workload("before an edit", "edited", "WaitingForQuota")
    await driver.submit_workload("head", 5, priority=1)
    await driver.wait_for_insufficient_quota("head")
    await driver.set_pod_count("edited", 2)
    await driver.record_workload("rewritten after an edit", "edited", "WaitingForQuota")
    await tenant.client.delete(WORKLOAD, tenant.namespace, "head")
    await driver.record_workload("evaluated after an edit", "edited", "WaitingForQuota", containing="1 more needed")


async def bypass_an_equivalent_workload(tenant, driver):
    await tenant.create_queue(a=4)
    await driver.admit_workload("holder", 3)
    await driver.submit_workload("first", 2)
    await driver.wait_for_insufficient_quota("first")
    # Shortly after a queue is created, Kueue requeues its Workloads once, and may then evaluate the equivalent one.
    for name in ("second", "third", "fourth", "fifth"):
        await driver.create_workload(name, 2, metadata=GATED)
        await driver.record_workload("gated", name, "AdmissionGated")
        await tenant.patch(WORKLOAD, name, UNGATE)
        await driver.record_workload("bypassed", name, "WaitingForQuota")
        if "resourceRequests" not in driver.summaries["bypassed"]:
            return
        assert await driver.is_still_pending(name)


async def release_with_a_hold(tenant, driver):
    """Kueue keeps the message of a release only if its reason is one of the scheduler's."""
    await tenant.create_queue(a=4)
    for name, reason in (("kept", "PendingEvaluation"), ("overwritten", "Pending")):
        await driver.admit_workload(name, 1)
        await driver.release_quota(name, reason, is_held_back=True)
    await driver.record_workload("release with the reason Pending", "overwritten", "PendingEvaluation")
    await driver.record_workload("release with the reason PendingEvaluation", "kept", "PendingEvaluation")


async def submit_to_unusable_queues(tenant, driver):
    await driver.submit_workload("no-local-queue", 1, queue="missing")
    await driver.record_workload("missing LocalQueue", "no-local-queue", "Misconfigured")
    dangling = LOCAL_QUEUE.build_object({"name": "dangling"}, spec={"clusterQueue": f"{tenant.namespace}-missing"})
    await tenant.create(LOCAL_QUEUE, dangling)
    await driver.submit_workload("no-cluster-queue", 1, queue="dangling")
    await driver.record_workload("missing ClusterQueue", "no-cluster-queue", "Misconfigured", containing="ClusterQueue")
    await tenant.create_queue(a=4)
    await tenant.set_stop_policy("Hold")
    await driver.submit_workload("stopped", 1)
    await driver.record_workload("stopped ClusterQueue", "stopped", "Suspended")
    await tenant.set_stop_policy("None")
    assert await driver.wait_for_admission("stopped") == ("a", 1)


async def deactivate_a_pending_workload(tenant, driver):
    await tenant.create_queue(a=1)
    await driver.submit_workload("inactive", 2)
    await driver.wait_for_insufficient_quota("inactive")
    await tenant.patch(WORKLOAD, "inactive", {"spec": {"active": False}})
    await driver.wait_for_condition("inactive", "QuotaReserved", ("False", "Deactivated"))
    await driver.record_workload("deactivated while pending", "inactive", "Deactivated")


async def delete_a_pending_workload_with_a_finalizer(tenant, driver):
    await tenant.create_queue(a=2)
    await driver.admit_workload("holder", 2)
    owner = await driver.create_owner()
    await driver.create_workload("deleted", 2, metadata=owner | {"finalizers": ["example.com/test"]})
    await driver.wait_for_insufficient_quota("deleted")
    await tenant.client.delete(WORKLOAD, tenant.namespace, "deleted")
    await tenant.client.delete(WORKLOAD, tenant.namespace, "holder")
    assert await driver.admit_workload("later", 1) == ("a", 1)
    await driver.record_workload("being deleted", "deleted", "WaitingForQuota")
    await tenant.patch(WORKLOAD, "deleted", {"metadata": {"finalizers": None}})
