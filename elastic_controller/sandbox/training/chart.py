"""Plots the world size and the loss of a training run over time, with labelled events."""

import itertools
from collections.abc import Mapping, Sequence
from pathlib import Path

import plotext
from matplotlib.figure import Figure

from elastic_controller.sandbox.training.progress import Step

_MIN_PAUSE_SECONDS = 1.5
_BLUE, _GREY = "#1a73e8", "#5f6368"


def _compute_world_size_series(steps: Sequence[Step]) -> tuple[list[float], list[int]]:
    """Returns elapsed seconds and the world size at each. The size is 0 in gaps longer than `_MIN_PAUSE_SECONDS`."""
    points = [(0.0, 0), (0.0, steps[0].world)]
    for previous, step in itertools.pairwise(steps):
        left, right = previous.time - steps[0].time, step.time - steps[0].time
        if right - left > _MIN_PAUSE_SECONDS:
            points += [(left, 0), (right, 0)]
        points.append((right, step.world))
    return [seconds for seconds, _ in points], [world_size for _, world_size in points]


def render_terminal_charts(steps: Sequence[Step], width: int) -> str:
    seconds, charts = [step.time - steps[0].time for step in steps], []
    for title, values, ticks in (
        ("World size", [step.world for step in steps], range(7)),
        ("Loss", [step.loss for step in steps], None),
    ):
        plotext.clear_figure()
        plotext.plot_size(width, 12)
        plotext.scatter(seconds, values, marker="dot")
        plotext.title(f"{title}, over seconds")
        if ticks:
            plotext.yticks(list(ticks))
            plotext.ylim(0, max(ticks))
        charts.append(plotext.uncolorize(plotext.build()))
    return "".join(charts)


def save_image(steps: Sequence[Step], event_times: Mapping[str, float], path: Path) -> None:
    """Saves the charts to `path`. `event_times` maps each event's label to its timestamp."""
    figure = Figure(figsize=(8.5, 4.2), layout="constrained")
    sizes, losses = figure.subplots(2, sharex=True)
    sizes.fill_between(*_compute_world_size_series(steps), color=_BLUE, alpha=0.6, linewidth=0)
    sizes.set(ylabel="World size", ylim=(0, 7.4), yticks=[0, 2, 4, 6])
    losses.plot([step.time - steps[0].time for step in steps], [step.loss for step in steps], ".", color=_BLUE, ms=2)
    losses.set(ylabel="Loss", ylim=(0, None), xlabel="Seconds")
    for title, event_time in event_times.items():
        for axes in (sizes, losses):
            axes.axvline(event_time - steps[0].time, color=_GREY, linewidth=0.6, linestyle=":")
        sizes.annotate(f" {title}", (event_time - steps[0].time, 6.5), color=_GREY, fontsize=8)
    figure.savefig(path, dpi=110)
