"""Runs user-built upstream JobSet and Kueue controllers, for comparison and migration tests."""

import os
from dataclasses import dataclass
from pathlib import Path

from elastic_controller.sandbox.control_plane import ControlPlane
from elastic_controller.sandbox.errors import SandboxError
from elastic_controller.sandbox.kueue import RealKueue, load_kueue_from_environment
from elastic_controller.sandbox.managers import start_manager, stop_manager


@dataclass(frozen=True)
class Upstream:
    program: Path
    manifests: Path
    kueue: RealKueue

    @property
    def crd(self) -> Path:
        return self.manifests / "crd.yaml"

    async def start(self, plane: ControlPlane, *gates: str) -> None:
        configuration = {"apiVersion": "config.jobset.x-k8s.io/v1alpha1", "featureGates": dict.fromkeys(gates, True)}
        await self.kueue.start(plane, {"integrations": {"frameworks": ["batch/job", "jobset.x-k8s.io/jobset"]}})
        await start_manager(plane, "jobset", self.program, configuration, self.manifests / "webhooks.yaml")

    async def stop(self, plane: ControlPlane) -> None:
        for name in ("jobset", "kueue"):
            await stop_manager(plane, name)


def load_upstream_from_environment() -> Upstream | None:
    program, kueue = os.environ.get("JOBSET_BIN"), load_kueue_from_environment()
    if not program:
        return None
    if not isinstance(kueue, RealKueue):
        raise SandboxError("JOBSET_BIN requires the real Kueue: set KUEUE_BIN and KUEUE_MANIFESTS too")
    manifests = Path(os.environ.get("JOBSET_MANIFESTS") or kueue.manifests.with_name("jobset")).resolve()
    upstream = Upstream(Path(program).resolve(), manifests, kueue)
    if not upstream.program.is_file() or not os.access(upstream.program, os.X_OK):
        raise SandboxError(f"JOBSET_BIN={program} is not an executable file")
    if not upstream.crd.is_file() or not (manifests / "webhooks.yaml").is_file():
        raise SandboxError(f"{manifests} must contain JobSet's crd.yaml and webhooks.yaml: set JOBSET_MANIFESTS")
    return upstream
