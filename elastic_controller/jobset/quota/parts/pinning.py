"""Pins a part to the flavors and the topology domain of the running pods.

Kueue treats a part as an independent Workload. Only its template's node selector and affinity constrain its placement.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister, Cohort
from elastic_controller.jobset.model.flavors import Flavors, format_flavors
from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.job_template.canonical_form import stringify_float_quantities
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.objects import Json, get_annotation, get_nested
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller.kueue.topology_assignment import TopologyAssignment
from elastic_controller.kueue.topology_request import get_preferred_level, get_required_level, remove_group_name

_REQUIRED_AFFINITY = "requiredDuringSchedulingIgnoredDuringExecution"


@dataclass(frozen=True)
class Pin:
    """The placement constraints of a part. Empty if the replicated job has no pods to be co-located with."""

    flavors: Flavors = frozenset()
    level: str = ""
    domain: str = ""

    def __str__(self) -> str:
        return f"{format_flavors(self.flavors)} {f'{self.level}={self.domain}' if self.level else ''}".strip()


class Unpinnable(NamedTuple):
    cause: str


def compute_pin(
    lister: ClusterLister, jobset: JobSet, name: str, holders: Sequence[Workload], pending: Workload | None
) -> Pin | Unpinnable:
    """Returns the pin for a new part of the replicated job `name`, or for the `pending` part."""
    template, assignments = jobset.get_pod_template(name), _list_gang_assignments(jobset, name, holders)
    flavors = next((holder.get_flavors(name) for holder in holders if holder.charged.get(name)), frozenset())
    required = get_required_level(template)
    if not assignments or not (level := required or get_preferred_level(template)):
        return Pin(flavors)

    domains = list_domains(level, assignments, lister)
    pin = Pin(flavors, level, domains[0]) if len(domains) == 1 else None
    if not required:
        return pin if pin and _should_try_preferred_domain(lister, pin, holders[0], pending) else Pin(flavors)
    if pin:
        return pin
    if not domains:
        cause = "that label of their nodes cannot be read: the controller must be allowed to list and watch Nodes"
    else:
        cause = f"their nodes now have several: {names.format_names(domains)}"
    return Unpinnable(f"The pods require one {level}, but {cause}")


def _should_try_preferred_domain(lister: ClusterLister, pin: Pin, holder: Workload, pending: Workload | None) -> bool:
    """Returns whether to try the preferred domain. It is tried once, and only if it cannot cause a preemption."""
    if pending:
        status = get_admission_status(pending)
        if not is_pinned_by(pending, pin) or (status.is_refused and status.unplaced_pods):
            return False
    cohort = Cohort(lister, holder.cluster_queue)
    return not cohort.list_preemption_candidates(holder.cluster_queue, holder.priority_value, holder.usage)


def is_pinned_by(part: Workload, pin: Pin) -> bool:
    return get_annotation(part.raw, names.PIN) == str(pin)


def get_placement_mismatch(
    lister: ClusterLister, jobset: JobSet, part: Workload, holders: Sequence[Workload]
) -> str | None:
    """Returns how the flavor or domain of `part` differs from that of `holders`, as a clause that follows its name."""
    (name,) = part.pod_sets
    for holder in holders:
        if holder.charged.get(name) and holder.get_flavors(name) != part.get_flavors(name):
            part_flavors, other_values = (format_flavors(each.get_flavors(name)) for each in (part, holder))
            remedy = f"A node label that only {part_flavors} has would rule it out"
            return f"got flavor {part_flavors}, but the other pods are on {other_values}. {remedy}"
    return _get_domain_mismatch(lister, jobset, part, holders)


def get_placement_drift(
    lister: ClusterLister, jobset: JobSet, part: Workload, holders: Sequence[Workload]
) -> str | None:
    """Returns how the topology domain of a running `part` now differs from that of `holders`, if it does.

    When the only node of a pod set fails, Kueue replaces it from any domain, and only a part is pinned against that.
    Domains that differ in any other case come from relabelling, which is no cause to stop a pod.
    """
    (name,) = part.pod_sets
    can_have_moved = any(
        len(assignments.hostnames) == 1 for assignments in _list_gang_assignments(jobset, name, holders)
    )
    return _get_domain_mismatch(lister, jobset, part, holders) if can_have_moved else None


def _get_domain_mismatch(
    lister: ClusterLister, jobset: JobSet, part: Workload, holders: Sequence[Workload]
) -> str | None:
    (name,) = part.pod_sets
    level = get_required_level(jobset.get_pod_template(name))
    if level and (assignments := part.get_topology_assignment(name)):
        domains = list_domains(level, [assignments], lister)
        other_domains = list_domains(level, _list_gang_assignments(jobset, name, holders), lister)
        if domains and other_domains and domains != other_domains:
            return (
                f"is in {level} {names.format_names(domains)}, "
                f"but the other pods are in {names.format_names(other_domains)}"
            )
    return None


def list_domains(level: str, assignments: Sequence[TopologyAssignment], lister: ClusterLister) -> list[str]:
    """Returns the known values of the topology label `level` in `assignments`."""
    values: set[str | None] = set()
    for each in assignments:
        if level in each.levels:
            values.update(domain[each.levels.index(level)] for domain in each.pods)
        else:
            values.update((lister.get_node_labels(hostname) or {}).get(level) for hostname in each.hostnames)
    return sorted(filter(None, values))


def _list_gang_assignments(jobset: JobSet, name: str, holders: Sequence[Workload]) -> list[TopologyAssignment]:
    gang = topology.list_pod_set_group(jobset, name)
    values = (
        holder.get_topology_assignment(member) for holder in holders for member in gang if holder.charged.get(member)
    )
    return list(filter(None, values))


def build_pinned_template(snapshot: Snapshot, jobset: JobSet, name: str, pin: Pin, cluster_queue: str) -> Json:
    """Returns the template for the part's pod set. The Jobs get their placement from the grant, and not from this."""
    template = remove_group_name(stringify_float_quantities(jobset.get_pod_template(name)))
    spec, labels = dict(template["spec"]), _get_node_labels(snapshot, pin.flavors)
    if selector := labels | ({pin.level: pin.domain} if pin.level else {}):
        spec["nodeSelector"] = (spec.get("nodeSelector") or {}) | selector
    if exclusions := list(_build_flavor_exclusions(snapshot, pin.flavors, labels, cluster_queue)):
        affinity = spec.get("affinity") or {}
        terms = get_nested(affinity, "nodeAffinity", _REQUIRED_AFFINITY, "nodeSelectorTerms") or [{}]
        narrowed = [term | {"matchExpressions": [*(term.get("matchExpressions") or ()), *exclusions]} for term in terms]
        node_affinity = (affinity.get("nodeAffinity") or {}) | {_REQUIRED_AFFINITY: {"nodeSelectorTerms": narrowed}}
        spec["affinity"] = affinity | {"nodeAffinity": node_affinity}
    return template | {"spec": spec}


def _build_flavor_exclusions(snapshot: Snapshot, flavors: Flavors, labels: Json, cluster_queue: str) -> Iterator[Json]:
    """Yields match expressions that exclude the other flavors. Kueue matches a flavor only on its own label keys."""
    if any(get_nested(snapshot.flavors.get(flavor), "spec", "topologyName") for flavor in flavors):
        return  # With topology, Kueue matches the nodes themselves against the whole selector.
    groups = snapshot.lister.get_cluster_queue(cluster_queue).flavor_groups
    for other in (other for group in groups if flavors.intersection(group) for other in group if other not in flavors):
        other_values = _get_node_labels(snapshot, [other])
        is_excluded = any(labels.get(key, value) != value for key, value in other_values.items())
        if not is_excluded and (key := min(other_values.keys() - labels.keys(), default=None)):
            yield {"key": key, "operator": "NotIn", "values": [other_values[key]]}


def _get_node_labels(snapshot: Snapshot, flavors: Iterable[str]) -> dict[str, str]:
    each = (get_nested(snapshot.flavors.get(name), "spec", "nodeLabels", default={}) for name in sorted(flavors))
    return {key: value for labels in each for key, value in labels.items()}
