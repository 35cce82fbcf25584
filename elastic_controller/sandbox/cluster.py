"""Assembles a sandbox from the control plane, the simulated nodes, Kueue and the controller."""

import asyncio
import ssl
import sys
from base64 import b64decode
from collections.abc import AsyncIterator, Awaitable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from elastic_controller import account, manifests
from elastic_controller.kube.kinds import SECRET, SERVICE_ACCOUNT, TASK
from elastic_controller.manager.main import READY
from elastic_controller.pool.tls.sources import SECRET_NAME
from elastic_controller.sandbox import nodes
from elastic_controller.sandbox.control_plane import ControlPlane, start_api_server, write_kubeconfig
from elastic_controller.sandbox.kueue import RealKueue, StandIn, load_kueue_from_environment
from elastic_controller.sandbox.processes import LOOPBACK, reserve_port

CONTROLLER = "elastic-controller"


@dataclass(frozen=True)
class Sandbox:
    plane: ControlPlane
    kueue: StandIn | RealKueue
    task_port: int = field(default_factory=reserve_port)

    @property
    def controller_kubeconfig(self) -> Path:
        """The kubeconfig that has the permissions of config/rbac, and no more."""
        return self.plane.directory / "kubeconfig-controller"

    async def install_rbac(self) -> None:
        await self.plane.run_kubectl("apply", "--server-side", "--kustomize", manifests.CONFIG / "rbac")
        token = await self.plane.create_token(account.NAMESPACE, account.SERVICE_ACCOUNT)
        write_kubeconfig(self.controller_kubeconfig, self.plane.client.host, token, self.plane.directory / "tls.crt")

    async def start_controller(
        self,
        *flags: str,
        kubeconfig: Path | None = None,
        name: str = CONTROLLER,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        arguments = ["run", f"--kubeconfig={kubeconfig or self.controller_kubeconfig}", *flags]
        # Only the process named `CONTROLLER` listens on the task port. Other processes publish that port's URL.
        port, url = str(self.task_port), f"https://{LOOPBACK}:{self.task_port}"
        task_variables = (
            {"ELASTIC_CONTROLLER_TASK_PORT": port} if name == CONTROLLER else {"ELASTIC_CONTROLLER_TASK_URL": url}
        )
        command = [sys.executable, "-m", "elastic_controller", *arguments]
        self.plane.processes.start(name, command, {**task_variables, **(variables or {})})
        # The duration of the initial lists grows with the number of queued JobSets.
        await self.plane.processes.wait_for_log(name, READY, timeout=600)

    def kill_controller(self) -> None:
        self.plane.processes.stop(CONTROLLER)

    async def create_caller_token(self, namespace: str) -> str:
        """Creates a ServiceAccount that may post events to pools and read tasks in `namespace`. Returns its token."""
        for arguments in (
            ["serviceaccount", "caller"],
            ["role", "caller", "--verb=create,get", f"--resource={TASK.plural}.{TASK.group}"],
            ["rolebinding", "caller", "--role=caller", f"--serviceaccount={namespace}:caller"],
        ):
            await self.plane.run_kubectl("create", *arguments, f"--namespace={namespace}")
        return await self.plane.create_token(namespace, "caller")

    async def create_task_ssl_context(self) -> ssl.SSLContext:
        """Returns a client context that trusts the task port's certificate."""
        secret = await self.plane.client.request("GET", SECRET.build_path(account.NAMESPACE, SECRET_NAME))
        return ssl.create_default_context(cadata=b64decode(secret["data"]["tls.crt"]).decode())

    async def wait_for_namespace(self, namespace: str) -> None:
        """Waits for the `default` ServiceAccount of `namespace`, which pod creation requires."""

        async def has_account() -> bool:
            return await self.plane.client.get(SERVICE_ACCOUNT, namespace, "default") is not None

        await self.plane.processes.wait_until("kube-controller-manager", has_account)


@asynccontextmanager
async def start_cluster(
    kueue: StandIn | RealKueue,
    jobset_crds: Path = manifests.CRDS,
    *,
    audit: bool = False,
    server_flags: Sequence[str] = (),
) -> AsyncIterator[Sandbox]:
    """Starts a cluster with its nodes, but with neither Kueue nor a JobSet controller running yet."""
    async with start_api_server(*server_flags, audit=audit) as plane:
        await plane.install_crds(jobset_crds, kueue.crds)
        plane.start_controllers()
        sandbox = Sandbox(plane, kueue)
        async with _run_nodes(sandbox, concurrent_setup=sandbox.install_rbac()):
            yield sandbox


@asynccontextmanager
async def start_bare_cluster() -> AsyncIterator[Sandbox]:
    """Starts a cluster with Kueue but without the controller or its CRDs. It runs Deployments, for installing them."""
    kueue = load_kueue_from_environment()
    async with start_api_server() as plane:
        await plane.install_crds(kueue.crds)
        plane.start_controllers("deployment", "replicaset")
        sandbox = Sandbox(plane, kueue)
        async with _run_nodes(sandbox, concurrent_setup=kueue.start(plane)):
            yield sandbox


@asynccontextmanager
async def _run_nodes(sandbox: Sandbox, concurrent_setup: Awaitable[None]) -> AsyncIterator[None]:
    processes = sandbox.plane.processes
    processes.start("nodes", [sys.executable, "-m", nodes.__name__, sandbox.plane.kubeconfig])
    await concurrent_setup
    await processes.wait_for_log("nodes", nodes.READY)
    await sandbox.wait_for_namespace("default")
    try:
        yield
    finally:
        # Use SIGTERM, so that the node simulator kills its pods' processes and their children.
        await processes.terminate("nodes")


@asynccontextmanager
async def start_sandbox(*controller_flags: str, variables: Mapping[str, str] | None = None) -> AsyncIterator[Sandbox]:
    async with start_cluster(load_kueue_from_environment()) as sandbox:
        await asyncio.gather(
            sandbox.kueue.start(sandbox.plane), sandbox.start_controller(*controller_flags, variables=variables)
        )
        yield sandbox
