"""A snapshot of one history's objects, and the available quota in that snapshot."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from hack.conformance.observer.views import (
    Change,
    Job,
    JobKey,
    JobSet,
    LocalQueue,
    Pod,
    Quota,
    QuotaNode,
    View,
    Workload,
)

Usage = Counter[tuple[str, str]]
"""Pods by ClusterQueue and flavor."""
_View = TypeVar("_View", bound=View)


def get_unit_index(pod: Pod, jobset: JobSet) -> int:
    return pod.completion_index if jobset.scales_pods else pod.job_index


@dataclass(frozen=True)
class QuotaTree:
    nodes: Mapping[str, QuotaNode]

    def compute_available(self, usage: Usage, name: str, flavor: str) -> int:
        """Returns how many more pods the queue or cohort `name` may have. Negative if it exceeds its quota."""
        subtree_quota, used = self._compute_subtree_quota(name, flavor), self._compute_usage(usage, name, flavor)
        if not (parent := self._get_node(name).parent):
            return subtree_quota - used
        reserved, limit = self._compute_guaranteed_quota(name, flavor), self._get_quota(name, flavor).borrowing_limit
        parent_available = self.compute_available(usage, parent, flavor)
        if limit is not None:
            parent_available = min(parent_available, subtree_quota + limit - max(used, reserved))
        return max(0, reserved - used) + parent_available

    def _get_node(self, name: str) -> QuotaNode:
        """A cohort that queues refer to need not exist as an object."""
        return self.nodes.get(name, QuotaNode("", name))

    def _get_quota(self, name: str, flavor: str) -> Quota:
        return self._get_node(name).quotas.get(flavor, Quota())

    def _list_children(self, name: str) -> Iterable[str]:
        return (node.name for node in self.nodes.values() if node.parent == name)

    def _compute_subtree_quota(self, name: str, flavor: str) -> int:
        lent = (
            self._compute_subtree_quota(child, flavor) - self._compute_guaranteed_quota(child, flavor)
            for child in self._list_children(name)
        )
        return self._get_quota(name, flavor).nominal + sum(lent)

    def _compute_guaranteed_quota(self, name: str, flavor: str) -> int:
        """Returns the quota that `lendingLimit` keeps the queue or cohort `name` from lending."""
        limit = self._get_quota(name, flavor).lending_limit
        return 0 if limit is None else max(0, self._compute_subtree_quota(name, flavor) - limit)

    def _compute_usage(self, usage: Usage, name: str, flavor: str) -> int:
        child_overflows = (
            self._compute_usage(usage, child, flavor) - self._compute_guaranteed_quota(child, flavor)
            for child in self._list_children(name)
        )
        return usage[name, flavor] + sum(max(0, pods) for pods in child_overflows)


@dataclass(frozen=True)
class State:
    objects: Mapping[str, View] = field(default_factory=dict)
    """By UID."""
    time: float = 0
    successes: frozenset[tuple[JobKey, int]] = frozenset()
    """The `work_key` of every pod so far that succeeded before its deletion began."""
    edited_jobs: Mapping[str, Job] = field(default_factory=dict)
    """By UID, every Job so far that the tenant has edited or created."""

    def apply_change(self, change: Change) -> "State":
        view, successes, edited_jobs = change.view, self.successes, self.edited_jobs
        objects = {**self.objects, view.uid: view}
        if change.is_deleted:
            del objects[view.uid]
        if isinstance(view, Pod) and view.has_succeeded and not view.is_stopping:
            successes |= {view.work_key}
        if isinstance(view, Job) and view.edit:
            edited_jobs = {**edited_jobs, view.uid: view}
        # The watches of different kinds deliver with some skew.
        return State(objects, max(self.time, change.time), successes, edited_jobs)

    def list_views(self, kind: type[_View]) -> list[_View]:
        return [view for view in self.objects.values() if isinstance(view, kind)]

    def find_view(self, kind: type[_View], uid: str) -> _View | None:
        view = self.objects.get(uid)
        return view if isinstance(view, kind) else None

    def get_name(self, uid: str) -> str:
        return self.objects[uid].name if uid in self.objects else "an object that is gone"

    def list_workloads(self, owner: str) -> list[Workload]:
        return [workload for workload in self.list_views(Workload) if workload.owner == owner]

    def get_cluster_queue(self, jobset: JobSet) -> str:
        return next(queue.cluster_queue for queue in self.list_views(LocalQueue) if queue.name == jobset.local_queue)

    def get_grant(self, owner: str) -> int:
        return self.holders[owner].granted if owner in self.holders else 0

    def has_edited_jobs(self, owner: str) -> bool:
        return any(job.key.owner == owner for job in self.edited_jobs.values())

    def has_finished_workers(self, owner: str) -> bool:
        return any(key.owner == owner and key.is_worker for key, _ in self.successes)

    def count_succeeded_members(self, jobset: JobSet) -> int:
        """Returns how many of the JobSet's units have had a success for each of their pods."""
        pods_by_member = Counter(
            index if jobset.scales_pods else key.job_index
            for key, index in self.successes
            if (key.owner, key.attempt, key.is_worker) == (jobset.uid, jobset.restarts, True)
        )
        return sum(count >= jobset.width for count in pods_by_member.values())

    def is_extra(self, pod: Pod) -> bool:
        """Returns whether `pod` exists because the tenant copied a Job or raised its parallelism."""
        job = self.edited_jobs.get(pod.job_uid)
        return job is not None and job.first_extra_index is not None and pod.completion_index >= job.first_extra_index

    @cached_property
    def tree(self) -> QuotaTree:
        return QuotaTree({node.name: node for node in self.list_views(QuotaNode)})

    @cached_property
    def parts(self) -> dict[tuple[str, str], Workload]:
        """The largest grant of each JobSet and part. A slice and the holder that it replaces cover the same pods."""
        reserved = sorted((each for each in self.list_views(Workload) if each.granted), key=lambda each: each.granted)
        return {(workload.owner, workload.part): workload for workload in reserved}

    @cached_property
    def holders(self) -> dict[str, Workload]:
        """Each JobSet's oldest part, with `granted` set to the sum over all its parts."""
        holders: dict[str, Workload] = {}
        for (owner, _), part in sorted(self.parts.items()):
            first = holders.get(owner)
            holders[owner] = replace(first, granted=first.granted + part.granted) if first else part
        return holders

    @cached_property
    def racks(self) -> dict[str, Counter[int]]:
        """The pods that have not ended, by JobSet and rack."""
        racks: dict[str, Counter[int]] = {}
        for pod in self.list_views(Pod):
            if pod.rack is not None and not pod.has_ended:
                racks.setdefault(pod.owner, Counter())[pod.rack] += 1
        return racks

    @cached_property
    def pod_counts(self) -> Counter[str]:
        """The number of pods that have not ended, by JobSet. Terminating pods are included."""
        return Counter(pod.owner for pod in self.list_views(Pod) if not pod.has_ended)

    @cached_property
    def regular_pods(self) -> list[Pod]:
        """The pods that have not ended, except those for which `is_extra` is true."""
        return [pod for pod in self.list_views(Pod) if not (pod.has_ended or self.is_extra(pod))]

    @cached_property
    def regular_pod_counts(self) -> Counter[str]:
        return Counter(pod.owner for pod in self.regular_pods)

    @cached_property
    def ready_units(self) -> dict[str, set[int]]:
        """For each JobSet, the indexes of the units whose pods are all ready."""
        pods, ready = [pod for pod in self.regular_pods if pod.is_worker and pod.is_ready and not pod.is_stopping], {}
        for jobset in self.list_views(JobSet):
            by_unit = Counter(get_unit_index(pod, jobset) for pod in pods if pod.owner == jobset.uid)
            ready[jobset.uid] = {unit for unit, count in by_unit.items() if count >= jobset.width}
        return ready

    @cached_property
    def granted_usage(self) -> Usage:
        usage: Usage = Counter()
        for part in self.parts.values():
            usage[part.cluster_queue, part.flavor] += part.granted
        return usage

    @cached_property
    def pod_usage(self) -> Usage:
        usage: Usage = Counter()
        for owner, holder in self.holders.items():
            usage[holder.cluster_queue, holder.flavor] += self.regular_pod_counts[owner]
        return usage
