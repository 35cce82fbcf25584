"""The annotation `alpha.jobset.sigs.k8s.io/exclusive-topology`: each Job gets an exclusive topology domain.

Upstream's pod webhook gives a Job's first pod an affinity, and pins the others to that pod's domain. We have no
webhook, so every pod gets that affinity and the scheduler enforces both.
"""

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.kube.objects import Json, get_nested

_PREFIX = "alpha." + names.JOBSET_PREFIX
TOPOLOGY = _PREFIX + "exclusive-topology"
BY_NODE_SELECTOR = _PREFIX + "node-selector"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def get_exclusive_annotations(jobset: JobSet, replicated_job: str) -> dict[str, str]:
    """Returns the annotations that request exclusive placement. The Job template's override the JobSet's."""
    found: dict[str, str] = {}
    for level in (jobset.raw, jobset.replicated_jobs[replicated_job].template):
        existing = get_nested(level, "metadata", "annotations", default={})
        if TOPOLOGY in existing:
            found |= {key: existing[key] for key in (TOPOLOGY, BY_NODE_SELECTOR) if key in existing}
    return found


def apply_exclusive_placement(pod: Json, namespace: str, job_name: str) -> Json:
    """Returns the spec of `pod` with the constraints for its Job's domain. `pod` must already have all its labels."""
    spec: Json = pod["spec"]
    annotations = pod["metadata"]["annotations"]
    if TOPOLOGY not in annotations:
        return spec
    if BY_NODE_SELECTOR not in annotations:
        return spec | {"affinity": _build_affinity(pod, annotations[TOPOLOGY])}
    # The user has labelled and tainted a set of nodes for each Job.
    toleration = {"key": _PREFIX + "no-schedule", "operator": "Exists", "effect": "NoSchedule"}
    return spec | {
        "nodeSelector": spec.get("nodeSelector", {})
        | {_PREFIX + "namespaced-job": _format_node_label(namespace, job_name)},
        "tolerations": [*spec.get("tolerations", ()), toleration],
    }


def find_node_selector_error(jobset: JobSet) -> str | None:
    """Returns the error if the node selector that `BY_NODE_SELECTOR` gives some Job is not a valid label value."""
    for name, shape in jobset.requested_size.items():
        existing = get_nested(jobset.get_pod_template(name), "metadata", "annotations", default={})
        if not (existing | get_exclusive_annotations(jobset, name)).keys() >= {TOPOLOGY, BY_NODE_SELECTOR}:
            continue
        value = _format_node_label(jobset.namespace, names.build_job_name(jobset.name, name, max(0, shape.jobs - 1)))
        if not names.is_valid_label_value(value):
            return f"{BY_NODE_SELECTOR} needs the node label value {value}, which has more than 63 characters"
    return None


def _format_node_label(namespace: str, job_name: str) -> str:
    return f"{namespace}_{job_name}"


def _build_affinity(pod: Json, topology_key: str) -> Json:
    """Returns the affinity of `pod`, plus affinity to its own Job's pods and anti-affinity to other Jobs' pods."""
    labels = pod["metadata"]["labels"]
    own_job = [{"key": names.JOB_KEY, "operator": "In", "values": [labels[names.JOB_KEY]]}]
    other_jobs = [
        {"key": names.JOB_KEY, "operator": "Exists"},
        {"key": names.JOB_KEY, "operator": "NotIn", "values": [labels[names.JOB_KEY]]},
    ]
    # Anti-affinity covers only Jobs of the same priority, so that a higher-priority Job can enter a domain and preempt.
    if names.PRIORITY in labels:
        other_jobs.append({"key": names.PRIORITY, "operator": "In", "values": [labels[names.PRIORITY]]})
    affinity = dict(pod["spec"].get("affinity", {}))
    for kind, expressions in (("podAffinity", own_job), ("podAntiAffinity", other_jobs)):
        selectors = {"labelSelector": {"matchExpressions": expressions}, "namespaceSelector": {}}
        existing = affinity.get(kind, {})
        affinity[kind] = existing | {
            _REQUIRED: [*existing.get(_REQUIRED, ()), selectors | {"topologyKey": topology_key}]
        }
    return affinity
