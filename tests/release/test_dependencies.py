"""The upgrade tests run each release in the development environment, which must have that release's dependencies."""

import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.release import RELEASES
from tests.support.commands import ROOT


def get_names(requirements):
    return {Requirement(requirement).name for requirement in requirements}


@pytest.mark.parametrize("commit", RELEASES.values(), ids=RELEASES)
def test_the_dev_extra_installs_every_dependency_of_a_release(commit):
    shown = subprocess.run(["git", "show", f"{commit}:pyproject.toml"], cwd=ROOT, capture_output=True, text=True)
    if shown.returncode:
        pytest.skip(f"this checkout's history lacks the release {commit}")
    released = tomllib.loads(shown.stdout)["project"]
    current = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = get_names([*current["dependencies"], *current["optional-dependencies"]["dev"]])
    assert get_names(released["dependencies"]) - declared == set()
