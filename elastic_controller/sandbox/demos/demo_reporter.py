"""Runs and prints a demo's kubectl commands, and checks their results."""

import asyncio
import json
import shlex
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from rich.console import Console

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOB, JOBSET, POD
from elastic_controller.kube.objects import Json, Kind, get_nested
from elastic_controller.sandbox.control_plane import ControlPlane
from elastic_controller.sandbox.errors import SandboxError

NAMESPACE = "default"
QUEUE = "gpus"


@dataclass
class DemoReporter:
    plane: ControlPlane
    console: Console = field(
        default_factory=lambda: Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    )
    jobset_name: str = "train"
    """The JobSet whose status, Jobs and pods are checked."""
    timeout_seconds: float = 60.0
    """The timeout of each `wait_for_value` call."""

    def print_heading(self, title: str) -> None:
        self.console.print(f"\n== {title}", style="bold")

    async def run_kubectl(self, *arguments: str) -> None:
        displayed_arguments = [argument.replace(str(manifests.SAMPLES), "config/samples") for argument in arguments]
        self.console.print(f"$ kubectl {shlex.join(displayed_arguments)}", style="cyan")
        self.console.print((await self.plane.run_kubectl(*arguments)).rstrip())

    async def set_spec(self, resource: str, **fields: object) -> None:
        await self.run_kubectl("patch", resource, "--type=merge", "-p", json.dumps({"spec": fields}))

    async def replace_fields(self, resource: str, values: dict[str, str]) -> None:
        patch = [{"op": "replace", "path": path, "value": value} for path, value in values.items()]
        await self.run_kubectl("patch", resource, "--type=json", "-p", json.dumps(patch))

    async def wait_for_value(
        self, description: str, get_value: Callable[[], Awaitable[object]], expected: object
    ) -> None:
        deadline = asyncio.get_running_loop().time() + self.timeout_seconds
        while (actual := await get_value()) != expected:
            self.plane.processes.check_running()
            if asyncio.get_running_loop().time() > deadline:
                raise SandboxError(f"the demo expected {description} to be {expected}, but saw {actual}")
            await asyncio.sleep(0.1)

    def check_condition(self, description: str, is_satisfied: bool) -> None:
        if not is_satisfied:
            raise SandboxError(f"demo check failed: {description}")
        self.console.print(f"ok: {description}", style="green")

    async def wait_for_state(self, state: str, requested: int, running: int, **usage: int) -> None:
        """Waits for the JobSet's status, its Job and pod counts, and the GPU `usage` by flavor to match."""

        async def get_value() -> object:
            scale = get_nested(await self.get_jobset(), "status", "scale", default={})
            columns = [scale.get(column) for column in ("state", "asked", "granted", "ready")]
            return (
                columns,
                len(await self.list_objects(JOB)),
                len(await self.list_objects(POD)),
                await self._get_gpu_usage(),
            )

        expected = [state, requested, running, running], running, running, usage
        await self.wait_for_value("the status, Jobs, pods and GPUs in use", get_value, expected)

    async def get_jobset(self) -> Json:
        return await self.plane.client.request("GET", JOBSET.build_path(NAMESPACE, self.jobset_name))

    async def list_objects(self, kind: Kind) -> list[Json]:
        return await self.plane.client.list(
            kind, NAMESPACE, f"{names.JOBSET_NAME}={self.jobset_name}" if kind in (JOB, POD) else ""
        )

    async def get_pod_uids(self) -> set[str]:
        return {pod["metadata"]["uid"] for pod in await self.list_objects(POD)}

    async def _get_gpu_usage(self) -> dict[str, int]:
        queue = await self.plane.client.get(CLUSTER_QUEUE, "", QUEUE)
        totals: dict[str, Any] = {
            flavor["name"].replace("-", "_"): resource["total"]
            for flavor in get_nested(queue, "status", "flavorsUsage", default=[])
            for resource in flavor["resources"]
            if resource["name"] == "nvidia.com/gpu"
        }
        return {flavor: int(total) for flavor, total in totals.items() if total != "0"}
