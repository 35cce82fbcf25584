"""Separates the manager's own record of a JobSet from the worker status that Kueue has copied over it."""

from dataclasses import dataclass, replace

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller_api import JobSetStatus, WorkerReport


@dataclass(frozen=True)
class ManagerView:
    context: ReconcileContext
    """Its JobSet has the manager's own record as `status.scale`."""
    stored_status: JobSetStatus
    """The status as stored in the API server."""
    report: WorkerReport | None
    """The worker's last report, if it is for the current dispatch."""


def build_manager_view(stored_context: ReconcileContext) -> ManagerView:
    jobset = stored_context.jobset
    stored_status, record, report = jobset.status, roles.get_manager_record(jobset.raw), jobset.status.scale.worker

    # A worker that was unreachable may still have an earlier JobSet of this name, and Kueue copies its status too.
    is_same_jobset = report is None or report.first_workload.startswith(
        names.build_workload_name(jobset.name, jobset.uid, 0)
    )
    status = (jobset.raw.get("status") or {}) if is_same_jobset else {}
    raw = jobset.raw | {"status": status | ({"scale": record.to_json()} if record else {})}
    context = replace(stored_context, jobset=replace(jobset, raw=raw))

    runs = {workload.first_slice_name for workload in context.workloads}
    return ManagerView(context, stored_status, report if report and report.first_workload in runs else None)
