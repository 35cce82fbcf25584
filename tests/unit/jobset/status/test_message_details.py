from unittest import mock

import pytest

from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.status.message_details import add_message_details
from elastic_controller.kube.conditions import Condition
from elastic_controller_api import State
from tests.support import build
from tests.support.views import build_pod
from tests.unit.jobset.status.decisions import build_decision

SCHEDULER_SAYS = ". Not every pod finds a node. The scheduler says: "


def build_unschedulable_pod(message):
    condition = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message}
    return build_pod(phase="Pending", conditions=[condition])


@pytest.mark.parametrize(
    ("state", "warning_type", "scheduler_messages", "suffix"),
    [
        (State.RUNNING, "PodsTerminating", ["no memory", "no GPU"], f"{SCHEDULER_SAYS}no GPU"),
        (State.RUNNING, "PodsTerminating", [], ""),
        (State.RUNNING, "MembersMissing", ["no GPU"], ""),
        (State.STOPPING, "PodsTerminating", ["no GPU"], ""),
    ],
)
def test_a_running_jobset_quotes_one_current_scheduler_message_unless_a_warning_does(
    state, warning_type, scheduler_messages, suffix
):
    snapshot = Snapshot(None, unschedulable_pods=list(map(build_unschedulable_pod, scheduler_messages)))
    conditions = [Condition(warning_type, True, "Test", "")]
    decision = build_decision(state, message=f"Granted{SCHEDULER_SAYS}stale", conditions=conditions)
    assert add_message_details(snapshot, "main", decision).message == f"Granted{suffix}"


@pytest.mark.parametrize(
    ("state", "expected"),
    [(State.WAITING, "Waiting in queue main"), (State.RUNNING, "It runs, and its growth waits in queue main")],
)
def test_the_default_queue_message_of_a_running_jobset_refers_to_its_growth(state, expected):
    decision = build_decision(state, message="Waiting in queue main")
    assert add_message_details(Snapshot(None), "main", decision).message == expected


@pytest.mark.parametrize(
    ("uid", "owners", "expected"),
    [
        ("known", [{"kind": "JobSet", "name": "urgent", "controller": True}], "JobSet team-a/urgent (priority 7)"),
        ("known", [], "Workload team-a/rival (priority 7)"),
        ("deleted", [], "a workload (UID: deleted)"),
    ],
)
def test_a_preemptor_that_still_exists_is_named_by_its_owner_or_else_by_its_workload(uid, owners, expected):
    raw = build.workload("rival", 1, priority=7)
    raw["metadata"] |= {"namespace": "team-a", "ownerReferences": owners}
    snapshot = Snapshot(None, lister=mock.Mock(get_workload={"known": Workload(raw)}.get))
    decision = build_decision(State.EVICTED, message=f"Preempted to accommodate a workload (UID: {uid})")
    assert add_message_details(snapshot, "main", decision).message == f"Preempted to accommodate {expected}"
