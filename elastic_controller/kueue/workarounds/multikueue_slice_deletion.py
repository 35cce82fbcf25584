"""Detaches a slice from MultiKueue before it is deleted.

When any Workload is deleted, Kueue deletes the JobSet on the worker, unless that Workload's MultiKueue check is
`Rejected` or absent. `jobset/multikueue/slice_cleanup.py` orders the writes.
"""

from datetime import datetime

from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import format_timestamp, get_nested
from elastic_controller.kube.writes import Patch
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload

WORKAROUND = Workaround(
    upstream_issue=19741,
    related_changes=(2347,),
    affected_minors=("0.20", "0.21"),
    contract_test="test_deleting_a_pending_slice_deletes_the_remote_jobset",
)

_REJECTED = "Rejected"


def has_rejected_check(workload: KueueWorkload) -> bool:
    return any(check.state == _REJECTED for check in workload.checks)


def reject_checks(workload: KueueWorkload, now: datetime) -> Patch | None:
    """Returns the patch after which `workload` can be deleted safely, or None if it can be already."""
    return _set_checks(
        workload, _REJECTED, "elastic-controller no longer needs this slice, and the JobSet runs on", now
    )


def reset_checks(workload: KueueWorkload, now: datetime) -> Patch | None:
    """Returns the patch that reverts `reject_checks`."""
    return _set_checks(workload, "Pending", "", now)


def _set_checks(workload: KueueWorkload, state: str, message: str, now: datetime) -> Patch | None:
    if all(check.state == state for check in workload.checks):
        return None
    changes = {"state": state, "message": message, "lastTransitionTime": format_timestamp(now)}
    checks = [check | changes for check in get_nested(workload.raw, "status", "admissionChecks")]
    return Patch(WORKLOAD, workload.raw, {"status": {"admissionChecks": checks}}, "status")
