"""Real PyTorch on the sample manifest. `make torch` installs it."""

import asyncio
import re
from importlib.util import find_spec

import pytest

from elastic_controller.sandbox.training.progress import Step, count_repeated_samples, find_discontinuities
from tests.support.commands import COMMAND, get_error_line, run_command
from tests.support.live.sockets import list_listeners


@pytest.mark.long
@pytest.mark.skipif(find_spec("torch") is None, reason="PyTorch is not installed; `make torch` installs it")
async def test_torchrun_goes_on_at_each_size_and_repeats_no_work_from_before_a_checkpoint(tmp_path):
    demo = asyncio.create_task(run_command(*COMMAND, "demo", "train", "--picture", tmp_path / "chart.png"))
    listeners = set()
    while not (await asyncio.wait([demo], timeout=1))[0]:
        listeners |= list_listeners()
    output = demo.result().stdout
    assert 29400 in {listener.port for listener in listeners}
    assert [listener for listener in listeners if not listener.is_on_loopback] == []
    reports = [
        (int(step), int(world_size))
        for step, world_size in re.findall(r"train.py: step (\d+), world size (\d)", output)
    ]
    assert [world_size for _, world_size in reports] == [2, 6, 4, 6, 4, 6]
    assert reports == sorted(reports)
    assert "ok: every restart resumed from the latest checkpoint" in output
    assert "Every check passed" in output
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


async def test_picture_that_cannot_be_saved_is_refused_before_the_demo_starts(tmp_path):
    assert "writable directory" in await get_error_line("demo", "train", "--picture", tmp_path / "none" / "chart.png")
    assert "requires `demo train`" in await get_error_line("demo", "--picture", tmp_path / "chart.png")


def build_steps(*ends):
    """Returns steps of one rank that end at the batch multiples `ends`. Every third step saves a checkpoint."""
    return [Step(0, end, end * 32, 1, 0, saved=end % 3 == 0) for end in ends]


def test_the_record_shows_work_that_is_redone_from_before_a_checkpoint_or_left_out():
    resumed = build_steps(1, 2, 3, 4, 5, 4, 5)
    assert (list(find_discontinuities(resumed)), count_repeated_samples(resumed)) == ([], 64)
    assert (
        len(list(find_discontinuities(build_steps(1, 2, 3, 4, 3))))
        == len(list(find_discontinuities(build_steps(1, 2, 3, 7))))
        == 1
    )
