"""Finds the Jobs that may be created while pods of the previous restart attempt are still terminating.

Under `Recreate` each Job is recreated as soon as its own predecessor's pods have terminated, since it reuses their
quota. `BlockingRecreate` waits for all pods.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from elastic_controller.jobset.children.drain import plan_pod_drain
from elastic_controller.jobset.model.job import Slot
from elastic_controller.jobset.model.plan import NeedPods
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import Sizes
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.objects import Json


def find_free_slots(context: ReconcileContext, size: Sizes, to_start: Sequence[Slot]) -> list[Slot] | NeedPods:
    """Returns those of `to_start` that may start now."""
    policy, snapshot = context.jobset.spec.failure_policy, context.snapshot
    if policy is None or policy.restart_strategy == "BlockingRecreate":
        return []

    # 1. Find the predecessors: Jobs that are being deleted, and the pods of Jobs that are already deleted.
    fitting = [job for job in context.jobs if job.is_within(size)]
    fitting = [job for job in fitting if job.parallelism <= size[job.replicated_job].parallelism]
    old_jobs = {job.uid for job in fitting if job.obsolete}
    pods = snapshot.list_cached_pods() if snapshot.pods is None else snapshot.pods
    old_pods = _group_old_pods_by_slot(context, size, pods)
    free = [slot for slot in to_start if slot not in old_pods]
    if not free or not (old_jobs or old_pods):
        return []
    if snapshot.pods is None:
        return NeedPods()

    # 2. Any other surplus pod may be using the quota of a slot that appears free.
    old_names = {pod.name for in_slot in old_pods.values() for pod in in_slot}
    other_pods = replace(snapshot, pods=[pod for pod in pods if pod["metadata"]["name"] not in old_names])
    other_jobs = [job for job in context.jobs if job.uid not in old_jobs]
    remaining_drain = plan_pod_drain(
        other_pods, other_jobs, [job for job in fitting if job.running or job.obsolete], context.now
    )
    return free if not isinstance(remaining_drain, NeedPods) and remaining_drain.done else []


def _group_old_pods_by_slot(context: ReconcileContext, size: Sizes, pods: Sequence[Json]) -> dict[Slot, list[Pod]]:
    """Returns the pods of deleted Jobs, for each empty slot of `size` whose quota covers them."""
    if not context.has_dedicated_slot_quota:
        return {}
    by_slot: defaultdict[Slot, list[Pod]] = defaultdict(list)
    for pod in context.filter_pods_of_deleted_jobs(pods):
        if pod.job_uid:
            by_slot[pod.slot].append(pod)
    slots = ((name, index) for name in size for index in context.jobs.index_order.list_indexes(name, size[name].jobs))
    empty = (slot for slot in slots if slot not in context.jobs.by_slot)
    return {slot: by_slot[slot] for slot in empty if 0 < len(by_slot[slot]) <= size[slot[0]].parallelism}
