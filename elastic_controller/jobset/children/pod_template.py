"""Completes a Job's pod template with the fields that the JobSet adds to the user's template."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from elastic_controller.jobset.children import exclusive_topology
from elastic_controller.jobset.children.exclusive_topology import apply_exclusive_placement, get_exclusive_annotations
from elastic_controller.jobset.children.volumes import add_pvc_volumes
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import QuotaShare
from elastic_controller.jobset.model.flavors import Flavors
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.job_template.priority_classes import format_priority_label, get_pod_priority
from elastic_controller.jobset.model.job_template.templates import CONTAINER_LISTS
from elastic_controller.jobset.model.jobset import get_service_name
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import Json, get_annotation, get_nested, parse_count
from elastic_controller.kueue.topology_request import WORKLOAD_ONLY_ANNOTATIONS
from elastic_controller.kueue.workarounds.equivalence_hash import get_marker_label


class PlacedTemplate(NamedTuple):
    """A pod template that lacks only the labels of its own Job, and the grant that it is placed on."""

    pod: Json
    flavors: Flavors
    part: str = ""
    rank: str = ""

    @property
    def assignment_annotations(self) -> dict[str, str | None]:
        """The Job's part and rank annotations. A Job on the main Workload has no part, and usually no rank."""
        return {names.PART: self.part or None, names.RANK: self.rank or None}


def build_shared_template(context: ReconcileContext, replicated_job: str, template: Json) -> Json:
    """Returns the template with the additions that all the Jobs of a replicated job share."""
    jobset, snapshot = context.jobset, context.snapshot

    template_annotations = get_nested(template, "metadata", "annotations", default={})
    excluded_keys = WORKLOAD_ONLY_ANNOTATIONS if context.is_queued else ()
    annotations = {key: value for key, value in template_annotations.items() if key not in excluded_keys}
    annotations |= get_exclusive_annotations(jobset, replicated_job)

    labels = get_nested(template, "metadata", "labels", default={})
    priority = get_pod_priority(snapshot.priority_classes, template)
    if priority is not None and exclusive_topology.BY_NODE_SELECTOR not in annotations:
        labels = labels | {names.PRIORITY: format_priority_label(priority)}

    spec = add_pvc_volumes(jobset.raw, get_nested(template, "spec", default={}))
    max_grace_period = context.options.max_grace_period
    if (context.is_queued or context.parent) and spec.get("terminationGracePeriodSeconds", 0) > max_grace_period:
        spec = spec | {"terminationGracePeriodSeconds": max_grace_period}
    if subdomain := get_service_name(jobset.raw):
        spec = spec | {"subdomain": subdomain}
    if traceparent := snapshot.traceparent:
        lists = (key for key in CONTAINER_LISTS if key in spec)
        spec = spec | {key: [_add_traceparent(container, traceparent) for container in spec[key]] for key in lists}

    metadata = get_nested(template, "metadata", default={}) | {"labels": labels, "annotations": annotations}
    return {**template, "metadata": metadata, "spec": spec}


def build_job_pod_template(template: Json, identity: Json, namespace: str, job_name: str) -> Json:
    """Returns the template of one Job: with that Job's labels and annotations, and its exclusive placement."""
    identified = {key: template["metadata"][key] | identity for key in ("labels", "annotations")}
    pod = {**template, "metadata": template["metadata"] | identified}
    return {**pod, "spec": apply_exclusive_placement(pod, namespace, job_name)}


def _add_traceparent(container: Json, traceparent: str) -> Json:
    env = container.get("env", [])
    if any(variable["name"] == "TRACEPARENT" for variable in env):
        return container
    return {**container, "env": [*env, {"name": "TRACEPARENT", "value": traceparent}]}


class RankAllocator:
    """Assigns ranks to the Jobs within a Workload that has a topology assignment.

    Kueue assigns a Workload's nodes by rank, and expects its Jobs to be numbered from 0. With their indexes in the
    JobSet, the Jobs of a part would have no rank, and each would be spread over whichever of its nodes were free.
    """

    def __init__(self, jobs: ChildJobs) -> None:
        self._jobs = jobs
        self._free: dict[tuple[str, str], Iterator[int]] = {}

    def assign_rank(self, template: PlacedTemplate, share: QuotaShare) -> PlacedTemplate:
        """Returns `template` with the lowest free rank, or unchanged if `share` has no topology or uses Job indexes."""
        workload, name = share.workload, share.replicated_job
        label = get_marker_label(workload.pod_sets[name])
        if not workload.assignments[name].has_topology or label is None:
            return template
        if (workload.part, name) not in self._free:
            part_jobs = (job for job in self._jobs if (job.part, job.replicated_job) == (workload.part, name))
            used_ranks = {
                parse_count(get_annotation(job.raw, names.RANK))
                for job in part_jobs
                if not job.suspended and not job.has_succeeded_and_stopped
            }
            self._free[workload.part, name] = (rank for rank in itertools.count() if rank not in used_ranks)
        rank, metadata = str(next(self._free[workload.part, name])), template.pod["metadata"]
        pod = template.pod | {"metadata": metadata | {"labels": metadata["labels"] | {label: rank}}}
        return template._replace(pod=pod, rank=rank)
