"""The API server requests of the `task` commands, made with the user's credentials."""

from contextlib import suppress

from elastic_controller.errors import CommandError
from elastic_controller.kube.kinds import TASK, WORKER_POOL
from elastic_controller.kube.objects import Json
from elastic_controller.pool.http.deduplication import StoredTask, store_task
from elastic_controller.pool.model.payload import decode_result
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.model.task import Task, strip_payload
from elastic_controller.pool.model.wait_reasons import build_display_status
from elastic_controller.runtime.client import ApiError, Client


async def read_pool(client: Client, namespace: str, name: str) -> Pool:
    found = await client.get(WORKER_POOL, namespace, name) if name.strip(".") else None
    if found is None:
        raise CommandError(f"there is no WorkerPool {name} in the namespace {namespace}")
    return Pool(found, Endpoint(""))


async def store_owned_task(client: Client, pool: Pool, task: Json) -> StoredTask:
    """Stores `task` with `pool` as its owner, unless its event is already stored."""
    return await store_task(client, task | {"metadata": task["metadata"] | {"ownerReferences": [pool.owner_reference]}})


async def read_task(client: Client, namespace: str, name: str) -> Task:
    found = await client.get(TASK, namespace, name) if name.strip(".") else None
    if found is None:
        raise build_not_found_error(namespace, name)
    return Task(found)


def build_not_found_error(namespace: str, name: str) -> CommandError:
    return CommandError(f"there is no Task {name} in the namespace {namespace}")


def trim_task(raw: Json) -> Json:
    """Returns the task without its event's data, and with its exact result."""
    return strip_payload(raw | {"status": decode_result(raw.get("status", {}))})


async def list_tasks(client: Client, namespace: str, pool: str | None) -> list[Task]:
    """Returns the tasks of one pool or of all, the oldest first, without their payloads and logs."""

    def trim_task_and_log(raw: Json) -> Json:
        raw.get("status", {}).pop("log", None)
        return trim_task(raw)

    tasks = [Task(raw) for raw in await client.list(TASK, namespace, transform=trim_task_and_log)]
    selected = [task for task in tasks if pool in (None, task.pool)]
    if pool is not None and not selected:
        await read_pool(client, namespace, pool)
    return sorted(selected, key=lambda task: task.arrival_order)


async def add_wait_reasons(client: Client, tasks: list[Task]) -> list[Task]:
    """Returns `tasks` with each queued task's wait reason taken from its pool, if the user may read the pool."""
    pools: dict[str, Pool] = {}
    for namespace, name in {(task.namespace, task.pool) for task in tasks if task.is_queued}:
        with suppress(CommandError, ApiError):
            pools[name] = await read_pool(client, namespace, name)
    return [Task(task.raw | {"status": build_display_status(task, pools.get(task.pool))}) for task in tasks]


async def cancel_task(client: Client, namespace: str, name: str) -> None:
    if (task := await read_task(client, namespace, name)).finished and not task.cancelled:
        raise CommandError(f"the task has already finished with phase {task.phase}")
    await client.patch(TASK, namespace, name, {"spec": {"cancel": True}})
