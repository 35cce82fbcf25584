"""Output formatting for tables, documents and progress. Output to a pipe consists of plain, complete lines."""

import json
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import zip_longest

from elastic_controller.terminal import escape_line

_PROGRESS_INTERVAL_SECONDS = 5.0
_MIN_LAST_COLUMN_WIDTH = 30


def format_document(value: object, output: str, *, is_stream: bool = False) -> str:
    """Formats `value` as JSON or YAML. With `is_stream`, JSON takes one line and YAML starts with `---`."""
    if output == "json":
        return format_json_line(value) if is_stream else json.dumps(value, indent=2)
    import yaml

    plain = json.loads(json.dumps(value))
    return yaml.safe_dump(plain, sort_keys=False, explicit_start=is_stream, width=sys.maxsize).removesuffix("\n")


def format_json_line(value: object) -> str:
    """Returns single-line JSON. Non-printable characters are escaped, and other non-ASCII characters are kept."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return "".join(character if character.isprintable() else json.dumps(character)[1:-1] for character in text)


class Table:
    """Aligns rows in columns. Column widths persist between calls, as a watch needs, and only grow."""

    def __init__(self, *, is_wide: bool = False) -> None:
        self._widths: list[int] = []
        self._may_truncate = sys.stdout.isatty() and not is_wide

    def format_rows(self, rows: Iterable[Sequence[object]]) -> Iterator[str]:
        cells = [["-" if cell in (None, "") else escape_line(str(cell)) for cell in row] for row in rows]
        required_widths = (max(map(len, column)) for column in zip(*cells, strict=True))
        self._widths = list(map(max, zip_longest(self._widths, required_widths, fillvalue=0)))
        for *first, last in cells:
            start = "".join(cell.ljust(width + 3) for cell, width in zip(first, self._widths, strict=False))
            available_width = max(shutil.get_terminal_size().columns - len(start), _MIN_LAST_COLUMN_WIDTH)
            yield start + (
                f"{last[: available_width - 1]}…" if len(last) > available_width and self._may_truncate else last
            )


def format_age(since: datetime) -> str:
    seconds = max(0, int((datetime.now(UTC) - since).total_seconds()))
    units = ((86400, "d"), (3600, "h"), (60, "m"))
    return next((f"{seconds // size}{unit}" for size, unit in units if seconds >= 2 * size), f"{seconds}s")


class Progress:
    """A progress line on standard error: rewritten in place on a terminal, and printed periodically to a pipe."""

    def __init__(self, *, is_enabled: bool) -> None:
        self._is_enabled, self._is_interactive = is_enabled, is_enabled and sys.stderr.isatty()
        self._text, self._printed, self._printed_at = "", "", time.monotonic()

    def set_text(self, text: str) -> None:
        self._text = text
        if self._is_interactive:
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
        elif time.monotonic() - self._printed_at >= _PROGRESS_INTERVAL_SECONDS:
            self.commit_line()

    def clear_line(self) -> None:
        """Erases the progress line, so that other output can be printed."""
        if self._is_interactive:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def commit_line(self) -> None:
        """Prints the current text as a permanent line."""
        self.clear_line()
        if self._is_enabled and self._text != self._printed:
            print(self._text, file=sys.stderr, flush=True)
        self._printed, self._printed_at = self._text, time.monotonic()
