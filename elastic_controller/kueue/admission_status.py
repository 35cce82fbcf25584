"""Classifies a Workload's admission status: by the reason of `QuotaReserved` first, and then by its message."""

from dataclasses import dataclass
from enum import StrEnum

from elastic_controller.kube.conditions import Condition
from elastic_controller.kueue import messages
from elastic_controller.kueue.workarounds.stale_condition import get_evaluated_generation
from elastic_controller.kueue.workload import KueueWorkload, PodCounts, Usage, WorkloadCondition


class AdmissionState(StrEnum):
    RESERVED = "Reserved"
    PENDING_EVALUATION = "PendingEvaluation"
    """The scheduler has not evaluated the Workload, or has deferred it to its next cycle."""
    NO_FIT = "NoFit"
    """The Workload does not fit, even with preemption."""
    WAITING_FOR_VICTIMS = "WaitingForVictims"
    """The Workload fits once preempted Workloads have released their quota or their nodes."""
    BLOCKED = "Blocked"
    """Something other than capacity prevents its admission, such as a stopped queue or a gate."""
    UNKNOWN = "Unknown"
    """Neither the reason nor the message is recognized. No decision may stop a pod or release quota because of it."""


PENDING_EVALUATION_REASON = "PendingEvaluation"
_STATE_BY_REASON = {
    PENDING_EVALUATION_REASON: AdmissionState.PENDING_EVALUATION,
    "WaitingForPreemptedWorkloads": AdmissionState.WAITING_FOR_VICTIMS,
    **dict.fromkeys(
        ("WaitingForQuota", "ExceedsMaxQuota", "NoMatchingFlavor", "TopologyPlacementFailed"), AdmissionState.NO_FIT
    ),
    **dict.fromkeys(("UnrecordableResourceUsage", "SchedulingSimulationFailed"), AdmissionState.NO_FIT),
    **dict.fromkeys(
        ("Misconfigured", "Suspended", "Inadmissible", "AssignmentError", "DRAResourcesUnresolved"),
        AdmissionState.BLOCKED,
    ),
    **dict.fromkeys(
        ("WaitingForPodsReady", "Waiting", "AdmissionGated", "PreemptionGated", "Deactivated", "OnHold"),
        AdmissionState.BLOCKED,
    ),
}


@dataclass(frozen=True)
class AdmissionStatus:
    workload: KueueWorkload
    state: AdmissionState
    reason: str = ""
    message: str = ""

    @property
    def is_current(self) -> bool:
        """Whether the scheduler has evaluated the Workload's current spec."""
        return get_evaluated_generation(self.workload) == self.workload.generation

    @property
    def is_refused(self) -> bool:
        """Whether the current spec neither fits nor can preempt."""
        return self.state is AdmissionState.NO_FIT and self.is_current

    @property
    def is_preempting(self) -> bool:
        return self.state is AdmissionState.WAITING_FOR_VICTIMS

    @property
    def is_shortfall_hidden(self) -> bool:
        """Whether it waits for victims under topology, and the message reports terminating pods but no shortfall."""
        return self.is_preempting and messages.is_waiting_for_bound_pods(self.message)

    @property
    def shortfall(self) -> Usage:
        """The missing quota at the last evaluation, as parsed from the message."""
        return messages.parse_shortfall(self.message)

    @property
    def unplaced_pods(self) -> PodCounts:
        """The pods for which the scheduler found no nodes under topology, as parsed from the message."""
        return messages.parse_unplaced_pods(self.message, self.workload.requested_pods)


def get_admission_status(workload: KueueWorkload) -> AdmissionStatus:
    condition = workload.get_condition(WorkloadCondition.QUOTA_RESERVED)
    if condition is None:
        return AdmissionStatus(workload, AdmissionState.PENDING_EVALUATION)
    return AdmissionStatus(workload, _classify_condition(condition), condition.reason, condition.message)


def _classify_condition(condition: Condition) -> AdmissionState:
    if condition.status:
        return AdmissionState.RESERVED
    state = _STATE_BY_REASON.get(condition.reason)
    # A Workload that was skipped for another in one scheduling cycle has the same reason as one that does not fit.
    if state in (AdmissionState.NO_FIT, None) and messages.is_deferral(condition.message):
        return AdmissionState.PENDING_EVALUATION
    if state is not None:
        return state
    # With the feature gate UnadmittedWorkloadsObservability off, the scheduler's only reason is `Pending`.
    if condition.reason == "Pending" and messages.is_pending_preemption(condition.message):
        return AdmissionState.WAITING_FOR_VICTIMS
    if condition.reason == "Pending" and messages.is_flavor_failure(condition.message):
        return AdmissionState.NO_FIT
    return AdmissionState.UNKNOWN
