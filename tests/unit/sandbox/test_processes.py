import errno
import socket

import pytest

from elastic_controller.sandbox.processes import LOOPBACK, reserve_port


def test_a_reserved_port_stays_bound_while_its_server_restarts():
    address = (LOOPBACK, reserve_port())
    for _ in range(2):
        with socket.socket() as other, pytest.raises(OSError) as raised:
            other.bind(address)
        assert raised.value.errno == errno.EADDRINUSE
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(address)
        with socket.create_server(address) as server, socket.create_connection(address) as client:
            client.sendall(b"request")
            with server.accept()[0] as connection:
                assert connection.recv(7) == b"request"


def test_reserved_ports_are_distinct():
    # Without reservations, the kernel would very probably repeat a port among this many.
    assert len({reserve_port() for _ in range(300)}) == 300
