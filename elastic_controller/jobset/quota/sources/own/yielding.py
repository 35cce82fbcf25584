"""Builds the grant of a preempted JobSet that may keep some or all pods of the evicted Workload.

An elastic JobSet shrinks until the preemptor fits: lowering an evicted holder releases quota immediately. No JobSet
stops a pod for its own growth, or for a preemptor that fits anyway. `elastic/preemption.py` computes the scale-down,
and `elastic/eviction_cancellation.py` cancels the eviction.
"""

from dataclasses import dataclass, replace
from datetime import datetime

from elastic_controller.jobset.model.actions import Action, Grant, Wait
from elastic_controller.jobset.model.cluster_lister import Cohort
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.sizes import Sizes, clamp_size
from elastic_controller.jobset.model.slices import has_evicting_checks
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import backoffs, workload_status
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.elastic import eviction_cancellation, pacing, preemption, rollback, substitution
from elastic_controller.jobset.quota.elastic.preemption import EvictFully, ScaleDown
from elastic_controller.jobset.quota.parts.coverage import Coverage, compute_coverage
from elastic_controller.jobset.quota.sources.own import eviction, workload_updates
from elastic_controller.jobset.quota.sources.own.reserved_workloads import ReservedWorkloads
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.writes import Event
from elastic_controller.kueue.messages import parse_preemptor_uid
from elastic_controller.kueue.workarounds.self_preemption import is_preempted_by_own_job
from elastic_controller.kueue.workarounds.stale_shortfall import (
    REEVALUATION_TIMEOUT,
    compute_shortfalls,
    is_shortfall_confirmed,
)
from elastic_controller.kueue.workload import EvictionReason, Usage
from elastic_controller_api import State


def decide_action(
    context: ReconcileContext, demand: Demand, reservations: ReservedWorkloads, victim: Workload
) -> Action | None:
    """Returns the action for the evicted holder `victim`, or None if it is evicted fully."""
    if victim.eviction is None or not any(holder is victim for holder in reservations.usable):
        return None
    size = clamp_size(
        compute_coverage(demand, reservations.usable, demand.limited_size).runnable_size, context.running_size
    )
    handler = _PreemptionHandler(
        context, demand, reservations, victim, size, workload_updates.record_lost_workloads(context, reservations)
    )

    if victim.eviction_reason == EvictionReason.REPEATED:
        until = eviction_cancellation.get_repetition_end(context.lister, context.stored_status, victim, victim.eviction)
        grant = handler.build_grant(victim.eviction.message, should_cancel=until <= context.now)
        return replace(grant, requeue_at=until if context.now < until else None)
    if is_preempted_by_own_job(victim, context.jobset.uid):
        message = "Kueue preempted the JobSet for its own growth; no pod is stopped"
        persisted = replace(handler.persisted, backoff=backoffs.compute_released_grant_backoff(context, message))
        return replace(handler, persisted=persisted).build_grant(message, should_cancel=True)
    is_yielding = context.persisted.yielding and context.persisted.yielding.holder == victim.name
    if not context.jobset.is_elastic or not (is_yielding or context.jobset.count_units(victim.size)):
        return handler.cancel_unneeded_eviction(victim.eviction.since)

    scale_down = handler.plan_scale_down()
    if isinstance(scale_down, ScaleDown):
        return handler.build_yield_grant(scale_down)
    if victim is not reservations.leading:
        return None
    event = Event("GaveWay", f"Gave way completely, since {scale_down.cause}", warning=True)
    return eviction.plan_eviction(context, demand, victim, [event])


@dataclass(frozen=True)
class _PreemptionHandler:
    """Handles the eviction of one holder, `victim`."""

    context: ReconcileContext
    demand: Demand
    reservations: ReservedWorkloads
    victim: Workload
    size: Sizes
    """The size that the JobSet currently runs at."""
    persisted: PersistedState

    @property
    def coverage(self) -> Coverage:
        return compute_coverage(self.demand, self.reservations.usable, self.size)

    def cancel_unneeded_eviction(self, evicted_at: datetime) -> Action | None:
        """Returns the action for a `victim` that cannot shrink, or None if its eviction must proceed."""
        context, victim = self.context, self.victim
        lister, uid = context.lister, parse_preemptor_uid(victim)
        preemptor, granted = lister.get_workload(uid or ""), context.jobset.get_condition(ConditionType.GRANTED)
        is_known = uid and (preemptor or lister.watches_all_namespaces)
        if not is_known or granted is None or self._get_cancellation_blocker():
            return None
        message = "Preempted for a Workload that does not need the running pods' quota; none is stopped for it"

        # 1. The preemptor was deleted or admitted, or its JobSet no longer requests quota.
        if not lister.is_still_pending(preemptor):
            return self.build_grant(message, should_cancel=True)

        # 2. Quota that the JobSet does not use, or is already releasing, may cover the shortfall.
        cohort = Cohort(lister, victim.cluster_queue)
        _, shortfall = compute_shortfalls(cohort, preemptor, victim)
        if shortfall and not shortfall - self._compute_unused_quota():
            return self.build_grant(message, should_cancel=False)

        # 3. The JobSet's owner may offer a substitute. That does not help if the preemptor lacks only specific nodes.
        is_confirmed = is_shortfall_confirmed(cohort, preemptor, victim)
        if (is_confirmed and shortfall) or substitution.is_in_progress(context.jobset, context.persisted, victim):
            return self._try_substitution()
        if is_confirmed:
            return None

        # 4. Wait for Kueue to re-evaluate the preemptor. This usually takes milliseconds, so keep the status unchanged.
        if abs(context.now - evicted_at) < REEVALUATION_TIMEOUT:
            requeue_at = evicted_at + REEVALUATION_TIMEOUT
            return Wait(State.RUNNING, Reason(granted.reason), granted.message, requeue_at=requeue_at)
        has_just_yielded = granted.reason == Reason.YIELDING
        return self.build_grant(message, should_cancel=True) if has_just_yielded else None

    def _try_substitution(self) -> Grant | None:
        wait = substitution.plan_substitution(self.context, self.victim, self.size)
        if wait is None:
            return None
        grant = replace(self, persisted=replace(self.persisted, yielding=wait.progress)).build_grant(
            wait.message, should_cancel=wait.is_final
        )
        # Releasing the substitute may change no Workload that triggers a reconcile of this JobSet, so poll.
        return replace(grant, requeue_at=None if wait.is_final else self.context.now + REEVALUATION_TIMEOUT)

    def _compute_unused_quota(self) -> Usage:
        """Returns the quota reserved beyond the running size, including that of lost parts."""
        coverage, unused = self.coverage, sum((lost.workload.usage for lost in self.reservations.lost), Usage())
        for holder in self.reservations.usable:
            size = coverage.build_request(holder).size
            unused += holder.usage - sum(
                (holder.compute_pod_set_usage(name, shape.pods) for name, shape in size.items()), Usage()
            )
        return unused

    def _get_cancellation_blocker(self) -> str | None:
        if has_evicting_checks(self.context.jobset, self.victim):
            return "it could not get a new grant in place"
        if any(job.suspended and job.is_within(self.size) for job in self.context.jobs):
            return "one of its Jobs was suspended"
        return None

    def plan_scale_down(self) -> ScaleDown | EvictFully:
        progress = preemption.get_or_start_yield(self.context, self.victim, self.size)
        if isinstance(progress, EvictFully):
            return progress

        # 1. Evict fully if the eviction cannot be cancelled.
        if cause := self._get_cancellation_blocker():
            return EvictFully(cause)

        # 2. Finish the previous step first: Kueue observes the yielded quota only once the holders are lowered.
        if not workload_updates.is_lowered_to(self.reservations, self.coverage):
            return ScaleDown(self.size, progress)
        return preemption.plan_yield_step(self.context, self.victim, self.size, progress)

    def build_yield_grant(self, scale_down: ScaleDown) -> Grant:
        context, jobset, progress = self.context, self.context.jobset, scale_down.progress
        yielded_units = progress.units_before - jobset.count_units(scale_down.size)
        message = f"Preempted, and yielded {yielded_units} of {progress.units_before} to {progress.preemptor}"
        if not yielded_units:
            message = f"Preempted for {progress.preemptor}; no pod is stopped until it is known how much that needs"
        persisted = replace(self.persisted, yielding=progress)
        is_shrinking = jobset.count_units(scale_down.size) < jobset.count_units(context.running_size)
        if is_shrinking:
            preemption_backoff = backoffs.compute_preemption_backoff(context.persisted, self.victim, context.now)
            persisted = replace(
                persisted, preemption_backoff=preemption_backoff, pacing=pacing.record_yield(context, persisted.pacing)
            )
        deadlines = (
            deadline for deadline in (progress.recheck_at, progress.deadline) if deadline and context.now < deadline
        )
        return replace(
            replace(self, size=scale_down.size, persisted=persisted).build_grant(
                message, should_cancel=scale_down.is_final
            ),
            requeue_at=min(deadlines, default=None),
            events=[Event("Yielded", message, warning=True)] if is_shrinking else [],
        )

    def build_grant(self, message: str, *, should_cancel: bool) -> Grant:
        """Returns the grant on the evicted holder. Withdraws any pending growth, which would take the yielded quota."""
        context, coverage, victim_preemptor_uid = self.context, self.coverage, parse_preemptor_uid(self.victim)
        # Cancel the evictions of all Workloads that have the same preemptor together.
        related_victims = [
            holder
            for holder in self.reservations.preempted
            if victim_preemptor_uid and parse_preemptor_uid(holder) == victim_preemptor_uid
        ]
        cancellations = {
            holder.name: workload_status.set_eviction(
                holder, eviction_cancellation.build_cancellation_conditions(), context.now
            )
            for holder in (self.victim, *related_victims)
            if should_cancel
        }
        reported = rollback.get_reported_size(context.kueue_config, self.persisted.growth, self.size)
        writes, writes_after_drain = workload_updates.plan_writes(
            self.demand, self.reservations, coverage, reported, [], cancellations
        )
        persisted = replace(self.persisted, last_run_size=self.size)
        return Grant(
            self.size,
            Reason.YIELDING,
            message,
            persisted,
            coverage.shares,
            writes=writes,
            writes_after_drain=writes_after_drain,
            covers_stuck_pods=True,
        )
