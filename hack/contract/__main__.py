"""Records the Kueue that KUEUE_BIN names, and prints what has changed since the previous version."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from elastic_controller.sandbox.errors import SandboxError
from elastic_controller.sandbox.kueue import RealKueue, load_kueue_from_environment
from hack.contract import recordings

_ROOT = Path(__file__).parents[2]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m hack.contract", description=__doc__)
    parser.add_argument("version", help="the version of KUEUE_BIN, such as v0.21.2 or main, which names the recording")
    version = parser.parse_args().version
    try:
        if not isinstance(load_kueue_from_environment(), RealKueue):
            parser.error("set KUEUE_BIN and KUEUE_MANIFESTS: only a real Kueue is recorded")
    except SandboxError as error:
        parser.error(str(error))

    with tempfile.TemporaryDirectory() as directory:
        output_path = Path(directory, "answers.yaml")
        command = [sys.executable, "-m", "pytest", "--quiet", "--tb=short", "tests/e2e/contract/test_scenarios.py"]
        variables = os.environ | {recordings.OUTPUT_VARIABLE: str(output_path)}
        exit_code = subprocess.run(command, cwd=_ROOT, env=variables).returncode
        if not output_path.exists():
            return exit_code or 1
        recording = recordings.load_recording(output_path)

    recordings.save_recording(path := recordings.get_recording_path(version), recording)
    print(f"Wrote {path.relative_to(_ROOT)}." + (" Scenarios failed, so it is incomplete." if exit_code else ""))
    if previous := recordings.find_previous_version(version):
        before = recordings.load_recording(recordings.get_recording_path(previous))
        changes = list(recordings.describe_changes(before, recording))
        print(
            f"Changes since {previous}:" if changes else f"No answer has changed since {previous}.", *changes, sep="\n"
        )
    return exit_code


if __name__ == "__main__":
    sys.exit(main())
