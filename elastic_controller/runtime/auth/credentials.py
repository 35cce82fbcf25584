"""Selects a kubeconfig or the pod's service account, and converts what kubernetes-asyncio loads into `Credentials`."""

import os
import ssl
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from typing import Any, cast

from yarl import URL

from elastic_controller.account import SERVICE_ACCOUNT_DIR
from elastic_controller.runtime.auth.config_library import delete_temporary_files, load_incluster_config
from elastic_controller.runtime.auth.exec_plugin import fetch_plugin_credentials
from elastic_controller.runtime.auth.kubeconfig import Context, load_context

_STATIC_CREDENTIAL_FIELDS = ("token", "tokenFile", "username", "client-certificate", "client-certificate-data")
_REREAD_TOKEN_SECONDS = 60


class CredentialsError(Exception):
    """There is no usable kubeconfig or service account."""


@dataclass
class Credentials:
    host: str
    tls: ssl.SSLContext
    server_name: str | None = None
    """The name in the server's certificate, if it differs from `host`."""
    proxy: str | None = None
    impersonation: Sequence[tuple[str, str]] = ()
    """The headers for a kubeconfig's `as`."""
    token_file: Path | None = None
    authorization: str = field(default="", repr=False)
    """The value of the Authorization header. With `token_file`, it is the value that was last read."""
    _reread_at: float = 0.0

    def get_authorization(self) -> str:
        """Returns the value of the Authorization header.

        As in client-go, `token_file` is read once a minute, and the last token stays in use if that fails.
        """
        if self.token_file and time.monotonic() >= self._reread_at:
            self._reread_at = time.monotonic() + _REREAD_TOKEN_SECONDS
            with suppress(OSError, CredentialsError):
                self.authorization = _read_bearer_token(self.token_file)
        return self.authorization


@dataclass
class _Configuration:
    """The attributes of the library's `Configuration` that its loaders set."""

    host: str = ""
    api_key: dict[str, str] = field(default_factory=dict, repr=False)
    ssl_ca_cert: str | None = None
    cert_file: str | None = None
    key_file: str | None = None
    verify_ssl: bool = True
    tls_server_name: str | None = None
    proxy: str | None = None


async def load_credentials(
    kubeconfig: Path | None, service_account: Path = SERVICE_ACCOUNT_DIR, context: str = ""
) -> Credentials:
    """Reads the file `kubeconfig`, else $KUBECONFIG, else the pod's service account, else ~/.kube/config."""
    in_cluster = _is_in_cluster(kubeconfig) and not context
    source = f"the service account in {service_account}" if in_cluster else f"kubeconfig {_get_path_list(kubeconfig)}"
    if not has_cluster_config(kubeconfig):
        raise CredentialsError(f"cannot use {source}: no such file")
    try:
        if in_cluster:
            return _load_service_account(service_account)
        return await _load_user(load_context(_find_files(kubeconfig), context))
    except Exception as error:  # A malformed file can make the loaders raise anything.
        raise CredentialsError(f"cannot use {source}: {_describe_error(error)}") from error
    finally:
        # The library writes inline keys to temporary files, and would keep them until the process exits.
        delete_temporary_files()


def has_cluster_config(kubeconfig: Path | None) -> bool:
    """Returns whether there is a kubeconfig or a service account to try."""
    return _is_in_cluster(kubeconfig) or bool(_find_files(kubeconfig))


def get_context_namespace(kubeconfig: Path | None, context: str = "") -> str:
    """Returns the namespace that kubectl would use."""
    try:
        return load_context(_find_files(kubeconfig), context).namespace
    except Exception:  # In a pod there is no kubeconfig.
        return "default"


def _load_service_account(directory: Path) -> Credentials:
    configuration, token_file = _Configuration(), directory / "token"
    load_incluster_config(cast(Any, configuration), token_filename=token_file, cert_filename=directory / "ca.crt")
    return _build_credentials(configuration, token_file)


async def _load_user(context: Context) -> Credentials:
    user, impersonation = context.user, context.build_impersonation_headers()
    if not _is_private_channel(URL(context.cluster["server"])):
        # kubectl also sends no credentials to a server without TLS.
        user.clear()
    if (plugin := user.pop("exec", None)) and user.keys().isdisjoint(_STATIC_CREDENTIAL_FIELDS):
        user |= await fetch_plugin_credentials(plugin, context.cluster)
    await context.loader.load_and_set(configuration := _Configuration())
    token_file = Path(user["tokenFile"]) if "tokenFile" in user and "auth-provider" not in user else None
    return _build_credentials(configuration, token_file, impersonation)


def _build_credentials(
    configuration: _Configuration, token_file: Path | None, impersonation: Sequence[tuple[str, str]] = ()
) -> Credentials:
    authorization = _read_bearer_token(token_file) if token_file else configuration.api_key.get("BearerToken", "")
    return Credentials(
        host=configuration.host,
        tls=_build_tls_context(configuration),
        server_name=configuration.tls_server_name,
        proxy=configuration.proxy,
        impersonation=impersonation,
        token_file=token_file,
        authorization=" ".join(authorization.split()),
    )


def _is_private_channel(server: URL) -> bool:
    """Returns whether requests to `server` are encrypted, or use the loopback interface."""
    with suppress(ValueError):
        if ip_address(server.host or "").is_loopback:
            return True
    return server.scheme == "https" or server.host == "localhost"


def _read_bearer_token(token_file: Path) -> str:
    if not (token := token_file.read_text("utf-8").strip()):
        raise CredentialsError(f"the token file {token_file} is empty")
    return f"Bearer {token}"


def _build_tls_context(configuration: _Configuration) -> ssl.SSLContext:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # As in Go, the certificate authority may be an intermediate one.
    tls.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    if not configuration.verify_ssl:
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    elif configuration.ssl_ca_cert:
        tls.load_verify_locations(configuration.ssl_ca_cert)
    else:
        tls.load_default_certs()
    if configuration.cert_file:
        tls.load_cert_chain(configuration.cert_file, configuration.key_file)
    return tls


def _is_in_cluster(kubeconfig: Path | None) -> bool:
    return not (kubeconfig or os.environ.get("KUBECONFIG")) and "KUBERNETES_SERVICE_HOST" in os.environ


def _get_path_list(kubeconfig: Path | None) -> str:
    return str(kubeconfig or os.environ.get("KUBECONFIG") or os.path.expanduser("~/.kube/config"))


def _find_files(kubeconfig: Path | None) -> list[Path]:
    """Returns the kubeconfig files that exist, in order of precedence."""
    path_list = _get_path_list(kubeconfig)
    paths = [path_list] if os.path.exists(path_list) else map(os.path.expanduser, path_list.split(os.pathsep))
    return [Path(path) for path in paths if os.path.isfile(path)]


def _describe_error(error: Exception) -> str:
    # A YAML error quotes the offending line, which may contain a token.
    mark = getattr(error, "problem_mark", None)
    if mark is not None:
        return f"invalid YAML on line {mark.line + 1}"
    if isinstance(error, ssl.SSLError):
        return f"invalid certificate or key: {error}"
    if isinstance(error, KeyError):
        return f"invalid kubeconfig structure: field {error} is missing"
    if isinstance(error, (AttributeError, TypeError)):
        return "invalid kubeconfig structure: a field has the wrong type"
    return str(error)
