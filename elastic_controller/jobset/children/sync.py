"""Syncs the Jobs to a granted size: removes surplus Jobs, waits for their pods to terminate, then adds missing Jobs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from elastic_controller.jobset.children import job_completions, recreate, resize_restart
from elastic_controller.jobset.children.backoff_limit import adjust_limits
from elastic_controller.jobset.children.build import create_jobs
from elastic_controller.jobset.children.dra import sync_resource_claim_templates
from elastic_controller.jobset.children.drain import Drain, build_parallelism_patch, drain_to_size
from elastic_controller.jobset.children.job_deletion import delete_job
from elastic_controller.jobset.children.network import create_service
from elastic_controller.jobset.children.placement import PlacementFailure, apply_placement
from elastic_controller.jobset.children.pod_template import PlacedTemplate, RankAllocator, build_shared_template
from elastic_controller.jobset.children.resume import resume_job
from elastic_controller.jobset.children.volumes import create_pvcs
from elastic_controller.jobset.model.actions import Grant, QuotaShare
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJob, ChildJobs, Slot
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, NeedPods, drop_none
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.policies import startup
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import get_condition_reason
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import get_annotation, get_object_key
from elastic_controller.kube.writes import Event, Write, WriteStage
from elastic_controller.kueue import keys


@dataclass(frozen=True)
class ChildWrites:
    drain: Drain
    """The progress of removing surplus Jobs and pods."""
    jobs: WriteStage
    prerequisites: WriteStage = ()
    """What must be written before `jobs`: mostly the Service, PVCs and ResourceClaimTemplates."""
    unplaceable: PlacementFailure | None = None


def sync_children(context: ReconcileContext, grant: Grant) -> ChildWrites | NeedPods:
    """Returns the next writes towards running at the granted size."""
    if outdated := resize_restart.find_outdated_jobs(context.jobset, context.jobs, context.stages, grant.size):
        event = Event("RestartingForResize", f"Starting all Jobs again, at {context.jobset.count_units(grant.size)}")
        deletions = list(map(delete_job, outdated[:MAX_JOB_WRITES]))
        return ChildWrites(Drain(writes=deletions, events=[event]), deletions)
    children = _plan_resize(context, grant)
    if isinstance(children, NeedPods):
        return children
    # A plan writes each object once, so maintenance patches go only to Jobs that have no other write in this pass.
    written = {get_object_key(write.obj)[1] for write in children.jobs if write.kind is JOB}
    unmodified_jobs = [job for job in context.jobs.running if job.name not in written and job.is_within(grant.size)]
    annotation_patches = resize_restart.update_size_annotations(context.jobset, grant.size, unmodified_jobs)
    maintenance_patches = annotation_patches or adjust_limits(context, unmodified_jobs)
    return replace(children, jobs=[*children.jobs, *maintenance_patches[:MAX_JOB_WRITES]])


def _plan_resize(context: ReconcileContext, grant: Grant) -> ChildWrites | NeedPods:
    size, shares, stuck = grant.size, grant.shares, context.stuck_pods if grant.covers_stuck_pods else []

    # 1. Find the Jobs to start and those that need a higher parallelism, limited by the quota of `shares`.
    to_start = find_slots_to_start(context.jobset, context.jobs, size)
    to_scale_up = [job for job in context.jobs.running if _needs_higher_parallelism(job, size)]
    if shares and (to_start or to_scale_up):
        to_start, to_scale_up = _filter_by_quota(context.jobs, size, shares, stuck, to_start, to_scale_up)

    # 2. Remove surplus Jobs. Before releasing quota or adding a pod, confirm that the old pods have terminated.
    was_stuck = get_condition_reason(context.jobset.raw, ConditionType.PODS_TERMINATING) == Reason.POD_STUCK
    must_confirm = grant.writes_after_drain is not None or bool(to_start or to_scale_up) or was_stuck
    drain = drain_to_size(context, size, confirm_pods_gone=must_confirm, pods_with_quota=stuck)
    if isinstance(drain, NeedPods):
        return drain

    # 3. Merge each share's placement into the pod template.
    templates = _build_placed_templates(context, shares, to_start)
    if isinstance(templates, PlacementFailure):
        return ChildWrites(drain, drain.writes, unplaceable=templates)

    # 4. Add nothing while old pods remain, except a Job that replaces its own predecessor.
    if not drain.done:
        free = recreate.find_free_slots(context, size, to_start) if to_start and not drain.writes else []
        if isinstance(free, NeedPods):
            return free
        if not free:
            return ChildWrites(drain, drain.writes)
        templates = {slot: templates[slot] for slot in free}

    # 5. Start and scale up. Only new Jobs wait for the prerequisites: a rejected Service must not block a resize.
    prerequisites = _plan_prerequisites(context.snapshot, context.jobset)
    scale_up_patches = [
        build_parallelism_patch(context.jobset, job, size[job.replicated_job].parallelism)
        for job in to_scale_up[:MAX_JOB_WRITES]
    ]
    recounts = job_completions.recount_finished_pods(context.snapshot, to_scale_up[:MAX_JOB_WRITES], size)
    if not to_start:
        return ChildWrites(drain, [*drain.writes, *scale_up_patches, *prerequisites], recounts)
    return ChildWrites(
        drain, [*drain.writes, *scale_up_patches, *_start_jobs(context, size, templates)], [*prerequisites, *recounts]
    )


def find_slots_to_start(jobset: JobSet, jobs: ChildJobs, size: Sizes) -> list[Slot]:
    """Returns the slots of `size` that the startup order allows to start and that have no Job or a suspended one."""
    may_start = startup.find_startable(jobset, jobs, size)
    slots = (
        (name, index)
        for name in size
        if name in may_start
        for index in jobs.index_order.list_indexes(name, size[name].jobs)
    )
    return [slot for slot in slots if slot not in jobs.by_slot or jobs.by_slot[slot].suspended]


def _needs_higher_parallelism(job: ChildJob, size: Sizes) -> bool:
    # Kueue lowers the parallelism of a partially admitted Job.
    if job.is_queued_separately and get_annotation(job.raw, keys.JOB_MIN_PARALLELISM):
        return False
    return job.is_within(size) and job.parallelism < size[job.replicated_job].parallelism


def _find_share(shares: Sequence[QuotaShare], slot: Slot) -> QuotaShare | None:
    return next((share for share in shares if share.covers_slot(slot)), None)


def _get_share_key(share: QuotaShare) -> tuple[str, str]:
    return share.workload.part, share.replicated_job


def _filter_by_quota(
    jobs: ChildJobs,
    size: Sizes,
    shares: Sequence[QuotaShare],
    stuck: Sequence[Pod],
    to_start: list[Slot],
    to_scale_up: list[ChildJob],
) -> tuple[list[Slot], list[ChildJob]]:
    """Returns the entries of `to_start` and `to_scale_up` that fit into the quota of `shares`.

    All entries fit, unless a Workload has pending admission checks, or quota was released for a succeeded Job that must
    now run again.
    """
    free = Counter({_get_share_key(share): share.pods for share in shares})
    free.subtract((pod.part, pod.replicated_job) for pod in stuck)

    def charge_quota(slot: Slot, pods: int) -> bool:
        """Subtracts `pods` from `free` even if they do not fit. Returns whether they fit an admitted share."""
        if (share := _find_share(shares, slot)) is None:
            return False
        free[_get_share_key(share)] -= pods
        return share.workload.admitted and free[_get_share_key(share)] >= 0

    with_stuck_pods = {pod.job_uid for pod in stuck}
    for job in jobs:
        is_counted_already = job.deleted_at and job.uid in with_stuck_pods
        if job.is_within(size) and not (job.has_succeeded_and_stopped or job.suspended or is_counted_already):
            charge_quota(job.slot, min(job.parallelism, size[job.replicated_job].parallelism))
    to_scale_up = [
        job for job in to_scale_up if charge_quota(job.slot, size[job.replicated_job].parallelism - job.parallelism)
    ]
    return [slot for slot in to_start if charge_quota(slot, size[slot[0]].parallelism)], to_scale_up


def _build_placed_templates(
    context: ReconcileContext, shares: Sequence[QuotaShare], slots: Sequence[Slot]
) -> dict[Slot, PlacedTemplate] | PlacementFailure:
    """Returns the pod template for each slot. It is built once for all the slots of a share."""
    by_share: dict[tuple[str, str], PlacedTemplate] = {}
    by_slot, ranks = {}, RankAllocator(context.jobs)
    for slot in slots:
        name, share = slot[0], _find_share(shares, slot)
        key = _get_share_key(share) if share else ("", name)
        if key not in by_share:
            placed = apply_placement(context.jobset, name, share, context.snapshot.flavors)
            if isinstance(placed, PlacementFailure):
                return placed
            template = build_shared_template(context, name, placed)
            by_share[key] = PlacedTemplate(template, share.flavors if share else frozenset(), part=key[0])
        by_slot[slot] = ranks.assign_rank(by_share[key], share) if share else by_share[key]
    return by_slot


def _plan_prerequisites(snapshot: Snapshot, jobset: JobSet) -> list[Write]:
    return [
        *drop_none(None if snapshot.has_service else create_service(jobset)),
        *create_pvcs(jobset, snapshot.pvcs),
        *sync_resource_claim_templates(jobset, snapshot.resource_claim_templates),
    ]


def _start_jobs(context: ReconcileContext, size: Sizes, templates: Mapping[Slot, PlacedTemplate]) -> list[Write]:
    """Returns the writes that resume the suspended Jobs among the slots in `templates`, and create the others."""
    jobset, jobs = context.jobset, context.jobs
    suspended = [jobs.by_slot[slot] for slot in templates if slot in jobs.by_slot][:MAX_JOB_WRITES]
    missing = {slot: template for slot, template in templates.items() if slot not in jobs.by_slot}
    return [
        *(resume_job(jobset, job, templates[job.slot]) for job in suspended),
        *create_jobs(jobset, jobs, context.failures.restarts, size, missing, context.carried_completions),
    ]
