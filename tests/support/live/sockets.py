"""Lists the sockets on which the test's own descendants listen."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import psutil


class Listener(NamedTuple):
    program: str
    host: str
    port: int

    @property
    def is_on_loopback(self):
        return ip_address(self.host.removeprefix("::ffff:")).is_loopback


def list_listeners(pid=None):
    """Returns the listening TCP sockets and unconnected UDP sockets of process `pid` and of its descendants."""
    root, listeners = psutil.Process(pid), set()
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            listeners |= {
                Listener(process.name(), *connection.laddr)
                for connection in process.net_connections("inet")
                if connection.status == psutil.CONN_LISTEN
                or (connection.type == socket.SOCK_DGRAM and not connection.raddr)
            }
    return listeners
