"""The quota source for `kueue.x-k8s.io/prebuilt-workload-name`: another client created the Workload.

The controller never writes its spec or deletes it, so the JobSet can be scaled only within its counts.
"""

from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import Action, Evict, Grant, QuotaWrites, Release, Stop, Wait, list_shares
from elastic_controller.jobset.model.conditions import ExternalReason, Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import drop_none
from elastic_controller.jobset.model.sizes import Sizes, get_pod_counts
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota import workload_spec, workload_status
from elastic_controller.jobset.quota.demand import Demand, round_to_allowed_size
from elastic_controller.jobset.quota.pending_messages import describe_pending_workload
from elastic_controller.jobset.quota.pod_set_matching import (
    RUNTIME_CLASS,
    TOPOLOGY_REQUEST,
    find_basic_difference,
    find_other_difference,
    find_uncharged_fields,
)
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import find_true_condition, is_true
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import (
    Json,
    get_annotation,
    get_controller_reference,
    get_label,
    get_nested,
    is_deleting,
)
from elastic_controller.kube.writes import Event, Patch
from elastic_controller.kueue import keys
from elastic_controller.kueue.workload import WorkloadCondition
from elastic_controller_api import State

_POD_SET_MISMATCH_MESSAGE = "its pod sets are not the JobSet's replicated jobs"


def plan_adoption(context: ReconcileContext) -> Wait | None:
    """Returns the write that makes the JobSet the owner of its prebuilt Workload, unless that is finished or owned."""
    jobset, raw_workload = context.jobset, context.snapshot.prebuilt
    if (
        raw_workload is None
        or is_deleting(raw_workload)
        or get_controller_reference(raw_workload)
        or context.is_running
        or not context.is_queued
    ):
        return None
    if jobset.is_on_worker or is_true(raw_workload, WorkloadCondition.FINISHED):
        return None
    # The owner and the label go in one write: Kueue finishes a Workload that has the label and no owner.
    owners = [*get_nested(raw_workload, "metadata", "ownerReferences", default=[]), jobset.owner_reference]
    metadata = {"labels": {keys.JOB_UID: jobset.uid}, "annotations": {names.STRICT_MATCH: "true"}}
    changes = {"metadata": {"ownerReferences": owners, **metadata}}
    adopt = Patch(
        WORKLOAD, raw_workload, changes, events=[Event("UpdatedWorkload", f"Adopted Workload {jobset.prebuilt_name}")]
    )
    message = f"Adopting the prebuilt Workload {jobset.prebuilt_name}"
    return Wait(State.WAITING, Reason.WAITING_FOR_QUOTA, message, [adopt])


def decide_action(context: ReconcileContext, demand: Demand) -> Action:
    jobset, workload, raw_workload = context.jobset, context.prebuilt, context.snapshot.prebuilt
    subject = f"The prebuilt Workload {jobset.prebuilt_name}"

    # 1. The Workload must exist, be owned by the JobSet, and not be finished.
    if raw_workload is None or is_deleting(raw_workload):
        return Stop(
            State.BLOCKED, Reason.PREBUILT_UNUSABLE, f"{subject} does not exist. It waits until that is created"
        )
    if workload is None:
        is_finished = is_true(raw_workload, WorkloadCondition.FINISHED) and not get_controller_reference(raw_workload)
        cause = "is finished" if is_finished else "belongs to something else"
        return Stop(State.BLOCKED, Reason.PREBUILT_UNUSABLE, f"{subject} {cause}: name another")
    if finished := find_true_condition(workload.raw, WorkloadCondition.FINISHED):
        return Stop(State.BLOCKED, ExternalReason(finished.reason), f"{subject} is finished: {finished.message}")

    # 2. The Workload must match the JobSet's pods. As in Kueue, a mismatched Workload is finished.
    if not context.is_running and (mismatch := _find_mismatch(jobset, context.persisted, workload)):
        finish = workload_status.finish_workload(workload, Reason.PREBUILT_OUT_OF_SYNC, mismatch, context.now)
        return Wait(State.BLOCKED, Reason.PREBUILT_OUT_OF_SYNC, f"{subject} is finished: {mismatch}", [finish])
    # The Workload may have been replaced while the pods were running.
    if context.is_running and (mismatch := _find_uncharged_pods(jobset, workload)):
        return Stop(State.BLOCKED, Reason.PREBUILT_OUT_OF_SYNC, f"{subject} does not cover the pods: {mismatch}")

    # 3. Act on the Workload's admission and eviction status.
    if workload.admitted and workload.active and not workload.eviction:
        return _build_grant(context, demand, workload)
    if (workload.eviction and workload.reserved) or (context.is_running and not workload.active):
        return Evict(workload, plan_releases(context))
    if context.is_running:
        return Stop(State.WAITING, Reason.WAITING_FOR_QUOTA, describe_pending_workload(workload))
    return _build_wait(demand, workload, context.now)


def plan_releases(context: ReconcileContext) -> list[Release]:
    """Returns the release of the reservation or of the finalizer. A prebuilt Workload is never deleted."""
    workload = context.prebuilt
    if workload and workload.reserved and not workload.deleting:
        return [Release(workload, workload_status.release_reservation(workload, context.now))]
    return release_finalizer(context.jobset, workload)


def release_finalizer(jobset: JobSet, workload: Workload | None) -> list[Release]:
    """Returns the removal of the finalizer that keeps the Workload's quota while it has pods."""
    if workload is None or jobset.is_on_worker or not workload.has_finalizer:
        return []
    return [Release(workload, workload_spec.remove_finalizer(workload))]


def find_pod_set_difference(jobset: JobSet, workload: Workload) -> str | None:
    """Returns how the containers or resources of an externally created `workload` differ from `jobset`, or None."""
    if workload.pod_sets.keys() != jobset.replicated_jobs.keys():
        return _POD_SET_MISMATCH_MESSAGE
    for name, pod_set in workload.pod_sets.items():
        if field := find_basic_difference(_get_spec(jobset.get_pod_template(name)), _get_spec(pod_set.template)):
            return _describe_difference(name, field)
    return None


def _find_uncharged_pods(jobset: JobSet, workload: Workload) -> str | None:
    if workload.pod_sets.keys() != jobset.replicated_jobs.keys():
        return _POD_SET_MISMATCH_MESSAGE
    for name, pod_set in workload.pod_sets.items():
        fields = find_uncharged_fields(_get_spec(jobset.get_pod_template(name)), _get_spec(pod_set.template))
        # As in Kueue, another RuntimeClass does not stop running pods.
        if field := next((field for field in fields if field != RUNTIME_CLASS), None):
            return _describe_difference(name, field)
    return None


def _get_spec(template: Json) -> Json:
    return template.get("spec") or {}


def _describe_difference(pod_set: str, field: str) -> str:
    article = "another" if field in (RUNTIME_CLASS, TOPOLOGY_REQUEST) else "other"
    return f"its pod set {pod_set} has {article} {field} than the JobSet"


def _find_mismatch(jobset: JobSet, persisted: PersistedState, workload: Workload) -> str | None:
    if difference := find_pod_set_difference(jobset, workload) or _find_strict_difference(jobset, persisted, workload):
        return difference
    # Once the JobSet has run, differing counts result from scaling and are valid.
    valid_counts = get_pod_counts(jobset.declared_size), get_pod_counts(jobset.requested_size)
    if not persisted.started and workload.counts not in valid_counts:
        return "its counts are not the JobSet's"
    if workload.max_exec_seconds != jobset.max_exec_seconds:
        return "its maximum execution time is not the JobSet's"
    return None


def _find_strict_difference(jobset: JobSet, persisted: PersistedState, workload: Workload) -> str | None:
    """Returns a difference in what Kueue compares but does not charge."""
    # A Workload that was adopted without this comparison keeps its queue position.
    if get_label(workload.raw, keys.JOB_UID) and not get_annotation(workload.raw, names.STRICT_MATCH):
        return None
    min_size = (
        jobset.replace_units(jobset.declared_size, jobset.min_replicas) if jobset.min_replicas else jobset.declared_size
    )
    ignores_tolerations = workload.admitted or bool(persisted.started)
    for name, pod_set in workload.pod_sets.items():
        if field := find_other_difference(
            jobset.get_pod_template(name), pod_set, ignores_tolerations=ignores_tolerations
        ):
            return _describe_difference(name, field)
        if pod_set.min_count is not None and pod_set.min_count < min(pod_set.count, min_size[name].pods):
            return f"its pod set {name} has a minCount below the JobSet's minimum of {min_size[name].pods} pods"
    return None


def _build_wait(demand: Demand, workload: Workload, now: datetime) -> Wait:
    # Request quota that was released in the last run again if it is needed now, up to the Workload's counts.
    required_pods = {
        name: max(workload.request.pods[name], min(workload.counts[name], pods))
        for name, pods in demand.build_request(demand.requested).pods.items()
    }
    reclaim_patch = None if workload.reserved else workload_status.sync_reclaimable_pods(workload, required_pods)
    writes = drop_none(reclaim_patch or workload_status.requeue_workload(workload, now))
    if not workload.active:
        return Wait(State.DEACTIVATED, Reason.DEACTIVATED, describe_pending_workload(workload), writes)
    return Wait(State.WAITING, Reason.WAITING_FOR_QUOTA, describe_pending_workload(workload), writes)


def _build_grant(context: ReconcileContext, demand: Demand, workload: Workload) -> Grant:
    size = round_to_allowed_size(context, _fit_size_to_counts(context, demand, workload))
    # Only succeeded Jobs release quota. Quota freed by a scale-down stays reserved for a later scale-up.
    required_pods = demand.build_request(size).pods
    kept = {
        name: min(pods, workload.counts[name] - (size[name].pods - required_pods[name]))
        for name, pods in workload.request.pods.items()
    }
    reason, message = Reason.GRANTED, f"Admitted by ClusterQueue {workload.cluster_queue}"
    if size != demand.requested:
        reason, message = Reason.CANNOT_GROW_IN_PLACE, f"It cannot outgrow its prebuilt Workload {workload.name}"
    report = workload_status.report_progress(context, workload, context.has_enough_ready_jobs(size), kept)
    finalizer = None if context.jobs.running else workload_spec.add_finalizer(workload)
    return Grant(
        size,
        reason,
        message,
        replace(context.persisted.drop_transient_fields(), last_run_size=size, growth=None),
        list_shares(workload),
        QuotaWrites(before_jobs=[finalizer]) if finalizer else QuotaWrites(with_jobs=drop_none(report)),
        covers_stuck_pods=True,
    )


def _fit_size_to_counts(context: ReconcileContext, demand: Demand, workload: Workload) -> Sizes:
    # 1. Fit the requested size into the admitted pod counts.
    size = {}
    for name, requested in demand.limited_size.items():
        admitted_pods = workload.charged[name] + workload.reclaimed.get(name, 0)
        size[name] = requested.fit_to_pod_count(
            admitted_pods, context.last_run_size.get(name, context.jobset.declared_size[name])
        )

    # 2. Quota released for a succeeded Job is unavailable to a new Job. Omit such Jobs, highest index first.
    for name, required_pods in demand.count_unfinished_pods(size).items():
        jobs, parallelism = size[name].jobs, size[name].parallelism
        while required_pods > workload.charged[name] and jobs and (name, jobs - 1) not in context.jobs.by_slot:
            jobs, required_pods = jobs - 1, required_pods - parallelism
        size[name] = size[name].resize_to(jobs, parallelism)
    return size
