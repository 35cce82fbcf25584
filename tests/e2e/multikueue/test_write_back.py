"""A client with upstream's types writes a JobSet back on the manager, against the real Kueue."""

from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import get_nested
from hack.conformance.clients import serialize_like_go
from tests.support.live import clients
from tests.support.waits import wait_until


async def test_an_unchanged_write_keeps_the_size_that_was_set_after_the_dispatch(tenants):
    async def get_replicas():
        return get_nested(await tenants.manager.get(JOBSET, "js"), "spec", "scale", "replicas")

    await tenants.open_queues()
    await tenants.submit()
    await tenants.wait_until_running(2)
    await tenants.manager.scale_jobset(4)
    pods = await tenants.wait_until_running(4)
    await clients.rewrite_jobset(tenants.manager, serialize_like_go)
    await wait_until(get_replicas, 4)
    assert await tenants.wait_until_running(4) == pods
