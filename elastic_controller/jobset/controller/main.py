"""The JobSet controller, which connects the informers, the work queue and the reconcilers."""

import asyncio
from collections.abc import Callable, Sequence

from elastic_controller import tuning
from elastic_controller.jobset.controller.dry_runs import DryRunner
from elastic_controller.jobset.controller.event_recorder import EventRecorder
from elastic_controller.jobset.controller.handlers import EventHandlers
from elastic_controller.jobset.controller.indexes import JobSetKey
from elastic_controller.jobset.controller.informers import Informers, create_cluster_watches
from elastic_controller.jobset.controller.kueue_lag import KueueLag
from elastic_controller.jobset.controller.reconciler import Reconciler, Tracer
from elastic_controller.jobset.controller.status_limiter import StatusLimiter
from elastic_controller.jobset.controller.store_lister import StoreLister
from elastic_controller.jobset.controller.store_metrics import StoreMetrics
from elastic_controller.jobset.model.options import Options
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.runtime import clock
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.loop import Result, process_queue
from elastic_controller.runtime.priority_queue import QueuePosition
from elastic_controller.runtime.workqueue import WorkQueue


class JobSetController:
    """Its stores are kept current from the start. It reconciles only while `run` is running."""

    def __init__(self, client: Client, namespaces: Sequence[str], options: Options, tracer: Tracer) -> None:
        self._client, self._options, self._tracer = client, options, tracer
        self._started_at = clock.now()
        self.recorder = EventRecorder(client)
        self._queue: WorkQueue[JobSetKey] | None = None
        shared = create_cluster_watches(client, options.kueue_config_map)
        # The namespace "" stands for all of them.
        lister = StoreLister()
        self._informers = {name: Informers(client, shared, name, lister) for name in namespaces or [""]}
        self.store_metrics = StoreMetrics(informers.stores for informers in self._informers.values())
        self.kueue_lag = KueueLag(informers.stores for informers in self._informers.values())
        self._handlers = []
        self.watches = list(shared)
        for informers in self._informers.values():
            self._handlers.append(EventHandlers(informers, self._enqueue))
            self.watches += informers.own_watches

    @property
    def is_running(self) -> bool:
        return self._queue is not None

    def get_queue_depth(self) -> int:
        return len(self._queue or ())

    async def run(self, concurrency: int, on_start: Callable[[], None]) -> None:
        """Reconciles every JobSet once, and then each one that changes, until cancelled."""
        dry_runner = DryRunner(self._client)
        reconcilers = {
            namespace: Reconciler(
                self._client,
                informers,
                self.recorder,
                dry_runner,
                self._tracer,
                self._options,
                self._started_at,
                StatusLimiter(tuning.PROGRESS_SECONDS, informers.stores[WORKLOAD].version),
                self.kueue_lag,
            )
            for namespace, informers in self._informers.items()
        }

        async def reconcile(key: JobSetKey) -> Result:
            return await (reconcilers.get(key.namespace) or reconcilers[""]).reconcile(key)

        self._queue = WorkQueue()
        try:
            for handlers in self._handlers:
                handlers.enqueue_all()
            on_start()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.kueue_lag.throttle_arrivals(self._queue.block_positions))
                await process_queue(self._queue, reconcile, concurrency)
        finally:
            self._queue = None

    async def shut_down(self, timeout: float) -> None:
        """Starts no more passes, and waits up to `timeout` seconds for those in progress."""
        if self._queue is not None:
            await self._queue.close(timeout)

    def _enqueue(self, key: JobSetKey, position: QueuePosition, delay: float) -> None:
        if self._queue is None:
            return
        if delay:
            self._queue.add_after(key, delay, position)
        else:
            self._queue.add(key, position)
