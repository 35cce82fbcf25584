"""The steps common to all reconcilers: wait for the stores, apply the planned writes, and record a rejection."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Generic

from elastic_controller.kube.objects import Kind
from elastic_controller.kube.writes import Event, Rejected, WriteStage
from elastic_controller.runtime import clock
from elastic_controller.runtime.apply import Applier, NoResponse, WriteError
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.expectations import Expectations
from elastic_controller.runtime.loop import Result
from elastic_controller.runtime.priority_queue import K
from elastic_controller.runtime.store import Store

log = logging.getLogger(__name__)

# The watch event for the controller's own write normally requeues the key well before this.
_RECHECK_STORES_SECONDS = 1.0
# Reporting a rejection is a status write, which triggers a retry. Reporting every new message could loop indefinitely.
_REJECTION_RETENTION = timedelta(seconds=30)


@dataclass(frozen=True)
class ReconcilePlan:
    """The writes and the requeue time that a reconciler has planned for one key."""

    stages: Sequence[WriteStage] = ()
    requeue_at: datetime | None = None
    partial: bool = False
    """A write was deferred to the next reconcile, so success does not clear an earlier rejection."""
    cooldown_seconds: float = 0.0
    """The minimum delay between these writes and the key's next reconcile."""
    emit: Callable[[Event], None] = lambda _: None
    span: Callable[[], AbstractContextManager[None]] = nullcontext
    """The context manager that is entered while the writes are sent."""
    on_success: Callable[[], None] = lambda: None
    """Called after all writes have succeeded."""


@dataclass
class _KeyState:
    """In-memory state between reconciles. It is dropped once a reconcile plans no writes, and a crash may lose it."""

    expectations: Expectations = field(default_factory=Expectations)
    rejected: Rejected | None = None
    keep_rejection_until: datetime | None = None


@dataclass
class ReconcileRunner(Generic[K]):
    client: Client
    stores: Mapping[Kind, Store]
    plan: Callable[[K, Rejected | None], Awaitable[ReconcilePlan]]
    """Plans the writes for a key, given the unresolved rejection of an earlier write, if any."""
    restore_rejection: Callable[[K], Rejected | None] = lambda _: None
    """Returns the rejection that an earlier process stored in a key's status, so that a restart does not clear it."""
    _states: dict[K, _KeyState] = field(default_factory=dict)

    async def reconcile(self, key: K) -> Result:
        # 1. Wait until the stores reflect this key's previous writes.
        state = self._states.get(key) or self._states.setdefault(key, _KeyState(rejected=self.restore_rejection(key)))
        if not await state.expectations.is_satisfied(self.client):
            return Result(skipped=True, requeue_after=_RECHECK_STORES_SECONDS)

        # 2. Decide, and send the writes.
        plan = await self.plan(key, state.rejected)
        errors = await self._apply_plan(key, plan, state) if any(plan.stages) else []

        # 3. Compute when to requeue the key.
        requeue_after = (plan.requeue_at - clock.now()).total_seconds() if plan.requeue_at else None
        if errors:
            # A requeue time in the past would bypass the backoff.
            return Result(failed=True, requeue_after=requeue_after if requeue_after and requeue_after > 0 else None)
        if plan.partial:
            return Result(skipped=True, requeue_after=requeue_after)
        if state.rejected:
            # The rejection is resolved. One more reconcile removes it from the status.
            state.rejected = state.keep_rejection_until = None
            return Result(requeue_after=0)
        if not any(plan.stages):
            del self._states[key]
        return Result(requeue_after=requeue_after, cooldown_seconds=plan.cooldown_seconds)

    async def _apply_plan(self, key: K, plan: ReconcilePlan, state: _KeyState) -> list[WriteError]:
        with plan.span():
            errors = await Applier(self.client, self.stores, state.expectations, plan.emit).apply(plan.stages)
            if no_response := next((error for error in errors if isinstance(error, NoResponse)), None):
                log.warning("%s: a write request received no response, will try again: %s", key, no_response.cause)
            if rejected := next((error for error in errors if isinstance(error, Rejected)), None):
                _record_rejection(key, state, rejected)
        if not errors:
            plan.on_success()
        return errors


def _record_rejection(key: object, state: _KeyState, rejected: Rejected) -> None:
    if state.keep_rejection_until and clock.now() <= state.keep_rejection_until:
        return
    if rejected != state.rejected:
        # The message is not logged, because it may quote a pod's environment.
        log.warning("%s: the API server rejected a write (%s), will try again", key, rejected.reason)
    state.rejected, state.keep_rejection_until = rejected, clock.now() + _REJECTION_RETENTION
