"""`elastic-controller suspend` and `resume`. They are implemented in `jobset/suspend_progress.py`."""

from typing import Annotated

import typer

from elastic_controller.cli.jobset.name_argument import JobSetName
from elastic_controller.cli.shared import Context, Kubeconfig, Namespace, Target, Timeout, fail


def suspend(
    name: JobSetName,
    wait: Annotated[bool, typer.Option("--wait", help="Show progress until its quota is free.")] = False,
    timeout: Timeout = None,
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Stop a JobSet's pods and free its quota, until it is resumed."""
    _set_suspend(Target(kubeconfig, context, namespace), name, timeout, to_suspended=True, wait=wait)


def resume(
    name: JobSetName,
    wait: Annotated[bool, typer.Option("--wait", help="Show progress until its pods run.")] = False,
    timeout: Timeout = None,
    namespace: Namespace = "",
    context: Context = "",
    kubeconfig: Kubeconfig = None,
) -> None:
    """Put a suspended JobSet into its queue again."""
    _set_suspend(Target(kubeconfig, context, namespace), name, timeout, to_suspended=False, wait=wait)


def _set_suspend(target: Target, name: str, timeout: float | None, *, to_suspended: bool, wait: bool) -> None:
    from elastic_controller.cli.jobset.suspend_progress import SuspendChange

    if timeout is not None and not wait:
        fail("--timeout requires --wait")
    target.run_with_client(
        lambda client: SuspendChange(client, target.namespace, to_suspended).apply_patch(name, timeout, wait=wait)
    )
