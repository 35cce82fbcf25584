"""Selects and starts the sandbox's Kueue: the stand-in, or a real one that the user has built."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

from elastic_controller.kube.kinds import CONFIG_MAP, NAMESPACE
from elastic_controller.kube.objects import Json
from elastic_controller.kueue.keys import KUEUE_CONFIG_MAP
from elastic_controller.manifests import load_kueue_settings
from elastic_controller.sandbox import standin
from elastic_controller.sandbox.certificates import write_certificate
from elastic_controller.sandbox.control_plane import ControlPlane
from elastic_controller.sandbox.errors import SandboxError
from elastic_controller.sandbox.managers import start_manager, stop_manager

# Kueue reads this directory even with metrics disabled, and the path is not configurable.
_METRICS_CERTIFICATES = Path("/etc/kueue/metrics/certs")


class StandIn:
    description = "a stand-in for Kueue (not the real one)"
    crds = standin.MANIFESTS

    async def start(self, plane: ControlPlane, settings: Json | None = None) -> None:
        """Starts the stand-in. `settings` are top-level fields of Kueue's Configuration."""
        path = plane.directory / "kueue-stand-in.yaml"
        path.write_text(yaml.safe_dump(await _publish_configuration(plane, settings)))
        plane.processes.start("kueue-stand-in", [sys.executable, "-m", standin.__name__, plane.kubeconfig, path])
        await plane.processes.wait_for_log("kueue-stand-in", standin.READY)

    async def stop(self, plane: ControlPlane) -> None:
        plane.processes.stop("kueue-stand-in")


@dataclass(frozen=True)
class RealKueue:
    program: Path
    manifests: Path

    @property
    def description(self) -> str:
        return f"the real Kueue ({self.program})"

    @property
    def crds(self) -> Path:
        return self.manifests / "crds"

    async def start(self, plane: ControlPlane, settings: Json | None = None) -> None:
        """Starts Kueue. `settings` are top-level fields of its Configuration."""
        _ensure_metrics_certificate()
        configuration = {
            "clientConnection": {"qps": 300, "burst": 500},
            **await _publish_configuration(plane, settings),
        }
        configuration["featureGates"] = {"VisibilityOnDemand": False, **configuration.get("featureGates", {})}
        await start_manager(plane, "kueue", self.program, configuration, self.manifests / "webhooks.yaml")

    async def stop(self, plane: ControlPlane) -> None:
        await stop_manager(plane, "kueue")


async def _publish_configuration(plane: ControlPlane, settings: Json | None) -> Json:
    """Returns Kueue's Configuration, and stores it in the ConfigMap that a Kueue installation uses."""
    header = {"apiVersion": "config.kueue.x-k8s.io/v1beta2", "kind": "Configuration"}
    configuration = {**header, **load_kueue_settings(), **(settings or {})}
    namespace, name = KUEUE_CONFIG_MAP.split("/")
    data = {"controller_manager_config.yaml": yaml.safe_dump(configuration)}
    objects = [
        NAMESPACE.build_object({"name": namespace}),
        CONFIG_MAP.build_object({"name": name, "namespace": namespace}, data=data),
    ]
    await plane.run_kubectl("apply", "--server-side", "--filename=-", stdin=yaml.safe_dump_all(objects))
    return configuration


def load_kueue_from_environment() -> StandIn | RealKueue:
    program, manifests = os.environ.get("KUEUE_BIN"), os.environ.get("KUEUE_MANIFESTS")
    if not program and not manifests:
        return StandIn()
    if not program or not manifests:
        raise SandboxError("set both KUEUE_BIN and KUEUE_MANIFESTS to use the real Kueue, or neither for the stand-in")
    kueue = RealKueue(Path(program).resolve(), Path(manifests).resolve())
    if not kueue.program.is_file() or not os.access(kueue.program, os.X_OK):
        raise SandboxError(f"KUEUE_BIN={program} is not an executable file")
    if not kueue.crds.is_dir() or not (kueue.manifests / "webhooks.yaml").is_file():
        raise SandboxError(f"KUEUE_MANIFESTS={manifests} must contain crds/ and webhooks.yaml")
    return kueue


def _ensure_metrics_certificate() -> None:
    if (_METRICS_CERTIFICATES / "tls.crt").exists():
        return
    try:
        write_certificate(_METRICS_CERTIFICATES)
    except OSError as error:
        raise SandboxError(
            f"Kueue requires a tls.crt and tls.key in {_METRICS_CERTIFICATES}, which is not writable "
            f"({error.strerror}): add any certificate and key, or make the directory writable"
        ) from error
