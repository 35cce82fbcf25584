"""The quota source of a JobSet under a TrainJob or an AppWrapper: the parent's Workload is charged for its pods."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model.actions import Action, Grant, Release, Stop
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import Sizes, clamp_size, count_pods, get_pod_counts, parse_status_sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import startup
from elastic_controller.jobset.quota.demand import Demand, round_to_allowed_size
from elastic_controller.jobset.quota.pod_set_matching import RESOURCE_CLAIMS, RUNTIME_CLASS, find_uncharged_fields
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import get_creation_time
from elastic_controller.kueue.workload import PodCounts
from elastic_controller_api import State


def decide_action(context: ReconcileContext, demand: Demand) -> Action:
    parent, ancestors, jobset = context.parent or "", context.snapshot.ancestors, context.jobset

    # 1. The JobSet runs only while the parent's Workload is admitted.
    if parent == ancestors.missing and not context.is_running:
        return Stop(
            State.BLOCKED,
            Reason.PARENT_NOT_FOUND,
            f"Its owner {parent} was not found. If that was deleted, delete this JobSet too",
        )
    admitted = [workload for workload in map(Workload, ancestors.workloads.get(parent, ())) if workload.admitted]
    if not admitted:
        return Stop(State.WAITING, Reason.WAITING_FOR_PARENT, f"Waiting for Kueue to admit {parent}")

    # 2. The size that the parent wrote is the limit for this run. The parent may have been readmitted with lower
    # counts, so `stored_limit` applies only while the parent's Workload still covers it.
    workload, written = admitted[0], jobset.declared_size
    stored_limit = {
        name: shape for name, shape in (context.persisted.parent_size_limit or {}).items() if name in written
    }
    candidates = filter(None, (stored_limit, written) if context.is_running else (written, stored_limit))
    counts = _subtract_siblings(context, workload)
    limit = next(
        (
            candidate
            for candidate in candidates
            if not _find_shortfall(context, workload, get_pod_counts(candidate), counts)
        ),
        {},
    )
    size = round_to_allowed_size(context, clamp_size(demand.limited_size, limit))

    # Kueue readmits the parent without the pods of succeeded Jobs, so its admission must cover only those that are due.
    if count_pods(size):
        granted = {name: min(count, workload.assignments[name].count) for name, count in workload.counts.items()}
        shortfall = _find_shortfall(context, workload, _count_due_pods(jobset, context.jobs, size), granted)
    else:
        shortfall = _find_shortfall(context, workload, get_pod_counts(written), counts) or "is for fewer pods"
    if shortfall:
        sibling_suffix = ", beside those of its other JobSets" if counts != workload.counts else ""
        return Stop(State.BLOCKED, Reason.PARENT_TOO_SMALL, f"The Workload of {parent} {shortfall}{sibling_suffix}")

    # 3. The JobSet may be scaled freely up to `limit`.
    reason, message = Reason.GRANTED, f"Its quota is charged to {parent}"
    if size != demand.requested:
        reason, message = Reason.CANNOT_GROW_IN_PLACE, f"{message}, so it cannot outgrow the size that it started with"
    has_capacity = all(pods <= limit[name].pods for name, pods in demand.build_request(size).pods.items() if pods)
    persisted = replace(context.persisted.drop_transient_fields(), parent_size_limit=limit, growth=None)
    return Grant(size, reason, message, persisted, covers_stuck_pods=has_capacity)


def plan_releases(context: ReconcileContext) -> list[Release]:
    """Returns nothing, since the parent's own controller releases its Workload."""
    return []


def _subtract_siblings(context: ReconcileContext, workload: Workload) -> PodCounts:
    """Returns the counts of `workload` minus those of sibling JobSets. If two start at once, the older one wins."""

    def get_age(jobset: JobSet) -> tuple[datetime, str]:
        return get_creation_time(jobset.raw), jobset.name

    free = Counter(workload.counts)
    for sibling in map(JobSet, context.snapshot.siblings):
        if not context.is_running or get_age(sibling) < get_age(context.jobset):
            limit = parse_status_sizes(sibling.status.scale.parent_size_limit)
            required_pods = {name: shape.pods for name, shape in limit.items() if name in sibling.replicated_jobs}
            _allocate_pods(replace(context, jobset=sibling), workload, required_pods, free)
    return dict(free)


def _find_shortfall(
    context: ReconcileContext, workload: Workload, required_pods: PodCounts, available: PodCounts
) -> str | None:
    return _allocate_pods(context, workload, required_pods, Counter(available))


def _allocate_pods(
    context: ReconcileContext, workload: Workload, required_pods: PodCounts, free: Counter[str]
) -> str | None:
    """Subtracts `required_pods` from `free`, by pod set. Returns why `workload` does not cover them, or None.

    A TrainJob names its pod sets after the replicated jobs. An AppWrapper does not, so a replicated job may use any pod
    set that is charged at least as much for each pod.
    """
    missing = +Counter(required_pods)
    uncharged = {
        name: _find_uncharged_fields(context.jobset, context.parent, workload, name, is_running=context.is_running)
        for name in missing
    }
    usable = {name: [pod_set for pod_set, field in fields.items() if not field] for name, fields in uncharged.items()}

    def allocate_from_pod_set(name: str, pod_set: str) -> None:
        count = min(missing[name], free[pod_set])
        missing[name] -= count
        free[pod_set] -= count

    for name in missing.keys() & workload.pod_sets.keys():
        if field := uncharged[name][name]:
            return f"is not charged for the {field} in {name}"
        allocate_from_pod_set(name, name)
    # The replicated jobs with the fewest choices go first, and take the pod sets that the fewest others can use.
    user_counts = Counter(pod_set for pod_sets in usable.values() for pod_set in pod_sets)
    for name in sorted(usable, key=lambda name: len(usable[name])):
        if not usable[name]:
            return f"is not charged for the {min(filter(None, uncharged[name].values()), default='pods')} in {name}"
        for pod_set in sorted(usable[name], key=user_counts.__getitem__):
            allocate_from_pod_set(name, pod_set)
    return "is for fewer pods" if missing.total() else None


def _find_uncharged_fields(
    jobset: JobSet, parent: str | None, workload: Workload, replicated_job: str, *, is_running: bool
) -> dict[str, str | None]:
    """Returns, for each pod set, the first field through which a pod of `replicated_job` would exceed its charge."""
    spec = jobset.get_pod_template(replicated_job).get("spec") or {}
    ignored = {RUNTIME_CLASS} if is_running else set()
    if (parent or "").startswith("AppWrapper/"):
        # An AppWrapper leaves these fields and its sidecars' restartPolicy out of its pod sets.
        ignored = {RUNTIME_CLASS, RESOURCE_CLAIMS} if is_running else {RUNTIME_CLASS}
        spec = spec | {
            "initContainers": [container | {"restartPolicy": None} for container in spec.get("initContainers") or ()]
        }
    return {
        name: next(
            (
                candidate
                for candidate in find_uncharged_fields(spec, pod_set.template.get("spec") or {})
                if candidate not in ignored
            ),
            None,
        )
        for name, pod_set in workload.pod_sets.items()
    }


def _count_due_pods(jobset: JobSet, jobs: ChildJobs, size: Sizes) -> PodCounts:
    """Returns the pods of `size` that run or may start now."""
    due = startup.find_startable(jobset, jobs, size) | {job.replicated_job for job in jobs.running}
    succeeded = Counter(job.replicated_job for job in jobs.by_slot.values() if job.succeeded and job.is_within(size))
    return {name: (shape.jobs - succeeded[name]) * shape.parallelism for name, shape in size.items() if name in due}
