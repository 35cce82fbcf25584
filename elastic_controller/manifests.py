"""Locates and loads crds/ and config/, either bundled in the installed package or at the root of a checkout."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from elastic_controller.kube.objects import Json

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

CRDS = _ROOT / "crds"
CONFIG = _ROOT / "config"
CHART = CONFIG / "chart"
SAMPLES = CONFIG / "samples"


def load_objects(path: Path) -> Iterator[Json]:
    """Yields the objects of a file, or of a directory whose kustomization only lists resources."""
    if path.is_file():
        yield from filter(None, yaml.load_all(path.read_bytes(), _LOADER))
        return
    for resource in next(load_objects(next(path.glob("[Kk]ustomization*"))))["resources"]:
        yield from load_objects(path / resource)


@cache
def load_kueue_settings() -> Json:
    return next(load_objects(CONFIG / "kueue" / "settings.yaml"))


def build_install_objects(image: str) -> list[Json]:
    objects = list(load_objects(CONFIG / "default"))
    for obj in objects:
        if obj["kind"] == "Deployment":
            obj["spec"]["template"]["spec"]["containers"][0]["image"] = image
    return objects
