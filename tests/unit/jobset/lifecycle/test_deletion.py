from dataclasses import replace
from datetime import timedelta

import pytest

from elastic_controller.jobset.lifecycle.deletion import clean_up_deleted_jobset
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import format_timestamp
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_pod_names, start_cluster
from tests.support.objects import get_name


@pytest.mark.parametrize(("finalizer", "pods_left"), [("example.com/backup", 0), ("orphan", 1)])
def test_deletion_behind_a_finalizer_frees_the_quota_unless_it_orphans(finalizer, pods_left):
    cluster = start_cluster()
    cluster.api.patch(JOBSET, "js", {"metadata": {"finalizers": [finalizer]}})
    cluster.api.delete(JOBSET, "js")
    cluster.run_until_stable()
    assert len(get_pod_names(cluster)) == len(cluster.workloads) == pods_left


def test_what_was_orphaned_survives_a_store_that_still_shows_its_owner():
    cluster = FakeCluster(build.jobset()).run_until_stable()
    for kind in (JOB, WORKLOAD):
        cluster.api.patch(kind, get_name(cluster.api.list_objects(kind)[0]), {"metadata": {"ownerReferences": None}})
    cluster.api.delete(JOBSET, "js")
    cluster.deliver_events(JOBSET)
    version, writes = cluster.api.version, cluster.client.writes
    cluster.reconcile()
    assert (cluster.api.version, cluster.client.writes) == (version, writes + 1)


def test_a_workload_that_we_did_not_make_outlasts_a_jobset_that_the_store_does_not_show():
    cluster = FakeCluster()
    owner = {"apiVersion": JOBSET.api_version, "kind": JOBSET.name, "name": "js", "uid": "new", "controller": True}
    cluster.create(WORKLOAD, apply_merge_patch(build.workload("theirs", 1), {"metadata": {"ownerReferences": [owner]}}))
    assert cluster.run_controller().client.writes == 0


def test_a_vanished_jobsets_quota_waits_for_a_pod_that_outlives_its_job():
    cluster = start_cluster()
    cluster.api.delete(JOB, "js-w-0")
    cluster.api.delete(JOBSET, "js")
    assert len(cluster.run_until_stable(stops_pods=False).workloads) == 1
    assert cluster.run_until_stable().workloads == []


def test_a_terminating_jobset_keeps_no_job_for_its_completions():
    cluster = start_cluster(build.rjob(completions=3))
    cluster.finish_pod(get_name(cluster.get_active_pod("js-w-0"))).run_until_stable()
    cluster.api.patch(JOBSET, "js", {"metadata": {"finalizers": ["example.com/backup"]}})
    cluster.api.delete(JOBSET, "js")
    assert cluster.run_until_stable().jobs == []


@pytest.fixture(scope="module")
def cluster_with_terminating_pod():
    """One of the two pods is gone. The other began to terminate at `cluster.api.now`."""
    cluster = start_cluster(build.rjob("w", 2))
    cluster.api.remove(POD, get_name(cluster.get_active_pod("js-w-0")))
    cluster.api.delete(POD, get_name(cluster.get_active_pod("js-w-1")))
    return cluster


def plan_cleanup(cluster, seconds, **snapshot_fields):
    fields = {"jobset": None, "jobs": [], "workloads": [], "pods": cluster.api.list_objects(POD), **snapshot_fields}
    now = cluster.api.now + timedelta(seconds=seconds)
    return clean_up_deleted_jobset(replace(cluster.build_snapshot(), **fields), now).writes


@pytest.mark.parametrize(
    ("sequence", "seconds", "counts"), [("0", 0, []), ("0", 120, [1]), ("3", 120, [1]), (None, 120, [])]
)
def test_a_deleted_jobsets_own_workload_is_lowered_to_its_stuck_pods(
    cluster_with_terminating_pod, sequence, seconds, counts
):
    cluster = cluster_with_terminating_pod
    metadata = {"deletionTimestamp": format_timestamp(cluster.api.now), "annotations": {names.SEQUENCE: sequence}}
    writes = plan_cleanup(cluster, seconds, workloads=[apply_merge_patch(cluster.holder, {"metadata": metadata})])
    assert [write.changes["spec"]["podSets"][0]["count"] for write in writes] == counts


@pytest.mark.parametrize(("has_pods", "released"), [(True, ["pending"]), (False, ["reserved", "pending"])])
def test_only_a_reserved_copy_keeps_its_finalizer_until_the_pods_are_gone(
    cluster_with_terminating_pod, has_pods, released
):
    cluster = cluster_with_terminating_pod
    metadata = {"deletionTimestamp": format_timestamp(cluster.api.now), "finalizers": [names.COPY_FINALIZER]}
    copies = [
        apply_merge_patch(cluster.holder, {"metadata": metadata | {"name": "reserved"}}),
        apply_merge_patch(cluster.holder, {"metadata": metadata | {"name": "pending"}, "status": None}),
    ]
    writes = plan_cleanup(cluster, 0, copies=copies, pods=cluster.api.list_objects(POD) if has_pods else [])
    assert [(get_name(write.obj), write.changes) for write in writes] == [
        (name, {"metadata": {"finalizers": []}}) for name in released
    ]
