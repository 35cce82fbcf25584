import asyncio
import ssl
from contextlib import nullcontext, suppress
from datetime import UTC, datetime, timedelta

import pytest

from elastic_controller.errors import CommandError
from elastic_controller.kube.kinds import NAMESPACE
from elastic_controller.pool.options import PoolOptions
from elastic_controller.pool.tls.certificates import generate_authority, issue_server_certificate
from elastic_controller.pool.tls.selection import build_task_url, select_certificate_source
from elastic_controller.runtime.client import ApiError, TransportError

NOW = datetime.now(UTC)
SERVICE = "elastic-controller-tasks.ns.svc"


class FakeSecretClient:
    """Holds one Secret. Each request yields to the event loop, so that two replicas interleave."""

    def __init__(self, has_namespace=True):
        self.secret, self.error, self.has_namespace = None, None, has_namespace

    async def get(self, *_):
        await asyncio.sleep(0)
        if self.error:
            raise self.error
        return self.secret

    request = get

    async def create(self, kind, obj):
        await asyncio.sleep(0)
        if kind is not NAMESPACE and not self.has_namespace:
            raise ApiError(404, "no such namespace", "NotFound")
        if self.has_namespace if kind is NAMESPACE else self.secret:
            raise ApiError(409, "already exists", "AlreadyExists")
        if kind is NAMESPACE:
            self.has_namespace = True
        else:
            self.secret = obj
        return obj


def create_source(client=None, **options):
    options = {"task_port": 8090, "task_url": f"https://{SERVICE}:8090"} | options
    return select_certificate_source(client, "ns", "10.0.0.7", PoolOptions(**options))


def run_handshake(source, authority, host=SERVICE):
    """Returns the server's certificate, as verified by a client with Python 3.13's strict defaults."""
    context = ssl.create_default_context(cadata=authority)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    to_client, to_server = ssl.MemoryBIO(), ssl.MemoryBIO()
    client = context.wrap_bio(to_client, to_server, server_hostname=host)
    server = source.context.wrap_bio(to_server, to_client, server_side=True)
    for side in (client, server, client):
        with suppress(ssl.SSLWantReadError):
            side.do_handshake()
    return client.getpeercert()


@pytest.mark.parametrize("has_namespace", [True, False])
async def test_replicas_that_start_together_share_one_authority(has_namespace):
    client = FakeSecretClient(has_namespace)
    first, second = create_source(client), create_source(client)
    await asyncio.gather(first.refresh(NOW), second.refresh(NOW))
    assert first.authority == second.authority
    assert "PRIVATE KEY" not in first.authority
    assert run_handshake(first, second.authority) != run_handshake(second, first.authority)


async def test_the_certificate_is_for_the_names_of_the_service_and_no_other():
    source = create_source(FakeSecretClient())
    await source.refresh(NOW)
    for host in (SERVICE, f"{SERVICE}.cluster.local", "elastic-controller-tasks.ns", "10.0.0.7"):
        assert run_handshake(source, source.authority, host)
    with pytest.raises(ssl.SSLCertVerificationError, match="mismatch"):
        run_handshake(source, source.authority, "other.ns.svc")


@pytest.mark.parametrize("error", [None, TransportError("the API server is down")])
async def test_the_certificate_is_renewed_before_it_expires_under_the_same_authority(error):
    client = FakeSecretClient()
    source = create_source(client)
    await source.refresh(NOW - timedelta(days=10))
    authority, first = source.authority, run_handshake(source, source.authority)
    await source.refresh(NOW - timedelta(seconds=1))
    assert run_handshake(source, authority) == first
    client.error = error
    with pytest.raises(CommandError) if error else nullcontext():
        await source.refresh(NOW)
    expiry_times = [ssl.cert_time_to_seconds(each["notAfter"]) for each in (first, run_handshake(source, authority))]
    assert [round((time - NOW.timestamp()) / 86400) for time in expiry_times] == [20, 30]


async def test_an_authority_from_twenty_years_ago_is_still_valid():
    source = create_source(FakeSecretClient())
    await source.refresh(NOW - timedelta(days=20 * 365))
    authority = source.authority
    await source.refresh(NOW)
    assert run_handshake(source, authority)


async def test_deleting_the_secret_replaces_the_authority_on_every_replica():
    client = FakeSecretClient()
    sources = [create_source(client), create_source(client)]
    await asyncio.gather(*(source.refresh(NOW) for source in sources))
    old_authority, client.secret = sources[0].authority, None
    await asyncio.gather(*(source.refresh(NOW) for source in sources))
    for source in sources:
        assert run_handshake(source, sources[0].authority)
        with pytest.raises(ssl.SSLCertVerificationError):
            run_handshake(source, old_authority)


@pytest.mark.parametrize("data", [{}, {"tls.crt": "!", "tls.key": "AAAA"}])
async def test_a_malformed_secret_is_named_and_the_current_certificate_stays(data):
    client = FakeSecretClient()
    source = create_source(client)
    await source.refresh(NOW)
    client.secret = {"data": data}
    with pytest.raises(CommandError, match="cannot use the Secret ns/elastic-controller-task-ca"):
        await source.refresh(NOW)
    assert run_handshake(source, source.authority)


async def test_a_missing_permission_is_an_error_and_never_turns_tls_off():
    client = FakeSecretClient()
    client.error = ApiError(403, "forbidden")
    with pytest.raises(CommandError, match=r"forbidden\. Apply this release's roles"):
        await create_source(client).refresh(NOW)


async def test_the_operators_files_are_reloaded_and_a_half_written_pair_is_ignored(tmp_path):
    paths = {f"task_tls_{name}": tmp_path / name for name in ("cert", "key", "ca")}
    source = create_source(**paths)
    for _ in range(2):
        authority = generate_authority(NOW)
        server = issue_server_certificate(authority, [SERVICE], NOW)
        paths["task_tls_cert"].write_bytes(server.certificate_pem)
        paths["task_tls_key"].write_bytes(server.key_pem)
        paths["task_tls_ca"].write_bytes(authority.key_pem + authority.certificate_pem)
        await source.refresh(NOW)
        assert source.authority == authority.certificate_pem.decode()
        assert run_handshake(source, source.authority)
    paths["task_tls_key"].write_bytes(generate_authority(NOW).key_pem)
    with pytest.raises(CommandError, match="as a PEM certificate and its key"):
        await source.refresh(NOW)
    assert run_handshake(source, source.authority)


@pytest.mark.parametrize(
    ("options", "expected_url", "has_tls"),
    [
        ({"task_port": 8090}, "https://[::1]:8090", True),
        ({"task_url": "https://x/"}, "https://x", True),
        ({"task_port": 8090, "task_plaintext": True}, "http://[::1]:8090", False),
        ({"task_port": 8090, "task_url": "http://x"}, "http://x", False),
        ({"task_port": 8090, "task_url": "https://proxy", "task_plaintext": True}, "https://proxy", False),
        ({}, "", False),
    ],
)
async def test_tls_is_off_only_where_the_operator_says_so(options, expected_url, has_tls):
    client = FakeSecretClient()
    source = select_certificate_source(client, "ns", "::1", PoolOptions(**options))
    await source.refresh(NOW)
    assert build_task_url("::1", PoolOptions(**options)) == expected_url
    assert [bool(value) for value in (source.context, source.authority, client.secret)] == [has_tls] * 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"task_tls_cert": "a"}, "must be set together"),
        ({"task_tls_cert": "a", "task_tls_key": "b", "task_plaintext": True}, "mutually exclusive"),
        ({"task_tls_ca": "a"}, "--task-tls-ca requires --task-tls-cert"),
        ({"task_url": "https://x:y"}, "https://x:y is not valid"),
    ],
)
def test_contradictory_settings_are_refused(options, message):
    with pytest.raises(CommandError, match=message):
        create_source(**options)
