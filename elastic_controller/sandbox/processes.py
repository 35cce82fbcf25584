"""Child processes that log to files and never outlive the sandbox."""

import asyncio
import ctypes
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path

from elastic_controller.sandbox.errors import SandboxError

LOOPBACK = "127.0.0.1"
_PR_SET_PDEATHSIG = 1
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_port_reservations: list[socket.socket] = []


def reserve_port() -> int:
    """Returns a TCP port on loopback that the kernel assigns to no other socket while this process runs.

    The reservation is a socket that is bound but does not listen. A server can still bind the port, also after a
    restart, if it sets SO_REUSEADDR, as Go and asyncio do.
    """
    _port_reservations.append(reservation := socket.socket())
    reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    reservation.bind((LOOPBACK, 0))
    return int(reservation.getsockname()[1])


def set_parent_death_signal() -> None:
    if _LIBC is not None:
        _LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class Processes:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._running: dict[str, subprocess.Popen[bytes]] = {}
        self._commands: dict[str, tuple[Sequence[str | Path], Mapping[str, str] | None]] = {}

    def start(self, name: str, command: Sequence[str | Path], variables: Mapping[str, str] | None = None) -> None:
        # A proxy would route the children's traffic off this machine. The other variables configure another cluster.
        environment = {
            key: value
            for key, value in os.environ.items()
            if not key.lower().endswith("_proxy") and not key.startswith(("ELASTIC_CONTROLLER_", "KUBECONFIG"))
        }
        self._commands[name] = command, variables
        with self._get_log_path(name).open("wb") as log:
            # Use a new session, so that Ctrl-C reaches only this process, which controls the shutdown order.
            self._running[name] = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env={**environment, **(variables or {})},
                start_new_session=True,
                preexec_fn=set_parent_death_signal,
            )

    def stop(self, name: str) -> None:
        """Kills the process `name` with SIGKILL. The sandbox has no state that a graceful shutdown would save."""
        process = self._running.pop(name)
        process.kill()
        process.wait()

    def restart(self, name: str) -> None:
        self.start(name, *self._commands[name])

    def get_pid(self, name: str) -> int:
        return self._running[name].pid

    def get_command(self, name: str) -> Sequence[str | Path]:
        return self._commands[name][0]

    def send_signal(self, name: str, signal_number: signal.Signals) -> None:
        self._running[name].send_signal(signal_number)

    async def terminate(self, name: str) -> int:
        """Sends SIGTERM to the process `name`, and returns its exit status."""
        self.send_signal(name, signal.SIGTERM)
        status = await asyncio.to_thread(self._running[name].wait, 30)
        del self._running[name]
        return status

    def stop_all(self) -> None:
        for name in reversed(list(self._running)):
            self.stop(name)

    def read_log(self, name: str) -> str:
        return self._get_log_path(name).read_text(errors="replace")

    def check_running(self) -> None:
        """Raises SandboxError if any process has exited."""
        for name, process in self._running.items():
            if process.poll() is not None:
                raise SandboxError(f"{name} exited with status {process.returncode}: {self._read_log_tail(name)}")

    async def wait_until(self, name: str, is_ready: Callable[[], Awaitable[bool]], timeout: float = 120) -> None:
        deadline = asyncio.get_running_loop().time() + timeout
        while not await is_ready():
            self.check_running()
            if asyncio.get_running_loop().time() > deadline:
                raise SandboxError(f"{name} was not ready after {timeout:g} s: {self._read_log_tail(name)}")
            await asyncio.sleep(0.1)

    async def wait_for_log(self, name: str, text: str, timeout: float = 120) -> None:
        async def is_logged() -> bool:
            return text in self.read_log(name)

        await self.wait_until(name, is_logged, timeout)

    def _get_log_path(self, name: str) -> Path:
        return self._directory / f"{name}.log"

    def _read_log_tail(self, name: str) -> str:
        return " | ".join(self.read_log(name).splitlines()[-3:])[-1000:]
