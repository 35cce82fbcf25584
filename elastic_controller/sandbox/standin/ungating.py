"""Assigns each gated pod to a domain of its Workload's topology assignment, and removes the scheduling gate."""

from collections import Counter
from collections.abc import Iterator, Sequence

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.objects import Json, get_annotation, get_label, get_nested, parse_count
from elastic_controller.kueue import keys
from elastic_controller.kueue.topology_assignment import Domain, TopologyAssignment
from elastic_controller.kueue.topology_pods import TOPOLOGY_GATE


def is_gated(pod: Json) -> bool:
    return TOPOLOGY_GATE in get_nested(pod, "spec", "schedulingGates", default=[])


def plan_ungating(raw: Json, pods: Sequence[Json]) -> Iterator[tuple[Json, Json]]:
    """Yields each pod to ungate, with its spec patch. As in Kueue, pods are matched by the first slice's name."""
    workload = Workload(raw)
    live = [pod for pod in pods if get_nested(pod, "status", "phase") not in ("Succeeded", "Failed")]
    for name in workload.pod_sets if workload.admitted else ():
        pod_set_pods = [pod for pod in live if get_annotation(pod, keys.SLICE_NAME) == workload.first_slice_name]
        pod_set_pods = [pod for pod in pod_set_pods if get_label(pod, keys.POD_SET) == name]
        if (placement := workload.get_topology_assignment(name)) is None:
            continue
        for pod, domain in _assign_by_rank(workload, name, placement, pod_set_pods) or _assign_greedily(
            placement, pod_set_pods
        ):
            gates = [gate for gate in pod["spec"]["schedulingGates"] if gate != TOPOLOGY_GATE]
            yield pod, {"schedulingGates": gates, "nodeSelector": dict(zip(placement.levels, domain, strict=True))}


def _get_pod_domain(pod: Json, placement: TopologyAssignment) -> Domain:
    return placement.get_domain(get_nested(pod, "spec", "nodeSelector", default={}))


def _assign_by_rank(
    workload: Workload, name: str, placement: TopologyAssignment, pods: Sequence[Json]
) -> list[tuple[Json, Domain]]:
    """Returns an empty list unless every pod has a unique rank and every ungated pod is in its rank's domain."""
    request, domains = workload.pod_sets[name].topology_request, list(placement.pods.elements())
    pods_per_job, by_rank = workload.assignments[name].count // max(1, request.get("subGroupCount", 1)), {}
    offset = _get_rank_offset(workload, name, pods)
    for pod in pods:
        job, index = (
            parse_count(get_label(pod, request.get(key, ""))) for key in ("subGroupIndexLabel", "podIndexLabel")
        )
        rank = job * pods_per_job + index - offset
        if job < 0 or not 0 <= index < pods_per_job or not 0 <= rank < len(domains) or rank in by_rank:
            return []
        if not is_gated(pod) and _get_pod_domain(pod, placement) != domains[rank]:
            return []
        by_rank[rank] = pod
    return [(pod, domains[rank]) for rank, pod in by_rank.items() if is_gated(pod)]


def _get_rank_offset(workload: Workload, name: str, pods: Sequence[Json]) -> int:
    """Returns the offset to subtract from each rank. In a group, the larger pod set's ranks follow the smaller's."""
    if pods and (annotated_offset := get_annotation(pods[0], keys.KUEUE_PREFIX + "pod-index-offset")):
        return parse_count(annotated_offset)
    groups = {each: pod_set.topology_request.get("podSetGroupName") for each, pod_set in workload.pod_sets.items()}
    members = [each for each, group in groups.items() if group and group == groups[name]] or [name]
    smaller = min(members, key=lambda each: workload.assignments[each].count)
    return 0 if name == smaller else workload.assignments[smaller].count


def _assign_greedily(placement: TopologyAssignment, pods: Sequence[Json]) -> list[tuple[Json, Domain]]:
    free = placement.pods - Counter(_get_pod_domain(pod, placement) for pod in pods if not is_gated(pod))
    # Kueue assigns gated pods in an unspecified order.
    gated = sorted(filter(is_gated, pods), key=lambda pod: parse_count(get_label(pod, names.COMPLETION_INDEX)))
    return list(zip(gated, free.elements(), strict=False))
