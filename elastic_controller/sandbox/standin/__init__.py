"""A small stand-in for Kueue, which is in no package registry. It is not Kueue, and is only for the sandbox."""

from pathlib import Path

MANIFESTS = Path(__file__).with_name("manifests.yaml")
READY = "the Kueue stand-in is admitting"
