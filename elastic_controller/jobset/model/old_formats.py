"""Converts, on reading, the `status.scale` that earlier releases stored. No decision knows an older format."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.conditions import Condition
from elastic_controller.kueue.workload import WorkloadCondition
from elastic_controller_api import BackoffState, State, Yield

_WORKLOAD_IN_BACKOFF_MESSAGE = re.compile(r"(?:The new pods of )?Workload (\S+) ")


def convert_persisted_state(
    persisted: PersistedState, jobset: JobSet, workloads: Sequence[Workload], compute_spec_digest: Callable[[str], str]
) -> PersistedState:
    """Returns `persisted` with the fields that an older format lacks. The next status write stores them."""
    backoff, granted = persisted.backoff, jobset.get_condition(ConditionType.GRANTED)
    if backoff:
        backoff = add_backoff_workload(backoff)
    elif granted and (message := _find_backoff_message(granted, jobset, workloads)):
        digest, retry_at = compute_spec_digest(granted.reason), jobset.status.scale.retry_at
        backoff = BackoffState(reason=granted.reason, message=message, spec_digest=digest, retry_at=retry_at)
    return replace(persisted, backoff=backoff, yielding=_add_eviction_digest(persisted.yielding, workloads))


def add_backoff_workload(backoff: BackoffState) -> BackoffState:
    """Returns `backoff` with its `workload`, which format 2 names only in the message."""
    if backoff.workload or backoff.reason not in (Reason.PART_LOST, Reason.GROWTH_UNDONE):
        return backoff
    match = _WORKLOAD_IN_BACKOFF_MESSAGE.match(backoff.message)
    return backoff.model_copy(update={"workload": match[1]}) if match else backoff


def _add_eviction_digest(progress: Yield | None, workloads: Sequence[Workload]) -> Yield | None:
    """Returns `progress` bound to the current eviction of its holder. Format 1 does not identify the eviction."""
    if progress is None or progress.eviction_digest:
        return progress
    digest = next((workload.eviction_digest for workload in workloads if workload.name == progress.holder), None)
    return progress.model_copy(update={"eviction_digest": digest})


def _find_backoff_message(granted: Condition, jobset: JobSet, workloads: Sequence[Workload]) -> str | None:
    """Returns the cause of a backoff in format 1, which has no `setback`, or None if there is no backoff."""
    # After refused Jobs, there is only `retryAt`. The cause follows the first sentence of the `Granted` message.
    if granted.reason == Reason.GANG_INCOMPLETE and jobset.status.scale.retry_at:
        return granted.message.partition(". ")[2]
    # After a failed start, there is only the finished Workload. An edit of the template or the queue ends that backoff.
    is_blocked = granted.reason == Reason.FAILED_TO_START and jobset.status.scale.state == State.BLOCKED
    for workload in workloads if is_blocked else ():
        finished = workload.get_condition(WorkloadCondition.FINISHED)
        is_current = workload.template_hash == jobset.template_hash and workload.queue == jobset.queue_label
        if finished and finished.reason == Reason.FAILED_TO_START and is_current:
            return finished.message
    return None
