"""`elastic-controller run`, whose flags are generated from the fields of `Settings`."""

import inspect
from pathlib import Path
from typing import Annotated, Any, get_args

import typer
from typer.core import TyperCommand

from elastic_controller.cli.shared import fail, run_program


class CommandWithSettings(TyperCommand):
    """A command with a flag for each setting. `Settings` is imported lazily, when the flags are first needed."""

    def get_params(self, ctx: Any) -> list[Any]:
        self.params = self.params or _build_setting_flags()
        return super().get_params(ctx)

    def invoke(self, ctx: Any) -> Any:
        """Calls the callback without arguments. The callback reads the flags from `ctx.params`."""
        return ctx.invoke(self.callback)


def _build_setting_flags() -> list[Any]:
    """Has Typer build the flags from a stub function whose signature has a parameter for each setting."""
    from elastic_controller.manager.settings import Settings

    parameters = []
    for name, setting in Settings.model_fields.items():
        value_type = (get_args(setting.annotation) or [setting.annotation])[0]
        # Lists, maps and choices are passed on as text, which `Settings` parses.
        flag_type: Any = value_type if value_type in (bool, int, float, Path) else str
        option = typer.Option(
            metavar=setting.title, help=setting.description, show_default=str(setting.default or "") or False
        )
        # The default is None, so that an omitted flag does not override the environment variable or the field default.
        annotation = Annotated[flag_type | None, option]
        parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation))

    def accept_settings() -> None: ...

    accept_settings.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    builder = typer.Typer(add_completion=False)
    builder.command()(accept_settings)
    return typer.main.get_command(builder).params


def parse_flags(command_line: list[str]) -> dict[str, Any]:
    """Returns the settings that the flags in `command_line` set for `run`. Other arguments are ignored."""
    context = CommandWithSettings("run").make_context(
        "run", list(command_line), resilient_parsing=True, ignore_unknown_options=True, allow_extra_args=True
    )
    return _drop_unset_flags(context.params)


def _drop_unset_flags(parameters: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in parameters.items() if value is not None}


def run(context: typer.Context) -> None:
    """Run the controller. Each option can also be set as ELASTIC_CONTROLLER_<OPTION>."""
    import uvloop
    from pydantic import ValidationError

    from elastic_controller.manager.main import run_manager
    from elastic_controller.manager.settings import Settings
    from elastic_controller.telemetry.logs import log_to_stderr

    flags = _drop_unset_flags(context.params)
    try:
        settings = Settings(**flags)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in flags else f"ELASTIC_CONTROLLER_{name.upper()}"
        fail(f"{source}={problem['input']}: {problem['msg']}")
    log_to_stderr(settings.log_format)
    # asyncio's default loop fills a 256 KiB buffer for each TLS connection, which totals 20 MiB in a large start.
    run_program(run_manager(settings), uvloop.new_event_loop)
