"""Applies Kueue's topology requests and their validation rules to the replicated jobs of a JobSet."""

from collections.abc import Iterator

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.objects import Json
from elastic_controller.kueue import topology_request, topology_validation


def build_topology_request(pod_template: Json, pods: int, jobs: int) -> Json:
    """Returns a pod set's `topologyRequest`."""
    ranks = {"podIndexLabel": names.COMPLETION_INDEX, "subGroupIndexLabel": names.JOB_INDEX, "subGroupCount": jobs}
    return ranks | topology_request.build_constraints(pod_template, pods)


def is_requested_by(jobset: JobSet) -> bool:
    return any(any(topology_request.get_levels(jobset.get_pod_template(name))) for name in jobset.replicated_jobs)


def list_pod_set_group(jobset: JobSet, replicated_job: str) -> list[str]:
    """Returns the replicated job, with the other one of its pod set group if it is in one."""
    if not (group := topology_request.get_group_name(jobset.get_pod_template(replicated_job))):
        return [replicated_job]
    return [
        name
        for name in jobset.replicated_jobs
        if topology_request.get_group_name(jobset.get_pod_template(name)) == group
    ]


def has_indivisible_layers(workload: Workload) -> bool:
    """A scale-down can cause this, since the topology request of a reserved pod set is immutable."""
    pods = workload.request.pods
    return any(topology_request.has_indivisible_layers(each, pods[name]) for name, each in workload.pod_sets.items())


def has_outdated_slice_sizes(workload: Workload) -> bool:
    pods = workload.request.pods
    return any(topology_request.has_outdated_slice_sizes(each, pods[name]) for name, each in workload.pod_sets.items())


def find_topology_errors(jobset: JobSet) -> Iterator[str]:
    """Yields the annotation errors that Kueue's webhook would reject and that our admission policy cannot check."""
    templates = {name: jobset.get_pod_template(name) for name in jobset.replicated_jobs}
    for name, template in templates.items():
        errors = (*topology_validation.find_annotation_errors(template), *_find_pod_count_errors(jobset, name))
        yield from (f"{name}: {error}" for error in errors if error)
    yield from topology_validation.find_group_errors(
        templates, {name: jobset.declared_size[name].pods for name in templates}
    )


def _find_pod_count_errors(jobset: JobSet, name: str) -> Iterator[str | None]:
    """Once the JobSet has run, any pod count can result from scaling, and is valid."""
    if jobset.status.scale.started:
        return
    template = jobset.get_pod_template(name)
    requested = jobset.requested_size[name].pods
    declared = jobset.declared_size[name].pods
    yield topology_validation.find_slice_size_error(template, max(requested, declared))
    # A JobSet that has a Workload keeps its position in the queue when it is scaled.
    if not jobset.status.scale.workload and topology_validation.find_indivisible_layers_error(template, declared):
        yield topology_validation.find_indivisible_layers_error(template, requested)
