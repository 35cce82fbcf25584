"""Stops the pods and releases the quota of a JobSet whose regular decision is stalled.

A decision is stalled if `decide` raises, if the API server keeps rejecting its plan, or if it does not handle an
eviction. So this module reads few of the JobSet's fields, parses none into a model, and writes no status.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from elastic_controller.jobset.children.drain import Drain, plan_pod_drain
from elastic_controller.jobset.children.grace_periods import add_grace_period_limits
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.model.multikueue.dispatch import WorkloadCopies
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, NeedPods, Plan, drop_none
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.completions import CompletionVerifier
from elastic_controller.jobset.quota import workload_spec, workload_status
from elastic_controller.jobset.quota.sources import copies
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import get_nested, is_deleting
from elastic_controller.kube.writes import Delete, Patch, Write

_SUSPEND_TIMEOUT = timedelta(minutes=1)
"""Until this timeout a Job with completions is suspended, which preserves them. Afterwards it is deleted."""
_POLL_INTERVAL = timedelta(seconds=2)


def has_evicted_workload(snapshot: Snapshot) -> bool:
    """Returns whether Kueue is waiting for this controller to release quota."""
    reserved = _list_reserved_workloads(snapshot) if snapshot.is_under_quota else ()
    # On a MultiKueue worker, a deleted copy keeps its quota while its replacement slice is pending.
    may_outlive_deletion = WorkloadCopies(
        [Workload(raw) for raw in snapshot.copies], get_nested(snapshot.jobset, "metadata", "uid")
    ).waiting
    return any(each.eviction or not each.active or (each.deleting and not may_outlive_deletion) for each in reserved)


def must_stop(snapshot: Snapshot) -> bool:
    """Returns whether a JobSet whose decision fails must stop. Pods within their grant may keep running."""
    jobset, reserved = snapshot.jobset, _list_reserved_workloads(snapshot)
    running = [job for job in map(ChildJob.from_json, snapshot.jobs) if job.running]
    is_suspended = get_nested(jobset, "spec", "suspend") and not (
        get_nested(jobset, "status", "scale", "lifted") or snapshot.copies
    )
    if jobset is None or is_deleting(jobset) or is_suspended or has_evicted_workload(snapshot):
        return bool(running) or (snapshot.is_under_quota and bool(reserved))
    if not running:
        # The Jobs of a MultiKueue manager's JobSet are on another cluster.
        return snapshot.is_under_quota and any(each.admitted for each in reserved) and not roles.is_on_manager(jobset)
    parents = (Workload(raw) for found in snapshot.ancestors.workloads.values() for raw in found)
    admitted = [workload for workload in (*reserved, *parents) if workload.admitted]
    granted_pods = sum(sum(workload.charged.values()) for workload in admitted)
    return snapshot.is_under_quota and sum(job.parallelism for job in running) > granted_pods


def force_stop(snapshot: Snapshot, now: datetime, overdue: timedelta) -> Plan | NeedPods:
    """Returns the next writes of a forced stop that began `overdue` ago. The plan is empty once the stop is done."""
    jobs = list(map(ChildJob.from_json, snapshot.jobs))
    drain: Drain | NeedPods = Drain()
    if stops := [_stop_job(snapshot, job, overdue) for job in jobs if job.running]:
        drain = Drain(writes=stops[:MAX_JOB_WRITES])
    elif overdue > _SUSPEND_TIMEOUT or all(is_true(job.raw, "Suspended") for job in jobs if job.suspended):
        drain = plan_pod_drain(snapshot, jobs, [], now)
    if isinstance(drain, NeedPods):
        return drain
    releases = drop_none(
        *(_release_workload(workload, snapshot, now) for workload in _list_reserved_workloads(snapshot) if drain.done)
    )
    plan = Plan([[*drain.writes, *releases]], None if drain.done else drain.requeue_at or now + _POLL_INTERVAL)
    return add_grace_period_limits(snapshot, plan, now)


def _list_reserved_workloads(snapshot: Snapshot) -> Sequence[Workload]:
    return [workload for workload in map(Workload, (*snapshot.workloads, *snapshot.copies)) if workload.reserved]


def _stop_job(snapshot: Snapshot, job: ChildJob, overdue: timedelta) -> Write:
    if overdue <= _SUSPEND_TIMEOUT and (finished := CompletionVerifier(snapshot, None).verify_job(job).finished_pods):
        annotations = {names.FINISHED_BEFORE_STOP: finished if job.is_fully_parallel else None}
        return Patch(JOB, job.raw, {"metadata": {"annotations": annotations}, "spec": {"suspend": True}})
    # Background deletion adds no finalizer, so it also works for a Job at the object size limit.
    return Delete(JOB, job.raw)


def _release_workload(workload: Workload, snapshot: Snapshot, now: datetime) -> Write | None:
    is_copy = workload.raw in snapshot.copies
    if workload.deleting:
        return (copies.remove_copy_finalizer(workload) if is_copy else None) or workload_spec.remove_finalizer(workload)
    if workload.eviction:
        # The Workload keeps its queue position, and is not admitted until a regular decision requeues it.
        return workload_status.release_reservation(workload, now, must_pause=True)
    is_deletable = workload.active and workload.sequence >= 0 and not is_copy
    return workload_spec.delete_workload(workload) if is_deletable else None
