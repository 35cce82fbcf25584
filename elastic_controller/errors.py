"""The exception that a command reports in a single line, without a traceback."""


class CommandError(Exception):
    """A command failed for a reason that the user can fix."""
