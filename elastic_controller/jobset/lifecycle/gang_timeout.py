"""Releases the quota of a queued JobSet whose required Jobs are rejected, and requeues it after a backoff.

`quota/elastic/rollback.py` handles a JobSet that can continue at a smaller size.
"""

from datetime import datetime

from elastic_controller.jobset.model.actions import Stop
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.quota import backoffs, write_rejections
from elastic_controller.jobset.quota.elastic import rollback
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import get_condition_message
from elastic_controller.kube.objects import format_timestamp
from elastic_controller_api import BackoffState, State


def get_deadline(context: ReconcileContext) -> datetime | None:
    """Returns when the JobSet releases its quota, if it holds quota and its required Jobs are being rejected."""
    rejection = write_rejections.get_write_rejection(context)
    if rejection is None or context.persisted.is_growing or write_rejections.get_started_positions(context):
        return None
    return write_rejections.get_deadline(context.options, context.jobs, rejection)


def check_gang_timeout(context: ReconcileContext) -> Stop | None:
    """Returns a `Stop` from the deadline until the backoff expires or the JobSet is edited."""
    backoff = context.persisted.get_active_backoff(Reason.GANG_INCOMPLETE, context.now) or _create_backoff_on_timeout(
        context
    )
    if backoff is None or backoff.retry_at is None:
        return None
    until = format_timestamp(backoff.retry_at)
    message = f"Not all Jobs could start, so it gave up its quota until {until}. {backoff.message}"
    return Stop(State.BLOCKED, Reason.GANG_INCOMPLETE, message, requeue_at=backoff.retry_at, backoff=backoff)


def _create_backoff_on_timeout(context: ReconcileContext) -> BackoffState | None:
    timeout_at = get_deadline(context)
    if timeout_at is None or context.now < timeout_at:
        return None
    return create_backoff(context, get_condition_message(context.jobset.raw, ConditionType.WRITE_REFUSED))


def create_backoff(context: ReconcileContext, cause: str) -> BackoffState:
    """Returns the backoff state that makes `check_gang_timeout` stop the JobSet until the backoff expires."""
    return backoffs.compute_failure_backoff(
        context, Reason.GANG_INCOMPLETE, cause, rollback.build_backoff(context.options)
    )
