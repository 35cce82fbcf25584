"""Deletes an expired JobSet: by `spec.ttlSecondsAfterFinished`, by `--delete-after-deactivation`, or because its
dispatch to this MultiKueue worker has ended.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.plan import Decision, Plan
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import find_condition
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import get_creation_time
from elastic_controller.kube.writes import Delete, Event
from elastic_controller.kueue.workload import EvictionReason

_WORKLOAD_COPY_TIMEOUT = timedelta(minutes=1)


class _Expiry(NamedTuple):
    at: datetime
    cause: str


def add_expiry(context: ReconcileContext, decision: Decision) -> Decision:
    """Returns `decision` with a requeue at the JobSet's expiry, or with its deletion once it has expired."""
    holder = None if context.jobset.is_suspended else context.holder
    if context.jobset.is_on_worker:
        expiry = _get_dispatch_expiry(context.snapshot, context.jobset)
    else:
        expiry = _get_ttl_expiry(context.jobset) or _get_deactivation_expiry(holder, context.options)
    if expiry is None:
        return decision
    if context.now < expiry.at:
        return decision.limit_requeue_time(expiry.at)
    # Delete the JobSet only when no write or requeue is pending, so that Kueue receives the outcome first.
    if decision.plan.writes or decision.plan.requeue_at:
        return decision
    # On a worker the next dispatch may be waiting for the name.
    propagation = "Background" if context.jobset.is_on_worker else "Foreground"
    delete = Delete(JOBSET, context.jobset.raw, propagation, [Event("Expired", f"Deleted, since {expiry.cause}")])
    return replace(decision, plan=Plan([[delete]]))


def _get_ttl_expiry(jobset: JobSet) -> _Expiry | None:
    ttl = jobset.spec.ttl_seconds_after_finished
    terminal_condition = find_condition(jobset.raw, jobset.status.terminal_state or "")
    if terminal_condition is None or ttl is None:
        return None
    return _Expiry(terminal_condition.since + timedelta(seconds=ttl), "ttlSecondsAfterFinished has passed")


def _get_dispatch_expiry(snapshot: Snapshot, jobset: JobSet) -> _Expiry | None:
    """Kueue's garbage collection deletes the Workload copies on a worker that was unreachable, but not the JobSet."""
    if snapshot.copies or not snapshot.kueue_installed:
        return None
    # The store may show a new JobSet before its copy.
    wait = timedelta(0) if jobset.status.scale.started else _WORKLOAD_COPY_TIMEOUT
    return _Expiry(get_creation_time(jobset.raw) + wait, "its Workloads are gone from this MultiKueue worker")


def _get_deactivation_expiry(holder: Workload | None, options: Options) -> _Expiry | None:
    retention = options.delete_after_deactivation
    if retention is None or holder is None or holder.active or holder.eviction is None:
        return None
    # A user who deactivates a Workload wants a pause, and must not lose the JobSet.
    if not holder.eviction.reason.startswith(EvictionReason.DEACTIVATED_BY_KUEUE):
        return None
    return _Expiry(holder.eviction.since + timedelta(seconds=retention), "Kueue deactivated it")
