"""`spec.scale.onResize: Restart`: every Job is created for one size, and is replaced when the granted size changes."""

from collections.abc import Sequence

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJob, ChildJobs
from elastic_controller.jobset.model.job_template.templates import CONTAINER_LISTS
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes, count_pods, format_sizes_annotation, parse_sizes_annotation
from elastic_controller.jobset.policies import startup, success
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import Json, get_annotation
from elastic_controller.kube.writes import Patch, Write


def build_size_annotation(jobset: JobSet, size: Sizes) -> dict[str, str]:
    """Returns the annotation that records the size for which a Job is created."""
    return {names.SIZES: format_sizes_annotation(size)} if jobset.restarts_on_resize else {}


def add_size_variables(jobset: JobSet, size: Sizes, pod: Json) -> Json:
    """Returns the template `pod` with `size` in environment variables. They go first, so others can reference them."""
    if not jobset.restarts_on_resize:
        return pod
    pods = sum(part.pods for name, part in size.items() if jobset.scale_target in (None, name))
    values = {"ELASTIC_REPLICAS": jobset.count_units(size), "ELASTIC_PODS": pods}

    def add_variables(container: Json) -> Json:
        existing = container.get("env") or []
        existing_names = {variable["name"] for variable in existing}
        added = [{"name": name, "value": str(value)} for name, value in values.items() if name not in existing_names]
        return {**container, "env": [*added, *existing]}

    lists = {key: list(map(add_variables, pod["spec"][key])) for key in CONTAINER_LISTS if key in pod["spec"]}
    return {**pod, "spec": pod["spec"] | lists}


def find_outdated_jobs(jobset: JobSet, jobs: ChildJobs, stages: Sequence[JobStage], size: Sizes) -> list[ChildJob]:
    """Returns the running Jobs that must restart for `size`. Jobs with completions are excluded, to keep their work."""
    current = format_sizes_annotation(size)
    if not jobset.restarts_on_resize or success.is_finishing(jobset, jobs):
        return []
    # While the scaled Jobs wait for an earlier stage, nothing that runs depends on their number.
    target = jobset.scale_target
    has_started = any(job.replicated_job == target for job in jobs)
    if target and not has_started and target not in startup.find_startable(jobset, jobs, size):
        return []
    # A Job created before `onResize` was set has no annotation. Its size is the stored granted size.
    default_annotation = current if jobset.count_units(size) == jobset.status.scale.granted else ""

    def is_outdated(job: ChildJob) -> bool:
        job_size = parse_sizes_annotation(get_annotation(job.raw, names.SIZES) or default_annotation)
        for stage in stages:
            before, now = stage.filter_size(job_size), stage.filter_size(size)
            # Another stage starting or losing its grant is not a resize.
            if before != now and (
                job.replicated_job in stage.replicated_jobs or (count_pods(before) and count_pods(now))
            ):
                return True
        return False

    return [job for job in jobs.running if not job.has_progress and is_outdated(job)]


def update_size_annotations(jobset: JobSet, size: Sizes, jobs: list[ChildJob]) -> list[Write]:
    """Returns the patches that set the size annotation of `jobs` to `size`, or remove it once `onResize` is unset."""
    size_annotation = build_size_annotation(jobset, size).get(names.SIZES, "")
    outdated = (job for job in jobs if get_annotation(job.raw, names.SIZES) != size_annotation)
    return [
        Patch(JOB, job.raw, {"metadata": {"annotations": {names.SIZES: size_annotation or None}}}) for job in outdated
    ]
