"""An OTLP receiver on loopback, and a text timeline of the received spans."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from elastic_controller.sandbox.processes import LOOPBACK

_BAR_WIDTH = 44


@dataclass(frozen=True)
class Span:
    name: str
    trace_id: str
    span_id: str
    parent_id: str
    start: float
    end: float
    attributes: dict[str, str | int]


@dataclass
class Collector:
    endpoint: str = ""
    spans: list[Span] = field(default_factory=list)

    @property
    def environment(self) -> dict[str, str]:
        return {"OTEL_EXPORTER_OTLP_ENDPOINT": self.endpoint, "OTEL_BSP_SCHEDULE_DELAY": "100"}

    async def receive_spans(self, request: web.Request) -> web.Response:
        export = ExportTraceServiceRequest.FromString(await request.read())
        for span in (
            span for resource in export.resource_spans for scope in resource.scope_spans for span in scope.spans
        ):
            attributes = {
                attribute.key: attribute.value.int_value
                if attribute.value.HasField("int_value")
                else attribute.value.string_value
                for attribute in span.attributes
            }
            ids = span.trace_id.hex(), span.span_id.hex(), span.parent_span_id.hex()
            self.spans.append(
                Span(span.name, *ids, span.start_time_unix_nano / 1e9, span.end_time_unix_nano / 1e9, attributes)
            )
        return web.Response(content_type="application/x-protobuf")


@asynccontextmanager
async def collect_traces() -> AsyncIterator[Collector]:
    collector, app = Collector(), web.Application(client_max_size=16 * 2**20)
    app.router.add_post("/v1/traces", collector.receive_spans)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, LOOPBACK, 0).start()
        collector.endpoint = f"http://{LOOPBACK}:{runner.addresses[0][1]}"
        yield collector
    finally:
        await runner.cleanup()


def render_timeline(spans: Sequence[Span], root: Span) -> Iterator[str]:
    """Yields a line for `root` and each descendant. `reconcile` spans are collapsed into a count of their API calls."""
    scale = _BAR_WIDTH / max(root.end - root.start, 1e-9)

    def list_children(parent: Span) -> list[Span]:
        return sorted((other for other in spans if other.parent_id == parent.span_id), key=lambda child: child.start)

    def render_lines(span: Span, depth: int) -> Iterator[str]:
        offset = min(_BAR_WIDTH - 1, int((span.start - root.start) * scale))
        bar = " " * offset + "#" * max(1, min(_BAR_WIDTH - offset, round((span.end - span.start) * scale)))
        title = "  " * depth + span.name + (f" to {span.attributes['jobset.asked']}" if span.name == "scale" else "")
        requests = sum(len(list_children(child)) for child in list_children(span) if child.name == "reconcile")
        calls = f"  API calls: {requests}" if requests else ""
        yield f"{title:24}|{bar:{_BAR_WIDTH}}|{span.end - span.start:6.2f} s{calls}"
        for child in list_children(span):
            if child.name != "reconcile":
                yield from render_lines(child, depth + 1)

    return render_lines(root, 0)
