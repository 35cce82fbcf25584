"""`spec.managedBy` must match the queue: Kueue dispatches only JobSets that name MultiKueue in that field."""

from elastic_controller.jobset.model.actions import Stop, Wait
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.writes import Event, Patch, format_rejection_reason
from elastic_controller.kueue import keys
from elastic_controller.kueue.messages import is_managed_by_rejection
from elastic_controller_api import State

_FIELD = f"spec.managedBy: {keys.MULTIKUEUE}"


def is_multikueue_queue(lister: ClusterLister, jobset: JobSet, queue: str | None) -> bool | None:
    """Returns whether the JobSet's ClusterQueue has a MultiKueue admission check, or None if that is unknown."""
    cluster_queue = lister.get_cluster_queue(lister.get_cluster_queue_name(jobset.namespace, queue or ""))
    controllers = {lister.get_check_controller_name(name) for name in cluster_queue.admission_checks}
    if keys.MULTIKUEUE in controllers:
        return True
    return False if cluster_queue.name and None not in controllers else None


def is_rejected_for_managed_by(workload: Workload) -> bool:
    """Returns whether Kueue deactivated `workload` because it was created before `spec.managedBy` was set."""
    return workload.eviction is not None and is_managed_by_rejection(workload.eviction.message)


def check_missing_field(context: ReconcileContext) -> Wait | Stop | None:
    """Returns the action for a JobSet that lacks `spec.managedBy` in a queue that dispatches through MultiKueue."""
    jobset, rejected = context.jobset, context.snapshot.rejected
    if context.is_running or not context.is_queued or jobset.is_on_worker:
        return None
    if not (
        is_multikueue_queue(context.lister, jobset, context.queue)
        or any(map(is_rejected_for_managed_by, context.workloads))
    ):
        return None
    subject = f"Queue {context.queue} dispatches through MultiKueue"
    if cause := _find_patch_blocker(context.snapshot, jobset):
        message = f"{subject}, but the JobSet {cause}. Create it again with {_FIELD}, or choose another queue"
        return Stop(State.BLOCKED, Reason.MANAGED_BY_MISSING, message)
    event = Event("ManagedBySet", f"{subject}, so {_FIELD} was added")
    patch = Patch(JOBSET, jobset.raw, {"spec": {"managedBy": keys.MULTIKUEUE}}, events=[event])
    if rejected and rejected.reason == format_rejection_reason(Patch, JOBSET):
        message = f"{subject}, and the field could not be added. Create the JobSet again with {_FIELD}"
        return Wait(State.BLOCKED, Reason.MANAGED_BY_MISSING, message, [patch])
    return Wait(State.WAITING, Reason.WAITING_FOR_QUOTA, f"{subject}, so {_FIELD} is being added", [patch])


def _find_patch_blocker(snapshot: Snapshot, jobset: JobSet) -> str | None:
    if jobset.spec.managed_by is not None:
        return f"is managed by {jobset.spec.managed_by}"
    if jobset.status.scale.started is not None or snapshot.jobs or snapshot.ownerless_jobs:
        return "has run on this cluster, where its finished Jobs would be left behind"
    return "has a prebuilt Workload, which cannot state its size to a worker" if jobset.prebuilt_name else None


def check_queue(context: ReconcileContext) -> Stop | None:
    """Returns a `Stop` if the JobSet has `spec.managedBy` but no MultiKueue queue: it would hold quota and not run."""
    if context.is_running or (
        context.is_queued and is_multikueue_queue(context.lister, context.jobset, context.queue) is not False
    ):
        return None
    cause = f"queue {context.queue} has no MultiKueue admission check" if context.is_queued else "it is not queued"
    message = f"It has {_FIELD}, but {cause}. Name a queue that has one in the label {keys.QUEUE_NAME}"
    return Stop(State.BLOCKED, Reason.NO_MULTIKUEUE_CHECK, message)
