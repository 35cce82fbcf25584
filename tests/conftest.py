from pathlib import Path

import pytest

from elastic_controller.sandbox.kueue import load_kueue_from_environment

pytest.register_assert_rewrite("tests.support")

_SECOND_GROUP_FILES = (
    "test_parts.py",
    "test_lost_nodes.py",
    "test_topology.py",
    "test_leadership.py",
    "test_watch.py",
    "test_isolation.py",
    "test_outcomes.py",
    "test_payloads.py",
)


def pytest_addoption(parser):
    parser.addoption(
        "--record-objects",
        type=Path,
        metavar="DIRECTORY",
        help="where the upgrade test saves the objects that the released program has stored",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Balances two xdist groups: `shared` has most tests of the shared sandbox, and `apart` has all other tests."""
    for item in items:
        is_shared = "sandbox" in item.fixturenames and item.path.name not in _SECOND_GROUP_FILES
        item.add_marker(pytest.mark.xdist_group("shared" if is_shared else "apart"))


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"End-to-end tests use {load_kueue_from_environment().description}.")


@pytest.fixture
def upstream():
    """JobSet's own CRD and examples, which are not part of this repository."""
    directory = Path(__file__).parents[2] / "shared" / "upstream" / "current" / "jobset"
    if not directory.is_dir():
        pytest.skip("upstream JobSet's manifests are not beside the checkout")
    return directory
