"""Compatibility with the releases: the objects that they store, and their public surface."""

RELEASES = {"0.1.0": "b95e82b", "0.2.0": "2f8721a"}
"""The commit of each version. 0.1.0 stores format 1, and 0.2.0 format 2."""
