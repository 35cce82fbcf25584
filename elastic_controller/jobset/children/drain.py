"""Removes Jobs and pods, and confirms that the pods have terminated before their quota is released or reused."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from elastic_controller.backoff import compute_poll_interval
from elastic_controller.jobset.children import job_completions, orphans
from elastic_controller.jobset.children.job_deletion import delete_drained_job, delete_job
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJob, Slot
from elastic_controller.jobset.model.job_template.templates import has_mutable_parallelism
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, NeedPods, drop_none
from elastic_controller.jobset.model.pod import DELETION_CONFIRMATION_TIMEOUT, Pod
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition, is_true
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import Json, get_annotation, get_finalizers, is_deleting
from elastic_controller.kube.writes import Delete, Event, Patch, Write, WriteStage
from elastic_controller_api import State

# Foreground deletion removes a Job after its pods, which triggers a reconcile. Pods are listed only if that is slow.
_POD_LIST_DELAY = timedelta(seconds=3)
# A terminated pod triggers a reconcile too. Polling covers a stale store, and pods that are slow to terminate.
_MIN_POLL_INTERVAL = timedelta(seconds=1)
_DEFAULT_POLL_INTERVAL = timedelta(seconds=2)
_MAX_POLL_INTERVAL = timedelta(seconds=10)


@dataclass(frozen=True)
class Drain:
    done: bool = False
    """Whether no Job or pod remains beyond the target size."""
    writes: WriteStage = ()
    requeue_at: datetime | None = None
    warnings: Sequence[Condition] = ()
    events: Sequence[Event] = ()
    stuck: Sequence[Pod] = ()
    """The awaited pods if all of them are stuck terminating, otherwise empty."""


def build_parallelism_patch(jobset: JobSet, job: ChildJob, parallelism: int) -> Patch:
    """Returns the patch that resizes an Indexed Job, including `completions`, or reverts an edit of any other Job."""
    completions = (
        {"completions": parallelism} if has_mutable_parallelism(jobset.replicated_jobs[job.replicated_job]) else {}
    )
    changes: Json = {"spec": {"parallelism": parallelism, **completions}}
    if completions and job.finished_indexes:
        # Record the finished indexes: the status will drop, or never count, those beyond the new `completions`.
        changes["metadata"] = {
            "annotations": {names.SUCCEEDED: str(job.finished_indexes | (job.recorded_indexes or job.finished_indexes))}
        }
    return Patch(JOB, job.raw, changes)


def drain_to_size(
    context: ReconcileContext,
    target_size: Sizes,
    *,
    confirm_pods_gone: bool,
    ended: bool = False,
    pods_with_quota: Sequence[Pod] = (),
) -> Drain | NeedPods:
    """Returns the next step of scaling the Jobs down to `target_size`.

    With `confirm_pods_gone` the drain is done only once a live read shows no surplus pod, as a pod can outlive its Job.
    `ended` means that the JobSet will never run again. `pods_with_quota` are stuck pods that have their own quota.
    """
    # 1. Delete or suspend surplus Jobs, and lower any parallelism above `target_size`.
    if scale_down_writes := drop_none(
        *(_scale_down_job(context, job, target_size, ended, confirm_pods_gone) for job in context.jobs)
    ):
        # The store may not yet show that a pod has succeeded, in which case its Job must not be deleted.
        is_scale_down_start = (
            context.stored_status.state == State.RUNNING
            and context.jobset.count_units(target_size) < context.stored_status.granted
        )
        return (
            NeedPods()
            if is_scale_down_start and not ended and context.snapshot.pods is None
            else Drain(writes=scale_down_writes[:MAX_JOB_WRITES])
        )

    # 2. The Job controller may create pods until it has observed a suspension, or a Job's last success. It then updates
    # the Job's status, which triggers a reconcile.
    if any(job.suspended and not is_true(job.raw, "Suspended") for job in context.jobs):
        return Drain()
    if any(job.is_completing and not job.is_within(target_size) for job in context.jobs.running):
        return Drain()

    # 3. Wait for the pods. A JobSet that has never started has none.
    is_deleting_jobs = any(job.deleted_at for job in context.jobs) or (
        not target_size and context.has_pods_of_deleted_jobs
    )
    has_stray_pods = context.snapshot.stray_pods and context.snapshot.is_under_quota
    if not (
        is_deleting_jobs or pods_with_quota or (context.persisted.started and (confirm_pods_gone or has_stray_pods))
    ):
        return Drain(done=True)
    kept = [job for job in context.jobs.running if job.is_within(target_size)]
    policy = context.jobset.spec.failure_policy
    is_blocking = bool(target_size and policy and policy.restart_strategy == "BlockingRecreate")
    index_order = context.jobs.index_order
    blocked = {
        (name, index)
        for name in target_size
        if is_blocking
        for index in index_order.list_indexes(name, target_size[name].jobs)
    }
    return plan_pod_drain(context.snapshot, list(context.jobs), kept, context.now, pods_with_quota, blocked=blocked)


def _scale_down_job(
    context: ReconcileContext, job: ChildJob, target_size: Sizes, ended: bool, confirm_pods_gone: bool
) -> Write | None:
    """Returns the write that deletes, suspends or narrows `job`, if it is obsolete or exceeds `target_size`."""
    if job.deleted_at:
        return None
    if _must_delete_job(context, job, target_size, ended):
        # The pods of a Job that will be recreated are always confirmed to have terminated.
        is_awaited = context.persisted.started and (confirm_pods_gone or (job.obsolete and job.is_within(target_size)))
        return delete_drained_job(context, job) if is_awaited else delete_job(job)
    if job.succeeded or job.failed or job.is_completing:
        return None
    if not job.is_within(target_size):
        # Deleting it would lose the completions that it has finished.
        return job_completions.suspend_job(context, job) if job.running else None
    parallelism = target_size[job.replicated_job].parallelism
    return build_parallelism_patch(context.jobset, job, parallelism) if job.parallelism > parallelism else None


def _must_delete_job(context: ReconcileContext, job: ChildJob, target_size: Sizes, ended: bool) -> bool:
    jobset = context.jobset
    if job.obsolete:
        return True
    is_in_spec = job.replicated_job in jobset.replicated_jobs
    if job.succeeded or (job.is_completing and not ended):
        # It stays as the record of finished work, also while it is scaled away.
        return not ended and not is_in_spec
    if job.failed:
        return not ended and not job.is_within(jobset.requested_size)
    if not job.is_within(target_size):
        return ended or not is_in_spec or not job_completions.should_suspend_job(context, job)
    # A suspended Job's hash is checked only when it is about to resume, so that a reverted edit deletes nothing.
    return job.suspended and get_annotation(job.raw, names.JOB_HASH) != jobset.job_hashes[job.replicated_job]


def plan_pod_drain(
    snapshot: Snapshot,
    jobs: Sequence[ChildJob],
    kept: Sequence[ChildJob],
    now: datetime,
    pods_with_quota: Sequence[Pod] = (),
    *,
    blocked: Collection[Slot] = (),
) -> Drain | NeedPods:
    """Plans the wait for each pod outside the Jobs in `kept`, up to `--stuck-pod-timeout`, and any writes to them.

    A pod in a terminal phase uses no resources, and is awaited only if it is from the attempt before a blocking
    restart. `blocked` are the slots that such a restart would fill.
    """
    # 1. Allow `_POD_LIST_DELAY` for the removal of Jobs that were just deleted.
    list_at = max((job.deleted_at + _POD_LIST_DELAY for job in jobs if job.deleted_at), default=now)
    if list_at > now:
        return Drain(requeue_at=list_at)

    # 2. Only a live read can confirm that pods are gone. The store suffices to show that some are still terminating.
    pods = snapshot.list_cached_pods() if snapshot.pods is None else snapshot.pods
    surplus = _find_surplus_pods(pods, jobs, kept, blocked)
    unmanaged_pods = orphans.find_pods_to_delete(snapshot, surplus, jobs)
    if snapshot.pods is None and (unmanaged_pods or not any(pod.is_expected_to_terminate(now) for pod in surplus)):
        return NeedPods()
    if unmanaged_pods:
        return _delete_unmanaged_pods(unmanaged_pods, now)

    # 3. Wait for the pods that are within the timeout, and abandon the rest.
    timeout = timedelta(seconds=snapshot.options.stuck_pod_timeout)
    stopping = (pod for pod in surplus if not pod.is_orphaned)
    awaited = [pod for pod in stopping if pod.grace_ends_at is None or now < pod.grace_ends_at + timeout]
    orphans_deadline = orphans.get_wait_start_time(snapshot, now) + timeout
    awaits_orphans = any(pod.is_orphaned for pod in surplus) and now < orphans_deadline
    if awaited:
        requeue_at = min(_compute_poll_time(pod, now, timeout) for pod in awaited)
        waiting = Drain(requeue_at=requeue_at, warnings=[_build_terminating_warning(awaited, now, timeout)])
        return waiting if awaits_orphans else _handle_stuck_pods(waiting, awaited, pods_with_quota, jobs, now)
    if awaits_orphans:
        message = "Waiting for pods that have lost their Job; the PodsOrphaned condition says what to do"
        warning = Condition(ConditionType.PODS_TERMINATING, True, Reason.WAITING_FOR_PODS, message)
        return Drain(requeue_at=min(orphans_deadline, now + _MAX_POLL_INTERVAL), warnings=[warning])
    return _finish_drain(snapshot.jobset, pods, surplus, jobs)


def _delete_unmanaged_pods(pods: Sequence[Pod], now: datetime) -> Drain:
    event = Event("DeletingPods", f"No Job stops {names.format_names([pod.name for pod in pods])}", warning=True)
    deletions = [Delete(POD, pod.raw) for pod in pods[:MAX_JOB_WRITES]]
    return Drain(
        writes=[replace(deletions[0], events=[event]), *deletions[1:]], requeue_at=now + _DEFAULT_POLL_INTERVAL
    )


def _finish_drain(jobset: Json | None, pods: Sequence[Json], abandoned: list[Pod], jobs: Sequence[ChildJob]) -> Drain:
    """Returns the completed drain, which reports the `abandoned` pods and lets deleted Jobs go before their `pods`."""
    # The event goes with the status write that removes the warning, so it is sent once.
    was_waiting = abandoned and jobset and not is_deleting(jobset) and is_true(jobset, ConditionType.PODS_TERMINATING)
    events = [_build_abandoned_event([pod.name for pod in abandoned])] if was_waiting else []
    with_pods = {Pod.from_json(pod).job_uid for pod in pods}
    jobs_with_pods = [job for job in jobs if job.uid in with_pods]
    return Drain(
        done=True, writes=_remove_foreground_finalizers([] if was_waiting else abandoned, jobs_with_pods), events=events
    )


def _handle_stuck_pods(
    waiting: Drain, awaited: Sequence[Pod], pods_with_quota: Sequence[Pod], jobs: Sequence[ChildJob], now: datetime
) -> Drain:
    """Returns `waiting`, adjusted if all `awaited` pods are stuck. A stuck pod blocks only its own quota."""
    if not all(pod.is_stuck(now) for pod in awaited):
        return waiting
    if not {pod.name for pod in awaited} <= {pod.name for pod in pods_with_quota}:
        return replace(waiting, stuck=awaited)
    # The Job controller would replace such a pod too, unless the user's policy forbids two pods of one index.
    replaceable = [job for job in jobs if job.raw["spec"].get("podReplacementPolicy") != "Failed"]
    return replace(waiting, done=True, writes=_remove_foreground_finalizers([], replaceable))


def _find_surplus_pods(
    pods: Sequence[Json], jobs: Sequence[ChildJob], kept: Sequence[ChildJob], blocked: Collection[Slot]
) -> list[Pod]:
    """Returns the pods whose Job or index is not in `kept`, and that have not ended or delay a blocking restart."""
    by_uid = {job.uid: job for job in kept}
    not_replaced = {"", *(job.uid for job in jobs if not job.obsolete)}
    unfinished = (
        pod
        for pod in map(Pod.from_json, pods)
        if not pod.ended or (pod.job_uid not in not_replaced and pod.slot in blocked)
    )
    surplus = (
        pod for pod in unfinished if pod.job_uid not in by_uid or by_uid[pod.job_uid].is_index_removed(pod.index)
    )
    return sorted(surplus, key=lambda pod: pod.name)


def _compute_poll_time(pod: Pod, now: datetime, timeout: timedelta) -> datetime:
    """Returns when to list the pods again. The interval grows with the time for which `pod` has been terminating."""
    if pod.grace_ends_at is None:
        return now + _DEFAULT_POLL_INTERVAL
    stopping_for = now - (pod.grace_ends_at - pod.grace_period)
    deadlines = (
        pod.grace_ends_at + wait for wait in (DELETION_CONFIRMATION_TIMEOUT, timeout) if now < pod.grace_ends_at + wait
    )
    return min([now + compute_poll_interval(stopping_for, _MIN_POLL_INTERVAL, _MAX_POLL_INTERVAL), *deadlines])


def _build_terminating_warning(awaited: list[Pod], now: datetime, timeout: timedelta) -> Condition:
    if overdue := [pod.name for pod in awaited if pod.grace_ends_at and pod.grace_ends_at < now]:
        message = f"Still there after the grace period, and waited for up to {timeout.total_seconds():g} s more: "
        remedy = "Check their nodes, and their finalizers. If a node is gone for good, delete the Node"
        return Condition(
            ConditionType.PODS_TERMINATING, True, Reason.POD_STUCK, f"{message}{names.format_names(overdue)}. {remedy}"
        )
    message = f"Waiting for pods to stop: {names.format_names([pod.name for pod in awaited])}"
    return Condition(ConditionType.PODS_TERMINATING, True, Reason.WAITING_FOR_PODS, message)


def _build_abandoned_event(pods: list[str]) -> Event:
    advice = "Their quota is released, so check that their nodes run them no longer"
    return Event("PodsAbandoned", f"No longer waiting for {names.format_names(pods)}. {advice}", warning=True)


def _remove_foreground_finalizers(unreported_pods: list[Pod], jobs: Sequence[ChildJob]) -> list[Write]:
    """Returns the patches that let deleted `jobs` be removed before their last pods, which frees their names.

    The patches carry the Events for `unreported_pods`, which no status write reports, as when the JobSet is deleted.
    """
    writes: list[Write] = []
    for job in jobs:
        if job.deleted_at and names.FOREGROUND_FINALIZER in get_finalizers(job.raw):
            abandoned = [pod.name for pod in unreported_pods if pod.job_uid == job.uid]
            events = [_build_abandoned_event(abandoned)] if abandoned else []
            others = [name for name in get_finalizers(job.raw) if name != names.FOREGROUND_FINALIZER]
            writes.append(Patch(JOB, job.raw, {"metadata": {"finalizers": others}}, events=events))
    return writes
