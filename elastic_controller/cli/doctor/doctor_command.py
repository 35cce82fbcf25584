"""`elastic-controller doctor`. The checks are in the `*_checks.py` modules."""

from typing import Annotated

import typer

from elastic_controller.account import NAMESPACE, SERVICE_ACCOUNT
from elastic_controller.cli.shared import Context, Kubeconfig, Target, fail
from elastic_controller.errors import CommandError
from elastic_controller.terminal import escape_line


def doctor(
    kubeconfig: Kubeconfig = None,
    context: Context = "",
    service_account: Annotated[
        str,
        typer.Option(
            metavar="NAMESPACE/NAME", help="The account that the controller runs as, unless its Deployment says."
        ),
    ] = f"{NAMESPACE}/{SERVICE_ACCOUNT}",
) -> None:
    """Check a cluster, and say how to mend each finding. Exits with 1 if there is a problem."""
    from elastic_controller.cli.doctor.cluster_checks import run_checks
    from elastic_controller.runtime.client import Client

    namespace, _, name = service_account.partition("/")
    if not namespace or not name:
        fail(f"--service-account={service_account}: expected NAMESPACE/NAME")

    async def print_results(client: Client) -> None:
        results = await run_checks(client, (namespace, name))
        for result in results:
            typer.echo(f"{result.level:8} {escape_line(result.finding)}")
            if result.remedy:
                typer.echo(f"{'':8} -> {escape_line(result.remedy)}")
        if problems := sum(result.level == "problem" for result in results):
            raise CommandError(f"problems found: {problems}")

    Target(kubeconfig, context).run_with_client(print_results)
