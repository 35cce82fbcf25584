"""A manager and two workers for all these tests. Each test has a namespace and a queue in every cluster."""

from dataclasses import dataclass
from itertools import count

import pytest

from elastic_controller.kube.kinds import (
    JOB,
    JOBSET,
    NAMESPACE,
    POD,
    RESOURCE_FLAVOR,
    WORKLOAD,
    WORKLOAD_PRIORITY_CLASS,
)
from elastic_controller.kueue import keys
from elastic_controller.sandbox import multikueue
from elastic_controller.sandbox.cluster import CONTROLLER
from elastic_controller.sandbox.collector import collect_traces
from elastic_controller.sandbox.kueue import RealKueue, load_kueue_from_environment
from tests.support import build
from tests.support.live.namespace_fixture import PLACEMENT, NamespaceFixture
from tests.support.waits import wait_until

FLAGS = ["--worker-growth-timeout=6"]
_namespace_indexes = count()


@dataclass
class MultiClusterFixture:
    manager: NamespaceFixture
    one: NamespaceFixture
    two: NamespaceFixture

    async def open_queues(self, manager=8, one=8, two=0):
        await self.manager.create_queue([multikueue.ADMISSION_CHECK_NAME], a=manager)
        await self.one.create_queue(a=one)
        await self.two.create_queue(a=two)

    async def submit(self, jobs=2, template=None, **options):
        await self.manager.submit_jobset(
            build.rjob(replicas=jobs, template=template), managedBy=keys.MULTIKUEUE, **options
        )

    async def wait_until_running(self, size, worker=None, flavor="a"):
        """Waits until the manager reports `size` and both clusters reserve quota for it. Returns the pods' UIDs."""
        worker = worker or self.one
        cluster = "worker-1" if worker is self.one else "worker-2"
        await self.manager.wait_for_state("Running", granted=size, ready=size, cluster=cluster)
        pods = await worker.wait_until_running(size, **{flavor: size})
        await wait_until(self.manager.get_quota_usage, {"a": size})
        assert not await self.manager.list_objects(JOB)
        return pods

    async def wait_for_cleanup(self):
        for tenant in (self.one, self.two):
            for kind in (JOBSET, WORKLOAD, POD):
                await wait_until(lambda tenant=tenant, kind=kind: tenant.list_names(kind), [])
        for tenant in (self.manager, self.one, self.two):
            await wait_until(tenant.get_quota_usage, {})


@pytest.fixture(scope="package")
async def collector():
    async with collect_traces() as collector:
        yield collector


@pytest.fixture(scope="package")
async def clusters(collector):
    if not isinstance(load_kueue_from_environment(), RealKueue):
        pytest.skip("MultiKueue needs the real Kueue")
    async with multikueue.start_clusters(2, *FLAGS, variables=collector.environment) as clusters:
        for sandbox in clusters.by_name.values():
            client = sandbox.plane.client
            await client.create(RESOURCE_FLAVOR, RESOURCE_FLAVOR.build_object({"name": "a"}, spec=PLACEMENT["a"]))
            for name, value in (("urgent", 1000), ("soon", 100)):
                await client.create(
                    WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": name}, value=value)
                )
        yield clusters


@pytest.fixture
async def tenants(clusters):
    namespace = f"remote-{next(_namespace_indexes)}"
    tenants = [NamespaceFixture(sandbox, None, namespace) for sandbox in clusters.by_name.values()]
    for tenant in tenants:
        await tenant.client.create(NAMESPACE, NAMESPACE.build_object({"name": namespace}))
        await tenant.sandbox.wait_for_namespace(namespace)
    yield MultiClusterFixture(*tenants)
    logs = [tenant.sandbox.plane.processes.read_log(CONTROLLER) for tenant in tenants]
    for name, tenant, log in zip(clusters.by_name, tenants, logs, strict=True):
        print(name, *(line for line in log.splitlines() if f"{namespace}/" in line), sep="\n")
        print(await tenant.run_kubectl("get", "jobsets,workloads,pods", "--output=wide"))
    await tenants[0].client.request("DELETE", JOBSET.build_path(namespace))
    clusters.check_running()
    assert not any("Traceback" in log for log in logs)
