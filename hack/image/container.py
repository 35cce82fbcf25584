"""Turns the image and a pod's spec into a bundle for runc, as a kubelet and its runtime would."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from elastic_controller.account import SERVICE_ACCOUNT_DIR
from elastic_controller.kube.objects import Json, get_nested
from hack.image.image_builder import IMAGE, run_command


@contextmanager
def create_bundle(
    directory: Path, container: Json, variables: Mapping[str, str], service_account: Path
) -> Iterator[None]:
    """Writes `config.json` into `directory`. The container shares only the host's network namespace."""
    working_container = run_command("buildah", "from", IMAGE)
    try:
        root = run_command("buildah", "mount", working_container)
        image = json.loads(run_command("buildah", "inspect", "--type=image", IMAGE))["OCIv1"]["config"]
        run_command("runc", "spec", f"--bundle={directory}")
        config, security = json.loads((directory / "config.json").read_text()), container["securityContext"]
        user, _, group = image["User"].partition(":")
        config["root"] = {"path": root, "readonly": security["readOnlyRootFilesystem"]}
        config["process"] |= {
            "terminal": False,
            "args": container["command"],
            "env": [*image["Env"], *(f"{name}={value}" for name, value in variables.items())],
            "user": {"uid": int(user), "gid": int(group)},
            "noNewPrivileges": not security["allowPrivilegeEscalation"],
            "rlimits": [],
        }
        if get_nested(security, "capabilities", "drop") == ["ALL"]:
            config["process"]["capabilities"] = {}
        mount = {"destination": str(SERVICE_ACCOUNT_DIR), "source": str(service_account), "options": ["rbind", "ro"]}
        config["mounts"].append(mount)
        config["linux"]["namespaces"] = [
            namespace for namespace in config["linux"]["namespaces"] if namespace["type"] != "network"
        ]
        (directory / "config.json").write_text(json.dumps(config))
        yield
    finally:
        run_command("buildah", "rm", working_container)
