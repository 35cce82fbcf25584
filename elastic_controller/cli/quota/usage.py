"""`elastic-controller usage`. The totals are computed in `quota/usage_report.py`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from elastic_controller.cli.printing import Table, format_document
from elastic_controller.cli.shared import AllNamespaces, Context, Kubeconfig, Target, warn

if TYPE_CHECKING:
    from elastic_controller.runtime.client import Client

_NAMESPACE_HELP = "Only the ClusterQueues that this namespace can use. All, if unset."


class Output(StrEnum):
    TABLE = "table"
    JSON = "json"
    YAML = "yaml"


def usage(
    namespace: Annotated[str, typer.Option("--namespace", "-n", help=_NAMESPACE_HELP)] = "",
    all_namespaces: AllNamespaces = False,
    selector: Annotated[str, typer.Option("--selector", "-l", metavar="KEY=VALUE", help="Chooses ClusterQueues.")] = "",
    output: Annotated[Output, typer.Option("--output", "-o")] = Output.TABLE,
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Show each ClusterQueue's quota: what is used, borrowed and waited for, and what elastic JobSets could give."""
    from elastic_controller.cli.quota import usage_report

    target = Target(kubeconfig, context, namespace)

    async def print_usage(client: "Client") -> None:
        queues = await usage_report.read_queues(client, "" if all_namespaces else namespace, selector)
        rows = usage_report.build_rows(queues, await usage_report.read_demand(client, target.namespace))
        if output is not Output.TABLE:
            typer.echo(format_document(rows, output))
        elif rows:
            typer.echo("\n".join(Table().format_rows([usage_report.HEADER, *map(usage_report.format_cells, rows)])))
        else:
            limits = [f"is behind a LocalQueue in {namespace}"] if namespace and not all_namespaces else []
            warn(
                f"no ClusterQueue {' and '.join([*limits, f'has the labels {selector}' if selector else 'has quota'])}"
            )

    target.run_with_client(print_usage)
