"""One trace per JobSet.

A span that lasts for days cannot be held in memory. Its start time is stored in the JobSet's status, its id is derived
from that, and the process that observes its end exports the complete span.
"""

import hashlib
import logging
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.sdk.resources import SERVICE_NAME, OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator
from opentelemetry.sdk.trace.sampling import Decision
from opentelemetry.trace import NonRecordingSpan, SpanContext, SpanKind, StatusCode, TraceFlags
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.status.phases import Phase
from elastic_controller.kube.objects import Json, get_annotation
from elastic_controller.runtime.client import RequestRecord
from elastic_controller.telemetry.periods import find_ended_periods
from elastic_controller_api import Period, ScaleStatus, State

log = logging.getLogger(__name__)

TRACEPARENT = "traceparent"
_FLUSH_TIMEOUT = 2.0
_PROPAGATOR = TraceContextTextMapPropagator()
Attributes = Mapping[str, str | int]


def _derive_id(size: int, *parts: object) -> int:
    """Returns a trace or span id of `size` bytes, derived deterministically from `parts`."""
    return int.from_bytes(hashlib.sha256("\n".join(map(str, parts)).encode()).digest()[:size])


def _derive_span_id(jobset: Json, period: Period | None) -> int:
    """Returns the span id of `period`, or of the JobSet's lifetime span if `period` is None."""
    return _derive_id(
        8, "span", jobset["metadata"]["uid"], *((period.name, _to_nanoseconds(period.since)) if period else ())
    )


def _to_nanoseconds(time: datetime) -> int:
    return round(time.timestamp() * 1e6) * 1000


def _extract_submitter_context(jobset: Json) -> Context:
    return _PROPAGATOR.extract({TRACEPARENT: get_annotation(jobset, TRACEPARENT)}, Context())


def _get_trace_owner(jobset: Json) -> Json:
    """Returns the JobSet that owns the trace: the manager's for a copy on a MultiKueue worker, else `jobset`."""
    if not roles.is_on_worker(jobset):
        return jobset
    return {
        "metadata": {"uid": get_annotation(jobset, names.MANAGER_UID), "annotations": jobset["metadata"]["annotations"]}
    }


def _format_traceparent(context: Context) -> str | None:
    carrier: dict[str, str] = {}
    _PROPAGATOR.inject(carrier, context)
    return carrier.get(TRACEPARENT)


class _PresetIdGenerator(RandomIdGenerator):
    preset: SpanContext | None = None

    def generate_span_id(self) -> int:
        return self.preset.span_id if self.preset else super().generate_span_id()

    def generate_trace_id(self) -> int:
        return self.preset.trace_id if self.preset else super().generate_trace_id()


class NoOpTraces:
    """Exports nothing. Pods still get the submitter's trace context, if there is one."""

    def get_traceparent(self, jobset: Json) -> str | None:
        return _format_traceparent(_extract_submitter_context(jobset)) if get_annotation(jobset, TRACEPARENT) else None

    @contextmanager
    def trace_writes(self, jobset: Json, status: ScaleStatus) -> Iterator[None]:
        yield

    def record_request(self, request: RequestRecord) -> None:
        pass

    def record_transition(self, jobset: Json, before: ScaleStatus, after: ScaleStatus, now: datetime) -> None:
        pass

    def close(self) -> None:
        pass


def _create_exporter(protocol: str) -> SpanExporter:
    """Imports the exporter for `protocol` lazily, because it loads protobuf and a network client."""
    if protocol == "grpc":
        from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

        return over_grpc.OTLPSpanExporter()
    from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

    return over_http.OTLPSpanExporter()


class Traces(NoOpTraces):
    def __init__(self, protocol: str = "") -> None:
        has_service_name = SERVICE_NAME in OTELResourceDetector().detect().attributes
        resource = Resource.create({} if has_service_name else {SERVICE_NAME: "elastic-controller"})
        self._ids = _PresetIdGenerator()
        self._provider = TracerProvider(resource=resource, id_generator=self._ids, shutdown_on_exit=False)
        # BatchSpanProcessor exports from its own thread, and drops spans when its queue is full.
        self._provider.add_span_processor(BatchSpanProcessor(_create_exporter(protocol)))
        self._tracer = self._provider.get_tracer("elastic-controller")

    def get_traceparent(self, jobset: Json) -> str | None:
        return _format_traceparent(self._build_parent_context(jobset, None))

    @contextmanager
    def trace_writes(self, jobset: Json, status: ScaleStatus) -> Iterator[None]:
        parent = self._build_parent_context(jobset, status.activity or status.phase)
        with self._tracer.start_as_current_span("reconcile", parent, record_exception=False):
            yield

    def record_request(self, request: RequestRecord) -> None:
        if not trace.get_current_span().is_recording():
            return
        attributes: Attributes = {
            "http.request.method": request.method,
            "url.path": request.path,
            "http.response.status_code": request.code,
        }
        name = f"{request.method} {request.resource}"
        span = self._tracer.start_span(name, kind=SpanKind.CLIENT, attributes=attributes, start_time=request.started)
        if not 200 <= request.code < 300:
            span.set_status(StatusCode.ERROR)
        span.end()

    def record_transition(self, jobset: Json, before: ScaleStatus, after: ScaleStatus, now: datetime) -> None:
        """Exports the spans that a status change ends. `after` has no phase if the JobSet was deleted."""
        if before.phase and before.phase.name == Phase.FINISH:
            return
        status_attributes: Attributes = {
            "jobset.asked": before.requested,
            "jobset.granted": before.granted,
            "jobset.queue": before.queue or "",
            "jobset.flavor": before.flavor or "",
        }
        if before.cluster:
            status_attributes = {**status_attributes, "jobset.cluster": before.cluster}
        if before.parts:
            status_attributes = {**status_attributes, "jobset.parts": len(before.parts)}
        if before.yielding:
            given = before.yielding.units_before - before.granted
            status_attributes = {
                **status_attributes,
                "jobset.yielded": given,
                "jobset.preemptor": before.yielding.preemptor,
            }
        for finished in find_ended_periods(before, after, now):
            self._export_span(
                jobset,
                finished.period,
                self._build_parent_context(jobset, finished.parent),
                finished.ended_at,
                status_attributes,
            )
        if after.phase is None or after.phase.name == Phase.FINISH:
            outcome: Attributes = {"jobset.outcome": after.state or "Deleted"}
            self._export_span(
                jobset,
                after.phase or Period(name=Phase.FINISH, since=now),
                self._build_parent_context(jobset, None),
                now,
                outcome,
            )
            parent = (
                self._build_parent_context(_get_trace_owner(jobset), None)
                if roles.is_on_worker(jobset)
                else _extract_submitter_context(jobset)
            )
            self._export_span(jobset, None, parent, now, outcome)

    def close(self) -> None:
        """Flushes pending spans, waiting at most `_FLUSH_TIMEOUT` seconds for an unreachable collector."""
        flush = threading.Thread(target=self._provider.shutdown, daemon=True)
        flush.start()
        flush.join(_FLUSH_TIMEOUT)

    def _build_span_context(self, jobset: Json, period: Period | None) -> SpanContext:
        submitter = _extract_submitter_context(jobset)
        given = trace.get_current_span(submitter).get_span_context()
        trace_id = (
            given.trace_id if given.is_valid else _derive_id(16, "trace", _get_trace_owner(jobset)["metadata"]["uid"])
        )
        sampled = (
            self._provider.sampler.should_sample(submitter, trace_id, "jobset").decision is Decision.RECORD_AND_SAMPLE
        )
        flags = TraceFlags(TraceFlags.SAMPLED if sampled else TraceFlags.DEFAULT)
        return SpanContext(trace_id, _derive_span_id(jobset, period), is_remote=False, trace_flags=flags)

    def _build_parent_context(self, jobset: Json, period: Period | None) -> Context:
        return trace.set_span_in_context(NonRecordingSpan(self._build_span_context(jobset, period)), Context())

    def _export_span(
        self, jobset: Json, period: Period | None, parent: Context, until: datetime, status_attributes: Attributes
    ) -> None:
        metadata = jobset["metadata"]
        since = period.since if period else datetime.fromisoformat(metadata["creationTimestamp"])
        attributes = {"k8s.namespace.name": metadata["namespace"], "jobset.name": metadata["name"], **status_attributes}
        self._ids.preset = self._build_span_context(jobset, period)
        try:
            name = period.name if period else "jobset"
            span = self._tracer.start_span(name, parent, attributes=attributes, start_time=_to_nanoseconds(since))
        finally:
            self._ids.preset = None
        if status_attributes.get("jobset.outcome") == State.FAILED:
            span.set_status(StatusCode.ERROR)
        span.end(_to_nanoseconds(max(since, until)))


def create_traces_from_environment() -> NoOpTraces:
    def read_setting(*names: str) -> str:
        return next(filter(None, (os.environ.get(f"OTEL_{name}", "").strip() for name in names)), "").lower()

    exporter = read_setting("TRACES_EXPORTER")
    is_enabled = exporter == "otlp" or read_setting("EXPORTER_OTLP_TRACES_ENDPOINT", "EXPORTER_OTLP_ENDPOINT")
    if not is_enabled or exporter == "none" or read_setting("SDK_DISABLED") == "true":
        return NoOpTraces()
    protocol = read_setting("EXPORTER_OTLP_TRACES_PROTOCOL", "EXPORTER_OTLP_PROTOCOL")
    if protocol not in ("", "http/protobuf", "grpc") or exporter not in ("", "otlp"):
        log.warning(
            "tracing is disabled: only OTLP over http/protobuf or grpc is supported, not %s", protocol or exporter
        )
        return NoOpTraces()
    try:
        return Traces(protocol)
    except ValueError as error:
        log.warning("tracing is disabled: invalid OTEL_* setting: %s", error)
        return NoOpTraces()
