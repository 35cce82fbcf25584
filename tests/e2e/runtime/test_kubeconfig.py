"""The client interprets a kubeconfig as kubectl does. Where possible, a test compares the identities of both."""

import asyncio
import base64
import json
import os
import pty
import re
import shutil
import ssl
import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
import uvloop
import yaml
from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from elastic_controller.runtime.auth.credentials import CredentialsError, load_credentials
from elastic_controller.runtime.client import Client
from tests.support.commands import COMMAND, run_command

EXEC = "client.authentication.k8s.io/v1"
PLUGIN = """\
#!/bin/sh
{before}
echo '{{"apiVersion": "{version}", "kind": "ExecCredential", "status": {{"token": "'"$TOKEN"'"}}}}'
"""


def write_config(path, user, cluster, namespace="default"):
    path.parent.mkdir(parents=True, exist_ok=True)
    config = {
        "current-context": "mine",
        "contexts": [{"name": "mine", "context": {"cluster": "c", "user": "u", "namespace": namespace}}],
        "clusters": [{"name": "c", "cluster": cluster}],
        "users": [{"name": "u", "user": user}],
    }
    path.write_bytes(yaml.safe_dump(config, allow_unicode=True).encode())
    return path


def write_exec_plugin(directory, token, before="", **fields):
    """Writes an exec plugin under `directory`, and returns a kubeconfig user that names it by a relative path."""
    (directory / "bin").mkdir(parents=True)
    (directory / "bin" / "sign-in").write_text(PLUGIN.format(before=before, version=EXEC))
    (directory / "bin" / "sign-in").chmod(0o700)
    plugin = {"apiVersion": EXEC, "command": "./bin/sign-in", "env": [{"name": "TOKEN", "value": token}]}
    return {"exec": plugin | {"interactiveMode": "IfAvailable"} | fields}


@pytest.fixture
def admin(sandbox):
    """The administrator's token, and the cluster."""
    config = yaml.safe_load(sandbox.plane.kubeconfig.read_text())
    return config["users"][0]["user"]["token"], config["clusters"][0]["cluster"]


@pytest.fixture
def whoami(sandbox, monkeypatch, tmp_path):
    """Returns a function that gets our `userInfo` for the kubeconfig `files`, and asserts that kubectl's is equal."""

    async def get_user_info(*files):
        monkeypatch.setenv("KUBECONFIG", os.pathsep.join(map(str, files)))
        review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
        async with Client(await load_credentials(None)) as client:
            our_result = await client.request("POST", "/apis/authentication.k8s.io/v1/selfsubjectreviews", review)
        kubectl_result = await run_command(
            sandbox.plane.programs / "kubectl", "auth", "whoami", "--output=json", HOME=str(tmp_path)
        )
        assert our_result["status"] == json.loads(kubectl_result.stdout)["status"]
        return our_result["status"]["userInfo"]

    return get_user_info


async def test_client_impersonates_the_user_in_the_kubeconfig(admin, whoami, tmp_path):
    token, cluster = admin
    extra = {"example.com/project": ["a", "b"]}
    user = {"token": token, "as": "zoë", "as-uid": "7", "as-groups": ["ml", "ops"], "as-user-extra": extra}
    assert await whoami(write_config(tmp_path / "config", user, cluster)) == {
        "username": "zoë",
        "uid": "7",
        "groups": ["ml", "ops", "system:authenticated"],
        "extra": extra,
    }


async def test_the_first_file_wins_and_paths_are_relative_to_their_own_file(admin, whoami, tmp_path):
    token, cluster = admin
    first, second = tmp_path / "first" / "config", tmp_path / "second" / "config"
    write_config(second, {"token": token, "as": "second"}, cluster | {"certificate-authority": "ca.crt"})
    shutil.copy(cluster["certificate-authority"], second.parent / "ca.crt")
    user = write_exec_plugin(first.parent, token) | {"as": "first"}
    first.write_text(yaml.safe_dump({"users": [{"name": "u", "user": user}]}))
    assert (await whoami(first, tmp_path / "missing", second))["username"] == "first"


async def test_plugin_gets_the_same_cluster_info_as_from_kubectl(admin, whoami, tmp_path):
    token, cluster = admin
    user = write_exec_plugin(
        tmp_path, token, f'echo "$KUBERNETES_EXEC_INFO" >> {tmp_path}/told', provideClusterInfo=True
    )
    extension = {"name": "client.authentication.k8s.io/exec", "extension": {"audience": "ml"}}
    await whoami(write_config(tmp_path / "config", user, cluster | {"extensions": [extension]}))
    our_result, kubectl_result = map(json.loads, filter(None, (tmp_path / "told").read_text().splitlines()))
    assert our_result == kubectl_result


async def test_a_plugins_prompt_is_shown_and_answered_in_an_ascii_locale(admin, tmp_path):
    token, cluster = admin
    user = write_exec_plugin(tmp_path / "büro", "", 'echo "Token for $1:" >&2; read TOKEN', args=["zoë"])
    config = write_config(tmp_path / "büro" / "config", user, cluster, namespace="kube-public")
    pty_master, pty_slave = pty.openpty()
    try:
        os.write(pty_master, f"{token}\n".encode())
        result = await asyncio.to_thread(
            subprocess.run,
            [*COMMAND, "status", "js", "--kubeconfig", config],
            env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
            stdin=pty_slave,
            capture_output=True,
            timeout=120,
        )
    finally:
        os.close(pty_master), os.close(pty_slave)
    prompt, response = result.stderr.decode().splitlines()
    assert (prompt, "js" in response, "kube-public" in response) == ("Token for zoë:", True, True)


_ANY_PLUGIN = {"apiVersion": EXEC, "command": sys.executable}
REFUSALS = {
    "require the field `as`": ({"as-groups": ["ml"]}, {}),
    "control character": ({"as": "me\r\nImpersonate-Group: system:masters"}, {}),
    "auth-provider azure is not supported": ({"auth-provider": {"name": "azure"}}, {}),
    "does not exist.*ca.crt": ({}, {"certificate-authority": "ca.crt"}),
    "invalid certificate or key": ({}, {"certificate-authority-data": "bm8="}),
    "SOCKS proxy is not supported": ({}, {"proxy-url": "socks5://127.0.0.1:1"}),
    "No such file or directory. Install it": (
        {"exec": _ANY_PLUGIN | {"command": "no-such-plugin", "installHint": "Install\n it"}},
        {},
    ),
    "exited with status 3": ({"exec": _ANY_PLUGIN | {"args": ["-c", "exit(3)"]}}, {}),
    "returned no token or certificate": ({"exec": _ANY_PLUGIN | {"args": ["-c", "print([])"]}}, {}),
    "stdin is not a terminal": ({"exec": _ANY_PLUGIN | {"interactiveMode": "Always"}}, {}),
}


@pytest.mark.parametrize(("cause", "case"), REFUSALS.items(), ids=REFUSALS)
async def test_unsupported_kubeconfig_is_refused_with_the_cause(tmp_path, cause, case):
    user, cluster = case
    with pytest.raises(CredentialsError, match=cause):
        await load_credentials(write_config(tmp_path / "config", user, {"server": "https://127.0.0.1:1"} | cluster))


def _write_certificates_without_key_identifiers(directory, authority_issuer):
    """Writes a CA certificate like those of older EKS clusters, and a server certificate signed by that CA."""
    issuers = {"root": "root", "authority": authority_issuer, "server": "authority"}
    keys = {name: ec.generate_private_key(ec.SECP256R1()) for name in issuers}
    subjects = {name: x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)]) for name in keys}
    extensions = {
        "root": x509.BasicConstraints(ca=True, path_length=None),
        "authority": x509.BasicConstraints(ca=True, path_length=None),
        "server": x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]),
    }
    pem, now = serialization.Encoding.PEM, datetime.now(UTC)
    for name, key in keys.items():
        builder = x509.CertificateBuilder(subjects[issuers[name]], subjects[name], key.public_key(), 1 + len(name))
        builder = builder.not_valid_before(now - timedelta(hours=1)).not_valid_after(now + timedelta(hours=1))
        certificate = builder.add_extension(extensions[name], critical=True).sign(keys[issuers[name]], hashes.SHA256())
        (directory / f"{name}.crt").write_bytes(certificate.public_bytes(pem))
    private = keys["server"].private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (directory / "server.key").write_bytes(private)


@pytest.mark.parametrize("issuer", ["authority", "root"])
async def test_an_older_or_intermediate_authority_passes_where_python_is_strict(tmp_path, monkeypatch, issuer):
    def create_strict_context(*arguments, create=ssl.create_default_context, **options):
        context = create(*arguments, **options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    async def response(_):
        return web.json_response({"major": "1"})

    _write_certificates_without_key_identifiers(tmp_path, issuer)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "server.crt", tmp_path / "server.key")
    runner = web.ServerRunner(web.Server(response))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    monkeypatch.setattr(ssl, "create_default_context", create_strict_context)
    cluster = {"server": f"https://127.0.0.1:{runner.addresses[0][1]}", "certificate-authority": "authority.crt"}
    try:
        async with Client(await load_credentials(write_config(tmp_path / "config", {}, cluster)), attempts=1) as client:
            assert await client.request("GET", "/version") == {"major": "1"}
    finally:
        await runner.cleanup()


@pytest.mark.parametrize(
    ("user", "header"),
    [
        ({"username": "me", "password": "pä:ss"}, "Basic bWU6cMOkOnNz"),
        ({"auth-provider": {"name": "oidc", "config": {"id-token": "a.e30.c"}}}, "Bearer a.e30.c"),
        ({"auth-provider": {"name": "gcp", "config": {"access-token": "abc"}}}, "Bearer abc"),
    ],
)
async def test_a_password_or_a_providers_token_becomes_the_header(tmp_path, user, header):
    credentials = await load_credentials(write_config(tmp_path / "config", user, {"server": "https://127.0.0.1:1"}))
    assert credentials.get_authorization() == header
    assert header not in repr(credentials)


def test_a_plugin_can_open_its_standard_output_by_name_on_the_controllers_event_loop(tmp_path):
    user = write_exec_plugin(tmp_path, "secret", before="exec > /dev/stdout")
    config = write_config(tmp_path / "config", user, {"server": "https://127.0.0.1:1"})
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        assert runner.run(load_credentials(config)).get_authorization() == "Bearer secret"


async def test_the_controller_imports_the_librarys_loaders_without_its_generated_models():
    stderr = (
        await run_command(sys.executable, "-X", "importtime", "-c", "import elastic_controller.manager.main")
    ).stderr
    packages = set(re.findall(r"kubernetes_asyncio\.(\w+)", stderr))
    assert packages == {"config"}


async def test_the_whole_library_can_be_imported_afterwards():
    program = "import elastic_controller.manager.main, kubernetes_asyncio as k8s; print(k8s.client.V1Pod.__name__)"
    assert (await run_command(sys.executable, "-c", program)).stdout == "V1Pod\n"


async def test_inline_keys_are_loaded_repeatedly_and_leave_no_temporary_file(tmp_path, monkeypatch):
    _write_certificates_without_key_identifiers(tmp_path, "root")
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    files = {"client-certificate-data": "server.crt", "client-key-data": "server.key"}
    user = {key: base64.b64encode((tmp_path / name).read_bytes()).decode() for key, name in files.items()}
    config = write_config(tmp_path / "config", user, {"server": "https://127.0.0.1:1"})
    for _ in range(2):
        await load_credentials(config)
        assert list((tmp_path / "temporary").iterdir()) == []


@pytest.mark.parametrize(
    "user", [{"token": "new\n"}, {"token": "old", "tokenFile": "token"}, {"token": "new", "tokenFile": "missing"}]
)
async def test_a_token_file_takes_precedence_if_it_exists(tmp_path, user):
    (tmp_path / "token").write_text("new\n")
    credentials = await load_credentials(write_config(tmp_path / "config", user, {"server": "https://127.0.0.1:1"}))
    assert credentials.get_authorization() == "Bearer new"
