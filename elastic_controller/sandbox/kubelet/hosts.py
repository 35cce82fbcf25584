"""Name resolution for pods that run as local processes, replacing the cluster's DNS.

Each such pod has its own loopback address. nss_wrapper gives its processes the pod's host name, and resolves the other
pods' names from a hosts file that this module writes.
"""

import hashlib
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from pathlib import Path

from elastic_controller.kube.objects import Json, get_object_key
from elastic_controller.sandbox.processes import LOOPBACK
from elastic_controller.sandbox.programs import fetch_name_resolver

_FIRST_ADDRESS, _ADDRESS_COUNT = IPv4Address("127.2.0.0"), 2**23


def derive_loopback_address(key: str) -> str:
    return str(_FIRST_ADDRESS + int.from_bytes(hashlib.sha256(key.encode()).digest()) % _ADDRESS_COUNT)


@dataclass
class Hosts:
    directory: Path
    _addresses: dict[tuple[str, str], str] = field(default_factory=dict)
    """By namespace and DNS name. A replacement pod with the same name gets the same address."""

    def get_address(self, pod: Json) -> str:
        """Returns the pod's address, which is unique across sandboxes. Pods without a DNS name share 127.0.0.1."""
        name = _get_dns_name(pod)
        return derive_loopback_address(f"{self.directory}/{get_object_key(pod)[0]}/{name}") if name else LOOPBACK

    async def register_pod(self, pod: Json) -> dict[str, str]:
        """Adds `pod` to its namespace's hosts file, and returns the environment variables that enable nss_wrapper."""
        namespace, spec = get_object_key(pod)[0], pod["spec"]
        if (name := _get_dns_name(pod)) is None:
            return {}
        self._addresses[namespace, name] = self.get_address(pod)
        return {
            "LD_PRELOAD": str(await fetch_name_resolver()),
            "NSS_WRAPPER_HOSTS": str(self._write_hosts_file(namespace)),
            "NSS_WRAPPER_HOSTNAME": spec["hostname"],
        }

    def _write_hosts_file(self, namespace: str) -> Path:
        lines = ["127.0.0.1 localhost\n"]
        for (pod_namespace, name), address in self._addresses.items():
            if pod_namespace == namespace:
                names = f"{name}.{namespace}.svc.cluster.local {name}.{namespace}.svc {name}.{namespace} {name}"
                # PyTorch looks up IPv4-mapped IPv6 addresses, which nss_wrapper does not derive by itself.
                lines += (f"{prefix}{address} {names} {name.partition('.')[0]}\n" for prefix in ("", "::ffff:"))
        path = self.directory / f"{namespace}.hosts"
        self.directory.mkdir(parents=True, exist_ok=True)
        temporary_path = path.with_suffix(".draft")
        temporary_path.write_text("".join(lines))
        return temporary_path.replace(path)


def _get_dns_name(pod: Json) -> str | None:
    hostname, subdomain = pod["spec"].get("hostname"), pod["spec"].get("subdomain")
    return f"{hostname}.{subdomain}" if hostname and subdomain else None
