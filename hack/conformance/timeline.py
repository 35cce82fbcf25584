"""Formats the operations and changes that preceded a finding."""

from collections.abc import Iterator, Sequence

from hack.conformance.observer.state import State
from hack.conformance.observer.views import Change, Job, JobSet, Pod, View, Workload
from hack.conformance.steps import Operation


def format_timeline(
    changes: Sequence[Change], operations: Sequence[tuple[float, Operation]], until: float, lines: int
) -> str:
    entries = [*_describe_changes(changes), *((time, f">>> {operation}") for time, operation in operations)]
    start = min((time for time, _ in entries), default=until)
    shown_entries = sorted((entry for entry in entries if entry[0] <= until), key=lambda entry: entry[0])
    return "\n".join(f"{time - start:8.2f} s  {text}" for time, text in shown_entries[-lines:])


def _describe_changes(changes: Sequence[Change]) -> Iterator[tuple[float, str]]:
    """Yields a line whenever the description of a JobSet, a Workload or a noteworthy child changes."""
    state, last_lines = State(), dict[str, str]()
    for change in sorted(changes, key=lambda change: change.version):
        state = state.apply_change(change)
        lines = {change.view.uid: f"{change.view.name} is gone"} if change.view.uid in last_lines else {}
        lines |= {jobset.uid: _describe_jobset(jobset, state) for jobset in state.list_views(JobSet)}
        lines |= {workload.uid: _describe_workload(workload, state) for workload in state.list_views(Workload)}
        if not change.is_deleted and (line := _describe_child(change.view)):
            lines[change.view.uid] = line
        yield from ((state.time, line) for uid, line in lines.items() if last_lines.get(uid) != line)
        last_lines |= lines


def _describe_child(view: View) -> str | None:
    if isinstance(view, Job) and view.edit:
        return f"    {view.name} {'is stopping after' if view.is_stopping else 'was edited'}: {view.edit}"
    if isinstance(view, Pod) and view.has_succeeded:
        return f"    {view.name} has exited with 0{', and is being deleted' * view.is_stopping}"
    return f"    {view.name} is evicted or deleted by a user" if isinstance(view, Pod) and view.is_drained else None


def _describe_jobset(jobset: JobSet, state: State) -> str:
    return f"{jobset.name} has {state.pod_counts[jobset.uid]} pods; {jobset.status_summary}"


def _describe_workload(workload: Workload, state: State) -> str:
    if workload.is_finished:
        return f"  {workload.name} is finished"
    if workload.is_gated:
        return f"  {workload.name} is gated"
    if workload.is_waiting:
        return f"  {workload.name} waits for {workload.requested}"
    eviction = f", evicted: {workload.eviction}" if workload.eviction else ""
    preemptor = f" by {state.get_name(workload.preemptor)}" if workload.preemptor else ""
    return f"  {workload.name} holds {workload.granted} of {workload.flavor}{eviction}{preemptor}"
