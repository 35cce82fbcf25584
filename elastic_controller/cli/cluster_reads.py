"""Helpers with which the commands read JobSets and watch objects."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from elastic_controller.errors import CommandError
from elastic_controller.jobset.model.conditions import WARNING_TYPES, ConditionType
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.kube.conditions import Condition, get_conditions, is_observed
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.manager.connection import check_jobset_crd
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.runtime.watch import Watch

NOT_SEEN_CONDITION = Condition(
    ConditionType.GRANTED, False, "NotSeen", "No controller has reported on it. Run `elastic-controller doctor`"
)


_OUTDATED_MESSAGE = (
    "This status is for an earlier spec. If that lasts, no controller works on it: run `elastic-controller doctor`"
)


def get_notices(jobset: JobSet) -> dict[str, str]:
    """Returns the message of each warning condition by type, plus `Outdated` if the status lags behind the spec."""
    notices = {
        found["type"]: found["message"] for found in get_conditions(jobset.raw) if found["type"] in WARNING_TYPES
    }
    is_outdated = jobset.get_condition(ConditionType.GRANTED) and not is_observed(jobset.raw, ConditionType.GRANTED)
    return ({"Outdated": _OUTDATED_MESSAGE} if is_outdated and not jobset.is_managed_externally else {}) | notices


async def require_crd(client: Client) -> None:
    if problem := await check_jobset_crd(client):
        raise CommandError(": ".join(problem))


async def read_jobset(client: Client, namespace: str, name: str) -> JobSet:
    """`name` may be written as kubectl prints it, such as `jobset/train`."""
    kind, _, bare_name = name.rpartition("/")
    bare_name = bare_name if kind.partition(".")[0].lower() in ("jobset", "jobsets") else name
    raw = await client.get(JOBSET, namespace, bare_name) if bare_name.strip(".") else None
    if raw is None:
        await require_crd(client)
        raise CommandError(
            f"there is no JobSet {name} in the namespace {namespace}: `list -A` lists the JobSets in all namespaces"
        )
    return JobSet(raw)


@asynccontextmanager
async def run_watch(watch: Watch) -> AsyncIterator[None]:
    """Keeps `watch.store` current. An initial list request fails fast on an API error, which `Watch` would retry."""
    query = {"limit": "1", "labelSelector": watch.selector, "fieldSelector": watch.fields}
    try:
        await watch.client.request("GET", watch.kind.build_path(watch.namespace), query=query)
    except ApiError as error:
        raise CommandError(f"cannot watch {watch.kind.plural}: {error}") from error
    watch_task = asyncio.create_task(watch.run())
    try:
        await watch.store.synced.wait()
        yield
    finally:
        watch_task.cancel()
        await asyncio.wait([watch_task])
