"""Rolls back a growth whose new pods are not ready in time. It applies to any JobSet that grows.

Kueue would evict the whole JobSet for those pods, so the growth is rolled back first and retried after a backoff.
`status.scale.growth` has `since` while the new pods are awaited, and `retryAt` once the growth has been rolled back.

An elastic JobSet whose surplus members cannot start is rolled back in the same way, whether or not it has grown.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from elastic_controller.backoff import ExponentialBackoff, get_backoff_end
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import get_earliest
from elastic_controller.jobset.model.sizes import (
    Sizes,
    clamp_size,
    count_pods,
    exceeds_limit,
    parse_status_sizes,
    serialize_sizes,
)
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import startup
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.jobset.quota import write_rejections
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue.config import KueueConfig
from elastic_controller.kueue.pods_ready import PodsReadyTimeouts
from elastic_controller.kueue.workload import WAIT_FOR_RECOVERY, EvictionReason, WorkloadCondition
from elastic_controller_api import Growth

_MAX_BACKOFF = timedelta(hours=1)
_MIN_EVICTION_MARGIN, _MAX_EVICTION_MARGIN = timedelta(seconds=5), timedelta(seconds=60)


class _ScheduledScaleDown(NamedTuple):
    units: int
    due_at: datetime


def evaluate_growth(context: ReconcileContext) -> Growth | None:
    """Returns the updated `Growth`: in progress, rolled back, or None if it is cleared."""
    growth = _evaluate_stored_growth(context)
    shrink = None if context.persisted.is_growing else _plan_shrink(context)
    if shrink is None or context.now < shrink.due_at:
        return growth
    base = serialize_sizes(context.jobset.replace_units(context.running_size, shrink.units))
    return _roll_back_growth(context, Growth(base=base, target=base, failures=growth.failures if growth else 0))


def _plan_shrink(context: ReconcileContext) -> _ScheduledScaleDown | None:
    """Returns when and to what size a running elastic JobSet shrinks, to remove members that cannot start."""
    if not context.jobset.is_elastic or not context.parts.holders:
        return None
    shrink = _plan_shrink_for_refused_jobs(context) or _plan_shrink_for_dependents(context)
    is_smaller = shrink and (context.jobset.min_replicas or 0) <= shrink.units < context.member_statuses.units
    return shrink if is_smaller else None


def _plan_shrink_for_refused_jobs(context: ReconcileContext) -> _ScheduledScaleDown | None:
    """Returns the shrink that releases the quota of the refused Jobs after the last existing Job."""
    rejection, jobset = write_rejections.get_write_rejection(context), context.jobset
    started = write_rejections.get_started_positions(context) if rejection else []
    if rejection is None or not started:
        return None
    due_at = write_rejections.get_deadline(context.options, context.jobs, rejection)
    if not jobset.restarts_on_resize:
        return _ScheduledScaleDown(jobset.allowed_units.round_up(max(started) + 1), due_at)
    # The resize recreates every Job, which succeeds only if a ResourceQuota caused the rejection.
    return (
        _ScheduledScaleDown(jobset.allowed_units.round_down(len(started)), due_at)
        if write_rejections.is_over_resource_quota(rejection)
        else None
    )


def _plan_shrink_for_dependents(context: ReconcileContext) -> _ScheduledScaleDown | None:
    """Returns the shrink that unblocks a replicated job that depends on all members, before Kueue would evict."""
    jobset, member_statuses = context.jobset, context.member_statuses
    if not (
        member_statuses.unready
        and member_statuses.can_continue
        and startup.has_waiting_dependents(jobset, context.jobs, jobset.scale_target or "")
    ):
        return None
    first_unready = next(position for position, member in enumerate(member_statuses.members) if not member.is_ready)
    due_at = _get_eviction_deadline(context)
    return _ScheduledScaleDown(jobset.allowed_units.round_down(first_unready), due_at) if due_at else None


def _evaluate_stored_growth(context: ReconcileContext) -> Growth | None:
    growth, requested = context.persisted.growth, context.jobset.requested_size
    if growth is None:
        return None

    # 1. After two consecutive growths, the first becomes the rollback target once its pods are ready.
    if growth.step and _are_new_pods_ready(context, parse_status_sizes(growth.step), growth):
        growth = growth.model_copy(update={"base": growth.step, "step": None})

    # 2. A rollback is cleared as soon as the requested size changes.
    if growth.since is None:
        return growth if parse_status_sizes(growth.target) == requested else None

    # 3. At the deadline, check only the new pods. An unready old pod does not fail the growth.
    deadline = get_readiness_deadline(growth.since, context.options, _get_eviction_deadline(context))
    if context.now < deadline and not _is_refused_permanently(context, growth):
        return growth
    if _are_new_pods_ready(context, context.running_size, growth):
        return None

    # 4. Kueue does not evict an elastic JobSet that has its minimum, so the new pods that are ready can stay.
    jobset, running = context.jobset, context.running_size
    if (
        context.member_statuses.can_continue
        and context.has_enough_ready_jobs(running)
        and not jobset.restarts_on_resize
    ):
        ready_prefix_length = 1 + max(
            position for position, member in enumerate(context.member_statuses.members) if member.is_ready
        )
        units = max(
            jobset.allowed_units.round_down(ready_prefix_length), jobset.count_units(parse_status_sizes(growth.base))
        )
        if units >= jobset.count_units(running):
            return None
        growth = growth.model_copy(update={"base": serialize_sizes(jobset.replace_units(running, units))})
    return _roll_back_growth(context, growth)


def _is_refused_permanently(context: ReconcileContext, growth: Growth) -> bool:
    rejection = write_rejections.get_write_rejection(context)
    if rejection is None or not write_rejections.is_permanent(context.jobs, rejection):
        return False
    missing_before = write_rejections.count_missing_jobs(context.jobset, context.jobs, parse_status_sizes(growth.base))
    return bool(
        write_rejections.count_missing_jobs(context.jobset, context.jobs, context.running_size) - missing_before
    )


def _are_new_pods_ready(context: ReconcileContext, size: Sizes, growth: Growth) -> bool:
    """Checks the pods beyond `growth.base`, or all pods if a resize restarts them: any may then be unschedulable."""
    return context.are_all_jobs_ready(
        size, baseline=None if context.jobset.restarts_on_resize else parse_status_sizes(growth.base)
    )


def build_backoff(options: Options) -> ExponentialBackoff:
    """Returns the backoff after granted pods have failed to start. Its first delay is `--growth-timeout`."""
    return ExponentialBackoff(timedelta(seconds=options.growth_timeout), _MAX_BACKOFF)


def _roll_back_growth(context: ReconcileContext, growth: Growth) -> Growth:
    return Growth(
        base=growth.base,
        target=serialize_sizes(context.jobset.requested_size),
        failures=growth.failures + 1,
        retry_at=context.now + build_backoff(context.options).compute_delay(growth.failures),
    )


def get_readiness_deadline(since: datetime, options: Options, eviction_deadline: datetime | None = None) -> datetime:
    """Returns when a growth that was granted at `since` is rolled back, unless its new pods are ready."""
    deadline = since + timedelta(seconds=options.growth_timeout)
    return min(deadline, eviction_deadline or deadline)


def _get_eviction_deadline(context: ReconcileContext) -> datetime | None:
    """Returns the time a margin before Kueue would evict the JobSet for its unready pods, if it would."""
    deadlines = []
    for holder in (holder for holder in context.parts.holders if holder.reserved):
        started, timeout = _get_pods_ready_timer(context.kueue_config, holder)
        if started and timeout is not None:
            deadlines.append(
                started + timeout - min(max(timeout / 4, _MIN_EVICTION_MARGIN), _MAX_EVICTION_MARGIN, timeout / 2)
            )
    return min(deadlines, default=None)


def _get_pods_ready_timer(config: KueueConfig | None, holder: Workload) -> tuple[datetime | None, timedelta | None]:
    """Returns the start time and the timeout of Kueue's `waitForPodsReady` timer for `holder`, if it is running."""
    ready = holder.get_condition(WorkloadCondition.PODS_READY)
    if config is None or (ready and ready.status):
        return None, None
    overrides = holder.pods_ready_timeouts if config.max_timeout_on_workload else PodsReadyTimeouts()
    if ready and ready.reason == WAIT_FOR_RECOVERY:
        return ready.since, overrides.recovery or config.recovery_timeout
    return holder.admitted_at, overrides.start or config.start_timeout


def get_reported_size(kueue_config: KueueConfig | None, growth: Growth | None, size: Sizes) -> Sizes:
    """Returns the size whose readiness is reported in `PodsReady`.

    If Kueue's timeout is unknown, the rollback may come too late, so the pods of an unfinished `growth` are excluded.
    """
    if kueue_config is None and growth and growth.since:
        return clamp_size(size, parse_status_sizes(growth.base))
    return size


def record_growth(context: ReconcileContext, growth: Growth | None, size: Sizes) -> Growth | None:
    """Returns a new `Growth` if `size` exceeds the running size, None once the new pods are ready, else `growth`."""
    if growth and growth.since:
        base, step = (
            serialize_sizes(_add_new_stages(context.stages, parse_status_sizes(stored_size), size))
            for stored_size in (growth.base, growth.step)
        )
        growth = growth.model_copy(update={"base": base, "step": step if growth.step else None})
    in_progress = growth if growth and growth.since else None
    before = _add_new_stages(context.stages, context.running_size, size)
    if context.running_size and exceeds_limit(size, before):
        return Growth(
            base=in_progress.base if in_progress else serialize_sizes(before),
            step=serialize_sizes(before) if in_progress else None,
            target=serialize_sizes(context.jobset.requested_size),
            since=context.now,
            failures=growth.failures if growth else 0,
        )
    if in_progress and _are_new_pods_ready(context, size, in_progress):
        return None
    return growth


def _add_new_stages(stages: Sequence[JobStage], previous_size: Sizes, size: Sizes) -> Sizes:
    """Returns `previous_size` plus the stages of `size` that have started since. A stage start is not a growth."""
    result = dict(previous_size)
    for stage in stages:
        if not count_pods(stage.filter_size(previous_size)):
            result |= stage.filter_size(size)
    return result


def get_requeue_time(context: ReconcileContext, growth: Growth | None) -> datetime | None:
    if growth and growth.since:
        return get_readiness_deadline(growth.since, context.options, _get_eviction_deadline(context))
    shrink = _plan_shrink(context)
    return get_earliest(get_backoff_end(growth, context.now), shrink.due_at if shrink else None)


def get_state_after_stop(context: ReconcileContext) -> PersistedState:
    """Returns the state to persist for a stopping JobSet: the size to requeue at, and any backoff."""
    persisted, holder = context.persisted.drop_transient_fields(), context.holder
    growth = persisted.growth
    if growth is None or growth.since is None:
        return persisted
    # An unfinished growth does not count as the last running size. It failed only on a `PodsReady` timeout.
    has_failed = holder and holder.eviction_reason == EvictionReason.PODS_READY_TIMEOUT
    rolled_back = _roll_back_growth(context, growth) if has_failed else None
    return replace(persisted, last_run_size=parse_status_sizes(growth.base), growth=rolled_back)
