"""A watch on ConfigMaps, for testing the runtime in isolation."""

import asyncio
from contextlib import asynccontextmanager

from elastic_controller.kube.kinds import CONFIG_MAP
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from tests.support.live.proxy import is_watch
from tests.support.objects import get_name


class WatchFixture:
    def __init__(self, tenant, client):
        self.tenant, self.client, self.store = tenant, client, Store()

    async def create_config_maps(self, *names, **fields):
        for name in names:
            await self.tenant.create(
                CONFIG_MAP, CONFIG_MAP.build_object({"name": name, "labels": {"of": self.tenant.namespace}}, **fields)
            )

    def build_watch(self, **options):
        return Watch(self.client, CONFIG_MAP, self.store, f"of={self.tenant.namespace}", **options)

    def list_names(self):
        return sorted(map(get_name, self.store.list_all()))


@asynccontextmanager
async def run_in_background(program):
    task = asyncio.create_task(program)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])


def get_watch_requests(proxy):
    return [each for each in proxy.requests if is_watch(each)]


def get_list_requests(proxy):
    return [each for each in proxy.requests if not is_watch(each) and "continue" not in each.query]
