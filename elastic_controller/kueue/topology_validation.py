"""The rules of Kueue's job webhooks for topology annotations, other than those that the admission policy checks."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from elastic_controller.kube.objects import MAX_INT32, Json, get_annotation, get_nested
from elastic_controller.kueue.topology_pods import POD_INDEX_OFFSET
from elastic_controller.kueue.topology_request import (
    GROUP_NAME,
    MAX_SLICE_LAYERS,
    SLICE_LAYERS,
    SLICE_LEVEL,
    SLICE_SIZE,
    get_group_name,
    get_levels,
    get_slice_size,
    parse_slice_layers,
)
from elastic_controller.kueue.workload import PodCounts

_NON_NEGATIVE_INTEGER = re.compile(r"\+?[0-9]{1,10}")


def find_annotation_errors(pod_template: Json) -> Iterator[str]:
    """Yields the errors that depend neither on the pod count nor on other pod sets."""
    has_layers = bool(parse_slice_layers(pod_template))
    if get_annotation(pod_template, SLICE_LAYERS) and (not has_layers or get_annotation(pod_template, SLICE_LEVEL)):
        yield (
            f"{SLICE_LAYERS} must be a JSON list of 1 to {MAX_SLICE_LAYERS} entries with a distinct topology and a "
            f"size that divides the one before, and cannot go with {SLICE_LEVEL}"
        )
    group = get_group_name(pod_template)
    if group and (group.isdecimal() or not any(get_levels(pod_template))):
        yield f"{GROUP_NAME} needs a required or preferred topology, and a name that is no number"
    offset = get_nested(pod_template, "metadata", "annotations", POD_INDEX_OFFSET, default="0")
    if not _NON_NEGATIVE_INTEGER.fullmatch(offset) or int(offset) > MAX_INT32:
        yield f"{POD_INDEX_OFFSET} must be an integer from 0 to {MAX_INT32}"


def find_slice_size_error(pod_template: Json, pod_count: int) -> str | None:
    size = get_slice_size(pod_template)
    return f"{SLICE_SIZE} is {size}, which is more than its {pod_count} pods" if size > pod_count else None


def find_indivisible_layers_error(pod_template: Json, pod_count: int) -> str | None:
    layers = parse_slice_layers(pod_template)
    if len(layers) > 1 and pod_count % (size := layers[0]["size"]):
        return f"{SLICE_LAYERS} has several layers, so its first size, {size}, must divide the pod count, {pod_count}"
    return None


def find_group_errors(pod_templates: Mapping[str, Json], pod_counts: PodCounts) -> Iterator[str]:
    """Yields an error for each invalid pod set group. Both arguments are keyed by pod set name."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for name, template in pod_templates.items():
        if group := get_group_name(template):
            groups[group].append(name)
    for group, members in groups.items():
        has_leader = any(pod_counts[name] == 1 for name in members)
        levels = {get_levels(pod_templates[name]) for name in members}
        if len(members) != 2 or not has_leader or len(levels) > 1:
            yield f"{GROUP_NAME} {group} needs two replicated jobs with the same topology, one with a single pod"
