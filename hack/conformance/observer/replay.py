"""Replays a history's changes in `resourceVersion` order, and applies the rules to each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hack.conformance.observer.deadline_rules import DeadlineRules
from hack.conformance.observer.outcome_rules import OutcomeRules
from hack.conformance.observer.quota_rules import QuotaRules
from hack.conformance.observer.state import State
from hack.conformance.observer.stop_rules import StopRules, check_excess_stops
from hack.conformance.observer.views import Change, JobSet, Workload


class Finding(NamedTuple):
    time: float
    message: str


@dataclass
class ReplayResult:
    findings: list[Finding] = field(default_factory=list)
    """Only the first violation is listed, since later ones are mostly its consequences."""
    counts: Counter[str] = field(default_factory=Counter)


def replay_changes(
    changes: Iterable[Change],
    isolated_arrivals: Sequence[tuple[float, float]] = (),
    *,
    has_outages: bool = False,
    has_tenant: bool = False,
    downtimes: Sequence[tuple[float, float]] = (),
    end_time: float = 0,
) -> ReplayResult:
    """`isolated_arrivals` has the periods from a single submission in steady state until the next steady state.

    `downtimes` has the periods in which no controller ran. The state after the last change lasted until `end_time`.
    """
    outcome_rules, deadline_rules = OutcomeRules(downtimes), DeadlineRules()
    quota_rules, stop_rules, states, findings = QuotaRules(), StopRules(has_outages), [State()], list[Finding]()
    for change in sorted(changes, key=lambda change: change.version):
        before, after = states[-1], states[-1].apply_change(change)
        states.append(after)
        violations = [*quota_rules.check(before, after), *stop_rules.check(before, after)]
        violations += [*outcome_rules.check(before, after), *(deadline_rules.check(after) if has_tenant else ())]
        findings += (Finding(after.time, message) for message in violations if not findings)
    findings += (Finding(end_time, message) for message in deadline_rules.check(replace(states[-1], time=end_time)))

    for start, end in isolated_arrivals:
        before = next(state for state in reversed(states) if state.time < start)
        period = [before, *(state for state in states if start <= state.time <= end)]
        findings += (Finding(end, message) for message in check_excess_stops(period))

    evictions = {(view.uid, view.preemptor) for state in states for view in state.list_views(Workload) if view.eviction}
    paused = {
        view.uid
        for state in states
        for view in state.list_views(JobSet)
        if "PreemptedRepeatedly" in view.status_summary
    }
    counts = {
        "changes checked": len(states) - 1,
        "evictions": len(evictions),
        "parts that were granted": len({key for state in states for key in state.parts if key[1]}),
        "JobSets that paused after repeated preemptions": len(paused),
        "pods stopped": stop_rules.stop_count,
        "grants beyond the quota, by Kueue": quota_rules.over_admission_count,
    }
    return ReplayResult(sorted(findings)[:1], Counter(counts) + outcome_rules.counts)
