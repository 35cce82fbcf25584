"""Creates the API client and checks the cluster's JobSet CRD at startup."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from elastic_controller.errors import CommandError
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.runtime.auth.credentials import Credentials, CredentialsError
from elastic_controller.runtime.client import ApiError, Client, TransportError

_DISCOVERY_TIMEOUT = 15
APPLY_CRDS = "elastic-controller crds | kubectl apply --server-side --force-conflicts -f -"


async def connect(load: Callable[[], Awaitable[Credentials]], **options: Any) -> Client:
    try:
        return Client(await load(), reload=load, **options)
    except CredentialsError as error:
        raise CommandError(str(error)) from error


async def check_jobset_crd(client: Client) -> tuple[str, str] | None:
    """Returns a problem and its remedy if the JobSet CRD is missing or is not elastic-controller's, else None."""
    try:
        async with asyncio.timeout(_DISCOVERY_TIMEOUT):
            served = await client.request("GET", JOBSET.api_path)
    except (TransportError, TimeoutError) as error:
        raise CommandError(f"cannot reach the cluster at {client.host}: {str(error) or 'timed out'}") from error
    except ApiError as error:
        if error.code != 404:
            raise CommandError(f"the cluster at {client.host} rejected the discovery request: {error}") from error
        return (
            f"the cluster at {client.host} has no JobSet CRD",
            f"install it with `{APPLY_CRDS}`",
        )
    # Another CRD would prune `status.scale`, which holds the controller's persisted state.
    if not any(resource["name"] == f"{JOBSET.plural}/scale" for resource in served.get("resources", ())):
        remedy = f"replace it with `{APPLY_CRDS}`"
        return f"the JobSet CRD at {client.host} is not elastic-controller's", remedy
    return None
