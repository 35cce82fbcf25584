import pytest

from elastic_controller.cli.quota.usage_report import Demand, build_rows
from elastic_controller.kube.kinds import COHORT
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.cohort_tree import build_cohort_leaves
from tests.support import build

CPU_KEY = "cpu", "a"


def build_status(groups, active=None):
    conditions = [{"type": "EffectiveQuotaActive", "status": active}] if active else []
    return {"status": {"effectiveQuotas": {"resourceGroups": groups}, "conditions": conditions}}


@pytest.mark.parametrize(
    ("status", "expected"),
    [
        ({}, 1),
        (build_status(build.resource_groups(a=8)), 8),
        (build_status(build.resource_groups(a=8), "True"), 8),
        (build_status(build.resource_groups(a=8), "False"), 1),
        (build_status([]), 0),
    ],
)
def test_effective_quotas_replace_those_of_a_queue_and_a_cohort_until_they_expire(status, expected):
    queue = ClusterQueue(build.cluster_queue("x", {"a": 1}, cohortName="all") | status)
    cohort = COHORT.build_object({"name": "all"}, spec={"resourceGroups": build.resource_groups(a=1)}) | status
    node = build_cohort_leaves(queue, [queue], [cohort])["x"]
    assert (node.subtree_quota[CPU_KEY], node.compute_capacity(CPU_KEY)) == (1000 * expected, 2000 * expected)
    assert sum(row["quota"] for row in build_rows([queue], Demand())) == expected
    assert queue.flavors == ({"a"} if expected else set())
