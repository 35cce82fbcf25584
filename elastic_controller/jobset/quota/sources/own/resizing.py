"""Builds the grant of a running JobSet that owns its Workloads, and resizes them for `kubectl scale`."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from elastic_controller.backoff import get_backoff_end
from elastic_controller.jobset.model.actions import Grant
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import AwaitedQuota, get_earliest
from elastic_controller.jobset.model.sizes import Sizes, clamp_size
from elastic_controller.jobset.model.slices import is_created_by_controller
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.jobset.quota import backoffs, stale_status, workload_status
from elastic_controller.jobset.quota.cohort import over_admission
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.elastic import eviction_cancellation, pacing, rollback
from elastic_controller.jobset.quota.parts.coverage import Coverage, compute_coverage
from elastic_controller.jobset.quota.pending_messages import describe_pending_workload, format_queued_message
from elastic_controller.jobset.quota.priority import get_priority_retry_time
from elastic_controller.jobset.quota.sources.own import queueing, scale_up_requests, workload_updates
from elastic_controller.jobset.quota.sources.own.growth_strategies import CannotGrow, GrowByPart
from elastic_controller.jobset.quota.sources.own.reserved_workloads import ReservedWorkloads
from elastic_controller.jobset.quota.sources.own.scale_up_requests import ScaleUpRequest
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import format_timestamp
from elastic_controller.kueue.workload import EvictionReason
from elastic_controller_api import BackoffState, Growth


def build_grant(context: ReconcileContext, demand: Demand, reservations: ReservedWorkloads) -> Grant:
    # 1. Run at the lesser of the desired and the reserved size. A slice or a part counts once it is reserved, but only
    # the existing pods may run until it has passed its admission checks and the cohort validation.
    desired, holders = demand.desired, reservations.usable
    coverage = compute_coverage(demand, holders, desired)
    usable, failure = _compute_usable_size(context, coverage)
    persisted = workload_updates.record_lost_workloads(context, reservations)
    persisted = replace(persisted, backoff=_get_new_backoff(context, failure) or persisted.backoff)
    if _is_shrunk_by_preemption(context.jobset, context.running_size, reservations, usable):
        persisted = replace(persisted, pacing=pacing.record_yield(context, persisted.pacing))
    pause = _get_growth_pause(context.jobset, context.running_size, persisted, context.now)

    # 2. If the desired size needs more quota, plan the scale-up requests. The status reports the first one.
    needs_more = bool(coverage.list_uncovered(demand, desired))
    scale_ups = (
        scale_up_requests.plan_scale_ups(context, demand, holders, coverage)
        if needs_more and not (failure or pause)
        else []
    )
    scale_up = next(iter(scale_ups), ScaleUpRequest())

    # 3. Each resize pauses the application, so a growth may wait for the end of the search or the growth delay.
    is_searching = bool(failure) or not (usable == desired or pause or scale_up.is_final)
    size, next_pacing, grows_at = pacing.pace_growth(
        context, persisted.pacing, usable, holders, has_desired_size=usable == desired, is_search_over=not is_searching
    )

    # 4. Plan the writes. A grant that failed validation has not started, so its pods are not reported as ready.
    growth = rollback.record_growth(context, demand.growth, size)
    reported = coverage.runnable_size if failure else rollback.get_reported_size(context.kueue_config, growth, size)
    repetitions = [
        (holder, eviction_cancellation.plan_repetition(context.lister, context.stored_status, holder, context.now))
        for holder in holders
    ]
    repetition_patches = {
        holder.name: workload_status.set_eviction(holder, repetition.conditions, context.now)
        for holder, repetition in repetitions
        if repetition.conditions
    }
    writes, writes_after_drain = workload_updates.plan_writes(
        demand, reservations, coverage, reported, scale_ups, repetition_patches
    )

    # 5. Persist the timer state and compute the requeue time.
    persisted = replace(
        persisted, last_run_size=size, growth=growth, scale_up_search=scale_up.step.search, pacing=next_pacing
    )
    requeue_at = get_earliest(
        rollback.get_requeue_time(context, growth),
        scale_up.step.requeue_at,
        grows_at,
        *(repetition.requeue_at for _, repetition in repetitions),
        *(stale_status.get_requeue_time(context.lister, each.pending, context.now) for each in scale_ups),
        *(get_priority_retry_time(context.snapshot, context.jobset, each.pending, context.now) for each in scale_ups),
        queueing.get_stage_requeue_time(context.lister, context.parts, context.now),
        failure.recheck_at if failure else None,
        pause.until if pause else None,
    )

    if size == context.due_size and not needs_more:
        reason, message = Reason.GRANTED, f"Admitted by ClusterQueue {reservations.leading.cluster_queue}"
    elif pause:
        reason, message = pause.reason, pause.message
    elif failure:
        reason, message = Reason.GROWTH_WAITING, failure.message
    elif grows_at:
        units = context.jobset.count_units(usable)
        reason, message = Reason.GROWTH_DELAYED, f"It has quota for {units}, and grows at {format_timestamp(grows_at)}"
    else:
        reason, message = _describe_size_gap(context, holders, size, growth, scale_up)
    awaits = _get_awaited_kind(context.parts, reservations, scale_up, reason)
    return Grant(
        size,
        reason,
        message,
        persisted,
        coverage.shares,
        writes=writes,
        writes_after_drain=writes_after_drain,
        requeue_at=requeue_at,
        covers_stuck_pods=True,
        awaits=awaits,
    )


def _is_shrunk_by_preemption(
    jobset: JobSet, running_size: Sizes, reservations: ReservedWorkloads, usable: Sizes
) -> bool:
    """Returns whether a preempted part is evicted fully, which resizes an elastic JobSet just as a yield does."""
    is_preempted = any(lost.workload.eviction_reason == EvictionReason.PREEMPTED for lost in reservations.lost)
    return is_preempted and jobset.is_elastic and jobset.count_units(usable) < jobset.count_units(running_size)


def _get_growth_pause(
    jobset: JobSet, running_size: Sizes, persisted: PersistedState, now: datetime
) -> backoffs.Pause | None:
    """Returns the active growth pause that ends last, if any."""
    if not running_size:
        return None
    pauses = (
        backoffs.get_growth_pause(persisted, now),
        pacing.get_yield_pause(jobset, running_size, persisted.pacing, now),
    )
    return max(filter(None, pauses), key=lambda pause: pause.until, default=None)


def _compute_usable_size(
    context: ReconcileContext, coverage: Coverage
) -> tuple[Sizes, over_admission.AdmissionValidationFailure | None]:
    """Returns how much of `coverage.runnable_size` may run, and the validation failure that blocks the rest, if any."""
    usable, running, failures = dict(coverage.runnable_size), context.running_size, []
    for holder, names in coverage.group_by_newest_holder():
        offered = {name: coverage.runnable_size[name] for name in names}
        failure = over_admission.validate_admission(context, holder, offered) if holder.admitted and running else None
        if failure or not holder.admitted:
            usable |= clamp_size(offered, running)
            failures.append(failure)
    return usable, next(filter(None, failures), None)


def _get_new_backoff(
    context: ReconcileContext, failure: over_admission.AdmissionValidationFailure | None
) -> BackoffState | None:
    """Returns the backoff for an unusable grant. Once stored, it caps the desired size, which releases the grant."""
    if failure and failure.recheck_at is None:
        return backoffs.compute_released_grant_backoff(context, failure.message)
    for workload, cause in context.parts.invalid:
        if is_created_by_controller(workload, context.jobset):
            return backoffs.compute_released_grant_backoff(context, f"Workload {workload.name} {cause}")
    return None


def _find_pending_stage(parts: Parts, holders: Sequence[Workload]) -> JobStage | None:
    admitted = {holder.stage for holder in holders if holder.admitted and not holder.is_growth_part}
    return next((stage for stage in parts.other_stages if stage.is_due and stage.name not in admitted), None)


def _get_awaited_kind(
    parts: Parts, reservations: ReservedWorkloads, scale_up: ScaleUpRequest, reason: Reason
) -> AwaitedQuota:
    if _find_pending_stage(parts, reservations.usable):
        return AwaitedQuota.STAGE
    is_part_in_checks = any(holder.name == holder.part and not holder.admitted for holder in reservations.usable)
    is_by_part = isinstance(scale_up.strategy, GrowByPart) or is_part_in_checks or reason == Reason.PART_LOST
    return AwaitedQuota.PART if is_by_part else AwaitedQuota.SLICE


def _describe_size_gap(
    context: ReconcileContext, holders: Sequence[Workload], size: Sizes, growth: Growth | None, scale_up: ScaleUpRequest
) -> tuple[Reason, str]:
    """Returns the reason and the message for a JobSet whose `size` is less than requested."""
    cluster_queue, queued_message = holders[0].cluster_queue, format_queued_message(holders[0].queue)
    if retry_at := get_backoff_end(growth, context.now):
        return Reason.GROWTH_UNDONE, (
            f"The new pods were not ready in time, so the JobSet is back at {context.jobset.count_units(size)}. "
            f"{backoffs.format_retry_notice(retry_at)}"
        )
    if failed := context.persisted.get_active_backoff(Reason.FAILED_TO_START, context.now):
        return Reason.FAILED_TO_START, f"{failed.message}. Suspend it, and edit the template or resume to try again"
    if stage := _find_pending_stage(context.parts, holders):
        pending = context.parts.get_stage_slices(stage).holder
        return (
            Reason.GROWTH_WAITING,
            f"Stage {stage.replicated_jobs[0]}: {describe_pending_workload(pending) if pending else queued_message}",
        )
    if in_checks := next((holder for holder in holders if not holder.admitted), None):
        return Reason.GROWTH_WAITING, describe_pending_workload(in_checks)
    if isinstance(scale_up.strategy, CannotGrow):
        return Reason.CANNOT_GROW_IN_PLACE, scale_up.strategy.cause
    if scale_up.step.is_at_fair_share:
        message = f"ClusterQueue {cluster_queue} has its fair share. It asks again when that may have changed"
        return Reason.GROWTH_WAITING, message
    if pending := scale_up.pending or next(iter(context.parts.waiting_growths), None):
        pin = scale_up.strategy.pin if isinstance(scale_up.strategy, GrowByPart) else None
        domain_prefix = f"It must grow in {pin.level} {pin.domain}: " if pin and pin.level else ""
        return Reason.GROWTH_WAITING, domain_prefix + describe_pending_workload(pending)
    if context.persisted.scale_up_search and context.persisted.scale_up_search.refused_at:
        message = f"ClusterQueue {cluster_queue} has no room. It asks again when that may have changed"
        return Reason.GROWTH_WAITING, message
    return Reason.GROWTH_WAITING, queued_message
