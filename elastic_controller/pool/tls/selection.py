"""Turns the settings into the task port's URL and the source of its certificate."""

from yarl import URL

from elastic_controller.errors import CommandError
from elastic_controller.pool.options import PoolOptions
from elastic_controller.pool.tls.sources import CertificateSource, FileSource, SecretSource
from elastic_controller.runtime.client import Client


def build_task_url(listen_host: str, options: PoolOptions) -> str:
    """Returns "" if the process serves no pools."""
    if options.task_url or options.task_port is None:
        return (options.task_url or "").rstrip("/")
    host = f"[{listen_host}]" if ":" in listen_host else listen_host
    return f"{'http' if options.task_plaintext else 'https'}://{host}:{options.task_port}"


def select_certificate_source(
    client: Client, secret_namespace: str, listen_host: str, options: PoolOptions
) -> CertificateSource:
    url, certificate_path = build_task_url(listen_host, options), options.task_tls_cert
    needs_tls = url.startswith("https://") and not options.task_plaintext
    if (certificate_path is None) != (options.task_tls_key is None):
        raise CommandError("--task-tls-cert and --task-tls-key must be set together")
    if certificate_path and options.task_plaintext:
        raise CommandError("--task-plaintext and --task-tls-cert are mutually exclusive")
    if needs_tls and options.task_port and options.task_tls_ca and not certificate_path:
        raise CommandError("--task-tls-ca requires --task-tls-cert, or --task-plaintext if a proxy terminates TLS")
    if needs_tls and not certificate_path and not options.task_tls_ca:
        return SecretSource(client, secret_namespace, _list_hosts(url, listen_host))
    return FileSource(certificate_path, options.task_tls_key, options.task_tls_ca)


def _list_hosts(url: str, listen_host: str) -> list[str]:
    """Returns the names for the certificate: the URL's host, a Service's other DNS names, and the listen address."""
    try:
        host = URL(url).raw_host
    except ValueError as error:
        raise CommandError(f"the task URL {url} is not valid: {error}") from error
    if not host:
        raise CommandError(f"the task URL {url} has no host")
    hosts = {host, listen_host} if listen_host and listen_host.isascii() else {host}
    if host.endswith(".svc"):
        hosts |= {host.removesuffix(".svc"), f"{host}.cluster.local"}
    return sorted(hosts)
