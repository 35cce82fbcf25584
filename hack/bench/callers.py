"""The client of the pool benchmarks: it posts events and watches the Tasks for completion."""

import asyncio
import statistics
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

import aiohttp

from elastic_controller import manifests
from elastic_controller.kube.objects import Json, Kind
from elastic_controller.pool.model.task import Task
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.sandbox.cluster import Sandbox, start_sandbox

NAMESPACE = "default"
_TIMEOUT_SECONDS = 600


@dataclass(frozen=True)
class Caller:
    sandbox: Sandbox
    session: aiohttp.ClientSession

    def get_pool_url(self, pool: str) -> str:
        return f"https://127.0.0.1:{self.sandbox.task_port}/v1/namespaces/{NAMESPACE}/pools/{pool}"

    async def post_event(self, pool: str, id_: object, data: object) -> str:
        """Returns the task's name."""
        async with self.session.post(self.get_pool_url(pool), json=build_event(id_, data)) as response:
            return response.headers["Location"].rpartition("/")[2]

    @asynccontextmanager
    async def watch_kind(self, kind: Kind) -> AsyncIterator[Store]:
        store = Store()
        watch = asyncio.create_task(Watch(self.sandbox.plane.client, kind, store, namespace=NAMESPACE).run())
        try:
            await store.synced.wait()
            yield store
        finally:
            watch.cancel()


@asynccontextmanager
async def start_sandbox_caller() -> AsyncIterator[Caller]:
    async with start_sandbox() as sandbox:
        print(f"With {sandbox.kueue.description}", flush=True)
        await sandbox.plane.run_kubectl("apply", "--filename", manifests.SAMPLES / "queues.yaml")
        headers = {"Authorization": f"Bearer {await sandbox.create_caller_token(NAMESPACE)}"}
        connector = aiohttp.TCPConnector(ssl=await sandbox.create_task_ssl_context())
        async with aiohttp.ClientSession(connector=connector, headers=headers, raise_for_status=True) as session:
            yield Caller(sandbox, session)


def build_event(id_: object, data: object) -> Json:
    return {"specversion": "1.0", "type": "bench", "source": "bench", "id": str(id_), "data": data}


async def wait_for_object(store: Store, predicate: Callable[[Json], bool]) -> Json:
    """Waits until `store` has an object that satisfies `predicate`, and returns that object."""
    match_future: asyncio.Future[Json] = asyncio.get_running_loop().create_future()

    def check_object(_: Json | None, obj: Json | None) -> None:
        if obj and not match_future.done() and predicate(obj):
            match_future.set_result(obj)

    for obj in store.list_all():
        check_object(None, obj)
    store.listeners.append(check_object)
    try:
        return await asyncio.wait_for(match_future, _TIMEOUT_SECONDS)
    finally:
        store.listeners.remove(check_object)


async def wait_for_task(tasks: Store, name: str) -> Task:
    return Task(await wait_for_object(tasks, lambda raw: Task(raw).name == name and Task(raw).finished))


def format_latencies(seconds: Sequence[float]) -> str:
    return (
        f"median {statistics.median(seconds) * 1000:,.0f} ms, longest {max(seconds) * 1000:,.0f} ms, of {len(seconds)}"
    )
