"""The `elastic-controller task` commands. They are implemented in the other modules of this package."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from elastic_controller.cli.printing import format_document
from elastic_controller.cli.shared import Context, Kubeconfig, Namespace, Target, Timeout, fail, warn
from elastic_controller.errors import CommandError
from elastic_controller.terminal import escape_control_characters

if TYPE_CHECKING:
    from elastic_controller.runtime.client import Client

_EXIT_CODES_HELP = "The exit code is 0 for success, 3 for a failure, 4 for a cancellation and 124 for a timeout."


class Output(StrEnum):
    TEXT = "text"
    JSON = "json"
    YAML = "yaml"


class PhaseChoice(StrEnum):
    """Duplicates the API's `Phase`, so that `--help` need not import pydantic."""

    PENDING = "Pending"
    RUNNING = "Running"
    SUCCEEDED = "Succeeded"
    FAILED = "Failed"
    CANCELLED = "Cancelled"


app = typer.Typer(help="Submit, follow and cancel the tasks of a WorkerPool.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(metavar="NAME", help="The task.")]
Format = Annotated[Output, typer.Option("--output", "-o")]


@app.command(epilog=f"With --wait: {_EXIT_CODES_HELP}")
def submit(
    pool: Annotated[str, typer.Argument(metavar="POOL")],
    data: Annotated[str | None, typer.Option(metavar="JSON", help="The event's data.")] = None,
    id_: Annotated[
        str | None,
        typer.Option(
            "--id", help="The same source and id is the same task. Random, if unset. --jsonl adds -1, -2, ..."
        ),
    ] = None,
    source: str = "elastic-controller",
    type_: Annotated[str, typer.Option("--type")] = "io.elastic-controller.task",
    event: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A whole CloudEvent in JSON, or - to read one.")
    ] = None,
    jsonl: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="On each line an event's data, or a whole CloudEvent. - reads them."),
    ] = None,
    priority: Annotated[int, typer.Option(metavar="N", min=-(2**31), max=2**31 - 1, help="Higher starts first.")] = 0,
    wait: Annotated[bool, typer.Option("--wait", help="Print each task's result in place of its name.")] = False,
    timeout: Timeout = None,
    output: Format = Output.TEXT,
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Store events as tasks, and print each task's name."""
    from elastic_controller.cli.task import event_input
    from elastic_controller.cli.task.batches import Batch
    from elastic_controller.pool.model.task import build_task

    if event and (data is not None or id_ is not None):
        fail("--event cannot be combined with --data or --id")
    if jsonl and (data is not None or event):
        fail("--jsonl cannot be combined with --data or --event")
    if timeout is not None and not wait:
        fail("--timeout requires --wait")
    envelope = event_input.Envelope(id_, source, type_)
    try:
        if jsonl:
            events = event_input.read_event_lines(jsonl, envelope)
        else:
            events = [
                event_input.read_event_file(event) if event else event_input.build_event_from_flags(envelope, data)
            ]
    except CommandError as error:
        fail(str(error))

    target = Target(kubeconfig, context, namespace)

    async def submit_batch(client: "Client") -> int:
        batch = Batch(client, target.namespace, output, timeout)
        return await batch.submit_tasks(
            pool, [build_task(batch.namespace, pool, it, priority) for it in events], wait=wait
        )

    target.run_with_client(submit_batch)


@app.command(epilog=_EXIT_CODES_HELP)
def wait(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="The tasks.")],
    timeout: Timeout = None,
    output: Format = Output.TEXT,
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Wait until the tasks have ended, and print each result as one line of JSON."""
    from elastic_controller.cli.task.batches import Batch

    target = Target(kubeconfig, context, namespace)

    async def follow(client: "Client") -> int:
        return await Batch(client, target.namespace, output, timeout).wait_for_tasks(names)

    target.run_with_client(follow)


@app.command("list")
def list_(
    pool: Annotated[str | None, typer.Argument(metavar="[POOL]", help="All of the namespace's, if unset.")] = None,
    phase: Annotated[PhaseChoice | None, typer.Option(case_sensitive=False, help="Only the tasks in it.")] = None,
    output: Format = Output.TEXT,
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Show the tasks, the oldest first."""
    from elastic_controller.cli.task import api_requests, task_output

    target = Target(kubeconfig, context, namespace)

    async def print_output(client: "Client") -> None:
        found = [
            task
            for task in await api_requests.list_tasks(client, target.namespace, pool)
            if phase in (None, task.phase)
        ]
        tasks = await api_requests.add_wait_reasons(client, found)
        if output is not Output.TEXT:
            typer.echo(format_document(list(map(task_output.build_document, tasks)), output))
        elif tasks:
            typer.echo("\n".join(task_output.format_table(tasks)))
        else:
            warn(f"no such tasks in the namespace {target.namespace}")

    target.run_with_client(print_output)


@app.command()
def status(
    name: Name,
    output: Format = Output.TEXT,
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Show a task's phase, worker, progress and result."""
    from elastic_controller.cli.task import api_requests, task_output

    target = Target(kubeconfig, context, namespace)

    async def print_output(client: "Client") -> None:
        found = await api_requests.read_task(client, target.namespace, name)
        (task,) = await api_requests.add_wait_reasons(client, [found])
        is_text = output is Output.TEXT
        typer.echo(
            "\n".join(task_output.format_summary(task))
            if is_text
            else format_document(task_output.build_document(task), output)
        )

    target.run_with_client(print_output)


@app.command(epilog="With --follow, the exit code is that of `task wait`.")
def logs(
    name: Name,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Go on until the task has ended.")] = False,
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Print the end of a task's output, or with --follow all of it."""
    from elastic_controller.cli.task import api_requests, task_output, task_watches

    target = Target(kubeconfig, context, namespace)

    async def print_output(client: "Client") -> int:
        task = await api_requests.read_task(client, target.namespace, name)
        log = task_watches.LogCursor()
        if not follow:
            typer.echo(escape_control_characters(log.read_new_text(task), "\n\t"), nl=False)
            return 0
        async for version in task_watches.stream_versions(client, task):
            typer.echo(escape_control_characters(log.read_new_text(task := version), "\n\t"), nl=False)
        if code := task_output.get_exit_code([task]):
            warn(task_output.describe_failure(task))
        return code

    target.run_with_client(print_output)


@app.command()
def cancel(name: Name, namespace: Namespace = "", context: Context = "", kubeconfig: Kubeconfig = None) -> None:
    """Stop a task, or keep it from starting."""
    from elastic_controller.cli.task import api_requests

    target = Target(kubeconfig, context, namespace)
    target.run_with_client(lambda client: api_requests.cancel_task(client, target.namespace, name))
