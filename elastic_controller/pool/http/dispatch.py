"""Dispatches tasks to long-polling workers. It runs on every replica.

A claim is first written to the worker's JobSet, which prevents the worker's retirement. Then the task is started, which
prevents other workers from claiming it. Both writes are compare-and-swap.
"""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime

from aiohttp import web

from elastic_controller.kube.kinds import JOBSET, POD, TASK
from elastic_controller.kube.objects import Json, get_label, get_object_key, is_deleting
from elastic_controller.pool.http.access import AccessControl
from elastic_controller.pool.http.cloud_events import STRUCTURED
from elastic_controller.pool.http.responses import build_error
from elastic_controller.pool.model import payload
from elastic_controller.pool.model.keys import POOL_LABEL, WORKER_LABEL
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.task import MAX_MESSAGE_LENGTH, Task, build_oversize_status, is_size_error
from elastic_controller.pool.model.template import validate_template
from elastic_controller.pool.model.worker import Worker, get_termination
from elastic_controller.pool.model.worker_records import has_unfinished_claim, has_valid_task_name
from elastic_controller.pool.stores import PoolStores, get_pool_name
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.runtime.store import Key
from elastic_controller_api.pool import Phase

log = logging.getLogger(__name__)

_LONG_POLL_SECONDS = 20.0
_CONFLICT_DELAY_SECONDS = 0.02


class Dispatcher:
    def __init__(self, client: Client, stores: PoolStores, access: AccessControl) -> None:
        self._client, self._stores, self._access = client, stores, access
        self._waiting: defaultdict[Key, dict[asyncio.Event, str]] = defaultdict(dict)
        self._reserved_tasks: set[tuple[str, str]] = set()
        """The (name, resourceVersion) of each task that a claim on this replica is starting or has started."""
        stores.tasks.listeners.append(self._handle_task_change)
        stores.pools.listeners.append(lambda before, after: self._notify_waiters(get_object_key(after or before or {})))
        stores.workers.listeners.append(self._handle_worker_change)
        stores.pods.listeners.append(self._handle_pod_change)

    async def handle_claim(self, request: web.Request) -> web.Response:
        key = request.match_info["namespace"], request.match_info["pool"]
        pod = await self._authenticate_worker_pod(request, *key)
        wakeup, waiting = asyncio.Event(), self._waiting[key]
        waiting[wakeup] = get_label(pod, WORKER_LABEL)
        deadline = asyncio.get_running_loop().time() + _LONG_POLL_SECONDS
        try:
            while asyncio.get_running_loop().time() < deadline:
                wakeup.clear()
                if task := await self._try_claim(key, pod, wakeup):
                    return _build_claim_response(request, task)
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(deadline):
                        await wakeup.wait()
        finally:
            del waiting[wakeup]
            if not waiting:
                del self._waiting[key]
        return web.Response(status=204)

    async def _authenticate_worker_pod(self, request: web.Request, namespace: str, pool: str) -> Json:
        name, uid = await self._access.authenticate_pod(request, namespace)
        pod = self._stores.pods.get(namespace, name) or await self._client.get(POD, namespace, name)
        if pod is None or pod["metadata"]["uid"] != uid or get_label(pod, POOL_LABEL) != pool:
            raise build_error(web.HTTPForbidden, f"the pod {name} is not a worker of the pool {pool}")
        return pod

    async def _try_claim(self, key: Key, pod: Json, wakeup: asyncio.Event) -> Task | None:
        stores, namespace = self._stores, key[0]
        pool, worker = stores.get_pool(*key), stores.get_worker(namespace, get_label(pod, WORKER_LABEL))
        current = stores.pods.get(*get_object_key(pod))
        if pool is None or worker is None or current is None or not _is_same_live_pod(current, pod):
            return None
        # The watch event for the `LOADED_POD` patch, or for the conflicting write, wakes this request.
        if not worker.is_marked_loaded(pod):
            if not self._has_other_loaded_pod(worker):
                await self._patch_worker(worker, worker.build_loaded_patch(pod))
            return None
        last_task = stores.get_task(namespace, worker.task_name)
        if worker.is_busy(last_task, stores.tasks.version) and has_valid_task_name(worker):
            live = await self._client.get(TASK, namespace, worker.task_name)
            last_task = Task(live) if live else None
            if last_task and worker.is_running_task(last_task):
                # Either the response to the last claim was lost, or the task ran on an earlier pod and will be ended.
                return last_task if last_task.is_running_on(pod["metadata"]["uid"]) else None
        pool, _ = validate_template(pool)
        task = self._find_next_task(pool)
        unfinished_claim = has_unfinished_claim(worker, last_task) or (
            last_task is not None
            and last_task.phase == Phase.PENDING
            and worker.is_busy(stores.get_task(namespace, worker.task_name), stores.tasks.version)
        )
        if task is None or not pool.can_claim(worker, stores.list_workers(pool), unfinished_claim):
            return None
        started = await self._start_task(key, worker, worker.build_claim_patch(task, last_task), task, pod)
        if started is None:
            await asyncio.sleep(_CONFLICT_DELAY_SECONDS)
            wakeup.set()
        return started

    def _has_other_loaded_pod(self, worker: Worker) -> bool:
        """A tenant can give a worker a second pod. The two must not overwrite `LOADED_POD` in a loop."""
        pods = self._stores.pods.find(get_object_key(worker.raw))
        return any(worker.is_marked_loaded(pod) and not is_deleting(pod) and not get_termination(pod) for pod in pods)

    async def _patch_worker(self, worker: Worker, patch: Json) -> bool:
        """Returns False on a conflict. Raises 403 if the JobSet cannot store `patch`, so that the worker exits."""
        try:
            await self._client.patch(JOBSET, worker.namespace, worker.name, patch)
        except ApiError as error:
            if _is_invalid_write(error):
                raise build_error(
                    web.HTTPForbidden, f"the JobSet {worker.name} cannot record a claim: {error}"
                ) from None
            if error.code not in (404, 409):
                raise
            return False
        return True

    def _find_next_task(self, pool: Pool) -> Task | None:
        for task in self._stores.list_queued_tasks(get_object_key(pool.raw)):
            is_free = (task.name, task.version) not in self._reserved_tasks
            if (
                is_free
                and (first := self._stores.find_first_task(pool.namespace, task.identity))
                and first.name == task.name
            ):
                return task
        return None

    async def _start_task(self, key: Key, worker: Worker, claim: Json, task: Task, pod: Json) -> Task | None:
        reservation, started, unwritable = (task.name, task.version), None, False
        self._reserved_tasks.add(reservation)
        try:
            if not await self._patch_worker(worker, claim):
                return None
            status = task.start_attempt(worker.name, pod, datetime.now(UTC))
            patch = {"metadata": {"resourceVersion": task.version}, "status": status}
            started = Task(await self._client.patch(TASK, key[0], task.name, patch, "status"))
        except ApiError as error:
            # A manually created Task may be too large for a status. It stays reserved, so that other tasks proceed.
            if unwritable := _is_invalid_write(error):
                await self._fail_unwritable(task, error)
            elif error.code not in (404, 409):
                raise
        finally:
            if started is None and not unwritable:
                self._reserved_tasks.discard(reservation)
                self._notify_waiters(key)
        return started

    async def _fail_unwritable(self, task: Task, cause: ApiError) -> None:
        status = build_oversize_status(task, datetime.now(UTC))
        if cause.code == 422:
            status["message"] = f"Its start cannot be stored: {cause}"[:MAX_MESSAGE_LENGTH]
        patch = {"metadata": {"resourceVersion": task.version}, "status": status}
        try:
            await self._client.patch(TASK, task.namespace, task.name, patch, "status")
        except ApiError as error:
            log.warning(
                "the task %s/%s can neither start nor fail (HTTP %d): delete it", *get_object_key(task.raw), error.code
            )

    def _handle_task_change(self, before: Json | None, after: Json | None) -> None:
        if before:
            self._reserved_tasks.discard((Task(before).name, Task(before).version))
        if after and Task(after).phase == Phase.PENDING:
            self._notify_waiters((get_object_key(after)[0], get_pool_name(after)))
        elif after and before and Task(before).phase != Task(after).phase:
            self._notify_waiters((get_object_key(after)[0], get_pool_name(after)), Task(after).status.worker)

    def _handle_worker_change(self, before: Json | None, after: Json | None) -> None:
        changed = after or before or {}
        self._notify_waiters(
            (get_object_key(changed)[0], get_pool_name(changed)),
            get_object_key(changed)[1] if before and after else None,
        )

    def _handle_pod_change(self, before: Json | None, after: Json | None) -> None:
        pod = after or before or {}
        if not before or not after or is_deleting(after):
            self._notify_waiters((get_object_key(pod)[0], get_pool_name(pod)), get_label(pod, WORKER_LABEL))

    def _notify_waiters(self, pool: Key, worker_name: str | None = None) -> None:
        """Wakes the pool's waiting workers, the oldest first, so that the newest stay idle and can be retired."""
        for wakeup, worker in sorted(self._waiting.get(pool, {}).items(), key=lambda entry: (len(entry[1]), entry[1])):
            if worker_name in (None, worker):
                wakeup.set()


def _is_invalid_write(error: ApiError) -> bool:
    return error.code in (413, 422) or is_size_error(str(error))


def _is_same_live_pod(current: Json, pod: Json) -> bool:
    return current["metadata"]["uid"] == pod["metadata"]["uid"] and not is_deleting(current)


def _build_claim_response(request: web.Request, task: Task) -> web.Response:
    spec = task.raw["spec"]
    trace = {"traceparent": spec["traceparent"]} if "traceparent" in spec else {}
    try:
        event = payload.decode_event(spec)
    except ValueError as error:
        # The task started before its event was found invalid, and the leader is about to fail it.
        raise build_error(
            web.HTTPServiceUnavailable, f"the event of the task {task.name} is invalid: {error}"
        ) from None
    # A worker that omits `unchanged=true` reads the trace context only from the event.
    event = event if request.query.get("unchanged") == "true" else trace | event
    attempt = f"{request.path.removesuffix('/claim')}/tasks/{task.name}/attempts/{task.status.attempts}"
    return web.Response(
        body=payload.dump_json(event).encode(),
        headers={"Location": attempt, **trace},
        content_type=STRUCTURED["content-type"],
    )
