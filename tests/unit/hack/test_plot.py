from pathlib import Path
from xml.etree import ElementTree

from hack.bench.plot import render_svg

DOCS = Path(__file__).parents[3] / "docs"


def test_bars_are_in_proportion():
    page = "| | Ours | Upstream | Floor |\n|---|---|---|---|\n| Write requests <all> | 500 (400 to 900) | 2,000 | |\n"
    _, *bars = ElementTree.fromstring(render_svg(page)).findall("{*}rect")
    assert [bar.get("width") for bar in bars] == ["105", "420"]


def test_the_committed_plot_matches_the_performance_page():
    assert (DOCS / "performance.svg").read_text() == render_svg((DOCS / "performance.md").read_text())
