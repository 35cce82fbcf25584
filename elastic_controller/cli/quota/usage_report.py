"""Computes the quota totals of each ClusterQueue. The used and borrowed amounts are those that Kueue reports."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import filterfalse

from elastic_controller.cli.shared import warn
from elastic_controller.errors import CommandError
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOBSET, LOCAL_QUEUE, WORKLOAD
from elastic_controller.kube.objects import Json, get_controller_reference, get_nested, get_object_key
from elastic_controller.kube.quantities import compute_pod_requests, format_quantity, parse_milli_value
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.versions import SUPPORTED_RANGE
from elastic_controller.kueue.workload import Usage
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller_api import State

HEADER = ("QUEUE", "FLAVOR", "RESOURCE", "QUOTA", "USED", "BORROWED", "WAITING", "ELASTIC")
_AMOUNTS = ("quota", "used", "borrowed", "waiting", "elastic")
_ANY_FLAVOR = "(any)"


@dataclass
class Demand:
    """Pending and reclaimable quota, keyed by ClusterQueue name."""

    waiting: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """Pending requests by resource only, since Kueue assigns the flavor on admission."""
    elastic: defaultdict[str, Usage] = field(default_factory=lambda: defaultdict(Counter))
    """The quota that elastic JobSets hold above `minReplicas`."""


async def read_queues(client: Client, namespace: str, selector: str) -> list[ClusterQueue]:
    if await client.get_path(CLUSTER_QUEUE.api_path) is None:
        raise CommandError(f"the cluster does not serve {CLUSTER_QUEUE.api_version}: install Kueue {SUPPORTED_RANGE}")
    queues = [ClusterQueue(raw) for raw in await client.list(CLUSTER_QUEUE, selector=selector)]
    if not namespace:
        return queues
    usable = {get_nested(local, "spec", "clusterQueue") for local in await client.list(LOCAL_QUEUE, namespace)}
    return [queue for queue in queues if queue.name in usable]


async def read_demand(client: Client, own_namespace: str) -> Demand:
    try:
        return await _compute_demand(client, "")
    except ApiError as error:
        if error.code != 403:
            raise
    warn(f"listing all namespaces is forbidden, so WAITING and ELASTIC count only {own_namespace}")
    return await _compute_demand(client, own_namespace)


async def _compute_demand(client: Client, namespace: str) -> Demand:
    demand, holders, slices = Demand(), dict[str, Workload](), list[tuple[str, Workload]]()
    cluster_queue_names = {
        get_object_key(item): get_nested(item, "spec", "clusterQueue")
        for item in await client.list(LOCAL_QUEUE, namespace)
    }

    # 1. Sum the pending requests. A queue can be very long, so only holders and slices are kept in memory.
    async for page in client.list_pages(WORKLOAD, namespace):
        for workload in map(Workload, filterfalse(_is_variant, page["items"])):
            queue = cluster_queue_names.get((workload.namespace, workload.queue))
            if workload.reserved:
                holders[workload.full_name] = workload
            elif workload.is_queueing and queue and workload.replaces:
                slices.append((queue, workload))
            elif workload.is_queueing and queue:
                demand.waiting[queue] += _compute_requests(workload)

    # 2. A pending slice adds only the difference between its requests and its holder's usage.
    for queue, workload in slices:
        holder = holders.get(f"{workload.namespace}/{workload.replaces}")
        held = sum((Counter({resource: n}) for (resource, _), n in (holder.usage if holder else {}).items()), Counter())
        demand.waiting[queue] += _compute_requests(workload) - held

    # 3. Sum the quota that elastic JobSets could release.
    by_owner: defaultdict[str, list[Workload]] = defaultdict(list)
    for holder in holders.values():
        by_owner[get_nested(get_controller_reference(holder.raw), "uid", default="")].append(holder)
    if await client.get_path(JOBSET.api_path) is None:
        return demand
    async for page in client.list_pages(JOBSET, namespace):
        for raw in (raw for raw in page["items"] if get_nested(raw, "status", "scale", "state") == State.RUNNING):
            for queue, amounts in _compute_usage_above_minimum(JobSet(raw), by_owner[raw["metadata"]["uid"]]):
                demand.elastic[queue] += amounts
    return demand


def _is_variant(workload: Json) -> bool:
    """Under concurrent admission, a Workload owns one variant per flavor, and all represent the same pods."""
    return bool(get_nested(get_controller_reference(workload), "kind") == WORKLOAD.name)


def _compute_requests(workload: Workload) -> Counter[str]:
    """Returns the requests that Kueue computed if it has evaluated `workload`, else those of the pod templates."""
    total = workload.compute_requests(workload.request.pods)
    for name, pod_set in () if total else workload.pod_sets.items():
        per_pod = compute_pod_requests(pod_set.template["spec"]) + Counter(pods=1000)
        total.update({resource: amount * workload.request.pods[name] for resource, amount in per_pod.items()})
    return total


def _compute_usage_above_minimum(jobset: JobSet, holders: list[Workload]) -> Iterator[tuple[str, Usage]]:
    target = jobset.scale_target
    if target is None or jobset.min_replicas is None:
        return
    minimum_pods = jobset.replace_units(jobset.requested_size, jobset.min_replicas)[target].pods
    for holder in sorted(holders, key=lambda workload: workload.sequence):
        if charged := holder.charged.get(target, 0):
            yield holder.cluster_queue, holder.compute_pod_set_usage(target, max(0, charged - minimum_pods))
            minimum_pods = max(0, minimum_pods - charged)


def build_rows(queues: list[ClusterQueue], demand: Demand) -> list[Json]:
    return [row for queue in queues for row in _build_queue_rows(queue, demand)]


def _build_queue_rows(queue: ClusterQueue, demand: Demand) -> Iterator[Json]:
    """Yields a row per resource and flavor. Pending requests get a separate row if there are several flavors."""
    reservations = get_nested(queue.raw, "status", "flavorsReservation", default=[])
    held = {(entry["name"], flavor["name"]): entry for flavor in reservations for entry in flavor["resources"]}
    for group in queue.resource_groups:
        for resource in group["coveredResources"]:
            waiting, has_one_flavor = demand.waiting[queue.name][resource], len(group["flavors"]) == 1
            for flavor in group["flavors"]:
                key = resource, flavor["name"]
                quota = next(entry["nominalQuota"] for entry in flavor["resources"] if entry["name"] == resource)
                used, borrowed = (
                    parse_milli_value(get_nested(held.get(key), name, default=0)) for name in ("total", "borrowed")
                )
                amounts = parse_milli_value(quota), used, borrowed, waiting if has_one_flavor else None
                yield _build_row(queue, flavor["name"], resource, *amounts, demand.elastic[queue.name][key])
            if waiting and not has_one_flavor:
                yield _build_row(queue, None, resource, None, None, None, waiting, None)


def _build_row(queue: ClusterQueue, flavor: str | None, resource: str, *amounts: int | None) -> Json:
    """Converts `amounts` from milli-units to base units, so memory is in bytes."""
    numbers = (None if item is None else item / 1000 if item % 1000 else item // 1000 for item in amounts)
    subject = {"queue": queue.name, "cohort": queue.cohort or None, "flavor": flavor, "resource": resource}
    return subject | dict(zip(_AMOUNTS, numbers, strict=True))


def format_cells(row: Json) -> tuple[object, ...]:
    amounts = (None if row[name] is None else format_quantity(round(row[name] * 1000)) for name in _AMOUNTS)
    return row["queue"], row["flavor"] or _ANY_FLAVOR, row["resource"], *amounts
