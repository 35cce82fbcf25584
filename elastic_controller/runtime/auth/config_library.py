"""The configuration loaders of kubernetes-asyncio, imported without its generated models.

The library's `__init__` imports every model, which takes about 2 s and 70 MiB. Its loaders need none of them. They are
imported as a private copy, so a program in the same process can still import the whole library.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from types import ModuleType

_PACKAGE = "kubernetes_asyncio"


def _pop_library_modules() -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] == _PACKAGE}


@contextmanager
def _skip_generated_models() -> Iterator[None]:
    """Replaces the library's root and `client` packages with empty ones while the block runs."""
    if (spec := PathFinder.find_spec(_PACKAGE)) is None:
        raise ModuleNotFoundError(f"No module named {_PACKAGE!r}", name=_PACKAGE)
    client = ModuleType(f"{_PACKAGE}.client")
    # The loaders use these classes only in annotations and in functions that we do not call.
    vars(client).update(ApiClient=object, Configuration=object)
    imported_before = _pop_library_modules()
    sys.modules.update({_PACKAGE: module_from_spec(spec), client.__name__: client})
    try:
        yield
    finally:
        _pop_library_modules()
        sys.modules.update(imported_before)


with _skip_generated_models():
    from kubernetes_asyncio.config.incluster_config import load_incluster_config
    from kubernetes_asyncio.config.kube_config import KubeConfigLoader
    from kubernetes_asyncio.config.kube_config import _cleanup_temp_files as delete_temporary_files

__all__ = ["KubeConfigLoader", "delete_temporary_files", "load_incluster_config"]
