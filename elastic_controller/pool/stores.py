"""Each replica's cache of the pools, tasks and workers of one namespace, or of all namespaces."""

from collections.abc import Hashable, Iterator
from functools import partial

from cachetools import LRUCache

from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKER_POOL
from elastic_controller.kube.objects import (
    Json,
    get_annotation,
    get_controller_reference,
    get_label,
    get_nested,
    get_object_key,
    is_deleting,
)
from elastic_controller.pool.model.keys import POOL_LABEL, TEMPLATE_HASH, WORKER_LABEL
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.model.task import Task, strip_payload
from elastic_controller.pool.model.worker import Worker, summarize_jobset
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.ordered_store import OrderedStore, SortTerm
from elastic_controller.runtime.store import Key, Store
from elastic_controller.runtime.watch import Subset, Watch, strip_managed_fields
from elastic_controller_api.pool import Phase

_MAX_PARSED_POOLS = 256


def get_pool_name(obj: Json) -> str:
    """Returns the name of the pool that a task, a worker or a worker's pod belongs to."""
    return str(get_nested(obj, "spec", "pool") or get_label(obj, POOL_LABEL))


def _list_task_index_terms(raw: Json) -> Iterator[Hashable]:
    task, namespace = Task(raw), get_object_key(raw)[0]
    yield namespace, task.pool
    yield namespace, task.pool, task.phase
    # Ranked, so that a lookup takes constant time however many tasks a tenant creates for one event.
    has_not_started = not get_nested(raw, "status", "attempts")
    yield SortTerm(
        ("event", namespace, task.identity), (task.phase != Phase.RUNNING, has_not_started, task.arrival_order)
    )
    if task.is_queued:
        yield SortTerm((namespace, task.pool), task.queue_order)
    if task.phase == Phase.RUNNING:
        yield "on", namespace, raw["status"].get("worker")


def _list_worker_index_terms(jobset: Json) -> Iterator[Hashable]:
    if not Worker(jobset).uses_tls:
        yield "plaintext", get_object_key(jobset)[0], get_pool_name(jobset)
    if owner := get_controller_reference(jobset):
        yield owner["uid"]
    elif get_annotation(jobset, TEMPLATE_HASH) and not is_deleting(jobset):
        yield "ownerless", get_object_key(jobset)[0], get_pool_name(jobset)


def _transform_task(task: Json) -> Json:
    """Payloads, results and logs are read from the API server when they are needed."""
    task["metadata"].pop("annotations", None)
    for large_field in ("result", "log"):
        task.get("status", {}).pop(large_field, None)
    return strip_payload(task)


def _get_creation_timestamp(obj: Json) -> str:
    return str(obj["metadata"]["creationTimestamp"])


def _transform_pod(pod: Json) -> Json:
    return {"metadata": strip_managed_fields(pod)["metadata"], "status": pod.get("status", {})}


def _transform_worker(jobset: Json) -> Json:
    return summarize_jobset(strip_managed_fields(jobset))


class PoolStores:
    def __init__(self, client: Client, endpoint: Endpoint, namespace: str = "") -> None:
        self.endpoint = endpoint
        self.pools = Store()
        self.tasks = OrderedStore(_list_task_index_terms)
        self.workers = Store(_list_worker_index_terms)
        self.pods = Store(lambda pod: [(get_object_key(pod)[0], get_label(pod, WORKER_LABEL))])
        self._parsed_pools: LRUCache[Key, Pool] = LRUCache(_MAX_PARSED_POOLS)
        watch = partial(Watch, client, namespace=namespace)
        self.watches = [
            watch(WORKER_POOL, self.pools, optional=True),
            watch(TASK, self.tasks, transform=_transform_task, optional=True),
            watch(POD, self.pods, selector=POOL_LABEL, transform=_transform_pod),
        ]
        self.by_kind = {watch.kind: watch.store for watch in self.watches} | {JOBSET: self.workers}

    def attach_jobset_watch(self, jobsets: Watch) -> None:
        jobsets.subsets.append(Subset(self.workers, POOL_LABEL, _transform_worker))

    def set_endpoint(self, endpoint: Endpoint) -> None:
        """Changes the endpoint of every pool, and notifies the pools' listeners."""
        self.endpoint = endpoint
        self._parsed_pools.clear()
        for pool in self.pools.list_all():
            for listener in self.pools.listeners:
                listener(pool, pool)

    def has_plaintext_worker(self, pool: Key) -> bool:
        return bool(self.workers.find_keys(("plaintext", *pool)))

    def get_pool(self, namespace: str, name: str) -> Pool | None:
        found, parsed = self.pools.get(namespace, name), self._parsed_pools.get((namespace, name))
        if found and (parsed is None or parsed.raw is not found):
            parsed = self._parsed_pools[namespace, name] = Pool(found, self.endpoint)
        return parsed if found else None

    def get_task(self, namespace: str, name: str) -> Task | None:
        found = self.tasks.get(namespace, name)
        return Task(found) if found else None

    def count_tasks(self, pool: Key, phase: Phase) -> int:
        return len(self.tasks.find_keys((*pool, phase.value)))

    def list_queued_tasks(self, pool: Key) -> Iterator[Task]:
        """Yields the tasks that wait only for a worker, in the order in which they are to start."""
        return map(Task, self.tasks.iterate_group(pool))

    def find_first_task(self, namespace: str, identity: str) -> Task | None:
        """Returns the task for the event `identity` of which all others are duplicates.

        Tasks created with kubectl can have any name, so one event can have several.
        """
        return next(map(Task, self.tasks.iterate_group(("event", namespace, identity))), None)

    def get_worker(self, namespace: str, name: str) -> Worker | None:
        found = self.workers.get(namespace, name)
        return self._build_worker(found) if found else None

    def list_workers(self, pool: Pool) -> list[Worker]:
        return [
            self._build_worker(found)
            for found in self.workers.find(pool.uid)
            if get_object_key(found)[0] == pool.namespace
        ]

    def list_ownerless_workers(self, pool: Key) -> list[Worker]:
        return [Worker(found) for found in self.workers.find(("ownerless", *pool))]

    def _build_worker(self, jobset: Json) -> Worker:
        return Worker(jobset, max(self.pods.find(get_object_key(jobset)), key=_get_creation_timestamp, default=None))
