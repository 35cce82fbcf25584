"""Computes the resource requests and the quota usage of Workloads."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.objects import Json, get_annotation, get_controller_reference, get_nested, get_object_key
from elastic_controller.kube.quantities import parse_milli_value
from elastic_controller.kueue.keys import SLICE_NAME
from elastic_controller.kueue.topology_assignment import Domain, TopologyAssignment
from elastic_controller.manifests import load_kueue_settings

Usage = Counter[tuple[str, str]]
"""Milli-units, by flavor and resource."""


def format_quantity(amount: int) -> str:
    return f"{amount}m" if amount % 1000 else str(amount // 1000)


def is_holding_quota(workload: Json) -> bool:
    active = get_nested(workload, "spec", "active", default=True)
    return bool(active and is_true(workload, "QuotaReserved") and not is_true(workload, "Finished"))


def compute_pod_requests(pod_set: Json, claim_templates: Mapping[str, Json]) -> Counter[str]:
    """Returns one pod's requests. `claim_templates` has the namespace's ResourceClaimTemplates by name."""
    total: Counter[str] = Counter()
    spec, settings = get_nested(pod_set, "template", "spec"), load_kueue_settings()["resources"]
    for container in get_nested(spec, "containers", default=[]):
        resources = container.get("resources") or {}
        requested = resources.get("limits", {}) | resources.get("requests", {})
        total.update({name: parse_milli_value(amount) for name, amount in requested.items()})
    for rule in (rule for rule in settings["transformations"] if rule["input"] in total):
        input_amount = total.pop(rule["input"])
        total.update(
            {name: input_amount * parse_milli_value(factor) // 1000 for name, factor in rule["outputs"].items()}
        )
    resource_by_device_class = {
        name: mapping["name"] for mapping in settings["deviceClassMappings"] for name in mapping["deviceClassNames"]
    }
    for claim in get_nested(spec, "resourceClaims", default=[]):
        template = claim_templates.get(claim.get("resourceClaimTemplateName"))
        for request in get_nested(template, "spec", "spec", "devices", "requests", default=[]) if template else [{}]:
            total[
                resource_by_device_class.get(get_nested(request, "exactly", "deviceClassName"), "unknown devices")
            ] += 1000 * get_nested(request, "exactly", "count", default=1)
    return total


def get_pod_counts(workload: Json) -> dict[str, int]:
    """Returns the count of each pod set, minus its `reclaimablePods`."""
    reclaimed = {
        entry["name"]: entry["count"] for entry in get_nested(workload, "status", "reclaimablePods", default=[])
    }
    return {
        pod_set["name"]: pod_set["count"] - reclaimed.get(pod_set["name"], 0) for pod_set in workload["spec"]["podSets"]
    }


def get_assignments(workload: Json) -> dict[str, Json]:
    return {
        entry["name"]: entry for entry in get_nested(workload, "status", "admission", "podSetAssignments", default=[])
    }


def compute_usage(workloads: Iterable[Json]) -> Usage:
    usage: Usage = Counter()
    for workload in workloads:
        for name, assignment in get_assignments(workload).items():
            used, placement = get_pod_set_usage(workload, name), get_topology_assignment(assignment)
            for resource, flavor in assignment.get("flavors", {}).items() if assignment["count"] else ():
                usage[flavor, resource] += used[resource]
                # As in Kueue, lowering the count does not release usage in the topology domains.
                for domain, pods in placement.pods.items() if placement else ():
                    per_pod = parse_milli_value(assignment["resourceUsage"][resource]) // assignment["count"]
                    usage[build_domain_key(domain, resource)] += per_pod * pods
    return usage


def get_pod_set_usage(holder: Json, name: str) -> Counter[str]:
    """Returns the quota that the pod set `name` of `holder` uses, by resource."""
    assignment = get_assignments(holder).get(name)
    if not assignment or not (admitted := assignment["count"]):
        return Counter()
    pod_count = min(get_pod_counts(holder)[name], admitted)
    totals = assignment.get("resourceUsage", {})
    return Counter({resource: parse_milli_value(total) // admitted * pod_count for resource, total in totals.items()})


def drop_covered_slices(holders: Sequence[Json]) -> list[Json]:
    """Returns the holders that are charged. In a chain, a slice covers one that uses less, or is equal and older."""
    chains: defaultdict[tuple[str, ...], list[Json]] = defaultdict(list)
    for holder in holders:
        owner, slice_name = get_controller_reference(holder), get_annotation(holder, SLICE_NAME)
        if owner and slice_name and not any(map(get_topology_assignment, get_assignments(holder).values())):
            chains[get_admitting_queue(holder), owner["uid"], slice_name].append(holder)

    def is_covered(holder: Json, other: Json) -> bool:
        usage, other_usage = compute_usage([holder]), compute_usage([other])
        return usage < other_usage or (
            usage == other_usage and get_queue_timestamp(holder) < get_queue_timestamp(other)
        )

    pairs = (pair for chain in chains.values() for pair in permutations(chain, 2))
    covered = {get_object_key(holder) for holder, other in pairs if is_covered(holder, other)}
    return [holder for holder in holders if get_object_key(holder) not in covered]


def get_topology_assignment(assignment: Json) -> TopologyAssignment | None:
    return (
        TopologyAssignment.from_json(assignment["topologyAssignment"]) if "topologyAssignment" in assignment else None
    )


def build_domain_key(domain: Domain, resource: str) -> tuple[str, str]:
    """Returns the `Usage` key for `resource` in a topology `domain`. It is distinct from the keys of flavors."""
    return f"nodes/{'/'.join(domain)}", resource


def get_priority(workload: Json) -> int:
    return int(get_nested(workload, "spec", "priority", default=0))


def get_queue_timestamp(workload: Json) -> str:
    return str(workload["metadata"]["creationTimestamp"])


def get_admitting_queue(workload: Json) -> str:
    return str(get_nested(workload, "status", "admission", "clusterQueue", default=""))
