"""Scenarios that random operations would rarely produce. Each starts an episode, on empty queues."""

from collections.abc import Callable, Iterator
from random import Random

from hack.conformance.setups import ON_DEMAND, SetUp
from hack.conformance.steps import (
    PRIORITIES,
    Delete,
    DeletePod,
    DrainNode,
    Edit,
    EvictPod,
    FinishAllWork,
    FinishPods,
    LoseNode,
    Pause,
    RemoveFinalizers,
    RestoreNode,
    Scale,
    SetPriority,
    Step,
    Submit,
    Suspend,
    Tamper,
    WaitForPod,
    WaitForSteadyState,
    WaitForStops,
)


def format_local_queue_name(queue: str, index: int = 0) -> str:
    return f"{queue}{index}"


_FIRST_QUEUE = format_local_queue_name("a")


def grow_to_pending_size(setup: SetUp, rng: Random) -> Iterator[Step]:
    """A JobSet scales up to the size of an otherwise identical pending JobSet."""
    size = rng.randint(setup.capacity // 2 + 2, setup.capacity)
    yield from (Submit("grower", _FIRST_QUEUE, rng.randint(setup.capacity - size + 1, size - 1)), WaitForSteadyState())
    yield from (Submit("twin", _FIRST_QUEUE, size), WaitForSteadyState(), Scale("grower", size))


def preempt_with_large_pending(setup: SetUp, rng: Random) -> Iterator[Step]:
    """An elastic JobSet is preempted while a large Workload waits in its queue."""
    yield from (
        Submit("elastic", _FIRST_QUEUE, setup.capacity, 2, unit=rng.choice(["Jobs", "Pods"])),
        WaitForSteadyState(),
    )
    yield from (Submit("large", _FIRST_QUEUE, setup.capacity - 1), WaitForSteadyState())
    yield Submit("urgent", _FIRST_QUEUE, rng.randint(1, setup.capacity - 2), priority="urgent")


def submit_wide_beside_small(setup: SetUp, rng: Random) -> Iterator[Step]:
    """Preemption would release quota for only some of the pods of a multi-pod Job."""
    width = setup.capacity // 2
    yield Submit("pinned", _FIRST_QUEUE, setup.capacity - 2 * width + 1, priority="urgent")
    yield from (Submit("small", _FIRST_QUEUE, rng.randint(1, width - 1), priority="low"), WaitForSteadyState())
    yield Submit("wide", _FIRST_QUEUE, 2, 1, width=width)


def edit_priority_while_growing(setup: SetUp, rng: Random) -> Iterator[Step]:
    """Kueue changes the priority of a holder and of its waiting slice one after the other."""
    yield from (
        Submit("grower", _FIRST_QUEUE, setup.capacity - 1),
        WaitForSteadyState(),
        Scale("grower", setup.capacity + 2),
        WaitForSteadyState(),
    )
    for _ in range(6):
        yield from (SetPriority("normal", PRIORITIES["normal"] + rng.randint(-50, 50)), Pause(0.5))


def grow_in_every_queue(setup: SetUp, rng: Random) -> Iterator[Step]:
    """Every queue of a cohort waits for the same quota, which is then released."""
    freed, size = rng.randint(2, 3), 2
    remaining_quota = setup.capacity - freed - size * len(setup.queues)
    for queue in setup.queues:
        yield Submit(f"grower-{queue.name}", format_local_queue_name(queue.name), size)
    yield Submit("leaver", format_local_queue_name("c"), freed, priority="urgent")
    yield from (
        [Submit("stayer", format_local_queue_name("b"), remaining_quota, priority="urgent")] if remaining_quota else []
    )
    yield WaitForSteadyState()
    yield from (Scale(f"grower-{queue.name}", size + freed) for queue in setup.queues)
    yield from (WaitForSteadyState(), Delete("leaver"))


def compete_for_cohort(setup: SetUp, rng: Random) -> Iterator[Step]:
    """Two queues each have an elastic JobSet that could use the whole cohort."""
    min_replicas = rng.randint(1, setup.queues[0].quotas[ON_DEMAND])
    yield from (Submit("first", format_local_queue_name("a"), setup.capacity, min_replicas), WaitForSteadyState())
    yield Submit("second", format_local_queue_name("b"), setup.capacity, min_replicas)


def borrow_across_subtrees(setup: SetUp, rng: Random) -> Iterator[Step]:
    """An urgent JobSet borrows by preempting a low-priority one, whose cohort subtree is entitled to that quota."""
    yield from (Submit("bystander", format_local_queue_name("c"), 3, priority="urgent"), WaitForSteadyState())
    yield from (
        Submit("owner", format_local_queue_name("b"), 5, rng.choice([None, 4]), priority="low"),
        WaitForSteadyState(),
    )
    yield Submit("borrower", format_local_queue_name("c"), rng.randint(4, 6), priority="urgent")


def grow_without_nodes(setup: SetUp, rng: Random) -> Iterator[Step]:
    """A JobSet gets quota for pods that cannot be scheduled on any node."""
    yield from (Submit("cramped", _FIRST_QUEUE, 2, priority="urgent", has_anti_affinity=True), WaitForSteadyState())
    yield Scale("cramped", rng.randint(3, setup.capacity // 2))


def preempt_during_outage(setup: SetUp, rng: Random) -> Iterator[Step]:
    """An elastic JobSet loses a node for longer than Kueue's recovery timeout, and is preempted meanwhile."""
    step, node = rng.choice([1, 1, 2]), rng.randrange(setup.small_nodes)
    size = setup.capacity - setup.capacity % step
    yield from (
        Submit("elastic", _FIRST_QUEUE, size, 2, step=step, shrinks_on_loss=rng.random() < 0.5),
        WaitForSteadyState(),
    )
    yield from (LoseNode(node) if rng.random() < 0.5 else DrainNode(node), Pause(25))
    yield from (Submit("urgent", _FIRST_QUEUE, rng.randint(1, 3), priority="urgent"), Pause(18), RestoreNode(node))


def preempt_after_repeated_growth(setup: SetUp, rng: Random) -> Iterator[Step]:
    """A JobSet has grown three times, and is then preempted."""
    yield from (Submit("grower", _FIRST_QUEUE, 2, rng.choice([None, 1])), WaitForSteadyState())
    for size in (3, 5, 6):
        yield from (Scale("grower", size), WaitForSteadyState())
    yield Submit("filler", _FIRST_QUEUE, sum(setup.queues[0].quotas.values()) - 6, priority="urgent")
    yield from (WaitForSteadyState(), Submit("urgent", _FIRST_QUEUE, rng.randint(1, 4), priority="urgent"))


def shrink_and_regrow(setup: SetUp, rng: Random) -> Iterator[Step]:
    """A JobSet releases quota that another is waiting for, and then requests it again."""
    yield from (
        Submit("shrinker", _FIRST_QUEUE, 6),
        WaitForSteadyState(),
        Submit("filler", _FIRST_QUEUE, 4),
        WaitForSteadyState(),
    )
    yield from (
        Submit("waiter", _FIRST_QUEUE, rng.randint(3, 4)),
        WaitForSteadyState(),
        Scale("shrinker", 2),
        WaitForSteadyState(),
        Scale("shrinker", 5),
    )


def generate_seed(rng: Random) -> int:
    return rng.randrange(1000)


def _preempt_after_edits(setup: SetUp, rng: Random, *edits: Edit) -> Iterator[Step]:
    """The tenant's JobSet is edited, and then scaled down and preempted."""
    size, min_replicas = rng.randint(4, 6), rng.choice([None, 2])
    unit = rng.choice(["Jobs", "Jobs", "Pods"])
    yield from (Submit("tampered", _FIRST_QUEUE, size, min_replicas, unit=unit), WaitForSteadyState())
    yield from (Tamper("tampered", edit, generate_seed(rng)) for edit in edits)
    yield from (WaitForStops(), Scale("tampered", size - 1), WaitForStops())
    yield from (Submit("urgent", _FIRST_QUEUE, setup.capacity - 1, priority="urgent"), WaitForPod("urgent"))
    yield from (WaitForStops(), RemoveFinalizers(), Delete("urgent"))


def preempt_finalized_children(setup: SetUp, rng: Random) -> Iterator[Step]:
    """First a JobSet is deleted, of which one Job has both a finalizer and another edit."""
    seed, edit = generate_seed(rng), rng.choice([Edit.REMOVE_TEMPLATE_HASH, Edit.REMOVE_LABELS, Edit.WIDEN_JOB])
    yield from (Submit("deleted", _FIRST_QUEUE, 2), WaitForSteadyState())
    yield from (Tamper("deleted", Edit.FINALIZE_JOB, seed), Tamper("deleted", edit, seed))
    yield from (Delete("deleted"), WaitForStops(), RemoveFinalizers())
    yield from _preempt_after_edits(setup, rng, *[Edit.FINALIZE_JOB, Edit.FINALIZE_POD] * 2)


def preempt_edited_jobs(setup: SetUp, rng: Random) -> Iterator[Step]:
    return _preempt_after_edits(setup, rng, Edit.REMOVE_TEMPLATE_HASH, Edit.WIDEN_JOB, Edit.REMOVE_LABELS)


def preempt_copied_jobs(setup: SetUp, rng: Random) -> Iterator[Step]:
    return _preempt_after_edits(setup, rng, Edit.COPY_JOB, Edit.CHANGE_LABEL)


def wipe_status_and_annotate(setup: SetUp, rng: Random) -> Iterator[Step]:
    """A running JobSet with `onLoss: Shrink` has its status cleared, and its Jobs get extreme annotation values."""
    yield from (Submit("tampered", _FIRST_QUEUE, 5, 2, shrinks_on_loss=True), WaitForSteadyState())
    yield from (Tamper("tampered", Edit.WIPE_STATUS, 0), WaitForSteadyState())
    yield from (Tamper("tampered", Edit.SET_EXTREME_ANNOTATION, generate_seed(rng)) for _ in range(6))


def disrupt_first_stage(setup: SetUp, rng: Random) -> Iterator[Step]:
    """A stage's only pod is evicted or deleted early in its work."""
    action = rng.choice([None, "Ignore"])
    yield Submit("pipeline", _FIRST_QUEUE, 3, stage_seconds=10, stop_seconds=0, pod_failure_action=action)
    yield from (WaitForPod("pipeline"), rng.choice([EvictPod, DeletePod])("pipeline", 0))


def disrupt_elastic_members(setup: SetUp, rng: Random) -> Iterator[Step]:
    """An elastic JobSet's node is drained, and one of its other pods is deleted."""
    action, node = rng.choice([None, "Ignore"]), rng.randrange(setup.small_nodes)
    yield from (
        Submit("elastic", _FIRST_QUEUE, setup.capacity, 2, stop_seconds=0, pod_failure_action=action),
        WaitForSteadyState(),
    )
    yield from (DrainNode(node), DeletePod("elastic", generate_seed(rng)), RestoreNode(node))


def stop_after_success(setup: SetUp, rng: Random) -> Iterator[Step]:
    """JobSets are suspended or preempted as soon as one of their pods has succeeded."""
    for name in ("first", "second", "preempted"):
        yield from (Submit(name, _FIRST_QUEUE, 3, unit=rng.choice(["Jobs", "Jobs", "Pods"])), WaitForSteadyState())
        yield from (FinishPods(name, generate_seed(rng)), WaitForPod(name, has_succeeded=True))
        if name != "preempted":
            yield from (Suspend(name, True), WaitForSteadyState(), Suspend(name, False))
    yield from (Submit("urgent", _FIRST_QUEUE, setup.capacity, priority="urgent"), FinishAllWork())


def scale_away_finished_work(setup: SetUp, rng: Random) -> Iterator[Step]:
    """A JobSet is scaled below some of the indexes that have succeeded, and back."""
    yield from (Submit("scaled", _FIRST_QUEUE, 6, unit=rng.choice(["Jobs", "Jobs", "Pods"])), WaitForSteadyState())
    yield from (FinishPods("scaled", generate_seed(rng), 2), WaitForSteadyState())
    yield from (Scale("scaled", 1), WaitForSteadyState(), Scale("scaled", 6))


SCENARIOS: dict[str, Callable[[SetUp, Random], Iterator[Step]]] = {
    scenario.__name__: scenario
    for scenario in (
        grow_to_pending_size,
        preempt_with_large_pending,
        submit_wide_beside_small,
        edit_priority_while_growing,
        grow_in_every_queue,
        compete_for_cohort,
        borrow_across_subtrees,
        grow_without_nodes,
        preempt_during_outage,
        preempt_after_repeated_growth,
        shrink_and_regrow,
        preempt_finalized_children,
        preempt_edited_jobs,
        preempt_copied_jobs,
        wipe_status_and_annotate,
        disrupt_first_stage,
        disrupt_elastic_members,
        stop_after_success,
        scale_away_finished_work,
    )
}
