"""The dashboard's and the alerts' queries, on a real Prometheus that scrapes the controller."""

import json
import math
import re
import shutil
from functools import partial

import aiohttp
import pytest
import yaml

from elastic_controller import manifests
from elastic_controller.kueue import keys
from elastic_controller.sandbox.processes import reserve_port
from tests.support import build
from tests.support.commands import fetch_samples
from tests.support.waits import wait_until

FILES = manifests.CHART / "files"
PANELS = json.loads((FILES / "dashboard.json").read_text())["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel.get("targets", ())]


async def query_prometheus(port, path, **query):
    try:
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/api/v1/{path}", params=query) as response:
            return (await response.json())["data"] if response.status != 503 else None
    except aiohttp.ClientConnectionError:
        return None


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("prometheus"), reason="prometheus is not installed")
async def test_every_panel_has_data_and_every_alert_asks_for_metrics_that_exist(tenant, pool, controller, tmp_path):
    controller_port, prometheus_port, processes = reserve_port(), reserve_port(), tenant.sandbox.plane.processes
    await controller.restart(f"--http-port={controller_port}")
    scrape_config = {
        "job_name": "elastic-controller",
        "static_configs": [{"targets": [f"127.0.0.1:{controller_port}"]}],
    }
    intervals = {"scrape_interval": "1s", "evaluation_interval": "1s"}
    config = {"global": intervals, "scrape_configs": [scrape_config], "rule_files": [str(FILES / "alerts.yaml")]}
    (tmp_path / "config").write_text(yaml.safe_dump(config))
    flags = [f"--config.file={tmp_path / 'config'}", f"--storage.tsdb.path={tmp_path / 'data'}"]
    processes.start("prometheus", ["prometheus", *flags, f"--web.listen-address=127.0.0.1:{prometheus_port}"])

    async def has_data(query):
        response = await query_prometheus(prometheus_port, "query", query=query.replace("$__rate_interval", "5m"))
        return bool(response) and any(not math.isnan(float(series["value"][1])) for series in response["result"])

    try:
        await tenant.create_queue(a=3)
        # A rate needs a change between two scrapes, so everything happens twice.
        for round_ in range(2):
            await tenant.submit_jobset(name=f"js{round_}", scale={"minReplicas": 1})
            await tenant.wait_until_running(1, name=f"js{round_}")
            await tenant.scale_jobset(3, f"js{round_}")
            await tenant.wait_until_running(3, name=f"js{round_}")
            await tenant.submit_jobset(build.rjob("w", 2), name="urgent", labels={keys.PRIORITY_CLASS: "urgent"})
            await tenant.wait_until_running(2, name="urgent")
            await wait_until(partial(has_data, "elastic_controller_quota_without_pods"))
            await tenant.run_kubectl("delete", "jobset/urgent", f"jobset/js{round_}")
            await (pool.create_pool(queue=None) if not round_ else pool.edit_pool(retries=0))
            await pool.wait_for_phase(await pool.submit_task(str(round_)), "Succeeded")
            await wait_until(partial(has_data, f"elastic_controller_pool_tasks_total > {round_}"))
        await tenant.submit_jobset()
        for query in QUERIES:
            await wait_until(partial(has_data, query))

        (group,) = (await query_prometheus(prometheus_port, "rules"))["groups"]
        assert {rule["health"] for rule in group["rules"]} == {"ok"}
        alert_metrics = {
            name for rule in group["rules"] for name in re.findall(r"elastic_controller_\w+", rule["query"])
        }
        assert alert_metrics - {sample.name for sample in await fetch_samples(controller_port)} <= {
            "elastic_controller_api_errors_total"
        }
    finally:
        await processes.terminate("prometheus")
