"""`spec.scale.onLoss: Shrink`: removes members that are not replaced in time, and grows again after a backoff.

This module only lowers the desired size. `policies/members/index_ordering.py` selects the missing members for removal.
"""

from datetime import datetime, timedelta

from elastic_controller.backoff import ExponentialBackoff, get_backoff_end
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import get_earliest
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import format_timestamp
from elastic_controller_api import MemberLoss

_DEFAULT_TIMEOUT_SECONDS = 300
_MIN_BACKOFF, _MAX_BACKOFF = timedelta(seconds=10), timedelta(minutes=20)


def get_replace_timeout(jobset: JobSet) -> timedelta:
    return timedelta(seconds=jobset.scale.replace_timeout_seconds or _DEFAULT_TIMEOUT_SECONDS)


def evaluate_loss(context: ReconcileContext) -> MemberLoss | None:
    """Returns the stored `MemberLoss`, updated with the members whose replace timeout has just expired."""
    jobset, member_statuses, now = context.jobset, context.member_statuses, context.now
    if not jobset.shrinks_on_loss:
        return None
    requested = jobset.count_units(jobset.requested_size)
    timeout = get_replace_timeout(jobset)
    stored = context.persisted.loss
    stored = (
        stored
        if stored and stored.requested_units == requested and stored.kept_units >= (jobset.min_replicas or 0)
        else None
    )

    overdue_count = sum(since + timeout <= now for since in member_statuses.missing_since.values())
    if overdue_count:
        failures = stored.failures if stored else 0
        retry_at = now + ExponentialBackoff(max(timeout, _MIN_BACKOFF), _MAX_BACKOFF).compute_delay(failures)
        kept_units = jobset.allowed_units.round_down(member_statuses.units - overdue_count)
        return MemberLoss(kept_units=kept_units, requested_units=requested, failures=failures + 1, retry_at=retry_at)
    has_recovered = stored and member_statuses.units > stored.kept_units and not member_statuses.unready
    return None if has_recovered else stored


def get_requeue_time(context: ReconcileContext, loss: MemberLoss | None, size: Sizes) -> datetime | None:
    """Returns when the next member's replace timeout or the backoff of `loss` expires."""
    if not context.jobset.shrinks_on_loss:
        return None
    timeout = get_replace_timeout(context.jobset)
    deadlines = [since + timeout for since in context.get_member_statuses(size).missing_since.values()]
    return get_earliest(*deadlines, get_backoff_end(loss, context.now))


def describe_loss(jobset: JobSet, loss: MemberLoss) -> str:
    return (
        f"Gave up members that were not ready for {get_replace_timeout(jobset).total_seconds():g} s, "
        f"and kept {loss.kept_units}. "
        f"It will try to grow again at {format_timestamp(loss.retry_at)}, or as soon as another size is asked for"
    )
