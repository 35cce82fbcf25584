"""One sandbox for all tests. Each test gets its own namespace and ClusterQueue in it."""

import asyncio
import io
import subprocess
import sys
import tarfile
from functools import partial
from itertools import count, product

import pytest

from elastic_controller import account
from elastic_controller.kube.kinds import (
    JOBSET,
    NAMESPACE,
    PARENTS,
    RESOURCE_FLAVOR,
    WORKER_POOL,
    WORKLOAD,
    WORKLOAD_PRIORITY_CLASS,
)
from elastic_controller.runtime import client as client_module
from elastic_controller.runtime.auth.credentials import load_credentials
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.lease import LEASE
from elastic_controller.sandbox.cluster import CONTROLLER, start_sandbox
from elastic_controller.sandbox.control_plane import CRD
from tests.release import RELEASES
from tests.support.commands import ROOT, run_command
from tests.support.live.namespace_fixture import PLACEMENT, NamespaceFixture
from tests.support.live.observer import Observer
from tests.support.live.proxy import start_proxy
from tests.support.live.watch_fixture import WatchFixture
from tests.support.live.workload_driver import WorkloadDriver
from tests.support.pools import PoolFixture
from tests.support.waits import wait_until

_namespace_indexes = count()


def _check_controller_log(sandbox, namespace):
    """Prints the log lines about `namespace`, which pytest shows on failure, and asserts that there is no traceback."""
    log = sandbox.plane.processes.read_log(CONTROLLER)
    print(*(line for line in log.splitlines() if f"{namespace}/" in line), sep="\n")
    assert "Traceback" not in log


@pytest.fixture(scope="session")
async def sandbox():
    async with start_sandbox() as sandbox:
        client = sandbox.plane.client
        for name, spec in PLACEMENT.items():
            await client.create(RESOURCE_FLAVOR, RESOURCE_FLAVOR.build_object({"name": name}, spec=spec))
        for name, value in (("urgent", 1000), ("soon", 100)):
            await client.create(
                WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": name}, value=value)
            )
        yield sandbox


@pytest.fixture(scope="session")
async def observer(sandbox):
    observer = Observer(sandbox.plane.client)
    tasks = [asyncio.create_task(watch.run()) for watch in observer.watches]
    for watch in observer.watches:
        await watch.store.synced.wait()
    yield observer
    for task in tasks:
        task.cancel()


@pytest.fixture
async def new_tenant(sandbox, observer):
    """Creates namespaces. Teardown asserts that no pod ran without quota and the controller did not exit or raise."""
    tenants = []

    async def create_tenant():
        tenants.append(tenant := NamespaceFixture(sandbox, observer, f"team-{next(_namespace_indexes)}"))
        await tenant.client.create(NAMESPACE, NAMESPACE.build_object({"name": tenant.namespace}))
        await sandbox.wait_for_namespace(tenant.namespace)
        return tenant

    yield create_tenant
    try:
        sandbox.plane.processes.check_running()
        for tenant in tenants:
            _check_controller_log(sandbox, tenant.namespace)
            if not tenant.expects_pods_without_quota:
                await observer.assert_pods_had_quota(tenant.namespace)
    finally:
        # Kueue evaluates a leftover preemptor in every cycle, which would slow all later tests.
        for tenant, kind in product(tenants, (WORKER_POOL, JOBSET, WORKLOAD)):
            await tenant.client.request("DELETE", kind.build_path(tenant.namespace))


@pytest.fixture
async def tenant(new_tenant):
    return await new_tenant()


@pytest.fixture
def driver(tenant):
    return WorkloadDriver(tenant)


@pytest.fixture
async def proxy(sandbox):
    async with start_proxy(sandbox.plane, sandbox.controller_kubeconfig) as proxy:
        yield proxy


@pytest.fixture
async def watch_fixture(tenant, proxy, monkeypatch):
    monkeypatch.setattr(client_module, "PAGE_SIZE", 2)
    proxy.use_credentials(tenant.sandbox.plane.kubeconfig)
    async with Client(await load_credentials(proxy.kubeconfig)) as client:
        yield WatchFixture(tenant, client)


@pytest.fixture
async def controller(sandbox, tenant):
    """Lets a test kill the controller and restart it with other flags. Teardown restores the default flags."""

    class ControllerHandle:
        alive, touched = True, False

        def kill(self):
            self.touched = True
            was_alive, self.alive = self.alive, False
            if was_alive:
                sandbox.kill_controller()
                _check_controller_log(sandbox, tenant.namespace)

        async def terminate(self):
            self.alive, self.touched = False, True
            return await sandbox.plane.processes.terminate(CONTROLLER)

        async def clear_lease(self):
            await tenant.client.request("DELETE", LEASE.build_path(account.NAMESPACE))

        async def restart(self, *flags, **options):
            self.kill()
            self.alive = True
            await sandbox.start_controller(*flags, **options)

    handle = ControllerHandle()
    yield handle
    if handle.touched:
        try:
            handle.kill()
        finally:
            # Later tests share the sandbox, so they need a controller even if the log check failed.
            await sandbox.start_controller()


@pytest.fixture
async def configure_kueue(sandbox):
    """Restarts Kueue with the given top-level Configuration fields. Teardown restores the default Configuration."""
    restarts = []

    async def restart_kueue(**settings):
        restarts.append(settings)
        await sandbox.kueue.stop(sandbox.plane)
        await sandbox.kueue.start(sandbox.plane, settings)

    yield restart_kueue
    if restarts:
        await restart_kueue()


@pytest.fixture
async def parent_kinds(sandbox):
    """Serves the kinds that can own a JobSet, for one test only, since `doctor` has a finding about one of them."""
    for kind in PARENTS:
        schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
        version = {"name": kind.api_version.split("/")[1], "served": True, "storage": True, "schema": schema}
        spec = {"group": kind.group, "scope": "Namespaced", "names": {"kind": kind.name, "plural": kind.plural}}
        crd = CRD.build_object({"name": f"{kind.plural}.{kind.group}"}, spec=spec | {"versions": [version]})
        await sandbox.plane.client.create(CRD, crd)
    await sandbox.plane.run_kubectl("wait", "--for=condition=Established", "crd", "--all")
    yield PARENTS
    await sandbox.plane.run_kubectl("delete", "crd", *(f"{kind.plural}.{kind.group}" for kind in PARENTS))
    for kind in PARENTS:
        await wait_until(partial(sandbox.plane.client.get_path, kind.api_path), None)


@pytest.fixture
async def pool(tenant):
    """A pool that is not yet created. Teardown prints its workers' output, which pytest shows on failure."""
    yield PoolFixture(tenant, await tenant.sandbox.create_caller_token(tenant.namespace))
    for log in tenant.sandbox.plane.directory.glob(f"pods/{tenant.namespace}/*/log"):
        print(log.parent.name, log.read_text(), sep="\n")


@pytest.fixture
def version():
    """The release that `released_program` runs. A test selects others by parametrizing this name."""
    return "0.1.0"


@pytest.fixture
async def released_program(tmp_path, version):
    """The variables that make `python -m elastic_controller` run the release."""
    archive = subprocess.run(["git", "archive", RELEASES[version]], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history lacks the release {RELEASES[version]}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path, filter="data")
    variables = {"PYTHONPATH": f"{tmp_path}:{tmp_path / 'api'}", "PYTHONSAFEPATH": "1"}
    imported = await run_command(
        sys.executable, "-c", "import elastic_controller as it; print(it.__file__)", **variables
    )
    assert imported.stdout.startswith(str(tmp_path))
    return variables
