"""A MultiKueue manager and its workers: several sandboxes, connected by the manifests in config/multikueue."""

import asyncio
import base64
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import yaml

from elastic_controller import manifests
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import ADMISSION_CHECK, MULTIKUEUE_CLUSTER, SECRET
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.sandbox.cluster import Sandbox, start_cluster
from elastic_controller.sandbox.control_plane import render_kubeconfig
from elastic_controller.sandbox.errors import SandboxError
from elastic_controller.sandbox.kueue import RealKueue, load_kueue_from_environment

ADMISSION_CHECK_NAME = "multikueue"
"""The AdmissionCheck that enables dispatching on a ClusterQueue of the manager."""
_CONFIG = manifests.CONFIG / "multikueue"
_KUEUE_NAMESPACE = "kueue-system"
# The manager's Kueue would request a streaming list, which the sandbox's etcd is too old to serve.
_WORKER_FLAGS = ["--feature-gates=WatchList=false"]
WORKER_LOST_TIMEOUT_SECONDS = 20
_SHORT_TIMEOUTS = {"workerLostTimeout": f"{WORKER_LOST_TIMEOUT_SECONDS}s", "gcInterval": "6s"}


@dataclass(frozen=True)
class Clusters:
    manager: Sandbox
    workers: Mapping[str, Sandbox]

    @property
    def by_name(self) -> dict[str, Sandbox]:
        return {"manager": self.manager, **self.workers}

    def check_running(self) -> None:
        for sandbox in self.by_name.values():
            sandbox.plane.processes.check_running()

    async def wait_for_connections(self) -> None:
        plane = self.manager.plane

        async def is_connected() -> bool:
            found = [*await plane.client.list(MULTIKUEUE_CLUSTER), *await plane.client.list(ADMISSION_CHECK)]
            return all(is_true(each, "Active") for each in found)

        await plane.processes.wait_until("kueue", is_connected)


@asynccontextmanager
async def start_clusters(
    workers: int, *flags: str, variables: Mapping[str, str] | None = None
) -> AsyncIterator[Clusters]:
    """Starts the clusters, each with Kueue and the controller, and with no queues yet."""
    kueue = load_kueue_from_environment()
    if not isinstance(kueue, RealKueue):
        raise SandboxError(
            "MultiKueue needs the real Kueue, since the stand-in does not dispatch. Set KUEUE_BIN to Kueue's manager "
            "program, and KUEUE_MANIFESTS to a directory with its CRDs in crds/ and its webhooks in webhooks.yaml"
        )
    async with AsyncExitStack() as stack:

        async def start_member(settings: Json, server_flags: list[str]) -> Sandbox:
            sandbox = await stack.enter_async_context(start_cluster(kueue, server_flags=server_flags))
            await kueue.start(sandbox.plane, settings)
            await sandbox.start_controller(*flags, variables=variables)
            return sandbox

        settings = next(manifests.load_objects(_CONFIG / "settings.yaml"))
        manager = await start_member({"multiKueue": settings["multiKueue"] | _SHORT_TIMEOUTS}, [])
        clusters = Clusters(
            manager, {f"worker-{n}": await start_member({}, _WORKER_FLAGS) for n in range(1, workers + 1)}
        )

        await asyncio.gather(*(_register_worker(manager, name, worker) for name, worker in clusters.workers.items()))
        objects = yaml.safe_dump_all(_build_dispatch_objects(list(clusters.workers)))
        await manager.plane.run_kubectl("apply", "--filename=-", stdin=objects)
        await clusters.wait_for_connections()
        yield clusters


async def _register_worker(manager: Sandbox, name: str, worker: Sandbox) -> None:
    """Creates a Secret `name` on `manager` with a kubeconfig for `worker`."""
    plane = worker.plane
    await plane.run_kubectl("apply", "--filename", _CONFIG / "worker-rbac.yaml")

    async def read_token() -> str:
        secret = await plane.client.get(SECRET, _KUEUE_NAMESPACE, "multikueue-token")
        return base64.b64decode(get_nested(secret, "data", "token", default="")).decode()

    async def has_token() -> bool:
        return bool(await read_token())

    await plane.processes.wait_until("kube-controller-manager", has_token)
    ca_data = {"certificate-authority-data": base64.b64encode((plane.directory / "tls.crt").read_bytes()).decode()}
    data = {"kubeconfig": render_kubeconfig({"server": plane.client.host, **ca_data}, await read_token())}
    await manager.plane.client.create(
        SECRET, SECRET.build_object({"name": name, "namespace": _KUEUE_NAMESPACE}, stringData=data)
    )


def _build_dispatch_objects(workers: list[str]) -> list[Json]:
    """Returns the objects of manager.yaml, with one MultiKueueCluster for each name in `workers`."""
    cluster, *_, config, check = manifests.load_objects(_CONFIG / "manager.yaml")
    source = cluster["spec"]["clusterSource"]["kubeConfig"]
    clusters = [
        MULTIKUEUE_CLUSTER.build_object(
            {"name": name}, spec={"clusterSource": {"kubeConfig": source | {"location": name}}}
        )
        for name in workers
    ]
    return [*clusters, config | {"spec": {"clusters": workers}}, check]
