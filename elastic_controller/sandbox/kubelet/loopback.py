"""Confines the listening sockets of a local pod to loopback, whatever address its programs bind.

A bind to a wildcard address gets the pod's loopback address instead, and the pod's own connections to that port on
localhost are redirected there. Other connections are unchanged.
"""

import ctypes
import errno
import os
import socket
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

from elastic_controller.sandbox.kubelet.seccomp import Handler, SystemCall
from elastic_controller.sandbox.processes import LOOPBACK

_IPV6_LOOPBACK = "::1"
_SOCKADDR_IN_SIZE, _SOCKADDR_IN6_SIZE = 16, 24


@dataclass
class LoopbackPolicy:
    pod_address: str
    log_path: Path
    _redirected_ports: set[int] = field(default_factory=set)

    @property
    def handlers(self) -> dict[str, Handler]:
        return {"bind": self._handle_bind, "listen": self._handle_listen, "connect": self._handle_connect}

    def _handle_bind(self, call: SystemCall) -> bool:
        with self._log_permission_errors():
            if (endpoint := _read_endpoint(call)) is None:
                return False
            host, port = endpoint
            if host.is_loopback:
                if host == IPv4Address(LOOPBACK):
                    self._redirected_ports.discard(port)
                return False
            if not host.is_unspecified:
                self._write_log(f"refused to bind {host}: a local pod can bind only loopback and wildcard addresses")
                raise OSError(errno.EADDRNOTAVAIL, os.strerror(errno.EADDRNOTAVAIL))
            with call.duplicate_socket(call.arguments[0]) as pod_socket:
                self._bind_to_pod_address(pod_socket, port)
            return True

    def _handle_listen(self, call: SystemCall) -> bool:
        """Binds a socket that is still unbound, which the kernel would bind to the wildcard address."""
        with self._log_permission_errors(), call.duplicate_socket(call.arguments[0]) as pod_socket:
            is_ip_socket = pod_socket.family in (socket.AF_INET, socket.AF_INET6)
            if is_ip_socket and _unmap_address(pod_socket.getsockname()[0]).is_unspecified:
                self._bind_to_pod_address(pod_socket, 0)
        return False

    def _handle_connect(self, call: SystemCall) -> bool:
        if not self._redirected_ports or (endpoint := _read_endpoint(call)) is None:
            return False
        host, port = endpoint
        if port not in self._redirected_ports or not (host.is_unspecified or str(host) in (LOOPBACK, _IPV6_LOOPBACK)):
            return False
        with call.duplicate_socket(call.arguments[0]) as pod_socket:
            pod_socket.connect((self._get_socket_host(pod_socket), port))
        return True

    def _bind_to_pod_address(self, pod_socket: socket.socket, port: int) -> None:
        pod_socket.bind((host := self._get_socket_host(pod_socket), port))
        if host != _IPV6_LOOPBACK:
            self._redirected_ports.add(pod_socket.getsockname()[1])

    def _get_socket_host(self, pod_socket: socket.socket) -> str:
        """Returns the pod's address in the family of `pod_socket`. IPv6 has only one loopback address of its own."""
        if pod_socket.family == socket.AF_INET:
            return self.pod_address
        if pod_socket.family != socket.AF_INET6:
            raise OSError(errno.EAFNOSUPPORT, os.strerror(errno.EAFNOSUPPORT))
        is_ipv6_only = pod_socket.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
        return _IPV6_LOOPBACK if is_ipv6_only else f"::ffff:{self.pod_address}"

    @contextmanager
    def _log_permission_errors(self) -> Iterator[None]:
        try:
            yield
        except PermissionError as error:
            # A privileged port fails with EACCES and no file name, and is the program's own error.
            if error.errno == errno.EPERM or error.filename:
                self._write_log(
                    f"refused to open a port, since the sandbox may not inspect this process ({error}). "
                    "It needs ptrace access to its descendants: in a container, add the capability SYS_PTRACE"
                )
            raise

    def _write_log(self, message: str) -> None:
        with self.log_path.open("a") as log:
            log.write(f"sandbox: {message}\n")


def _read_endpoint(call: SystemCall) -> tuple[IPv4Address | IPv6Address, int] | None:
    """Returns the host and port in the `sockaddr` argument of bind or connect, or None if it is not an IP address."""
    _, pointer, length, *_ = call.arguments
    sockaddr = call.read_memory(pointer, min(ctypes.c_uint32(length).value, _SOCKADDR_IN6_SIZE))
    if len(sockaddr) < _SOCKADDR_IN_SIZE:
        return None
    (family,), (port,) = struct.unpack_from("=H", sockaddr), struct.unpack_from("!H", sockaddr, 2)
    if family == socket.AF_INET6 and len(sockaddr) == _SOCKADDR_IN6_SIZE:
        return _unmap_address(sockaddr[8:]), port
    # Linux accepts AF_UNSPEC in a bind to the IPv4 wildcard address.
    return (IPv4Address(sockaddr[4:8]), port) if family in (socket.AF_INET, socket.AF_UNSPEC) else None


def _unmap_address(address: str | bytes) -> IPv4Address | IPv6Address:
    """Parses `address`, and converts an IPv4-mapped IPv6 address to IPv4."""
    parsed = ip_address(address)
    return (isinstance(parsed, IPv6Address) and parsed.ipv4_mapped) or parsed
