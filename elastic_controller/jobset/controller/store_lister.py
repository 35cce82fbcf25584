"""The `ClusterLister` that reads queues, nodes and other jobs' Workloads from the stores."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from datetime import datetime

from cachetools import LRUCache

from elastic_controller.jobset.controller import indexes
from elastic_controller.jobset.controller.indexes import Term
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube import kinds
from elastic_controller.kube.conditions import find_condition
from elastic_controller.kube.objects import Json, Kind, get_annotation, get_creation_time, get_nested
from elastic_controller.kueue import keys
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.cohort import Reservation
from elastic_controller.kueue.messages import parse_preemptor_uid
from elastic_controller.kueue.workload import WorkloadCondition
from elastic_controller.runtime.faults import Step
from elastic_controller.runtime.store import Key, Store

Stores = Mapping[Kind, Store]
_MAX_CACHED_RESERVATIONS = 10_000


class StoreLister(ClusterLister):
    def __init__(self) -> None:
        self.stores: dict[str, Stores] = {}
        """The stores of each watched namespace. The namespace "" stands for all."""
        # The Workload store is packed, and deserializing all of a cohort's Workloads for each grant would be slow.
        self._reservations: LRUCache[Key, tuple[str, Reservation | None]] = LRUCache(_MAX_CACHED_RESERVATIONS)

    @property
    def watches_all_namespaces(self) -> bool:
        return "" in self.stores

    def get_cluster_queue(self, name: str) -> ClusterQueue:
        return ClusterQueue(self._get_cluster_store(kinds.CLUSTER_QUEUE).get("", name) or {})

    def list_cluster_queues(self) -> Sequence[ClusterQueue]:
        return [ClusterQueue(raw) for raw in self._get_cluster_store(kinds.CLUSTER_QUEUE).list_all()]

    def list_cohorts(self) -> Sequence[Json]:
        return self._get_cluster_store(kinds.COHORT).list_all()

    def get_cluster_queue_name(self, namespace: str, local_queue: str) -> str:
        return str(
            get_nested(self._get_object(kinds.LOCAL_QUEUE, namespace, local_queue), "spec", "clusterQueue", default="")
        )

    def list_reservations(self, cluster_queue: str) -> Sequence[Reservation]:
        stores = (stores[kinds.WORKLOAD] for stores in self.stores.values())
        term = indexes.get_cluster_queue_term(cluster_queue)
        reservations = (self._get_reservation(store, key) for store in stores for key in store.find_keys(term))
        return [reservation for reservation in reservations if reservation]

    def list_pending_workloads(self, cluster_queue: str) -> Iterator[Workload]:
        for stores in self.stores.values():
            store = stores[kinds.WORKLOAD]
            for namespace, name in stores[kinds.LOCAL_QUEUE].find_keys(cluster_queue):
                pending_keys = store.find_keys(indexes.get_waiting_term(namespace, name))
                yield from (Workload(store.entries[key].load_object()) for key in pending_keys)

    def count_pending_workloads(self, namespace: str, local_queue: str) -> int:
        return indexes.count_waiting(self._get_store(kinds.WORKLOAD, namespace), namespace, local_queue)

    def list_preemptors(self) -> Sequence[Workload]:
        return [Workload(raw) for raw in self.find_workloads(Term.PREEMPTING)]

    def get_workload(self, uid: str) -> Workload | None:
        return next(map(Workload, self.find_workloads(uid)), None)

    def get_owner_jobset(self, workload: Workload) -> JobSet | None:
        key = indexes.get_owner_key(workload.raw)
        jobset = self._get_object(kinds.JOBSET, key.namespace, key.name) if key else None
        return JobSet(jobset) if jobset and indexes.get_jobset_key(jobset) == key else None

    def list_sibling_workloads(self, workload: Workload) -> Sequence[Workload]:
        key = indexes.get_owner_key(workload.raw)
        others = (Workload(raw) for raw in self.find_workloads(key)) if key else ()
        return [workload, *(other for other in others if other.uid != workload.uid)]

    def get_node_labels(self, hostname: str) -> Mapping[str, str] | None:
        return next((node["metadata"]["labels"] for node in self._get_cluster_store(kinds.NODE).find(hostname)), None)

    def get_check_controller_name(self, admission_check: str) -> str | None:
        controller: str | None = get_nested(
            self._get_cluster_store(kinds.ADMISSION_CHECK).get("", admission_check), "spec", "controllerName"
        )
        return controller

    def get_disconnect_time(self, worker_cluster: str) -> datetime | None:
        active = find_condition(
            self._get_cluster_store(kinds.MULTIKUEUE_CLUSTER).get("", worker_cluster) or {}, "Active"
        )
        return active.since if active and not active.status else None

    def find_workloads(self, term: Hashable) -> Iterator[Json]:
        """Yields the Workloads indexed under `term`, from all watched namespaces."""
        return (workload for stores in self.stores.values() for workload in stores[kinds.WORKLOAD].find(term))

    def _get_cluster_store(self, kind: Kind) -> Store:
        """Returns the store of a cluster-scoped `kind`."""
        return next(iter(self.stores.values()))[kind]

    def _get_object(self, kind: Kind, namespace: str, name: str) -> Json | None:
        return self._get_store(kind, namespace).get(namespace, name)

    def _get_store(self, kind: Kind, namespace: str) -> Store:
        return (self.stores.get(namespace) or self.stores[""])[kind]

    def _get_reservation(self, store: Store, key: Key) -> Reservation | None:
        """Returns None for a Workload that cannot be parsed. Kueue still charges it, but our totals omit it."""
        entry, cached = store.entries[key], self._reservations.get(key)
        if cached is None or cached[0] != entry.version:
            workload, reservation = entry.load_object(), None
            try:
                reservation = _build_reservation(Workload(workload))
            except Exception as error:
                store.record_fault(Step.DECISION, workload, error)
            cached = self._reservations[key] = entry.version, reservation
        return cached[1]


def _build_reservation(workload: Workload) -> Reservation:
    condition = workload.get_condition(WorkloadCondition.QUOTA_RESERVED)
    return Reservation(
        uid=workload.uid,
        full_name=workload.full_name,
        replaces=get_annotation(workload.raw, keys.REPLACEMENT_FOR),
        cluster_queue=workload.cluster_queue,
        usage=workload.usage,
        priority=workload.priority_value,
        reserved_at=condition.since if condition else get_creation_time(workload.raw),
        is_evicted=workload.eviction is not None,
        preemptor_uid=parse_preemptor_uid(workload),
    )
