import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources.own import drift
from elastic_controller.kube.kinds import JOB, LOCAL_QUEUE, WORKLOAD
from elastic_controller.kueue.capacity_buffer import BUFFER_GATED
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_event_messages, start_cluster
from tests.support.grants import count_granted
from tests.support.objects import get_name
from tests.support.prepared_contexts import (
    build_annotation_patch,
    build_context_with_pods,
    edit_context,
    prepare_running,
)


def test_a_stage_that_cannot_grow_in_place_queues_again_once_its_granted_jobs_are_done():
    required = build.pod(annotations={"kueue.x-k8s.io/podset-required-topology": "rack"})
    later = {**build.rjob("w", 2), "dependsOn": [{"name": "init", "status": "Complete"}]}
    cluster = start_cluster(build.rjob("init", template=required), later, scale={"replicatedJob": "init"})
    cluster.scale_jobset(3)
    cluster.run_until_stable().finish_job("js-init-0")
    assert (cluster.run_until_stable().jobs, count_granted(cluster.workloads)) == (
        ["js-init-0", "js-init-1", "js-init-2"],
        {"init": 2, "w": 2},
    )


def test_an_edit_that_races_with_the_admission_keeps_the_workload_and_runs_the_new_template():
    cluster = FakeCluster(build.jobset())
    cluster.run_controller()
    workload = cluster.holder["metadata"]["uid"]
    cluster.edit_jobset(replicatedJobs=[build.rjob(template=build.pod("v2"))])
    for _ in range(10):
        cluster.run_kueue_cycle()
        cluster.deliver_all_events()
        cluster.reconcile()
    assert cluster.holder["metadata"]["uid"] == workload
    assert cluster.api.get(JOB, "js-w-0")["spec"]["template"]["spec"]["containers"][0]["image"] == "v2"


@pytest.mark.parametrize(
    ("disturb", "why"),
    [
        (lambda cluster, name: cluster.api.delete(WORKLOAD, name), "was deleted"),
        (
            lambda cluster, name: cluster.set_condition(WORKLOAD, name, "Finished"),
            "gone, finished or no longer reserved",
        ),
        (
            lambda cluster, name: cluster.api.patch(WORKLOAD, name, {"spec": {"queueName": "other"}}),
            "another queue or template",
        ),
        (
            lambda cluster, name: cluster.edit_jobset(replicatedJobs=[build.rjob(template=build.pod("v2"))]),
            "The template changed",
        ),
    ],
)
def test_a_jobset_restarts_on_a_new_workload_and_reports_the_cause(disturb, why):
    cluster = FakeCluster(build.jobset()).run_until_stable()
    before = get_name(cluster.holder)
    disturb(cluster, before)
    (message,) = get_event_messages(cluster.run_until_stable(), "Restarting")
    assert (why in message, get_name(cluster.holder) != before, cluster.status["ready"]) == (True, True, 1)


def test_an_edit_during_admission_checks_gets_a_new_workload():
    cluster = FakeCluster(build.jobset(), checks=["check"]).run_until_stable()
    before = get_name(cluster.holder)
    assert (
        get_name(cluster.edit_jobset(replicatedJobs=[build.rjob(template=build.pod("v2"))]).run_until_stable().holder)
        != before
    )


def test_a_jobset_restarts_if_only_another_replicated_job_is_requested_now():
    cluster = start_cluster(build.rjob("a"), build.rjob("b", 0)).edit_jobset(
        replicatedJobs=[build.rjob("a", 0), build.rjob("b")]
    )
    assert (cluster.run_until_stable().jobs, get_event_messages(cluster, "Restarting")) == (
        ["js-b-0"],
        ["Nothing that is granted is still asked for"],
    )


def test_a_partial_admission_below_a_raised_minimum_is_released():
    cluster = (
        FakeCluster(build.jobset(scale={"replicas": 6, "minReplicas": 2}), {"a": 3}).run_controller().run_kueue_cycle()
    )
    assert (
        cluster.edit_jobset(scale={"minReplicas": 4}).run_until_stable().jobs,
        count_granted(cluster.workloads),
    ) == (
        [],
        {},
    )


def test_a_grant_for_a_count_that_has_since_been_raised_is_released():
    cluster = FakeCluster(build.jobset(), {"a": 2}).run_controller()
    cluster.plan_kueue_writes()
    cluster.scale_jobset(3).run_controller().apply_kueue_writes()
    assert (cluster.run_until_stable().jobs, count_granted(cluster.workloads)) == ([], {})


@pytest.mark.parametrize("template_hash", ["!", "~"])
def test_a_workload_for_another_template_does_not_match(template_hash):
    context = edit_context(prepare_running(), build_annotation_patch(names.TEMPLATE_HASH, template_hash))
    assert not drift.matches_spec(context, context.holder)


@pytest.mark.parametrize(
    ("edit", "is_running", "must_requeue"),
    [("unreserved", True, True), ("finished", False, True), ("unreserved", False, False), (None, False, False)],
)
def test_a_jobset_requeues_if_its_jobs_have_no_reservation_or_its_workload_is_finished(edit, is_running, must_requeue):
    context = edit_context(prepare_running(), edit, is_running=is_running)
    assert bool(drift.get_recreation_cause(context, Demand(context))) == must_requeue


@pytest.mark.parametrize(
    ("replicas", "has_buffer_gate", "is_unusable"),
    [(2, True, False), (1, True, True), (1, False, False), (0, False, True)],
)
def test_a_scale_down_makes_a_reservation_unusable_only_at_zero_or_behind_a_capacity_buffer(
    replicas, has_buffer_gate, is_unusable
):
    updates = [{"name": "w", "annotations": {BUFFER_GATED: "true"}}] if has_buffer_gate else []
    edit = {"status": {"admissionChecks": [{"name": "buffer", "state": "Ready", "podSetUpdates": updates}]}}
    context = edit_context(prepare_running(), edit, spec={"scale": {"replicas": replicas}}, is_running=False)
    assert drift.is_reservation_unusable(context, Demand(context), context.holder) == is_unusable


@pytest.mark.parametrize(("job_state", "must_requeue"), [("running", False), ("missing", False), ("complete", True)])
def test_a_jobset_that_cannot_grow_requeues_only_once_its_granted_jobs_are_complete(job_state, must_requeue):
    cluster = start_cluster(failurePolicy={"maxRestarts": 1}).scale_jobset(2)
    cluster.api.remove(LOCAL_QUEUE, build.QUEUE)
    context = build_context_with_pods(cluster.finish_job("js-w-0") if job_state == "complete" else cluster)
    context = edit_context(context, job_count=int(job_state != "missing"))
    assert bool(drift.get_unusable_grant_cause(context, Demand(context), [context.holder])) == must_requeue


@pytest.mark.parametrize(("units", "is_below_minimum"), [(0, False), (1, True), (2, False)])
def test_any_remaining_size_between_zero_and_the_minimum_is_reported(units, is_below_minimum):
    edit = build_annotation_patch(names.SIZES, f"w={units}x1")
    context = edit_context(prepare_running(), edit, spec={"scale": {"minReplicas": 2}}, is_running=False)
    assert bool(drift.get_below_minimum_cause(Demand(context), [context.holder])) == is_below_minimum
