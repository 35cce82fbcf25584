"""Registers the commands with the Typer application."""

from typing import Annotated

import typer

from elastic_controller.cli import check, manifests, run, sandbox, worker
from elastic_controller.cli.doctor import doctor_command
from elastic_controller.cli.jobset import listing, logs, status, suspend
from elastic_controller.cli.quota import usage
from elastic_controller.cli.task import task_commands
from elastic_controller.worker.command import SUMMARY as WORKER_SUMMARY

app = typer.Typer(
    help="A JobSet controller for Kueue that creates Jobs only on admission and resizes them in place.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
_DAILY_PANEL, _INSTALL_PANEL, _SANDBOX_PANEL = "Every day", "Installing and running", "Trying it out"
app.command("list", rich_help_panel=_DAILY_PANEL)(listing.list_jobsets)
for command in (status.status, logs.logs, suspend.suspend, suspend.resume, usage.usage, check.check):
    app.command(rich_help_panel=_DAILY_PANEL)(command)
app.add_typer(task_commands.app, name="task", rich_help_panel=_DAILY_PANEL)
app.command(rich_help_panel=_INSTALL_PANEL)(doctor_command.doctor)
app.command("chart", rich_help_panel=_INSTALL_PANEL)(manifests.print_chart)
app.command("manifests", rich_help_panel=_INSTALL_PANEL)(manifests.print_manifests)
app.command("crds", rich_help_panel=_INSTALL_PANEL)(manifests.print_crds)
app.command(cls=run.CommandWithSettings, rich_help_panel=_INSTALL_PANEL)(run.run)
app.command(help=WORKER_SUMMARY, rich_help_panel=_INSTALL_PANEL)(worker.worker)
app.command(rich_help_panel=_SANDBOX_PANEL)(sandbox.sandbox)
app.command(rich_help_panel=_SANDBOX_PANEL)(sandbox.demo)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        from elastic_controller.release import get_release_version

        typer.echo(f"elastic-controller {get_release_version()}")
        raise typer.Exit


@app.callback()
def _handle_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the release, and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    app(prog_name="elastic-controller")
