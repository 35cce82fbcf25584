"""Converts the pod counts that a holder is charged for into a size."""

from collections.abc import Sequence
from dataclasses import replace

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import EMPTY, Shape, Sizes
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.demand import round_to_allowed_size
from elastic_controller.jobset.reconcile_context import ReconcileContext


def compute_granted_size(context: ReconcileContext, holder: Workload) -> Sizes:
    """Returns the size that the reserved `holder` grants, rounded down to an allowed size."""
    return round_to_allowed_size(context, {name: compute_granted_shape(context, holder, name) for name in holder.size})


def compute_granted_shape(context: ReconcileContext, holder: Workload, name: str) -> Shape:
    """Returns the shape that `holder` grants to the replicated job `name`, which has no other holder.

    It equals the requested shape, unless Kueue admitted `holder` partially or another client lowered its count.
    """
    jobset, recorded_shape = context.jobset, holder.size[name]
    pods = holder.charged[name] + _count_succeeded_pods(holder, name, context.jobs)
    # If `pods` is too low, keep the running Jobs. A partial admission with `unit: Pods` keeps all Jobs.
    is_partial_in_pods = jobset.scales_pods and name in holder.request.min_pods
    jobs_to_keep = recorded_shape if is_partial_in_pods else context.running_size.get(name, EMPTY)
    return replace(
        recorded_shape, has_mutable_parallelism=jobset.requested_size.get(name, EMPTY).has_mutable_parallelism
    ).fit_to_pod_count(pods, jobs_to_keep)


def _count_succeeded_pods(holder: Workload, pod_set: str, jobs: ChildJobs) -> int:
    """Returns the number of pods in `holder.size` that request no quota because they succeeded.

    A holder for 4 Jobs of 1 pod requests only 3 once a Job has succeeded, and still grants all 4. But if it requests 3
    while 4 still run, another client has lowered its count, and it grants only 3.
    """
    running_pods = sum(job.parallelism for job in jobs.running if job.replicated_job == pod_set)
    if running_pods > holder.charged[pod_set] + holder.reclaimed.get(pod_set, 0):
        return 0
    return holder.size[pod_set].pods - holder.request.pods[pod_set]


def count_stuck_pods(stuck_pods: Sequence[Pod], holder: Workload, name: str) -> int:
    """Returns the number of pods of `name` on `holder` that are stuck terminating. They may still use their nodes."""
    return sum(pod.replicated_job == name and pod.part == holder.part for pod in stuck_pods)
