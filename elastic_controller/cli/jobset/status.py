"""`elastic-controller status`. The report is built in `jobset/status_report.py`."""

import os
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from elastic_controller.cli.jobset.name_argument import JobSetName
from elastic_controller.cli.printing import format_document
from elastic_controller.cli.shared import Context, Kubeconfig, Namespace, Target

if TYPE_CHECKING:
    from elastic_controller.runtime.client import Client


class Output(StrEnum):
    TREE = "tree"
    JSON = "json"
    YAML = "yaml"


def status(
    name: JobSetName,
    namespace: Namespace = "",
    watch: Annotated[bool, typer.Option("--watch", "-w", help="Print it again whenever it changes.")] = False,
    output: Annotated[Output, typer.Option("--output", "-o")] = Output.TREE,
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Show one JobSet: why it waits or has failed, its recent resizes, its Workloads and its Jobs."""
    from rich.console import Console

    from elastic_controller.cli.cluster_reads import require_crd
    from elastic_controller.cli.jobset.status_report import build_tree, stream_reports

    target = Target(kubeconfig, context, namespace)

    async def print_reports(client: "Client") -> None:
        await require_crd(client)
        console = Console(width=None if os.isatty(1) else 10_000)
        async for report in stream_reports(client, target.namespace, name, watch):
            if output is Output.TREE:
                console.print(build_tree(report))
            else:
                typer.echo(format_document(report, output, is_stream=watch))

    target.run_with_client(print_reports)
