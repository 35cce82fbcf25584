"""Accessors for the few Job template fields that the controller needs. The rest stays opaque JSON."""

from collections.abc import Mapping

from elastic_controller.kube.objects import Json, get_nested
from elastic_controller_api import ReplicatedJob

CONTAINER_LISTS = ("initContainers", "containers")


def get_job_spec(replicated_job: ReplicatedJob) -> Json:
    spec: Json = get_nested(replicated_job.template, "spec", default={})
    return spec


def get_pod_template(replicated_job: ReplicatedJob) -> Json:
    template: Json = get_nested(replicated_job.template, "spec", "template", default={})
    return template


def has_mutable_parallelism(replicated_job: ReplicatedJob) -> bool:
    """Returns whether Kubernetes lets the Jobs change their number of pods while they run."""
    spec = get_job_spec(replicated_job)
    return spec.get("completionMode") == "Indexed" and spec.get("parallelism", 1) == spec.get("completions", 1)


def has_zero_parallelism(replicated_job: ReplicatedJob) -> bool:
    """Returns whether the Jobs have completions to run, but `parallelism: 0`. They exist, and never complete."""
    spec = get_job_spec(replicated_job)
    return spec.get("parallelism") == 0 and spec.get("completions") != 0


def get_parallelism(job_spec: Json) -> int:
    """Returns how many pods a Job runs at once, which is never more than its completions."""
    parallelism: int = job_spec.get("parallelism", 1)
    return min(parallelism, int(job_spec.get("completions", parallelism)))


def strip_size_fields(replicated_job: ReplicatedJob) -> Json:
    """Returns the Job template without the fields that a resize changes."""
    size_keys = ("parallelism", "completions") if has_mutable_parallelism(replicated_job) else ()
    spec = {key: value for key, value in get_job_spec(replicated_job).items() if key not in size_keys}
    return {"metadata": replicated_job.template.get("metadata") or {}, "spec": spec}


def resolve_claim_template_names(replicated_job: ReplicatedJob, object_names: Mapping[str, str]) -> ReplicatedJob:
    """Returns `replicated_job` with references to inline ResourceClaimTemplates replaced by `object_names`."""
    pod, key = get_pod_template(replicated_job), "resourceClaimTemplateName"
    claims = get_nested(pod, "spec", "resourceClaims") if object_names else None
    if not claims:
        return replicated_job
    renamed = [entry | {key: object_names[entry[key]]} if entry.get(key) in object_names else entry for entry in claims]
    spec = get_job_spec(replicated_job) | {"template": pod | {"spec": pod["spec"] | {"resourceClaims": renamed}}}
    return replicated_job.model_copy(update={"template": replicated_job.template | {"spec": spec}})
