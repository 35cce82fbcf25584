"""Third-party senders: the CloudEvents SDK and Knative."""

import base64
import json

import orjson
from cloudevents.core.bindings.http import HTTPMessage, from_structured_event, to_binary_event, to_structured_event
from cloudevents.core.v1.event import CloudEvent

from elastic_controller.kube.kinds import TASK
from elastic_controller.kube.objects import Kind
from tests.support.pools import build_event_headers, build_worker_template
from tests.support.waits import wait_until

CLUSTER_ROLE = Kind("rbac.authorization.k8s.io/v1", "ClusterRole", "clusterroles")
SIMULATED = {"queue": None, "template": build_worker_template(local=False)}
TRACEPARENT = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"


async def test_a_worker_gets_the_event_that_the_sdk_sent_in_either_mode(tenant, pool):
    await pool.create_pool(minWorkers=1, **SIMULATED)
    (token,) = await pool.create_worker_tokens(1)
    payloads = [("application/json", {"a": ["é", None, 1.5]}), ("text/plain", "naïve"), ("image/png", b"valid UTF-8")]
    for mode in (to_binary_event, to_structured_event):
        for content_type, data in payloads:
            attributes = {"type": "t", "source": "/a b", "subject": '100% "é"', "datacontenttype": content_type}
            sent = CloudEvent(attributes | {"myextension": "yes"}, data)
            message = mode(sent)
            assert (await pool.send_request("POST", pool.url, headers=message.headers, data=message.body)).status == 202
            event, attempt = await pool.claim_task(token)
            received = from_structured_event(HTTPMessage({}, json.dumps(event).encode()))
            assert (received.get_attributes(), received.get_data()) == (sent.get_attributes(), data)
            await pool.send_request("POST", f"{attempt}/succeeded", token)


async def test_event_is_unchanged_unless_the_worker_needs_the_traceparent_in_it(tenant, pool):
    await pool.create_pool(minWorkers=1, **SIMULATED)
    headers = build_event_headers("1", traceparent=TRACEPARENT) | {"Content-Type": "application/octet-stream"}
    await pool.send_request("POST", pool.url, headers=headers, data=b"hi")
    expected = {"specversion": "1.0", "type": "test", "source": "test", "id": "1"}
    expected |= {"datacontenttype": "application/octet-stream", "data_base64": base64.b64encode(b"hi").decode()}
    (token,) = await pool.create_worker_tokens(1)
    assert json.loads((await pool.send_request("POST", f"{pool.url}/claim?unchanged=true", token)).text) == expected
    assert (await pool.claim_task(token))[0] == expected | {"traceparent": TRACEPARENT}


async def test_the_api_server_keeps_no_record_for_each_key_of_an_event_or_a_result(tenant, pool):
    """With a `managedFields` entry for each key, a large event takes seconds to store."""
    await pool.create_pool(minWorkers=1, **SIMULATED)
    keys = {f"k{number}": 0 for number in range(5000)}
    task, (token,) = await pool.submit_task("1", **keys), await pool.create_worker_tokens(1)
    _, attempt = await pool.claim_task(token)
    await pool.send_request("POST", f"{attempt}/succeeded", token, json=keys)
    stored = await tenant.get(TASK, task)
    assert (stored["spec"]["event"]["data"], stored["status"]["result"]) == (keys, keys)
    assert len(orjson.dumps(stored["metadata"]["managedFields"])) < 2000


async def test_knatives_resolver_role_comes_to_cover_pools(tenant):
    aggregation = {"clusterRoleSelectors": [{"matchLabels": {"duck.knative.dev/addressable": "true"}}]}
    await tenant.client.create(
        CLUSTER_ROLE, CLUSTER_ROLE.build_object({"name": "addressable-resolver"}, aggregationRule=aggregation)
    )

    async def get_rules():
        return (await tenant.client.get(CLUSTER_ROLE, "", "addressable-resolver")).get("rules")

    (rule,) = await wait_until(get_rules)
    assert ("workerpools" in rule["resources"], rule["verbs"]) == (True, ["get", "list", "watch"])
