"""The pools' metrics. Only the leader records them, from changes in its stores, so each change is counted once."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from opentelemetry.metrics import Meter, Observation

from elastic_controller.kube.objects import Json, get_creation_time, get_object_key
from elastic_controller.pool.model.snapshot import PoolSnapshot
from elastic_controller.pool.model.task import Task
from elastic_controller.pool.model.worker import Worker, WorkerPhase, get_container_state
from elastic_controller.runtime.store import Key
from elastic_controller_api.pool import Phase

_PREFIX = "elastic_controller_pool_"
_BUCKETS_SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300, 900, 3600, 6 * 3600]
_WORKER_STATES = [*(phase.value for phase in WorkerPhase if phase != WorkerPhase.LOADED), "idle", "busy"]


class PoolMetrics:
    def __init__(self, meter: Meter) -> None:
        self._gauge_values: dict[Key, tuple[int, Counter[str]]] = {}
        """For each pool, its backlog and its workers by state."""
        self._queued_since: dict[Key, datetime] = {}
        """Kept in memory: `creationTimestamp` has only whole seconds, and a retry's enqueue time is not stored."""
        meter.create_observable_gauge(
            _PREFIX + "backlog", [lambda _: self._observe_backlogs()], "", "Tasks that are pending"
        )
        meter.create_observable_gauge(_PREFIX + "workers", [lambda _: self._observe_workers()], "", "Workers by state")
        self._tasks = meter.create_counter(_PREFIX + "tasks", description="Tasks that have ended, by outcome")
        self._retries = meter.create_counter(_PREFIX + "retries", description="Attempts after which a task waits again")
        self._loads = meter.create_counter(_PREFIX + "loads", description="Workers' pods that have loaded")
        self._wait_times, self._run_times, self._load_times = (
            meter.create_histogram(
                _PREFIX + name, "s", description, explicit_bucket_boundaries_advisory=_BUCKETS_SECONDS
            )
            for name, description in (
                ("task_wait", "From a task's joining the line until its attempt starts"),
                ("task_run", "From the start of an attempt until its end"),
                ("load", "From the start of a worker's process until it asks for a task"),
            )
        )

    def record_pool(self, snapshot: PoolSnapshot) -> None:
        def get_state(worker: Worker) -> str:
            return ("idle" if snapshot.is_idle(worker) else "busy") if worker.is_loaded else worker.phase.value

        self._gauge_values[get_object_key(snapshot.pool.raw)] = (
            snapshot.pending,
            Counter(map(get_state, snapshot.workers)),
        )

    def remove_pool(self, pool: Key) -> None:
        self._gauge_values.pop(pool, None)

    def clear_state(self) -> None:
        self._gauge_values.clear()
        self._queued_since.clear()

    def record_task_change(self, before: Task | None, after: Task | None, now: datetime) -> None:
        key = get_object_key((after or before or Task({})).raw)
        if after and after.is_queued and not (before and before.is_queued):
            self._queued_since[key] = now
        queued_since = None if after and after.is_queued else self._queued_since.pop(key, None)
        if before is None or after is None or before.phase == after.phase:
            return
        labels = _build_labels((after.namespace, after.pool))
        if after.phase == Phase.RUNNING and (queued_since or after.status.attempts == 1):
            self._wait_times.record(_compute_elapsed_seconds(queued_since or get_creation_time(after.raw), now), labels)
        if before.phase == Phase.RUNNING and before.status.started_at:
            self._run_times.record(
                _compute_elapsed_seconds(before.status.started_at, after.status.finished_at or now), labels
            )
        if after.phase == Phase.PENDING:
            self._retries.add(1, labels)
        if after.finished:
            self._tasks.add(1, labels | {"outcome": after.phase})

    def record_worker_load(self, pool: Key, pod: Json | None, now: datetime) -> None:
        self._loads.add(1, _build_labels(pool))
        if started_at := (get_container_state(pod, "running") or {}).get("startedAt"):
            self._load_times.record(
                _compute_elapsed_seconds(datetime.fromisoformat(started_at), now), _build_labels(pool)
            )

    def _observe_backlogs(self) -> Iterator[Observation]:
        # The dict is copied because another thread renders the metrics.
        return (Observation(backlog, _build_labels(pool)) for pool, (backlog, _) in self._gauge_values.copy().items())

    def _observe_workers(self) -> Iterator[Observation]:
        for pool, (_, counts) in self._gauge_values.copy().items():
            yield from (Observation(counts[state], _build_labels(pool) | {"state": state}) for state in _WORKER_STATES)


def _build_labels(pool: Key) -> dict[str, str]:
    return {"namespace": pool[0], "pool": pool[1]}


def _compute_elapsed_seconds(start: datetime, end: datetime) -> float:
    return max(0.0, (end - start).total_seconds())
