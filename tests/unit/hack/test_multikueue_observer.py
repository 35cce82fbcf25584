"""The MultiKueue observer reports quota violations, and deletions and stops that have no cause."""

from elastic_controller.jobset.model import names
from elastic_controller.kueue import keys
from hack.conformance import steps
from hack.conformance.multikueue import observer
from hack.conformance.multikueue.histories import ClusterStep

JOBSET_COPY = {"metadata": {"name": "js", "uid": "js", "labels": {keys.MULTIKUEUE_ORIGIN: "multikueue"}}}


def build_workload_event(count):
    metadata = {"name": "jobset-js-1", "uid": "workload", "ownerReferences": [{"uid": "js", "name": "js"}]}
    status = {
        "conditions": [{"type": "QuotaReserved", "status": "True"}],
        "admission": {"podSetAssignments": [{"count": count}]},
    }
    return "Workload", {"metadata": metadata, "spec": {"podSets": [{"count": count}]}, "status": status}, False


def build_pod_event(index, is_deleted=False):
    labels = {names.JOBSET_NAME: "js", names.JOBSET_UID: "js", names.JOB_INDEX: str(index)}
    metadata = {
        "name": f"js-{index}",
        "uid": str(index),
        "labels": labels,
        "annotations": {names.COMPLETION_INDEX: "0"},
    }
    return "Pod", {"metadata": metadata}, is_deleted


def list_findings(*events, operation=None):
    all_events = [
        ("JobSet", JOBSET_COPY, False),
        build_workload_event(2),
        build_pod_event(0),
        build_pod_event(1),
        *events,
    ]
    changes = [observer.Change("worker-1", index, 10.0 * index, *event) for index, event in enumerate(all_events)]
    return [
        each.message
        for each in observer.replay_changes(changes, [(35, ClusterStep("manager", operation))] if operation else [])
    ]


def test_pods_beyond_their_grant_and_grants_beyond_the_quota():
    assert list_findings() == []
    assert list_findings(build_pod_event(2)) == ["worker-1: js has 3 pods on a grant of 2"]
    assert list_findings(build_workload_event(8)) == ["worker-1: grants of 8 are on a quota of 7"]


def test_a_running_copy_needs_a_cause_to_be_deleted():
    deletion = "JobSet", JOBSET_COPY, True
    assert list_findings(deletion, operation=steps.Scale("js", 4)) == [
        "worker-1: the running copy of js was deleted without a cause"
    ]
    assert list_findings(deletion, operation=steps.Suspend("js", True)) == []


def test_a_shrink_allows_only_pods_beyond_the_new_size_to_stop():
    assert list_findings(build_pod_event(1, is_deleted=True), operation=steps.Scale("js", 1)) == []
    assert list_findings(build_pod_event(0, is_deleted=True), operation=steps.Scale("js", 1)) == [
        "worker-1: js-0 was stopped without a cause"
    ]
