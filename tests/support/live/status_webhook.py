"""A validating webhook on loopback that delays or denies Kueue's status writes, which makes its races deterministic."""

import asyncio
import base64
import ssl
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import CONFIG_MAP, WORKLOAD
from elastic_controller.kube.objects import Kind
from elastic_controller.sandbox.processes import LOOPBACK, reserve_port
from tests.support.waits import wait_until

_CONFIGURATION = Kind(
    "admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "validatingwebhookconfigurations"
)


@dataclass
class Interception:
    is_reached: bool = False
    is_allowed: bool = True
    released: asyncio.Event = field(default_factory=asyncio.Event)

    async def wait_until_reached(self):
        await wait_until(lambda: self.is_reached)

    def release(self, is_allowed=True):
        self.is_allowed = is_allowed
        self.released.set()


class StatusWebhook:
    def __init__(self):
        self.interceptions = {}
        self.is_active = False

    def intercept(self, name, condition_type):
        """Blocks the first write that sets `condition_type` to true on the Workload `name`, until it is released."""
        self.interceptions[name, condition_type] = Interception()
        return self.interceptions[name, condition_type]

    async def handle_review(self, request):
        review, is_allowed = await request.json(), True
        written, self.is_active = review["request"]["object"], True
        for (name, condition_type), interception in list(self.interceptions.items()):
            if name == review["request"]["name"] and is_true(written, condition_type) and not interception.is_reached:
                interception.is_reached = True
                await interception.released.wait()
                is_allowed = interception.is_allowed
        response = {"uid": review["request"]["uid"], "allowed": is_allowed}
        return web.json_response({"apiVersion": review["apiVersion"], "kind": review["kind"], "response": response})


def _build_configuration(namespace, port, certificate):
    status_rule = {"apiGroups": [WORKLOAD.group], "resources": ["workloads/status"], "operations": ["UPDATE"]}
    probe_rule = {"apiGroups": [""], "resources": [CONFIG_MAP.plural], "operations": ["CREATE"]}
    webhook = {
        "name": "status.example.com",
        "clientConfig": {"url": f"https://{LOOPBACK}:{port}/", "caBundle": base64.b64encode(certificate).decode()},
        "rules": [rule | {"apiVersions": ["*"]} for rule in (status_rule, probe_rule)],
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace}},
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "timeoutSeconds": 30,
    }
    return _CONFIGURATION.build_object({"name": namespace}, webhooks=[webhook])


@asynccontextmanager
async def serve_status_webhook(tenant):
    webhook, directory, port = StatusWebhook(), tenant.sandbox.plane.directory, reserve_port()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(directory / "tls.crt", directory / "tls.key")
    application = web.Application()
    application.router.add_post("/", webhook.handle_review)
    runner = web.AppRunner(application)
    await runner.setup()
    await web.TCPSite(runner, LOOPBACK, port, ssl_context=context).start()
    certificate = (directory / "tls.crt").read_bytes()
    await tenant.client.create(_CONFIGURATION, _build_configuration(tenant.namespace, port, certificate))

    async def probe_webhook():
        await tenant.create(CONFIG_MAP, CONFIG_MAP.build_object({"generateName": "probe-"}))
        return webhook.is_active

    try:
        await wait_until(probe_webhook)
        yield webhook
    finally:
        for interception in webhook.interceptions.values():
            interception.release()
        await tenant.client.delete(_CONFIGURATION, "", tenant.namespace)
        await runner.cleanup()
