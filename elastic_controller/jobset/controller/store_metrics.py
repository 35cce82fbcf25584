"""Computes metrics from the stores' contents. No decision depends on them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime

from elastic_controller.jobset.controller import indexes
from elastic_controller.jobset.controller.indexes import JobSetKey, Term
from elastic_controller.jobset.controller.store_lister import Stores
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, get_nested, get_object_key
from elastic_controller.runtime.faults import Step, report_fault
from elastic_controller.runtime.store import Store
from elastic_controller_api import State


class StoreMetrics:
    def __init__(self, stores: Iterable[Stores]) -> None:
        self._stores = list(stores)

    def count_jobsets_by_state(self) -> dict[str, int]:
        def count(state: State) -> int:
            return sum(
                len(stores[kinds.JOBSET].find_keys(indexes.get_state_term(state.value))) for stores in self._stores
            )

        return {state.value: count(state) for state in State}

    def count_stuck_pods(self, now: datetime) -> int:
        terminating = (pod for stores in self._stores for pod in _find_objects(stores[kinds.POD], Term.TERMINATING))
        count = 0
        for pod in terminating:
            with _contain_faults("/".join(get_object_key(pod))):
                count += Pod.from_json(pod).is_stuck(now)
        return count

    def compute_unused_quota(self) -> dict[tuple[str, str], float]:
        """Returns, by ClusterQueue and resource, the quota that JobSets hold beyond their pods that are on a node."""
        milli_values: Counter[tuple[str, str]] = Counter()
        for stores in self._stores:
            for key, workloads in _group_holders_by_jobset(stores).items():
                jobset = stores[kinds.JOBSET].get(key.namespace, key.name)
                # The pods of a MultiKueue manager's JobSet are on another cluster.
                with _contain_faults(str(key)):
                    if not (jobset and roles.is_on_manager(jobset)):
                        milli_values.update(_sum_unused_quota(workloads, _count_scheduled_pods(stores, key, jobset)))
        return {labels: amount / 1000 for labels, amount in milli_values.items()}


@contextmanager
def _contain_faults(subject: str) -> Iterator[None]:
    """Reports an exception as a fault of `subject`, which is then omitted from the counts."""
    try:
        yield
    except Exception as error:
        report_fault(Step.METRIC, subject, error)


def _find_objects(store: Store, term: Hashable) -> list[Json]:
    """Scrapes run in a thread, concurrently with the watches. So keys are copied atomically, and may be stale."""
    return list(filter(None, (store.get(*key) for key in tuple(store.find_keys(term)))))


def _group_holders_by_jobset(stores: Stores) -> dict[JobSetKey, list[Workload]]:
    holders: defaultdict[JobSetKey, list[Workload]] = defaultdict(list)
    for raw in _find_objects(stores[kinds.WORKLOAD], Term.ACTIVE):
        workload = Workload(raw)
        with _contain_faults(workload.full_name):
            if (
                (key := indexes.get_owner_key(raw) or indexes.get_copy_owner_key(raw))
                and workload.reserved
                and workload.active
            ):
                holders[key].append(workload)
    return holders


def _count_scheduled_pods(stores: Stores, key: JobSetKey, jobset: Json | None) -> Counter[str]:
    """Returns the number of scheduled, unfinished pods for each replicated job."""
    uids = (key.uid, *get_nested(jobset, "status", "scale", "formerUids", default=[]))
    pods = (Pod.from_json(pod) for uid in uids for pod in _find_objects(stores[kinds.POD], key._replace(uid=uid)))
    return Counter(pod.replicated_job for pod in pods if pod.node and not pod.ended)


def _sum_unused_quota(workloads: list[Workload], pods: Counter[str]) -> Counter[tuple[str, str]]:
    """Returns the unused amount, possibly zero, for each ClusterQueue and resource that `workloads` reserve."""
    amounts: Counter[tuple[str, str]] = Counter()
    for workload in workloads:
        for pod_set, charged in workload.charged.items():
            unused = workload.compute_pod_set_usage(pod_set, max(0, charged - pods[pod_set]))
            pods[pod_set] = max(0, pods[pod_set] - charged)
            for resource, flavor in workload.compute_pod_set_usage(pod_set, charged):
                amounts[workload.cluster_queue, resource] += unused[resource, flavor]
    return amounts
