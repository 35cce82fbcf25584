"""Builds the status messages for a Workload that is not admitted."""

from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from elastic_controller.kueue.admission_status import AdmissionState, get_admission_status


def describe_pending_workload(workload: Workload) -> str:
    """Returns why `workload` is not admitted, using Kueue's message if there is one."""
    if not workload.active:
        return f"Workload {workload.name} is deactivated: set its spec.active to true to go on"
    if workload.reserved:
        pending_checks = [
            f"{check.name}: {check.message or check.state}" for check in workload.checks if check.state != "Ready"
        ]
        return "Quota is reserved; waiting for admission checks. " + "; ".join(pending_checks)
    if not workload.queue:
        return f"Every JobSet must be queued here: give it the label {keys.QUEUE_NAME}"
    if workload.has_stage_gate:
        return f"Stage {workload.stage} waits for the replicated jobs that it depends on to be complete"
    if gates := get_annotation(workload.raw, keys.GATED_BY):
        return f"Admission is gated by {gates}. It joins the queue once they have left the annotation {keys.GATED_BY}"
    status = get_admission_status(workload)
    # After a release, Kueue overwrites the eviction message with a pending-evaluation message.
    if workload.eviction and status.state is AdmissionState.PENDING_EVALUATION:
        return workload.eviction.message
    return status.message or format_queued_message(workload.queue)


def format_queued_message(queue: str | None) -> str:
    """Returns the default message, used until Kueue reports a cause."""
    return f"Waiting in queue {queue}"
