"""Shared by the generators: writes their files, or with `--check` fails if the files are out of date."""

import argparse
import sys
from collections.abc import Mapping
from pathlib import Path


def write_or_check(files: Mapping[Path, str], description: str | None) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file differs")
    if not parser.parse_args().check:
        for path, text in files.items():
            path.write_text(text, "utf-8")
    if stale := [path.name for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text]:
        sys.exit(f"out of date: {', '.join(stale)}. Run `make generate`")
