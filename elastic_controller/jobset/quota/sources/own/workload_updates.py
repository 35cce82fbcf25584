"""Plans the writes to the Workloads of a running JobSet, given their coverage and the scale-up requests."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model.actions import QuotaWrites, Release
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import deduplicate_writes, drop_none
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import EMPTY, QuotaRequest, Sizes, count_pods
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import startup
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.quota import backoffs, workload_metadata, workload_spec, workload_status
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.parts import trimming
from elastic_controller.jobset.quota.parts.coverage import Coverage
from elastic_controller.jobset.quota.priority import get_updated_priority
from elastic_controller.jobset.quota.sources.own import eviction, queueing, scale_up_requests
from elastic_controller.jobset.quota.sources.own.drift import get_stage
from elastic_controller.jobset.quota.sources.own.reserved_workloads import ReservedWorkloads
from elastic_controller.jobset.quota.sources.own.scale_up_requests import ScaleUpRequest
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import Json
from elastic_controller.kube.writes import Write


def plan_writes(
    demand: Demand,
    reservations: ReservedWorkloads,
    coverage: Coverage,
    reported: Sizes,
    scale_ups: Sequence[ScaleUpRequest],
    overrides: Mapping[str, Write],
) -> tuple[QuotaWrites, QuotaWrites | None]:
    """Returns the immediate writes and, if quota is to be released, the writes for after the surplus pods are gone.

    `PodsReady` reflects the pods of `reported`, unless `overrides` has another write for that holder.
    """
    context, immediate, deferred, releases_quota = demand.context, QuotaWrites(), QuotaWrites(), False

    # 1. Lower each holder that has Jobs to the quota that they need.
    kept = [holder for holder in reservations.usable if not _is_empty_part(holder, coverage)]
    for holder in kept:
        covered = coverage.build_request(holder)
        lowering = plan_lowering(holder, covered, context.snapshot.pods or ())
        ready = _are_holder_pods_ready(context, holder, coverage, reported)
        needed = holder.request if lowering else covered
        report = overrides.get(holder.name) or workload_status.report_progress(context, holder, ready, needed.pods)
        immediate = immediate + _order_writes(context, holder, report)
        deferred = deferred + _order_writes(context, holder, lowering or report)
        releases_quota = releases_quota or bool(lowering)

    # 2. Release every other Workload once its pods are gone.
    for workload, write in _plan_unused_releases(demand, kept):
        release = QuotaWrites(with_jobs=drop_none(write))
        immediate, deferred = immediate if workload.reserved else immediate + release, deferred + release
        releases_quota = releases_quota or (workload.reserved and bool(write))

    # 3. While surplus pods remain, a pending Workload may be withdrawn but not updated. Admitting a slice that is
    # smaller in any pod set releases quota, and a part might preempt for capacity that is about to be released.
    withdrawals, updates, creations = scale_up_requests.plan_writes(context, reservations.usable, scale_ups)
    stages = queueing.reconcile_other_stages(context, demand)
    if not releases_quota:
        return immediate + QuotaWrites([*withdrawals, *updates], deduplicate_writes([*stages, *creations])), None
    stages = deduplicate_writes(stages)
    return immediate + QuotaWrites(withdrawals, stages), deferred + QuotaWrites([*withdrawals, *updates], stages)


def is_lowered_to(reservations: ReservedWorkloads, coverage: Coverage) -> bool:
    """Returns whether all quota beyond `coverage` has been released."""

    def is_lowered(holder: Workload) -> bool:
        covered = coverage.build_request(holder)
        is_awaiting_deletion = _is_empty_part(holder, coverage) and not any(covered.pods.values())
        return holder.request.pods == covered.pods and not (is_awaiting_deletion or plan_lowering(holder, covered, ()))

    return all(map(is_lowered, reservations.usable))


def record_lost_workloads(context: ReconcileContext, reservations: ReservedWorkloads) -> PersistedState:
    """Returns the state to persist: the size of each lost stage, and the backoff after a lost growth part."""
    persisted = replace(
        context.persisted.drop_transient_fields(),
        interrupted_size=_get_interrupted_sizes(context.persisted, context.parts, reservations) or None,
    )
    for lost in reservations.lost:
        if lost.workload.is_growth_part and not lost.workload.is_kept_for_stuck_pods:
            # Record one loss for all lost parts. Otherwise they would alternately increment the failure count.
            backoff = backoffs.compute_lost_part_backoff(context, lost.workload.name, lost.message)
            preemption_backoff = backoffs.compute_preemption_backoff(context.persisted, lost.workload, context.now)
            return replace(persisted, backoff=backoff, preemption_backoff=preemption_backoff)
    return persisted


def _get_interrupted_sizes(persisted: PersistedState, parts: Parts, reservations: ReservedWorkloads) -> Sizes:
    running = {holder.stage for holder in reservations.usable if holder.admitted and not holder.is_growth_part}
    size = persisted.resume_size
    pending_sizes = (stage.filter_size(size) for stage in parts.other_stages if stage.name not in running)
    return {name: shape for stage in pending_sizes if count_pods(stage) for name, shape in stage.items()}


def plan_lowering(holder: Workload, request: QuotaRequest, pods: Sequence[Json]) -> Write | None:
    """Returns the next write that lowers `holder` to `request`. The pods beyond `request` must be gone."""
    # For an overassigned pod set, one write releases both the quota and the nodes.
    overassigned = trimming.list_overassigned_pod_sets(holder, request)
    if holder.size != request.size or holder.charged != holder.request.pods:
        counts = {name: holder.charged[name] if name in overassigned else count for name, count in request.pods.items()}
        return workload_spec.lower_counts(holder, request._replace(pods=counts))
    return trimming.trim_topology_assignments(holder, request, pods) if overassigned else None


def lower_to_stuck_pods(holder: Workload, stuck_pods: Sequence[Pod]) -> Write | None:
    """Returns the next write that lowers a `holder` without Jobs to the quota of its own `stuck_pods`."""
    own = [pod for pod in stuck_pods if pod.part == holder.part]
    by_pod_set = Counter(pod.replicated_job for pod in own)
    pods = {name: min(count, by_pod_set[name]) for name, count in holder.charged.items()}
    if pods == holder.request.pods and not holder.is_kept_for_stuck_pods:
        return None
    request = QuotaRequest(dict.fromkeys(pods, EMPTY), pods)
    return plan_lowering(holder, request, [pod.raw for pod in own]) or workload_status.sync_reclaimable_pods(
        holder, pods
    )


def _is_empty_part(holder: Workload, coverage: Coverage) -> bool:
    return holder.is_growth_part and not any(shape.jobs for shape in coverage.build_request(holder).size.values())


def _are_holder_pods_ready(context: ReconcileContext, holder: Workload, coverage: Coverage, size: Sizes) -> bool:
    """Kueue evicts a Workload on a `PodsReady` timeout, so the pods of other holders must not make `holder` unready."""
    if context.has_enough_ready_jobs(size):
        return True
    own = {share.replicated_job: share for share in coverage.shares if share.workload is holder}
    return len(context.parts.by_name) > 1 and startup.are_selected_jobs_ready(
        context.jobset, context.jobs, size, lambda slot: slot[0] in own and own[slot[0]].covers_slot(slot)
    )


def _plan_unused_releases(demand: Demand, kept: Sequence[Workload]) -> Iterator[Release]:
    """Yields the releases of the Workloads that cover no Job and are not pending for a growth or a stage."""
    context, parts = demand.context, demand.context.parts
    kept_parts, growths = {holder.part for holder in kept}, {workload.name for workload in parts.waiting_growths}
    stages = {holder.name: get_stage(context.stages, holder) for holder in parts.other_stage_holders}
    for part, slices in parts.by_name.items():
        for workload in slices.all if part not in kept_parts else ():
            stage = stages.get(workload.name)
            if workload.name in growths or (stage and not (workload.reserved and stage.is_due)):
                continue
            stuck_pods = [pod for pod in context.stuck_pods if pod.part == part and workload.reserved]
            if stuck_pods:
                yield Release(workload, lower_to_stuck_pods(workload, _get_live_pods(context.snapshot, stuck_pods)))
            elif stage and not workload.deleting and (workload.eviction or not workload.checks):
                yield Release(workload, eviction.plan_release_write(workload, context, demand))
            else:
                yield Release(workload, workload_spec.delete_workload(workload))


def _get_live_pods(snapshot: Snapshot, pods: Sequence[Pod]) -> list[Pod]:
    """Returns `pods` from the live read, since the store omits their placement."""
    live = {pod.name: pod for pod in map(Pod.from_json, snapshot.pods or ())}
    return [live.get(pod.name, pod) for pod in pods]


def _order_writes(context: ReconcileContext, holder: Workload, write: Write | None) -> QuotaWrites:
    """Orders the writes to `holder` and its old slices. A plan writes `holder` once, so the most urgent write wins."""
    # Add the finalizer and remove the stage gate before any Job is created on a new holder's quota.
    preparation = workload_spec.add_finalizer(holder) or workload_spec.remove_stage_gate(holder)
    if preparation:
        write = None
    elif write is None and (priority := get_updated_priority(context.snapshot, context.jobset, holder)):
        write = workload_spec.set_priority(holder, priority)
    elif write is None:
        write = workload_metadata.sync_pods_ready_timeouts(context.kueue_config, context.jobset, holder)
    return QuotaWrites(
        drop_none(preparation), [*drop_none(write), *_remove_old_slices(context.parts, holder, context.now)]
    )


def _remove_old_slices(parts: Parts, holder: Workload, now: datetime) -> Iterator[Write]:
    """Finishes the replaced slices, and deletes them once `holder` has passed its admission checks.

    Until then, Kueue can subtract the pods of a replaced slice from the ProvisioningRequest of its successor.
    """
    slices = parts.by_name[holder.part]
    for workload in slices.replaced:
        if not workload.finished:
            yield workload_status.finish_replaced_slice(workload, now)
        elif holder.admitted:
            yield workload_spec.delete_workload(workload)
    yield from (workload_spec.delete_workload(invalid.workload) for invalid in slices.invalid)
