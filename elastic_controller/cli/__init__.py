"""The command line, with one module or subpackage for each command or group of commands.

Commands import their implementation lazily, so that `--help` and usage errors return immediately.
"""

from elastic_controller.cli.application import app, main

__all__ = ["app", "main"]
