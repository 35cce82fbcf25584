"""`elastic-controller logs`. The logs are read in `log_streams.py`."""

from typing import TYPE_CHECKING, Annotated

import typer

from elastic_controller.cli.jobset.name_argument import JobSetName
from elastic_controller.cli.shared import Context, Kubeconfig, Namespace, Selector, Target, fail

if TYPE_CHECKING:
    from elastic_controller.runtime.client import Client


def logs(
    name: JobSetName,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Go on, through resizes and restarts, until the JobSet has ended.")
    ] = False,
    failed: Annotated[bool, typer.Option("--failed", help="Only the container that failed first.")] = False,
    container: Annotated[str, typer.Option("--container", "-c", metavar="NAME", help="All, if unset.")] = "",
    tail: Annotated[int, typer.Option(metavar="N", min=-1, help="Only the last lines of each log. -1 is all.")] = -1,
    selector: Selector = "",
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Print the logs of a JobSet's pods, each line behind its pod's name."""
    from elastic_controller.cli import cluster_reads
    from elastic_controller.cli.jobset import log_streams

    if failed and (follow or selector):
        fail("--failed selects one terminated pod, and cannot be combined with --follow or --selector")
    target = Target(kubeconfig, context, namespace)

    async def print_logs(client: "Client") -> int:
        jobset = await cluster_reads.read_jobset(client, target.namespace, name)
        printer = log_streams.LogPrinter(client, jobset, container, tail, selector)
        return await (
            printer.print_first_failure() if failed else printer.follow_logs() if follow else printer.print_all()
        )

    target.run_with_client(print_logs)
