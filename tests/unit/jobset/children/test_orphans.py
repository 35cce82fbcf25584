import pytest

from elastic_controller.jobset.children.orphans import are_orphans_unchanged, find_pods_to_delete
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.kube.kinds import JOB, JOBSET, POD
from elastic_controller.kube.objects import is_deleting
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_event_messages
from tests.support.grants import count_granted
from tests.support.objects import get_name
from tests.support.views import build_job, build_jobset, build_pod


def start_with_orphaned_pod(queue=None):
    """Starts two Jobs and deletes the second, orphaning its pod. Returns the cluster and that pod's name."""
    cluster = FakeCluster(build.jobset(build.rjob("w", 2), queue=queue)).run_until_stable()
    (pod,) = map(get_name, cluster.list_job_pods(cluster.api.get(JOB, "js-w-1")))
    cluster.api.patch(POD, pod, {"metadata": {"ownerReferences": None}})
    cluster.api.remove(JOB, "js-w-1")
    return cluster.run_until_stable(stops_pods=False), pod


def test_the_job_is_recreated_once_the_user_deletes_the_orphan_named_in_the_status():
    cluster, pod = start_with_orphaned_pod()
    message = cluster.get_condition("PodsOrphaned")["message"]
    assert (pod in message, "kubectl delete pod" in message, cluster.jobs) == (True, True, ["js-w-0"])
    cluster.api.delete(POD, pod)
    assert (cluster.run_until_stable().status["ready"], cluster.get_condition("PodsOrphaned")) == (2, {})


def test_the_wait_for_an_orphan_is_bounded_and_outlives_a_restart():
    cluster, pod = start_with_orphaned_pod()
    assert cluster.advance_time(200).restart_controller().run_until_stable().jobs == ["js-w-0"]
    assert cluster.advance_time(100).run_until_stable().jobs == ["js-w-0", "js-w-1"]
    assert pod in cluster.pods
    assert [pod in message for message in get_event_messages(cluster, "PodsAbandoned")] == [True]


@pytest.mark.parametrize(
    "stop",
    [lambda cluster: cluster.edit_jobset(suspend=True), lambda cluster: cluster.api.delete(JOBSET, "js")],
    ids=["suspend", "delete"],
)
def test_an_orphan_that_uses_quota_is_deleted_and_holds_the_quota_until_it_has_stopped(stop):
    cluster, pod = start_with_orphaned_pod(build.QUEUE)
    stop(cluster)
    assert count_granted(cluster.run_until_stable(stops_pods=False).workloads) == {"w": 2}
    assert is_deleting(cluster.api.get(POD, pod))
    assert (cluster.run_until_stable().workloads, cluster.pods) == ([], set())


def test_the_wait_restarts_for_another_orphan_and_not_for_a_reworded_message():
    cluster, _ = start_with_orphaned_pod()
    since = cluster.get_condition("PodsOrphaned")["lastTransitionTime"]
    cluster.advance_time(100).set_condition(
        JOBSET, "js", "PodsOrphaned", "PodOrphaned", message="reworded"
    ).run_until_stable()
    assert cluster.get_condition("PodsOrphaned")["lastTransitionTime"] == since
    cluster.api.patch(POD, get_name(cluster.get_active_pod("js-w-0")), {"metadata": {"ownerReferences": None}})
    cluster.api.remove(JOB, "js-w-0")
    assert cluster.run_until_stable().get_condition("PodsOrphaned")["lastTransitionTime"] > since


@pytest.mark.parametrize(("state", "is_deleted"), [("succeeded", True), ("failed", True), ("suspended", False)])
def test_an_active_pod_is_deleted_directly_once_its_job_has_ended(state, is_deleted):
    pods = [Pod.from_json(build_pod())]
    assert find_pods_to_delete(Snapshot(None), pods, [build_job(state=state)]) == (pods if is_deleted else [])


@pytest.mark.parametrize(("stored_digest", "expected"), [(None, True), ("0", False), ("z", False)])
def test_orphans_are_unchanged_unless_the_status_has_another_digest(stored_digest, expected):
    jobset = build_jobset(stored={"orphanedPods": stored_digest})
    assert are_orphans_unchanged(Snapshot(jobset.raw, orphaned_pods=["pod"])) is expected
