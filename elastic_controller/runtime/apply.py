"""Sends planned writes to the API server."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from elastic_controller.kube.objects import Json, Kind, get_controller_reference, get_object_key
from elastic_controller.kube.writes import Create, Delete, Event, Patch, Rejected, Write, WriteStage, build_rejection
from elastic_controller.runtime.client import ApiError, Client, TransportError
from elastic_controller.runtime.expectations import Expectations
from elastic_controller.runtime.store import Store

MAX_WRITES_IN_FLIGHT = 64
"""The limit is for one key, such as one JobSet."""


@dataclass(frozen=True)
class Conflict:
    """The object on the server differs from the version that the plan was based on."""


@dataclass(frozen=True)
class NoResponse:
    """No response was received, so the write may or may not have been applied."""

    cause: str


WriteError = Conflict | NoResponse | Rejected


@dataclass(frozen=True)
class Applier:
    client: Client
    stores: Mapping[Kind, Store]
    expectations: Expectations
    emit: Callable[[Event], None]

    async def apply(self, stages: Sequence[WriteStage]) -> list[WriteError]:
        """Sends the stages in order. It stops after the first in which a write fails, and returns its errors."""
        for stage in stages:
            if errors := await self._apply_stage(stage):
                return errors
        return []

    async def _apply_stage(self, stage: WriteStage) -> list[WriteError]:
        in_flight = asyncio.Semaphore(MAX_WRITES_IN_FLIGHT)
        failed: set[tuple[type, Kind]] = set()

        async def apply_limited(write: Write) -> WriteError | None:
            async with in_flight:
                # Skip writes of a type and kind that has failed: all Jobs of one template would fail the same way.
                if (type(write), write.kind) in failed:
                    return None
                error = await self._apply_write(write)
                if isinstance(error, Rejected | NoResponse):
                    failed.add((type(write), write.kind))
                return error

        return [error for error in await asyncio.gather(*map(apply_limited, stage)) if error]

    async def _apply_write(self, write: Write) -> WriteError | None:
        """Sends `write`, and records the expectations that must be satisfied before the key's next reconcile."""
        store = self.stores[write.kind]
        try:
            response = await self._send_write(write)
        except TransportError as error:
            self.expectations.add_uncertain_write(store, write.kind, write.obj)
            return NoResponse(str(error))
        except ApiError as error:
            # The error may be the response to a retry of a request whose first attempt was applied.
            self.expectations.add_uncertain_write(store, write.kind, write.obj)
            return await self._classify_error(write, error)
        if isinstance(write, Create):
            self.expectations.expect_version(store, response)
        elif _has_changed_object(write, response):
            self.expectations.expect_superseded(
                store, get_object_key(write.obj), write.obj["metadata"]["resourceVersion"]
            )
        for event in write.events:
            self.emit(event)
        return None

    async def _send_write(self, write: Write) -> Json:
        if isinstance(write, Create):
            return await self.client.create(write.kind, write.obj, strict=write.strict)
        preconditions = {key: write.obj["metadata"][key] for key in ("uid", "resourceVersion")}
        if isinstance(write, Delete):
            grace: Json = {} if write.grace_seconds is None else {"gracePeriodSeconds": write.grace_seconds}
            return await self.client.delete(
                write.kind,
                *get_object_key(write.obj),
                preconditions=preconditions,
                propagationPolicy=write.propagation,
                **grace,
            )
        metadata = {**write.changes.get("metadata", {}), "resourceVersion": preconditions["resourceVersion"]}
        changes = {**write.changes, "metadata": metadata}
        return await self.client.patch(write.kind, *get_object_key(write.obj), changes, write.subresource)

    async def _classify_error(self, write: Write, error: ApiError) -> WriteError:
        """Distinguishes a conflict, which the next reconcile resolves, from a rejection, which must be reported."""
        if not isinstance(write, Create):
            return Conflict() if error.code in (404, 409) else build_rejection(write, str(error))
        if error.reason != "AlreadyExists":
            return build_rejection(write, str(error))
        if write.shared:
            return Conflict()
        try:
            existing = await self.client.get(write.kind, *get_object_key(write.obj))
        except (ApiError, TransportError) as read_error:
            return NoResponse(str(read_error))
        if existing is None or get_controller_reference(existing) == get_controller_reference(write.obj):
            return Conflict()
        return build_rejection(write, "one of that name exists and belongs to something else")


def _has_changed_object(write: Patch | Delete, response: Json) -> bool:
    """Returns False if the write changed nothing, in which case no watch event will come for it."""
    metadata = response.get("metadata", {})
    if metadata.get("resourceVersion") != write.obj["metadata"]["resourceVersion"]:
        return True
    if metadata.get("deletionGracePeriodSeconds"):
        return False
    # Removing the last finalizer deletes the object, and the response has the old resourceVersion.
    return not metadata.get("finalizers") and (isinstance(write, Delete) or "deletionTimestamp" in metadata)
