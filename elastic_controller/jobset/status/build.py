"""Builds the status that results from a decision, and prepends its write to the plan."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.children.orphans import digest_orphans
from elastic_controller.jobset.lifecycle import preflight, suspend, validation
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import STOPPING_STATES, TERMINAL_STATES, ConditionType, Reason
from elastic_controller.jobset.model.flavors import format_flavors
from elastic_controller.jobset.model.job_template.templates import get_job_spec, get_parallelism
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import Decision, Plan, StatusChange, drop_empty_stages, drop_none
from elastic_controller.jobset.model.sizes import EMPTY, Sizes, count_pods, serialize_sizes
from elastic_controller.jobset.policies import in_place_restart
from elastic_controller.jobset.policies.members.member_status import MemberStatuses
from elastic_controller.jobset.policies.members.stragglers import Stragglers
from elastic_controller.jobset.policies.members.timestamps import group_by_time
from elastic_controller.jobset.policies.writers import own_fields
from elastic_controller.jobset.quota import execution_time
from elastic_controller.jobset.quota.cohort import over_admission
from elastic_controller.jobset.quota.elastic import eviction_cancellation
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.jobset.status import (
    conditions,
    counts,
    events,
    history,
    message_details,
    parts,
    phases,
    throttle,
    worker_report,
)
from elastic_controller.kube.conditions import Condition, get_condition_reason, get_conditions, merge_conditions
from elastic_controller.kube.kinds import JOBSET, SERVICE
from elastic_controller.kube.objects import Json, build_replacement_patch, get_annotation
from elastic_controller.kube.writes import Event, Patch
from elastic_controller_api import Barrier, JobSetStatus, Members, ReplicatedJob, ScaleStatus, State


def plan_with_status(context: ReconcileContext, decision: Decision) -> Plan:
    """Returns the decision's plan, preceded by a status write if the status changes.

    The status is written first for two reasons. It records what must survive a crash, and its resourceVersion proves
    that the rest of the plan was computed for the current spec.
    """
    if (early_plan := throttle.plan_before_first_status(context, decision)) is not None:
        return early_plan
    decision = message_details.add_message_details(context.snapshot, context.queue, decision)
    after = build_status(context, decision)
    if after == context.jobset.status:
        return replace(decision.plan, stages=drop_empty_stages(decision.plan.stages))
    status_events = events.build_status_events(context, after, decision)
    return prepend_status_write(context, decision.plan, context.jobset.status, after, status_events)


def prepend_status_write(
    context: ReconcileContext, plan: Plan, before: JobSetStatus, after: JobSetStatus, status_events: Sequence[Event]
) -> Plan:
    changes = _build_merge_patch(before.to_json(), after.to_json())
    write_status = Patch(JOBSET, context.jobset.raw, {"status": changes}, "status", status_events)
    # A Service that later stages wait for need not wait for the status itself, since `spec.network` cannot change.
    service = next((write for stage in plan.stages[:-1] for write in stage if write.kind is SERVICE), None)
    # A plan writes an object once. Other writes to the JobSet are deferred to the next pass, which this write triggers.
    later = ([write for write in stage if write.kind is not JOBSET and write is not service] for stage in plan.stages)
    partial, change = any(write.kind is JOBSET for write in plan.writes), StatusChange.REQUIRED
    if not plan.writes and throttle.is_message_only_change(context.jobset, context.holder, after):
        change = StatusChange.MESSAGE
    elif not partial and not status_events and throttle.is_progress_only_change(before, after):
        change = StatusChange.PROGRESS
    return replace(
        plan,
        stages=[drop_none(write_status, service), *drop_empty_stages(later)],
        new_status=after.scale,
        partial=partial,
        status_change=change,
    )


def plan_warning(context: ReconcileContext, warning: Condition | None) -> Plan | None:
    """Returns the plan that sets only `warning`, on a JobSet whose status this controller does not own."""
    jobset = context.jobset
    if (
        warning is None
        or get_condition_reason(jobset.raw, warning.type) == warning.reason
        or jobset.status.terminal_state
    ):
        return None
    # The old condition of that type is left out, so that the transition time is now.
    others = [stored for stored in jobset.status.conditions if stored["type"] != warning.type]
    updated = conditions.sort_conditions(merge_conditions(others, [warning], context.now))
    status_events = events.build_condition_events(context, updated, is_blocked=True)
    return Plan(
        [[Patch(JOBSET, jobset.raw, {"status": {"conditions": updated}}, "status", status_events)]], partial=True
    )


def plan_internal_error(jobset: Json, fault: str, now: datetime) -> Plan:
    """Returns the plan that reports a failed decision. It does not parse `jobset`, since parsing may have failed."""
    if get_condition_reason(jobset, ConditionType.INTERNAL_ERROR) == Reason.DECISION_FAILED:
        return Plan()
    message = f"{fault}. Running pods are left alone, but still stop for an eviction or a suspend"
    warning = Condition(ConditionType.INTERNAL_ERROR, True, Reason.DECISION_FAILED, message)
    updated = conditions.sort_conditions(merge_conditions(get_conditions(jobset), [warning], now))
    event = Event(warning.reason, message, warning=True)
    return Plan([[Patch(JOBSET, jobset, {"status": {"conditions": updated}}, "status", [event])]])


def build_status(context: ReconcileContext, decision: Decision) -> JobSetStatus:
    jobset, restarts = context.jobset, context.failures.restarts
    attempts = in_place_restart.compute_next_attempts(jobset, context.jobs, context.gang_members, decision.size)
    return JobSetStatus(
        conditions=conditions.build_conditions(context, decision),
        replicated_jobs_status=counts.build_replicated_jobs_status(
            jobset, context.jobs, context.failures, decision.state
        ),
        scale=_build_scale_status(context, decision, attempts.barrier),
        terminal_state=decision.state if decision.state in TERMINAL_STATES else None,
        restarts=restarts.jobset,
        # A zero that upstream wrote stays a zero, and a field that is unset stays unset.
        restarts_count_towards_max=restarts.jobset_towards_max or jobset.status.restarts_count_towards_max,
        current_in_place_restart_attempt=attempts.current,
        previous_in_place_restart_attempt=attempts.previous,
    )


def _build_scale_status(context: ReconcileContext, decision: Decision, barrier: Barrier | None) -> ScaleStatus:
    jobset, holder, persisted = context.jobset, context.holder, decision.persisted
    executed = execution_time.compute_execution_time(
        context.stored_status, holder, decision.state == State.RUNNING, context.now
    )
    phase, activity = phases.compute_periods(context, decision)
    has_ended = decision.state in TERMINAL_STATES
    return ScaleStatus(
        # Fields for users.
        state=decision.state,
        requested=jobset.count_units(jobset.requested_size),
        granted=jobset.count_units(decision.size),
        ready=counts.count_ready_units(jobset, context.jobs, decision.size),
        unit=jobset.unit,
        pods=count_pods(jobset.requested_size),
        first_failure=history.select_first_failure(context, decision),
        resizes=history.build_resize_history(jobset, decision, context.now),
        suspended=None if has_ended else decision.state != State.RUNNING,
        selector=_build_pod_selector(jobset),
        queue=context.queue,
        parent=context.parent,
        flavor=format_flavors(parts.get_flavors_in_use(holder, *context.parts.holders)) or None,
        workload=holder.name if holder else None,
        waiting_slice=next((waiting.name for waiting in context.parts.waiting_growths), None),
        parts=parts.build_parts_status(context.lister, context.parts),
        per_stage=context.is_per_stage or None,
        worker=worker_report.build_worker_report(context, decision),
        # The state that the decision persists.
        started=persisted.started,
        last_run_size=serialize_sizes(persisted.last_run_size) if persisted.last_run_size else None,
        interrupted_size=serialize_sizes(persisted.interrupted_size) if persisted.interrupted_size else None,
        parent_size_limit=serialize_sizes(persisted.parent_size_limit) if persisted.parent_size_limit else None,
        growth=persisted.growth,
        backoff=persisted.backoff,
        preemption_backoff=persisted.preemption_backoff,
        loss=persisted.loss,
        pacing=persisted.pacing,
        former_uids=persisted.former_uids,
        scale_up_search=persisted.scale_up_search,
        yielding=persisted.yielding,
        # Derived state that must outlive the Workloads and this process.
        next_sequence=context.next_sequence,
        members=_build_members_status(
            context.member_statuses, context.get_member_statuses(decision.size), decision.size
        ),
        autoscaler=min(context.snapshot.autoscalers, default=None) if jobset.allowed_units.has_gaps else None,
        preempted_for=over_admission.find_preempting_workload(context.stored_status, context.parts),
        repeated_evictions=eviction_cancellation.get_records_to_store(
            context.lister, context.stored_status, context.parts
        ),
        orphaned_pods=digest_orphans(context.snapshot),
        deactivated=context.deactivated or None,
        executed_seconds=executed.accumulated_seconds or None,
        executing_since=executed.running_since,
        preflight_digest=preflight.get_checked_digest(context, decision.state),
        barrier=barrier,
        hashes=None if has_ended else _collect_hashes(context),
        own_fields=None if validation.is_nested_too_deep(jobset) else own_fields.build_copy(jobset),
        suspend_override=None if has_ended else suspend.compute_suspend_override(context),
        finished_before_stop=context.finished_before_stop or None if decision.state in STOPPING_STATES else None,
        carried_completions=None if has_ended else list(context.carried_completions.values()) or None,
        phase=phase,
        activity=activity,
    )


def _collect_hashes(context: ReconcileContext) -> dict[str, str] | None:
    """Returns the current hashes and those of suspended Jobs. An edit may be reverted with another serialization."""
    if validation.is_nested_too_deep(context.jobset):
        return context.stored_status.hashes
    in_use = {get_annotation(job.raw, names.JOB_HASH) for job in context.jobs if job.suspended}
    in_use |= {carried.template for carried in context.carried_completions.values()}
    earlier = {
        canonical_key: value for canonical_key, value in (context.stored_status.hashes or {}).items() if value in in_use
    }
    return earlier | context.jobset.hashes


def _build_pod_selector(jobset: JobSet) -> str:
    """Returns the HPA's selector. An HPA takes the pod count as the size, so the selector matches one pod per unit."""
    target, labels = jobset.scale_target, {names.JOBSET_NAME: jobset.name}
    if target:
        labels[names.REPLICATED_JOB_NAME] = target
        declared = jobset.declared_size[target]
        if jobset.scales_pods and declared.jobs > 1:
            labels[names.JOB_INDEX] = "0"
        elif not jobset.scales_pods and _has_long_lived_first_pod(jobset.replicated_jobs[target]):
            labels[names.COMPLETION_INDEX] = "0"
    return ",".join(f"{key}={value}" for key, value in labels.items())


def _has_long_lived_first_pod(replicated_job: ReplicatedJob) -> bool:
    """Returns whether each Job has several pods, of which the one with index 0 runs for as long as the others."""
    spec = get_job_spec(replicated_job)
    return spec.get("completionMode") == "Indexed" and 1 < get_parallelism(spec) == spec.get("completions")


def _build_merge_patch(before: Json, after: Json) -> Json:
    """Returns `after` with a null for each removed field, since a merge patch removes only the fields that it names."""
    nested = {
        key: _build_merge_patch(before.get(key) or {}, value) for key, value in after.items() if isinstance(value, dict)
    }
    return build_replacement_patch(before, after) | nested


def _build_members_status(before: MemberStatuses, after: MemberStatuses, size: Sizes) -> Members | None:
    """Returns the missing, newly joined and vacant member indexes at `size`, or None if there are none."""
    jobs, target = after.jobs, after.jobset.scale_target or ""
    # Index gaps persist after `onLoss: Shrink` is removed, and across a stop, while a Job with a higher index exists.
    name = jobs.index_order.replicated_job or target
    kept = {job.index for job in jobs if job.replicated_job == name and job.succeeded and not size}
    kept |= set(jobs.index_order.list_indexes(name, size.get(name, EMPTY).jobs))
    vacant = (
        [index for index in range(max(kept, default=0)) if index not in kept] if jobs.index_order.replicated_job else []
    )
    missing, joined = (
        (after.missing_since, Stragglers(after).compute_join_times(before)) if name == target else ({}, {})
    )
    if not (missing or joined or vacant):
        return None
    return Members(
        replicated_job=name, missing=group_by_time(missing), joined=group_by_time(joined), vacant=vacant or None
    )
