"""Adopts the Jobs that an earlier JobSet of the same name has left, as after `--cascade=orphan` or a restore.

Kueue finishes a Workload that has lost its owner. So the JobSet queues as usual, and the Jobs keep running unmodified
until it has a grant, or topology-aware scheduling finds no nodes for it. If the Jobs are for other templates, the
JobSet holds no quota while their names conflict with those of its own Jobs.
"""

from dataclasses import replace

from elastic_controller.jobset.children.build import build_origin_annotations
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import Grant, Stop, Wait
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, Decision, Plan, build_staleness_guard
from elastic_controller.jobset.model.slices import is_placed_by_topology
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller.kube.objects import Json, get_label, get_nested
from elastic_controller.kube.writes import Event, Patch
from elastic_controller.kueue.admission_status import get_admission_status
from elastic_controller_api import State

_MAX_LISTED_NAMES = 20


def check_name_conflicts(context: ReconcileContext) -> Stop | None:
    """Returns a `Stop` if Jobs that the JobSet cannot adopt have the names of its Jobs."""
    jobset = context.jobset
    adoptable = {job.name for job in context.adoptable_jobs}
    conflicting_names = sorted(
        job.name
        for job in map(ChildJob.from_json, context.snapshot.ownerless_jobs)
        if job.is_within(jobset.requested_size) and job.name not in adoptable
    )
    if not conflicting_names or context.jobs.running:
        return None
    to_delete = (
        f"-l {names.JOBSET_NAME}={jobset.name}" if not adoptable else " ".join(conflicting_names[:_MAX_LISTED_NAMES])
    )
    message = (
        f"An earlier JobSet of this name has left {names.format_names(conflicting_names)}, which it cannot adopt. "
        f"To start, run: kubectl delete jobs -n {jobset.namespace} {to_delete}"
    )
    return Stop(State.BLOCKED, Reason.JOBS_LEFT_OVER, message)


def adopt_jobs(context: ReconcileContext, grant: Grant) -> Decision | None:
    """Returns the decision that adopts Jobs, or None if none is adoptable. It precedes any other use of `grant`."""
    jobs = [job for job in context.adoptable_jobs if _is_ready_for_adoption(context, job)]
    if not jobs:
        return None
    plan, persisted, event = _plan_adoption(
        context, jobs, replace(grant.persisted, started=context.persisted.compute_started(grant.size))
    )
    return Decision(State.RUNNING, grant.reason, grant.message, plan, persisted, grant.size, events=[event])


def adopt_blocking_jobs(context: ReconcileContext, wait: Wait) -> Decision | None:
    """Returns the adoption for a waiting JobSet for which Kueue finds no nodes while its predecessor's Jobs run.

    Kueue counts their pods against the nodes, so the wait might never end. A grant would replace them in any case.
    """
    jobs = context.adoptable_jobs
    if not any(job.running and _has_unplaced_pods(_get_holder(context, job)) for job in jobs):
        return None
    persisted = replace(
        context.persisted.drop_transient_fields(),
        started=context.persisted.compute_started(context.jobset.requested_size),
    )
    plan, persisted, event = _plan_adoption(context, jobs, persisted)
    return Decision(wait.state, wait.reason, wait.message, plan, persisted, events=[event])


def _plan_adoption(
    context: ReconcileContext, jobs: list[ChildJob], persisted: PersistedState
) -> tuple[Plan, PersistedState, Event]:
    jobset, jobs = context.jobset, jobs[:MAX_JOB_WRITES]
    found = {get_label(job.raw, names.JOBSET_UID) for job in jobs} - {jobset.uid, ""}
    former_uids = sorted(found.union(context.snapshot.former_uids))

    # 1. The store may not show yet that the JobSet's own deletion has orphaned the Jobs.
    guard = build_staleness_guard(jobset.raw)
    # 2. The Workloads record the former UIDs of the pods they cover, since they can outlive the JobSet and its Jobs.
    uid_annotations = {names.FORMER_UIDS: ",".join(former_uids)}
    workload_patches = [
        Patch(WORKLOAD, each.raw, {"metadata": {"annotations": uid_annotations}}) for each in context.parts.workloads
    ]
    # 3. Add the owner reference to the Jobs.
    plan = Plan([[guard], workload_patches, [_adopt_job(context, job) for job in jobs]])

    event = Event("Adopted", f"Adopting {names.format_names(sorted(job.name for job in jobs))}, which had no owner")
    return plan, replace(persisted, former_uids=former_uids or None), event


def _get_holder(context: ReconcileContext, job: ChildJob) -> Workload | None:
    parts = context.parts
    return (
        parts.get_stage_slices(parts.get_stage(job.replicated_job)).holder if context.is_per_stage else context.holder
    )


def _is_ready_for_adoption(context: ReconcileContext, job: ChildJob) -> bool:
    """Returns False for a running Job whose stage is not yet admitted, unless that stage lacks nodes."""
    holder = _get_holder(context, job)
    return not (context.is_per_stage and job.running) or bool(holder and holder.admitted) or _has_unplaced_pods(holder)


def _has_unplaced_pods(holder: Workload | None) -> bool:
    status = get_admission_status(holder) if holder else None
    return bool(status and status.is_refused and status.unplaced_pods)


def _adopt_job(context: ReconcileContext, job: ChildJob) -> Patch:
    """Returns the patch that gives `job` the metadata of the current restart attempt, keeping its flavors."""
    jobset, holder, restarts = context.jobset, _get_holder(context, job), context.failures.restarts
    attempt = {
        names.RESTART_ATTEMPT: str(restarts.jobset),
        names.JOB_RESTART_ATTEMPT: str(restarts.get_job_restarts(job.slot)),
    }
    annotations: Json = attempt | build_origin_annotations(jobset, job.replicated_job, job.flavors)
    annotations[names.PART] = (holder and holder.part) or None
    if holder and (holder.checks or is_placed_by_topology(holder) or _has_unplaced_pods(holder)):
        annotations[names.TEMPLATE_HASH] = names.STALE_PLACEMENT_HASH
    owners = [*get_nested(job.raw, "metadata", "ownerReferences", default=[]), jobset.owner_reference]
    return Patch(JOB, job.raw, {"metadata": {"ownerReferences": owners, "labels": attempt, "annotations": annotations}})
