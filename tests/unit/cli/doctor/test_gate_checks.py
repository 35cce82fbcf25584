from elastic_controller.cli.doctor.gate_checks import check_gates
from elastic_controller.kube.kinds import CLUSTER_QUEUE
from tests.support import build


class FakeClient:
    def __init__(self, *queues):
        self._queues = list(queues)

    async def get_path(self, path):
        """Returns None for Cohorts, as the client does for a kind that is not served."""
        return {"items": self._queues} if path == CLUSTER_QUEUE.build_path("") else None


async def get_problems(client, configuration, *arguments):
    return [result.finding async for result in check_gates(client, configuration, arguments) if result.level != "ok"]


async def test_effective_quotas_are_a_problem_only_with_their_gate_off():
    queue = build.cluster_queue("stale", {"a": 1}) | {"status": {"effectiveQuotas": {"resourceGroups": []}}}
    client = FakeClient(queue, build.cluster_queue("plain", {"a": 1}))
    (finding,) = await get_problems(client, {})
    assert finding.endswith("status.effectiveQuotas of these clusterqueues: stale")
    assert await get_problems(client, {}, "--feature-gates=DynamicQuotaOrchestration=true") == []


async def test_gates_in_both_the_flag_and_the_configuration_are_a_problem():
    findings = await get_problems(FakeClient(), {"featureGates": {"A": True}}, "--feature-gates=B=true")
    assert findings == ["Kueue does not start with both --feature-gates and featureGates"]
