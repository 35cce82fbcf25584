"""Reconciles one JobSet: takes a snapshot, decides, and passes the plan to `ReconcileRunner`."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Protocol

from cachetools import LRUCache

from elastic_controller import tuning
from elastic_controller.jobset.controller import transforms
from elastic_controller.jobset.controller.dry_runs import DryRunner
from elastic_controller.jobset.controller.event_recorder import EventRecorder
from elastic_controller.jobset.controller.hidden_jobs import HiddenJobTracker
from elastic_controller.jobset.controller.indexes import JobSetKey
from elastic_controller.jobset.controller.informers import Informers
from elastic_controller.jobset.controller.kueue_lag import KueueLag
from elastic_controller.jobset.controller.stalls import JOBSET_UPDATE_FAILED, StallTracker
from elastic_controller.jobset.controller.status_limiter import StatusLimiter
from elastic_controller.jobset.decide import decide
from elastic_controller.jobset.lifecycle.forced_stop import force_stop
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.plan import NeedDryRuns, NeedPods, Plan, get_earliest
from elastic_controller.jobset.model.pod import get_job_uid
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.status.build import plan_internal_error
from elastic_controller.kube.kinds import JOB, POD, WORKLOAD
from elastic_controller.kube.objects import Json, get_label
from elastic_controller.kube.writes import Create, Event, Rejected
from elastic_controller.runtime import clock
from elastic_controller.runtime.client import Client, RequestError
from elastic_controller.runtime.faults import Step, report_fault
from elastic_controller.runtime.loop import Result
from elastic_controller.runtime.reconcile import ReconcilePlan, ReconcileRunner
from elastic_controller_api import ScaleStatus

_DecideFunction = Callable[[Snapshot, datetime], Plan | NeedPods | NeedDryRuns]
_FAULT_RETRY_INTERVAL = timedelta(minutes=1)
_MAX_UNWRITABLE = 1000


class Tracer(Protocol):
    """What the reconciler needs of `telemetry/traces.py`."""

    def get_traceparent(self, jobset: Json) -> str | None:
        """Returns the trace context for the JobSet's new pods."""

    def trace_writes(self, jobset: Json, status: ScaleStatus) -> AbstractContextManager[None]:
        """Returns the span around one pass's writes."""


@dataclass
class Reconciler:
    client: Client
    informers: Informers
    recorder: EventRecorder
    dry_runner: DryRunner
    tracer: Tracer
    options: Options
    process_started_at: datetime
    status_limiter: StatusLimiter
    kueue_lag: KueueLag

    def __post_init__(self) -> None:
        informers = self.informers
        self._runner = ReconcileRunner(
            self.client, informers.stores, self._compute_work, informers.get_stored_rejection
        )
        self._hidden_jobs, self._stalls = HiddenJobTracker(self.client), StallTracker()
        self._unwritable: LRUCache[JobSetKey, None] = LRUCache(_MAX_UNWRITABLE)

    async def reconcile(self, key: JobSetKey) -> Result:
        return await self._runner.reconcile(key)

    async def _compute_work(self, key: JobSetKey, rejected: Rejected | None) -> ReconcilePlan:
        """Returns the work of the regular decision, or of a forced stop if that is stalled and the JobSet must stop."""
        children = self.informers.snapshot_children(key, self.options)
        emit = partial(self.recorder.record_event, *key)
        if repairs := await self._hidden_jobs.plan_repairs(key, children):
            return ReconcilePlan(repairs.stages, clock.now(), partial=True, emit=emit)
        if children.stray_pods:
            # A snapshot must be consistent, and the stores may have changed during the reads of `plan_repairs`.
            children = self.informers.snapshot_children(key, self.options)
        children = replace(children, rejected=rejected, process_started_at=self.process_started_at)
        self._report_unwritable_status(key, rejected)

        # 1. Decide. A fault affects only this JobSet, and is reported in its status.
        plan, fault = None, self.informers.get_transform_fault(key)
        try:
            plan = None if fault else await self._compute_plan(key, children)
        except RequestError:
            raise
        except Exception as error:
            fault = report_fault(Step.DECISION, str(key), error)

        # 2. A forced stop does not depend on the regular decision.
        forced_at = self._stalls.update_stall_deadline(key, children, plan, clock.now())
        if forced_at and forced_at <= clock.now():
            stop = partial(force_stop, overdue=clock.now() - forced_at)
            forced = await self._decide(key, children, stop)
            self._stalls.record_forced_stop(key, forced, clock.now())
            if forced.writes or forced.requeue_at:
                return ReconcilePlan(forced.stages, forced.requeue_at, partial=True, emit=emit)
            forced_at = None
        if plan is None:
            fault_plan = plan_internal_error(children.jobset, str(fault), clock.now()) if children.jobset else Plan()
            return ReconcilePlan(
                fault_plan.stages, get_earliest(forced_at, clock.now() + _FAULT_RETRY_INTERVAL), partial=True, emit=emit
            )
        plan = self._stalls.delay_requeue(key, plan, clock.now())
        return self._build_work(
            key, children.jobset, replace(plan, requeue_at=get_earliest(plan.requeue_at, forced_at))
        )

    def _report_unwritable_status(self, key: JobSetKey, rejected: Rejected | None) -> None:
        """Records an event, since no condition can say why the JobSet's status is not written."""
        if rejected is None or rejected.reason != JOBSET_UPDATE_FAILED:
            self._unwritable.pop(key, None)
        elif key not in self._unwritable:
            self._unwritable[key] = None
            self.recorder.record_event(*key, Event(rejected.reason, rejected.message, warning=True))

    async def _compute_plan(self, key: JobSetKey, children: Snapshot) -> Plan:
        snapshot = self.informers.complete_snapshot(key, children)
        traceparent = self.tracer.get_traceparent(snapshot.jobset) if snapshot.jobset else None
        snapshot = replace(snapshot, traceparent=traceparent)
        return self.status_limiter.limit_status_write(key, snapshot, await self._decide(key, snapshot, decide))

    def _build_work(self, key: JobSetKey, jobset: Json | None, plan: Plan) -> ReconcilePlan:
        def span() -> AbstractContextManager[None]:
            return (
                self.tracer.trace_writes(jobset, plan.new_status or JobSet(jobset).status.scale)
                if jobset
                else nullcontext()
            )

        created = {write.kind for write in plan.writes if isinstance(write, Create)}

        def on_success() -> None:
            if jobset and WORKLOAD in created:
                self.kueue_lag.record_creation(self.informers.stores, jobset)

        # The pass after creating Jobs only updates the status, and should not compete with the creation of their pods.
        hold_seconds = tuning.POST_CREATE_DELAY_SECONDS if JOB in created else 0
        emit = partial(self.recorder.record_event, *key)
        return ReconcilePlan(plan.stages, plan.requeue_at, plan.partial, hold_seconds, emit, span, on_success)

    async def _decide(self, key: JobSetKey, snapshot: Snapshot, decision: _DecideFunction) -> Plan:
        """Calls `decision`, fetching whatever it asks for, until it returns a plan."""
        while True:
            match decision(self._hidden_jobs.drop_foreign_pods(key, snapshot), clock.now()):
                case NeedDryRuns(runs):
                    snapshot = replace(snapshot, dry_run_failures=await self.dry_runner.run(runs))
                case NeedPods():
                    snapshot = replace(snapshot, pods=await self._list_live_pods(key, snapshot))
                case Plan() as plan:
                    return plan

    async def _list_live_pods(self, key: JobSetKey, snapshot: Snapshot) -> list[Json]:
        pods = []
        for uid in (key.uid, *snapshot.former_uids):
            pods += await self.client.list(
                POD, key.namespace, f"{names.JOBSET_UID}={uid}", transforms.trim_pod_with_node_selector
            )
        # Any pod can be given one of the two labels.
        job_uids = {job["metadata"]["uid"] for job in snapshot.jobs}
        return [pod for pod in pods if get_label(pod, names.JOBSET_NAME) == key.name or get_job_uid(pod) in job_uids]
