"""A tree of cohorts with ClusterQueues as leaves, and each node's nominal quota, lending limit and borrowing limit."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kube.quantities import parse_milli_value
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.effective_quotas import get_effective_spec
from elastic_controller.kueue.workload import Usage

Key = tuple[str, str]
"""A resource and a flavor."""


class _Quota(NamedTuple):
    nominal: int = 0
    borrowing_limit: int | None = None
    lending_limit: int | None = None


@dataclass(eq=False)
class Node:
    """A ClusterQueue or a cohort."""

    spec: Json
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    def walk_to_root(self) -> Iterator["Node"]:
        """Yields this node, then its ancestors."""
        yield self
        yield from self.parent.walk_to_root() if self.parent else ()

    def get_path_below_common_ancestor(self, other: "Node") -> list["Node"]:
        """Returns this node and its ancestors below the lowest common ancestor with `other`."""
        shared = set(other.walk_to_root())
        return [node for node in self.walk_to_root() if node not in shared]

    @cached_property
    def subtree_quota(self) -> Usage:
        """The node's nominal quota plus the quota that its children lend."""
        subtree_quota = Counter({key: quota.nominal for key, quota in self._quotas.items()})
        for child in self.children:
            subtree_quota.update(
                {key: amount - child.get_guaranteed_quota(key) for key, amount in child.subtree_quota.items()}
            )
        return subtree_quota

    def get_guaranteed_quota(self, key: Key) -> int:
        """Returns the part of `subtree_quota` that exceeds the lending limit, and so is never lent."""
        limit = self._quotas.get(key, _Quota()).lending_limit
        return 0 if limit is None else max(0, self.subtree_quota[key] - limit)

    def get_borrowing_limit(self, key: Key) -> int | None:
        return self._quotas.get(key, _Quota()).borrowing_limit

    def compute_capacity(self, key: Key) -> int:
        """Returns the maximum quota that the node could use if no other node had any usage."""
        if self.parent is None:
            return self.subtree_quota[key]
        maximum = self.get_guaranteed_quota(key) + self.parent.compute_capacity(key)
        limit = self.get_borrowing_limit(key)
        return maximum if limit is None else min(maximum, self.subtree_quota[key] + limit)

    @cached_property
    def lendable(self) -> Counter[str]:
        """The cohort's capacity for its children, by resource, summed over all flavors."""
        *_, root = self.walk_to_root()
        lendable: Counter[str] = Counter()
        for key in root.subtree_quota:
            lendable[key[0]] += self.compute_capacity(key)
        return lendable

    @property
    def weight(self) -> float:
        return parse_milli_value(get_nested(self.spec, "fairSharing", "weight", default=1)) / 1000

    @cached_property
    def _quotas(self) -> dict[Key, _Quota]:
        quotas = {}
        for flavor in (flavor for group in self.spec.get("resourceGroups", ()) for flavor in group["flavors"]):
            for entry in flavor["resources"]:
                limits = (
                    parse_milli_value(entry[name]) if name in entry else None
                    for name in ("borrowingLimit", "lendingLimit")
                )
                quotas[entry["name"], flavor["name"]] = _Quota(parse_milli_value(entry["nominalQuota"]), *limits)
        return quotas


def build_cohort_leaves(
    queue: ClusterQueue, queues: Sequence[ClusterQueue], cohorts: Sequence[Json]
) -> dict[str, Node]:
    """Builds the cohort tree of `queue`, and returns its ClusterQueue nodes by name, including that of `queue`."""
    specs = {cohort["metadata"]["name"]: get_effective_spec(cohort) for cohort in cohorts}
    nodes: dict[str, Node] = {}
    leaves = {}
    for member in (queue, *(other for other in queues if other.cohort and other.name != queue.name)):
        leaves[member.name] = leaf = Node(member.effective_spec)
        _attach_to_cohort(leaf, member.cohort, nodes, specs)
    for name in specs.keys() - nodes.keys():
        _get_or_create_cohort(name, nodes, specs)
    *_, root = leaves[queue.name].walk_to_root()
    return {name: leaf for name, leaf in leaves.items() if root in leaf.walk_to_root()}


def _attach_to_cohort(child: Node, cohort: str, nodes: dict[str, Node], specs: Mapping[str, Json]) -> None:
    parent = _get_or_create_cohort(cohort, nodes, specs) if cohort else None
    # Kueue admits nothing in cohorts that form a cycle, so any edge of the cycle may be dropped.
    if parent and child not in parent.walk_to_root():
        child.parent = parent
        parent.children.append(child)


def _get_or_create_cohort(name: str, nodes: dict[str, Node], specs: Mapping[str, Json]) -> Node:
    """Returns the node of the cohort `name`, which need not exist as a Cohort object."""
    if name not in nodes:
        nodes[name] = Node(specs.get(name, {}))
        _attach_to_cohort(nodes[name], nodes[name].spec.get("parentName", ""), nodes, specs)
    return nodes[name]
