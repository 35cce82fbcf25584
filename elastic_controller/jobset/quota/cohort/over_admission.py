"""Validates a grant before pods are created, since Kueue can admit more than the cohort's quota.

See `kueue/workarounds/cohort_overadmission.py` for the cause. A JobSet that detects over-admission does not use its
grant, and releases it unless another JobSet releases its own first.
"""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from elastic_controller.jobset.model.cluster_lister import Cohort
from elastic_controller.jobset.model.sizes import EMPTY, Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.workarounds.cohort_overadmission import find_preemptor_in_other_queue
from elastic_controller.kueue.workload import Usage
from elastic_controller_api import ScaleStatus

_CYCLE_SYNC_DELAY = timedelta(seconds=2)
"""The time until all admissions of one scheduling cycle are in the stores. Timestamps have 1 s resolution."""
_RELEASE_STAGGER = timedelta(seconds=3)
"""The interval between the releases of JobSets that were granted the same quota. The last JobSet keeps the quota."""
_POLL_INTERVAL = timedelta(seconds=0.5)


class AdmissionValidationFailure(NamedTuple):
    """Why the grant cannot be used now."""

    message: str
    recheck_at: datetime | None
    """None if the grant must be released."""


def validate_admission(context: ReconcileContext, holder: Workload, size: Sizes) -> AdmissionValidationFailure | None:
    """Validates the admission of `holder` against the cohort's quota. Returns None if valid or `size` adds no usage."""
    cohort, now = Cohort(context.lister, holder.cluster_queue), context.now
    if not cohort.queue.cohort or not (added_usage := _compute_added_usage(context.running_size, holder, size)):
        return None
    # An API server's clock, or Kueue's, may be ahead of ours.
    admitted_at = holder.admitted_at if holder.admitted_at and holder.admitted_at < now + _CYCLE_SYNC_DELAY else None
    has_preempted = context.stored_status.preempted_for == holder.name
    # Release order: a growth, then an initial grant, and last a grant that preempted other Workloads.
    timeout = _CYCLE_SYNC_DELAY + _RELEASE_STAGGER * (2 if has_preempted else 0 if context.is_running else 1)
    age = now - admitted_at if admitted_at else timeout

    # 1. The total usage must be within quota.
    cohort_usage = cohort.copy_usage()
    if not cohort_usage.is_within_quota(holder.cluster_queue, added_usage):
        message = f"Kueue granted more than ClusterQueue {holder.cluster_queue} and its cohort have"
        return AdmissionValidationFailure(message, now + _POLL_INTERVAL if age < timeout else None)

    # 2. The grant must not borrow quota that is being released for a preemptor, which would then preempt again.
    is_borrowed = cohort_usage.is_borrowing(holder.cluster_queue, added_usage) and not has_preempted
    if is_borrowed and (preemptor := find_preemptor_in_other_queue(cohort, added_usage, cohort.lister.get_workload)):
        return AdmissionValidationFailure(f"Kueue granted quota that is being freed for {preemptor.full_name}", None)
    return None


def find_preempting_workload(stored_status: ScaleStatus, parts: Parts) -> str | None:
    """Returns the name of the JobSet's Workload that has preempted others. Admission erases that from its status."""
    for workload in (*parts.waiting_growths, *reversed(parts.holders)):
        is_still_valid = not workload.eviction if workload.reserved else not get_admission_status(workload).is_refused
        if get_admission_status(workload).is_preempting or (
            workload.name == stored_status.preempted_for and is_still_valid
        ):
            return workload.name
    return None


def _compute_added_usage(running_size: Sizes, holder: Workload, size: Sizes) -> Usage:
    added_pods = {name: shape.pods - running_size.get(name, EMPTY).pods for name, shape in size.items()}
    return sum((holder.compute_pod_set_usage(name, pods) for name, pods in added_pods.items() if pods > 0), Counter())
