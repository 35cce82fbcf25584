"""TLS on the task port, with default settings."""

import ssl

import aiohttp
import pytest

from elastic_controller import account, manifests
from elastic_controller.kube.kinds import NAMESPACE, SECRET, TASK
from elastic_controller.pool.tls.sources import SECRET_NAME
from elastic_controller.sandbox.cluster import CONTROLLER
from tests.support import manual
from tests.support.commands import run_command
from tests.support.pools import PoolFixture, build_event_headers, build_worker_template
from tests.support.waits import wait_until


async def test_a_callers_token_is_accepted_only_over_tls(tenant, pool):
    await pool.create_pool(queue=None, template=build_worker_template(local=False))
    assert pool.url.startswith("https://")
    reply = await pool.send_request("POST", pool.url.replace("https://", "http://"), headers=build_event_headers("1"))
    assert (reply.status, "requires TLS" in reply.text, reply.location) == (400, True, None)
    pool.ssl = ssl.create_default_context()
    with pytest.raises(aiohttp.ClientConnectorCertificateError):
        await pool.submit_task("1")
    assert await tenant.list_objects(TASK) == []


async def test_the_manuals_curl_command_posts_an_event_that_a_shell_worker_runs(tenant, pool, tmp_path):
    (sample,) = manifests.load_objects(manifests.SAMPLES / "pool-shell.yaml")
    sentiment = await PoolFixture(tenant, pool.token, "sentiment").create_pool(queue=None, **sample["spec"])
    plane = tenant.sandbox.plane
    define_kubectl = f'kubectl() {{ "{plane.programs}/kubectl" --namespace={tenant.namespace} "$@"; }}\n'
    script = define_kubectl + manual.read_code_blocks("tls.md", "sh")[0]
    result = await run_command("bash", "-ec", script, cwd=tmp_path, KUBECONFIG=str(plane.kubeconfig), no_proxy="*")
    assert "202 Accepted" in result.stdout
    (task_name,) = await tenant.list_names(TASK)
    await sentiment.wait_for_phase(task_name, "Succeeded", log="counting bytes\n")


async def test_a_worker_without_tls_keeps_its_pod_and_gets_tasks_after_tls_is_turned_on(tenant, pool, controller):
    await controller.restart("--task-plaintext")
    await pool.create_pool(queue=None, minWorkers=1, maxWorkers=1)
    plaintext_url, pod_uids = pool.url, await pool.wait_until_loaded(1)
    assert plaintext_url.startswith("http://")

    await controller.restart()

    async def has_authority():
        return "CACerts" in await pool.get_status("address")

    await wait_until(has_authority)
    await pool.read_address()
    await pool.wait_for_phase(await pool.submit_task("1"), "Succeeded", attempts=1)
    assert (await pool.send_request("POST", plaintext_url, headers=build_event_headers("2"))).status == 400
    assert await pool.wait_until_loaded(1) == pod_uids
    assert f"{tenant.namespace}/pool has workers without TLS" in tenant.sandbox.plane.processes.read_log(CONTROLLER)


@pytest.mark.long
async def test_after_the_secret_is_deleted_a_running_task_moves_to_a_worker_with_the_new_authority(tenant, pool):
    await pool.create_pool(queue=None, maxWorkers=1, retries=0, template=build_worker_template("sleepy"))
    task = await pool.submit_task("1", seconds=3600)
    old_worker = (await pool.wait_for_phase(task, "Running"))["worker"]
    await tenant.client.delete(SECRET, account.NAMESPACE, SECRET_NAME)
    assert (await pool.wait_for_phase(task, "Running", attempts=2))["worker"] != old_worker
    await pool.read_address()
    assert (await pool.get_task(task))["phase"] == "Running"


@pytest.mark.long
async def test_outside_a_cluster_the_controller_creates_the_secrets_namespace(tenant, pool, controller):
    namespace = f"{tenant.namespace}-system"
    await controller.restart(f"--lease-namespace={namespace}", kubeconfig=tenant.sandbox.plane.kubeconfig)
    await pool.create_pool(queue=None)
    await pool.wait_for_phase(await pool.submit_task("1"), "Succeeded")
    assert await tenant.client.get(NAMESPACE, "", namespace)
    assert (await tenant.client.get(SECRET, namespace, SECRET_NAME))["type"] == "kubernetes.io/tls"
