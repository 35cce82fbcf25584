"""Simplified topology-aware scheduling: assigns the pods of one pod set to the domains of a flavor's nodes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.objects import Json, get_label, get_nested
from elastic_controller.kube.quantities import parse_milli_value
from elastic_controller.kueue.topology_assignment import HOSTNAME, Domain, TopologyAssignment


@dataclass(frozen=True)
class LeafDomain:
    """A topology domain at the lowest level."""

    domain: Domain
    labels: Mapping[str, str]
    capacity: int
    """The number of additional pods of the pod set that fit."""
    limiting_resource: str


@dataclass(frozen=True)
class TopologySnapshot:
    topologies: Mapping[str, Json] = field(default_factory=dict)
    nodes: Sequence[Json] = ()

    def get_levels(self, flavor: Json) -> list[str]:
        """Returns the levels of the Topology of `flavor`, highest first, or an empty list if it has none."""
        topology = self.topologies.get(get_nested(flavor, "spec", "topologyName", default=""))
        return [level["nodeLabel"] for level in get_nested(topology, "spec", "levels", default=[])]

    def has_missing_node(self, placement: TopologyAssignment) -> bool:
        return not {get_label(node, HOSTNAME) for node in self.nodes}.issuperset(placement.hostnames)

    def find_assignment(
        self, flavor: Json, pod_set: Json, pods: int, per_pod: Mapping[str, int], get_used: Callable[[Domain, str], int]
    ) -> TopologyAssignment | str:
        """Returns an assignment for `pods` pods, or a failure message. `get_used` returns a domain's resource usage."""
        levels, request = self.get_levels(flavor), pod_set.get("topologyRequest") or {}
        assignment_levels = [HOSTNAME] if levels[-1] == HOSTNAME else levels
        in_flavor = _select_nodes(self.nodes, get_nested(flavor, "spec", "nodeLabels", default={}))
        selected = _select_nodes(in_flavor, get_nested(pod_set, "template", "spec", "nodeSelector", default={}))
        leaves = _build_leaves(selected, assignment_levels, per_pod, get_used)

        chunk_size = request.get("podSetSliceSize", 1)
        chunk_level = request.get("podSetSliceRequiredTopology", levels[-1])
        groups = _group_by_level(leaves, request.get("required") or request.get("preferred"))
        groups.sort(key=lambda group: _compute_chunk_capacity(group, chunk_level, chunk_size).total())
        groups += [] if "required" in request else [leaves]
        for group in groups:
            if allocated := _allocate_chunks(group, chunk_level, chunk_size, pods):
                return TopologyAssignment(assignment_levels, allocated)

        max_chunks = (
            max((_compute_chunk_capacity(group, chunk_level, chunk_size).total() for group in groups), default=0)
            // chunk_size
        )
        outcome = f"allows to fit only {max_chunks} out of" if max_chunks else "doesn't allow to fit any of"
        message = f'topology "{get_nested(flavor, "spec", "topologyName")}" {outcome} {ceil(pods / chunk_size)} '
        message += "pod(s)" if chunk_size == 1 else "slice(s)"
        if "required" in request:
            message += f'; all pods must fit in a single "{request["required"]}" topology domain'
        excluded = Counter(f'resource "{leaf.limiting_resource}"' for leaf in leaves if not leaf.capacity)
        excluded += Counter(nodeSelector=len(in_flavor) - len(selected))
        causes = ", ".join(f"{cause}: {count}" for cause, count in sorted(excluded.items()))
        return f"{message}. Total nodes: {len(in_flavor)}; excluded: {causes}" if causes else message


def _select_nodes(nodes: Iterable[Json], selector: Json) -> list[Json]:
    return [node for node in nodes if is_true(node, "Ready") and selector.items() <= node["metadata"]["labels"].items()]


def _build_leaves(
    nodes: Iterable[Json],
    assignment_levels: list[str],
    per_pod: Mapping[str, int],
    get_used: Callable[[Domain, str], int],
) -> list[LeafDomain]:
    by_domain: defaultdict[Domain, list[Json]] = defaultdict(list)
    for node in nodes:
        by_domain[tuple(get_label(node, level) for level in assignment_levels)].append(node)
    leaves = []
    for domain, members in sorted(by_domain.items()):
        # A resource that exists only in Kueue's quota, such as a GPU share, uses no node capacity.
        requested = [name for name, amount in per_pod.items() if amount and name in members[0]["status"]["allocatable"]]
        total = {
            name: sum(parse_milli_value(node["status"]["allocatable"][name]) for node in members) for name in requested
        }
        capacities = (((total[name] - get_used(domain, name)) // per_pod[name], name) for name in requested)
        capacity, limiting_resource = min(capacities, default=(2**20, ""))
        leaves.append(LeafDomain(domain, members[0]["metadata"]["labels"], max(0, capacity), limiting_resource))
    return leaves


def _group_by_level(leaves: Iterable[LeafDomain], level: str | None) -> list[list[LeafDomain]]:
    groups: defaultdict[str | None, list[LeafDomain]] = defaultdict(list)
    for leaf in leaves:
        groups[leaf.labels.get(level or "")].append(leaf)
    return list(groups.values())


def _compute_chunk_capacity(leaves: Sequence[LeafDomain], level: str, chunk_size: int) -> Counter[Domain]:
    """Returns the capacity of `leaves` in pods, if each chunk of `chunk_size` pods must share a domain of `level`."""
    capacity: Counter[Domain] = Counter()
    for group in _group_by_level(leaves, level):
        group_capacity = Counter({leaf.domain: leaf.capacity for leaf in group})
        capacity += _allocate_in_order(group_capacity.total() - group_capacity.total() % chunk_size, group_capacity)
    return capacity


def _allocate_chunks(
    leaves: Sequence[LeafDomain], level: str, chunk_size: int, pod_count: int
) -> Counter[Domain] | None:
    """Returns the pods for each domain, or None if they do not fit. The last chunk may be incomplete."""
    remainder = pod_count % chunk_size
    allocated = _allocate_in_order(pod_count - remainder, _compute_chunk_capacity(leaves, level, chunk_size))
    # The incomplete chunk has the highest ranks, so place it after the other chunks if possible.
    groups = _group_by_level(leaves, level)
    last = max(
        (index for index, group in enumerate(groups) if any(allocated[leaf.domain] for leaf in group)), default=0
    )
    capacities = (
        Counter({leaf.domain: leaf.capacity for leaf in group}) - allocated for group in groups[last:] + groups[:last]
    )
    allocated += _allocate_in_order(
        remainder, next((capacity for capacity in capacities if capacity.total() >= remainder), Counter())
    )
    return allocated if allocated.total() == pod_count else None


def _allocate_in_order(pods: int, capacity: Counter[Domain]) -> Counter[Domain]:
    allocated: Counter[Domain] = Counter()
    for domain, count in capacity.items():
        allocated[domain], pods = min(count, pods), pods - min(count, pods)
    return +allocated
