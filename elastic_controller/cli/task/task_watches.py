"""Watches tasks until they finish: many tasks for their outcomes, or one task for its complete log."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Collection
from contextlib import aclosing, asynccontextmanager, suppress

from elastic_controller.cli import cluster_reads
from elastic_controller.cli.task import api_requests
from elastic_controller.jobset.controller.transforms import trim_to_name
from elastic_controller.kube.kinds import TASK
from elastic_controller.kube.objects import Json, get_object_key
from elastic_controller.pool.model.task import Task
from elastic_controller.runtime.client import ApiError, Client, TransportError
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from elastic_controller_api.pool import Phase

_POLL_SECONDS = 0.5
_WATCH_SECONDS, _WATCH_GRACE_SECONDS = 120, 15


class OutcomeTracker:
    """Records the outcome of each named task, so that none is lost when the TTL deletes the task before it is read.

    Outcomes are keyed by UID, since an earlier task of the same name may have had a different input.
    """

    def __init__(self, names: Collection[str]) -> None:
        self.store = Store()
        self.store.listeners.append(self._handle_task_change)
        self.uids: dict[str, str | None] = dict.fromkeys(names)
        """The UID of the most recently observed task of each name."""
        self._futures: defaultdict[str, asyncio.Future[Task]] = defaultdict(asyncio.get_running_loop().create_future)

    def trim_object(self, raw: Json) -> Json:
        return api_requests.trim_task(raw) if get_object_key(raw)[1] in self.uids else trim_to_name(raw)

    def has_outcome(self, uid: str) -> bool:
        return self._futures[uid].done()

    async def wait_for_outcome(self, uid: str) -> Task:
        return await asyncio.shield(self._futures[uid])

    def _handle_task_change(self, before: Json | None, after: Json | None) -> None:
        task = Task(after or before or {})
        if task.name not in self.uids:
            return
        self.uids[task.name] = task.uid
        # A relist reports a deletion and a re-creation under the same name as one update.
        if before and (after is None or Task(before).uid != task.uid) and not self.has_outcome(Task(before).uid):
            self._futures[Task(before).uid].set_result(_mark_deleted(Task(before)))
        if task.finished and not self.has_outcome(task.uid):
            self._futures[task.uid].set_result(task)


@asynccontextmanager
async def track_outcomes(client: Client, namespace: str, names: Collection[str]) -> AsyncIterator[OutcomeTracker]:
    """Watches the tasks in `names`, which need not exist yet."""
    tracker = OutcomeTracker(names)
    # A name with selector syntax characters is invalid, and must not be interpolated into the field selector.
    single_name = next(iter(names)) if len(names) == 1 else ""
    fields = f"metadata.name={single_name}" if single_name and not set(single_name) & set(",=!\\") else ""
    watch = Watch(client, TASK, tracker.store, transform=tracker.trim_object, namespace=namespace, fields=fields)
    async with cluster_reads.run_watch(watch):
        yield tracker


def _mark_deleted(task: Task) -> Task:
    if task.finished:
        return task
    return Task(task.raw | {"status": task.raw["status"] | {"phase": Phase.CANCELLED, "message": "It was deleted"}})


class LogCursor:
    """Tracks the read offset in a task's log, so that no text is returned twice."""

    def __init__(self) -> None:
        self._offset = 0

    def read_new_text(self, task: Task) -> str:
        tail, new_length = task.status.log, task.status.log_length - self._offset
        if new_length <= 0:
            return ""
        self._offset = task.status.log_length
        gap = f"[{new_length - len(tail)} characters are no longer kept]\n" if new_length > len(tail) else ""
        return gap + tail[-new_length:] if tail else gap


async def stream_versions(client: Client, task: Task) -> AsyncIterator[Task]:
    """Yields every version of `task` until it finishes. Each version contains the most recent log chunk.

    If `status.log` no longer contains the start of the log, the watch replays the versions from before the task began.
    If the API server has compacted those, or the user may not watch, it falls back to the current version.
    """
    must_replay = task.status.turn is not None and task.status.log_length > len(task.status.log)
    since = task.status.turn if task.status.turn and must_replay else task.version
    if not must_replay:
        yield task
    while must_replay or not task.finished:
        try:
            async with aclosing(_stream_events(client, task, since)) as events:
                async for event in events:
                    if event["type"] == "ERROR":
                        raise ApiError.from_status(event["object"])
                    version = Task(event["object"])
                    since = version.version
                    if event["type"] != "BOOKMARK":
                        yield (version := _mark_deleted(version) if event["type"] == "DELETED" else version)
                        if version.finished:
                            return
        except TransportError:
            # This read raises if the API server is unreachable.
            await api_requests.read_task(client, task.namespace, task.name)
        except ApiError:
            must_replay, (task, since) = False, await _fetch_current_task(client, task)
            yield task
        await asyncio.sleep(_POLL_SECONDS)


async def _fetch_current_task(client: Client, task: Task) -> tuple[Task, str]:
    """Returns the task and a resourceVersion to watch from. An unchanged task's own version may have expired."""
    query = {"fieldSelector": f"metadata.name={task.name}"}
    with suppress(ApiError):
        listed = await client.request("GET", TASK.build_path(task.namespace), query=query)
        if listed["items"]:
            return Task(listed["items"][0]), listed["metadata"]["resourceVersion"]
    current = await api_requests.read_task(client, task.namespace, task.name)
    return current, current.version


def _stream_events(client: Client, task: Task, since: str) -> AsyncGenerator[Json]:
    query = {
        "watch": "true",
        "allowWatchBookmarks": "true",
        "resourceVersion": since,
        "fieldSelector": f"metadata.name={task.name}",
        "timeoutSeconds": str(_WATCH_SECONDS),
    }
    return client.stream_json(TASK.build_path(task.namespace), query, _WATCH_SECONDS + _WATCH_GRACE_SECONDS)
