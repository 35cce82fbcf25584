"""Tracks the usage of each node of a cohort tree, and derives available quota and fair shares from it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import inf

from elastic_controller.kueue.cohort_tree import Key, Node
from elastic_controller.kueue.workload import Usage


class CohortUsage:
    def __init__(self, queues: Mapping[str, Node]) -> None:
        self._queues = queues
        self._used: defaultdict[Node, Usage] = defaultdict(Counter)

    def copy(self) -> "CohortUsage":
        copy = CohortUsage(self._queues)
        copy._used.update((node, used.copy()) for node, used in self._used.items())
        return copy

    def add(self, queue: str, usage: Mapping[Key, int]) -> None:
        """Adds `usage` to `queue`, and to each ancestor the part that exceeds its child's guaranteed quota."""
        for key, amount in usage.items():
            for node in self._queues[queue].walk_to_root():
                before, guaranteed = self._used[node][key], node.get_guaranteed_quota(key)
                self._used[node][key] = after = before + amount
                amount = max(0, after - guaranteed) - max(0, before - guaranteed)

    def remove(self, queue: str, usage: Usage) -> None:
        self.add(queue, {key: -amount for key, amount in usage.items()})

    def get_used(self, queue: str) -> Usage:
        return self._used[self._queues[queue]]

    def compute_available(self, queue: str, key: Key) -> int:
        """Returns the remaining quota of `queue`. It is negative if the queue or its cohort is over quota."""
        return self._compute_node_available(self._queues[queue], key)

    def is_within_quota(self, queue: str, keys: Iterable[Key]) -> bool:
        return all(self.compute_available(queue, key) >= 0 for key in keys)

    def is_borrowing(self, queue: str, keys: Iterable[Key]) -> bool:
        return self._is_node_borrowing(self._queues[queue], keys)

    def is_borrowing_from(self, queue: str, other: str, keys: Iterable[Key]) -> bool:
        """Returns whether `queue` borrows at every level below its common ancestor with `other`, which may reclaim."""
        return all(
            self._is_node_borrowing(node, keys)
            for node in self._queues[queue].get_path_below_common_ancestor(self._queues[other])
        )

    def has_nominal_claim(self, queue: str, other: str, keys: Iterable[Key]) -> bool:
        """Returns whether fair sharing lets `queue` preempt in `other` regardless of their shares.

        It does if the branch of `queue` below their lowest common cohort borrows none of `keys`.
        """
        return not self._is_node_borrowing(self._get_branch(queue, other), keys)

    def has_lower_share(self, queue: str, other: str) -> bool:
        """Returns whether fair sharing ranks `queue` below `other`, comparing the branches that they are in."""
        return self.compute_branch_share(queue, other) < self.compute_branch_share(other, queue)

    def compute_branch_share(self, queue: str, other: str) -> float:
        """Returns the weighted share of the branch of `queue` below its lowest common ancestor with `other`."""
        branch = self._get_branch(queue, other)
        borrowed: Counter[str] = Counter()
        for (resource, _), amount in (self._used[branch] - branch.subtree_quota).items():
            borrowed[resource] += amount
        lendable = branch.parent.lendable if branch.parent else Counter()
        ratio = max((amount / lendable[name] for name, amount in borrowed.items() if lendable[name]), default=0)
        return ratio and (ratio / branch.weight if branch.weight else inf)

    def _get_branch(self, queue: str, other: str) -> Node:
        return self._queues[queue].get_path_below_common_ancestor(self._queues[other])[-1]

    def _is_node_borrowing(self, node: Node, keys: Iterable[Key]) -> bool:
        return any(self._used[node][key] > node.subtree_quota[key] for key in keys)

    def _compute_node_available(self, node: Node, key: Key) -> int:
        used, guaranteed, limit = self._used[node][key], node.get_guaranteed_quota(key), node.get_borrowing_limit(key)
        if node.parent is None:
            return node.subtree_quota[key] - used
        from_parent = self._compute_node_available(node.parent, key)
        if limit is not None:
            from_parent = min(from_parent, node.subtree_quota[key] + limit - max(used, guaranteed))
        return max(0, guaranteed - used) + from_parent
