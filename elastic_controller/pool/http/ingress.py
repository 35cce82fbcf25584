"""The HTTP handlers for callers: posting an event, and reading its task."""

import re
from collections import defaultdict

from aiohttp import web

from elastic_controller.kube.kinds import TASK, WORKER_POOL
from elastic_controller.kube.objects import Json, get_object_key, is_deleting
from elastic_controller.pool.http import cloud_events
from elastic_controller.pool.http.access import AccessControl
from elastic_controller.pool.http.deduplication import EventConflictError, StoredTask, find_duplicate, store_task
from elastic_controller.pool.http.pacing import Pacer
from elastic_controller.pool.http.responses import build_error, build_too_large_error, read_body
from elastic_controller.pool.model import payload
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.task import PRIORITIES, Task, build_task
from elastic_controller.pool.model.wait_reasons import build_display_status
from elastic_controller.pool.stores import PoolStores
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.runtime.store import Key
from elastic_controller_api.limits import MAX_EVENT_BYTES
from elastic_controller_api.pool import TRACEPARENT_PATTERN, Phase

_MAX_CONCURRENT_POSTS = 256


class Ingress:
    def __init__(self, client: Client, stores: PoolStores, access: AccessControl, pacer: Pacer) -> None:
        self._client, self._stores, self._access, self._pacer = client, stores, access, pacer
        self._active_post_count = 0
        self._uncached_tasks: defaultdict[Key, dict[str, str | None]] = defaultdict(dict)
        """By pool, the tasks that the cache may not contain yet, each with its resourceVersion once it is stored."""

    async def post_event(self, request: web.Request) -> web.Response:
        if self._active_post_count >= _MAX_CONCURRENT_POSTS:
            raise build_error(web.HTTPTooManyRequests, f"more than {_MAX_CONCURRENT_POSTS} concurrent POST requests")
        self._active_post_count += 1
        try:
            pool, priority = await self._authorize_post(request), _parse_priority(request)
            try:
                event = cloud_events.parse_event(request.headers, await read_body(request, MAX_EVENT_BYTES))
            except cloud_events.EventTooLargeError as error:
                raise build_too_large_error(str(error)) from None
            except cloud_events.MalformedEventError as error:
                raise build_error(web.HTTPBadRequest, str(error)) from None
            task = build_task(pool.namespace, pool.name, event, priority, _parse_traceparent(request))
            async with self._pacer.acquire_slot(get_object_key(pool.raw)):
                stored = await self._store_task(pool, task)
        except EventConflictError as error:
            raise build_error(web.HTTPConflict, str(error)) from None
        finally:
            self._active_post_count -= 1
        # The response has no body, since Knative would treat one as a reply event.
        headers = {"Idempotent-Replayed": "true"} if stored.is_duplicate else {}
        return web.Response(status=202, headers={"Location": f"{pool.url}/tasks/{stored.task.name}", **headers})

    async def get_task(self, request: web.Request) -> web.Response:
        namespace, pool, name = (request.match_info[key] for key in ("namespace", "pool", "task"))
        await self._access.authorize_caller(request, "get", namespace, name)
        task = await self._client.get(TASK, namespace, name)
        if task is None or task["spec"]["pool"] != pool:
            raise build_error(web.HTTPNotFound, f"the pool {pool} has no task {name}")
        status = build_display_status(Task(task), self._stores.get_pool(namespace, pool))
        try:
            event = payload.decode_event(task["spec"])
        except ValueError:
            # The task's `status.message` describes the invalid event.
            event = None
        return web.json_response({"name": name, "event": event, **status}, dumps=payload.dump_json)

    async def _authorize_post(self, request: web.Request) -> Pool:
        namespace, name = request.match_info["namespace"], request.match_info["pool"]
        pool = self._stores.get_pool(namespace, name)
        if not (pool and pool.spec.allow_anonymous):
            await self._access.authorize_caller(request, "create", namespace)
        found = pool.raw if pool else await self._client.get(WORKER_POOL, namespace, name)
        if found is None or is_deleting(found):
            raise build_error(web.HTTPNotFound, f"there is no WorkerPool {name} in the namespace {namespace}")
        return pool or Pool(found, self._stores.endpoint)

    async def _store_task(self, pool: Pool, task: Json) -> StoredTask:
        namespace = pool.namespace
        task["metadata"]["ownerReferences"] = [pool.owner_reference]
        name: str = task["metadata"]["name"]
        cached = self._stores.find_first_task(namespace, name)
        is_full = self._count_backlog(pool) >= pool.spec.max_backlog
        # A 202 must mean that the task is stored, so a cache hit is confirmed by a live read.
        if (cached or is_full) and (
            repeat := await find_duplicate(self._client, task, cached.name if cached else name)
        ):
            return repeat
        if is_full:
            raise build_error(web.HTTPTooManyRequests, f"the pool's backlog of {pool.spec.max_backlog} tasks is full")
        uncached = self._uncached_tasks[get_object_key(pool.raw)]
        uncached[name] = None
        try:
            stored = await store_task(self._client, task)
            uncached[name] = None if stored.is_duplicate else stored.task.version
        except ApiError as error:
            if error.code in (400, 422):
                raise build_error(web.HTTPBadRequest, str(error)) from None
            raise
        finally:
            if uncached.get(name) is None:
                uncached.pop(name, None)
        return stored

    def _count_backlog(self, pool: Pool) -> int:
        key, tasks = get_object_key(pool.raw), self._stores.tasks
        uncached = self._uncached_tasks[key]
        for name in [name for name, version in uncached.items() if version and tasks.has_reached(version)]:
            del uncached[name]
        uncached_count = sum(tasks.get(key[0], name) is None for name in uncached)
        return self._stores.count_tasks(key, Phase.PENDING) + uncached_count


def _parse_priority(request: web.Request) -> int:
    value = request.query.get("priority", "0")
    if not re.fullmatch(r"-?[0-9]{1,10}", value) or int(value) not in PRIORITIES:
        raise build_error(web.HTTPBadRequest, f"priority must be an integer from {PRIORITIES[0]} to {PRIORITIES[-1]}")
    return int(value)


def _parse_traceparent(request: web.Request) -> str | None:
    """An invalid `traceparent` header is dropped, as the standard specifies. The event is still accepted."""
    value = request.headers.get("traceparent", "")
    return value if re.fullmatch(TRACEPARENT_PATTERN, value) else None
