"""Merges a grant's placement into a pod template: Kueue's labels, the flavors, and the admission checks' updates."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import QuotaShare
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.flavors import format_flavors
from elastic_controller.jobset.model.job_template.templates import get_job_spec
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.failure import allows_restarts
from elastic_controller.kube.objects import Json, get_label, get_nested
from elastic_controller.kueue import keys
from elastic_controller.kueue.capacity_buffer import BUFFER_GATE, BUFFER_GATED, requires_buffer_gate
from elastic_controller.kueue.topology_pods import TOPOLOGY_GATE, get_default_annotations
from elastic_controller.kueue.topology_request import UNCONSTRAINED

_DNS_LABEL = re.compile(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?")
_GRANT_SPECIFIC_KEYS = (
    keys.POD_SET,
    keys.SLICE_NAME,
    names.PART,
    *(keys.KUEUE_PREFIX + key for key in ("workload", "local-queue-name", "cluster-queue-name")),
    keys.KUEUE_PREFIX + "multikueue-worker-workload-pod",
    # From the admission check that provisions nodes.
    "autoscaling.x-k8s.io/consume-provisioning-request",
    "autoscaling.x-k8s.io/provisioning-class-name",
    BUFFER_GATED,
)
_GRANT_SPECIFIC_GATES = (TOPOLOGY_GATE["name"], BUFFER_GATE["name"], keys.ELASTIC_JOB)


@dataclass(frozen=True)
class Placement:
    """The fields that one source adds to a pod template."""

    source: str
    """The name of the source, for messages."""
    labels: Mapping[str, str] = field(default_factory=dict)
    annotations: Mapping[str, str] = field(default_factory=dict)
    node_selector: Mapping[str, str] = field(default_factory=dict)
    tolerations: Sequence[Json] = ()


@dataclass(frozen=True)
class PlacementFailure:
    """The reason why no pod can be created with a Workload's grant."""

    workload: Workload
    reason: Reason
    message: str


def apply_placement(
    jobset: JobSet, name: str, share: QuotaShare | None, resource_flavors: Mapping[str, Json]
) -> Json | PlacementFailure:
    """Returns the pod template of the replicated job `name`, with the placement of `share` if there is one."""
    template = jobset.get_pod_template(name)
    if share is None:
        return template
    if missing := sorted(share.flavors - resource_flavors.keys()):
        message = f"The granted ResourceFlavor {missing[0]} does not exist: create it again"
        return PlacementFailure(share.workload, Reason.FLAVOR_NOT_FOUND, message)

    metadata, spec = _strip_previous_placement(template)
    for placement in (
        _build_kueue_placement(share),
        _build_flavor_placement(share, resource_flavors),
        *_list_admission_check_placements(share),
    ):
        if conflict := _merge_placement(placement, metadata, spec):
            return PlacementFailure(share.workload, Reason.FAILED_TO_START, f"{share.replicated_job}: {conflict}")

    defaults = get_default_annotations(
        template, has_topology=_has_topology(share), reuses_nodes=_can_reuse_nodes(jobset, name)
    )
    metadata["annotations"] = defaults | metadata["annotations"]
    if gates := list(_get_scheduling_gates(share)):
        spec["schedulingGates"] = [*(spec.get("schedulingGates") or ()), *gates]
    return {**template, "metadata": metadata, "spec": spec}


def _get_scheduling_gates(share: QuotaShare) -> Iterator[Json]:
    # With a topology assignment, Kueue assigns each pod its node and then removes this gate.
    if _has_topology(share):
        yield TOPOLOGY_GATE
    if requires_buffer_gate(share.workload, share.replicated_job):
        yield BUFFER_GATE


def _can_reuse_nodes(jobset: JobSet, name: str) -> bool:
    """Returns whether another pod of the replicated job `name` can run where one has succeeded."""
    spec = get_job_spec(jobset.replicated_jobs[name])
    parallelism = spec.get("parallelism", 1)
    runs_in_batches = spec.get("completions", parallelism) > parallelism
    return runs_in_batches or jobset.restarts_on_resize or allows_restarts(jobset.spec.failure_policy)


def _strip_previous_placement(template: Json) -> tuple[Json, Json]:
    """Returns the metadata and spec of `template` without grant-specific labels, annotations and scheduling gates.

    A manifest contains these if it was copied from a JobSet that ran under Kueue's built-in integration.
    """
    metadata, spec = dict(template.get("metadata") or {}), dict(template.get("spec") or {})
    for name in metadata.keys() & {"labels", "annotations"}:
        metadata[name] = {key: value for key, value in metadata[name].items() if key not in _GRANT_SPECIFIC_KEYS}
    if gates := spec.get("schedulingGates"):
        spec["schedulingGates"] = [gate for gate in gates if gate["name"] not in _GRANT_SPECIFIC_GATES]
    return metadata, spec


def _merge_placement(placement: Placement, metadata: Json, spec: Json) -> str | None:
    """Merges `placement` into `metadata` and `spec`. Returns an error if a key already has another value."""
    for part, name, added in (
        (metadata, "labels", placement.labels),
        (metadata, "annotations", placement.annotations),
        (spec, "nodeSelector", placement.node_selector),
    ):
        existing = part.get(name) or {}
        for key, value in added.items():
            if existing.get(key, value) != value:
                return f"{name} has {key}={existing[key]!r}, but {placement.source} needs {value!r}"
        if added:
            part[name] = {**existing, **added}
    for toleration in placement.tolerations:
        tolerations = spec.get("tolerations") or []
        if _get_toleration_key(toleration) not in map(_get_toleration_key, tolerations):
            spec["tolerations"] = [*tolerations, toleration]
    return None


def _build_kueue_placement(share: QuotaShare) -> Placement:
    """Returns the labels and annotations by which Kueue finds the pods of a Workload."""
    workload, prefix = share.workload, keys.KUEUE_PREFIX
    labels = {keys.POD_SET: share.replicated_job}
    if names.is_valid_label_value(workload.queue):
        labels[prefix + "local-queue-name"] = workload.queue
    if _DNS_LABEL.fullmatch(workload.cluster_queue):
        labels[prefix + "cluster-queue-name"] = workload.cluster_queue
    if get_label(workload.raw, keys.MULTIKUEUE_ORIGIN):
        labels[prefix + "multikueue-worker-workload-pod"] = "true"
    annotations = {prefix + "workload": workload.name, keys.SLICE_NAME: workload.first_slice_name}
    if workload.part:
        annotations[names.PART] = workload.part
    # Kueue removes the gate only from pods that have the annotation of one of these three modes.
    request = workload.pod_sets[share.replicated_job].topology_request
    if _has_topology(share) and not {"required", "preferred", "unconstrained"} & request.keys():
        annotations[UNCONSTRAINED] = "true"
    return Placement("Kueue", labels, annotations)


def _build_flavor_placement(share: QuotaShare, resource_flavors: Mapping[str, Json]) -> Placement:
    """If two flavors set one node label, that of the alphabetically first resource takes precedence, as in Kueue."""
    by_resource = share.workload.assignments[share.replicated_job].flavor_by_resource
    flavors = dict.fromkeys(by_resource[resource] for resource in sorted(by_resource))
    specs = [get_nested(resource_flavors[name], "spec", default={}) for name in flavors]
    return Placement(
        f"flavor {format_flavors(share.flavors)}",
        node_selector={key: value for spec in reversed(specs) for key, value in spec.get("nodeLabels", {}).items()},
        tolerations=[toleration for spec in specs for toleration in spec.get("tolerations", ())],
    )


def _list_admission_check_placements(share: QuotaShare) -> Iterator[Placement]:
    for check in share.workload.checks:
        for update in check.pod_set_updates:
            if update["name"] == share.replicated_job:
                yield Placement(
                    f"admission check {check.name}",
                    labels=update.get("labels") or {},
                    annotations=update.get("annotations") or {},
                    node_selector=update.get("nodeSelector") or {},
                    tolerations=update.get("tolerations") or (),
                )


def _has_topology(share: QuotaShare) -> bool:
    return share.workload.assignments[share.replicated_job].has_topology


def _get_toleration_key(toleration: Json) -> tuple[str, ...]:
    return toleration.get("operator") or "Equal", *(toleration.get(key, "") for key in ("key", "value", "effect"))
