"""Formats log records as JSON or as text."""

import logging
from datetime import UTC, datetime
from typing import Literal

import orjson
from opentelemetry import trace

from elastic_controller.terminal import escape_line

LogFormat = Literal["json", "text"]


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "message": escape_line(record.getMessage()),
        }
        if (span := trace.get_current_span().get_span_context()).is_valid:
            line |= {"trace_id": trace.format_trace_id(span.trace_id), "span_id": trace.format_span_id(span.span_id)}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return orjson.dumps(line).decode()


class _TextFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return escape_line(super().formatMessage(record))


def _redact_header(record: logging.LogRecord) -> bool:
    """Replaces the OpenTelemetry SDK's message about an unparsable header, which would include the token."""
    record.msg, record.args = "an OTEL_*_HEADERS entry is ignored: write it as name=value, URL-encoded", ()
    return True


def log_to_stderr(format_: LogFormat = "text") -> None:
    logging.getLogger("opentelemetry.util.re").addFilter(_redact_header)
    handler = logging.StreamHandler()
    handler.setFormatter(
        _JsonFormatter() if format_ == "json" else _TextFormatter("%(asctime)s %(levelname)s %(message)s")
    )
    logging.basicConfig(level=logging.INFO, handlers=[handler])
