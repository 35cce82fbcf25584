from random import Random

import pytest

from elastic_controller.jobset.lifecycle.adoption import adopt_jobs, check_name_conflicts
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import Grant
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.kube.kinds import JOB, JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_annotation, get_controller_reference, get_label
from tests.support import build, serializations
from tests.support.contexts import build_context
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import assert_steady_state, count_granted_pods, fail_job, get_job_uids
from tests.support.objects import get_name, get_uid
from tests.unit.jobset.lifecycle.prepared_states import start_second_stage


def orphan_children(cluster):
    for kind in (JOB, WORKLOAD):
        for obj in cluster.api.list_objects(kind):
            cluster.api.patch(kind, get_name(obj), {"metadata": {"ownerReferences": None}})
    cluster.api.remove(JOBSET, "js")
    return cluster.run_until_stable()


def recreate_jobset(manifest, new_manifest=None, quota=8):
    cluster = orphan_children(FakeCluster(manifest, {"a": quota}).run_until_stable())
    cluster.submit_jobset(new_manifest or manifest)
    return cluster


@pytest.mark.parametrize("writes_before_a_crash", range(9))
@pytest.mark.parametrize("queue", [build.QUEUE, None])
def test_matching_children_are_adopted_and_no_pod_stops(queue, writes_before_a_crash):
    cluster = recreate_jobset(
        build.jobset(serializations.build_full_replicated_job(), queue=queue),
        build.jobset(serializations.build_random_serialization(Random(3)), queue=queue),
    )
    before = cluster.pods
    cluster.client.fault = ("crash", writes_before_a_crash)
    assert_steady_state(cluster)
    assert (cluster.pods, cluster.status["ready"], count_granted_pods(cluster)) == (before, 2, 2 if queue else 0)
    assert {get_controller_reference(job)["uid"] for job in cluster.api.list_objects(JOB)} == {get_uid(cluster.jobset)}


def test_adopted_jobs_can_be_scaled_and_adopted_again():
    manifest = build.jobset(build.rjob("w", 2), scale={"minReplicas": 1})
    cluster = recreate_jobset(manifest).run_until_stable().scale_jobset(4).run_until_stable()
    pods = cluster.pods
    orphan_children(cluster).submit_jobset(apply_merge_patch(manifest, {"spec": {"scale": {"replicas": 4}}}))
    assert (
        assert_steady_state(cluster).pods,
        len(pods),
        count_granted_pods(cluster),
        cluster.get_condition("MembersMissing"),
    ) == (pods, 4, 4, {})
    assert (len(cluster.scale_jobset(1).run_until_stable().pods), count_granted_pods(cluster)) == (1, 1)


@pytest.mark.parametrize("is_deleted", [False, True])
def test_the_quota_stays_until_the_adopted_pods_are_gone(is_deleted):
    cluster = (
        recreate_jobset(build.jobset(build.rjob("w", 2)))
        .run_until_stable()
        .scale_jobset(3)
        .run_until_stable()
        .scale_jobset(2)
        .run_until_stable()
    )
    if is_deleted:
        for kind, name in ((JOB, "js-w-0"), (JOB, "js-w-1"), (JOBSET, "js")):
            cluster.api.remove(kind, name)
    else:
        cluster.edit_jobset(suspend=True)
    assert (len(cluster.run_until_stable(stops_pods=False).pods), count_granted_pods(cluster)) == (2, 2)
    assert cluster.advance_time(10).run_until_stable().workloads == []


@pytest.mark.parametrize("manifest", [build.jobset(suspend=True), build.jobset(queue="full")])
def test_the_jobs_are_left_alone_until_there_is_a_grant(manifest):
    cluster = recreate_jobset(build.jobset(), manifest)
    before = cluster.api.list_objects(JOB)
    assert (assert_steady_state(cluster).api.list_objects(JOB), len(cluster.pods)) == (before, 1)


@pytest.mark.parametrize(
    "change", [lambda cluster: cluster.set_quota(b=8), FakeCluster.add_topology], ids=["flavor", "topology"]
)
def test_jobs_that_were_placed_otherwise_than_the_grant_says_are_replaced(change):
    cluster = change(recreate_jobset(build.jobset()))
    before = cluster.pods
    assert (assert_steady_state(cluster).status["ready"], cluster.pods & before) == (1, set())


@pytest.mark.parametrize("writes_before_a_crash", range(8))
def test_jobs_are_stopped_before_the_grant_if_their_successor_lacks_nodes(writes_before_a_crash):
    manifest = build.jobset(build.rjob("w", 4, template=build.topology_pod(required_topology=build.RACK)))
    cluster = (
        FakeCluster(manifest, {"a": 16})
        .add_topology(racks=1)
        .run_until_stable()
        .finish_job("js-w-0")
        .run_until_stable()
    )
    pods = cluster.pods
    orphan_children(cluster).add_competing_workload(
        2, topologyRequest={"required": build.RACK}
    ).run_until_stable().submit_jobset(manifest)
    cluster.client.fault = ("crash", writes_before_a_crash)
    assert (len(pods), assert_steady_state(cluster).pods, cluster.jobs, cluster.status["state"]) == (
        3,
        set(),
        ["js-w-0"],
        "Waiting",
    )
    cluster.api.remove(WORKLOAD, "rival")
    assert (len(assert_steady_state(cluster).pods), count_granted_pods(cluster)) == (3, 3)


def test_jobs_under_topology_run_on_while_their_successor_lacks_only_quota():
    manifest = build.jobset(build.rjob("w", 2))
    cluster = FakeCluster(manifest).add_topology().run_until_stable()
    pods = cluster.pods
    orphan_children(cluster).set_quota(a=1).submit_jobset(manifest)
    assert (assert_steady_state(cluster).pods, cluster.status["state"]) == (pods, "Waiting")


def test_the_new_jobset_has_restarts_of_its_own():
    manifest = build.jobset(failurePolicy={"maxRestarts": 1})
    cluster = orphan_children(fail_job(FakeCluster(manifest).run_until_stable(), "js-w-0").run_until_stable())
    cluster.submit_jobset(manifest)
    assert fail_job(cluster.run_until_stable(), "js-w-0").run_until_stable().status["ready"] == 1
    assert fail_job(cluster, "js-w-0").run_until_stable().status["state"] == "Failed"


def test_a_succeeded_job_does_not_run_again():
    cluster = orphan_children(
        FakeCluster(build.jobset(build.rjob("w", 2))).run_until_stable().finish_job("js-w-0").run_until_stable()
    )
    cluster.submit_jobset(build.jobset(build.rjob("w", 2)))
    assert (len(assert_steady_state(cluster).pods), count_granted_pods(cluster)) == (1, 1)


def test_jobs_of_another_template_run_on_and_the_jobset_holds_nothing_until_they_are_gone():
    cluster = recreate_jobset(build.jobset(), build.jobset(build.rjob(template=build.pod("v2"))))
    pods = cluster.pods
    granted = assert_steady_state(cluster).get_condition("Granted")
    assert (cluster.status["state"], granted["reason"], cluster.workloads, cluster.pods) == (
        "Blocked",
        "JobsLeftOver",
        [],
        pods,
    )
    assert granted["message"].endswith(f"kubectl delete jobs -n ns -l {names.JOBSET_NAME}=js")
    cluster.api.remove(JOB, "js-w-0")
    assert cluster.run_until_stable().status["ready"] == 1


def test_a_job_that_succeeded_before_an_edit_is_adopted_with_its_peers():
    edited = [build.rjob("a"), build.rjob("w", 2, template=build.pod("v2"))]
    cluster = (
        FakeCluster(build.jobset(build.rjob("a"), build.rjob("w", 2)))
        .run_until_stable()
        .finish_job("js-a-0")
        .run_until_stable()
    )
    cluster.edit_jobset(suspend=True).run_until_stable().edit_jobset(
        replicatedJobs=edited, suspend=False
    ).run_until_stable()
    pods = cluster.pods
    orphan_children(cluster).submit_jobset(build.jobset(*edited))
    assert (assert_steady_state(cluster).status["state"], cluster.pods, count_granted_pods(cluster)) == (
        "Running",
        pods,
        2,
    )


def test_only_the_conflicting_jobs_are_named_for_deletion():
    cluster = recreate_jobset(build.jobset(build.rjob("w", 2)))
    cluster.api.patch(
        JOB, "js-w-1", {"metadata": {"annotations": {names.TEMPLATE_HASH: "x", names.CANONICAL_TEMPLATE_KEY: "x"}}}
    )
    assert assert_steady_state(cluster).get_condition("Granted")["message"].endswith("kubectl delete jobs -n ns js-w-1")


RESTORED_METADATA = ("name", "labels", "annotations", "finalizers")


def restore_object(cluster, kind, obj):
    metadata = {key: value for key, value in obj["metadata"].items() if key in RESTORED_METADATA}
    cluster.create(kind, kind.build_object(metadata, spec=obj["spec"]))


@pytest.mark.parametrize(
    "order", [(JOB, JOBSET, WORKLOAD), (JOB, WORKLOAD, JOBSET), (WORKLOAD, JOBSET, JOB), (JOBSET, JOB, WORKLOAD)]
)
def test_a_backup_is_restored_in_any_order_and_runs_on_one_workload(order):
    old, cluster = FakeCluster(build.jobset(build.rjob("w", 2))).run_until_stable(), FakeCluster(quotas={"a": 0})
    cluster.api.version += 1000
    for kind in order:
        for obj in old.api.list_objects(kind):
            restore_object(cluster, kind, obj)
        cluster.run_until_stable()
    pods = assert_steady_state(cluster).pods
    assert (cluster.set_quota(a=2).run_until_stable().status["ready"], cluster.pods, count_granted_pods(cluster)) == (
        2,
        pods,
        2,
    )


def test_a_jobset_does_not_readopt_the_children_that_its_own_deletion_has_orphaned():
    cluster = FakeCluster(build.jobset()).run_until_stable()
    before = get_job_uids(cluster)
    for kind in (JOB, WORKLOAD):
        cluster.api.patch(kind, get_name(cluster.api.list_objects(kind)[0]), {"metadata": {"ownerReferences": None}})
        cluster.deliver_events(kind)
    cluster.api.remove(JOBSET, "js")
    cluster.reconcile()
    assert get_job_uids(cluster.run_until_stable()) == before


def test_the_deletion_command_names_at_most_20_conflicting_jobs():
    cluster = recreate_jobset(build.jobset(build.rjob("w", 22), queue=None))
    for job in cluster.jobs[1:]:
        hashes = {names.TEMPLATE_HASH: "x", names.CANONICAL_TEMPLATE_KEY: "x"}
        cluster.api.patch(JOB, job, {"metadata": {"annotations": hashes}})
    assert check_name_conflicts(build_context(cluster)).message.split(" -n ns ")[1].split() == cluster.jobs[1:21]


def test_the_running_jobs_of_each_stage_are_adopted_once_that_stage_is_admitted():
    cluster = start_second_stage()
    pods, manifest = cluster.pods, build.jobset(**cluster.jobset["spec"])
    orphan_children(cluster).set_quota(a=2).submit_jobset(manifest)
    jobs = cluster.run_until_stable().api.list_objects(JOB)
    assert [get_name(job) for job in jobs if not get_controller_reference(job)] == ["js-train-0", "js-train-1"]
    part = get_name(cluster.set_quota(a=3).run_until_stable().workloads[1])
    assert [get_annotation(job, names.PART) for job in cluster.api.list_objects(JOB)] == ["", "", part, part]
    assert (cluster.pods, count_granted_pods(cluster)) == (pods, 3)


@pytest.mark.parametrize(
    ("checks", "has_topology", "is_stale"), [((), False, False), (["check"], False, True), ((), True, True)]
)
def test_an_adopted_job_is_marked_stale_if_an_admission_check_or_a_topology_places_it(checks, has_topology, is_stale):
    cluster = recreate_jobset(build.jobset())
    cluster.edit_queue(admissionChecksStrategy={"admissionChecks": [{"name": check} for check in checks]})
    if has_topology:
        cluster.add_topology()
    context = build_context(cluster.run_controller().run_kueue().set_admission_checks().run_kueue())
    decision = adopt_jobs(context, Grant(context.due_size, Reason.GRANTED, "", context.persisted))
    (patch,) = (write for write in decision.plan.writes if write.kind is JOB)
    assert (patch.changes["metadata"]["annotations"][names.TEMPLATE_HASH] == names.STALE_PLACEMENT_HASH) == is_stale
    assert decision.persisted.former_uids == [get_label(patch.obj, names.JOBSET_UID)]
