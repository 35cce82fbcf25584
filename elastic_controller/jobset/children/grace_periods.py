"""Shortens the grace periods with which terminating pods could block a preemption, or run beyond their quota."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime

from elastic_controller.jobset.model.job import ChildJob
from elastic_controller.jobset.model.plan import MAX_JOB_WRITES, Plan
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.kube.kinds import POD
from elastic_controller.kube.writes import Delete

_MIN_GRACE_SECONDS = 1
"""With 0 the pod would be removed from the API before its kubelet has stopped it."""


def add_grace_period_limits(snapshot: Snapshot, plan: Plan, now: datetime) -> Plan:
    """Returns `plan` with a final stage that deletes such pods again, with a shorter grace period."""
    if not snapshot.terminating_pods or not snapshot.is_under_quota:
        return plan
    pods = list(map(Pod.from_json, snapshot.terminating_pods))
    limits = dict.fromkeys((pod.name for pod in pods), snapshot.options.max_grace_period)
    limits |= {pod.name: _MIN_GRACE_SECONDS for pod in _find_superseded_pods(snapshot, pods, now)}
    over_limit = [pod for pod in pods if pod.grace_period.total_seconds() > limits[pod.name]][:MAX_JOB_WRITES]
    deletions = [Delete(POD, pod.raw, grace_seconds=limits[pod.name]) for pod in over_limit]
    return replace(plan, stages=[*plan.stages, deletions]) if deletions else plan


def _find_superseded_pods(snapshot: Snapshot, terminating: list[Pod], now: datetime) -> list[Pod]:
    """Returns the pods whose replacements are terminating too.

    The Job controller replaces a pod as soon as its deletion begins, so repeated deletions accumulate running pods.
    """
    by_index: defaultdict[tuple[str, int], list[Pod]] = defaultdict(list)
    for pod in sorted(terminating, key=lambda pod: (pod.grace_ends_at or now) - pod.grace_period, reverse=True):
        if pod.job_uid and pod.grace_period.total_seconds() > _MIN_GRACE_SECONDS and not pod.is_stuck(now):
            by_index[pod.job_uid, pod.index].append(pod)
    duplicates = {key: pods for key, pods in by_index.items() if len(pods) > 1}
    jobs = {job.uid: job for job in map(ChildJob.from_json, snapshot.jobs) if job.running} if duplicates else {}
    return [
        pod
        for (job_uid, index), pods in duplicates.items()
        if job_uid in jobs
        for pod in pods[1 if index >= 0 else jobs[job_uid].parallelism :]
    ]
