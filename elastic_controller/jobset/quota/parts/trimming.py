"""Releases the node capacity that Kueue reserves for pods that no longer exist.

Lowering a Workload's count releases quota, but does not change its `topologyAssignment`. The nodes would stay reserved,
and the failure of an unused one would evict the Workload. So the assignment is trimmed to the remaining pods.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import QuotaRequest
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import workload_status
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kube.writes import Event, Patch
from elastic_controller.kueue.topology_assignment import Domain, TopologyAssignment
from elastic_controller.kueue.topology_request import has_topology_slices


def list_overassigned_pod_sets(holder: Workload, request: QuotaRequest) -> list[str]:
    """Returns the pod sets whose `topologyAssignment` has more pods than `request` needs."""
    assigned_counts = {
        name: topology_assignment.pods.total()
        for name in holder.pod_sets
        if (topology_assignment := holder.get_topology_assignment(name))
    }
    return [name for name, pods in assigned_counts.items() if pods > _get_pod_count_to_keep(holder, request, name)]


def trim_topology_assignments(holder: Workload, request: QuotaRequest, pods: Sequence[Json]) -> Patch:
    """Returns the patch that releases the surplus node capacity and its quota. `pods` must be from a live read.

    One write releases both, so a crash cannot leave quota without node capacity. The change of `reclaimablePods` also
    makes Kueue re-evaluate the pending Workloads.
    """
    holder_pods = [pod for pod in map(Pod.from_json, pods) if pod.part == holder.part]
    kept: dict[str, TopologyAssignment] = {}
    for name in list_overassigned_pod_sets(holder, request):
        if topology_assignment := holder.get_topology_assignment(name):
            kept[name] = _trim_assignment(
                topology_assignment,
                _get_pod_count_to_keep(holder, request, name),
                [pod for pod in holder_pods if pod.replicated_job == name],
            )
    assignments = [
        _replace_assignment(entry, kept[entry["name"]]) if entry["name"] in kept else entry
        for entry in holder.raw["status"]["admission"]["podSetAssignments"]
    ]
    status = {
        "admission": {"podSetAssignments": assignments},
        "reclaimablePods": workload_status.build_reclaimable_pods(holder, request.pods) or None,
    }
    # Otherwise Kueue would keep searching for a replacement of a failed node that the Workload no longer uses.
    if unhealthy := get_nested(holder.raw, "status", "unhealthyNodes"):
        remaining_assignments = filter(
            None, (kept.get(name) or holder.get_topology_assignment(name) for name in holder.pod_sets)
        )
        hostnames = {
            hostname for topology_assignment in remaining_assignments for hostname in topology_assignment.hostnames
        }
        status["unhealthyNodes"] = [node for node in unhealthy if node["name"] in hostnames] or None
    message = f"Updated Workload {holder.name}, with room for a pod count of {sum(request.pods.values())}"
    return Patch(WORKLOAD, holder.raw, {"status": status}, "status", [Event("UpdatedWorkload", message)])


def _get_pod_count_to_keep(holder: Workload, request: QuotaRequest, name: str) -> int:
    """A succeeded Job releases its nodes together with its quota, unless other Jobs with topology slices still run.

    Once entries are missing from the assignment, Kueue gives a replacement pod any free entry instead of that of its
    rank. That could split a topology slice.
    """
    pod_count = request.pods[name]
    return (
        max(pod_count, request.size[name].pods)
        if pod_count and has_topology_slices(holder.pod_sets[name])
        else pod_count
    )


def _trim_assignment(topology_assignment: TopologyAssignment, count: int, pods: Sequence[Pod]) -> TopologyAssignment:
    """Keeps the entries that pods occupy. For missing pods, it prefers the first entries that no succeeded pod used."""

    def get_domain(pod: Pod) -> Domain:
        return topology_assignment.get_domain(get_nested(pod.raw, "spec", "nodeSelector", default={}))

    terminating_last = sorted((pod for pod in pods if not pod.ended), key=lambda pod: pod.grace_ends_at is not None)
    occupied = list(map(get_domain, terminating_last))
    succeeded = Counter(get_domain(pod) for pod in pods if get_nested(pod.raw, "status", "phase") == "Succeeded")
    unused = topology_assignment.pods - Counter(occupied) - succeeded
    kept: Counter[Domain] = Counter()
    for domain in chain(occupied, unused.elements(), topology_assignment.pods.elements()):
        if count and kept[domain] < topology_assignment.pods[domain]:
            kept[domain], count = kept[domain] + 1, count - 1
    return TopologyAssignment(
        topology_assignment.levels,
        Counter({domain: kept[domain] for domain in topology_assignment.pods if kept[domain]}),
    )


def _replace_assignment(entry: Json, topology_assignment: TopologyAssignment) -> Json:
    other_fields = {key: value for key, value in entry.items() if key != "topologyAssignment"}
    return (
        other_fields | {"topologyAssignment": assignment}
        if (assignment := topology_assignment.to_json())
        else other_fields
    )
