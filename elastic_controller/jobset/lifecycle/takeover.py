"""Takes over JobSets from the upstream controller and Kueue's built-in integration, once those are no longer active.

Each step is idempotent. The last step stores `status.scale.state`, after which this controller manages the JobSet.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from elastic_controller.jobset.children import exclusive_topology
from elastic_controller.jobset.children.build import build_origin_annotations
from elastic_controller.jobset.children.drain import plan_pod_drain
from elastic_controller.jobset.children.exclusive_topology import get_exclusive_annotations
from elastic_controller.jobset.children.job_deletion import delete_job
from elastic_controller.jobset.lifecycle import validation
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType, Reason
from elastic_controller.jobset.model.job import ChildJob, ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, NeedPods, Plan, drop_none
from elastic_controller.jobset.model.sizes import format_sizes_annotation, serialize_sizes
from elastic_controller.jobset.model.slices import is_created_by_controller
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import queue_name
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.quota import workload_spec
from elastic_controller.jobset.quota.sources.prebuilt import find_pod_set_difference
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import JOB, JOBSET, KUEUE_API, WORKLOAD
from elastic_controller.kube.objects import Json, get_annotation, get_creation_time, get_label, get_nested
from elastic_controller.kube.writes import Event, Patch, Write
from elastic_controller.kueue import keys
from elastic_controller_api import ScaleStatus, State

_TIMESTAMP_PRECISION = timedelta(seconds=1)
_PLACEMENT_FIELDS = {"metadata": ("labels", "annotations"), "spec": ("nodeSelector", "tolerations", "schedulingGates")}


class TakeoverBlocker(NamedTuple):
    finding: str
    remedy: str


def find_blocker(jobset: JobSet) -> TakeoverBlocker | None:
    """Returns what prevents a complete takeover of an upstream JobSet, if anything. `doctor` reports it."""
    if jobset.status.scale.state or jobset.status.terminal_state:
        return None
    if jobset.is_on_manager:
        finding = "managed by MultiKueue, so left alone if Kueue has made their Workloads, with nobody to tend those"
        return TakeoverBlocker(finding, "let them end first")
    if jobset.is_managed_externally:
        return None
    if validation.is_beyond_limits(jobset):
        return TakeoverBlocker("beyond the size limits, so their status cannot be written", "let them end first")
    placements = (get_exclusive_annotations(jobset, name) for name in jobset.replicated_jobs)
    needs_pod_webhook = any(found and exclusive_topology.BY_NODE_SELECTOR not in found for found in placements)
    if needs_pod_webhook and not jobset.spec.suspend:
        return TakeoverBlocker(
            "running with exclusive placement, which a replaced pod loses without upstream's pod webhook",
            "let them end first, or suspend and resume each after the takeover",
        )
    return None


def should_take_over(context: ReconcileContext) -> bool:
    """Returns whether upstream has reconciled the JobSet, and only before this process started."""
    jobset, snapshot = context.jobset, context.snapshot
    # 1. It has no `status.scale.state`, but has a status, Jobs or a Workload from another controller.
    if context.stored_status.state:
        return False
    has_foreign_workload = any(not is_created_by_controller(workload, jobset) for workload in context.workloads)
    if not (jobset.status.replicated_jobs_status or snapshot.jobs or has_foreign_workload):
        return False

    # 2. It has at most one unfinished Workload, whose name this controller can keep using.
    unfinished = _filter_unfinished(context.workloads)
    if len(unfinished) > 1 or not all(
        is_created_by_controller(workload, jobset) or workload.name in _get_initial_workload_names(jobset)
        for workload in unfinished
    ):
        return False

    # 3. Nothing indicates that the other controller is still active.
    timestamps = [get_creation_time(obj) for obj in (jobset.raw, *snapshot.jobs, *snapshot.workloads)]
    if jobset.get_condition(ConditionType.GRANTED):
        # Another controller overwrote our status. Only the detection time shows whether it may still be active.
        unsupported = jobset.get_condition(ConditionType.UNSUPPORTED)
        is_detected = unsupported and unsupported.reason == Reason.ANOTHER_CONTROLLER
        timestamps.append(unsupported.since + _TIMESTAMP_PRECISION if unsupported and is_detected else context.now)
    return max(timestamps) < snapshot.process_started_at


def build_another_controller_warning(jobset: JobSet, jobs: ChildJobs, parts: Parts) -> Condition | None:
    """Returns the warning if another controller manages the JobSet. Reverting its writes would terminate pods."""
    has_no_state = jobset.status.scale.state is None
    foreign_jobs = [job.name for job in jobs if not job.deleted_at and not job.template_hash]
    foreign_workloads = [workload.name for workload, _ in parts.invalid if workload.sequence < 0]
    # Once this controller has started the JobSet, it enforces the quota regardless of who created the Jobs.
    if foreign_jobs and not jobset.status.scale.started:
        evidence = f"made its Job {foreign_jobs[0]}"
    elif foreign_workloads and (has_no_state or not _get_initial_workload_names(jobset).isdisjoint(foreign_workloads)):
        evidence = "made its Workload"
    elif has_no_state and jobset.get_condition(ConditionType.GRANTED):
        evidence = "rewrote its status"
    else:
        return None
    message = f"Another controller {evidence}, so elastic-controller leaves it alone. Run `elastic-controller doctor`"
    return Condition(ConditionType.UNSUPPORTED, True, Reason.ANOTHER_CONTROLLER, message)


def release_own_workloads(context: ReconcileContext) -> Plan | NeedPods:
    """Deletes the Workloads that this controller created, once no Job runs. Never stops the other controller's Jobs."""
    own_workloads = [
        workload for workload in context.parts.workloads if is_created_by_controller(workload, context.jobset)
    ]
    if not own_workloads or context.jobs.running:
        return Plan()
    drain = plan_pod_drain(context.snapshot, list(context.jobs), [], context.now)
    if isinstance(drain, NeedPods):
        return drain
    return Plan(
        [[workload_spec.delete_workload(workload) for workload in own_workloads if drain.done]], drain.requeue_at
    )


def build_kueue_missing_warning(snapshot: Snapshot, jobset: JobSet) -> Condition | None:
    """Returns the warning for a queued JobSet whose Workload cannot be adopted because the API is not served."""
    if snapshot.kueue_installed or not _get_labelled_queue(snapshot, jobset):
        return None
    message = f"It cannot be taken over until the cluster serves Workloads in {KUEUE_API}"
    return Condition(ConditionType.UNSUPPORTED, True, Reason.KUEUE_NOT_INSTALLED, message)


def plan_takeover(context: ReconcileContext) -> Plan:
    """Returns the plan for the first incomplete step of the takeover."""
    jobset, workload = context.jobset, next(iter(_filter_unfinished(context.workloads)), None)
    # 1. Revert the spec changes made by Kueue's integration.
    if changes := _compute_spec_changes(context.snapshot, jobset, workload):
        return Plan([[Patch(JOBSET, jobset.raw, {"spec": changes})]])
    # 2. Add this controller's annotations to the Workloads, and then to the Jobs.
    if writes := drop_none(*(_annotate_workload(jobset, owned) for owned in context.workloads)):
        return Plan([writes])
    if writes := drop_none(*(_adopt_job(jobset, job, context.holder) for job in context.jobs)):
        return Plan([writes[:MAX_JOB_WRITES]])
    # 3. Store our state.
    return Plan([[_build_initial_status_patch(context, workload)]])


def _get_labelled_queue(snapshot: Snapshot, jobset: JobSet) -> str | None:
    return queue_name.select_queue(snapshot, jobset) if jobset.queue_label else None


def _get_initial_workload_names(jobset: JobSet) -> set[str]:
    """Returns the names that the JobSet's Workload can have had under Kueue's integration."""
    return {names.build_workload_name(jobset.name, jobset.uid, 0), jobset.prebuilt_name}


def _filter_unfinished(workloads: Sequence[Workload]) -> list[Workload]:
    return [workload for workload in workloads if not workload.finished]


def _compute_spec_changes(snapshot: Snapshot, jobset: JobSet, workload: Workload | None) -> Json:
    changes = Json()
    if jobset.status.terminal_state:
        return changes
    # Kueue's integration always owned a queued JobSet's `suspend`. If we have reconciled the JobSet, the user owns it.
    is_suspended_by_kueue = workload or (
        _get_labelled_queue(snapshot, jobset) and not jobset.get_condition(ConditionType.GRANTED)
    )
    if jobset.spec.suspend and is_suspended_by_kueue:
        changes["suspend"] = False
    # On admission Kueue wrote the placement into the templates. The Workload still has them as the user wrote them.
    stored, restored = jobset.raw["spec"].get("replicatedJobs", []), []
    for entry in stored:
        pod_set = workload.pod_sets.get(entry["name"]) if workload else None
        is_placed = get_label(jobset.get_pod_template(entry["name"]), keys.POD_SET)
        restored.append(_strip_placement(entry, pod_set.template) if pod_set and is_placed else entry)
    if restored != stored:
        changes["replicatedJobs"] = restored
    return changes


def _strip_placement(replicated_job: Json, original_pod: Json) -> Json:
    job_spec = replicated_job["template"]["spec"]
    pod = dict(job_spec["template"])
    for part, fields in _PLACEMENT_FIELDS.items():
        pod[part] = {key: value for key, value in pod.get(part, {}).items() if key not in fields}
        pod[part] |= {key: value for key in fields if (value := get_nested(original_pod, part, key))}
    return {**replicated_job, "template": {**replicated_job["template"], "spec": {**job_spec, "template": pod}}}


def _annotate_workload(jobset: JobSet, workload: Workload) -> Write | None:
    if workload.name == jobset.prebuilt_name or (
        workload.sequence < 0 and workload.name not in _get_initial_workload_names(jobset)
    ):
        return None
    # A Workload without a hash counts as outdated. If it is pending, it is then updated in place.
    is_current = workload.reserved and not find_pod_set_difference(jobset, workload)
    annotations = {
        names.SEQUENCE: str(max(0, workload.sequence)),
        names.SIZES: format_sizes_annotation(jobset.declared_size),
        names.TEMPLATE_HASH: jobset.template_hash if is_current else "",
        keys.ELASTIC_JOB: workload_spec.get_elastic_job_annotation(workload.pod_sets.values()),
    }
    if all(get_annotation(workload.raw, key) == (value or "") for key, value in annotations.items()):
        return None
    return Patch(WORKLOAD, workload.raw, {"metadata": {"annotations": annotations}})


def _adopt_job(jobset: JobSet, job: ChildJob, holder: Workload | None) -> Write | None:
    """Returns the patch that marks a Job as ours, or the deletion of one that only waited for admission."""
    if job.suspended and not (job.has_progress or job.finished_pods):
        return delete_job(job)
    flavors = holder.get_flavors(job.replicated_job) if holder else frozenset()
    annotations = build_origin_annotations(jobset, job.replicated_job, flavors)
    if job.deleted_at or all(get_annotation(job.raw, key) == value for key, value in annotations.items()):
        return None
    return Patch(JOB, job.raw, {"metadata": {"annotations": annotations}})


def _build_initial_status_patch(context: ReconcileContext, workload: Workload | None) -> Patch:
    jobset, is_running = context.jobset, bool(context.jobs.running)
    has_run = any(not job.deleted_at for job in context.jobs)
    scale = ScaleStatus(
        state=jobset.status.terminal_state or (State.RUNNING if is_running else State.WAITING),
        queue=workload.queue if workload else _get_labelled_queue(context.snapshot, jobset),
        parent=None if workload else queue_name.find_queued_parent(context.snapshot),
        started=context.persisted.compute_started(jobset.declared_size) if has_run else None,
        last_run_size=serialize_sizes(jobset.declared_size) if is_running and workload else None,
        hashes=None if jobset.status.terminal_state or validation.is_nested_too_deep(jobset) else jobset.hashes,
    )
    event = Event("TakenOver", "Taken over from the upstream JobSet controller")
    return Patch(JOBSET, jobset.raw, {"status": {"scale": scale.to_json()}}, "status", [event])
