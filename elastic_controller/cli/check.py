"""`elastic-controller check`. The checks themselves are in `elastic_controller/check/`."""

from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from elastic_controller.cli.shared import INTERRUPTED, Context, Kubeconfig, Namespace, Target, run_program
from elastic_controller.errors import CommandError
from elastic_controller.terminal import escape_line

if TYPE_CHECKING:
    from elastic_controller.check.cluster import Cluster

_FILES_HELP = "A file, a folder, or - for standard input. It can be given several times."
_ALLOW_HELP = "The name of a field that is newer than our CRD. It can be given several times."


def check(
    sources: Annotated[list[str], typer.Option("--filename", "-f", metavar="FILE", help=_FILES_HELP)],
    recursive: Annotated[bool, typer.Option("--recursive", "-R", help="Also look in the folders of a folder.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Ask no cluster, even if there is one.")] = False,
    allowed: Annotated[list[str] | None, typer.Option("--allow-field", metavar="NAME", help=_ALLOW_HELP)] = None,
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Find mistakes in JobSet manifests, and whether they can ever fit their queue. Exits with 1 on an error."""
    from elastic_controller.check.documents import list_files
    from elastic_controller.check.report import Report
    from elastic_controller.runtime.client import RequestError

    target = Target(kubeconfig, context, namespace)

    async def run_checks() -> None:
        async with AsyncExitStack() as stack:
            cluster = None if offline else await _connect_optional_cluster(stack, target)
            report = Report(typer.echo, cluster, target.namespace, allowed or ())
            try:
                await report.check_files(list_files(sources, recursive=recursive))
            except RequestError as error:
                raise CommandError(f"a request to the cluster failed: {error}") from error
        if not report.counts:
            raise CommandError(f"there is no object in {', '.join(sources)}")
        typer.echo(report.format_summary())
        if report.counts["error"]:
            raise typer.Exit(1)

    if not run_program(run_checks()):
        raise typer.Exit(INTERRUPTED)


async def _connect_optional_cluster(stack: AsyncExitStack, target: Target) -> "Cluster | None":
    """Returns the cluster that kubectl would use. A connection error is fatal only with --kubeconfig or --context."""
    from elastic_controller.check.cluster import Cluster
    from elastic_controller.manager.connection import check_jobset_crd
    from elastic_controller.runtime.auth.credentials import has_cluster_config

    is_explicit = bool(target.kubeconfig or target.context)
    if not is_explicit and not has_cluster_config(None):
        return None
    try:
        client = await stack.enter_async_context(await target.connect(attempts=2))
        if problem := await check_jobset_crd(client):
            typer.echo(f"warning: {escape_line(problem[0])}", err=True)
    except CommandError as error:
        if is_explicit:
            raise
        typer.echo(f"warning: continuing without a cluster: {escape_line(str(error))}", err=True)
        return None
    return Cluster(client)
