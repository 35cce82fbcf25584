"""Runs the controller of another git revision, for a comparison with the working tree."""

import io
import os
import subprocess
import tarfile
from pathlib import Path

from elastic_controller.sandbox.errors import SandboxError


def check_out_revision(revision: str, directory: Path) -> dict[str, str]:
    """Extracts `revision` into `directory`. Returns the environment variables that make the controller run it."""
    archive = subprocess.run(["git", "archive", "--end-of-options", revision], capture_output=True)
    if archive.returncode:
        raise SandboxError(f"cannot check out {revision}: {archive.stderr.decode().strip()}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(directory, filter="data")
    return {"PYTHONPATH": f"{directory}{os.pathsep}{directory / 'api'}", "PYTHONSAFEPATH": "1"}
