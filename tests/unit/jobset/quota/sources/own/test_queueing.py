import pytest

from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources.own import queueing
from elastic_controller.kube.kinds import JOBSET, LOCAL_QUEUE, RESOURCE_FLAVOR, WORKLOAD
from elastic_controller.kube.objects import get_label
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import assert_steady_state, start_cluster
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.support.prepared_contexts import (
    REQUEST_PAUSE,
    build_annotation_patch,
    build_preemption,
    decide_action,
    describe_write,
    edit_context,
    prepare_pending,
    prepare_running,
    prepare_stages,
)
from tests.support.views import NOW, build_time


def test_a_default_queue_takes_a_jobset_without_a_label_before_its_first_job():
    cluster = FakeCluster(build.jobset(queue=None))
    cluster.create(LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": "default"}, spec={"clusterQueue": "cq"}))
    cluster.run_until_stable()
    assert (get_label(cluster.jobset, keys.QUEUE_NAME), cluster.holder["spec"]["queueName"]) == ("default", "default")


def test_a_waiting_workload_moves_to_another_queue_in_place():
    cluster = start_cluster(quotas={"a": 0})
    before = get_uid(cluster.holder)
    for queue in ("other", "zzz"):
        cluster.api.patch(JOBSET, "js", {"metadata": {"labels": {keys.QUEUE_NAME: queue}}})
        assert (get_uid(cluster.run_until_stable().holder), cluster.holder["spec"]["queueName"]) == (before, queue)


def test_a_deactivation_outlives_the_workload():
    cluster = start_cluster()
    cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"active": False}})
    cluster.api.after_write = lambda: None
    cluster.run_until_stable().edit_jobset(suspend=True).run_until_stable().edit_jobset(
        suspend=False
    ).run_until_stable()
    assert (cluster.holder["spec"]["active"], cluster.get_condition("Granted")["reason"]) == (False, "Deactivated")


def test_a_failed_start_stays_blocked_when_kueue_deletes_its_workload():
    cluster = FakeCluster(kueue_settings={"objectRetentionPolicies": {"workloads": {"afterFinished": "3s"}}})
    # Kueue does not recheck a flavor's `nodeLabels` after admission, so an edit can conflict with the template.
    cluster.submit_jobset(build.jobset(build.rjob(template=build.pod(nodeSelector={"on-a": "yes"}))))
    cluster.run_controller().run_kueue_cycle().api.patch(RESOURCE_FLAVOR, "a", {"spec": {"nodeLabels": {"on-a": "no"}}})
    assert_steady_state(cluster.run_until_stable().advance_time(10))
    assert (cluster.workloads, cluster.status["nextSequence"], cluster.get_condition("Granted")["reason"]) == (
        [],
        1,
        "FailedToStart",
    )
    assert cluster.edit_jobset(replicatedJobs=[build.rjob()]).run_until_stable().status["ready"] == 1


@pytest.mark.parametrize(
    ("label", "has_default_queue", "is_running", "is_labelled"),
    [
        (None, True, False, True),
        (None, True, True, False),
        (None, False, False, False),
        ("default", True, False, False),
    ],
)
def test_only_a_waiting_jobset_without_a_label_is_labelled_for_the_default_queue(
    label, has_default_queue, is_running, is_labelled
):
    context = edit_context(
        prepare_running(),
        jobset={"metadata": {"labels": {keys.QUEUE_NAME: label}}},
        stored={"queue": "default" if is_running else "main", "started": ["w"] if not has_default_queue else None},
        has_default_queue=has_default_queue,
        is_running=is_running,
    )
    assert bool(queueing.join_default_queue(context)) == is_labelled


@pytest.mark.parametrize(
    ("edit", "replicas", "stored", "reason", "writes"),
    [
        ("held", 2, {}, "WaitingForQuota", ["conditions"]),
        ("held", 2, REQUEST_PAUSE, "PreemptedRepeatedly", []),
        ("held inactive", 2, REQUEST_PAUSE, "Deactivated", ["conditions"]),
        ("held", 3, REQUEST_PAUSE, "WaitingForQuota", ["counts"]),
        ("", 1, {}, "WaitingForQuota", ["counts"]),
        ("", 2, REQUEST_PAUSE, "WaitingForQuota", []),
    ],
)
def test_a_held_workload_is_requeued_after_its_update_and_after_any_pause(edit, replicas, stored, reason, writes):
    wait = decide_action(edit_context(prepare_pending(), edit, spec={"scale": {"replicas": replicas}}, stored=stored))
    assert (wait.reason, list(map(describe_write, wait.writes))) == (reason, writes)


def test_a_quota_request_needs_the_resource_claim_templates():
    assert decide_action(edit_context(prepare_pending(), None)).needs_resource_claim_templates


@pytest.mark.parametrize(
    ("is_due", "edits", "stored", "expected"),
    [
        (True, ["", "held"], {}, ["conditions"]),
        (True, ["", "held"], REQUEST_PAUSE, []),
        (False, ["", "held"], {}, []),
        (True, ["", "deleting"], {}, ["finalizers"]),
        (True, ["inactive", ""], {}, ["finalizers"]),
        (False, ["", "inactive"], {}, []),
        (False, ["inactive", "inactive"], {}, ["active"]),
        (True, ["", "reserved gated"], {}, []),
        (False, ["", "reserved no-gate"], {}, []),
        (False, ["", "reserved"], {}, ["quota release"]),
        (False, ["", None], {}, ["Create"]),
    ],
)
def test_the_workload_of_a_later_stage_gets_the_write_that_its_state_needs(is_due, edits, stored, expected):
    context = edit_context(prepare_stages(2, is_due), *edits, stored=stored)
    assert list(map(describe_write, queueing.reconcile_other_stages(context, Demand(context)))) == expected


def test_a_running_stage_does_not_hide_the_missing_workload_of_a_later_one():
    rjobs = [*prepare_stages().jobset.raw["spec"]["replicatedJobs"], build.rjob("post") | build.depends_on("train")]
    context = edit_context(prepare_stages(), spec={"replicatedJobs": rjobs})
    assert list(map(describe_write, queueing.reconcile_other_stages(context, Demand(context)))) == ["Create"]


def plan_last_stage_write(context):
    return queueing.plan_stage_write(context, Demand(context), context.stages[-1])


@pytest.mark.parametrize(
    ("prepare", "edits", "expected"),
    [(prepare_pending, [None], "Create"), (prepare_stages, ["", None], "annotations")],
)
def test_only_a_jobset_with_several_stages_is_marked_as_elastic_before_a_creation(prepare, edits, expected):
    context = edit_context(prepare(), *edits, jobset=build_annotation_patch(keys.ELASTIC_JOB, None))
    assert describe_write(plan_last_stage_write(context)) == expected


@pytest.mark.parametrize(("edit", "expected"), [(None, None), ("", "counts")])
def test_a_missing_priority_class_blocks_a_creation_but_not_an_update(edit, expected):
    label = {"metadata": {"labels": {keys.PRIORITY_CLASS: "missing"}}}
    context = edit_context(prepare_pending(), edit, jobset=label, spec={"scale": {"replicas": 3}})
    assert describe_write(plan_last_stage_write(context)) == expected


@pytest.mark.parametrize(("is_due", "job_count", "priority"), [(True, 2, -5), (True, 1, 0), (False, 2, 0)])
def test_a_stage_takes_the_priority_of_the_running_jobs_only_once_it_is_due(is_due, job_count, priority):
    context = edit_context(prepare_stages(2, is_due), {"spec": {"priority": -5}}, None, job_count=job_count)
    assert plan_last_stage_write(context).obj["spec"]["priority"] == priority


def test_a_preempted_stage_that_is_not_due_is_released_without_rejoining_its_queue():
    release = plan_last_stage_write(edit_context(prepare_stages(2, False), "", "reserved preempted"))
    assert get_raw_condition(release.changes, "Requeued")["status"] == "False"


@pytest.mark.parametrize(("preemptor_queue", "poll_seconds"), [("other", 1), (build.QUEUE, None)])
def test_a_preempted_stage_polls_each_second_while_it_could_overtake_its_preemptor(preemptor_queue, poll_seconds):
    cluster = FakeCluster().add_competing_workload(1, queue=preemptor_queue).add_queue("other", 1)
    cluster.submit_jobset(build.jobset())
    preemption = build_preemption(get_uid(cluster.api.get(WORKLOAD, "rival")))
    parts = edit_context(prepare_stages(), "", ["unreserved", preemption]).parts
    requeue_time = queueing.get_stage_requeue_time(cluster.build_snapshot().lister, parts, NOW)
    assert requeue_time == (poll_seconds and build_time(poll_seconds))
