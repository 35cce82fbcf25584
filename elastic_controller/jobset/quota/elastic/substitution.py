"""Lets the owner of a preempted JobSet stop another JobSet instead, as a WorkerPool does with an idle worker.

The owner opts in with the annotation `substitute`. The controller requests a substitute by setting
`status.scale.yielding`, and keeps the pods meanwhile. The owner responds in the annotation with `yielding.eviction`, a
slash, and the name of the substitute Workload, if any. Once that Workload's quota is released, the eviction is
cancelled. If a shortfall remains, Kueue evicts again and the exchange repeats.
"""

from datetime import timedelta
from typing import NamedTuple

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.preemption import EvictFully, get_or_start_yield
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import get_annotation
from elastic_controller_api import Yield

_RESPONSE_TIMEOUT = timedelta(seconds=10)


class SubstitutionWait(NamedTuple):
    progress: Yield
    message: str
    is_final: bool = False
    """The substitute's quota is free."""


def is_in_progress(jobset: JobSet, persisted: PersistedState, victim: Workload) -> bool:
    stored = persisted.yielding
    return stored is not None and stored.holder == victim.name and _has_opted_in(jobset)


def plan_substitution(context: ReconcileContext, victim: Workload, size: Sizes) -> SubstitutionWait | None:
    """Returns the wait during which the JobSet keeps its pods, or None if `victim` must be evicted."""
    progress, now = get_or_start_yield(context, victim, size), context.now
    if not _has_opted_in(context.jobset) or isinstance(progress, EvictFully):
        return None
    eviction, _, substitute = get_annotation(context.jobset.raw, names.SUBSTITUTE).partition("/")

    # 1. Wait for the owner's response.
    if eviction != progress.eviction_digest:
        response_deadline = progress.recheck_at or now + _RESPONSE_TIMEOUT
        message = f"Preempted for {progress.preemptor}; its owner is asked whether something else can go instead"
        return (
            SubstitutionWait(progress.model_copy(update={"recheck_at": response_deadline}), message)
            if now < response_deadline
            else None
        )
    if not substitute:
        return None

    # 2. Wait for the substitute's quota, for as long as its pods may take to stop.
    message = f"Preempted for {progress.preemptor}; Workload {substitute} goes instead, and no pod is stopped here"
    reservations = context.lister.list_reservations(victim.cluster_queue)
    if all(reservation.full_name != f"{victim.namespace}/{substitute}" for reservation in reservations):
        return SubstitutionWait(progress, message, is_final=True)
    return SubstitutionWait(progress, message) if now < progress.deadline else None


def _has_opted_in(jobset: JobSet) -> bool:
    return bool(get_annotation(jobset.raw, names.SUBSTITUTE))
