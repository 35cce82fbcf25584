"""Computes the smallest scale-down of a preempted elastic JobSet that lets the preemptor fit.

The JobSet yields once per eviction and then cancels the eviction. If a shortfall remains, Kueue evicts it again.
`status.scale.yielding` stores the progress. `sources/own/yielding.py` converts the result into writes.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from elastic_controller.jobset.model.cluster_lister import Cohort
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.pod import DELETION_CONFIRMATION_TIMEOUT, Pod
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.victims import Victim, compute_units_to_yield
from elastic_controller.jobset.quota.elastic.yield_limits import PreemptionShortfall
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import compute_digest, get_label, get_nested
from elastic_controller.kueue import keys, messages
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.workarounds.stale_shortfall import REEVALUATION_TIMEOUT, compute_shortfalls
from elastic_controller.kueue.workload import EvictionReason
from elastic_controller_api import Yield

_DEFAULT_GRACE_SECONDS = 30


@dataclass(frozen=True)
class ScaleDown:
    """The JobSet continues to run at `size`."""

    size: Sizes
    progress: Yield
    is_final: bool = False
    """True if the yield for this eviction is complete, so the eviction can be cancelled."""


@dataclass(frozen=True)
class EvictFully:
    """The JobSet stops all its pods, like a non-elastic JobSet."""

    cause: str


def get_or_start_yield(context: ReconcileContext, holder: Workload, size: Sizes) -> Yield | EvictFully:
    """Returns the stored `Yield` for the current eviction of `holder`, or starts a new one."""
    jobset, lister, stored = context.jobset, context.lister, context.persisted.yielding
    eviction, uid = holder.eviction, messages.parse_preemptor_uid(holder)
    if eviction is None or uid is None or jobset.scale_target is None:
        return EvictFully("the preemptor cannot be identified")
    if stored and (stored.holder, stored.eviction_digest) == (holder.name, holder.eviction_digest):
        return stored

    # A preemptor that is not found was deleted, unless it can be in an unwatched namespace.
    preemptor = lister.get_workload(uid)
    if preemptor is None and not lister.watches_all_namespaces:
        return EvictFully("the preemptor cannot be identified")
    pod = jobset.get_pod_template(jobset.scale_target)
    grace_seconds = get_nested(pod, "spec", "terminationGracePeriodSeconds", default=_DEFAULT_GRACE_SECONDS)
    timeout = timedelta(
        seconds=context.options.yield_timeout + min(max(grace_seconds, 0), context.options.max_grace_period)
    )
    progress = Yield(
        holder=holder.name,
        eviction_digest=holder.eviction_digest,
        preemptor=preemptor.full_name if preemptor else "a Workload that has gone",
        units_before=jobset.count_units(size),
        deadline=eviction.since + timeout,
    )
    # The JobSet may have yielded already, for an earlier eviction of another holder. Wait for Kueue to observe that.
    if (
        stored
        and stored.yielded_shortfall_digest
        and stored.holder != holder.name
        and stored.preemptor == progress.preemptor
    ):
        recheck_at = context.now + REEVALUATION_TIMEOUT
        return progress.model_copy(
            update={
                "victim_usage_digest": stored.victim_usage_digest,
                "has_victim_usage_changed": True,
                "recheck_at": recheck_at,
            }
        )
    return progress


def plan_yield_step(
    context: ReconcileContext, holder: Workload, size: Sizes, progress: Yield
) -> ScaleDown | EvictFully:
    """Returns the next step of the yield. `holder` must already be lowered to `size`, with its surplus pods gone."""
    cohort, now = Cohort(context.lister, holder.cluster_queue), context.now

    # 1. If the preemptor is no longer pending, the yield is complete.
    preemptor = cohort.lister.get_workload(messages.parse_preemptor_uid(holder) or "")
    if not cohort.lister.is_still_pending(preemptor):
        return ScaleDown(size, progress, is_final=True)
    other_victims = _list_other_victims(cohort, holder, preemptor)
    own = [holder, *(part for part in context.parts.holders if part.reserved and part is not holder)]
    progress = _record_victim_usage(progress, [*own, *(other.workload for other in other_victims)], now)
    is_recheck_due = progress.recheck_at is None or progress.recheck_at <= now

    # 2. After yielding, wait for the other victims. Otherwise Kueue would evict `holder` for their unreleased quota.
    if progress.yielded_shortfall_digest:
        are_others_releasing = any(other.releasing_usage for other in other_victims) and now < progress.deadline
        return ScaleDown(size, progress, is_final=is_recheck_due and not are_others_releasing)

    # 3. Kueue evicts the victims and then writes the preemptor's message. The message is current if it is newer than
    # all victims, no victim has released quota, and `reported` equals `computed`. Otherwise it is about to change.
    reported, computed = compute_shortfalls(cohort, preemptor, holder)
    is_newest = all(
        preemptor.is_newer_than(victim) for victim in (holder, *(other.workload for other in other_victims))
    )
    status = get_admission_status(preemptor)
    is_current = is_newest and not progress.has_victim_usage_changed and reported == computed and status.is_preempting
    if not is_recheck_due and not (is_current and status.is_current):
        return ScaleDown(size, progress)
    if not (status.is_preempting and status.is_current):
        return ScaleDown(size, progress, is_final=True)

    if _is_termination_stuck_across_nodes(context.stuck_pods):
        return ScaleDown(size, progress)

    # 4. If a victim has changed since the eviction, `reported` may be stale.
    has_changed = progress.has_victim_usage_changed or (
        holder.eviction and holder.eviction.observed_generation != holder.generation
    )
    if has_changed and reported and not computed:
        return ScaleDown(size, progress, is_final=True)
    shortfall = PreemptionShortfall(
        cohort, preemptor, Victim.from_jobset(holder, context.jobset, own), computed if has_changed else reported
    )
    return _plan_scale_down(context.jobset, shortfall, other_victims, ScaleDown(size, progress))


def _is_termination_stuck_across_nodes(stuck_pods: Sequence[Pod]) -> bool:
    """Returns whether the pods that were yielded instead of stuck pods are also stuck, on other nodes.

    That rules out a single node failure. Further scale-down would stop every pod and release no quota.
    """
    grace_ends = [(pod.grace_ends_at, pod.node) for pod in stuck_pods if pod.grace_ends_at]
    if not grace_ends:
        return False
    second_round_at = min(grace_ends)[0] + DELETION_CONFIRMATION_TIMEOUT
    suspect_nodes = {node for end, node in grace_ends if end < second_round_at}
    return any(second_round_at <= end and (not node or node not in suspect_nodes) for end, node in grace_ends)


def _plan_scale_down(
    jobset: JobSet, shortfall: PreemptionShortfall, other_victims: Sequence[Victim], current: ScaleDown
) -> ScaleDown | EvictFully:
    own, missing_amounts = shortfall.victim, shortfall.amounts
    units = shortfall.limit_units(
        compute_units_to_yield(own, other_victims, shortfall.compute_fair_amounts()), other_victims
    )
    # If no quota shortfall is known, yield the minimum that could help, once per eviction.
    if units == 0 and not other_victims:
        units = _compute_min_units_for_placement(own, shortfall.preemptor) if own.spare_units else None
    elif units == 0 and not missing_amounts and not any(other.releasing_usage for other in other_victims):
        units = 1 if own.spare_units else None
    if units is None:
        return EvictFully(f"its minimum of {jobset.min_replicas} leaves too little for {current.progress.preemptor}")
    progress = current.progress.model_copy(
        update={"yielded_shortfall_digest": compute_digest(sorted(missing_amounts.items()))}
    )
    return ScaleDown(
        jobset.replace_units(current.size, jobset.count_units(current.size) - own.round_up_yielded_units(units)),
        progress,
    )


def _compute_min_units_for_placement(own: Victim, preemptor: Workload) -> int:
    """Returns the minimum units to yield to free node capacity. Kueue reports only the number of unplaced pods."""
    status = get_admission_status(preemptor)
    pods = {**preemptor.requested_pods, **preemptor.min_pods} if status.is_shortfall_hidden else status.unplaced_pods
    amounts = preemptor.compute_requests({name: pods.get(name, 0) for name in preemptor.pod_sets})
    units_by_amount = own.count_units_to_cover(Counter({key: amounts[key[0]] for key in own.usage_per_unit}))
    # A large pod may need only a little more capacity on a node, so count at most one unit per unplaced pod.
    return max(1, min(units_by_amount, sum(pods.values())))


def _list_other_victims(cohort: Cohort, holder: Workload, preemptor: Workload) -> list[Victim]:
    """Returns the other victims of `preemptor`, and fully evicted Workloads that no pending preemptor waits for.

    An elastic JobSet counts once, however many of its Workloads were evicted.
    """
    lister, victims, counted = cohort.lister, [], {get_label(holder.raw, keys.JOB_UID)}
    for reservation in (
        reservation for reservation in cohort.reservations if reservation.is_evicted and reservation.uid != holder.uid
    ):
        workload = lister.get_workload(reservation.uid)
        other_preemptor = lister.get_workload(reservation.preemptor_uid or "")
        if workload is None or not workload.reserved or workload.eviction_reason == EvictionReason.REPEATED:
            continue
        victim, jobset = Victim.from_lister(lister, workload), get_label(workload.raw, keys.JOB_UID)
        is_released_regardless = victim.spare_units is None and not (other_preemptor and other_preemptor.is_queueing)
        is_relevant = reservation.preemptor_uid == preemptor.uid or (
            is_released_regardless and reservation.usage & holder.usage
        )
        if is_relevant and (victim.spare_units is None or jobset not in counted):
            victims.append(victim)
            counted.add(jobset)
    return victims


def _record_victim_usage(progress: Yield, victims: Sequence[Workload], now: datetime) -> Yield:
    """Returns `progress` with the re-evaluation timeout restarted, if the usage of `victims` has changed."""
    usage_digest = compute_digest([progress.preemptor, {victim.uid: victim.charged for victim in victims}])
    if progress.victim_usage_digest == usage_digest:
        return progress
    changes = {
        "victim_usage_digest": usage_digest,
        "has_victim_usage_changed": progress.victim_usage_digest is not None,
        "recheck_at": now + REEVALUATION_TIMEOUT,
    }
    return progress.model_copy(update=changes)
