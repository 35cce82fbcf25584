"""Handles a JobSet that waits for its initial grant: keeps one Workload per stage in sync with the spec."""

from datetime import datetime, timedelta

from elastic_controller.jobset.model.actions import Stop, Wait
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.plan import deduplicate_writes, drop_none, get_earliest
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.policies.queue_name import DEFAULT_QUEUE
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.jobset.quota import backoffs, stale_status, workload_metadata, workload_spec, workload_status
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.pending_messages import describe_pending_workload, format_queued_message
from elastic_controller.jobset.quota.priority import (
    MissingPriorityClass,
    get_lowest_priority,
    get_pending_priority,
    get_priority_retry_time,
    has_label_changed,
    resolve_priority,
)
from elastic_controller.jobset.quota.sources.own.drift import matches_spec
from elastic_controller.jobset.quota.sources.own.eviction import would_overtake_preemptor
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.writes import Patch, Write
from elastic_controller.kueue import keys
from elastic_controller.kueue.messages import parse_preemptor_uid
from elastic_controller.kueue.workload import Priority
from elastic_controller_api import State

_PREEMPTOR_POLL_INTERVAL = timedelta(seconds=1)


def join_default_queue(context: ReconcileContext) -> Wait | None:
    """Returns the write that labels a JobSet for the default queue. Without it, Kueue would queue each pod."""
    if context.is_running or context.queue != DEFAULT_QUEUE or context.jobset.queue_label:
        return None
    add_label = Patch(JOBSET, context.jobset.raw, {"metadata": {"labels": {keys.QUEUE_NAME: DEFAULT_QUEUE}}})
    return Wait(State.WAITING, Reason.WAITING_FOR_QUOTA, format_queued_message(DEFAULT_QUEUE), [add_label])


def check_failed_start(context: ReconcileContext) -> Wait | None:
    """Blocks a JobSet whose last grant conflicted with its template. A new request would hit the same conflict."""
    backoff = context.persisted.get_active_backoff(Reason.FAILED_TO_START, context.now)
    # The status is written before the Workload is finished, so a holder that is left must first be finished too.
    if backoff is None or context.slices.holder:
        return None
    message = f"{backoff.message}. Edit the template, or suspend and resume to try again"
    writes = drop_none(*map(workload_spec.remove_finalizer, context.slices.replaced))
    return Wait(State.BLOCKED, Reason.FAILED_TO_START, message, writes, backoff=backoff)


def wait_for_admission_checks(context: ReconcileContext, demand: Demand, holder: Workload) -> Wait:
    writes = [*drop_none(workload_spec.add_finalizer(holder)), *reconcile_other_stages(context, demand)]
    return Wait(
        State.WAITING,
        Reason.WAITING_FOR_ADMISSION_CHECKS,
        describe_pending_workload(holder),
        deduplicate_writes(writes),
    )


def wait_for_quota(context: ReconcileContext, demand: Demand) -> Wait | Stop:
    """Returns the writes that leave each stage with exactly one pending Workload for the current spec."""
    parts, holder = context.parts, context.slices.holder
    state = State.DEACTIVATED if context.deactivated else State.WAITING
    reason = Reason.DEACTIVATED if context.deactivated else Reason.WAITING_FOR_QUOTA
    message = describe_pending_workload(holder) if holder else format_queued_message(context.queue)

    # 1. A Workload needs a priority.
    if isinstance(priority := _get_priority(context, holder), MissingPriorityClass):
        if holder is None or not matches_spec(context, holder):
            return Stop(State.BLOCKED, Reason.PRIORITY_CLASS_NOT_FOUND, priority.message)
        reason, message = Reason.PRIORITY_CLASS_NOT_FOUND, f"{priority.message}. It keeps its turn, at its old priority"

    # 2. Create or update the Workloads, and delete any others. A held Workload is requeued after any pause.
    stage_write = plan_stage_write(context, demand, parts.leading_stage)
    pause = backoffs.get_request_pause(context.persisted, context.now)
    requeue_patch = (
        workload_status.requeue_workload(holder, context.now)
        if holder and not stage_write and parts.leading_stage.is_due
        else None
    )
    surplus = [
        *(workload for workload in parts.leading_slices.all if workload is not holder),
        *parts.unneeded_workloads,
    ]
    other_writes = [*map(workload_spec.delete_workload, surplus), *reconcile_other_stages(context, demand)]
    if requeue_patch and pause and not context.deactivated:
        return Wait(state, pause.reason, pause.message, deduplicate_writes(other_writes), requeue_at=pause.until)
    if requeue_patch and holder and would_overtake_preemptor(context.lister, holder, context.now):
        return Wait(
            state, reason, message, deduplicate_writes(other_writes), requeue_at=context.now + _PREEMPTOR_POLL_INTERVAL
        )
    writes = deduplicate_writes([*drop_none(stage_write, requeue_patch), *other_writes])
    requeue_at = stale_status.get_requeue_time(context.lister, holder, context.now)
    requeue_at = get_earliest(
        requeue_at,
        get_priority_retry_time(context.snapshot, context.jobset, holder, context.now),
        get_stage_requeue_time(context.lister, parts, context.now),
        pause.until if pause and parts.other_stages else None,
    )
    return Wait(state, reason, message, writes, needs_resource_claim_templates=True, requeue_at=requeue_at)


def reconcile_other_stages(context: ReconcileContext, demand: Demand) -> list[Write]:
    """Returns the writes to the Workloads of the non-leading stages that have no usable grant."""
    writes, leading = [], context.slices.holder
    for stage in context.parts.other_stages:
        slices = context.parts.get_stage_slices(stage)
        if (holder := slices.holder) is None:
            # The stage's previous Workloads must be deleted first.
            is_stopped = context.deactivated or context.persisted.get_active_backoff(
                Reason.FAILED_TO_START, context.now
            )
            is_blocked = slices.all or (is_stopped and stage.is_due)
            writes.append(None if is_blocked else plan_stage_write(context, demand, stage))
        elif holder.reserved and (stage.is_due or not holder.has_stage_gate):
            continue
        elif (
            holder.deleting
            or (context.deactivated and stage.is_due)
            or _is_preempting_own_jobset(context.parts, holder)
        ):
            writes.append(workload_spec.delete_workload(holder))
        elif not holder.active:
            # The deactivation moves to the leading Workload, so that only one Workload needs reactivation.
            writes.append(workload_spec.set_active(holder, True) if leading and not leading.active else None)
        else:
            must_wait = backoffs.get_request_pause(context.persisted, context.now) or would_overtake_preemptor(
                context.lister, holder, context.now
            )
            requeue_patch = (
                workload_status.requeue_workload(holder, context.now) if stage.is_due and not must_wait else None
            )
            writes.append(plan_stage_write(context, demand, stage) or requeue_patch)
    return drop_none(*writes)


def get_stage_requeue_time(lister: ClusterLister, parts: Parts, now: datetime) -> datetime | None:
    """Returns when to check again whether a preempted stage may be requeued."""
    pending = (holder for holder in parts.other_stage_holders if not holder.reserved)
    is_delayed = any(would_overtake_preemptor(lister, holder, now) for holder in pending)
    return now + _PREEMPTOR_POLL_INTERVAL if is_delayed else None


def _is_preempting_own_jobset(parts: Parts, pending: Workload) -> bool:
    """Under `LowerOrNewerEqualPriority`, a stage can preempt a newer growth. Its recreated Workload cannot."""
    return any(holder.reserved and parse_preemptor_uid(holder) == pending.uid for holder in parts.holders)


def plan_stage_write(context: ReconcileContext, demand: Demand, stage: JobStage) -> Write | None:
    """Returns the most urgent write for a pending `stage`. An in-place update keeps the Workload's queue position."""
    holder, jobset = context.parts.get_stage_slices(stage).holder, context.jobset
    request = demand.build_initial_request(stage, context.persisted.resume_size)
    priority = _get_priority(context, holder)
    if isinstance(priority, MissingPriorityClass):
        if holder is None:
            return None
        priority = holder.priority
    active_holders = [each for each in context.parts.holders if each.reserved and context.jobs.is_running_on(each.part)]
    if stage.is_due and active_holders:
        priority = get_lowest_priority(active_holders)

    # 1. The Workload must exist, and have a gate for as long as the stage is not due.
    if holder is None:
        elastic_patch = workload_spec.mark_as_elastic(jobset) if len(context.stages) > 1 else None
        return elastic_patch or workload_spec.create_initial_workload(context, stage, request, priority)
    if not stage.is_due and not holder.has_stage_gate:
        return workload_spec.delete_workload(holder)
    if holder.reserved:
        # Kueue admitted it because the feature gate AdmissionGatedBy is off. Hold it with `Requeued=False` instead.
        return workload_status.release_reservation(holder, context.now, must_pause=True)

    # 2. The Workload must match the current spec.
    if not matches_spec(context, holder):
        return workload_spec.rewrite_pending_workload(context, holder, request, priority)
    is_outdated = holder.request != request or holder.priority != priority or topology.has_outdated_slice_sizes(holder)
    if is_outdated or stale_status.is_evaluation_overdue(context.lister, holder, context.now):
        return workload_spec.resize_pending_workload(holder, request, priority, context.now)
    gate_patch = workload_spec.remove_stage_gate(holder) if stage.is_due else None
    return gate_patch or workload_metadata.sync_copied_metadata(context.kueue_config, context.options, jobset, holder)


def _get_priority(context: ReconcileContext, holder: Workload | None) -> Priority | MissingPriorityClass:
    """The priority is looked up once, and again only when the template, the queue or the label has changed."""
    if holder and matches_spec(context, holder) and not has_label_changed(context.jobset, holder):
        return get_pending_priority(context.snapshot, context.jobset, holder)
    return resolve_priority(context.snapshot, context.jobset)
