"""Checks whether a JobSet could ever be admitted: at its minimum size, with no other usage in its cohort."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kube.quantities import compute_pod_requests, format_quantity, parse_milli_value
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.cohort_tree import Node

_MAX_ASSIGNMENTS = 20_000
_MAX_REASONS = 4


@dataclass(frozen=True)
class Queue:
    cluster_queue: ClusterQueue
    node: Node
    flavors: Mapping[str, Json]
    resource_settings: Json | None
    """`resources` in Kueue's Configuration, or None if the Configuration cannot be read."""

    @property
    def resource_groups(self) -> list[Json]:
        return self.cluster_queue.resource_groups


def find_uncovered_resources(jobset: JobSet, size: Sizes, queue: Queue) -> list[str]:
    """Returns the resources that the pods request and that no resource group of `queue` covers."""
    if get_nested(queue.resource_settings, "quotaCheckStrategy") == "IgnoreUndeclared":
        return []
    covered = {resource for group in queue.resource_groups for resource in group["coveredResources"]}
    requested = {resource for amounts in _compute_requests(jobset, size, queue).values() for resource in amounts}
    return sorted(requested - covered - {"pods"})


def get_no_fit_reason(jobset: JobSet, size: Sizes, queue: Queue) -> str | None:
    """Returns why no flavor assignment fits, or None. Each replicated job takes one flavor of each resource group."""
    requests = _compute_requests(jobset, size, queue)
    return next(
        filter(None, (_get_group_no_fit_reason(group, jobset, requests, queue) for group in queue.resource_groups)),
        None,
    )


def _get_group_no_fit_reason(
    group: Json, jobset: JobSet, requests: Mapping[str, Counter[str]], queue: Queue
) -> str | None:
    # 1. Find the flavors of this resource group that each replicated job could take.
    flavors, job_requests, choices = [flavor["name"] for flavor in group["flavors"]], [], []
    for name, requested in requests.items():
        if amounts := {resource: requested[resource] for resource in group["coveredResources"] if requested[resource]}:
            suitable = [
                each
                for each in flavors
                if _is_flavor_compatible(jobset.get_pod_template(name), queue.flavors.get(each, {}))
            ]
            if not suitable:
                return f"the nodeSelector and tolerations of {name} rule out every flavor: {', '.join(flavors)}"
            job_requests.append(amounts)
            choices.append(suitable)

    # 2. Try each assignment. After `_MAX_ASSIGNMENTS` attempts, assume that the JobSet fits.
    reasons: dict[str, None] = {}
    for tried, assignment in enumerate(itertools.product(*choices)):
        reason = next(_find_shortfalls(job_requests, assignment, queue.node), None)
        if reason is None or tried == _MAX_ASSIGNMENTS:
            return None
        reasons[reason] = None
    return "; ".join(itertools.islice(reasons, _MAX_REASONS))


def _find_shortfalls(job_requests: Sequence[Mapping[str, int]], flavors: Sequence[str], node: Node) -> Iterator[str]:
    total: Counter[tuple[str, str]] = Counter()
    for amounts, flavor in zip(job_requests, flavors, strict=True):
        total.update({(resource, flavor): amount for resource, amount in amounts.items()})
    for (resource, flavor), amount in total.items():
        if amount > (capacity := node.compute_capacity((resource, flavor))):
            yield (
                f"it needs {format_quantity(amount)} of {resource} in {flavor}, "
                f"where the most is {format_quantity(capacity)}"
            )


def _is_flavor_compatible(pod: Json, flavor: Json) -> bool:
    """Returns whether Kueue could assign `flavor` to `pod`. Node affinity is ignored."""
    selector = get_nested(pod, "spec", "nodeSelector", default={})
    labels = get_nested(flavor, "spec", "nodeLabels", default={})
    tolerations = [
        *get_nested(pod, "spec", "tolerations", default=[]),
        *get_nested(flavor, "spec", "tolerations", default=[]),
    ]
    taints = (
        taint for taint in get_nested(flavor, "spec", "nodeTaints", default=[]) if taint["effect"] != "PreferNoSchedule"
    )
    matches_selector = all(selector.get(key, value) == value for key, value in labels.items())
    return matches_selector and all(any(_is_tolerated(each, taint) for each in tolerations) for taint in taints)


def _is_tolerated(toleration: Json, taint: Json) -> bool:
    matches_key_and_effect = all(toleration.get(key, "") in ("", taint[key]) for key in ("key", "effect"))
    matches_value = toleration.get("value", "") == taint.get("value", "")
    return matches_key_and_effect and (matches_value or toleration.get("operator", "Equal") not in ("", "Equal"))


def _compute_requests(jobset: JobSet, size: Sizes, queue: Queue) -> dict[str, Counter[str]]:
    """Returns the milli-units of each resource that Kueue would charge for each replicated job."""
    settings, requests = queue.resource_settings or {}, {}
    for name, job_size in size.items():
        per_pod = _apply_transformations(compute_pod_requests(jobset.get_pod_template(name)["spec"]), settings)
        per_pod["pods"] = 1000
        requests[name] = +Counter({resource: amount * job_size.pods for resource, amount in per_pod.items()})
    return requests


def _apply_transformations(requests: Counter[str], settings: Json) -> Counter[str]:
    excluded = tuple(settings.get("excludeResourcePrefixes") or ())
    counted = Counter({resource: amount for resource, amount in requests.items() if not resource.startswith(excluded)})
    result = counted.copy()
    for rule in (rule for rule in settings.get("transformations") or () if rule["input"] in counted):
        amount = counted[rule["input"]] * counted.get(rule.get("multiplyBy", ""), 1000) // 1000
        result[rule["input"]] -= counted[rule["input"]] if rule.get("strategy") == "Replace" else 0
        result.update(
            {name: amount * parse_milli_value(factor) // 1000 for name, factor in rule.get("outputs", {}).items()}
        )
    return +result
