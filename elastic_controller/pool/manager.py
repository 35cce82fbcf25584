"""Scales the pools and supervises their tasks. It runs only on the leader."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKER_POOL
from elastic_controller.kube.objects import Json, get_annotation, get_label, get_nested, get_object_key, is_deleting
from elastic_controller.kube.writes import Create, Rejected, Write
from elastic_controller.pool.decide import scaling, supervision
from elastic_controller.pool.local_state import PoolLocalState
from elastic_controller.pool.metrics import PoolMetrics
from elastic_controller.pool.model.keys import LOADED_POD, WORKER_LABEL
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.snapshot import PoolSnapshot
from elastic_controller.pool.model.task import Task
from elastic_controller.pool.model.template import INVALID_TEMPLATE, validate_template
from elastic_controller.pool.model.worker import Worker
from elastic_controller.pool.model.worker_records import bound_worker_number
from elastic_controller.pool.stores import PoolStores, get_pool_name
from elastic_controller.runtime import clock
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.loop import process_queue
from elastic_controller.runtime.reconcile import ReconcilePlan, ReconcileRunner
from elastic_controller.runtime.store import Key
from elastic_controller.runtime.workqueue import WorkQueue
from elastic_controller_api.pool import Phase

_CONCURRENCY = 4
_DEBOUNCE_SECONDS = 0.1
"""The delay between a change and the pool's reconcile, in which an idle worker can claim a new task."""


class _Key(NamedTuple):
    kind: str
    namespace: str
    name: str

    def __str__(self) -> str:
        return f"{self.kind} {self.namespace}/{self.name}"


class PoolManager:
    def __init__(self, client: Client, stores: PoolStores, metrics: PoolMetrics) -> None:
        self._client, self._stores, self._metrics = client, stores, metrics
        self._queue: WorkQueue[_Key] | None = None
        """None while this replica is not the leader."""
        self._local_states: defaultdict[Key, PoolLocalState] = defaultdict(PoolLocalState)
        stores.pools.listeners.append(self._handle_pool_change)
        stores.tasks.listeners.append(self._handle_task_change)
        stores.workers.listeners.append(self._handle_worker_change)
        stores.pods.listeners.append(lambda before, after: self._enqueue_for_worker(after or before or {}))

    async def run(self) -> None:
        self._queue = WorkQueue()
        try:
            for pool in self._stores.pools.list_all():
                self._queue.add(_Key(WORKER_POOL.name, *get_object_key(pool)))
            for task in self._stores.tasks.list_all():
                self._queue.add(_Key(TASK.name, *get_object_key(task)))
            runner = ReconcileRunner(self._client, self._stores.by_kind, self._plan_work)
            await process_queue(self._queue, runner.reconcile, _CONCURRENCY)
        finally:
            self._queue = None
            self._local_states.clear()
            self._metrics.clear_state()

    def _handle_pool_change(self, before: Json | None, after: Json | None) -> None:
        if self._queue is None:
            return
        key = get_object_key(after or before or {})
        self._local_states[key].changed_at = clock.now()
        self._queue.add_after(_Key(WORKER_POOL.name, *key), _DEBOUNCE_SECONDS)
        if any(
            get_nested(before, "metadata", field) != get_nested(after, "metadata", field)
            for field in ("uid", "generation")
        ):
            for task in self._stores.tasks.find(key):
                self._queue.add(_Key(TASK.name, *get_object_key(task)))

    def _handle_task_change(self, before: Json | None, after: Json | None) -> None:
        if self._queue is None:
            return
        task = Task(after or before or {})
        pool = task.namespace, task.pool
        if after is None and task.phase == Phase.RUNNING:
            self._local_states[pool].orphaned[task.status.worker or ""] = task.name
        self._metrics.record_task_change(Task(before) if before else None, task if after else None, clock.now())
        self._queue.add_after(_Key(WORKER_POOL.name, *pool), _DEBOUNCE_SECONDS)
        self._queue.add(_Key(TASK.name, task.namespace, task.name))

    def _handle_worker_change(self, before: Json | None, after: Json | None) -> None:
        self._enqueue_for_worker(after or before or {})
        worker = self._stores.get_worker(*get_object_key(after)) if self._queue is not None and after else None
        if worker and before and get_annotation(before, LOADED_POD) != get_annotation(after or {}, LOADED_POD):
            self._metrics.record_worker_load((worker.namespace, get_pool_name(worker.raw)), worker.pod, clock.now())

    def _enqueue_for_worker(self, jobset_or_pod: Json) -> None:
        """Enqueues the worker's pool, and the task that runs on the worker."""
        if self._queue is None:
            return
        namespace, name = get_object_key(jobset_or_pod)
        self._queue.add_after(_Key(WORKER_POOL.name, namespace, get_pool_name(jobset_or_pod)), _DEBOUNCE_SECONDS)
        for task in self._stores.tasks.find_keys(("on", namespace, get_label(jobset_or_pod, WORKER_LABEL) or name)):
            self._queue.add(_Key(TASK.name, *task))

    async def _plan_work(self, key: _Key, rejected: Rejected | None) -> ReconcilePlan:
        if key.kind == TASK.name:
            return await self._plan_task(key, rejected)
        return await self._plan_pool((key.namespace, key.name), rejected)

    async def _plan_pool(self, key: Key, rejected: Rejected | None) -> ReconcilePlan:
        stores, now = self._stores, clock.now()
        pool = stores.get_pool(*key)
        if pool is None or is_deleting(pool.raw):
            self._local_states.pop(key, None)
            self._metrics.remove_pool(key)
            return ReconcilePlan()
        pool, template_error = validate_template(pool)
        workers = [bound_worker_number(worker, pool) for worker in stores.list_workers(pool)]
        pending = stores.count_tasks(key, Phase.PENDING)
        state = self._update_local_state(key, workers)
        snapshot = PoolSnapshot(
            pool,
            workers,
            idle_since=state.idle_since,
            pending=pending,
            running=stores.count_tasks(key, Phase.RUNNING),
            rejected=Rejected(INVALID_TEMPLATE, template_error) if template_error else rejected,
            orphaned=state.orphaned,
            backing_off=pending - stores.tasks.count_group(key),
            queue_nonempty_since=state.queue_nonempty_since,
            phases_changed_at=state.phases_changed_at or now,
            changed_at=state.changed_at,
            ownerless=stores.list_ownerless_workers(key),
        )
        self._metrics.record_pool(snapshot)
        # The cache may still hold the deleted pool. Workers that it adopted would be garbage collected.
        if snapshot.ownerless and not await self._is_pool_live(pool):
            return ReconcilePlan()
        stages, requeue_at = scaling.decide(snapshot, now)
        if template_error:
            stages = [[write for write in stage if not isinstance(write, Create)] for stage in stages]
        return ReconcilePlan(stages, requeue_at)

    def _update_local_state(self, key: Key, workers: list[Worker]) -> PoolLocalState:
        """Updates and returns the pool's local state, and enqueues the tasks whose wait reason changes."""
        state = self._local_states[key]
        previously_waiting = state.tasks_waiting_for_load
        state.update(self._stores, key, workers, clock.now())
        if self._queue is not None:
            for name in previously_waiting ^ state.tasks_waiting_for_load:
                self._queue.add(_Key(TASK.name, key[0], name))
        return state

    async def _is_pool_live(self, pool: Pool) -> bool:
        live = await self._client.get(WORKER_POOL, pool.namespace, pool.name)
        return live is not None and live["metadata"]["uid"] == pool.uid and not is_deleting(live)

    async def _plan_task(self, key: _Key, rejected: Rejected | None) -> ReconcilePlan:
        stores, namespace = self._stores, key.namespace
        if (task := stores.get_task(namespace, key.name)) is None:
            return ReconcilePlan()
        pool, first = stores.get_pool(namespace, task.pool), stores.find_first_task(namespace, task.identity)
        worker_name, pod_name = task.status.worker or "", task.status.pod or ""
        worker, state = stores.workers.get(namespace, worker_name), self._local_states.get((namespace, task.pool))
        snapshot = supervision.TaskSnapshot(
            task,
            pool.spec if pool else None,
            Worker(worker) if worker else None,
            stores.pods.get(namespace, pod_name),
            duplicate_of=first.name if first and first.name != task.name else None,
            is_waiting_for_load=state is not None and task.name in state.tasks_waiting_for_load,
            rejected=rejected,
        )
        # A stale cache must not take a task from a healthy worker, so a loss is confirmed by live reads.
        if supervision.detect_worker_loss(snapshot, clock.now()) and worker_name and pod_name:
            worker = await self._client.get(JOBSET, namespace, worker_name)
            pod = await self._client.get(POD, namespace, pod_name)
            snapshot = replace(snapshot, worker=Worker(worker) if worker else None, pod=pod)
        decision = supervision.decide(snapshot, clock.now())
        return ReconcilePlan([[decision]]) if isinstance(decision, Write) else ReconcilePlan(requeue_at=decision)
