"""Decides when an elastic JobSet grows, since each resize pauses or restarts its application.

Pods are added only after the scale-up search and any `growthDelaySeconds`. Meanwhile the holder keeps the admitted
quota, so several admissions cause one resize. That quota has no pods, and is yielded first to a preemptor.

After repeated yields, the JobSet backs off from requesting quota, which leaves it free for the next preemptor.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import chain
from typing import NamedTuple

from elastic_controller.backoff import ExponentialBackoff, get_backoff_end
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes, serialize_sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.backoffs import Pause
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import MAX_INT32
from elastic_controller_api import Pacing, YieldBackoff

_SEARCH_STEP_TIMEOUT = timedelta(seconds=6)
"""The maximum time from the search's last admission or request until pods are added."""
_MAX_SEARCH_DELAY = timedelta(seconds=30)
"""The maximum time for which a search delays the pods of admitted quota."""
_YIELD_BACKOFF_RESET_AFTER = timedelta(minutes=5)
_MAX_YIELD_BACKOFF = timedelta(minutes=15)


class PacingResult(NamedTuple):
    size: Sizes
    """The size to run at now."""
    pacing: Pacing | None = None
    grows_at: datetime | None = None
    """Set while a growth is delayed."""


def pace_growth(
    context: ReconcileContext,
    pacing: Pacing | None,
    usable: Sizes,
    holders: Sequence[Workload],
    *,
    has_desired_size: bool,
    is_search_over: bool,
) -> PacingResult:
    """Returns how much of the `usable` size to run at now, and the `Pacing` to store."""
    jobset, now = context.jobset, context.now
    delay = timedelta(seconds=jobset.scale.growth_delay_seconds or 0)
    stored = (pacing if context.running_size else None) or Pacing(resized_at=now)
    base = Pacing(resized_at=stored.resized_at, yield_backoff=stored.yield_backoff)
    if not jobset.is_elastic:
        return PacingResult(usable)
    requested, running = jobset.count_units(jobset.requested_size), jobset.count_units(context.running_size)
    searched_units = requested if stored.searched_units == requested else None

    # 1. A start or a user's scale-up uses the available capacity immediately. Only a later growth is delayed.
    unused_quota_since = due_at = stored.unused_quota_since or now
    if searched_units == requested:
        due_at = (stored.resized_at if has_desired_size else unused_quota_since) + delay

    # 2. The search acquires quota in several consecutive admissions. Combine them into one resize.
    if not is_search_over:
        admission_times = (holder.admitted_at or unused_quota_since for holder in holders)
        request_times = (min(each.edited_at, now) for each in context.workloads if each.is_queueing and each.edited_at)
        last_step_at = max(chain(admission_times, request_times))
        due_at = max(due_at, min(last_step_at + _SEARCH_STEP_TIMEOUT, unused_quota_since + _MAX_SEARCH_DELAY))

    if 0 < running < jobset.count_units(usable) and now < due_at:
        delayed = base.model_copy(update={"unused_quota_since": unused_quota_since, "searched_units": searched_units})
        return PacingResult(jobset.replace_units(usable, running), delayed, due_at)
    if not (delay or jobset.restarts_on_resize):
        return PacingResult(usable, base if base.yield_backoff else None)
    return PacingResult(
        usable, base.model_copy(update={"searched_units": requested if is_search_over else searched_units})
    )


def record_resize(
    jobset: JobSet, running_size: Sizes, pacing: Pacing | None, size: Sizes, now: datetime
) -> Pacing | None:
    """Returns the `Pacing` to store, given the final `size` of this reconcile."""
    units, running = jobset.count_units(size), jobset.count_units(running_size)
    if pacing is None or units == running:
        return pacing
    backoff = pacing.yield_backoff
    if backoff and backoff.regrown_at is None and units > running:
        backoff = backoff.model_copy(update={"regrown_at": now, "retry_at": None})
    return pacing.model_copy(update={"resized_at": now, "yield_backoff": backoff})


def record_yield(context: ReconcileContext, pacing: Pacing | None) -> Pacing:
    """Returns `pacing` for a JobSet that stops pods for a preemptor now. Yields with no growth between count once."""
    now, pacing = context.now, pacing or Pacing(resized_at=context.now)
    previous, count = pacing.yield_backoff, 1
    if previous:
        if previous.regrown_at is None:
            return pacing
        if now - previous.regrown_at <= _YIELD_BACKOFF_RESET_AFTER:
            count = min(max(previous.count, 1) + 1, MAX_INT32)
    policy = ExponentialBackoff(timedelta(seconds=context.options.yield_backoff), _MAX_YIELD_BACKOFF)
    retry_at = now + policy.compute_delay(count - 2) if count > 1 and policy.initial_delay else None
    backoff = YieldBackoff(count=count, target=serialize_sizes(context.jobset.requested_size), retry_at=retry_at)
    return pacing.model_copy(update={"yield_backoff": backoff})


def get_yield_pause(jobset: JobSet, running_size: Sizes, pacing: Pacing | None, now: datetime) -> Pause | None:
    """Returns the active growth pause caused by repeated yields, if any."""
    backoff = pacing.yield_backoff if pacing else None
    if backoff is None or not (retry_at := get_backoff_end(backoff, now)):
        return None
    has_minimum = jobset.min_replicas is not None and jobset.min_replicas <= jobset.count_units(running_size)
    if not has_minimum or backoff.target != serialize_sizes(jobset.requested_size):
        return None
    cause = f"Growth is paused, since it has yielded {backoff.count} times in quick succession"
    return Pause(Reason.PREEMPTED_REPEATEDLY, cause, retry_at)
