"""Builds the row that `elastic-controller list` prints for each JobSet."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import suppress
from datetime import datetime

from elastic_controller.cli import cluster_reads
from elastic_controller.cli.printing import format_age
from elastic_controller.jobset.controller.transforms import trim_to_name
from elastic_controller.jobset.model.conditions import ConditionType
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import count_pods
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import Json, Kind, get_nested, get_object_key
from elastic_controller.runtime.client import Client, RequestError
from elastic_controller.runtime.store import Key, Store
from elastic_controller.runtime.watch import Watch
from elastic_controller_api import State

HEADER = ("NAMESPACE", "NAME", "QUEUE", "STATE", "GRANTED", "READY", "PODS", "PLACE", "AGE", "WHY")
_VISIBILITY_LOCAL_QUEUE = Kind("visibility.kueue.x-k8s.io/v1beta2", "LocalQueue", "localqueues")
_DEBOUNCE_SECONDS, _POSITION_POLL_SECONDS, _POSITION_TIMEOUT_SECONDS = 0.2, 5, 3
_STATE_ORDER = (State.RUNNING, State.STOPPING, State.EVICTED, State.WAITING)


def build_row(raw: Json) -> Json:
    jobset = JobSet(raw)
    scale, cause = jobset.status.scale, jobset.get_condition(ConditionType.GRANTED) or cluster_reads.NOT_SEEN_CONDITION
    granted = jobset.replace_units(jobset.requested_size, scale.granted) if scale.state == State.RUNNING else {}
    return {
        "namespace": jobset.namespace,
        "name": jobset.name,
        "queue": scale.queue if scale.state else jobset.queue_label or None,
        "state": scale.state,
        "unit": jobset.unit,
        "asked": jobset.count_units(jobset.requested_size),
        "granted": scale.granted,
        "ready": scale.ready,
        "podsAsked": count_pods(jobset.requested_size),
        "podsGranted": count_pods(granted) if jobset.scale_target else _count_granted_pods(jobset),
        "waitingWorkload": scale.workload if scale.state == State.WAITING else scale.waiting_slice,
        "place": None,
        "created": raw["metadata"]["creationTimestamp"],
        "reason": cause.reason,
        "message": cause.message,
        "notices": cluster_reads.get_notices(jobset),
    }


def _count_granted_pods(jobset: JobSet) -> int:
    """For a JobSet without a scale target, whose `status.scale.granted` counts only Jobs."""
    scale = jobset.status.scale
    if scale.state != State.RUNNING:
        return 0
    return sum(part.jobs * part.pods_per_job for part in scale.last_run_size or ()) or count_pods(jobset.requested_size)


def format_cells(row: Json) -> tuple[object, ...]:
    sizes = "{granted}/{asked} {unit}".format_map(row), row["ready"], "{podsGranted}/{podsAsked}".format_map(row)
    cause = ". ".join(dict.fromkeys([*row["notices"].values(), row["message"]]))
    since = format_age(datetime.fromisoformat(row["created"]))
    return row["namespace"], row["name"], row["queue"], row["state"], *sizes, row["place"], since, cause


async def stream_row_batches(
    client: Client, namespace: str, selector: str, *, watch: bool
) -> AsyncIterator[list[Json]]:
    """Yields all rows and then, with `watch`, each batch of changed rows."""
    if not watch:
        rows = await client.list(JOBSET, namespace, selector, build_row)
        yield _sort_rows(rows, await _fetch_queue_positions(client, rows))
        return

    store, changed, has_changes = Store(), dict[Key, Json](), asyncio.Event()

    def record_change(before: Json | None, after: Json | None) -> None:
        obj = after or before or {}
        changed[get_object_key(obj)] = (
            obj["row"] if after else obj["row"] | {"state": "Deleted", "waitingWorkload": None}
        )
        has_changes.set()

    def trim_to_row(raw: Json) -> Json:
        return trim_to_name(raw) | {"row": build_row(raw)}

    store.listeners.append(record_change)
    shown, is_first = dict[Key, Json](), True
    async with cluster_reads.run_watch(Watch(client, JOBSET, store, selector, trim_to_row, namespace=namespace)):
        while True:
            # A queue position can change without any change to the JobSet.
            rows = list(({get_object_key(obj): obj["row"] for obj in store.list_all()} | changed).values())
            changed.clear()
            has_changes.clear()
            rows = _sort_rows(rows, await _fetch_queue_positions(client, rows))
            if (changed_rows := [row for row in rows if row != shown.get(_get_row_key(row))]) or is_first:
                yield changed_rows
            shown, is_first = {_get_row_key(row): row for row in rows}, False
            with suppress(TimeoutError):
                await asyncio.wait_for(has_changes.wait(), _POSITION_POLL_SECONDS)
            await asyncio.sleep(_DEBOUNCE_SECONDS * (1 + len(rows) / 1000))


def _get_row_key(row: Json) -> Key:
    return row["namespace"], row["name"]


def _sort_rows(rows: list[Json], positions: dict[Key, int]) -> list[Json]:
    """Adds `positions` to `rows` and sorts them by `_STATE_ORDER`, then by queue and queue position."""

    def get_sort_key(row: Json) -> tuple[object, ...]:
        rank = _STATE_ORDER.index(row["state"]) if row["state"] in _STATE_ORDER else len(_STATE_ORDER)
        return rank, row["queue"] or "", row["place"] is None, row["place"], row["created"], *_get_row_key(row)

    return sorted(
        (row | {"place": positions.get((row["namespace"], row["waitingWorkload"]))} for row in rows), key=get_sort_key
    )


async def _fetch_queue_positions(client: Client, rows: Collection[Json]) -> dict[Key, int]:
    """Returns each pending Workload's 1-based position in its ClusterQueue, for the first 1,000 of each LocalQueue.

    Errors are ignored: Kueue's visibility API may be disabled, failing or forbidden, and positions are optional.
    """
    positions: dict[Key, int] = {}

    async def fetch_positions(namespace: str, queue: str) -> None:
        with suppress(RequestError):
            summary = await client.request(
                "GET", _VISIBILITY_LOCAL_QUEUE.build_path(namespace, queue, "pendingworkloads")
            )
            for item in get_nested(summary, "items", default=[]):
                positions[get_object_key(item)] = item["positionInClusterQueue"] + 1

    queues = {(row["namespace"], row["queue"]) for row in rows if row["waitingWorkload"] and row["queue"]}
    with suppress(TimeoutError):
        await asyncio.wait_for(
            asyncio.gather(*(fetch_positions(*queue) for queue in queues)), _POSITION_TIMEOUT_SECONDS
        )
    return positions
