"""Resumes a Job that was suspended instead of deleted to preserve its completions."""

from elastic_controller.jobset.children.build import build_origin_annotations
from elastic_controller.jobset.children.job_completions import correct_succeeded_count
from elastic_controller.jobset.children.pod_template import PlacedTemplate, build_job_pod_template
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import Json, build_replacement_patch, get_nested
from elastic_controller.kube.writes import Patch

_FIXED_PREFIXES = (names.JOBSET_PREFIX, "alpha." + names.JOBSET_PREFIX, "batch.kubernetes.io/")
_FIXED_KEYS = ("controller-uid", "job-name")


def resume_job(jobset: JobSet, job: ChildJob, template: PlacedTemplate) -> Patch:
    """Returns the next patch towards running `job` with the placement of `template` instead of its old placement."""
    # 1. The API server lets a Job's placement change only while the Job has no start time.
    if get_nested(job.raw, "status", "startTime"):
        return Patch(JOB, job.raw, {"status": {"startTime": None}}, "status")

    # 2. Correct the count: exclude pods that exited because of the stop, and include the replaced Job's completions.
    if correction := correct_succeeded_count(job):
        return correction

    # 3. Replace the placement and clear `spec.suspend` in one write.
    old = get_nested(job.raw, "spec", "template", default={})
    identity = {names.JOB_KEY: names.compute_job_key(jobset.namespace, job.name)}
    new = build_job_pod_template(template.pod, identity, jobset.namespace, job.name)
    metadata = {
        key: _drop_fixed_keys(
            build_replacement_patch(get_nested(old, "metadata", key, default={}), new["metadata"][key])
        )
        for key in ("labels", "annotations")
    }
    spec = {key: new["spec"].get(key) for key in ("tolerations", "schedulingGates")}
    spec["nodeSelector"] = build_replacement_patch(
        get_nested(old, "spec", "nodeSelector", default={}), new["spec"].get("nodeSelector", {})
    )
    annotations = build_origin_annotations(jobset, job.replicated_job, template.flavors)
    changes = {
        "metadata": {
            "annotations": {
                **annotations,
                **template.assignment_annotations,
                **job.pending_annotations,
                names.FINISHED_BEFORE_STOP: None,
            }
        },
        "spec": {"suspend": False, "template": {"metadata": metadata, "spec": spec}},
    }
    return Patch(JOB, job.raw, changes)


def _drop_fixed_keys(entries: Json) -> Json:
    """Returns `entries` without the label and annotation keys that are fixed when a Job is created."""
    return {
        key: value for key, value in entries.items() if not key.startswith(_FIXED_PREFIXES) and key not in _FIXED_KEYS
    }
