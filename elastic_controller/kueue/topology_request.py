"""Converts the `kueue.x-k8s.io/podset-*` annotations of a pod template into a pod set's `topologyRequest`.

A topology slice is a group of pods that Kueue places within one domain. It is unrelated to a Workload slice.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import gcd

import orjson

from elastic_controller.kube.objects import Json, get_annotation, parse_count
from elastic_controller.kueue import keys
from elastic_controller.kueue.workload import PodSet

_PREFIX = keys.KUEUE_PREFIX + "podset-"
UNCONSTRAINED = _PREFIX + "unconstrained-topology"
GROUP_NAME = _PREFIX + "group-name"
SLICE_LEVEL = _PREFIX + "slice-required-topology"
SLICE_SIZE = _PREFIX + "slice-size"
SLICE_LAYERS = SLICE_LEVEL + "-constraints"
MAX_SLICE_LAYERS = 3
WORKLOAD_ONLY_ANNOTATIONS = (SLICE_LEVEL, SLICE_SIZE, SLICE_LAYERS)
"""These are omitted from Jobs: Kueue's Job webhook validates them against the pod count of a single Job."""
_REQUIRED = _PREFIX + "required-topology"
_PREFERRED = _PREFIX + "preferred-topology"
_STRING_FIELDS = {
    "required": _REQUIRED,
    "preferred": _PREFERRED,
    "podSetSliceRequiredTopology": SLICE_LEVEL,
    "podSetGroupName": GROUP_NAME,
}
_SIZE_FIELD, _LAYERS_FIELD = "podSetSliceSize", "podsetSliceRequiredTopologyConstraints"


def build_constraints(pod_template: Json, pod_count: int) -> Json:
    """Returns the fields of `topologyRequest` that the annotations determine.

    Kueue places an incomplete last slice only if there is a single layer. With several layers, each size is reduced to
    its greatest common divisor with `pod_count`, which scaling may have made indivisible.
    """
    request: Json = {name: text for name, key in _STRING_FIELDS.items() if (text := get_annotation(pod_template, key))}
    if text := get_annotation(pod_template, UNCONSTRAINED):
        request["unconstrained"] = text.lower() in ("true", "t", "1")
    if text := get_annotation(pod_template, SLICE_SIZE):
        request[_SIZE_FIELD] = parse_count(text)
    if layers := parse_slice_layers(pod_template):
        reduced = [layer | {"size": gcd(layer["size"], pod_count)} for layer in layers]
        request[_LAYERS_FIELD] = reduced if len(layers) > 1 else layers
    return request


def get_required_level(pod_template: Json) -> str:
    return get_annotation(pod_template, _REQUIRED)


def get_preferred_level(pod_template: Json) -> str:
    return get_annotation(pod_template, _PREFERRED)


def get_levels(pod_template: Json) -> tuple[str, str]:
    """Returns the required level and the preferred level. One that is not set is empty."""
    return get_required_level(pod_template), get_preferred_level(pod_template)


def get_group_name(pod_template: Json) -> str:
    return get_annotation(pod_template, GROUP_NAME)


def get_slice_size(pod_template: Json) -> int:
    """Returns the pod count of an outermost topology slice, or -1 if the template requests no slices."""
    layers = parse_slice_layers(pod_template)
    return int(layers[0]["size"]) if layers else parse_count(get_annotation(pod_template, SLICE_SIZE))


def parse_slice_layers(pod_template: Json) -> list[Json]:
    """Returns the layers of nested topology slices, outermost first. An invalid annotation gives an empty list."""
    if not (text := get_annotation(pod_template, SLICE_LAYERS)):
        return []
    try:
        layers = [{"topology": entry["topology"], "size": entry["size"]} for entry in orjson.loads(text)]
    except (orjson.JSONDecodeError, KeyError, TypeError):
        return []
    if not all(type(layer["topology"]) is str and type(layer["size"]) is int and layer["size"] > 0 for layer in layers):
        return []
    are_distinct = len({layer["topology"] for layer in layers}) == len(layers)
    are_nested = not any(outer["size"] % inner["size"] for outer, inner in pairwise(layers))
    return layers if are_distinct and are_nested and len(layers) <= MAX_SLICE_LAYERS else []


def remove_group_name(pod_template: Json) -> Json:
    """Returns the template for a Workload that has this pod set without the other member of its group."""
    if not get_group_name(pod_template):
        return pod_template
    annotations = {key: text for key, text in pod_template["metadata"]["annotations"].items() if key != GROUP_NAME}
    return pod_template | {"metadata": pod_template["metadata"] | {"annotations": annotations}}


def has_level(pod_sets: Iterable[PodSet]) -> bool:
    """Returns whether any pod set requires or prefers a topology level, such as a rack."""
    return any({"required", "preferred"} & pod_set.topology_request.keys() for pod_set in pod_sets)


def has_topology_slices(pod_set: PodSet) -> bool:
    return bool(_get_slice_sizes(pod_set.topology_request))


def has_indivisible_layers(pod_set: PodSet, pod_count: int) -> bool:
    """Returns whether nested slices do not divide `pod_count`, in which case Kueue leaves the remainder gated."""
    sizes = _get_slice_sizes(pod_set.topology_request)
    return len(sizes) > 1 and pod_count % max(1, sizes[0]) != 0


def has_outdated_slice_sizes(pod_set: PodSet, pod_count: int) -> bool:
    """Returns whether the request has other slice sizes than `build_constraints` returns for `pod_count`."""
    sizes = _get_slice_sizes(pod_set.topology_request)
    return bool(sizes) and sizes != _get_slice_sizes(build_constraints(pod_set.template, pod_count))


def _get_slice_sizes(request: Json) -> list[int]:
    if layers := request.get(_LAYERS_FIELD):
        return [layer["size"] for layer in layers]
    return [request[_SIZE_FIELD]] if _SIZE_FIELD in request else []
