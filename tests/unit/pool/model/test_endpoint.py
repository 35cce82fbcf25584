"""How a pool's workers are handled when the task port's URL or certificate authority changes."""

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes

from elastic_controller.kube.writes import Delete
from elastic_controller.pool.decide import scaling
from elastic_controller.pool.model.pool import Endpoint, Pool
from elastic_controller.pool.tls.certificates import KeyPair, generate_authority
from tests.support import build
from tests.support.fakes.pool_objects import NOW, build_pool, build_pool_worker, build_task


def renew_with_same_key(authority):
    name, key = authority.certificate.subject, authority.key
    builder = x509.CertificateBuilder(name, name, key.public_key(), 2).not_valid_before(NOW).not_valid_after(NOW)
    return KeyPair(builder.sign(key, hashes.SHA256()), key)


AUTHORITY = generate_authority(NOW)
FIRST_CA_PEM, RENEWED_CA_PEM, SECOND_CA_PEM = (
    pair.certificate_pem.decode() for pair in (AUTHORITY, renew_with_same_key(AUTHORITY), generate_authority(NOW))
)
PLAINTEXT, TLS = Endpoint("http://x"), Endpoint("https://x", FIRST_CA_PEM)


@pytest.mark.parametrize(
    ("before", "after", "is_current", "is_serving", "is_deleted"),
    [
        pytest.param(PLAINTEXT, TLS, True, True, False, id="TLS is turned on"),
        pytest.param(TLS, TLS, True, True, False, id="no change"),
        pytest.param(
            TLS, Endpoint("https://x", FIRST_CA_PEM + SECOND_CA_PEM), False, True, False, id="an authority is added"
        ),
        pytest.param(TLS, Endpoint("https://x", RENEWED_CA_PEM), False, True, False, id="the authority is renewed"),
        pytest.param(TLS, Endpoint("https://x", SECOND_CA_PEM), False, False, True, id="the authority is replaced"),
        pytest.param(Endpoint("https://x", "not PEM"), TLS, False, False, True, id="a malformed authority"),
        pytest.param(TLS, PLAINTEXT, False, False, True, id="TLS is turned off"),
        pytest.param(TLS, Endpoint("https://y", FIRST_CA_PEM), False, False, False, id="the old URL may still work"),
        pytest.param(PLAINTEXT, Endpoint("https://y", FIRST_CA_PEM), False, False, False, id="another URL, with TLS"),
    ],
)
def test_a_busy_worker_after_a_change_of_the_endpoint(before, after, is_current, is_serving, is_deleted):
    worker, pool = build_pool_worker(Pool(build_pool().raw, before), task=build_task(1)), Pool(build_pool().raw, after)
    (_, writes, _), _ = scaling.decide(scaling.PoolSnapshot(pool, [worker], {}, 0, 1), NOW)
    assert pool.is_current(worker) == is_current
    assert bool(pool.list_serving_workers([worker])) == is_serving
    assert any(isinstance(write, Delete) for write in writes) == is_deleted


def test_a_rollout_that_is_under_way_continues_when_tls_is_turned_on():
    outdated_worker = build_pool_worker(build_pool())
    before = build_pool(template=build.pod(annotations={"version": "2"}))
    after = Pool(before.raw | {"status": {"templateHash": before.template_hash}}, TLS)
    assert after.template_hash == before.template_hash
    assert (after.is_current(outdated_worker), after.list_serving_workers([outdated_worker])) == (
        False,
        [outdated_worker],
    )


def test_a_new_worker_gets_the_https_url_and_the_authority():
    assert build_pool_worker(Pool(build_pool().raw, TLS)).connection == {
        "WORKER_POOL_URL": "https://x/v1/namespaces/ns/pools/p",
        "WORKER_POOL_CA_CERTS": FIRST_CA_PEM,
    }
