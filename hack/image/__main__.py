"""Builds the image, and runs it against a sandbox with the Deployment's settings. It needs root."""

import argparse
import json
import secrets
import shutil
from pathlib import Path

import aiohttp
from yarl import URL

from elastic_controller import account, manifests
from elastic_controller.kube.kinds import POD
from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.manager.main import LEASE_NAME, WORKING
from elastic_controller.runtime.lease import LEASE
from elastic_controller.sandbox.cluster import Sandbox, start_cluster
from elastic_controller.sandbox.errors import SandboxError, run_script
from elastic_controller.sandbox.kubelet import controller_pods
from elastic_controller.sandbox.kueue import load_kueue_from_environment
from hack.image import image_builder
from hack.image.container import create_bundle


def assert_condition(description: str, condition: object) -> None:
    if not condition:
        raise SandboxError(f"it is not so that {description}")
    print(f"ok: {description}", flush=True)


async def _write_service_account(sandbox: Sandbox) -> Path:
    directory = sandbox.plane.directory / "service-account"
    directory.mkdir()
    (directory / "token").write_text(await sandbox.plane.create_token(account.NAMESPACE, account.SERVICE_ACCOUNT))
    shutil.copy(sandbox.plane.directory / "tls.crt", directory / "ca.crt")
    return directory


def _build_environment(container: Json, address: str, api_server: URL) -> dict[str, str]:
    fields = {"metadata.namespace": account.NAMESPACE, "status.podIP": address}
    container_variables = {
        entry["name"]: entry.get("value") or fields[get_nested(entry, "valueFrom", "fieldRef", "fieldPath")]
        for entry in container["env"]
    }
    return container_variables | {
        "KUBERNETES_SERVICE_HOST": str(api_server.host),
        "KUBERNETES_SERVICE_PORT": str(api_server.port),
    }


def _check_process(name: str) -> None:
    process = Path(f"/proc/{json.loads(image_builder.run_command('runc', 'state', name))['pid']}")
    status = {key: value.split() for key, _, value in (line.partition(":") for line in (process / "status").open())}
    assert_condition(f"it runs as user {status['Uid'][0]}, which is not root", int(status["Uid"][0]))
    assert_condition(
        "it has no capabilities, and can gain none", not int(status["CapBnd"][0], 16) and status["NoNewPrivs"] == ["1"]
    )
    mounts = [line.split() for line in (process / "mounts").open()]
    assert_condition("its root is read-only", all("ro" in mount[3].split(",") for mount in mounts if mount[1] == "/"))


async def _check_probes(container: Json, address: str) -> None:
    ports = {port["name"]: port["containerPort"] for port in container["ports"]}
    for name in ("startupProbe", "livenessProbe", "readinessProbe"):
        probe = container[name]["httpGet"]
        async with aiohttp.request("GET", f"http://{address}:{ports[probe['port']]}{probe['path']}") as response:
            assert_condition(f"its {name} passes", response.ok)


async def _check_scaling(sandbox: Sandbox) -> None:
    plane, before = sandbox.plane, set[str]()
    await plane.run_kubectl("apply", *(f"--filename={manifests.SAMPLES / name}.yaml" for name in ("queues", "train")))
    for size in (2, 5, 1):

        async def has_expected_pods(size: int = size) -> bool:
            return [pod["status"]["phase"] for pod in await plane.client.list(POD, "default")] == ["Running"] * size

        await plane.run_kubectl("scale", "jobset/train", f"--replicas={size}")
        await plane.processes.wait_until("container", has_expected_pods)
        after = {pod["metadata"]["uid"] for pod in await plane.client.list(POD, "default")}
        assert_condition(f"a JobSet runs at {size}, with no survivor restarted", before <= after or after <= before)
        before = after


async def run_smoke_test() -> None:
    (deployment,) = (obj for obj in manifests.build_install_objects(image_builder.IMAGE) if obj["kind"] == "Deployment")
    (container,), name = deployment["spec"]["template"]["spec"]["containers"], f"elastic-{secrets.token_hex(4)}"
    address = controller_pods.get_pod_address({"metadata": {"uid": name}})
    async with start_cluster(load_kueue_from_environment()) as sandbox:
        plane = sandbox.plane
        print(f"Running it with {sandbox.kueue.description}", flush=True)
        await sandbox.kueue.start(plane)
        variables = _build_environment(container, address, URL(plane.client.host))
        with create_bundle(plane.directory, container, variables, await _write_service_account(sandbox)):
            plane.processes.start("container", ["runc", "run", f"--bundle={plane.directory}", name])
            try:
                await plane.processes.wait_for_log("container", WORKING)
                _check_process(name)
                await _check_probes(container, address)
                await _check_scaling(sandbox)
                # runc passes the signal on to the container's first process.
                assert_condition("it exits with 0 on SIGTERM", await plane.processes.terminate("container") == 0)
            finally:
                image_builder.run_command("runc", "delete", "--force", name)
        lease = await plane.client.get(LEASE, account.NAMESPACE, LEASE_NAME)
        assert_condition("it has released its Lease", lease and not lease["spec"].get("holderIdentity"))
        assert_condition("its log has no traceback", "Traceback" not in plane.processes.read_log("container"))


async def build_and_test_image(base: str) -> None:
    if base == image_builder.LOCAL_BASE:
        image_builder.build_local_base()
    print(f"Building {image_builder.IMAGE} on {base}", flush=True)
    image_builder.build_image(base)
    print(
        f"It takes {image_builder.get_image_size(image_builder.IMAGE)} unpacked, "
        f"of which the base is {image_builder.get_image_size(base)}"
    )
    await run_smoke_test()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    help_text = "an image with Python 3.11 and pip. By default, one that is made from Debian's packages"
    parser.add_argument("--base", default=image_builder.LOCAL_BASE, help=help_text)
    run_script(build_and_test_image(parser.parse_args().base), "The image's test")


if __name__ == "__main__":
    main()
