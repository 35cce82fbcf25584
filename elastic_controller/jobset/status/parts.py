"""`status.scale.parts`: each Workload of a JobSet that has several, with its size, flavor and topology assignment."""

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.flavors import Flavors, format_flavors
from elastic_controller.jobset.model.sizes import serialize_sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.quota.parts.pinning import list_domains
from elastic_controller.kube.objects import get_nested
from elastic_controller_api import Part


def build_parts_status(lister: ClusterLister, parts: Parts) -> list[Part] | None:
    holders = parts.holders
    if not any(holder.part for holder in holders):
        return None
    return [
        Part(
            workload=holder.name,
            state=_get_part_state(holder),
            size=serialize_sizes({name: shape for name, shape in holder.size.items() if shape.jobs}),
            flavor=format_flavors(get_flavors_in_use(holder)) or None,
            topology_assignment="; ".join(
                filter(None, (_format_topology_assignment(lister, holder, name) for name in holder.pod_sets))
            )
            or None,
        )
        for holder in holders
    ]


def get_flavors_in_use(*holders: Workload | None) -> Flavors:
    reserved = (holder for holder in holders if holder and holder.reserved)
    return frozenset().union(
        *(each.get_flavors(name) for each in reserved for name, count in each.counts.items() if count)
    )


def _get_part_state(holder: Workload) -> str:
    if not holder.reserved:
        return "Gated" if holder.has_stage_gate else "Waiting"
    return "Evicted" if holder.eviction else "Admitted" if holder.admitted else "Checking"


def _format_topology_assignment(lister: ClusterLister, holder: Workload, name: str) -> str:
    """Returns text such as `example.com/rack=r1: node-3, node-4`. A pending Workload has only its pinned domain."""
    pod_set, assignment = holder.pod_sets[name], holder.get_topology_assignment(name) if holder.reserved else None
    level = pod_set.topology_request.get("required") or pod_set.topology_request.get("preferred") or ""
    if assignment is None:
        pinned = get_nested(pod_set.template, "spec", "nodeSelector", level) if not holder.reserved else None
        return f"{level}={pinned}" if pinned else ""
    domains = list_domains(level, [assignment], lister) if level != assignment.levels[-1] else []
    lowest = names.format_names([domain[-1] for domain in assignment.pods])
    return f"{level}={names.format_names(domains)}: {lowest}" if domains else lowest
