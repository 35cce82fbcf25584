"""Collects the measurements of the benchmark cases and prints them as a table."""

import sys
from collections import defaultdict
from collections.abc import Awaitable, Mapping
from statistics import median

from rich import box
from rich.console import Console
from rich.table import Table

Measurements = dict[str, float]
"""Values by the title of their row."""


class Column:
    """The measurements of one table column. A row that is measured several times keeps every value."""

    def __init__(self) -> None:
        self.values: defaultdict[str, list[float]] = defaultdict(list)

    async def record_case(self, step: str, case: Awaitable[Measurements]) -> None:
        print(f"  {step}", file=sys.stderr, flush=True)
        self.add_results(await case)

    def add_results(self, results: Measurements) -> None:
        for title, value in results.items():
            self.values[title].append(value)
            print(f"    {title}: {_format_number(value)}", file=sys.stderr, flush=True)

    def format_cell(self, title: str) -> str:
        """Returns the median, followed by the minimum and the maximum if they differ."""
        if not (values := self.values.get(title)):
            return ""
        median_text, min_text, max_text = map(_format_number, (median(values), min(values), max(values)))
        return median_text if min_text == max_text else f"{median_text} ({min_text} to {max_text})"


def compute_ratios(slower: Column, faster: Column) -> Column:
    """Divides one column's times by the other's, run by run."""
    column = Column()
    for title, values in slower.values.items():
        if title.endswith(("(s)", "(ms)")) and title in faster.values:
            column.values[title] = [slow / fast for slow, fast in zip(values, faster.values[title], strict=True)]
    return column


def print_table(columns: Mapping[str, Column]) -> None:
    table = Table("", *columns, box=box.MARKDOWN)
    for title in dict.fromkeys(title for column in columns.values() for title in column.values):
        table.add_row(title, *(column.format_cell(title) for column in columns.values()))
    Console(width=250, markup=False, highlight=False).print(table)


def _format_number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.3g}"
