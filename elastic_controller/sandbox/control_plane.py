"""Real etcd, kube-apiserver, kube-controller-manager and kube-scheduler, on loopback."""

import asyncio
import os
import secrets
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import SERVICE_ACCOUNT
from elastic_controller.kube.objects import Kind
from elastic_controller.runtime.auth.credentials import load_credentials
from elastic_controller.runtime.client import Client, RequestError
from elastic_controller.sandbox.certificates import write_certificate
from elastic_controller.sandbox.errors import SandboxError
from elastic_controller.sandbox.processes import LOOPBACK, Processes, reserve_port
from elastic_controller.sandbox.programs import fetch_programs

CRD = Kind("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions")
AUDIT_LOG = "audit.jsonl"
_TOKEN_SECONDS = 365 * 24 * 3600
# These work without kubelets. The taint eviction controller reads the pod index `spec.nodeName` but does not create it:
# only the DaemonSet controller and the node lifecycle controller do, and the latter needs heartbeats.
_CONTROLLERS = (
    "job,garbagecollector,namespace,serviceaccount,ttl-after-finished,horizontalpodautoscaling,resourcequota,"
    "clusterrole-aggregation,pvc-protection,resourceclaim-controller,persistentvolume-binder,"
    "serviceaccount-token,taint-eviction-controller,pod-garbage-collector-controller,"
    "daemonset-controller,disruption-controller"
)


@dataclass(frozen=True)
class ControlPlane:
    directory: Path
    programs: Path
    processes: Processes
    client: Client

    @property
    def kubeconfig(self) -> Path:
        return self.directory / "kubeconfig"

    async def run_kubectl(self, *arguments: str | Path, stdin: str = "") -> str:
        """Runs the real kubectl, and returns its stdout followed by its stderr."""
        process = await asyncio.create_subprocess_exec(
            self.programs / "kubectl",
            f"--kubeconfig={self.kubeconfig}",
            f"--cache-dir={self.directory / 'kubectl-cache'}",
            *arguments,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        output, errors = (stream.decode() for stream in await process.communicate(stdin.encode()))
        if process.returncode:
            raise SandboxError(f"kubectl {arguments[0]} failed: {errors.strip()}")
        return output + errors

    async def install_crds(self, *manifests: Path) -> None:
        """Applies files or directories of CRDs, and waits until every CRD is `Established`."""
        await self.run_kubectl(
            "apply", "--server-side", "--force-conflicts", *(f"--filename={path}" for path in manifests)
        )

        async def is_established() -> bool:
            return all(is_true(crd, "Established") for crd in await self.client.list(CRD))

        await self.processes.wait_until("kube-apiserver", is_established)

    async def create_token(self, namespace: str, account: str, **spec: object) -> str:
        path = SERVICE_ACCOUNT.build_path(namespace, account, "token")
        response = await self.client.request("POST", path, {"spec": {"expirationSeconds": _TOKEN_SECONDS, **spec}})
        return str(response["status"]["token"])

    async def restart_api_server(self) -> None:
        self.processes.stop("kube-apiserver")
        await self.resume_api_server()

    async def resume_api_server(self) -> None:
        self.processes.restart("kube-apiserver")
        await self.processes.wait_until("kube-apiserver", lambda: _is_serving(self.client))

    def start_controllers(self, *extra_controllers: str) -> None:
        """Starts Kubernetes' controllers. Install CRDs first: the garbage collector is slow to discover new kinds."""
        common = [
            f"--kubeconfig={self.kubeconfig}",
            "--secure-port=0",
            "--leader-elect=false",
            "--kube-api-qps=500",
            "--kube-api-burst=1000",
        ]
        manager = [
            f"--controllers={','.join([_CONTROLLERS, *extra_controllers])}",
            "--horizontal-pod-autoscaler-sync-period=2s",
        ]
        manager.append(f"--flex-volume-plugin-dir={self.directory / 'volume-plugins'}")
        # The token controller needs this key to populate service account token Secrets.
        manager.append(f"--service-account-private-key-file={self.directory / 'tls.key'}")
        self.processes.start("kube-controller-manager", [self.programs / "kube-controller-manager", *common, *manager])
        self.processes.start("kube-scheduler", [self.programs / "kube-scheduler", *common])


def write_kubeconfig(path: Path, server: str, token: str, ca_path: Path | None = None) -> None:
    cluster = {"server": server} | ({"certificate-authority": str(ca_path)} if ca_path else {})
    path.write_text(render_kubeconfig(cluster, token))


def render_kubeconfig(cluster: dict[str, str], token: str) -> str:
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "sandbox",
        "clusters": [{"name": "sandbox", "cluster": cluster}],
        "users": [{"name": "admin", "user": {"token": token}}],
        "contexts": [{"name": "sandbox", "context": {"cluster": "sandbox", "user": "admin"}}],
    }
    return yaml.safe_dump(config)


def _build_etcd_flags(directory: Path, client_port: int, peer_port: int) -> list[str]:
    client, peer = f"https://{LOOPBACK}:{client_port}", f"https://{LOOPBACK}:{peer_port}"
    certificate, key = directory / "tls.crt", directory / "tls.key"
    # Other users of this machine can reach loopback too, so both ports require the sandbox's client certificate.
    tls = ["client-cert-auth", f"cert-file={certificate}", f"key-file={key}", f"trusted-ca-file={certificate}"]
    return [
        f"--data-dir={directory / 'etcd'}",
        # kubeadm's value. Without it, the API server cannot serve paginated lists from its watch cache.
        "--experimental-watch-progress-notify-interval=5s",
        f"--quota-backend-bytes={8 << 30}",
        f"--listen-client-urls={client}",
        f"--advertise-client-urls={client}",
        f"--listen-peer-urls={peer}",
        f"--initial-advertise-peer-urls={peer}",
        f"--initial-cluster=default={peer}",
        *(f"--{prefix}{flag}" for prefix in ("", "peer-") for flag in tls),
    ]


def _build_api_server_flags(directory: Path, port: int, etcd_port: int) -> list[str]:
    certificate, key = directory / "tls.crt", directory / "tls.key"
    return [
        f"--etcd-servers=https://{LOOPBACK}:{etcd_port}",
        f"--etcd-cafile={certificate}",
        f"--etcd-certfile={certificate}",
        f"--etcd-keyfile={key}",
        f"--bind-address={LOOPBACK}",
        f"--advertise-address={LOOPBACK}",
        f"--secure-port={port}",
        "--endpoint-reconciler-type=none",
        f"--tls-cert-file={certificate}",
        f"--tls-private-key-file={key}",
        f"--kubelet-client-certificate={certificate}",
        f"--kubelet-client-key={key}",
        f"--token-auth-file={directory / 'tokens.csv'}",
        "--authorization-mode=RBAC",
        "--service-account-issuer=https://kubernetes.default.svc",
        f"--service-account-key-file={certificate}",
        f"--service-account-signing-key-file={key}",
        "--service-cluster-ip-range=10.0.0.0/16",
        "--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
        "--disable-admission-plugins=TaintNodesByCondition",
    ]


def _configure_audit(directory: Path) -> list[str]:
    rules = [{"level": "Metadata", "verbs": ["create", "update", "patch", "delete"]}, {"level": "None"}]
    policy = {"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "omitStages": ["RequestReceived"], "rules": rules}
    (directory / "audit.yaml").write_text(yaml.safe_dump(policy))
    return [
        f"--audit-policy-file={directory / 'audit.yaml'}",
        f"--audit-log-path={directory / AUDIT_LOG}",
        "--audit-log-maxsize=100000",
    ]


@asynccontextmanager
async def start_api_server(*flags: str, audit: bool = False) -> AsyncIterator[ControlPlane]:
    """Starts etcd and kube-apiserver in a temporary directory. On exit, stops everything in the plane's `processes`."""
    programs = await fetch_programs()
    async with AsyncExitStack() as stack:
        directory = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="elastic-sandbox-")))
        processes = Processes(directory)
        stack.callback(processes.stop_all)

        port, etcd_port, peer_port = reserve_port(), reserve_port(), reserve_port()
        token = secrets.token_urlsafe()
        write_certificate(directory)
        (directory / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
        write_kubeconfig(directory / "kubeconfig", f"https://{LOOPBACK}:{port}", token, directory / "tls.crt")
        processes.start("etcd", [programs / "etcd", *_build_etcd_flags(directory, etcd_port, peer_port)])
        await processes.wait_for_log("etcd", "serving client requests")
        processes.start(
            "kube-apiserver",
            [
                programs / "kube-apiserver",
                *_build_api_server_flags(directory, port, etcd_port),
                *(_configure_audit(directory) if audit else ()),
                *flags,
            ],
            # Otherwise the heap grows to twice the live data, which exhausts the machine's memory with a long queue.
            {"GOMEMLIMIT": str(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2)},
        )

        client = await stack.enter_async_context(Client(await load_credentials(directory / "kubeconfig")))
        await processes.wait_until("kube-apiserver", lambda: _is_serving(client))
        yield ControlPlane(directory, programs, processes, client)


async def _is_serving(client: Client) -> bool:
    # The API server creates these objects as the last steps of its startup.
    try:
        await client.request("GET", "/api/v1/namespaces/default")
        await client.request("GET", "/apis/scheduling.k8s.io/v1/priorityclasses/system-cluster-critical")
    except RequestError:
        return False
    return True
