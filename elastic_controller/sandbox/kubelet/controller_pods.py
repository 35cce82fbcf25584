"""Support for running the controller's Deployment in the sandbox. Its pods run the locally installed program."""

from pathlib import Path

import aiohttp
from yarl import URL

from elastic_controller.account import SERVICE_ACCOUNT_DIR
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.sandbox.kubelet.hosts import derive_loopback_address


def is_controller_pod(pod: Json) -> bool:
    return bool(pod["spec"]["containers"][0].get("command", [])[:2] == ["elastic-controller", "run"])


def get_pod_address(pod: Json) -> str:
    """Returns a loopback address for `pod` that is unique across sandboxes, so that its ports are free."""
    return derive_loopback_address(pod["metadata"]["uid"])


def build_in_cluster_variables(api_server: str, mounts: dict[str, Path]) -> dict[str, str]:
    return {
        "KUBERNETES_SERVICE_HOST": URL(api_server).host or "",
        "KUBERNETES_SERVICE_PORT": str(URL(api_server).port),
        "ELASTIC_CONTROLLER_SERVICE_ACCOUNT_DIR": str(mounts.get(str(SERVICE_ACCOUNT_DIR), "")),
    }


async def is_ready(pod: Json) -> bool:
    container = pod["spec"]["containers"][0]
    if (probe := get_nested(container, "readinessProbe", "httpGet")) is None:
        return True
    ports = {port.get("name"): port["containerPort"] for port in container.get("ports", ())}
    url = f"http://{get_pod_address(pod)}:{ports.get(probe['port'], probe['port'])}{probe['path']}"
    try:
        async with aiohttp.request("GET", url, timeout=aiohttp.ClientTimeout(total=1)) as response:
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False
