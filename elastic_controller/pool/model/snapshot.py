"""Everything that the decision for a pool may depend on. `manager.py` fills it from the stores."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from elastic_controller.kube.writes import Rejected
from elastic_controller.pool.model.pool import Pool
from elastic_controller.pool.model.worker import Worker


@dataclass(frozen=True)
class PoolSnapshot:
    pool: Pool
    workers: list[Worker]
    idle_since: Mapping[str, datetime]
    """By worker name, for each worker that is not busy."""
    pending: int
    running: int
    rejected: Rejected | None = None
    orphaned: Collection[str] = ()
    """Workers whose running task was deleted. They may never detect that, and nothing else would stop them."""
    backing_off: int = 0
    """How many of the pending tasks may not start yet."""
    queue_nonempty_since: datetime | None = None
    """Since when the task queue has been non-empty."""
    phases_changed_at: datetime = datetime(1970, 1, 1, tzinfo=UTC)
    """When a worker was last added, removed or moved to another phase."""
    changed_at: datetime | None = None
    """When a change to the WorkerPool object was last observed."""
    ownerless: Sequence[Worker] = ()
    """Workers left by an earlier pool of the same name."""

    def is_idle(self, worker: Worker) -> bool:
        return worker.name in self.idle_since
