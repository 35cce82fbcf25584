"""Extracts the commands from the manual, so that tests can run them."""

import re

from tests.support.commands import ROOT


def read_code_blocks(page, language, under=""):
    text = (ROOT / "docs" / page).read_text()
    section = text[text.index(under) :].partition("\n## ")[0] if under else text
    return re.findall(rf"^```{language}\n(.*?)^```", section, re.MULTILINE | re.DOTALL)


def read_console_steps(page):
    """Returns each `$` command of `page`, with its documented output lines."""
    pieces = re.split(r"^\$ ", "".join(read_code_blocks(page, "console")), flags=re.MULTILINE)[1:]
    return [(command, expected) for command, *expected in map(str.splitlines, pieces)]


def has_line(output, expected):
    """Ignores differences in whitespace. `…` in `expected` is a wildcard."""
    pattern = ".*".join(map(re.escape, " ".join(expected.split()).split("…")))
    return any(re.fullmatch(pattern, " ".join(line.split())) for line in output.splitlines())
