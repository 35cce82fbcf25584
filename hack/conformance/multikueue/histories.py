"""Generates user operations on the manager, and other teams' operations on the workers."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from hack.conformance import steps
from hack.conformance.multikueue import MANAGER, NAME, QUOTAS

_BURST_COUNT, _OPERATIONS_PER_BURST, _MAX_JOBSETS = 3, 6, 4


@dataclass(frozen=True)
class SetActive:
    name: str
    is_active: bool


@dataclass(frozen=True)
class ClusterStep:
    cluster: str
    operation: steps.Submit | steps.Scale | steps.Suspend | steps.Delete | steps.KillController | SetActive


Step = ClusterStep | steps.Pause | steps.WaitForSteadyState


def generate_history(seed: int, episodes: int) -> Iterator[Step]:
    rng = Random(f"{NAME} {seed}")
    for episode in range(episodes):
        jobsets = {f"js{episode}-{index}": _generate_submit(rng, f"js{episode}-{index}") for index in range(2)}
        yield from (ClusterStep(MANAGER, submit) for submit in jobsets.values())
        yield steps.WaitForSteadyState()
        for burst in range(_BURST_COUNT):
            undo_steps: list[ClusterStep] = []
            for index in range(_OPERATIONS_PER_BURST):
                yield _choose_operation(rng, jobsets, undo_steps, f"js{episode}-{burst}{index}x")
                yield steps.Pause(rng.choice([0, 0.2, 1, 2, 4]))
            yield steps.WaitForSteadyState()
            yield from undo_steps
            yield steps.WaitForSteadyState()
        yield from (ClusterStep(MANAGER, steps.Delete(name)) for name in jobsets)
        yield steps.WaitForSteadyState()


def _generate_submit(rng: Random, name: str, priority: str = "normal") -> steps.Submit:
    min_replicas = 1 if priority == "normal" and rng.random() < 0.4 else None
    return steps.Submit(
        name, "a0", rng.randint(1, 4), min_replicas, priority, unit=rng.choice(["Jobs", "Jobs", "Pods"])
    )


def _choose_operation(
    rng: Random, jobsets: dict[str, steps.Submit], undo_steps: list[ClusterStep], new_name: str
) -> ClusterStep:
    """Returns an operation, and adds its inverse, if any, to `undo_steps` for the end of the burst."""
    name, cluster = rng.choice(sorted(jobsets)), rng.choice(sorted(QUOTAS))
    kind = rng.choices(["scale", "submit", "urgent", "suspend", "deactivate", "kill"], [10, 2, 2, 1, 1, 2])[0]
    if kind == "submit" and len(jobsets) < _MAX_JOBSETS:
        jobsets[new_name] = _generate_submit(rng, new_name)
        return ClusterStep(MANAGER, jobsets[new_name])
    if kind == "urgent":
        undo_steps.append(ClusterStep(cluster, steps.Delete(new_name)))
        return ClusterStep(cluster, _generate_submit(rng, new_name, "urgent"))
    if kind == "suspend":
        undo_steps.append(ClusterStep(MANAGER, steps.Suspend(name, False)))
        return ClusterStep(MANAGER, steps.Suspend(name, True))
    if kind == "deactivate":
        undo_steps.insert(0, ClusterStep(MANAGER, SetActive(name, True)))
        return ClusterStep(MANAGER, SetActive(name, False))
    return (
        ClusterStep(cluster, steps.KillController())
        if kind == "kill"
        else ClusterStep(MANAGER, steps.Scale(name, rng.randint(1, 6)))
    )
