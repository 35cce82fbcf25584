"""Fetches the control plane's programs from conda-forge, and caches them."""

import platform
import shutil
import sys
from pathlib import Path

import platformdirs
import rattler
from filelock import AsyncFileLock

from elastic_controller.sandbox.errors import SandboxError

KUBERNETES_VERSION = "1.34.3"
ETCD_VERSION = "3.4.16"
HELM_VERSION = "4.2.0"
_NSS_WRAPPER_VERSION = "1.1.16"
_LIBSECCOMP_VERSION = "2.6.0"
_PACKAGES = [
    f"kubernetes-server=={KUBERNETES_VERSION}",
    f"kubernetes-client=={KUBERNETES_VERSION}",
    f"etcd=={ETCD_VERSION}",
]


async def fetch_programs() -> Path:
    """Returns the directory with etcd, kubectl and the kube-* programs. Downloads them if they are not cached."""
    name = f"kubernetes-{KUBERNETES_VERSION}-etcd-{ETCD_VERSION}"
    return await _ensure_installed(name, f"Kubernetes {KUBERNETES_VERSION} and etcd {ETCD_VERSION}", _PACKAGES) / "bin"


async def fetch_name_resolver() -> Path:
    """Returns the path of nss_wrapper, which gives a process its own host name and hosts file through LD_PRELOAD."""
    version = _NSS_WRAPPER_VERSION
    prefix = await _ensure_installed(f"nss-wrapper-{version}", f"nss_wrapper {version}", [f"nss_wrapper=={version}"])
    return prefix / "lib" / "libnss_wrapper.so"


async def fetch_libseccomp() -> Path:
    version = _LIBSECCOMP_VERSION
    prefix = await _ensure_installed(f"libseccomp-{version}", f"libseccomp {version}", [f"libseccomp=={version}"])
    return prefix / "lib" / "libseccomp.so.2"


async def fetch_helm() -> Path:
    prefix = await _ensure_installed(
        f"helm-{HELM_VERSION}", f"Helm {HELM_VERSION}", [f"kubernetes-helm=={HELM_VERSION}"]
    )
    return prefix / "bin" / "helm"


async def _ensure_installed(name: str, title: str, packages: list[str]) -> Path:
    cache = platformdirs.user_cache_path("elastic-controller")
    prefix = cache / name
    completion_marker = prefix / ".complete"
    if not completion_marker.exists():
        cache.mkdir(parents=True, exist_ok=True)
        async with AsyncFileLock(cache / "fetch.lock"):
            if not completion_marker.exists():
                await _install_packages(title, packages, prefix, cache / "downloads")
                completion_marker.touch()
    return prefix


async def _install_packages(title: str, packages: list[str], prefix: Path, downloads: Path) -> None:
    print(f"Fetching {title} into {prefix}", file=sys.stderr)
    shutil.rmtree(prefix, ignore_errors=True)
    try:
        records = await rattler.solve(
            ["conda-forge"],
            packages,
            gateway=rattler.Gateway(cache_dir=downloads, show_progress=True),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=downloads, show_progress=True)
    except Exception as error:  # rattler's errors share no base class.
        platform_name = f"{platform.system()} {platform.machine()}"
        raise SandboxError(f"cannot fetch {title} for {platform_name} from conda-forge: {error}") from error
    shutil.rmtree(downloads)
