"""Simulates the read-modify-write of a JobSet by clients that use upstream's types."""

import asyncio
import copy

from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller_api.spec import EXTENSIONS

_LABEL = "example.com/written-at"
_TIMEOUT_SECONDS = 60
_POLL_SECONDS = 0.1


def serialize_like_python(jobset: Json) -> Json:
    """Returns the JobSet without the fields that the SDK does not know."""
    spec = {key: value for key, value in jobset["spec"].items() if key not in EXTENSIONS}
    return copy.deepcopy({key: value for key, value in jobset.items() if key != "status"} | {"spec": spec})


def serialize_like_go(jobset: Json) -> Json:
    """Like `serialize_like_python`, plus the empty objects that Go adds, and with quantities as strings."""
    jobset = serialize_like_python(jobset)
    for replicated_job in jobset["spec"]["replicatedJobs"]:
        job = replicated_job["template"]
        pod = job["spec"]["template"]
        for owner in (job, pod):
            owner.setdefault("metadata", {})["creationTimestamp"] = None
        for container in pod["spec"]["containers"]:
            for quantities in container.setdefault("resources", {}).values():
                quantities |= {name: str(quantity) for name, quantity in quantities.items()}
    return jobset


async def round_trip_jobset(client: Client, namespace: str, name: str, language: str) -> str | None:
    """Adds a label as a `language` client, and waits until `spec.scale` is restored. Returns a failure or None."""
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            while (scale := await _try_update(client, namespace, name, language)) is None:
                await asyncio.sleep(_POLL_SECONDS)
            while (restored := get_nested(await client.get(JOBSET, namespace, name), "spec", "scale")) is None:
                await asyncio.sleep(_POLL_SECONDS)
    except TimeoutError:
        return f"the spec.scale of {name} was not recorded, or not put back, in {_TIMEOUT_SECONDS} s"
    except ApiError as error:
        return f"a {language} client could not write {name} back: {error}"
    return None if restored == scale else f"the spec.scale of {name} was {scale}, and was put back as {restored}"


async def _try_update(client: Client, namespace: str, name: str, language: str) -> Json | None:
    """Returns the `spec.scale` that the update dropped, or None if the update must be retried."""
    jobset = await client.get(JOBSET, namespace, name) or {}
    scale: Json = jobset["spec"]["scale"]
    # The API server rejects dropping `spec.scale` until the controller has saved it in `status.scale.ownFields`.
    if get_nested(jobset, "status", "scale", "ownFields", "scale") != scale:
        return None
    written = serialize_like_go(jobset) if language == "Go" else serialize_like_python(jobset)
    written["metadata"]["labels"][_LABEL] = jobset["metadata"]["resourceVersion"]
    try:
        await client.request("PUT", JOBSET.build_path(namespace, name), written)
    except ApiError as error:
        if error.code == 409:
            return None
        raise
    return scale
