"""All parsers of Kueue's condition messages. Kueue exposes this information in no structured field."""

import re
from collections import Counter
from collections.abc import Callable

from elastic_controller.kube.quantities import parse_milli_value
from elastic_controller.kueue.workload import (
    PREEMPTED_BY_CONTROLLER,
    EvictionReason,
    KueueWorkload,
    PodCounts,
    Usage,
    WorkloadCondition,
)

_PREEMPTOR_UID = re.compile(r"\(UID: ([\w-]+)")
_PREEMPTOR_PHRASE = re.compile(r"a workload \(UID: ([\w-]+)[^)]*\)")
_PREEMPTOR_JOB_UID = re.compile(r"JobUID: ([\w-]+)")
_PENDING_PREEMPTION = re.compile(r"Pending the preemption|will fit after")
_DEFERRAL = re.compile(r"no longer fits|with another workload(?!,)|deferred to the next scheduling cycle")
_SHORTFALL = re.compile(r"insufficient unused quota for (\S+) in flavor (\S+), ([\d.]+(?:[numkKMGTPE]i?)?) more needed")
_UNPLACED_PODS = re.compile(r"pod set (\S+): [^;]*?to fit (?:only (\d+) out|any) of (\d+) ")


def parse_preemptor_uid(victim: KueueWorkload) -> str | None:
    """Returns the UID of the Workload for which `victim` was evicted."""
    preempted = victim.get_condition(WorkloadCondition.PREEMPTED) if victim.eviction else None
    if preempted and preempted.status and preempted.reason == PREEMPTED_BY_CONTROLLER:
        return preempted.message if victim.eviction_reason == EvictionReason.PREEMPTED else None
    match = victim.eviction and _PREEMPTOR_UID.search(victim.eviction.message)
    return match[1] if match else None


def parse_preemptor_job_uid(victim: KueueWorkload) -> str | None:
    """Returns the UID of the job, such as a JobSet, for whose Workload `victim` was evicted."""
    match = victim.eviction and _PREEMPTOR_JOB_UID.search(victim.eviction.message)
    return match[1] if match else None


def insert_preemptor_name(message: str, get_name_by_uid: Callable[[str], str | None]) -> str:
    """Returns `message` with the preemptor's UID replaced by its name, if `get_name_by_uid` returns one."""
    return _PREEMPTOR_PHRASE.sub(lambda match: get_name_by_uid(match[1]) or match[0], message)


def is_flavor_failure(message: str) -> bool:
    return "couldn't assign flavors" in message


def is_managed_by_rejection(message: str) -> bool:
    """Returns whether MultiKueue rejected the Workload because its job's `spec.managedBy` does not name MultiKueue."""
    return "Expecting .spec.managedBy" in message


def is_pending_preemption(message: str) -> bool:
    return bool(_PENDING_PREEMPTION.search(message))


def is_deferral(message: str) -> bool:
    """Returns whether the scheduler skipped the Workload in one cycle, and evaluates it again in the next."""
    return bool(_DEFERRAL.search(message))


def is_waiting_for_bound_pods(message: str) -> bool:
    """Returns whether the scheduler has replaced a preemptor's shortfall with a note on terminating pods."""
    return "after bound Pods" in message


def parse_shortfall(message: str) -> Usage:
    shortfall: Usage = Counter()
    for resource, flavor, amount in _SHORTFALL.findall(message):
        shortfall |= Counter({(resource, flavor): parse_milli_value(amount)})
    return shortfall


def parse_unplaced_pods(message: str, requested_pods: PodCounts) -> PodCounts:
    """Returns the pods for which Kueue found no nodes under topology. `message` may count them in chunks."""
    return {
        name: requested_pods.get(name, 0) * (int(total) - int(placed or 0)) // max(1, int(total))
        for name, placed, total in _UNPLACED_PODS.findall(message)
    }
