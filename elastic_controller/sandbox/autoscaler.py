"""A fake autoscaler: the controller of AdmissionChecks with its `controllerName`. It adds no nodes."""

import asyncio
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NoReturn

from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.conditions import Condition, is_true, merge_conditions
from elastic_controller.kube.kinds import ADMISSION_CHECK, WORKLOAD
from elastic_controller.kube.objects import Json, Kind, get_annotation, get_nested, get_object_key
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.runtime.loop import Result, process_queue, run_watches
from elastic_controller.runtime.store import Key, Store
from elastic_controller.runtime.watch import Watch
from elastic_controller.runtime.workqueue import WorkQueue

_PREFIX = "sandbox.elastic-controller.io/"
CONTROLLER_NAME = _PREFIX + "autoscaler"
OUT_OF_STOCK = _PREFIX + "out-of-stock"
"""While an AdmissionCheck has this annotation, its state on Workloads is set to `Retry`."""
BOOKING = _PREFIX + "booking"
"""An annotation added to pods through `podSetUpdates`. Its value is the Workload's name."""
_RESPONSE_DELAY_SECONDS = 0.5


@dataclass
class Autoscaler:
    client: Client
    _checks: Store = field(default_factory=Store)
    _workloads: Store = field(default_factory=Store)
    _queue: WorkQueue[tuple[Kind, Key]] = field(default_factory=WorkQueue)
    _is_needed: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self) -> None:
        self._checks.listeners.append(self._handle_check_change)
        self._workloads.listeners.append(self._handle_workload_change)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_workloads_on_demand())
            checks = Watch(self.client, ADMISSION_CHECK, self._checks, optional=True)
            await run_watches([checks], lambda: process_queue(self._queue, self._reconcile_object, 2))

    async def _watch_workloads_on_demand(self) -> NoReturn:
        await self._is_needed.wait()
        await Watch(self.client, WORKLOAD, self._workloads).run()

    def _handle_check_change(self, _: Json | None, check: Json | None) -> None:
        if check and self._get_managed_check(get_object_key(check)[1]):
            self._is_needed.set()
            self._queue.add((ADMISSION_CHECK, get_object_key(check)))

    def _handle_workload_change(self, _: Json | None, workload: Json | None) -> None:
        if workload and get_nested(workload, "status", "admissionChecks"):
            self._queue.add_after((WORKLOAD, get_object_key(workload)), _RESPONSE_DELAY_SECONDS)

    def _get_managed_check(self, name: str) -> Json | None:
        check = self._checks.get("", name)
        return check if get_nested(check, "spec", "controllerName") == CONTROLLER_NAME else None

    async def _reconcile_object(self, item: tuple[Kind, Key]) -> Result:
        kind, key = item
        found = (self._workloads if kind is WORKLOAD else self._checks).get(*key)
        status = found and (
            self._build_workload_status(Workload(found)) if kind is WORKLOAD else _build_active_status(found)
        )
        try:
            if found and status:
                precondition = {"resourceVersion": found["metadata"]["resourceVersion"]}
                await self.client.patch(kind, *key, {"metadata": precondition, "status": status}, "status")
        except ApiError as error:
            if error.code not in (404, 409):  # The watch event for the missed change requeues the object.
                raise
        return Result()

    def _build_workload_status(self, workload: Workload) -> Json | None:
        entries = get_nested(workload.raw, "status", "admissionChecks", default=[])
        if not workload.reserved or workload.eviction:
            return None
        states = []
        for entry in entries:
            check = self._get_managed_check(entry["name"]) if entry["state"] == "Pending" else None
            states.append(entry | _build_check_state(check, workload) if check else entry)
        return {"admissionChecks": states} if states != entries else None


def _build_active_status(check: Json) -> Json | None:
    active = Condition("Active", True, "Active", "Run by the sandbox")
    return None if is_true(check, "Active") else {"conditions": merge_conditions([], [active], datetime.now(UTC))}


def _build_check_state(check: Json, workload: Workload) -> Json:
    pods = sum(workload.request.pods.values())
    if get_annotation(check, OUT_OF_STOCK):
        return {"state": "Retry", "message": f"No nodes are in stock for {pods} pods"}
    updates = [{"name": name, "annotations": {BOOKING: workload.name}} for name in workload.pod_sets]
    return {"state": "Ready", "message": f"Nodes are ready for {pods} pods", "podSetUpdates": updates}
