"""The decision for a pool: which workers to create and which to retire. No I/O, no clock."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from elastic_controller.kube.conditions import merge_conditions
from elastic_controller.kube.kinds import JOBSET, WORKER_POOL
from elastic_controller.kube.objects import Json, build_replacement_patch, get_nested, is_deleting
from elastic_controller.kube.writes import Create, Delete, Patch, Write, WriteStage
from elastic_controller.pool.decide import preemption, rollout
from elastic_controller.pool.decide.conditions import build_conditions, describe_start_failure
from elastic_controller.pool.model.keys import CALLER_AUDIENCE
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.snapshot import PoolSnapshot
from elastic_controller.pool.model.task import compute_backoff
from elastic_controller.pool.model.worker import Worker, WorkerPhase
from elastic_controller_api import State
from elastic_controller_api.pool import Address, WorkerPoolStatus

_MAX_CREATES = 50
_INITIAL_BACKOFF_SECONDS = 5
_COUNT_UPDATE_INTERVAL = timedelta(seconds=1)
_SCALE_UP_DELAY = timedelta(seconds=1)
"""How long loaded workers get to drain the task queue before the pool scales up."""


class _Retirement(NamedTuple):
    worker: Worker
    due: datetime


def decide(snapshot: PoolSnapshot, now: datetime) -> tuple[Sequence[WriteStage], datetime | None]:
    """Returns the writes for a pool, in stages, and the requeue time."""
    pool = snapshot.pool

    # 1. Adopt the workers left by an earlier pool of the same name before counting.
    if snapshot.ownerless:
        return [[_build_adoption_patch(pool, worker) for worker in snapshot.ownerless]], None

    # 2. Classify the workers. One whose pod is stuck terminating is on a lost node, and is not counted.
    counted = [worker for worker in snapshot.workers if not worker.is_overdue(now)]
    serving = pool.list_serving_workers([worker for worker in counted if worker.name not in snapshot.orphaned])
    in_service = {worker.name for worker in serving}
    out_of_service = [
        worker for worker in snapshot.workers if worker.name not in in_service and not is_deleting(worker.raw)
    ]

    # 3. Compute the desired worker count. A busy worker that is out of service still runs its task.
    draining_count = sum(not snapshot.is_idle(worker) for worker in out_of_service)
    desired = _compute_desired_workers(pool, snapshot.running + _count_waiting_tasks(snapshot), draining_count)
    # The rollout gets `draining_count` 0, so that tasks on retiring workers do not appear as a drop in demand.
    step = rollout.plan_next_step(
        snapshot, serving, _compute_desired_workers(pool, snapshot.running + _count_waiting_tasks(snapshot), 0), now
    )
    serving = [worker for worker in serving if worker.name not in step.retiring]

    # 4. Retire the idle workers that are out of service or surplus, each when due. A disconnected worker would never
    # become idle, so it is retired too, and its task is retried.
    removable = [worker for worker in out_of_service if snapshot.is_idle(worker) or pool.is_disconnected(worker)]
    retirements = [_Retirement(worker, _get_backoff_end(pool, worker) or now) for worker in removable]
    retirements += _find_surplus_workers(snapshot, serving, desired, step.surge)
    retired = {worker.name: worker for worker, due in retirements if due <= now}

    # 5. Substitute an idle worker for each busy worker that is preempted.
    substitutions = list(preemption.plan_substitutions(snapshot, counted, retired.keys()))
    retired |= {item.name: item for _, item in substitutions if item and not is_deleting(item.raw)}

    # 6. Create workers. One that failed to start counts during its backoff, so a broken template causes no hot loop.
    scale_up_at = _get_scale_up_time(snapshot, serving)
    if scale_up_at and now < scale_up_at:
        desired = _compute_desired_workers(pool, snapshot.running, draining_count)
    backoff_worker_count = sum(due > now and worker.ended for worker, due in retirements)
    missing_count = _count_missing_workers(pool, serving, desired, step.surge) - backoff_worker_count
    available_capacity = pool.spec.max_workers + step.surge - len(counted) if pool.endpoint.url else 0
    next_number = max([pool.status.next_worker, *(worker.number + 1 for worker in snapshot.workers)])
    writes: list[Write] = [Delete(JOBSET, worker.raw, "Foreground") for worker in retired.values()]
    writes += [
        Create(JOBSET, pool.build_worker(next_number + n))
        for n in range(min(missing_count, available_capacity, _MAX_CREATES))
    ]

    # 7. Write the status first, so that a deleted worker's number is never reused.
    status = _build_status(snapshot, counted, list(retired.values()), step, now).model_copy(
        update={"next_worker": next_number}
    )
    status_write_at = _get_status_write_time(snapshot, status)
    status_writes = [] if status_write_at and now < status_write_at else _plan_status_write(pool, status)
    deadlines = [*(due for _, due in retirements), *(worker.overdue_at for worker in counted)]
    requeue_at = min(
        (item for item in (*deadlines, scale_up_at, step.requeue_at, status_write_at) if item and item > now),
        default=None,
    )
    return [status_writes, writes, [substitution.write for substitution in substitutions]], requeue_at


def _build_adoption_patch(pool: Pool, worker: Worker) -> Patch:
    owners = [
        *get_nested(worker.raw, "metadata", "ownerReferences", default=[]),
        pool.owner_reference | {"controller": True},
    ]
    return Patch(JOBSET, worker.raw, {"metadata": {"ownerReferences": owners}})


def _count_waiting_tasks(snapshot: PoolSnapshot) -> int:
    """Tasks in backoff together keep one worker, and do not cause a scale-up."""
    return max(snapshot.pending - snapshot.backing_off, int(snapshot.pending > 0 and not snapshot.running))


def _compute_desired_workers(pool: Pool, tasks: int, draining_count: int) -> int:
    spec = pool.spec
    return min(max(tasks - draining_count + spec.spare_workers if tasks else 0, spec.min_workers), spec.max_workers)


def _get_scale_up_time(snapshot: PoolSnapshot, serving: list[Worker]) -> datetime | None:
    is_warm = any(worker.is_loaded for worker in serving)
    return snapshot.queue_nonempty_since + _SCALE_UP_DELAY if snapshot.queue_nonempty_since and is_warm else None


def _count_missing_workers(pool: Pool, serving: list[Worker], desired: int, surge: int) -> int:
    """Returns how many workers to create, either to reach `desired` or to replace outdated workers."""
    new = [worker for worker in serving if pool.is_current(worker)]
    starting = sum(not worker.is_loaded for worker in new)
    return max(desired - len(serving), min(surge - starting, max(desired, 1) - len(new)))


def _find_surplus_workers(snapshot: PoolSnapshot, serving: list[Worker], desired: int, surge: int) -> list[_Retirement]:
    """Returns the idle workers in excess of `desired`, the longest idle first. On a tie, the newer comes first."""
    # The rollout's surge workers are excluded, so they are not surplus and make no old worker surplus.
    starting = [worker.name for worker in serving if snapshot.pool.is_current(worker) and not worker.is_loaded]
    surge_names = set(starting[:surge])
    remaining = [worker for worker in serving if worker.name not in surge_names]
    idle = [
        _Retirement(worker, _get_idle_deadline(snapshot, worker)) for worker in remaining if snapshot.is_idle(worker)
    ]
    idle.sort(key=lambda retirement: (retirement.due, -retirement.worker.number))
    return idle[: max(0, len(remaining) - desired)]


def _get_backoff_end(pool: Pool, worker: Worker) -> datetime | None:
    """Returns when a worker that failed to start is replaced. A template change skips the backoff."""
    if worker.ended_at is None or not worker.failed_to_start or not pool.is_current(worker):
        return None
    return worker.ended_at + compute_backoff(_INITIAL_BACKOFF_SECONDS, pool.status.failed_starts)


def _get_idle_deadline(snapshot: PoolSnapshot, worker: Worker) -> datetime:
    """Returns when an idle worker may be retired. One that waits for quota has no warm state, and so no timeout."""
    timeout = snapshot.pool.spec.idle_timeout_seconds if worker.state == State.RUNNING else 0
    return snapshot.idle_since[worker.name] + timedelta(seconds=timeout)


def _build_status(
    snapshot: PoolSnapshot, counted: list[Worker], retired: list[Worker], step: rollout.RolloutStep, now: datetime
) -> WorkerPoolStatus:
    pool = snapshot.pool
    failed_starts, last_failed_start = _compute_failed_starts(snapshot, retired)
    conditions = build_conditions(snapshot, step, last_failed_start)
    address = Address(url=pool.url, audience=CALLER_AUDIENCE, ca_certs=pool.endpoint.authority)
    return WorkerPoolStatus(
        conditions=merge_conditions(pool.status.conditions, conditions, now, pool.generation),
        address=address if pool.endpoint.url else None,
        workers=len(counted),
        loading=sum(worker.phase == WorkerPhase.LOADING for worker in counted),
        loaded=sum(worker.is_loaded for worker in counted),
        busy=snapshot.running,
        pending=snapshot.pending,
        failed_starts=failed_starts,
        last_failed_start=last_failed_start,
        template_hash=pool.template_hash,
        rollout=step.status,
    )


def _compute_failed_starts(snapshot: PoolSnapshot, retired: list[Worker]) -> tuple[int, str | None]:
    """Returns the number of consecutive start failures of the current template, and a description of the last."""
    pool, stored = snapshot.pool, snapshot.pool.status
    current = [worker for worker in snapshot.workers if pool.is_current(worker) and not is_deleting(worker.raw)]
    failed = max((worker for worker in current if worker.failed_to_start), key=lambda item: item.number, default=None)
    has_served = any(worker.tasks_taken and not worker.ended for worker in current)
    if stored.template_hash not in (None, pool.template_hash) or (has_served and not failed):
        return 0, None
    count = stored.failed_starts + any(worker.failed_to_start and pool.is_current(worker) for worker in retired)
    # The message that was stored while the pod existed has more detail than the JobSet provides.
    is_stored = failed and (stored.last_failed_start or "").startswith(f"{failed.name} ") and failed.pod is None
    return count, describe_start_failure(failed) if failed and not is_stored else stored.last_failed_start


def _get_status_write_time(snapshot: PoolSnapshot, status: WorkerPoolStatus) -> datetime | None:
    """Returns when to write a status in which only `busy` and `pending` differ. They change with every task."""
    stored = snapshot.pool.status
    has_only_counts = status != stored == status.model_copy(update={"busy": stored.busy, "pending": stored.pending})
    return snapshot.changed_at + _COUNT_UPDATE_INTERVAL if has_only_counts and snapshot.changed_at else None


def _plan_status_write(pool: Pool, status: WorkerPoolStatus) -> list[Write]:
    if status == pool.status:
        return []
    return [
        Patch(WORKER_POOL, pool.raw, {"status": _build_merge_patch(pool.status.to_json(), status.to_json())}, "status")
    ]


def _build_merge_patch(before: Json, after: Json) -> Json:
    nested = {
        key: build_replacement_patch(before.get(key, {}), value)
        for key, value in after.items()
        if isinstance(value, dict)
    }
    return build_replacement_patch(before, after) | nested
