"""Removes a replaced or obsolete slice while the JobSet keeps running.

`kueue/workarounds/multikueue_slice_deletion.py` says why its checks are rejected first. Each write is guarded by the
resourceVersion, so a slice that was just admitted stays.
"""

from datetime import datetime

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import workload_spec, workload_status
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kube.writes import Patch, Write
from elastic_controller.kueue.workarounds.multikueue_slice_deletion import (
    has_rejected_check,
    reject_checks,
    reset_checks,
)


def withdraw_slice(waiting: Workload, now: datetime) -> Write:
    rejection = reject_checks(waiting, now)
    if rejection and not get_annotation(waiting.raw, names.WITHDRAWN):
        return _set_withdrawn(waiting, "true")
    return rejection or workload_spec.delete_workload(waiting)


def delete_replaced_slice(replaced: Workload, holder: Workload, now: datetime) -> Write | None:
    """Keeps `replaced` until the worker has admitted `holder`, since its copy covers the pods until then."""
    if not replaced.finished:
        # With a rejected check Kueue would deactivate it.
        return workload_status.finish_replaced_slice(replaced, now)
    return reject_checks(replaced, now) or (workload_spec.delete_workload(replaced) if holder.admitted else None)


def undo_withdrawal(holder: Workload, now: datetime) -> Patch | None:
    """Returns the next patch for a slice that Kueue admitted just as it was being withdrawn."""
    if not get_annotation(holder.raw, names.WITHDRAWN):
        return None
    return reset_checks(holder, now) if has_rejected_check(holder) else _set_withdrawn(holder, None)


def _set_withdrawn(workload: Workload, value: str | None) -> Patch:
    return Patch(WORKLOAD, workload.raw, {"metadata": {"annotations": {names.WITHDRAWN: value}}})
