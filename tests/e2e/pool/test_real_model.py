"""The sentiment sample, with its real model. `make transformers` installs what it needs."""

import asyncio
import json
from copy import deepcopy
from importlib.util import find_spec

import pytest

from elastic_controller import manifests
from elastic_controller.kube.kinds import CLUSTER_QUEUE, POD, TASK
from elastic_controller.kueue import keys
from elastic_controller.pool.model.keys import POOL_LABEL
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch
from tests.support import build
from tests.support.objects import get_uid
from tests.support.pools import PoolFixture
from tests.support.waits import wait_until

SENTENCES = manifests.SAMPLES / "sentences.jsonl"
INPUTS = list(map(json.loads, SENTENCES.read_text().splitlines()))


@pytest.fixture
async def pods_ever(tenant):
    """The UIDs of all worker pods so far. Each pod corresponds to one model load."""
    store, uids = Store(), set()
    store.listeners.append(lambda before, after: uids.add(get_uid(after or before)))
    watch = asyncio.create_task(Watch(tenant.client, POD, store, POOL_LABEL, namespace=tenant.namespace).run())
    await store.synced.wait()
    yield uids
    watch.cancel()


@pytest.mark.long
@pytest.mark.skipif(not find_spec("transformers"), reason="transformers is not installed")
async def test_no_task_is_lost_and_no_load_is_without_a_cause(tenant, controller, pods_ever):
    await tenant.create_queue(a=3)
    (group,) = build.resource_groups(a=3)
    group["coveredResources"].append("memory")
    group["flavors"][0]["resources"].append({"name": "memory", "nominalQuota": "8Gi"})
    await tenant.client.patch(CLUSTER_QUEUE, "", tenant.namespace, {"spec": {"resourceGroups": [group]}})
    *others, sample = manifests.load_objects(manifests.SAMPLES / "pool-sentiment.yaml")
    for obj in others:
        await tenant.apply_manifest(obj)
    pool = await PoolFixture(tenant, "", "sentiment").create_pool(**sample["spec"], minWorkers=2)

    async def get_labels_during(batch, disrupt):
        """Submits every sentence, calls `disrupt` once some tasks have succeeded, and returns the labels."""
        arguments = ["sentiment", f"--jsonl={SENTENCES}", f"--id={batch}", "--wait"]
        submitted = asyncio.create_task(pool.run_task_command("submit", *arguments, status=3))
        before = await count_succeeded()

        async def has_progressed():
            return await count_succeeded() > before + 5

        await wait_until(has_progressed, timeout=600)
        await disrupt()
        return [result and result["label"] for result in map(json.loads, (await submitted).stdout.splitlines())]

    async def count_succeeded():
        return sum(task["status"]["phase"] == "Succeeded" for task in await tenant.list_objects(TASK))

    def build_template(name, value):
        template = deepcopy(sample["spec"]["template"])
        (container,) = template["spec"]["containers"]
        container["env"] = [
            *(each for each in container["env"] if each["name"] != name),
            {"name": name, "value": value},
        ]
        return template

    async def break_template():
        await pool.edit_pool(template=build_template("MODEL", "/models/missing"))
        assert "missing" in await pool.wait_for_condition("UpToDate", "TemplateFailed")
        await pool.edit_pool(template=sample["spec"]["template"])
        await pool.wait_for_condition("UpToDate", "AllCurrent")

    async def change_template():
        await pool.edit_pool(template=build_template("VERSION", "2"))
        await pool.wait_for_condition("UpToDate", "RollingOut")
        await pool.wait_for_condition("UpToDate", "AllCurrent")

    async def preempt_one_worker():
        await tenant.submit_jobset(build.rjob("w", 2), labels={keys.PRIORITY_CLASS: "urgent"})
        await tenant.wait_until_running(2)
        await tenant.run_kubectl("delete", "jobset/js")

    labels = await get_labels_during("plain", lambda: pool.wait_until_loaded(2))
    is_bad = [not (isinstance(data, dict) and "label" in data) for data in INPUTS]
    assert [result is None for result in labels] == is_bad
    assert sum(result == data["label"] for result, data in zip(labels, INPUTS, strict=True) if result) >= 85
    assert len(pods_ever) == 2

    expected_loads = {break_template: 1, change_template: 2, preempt_one_worker: 1, controller.restart: 0}
    for disrupt, loads in expected_loads.items():
        before = len(pods_ever)
        assert await get_labels_during(disrupt.__name__, disrupt) == labels
        await pool.wait_until_loaded(2)
        assert (disrupt.__name__, len(pods_ever) - before) == (disrupt.__name__, loads)
    failures = [task["status"].get("failures", 0) for task in await tenant.list_objects(TASK)]
    assert (len(failures), sum(failures)) == (5 * len(INPUTS), 5 * sum(is_bad))
