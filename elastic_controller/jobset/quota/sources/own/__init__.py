"""The default quota source: the JobSet owns its Workloads, and grows by replacement slices or by parts."""

from elastic_controller.jobset.model.actions import Action, Evict, Release, Stop, build_requeue_action
from elastic_controller.jobset.model.cluster_lister import ClusterLister, Cohort
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.sizes import clamp_size
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import workload_spec, workload_status
from elastic_controller.jobset.quota.accounting import compute_granted_size
from elastic_controller.jobset.quota.cohort import over_admission
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources.own import drift, eviction, queueing, resizing, yielding
from elastic_controller.jobset.quota.sources.own.reserved_workloads import (
    ReservedWorkloads,
    classify_reserved_workloads,
)
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import is_deleting
from elastic_controller_api import State


def decide_action(context: ReconcileContext, demand: Demand) -> Action:
    # 1. Three conditions prevent any quota request.
    if not context.parts.leading_stage.has_work:
        return Stop(State.IDLE, Reason.IDLE, "No stage has work left")
    if blocking_action := queueing.join_default_queue(context) or queueing.check_failed_start(context):
        return blocking_action

    # 2. If the Workloads no longer match the running Jobs, delete both and requeue the JobSet.
    if cause := drift.get_recreation_cause(context, demand):
        return build_requeue_action(cause)

    # 3. Propagate a deactivation to the leading Workload, or transition from a finished stage to the next.
    if transition := eviction.propagate_deactivation(context) or _plan_stage_transition(context, demand):
        return transition

    # 4. Until Kueue reserves quota, keep one pending Workload per stage in sync with the spec.
    holder = context.slices.holder
    if holder is None or not holder.reserved or not context.parts.leading_stage.is_due:
        return queueing.wait_for_quota(context, demand)
    return _decide_reserved_action(context, demand, holder, classify_reserved_workloads(context, demand))


def _decide_reserved_action(
    context: ReconcileContext, demand: Demand, holder: Workload, reservations: ReservedWorkloads
) -> Action:
    if cause := drift.get_unusable_grant_cause(context, demand, reservations.usable):
        return build_requeue_action(cause)

    # 1. A preempted JobSet may be able to keep some or all of its pods. Any other eviction stops the Workload's Jobs,
    # and an eviction of the leading Workload stops all Jobs.
    for victim in reservations.preempted:
        if kept := yielding.decide_action(context, demand, reservations, victim):
            return kept
        if victim is holder:
            break
        reservations = reservations.drop_victim(victim)
    if holder.eviction or context.deactivated:
        return eviction.plan_eviction(context, demand, holder)
    if reservations.has_lost_jobs(context) and (cause := drift.get_below_minimum_cause(demand, reservations.usable)):
        return build_requeue_action(cause)

    # 2. Release an unusable reservation. A usable one must pass the admission checks and the cohort validation.
    if not context.is_running:
        if drift.is_reservation_unusable(context, demand, holder):
            return eviction.plan_eviction(context, demand, holder)
        if not holder.admitted:
            return queueing.wait_for_admission_checks(context, demand, holder)
        if failure := over_admission.validate_admission(
            context, holder, clamp_size(demand.desired, compute_granted_size(context, holder))
        ):
            return eviction.handle_validation_failure(context, demand, holder, failure)

    # 3. Run, and resize according to the spec.
    return resizing.build_grant(context, demand, reservations)


def plan_releases(context: ReconcileContext) -> list[Release]:
    """Returns the deletion of all the JobSet's Workloads.

    A suspended JobSet keeps an inactive Workload, without its quota, so that the user can reactivate it.
    """
    jobset, holder = context.jobset, context.slices.holder
    is_kept = holder and not holder.deleting and context.deactivated and jobset.is_suspended
    kept = holder if is_kept and not is_deleting(jobset.raw) else None
    deleted = (workload for workload in context.parts.workloads if workload is not kept)
    delete = workload_spec.delete_with_jobset if is_deleting(jobset.raw) else workload_spec.delete_workload
    deletions = [Release(workload, delete(workload)) for workload in deleted]
    if kept and kept.active:
        return [Release(kept, workload_spec.set_active(kept, False))]
    if kept and kept.reserved:
        # Kueue has yet to evict a Workload that was only just deactivated.
        release = workload_status.release_reservation(kept, context.now) if kept.eviction else None
        return [Release(kept, release), *deletions]
    return deletions


def _plan_stage_transition(context: ReconcileContext, demand: Demand) -> Evict | None:
    """Returns the action that releases the quota of one stage and enqueues the next, while no Job runs."""
    holder, spare = context.slices.holder, context.parts.unneeded_workloads
    reserved = [workload for workload in spare if workload.reserved]
    if not reserved or (holder and (holder.admitted or (holder.reserved and context.is_running))):
        return None
    releases = [Release(workload, workload_spec.delete_workload(workload)) for workload in spare]
    if holder and holder.has_stage_gate and _must_enqueue_before_release(context.lister, holder, reserved[0]):
        releases.append(Release(holder, queueing.plan_stage_write(context, demand, context.parts.leading_stage)))
    return Evict(
        reserved[0],
        releases,
        release_message=f"Giving back the quota of Workload {reserved[0].name}, which has no Jobs left",
    )


def _must_enqueue_before_release(lister: ClusterLister, pending: Workload, outgoing: Workload) -> bool:
    """Returns whether `pending` must be enqueued before `outgoing` is released, so that no newer Workload overtakes it.

    Returns False if `pending` could preempt, since its victims might stop for quota that is about to be released.
    """
    cohort = Cohort(lister, outgoing.cluster_queue)
    if cohort.list_preemption_candidates(cohort.queue_name, pending.priority_value, outgoing.usage):
        return False
    return any(cohort.lister.list_pending_workloads(cohort.queue_name))
