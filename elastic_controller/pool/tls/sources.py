"""The sources of the task port's certificate and authority: the controller's Secret, or the operator's files."""

import re
import ssl
from base64 import b64decode, b64encode
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Protocol

from elastic_controller.errors import CommandError
from elastic_controller.kube.kinds import NAMESPACE, SECRET
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.pool.tls.certificates import (
    SERVER_CERTIFICATE_LIFETIME,
    KeyPair,
    generate_authority,
    issue_server_certificate,
    load_server_context,
)
from elastic_controller.runtime.client import ApiError, Client, RequestError

SECRET_NAME = "elastic-controller-task-ca"
_RENEWAL_INTERVAL = SERVER_CERTIFICATE_LIFETIME / 3
_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----")


class CertificateSource(Protocol):
    context: ssl.SSLContext | None
    """For new connections. None if the port has no TLS."""
    authority: str | None
    """The PEM bundle that workers and callers are given."""

    async def refresh(self, now: datetime) -> None:
        """Updates `context` and `authority`. Both remain usable if this raises CommandError."""


class SecretSource:
    """The replicas share an authority in a Secret. Each signs its own server certificate, whose key is never stored."""

    def __init__(self, client: Client, namespace: str, hosts: Sequence[str]) -> None:
        self.context: ssl.SSLContext | None = None
        self.authority: str | None = None
        self._client, self._namespace, self._hosts = client, namespace, hosts
        self._issuer: KeyPair | None = None
        self._issued_at: datetime | None = None

    async def refresh(self, now: datetime) -> None:
        # Renewal comes first, so that it does not depend on the API server.
        if self._issuer and self._issued_at and not self._issued_at <= now < self._issued_at + _RENEWAL_INTERVAL:
            self._issue_certificate(self._issuer, now)
        issuer = await self._load_authority(now)
        if issuer.certificate_pem.decode() != self.authority:
            self._issue_certificate(issuer, now)

    def _issue_certificate(self, issuer: KeyPair, now: datetime) -> None:
        self.context = issue_server_certificate(issuer, self._hosts, now).create_server_context()
        self.authority, self._issuer, self._issued_at = issuer.certificate_pem.decode(), issuer, now

    async def _load_authority(self, now: datetime) -> KeyPair:
        subject = f"the Secret {self._namespace}/{SECRET_NAME}, which holds the task port's certificate authority"
        try:
            secret = await self._client.get(SECRET, self._namespace, SECRET_NAME) or await self._create_secret(now)
        except RequestError as error:
            remedy = "Apply this release's roles, or set --lease-namespace, or --task-tls-cert and --task-tls-key"
            raise CommandError(f"cannot get or create {subject}: {error}. {remedy}") from error
        try:
            return KeyPair.from_pem(
                *(b64decode(get_nested(secret, "data", key, default="")) for key in ("tls.crt", "tls.key"))
            )
        except ValueError as error:
            cause = "tls.crt and tls.key are not a PEM certificate and its ECDSA key"
            raise CommandError(f"cannot use {subject}: {cause}. Delete it to generate a new one") from error

    async def _create_secret(self, now: datetime) -> Json:
        authority = generate_authority(now)
        files = {"tls.crt": authority.certificate_pem, "tls.key": authority.key_pem}
        secret = SECRET.build_object(
            {"name": SECRET_NAME, "namespace": self._namespace},
            type="kubernetes.io/tls",
            immutable=True,
            data={name: b64encode(content).decode() for name, content in files.items()},
        )
        try:
            return await self._create_or_get_secret(secret)
        except ApiError as error:
            if error.code != 404:
                raise
        # A controller that runs outside the cluster has no installation, and so no namespace.
        try:
            await self._client.create(NAMESPACE, NAMESPACE.build_object({"name": self._namespace}))
        except ApiError as error:
            if error.reason != "AlreadyExists":
                raise
        return await self._create_or_get_secret(secret)

    async def _create_or_get_secret(self, secret: Json) -> Json:
        """Returns the stored Secret, which is another replica's if that one created it first."""
        try:
            return await self._client.create(SECRET, secret)
        except ApiError as error:
            if error.reason != "AlreadyExists":
                raise
        return await self._client.request("GET", SECRET.build_path(self._namespace, SECRET_NAME))


class FileSource:
    """The operator's files, any of which may be absent. With none, the port has no TLS."""

    def __init__(self, certificate_path: Path | None, key_path: Path | None, authority_path: Path | None) -> None:
        self.context: ssl.SSLContext | None = None
        self.authority: str | None = None
        self._certificate_path, self._key_path, self._authority_path = certificate_path, key_path, authority_path

    async def refresh(self, now: datetime) -> None:
        self.context, self.authority = self._load_context(), self._read_authority()

    def _load_context(self) -> ssl.SSLContext | None:
        if self._certificate_path is None or self._key_path is None:
            return None
        try:
            return load_server_context(self._certificate_path, self._key_path)
        except OSError as error:
            files = f"{self._certificate_path} and {self._key_path}"
            raise CommandError(f"cannot use {files} as a PEM certificate and its key: {error}") from error

    def _read_authority(self) -> str | None:
        """Returns only the certificates of the file. They are shown to every user, and the file may hold a key too."""
        if self._authority_path is None:
            return None
        try:
            certificates = _CERTIFICATE.findall(self._authority_path.read_text("ascii", "replace"))
        except OSError as error:
            raise CommandError(f"cannot read --task-tls-ca={self._authority_path}: {error.strerror}") from error
        if not certificates:
            raise CommandError(f"--task-tls-ca={self._authority_path} contains no PEM certificate")
        return "\n".join(certificates) + "\n"
