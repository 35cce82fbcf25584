"""Forwards API requests and JobSet status changes to the traces and the metrics."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.status import phases
from elastic_controller.kube.objects import Json
from elastic_controller.runtime.client import RequestRecord
from elastic_controller.telemetry.metrics import Metrics
from elastic_controller.telemetry.traces import NoOpTraces
from elastic_controller_api import ScaleStatus, State


@dataclass(frozen=True)
class Observer:
    traces: NoOpTraces = field(default_factory=NoOpTraces)
    metrics: Metrics = field(default_factory=Metrics)

    def record_request(self, request: RequestRecord) -> None:
        self.traces.record_request(request)
        self.metrics.record_request(request)

    def record_jobset_change(self, old: Json, new: Json | None) -> None:
        """Records a change from a watch event, so that a status write counts even if its response was lost."""
        old_status, new_status = roles.get_local_scale_status(old), roles.get_local_scale_status(new) if new else {}
        if new and all(old_status.get(key) == new_status.get(key) for key in ("phase", "activity")):
            return
        is_deleted = new is None or new["metadata"]["uid"] != old["metadata"]["uid"]
        before = ScaleStatus.model_validate(old_status)
        after = ScaleStatus.model_validate({} if is_deleted else new_status)
        if not (before.phase or after.phase) or not (is_deleted or after.phase):
            return
        if not before.phase and after.queue and after.state == State.RUNNING:
            wait_period = phases.get_initial_period(JobSet(old))
            before = ScaleStatus(phase=wait_period, queue=after.queue, requested=after.requested)
        now = max((period.since for period in (after.phase, after.activity) if period), default=datetime.now(UTC))
        self.traces.record_transition(old, before, after, now)
        self.metrics.record_transition(old, before, after, now)
