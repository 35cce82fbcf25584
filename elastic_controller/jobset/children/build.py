"""Builds Jobs, with the names, labels and annotations that upstream JobSet gives them."""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence

from elastic_controller.jobset.children import backoff_limit, job_ttl, resize_restart
from elastic_controller.jobset.children.exclusive_topology import get_exclusive_annotations
from elastic_controller.jobset.children.network import get_coordinator_address
from elastic_controller.jobset.children.pod_template import PlacedTemplate, build_job_pod_template
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.flavors import Flavors, format_flavors
from elastic_controller.jobset.model.job import ChildJobs, Slot
from elastic_controller.jobset.model.job_template.templates import get_job_spec, has_mutable_parallelism
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.policies.failure import RestartCounts
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import Json, get_label, get_nested
from elastic_controller.kube.writes import Create
from elastic_controller.kueue import keys
from elastic_controller_api import CarriedCompletions, ReplicatedJob


def create_jobs(
    jobset: JobSet,
    jobs: ChildJobs,
    restarts: RestartCounts,
    size: Sizes,
    templates: Mapping[Slot, PlacedTemplate],
    carried: Mapping[str, CarriedCompletions],
) -> list[Create]:
    """Returns the creation of a Job for each slot in `templates`, up to the limit for one plan."""
    slots, job_counts = list(templates), {name: part.jobs for name, part in size.items()}
    groups: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for name, replicated_job in jobset.replicated_jobs.items():
        groups[replicated_job.group_name][name] = job_counts[name]

    global_index = _assign_unique_indexes(slots, job_counts, {job.get_int_label(names.GLOBAL_INDEX) for job in jobs})
    group_index: dict[Slot, int] = {}
    for group, members in groups.items():
        used_indexes = {
            job.get_int_label(names.GROUP_INDEX) for job in jobs if get_label(job.raw, names.GROUP_NAME) == group
        }
        group_index |= _assign_unique_indexes(slots, members, used_indexes)

    creates, coordinator = [], get_coordinator_address(jobset)
    for slot in slots[:MAX_JOB_WRITES]:
        name, index = slot
        job_name, group = names.build_job_name(jobset.name, name, index), jobset.replicated_jobs[name].group_name
        identity_values = {
            "jobset-name": jobset.name,
            "jobset-uid": jobset.uid,
            "replicatedjob-name": name,
            "replicatedjob-replicas": job_counts[name],
            "job-index": index,
            "job-key": names.compute_job_key(jobset.namespace, job_name),
            "global-replicas": sum(job_counts.values()),
            "job-global-index": global_index[slot],
            "group-name": group,
            "group-replicas": sum(groups[group].values()),
            "job-group-index": group_index[slot],
            "restart-attempt": restarts.jobset,
            "job-restart-attempt": restarts.get_job_restarts(slot),
            **({"coordinator": coordinator} if coordinator else {}),
        }
        # The Job and its pods get each of these both as a label and as an annotation.
        identity = {names.JOBSET_PREFIX + key: str(value) for key, value in identity_values.items()}
        metadata = _build_job_metadata(jobset, name, job_name, identity, templates[slot].flavors)
        metadata["annotations"] |= resize_restart.build_size_annotation(jobset, size)
        metadata["annotations"] |= {key: text for key, text in templates[slot].assignment_annotations.items() if text}
        pod = build_job_pod_template(templates[slot].pod, identity, jobset.namespace, job_name)
        pod = resize_restart.add_size_variables(jobset, size, pod)
        spec = build_job_spec(jobset.replicated_jobs[name], size[name].parallelism, pod)
        spec |= backoff_limit.get_limit_override(jobset, name)
        if (previous := carried.get(job_name)) and previous.template == jobset.job_hashes[name]:
            # It is resumed once its status has the completions of the Job that it replaces.
            metadata["annotations"][names.FINISHED_BEFORE_STOP], spec["suspend"] = previous.pods, True
        creates.append(Create(JOB, JOB.build_object(metadata, spec=spec), strict=True))
    return creates


def build_job_spec(replicated_job: ReplicatedJob, parallelism: int, pod_template: Json) -> Json:
    sized = {"parallelism": parallelism, "completions": parallelism} if has_mutable_parallelism(replicated_job) else {}
    return {**job_ttl.strip_ttl(get_job_spec(replicated_job)), **sized, "suspend": False, "template": pod_template}


def build_origin_annotations(jobset: JobSet, replicated_job: str, flavors: Flavors) -> dict[str, str]:
    """Returns the annotations that record the template and the flavors for which a Job was created."""
    return {
        names.TEMPLATE_HASH: jobset.template_hash,
        names.CANONICAL_TEMPLATE_KEY: jobset.canonical_template_key,
        names.JOB_HASH: jobset.job_hashes.get(replicated_job, ""),
        names.FLAVORS: format_flavors(flavors),
    }


def _build_job_metadata(jobset: JobSet, replicated_job: str, name: str, identity: Json, flavors: Flavors) -> Json:
    template_metadata = get_nested(jobset.replicated_jobs[replicated_job].template, "metadata", default={})
    annotations = (
        template_metadata.get("annotations", {})
        | get_exclusive_annotations(jobset, replicated_job)
        | identity
        | build_origin_annotations(jobset, replicated_job, flavors)
        | {names.SUCCEEDED: ""}
    )
    # On a Job, `ELASTIC_JOB` makes Kueue gate the pods forever. The other keys are reserved, even in a copied template.
    for key in (keys.ELASTIC_JOB, names.PART, names.FINISHED_BEFORE_STOP, names.SUCCEEDED_PODS):
        annotations.pop(key, None)
    return jobset.build_child_metadata(name, template_metadata.get("labels", {}) | identity, annotations)


def _assign_unique_indexes(
    slots: Sequence[Slot], job_counts: Mapping[str, int], used_indexes: set[int]
) -> dict[Slot, int]:
    """Returns an index for each slot of the replicated jobs in `job_counts`, numbered across all of them.

    Upstream's index is used if it is free. After a resize an older Job may have it, and the lowest free index is used.
    """
    offsets, total = {}, 0
    for name, jobs in job_counts.items():
        offsets[name], total = total, total + jobs
    upstream_indexes = {(name, index): offsets[name] + index for name, index in slots if name in job_counts}
    unavailable = used_indexes | set(upstream_indexes.values())
    free = (index for index in itertools.count() if index not in unavailable)
    return {slot: next(free) if index in used_indexes else index for slot, index in upstream_indexes.items()}
