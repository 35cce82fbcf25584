"""Dry runs of a JobSet's Job and pod: before it requests quota, and again if its Jobs get no pods."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from elastic_controller.backoff import compute_poll_interval
from elastic_controller.jobset.children.dry_run import build_dry_run
from elastic_controller.jobset.children.placement import PlacementFailure, apply_placement
from elastic_controller.jobset.lifecycle import gang_timeout
from elastic_controller.jobset.model.actions import QuotaShare, Stop
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import Decision, DryRun, NeedDryRuns
from elastic_controller.jobset.model.snapshot import DryRunFailure, DryRunFailureCause
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition, find_condition, is_observed
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import get_creation_time
from elastic_controller.kueue.workload import WAIT_FOR_RECOVERY, WorkloadCondition
from elastic_controller_api import State

_POD_CREATION_DELAY = timedelta(seconds=3)
_MIN_POLL_INTERVAL = timedelta(seconds=5)
_MAX_POLL_INTERVAL = timedelta(seconds=60)


def check_dry_runs(context: ReconcileContext) -> Stop | NeedDryRuns | None:
    """Returns the action that prevents a JobSet from requesting quota that its pods could never use."""
    jobset, failures = context.jobset, context.snapshot.dry_run_failures
    if context.is_running or context.passed_preflight_digest:
        return None
    if failures is None:
        return NeedDryRuns(
            [build_dry_run(context, name, jobset.get_pod_template(name)) for name in jobset.replicated_jobs]
        )
    if (warning := _build_preflight_warning(jobset, failures)) is None:
        return None
    poll_at = _compute_warning_poll_time(warning, jobset, context.now)
    return Stop(State.BLOCKED, Reason(warning.reason), warning.message, [warning], poll_at)


def get_checked_digest(context: ReconcileContext, state: State) -> str | None:
    """Returns `status.scale.checked`, which lets a waiting JobSet skip further dry runs until it has run."""
    is_waiting = state in (State.WAITING, State.DEACTIVATED) and not context.is_running
    return context.passed_preflight_digest if is_waiting else None


def explain_missing_pods(context: ReconcileContext, decision: Decision) -> Decision | NeedDryRuns:
    """Returns `decision` with a warning if the API server rejects the pods of running Jobs.

    If the rejection is permanent and no work would be lost, the decision also makes the JobSet release its quota.
    """
    missing_since = _get_missing_pods_times(context.jobs) if decision.state == State.RUNNING else {}
    if not missing_since:
        return decision

    # 1. Allow the Job controller `_POD_CREATION_DELAY` to create the pods.
    overdue = [name for name, since in missing_since.items() if since + _POD_CREATION_DELAY <= context.now]
    if not overdue:
        return decision.limit_requeue_time(min(missing_since.values()) + _POD_CREATION_DELAY)

    # 2. Dry-run an equivalent pod, since the Job controller reports creation failures only in Events.
    failures = context.snapshot.dry_run_failures
    if failures is None:
        runs = [run for name in overdue if (run := _build_placed_dry_run(context, name))]
        return NeedDryRuns(runs) if runs else decision

    # 3. Report the result.
    for name, failure in failures.items():
        if failure.cause is not DryRunFailureCause.UNKNOWN:
            warning = Condition(ConditionType.PODS_REFUSED, True, Reason.PODS_REFUSED, f"{name}: {failure.message}")
            warned = replace(decision, conditions=[*decision.conditions, warning])
            if failure.cause is DryRunFailureCause.PERMANENT and _has_unused_quota(context):
                backoff = gang_timeout.create_backoff(context, warning.message)
                warned = replace(warned, persisted=replace(warned.persisted, backoff=backoff))
            return warned.limit_requeue_time(_compute_warning_poll_time(warning, context.jobset, context.now))
    return decision.limit_requeue_time(_compute_poll_time(max(missing_since.values()), context.now))


def _has_unused_quota(context: ReconcileContext) -> bool:
    """Returns whether a queued JobSet has no pods, or has never had all required pods since its admission."""
    if context.holder is None:
        return False
    if not any(job.active_pods for job in context.jobs.running):
        return True
    ready = context.holder.get_condition(WorkloadCondition.PODS_READY)
    has_been_ready = ready is not None and (ready.status or ready.reason == WAIT_FOR_RECOVERY)
    # A scale-up has a new Workload, and an elastic JobSet's existing pods may reach its minimum once they are ready.
    started_members = sum(member.is_ready or bool(member.pods) for member in context.member_statuses.members)
    has_minimum = context.jobset.is_elastic and started_members >= (context.jobset.min_replicas or 0)
    return not (has_been_ready or has_minimum or context.persisted.growth or context.stored_status.resizes)


def _build_preflight_warning(jobset: JobSet, failures: Mapping[str, DryRunFailure]) -> Condition | None:
    """Returns the `PreflightFailed` condition. Only a failure with a permanent cause sets it."""
    for name, failure in failures.items():
        if failure.cause is DryRunFailureCause.PERMANENT:
            reason = Reason.INVALID_JOB if failure.kind is JOB else Reason.POD_REFUSED
            return Condition(ConditionType.PREFLIGHT_FAILED, True, reason, f"{name}: {failure.message}")
    # An inconclusive dry run does not clear an earlier rejection of the same spec.
    is_inconclusive = any(
        failure.cause in (DryRunFailureCause.UNKNOWN, DryRunFailureCause.OUTAGE) for failure in failures.values()
    )
    if is_inconclusive and is_observed(jobset.raw, ConditionType.GRANTED):
        return jobset.get_condition(ConditionType.PREFLIGHT_FAILED)
    return None


def _get_missing_pods_times(jobs: ChildJobs) -> dict[str, datetime]:
    """Returns, for each replicated job, the creation time of its oldest Job that lacks pods."""
    newest_first = sorted(
        ((get_creation_time(job.raw), job.replicated_job) for job in jobs.running if job.lacks_pods), reverse=True
    )
    return {name: created for created, name in newest_first}


def _build_placed_dry_run(context: ReconcileContext, replicated_job: str) -> DryRun | None:
    """Returns a dry run of only the pod, with its grant's placement. Its result is not shared with other JobSets."""
    share = QuotaShare(context.holder, replicated_job) if context.holder else None
    placed = apply_placement(context.jobset, replicated_job, share, context.snapshot.flavors)
    if isinstance(placed, PlacementFailure):
        return None
    return replace(build_dry_run(context, replicated_job, placed), job=None, similar_key=None)


def _compute_warning_poll_time(warning: Condition, jobset: JobSet, now: datetime) -> datetime:
    stored = find_condition(jobset.raw, warning.type)
    return _compute_poll_time(stored.since if stored else now, now)


def _compute_poll_time(since: datetime, now: datetime) -> datetime:
    """Returns when to retry. A cause outside the JobSet can be fixed without any watch event."""
    return now + compute_poll_interval(now - since, _MIN_POLL_INTERVAL, _MAX_POLL_INTERVAL)
