"""Builds the writes to a Workload's spec and metadata that create, update and withdraw quota requests."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job_template import topology
from elastic_controller.jobset.model.job_template.canonical_form import stringify_float_quantities
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.multikueue import dispatch
from elastic_controller.jobset.model.sizes import QuotaRequest, format_sizes_annotation
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.jobset.quota.workload_metadata import append_stage_gate, get_inherited_metadata
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOBSET, WORKLOAD
from elastic_controller.kube.objects import Json, compute_digest, format_timestamp, get_annotation, get_finalizers
from elastic_controller.kube.writes import Create, Delete, Event, Patch, Write
from elastic_controller.kueue import keys
from elastic_controller.kueue.workarounds.elastic_annotation import allows_elastic_annotation
from elastic_controller.kueue.workarounds.equivalence_hash import build_marker
from elastic_controller.kueue.workarounds.stale_condition import LAST_EVALUATION, build_evaluation_annotation
from elastic_controller.kueue.workload import PodCounts, PodSet, Priority


def create_initial_workload(
    context: ReconcileContext, stage: JobStage, request: QuotaRequest, priority: Priority
) -> Create:
    """Returns the creation of the first Workload of `stage`, with an admission gate if `stage` is not due."""
    is_active = not (context.deactivated and stage is context.parts.leading_stage)
    spec = {**_build_spec(context, request, None), "active": is_active, **priority.to_spec()}
    annotations = {names.CHECKED: context.passed_preflight_digest, **priority.to_annotations()}
    if stage.name:
        annotations |= {names.PART: _get_next_name(context), names.STAGE: stage.name}
    if not stage.is_due:
        annotations[keys.GATED_BY] = append_stage_gate(get_annotation(context.jobset.raw, keys.GATED_BY))
    return _build_creation(context, request, spec, annotations)


def create_slice(context: ReconcileContext, holder: Workload, request: QuotaRequest) -> Create:
    """Returns the creation of a slice that replaces the holder.

    Kueue crashes on a slice whose pod sets differ from its holder's, so they are always copied from `holder`.
    """
    spec = {
        "queueName": holder.queue,
        "maximumExecutionTimeSeconds": holder.max_exec_seconds,
        "podSets": _build_pod_sets(_get_templates(holder), request, {}, _compute_initial_version(context)),
        **holder.priority.to_spec(),
    }
    annotations = {keys.REPLACEMENT_FOR: holder.full_name, keys.SLICE_NAME: holder.first_slice_name}
    annotations |= holder.priority.to_annotations()
    annotations |= {key: text for key in (names.PART, names.STAGE) if (text := get_annotation(holder.raw, key))}
    if context.jobset.is_on_manager:
        annotations[names.SIZES_BEFORE] = format_sizes_annotation(dispatch.get_effective_size(holder))
    return _build_creation(context, request, spec, annotations)


def create_part(
    context: ReconcileContext, request: QuotaRequest, template: Json, pin: str, priority: Priority
) -> Create:
    """Returns the creation of a part for additional Jobs of one replicated job.

    The part has no maximum execution time, since the limit of its stage's Workload applies to both.
    """
    pod_sets = _build_pod_sets(dict.fromkeys(request.pods, template), request, {}, _compute_initial_version(context))
    spec = {"queueName": context.queue, "podSets": pod_sets, **priority.to_spec()}
    annotations = {names.PART: _get_next_name(context), names.PIN: pin or None, **priority.to_annotations()}
    return _build_creation(context, request, spec, annotations)


def repin_pending_part(part: Workload, template: Json, pin: str, now: datetime) -> Patch:
    """Returns the patch that changes the `pin` and `template` of a pending `part`, which keeps its queue position."""
    pod_sets = _build_pod_sets(dict.fromkeys(part.pod_sets, template), part.request, {}, _compute_next_version(part))
    annotations = {names.PIN: pin or None, names.UNCONFIRMED: "true", names.EDITED_AT: format_timestamp(now)}
    return _build_update(part, part.request, {"podSets": pod_sets}, annotations)


def mark_as_elastic(jobset: JobSet) -> Patch | None:
    """Returns the patch that sets `kueue.x-k8s.io/elastic-job` on `jobset`. It must precede a second Workload.

    Without the annotation, Kueue suspends the JobSet's Jobs while any of its Workloads is pending.
    """
    if get_annotation(jobset.raw, keys.ELASTIC_JOB) == "true":
        return None
    return Patch(JOBSET, jobset.raw, {"metadata": {"annotations": {keys.ELASTIC_JOB: "true"}}})


def remove_stage_gate(workload: Workload) -> Patch | None:
    if not workload.has_stage_gate:
        return None
    remaining = ",".join(gate for gate in workload.gates if gate != names.STAGE) or None
    event = Event("StageDue", f"Stage {workload.stage} is due, and Workload {workload.name} asks for its quota")
    return Patch(WORKLOAD, workload.raw, {"metadata": {"annotations": {keys.GATED_BY: remaining}}}, events=[event])


def resize_pending_workload(pending: Workload, request: QuotaRequest, priority: Priority, now: datetime) -> Patch:
    """Returns the patch that updates the counts and priority of `pending`, which keeps its queue position."""
    pod_sets = _build_pod_sets(_get_templates(pending), request, pending.reclaimed, _compute_next_version(pending))
    annotations = {
        keys.ELASTIC_JOB: get_elastic_job_annotation(map(PodSet, pod_sets)),
        names.EDITED_AT: format_timestamp(now),
    }
    annotations |= build_evaluation_annotation(pending)
    is_unverifiable = pending.request.pods == request.pods and (
        (pending.priority, pending.min_pods) != (priority, request.min_pods)
    )
    is_growth = pending.replaces or pending.is_growth_part
    annotations[names.UNCONFIRMED] = "true" if is_unverifiable and is_growth else None
    return _build_update(pending, request, {"podSets": pod_sets, **priority.to_spec()}, annotations)


def rewrite_pending_workload(
    context: ReconcileContext, pending: Workload, request: QuotaRequest, priority: Priority
) -> Patch:
    """Returns the next patch that syncs `pending` with the JobSet's template and queue, keeping its queue position."""
    # Kueue rejects `reclaimablePods` for a pod set that does not exist, so remove such entries first.
    if pending.reclaimed.keys() - request.pods.keys():
        return Patch(WORKLOAD, pending.raw, {"status": {"reclaimablePods": None}}, "status")
    spec = {**_build_spec(context, request, pending), **priority.to_spec()}
    annotations = {
        keys.ELASTIC_JOB: get_elastic_job_annotation(map(PodSet, spec["podSets"])),
        names.TEMPLATE_HASH: context.jobset.template_hash,
        names.CANONICAL_TEMPLATE_KEY: context.jobset.canonical_template_key,
        LAST_EVALUATION: None,
        names.EDITED_GENERATION: str(pending.generation + 1),
        names.EDITED_AT: format_timestamp(context.now),
    }
    return _build_update(pending, request, spec, annotations)


def lower_counts(holder: Workload, request: QuotaRequest) -> Patch:
    """Returns the patch that lowers the pod set counts of `holder` to `request`, releasing the excess quota.

    Only the count of a reserved pod set may change, and only down to `minCount`. A later reconcile releases the quota
    below `minCount` through `reclaimablePods`.
    """
    pod_sets = [
        {**pod_set.raw, "count": max(request.pods[name] + holder.reclaimed.get(name, 0), pod_set.min_count or 0)}
        for name, pod_set in holder.pod_sets.items()
    ]
    return _build_update(holder, request, {"podSets": pod_sets}, {})


def get_elastic_job_annotation(pod_sets: Iterable[PodSet]) -> str | None:
    """Returns the value of `kueue.x-k8s.io/elastic-job` for a Workload with these pod sets."""
    return "true" if allows_elastic_annotation(list(pod_sets)) else None


def set_priority(workload: Workload, priority: Priority) -> Patch:
    return Patch(WORKLOAD, workload.raw, {"spec": priority.to_spec()})


def set_active(workload: Workload, is_active: bool) -> Patch:
    return Patch(WORKLOAD, workload.raw, {"spec": {"active": is_active}})


def add_finalizer(workload: Workload) -> Patch | None:
    """Returns the patch that keeps a Workload, and its quota, from being deleted under running pods."""
    if workload.has_finalizer:
        return None
    finalizers = [*get_finalizers(workload.raw), keys.IN_USE_FINALIZER]
    return Patch(WORKLOAD, workload.raw, {"metadata": {"finalizers": finalizers}})


def remove_finalizer(workload: Workload, finalizer: str = keys.IN_USE_FINALIZER) -> Patch | None:
    if finalizer not in get_finalizers(workload.raw):
        return None
    remaining = [name for name in get_finalizers(workload.raw) if name != finalizer]
    return Patch(WORKLOAD, workload.raw, {"metadata": {"finalizers": remaining}})


def delete_workload(workload: Workload) -> Write:
    """Returns the next write in deleting `workload`.

    The finalizer is removed first. An admission that is in flight would succeed on a terminating slice, and Kueue would
    then replace the holder with a Workload that cannot be kept.
    """
    return remove_finalizer(workload) or _build_deletion(workload)


def delete_with_jobset(workload: Workload) -> Write:
    """Returns the next write in deleting a `workload` whose JobSet is deleted.

    A pending slice keeps its finalizer until it is terminating. If Kueue admitted it without one, the garbage collector
    could free its quota before the pods are gone.
    """
    is_pending_slice = workload.replaces and workload.is_queueing
    return _build_deletion(workload) if is_pending_slice else delete_workload(workload)


def _build_deletion(workload: Workload) -> Delete:
    return Delete(WORKLOAD, workload.raw, events=[Event("DeletedWorkload", f"Deleted Workload {workload.name}")])


def _build_spec(context: ReconcileContext, request: QuotaRequest, pending: Workload | None) -> Json:
    jobset = context.jobset
    reclaimed, version = (
        (pending.reclaimed, _compute_next_version(pending)) if pending else ({}, _compute_initial_version(context))
    )
    templates = {name: stringify_float_quantities(jobset.get_pod_template(name)) for name in request.pods}
    return {
        "queueName": context.queue or None,
        "maximumExecutionTimeSeconds": jobset.max_exec_seconds,
        "podSets": _build_pod_sets(templates, request, reclaimed, version),
    }


def _get_templates(workload: Workload) -> dict[str, Json]:
    return {name: pod_set.template for name, pod_set in workload.pod_sets.items()}


def _get_next_name(context: ReconcileContext) -> str:
    return names.build_workload_name(context.jobset.name, context.jobset.uid, context.next_sequence)


def _compute_initial_version(context: ReconcileContext) -> str:
    return compute_digest([context.jobset.uid, context.next_sequence])


def _compute_next_version(pending: Workload) -> str:
    return compute_digest([pending.uid, pending.generation])


def _build_pod_sets(
    templates: Mapping[str, Json], request: QuotaRequest, reclaimed: PodCounts, version: str
) -> list[Json]:
    """Returns `spec.podSets`. `version` uniquely identifies the Workload and the revision of its spec."""
    mark = build_marker(version) if request.needs_separate_evaluation else {}
    return [
        {
            "name": name,
            "template": template,
            "count": request.pods[name] + reclaimed.get(name, 0),
            **({"minCount": request.min_pods[name]} if name in request.min_pods else {}),
            "topologyRequest": topology.build_topology_request(template, request.pods[name], request.size[name].jobs)
            | mark,
        }
        for name, template in templates.items()
    ]


def _build_creation(context: ReconcileContext, request: QuotaRequest, spec: Json, annotations: Json) -> Create:
    jobset, sequence, name = context.jobset, context.next_sequence, _get_next_name(context)
    inherited = get_inherited_metadata(context.kueue_config, context.options, jobset)
    annotations = {
        **inherited["annotations"],
        # Kueue charges a slice and the Workload that it replaces once only if both have the same slice name.
        keys.SLICE_NAME: name,
        **annotations,
        keys.ELASTIC_JOB: get_elastic_job_annotation(map(PodSet, spec["podSets"])),
        names.SEQUENCE: str(sequence),
        names.SIZES: format_sizes_annotation(request.size),
        names.TEMPLATE_HASH: jobset.template_hash,
        names.CANONICAL_TEMPLATE_KEY: jobset.canonical_template_key,
        names.FORMER_UIDS: ",".join(context.snapshot.former_uids) or None,
        names.SCALES_PODS_OF: jobset.scale_target if jobset.is_on_manager and jobset.scales_pods else None,
    }
    metadata = jobset.build_child_metadata(
        name, inherited["labels"] | {keys.JOB_UID: jobset.uid}, _drop_nulls(annotations)
    )
    event = Event("CreatedWorkload", f"Created Workload {name} with a pod count of {sum(request.pods.values())}")
    metadata["finalizers"] = [keys.IN_USE_FINALIZER]
    return Create(WORKLOAD, WORKLOAD.build_object(metadata, spec=_drop_nulls(spec)), [event])


def _build_update(workload: Workload, request: QuotaRequest, spec: Json, annotations: Json) -> Patch:
    metadata = {"annotations": {**annotations, names.SIZES: format_sizes_annotation(request.size)}}
    message = f"Updated Workload {workload.name}, with a pod count of {sum(request.pods.values())}"
    return Patch(
        WORKLOAD, workload.raw, {"metadata": metadata, "spec": spec}, events=[Event("UpdatedWorkload", message)]
    )


def _drop_nulls(entries: Json) -> Json:
    return {key: value for key, value in entries.items() if value is not None}
