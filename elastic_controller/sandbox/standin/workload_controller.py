"""The stand-in's reconciliation of one Workload, apart from scheduling: eviction, requeueing, orphans, retention."""

from datetime import datetime

import durationpy

from elastic_controller.kube.conditions import Condition, find_condition, find_true_condition, get_conditions, is_true
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import Json, get_label, get_nested, get_object_key, is_deleting
from elastic_controller.sandbox.standin.api_writes import ApiWrite, get_stop_policy, plan_eviction, plan_status_update
from elastic_controller.sandbox.standin.quota import get_assignments, get_topology_assignment, is_holding_quota
from elastic_controller.sandbox.standin.topology_placement import TopologySnapshot

_REQUEUE_REASONS = {
    "ClusterQueueStopped": "ClusterQueueRestarted",
    "AdmissionCheck": "BackoffFinished",
    "PodsReadyTimeout": "BackoffFinished",
}


def get_retention_period(settings: Json) -> str | None:
    after_finished: str | None = get_nested(settings, "objectRetentionPolicies", "workloads", "afterFinished")
    return after_finished


def reconcile_workload(
    workload: Json, queue: Json, settings: Json, now: datetime, topology_snapshot: TopologySnapshot
) -> ApiWrite | None:
    is_due = (due := compute_deadline(workload, settings)) is not None and due <= now
    if is_true(workload, "Finished"):
        return ApiWrite(WORKLOAD, workload, None) if is_due else None
    if get_label(workload, "kueue.x-k8s.io/job-uid") and not get_nested(workload, "metadata", "ownerReferences"):
        return plan_status_update(
            workload, now, Condition("Finished", True, "OwnerNotFound", "The workload's owner no longer exists")
        )
    evicted = is_true(workload, "Evicted")
    if not get_nested(workload, "spec", "active", default=True):
        return _plan_deactivation(workload, queue, now)
    if (reason := _get_requeue_reason(workload)) and get_stop_policy(queue) == "None":
        return plan_status_update(workload, now, Condition("Requeued", True, reason, "Back in the queue"))
    if evicted or not is_holding_quota(workload):
        return None
    states = {check["state"] for check in get_nested(workload, "status", "admissionChecks", default=[])}
    if get_stop_policy(queue) == "HoldAndDrain":
        return plan_eviction(workload, queue, now, "ClusterQueueStopped", "The ClusterQueue is stopped")
    if "Retry" in states:
        return plan_eviction(workload, queue, now, "AdmissionCheck", "An admission check asked for a retry")
    if any(
        placement and topology_snapshot.has_missing_node(placement)
        for placement in map(get_topology_assignment, get_assignments(workload).values())
    ):
        return plan_eviction(workload, queue, now, "NodeFailures", "One of its nodes is gone")
    if is_due:
        return plan_eviction(
            workload,
            queue,
            now,
            "PodsReadyTimeout",
            f"Exceeded the PodsReady timeout {'/'.join(get_object_key(workload))}",
        )
    if states <= {"Ready"} and not is_true(workload, "Admitted"):
        return plan_status_update(workload, now, Condition("Admitted", True, "Admitted", "The workload is admitted"))
    return None


def _plan_deactivation(workload: Json, queue: Json, now: datetime) -> ApiWrite | None:
    """Evicts an inactive Workload, and removes its `DeactivationTarget`, whose reason becomes the cause."""
    reason, message = "Deactivated", "The workload is deactivated"
    if target := find_condition(workload, "DeactivationTarget"):
        reason, message = f"{reason}DueTo{target.reason}", f"{message} due to {target.message}"
    elif is_true(workload, "Evicted"):
        return None
    conditions = [each for each in get_conditions(workload) if each["type"] != "DeactivationTarget"]
    status = get_nested(workload, "status", default={}) | {"conditions": conditions}
    return plan_eviction(workload | {"status": status}, queue, now, reason, message)


def _get_requeue_reason(workload: Json) -> str | None:
    """Returns the reason with which Kueue changes `Requeued` from False to True, or None if it does not."""
    requeued = find_condition(workload, "Requeued")
    if requeued is None or requeued.status:
        return None
    return "Reactivated" if requeued.reason.startswith("Deactivated") else _REQUEUE_REASONS.get(requeued.reason)


def compute_deadline(workload: Json, settings: Json) -> datetime | None:
    """Returns when a finished Workload is deleted, or an admitted one is evicted for pods that are not ready."""
    if finished := find_true_condition(workload, "Finished"):
        retention_period = None if is_deleting(workload) else get_retention_period(settings)
        return finished.since + durationpy.from_str(retention_period) if retention_period else None
    timeouts, admitted = settings.get("waitForPodsReady"), find_true_condition(workload, "Admitted")
    ready = find_condition(workload, "PodsReady")
    if not timeouts or admitted is None or is_true(workload, "Evicted") or (ready and ready.status):
        return None
    if ready and ready.reason == "WaitForRecovery":
        return ready.since + durationpy.from_str(timeouts.get("recoveryTimeout", timeouts["timeout"]))
    return admitted.since + durationpy.from_str(timeouts["timeout"])
