"""Reads, writes and compares recordings. Each has one Kueue version's answers, by scenario and key."""

import difflib
from collections.abc import Iterator
from pathlib import Path

import yaml

from elastic_controller.kube.objects import Json
from elastic_controller.kueue.versions import parse_version

RECORDING_DIRECTORY = Path(__file__).parents[2] / "tests" / "contract" / "answers"
OUTPUT_VARIABLE = "KUEUE_RECORDING"
"""The environment variable with the path to which the live contract test writes its answers."""


def get_recording_path(version: object, directory: Path = RECORDING_DIRECTORY) -> Path:
    return directory / f"{version}.yaml"


def load_recording(path: Path) -> Json:
    recording: Json = yaml.safe_load(path.read_text())
    return recording


def save_recording(path: Path, recording: Json) -> None:
    path.write_text("# Written by `make record-kueue`.\n" + _format_yaml(dict(sorted(recording.items()))))


def find_previous_version(version: str, directory: Path = RECORDING_DIRECTORY) -> str | None:
    """Returns the newest recorded version before `version`. A name such as `main` is after every version."""
    limit, recorded = parse_version(version), (parse_version(path.stem) for path in directory.glob("*.yaml"))
    previous = max((each for each in recorded if each and (limit is None or each < limit)), default=None)
    return str(previous) if previous else None


def describe_changes(before: Json, after: Json) -> Iterator[str]:
    """Yields a heading and the differing lines for each answer that was changed, added or removed."""
    for scenario in sorted(before.keys() | after.keys()):
        old, new = before.get(scenario, {}), after.get(scenario, {})
        for key in old | new:
            if old.get(key) != new.get(key):
                yield f"{scenario}: {key}"
                removed, added = (_format_yaml(each[key]).splitlines() if key in each else [] for each in (old, new))
                yield from (f"  {line}" for line in difflib.ndiff(removed, added) if line[0] in "+-")


def _format_yaml(value: Json) -> str:
    return yaml.safe_dump(value, sort_keys=False, width=1000)
