"""The leader's in-memory state for a pool. Losing it only restarts timers."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice

from elastic_controller.pool.model.worker import Worker, WorkerPhase
from elastic_controller.pool.model.worker_records import has_active_claim
from elastic_controller.pool.stores import PoolStores
from elastic_controller.runtime.store import Key

_MAX_TASKS_WITH_LOADING_REASON = 100
"""Storing the `Loading` reason costs two writes per task, so only the tasks at the head of the queue get it."""


@dataclass
class PoolLocalState:
    idle_since: dict[str, datetime] = field(default_factory=dict)
    orphaned: dict[str, str] = field(default_factory=dict)
    """Maps each worker whose running task was deleted to the name of that task."""
    queue_nonempty_since: datetime | None = None
    phases_changed_at: datetime | None = None
    changed_at: datetime | None = None
    tasks_waiting_for_load: frozenset[str] = frozenset()
    """The names of the tasks whose `status.reason` must be `Loading`."""
    _idle_periods: dict[str, tuple[int, bool]] = field(default_factory=dict)
    _phases: dict[str, WorkerPhase] = field(default_factory=dict)

    def update(self, stores: PoolStores, pool: Key, workers: list[Worker], now: datetime) -> None:
        # A worker's idle timer restarts with each task, and when the worker finishes loading.
        idle = [
            worker
            for worker in workers
            if not has_active_claim(worker, stores.get_task(pool[0], worker.task_name), stores.tasks.version)
        ]
        periods = {worker.name: (worker.tasks_taken, worker.is_loaded) for worker in idle}
        self.idle_since = {
            name: self.idle_since[name] if self._idle_periods.get(name) == period else now
            for name, period in periods.items()
        }
        self._idle_periods = periods

        claims = {worker.name: worker.task_name for worker in workers}
        self.orphaned = {name: task for name, task in self.orphaned.items() if claims.get(name) == task}
        self.queue_nonempty_since = (self.queue_nonempty_since or now) if stores.tasks.count_group(pool) else None

        phases = {worker.name: worker.phase for worker in workers}
        if phases != self._phases:
            self._phases, self.phases_changed_at = phases, now

        # A condition based on idle workers would flap between consecutive tasks, and each change costs writes.
        is_waiting_for_load = WorkerPhase.LOADING in phases.values() and WorkerPhase.LOADED not in phases.values()
        head = islice(stores.list_queued_tasks(pool), _MAX_TASKS_WITH_LOADING_REASON if is_waiting_for_load else 0)
        self.tasks_waiting_for_load = frozenset(task.name for task in head)
