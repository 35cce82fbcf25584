"""`elastic-controller sandbox` and `elastic-controller demo`."""

import os
from collections.abc import Coroutine
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from elastic_controller.cli.shared import INTERRUPTED, fail, run_program

_MODULES_BY_EXTRA = {
    "sandbox": ("rattler", "filelock", "platformdirs", "psutil"),
    "train": ("torch", "matplotlib", "plotext"),
}


class DemoScenario(StrEnum):
    JOBSETS = "jobsets"
    POOL = "pool"
    TRAIN = "train"


def sandbox(
    workers: Annotated[
        int,
        typer.Option(min=0, max=4, help="Make it a MultiKueue manager of so many clusters. It needs the real Kueue."),
    ] = 0,
    bare: Annotated[bool, typer.Option("--bare", help="Leave the controller out, to install it with Helm.")] = False,
) -> None:
    """Start a local cluster with simulated nodes and the controller, until Ctrl-C."""
    if bare and workers:
        fail(f"--bare starts a single cluster, and cannot be combined with --workers={workers}")
    _require_extra("sandbox")
    from elastic_controller.sandbox.serve import serve_bare, serve_multikueue, serve_sandbox

    run_program(serve_multikueue(workers) if workers else serve_bare() if bare else serve_sandbox())


def demo(
    story: Annotated[
        DemoScenario, typer.Argument(help="JobSets, a pool of warm workers, or real PyTorch training.")
    ] = DemoScenario.JOBSETS,
    picture: Annotated[
        Path | None, typer.Option(dir_okay=False, help="With train, save its chart as this PNG or SVG file.")
    ] = None,
) -> None:
    """Tell a story on a sandbox, checking each step."""
    if picture and story is not DemoScenario.TRAIN:
        fail("--picture requires `demo train`")
    if picture and (picture.suffix.lower() not in (".png", ".svg") or not os.access(picture.parent, os.W_OK)):
        fail("--picture must name a .png or .svg file in an existing, writable directory")
    _require_extra("sandbox")
    if not run_program(_create_demo(story, picture)):
        raise typer.Exit(INTERRUPTED)


def _create_demo(story: DemoScenario, picture: Path | None) -> Coroutine[None, None, None]:
    if story is DemoScenario.TRAIN:
        _require_extra("train")
        from elastic_controller.sandbox.training.demo import show_training_demo

        return show_training_demo(picture)
    from elastic_controller.sandbox.demos.jobset_demo import show_demo
    from elastic_controller.sandbox.demos.pool_demo import show_pool_demo

    return show_pool_demo() if story is DemoScenario.POOL else show_demo()


def _require_extra(name: str) -> None:
    if not all(map(find_spec, _MODULES_BY_EXTRA[name])):
        fail(f'this command needs the extra "{name}": in a clone, run `pip install ".[{name}]"`')
