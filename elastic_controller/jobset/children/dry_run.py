"""Builds the Job and the pod of a dry run, and the cache keys under which JobSets share its result."""

from elastic_controller.jobset.children.build import build_job_spec
from elastic_controller.jobset.children.pod_template import build_job_pod_template, build_shared_template
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job_template.templates import CONTAINER_LISTS
from elastic_controller.jobset.model.plan import DryRun
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import Json, compute_digest, get_nested
from elastic_controller.kueue import keys

_NAME = "preflight"
_SHORTEST_JOB_NAME = "j-r-0"
"""The Job name in the exclusive node selector. A longer name could invalidate a selector that is valid in real Jobs."""


def build_dry_run(context: ReconcileContext, replicated_job: str, pod_template: Json) -> DryRun:
    """Returns a dry run with a fixed name and no owner, so its result applies to any JobSet with the same template."""
    jobset, namespace = context.jobset, context.jobset.namespace
    entry, name_fields = jobset.replicated_jobs[replicated_job], {"name": _NAME, "namespace": namespace}
    identity = {names.JOB_KEY: _NAME, names.JOBSET_NAME: _NAME, names.REPLICATED_JOB_NAME: _NAME, names.JOB_INDEX: "0"}

    shared_template = build_shared_template(context, replicated_job, pod_template)
    template = build_job_pod_template(shared_template, identity, namespace, _SHORTEST_JOB_NAME)
    pod = POD.build_object(
        {key: template["metadata"][key] for key in ("labels", "annotations")} | name_fields, spec=template["spec"]
    )

    annotations = get_nested(entry.template, "metadata", "annotations", default={})
    metadata = {
        "labels": get_nested(entry.template, "metadata", "labels", default={}) | identity,
        "annotations": {key: value for key, value in annotations.items() if key != keys.ELASTIC_JOB},
    }
    spec = build_job_spec(entry, max(1, jobset.requested_size[replicated_job].parallelism), template)
    job = JOB.build_object(metadata | name_fields, spec=spec)

    security = context.snapshot.pod_security_labels
    normalized = [
        namespace,
        security,
        _normalize_metadata(metadata),
        spec | {"template": _normalize_pod_template(template)},
    ]
    return DryRun(
        replicated_job, job, pod, jobset.owner_reference, compute_digest([job, security]), compute_digest(normalized)
    )


def _normalize_metadata(metadata: Json) -> Json:
    """Returns `metadata` with every valid label value replaced by True."""
    labels = {key: names.is_valid_label_value(value) or value for key, value in metadata["labels"].items()}
    return metadata | {"labels": labels}


def _normalize_pod_template(pod: Json) -> Json:
    """Returns the template `pod` without the values that a parameter sweep varies and Kubernetes does not validate.

    These are commands, arguments, environment variable values, and the names derived from the JobSet's name.
    """
    spec = _mask_field(pod["spec"], "subdomain")
    spec |= {key: list(map(_normalize_container, spec[key])) for key in CONTAINER_LISTS if key in spec}
    spec["resourceClaims"] = [
        _mask_field(entry, "resourceClaimTemplateName") for entry in spec.get("resourceClaims") or ()
    ]
    spec["volumes"] = list(map(_normalize_volume, spec.get("volumes") or ()))
    return pod | {"metadata": _normalize_metadata(pod["metadata"]), "spec": spec}


def _normalize_container(container: Json) -> Json:
    env = [_mask_field(variable, "value") for variable in container.get("env") or ()]
    return container | {"env": env, "command": None, "args": None}


def _normalize_volume(volume: Json) -> Json:
    pvc = volume.get("persistentVolumeClaim")
    return volume | {"persistentVolumeClaim": _mask_field(pvc, "claimName")} if pvc else volume


def _mask_field(entry: Json, key: str) -> Json:
    """Returns `entry` with the value of `key` replaced by whether it is set."""
    return entry | {key: bool(entry.get(key))}
