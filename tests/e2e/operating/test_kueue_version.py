"""The running controller's reports on Kueue, with only the permissions of its own role."""

from functools import partial

import pytest

from elastic_controller.kube.conditions import Condition
from elastic_controller.kube.kinds import DEPLOYMENT, WORKLOAD
from elastic_controller.sandbox.cluster import CONTROLLER
from elastic_controller.sandbox.processes import reserve_port
from tests.support.commands import fetch_metric, fetch_samples
from tests.support.waits import wait_until

pytestmark = pytest.mark.long
NAME = "kueue-controller-manager"


def build_template(tag):
    containers = [{"name": "manager", "image": f"registry.example:5000/kueue:{tag}"}]
    return {"metadata": {"labels": {"app": "kueue"}}, "spec": {"containers": containers}}


async def get_kueue_info(port):
    found = (sample for sample in await fetch_samples(port) if sample.name == "elastic_controller_kueue_info")
    return [(sample.labels["support"], sample.labels.get("version", "")) for sample in found]


async def start_controller(tenant, controller, config_map):
    port = reserve_port()
    await controller.restart(f"--http-port={port}", f"--kueue-config-map={tenant.namespace}/{config_map}")
    return port


async def test_the_metric_and_the_log_follow_an_upgrade_of_kueue(tenant, controller):
    spec = {"replicas": 0, "selector": {"matchLabels": {"app": "kueue"}}, "template": build_template("v0.20.10")}
    await tenant.create(DEPLOYMENT, DEPLOYMENT.build_object({"name": NAME}, spec=spec))
    port = await start_controller(tenant, controller, "kueue-manager-config")
    assert await get_kueue_info(port) == [("too_old", "v0.20.10")]
    for support, tag in (("supported", "v0.21.2"), ("untested", "v1.4.0")):
        await tenant.patch(DEPLOYMENT, NAME, {"spec": {"replicas": 0, "template": build_template(tag)}})
        await wait_until(partial(get_kueue_info, port), [(support, tag)])
    await tenant.client.delete(DEPLOYMENT, tenant.namespace, NAME)
    await wait_until(partial(get_kueue_info, port), [("unknown", "")])
    log = tenant.sandbox.plane.processes.read_log(CONTROLLER)
    expected = ["Kueue v0.20.10 is too old", "Kueue v0.21.2 is supported", "Kueue v1.4.0 is untested"]
    assert [log.count(text) for text in expected] == [1, 1, 1]


async def test_controller_works_without_permission_to_read_the_deployment(tenant, controller):
    port = await start_controller(tenant, controller, "other-manager-config")
    await tenant.create_queue(a=1)
    await tenant.submit_jobset()
    await tenant.wait_until_running(1)
    assert await get_kueue_info(port) == [("unknown", "")]
    assert "no permission to list and watch the Deployment" in tenant.sandbox.plane.processes.read_log(CONTROLLER)


async def test_only_a_preemption_with_an_unknown_message_is_counted(tenant, driver, controller):
    port = await start_controller(tenant, controller, "kueue-manager-config")
    get_count = partial(fetch_metric, port, "elastic_controller_unrecognized_statuses_total", kind="preemptor")
    initial_count = await get_count()
    await driver.create_preempted_holder(2, 2)
    await driver.wait_for_insufficient_quota("rival")
    assert await get_count() == initial_count
    await driver.set_conditions("holder", Condition("Evicted", True, "Preempted", "Displaced by a workload"))
    await wait_until(get_count, initial_count + 1)
    await tenant.client.request("DELETE", WORKLOAD.build_path(tenant.namespace))
