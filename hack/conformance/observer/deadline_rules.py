"""Despite any tenant edit of a JobSet's children, excess pods stop and evicted grants are released by a deadline."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hack.conformance.observer.state import State
from hack.conformance.observer.views import JobSet, Pod, Workload

DEADLINE_SECONDS = 45
"""Allows for a controller restart, and for the garbage collector's backlog on a busy machine."""


@dataclass
class DeadlineRules:
    _pending_since: dict[str, float] = field(default_factory=dict)

    def check(self, state: State) -> Iterator[str]:
        """Call with the states in order. A stop pending in the previous state stayed pending until `state.time`."""
        for pending, since in self._pending_since.items():
            if state.time > since + DEADLINE_SECONDS:
                yield f"for more than {DEADLINE_SECONDS} s, {pending}"
        self._pending_since = {each: self._pending_since.get(each, state.time) for each in list_pending_stops(state)}


def list_pending_stops(state: State) -> Iterator[str]:
    """Yields a description of each stop that the controller has yet to enforce. The text is stable across states."""
    for pod in state.list_views(Pod):
        jobset = state.find_view(JobSet, pod.owner)
        if not pod.has_ended and (jobset is None or jobset.is_stopped_by_user):
            yield f"{pod.name} runs though its JobSet is suspended or deleted"
    for jobset in state.list_views(JobSet):
        if state.pod_counts[jobset.uid] > state.get_grant(jobset.uid):
            yield f"{jobset.name} has more pods than its grant"
        elif state.pod_counts[jobset.uid] > jobset.requested * jobset.width and not jobset.unfinished_stage_pods:
            yield f"{jobset.name} has more pods than it asks for"
    for workload in state.list_views(Workload):
        if workload.eviction:
            yield f"{workload.name} is evicted and keeps its grant of {workload.granted}"
