"""Builds the Dockerfile with buildah, on a base image from a registry or one built locally from Debian's packages."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from elastic_controller.release import get_release_version
from elastic_controller.sandbox.errors import SandboxError

IMAGE = f"localhost/elastic-controller:{get_release_version()}"
LOCAL_BASE = "localhost/elastic-controller-base"
_ROOT = Path(__file__).parents[2]
_PACKAGES = "python3,python3-pip,python-is-python3,ca-certificates"


def run_command(*command: str | Path) -> str:
    """Runs `command` and returns its stdout. Its stderr goes to the terminal."""
    if shutil.which(command[0]) is None:
        raise SandboxError(f"{command[0]} is not installed. On Debian: apt-get install buildah runc mmdebstrap")
    completed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if completed.returncode:
        raise SandboxError(f"{command[0]} {command[1]} failed: {completed.stdout[-2000:]}")
    return completed.stdout.strip()


def build_local_base() -> None:
    """Builds a Debian 12 image with Python and pip, unless `LOCAL_BASE` already exists."""
    if LOCAL_BASE in run_command("buildah", "images", "--format={{.Name}}").split():
        return
    with tempfile.TemporaryDirectory() as directory:
        archive = Path(directory, "root.tar")
        run_command("mmdebstrap", "--quiet", "--variant=minbase", f"--include={_PACKAGES}", "bookworm", archive)
        container = run_command("buildah", "from", "scratch")
        run_command("buildah", "add", "--quiet", container, archive, "/")
        run_command("buildah", "config", "--env=PATH=/usr/local/bin:/usr/bin:/bin", container)
        run_command("buildah", "commit", "--quiet", "--rm", container, LOCAL_BASE)


def build_image(base: str) -> None:
    """Builds `IMAGE` on `base`. pip uses the host's network, package index and certificates."""
    arguments = {"BASE": base} | {
        name: os.environ[name] for name in ("PIP_INDEX_URL", "PIP_CERT") if name in os.environ
    }
    flags = [f"--build-arg={name}={value}" for name, value in arguments.items()]
    if certificates := arguments.get("PIP_CERT"):
        flags.append(f"--volume={certificates}:{certificates}:ro")
    run_command("buildah", "build", "--quiet", "--network=host", f"--tag={IMAGE}", *flags, _ROOT)


def get_image_size(image: str) -> str:
    return run_command("buildah", "images", "--format={{.Size}}", image)
