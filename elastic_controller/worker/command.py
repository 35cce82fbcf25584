"""`elastic-controller-worker`, which is `elastic-controller worker` without the controller's dependencies."""

import argparse
import sys

SUMMARY = "In a WorkerPool's pod: set up once, then run a function for each of the pool's tasks."
FUNCTION_METAVAR = "MODULE:FUNCTION"
HANDLER_HELP = "Called for each event."
SETUP_HELP = "Called once. If unset, the handler's module's `setup`."
HEALTH_CHECK_HELP = (
    "Called with what the set-up returned, after the set-up and after each failure, timeout and cancellation. If it "
    "raises or returns False, the worker is replaced."
)
HEALTH_CHECK_TIMEOUT_HELP = "The worker is replaced if a health check, its own for CUDA included, takes longer."
DEFAULT_HEALTH_CHECK_TIMEOUT, MAX_HEALTH_CHECK_TIMEOUT = 20, 86400
FAILURES_HELP = (
    "The worker is replaced when so many different tasks have failed in a row. If unset, the limit starts at 5 and "
    "adapts, and there is none with --health-check."
)


def main() -> None:
    parser = argparse.ArgumentParser("elastic-controller-worker", description=SUMMARY)
    parser.add_argument("handler", metavar=FUNCTION_METAVAR, help=HANDLER_HELP)
    parser.add_argument("--setup", metavar=FUNCTION_METAVAR, help=SETUP_HELP)
    parser.add_argument("--health-check", metavar=FUNCTION_METAVAR, help=HEALTH_CHECK_HELP)
    parser.add_argument("--max-failures-in-a-row", metavar="N", type=int, help=FAILURES_HELP)
    parser.add_argument(
        "--health-check-timeout",
        metavar="SECONDS",
        type=int,
        default=DEFAULT_HEALTH_CHECK_TIMEOUT,
        help=HEALTH_CHECK_TIMEOUT_HELP,
    )
    arguments = parser.parse_args()
    if not 1 <= arguments.health_check_timeout <= MAX_HEALTH_CHECK_TIMEOUT:
        parser.error(
            f"--health-check-timeout must be from 1 to {MAX_HEALTH_CHECK_TIMEOUT}, not {arguments.health_check_timeout}"
        )
    if arguments.max_failures_in_a_row is not None and arguments.max_failures_in_a_row < 1:
        parser.error(f"--max-failures-in-a-row must be at least 1, not {arguments.max_failures_in_a_row}")

    from elastic_controller.worker.pool_client import WorkerError
    from elastic_controller.worker.runner import run_worker

    try:
        run_worker(
            arguments.handler,
            arguments.setup,
            arguments.health_check,
            arguments.max_failures_in_a_row,
            arguments.health_check_timeout,
        )
    except WorkerError as error:
        sys.exit(f"{parser.prog}: {error}")
