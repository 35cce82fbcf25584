"""Records a failed start or growth, so that it is reported once and retried only after a backoff.

The state is stored in `status.scale.setback`, since Kueue may delete the affected Workload.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from elastic_controller.backoff import ExponentialBackoff, get_backoff_end
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.sizes import Sizes, exceeds_limit
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import compute_digest, format_timestamp
from elastic_controller_api import BackoffState, PreemptionBackoff

_RELEASED_GRANT_BACKOFF = ExponentialBackoff(timedelta(seconds=2), timedelta(minutes=5))
_LOST_PART_BACKOFF = ExponentialBackoff(timedelta(seconds=10), timedelta(minutes=30))
_PREEMPTION_BACKOFF = ExponentialBackoff(timedelta(minutes=1), timedelta(minutes=30))
_SHORT_GRANT_DURATION, _SHORT_GRANT_THRESHOLD = timedelta(minutes=5), 2


class Pause(NamedTuple):
    reason: Reason
    cause: str
    until: datetime

    @property
    def message(self) -> str:
        return f"{self.cause}. It asks again at {format_timestamp(self.until)}"


def create_indefinite_backoff(context: ReconcileContext, reason: Reason, message: str) -> BackoffState:
    """Returns a backoff without `retry_at`, which does not expire with time."""
    return BackoffState(reason=reason, message=message, spec_digest=context.compute_spec_digest(reason))


def compute_failure_backoff(
    context: ReconcileContext, reason: Reason, message: str, policy: ExponentialBackoff, workload: str | None = None
) -> BackoffState:
    """Returns the backoff after one more failure with `reason`. Another reason resets the failure count."""
    previous = context.persisted.backoff
    failures = previous.failures if previous and previous.reason == reason else 0
    changes = {"workload": workload, "failures": failures + 1, "retry_at": context.now + policy.compute_delay(failures)}
    return create_indefinite_backoff(context, reason, message).model_copy(update=changes)


def compute_released_grant_backoff(context: ReconcileContext, message: str) -> BackoffState:
    """Returns the backoff for a grant that is released unused. An active backoff is not incremented."""
    # Jitter keeps JobSets that were granted the same quota from requesting it again simultaneously.
    jitter = int(compute_digest(context.jobset.uid)[:4], 16) / 0xFFFF
    policy = replace(_RELEASED_GRANT_BACKOFF, initial_delay=_RELEASED_GRANT_BACKOFF.initial_delay * (1 + jitter))
    reason = Reason.GRANT_GIVEN_BACK
    return context.persisted.get_active_backoff(reason, context.now) or compute_failure_backoff(
        context, reason, message, policy
    )


def compute_lost_part_backoff(context: ReconcileContext, workload: str, message: str) -> BackoffState:
    """Returns the backoff for the lost part `workload`. A loss counts once, however long its pods take to terminate.

    The backoff always outlasts the part, so that the part's replacement is not admitted before a preemptor.
    """
    min_delay, previous = _LOST_PART_BACKOFF.initial_delay, context.persisted.backoff
    if not (previous and previous.retry_at and (previous.reason, previous.workload) == (Reason.PART_LOST, workload)):
        return compute_failure_backoff(context, Reason.PART_LOST, message, _LOST_PART_BACKOFF, workload)
    if context.now + min_delay / 2 <= previous.retry_at:
        return previous
    return previous.model_copy(update={"retry_at": context.now + min_delay})


def compute_preemption_backoff(persisted: PersistedState, holder: Workload, now: datetime) -> PreemptionBackoff | None:
    """Returns the updated count of short grants, for a `holder` whose pods are being stopped.

    If borrowing Workloads may preempt, Kueue can enter a preemption cycle. The backoff breaks the cycle.
    """
    stored, admitted_at, eviction = persisted.preemption_backoff, holder.admitted_at, holder.eviction
    if admitted_at is None or eviction is None or (stored and stored.admitted_at == admitted_at):
        return stored
    if eviction.since - admitted_at > _SHORT_GRANT_DURATION:
        return None
    if not holder.is_preempted_by_borrower:
        return stored
    count = stored.count + 1 if stored else 1
    if count <= _SHORT_GRANT_THRESHOLD:
        return PreemptionBackoff(count=count, admitted_at=admitted_at)
    retry_at = now + _PREEMPTION_BACKOFF.compute_delay(count - _SHORT_GRANT_THRESHOLD - 1)
    return PreemptionBackoff(count=count, admitted_at=admitted_at, retry_at=retry_at)


def get_request_pause(persisted: PersistedState, now: datetime) -> Pause | None:
    """Returns the active pause of quota requests that ends last, if any."""
    pauses = []
    if (backoff := persisted.backoff) and backoff.reason == Reason.GRANT_GIVEN_BACK and backoff.retry_at:
        pauses.append(Pause(Reason.GRANT_GIVEN_BACK, backoff.message, backoff.retry_at))
    if (preemption_backoff := persisted.preemption_backoff) and preemption_backoff.retry_at:
        cause = f"Other queues have taken back its last {preemption_backoff.count} grants within minutes"
        pauses.append(Pause(Reason.PREEMPTED_REPEATEDLY, cause, preemption_backoff.retry_at))
    return max((pause for pause in pauses if now < pause.until), key=lambda pause: pause.until, default=None)


def get_growth_pause(persisted: PersistedState, now: datetime) -> Pause | None:
    """Returns the result of `get_request_pause`, or else the active pause after a lost part."""
    backoff = persisted.backoff
    if backoff and backoff.reason == Reason.PART_LOST and (retry_at := get_backoff_end(backoff, now)):
        return get_request_pause(persisted, now) or Pause(Reason.PART_LOST, backoff.message, retry_at)
    return get_request_pause(persisted, now)


def format_retry_notice(retry_at: datetime) -> str:
    """Returns the sentence that ends the message of a growth backoff."""
    return f"It will try again at {format_timestamp(retry_at)}, or as soon as another size is asked for"


def clear_backoff_on_success(
    context: ReconcileContext, backoff: BackoffState | None, size: Sizes
) -> BackoffState | None:
    """Returns `backoff`, or None if running at `size` is a success, which resets the failure count."""
    if backoff is None:
        return None
    if backoff.reason == Reason.GRANT_GIVEN_BACK:
        return None if exceeds_limit(size, context.running_size) else backoff
    if backoff.reason == Reason.FAILED_TO_START and size != context.due_size:
        return backoff  # The failure concerns a stage that was to start beside the running stages.
    if backoff.reason == Reason.PART_LOST:
        is_expired = not get_backoff_end(backoff, context.now)
        return None if is_expired and exceeds_limit(size, context.running_size) else backoff
    return None if context.are_all_jobs_ready(size) else backoff
