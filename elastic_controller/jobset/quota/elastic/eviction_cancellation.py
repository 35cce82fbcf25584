"""Cancels an eviction that needs no more pods to stop, by setting the holder's `Evicted` condition to False.

This works in any queue, whereas a slice would first have to reach the queue's head. If a shortfall remains, Kueue
evicts again and names the current preemptor.

If a preemptor is pending although no Workload is evicted for it, the old eviction is repeated briefly, which stops no
pod. See `kueue/workarounds/eviction_expectation.py`. Kueue's scheduler can miss the repetition too, as when
`blockAdmission` delays it, so it is retried with a backoff.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from elastic_controller.backoff import ExponentialBackoff
from elastic_controller.jobset.model.cluster_lister import ClusterLister, Cohort
from elastic_controller.jobset.model.slices import is_placed_by_topology
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.objects import MAX_INT32, compute_digest
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.workarounds.eviction_expectation import (
    build_eviction_conditions,
    find_stalled_preemptors,
    should_evict_holder,
)
from elastic_controller.kueue.workload import EvictionReason, KueueWorkload, WorkloadCondition
from elastic_controller_api import RepeatedEviction, ScaleStatus

REPETITION_BACKOFF = ExponentialBackoff(timedelta(seconds=5), timedelta(minutes=10))
_REPETITION_DURATION = ExponentialBackoff(timedelta(seconds=2), timedelta(seconds=30))


class Repetition(NamedTuple):
    conditions: Sequence[Condition] = ()
    """The conditions to set on the holder now."""
    requeue_at: datetime | None = None


def build_cancellation_conditions() -> list[Condition]:
    message = "The JobSet has given what was needed, and keeps the rest"
    types = (WorkloadCondition.EVICTED, WorkloadCondition.PREEMPTED)
    return [Condition(type_, False, EvictionReason.TAKEN_BACK, message) for type_ in types]


def get_cancelled_eviction(holder: Workload) -> Condition | None:
    evicted = holder.get_condition(WorkloadCondition.EVICTED)
    return evicted if evicted and not evicted.status and evicted.reason == EvictionReason.TAKEN_BACK else None


def plan_repetition(lister: ClusterLister, stored_status: ScaleStatus, holder: Workload, now: datetime) -> Repetition:
    """Returns the conditions that repeat the cancelled eviction of `holder`, or when to do so, if it is needed."""
    evicted = get_cancelled_eviction(holder)
    preemptors = _digest_stalled_preemptors(lister, holder) if evicted else ""
    if evicted is None or not preemptors:
        return Repetition()
    stored = _get_stored_record(stored_status, holder)
    count = stored.count if stored and stored.preemptors_digest == preemptors else 0
    due_at = evicted.since + REPETITION_BACKOFF.compute_delay(count)
    if now < due_at:
        return Repetition(requeue_at=due_at)
    if count and (eviction := _build_missed_eviction(lister, holder)):
        return Repetition(eviction)
    message = f"Repeated so that Kueue can evict it again; no pod stops (attempt {count + 1})"
    return Repetition([Condition(WorkloadCondition.EVICTED, True, EvictionReason.REPEATED, message)])


def get_repetition_end(
    lister: ClusterLister, stored_status: ScaleStatus, holder: Workload, repeated: Condition
) -> datetime:
    """Returns when the `repeated` eviction is cancelled. Each attempt lasts twice as long as the previous one."""
    previous_count = _count_repetition(lister, stored_status, holder, repeated).count - 1
    return repeated.since + _REPETITION_DURATION.compute_delay(previous_count)


def get_records_to_store(
    lister: ClusterLister, stored_status: ScaleStatus, parts: Parts
) -> list[RepeatedEviction] | None:
    """Returns `status.scale.repeatedEvictions`. A holder's record ends when Kueue evicts it again."""
    records = []
    for holder in parts.holders:
        if holder.eviction and holder.eviction_reason == EvictionReason.REPEATED:
            records.append(_count_repetition(lister, stored_status, holder, holder.eviction))
        elif (stored := _get_stored_record(stored_status, holder)) and get_cancelled_eviction(holder):
            records.append(stored)
    return records or None


def _build_missed_eviction(lister: ClusterLister, holder: Workload) -> list[Condition]:
    """Returns the eviction that Kueue would issue under topology, if it had observed the last one."""
    cohort = Cohort(lister, holder.cluster_queue)
    for preemptor in _list_stalled_preemptors(cohort, holder) if is_placed_by_topology(holder) else ():
        if should_evict_holder(cohort, preemptor, holder):
            return build_eviction_conditions(preemptor)
    return []


def _list_stalled_preemptors(cohort: Cohort, holder: Workload) -> list[KueueWorkload]:
    preemptors = cohort.lister.list_preemptors()
    return find_stalled_preemptors(cohort, preemptors, holder, has_topology=is_placed_by_topology(holder))


def _get_stored_record(stored_status: ScaleStatus, holder: Workload) -> RepeatedEviction | None:
    return next((record for record in stored_status.repeated_evictions or () if record.workload == holder.name), None)


def _count_repetition(
    lister: ClusterLister, stored_status: ScaleStatus, holder: Workload, repeated: Condition
) -> RepeatedEviction:
    """Returns the holder's record, with the `repeated` eviction counted once."""
    stored = _get_stored_record(stored_status, holder)
    if stored and stored.since == repeated.since:
        return stored
    preemptors = _digest_stalled_preemptors(lister, holder)
    count = min(stored.count + 1, MAX_INT32) if stored and stored.preemptors_digest == preemptors else 1
    return RepeatedEviction(workload=holder.name, preemptors_digest=preemptors, count=count, since=repeated.since)


def _digest_stalled_preemptors(lister: ClusterLister, holder: Workload) -> str:
    """Returns a digest of the preemptors that may wait for `holder`, with their shortfalls, or "" if there is none."""
    stalled = _list_stalled_preemptors(Cohort(lister, holder.cluster_queue), holder)
    shortfalls = [[preemptor.uid, sorted(get_admission_status(preemptor).shortfall.items())] for preemptor in stalled]
    return compute_digest(shortfalls) if shortfalls else ""
