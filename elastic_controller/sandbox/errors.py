"""The sandbox's error type, and an entry point for scripts that reports it."""

import sys
from collections.abc import Coroutine
from typing import Any, NoReturn

from elastic_controller.errors import CommandError
from elastic_controller.runtime.signals import run_until_signal


class SandboxError(CommandError):
    """A fatal sandbox error whose cause the user can fix."""


def run_script(program: Coroutine[Any, Any, None], title: str) -> NoReturn:
    try:
        sys.exit(0 if run_until_signal(program) else 130)
    except SandboxError as error:
        sys.exit(f"{title} failed: {error}")
