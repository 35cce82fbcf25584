"""Releases the quota of a terminating or deleted JobSet. Only this controller removes its Workloads' finalizers."""

from datetime import datetime

from elastic_controller.jobset.children.drain import Drain, plan_pod_drain
from elastic_controller.jobset.children.job_deletion import delete_job
from elastic_controller.jobset.lifecycle.stopping import drain_and_release
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, NeedPods, Plan, drop_none
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import workload_spec
from elastic_controller.jobset.quota.sources import copies, own, prebuilt
from elastic_controller.jobset.quota.sources.own import workload_updates
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import get_finalizers


def finalize_jobset(context: ReconcileContext) -> Plan | NeedPods:
    """Drains a terminating JobSet, since another controller's finalizer may block garbage collection."""
    if names.ORPHAN_FINALIZER in get_finalizers(context.jobset.raw):
        return Plan()
    releases = [
        *own.plan_releases(context),
        *prebuilt.release_finalizer(context.jobset, context.prebuilt),
        *copies.plan_releases(context),
    ]
    drained = drain_and_release(context, releases, ended=True)
    return drained if isinstance(drained, NeedPods) else drained[0]


def clean_up_deleted_jobset(snapshot: Snapshot, now: datetime) -> Plan | NeedPods:
    """Deletes the Jobs and Workloads of a JobSet that no longer exists.

    The garbage collector misses a deletion if the name is used again while its watch is down, so we do not rely on it.
    Objects that the user orphaned are safe: orphaning changed their resourceVersion, so our writes to them fail.
    """
    workloads = [workload for workload in map(Workload, snapshot.workloads) if _should_delete_workload(workload)]
    # A tenant may have removed the hash from a Job whose deletion a finalizer blocks.
    jobs = [job for job in map(ChildJob.from_json, snapshot.jobs) if job.template_hash or job.deleted_at]
    deleted_copies = [copy for copy in map(Workload, snapshot.copies) if copy.deleting]

    drain: Drain | NeedPods = Drain(done=True)
    if deletions := [delete_job(job) for job in jobs if not job.deleted_at]:
        drain = Drain(writes=deletions[:MAX_JOB_WRITES])
    elif jobs or any(workload.reserved for workload in (*workloads, *deleted_copies)):
        drain = plan_pod_drain(snapshot, jobs, [], now)
    if isinstance(drain, NeedPods):
        return drain
    freed = [workload_spec.delete_with_jobset(each) for each in workloads if drain.done or not each.reserved]
    freed += drop_none(
        *(copies.remove_copy_finalizer(copy) for copy in deleted_copies if drain.done or not copy.reserved)
    )
    reserved_workloads = (
        workload for workload in workloads if drain.stuck and workload.reserved and workload.sequence >= 0
    )
    lowered = drop_none(
        *(workload_updates.lower_to_stuck_pods(workload, drain.stuck) for workload in reserved_workloads)
    )
    return Plan([[*freed, *lowered, *drain.writes]], drain.requeue_at)


def _should_delete_workload(workload: Workload) -> bool:
    if workload.deleting:
        return workload.has_finalizer
    # A Workload that this controller did not create may belong to a JobSet that is not yet in the store.
    return workload.sequence >= 0
