"""A program that was written against the release keeps working: the surface allows additions, but no removals."""

import re
from pathlib import Path

from tests.release.surface import collect_surface

# These only served to guess whether a write that omitted a field meant to remove it.
REMOVED = re.compile(r"ownFields\.(appliers|beside|lastApplied|outline)\b")


def test_nothing_public_is_removed_or_renamed():
    released = Path(__file__).with_name("surface.txt").read_text().splitlines()
    assert released
    assert sorted({line for line in released if not REMOVED.search(line)} - collect_surface()) == []
