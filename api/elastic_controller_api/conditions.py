"""Descriptions of a JobSet's states, conditions and reasons. docs/reference.md is generated from them."""

from typing import NamedTuple


class ConditionDescription(NamedTuple):
    description: str
    reasons: dict[str, str]


STATES = {
    "Waiting": "It is queued, or waits for admission checks or for its parent's admission.",
    "Running": "Its Jobs may run.",
    "Evicted": "Kueue has taken the quota back, and the pods are stopping.",
    "Stopping": "Its Jobs and its Workload are being removed.",
    "Suspended": "It is paused by `spec.suspend`.",
    "Deactivated": "It is paused by its Workload's `spec.active`.",
    "Idle": "No pods are asked for.",
    "Blocked": "It cannot queue or start, and `Granted` says why.",
    "Completed": "It has succeeded.",
    "Failed": "It has failed.",
}

_GRANTED = {
    "Granted": "It has quota for all that it asks.",
    "NotQueued": "It is in no queue, so all that it asks may run.",
    "GrowthWaiting": "It runs, and waits for the quota to grow.",
    "GrowthDelayed": "It has the quota to grow, and waits for `growthDelaySeconds` to pass.",
    "GrowthUndone": "The new pods were not ready in time, so it is back at its old size. It will try again.",
    "MembersGivenUp": "Under `onLoss: Shrink` it has given up members that stayed unready. It will try to grow again.",
    "GrantGivenBack": "Kueue granted more than the cohort has, or a slice could not be used. It will ask again.",
    "PartLost": "A part was evicted, refused by an admission check, or placed wrongly. It will ask again.",
    "PreemptedRepeatedly": "Its yields repeat, or other queues keep taking its grants back. It pauses before it asks.",
    "CannotGrowInPlace": "It cannot grow while it runs. Suspend and resume it for the new size.",
    "Finishing": "A member has succeeded, so it grows no further.",
    "Yielding": "It was preempted, and shrinks in place of stopping.",
    "WaitingForQuota": "It is in its queue. The message has Kueue's words.",
    "WaitingForAdmissionChecks": "Its quota is reserved, and an admission check has yet to pass.",
    "WaitingForParent": "Its owner, such as a TrainJob, has yet to be admitted.",
    "Restarting": "It must stop and ask for a new grant. This is not one of the failure policy's restarts.",
    "Evicted": "Kueue has taken its quota back. The message names the preemptor, if there is one.",
    "Deactivated": "Its Workload has `spec.active: false`.",
    "Suspended": "It has `spec.suspend: true`.",
    "Idle": "It is scaled to zero.",
    "Completed": "It has succeeded.",
    "Failed": "It has failed.",
    "KueueNotInstalled": "It names a queue, and the cluster has no Kueue.",
    "PriorityClassNotFound": "The priority class that it names does not exist.",
    "FlavorNotFound": "The ResourceFlavor that it was granted has been deleted.",
    "FailedToStart": "Its template contradicts the granted flavor. Edit the template.",
    "GangIncomplete": "The API server refuses Jobs or pods that it needs, so it has given up its quota for now.",
    "ParentNotFound": "The owner that is charged for it is gone.",
    "ParentTooSmall": "Its owner's Workload is for fewer pods, or for smaller ones, than it asks.",
    "JobsLeftOver": "An earlier JobSet of its name has left Jobs that it cannot adopt. Delete them.",
    "PrebuiltWorkloadUnusable": "The prebuilt Workload that it names is missing, finished or someone else's.",
    "OutOfSync": "Its prebuilt Workload does not match it.",
    "ManagedByMissing": "Its queue dispatches through MultiKueue, and it lacks the `spec.managedBy` for that.",
    "NoMultiKueueCheck": "It is managed by MultiKueue, and its queue does not dispatch.",
    "Dispatching": "On a MultiKueue manager, it waits for a worker to admit it.",
    "Resizing": "On a MultiKueue manager, it waits for the worker to carry out a resize.",
    "DispatchEnded": "On a MultiKueue manager, its run on a worker was cut short. It pauses, and queues again.",
}

CONDITIONS = {
    "Granted": ConditionDescription(
        "True when all that is asked, and due, may run. While the JobSet is blocked, the reason can also be one of "
        "`Unsupported` or `PreflightFailed`.",
        _GRANTED,
    ),
    "Suspended": ConditionDescription(
        "True whenever the JobSet may not run, for any cause.",
        {"SuspendedJobs": "It may not run.", "ResumeJobs": "It may run."},
    ),
    "Completed": ConditionDescription("It has succeeded.", {"AllJobsCompleted": "The success policy is met."}),
    "Failed": ConditionDescription(
        "It has failed. `status.scale.firstFailure` says where that began.",
        {
            "FailedJobs": "A Job has failed, and there is no failure policy.",
            "FailJobSetFailurePolicyAction": "A rule with the action `FailJobSet` has matched.",
            "ReachedMaxRestarts": "No restart is left.",
        },
    ),
    "RestartingJobSet": ConditionDescription(
        "True while the failure policy restarts all Jobs. If a rule has matched, the reason is `FailurePolicy_<rule>`.",
        {
            "DefaultFailurePolicy": "A Job has failed, and no rule has matched.",
            "JobsReady": "The restart is over.",
            "JobSetCompleted": "It succeeded during the restart.",
            "JobSetFailed": "It failed during the restart.",
            "JobSetSuspended": "It was stopped during the restart.",
        },
    ),
    "StartupPolicyInProgress": ConditionDescription(
        "Its replicated jobs are starting in order.", {"InOrderStartupPolicyInProgress": "One has yet to be ready."}
    ),
    "StartupPolicyCompleted": ConditionDescription(
        "They have all started.", {"InOrderStartupPolicyCompleted": "The last one is ready."}
    ),
}

WARNINGS = {
    "Unsupported": ConditionDescription(
        "It breaks a rule that the API server cannot check. It does not start, but pods that run go on.",
        {
            "InvalidQueueName": "The queue label is not a LocalQueue's name.",
            "InvalidTopology": "Its topology annotations break Kueue's rules, or need a label value that is too long.",
            "InvalidWaitForPodsReady": "Its `wait-for-pods-ready` annotation is malformed, or above Kueue's maximum.",
            "TooLarge": "It has too many replicated jobs, is nested too deep, or leaves no room for its status.",
            "ClaimConflict": "A PersistentVolumeClaim exists already, and does not match its template or policy.",
            "HostNamespacesForbidden": "It uses a host namespace, and the feature gate `HostNamespaces` is off.",
            "DRANotAvailable": "It asks for devices, and the cluster does not serve resource claims.",
            "ResourceClaimNamedDirectly": "It names a ResourceClaim, which Kueue cannot count.",
            "ResourceClaimTemplateNotFound": "A ResourceClaimTemplate that it names does not exist.",
            "NotUnderMultiKueue": "It has a field that MultiKueue cannot honour.",
            "AnotherController": "Upstream's controller or Kueue's own integration is at work on it.",
        },
    ),
    "PreflightFailed": ConditionDescription(
        "A dry run was refused, so it asks for no quota.",
        {"InvalidJob": "The API server refuses its Job.", "PodRefused": "The API server refuses its pod."},
    ),
    "WriteRefused": ConditionDescription(
        "The API server has refused a Job, Service, claim or Workload. The reason names that write, as "
        "`JobCreationFailed` does, and the controller keeps trying.",
        {},
    ),
    "PodsRefused": ConditionDescription(
        "Its Jobs get no pods.", {"PodsRefused": "The message has the API server's words."}
    ),
    "PodsTerminating": ConditionDescription(
        "It names the pods that are waited for before quota is given back.",
        {"WaitingForPods": "They are within their grace period.", "PodStuck": "They have outlasted it."},
    ),
    "PodsOrphaned": ConditionDescription(
        "Pods of a JobSet that is not queued run on without their Job.", {"PodOrphaned": "Delete them."}
    ),
    "JobsTerminating": ConditionDescription(
        "Deleted Jobs cannot be created again yet. If it cannot run without them, it is blocked after a minute.",
        {"JobHasFinalizer": "The message names the finalizer that keeps them."},
    ),
    "InternalError": ConditionDescription(
        "The controller met an exception in this JobSet or in a child of it. The controller's log has the traceback.",
        {
            "UnreadableObject": "It goes on with what it could read of the object that the message names.",
            "DecisionFailed": "Running pods are left alone. They are still stopped for an eviction or a suspend.",
        },
    ),
    "MembersMissing": ConditionDescription(
        "It names the members of an elastic JobSet that are not ready, with the scheduler's reason.",
        {"MinimumRuns": "The others go on.", "BelowMinimum": "Too few are left to go on."},
    ),
    "SliceMismatch": ConditionDescription(
        "A Workload claims to replace this JobSet's, and does not match it.",
        {"SliceNotAggregated": "It is not used."},
    ),
    "JobsFailing": ConditionDescription(
        "Kubernetes will fail some Jobs once their pods have stopped.", {"FailureTarget": "The message has the cause."}
    ),
    "SuspendIgnored": ConditionDescription(
        "Something keeps applying a manifest with `suspend: true`.", {"SuspendReapplied": "Set it to false there."}
    ),
    "BadRestartAttempt": ConditionDescription(
        "A restart in place waits for pods whose attempt is no number.", {"BadRestartAttempt": "It names them."}
    ),
}
"""These conditions are in the status only while they are true."""
