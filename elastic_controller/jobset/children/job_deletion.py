"""Deletes Jobs, in the foreground or in the background.

Foreground deletion keeps a Job until its pods are gone, which reserves its name and shows that pods remain. It causes
about 50% more load on the cluster, so background deletion is used wherever the controller awaits the pods itself.
"""

from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.writes import Delete


def delete_job(job: ChildJob) -> Delete:
    return Delete(JOB, job.raw, "Foreground")


def delete_drained_job(context: ReconcileContext, job: ChildJob) -> Delete:
    """Deletes a Job whose quota is not released or reused until a live read shows that its pods are gone."""
    return delete_job(job) if _must_delete_in_foreground(context, job) else Delete(JOB, job.raw, "Background")


def _must_delete_in_foreground(context: ReconcileContext, job: ChildJob) -> bool:
    # The Job controller may be creating a pod concurrently, which a live read would miss.
    if job.lacks_pods:
        return True
    # The garbage collector would not delete the pods while the finalizer blocks the Job's removal.
    if job.foreign_finalizers:
        return True
    # Kueue reads the Job: to release the quota of one that has its own Workload, and to evaluate a worker's status.
    if job.is_queued_separately or context.jobset.is_on_worker:
        return True
    # In a restart, the Job keeps its assignment to a part, and distinguishes its stuck pods from those of a scale-down.
    if job.obsolete and not context.has_dedicated_slot_quota:
        return True
    # An elastic JobSet continues despite stuck pods. Only the Job's name then prevents a second pod of the same index.
    return context.jobset.is_elastic and job.raw["spec"].get("podReplacementPolicy") == "Failed"
