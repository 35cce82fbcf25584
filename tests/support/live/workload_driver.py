"""Exercises Kueue with standalone Workloads, which no job controller manages."""

from datetime import UTC, datetime

from elastic_controller.kube.conditions import get_conditions, is_true, merge_conditions
from elastic_controller.kube.kinds import CLUSTER_QUEUE, LOCAL_QUEUE, WORKLOAD
from tests.support import build
from tests.support.objects import get_raw_condition
from tests.support.waits import wait_until


class WorkloadDriver:
    def __init__(self, tenant):
        self.tenant = tenant
        self._sentinel_count = 0

    async def submit_workload(self, name, count, replaces=None, **options):
        replaces = replaces and f"{self.tenant.namespace}/{replaces}"
        await self.tenant.create(WORKLOAD, build.workload(name, count, replaces=replaces, **options))

    async def admit_workload(self, name, count, replaces=None, **options):
        await self.submit_workload(name, count, replaces, **options)
        return await self.wait_for_admission(name)

    async def wait_for_admission(self, name):
        """Returns the flavor and the pod count of the admission."""
        await wait_until(lambda: self.tenant.get_workload_condition(name, "Admitted"), ("True", "Admitted"))
        assignment = (await self.tenant.get(WORKLOAD, name))["status"]["admission"]["podSetAssignments"][0]
        return assignment["flavors"]["cpu"], assignment["count"]

    async def wait_for_insufficient_quota(self, name):
        async def get_message():
            found = get_raw_condition(await self.tenant.get(WORKLOAD, name), "QuotaReserved")
            return found.get("status") == "False" and "insufficient" in found["message"] and found["message"]

        return await wait_until(get_message)

    async def is_still_pending(self, name):
        """Returns whether `name` is unreserved after 3 later Workloads were admitted in sequence in another queue."""
        tenant, other = self.tenant, f"{self.tenant.namespace}-other"
        if not self._sentinel_count:
            await tenant.client.create(CLUSTER_QUEUE, build.cluster_queue(other, {"a": 100}))
            await tenant.create(LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": "other"}, spec={"clusterQueue": other}))
        for _ in range(3):
            self._sentinel_count += 1
            await self.admit_workload(f"sentinel-{self._sentinel_count}", 1, queue="other")
        return not is_true(await tenant.get(WORKLOAD, name), "QuotaReserved")

    async def set_pod_count(self, name, count):
        pod_sets = (await self.tenant.get(WORKLOAD, name))["spec"]["podSets"]
        await self.tenant.patch(WORKLOAD, name, {"spec": {"podSets": [{**pod_sets[0], "count": count}]}})

    async def wait_for_condition(self, name, type_, expected):
        await wait_until(lambda: self.tenant.get_workload_condition(name, type_), expected)

    async def create_preempted_holder(self, size, preemptor_size):
        await self.tenant.create_queue(a=size)
        await self.admit_workload("holder", size)
        await self.submit_workload("rival", preemptor_size, priority=100)
        await self.wait_for_condition("holder", "Evicted", ("True", "Preempted"))

    async def wait_for_preemption(self, name):
        """Returns the reason of the `Preempted` condition and the message of the `Evicted` condition."""
        await self.wait_for_condition(name, "Evicted", ("True", "Preempted"))
        workload = await self.tenant.get(WORKLOAD, name)
        return get_raw_condition(workload, "Preempted")["reason"], get_raw_condition(workload, "Evicted")["message"]

    async def set_conditions(self, name, *updates, **fields):
        def build_patch(workload):
            return {"conditions": merge_conditions(get_conditions(workload), updates, datetime.now(UTC)), **fields}

        await self.tenant.patch_workload_status(name, build_patch)
