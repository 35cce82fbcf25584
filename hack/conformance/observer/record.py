"""Watches the cluster, and records every change under the history that it belongs to."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, Kind, get_label
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from hack.conformance.observer.state import State
from hack.conformance.observer.views import (
    HISTORY_LABEL,
    Change,
    Job,
    JobSet,
    LocalQueue,
    Pod,
    QuotaNode,
    View,
    Workload,
)

_VIEW_PARSERS: dict[Kind, Callable[[Json], View]] = {
    kinds.JOBSET: JobSet.from_json,
    kinds.WORKLOAD: Workload.from_json,
    kinds.POD: Pod.from_json,
    kinds.JOB: Job.from_json,
    kinds.LOCAL_QUEUE: LocalQueue.from_json,
    kinds.CLUSTER_QUEUE: QuotaNode.from_json,
    kinds.COHORT: QuotaNode.from_json,
}
_STEADY_STATE_KINDS = (kinds.JOBSET, kinds.WORKLOAD, kinds.JOB, kinds.POD)
"""The kinds that get no writes in steady state. Kueue may keep writing the status of the queues."""


@dataclass
class Record:
    changes: list[Change] = field(default_factory=list)
    latest: State = field(default_factory=State)
    last_write_at: float = 0
    _scales: dict[str, Json] = field(default_factory=dict)

    def restore_scale(self, jobset: Json) -> Json:
        """Returns `jobset` with its last `spec.scale`. No operation in a history removes that field intentionally."""
        uid = jobset["metadata"]["uid"]
        self._scales[uid] = jobset["spec"].get("scale") or self._scales[uid]
        return jobset | {"spec": jobset["spec"] | {"scale": self._scales[uid]}}


class Recorder:
    def __init__(self, client: Client) -> None:
        self.watches = [Watch(client, kind, Store(), optional=True) for kind in _VIEW_PARSERS]
        self._records: dict[str, Record] = {}
        for watch in self.watches:
            watch.store.listeners.append(self._build_listener(watch))

    def start_record(self, namespace: str) -> Record:
        return self._records.setdefault(namespace, Record())

    async def catch_up(self) -> None:
        for watch in self.watches:
            await watch.catch_up()

    def _build_listener(self, watch: Watch) -> Callable[[Json | None, Json | None], None]:
        def record_change(before: Json | None, after: Json | None) -> None:
            obj, now = after or before or {}, time.monotonic()
            record = self._records.get(obj["metadata"].get("namespace") or get_label(obj, HISTORY_LABEL))
            if record and watch.kind in _STEADY_STATE_KINDS:
                record.last_write_at = now
            if record:
                view = _VIEW_PARSERS[watch.kind](record.restore_scale(obj) if watch.kind is kinds.JOBSET else obj)
                record.changes.append(change := Change(int(watch.store.version), now, view, after is None))
                record.latest = record.latest.apply_change(change)

        return record_change
