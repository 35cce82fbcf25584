"""The JobSet name argument and its shell completion."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from elastic_controller.cli.shared import Target
from elastic_controller.errors import CommandError

_COMPLETION_TIMEOUT_SECONDS = 3


def _complete_name(context: typer.Context, incomplete: str) -> list[str]:
    """Returns the JobSet names that start with `incomplete`. Timeouts and connection errors are ignored."""
    import asyncio

    from elastic_controller.kube.kinds import JOBSET
    from elastic_controller.runtime.client import RequestError

    parameters = context.params
    kubeconfig = Path(parameters["kubeconfig"]) if parameters.get("kubeconfig") else None
    target, names = Target(kubeconfig, parameters.get("context") or "", parameters.get("namespace") or ""), list[str]()

    async def collect_names() -> None:
        async with asyncio.timeout(_COMPLETION_TIMEOUT_SECONDS), await target.connect(attempts=1) as client:
            async for page in client.list_pages(JOBSET, target.namespace, only_metadata=True):
                names.extend(item["metadata"]["name"] for item in page["items"] or ())

    with suppress(CommandError, RequestError, TimeoutError):
        asyncio.run(collect_names())
    return [name for name in names if name.startswith(incomplete)]


JobSetName = Annotated[str, typer.Argument(metavar="NAME", help="The JobSet.", autocompletion=_complete_name)]
