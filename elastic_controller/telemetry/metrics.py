"""The Prometheus metrics served at /metrics."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime

import prometheus_client
from opentelemetry.exporter.prometheus import PrometheusMetricReader
from opentelemetry.metrics import Histogram, Observation
from opentelemetry.sdk.metrics import MeterProvider

from elastic_controller.jobset.controller.store_metrics import StoreMetrics
from elastic_controller.jobset.status.phases import Activity, Phase
from elastic_controller.kube.objects import Json
from elastic_controller.kueue.unrecognized_status import StatusKind
from elastic_controller.release import get_release_version
from elastic_controller.runtime import clock, faults
from elastic_controller.runtime.client import RequestRecord
from elastic_controller.telemetry.periods import EndedPeriod, find_ended_periods
from elastic_controller_api import ScaleStatus, State

_PREFIX = "elastic_controller_"
_DURATION_BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300, 900, 3600, 6 * 3600, 24 * 3600]


class Metrics:
    """The metrics of one process. The SDK keeps at most 2,000 label sets per metric, and aggregates the overflow."""

    def __init__(self) -> None:
        self._registry = prometheus_client.CollectorRegistry()
        prometheus_client.ProcessCollector(registry=self._registry)
        reader = PrometheusMetricReader(disable_target_info=True, scope_info_enabled=False, registry=self._registry)
        self._provider = MeterProvider([reader], shutdown_on_exit=False)
        self.meter = meter = self._provider.get_meter("elastic-controller")
        self._terminal_counters = {
            State.COMPLETED.value: meter.create_counter("jobset_completed", description="JobSets that completed"),
            State.FAILED.value: meter.create_counter("jobset_failed", description="JobSets that failed"),
        }
        self._requests = meter.create_counter(_PREFIX + "api_requests", description="Requests to the API server")
        self._errors = meter.create_counter(_PREFIX + "api_errors", description="Of those, failed or unanswered")
        self._restarts = meter.create_counter(_PREFIX + "watch_restarts", description="Watches that ended")
        self._faults = meter.create_counter(_PREFIX + "object_faults", description="Exceptions that one object caused")
        for step in faults.Step:
            self._faults.add(0, {"step": step.value})
        self._unrecognized = meter.create_counter(
            _PREFIX + "unrecognized_statuses", description="Statuses from Kueue that could not be classified"
        )
        for kind in StatusKind:
            self._unrecognized.add(0, {"kind": kind.value})
        self._queue_wait = self._create_histogram("queue_wait", "From joining the queue until admission")
        self._admission_to_jobs = self._create_histogram(
            "admission_to_jobs", "From seeing the admission until all Jobs exist"
        )
        self._scale = self._create_histogram("scale", "From seeing a new size until it is ready")
        self._growth = self._create_histogram("growth", "The same, for a size that is larger")
        self._quota_release = self._create_histogram(
            "give_way", "From a preemption or eviction until the quota is given"
        )
        meter.create_gauge(_PREFIX + "build_info", description="1, with the release").set(
            1, {"version": get_release_version()}
        )

    def add_scalar_gauge(self, name: str, description: str, read: Callable[[], int]) -> None:
        self.add_gauge(name, description, lambda: [Observation(read())])

    def add_gauge(self, name: str, description: str, read: Callable[[], Iterable[Observation]]) -> None:
        self.meter.create_observable_gauge(_PREFIX + name, [lambda _: read()], "", description)

    def add_store_gauges(self, store_metrics: StoreMetrics, is_leader: Callable[[], bool]) -> None:
        """Adds the gauges that are computed at each scrape. A standby omits them, to avoid double counting."""

        def add_leader_gauge(name: str, description: str, read: Callable[[], Iterable[Observation]]) -> None:
            self.add_gauge(name, description, lambda: read() if is_leader() else [])

        def observe_states() -> Iterator[Observation]:
            return (
                Observation(count, {"state": state}) for state, count in store_metrics.count_jobsets_by_state().items()
            )

        def observe_quota_without_pods() -> Iterator[Observation]:
            for (cluster_queue, resource), amount in store_metrics.compute_unused_quota().items():
                yield Observation(amount, {"cluster_queue": cluster_queue, "resource": resource})

        add_leader_gauge("jobsets", "JobSets by state", observe_states)
        add_leader_gauge(
            "stuck_pods",
            "Pods that outlast their grace period",
            lambda: [Observation(store_metrics.count_stuck_pods(clock.now()))],
        )
        add_leader_gauge(
            "quota_without_pods", "Quota that JobSets hold with no pod on a node", observe_quota_without_pods
        )

    def count_fault(self, fault: faults.Fault, _error: Exception) -> None:
        self._faults.add(1, {"step": fault.step.value})

    def count_unrecognized_status(self, kind: StatusKind) -> None:
        self._unrecognized.add(1, {"kind": kind.value})

    def record_request(self, request: RequestRecord) -> None:
        labels = {"method": request.method, "resource": request.resource, "code": str(request.code)}
        self._requests.add(1, labels)
        if not 200 <= request.code < 300:
            self._errors.add(1, labels)
        if request.method == "WATCH":
            self._restarts.add(1, {"resource": request.resource})

    def record_transition(self, jobset: Json, before: ScaleStatus, after: ScaleStatus, now: datetime) -> None:
        if after.state != before.state and (counter := self._terminal_counters.get(after.state or "")):
            counter.add(1, {"jobset_name": jobset["metadata"]["name"], "namespace": jobset["metadata"]["namespace"]})
        for finished in find_ended_periods(before, after, now) if after.phase else ():
            seconds = max(0.0, (finished.ended_at - finished.period.since).total_seconds())
            if finished.period.name in (Phase.YIELD, Phase.EVICTION):
                self._quota_release.record(seconds, {"how": finished.period.name})
            for histogram in self._select_histograms(finished, after) if after.state == State.RUNNING else ():
                histogram.record(seconds)

    def _select_histograms(self, finished: EndedPeriod, after: ScaleStatus) -> list[Histogram]:
        """Returns the histograms that record `finished`, a period that ended with the JobSet in the state Running."""
        name, is_in_start_phase = finished.period.name, finished.parent and finished.parent.name == Phase.START
        if name == Phase.WAITING:
            return [self._queue_wait]
        if name == Activity.CREATING_JOBS and is_in_start_phase and after.queue:
            return [self._admission_to_jobs]
        if name == Phase.SCALE and after.phase and after.phase.name == Phase.RUNNING:
            since = finished.period.since.replace(microsecond=0)
            has_grown = any(
                resize.after > resize.before and resize.at >= since for resize in (after.resizes or [])[-1:]
            )
            return [self._scale, self._growth] if has_grown else [self._scale]
        return []

    def render(self) -> bytes:
        return prometheus_client.generate_latest(self._registry)

    def _create_histogram(self, name: str, description: str) -> Histogram:
        return self.meter.create_histogram(
            _PREFIX + name, "s", description, explicit_bucket_boundaries_advisory=_DURATION_BUCKETS
        )
