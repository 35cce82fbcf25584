"""Detects Jobs or Workloads that were created for an earlier spec. Their JobSet must stop and start again."""

from elastic_controller.jobset.model.actions import Stop, build_requeue_action
from elastic_controller.jobset.reconcile_context import ReconcileContext


def check_drift(context: ReconcileContext) -> Stop | None:
    cause = _find_job_drift(context) or _find_quota_source_drift(context)
    return build_requeue_action(cause) if cause else None


def _find_job_drift(context: ReconcileContext) -> str | None:
    """Returns how the running Jobs differ from those that the template and the grant would give now."""
    for job in context.jobs.running:
        has_one_workload = context.prebuilt or context.jobset.is_on_worker
        holder = context.holder if has_one_workload else context.parts.get_holder(job.part)
        if job.template_hash != context.jobset.template_hash:
            return "The template changed"
        if holder and holder.reserved and job.flavors != holder.get_flavors(job.replicated_job):
            return f"Workload {holder.name} is on another flavor than the running Jobs"
    return None


def _find_quota_source_drift(context: ReconcileContext) -> str | None:
    """Returns why the JobSet's own Workloads must be deleted, if its quota source has changed."""
    if not context.parts.workloads:
        return None
    if not context.is_queued:
        return "The JobSet left its queue, so it gives its quota back"
    if prebuilt := context.jobset.prebuilt_name:
        return f"The prebuilt Workload {prebuilt} takes the place of the JobSet's own"
    return None
