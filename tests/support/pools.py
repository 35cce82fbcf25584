"""One test's WorkerPool, with real workers and an authorized caller."""

import json
import ssl
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import aiohttp

from elastic_controller.kube.kinds import JOBSET, POD, TASK, WORKER_POOL
from elastic_controller.kube.objects import get_nested
from elastic_controller.kueue import keys
from elastic_controller.pool.model.keys import WORKER_AUDIENCE
from elastic_controller.sandbox import nodes
from tests.support import build
from tests.support.commands import COMMAND, run_command
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.support.waits import wait_until

WORKER_COMMAND = ["elastic-controller-worker"]


class HttpResponse(NamedTuple):
    status: int
    text: str
    location: str | None


def build_worker_template(function="handle", *flags, local=True, **variables):
    pod = build.pod(annotations={nodes.RUN_LOCALLY: "true"} if local else None)
    variables = ({"PYTHONPATH": str(Path(__file__).parent)} if local else {}) | variables
    env = [{"name": name, "value": value} for name, value in variables.items()]
    pod["spec"]["containers"][0] |= {"command": [*WORKER_COMMAND, f"handler:{function}", *flags], "env": env}
    return pod


def build_event_headers(id_, source="test", **extra_headers):
    return {"ce-specversion": "1.0", "ce-type": "test", "ce-source": source, "ce-id": id_, **extra_headers}


@dataclass
class PoolFixture:
    tenant: object
    token: str
    name: str = "pool"
    url: str = ""
    ssl: object = True

    async def create_pool(self, queue=build.QUEUE, **spec):
        metadata = {"name": self.name, "labels": {keys.QUEUE_NAME: queue} if queue else {}}
        await self.tenant.create(
            WORKER_POOL, WORKER_POOL.build_object(metadata, spec={"template": build_worker_template(), **spec})
        )
        await self.read_address()
        return self

    async def read_address(self):
        address = await wait_until(lambda: self.get_status("address"))
        self.url = address["url"]
        self.ssl = ssl.create_default_context(cadata=address["CACerts"]) if "CACerts" in address else True

    async def get_status(self, field):
        return get_nested(await self.tenant.get(WORKER_POOL, self.name), "status", field)

    async def wait_for_condition(self, type_, reason):
        """Waits until the condition `type_` has `reason`, and returns its message."""
        found = {}

        async def get_value():
            found.update(get_raw_condition(await self.tenant.get(WORKER_POOL, self.name), type_))
            return found.get("reason")

        await wait_until(get_value, reason)
        return found["message"]

    async def wait_until_loaded(self, count):
        """Waits until there are exactly `count` workers, all loaded, and returns the UIDs of their pods."""

        async def get_value():
            return [await self.get_status(field) for field in ("workers", "loaded")]

        await wait_until(get_value, [count, count])
        return await self.get_pod_uids()

    async def get_pod_uids(self):
        return {get_uid(pod) for pod in await self.tenant.list_objects(POD, f"elastic-controller.io/pool={self.name}")}

    async def run_task_command(self, *arguments, status=0):
        """Runs `elastic-controller task`."""
        connection_flags = [
            f"--kubeconfig={self.tenant.sandbox.plane.kubeconfig}",
            f"--namespace={self.tenant.namespace}",
        ]
        return await run_command(*COMMAND, "task", *arguments, *connection_flags, status=status)

    async def edit_pool(self, **spec):
        await self.tenant.patch(WORKER_POOL, self.name, {"spec": spec})

    async def send_request(self, method, url, token=None, headers=None, **options):
        token = self.token if token is None else token
        headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
        async with (
            aiohttp.ClientSession() as session,
            session.request(method, url, headers=headers, ssl=self.ssl, **options) as response,
        ):
            return HttpResponse(response.status, await response.text(), response.headers.get("Location"))

    async def send_as_caller(self, method, path="", url=None, **options):
        """Reads the address again if an upgrade has enabled TLS since the pool was created."""
        response = await self.send_request(method, (url or self.url) + path, **options)
        if response.status == 400 and "requires TLS" in response.text:
            await self.read_address()
            return await self.send_request(method, (url or self.url) + path, **options)
        return response

    async def submit_task(self, id_, source="test", headers=None, url=None, **data):
        """Returns the task's name."""
        response = await self.send_as_caller(
            "POST", url=url, headers=build_event_headers(id_, source, **headers or {}), json=data
        )
        assert response.status == 202, response
        return response.location.rpartition("/")[2]

    async def get_task(self, task):
        response = await self.send_as_caller("GET", f"/tasks/{task}")
        assert response.status == 200, response
        return json.loads(response.text)

    async def wait_for_phase(self, task, phase, **fields):
        """Waits until the status of `task` has `phase` and `fields`, and returns that status."""
        status = {}

        async def get_value():
            status.clear()
            status.update((await self.tenant.get(TASK, task))["status"])
            return {key: status.get(key) for key in ("phase", *fields)}

        await wait_until(get_value, {"phase": phase, **fields})
        return status

    async def list_worker_names(self):
        return await self.tenant.list_names(JOBSET)

    async def create_worker_tokens(self, count):
        """Returns tokens for `count` simulated worker pods, oldest first, so that the test can act as the workers."""

        async def list_pods():
            found = await self.tenant.list_objects(POD, f"elastic-controller.io/pool={self.name}")
            return len(found) == count and found

        return [await self.create_pod_token(pod) for pod in await wait_until(list_pods)]

    async def create_pod_token(self, pod, audience=WORKER_AUDIENCE):
        bound = {"kind": "Pod", "name": get_name(pod), "uid": get_uid(pod)}
        return await self.tenant.sandbox.plane.create_token(
            self.tenant.namespace, "default", audiences=[audience], boundObjectRef=bound
        )

    async def claim_task(self, token, url=None):
        """Returns the event and the attempt's URL."""
        response = await self.send_request("POST", f"{url or self.url}/claim", token)
        assert response.status == 200, response
        return json.loads(response.text), (url or self.url).partition("/v1/")[0] + response.location
