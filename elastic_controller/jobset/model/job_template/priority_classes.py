"""Reads Kubernetes' PriorityClasses the way its API server does for a pod."""

from collections.abc import Mapping

from elastic_controller.kube.objects import Json, get_nested


def get_default_priority_class(classes: Mapping[str, Json]) -> str:
    """Returns the name of the cluster's default class, or "". Among several, the lowest value takes precedence."""
    defaults = [(found["value"], name) for name, found in classes.items() if found.get("globalDefault")]
    return min(defaults)[1] if defaults else ""


def get_pod_priority(classes: Mapping[str, Json], pod_template: Json) -> int | None:
    """Returns the priority of a pod created from `get_pod_template`, or None if its class does not exist."""
    name = get_nested(pod_template, "spec", "priorityClassName") or get_default_priority_class(classes)
    value: int | None = get_nested(classes.get(name), "value") if name else 0
    return value


def format_priority_label(priority: int) -> str:
    """Returns `priority` as upstream JobSet writes it in a label, whose value cannot start with `-`: -10 is `n10`."""
    return str(priority).replace("-", "n")


def get_pod_priority_class(jobset: Json) -> str:
    """Returns the first `priorityClassName` in the JobSet's pod templates, or "". Kueue uses that class."""
    replicated_jobs = get_nested(jobset, "spec", "replicatedJobs", default=[])
    named = (get_nested(each, "template", "spec", "template", "spec", "priorityClassName") for each in replicated_jobs)
    return next(filter(None, named), "")
