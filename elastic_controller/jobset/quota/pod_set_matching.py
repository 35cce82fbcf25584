"""Compares a JobSet's pod templates with the pod sets of a Workload that the controller did not create."""

from collections import Counter
from collections.abc import Iterator, Mapping

from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.job_template.canonical_form import canonicalize_value
from elastic_controller.jobset.model.job_template.templates import CONTAINER_LISTS
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kube.quantities import compute_pod_requests, parse_milli_value, parse_resource_amounts
from elastic_controller.kueue.workload import PodSet

RESOURCE_CLAIMS, RUNTIME_CLASS, TOPOLOGY_REQUEST = "resourceClaims", "runtimeClassName", "topologyRequest"
_BASIC_CONTAINER_FIELDS = ("name", "image", "command", "args", "resources", "restartPolicy")
_OTHER_CONTAINER_FIELDS = (
    *("workingDir", "ports", "envFrom", "env", "resizePolicy", "restartPolicyRules", "volumeMounts", "volumeDevices"),
    *("livenessProbe", "readinessProbe", "startupProbe", "lifecycle", "terminationMessagePath"),
    *("terminationMessagePolicy", "imagePullPolicy", "securityContext", "stdin", "stdinOnce", "tty"),
)
"""The API server prunes any field that Kueue's CRD lacks, so only those that it has can be compared."""
_LIMIT_RANGE_RESOURCES = ("cpu", "memory", "ephemeral-storage")
_TOPOLOGY_INDEX_FIELDS = ("podIndexLabel", "subGroupIndexLabel", "subGroupCount")


def find_basic_difference(spec: Json, workload_spec: Json) -> str | None:
    """Returns the first field in which two pod specs differ, of those that identify the program or are charged."""
    if _get_containers(spec, _BASIC_CONTAINER_FIELDS) != _get_containers(workload_spec, _BASIC_CONTAINER_FIELDS):
        return "containers"
    if parse_resource_amounts(spec) != parse_resource_amounts(workload_spec):
        return "pod-level resources"
    return next(find_uncharged_fields(spec, workload_spec), None)


def find_other_difference(template: Json, pod_set: PodSet, *, ignores_tolerations: bool) -> str | None:
    """Returns the first differing field of those that Kueue compares beyond `find_basic_difference`."""
    spec, workload_spec = template.get("spec", {}), pod_set.template.get("spec", {})
    for key in _OTHER_CONTAINER_FIELDS:
        if _get_containers(spec, (key,)) != _get_containers(workload_spec, (key,)):
            return f"containers ({key})"
    if not ignores_tolerations and canonicalize_value(spec.get("tolerations")) != canonicalize_value(
        workload_spec.get("tolerations")
    ):
        return "tolerations"
    expected = topology.build_topology_request(template, pod_set.count, jobs=1)
    if _get_topology_constraints(expected) != _get_topology_constraints(pod_set.topology_request):
        return TOPOLOGY_REQUEST
    return None


def find_uncharged_fields(spec: Json, workload_spec: Json) -> Iterator[str]:
    """Yields the fields through which a pod of `spec` can use more than Kueue charges for one of `workload_spec`."""
    higher = _get_requests(spec) - _get_requests(workload_spec)
    defaulted = _count_unset_requests(spec) - _count_unset_requests(workload_spec)
    if excess := higher or defaulted:
        yield f"requests of {min(excess)}"
    if _get_resource_claims(spec) != _get_resource_claims(workload_spec):
        yield RESOURCE_CLAIMS
    if (spec.get(RUNTIME_CLASS) or "") != (workload_spec.get(RUNTIME_CLASS) or ""):
        yield RUNTIME_CLASS


def _get_requests(spec: Json) -> Counter[str]:
    """Returns the milli-value of each resource that Kueue charges for one pod, excluding RuntimeClass overhead."""
    pod_level = get_nested(spec, "resources", "limits", default={}) | get_nested(
        spec, "resources", "requests", default={}
    )
    requests = compute_pod_requests({"containers": [], **spec, "resources": {"requests": pod_level}})
    overhead = {} if spec.get(RUNTIME_CLASS) else spec.get("overhead") or {}
    return requests + Counter({resource: parse_milli_value(amount) for resource, amount in overhead.items()})


def _count_unset_requests(spec: Json) -> Counter[str]:
    """Returns, for each resource, the number of containers to which a LimitRange would give its default request."""
    containers = (container for key in CONTAINER_LISTS for container in spec.get(key) or ())
    specified = ({resource for _, resource in parse_resource_amounts(container)} for container in containers)
    return Counter(resource for names in specified for resource in _LIMIT_RANGE_RESOURCES if resource not in names)


def _get_resource_claims(spec: Json) -> Mapping[str, object]:
    return {claim.get("name", ""): canonicalize_value(claim) for claim in spec.get(RESOURCE_CLAIMS) or ()}


def _get_containers(spec: Json, fields: tuple[str, ...]) -> list[object]:
    """Returns the `fields` of each container in canonical form."""
    return [
        (key, canonicalize_value({field: _get_container_field(container, field) for field in fields}))
        for key in CONTAINER_LISTS
        for container in spec.get(key) or ()
    ]


def _get_container_field(container: Json, field: str) -> object:
    value = container.get(field)
    if field == "env":
        # Kueue keeps only the last of the variables that have the same name.
        return list({variable.get("name"): variable for variable in value or ()}.values())
    if field == "ports":
        return [port | {"protocol": port.get("protocol") or "TCP"} for port in value or ()]
    return value


def _get_topology_constraints(request: Json) -> Json:
    """Returns a topology request without the fields that only order the pods, and with a single slice as one layer."""
    constraints = {key: value for key, value in request.items() if value and key not in _TOPOLOGY_INDEX_FIELDS}
    if level := constraints.pop("podSetSliceRequiredTopology", None):
        layer = {"topology": level, "size": constraints.pop("podSetSliceSize", None)}
        constraints.setdefault("podsetSliceRequiredTopologyConstraints", [layer])
    return constraints
