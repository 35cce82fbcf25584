"""Generates a history from a seed. The seed fixes the steps, but not how the cluster's processes interleave."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from hack.conformance.observer.views import RACK_SIZE
from hack.conformance.scenarios import SCENARIOS, format_local_queue_name, generate_seed
from hack.conformance.setups import SetUp
from hack.conformance.steps import (
    PRIORITIES,
    Delete,
    DeletePod,
    DrainNode,
    Edit,
    EvictPod,
    FinishAllWork,
    FinishPods,
    KillController,
    LoseNode,
    Operation,
    Pause,
    PodOperation,
    RemoveFinalizers,
    RestoreNode,
    Scale,
    SetPriority,
    SetQuota,
    SetStock,
    Step,
    Submit,
    Suspend,
    Tamper,
    WaitForSteadyState,
    WaitForStops,
    WhileControllerIsDown,
    WriteBack,
)

_BURST_COUNT, _OPERATIONS_PER_BURST = 3, 7
_MAX_JOBSETS = 7
_LONG_STEADY_STATE = WaitForSteadyState(quiet_seconds=10)


def generate_history(setup: SetUp, seed: int, episodes: int) -> Iterator[Step]:
    """Yields the steps. Each episode is a scenario, then bursts of operations, then the deletion of every JobSet."""
    generator = _HistoryGenerator(setup, Random(f"{setup.name} {seed}"))
    for episode in range(episodes):
        scenario = SCENARIOS[setup.scenarios[(seed + episode) % len(setup.scenarios)]]
        for step in generator.generate_episode(scenario(setup, generator.rng)):
            generator.record_step(step)
            yield step


@dataclass
class _HistoryGenerator:
    setup: SetUp
    rng: Random
    jobsets: dict[str, Submit] = field(default_factory=dict)
    suspended: set[str] = field(default_factory=set)
    submitted_count: int = 0

    def generate_episode(self, scenario: Iterator[Step]) -> Iterator[Step]:
        yield from (*scenario, WaitForSteadyState())
        for _ in range(_BURST_COUNT):
            yield from self._generate_outage_burst() if self.setup.small_nodes else self._generate_burst()
            # One submission to a cluster in steady state shows exactly whether more pods stop than necessary.
            yield WaitForSteadyState()
            yield from (self._generate_submit(self.rng.choice(["normal", "urgent", "urgent"])), WaitForSteadyState())
        yield from [FinishAllWork()] * self.setup.has_disruptions
        yield _LONG_STEADY_STATE
        yield from [Delete(name) for name in self.jobsets]
        yield from (SetQuota(queue.name, 0) for queue in self.setup.queues)
        yield from (SetPriority(name, value) for name, value in PRIORITIES.items())
        yield WaitForSteadyState()

    def _generate_burst(self) -> Iterator[Step]:
        is_out_of_stock = self.setup.has_autoscaler and self.rng.random() < 0.5
        yield from [SetStock(False)] * is_out_of_stock
        for _ in range(_OPERATIONS_PER_BURST):
            yield from self._generate_child_operations()
            yield from (self._choose_operation(), Pause(self.rng.choice([0, 0.05, 0.2, 0.5, 1, 2])))
        yield from [SetStock(True)] * is_out_of_stock
        if self.setup.has_tenant:
            yield from (WaitForStops(), RemoveFinalizers())

    def _generate_child_operations(self) -> Iterator[Step]:
        """Yields the operations on the JobSets' children that precede each operation of a burst."""
        rng, names = self.rng, sorted(self.jobsets.keys() - self.suspended)
        if names and self.setup.has_tenant:
            for _ in range(rng.randint(1, 3)):
                yield Tamper(rng.choice(names), rng.choice(list(Edit)), generate_seed(rng))
        if self.setup.has_disruptions:
            seed = generate_seed(rng)
            finish = FinishPods(None, seed, rng.randint(1, 3))
            operation: PodOperation = rng.choice([EvictPod(None, seed), DeletePod(None, seed), finish])
            yield WhileControllerIsDown(operation) if rng.random() < 0.2 else operation

    def _generate_outage_burst(self) -> Iterator[Step]:
        node = self.rng.randrange(self.setup.small_nodes)
        yield LoseNode(node) if self.rng.random() < 0.5 and not self.setup.has_disruptions else DrainNode(node)
        yield from self._generate_burst()
        yield from (Pause(self.rng.choice([0, 8, 15])), RestoreNode(node))

    def record_step(self, step: Step) -> None:
        match step:
            case Submit():
                self.jobsets[step.name] = step
            case Scale():
                self.jobsets[step.name] = replace(self.jobsets[step.name], size=step.size)
            case Suspend():
                (self.suspended.add if step.suspend else self.suspended.discard)(step.name)
            case Delete():
                del self.jobsets[step.name]
                self.suspended.discard(step.name)

    def _choose_operation(self) -> Operation:
        rng = self.rng
        # Skip JobSets with anti-affinity: if one restarted at its larger size, Kueue would evict it indefinitely.
        editable = [jobset for jobset in self.jobsets.values() if not jobset.has_anti_affinity]
        if len(editable) < 2:
            return self._generate_submit("normal")
        jobset, can_submit = rng.choice(editable), len(self.jobsets) < _MAX_JOBSETS
        priority = rng.choice(["low", "normal"])
        size = rng.randint(
            jobset.min_replicas or 1, max(self._compute_max_size(jobset.width), jobset.min_replicas or 1)
        )
        # Quota beyond the small nodes' capacity would leave pods permanently unschedulable.
        max_quota_increase = self.setup.small_nodes * 2 - self.setup.capacity if self.setup.small_nodes else 3
        # A round trip waits for the controller's record of `spec.scale`, which a JobSet that has ended may not get.
        can_round_trip = not (self.setup.has_tenant or self.setup.has_disruptions)
        choices: list[tuple[int, Operation]] = [
            (8, Scale(jobset.name, size + -size % jobset.step)),
            (3 * can_submit, self._generate_submit(rng.choice(["low", "normal", "normal"]))),
            (2 * can_submit, self._generate_submit("urgent")),
            (2 * can_submit, replace(jobset, name=self._generate_name())),
            (4 * can_round_trip, WriteBack(jobset.name, rng.choice(["Go", "Python"]))),
            (1, Suspend(jobset.name, True)),
            (3 * bool(self.suspended), Suspend(min(self.suspended, default=""), False)),
            (3 if can_submit else 8, Delete(jobset.name)),
            (2, SetQuota(rng.choice(self.setup.queues).name, rng.randint(-1, max_quota_increase))),
            (1, SetPriority(priority, PRIORITIES[priority] + rng.randint(-120, 120))),
            (1, KillController()),
        ]
        return rng.choices([operation for _, operation in choices], [weight for weight, _ in choices])[0]

    def _generate_submit(self, priority: str) -> Submit:
        rng, queue = self.rng, self.rng.choice(self.setup.queues)
        width, is_elastic = rng.choice([1, 1, 1, 2]), rng.random() < (0.25 if priority == "urgent" else 0.6)
        size = rng.randint(
            1, self._compute_max_size(width) if is_elastic else max(1, self._compute_max_size(width) // 2)
        )
        submit = Submit(
            name=self._generate_name(),
            queue=format_local_queue_name(queue.name, rng.randrange(queue.local_queues)),
            size=size,
            min_replicas=rng.randint(1, min(size, 2)) if is_elastic else None,
            priority=priority,
            width=width,
            unit=rng.choice(["Jobs", "Jobs", "Pods"]),
        )
        if self.setup.has_disruptions:
            return replace(
                submit,
                stage_seconds=rng.choice([0, 0, 4]),
                stop_seconds=rng.randint(0, 1),
                pod_failure_action=rng.choice([None, None, "Ignore", "Count"]),
            )
        return self._add_scale_fields(submit) if self.setup.uses_scale_fields else submit

    def _add_scale_fields(self, submit: Submit) -> Submit:
        rng, is_elastic, step = self.rng, submit.min_replicas is not None, self.rng.choice([1, 1, 2])
        return replace(
            submit,
            step=step,
            size=submit.size + -submit.size % step,
            min_replicas=submit.min_replicas and submit.min_replicas + -submit.min_replicas % step,
            shrinks_on_loss=is_elastic and submit.unit == "Jobs" and rng.random() < 0.6,
            delays_growth=is_elastic and rng.random() < 0.4,
            restarts_on_resize=rng.random() < 0.3,
        )

    def _compute_max_size(self, width: int) -> int:
        return max(1, (RACK_SIZE + 1 if self.setup.racks else self.setup.capacity - 2) // width)

    def _generate_name(self) -> str:
        self.submitted_count += 1
        return f"js{self.submitted_count}"
