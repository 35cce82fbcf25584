import pytest

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.snapshot import Ancestors, Snapshot
from elastic_controller.jobset.policies.queue_name import (
    find_queued_parent,
    get_running_queue,
    is_jobset_or_owner_queued,
    is_queue_name_required,
    select_queue,
)
from elastic_controller.kube.kinds import JOBSET, LOCAL_QUEUE
from elastic_controller.kube.selectors import Selector
from elastic_controller.kueue import keys
from elastic_controller.kueue.config import KueueConfig
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import start_cluster
from tests.support.views import build_jobset, build_workload


def test_without_the_admission_policy_a_label_does_not_change_whether_a_jobset_is_queued():
    cluster = start_cluster()
    cluster.api.patch(JOBSET, "js", {"metadata": {"labels": {keys.QUEUE_NAME: None}}})
    cluster.scale_jobset(20)
    assert (cluster.run_until_stable().status["granted"], cluster.status["queue"]) == (1, build.QUEUE)


STARTED_STATUS = {"started": ["w"], "queue": "old", "state": "Evicted"}
UNMANAGED_NAMESPACE = {"namespace_labels": {"kubernetes.io/metadata.name": "kube-system"}}
MANAGE_ALL_JOBS = {"options": Options(manage_jobs_without_queue_name=True)}


@pytest.mark.parametrize(
    ("manifest", "stored", "cluster", "queue"),
    [
        (build.jobset(), {}, {}, "main"),
        (build.jobset(), {}, UNMANAGED_NAMESPACE, None),
        (build.jobset(), STARTED_STATUS, {}, "main"),
        (build.jobset(), STARTED_STATUS, UNMANAGED_NAMESPACE, "old"),
        (build.jobset(), {}, {"ancestors": Ancestors({"TrainJob/t": True})}, None),
        (build.jobset(), {}, {"ancestors": Ancestors({"TrainJob/t": False})}, "main"),
        (build.jobset(queue=None), {}, {}, None),
        (build.jobset(queue=None), {}, MANAGE_ALL_JOBS, ""),
        (build.jobset(queue=None, labels={keys.PREBUILT: "w"}), {}, {}, ""),
        (build.jobset(queue=None), STARTED_STATUS, {}, "old"),
        (build.jobset(queue=None), STARTED_STATUS | {"started": None}, {}, None),
        (build.jobset(queue=None), STARTED_STATUS | {"state": "Suspended"}, {}, None),
        (build.jobset(queue=None), STARTED_STATUS | {"state": "Waiting"}, {}, "old"),
        (build.jobset(queue=None, suspend=True), STARTED_STATUS, {}, None),
        (build.jobset(queue=None), {}, {"has_default_queue": True}, "default"),
        (build.jobset(queue=None), {"started": ["w"]}, {"has_default_queue": True}, None),
        (build.jobset(queue=None, suspend=True), STARTED_STATUS, {"has_default_queue": True}, "default"),
        (
            build.jobset(queue=None),
            {},
            {"has_default_queue": True, "ancestors": Ancestors({"TrainJob/t": False})},
            None,
        ),
    ],
)
def test_which_queue_a_jobset_joins(manifest, stored, cluster, queue):
    manifest = manifest | {"status": {"scale": stored}}
    assert select_queue(Snapshot(manifest, **cluster), JobSet(manifest)) == queue


@pytest.mark.parametrize(
    ("ancestors", "cluster", "parent"),
    [
        (Ancestors({"A/low": True, "B/mid": True, "C/top": False}), {}, "B/mid"),
        (Ancestors({"A/low": True, "B/mid": True, "C/top": False}), MANAGE_ALL_JOBS, "C/top"),
        (Ancestors({"A/low": True}, missing="B/lost"), {}, "B/lost"),
        (Ancestors({"A/low": True}), UNMANAGED_NAMESPACE, None),
    ],
)
def test_the_topmost_queued_owner_is_the_parent(ancestors, cluster, parent):
    assert find_queued_parent(Snapshot({}, ancestors=ancestors, **cluster)) == parent


def test_kueues_own_setting_holds_a_jobset_that_names_no_queue():
    cluster = FakeCluster(
        build.jobset(queue=None), kueue_settings={"manageJobsWithoutQueueName": True}
    ).run_until_stable()
    assert (cluster.pods, cluster.status["state"]) == (set(), "Waiting")
    assert f"give it the label {keys.QUEUE_NAME}" in cluster.get_condition("Granted")["message"]
    assert cluster.configure_kueue().run_until_stable().status["ready"] == 1


def test_kueues_setting_stops_nothing_that_runs_and_holds_only_in_its_namespaces():
    cluster = start_cluster(queue=None)
    pods = cluster.pods
    assert cluster.configure_kueue(manageJobsWithoutQueueName=True).run_until_stable().pods == pods
    elsewhere = {"manageJobsWithoutQueueName": True, "managedJobsNamespaceSelector": {"matchLabels": {"batch": "yes"}}}
    assert FakeCluster(build.jobset(queue=None), kueue_settings=elsewhere).run_until_stable().status["ready"] == 1


def test_a_held_jobset_joins_a_default_queue_that_appears():
    cluster = FakeCluster(build.jobset(queue=None), **MANAGE_ALL_JOBS).run_until_stable()
    assert cluster.pods == set()
    cluster.create(
        LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": "default"}, spec={"clusterQueue": cluster.cluster_queue})
    )
    assert (cluster.run_until_stable().status["queue"], cluster.status["ready"]) == ("default", 1)


@pytest.mark.parametrize(("labels", "is_required"), [({"batch": "yes"}, True), ({"batch": "no"}, False), (None, False)])
def test_kueues_namespace_selector_is_matched_against_the_namespaces_labels(labels, is_required):
    config = KueueConfig(None, None, True, Selector.parse("batch=yes"), frozenset(), None)
    assert is_queue_name_required(Snapshot({}, kueue_config=config, namespace_labels=labels)) == is_required


@pytest.mark.parametrize(
    ("label", "stored", "has_owner_label", "is_queued"),
    [
        (None, {}, False, False),
        ("main", {}, False, True),
        (None, {"queue": "main"}, False, True),
        (None, {"parent": "TrainJob/t"}, False, True),
        (None, {}, True, True),
    ],
)
def test_a_jobset_is_queued_by_its_label_its_status_or_an_owners_label(label, stored, has_owner_label, is_queued):
    snapshot = Snapshot({}, ancestors=Ancestors({"TrainJob/t": has_owner_label}))
    assert is_jobset_or_owner_queued(snapshot, build_jobset(queue=label, stored=stored)) == is_queued


@pytest.mark.parametrize(
    ("stored", "workload_state", "queue"),
    [
        ({}, "admitted", "main"),
        ({"state": "Running"}, "admitted", "main"),
        ({"state": "Running"}, "pending", None),
        ({"state": "Waiting"}, "admitted", None),
        ({"state": "Running", "queue": "old"}, "admitted", "old"),
    ],
)
def test_a_running_jobset_recovers_a_lost_queue_from_its_admitted_workload(stored, workload_state, queue):
    assert get_running_queue(build_jobset(stored=stored).status.scale, [build_workload(workload_state)]) == queue
