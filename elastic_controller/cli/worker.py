"""`elastic-controller worker`."""

from typing import Annotated

import typer

from elastic_controller.cli.shared import fail
from elastic_controller.worker.command import (
    DEFAULT_HEALTH_CHECK_TIMEOUT,
    FAILURES_HELP,
    FUNCTION_METAVAR,
    HANDLER_HELP,
    HEALTH_CHECK_HELP,
    HEALTH_CHECK_TIMEOUT_HELP,
    MAX_HEALTH_CHECK_TIMEOUT,
    SETUP_HELP,
)


def worker(
    handler: Annotated[str, typer.Argument(metavar=FUNCTION_METAVAR, help=HANDLER_HELP)],
    setup: Annotated[str | None, typer.Option(metavar=FUNCTION_METAVAR, help=SETUP_HELP)] = None,
    health_check: Annotated[str | None, typer.Option(metavar=FUNCTION_METAVAR, help=HEALTH_CHECK_HELP)] = None,
    max_failures_in_a_row: Annotated[int | None, typer.Option(metavar="N", min=1, help=FAILURES_HELP)] = None,
    health_check_timeout: Annotated[
        int, typer.Option(metavar="SECONDS", min=1, max=MAX_HEALTH_CHECK_TIMEOUT, help=HEALTH_CHECK_TIMEOUT_HELP)
    ] = DEFAULT_HEALTH_CHECK_TIMEOUT,
) -> None:
    from elastic_controller.worker.pool_client import WorkerError
    from elastic_controller.worker.runner import run_worker

    try:
        run_worker(handler, setup, health_check, max_failures_in_a_row, health_check_timeout)
    except WorkerError as error:
        fail(str(error))
