"""Any edit of a JobSet, its children or its status affects only that JobSet, and its pods can still be stopped."""

from unittest import mock

import pytest

from elastic_controller.jobset.controller import reconciler, store_metrics
from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import get_controller_reference, is_deleting
from elastic_controller.runtime.client import ApiError
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster, collect_faults
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_granted_pods,
    fail_job,
    get_job_uids,
    has_quota,
    start_cluster,
    start_elastic_cluster,
)
from tests.support.fakes.tenant_steps import edit_metadata, finish_pod, run_in_five_second_steps, start_two_jobs
from tests.support.objects import get_name, get_uid

FINALIZER = "example.com/archive"


def copy_job(cluster, name, **metadata):
    job = cluster.api.get(JOB, "js-w-0")
    cluster.api.create(JOB, apply_merge_patch(job, {"metadata": {"name": name, **metadata}, "status": None}))


def get_pod_name(cluster, prefix="js-w-1"):
    return get_name(cluster.get_active_pod(prefix))


EDITS = {
    "a finalizer": lambda cluster: edit_metadata(cluster, JOB, "js-w-1", finalizers=[FINALIZER]),
    "no template hash": lambda cluster: edit_metadata(cluster, JOB, "js-w-1", annotations={names.TEMPLATE_HASH: None}),
    "another template hash": lambda cluster: edit_metadata(
        cluster, JOB, "js-w-1", annotations={names.TEMPLATE_HASH: "NaN"}
    ),
    "another template hash and key": lambda cluster: edit_metadata(
        cluster, JOB, "js-w-1", annotations={names.TEMPLATE_HASH: "x", names.CANONICAL_TEMPLATE_KEY: "x"}
    ),
    "another template hash on every Job": lambda cluster: [
        edit_metadata(cluster, JOB, name, annotations={names.TEMPLATE_HASH: "x"}) for name in ("js-w-0", "js-w-1")
    ],
    "another index": lambda cluster: edit_metadata(cluster, JOB, "js-w-1", annotations={names.JOB_INDEX: "5000000"}),
    "the index of another Job": lambda cluster: edit_metadata(
        cluster, JOB, "js-w-1", annotations={names.JOB_INDEX: "0"}
    ),
    "no labels": lambda cluster: edit_metadata(cluster, JOB, "js-w-1", labels=None),
    "no owner": lambda cluster: edit_metadata(cluster, JOB, "js-w-1", ownerReferences=None),
    "neither labels nor an owner": lambda cluster: edit_metadata(
        cluster, JOB, "js-w-1", labels=None, ownerReferences=None
    ),
    "a wider Job": lambda cluster: cluster.api.patch(JOB, "js-w-1", {"spec": {"parallelism": 5, "completions": 5}}),
    "copies": lambda cluster: [copy_job(cluster, name) for name in ("copy", "js-w-00", "js-w-9", "js-w-5000000")],
    "a copy without labels": lambda cluster: copy_job(cluster, "copy", labels=None),
    "another template hash and an erased status": lambda cluster: [
        EDITS[name](cluster) for name in ("another template hash", "an erased status")
    ],
    "an erased status": lambda cluster: cluster.api.patch(JOBSET, "js", {"status": None}),
}
DISRUPTIVE_EDITS = {
    "no annotations": lambda cluster: edit_metadata(cluster, JOB, "js-w-1", annotations=None),
    "a later attempt": lambda cluster: edit_metadata(cluster, JOB, "js-w-1", labels={names.RESTART_ATTEMPT: "7"}),
    "a pod without an owner": lambda cluster: edit_metadata(cluster, POD, get_pod_name(cluster), ownerReferences=None),
    "a pod with another owner": lambda cluster: edit_metadata(
        cluster, POD, get_pod_name(cluster), ownerReferences=[{"controller": True, "kind": "ConfigMap", "uid": "x"}]
    ),
    "a forged record": lambda cluster: edit_metadata(
        cluster, JOB, "js-w-1", annotations={names.FINISHED_BEFORE_STOP: "0-9999"}
    ),
}
ALL_EDITS = EDITS | DISRUPTIVE_EDITS


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_after_an_edit_the_same_pods_run_and_no_others(edit):
    cluster = start_two_jobs()
    before = cluster.pods
    edit(cluster)
    assert (
        assert_steady_state(run_in_five_second_steps(cluster, 20)).pods,
        cluster.status["ready"],
        count_granted_pods(cluster),
    ) == (before, 2, 2)


@pytest.mark.parametrize("edit", DISRUPTIVE_EDITS.values(), ids=DISRUPTIVE_EDITS)
def test_after_an_edit_the_pods_keep_to_the_grant_and_the_other_job_is_untouched(edit):
    cluster = start_two_jobs()
    survivor = get_pod_name(cluster, "js-w-0")
    edit(cluster)
    assert (len(assert_steady_state(run_in_five_second_steps(cluster, 20)).pods), survivor in cluster.pods) == (
        count_granted_pods(cluster),
        True,
    )


@pytest.mark.parametrize("edit", ALL_EDITS.values(), ids=ALL_EDITS)
def test_a_preemption_right_after_an_edit_stops_every_pod_before_the_quota_goes(edit):
    cluster = start_two_jobs()
    edit(cluster)
    cluster.run_job_controller()

    def assert_pods_go_first():
        assert not (has_quota(cluster) and cluster.pods)

    cluster.add_competing_workload(2).api.after_write = assert_pods_go_first
    assert has_quota(run_in_five_second_steps(cluster, 30))


@pytest.mark.parametrize("edit", ALL_EDITS.values(), ids=ALL_EDITS)
def test_deleting_the_jobset_right_after_an_edit_frees_its_quota(edit):
    cluster = edit_metadata(start_two_jobs(), JOB, "js-w-1", finalizers=[FINALIZER])
    edit(cluster)
    cluster.api.delete(JOBSET, "js")
    assert run_in_five_second_steps(cluster, 30).api.list_objects(WORKLOAD) == []


def test_a_copy_without_an_owner_is_left_alone_and_holds_no_quota_back():
    cluster = start_two_jobs()
    copy_job(cluster, "copy", ownerReferences=None, labels=None)
    assert (has_quota(run_in_five_second_steps(cluster.add_competing_workload(2), 30)), cluster.jobs) == (
        True,
        ["copy"],
    )


def test_a_job_that_a_finalizer_keeps_is_named_and_holds_no_quota():
    cluster = edit_metadata(start_two_jobs(), JOB, "js-w-1", finalizers=[FINALIZER]).run_until_stable()
    assert (len(cluster.scale_jobset(1).run_until_stable().pods), count_granted_pods(cluster)) == (1, 1)
    assert FINALIZER in cluster.get_condition("JobsTerminating")["message"]
    run_in_five_second_steps(
        cluster.edit_jobset(suspend=True).run_until_stable().scale_jobset(2).edit_jobset(suspend=False), 70
    )
    assert (cluster.get_condition("Granted")["reason"], cluster.pods, cluster.workloads) == (
        "JobHasFinalizer",
        set(),
        [],
    )
    assert edit_metadata(cluster, JOB, "js-w-1", finalizers=None).run_until_stable().status["ready"] == 2


def test_the_pod_of_a_job_that_is_deleted_in_the_background_behind_a_finalizer_is_deleted():
    cluster = edit_metadata(start_two_jobs(), JOB, "js-w-1", finalizers=[FINALIZER])
    cluster.api.delete(JOB, "js-w-1")
    assert [name[:6] for name in run_in_five_second_steps(cluster, 10).pods] == ["js-w-0"]


def test_an_index_annotation_does_not_make_a_million_vacant_indexes():
    cluster = start_elastic_cluster(3, 1, scale={"onLoss": "Shrink"})
    edit_metadata(cluster, JOB, "js-w-1", annotations={names.JOB_INDEX: "5000000"})
    assert (assert_steady_state(cluster).status.get("members"), cluster.status["ready"]) == (None, 3)


def test_a_failed_job_with_an_edited_attempt_does_not_restart_the_jobset_for_ever():
    cluster = start_cluster(failurePolicy={"rules": [{"action": "RestartJobSetAndIgnoreMaxRestarts"}]})
    fail_job(edit_metadata(cluster, JOB, "js-w-0", labels={names.RESTART_ATTEMPT: None}), "js-w-0")
    assert assert_steady_state(cluster).jobset["status"]["restarts"] == 1


@pytest.mark.parametrize("is_in_the_template", [True, False])
@pytest.mark.parametrize("grace_seconds", [10**6, 2**63 - 1])
def test_a_grace_period_is_cut_to_the_maximum(grace_seconds, is_in_the_template):
    grace = {"terminationGracePeriodSeconds": grace_seconds}
    cluster = start_cluster(build.rjob(template=build.pod(**grace if is_in_the_template else {})))
    if not is_in_the_template:
        cluster.api.patch(POD, min(cluster.pods), {"spec": grace})
    (pod,) = cluster.edit_jobset(suspend=True).run_until_stable(stops_pods=False).api.list_objects(POD)
    assert (pod["metadata"]["deletionGracePeriodSeconds"], count_granted_pods(cluster)) == (3600, 1)
    assert cluster.restart_controller().run_until_stable().status["state"] == "Suspended"


def test_deleting_each_replacement_does_not_add_up_running_pods():
    cluster = FakeCluster(build.jobset(build.rjob(backoffLimit=100))).run_until_stable()
    for _ in range(3):
        cluster.evict_pod("js-w-0").advance_time(1).run_until_stable(stops_pods=False, skips_time=False)
    assert [pod["metadata"].get("deletionGracePeriodSeconds") for pod in cluster.api.list_objects(POD)] == [
        1,
        1,
        30,
        None,
    ]


ERASED_STATUS_CASES = {
    "scaled": lambda: start_cluster(build.rjob("w", 1)).scale_jobset(3).run_until_stable(),
    "elastic, below its size": lambda: start_elastic_cluster(8, 2, quotas={"a": 5}),
    "elastic pods": lambda: start_elastic_cluster(8, 2, "Pods", quotas={"a": 5}),
    "unqueued": lambda: start_cluster(build.rjob("w", 2), queue=None),
    "in stages": lambda: FakeCluster(build.pipeline()).run_until_stable(),
    "restarted": lambda: fail_job(
        start_cluster(build.rjob("w", 2), failurePolicy={"maxRestarts": 2}), "js-w-0"
    ).run_until_stable(),
    "restarted singly": lambda: fail_job(
        start_cluster(build.rjob("w", 2), failurePolicy={"maxRestarts": 2, "rules": [{"action": "RestartJob"}]}),
        "js-w-1",
    ).run_until_stable(),
    "restarting on a resize": lambda: start_elastic_cluster(4, 2, scale={"onResize": "Restart"}),
    "prebuilt": lambda: FakeCluster().submit_with_prebuilt_workload(build.jobset(), 1).run_until_stable(),
    "under a parent": lambda: FakeCluster().submit_with_parent(build.jobset(queue=None), 1).run_until_stable(),
}


@pytest.mark.parametrize("is_controller_down", [False, True], ids=["watching", "down"])
@pytest.mark.parametrize("start", ERASED_STATUS_CASES.values(), ids=ERASED_STATUS_CASES)
def test_an_erased_status_is_rebuilt_and_no_pod_restarts(start, is_controller_down):
    def get_state():
        shown = [cluster.status.get(key) for key in ("state", "granted", "ready", "queue", "parent", "workload")]
        return (
            cluster.pods,
            get_job_uids(cluster),
            count_granted_pods(cluster),
            shown,
            cluster.jobset["status"]["restarts"],
        )

    cluster = start()
    before = get_state()
    cluster.api.patch(JOBSET, "js", {"status": None})
    if is_controller_down:
        cluster.process_started_at = cluster.advance_time(5).api.now
        cluster.restart_controller()
    assert cluster.run_until_stable().pods
    assert get_state() == before


def test_a_jobset_that_loses_its_status_and_its_workload_does_not_escape_its_queue():
    cluster = start_two_jobs().set_quota(a=0)
    cluster.api.patch(JOBSET, "js", {"status": None})
    cluster.api.remove(WORKLOAD, get_name(cluster.holder))
    assert (cluster.run_until_stable().status["state"], cluster.pods) == ("Waiting", set())


def wrap_with_failure(name, function):
    def call_or_raise(subject, *arguments):
        if get_name(getattr(subject, "jobset", subject) or {"metadata": {"name": ""}}).startswith(name):
            raise ZeroDivisionError("secret")
        return function(subject, *arguments)

    return call_or_raise


def test_a_decision_that_raises_is_reported_once_leaves_the_pods_and_still_yields_to_a_preemptor():
    cluster = FakeCluster(build.jobset(build.rjob("w", 2)), {"a": 3}).run_until_stable()
    before = cluster.pods
    with (
        collect_faults() as faults,
        mock.patch.object(reconciler, "decide", wrap_with_failure("js", reconciler.decide)),
    ):
        cluster.submit_jobset(build.jobset(name="bystander"))
        run_in_five_second_steps(cluster.scale_jobset(3), 120)
        assert (cluster.pods > before, cluster.get_condition("InternalError")["reason"]) == (True, "DecisionFailed")
        assert "secret" not in cluster.get_condition("InternalError")["message"]
        assert (
            has_quota(run_in_five_second_steps(cluster.add_competing_workload(3), 25)),
            cluster.pods,
            len(faults),
        ) == (
            True,
            set(),
            1,
        )
    cluster.api.remove(WORKLOAD, "rival")
    assert (
        run_in_five_second_steps(cluster.scale_jobset(2), 70).status["ready"],
        cluster.get_condition("InternalError"),
    ) == (2, {})


@pytest.mark.parametrize("step", ["transform", "index", "handler"])
def test_a_pod_that_cannot_be_read_is_shown_and_still_holds_its_quota(step):
    cluster = start_two_jobs()
    pod, watch = get_pod_name(cluster), next(watch for watch in cluster.informers.watches if watch.kind is POD)
    index = watch.store._index

    def fail_after_owner_key(obj):
        yield next(iter(index(obj)))
        wrap_with_failure(pod, list)(obj)

    if step == "transform":
        watch.transform = wrap_with_failure(pod, watch.transform)
    elif step == "index":
        watch.store._index = fail_after_owner_key
    else:
        watch.store.listeners.insert(0, lambda before, after: wrap_with_failure(pod, list)(after or before))
    with collect_faults() as faults:
        edit_metadata(cluster, POD, pod, labels={"edited": "yes"}).edit_jobset(suspend=True).run_until_stable(
            stops_pods=False
        )
        assert (count_granted_pods(cluster), is_deleting(cluster.api.get(POD, pod))) == (2, True)
        assert cluster.get_condition("InternalError")["message"] == f"Pod {pod}: ZeroDivisionError in the {step}"
        assert (
            count_granted_pods(run_in_five_second_steps(cluster, 15)),
            cluster.get_condition("InternalError"),
            len(faults),
        ) == (0, {}, 1)


def test_a_workload_that_cannot_be_read_is_left_out_of_the_metric_of_the_others():
    cluster = FakeCluster(build.jobset(), {"a": 2})
    cluster.pods_become_ready = False
    cluster.submit_jobset(build.jobset(name="bystander"))
    admission = cluster.run_until_stable().holder["status"]["admission"] | {"podSetAssignments": []}
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"status": {"admission": admission}})
    with collect_faults() as faults:
        cluster.deliver_all_events()
        assert (store_metrics.StoreMetrics([cluster.informers.stores]).compute_unused_quota(), len(faults)) == (
            {("cq", "cpu"): 1},
            1,
        )


@pytest.mark.parametrize("edit", ALL_EDITS.values(), ids=ALL_EDITS)
def test_a_deleted_jobset_with_an_edited_and_finalized_job_stops_every_pod(edit):
    cluster = edit_metadata(start_two_jobs(), JOB, "js-w-1", finalizers=[FINALIZER])
    edit(cluster)
    run_in_five_second_steps(cluster, 20).api.delete(JOBSET, "js")
    cluster.collect_garbage()
    assert (run_in_five_second_steps(cluster, 20).pods, cluster.api.list_objects(WORKLOAD)) == (set(), [])


def create_unrelated_job(cluster, pod_labels):
    template = apply_merge_patch(build.pod(), {"metadata": {"labels": pod_labels}})
    cluster.create(
        JOB, JOB.build_object({"name": "unrelated"}, spec={"parallelism": 1, "completions": 1, "template": template})
    )
    return cluster


@pytest.mark.parametrize("change", [{"apiVersion": "example.com/v1"}, {"kind": "Other"}], ids=["apiVersion", "kind"])
def test_a_job_with_an_edited_owner_reference_does_not_block_a_preemption(change):
    cluster = start_two_jobs()
    edit_metadata(
        cluster, JOB, "js-w-1", ownerReferences=[get_controller_reference(cluster.api.get(JOB, "js-w-1")) | change]
    )
    run_in_five_second_steps(cluster.add_competing_workload(2), 60)
    assert (has_quota(cluster), cluster.pods) == (True, set())


def test_a_foreign_pod_with_only_the_uid_label_does_not_block_a_preemption():
    cluster = start_two_jobs()
    create_unrelated_job(cluster, {names.JOBSET_UID: get_uid(cluster.jobset)}).run_until_stable()
    assert has_quota(run_in_five_second_steps(cluster.add_competing_workload(2), 60))


def test_a_hidden_job_whose_repair_is_rejected_does_not_block_a_preemption():
    """The rejection simulates a Job that is padded to etcd's size limit."""
    cluster = edit_metadata(start_two_jobs(), JOB, "js-w-1", ownerReferences=None)
    cluster.client.should_reject = lambda kind, body: kind is JOB and "ownerReferences" in body.get("metadata", {})
    assert has_quota(run_in_five_second_steps(cluster.add_competing_workload(2), 60))


def test_a_succeeded_job_with_the_uid_of_another_jobset_does_not_block_a_preemption():
    cluster = finish_pod(start_two_jobs(), "js-w-0").run_until_stable()
    other = cluster.submit_jobset(build.jobset(name="other", queue=None))
    edit_metadata(cluster.run_until_stable(), JOB, "js-w-0", labels={names.JOBSET_UID: get_uid(other)})
    assert has_quota(run_in_five_second_steps(cluster.add_competing_workload(2), 60))


def test_a_pod_whose_owner_is_a_job_of_an_unknown_group_does_not_block_a_preemption():
    cluster = start_two_jobs()
    pod = get_name(cluster.get_active_pod("js-w-1"))
    owner = {"apiVersion": "example.com/v1", "kind": "Job", "name": "other", "uid": "other", "controller": True}
    edit_metadata(cluster, POD, pod, ownerReferences=[owner])
    collect_garbage = cluster.collect_garbage

    def collect_resolvable_garbage():
        """The real garbage collector keeps an object whose owner's group has no REST mapping."""
        skipped = cluster.api.objects[POD].pop(pod, None)
        collect_garbage()
        cluster.api.objects[POD] |= {pod: skipped} if skipped else {}

    cluster.collect_garbage = collect_resolvable_garbage
    run_in_five_second_steps(cluster.add_competing_workload(2), 60)
    assert (has_quota(cluster), cluster.pods) == (True, set())


def test_a_failing_read_of_a_pods_owner_does_not_block_a_preemption():
    cluster = start_two_jobs()
    pod, get_object = cluster.get_active_pod("js-w-1"), cluster.client.get

    async def get_with_name_validation(kind, namespace, name):
        if "%" in name:
            raise ApiError(400, "Name parameter invalid: may not contain '%'", "BadRequest")
        return await get_object(kind, namespace, name)

    cluster.client.get = get_with_name_validation
    create_unrelated_job(cluster, {}).run_until_stable()
    unrelated = cluster.api.get(JOB, "unrelated")
    owner = {"controller": True, "kind": "Job", "name": "a%b", "uid": get_uid(unrelated)}
    metadata = {"name": "extra", "labels": pod["metadata"]["labels"], "ownerReferences": [owner]}
    cluster.create(POD, POD.build_object(metadata, spec=pod["spec"], status={"phase": "Pending"}))
    cluster.run_job_controller = lambda: None
    run_in_five_second_steps(run_in_five_second_steps(cluster, 20).add_competing_workload(2), 90)
    assert (has_quota(cluster), get_name(pod) in cluster.pods) == (True, False)
