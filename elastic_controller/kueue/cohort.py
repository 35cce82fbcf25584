"""A view of a ClusterQueue, the other queues of its cohort, and their Workloads."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Generic, Protocol, TypeVar

from elastic_controller.kube.objects import Json
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.cohort_tree import Key, Node, build_cohort_leaves
from elastic_controller.kueue.cohort_usage import CohortUsage
from elastic_controller.kueue.workload import KueueWorkload, Usage


@dataclass(frozen=True, slots=True)
class Reservation:
    """The fields of a Workload with reserved quota that are needed to compute a cohort's usage."""

    uid: str
    full_name: str
    replaces: str
    """The full name of the Workload that this slice replaces, if any."""
    cluster_queue: str
    usage: Usage
    priority: int
    reserved_at: datetime
    is_evicted: bool
    preemptor_uid: str | None


class QueueLister(Protocol):
    """Reads the queues and Workloads that are needed to compute a cohort's usage."""

    @property
    def watches_all_namespaces(self) -> bool: ...
    def get_cluster_queue(self, name: str) -> ClusterQueue: ...
    def list_cluster_queues(self) -> Sequence[ClusterQueue]: ...
    def list_cohorts(self) -> Sequence[Json]: ...
    def get_cluster_queue_name(self, namespace: str, local_queue: str) -> str: ...
    def list_reservations(self, cluster_queue: str) -> Sequence[Reservation]: ...
    def list_pending_workloads(self, cluster_queue: str) -> Iterator[KueueWorkload]: ...


Lister = TypeVar("Lister", bound=QueueLister, covariant=True)


@dataclass(frozen=True)
class KueueCohort(Generic[Lister]):
    """The whole cohort tree of `queue_name`, or only that ClusterQueue if it is in no cohort."""

    lister: Lister
    queue_name: str

    @cached_property
    def queue(self) -> ClusterQueue:
        return self.lister.get_cluster_queue(self.queue_name)

    @cached_property
    def members(self) -> dict[str, Node]:
        if not self.queue.cohort:
            return {self.queue_name: Node(self.queue.effective_spec)}
        return build_cohort_leaves(self.queue, self.lister.list_cluster_queues(), self.lister.list_cohorts())

    @property
    def other_queues(self) -> list[ClusterQueue]:
        return [self.lister.get_cluster_queue(name) for name in self.members if name != self.queue_name]

    @cached_property
    def reservations(self) -> list[Reservation]:
        """The Workloads that hold quota, excluding each holder that a slice has replaced: both cover the same pods."""
        reservations = [reservation for name in self.members for reservation in self.lister.list_reservations(name)]
        replaced = {(reservation.cluster_queue, reservation.replaces) for reservation in reservations}
        return [
            reservation
            for reservation in reservations
            if (reservation.cluster_queue, reservation.full_name) not in replaced
        ]

    def copy_usage(self) -> CohortUsage:
        """Returns a mutable copy of the cohort's current usage."""
        return self._usage.copy()

    @cached_property
    def _usage(self) -> CohortUsage:
        cohort_usage = CohortUsage(self.members)
        for reservation in self.reservations:
            cohort_usage.add(reservation.cluster_queue, reservation.usage)
        # The usage of Workloads in unwatched namespaces is available only from the ClusterQueue's status.
        for name in () if self.lister.watches_all_namespaces else self.members:
            cohort_usage.add(name, self.lister.get_cluster_queue(name).reserved - cohort_usage.get_used(name))
        return cohort_usage

    def find_queue_name(self, pending: KueueWorkload) -> str | None:
        """Returns the name of the ClusterQueue of `pending`, or None if that queue is not in this cohort."""
        name = self.lister.get_cluster_queue_name(pending.namespace, pending.queue)
        return name if name in self.members else None

    def get_replaced_usage(self, pending: KueueWorkload) -> Usage:
        """Returns the usage of the holder that the slice `pending` replaces, if any. A slice needs only the rest."""
        return self._usage_by_name.get(f"{pending.namespace}/{pending.replaces}", Counter())

    @cached_property
    def _usage_by_name(self) -> dict[str, Usage]:
        return {reservation.full_name: reservation.usage for reservation in self.reservations}

    def list_pending_in_other_queues(self, *, limit: int) -> Iterator[tuple[ClusterQueue, KueueWorkload]]:
        """Yields up to `limit` pending Workloads from each of the other queues."""
        for queue in self.other_queues:
            pending = self.lister.list_pending_workloads(queue.name)
            yield from ((queue, workload) for workload in islice(pending, limit))

    def list_preemption_candidates(self, queue_name: str, priority: int, keys: Collection[Key]) -> list[Reservation]:
        """Returns the reservations that a Workload of `queue_name` may preempt, in Kueue's victim selection order."""
        queue = self.lister.get_cluster_queue(queue_name)

        def get_sort_key(reservation: Reservation) -> tuple[bool, bool, int, float]:
            is_in_same_queue = reservation.cluster_queue == queue_name
            return (
                not reservation.is_evicted,
                is_in_same_queue,
                reservation.priority,
                -reservation.reserved_at.timestamp(),
            )

        overlapping = (reservation for reservation in self.reservations if any(reservation.usage[key] for key in keys))
        return sorted(
            (
                reservation
                for reservation in overlapping
                if queue.can_preempt_workload(priority, reservation.cluster_queue, reservation.priority)
            ),
            key=get_sort_key,
        )
