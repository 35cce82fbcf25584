"""`status.scale.worker`: a MultiKueue worker's report to its manager. The JobSet's status is the only channel."""

from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.plan import Decision
from elastic_controller.jobset.model.sizes import format_sizes_annotation
from elastic_controller.jobset.model.slices import is_placed_by_topology
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import success
from elastic_controller.jobset.quota.sources import copies
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller_api import State, WorkerReport


def build_worker_report(context: ReconcileContext, decision: Decision) -> WorkerReport | None:
    if not context.jobset.is_on_worker:
        return None
    holder, earlier = context.copies.holder, context.stored_status.worker
    runs = (copy.first_slice_name for copy in context.copies.workloads)
    run = earlier.first_workload if earlier else next(runs, context.jobset.prebuilt_name)
    if holder is None or decision.state != State.RUNNING:
        return WorkerReport(first_workload=run, reason=decision.reason, message=decision.message)
    size = format_sizes_annotation(dispatch.get_effective_size(holder))
    return WorkerReport(
        first_workload=run,
        workload=holder.name,
        reason=decision.reason,
        message=decision.message,
        pods_ready=copies.are_pods_ready(context, holder),
        all_started=copies.have_all_started(context, holder),
        finishing=success.is_finishing(context.jobset, context.jobs),
        drained_to=size if decision.is_drained else copies.get_drained_size(context.stored_status, holder),
        growth_blocker=_get_growth_blocker(holder),
    )


def _get_growth_blocker(holder: Workload) -> str | None:
    """Both cases need a part, and Kueue deletes the running JobSet if a part has to wait on the manager."""
    if is_placed_by_topology(holder):
        return "places its pods by topology"
    return "has admission checks" if holder.checks else None
