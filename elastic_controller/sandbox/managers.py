"""Runs a Go controller that the user has built, with its webhooks, on loopback."""

import base64
from pathlib import Path

import aiohttp
import yaml

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.objects import Json
from elastic_controller.sandbox.control_plane import ControlPlane
from elastic_controller.sandbox.processes import LOOPBACK, reserve_port


async def start_manager(plane: ControlPlane, name: str, program: Path, configuration: Json, webhooks: Path) -> None:
    webhook_port, health_port = reserve_port(), reserve_port()
    # By default each of its servers listens on every interface.
    loopback_settings = {
        "kind": "Configuration",
        "webhook": {"host": LOOPBACK, "port": webhook_port, "certDir": str(plane.directory)},
        "health": {"healthProbeBindAddress": f"{LOOPBACK}:{health_port}"},
        "metrics": {"bindAddress": "0"},
        "internalCertManagement": {"enable": False},
        "leaderElection": {"leaderElect": False},
    }
    path = plane.directory / f"{name}.yaml"
    path.write_text(yaml.safe_dump(configuration | loopback_settings))
    plane.processes.start(name, [program, f"--config={path}", f"--kubeconfig={plane.kubeconfig}"])
    await plane.processes.wait_until(name, lambda: _is_healthy(f"http://{LOOPBACK}:{health_port}/readyz"))

    ca_bundle = base64.b64encode((plane.directory / "tls.crt").read_bytes()).decode()
    documents = list(manifests.load_objects(webhooks))
    for document in documents:
        document["metadata"] = {"name": name}
        for webhook in document["webhooks"]:
            url = f"https://{LOOPBACK}:{webhook_port}{webhook['clientConfig']['service']['path']}"
            webhook["clientConfig"] = {"url": url, "caBundle": ca_bundle}
            if name == "jobset" and webhook["rules"][0]["resources"] == ["pods"]:
                webhook["objectSelector"] = {"matchExpressions": [{"key": names.JOBSET_NAME, "operator": "Exists"}]}
    await plane.run_kubectl("apply", "--server-side", "--filename=-", stdin=yaml.safe_dump_all(documents))


async def stop_manager(plane: ControlPlane, name: str) -> None:
    plane.processes.stop(name)
    await plane.run_kubectl("delete", "mutatingwebhookconfiguration,validatingwebhookconfiguration", name)


async def _is_healthy(url: str) -> bool:
    try:
        async with aiohttp.request("GET", url, timeout=aiohttp.ClientTimeout(total=5)) as response:
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False
