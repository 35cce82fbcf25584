"""Rebuilds a status that was erased, as by a restore or by a client that replaced it, from the JobSet's children."""

from collections import defaultdict
from collections.abc import Sequence

from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.jobset import JobSet, read_template_hashes
from elastic_controller.jobset.model.plan import Plan
from elastic_controller.jobset.model.sizes import EMPTY, Sizes, serialize_sizes
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies import queue_name
from elastic_controller.jobset.policies.failure import get_attempts
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.writes import Event, Patch
from elastic_controller_api import JobSetStatus, ReplicatedJobStatus, ScaleStatus, State
from elastic_controller_api.limits import MAX_JOBS_WITH_RESTART_JOB


def should_recover_status(snapshot: Snapshot, jobset: JobSet) -> bool:
    """Returns whether the status is empty and a Job has our completion annotation, which a takeover does not add."""
    status = jobset.status
    is_empty = not (status.scale.state or status.replicated_jobs_status)
    return is_empty and any(ChildJob.from_json(job).recorded_indexes is not None for job in snapshot.jobs)


def recover_status(context: ReconcileContext) -> Plan:
    """Returns the plan that stores the status that the next decision needs to keep the running pods."""
    jobset, snapshot = context.jobset, context.snapshot
    jobs = [job for job in map(ChildJob.from_json, snapshot.jobs) if not job.deleted_at and job.index >= 0]
    is_running, size = any(job.running for job in jobs), _get_size(jobset, context.workloads, jobs)
    workloads = [workload for workload in context.workloads if not workload.finished] or context.copies.usable
    is_per_stage = (
        jobset.spec.quota_policy == "PerStage" and bool(workloads) and not (jobset.prebuilt_name or jobset.is_on_worker)
    )
    # Jobs that were placed on a flavor must not become exempt from quota because their Workload was deleted too.
    labelled_queue = queue_name.select_queue(snapshot, jobset) if any(job.flavors for job in jobs) else None
    # A Workload's hash takes precedence, since a tenant can edit a Job's.
    hashes = read_template_hashes([*(job.raw for job in jobs), *(workload.raw for workload in workloads)])
    scale = ScaleStatus(
        state=State.RUNNING if is_running else State.WAITING,
        granted=jobset.count_units(size) if is_running else 0,
        queue=workloads[0].queue if workloads else labelled_queue,
        parent=None if workloads else queue_name.find_queued_parent(snapshot),
        per_stage=is_per_stage or None,
        started=context.persisted.compute_started(size),
        last_run_size=serialize_sizes(size) if is_running and workloads else None,
        hashes={**hashes, **jobset.initial_hashes},
    )
    restarts = max((get_attempts(job)[0] for job in jobs), default=0)
    status = JobSetStatus(
        scale=scale,
        restarts=restarts,
        restarts_count_towards_max=restarts or None,
        replicated_jobs_status=_get_job_restarts(jobs),
    )
    event = Event("StatusRecovered", "The status had been erased, and is rebuilt from the Jobs", warning=True)
    return Plan([[Patch(JOBSET, jobset.raw, {"status": status.to_json()}, "status", [event])]])


def _get_size(jobset: JobSet, workloads: Sequence[Workload], jobs: list[ChildJob]) -> Sizes:
    """Returns the size of `jobs`. A replicated job that has no Jobs may be waiting for its startup order."""
    size = {}
    for name, requested in jobset.requested_size.items():
        matching_jobs = [
            job for job in jobs if job.replicated_job == name and (job.running or job.index < requested.jobs)
        ]
        granted = (holder.size.get(name, EMPTY) for holder in workloads if holder.admitted)
        fallback = next((shape for shape in granted if shape.jobs), EMPTY) if workloads else requested
        size[name] = (
            requested.resize_to(len(matching_jobs), max(job.parallelism for job in matching_jobs))
            if matching_jobs
            else fallback
        )
    return size


def _get_job_restarts(jobs: list[ChildJob]) -> list[ReplicatedJobStatus]:
    by_name: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for job in jobs:
        if (attempt := get_attempts(job)[1]) and job.index < MAX_JOBS_WITH_RESTART_JOB:
            by_name[job.replicated_job][job.index] = attempt
    counters = {name: [found.get(index, 0) for index in range(max(found) + 1)] for name, found in by_name.items()}
    return [
        ReplicatedJobStatus(
            name=name,
            ready=0,
            succeeded=0,
            failed=0,
            active=0,
            suspended=0,
            job_restarts=restarts,
            job_restarts_count_towards_max=restarts,
        )
        for name, restarts in counters.items()
    ]
