"""Real processes under the seccomp filter of a local pod."""

import errno
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest

from elastic_controller.sandbox.kubelet import seccomp
from elastic_controller.sandbox.kubelet.hosts import derive_loopback_address
from elastic_controller.sandbox.kubelet.loopback import LoopbackPolicy
from elastic_controller.sandbox.processes import reserve_port
from elastic_controller.sandbox.programs import fetch_libseccomp
from tests.support.live.sockets import list_listeners
from tests.support.waits import wait_until


def has_ipv6_loopback():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


needs_ipv6 = pytest.mark.skipif(not has_ipv6_loopback(), reason="this machine has no IPv6 loopback address")


@pytest.fixture
def pod_address(tmp_path):
    return derive_loopback_address(str(tmp_path))


@pytest.fixture
async def run_confined(tmp_path, pod_address):
    """Runs Python `code`, and returns its process and its output. The process lives until the test ends."""
    library = await fetch_libseccomp()
    with ExitStack() as stack:

        def run_code(code, address=pod_address):
            interceptor = seccomp.Interceptor(library, LoopbackPolicy(address, tmp_path / "log").handlers)
            script = (
                f"from socket import *\nimport sys\ntry:\n exec({code!r})\n"
                "except OSError as error:\n print('errno', error.errno, end='')\nprint(flush=True)\nsys.stdin.read()"
            )
            with interceptor.intercept_child() as load_filter:
                pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
                process = subprocess.Popen([sys.executable, "-IS", "-c", script], preexec_fn=load_filter, **pipes)
            return stack.enter_context(process), process.stdout.readline().strip()

        yield run_code


WILDCARD_SERVERS = [
    pytest.param("s = create_server(('', 0))", "{}", id="IPv4"),
    pytest.param("s = socket(); s.listen()", "{}", id="listen without bind"),
    pytest.param("s = socket(type=SOCK_DGRAM); s.bind(('', 0))", "{}", id="UDP"),
    pytest.param(
        "import threading; s = socket(); t = threading.Thread(target=s.bind, args=[('', 0)]); t.start(); t.join()\n"
        "s.listen()",
        "{}",
        id="thread",
    ),
    pytest.param(
        "import os; reader, writer = os.pipe()\n"
        "if not os.fork():\n os.setsid(); s = create_server(('', 0)); os.write(writer, b'x'); input(); os._exit(0)\n"
        "os.read(reader, 1)",
        "{}",
        id="child in its own session",
    ),
    pytest.param(
        "s = create_server(('::', 0), family=AF_INET6, dualstack_ipv6=True)",
        "::ffff:{}",
        id="dual stack",
        marks=needs_ipv6,
    ),
    pytest.param(
        "s = socket(AF_INET6); s.setsockopt(IPPROTO_IPV6, IPV6_V6ONLY, 0); s.bind(('::ffff:0.0.0.0', 0)); s.listen()",
        "::ffff:{}",
        id="IPv4-mapped",
        marks=needs_ipv6,
    ),
    pytest.param("s = create_server(('::', 0), family=AF_INET6)", "::1", id="IPv6 only", marks=needs_ipv6),
]


@pytest.mark.parametrize(("code", "expected_host"), WILDCARD_SERVERS)
def test_a_wildcard_listener_gets_a_loopback_address(run_confined, pod_address, code, expected_host):
    process, _ = run_confined(code)
    assert [listener.host for listener in list_listeners(process.pid)] == [expected_host.format(pod_address)]


def test_a_bind_to_another_address_fails_and_is_logged(run_confined, tmp_path):
    # Without the filter, a multicast address can be bound on any machine.
    _, output = run_confined("socket(type=SOCK_DGRAM).bind(('239.255.0.1', 0))")
    assert output == f"errno {errno.EADDRNOTAVAIL}"
    assert "refused to bind 239.255.0.1" in (tmp_path / "log").read_text()


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0", pytest.param("::1", marks=needs_ipv6)])
@pytest.mark.parametrize("timeout", [None, 30])
def test_a_pod_reaches_its_wildcard_listener_on_localhost(run_confined, host, timeout):
    _, output = run_confined(
        f"s = create_server(('', 0)); create_connection(({host!r}, s.getsockname()[1]), {timeout}).send(b'hello')\n"
        "print(s.accept()[0].recv(5).decode())"
    )
    assert output == "hello"


def test_a_port_that_is_bound_again_on_localhost_is_no_longer_redirected(run_confined):
    _, output = run_confined(
        "s = create_server(('', 0)); endpoint = ('127.0.0.1', s.getsockname()[1]); s.close()\n"
        "s = create_server(endpoint); print(create_connection(endpoint).getpeername()[0])"
    )
    assert output == "127.0.0.1"


def test_a_port_conflicts_only_within_one_pod(run_confined, pod_address):
    code = f"s = create_server(('', {reserve_port()}))"
    addresses = [pod_address, derive_loopback_address(pod_address), pod_address]
    assert [run_confined(code, address)[1] for address in addresses] == ["", "", f"errno {errno.EADDRINUSE}"]


def test_unix_sockets_and_connections_to_other_servers_are_unchanged(run_confined, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        _, output = run_confined(
            f"s = create_server(('', 0)); u = socket(AF_UNIX); u.bind(''); u.listen()\n"
            "socket(AF_UNIX).connect(u.getsockname())\n"
            f"print(create_connection({server.getsockname()}).getpeername())"
        )
        assert output == str(server.getsockname())


def test_without_ptrace_access_no_port_opens_and_the_log_names_the_cause(run_confined, tmp_path, monkeypatch):
    def deny_access(*_):
        raise PermissionError(errno.EPERM, "pidfd_getfd: Operation not permitted")

    monkeypatch.setattr(seccomp.SystemCall, "duplicate_socket", deny_access)
    assert run_confined("s = create_server(('', 0))")[1] == f"errno {errno.EPERM}"
    assert "add the capability SYS_PTRACE" in (tmp_path / "log").read_text()


async def test_the_handler_thread_exits_with_the_process(run_confined):
    threads_before = set(threading.enumerate())
    process, _ = run_confined("pass")
    (thread,) = set(threading.enumerate()) - threads_before
    process.communicate()
    await wait_until(thread.is_alive, False)
