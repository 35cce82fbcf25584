"""Substitutes an idle worker for a busy worker that Kueue has preempted.

Kueue preempts the most recently admitted Workload, and cannot know which worker is busy. So the JobSet controller sets
`status.scale.yielding` before it stops a worker that has ever claimed a task. The pool responds with the annotation
`substitute`, whose value is `<eviction>/<substitute Workload>`. The Workload name is empty if there is no substitute.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import get_annotation, is_deleting
from elastic_controller.kube.writes import Patch
from elastic_controller.pool.model import keys
from elastic_controller.pool.model.snapshot import PoolSnapshot
from elastic_controller.pool.model.worker import Worker
from elastic_controller_api import State


class Substitution(NamedTuple):
    write: Patch
    substitute: Worker | None
    """The worker to delete before `write` is sent."""


def plan_substitutions(
    snapshot: PoolSnapshot, counted: list[Worker], retired: Collection[str]
) -> Iterator[Substitution]:
    """Yields a `Substitution` for each preempted worker without one. `retired` names the workers being retired."""

    def is_retiring(worker: Worker) -> bool:
        return is_deleting(worker.raw) or worker.name in retired

    preempted = [worker for worker in counted if worker.eviction_id and not is_retiring(worker)]
    annotated = {worker.name: get_annotation(worker.raw, keys.SUBSTITUTE).partition("/") for worker in preempted}
    assigned = {"", *(workload for _, _, workload in annotated.values())}
    for worker in (worker for worker in preempted if annotated[worker.name][0] != worker.eviction_id):
        others = () if snapshot.is_idle(worker) else (other for other in counted if other.workload_name not in assigned)
        candidates = [other for other in others if _can_substitute(snapshot, other, worker)]
        # Prefer a worker that is already retiring, then one that has not loaded, then the oldest, which is the least
        # likely to have been preempted too.
        substitute = min(
            candidates,
            key=lambda candidate: (not is_retiring(candidate), candidate.is_loaded, candidate.number),
            default=None,
        )
        workload = substitute.workload_name if substitute else ""
        assigned.add(workload)
        changes = {"metadata": {"annotations": {keys.SUBSTITUTE: f"{worker.eviction_id}/{workload}"}}}
        yield Substitution(Patch(JOBSET, worker.raw, changes), substitute)


def _can_substitute(snapshot: PoolSnapshot, other: Worker, preempted: Worker) -> bool:
    """Returns whether `other` is idle and holds the same quota as `preempted`."""
    has_quota = other.pod is not None and (other.state == State.RUNNING or is_deleting(other.raw)) and not other.ended
    is_free = snapshot.is_idle(other) and (is_deleting(other.raw) or not other.eviction_id)
    return has_quota and is_free and other.quota_key == preempted.quota_key
