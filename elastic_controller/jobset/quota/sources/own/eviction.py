"""Releases the reservation of a JobSet's own Workload and requeues that Workload."""

from collections.abc import Sequence
from datetime import datetime

from elastic_controller.backoff import get_backoff_end
from elastic_controller.jobset.model.actions import Action, Evict, Release, Wait
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import backoffs, workload_spec, workload_status
from elastic_controller.jobset.quota.cohort.over_admission import AdmissionValidationFailure
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.elastic import rollback
from elastic_controller.jobset.quota.sources.own.drift import get_stage
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.writes import Event, Write
from elastic_controller.kueue.messages import parse_preemptor_uid
from elastic_controller.kueue.workarounds.victim_readmission import must_delay_requeue
from elastic_controller_api import State


def propagate_deactivation(context: ReconcileContext) -> Wait | None:
    """Deactivates the leading Workload if another one was deactivated. The user reactivates only the leading one."""
    holder = context.slices.holder
    if not (context.deactivated and holder and holder.active):
        return None
    message = f"The deactivation of another of its Workloads passes to {holder.name}"
    return Wait(State.DEACTIVATED, Reason.DEACTIVATED, message, [workload_spec.set_active(holder, False)])


def plan_eviction(context: ReconcileContext, demand: Demand, holder: Workload, events: Sequence[Event] = ()) -> Evict:
    """Returns the action for a leading `holder` that is evicted or deactivated, or whose reservation is unusable."""
    parts = context.parts
    obsolete = [
        *(workload for workload in parts.leading_slices.all if workload is not holder),
        *parts.unneeded_workloads,
    ]
    deletions = [Release(workload, workload_spec.delete_workload(workload)) for workload in obsolete]
    # Delete the parts first: `holder` is requeued for all their Jobs, and could be admitted immediately.
    # Delete a reserved slice first too, or it would be treated as the holder once `holder` is released.
    must_wait = parts.unneeded_workloads or any(workload.reserved for workload in obsolete)
    write = None if must_wait else plan_release_write(holder, context, demand)
    return Evict(holder, [Release(holder, write), *deletions], events)


def handle_validation_failure(
    context: ReconcileContext, demand: Demand, holder: Workload, failure: AdmissionValidationFailure
) -> Action:
    """Waits on or releases an initial grant that exceeds the cohort's quota. `holder` keeps its queue position."""
    if failure.recheck_at:
        return Wait(State.WAITING, Reason.WAITING_FOR_QUOTA, failure.message, requeue_at=failure.recheck_at)
    release = Release(holder, plan_release_write(holder, context, demand))
    return Evict(
        holder,
        [release],
        release_message=failure.message,
        backoff=backoffs.compute_released_grant_backoff(context, failure.message),
    )


def would_overtake_preemptor(lister: ClusterLister, victim: Workload, now: datetime) -> bool:
    return must_delay_requeue(victim, lister.get_workload(parse_preemptor_uid(victim) or ""), now)


def plan_release_write(holder: Workload, context: ReconcileContext, demand: Demand) -> Write | None:
    """Returns the next write in releasing and requeueing a stage's `holder`."""
    # 1. Kueue has yet to evict a Workload that was only just deactivated.
    if not holder.active and not holder.eviction:
        return None

    # 2. Kueue may readmit `holder` immediately after the release, so first lower it to the size to requeue at.
    # That write must not block the release, so it is skipped after a rejection.
    last_run_size, current_pods = rollback.get_state_after_stop(context).resume_size, holder.request.pods
    request = demand.build_initial_request(get_stage(context.stages, holder), last_run_size)
    is_lower = request.pods.keys() == current_pods.keys() and all(
        request.pods[name] <= current_pods[name] for name in current_pods
    )
    if is_lower and holder.size != request.size and not context.snapshot.rejected:
        return workload_spec.lower_counts(holder, request)

    # 3. Release `holder`. If it must also cover the Jobs of its parts, keep it out of the queue until it is resized.
    is_backing_off = bool(
        get_backoff_end(backoffs.compute_preemption_backoff(context.persisted, holder, context.now), context.now)
    )
    must_grow = not is_lower and not context.jobset.is_elastic
    must_pause = is_backing_off or must_grow or would_overtake_preemptor(context.lister, holder, context.now)
    return workload_status.release_reservation(holder, context.now, must_pause=must_pause)
