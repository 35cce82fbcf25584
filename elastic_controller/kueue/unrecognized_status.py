"""Detects a Workload status that the parsers cannot read, which suggests that Kueue's reasons or messages changed."""

from enum import StrEnum
from typing import NamedTuple

from elastic_controller.kueue.admission_status import AdmissionState, get_admission_status
from elastic_controller.kueue.messages import parse_preemptor_uid
from elastic_controller.kueue.workload import EvictionReason, KueueWorkload, WorkloadCondition


class StatusKind(StrEnum):
    ADMISSION = "admission"
    """A pending Workload's admission state is `UNKNOWN`."""
    PREEMPTOR = "preemptor"
    """The message of a preemption does not identify the preemptor."""


class UnrecognizedStatus(NamedTuple):
    kind: StatusKind
    reason: str
    message: str


def find_unrecognized_status(workload: KueueWorkload) -> UnrecognizedStatus | None:
    if not workload.reserved:
        status = get_admission_status(workload)
        if status.state is AdmissionState.UNKNOWN and workload.is_queueing:
            return UnrecognizedStatus(StatusKind.ADMISSION, status.reason, status.message)
    elif (
        (eviction := workload.eviction)
        and eviction.reason == EvictionReason.PREEMPTED
        and not parse_preemptor_uid(workload)
    ):
        # `Evicted` has one reason for all preemptions; the reason of `Preempted` distinguishes them.
        condition = workload.get_condition(WorkloadCondition.PREEMPTED) or eviction
        return UnrecognizedStatus(StatusKind.PREEMPTOR, condition.reason, eviction.message)
    return None
