"""Stores a task idempotently, and distinguishes a duplicate event from a different one with the same source and id."""

from typing import NamedTuple

from elastic_controller.kube.kinds import TASK
from elastic_controller.kube.objects import Json, get_object_key
from elastic_controller.pool.model.payload import find_difference
from elastic_controller.pool.model.task import Task
from elastic_controller.runtime.client import ApiError, Client

_MAX_TRIES = 3


class EventConflictError(Exception):
    """The source and id belong to a stored task with another input."""


class StoredTask(NamedTuple):
    task: Task
    is_duplicate: bool


async def find_duplicate(client: Client, new_task: Json, stored_name: str) -> StoredTask | None:
    """Returns the task named `stored_name` if it exists, or raises `EventConflictError` if its input differs."""
    stored = await client.get(TASK, get_object_key(new_task)[0], stored_name)
    if stored and (field := find_difference(stored["spec"], new_task["spec"])):
        raise EventConflictError(
            f"the task {stored_name} has the same source and id, but differs in {field[:64]}: use another id"
        )
    return StoredTask(Task(stored), True) if stored else None


async def store_task(client: Client, new_task: Json) -> StoredTask:
    """Creates `build_task`, or returns the stored task if the event is a duplicate."""
    for _ in range(_MAX_TRIES):
        try:
            # A CRD that predates `dataJSON` must reject the field, and not prune it.
            return StoredTask(Task(await client.create(TASK, new_task, strict="dataJSON" in new_task["spec"])), False)
        except ApiError as error:
            if error.reason != "AlreadyExists":
                raise
        # The stored task's TTL may expire between the two requests.
        if duplicate := await find_duplicate(client, new_task, get_object_key(new_task)[1]):
            return duplicate
    raise ApiError(
        409, f"the task {get_object_key(new_task)[1]} was concurrently created and deleted {_MAX_TRIES} times"
    )
