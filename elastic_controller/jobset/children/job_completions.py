"""Preserves a Job's verified completions, and only those, when the Job is stopped or replaced."""

from collections.abc import Sequence
from dataclasses import replace

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import STOPPING_STATES, TERMINAL_STATES
from elastic_controller.jobset.model.index_set import IndexSet
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, Decision, drop_none
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import get_finalizers, get_object_key
from elastic_controller.kube.writes import Event, Patch
from elastic_controller_api import State


def should_suspend_job(context: ReconcileContext, job: ChildJob) -> bool:
    """Returns whether a Job that must stop is suspended instead of deleted."""
    # Kueue would resume a Job that has its own Workload.
    if job.is_queued_separately:
        return False
    return job.has_progress or (bool(job.finished_pods) if job.suspended else job.name in context.finished_before_stop)


def suspend_job(context: ReconcileContext, job: ChildJob) -> Patch:
    finished_pods = context.finished_before_stop.get(job.name) if job.is_fully_parallel else None
    return Patch(
        JOB,
        job.raw,
        {"metadata": {"annotations": {names.FINISHED_BEFORE_STOP: finished_pods}}, "spec": {"suspend": True}},
    )


def correct_succeeded_count(job: ChildJob) -> Patch | None:
    """Returns the patch that sets the Job's status to its verified completions, or None if unneeded or not allowed."""
    if (
        job.awaits_verification
        or job.counted_indexes == job.finished_indexes
        or (job.miscounted_indexes and not job.is_count_correctable)
    ):
        return None
    indexes = {"completedIndexes": str(job.finished_indexes)} if job.is_indexed else {}
    events = [_build_rerun_event(job)] if job.miscounted_indexes else []
    return Patch(JOB, job.raw, {"status": {"succeeded": len(job.finished_indexes), **indexes}}, "status", events)


def recount_finished_pods(snapshot: Snapshot, jobs: Sequence[ChildJob], size: Sizes) -> list[Patch]:
    """Returns the pod patches to send just before `jobs` are scaled up, so that no finished index runs again.

    A scaled-down Job drops such an index from its status, and the API server rejects it there until `completions` is
    raised. But the Job controller counts a succeeded pod that has the tracking finalizer before it creates any pod.
    `correct_succeeded_count` handles indexes whose pod is already deleted.
    """
    dropped = {
        job.uid: (job.recorded_indexes - job.counted_indexes)
        & IndexSet.from_count(size[job.replicated_job].parallelism)
        for job in jobs
        if job.recorded_indexes and job.is_indexed
    }
    if snapshot.rejected or not any(dropped.values()):
        return []
    pods = (pod for pod in map(Pod.from_json, snapshot.list_cached_pods()) if pod.index in dropped.get(pod.job_uid, ()))
    return [
        Patch(POD, pod.raw, {"metadata": {"finalizers": [*get_finalizers(pod.raw), names.JOB_TRACKING_FINALIZER]}})
        for pod in pods
        if pod.success and not pod.has_tracking_finalizer
    ]


def add_completion_records(context: ReconcileContext, decision: Decision) -> Decision:
    """Returns `decision` with the patches that update the Jobs' completion annotations and succeeded counts."""
    if decision.state in TERMINAL_STATES:
        return decision
    written = {get_object_key(write.obj)[1] for write in decision.plan.writes if write.kind is JOB}
    is_stopping = context.stored_status.state in STOPPING_STATES or decision.state != State.RUNNING
    jobs = (job for job in context.jobs if job.succeeded or (job.running and not is_stopping))
    patches = drop_none(*(_update_job(job, is_stopping) for job in jobs if job.name not in written))
    stopped = (job for job in context.jobs if job.obsolete and job.miscounted_indexes and not job.deleted_at)
    events = [_build_rerun_event(job) for job in stopped if job.name in written][:1]
    return replace(decision, events=[*decision.events, *events]).append_stage(patches[:MAX_JOB_WRITES])


def _update_job(job: ChildJob, is_stopping: bool) -> Patch | None:
    if job.recorded_indexes is None and (is_stopping or job.succeeded):
        return None
    # A Job without the `SUCCEEDED` annotation gets it, so that its later completions are verified.
    if record := job.pending_annotations or ({names.SUCCEEDED: ""} if job.recorded_indexes is None else {}):
        return Patch(JOB, job.raw, {"metadata": {"annotations": {**record, names.FINISHED_BEFORE_STOP: None}}})
    # The Job controller counts a new success itself, but not one that a scale-down has dropped from the status.
    needs_correction = job.miscounted_indexes or (job.finished_indexes - job.counted_indexes) & (
        job.recorded_indexes or job.counted_indexes
    )
    return correct_succeeded_count(job) if job.running and job.is_count_correctable and needs_correction else None


def _build_rerun_event(job: ChildJob) -> Event:
    count = len(job.miscounted_indexes)
    message = f"Job {job.name} runs {count} of its pods again: no exit code 0 was observed before their termination"
    return Event("RerunningStoppedPods", message, warning=True)
