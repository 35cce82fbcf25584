"""Reads the progress log that `config/samples/train.py` writes, one line for each step."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import orjson

BATCH_PER_RANK = 32


class Step(NamedTuple):
    time: float
    step: int
    samples: int
    """The cumulative sample count at the end of this step."""
    world: int
    loss: float
    saved: bool

    @property
    def batch_size(self) -> int:
        return self.world * BATCH_PER_RANK


def read_progress(path: Path) -> list[Step]:
    # The last line may be incomplete.
    lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    return [Step(**orjson.loads(line)) for line in lines]


def list_world_sizes(steps: Sequence[Step]) -> list[int]:
    """Returns the world sizes of `steps` in order, with consecutive duplicates removed."""
    return [world for world, _ in itertools.groupby(step.world for step in steps)]


def count_repeated_samples(steps: Sequence[Step]) -> int:
    """Returns the number of samples that were trained on and then lost in a restart."""
    return sum(step.batch_size for step in steps) - steps[-1].samples if steps else 0


def find_discontinuities(steps: Sequence[Step]) -> Iterator[str]:
    """Yields a message for each step that neither follows the previous step nor resumes from the latest checkpoint."""
    previous_samples = checkpoint = 0
    for step in steps:
        first_sample = step.samples - step.batch_size
        # A rank can be stopped between saving a checkpoint and logging its step, which omits that step from the log.
        follows_unrecorded_checkpoint = first_sample > previous_samples and first_sample - previous_samples <= max(
            other.batch_size for other in steps
        )
        if first_sample not in (previous_samples, checkpoint) and not follows_unrecorded_checkpoint:
            yield f"step {step.step} began at sample {first_sample}, though the checkpoint was at {checkpoint}"
        checkpoint = step.samples if step.saved else first_sample if first_sample > previous_samples else checkpoint
        previous_samples = step.samples
