"""The types and reasons of a JobSet's conditions. They are public: users' programs wait for them and match on them.

Three families of reasons are built at run time, and so are not listed: `FailurePolicy_<rule>`, those of rejected writes
such as `JobCreationFailed`, and the reason with which another client finished a prebuilt Workload.
"""

from enum import StrEnum
from typing import NewType

from elastic_controller_api import State

TERMINAL_STATES = (State.COMPLETED, State.FAILED)
STOPPING_STATES = (State.STOPPING, State.EVICTED, State.DEACTIVATED)


class ConditionType(StrEnum):
    # Defined by upstream JobSet.
    COMPLETED = "Completed"
    FAILED = "Failed"
    SUSPENDED = "Suspended"
    RESTARTING = "RestartingJobSet"
    STARTUP_IN_PROGRESS = "StartupPolicyInProgress"
    STARTUP_COMPLETED = "StartupPolicyCompleted"
    # Defined by this controller.
    GRANTED = "Granted"
    UNSUPPORTED = "Unsupported"
    PODS_TERMINATING = "PodsTerminating"
    PODS_ORPHANED = "PodsOrphaned"
    JOBS_TERMINATING = "JobsTerminating"
    INTERNAL_ERROR = "InternalError"
    MEMBERS_MISSING = "MembersMissing"
    WRITE_REFUSED = "WriteRefused"
    SLICE_MISMATCH = "SliceMismatch"
    BAD_RESTART_ATTEMPT = "BadRestartAttempt"
    PREFLIGHT_FAILED = "PreflightFailed"
    PODS_REFUSED = "PodsRefused"
    JOBS_FAILING = "JobsFailing"
    SUSPEND_IGNORED = "SuspendIgnored"


UPSTREAM_TYPES = (
    ConditionType.COMPLETED,
    ConditionType.FAILED,
    ConditionType.SUSPENDED,
    ConditionType.RESTARTING,
    ConditionType.STARTUP_IN_PROGRESS,
    ConditionType.STARTUP_COMPLETED,
)
WARNING_TYPES = (
    ConditionType.UNSUPPORTED,
    ConditionType.PODS_TERMINATING,
    ConditionType.PODS_ORPHANED,
    ConditionType.JOBS_TERMINATING,
    ConditionType.INTERNAL_ERROR,
    ConditionType.MEMBERS_MISSING,
    ConditionType.WRITE_REFUSED,
    ConditionType.SLICE_MISMATCH,
    ConditionType.BAD_RESTART_ATTEMPT,
    ConditionType.PREFLIGHT_FAILED,
    ConditionType.PODS_REFUSED,
    ConditionType.JOBS_FAILING,
    ConditionType.SUSPEND_IGNORED,
)
"""A warning is a condition that is in the status only while it is true."""


class Reason(StrEnum):
    # Granted, while the JobSet runs.
    GRANTED = "Granted"
    NOT_QUEUED = "NotQueued"
    GROWTH_WAITING = "GrowthWaiting"
    GROWTH_DELAYED = "GrowthDelayed"
    MEMBERS_GIVEN_UP = "MembersGivenUp"
    GROWTH_UNDONE = "GrowthUndone"
    GRANT_GIVEN_BACK = "GrantGivenBack"
    PART_LOST = "PartLost"
    PREEMPTED_REPEATEDLY = "PreemptedRepeatedly"
    CANNOT_GROW_IN_PLACE = "CannotGrowInPlace"
    FINISHING = "Finishing"
    YIELDING = "Yielding"
    # Granted, while the JobSet waits or stops.
    WAITING_FOR_QUOTA = "WaitingForQuota"
    WAITING_FOR_ADMISSION_CHECKS = "WaitingForAdmissionChecks"
    WAITING_FOR_PARENT = "WaitingForParent"
    STARTING_OVER = "Restarting"  # Unrelated to the failure policy's restarts.
    EVICTED = "Evicted"
    DEACTIVATED = "Deactivated"
    SUSPENDED = "Suspended"
    IDLE = "Idle"
    COMPLETED = "Completed"
    FAILED = "Failed"
    # Granted, while the JobSet is blocked. The reasons of Unsupported and PreflightFailed appear there too.
    KUEUE_NOT_INSTALLED = "KueueNotInstalled"
    PRIORITY_CLASS_NOT_FOUND = "PriorityClassNotFound"
    FLAVOR_NOT_FOUND = "FlavorNotFound"
    FAILED_TO_START = "FailedToStart"
    GANG_INCOMPLETE = "GangIncomplete"
    PARENT_NOT_FOUND = "ParentNotFound"
    PARENT_TOO_SMALL = "ParentTooSmall"
    JOBS_LEFT_OVER = "JobsLeftOver"
    PREBUILT_UNUSABLE = "PrebuiltWorkloadUnusable"
    PREBUILT_OUT_OF_SYNC = "OutOfSync"
    MANAGED_BY_MISSING = "ManagedByMissing"
    NO_MULTIKUEUE_CHECK = "NoMultiKueueCheck"
    # Under MultiKueue.
    DISPATCHING = "Dispatching"
    RESIZING = "Resizing"
    DISPATCH_ENDED = "DispatchEnded"
    # Unsupported.
    NOT_UNDER_MULTIKUEUE = "NotUnderMultiKueue"
    INVALID_QUEUE_NAME = "InvalidQueueName"
    INVALID_PODS_READY_TIMEOUT = "InvalidWaitForPodsReady"
    TOO_LARGE = "TooLarge"
    INVALID_TOPOLOGY = "InvalidTopology"
    PVC_CONFLICT = "ClaimConflict"
    HOST_NAMESPACES_FORBIDDEN = "HostNamespacesForbidden"
    DRA_NOT_AVAILABLE = "DRANotAvailable"
    RESOURCE_CLAIM_NAMED_DIRECTLY = "ResourceClaimNamedDirectly"
    RESOURCE_CLAIM_TEMPLATE_NOT_FOUND = "ResourceClaimTemplateNotFound"
    ANOTHER_CONTROLLER = "AnotherController"
    # The other warnings.
    INVALID_JOB = "InvalidJob"
    POD_REFUSED = "PodRefused"
    PODS_REFUSED = "PodsRefused"
    WAITING_FOR_PODS = "WaitingForPods"
    POD_STUCK = "PodStuck"
    POD_ORPHANED = "PodOrphaned"
    JOB_HAS_FINALIZER = "JobHasFinalizer"
    UNREADABLE_OBJECT = "UnreadableObject"
    DECISION_FAILED = "DecisionFailed"
    MINIMUM_RUNS = "MinimumRuns"
    BELOW_MINIMUM = "BelowMinimum"
    SLICE_NOT_AGGREGATED = "SliceNotAggregated"
    BAD_RESTART_ATTEMPT = "BadRestartAttempt"
    FAILURE_TARGET = "FailureTarget"
    SUSPEND_REAPPLIED = "SuspendReapplied"
    # Upstream's conditions.
    ALL_JOBS_COMPLETED = "AllJobsCompleted"
    FAILED_JOBS = "FailedJobs"
    FAIL_JOBSET_ACTION = "FailJobSetFailurePolicyAction"
    REACHED_MAX_RESTARTS = "ReachedMaxRestarts"
    SUSPENDED_JOBS = "SuspendedJobs"
    RESUME_JOBS = "ResumeJobs"
    DEFAULT_FAILURE_POLICY = "DefaultFailurePolicy"
    JOBS_READY = "JobsReady"
    JOBSET_COMPLETED = "JobSetCompleted"
    JOBSET_FAILED = "JobSetFailed"
    JOBSET_SUSPENDED = "JobSetSuspended"
    STARTUP_IN_PROGRESS = "InOrderStartupPolicyInProgress"
    STARTUP_COMPLETED = "InOrderStartupPolicyCompleted"


ExternalReason = NewType("ExternalReason", str)
"""A reason that another controller wrote, and that is copied to the JobSet."""

SCHEDULER_MESSAGE_PREFIX = ". Not every pod finds a node. The scheduler says: "
"""Starts the suffix that the status appends to an action's message. Code that reads the message back must strip it."""
