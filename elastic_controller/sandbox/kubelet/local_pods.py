"""Runs a pod's first container as a local process. There is no image, and it can listen only on loopback.

Volumes become directories. Variables and arguments that are paths under a mount are rewritten to those directories.
"""

import asyncio
import os
import re
import signal
import sys
from asyncio.subprocess import Process
from base64 import b64decode
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from subprocess import SubprocessError

import psutil

from elastic_controller.kube.kinds import CONFIG_MAP, SECRET, SERVICE_ACCOUNT
from elastic_controller.kube.objects import Json, get_nested, get_object_key
from elastic_controller.runtime.client import Client
from elastic_controller.sandbox.kubelet import controller_pods
from elastic_controller.sandbox.kubelet.hosts import Hosts
from elastic_controller.sandbox.kubelet.loopback import LoopbackPolicy
from elastic_controller.sandbox.kubelet.seccomp import Interceptor
from elastic_controller.sandbox.processes import set_parent_death_signal
from elastic_controller.sandbox.programs import fetch_libseccomp

_EXIT_CODE_CANNOT_RUN = 127
_RESTART_SECONDS = 3
_TOKEN_SECONDS = 7 * 24 * 3600
_MESSAGE_LINES, _MESSAGE_BYTES = 80, 2048
_NETWORK_SETTINGS = re.compile(r"(https?|no)_proxy|ssl_cert_(file|dir)|requests_ca_bundle|hf_(endpoint|hub_.+)", re.I)
"""A pod shares this machine's network, so it needs the same settings to download a model."""


@dataclass
class LocalPod:
    exit_code: int | None = None
    has_crashed: bool = False
    address: str | None = None
    _process: Process | None = None
    _watcher: asyncio.Task[None] | None = None
    _last_signal: signal.Signals | None = None

    async def start(self, client: Client, pod: Json, root: Path, hosts: Hosts, on_exit: Callable[[], None]) -> None:
        container, directory = pod["spec"]["containers"][0], root.joinpath(*get_object_key(pod))
        directory.mkdir(parents=True, exist_ok=True)
        mounts = await _mount_volumes(client, pod, directory)
        is_controller = controller_pods.is_controller_pod(pod)
        self.address = controller_pods.get_pod_address(pod) if is_controller else hosts.get_address(pod)
        pod = pod | {"status": {"podIP": self.address}}
        container_variables: dict[str, str] = {}
        for variable in container.get("env", ()):
            container_variables[variable["name"]] = _remap_mount_path(
                _expand_variables(_resolve_variable(variable, pod), container_variables), mounts
            )
        variables = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"}
        variables |= {name: value for name, value in os.environ.items() if _NETWORK_SETTINGS.fullmatch(name)}
        variables |= {
            "HOME": str(directory),
            "HOSTNAME": get_object_key(pod)[1],
            **await hosts.register_pod(pod),
            **container_variables,
        }
        arguments = (*container.get("command", ()), *container.get("args", ()))
        command = [
            _remap_mount_path(_expand_variables(argument, container_variables), mounts) for argument in arguments
        ]
        if is_controller:
            variables |= controller_pods.build_in_cluster_variables(client.host, mounts)
        (directory / "log").write_bytes(b"")
        interceptor = Interceptor(await fetch_libseccomp(), LoopbackPolicy(self.address, directory / "log").handlers)
        spawn = partial(self._spawn_process, command or ["false"], directory, variables, interceptor)
        if process := await spawn():
            self._watcher = asyncio.create_task(self._watch_process(process, spawn if is_controller else None, on_exit))

    async def _spawn_process(
        self, command: list[str], directory: Path, variables: dict[str, str], interceptor: Interceptor
    ) -> Process | None:
        with (directory / "log").open("ab") as log:
            try:
                with interceptor.intercept_child() as load_filter:
                    self._process = await asyncio.create_subprocess_exec(
                        *command,
                        stdin=asyncio.subprocess.DEVNULL,
                        stdout=log,
                        stderr=log,
                        cwd=directory,
                        env=variables,
                        start_new_session=True,
                        preexec_fn=partial(_prepare_child, load_filter),
                    )
            except (OSError, ValueError, SubprocessError) as error:
                log.write(f"cannot run the command: {error}\n".encode())
                self._process, self.exit_code = None, _EXIT_CODE_CANNOT_RUN
        return self._process

    def send_signal(self, signal_number: signal.Signals) -> None:
        """Sends `signal_number` to the pod's processes, unless it equals the last signal sent."""
        if self._process and self.exit_code is None and signal_number != self._last_signal:
            self._last_signal = signal_number
            # torchrun starts its workers in separate sessions. Stopping a real container would kill them too.
            for child in _list_descendants(self._process.pid) if signal_number == signal.SIGKILL else ():
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal_number)

    def simulate_crash(self) -> None:
        """Kills the pod's processes, to simulate the loss of its node."""
        self.has_crashed = self.has_crashed or self.exit_code is None
        self.send_signal(signal.SIGKILL)

    async def _watch_process(
        self, process: Process, restart: Callable[[], Awaitable[Process | None]] | None, on_exit: Callable[[], None]
    ) -> None:
        status = await process.wait()
        while restart and self._last_signal is None:
            await asyncio.sleep(_RESTART_SECONDS)
            if self._last_signal is None and (restarted := await restart()):
                status = await restarted.wait()
        self.send_signal(signal.SIGKILL)
        self.exit_code = status if status >= 0 else 128 - status
        on_exit()


def _prepare_child(load_filter: Callable[[], None]) -> None:
    set_parent_death_signal()
    try:
        load_filter()
    except OSError as error:
        # This runs after the fork, where `subprocess` discards an exception's message. Descriptor 2 is the pod's log.
        os.write(2, f"sandbox: local pods need seccomp user notification (Linux 5.8 or later): {error}\n".encode())
        raise


def read_termination_message(root: Path, pod: Json) -> str | None:
    """Returns the tail of a failed pod's log, if `terminationMessagePolicy` is `FallbackToLogsOnError`."""
    if pod["spec"]["containers"][0].get("terminationMessagePolicy") != "FallbackToLogsOnError":
        return None
    with root.joinpath(*get_object_key(pod), "log").open("rb") as log:
        log.seek(max(0, log.seek(0, os.SEEK_END) - _MESSAGE_BYTES))
        return b"".join(log.readlines()[-_MESSAGE_LINES:]).decode(errors="replace")


def _list_descendants(pid: int) -> list[psutil.Process]:
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).children(recursive=True)
    return []


def get_claim_directory(root: Path, namespace: str, claim: str) -> Path:
    """Returns the directory shared by all pods that mount `claim`. `root` is the pods' root directory."""
    return root.with_name("claims") / namespace / claim


def _resolve_variable(variable: Json, pod: Json) -> str:
    """Returns the literal `value` of `variable`, or resolves its `fieldRef`, such as `metadata.labels['key']`."""
    path, _, key = get_nested(variable, "valueFrom", "fieldRef", "fieldPath", default="").partition("['")
    steps = [*path.split("."), *([key.removesuffix("']")] if key else [])]
    return str(get_nested(pod, *steps, default="") if path else variable.get("value", ""))


def _expand_variables(text: str, variables: dict[str, str]) -> str:
    """Replaces `$(NAME)` and `$$` as the kubelet does."""
    return re.sub(r"\$\$|\$\(([^)]+)\)", lambda found: variables.get(found[1], found[0]) if found[1] else "$", text)


async def _mount_volumes(client: Client, pod: Json, directory: Path) -> dict[str, Path]:
    volumes, mounts = {volume["name"]: volume for volume in pod["spec"].get("volumes", ())}, {}
    for mount in pod["spec"]["containers"][0].get("volumeMounts", ()):
        claim = get_nested(volumes[mount["name"]], "persistentVolumeClaim", "claimName")
        path = (
            get_claim_directory(directory.parents[1], get_object_key(pod)[0], claim)
            if claim
            else directory / f"volume-{mount['name']}"
        )
        mounts[mount["mountPath"].rstrip("/")] = path
        path.mkdir(parents=True, exist_ok=True)
        for name, text in (
            await _fetch_volume_files(client, pod, volumes[mount["name"]], directory.parents[2] / "tls.crt")
        ).items():
            (path / Path(name).name).write_text(text, "utf-8")
    return mounts


async def _fetch_volume_files(client: Client, pod: Json, volume: Json, ca_path: Path) -> dict[str, str]:
    namespace, name = get_object_key(pod)
    if config_map := get_nested(volume, "configMap", "name"):
        return dict((await client.request("GET", CONFIG_MAP.build_path(namespace, config_map))).get("data", {}))
    if secret := get_nested(volume, "secret", "secretName"):
        data = (await client.request("GET", SECRET.build_path(namespace, secret))).get("data", {})
        return {key: b64decode(value).decode(errors="replace") for key, value in data.items()}
    files = {}
    for source in get_nested(volume, "projected", "sources", default=[]):
        audience = get_nested(source, "serviceAccountToken", "audience")
        if audience or ("serviceAccountToken" in source and controller_pods.is_controller_pod(pod)):
            pod_reference = {"kind": "Pod", "apiVersion": "v1", "name": name, "uid": pod["metadata"]["uid"]}
            spec = {"audiences": [audience] if audience else [], "boundObjectRef": pod_reference}
            path = SERVICE_ACCOUNT.build_path(namespace, pod["spec"]["serviceAccountName"], "token")
            response = await client.request("POST", path, {"spec": spec | {"expirationSeconds": _TOKEN_SECONDS}})
            files[source["serviceAccountToken"]["path"]] = response["status"]["token"]
        elif get_nested(source, "configMap", "name") == "kube-root-ca.crt":
            files["ca.crt"] = ca_path.read_text()
    return files


def _remap_mount_path(value: str, mounts: dict[str, Path]) -> str:
    for mount, path in mounts.items():
        if f"{value}/".startswith(f"{mount}/"):
            return f"{path}{value.removeprefix(mount)}"
    return value
