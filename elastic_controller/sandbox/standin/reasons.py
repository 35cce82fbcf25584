"""The reasons that Kueue sets on `QuotaReserved=False`."""

from enum import StrEnum


class Reason(StrEnum):
    TOPOLOGY_PLACEMENT_FAILED = "TopologyPlacementFailed"
    WAITING_FOR_QUOTA = "WaitingForQuota"
    EXCEEDS_MAX_QUOTA = "ExceedsMaxQuota"
    NO_MATCHING_FLAVOR = "NoMatchingFlavor"
    WAITING_FOR_VICTIMS = "WaitingForPreemptedWorkloads"
    PENDING_EVALUATION = "PendingEvaluation"
    MISCONFIGURED = "Misconfigured"
    SUSPENDED = "Suspended"
    DEACTIVATED = "Deactivated"
    ADMISSION_GATED = "AdmissionGated"


NO_FIT_BY_SEVERITY = (
    Reason.TOPOLOGY_PLACEMENT_FAILED,
    Reason.WAITING_FOR_QUOTA,
    Reason.EXCEEDS_MAX_QUOTA,
    Reason.NO_MATCHING_FLAVOR,
)
SET_BY_SCHEDULER = (*NO_FIT_BY_SEVERITY, Reason.WAITING_FOR_VICTIMS, Reason.PENDING_EVALUATION)
"""The Workload controller keeps these reasons, with their messages."""
NOT_EVALUATED = (Reason.PENDING_EVALUATION, Reason.DEACTIVATED, Reason.SUSPENDED, "Pending")
"""A Workload with one of these reasons inherits the reason of an equivalent Workload that does not fit."""
