"""Handles pods that no Kubernetes controller will delete, for example because their Job was deleted without them.

Pods that use quota are deleted. A user may have kept the others on purpose, so they are only awaited, with a timeout.
"""

from collections.abc import Sequence
from datetime import datetime

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.kube.conditions import Condition, find_condition, is_true
from elastic_controller.kube.objects import compute_digest, get_deletion_time, get_finalizers, get_nested, is_deleting


def find_pods_to_delete(snapshot: Snapshot, surplus: Sequence[Pod], jobs: Sequence[ChildJob]) -> list[Pod]:
    """Returns those of the surplus pods that neither the Job controller nor the garbage collector will delete."""
    owners = {job.uid for job in jobs if not _is_pod_cleanup_automatic(job)} | (
        {""} if snapshot.is_under_quota else set()
    )
    return [pod for pod in surplus if pod.is_active and pod.job_uid in owners]


def _is_pod_cleanup_automatic(job: ChildJob) -> bool:
    if job.deleted_at:
        return not {names.FOREGROUND_FINALIZER, names.ORPHAN_FINALIZER}.isdisjoint(get_finalizers(job.raw))
    return not (is_true(job.raw, "Complete") or is_true(job.raw, "Failed"))


def build_orphans_warning(snapshot: Snapshot) -> Condition | None:
    if not snapshot.orphaned_pods or snapshot.is_under_quota:
        return None
    message = (
        "Still running, though their Job was deleted: "
        f"{names.format_names(sorted(snapshot.orphaned_pods))}. Remove them "
        f"with kubectl delete pod. They are waited for up to {snapshot.options.stuck_pod_timeout:g} s"
    )
    return Condition(ConditionType.PODS_ORPHANED, True, Reason.POD_ORPHANED, message)


def get_wait_start_time(snapshot: Snapshot, now: datetime) -> datetime:
    """Returns when the wait for the orphaned pods began. The wait restarts when the set of orphaned pods changes."""
    jobset = snapshot.jobset
    if jobset is None or is_deleting(jobset):
        # No status is written any more, so the wait counts from the deletion.
        deleted = filter(None, map(get_deletion_time, [jobset] if jobset else snapshot.workloads))
        return min(deleted, default=snapshot.process_started_at)
    stored = find_condition(jobset, ConditionType.PODS_ORPHANED)
    return stored.since if stored and are_orphans_unchanged(snapshot) else now


def digest_orphans(snapshot: Snapshot) -> str | None:
    """Returns `status.scale.orphanedPods`."""
    return compute_digest(sorted(snapshot.orphaned_pods)) if build_orphans_warning(snapshot) else None


def are_orphans_unchanged(snapshot: Snapshot) -> bool:
    """Returns whether there are orphaned pods and their digest matches `status.scale.orphanedPods`, if that is set."""
    current = digest_orphans(snapshot)
    return (
        current is not None
        and get_nested(snapshot.jobset, "status", "scale", "orphanedPods", default=current) == current
    )
