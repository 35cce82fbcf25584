"""`elastic-controller list`. The rows are built in `jobset/listing_rows.py`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from elastic_controller.cli.printing import Table, format_document
from elastic_controller.cli.shared import AllNamespaces, Context, Kubeconfig, Namespace, Selector, Target, warn

if TYPE_CHECKING:
    from elastic_controller.runtime.client import Client


class Output(StrEnum):
    TABLE = "table"
    WIDE = "wide"
    NAME = "name"
    JSON = "json"
    YAML = "yaml"


def list_jobsets(
    namespace: Namespace = "",
    all_namespaces: AllNamespaces = False,
    selector: Selector = "",
    watch: Annotated[bool, typer.Option("--watch", "-w", help="Go on, with a line for each change.")] = False,
    output: Annotated[Output, typer.Option("--output", "-o")] = Output.TABLE,
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Show which JobSets run and which wait, with their sizes, their places in the queue, and why."""
    from elastic_controller.cli import cluster_reads
    from elastic_controller.cli.jobset import listing_rows

    target = Target(kubeconfig, context, namespace)
    table = Table(is_wide=output is Output.WIDE)
    first_column = int(not all_namespaces)

    async def print_rows(client: "Client") -> None:
        await cluster_reads.require_crd(client)
        scope, header = "" if all_namespaces else target.namespace, [listing_rows.HEADER]
        async for rows in listing_rows.stream_row_batches(client, scope, selector, watch=watch):
            if output is Output.NAME:
                typer.echo("".join(f"jobset.jobset.x-k8s.io/{row['name']}\n" for row in rows), nl=False)
            elif output in (Output.JSON, Output.YAML):
                for value in rows if watch else [rows]:
                    typer.echo(format_document(value, output, is_stream=watch))
            elif rows or watch:
                cells, header = [*header, *map(listing_rows.format_cells, rows)], []
                typer.echo("\n".join(table.format_rows(row[first_column:] for row in cells)))
            else:
                warn(f"no JobSets in the namespace {scope}" if scope else "no JobSets")

    target.run_with_client(print_rows)
