"""Draws the medians of a Markdown page's comparison with upstream as an SVG of bars, on standard output."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

_CONTENDERS = ("Ours", "Upstream", "Strict floor", "Floor")
_LABEL_WIDTH, _BAR_WIDTH, _ROW_HEIGHT = 110, 420, 20


def parse_rows(page: str) -> Iterator[tuple[str, dict[str, str]]]:
    columns: list[str] = []
    for line in (line.strip() for line in page.splitlines() if line.startswith("|") and "---" not in line):
        title, *cells = (cell.strip() for cell in line[1:-1].split("|"))
        if not title:
            columns = cells
        elif _CONTENDERS[0] in columns:
            results = zip(columns, cells, strict=True)
            yield title, {column: cell.split()[0] for column, cell in results if cell and column in _CONTENDERS}


def render_svg(page: str) -> str:
    shapes, y = [], 0
    for title, results in parse_rows(page):
        y += _ROW_HEIGHT + 10
        shapes.append(f'<text x="8" y="{y}" font-weight="bold">{escape(title)}</text>')
        values = {column: float(cell.replace(",", "")) for column, cell in results.items()}
        for column, value in values.items():
            y, width = y + _ROW_HEIGHT, round(_BAR_WIDTH * value / max(values.values()))
            colour = "#1a73e8" if column == _CONTENDERS[0] else "#9aa0a6"
            shapes.append(f'<text x="{_LABEL_WIDTH - 8}" y="{y}" text-anchor="end">{escape(column)}</text>')
            shapes.append(f'<rect x="{_LABEL_WIDTH}" y="{y - 12}" width="{width}" height="15" fill="{colour}"/>')
            shapes.append(f'<text x="{_LABEL_WIDTH + width + 6}" y="{y}">{results[column]}</text>')
    size = f'width="{_LABEL_WIDTH + _BAR_WIDTH + 70}" height="{y + _ROW_HEIGHT}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([start, f'<rect {size} fill="white"/>', *shapes, "</svg>\n"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    sys.stdout.write(render_svg(parser.parse_args().page.read_text("utf-8")))
