import pytest

from hack.contract.recordings import describe_changes, find_previous_version


@pytest.mark.parametrize(
    ("version", "expected"), [("v0.9.1", None), ("v0.21.2", "v0.20.11"), ("v0.22.0", "v0.21.2"), ("main", "v0.21.2")]
)
def test_the_previous_version_is_the_newest_earlier_recording(tmp_path, version, expected):
    for name in ("v0.9.1", "v0.20.11", "v0.21.2", "main"):
        (tmp_path / f"{name}.yaml").touch()
    assert find_previous_version(version, tmp_path) == expected


def test_only_changed_added_and_removed_answers_are_described():
    before = {"scenario": {"equal": {"count": 1}, "changed": {"count": 1, "flavor": "a"}, "removed": {"count": 3}}}
    after = {
        "scenario": {"equal": {"count": 1}, "changed": {"count": 2, "flavor": "a"}},
        "new": {"added": {"count": 4}},
    }
    assert list(describe_changes(before, after)) == [
        "new: added",
        "  + count: 4",
        "scenario: changed",
        "  - count: 1",
        "  + count: 2",
        "scenario: removed",
        "  - count: 3",
    ]
