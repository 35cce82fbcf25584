"""Code that the commands share: kubectl's options, running a coroutine, and exiting with a one-line error."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from elastic_controller.errors import CommandError
from elastic_controller.terminal import escape_line

if TYPE_CHECKING:
    from elastic_controller.runtime.client import Client
    from elastic_controller.runtime.signals import LoopFactory

INTERRUPTED = 130
TIMED_OUT = 124
FAILED = 3
"""The exit code when the command itself succeeded, but the awaited JobSet or task failed."""

_KUBECONFIG_HELP = "If unset: $KUBECONFIG, the pod's service account, then ~/.kube/config."
Kubeconfig = Annotated[Path | None, typer.Option(metavar="FILE", help=_KUBECONFIG_HELP)]
Context = Annotated[str, typer.Option("--context", metavar="NAME", help="If unset, the kubeconfig's current one.")]
Namespace = Annotated[str, typer.Option("--namespace", "-n", help="If unset, the kubeconfig context's.")]
AllNamespaces = Annotated[bool, typer.Option("--all-namespaces", "-A", help="Look in every namespace.")]
Selector = Annotated[str, typer.Option("--selector", "-l", metavar="KEY=VALUE", help="A label selector.")]


def _parse_duration(text: str) -> float:
    import durationpy

    try:
        seconds = durationpy.from_str(f"{text}s" if text[-1:].isdecimal() else text).total_seconds()
    except durationpy.DurationError:
        seconds = -1
    if seconds < 0:
        raise typer.BadParameter("expected seconds, or a duration such as 30s or 5m")
    return float(seconds)


Timeout = Annotated[
    float | None,
    typer.Option(parser=_parse_duration, metavar="DURATION", help="Stop waiting after this long, such as 5m."),
]


@dataclass(frozen=True)
class Target:
    """The cluster and the namespace that a command's options select."""

    kubeconfig: Path | None
    context: str
    explicit_namespace: str = ""

    @cached_property
    def namespace(self) -> str:
        """`explicit_namespace` if set, else the namespace that kubectl would use."""
        from elastic_controller.runtime.auth.credentials import get_context_namespace

        return self.explicit_namespace or get_context_namespace(self.kubeconfig, self.context)

    async def connect(self, **options: Any) -> "Client":
        from elastic_controller.manager.connection import connect
        from elastic_controller.runtime.auth.credentials import load_credentials

        return await connect(partial(load_credentials, self.kubeconfig, context=self.context), **options)

    def run_with_client(self, callback: Callable[["Client"], Awaitable[int | None]]) -> None:
        """Connects to the cluster and awaits `callback(client)`. A non-zero return value becomes the exit code."""
        from elastic_controller.runtime.client import RequestError

        async def program() -> None:
            async with await self.connect() as client:
                try:
                    if code := await callback(client):
                        raise typer.Exit(code)
                except RequestError as error:
                    raise CommandError(f"a request to {client.host} failed: {error}") from error

        if not run_program(program()):
            raise typer.Exit(INTERRUPTED)


def run_program(program: Coroutine[Any, Any, None], loop_factory: "LoopFactory | None" = None) -> bool:
    """Runs `program`, and returns False if a signal interrupted it."""
    from elastic_controller.runtime.signals import run_until_signal

    try:
        return run_until_signal(program, loop_factory)
    except CommandError as error:
        fail(str(error))


def warn(message: str) -> None:
    typer.echo(f"elastic-controller: {escape_line(message)}", err=True)


def fail(message: str) -> NoReturn:
    warn(message)
    raise typer.Exit(1)
