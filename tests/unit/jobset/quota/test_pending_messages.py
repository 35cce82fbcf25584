import pytest

from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.pending_messages import describe_pending_workload
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch

CHECKS = [
    {"name": "a", "state": "Ready"},
    {"name": "b", "state": "Pending"},
    {"name": "c", "state": "Retry", "message": "later"},
]

AWAITING_EVALUATION_AFTER_AN_EVICTION = [
    {"type": "QuotaReserved", "status": "False", "reason": "PendingEvaluation", "message": "is pending evaluation"},
    {"type": "Evicted", "status": "True", "reason": "Preempted", "message": "Preempted for another"},
]


@pytest.mark.parametrize(
    ("change", "ending"),
    [
        ({}, "Waiting in queue main"),
        ({"spec": {"active": False}}, "set its spec.active to true to go on"),
        ({"spec": {"queueName": None}}, "give it the label kueue.x-k8s.io/queue-name"),
        ({"metadata": {"annotations": {keys.GATED_BY: "x.io/y"}}}, f"have left the annotation {keys.GATED_BY}"),
        ({"status": {"conditions": [{"type": "QuotaReserved", "status": "False", "message": "no room"}]}}, "no room"),
        ({"status": {"conditions": AWAITING_EVALUATION_AFTER_AN_EVICTION}}, "Preempted for another"),
        (
            {"status": {"conditions": [{"type": "QuotaReserved", "status": "True"}], "admissionChecks": CHECKS}},
            "checks. b: Pending; c: later",
        ),
    ],
)
def test_the_cause_is_named(change, ending):
    assert describe_pending_workload(Workload(apply_merge_patch(build.workload("w", 1), change))).endswith(ending)
