"""Pods never exceed their grant, and neither pods nor grants exceed what the queue and its cohort allow.

A gang stays on one flavor and in one rack, and a stage reserves no quota before it can start. `deadline_rules.py`
checks the extra pods that a tenant's edits create.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hack.conformance.observer.state import QuotaTree, State, Usage
from hack.conformance.observer.views import Pod, Workload

_QUOTA_EDIT_SECONDS = 20
"""A grant may predate a quota reduction this recent, and its pods may not have started yet."""
_RELEASE_TIMEOUT_SECONDS = 20
"""Kueue itself can over-admit. No pod may use such a grant, and it must be released within this time."""


class _OverAdmission(NamedTuple):
    since: float
    holder: Workload
    grant_before: int
    tree: QuotaTree


@dataclass
class QuotaRules:
    over_admission_count: int = 0
    _previous_trees: list[tuple[float, QuotaTree]] = field(default_factory=list)
    """Earlier quotas, each with the time at which it was replaced."""
    _over_admissions: list[_OverAdmission] = field(default_factory=list)

    def check(self, before: State, after: State) -> Iterator[str]:
        if before.tree != after.tree:
            self._previous_trees.append((after.time, before.tree))
        yield from self._check_pods(before, after)
        yield from self._check_parts(after)
        yield from self._check_grants(before, after)

    def _check_pods(self, before: State, after: State) -> Iterator[str]:
        for owner, pods in after.regular_pod_counts.items():
            if pods > after.get_grant(owner):
                yield f"{after.get_name(owner)} has {pods} pods on a grant of {after.get_grant(owner)}"
            elif pods > before.regular_pod_counts[owner] and (
                excess := self._compute_excess(after, after.pod_usage, after.holders[owner])
            ):
                queue = after.holders[owner].cluster_queue
                yield f"a new pod of {after.get_name(owner)} makes {excess} more than {queue} and its cohort allow"

    def _check_parts(self, state: State) -> Iterator[str]:
        for (owner, name), count in Counter((pod.owner, pod.part) for pod in state.regular_pods).items():
            part, jobset = state.parts.get((owner, name)), state.get_name(owner)
            if part is None or count > part.granted:
                yield f"{jobset} has {count} pods on the part {name!r}, which has quota for fewer"
            elif part.is_growth_part and part.flavor != state.holders[owner].flavor:
                yield f"{jobset} has pods on both {part.flavor} and {state.holders[owner].flavor}"
        for owner, racks in state.racks.items():
            if len(racks) > 1:
                yield f"{state.get_name(owner)} requires one rack, and is split across {sorted(racks)}"
        for part in state.parts.values():
            is_first_stage_running = any(
                pod.owner == part.owner and not (pod.is_worker or pod.has_ended) for pod in state.list_views(Pod)
            )
            if part.is_for_workers and is_first_stage_running:
                yield f"{part.name} holds quota before its stage is due"

    def _check_grants(self, before: State, after: State) -> Iterator[str]:
        for owner, holder in after.holders.items():
            if holder.granted > before.get_grant(owner) and self._compute_excess(after, after.granted_usage, holder):
                self._over_admissions.append(_OverAdmission(after.time, holder, before.get_grant(owner), after.tree))
                self.over_admission_count += 1
        self._over_admissions = [excess for excess in self._over_admissions if _is_unresolved(excess, after)]
        for overdue in (
            excess for excess in self._over_admissions if after.time > excess.since + _RELEASE_TIMEOUT_SECONDS
        ):
            yield f"{overdue.holder.name} keeps a grant that {overdue.holder.cluster_queue} and its cohort do not allow"

    def _compute_excess(self, state: State, usage: Usage, holder: Workload) -> int:
        recent = (tree for replaced_at, tree in self._previous_trees if replaced_at > state.time - _QUOTA_EDIT_SECONDS)
        return max(
            0,
            -max(tree.compute_available(usage, holder.cluster_queue, holder.flavor) for tree in (state.tree, *recent)),
        )


def _is_unresolved(excess: _OverAdmission, state: State) -> bool:
    holder, trees = excess.holder, (excess.tree, state.tree)
    exceeds_quota = all(
        tree.compute_available(state.granted_usage, holder.cluster_queue, holder.flavor) < 0 for tree in trees
    )
    return exceeds_quota and state.get_grant(holder.owner) > excess.grant_before
