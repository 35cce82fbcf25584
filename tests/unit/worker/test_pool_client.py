import asyncio
from datetime import UTC, datetime

import pytest
from aiohttp import web

from elastic_controller.pool.http.listener import listen
from elastic_controller.pool.tls.certificates import generate_authority, issue_server_certificate
from elastic_controller.sandbox.processes import LOOPBACK, reserve_port
from elastic_controller.worker import environment
from elastic_controller.worker.pool_client import PoolClient, WorkerError

AUTHORITY = generate_authority(datetime.now(UTC))
SERVER_CONTEXT = issue_server_certificate(AUTHORITY, [LOOPBACK], datetime.now(UTC)).create_server_context()


@pytest.fixture
def port(monkeypatch, tmp_path):
    port = reserve_port()
    (tmp_path / "token").write_text("secret\n")
    monkeypatch.setenv(environment.URL, f"https://{LOOPBACK}:{port}/pool")
    monkeypatch.setenv(environment.TOKEN_FILE, str(tmp_path / "token"))
    monkeypatch.setenv(environment.CA_CERTS, AUTHORITY.certificate_pem.decode())
    return port


def start_server(port, requests, status=200):
    async def handle_request(request):
        client_port = request.get_extra_info("peername")[1]
        requests.append((client_port, request.method, request.path_qs, request.headers["Authorization"]))
        return web.Response(status=status, body=await request.read(), headers={"Location": "/next"})

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handle_request)
    return listen(app, LOOPBACK, port, lambda: SERVER_CONTEXT)


async def test_requests_share_a_connection_which_is_reopened_silently_after_a_restart(port):
    requests, messages = [], []
    client = PoolClient.from_environment(messages.append)
    for _ in range(2):
        async with start_server(port, requests):
            assert (await asyncio.to_thread(client.send_request, f"{client.url}/log?offset=1", b"text")).body == b"text"
            assert (
                await asyncio.to_thread(client.send_request, client.url)
            ).location == f"https://{LOOPBACK}:{port}/next"
    client.connection.close()
    expected = [("POST", "/pool/log?offset=1", "Bearer secret"), ("GET", "/pool", "Bearer secret")]
    assert [request[1:] for request in requests] == expected * 2
    assert (len({request[0] for request in requests}), messages) == (2, [])


async def test_the_token_does_not_follow_a_redirect(port):
    requests, client = [], PoolClient.from_environment(print)
    async with start_server(port, requests, status=302):
        assert (await asyncio.to_thread(client.send_request, client.url)).status == 302
    client.connection.close()
    assert len(requests) == 1


async def test_the_token_is_not_sent_to_a_server_of_another_authority(port, monkeypatch):
    def raise_message(message):
        raise WorkerError(message)

    monkeypatch.setenv(environment.CA_CERTS, generate_authority(datetime.now(UTC)).certificate_pem.decode())
    requests, client = [], PoolClient.from_environment(raise_message)
    async with start_server(port, requests):
        with pytest.raises(WorkerError, match="CERTIFICATE_VERIFY_FAILED"):
            await asyncio.to_thread(client.claim_task)
    assert requests == []


@pytest.mark.parametrize(
    ("name", "value"),
    [(environment.CA_CERTS, "not PEM"), (environment.URL, "tasks:8090"), (environment.URL, "https://x:y")],
)
def test_a_bad_variable_is_named(port, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(WorkerError, match=name):
        PoolClient.from_environment(print)
