"""Runs a kubeconfig's exec plugin. kubernetes-asyncio's runner hides prompts, and ignores `provideClusterInfo`."""

import asyncio
import base64
import os
import subprocess
from pathlib import Path

import orjson

from elastic_controller.kube.objects import Json
from elastic_controller.runtime.auth.kubeconfig import KubeconfigError, encode_for_system

_CLUSTER_FIELDS = ("server", "tls-server-name", "insecure-skip-tls-verify", "certificate-authority-data", "proxy-url")
_EXEC_EXTENSION = "client.authentication.k8s.io/exec"


async def fetch_plugin_credentials(plugin: Json, cluster: Json) -> Json:
    """Returns the plugin's token or certificate, as the fields of a kubeconfig's user."""
    name = os.path.basename(plugin["command"])
    response = await _run_plugin(plugin, cluster, name)
    try:
        status = response["status"] if response["apiVersion"] == plugin["apiVersion"] else {}
        user = {"token": status["token"]} if status.get("token") else {}
        if status.get("clientCertificateData"):
            user["client-certificate-data"] = _encode_base64(status["clientCertificateData"].encode())
            user["client-key-data"] = _encode_base64(status["clientKeyData"].encode())
    except (AttributeError, KeyError, TypeError):
        user = {}
    if not user:
        raise KubeconfigError(f"the exec plugin {name} returned no token or certificate for {plugin['apiVersion']}")
    return user


async def _run_plugin(plugin: Json, cluster: Json, name: str) -> Json:
    mode = plugin.get("interactiveMode") or "IfAvailable"
    is_interactive = mode != "Never" and os.isatty(0)
    if mode == "Always" and not is_interactive:
        raise KubeconfigError(f"the exec plugin {name} has interactiveMode Always, but stdin is not a terminal")
    spec = {"interactive": is_interactive} | (
        {"cluster": _build_cluster_info(cluster)} if plugin.get("provideClusterInfo") else {}
    )
    request = orjson.dumps({"apiVersion": plugin["apiVersion"], "kind": "ExecCredential", "spec": spec})
    variables = {entry["name"]: encode_for_system(entry.get("value") or "") for entry in plugin.get("env") or ()}
    try:
        # The plugin inherits standard error, so that the user sees its prompt or login URL.
        # It is not started by the event loop, since uvloop's sockets cannot be opened as /dev/stdout.
        process = subprocess.Popen(
            [plugin["command"], *map(encode_for_system, plugin.get("args") or ())],
            env={**os.environ, **variables, "KUBERNETES_EXEC_INFO": os.fsdecode(request)},
            stdin=None if is_interactive else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
        )
    except OSError as error:
        hint = " ".join(str(plugin.get("installHint") or "").split())
        raise KubeconfigError(
            f"cannot run the exec plugin {plugin['command']}: {error.strerror}. {hint}".strip(". ")
        ) from error
    try:
        output, _ = await asyncio.to_thread(process.communicate)
    finally:
        process.kill()
    if process.returncode:
        raise KubeconfigError(f"the exec plugin {name} exited with status {process.returncode}")
    try:
        response: Json = orjson.loads(output)
    except orjson.JSONDecodeError as error:
        raise KubeconfigError(f"the exec plugin {name} wrote invalid JSON to stdout") from error
    return response


def _build_cluster_info(cluster: Json) -> Json:
    cluster_info = {key: cluster[key] for key in _CLUSTER_FIELDS if key in cluster}
    if "certificate-authority" in cluster:
        cluster_info["certificate-authority-data"] = _encode_base64(Path(cluster["certificate-authority"]).read_bytes())
    extensions = [entry["extension"] for entry in cluster.get("extensions", ()) if entry["name"] == _EXEC_EXTENSION]
    return cluster_info | ({"config": extensions[0]} if extensions else {})


def _encode_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
