"""Loads kubeconfig files with kubernetes-asyncio, and adds the rules of kubectl that the library lacks.

The library lets the last file's `current-context` win, reads files in the locale's encoding, does not resolve the
relative path of an exec plugin, and has no impersonation.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import yaml

from elastic_controller.kube.objects import Json
from elastic_controller.runtime.auth.config_library import KubeConfigLoader

_PATH_FIELDS = ("certificate-authority", "client-certificate", "client-key", "tokenFile")
_AUTH_PROVIDERS = ("oidc", "gcp")


class KubeconfigError(Exception):
    """The kubeconfig is incomplete, or has a setting that is not supported."""


@dataclass(frozen=True)
class Context:
    """The selected context. `loader` shares the dictionaries `cluster` and `user`, and so sees changes to them."""

    loader: KubeConfigLoader
    cluster: Json
    user: Json
    namespace: str

    def build_impersonation_headers(self) -> list[tuple[str, str]]:
        user, extras = self.user, self.user.get("as-user-extra", {})
        details = [("Impersonate-Uid", user["as-uid"])] if "as-uid" in user else []
        details += [("Impersonate-Group", group) for group in user.get("as-groups", ())]
        details += [(f"Impersonate-Extra-{quote(key, safe='')}", value) for key in extras for value in extras[key]]
        if "as" not in user:
            if details:
                raise KubeconfigError("as-uid, as-groups and as-user-extra require the field `as`")
            return []
        headers = [(name, str(value)) for name, value in [("Impersonate-User", user["as"]), *details]]
        for name, value in headers:
            if not value.isprintable():
                raise KubeconfigError(f"impersonation header {name} contains a control character: {value!r}")
        return headers


def load_context(files: Sequence[Path], context_name: str = "") -> Context:
    """Merges `files` and selects `context_name`, or else `current-context`. The first file to set a value wins."""
    entries: dict[str, Json] = {"cluster": {}, "user": {}, "context": {}}
    for file in files:
        config = yaml.safe_load(file.read_bytes()) or {}
        context_name = context_name or config.get("current-context") or ""
        for kind, by_name in entries.items():
            for entry in config.get(f"{kind}s") or ():
                by_name.setdefault(entry["name"], _normalize_entry(entry.get(kind) or {}, file.absolute().parent))
    merged = {f"{kind}s": [{"name": name, kind: each[name]} for name in each] for kind, each in entries.items()}
    loader = KubeConfigLoader(merged, context_name or None)
    context = entries["context"][context_name]
    cluster, user = entries["cluster"][context["cluster"]], entries["user"].get(context.get("user"), {})
    _validate_entries(context["cluster"], cluster, user)
    if "://" not in cluster["server"]:
        uses_tls = any("certificate" in key or key == "insecure-skip-tls-verify" for key in (*cluster, *user))
        cluster["server"] = f"{'https' if uses_tls else 'http'}://{cluster['server']}"
    return Context(loader, cluster, user, str(context.get("namespace", "default")))


def encode_for_system(text: object) -> str:
    """Returns a path or an argument that reaches system calls as UTF-8, in any locale."""
    return os.fsdecode(str(text).encode())


def _normalize_entry(entry: Json, directory: Path) -> Json:
    """Returns `entry` without empty or overridden fields, and with its paths resolved against `directory`."""
    entry = {key: value for key, value in entry.items() if value}
    entry |= {key: str(directory / encode_for_system(entry[key])) for key in _PATH_FIELDS if key in entry}
    if plugin := entry.get("exec"):
        command = encode_for_system(plugin["command"])
        entry["exec"] = plugin | {"command": str(directory / command) if os.sep in command else command}
    # `tokenFile` takes precedence over `token`, because it can be read again when the token has expired.
    if "token" in entry:
        entry.pop("token" if os.path.isfile(entry.get("tokenFile", "")) else "tokenFile", None)
    if "insecure-skip-tls-verify" in entry:
        entry.pop("certificate-authority", None)
    return entry


def _validate_entries(cluster_name: str, cluster: Json, user: Json) -> None:
    if "server" not in cluster:
        raise KubeconfigError(f"cluster {cluster_name} has no server")
    if cluster.get("proxy-url", "").startswith("socks"):
        raise KubeconfigError("proxy-url: a SOCKS proxy is not supported, only an HTTP or HTTPS one")
    if (provider := user.get("auth-provider")) and provider["name"] not in _AUTH_PROVIDERS:
        raise KubeconfigError(f"auth-provider {provider['name']} is not supported: use an exec plugin, as kubectl does")
