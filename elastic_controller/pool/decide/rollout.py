"""The rolling update after a change of the template: old workers serve until new ones have loaded.

One new worker starts first, so that a broken template removes no old worker. Once it has loaded, the surplus old
workers retire, and the rest are replaced a quarter at a time. An old worker that is listed in
`status.rollout.retiring` claims no further task, and is deleted once it is idle.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from elastic_controller.pool.model.snapshot import PoolSnapshot
from elastic_controller.pool.model.worker import Worker, WorkerPhase
from elastic_controller_api import State
from elastic_controller_api.pool import Rollout

_SPARE_QUOTA_TIMEOUT = timedelta(seconds=5)


@dataclass(frozen=True)
class RolloutStep:
    status: Rollout | None = None
    surge: int = 0
    """How many new workers may be starting in addition to the old workers."""
    is_stuck: bool = False
    """Whether a new worker has no quota while no old worker may release its quota."""
    requeue_at: datetime | None = None

    @property
    def retiring(self) -> list[str]:
        return (self.status and self.status.retiring) or []


def plan_next_step(snapshot: PoolSnapshot, serving: list[Worker], desired: int, now: datetime) -> RolloutStep:
    """Returns the next step in replacing outdated workers. One may be retired early to release quota."""
    pool = snapshot.pool
    outdated = [worker.name for worker in snapshot.workers if not pool.is_current(worker)]
    if not outdated:
        return RolloutStep()
    old = [worker for worker in serving if not pool.is_current(worker)]
    old.sort(key=lambda worker: (worker.is_loaded, not snapshot.is_idle(worker), -worker.number))
    new = [worker for worker in serving if pool.is_current(worker)]
    loaded = sum(worker.is_loaded for worker in new)
    stored = pool.status.rollout or Rollout(outdated=0)
    is_same_rollout = pool.status.template_hash == pool.template_hash
    loaded_at_last_release = stored.loaded_at_last_release if is_same_rollout else None

    # 1. Retire as many old workers as the loaded new workers make surplus.
    to_retire = old[: max(0, len(old) + loaded - desired)] if loaded else []

    # 2. If the queue has no spare quota for a new worker, one old worker releases its quota. The next does so only
    # after another new worker has loaded, so a template that is broken or never fits removes a single worker.
    deadline = _get_spare_quota_deadline(snapshot, new, now) if old and not to_retire else None
    is_stuck = False
    if deadline and deadline <= now:
        with_quota = [worker for worker in old if worker.state == State.RUNNING]
        has_other_loaded = sum(worker.is_loaded for worker in (*with_quota[1:], *new)) > 0
        is_template_usable = loaded or not (is_same_rollout and pool.status.failed_starts)
        if (
            with_quota
            and has_other_loaded
            and is_template_usable
            and (loaded_at_last_release is None or loaded_at_last_release < loaded)
        ):
            # Old workers that wait for quota are ahead in the queue and would receive the released quota.
            to_retire = with_quota[:1] + [worker for worker in old if worker.state != State.RUNNING]
            loaded_at_last_release = loaded
        else:
            is_stuck = True

    retiring = {*(stored.retiring or ()), *(worker.name for worker in to_retire)}.intersection(outdated)
    status = Rollout(
        outdated=len(outdated), retiring=sorted(retiring) or None, loaded_at_last_release=loaded_at_last_release
    )
    surge = 0 if len(to_retire) == len(old) else ceil(len(serving) / 4) if loaded else 1
    return RolloutStep(status, surge, is_stuck, deadline)


def _get_spare_quota_deadline(snapshot: PoolSnapshot, new: list[Worker], now: datetime) -> datetime | None:
    """Returns when new workers stop waiting for spare quota, or None, as while an old worker is releasing quota."""
    serving = {worker.name for worker in snapshot.pool.list_serving_workers(snapshot.workers)}
    terminating = (
        worker for worker in snapshot.workers if worker.name not in serving or worker.phase == WorkerPhase.STOPPING
    )
    is_quota_being_released = any(not worker.is_overdue(now) for worker in terminating)
    has_starting_worker = any(worker.phase in (WorkerPhase.STARTING, WorkerPhase.LOADING) for worker in new)
    has_queued_worker = any(worker.phase == WorkerPhase.QUEUED and worker.state == State.WAITING for worker in new)
    if is_quota_being_released or has_starting_worker or not has_queued_worker:
        return None
    return snapshot.phases_changed_at + _SPARE_QUOTA_TIMEOUT
