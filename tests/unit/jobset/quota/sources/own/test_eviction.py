import pytest

from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources.own import eviction
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import LOCAL_QUEUE, WORKLOAD
from elastic_controller.kube.writes import Rejected
from tests.support import build
from tests.support.fakes.scenarios import create_cohort, start_cluster, start_jobset
from tests.support.grants import count_granted
from tests.support.objects import get_name
from tests.support.prepared_contexts import (
    REQUEST_PAUSE,
    describe_write,
    edit_context,
    prepare_parts,
    prepare_pending_slice,
    prepare_running,
    prepare_stages,
)


def test_quota_is_released_even_if_every_other_workload_write_is_refused():
    cluster = start_cluster(build.rjob("w", 2))
    cluster.client.should_reject = lambda kind, body: kind is WORKLOAD and "admission" not in body.get("status", {})
    cluster.scale_jobset(1)
    assert cluster.run_until_stable().get_condition("WriteRefused")["reason"] == "WorkloadUpdateFailed"
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "Preempted")
    assert not is_true(cluster.run_until_stable(kueue=False).holder, "QuotaReserved")


@pytest.mark.parametrize("end", ["it is admitted", "it leaves", "30 s pass"])
def test_a_victim_rejoins_its_queue_only_after_a_preemptor_of_another_queue(end):
    cluster = (
        start_jobset(create_cohort(x=0, owner=3), "js", "x", 3)
        .add_competing_workload(2, queue="owner")
        .run_kueue_cycle()
        .run_until_stable(kueue=False)
    )
    assert (cluster.pods, count_granted(cluster.workloads), is_true(cluster.holder, "Requeued")) == (set(), {}, False)
    if end == "it is admitted":
        cluster.run_kueue_cycle()
    elif end == "it leaves":
        cluster.api.delete(WORKLOAD, "rival")
    assert is_true(cluster.advance_time(30 if end == "30 s pass" else 1).run_controller().holder, "Requeued")


@pytest.mark.parametrize(("queue", "rejoins_at_once"), [("x", True), ("second", False)])
def test_within_a_cluster_queue_a_victim_waits_only_for_a_preemptor_of_another_local_queue(queue, rejoins_at_once):
    cluster = start_jobset(create_cohort(x=3), "js", "x", 3)
    cluster.create(LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": "second"}, spec={"clusterQueue": "x"}))
    cluster.add_competing_workload(2, queue=queue).run_kueue_cycle().run_until_stable(kueue=False)
    assert (cluster.pods, is_true(cluster.holder, "Requeued")) == (set(), rejoins_at_once)


@pytest.mark.parametrize(
    ("prepare", "edits", "expected"),
    [
        (prepare_pending_slice, ["evicted", ""], "quota release"),
        (lambda: prepare_parts(4), ["evicted", "unreserved"], None),
        (prepare_pending_slice, ["", "reserved evicted"], None),
    ],
    ids=["pending slice", "pending part", "reserved slice"],
)
def test_a_holder_is_released_only_after_its_parts_and_other_reserved_slices_are_deleted(prepare, edits, expected):
    admission = {"status": {"admission": prepare().holder.raw["status"]["admission"]}}
    context = edit_context(prepare(), *([edit, admission] for edit in edits))
    release, _ = eviction.plan_eviction(context, Demand(context), context.holder).releases
    assert describe_write(release.write) == expected


@pytest.mark.parametrize(
    ("rejected", "expected"), [(None, "counts"), (Rejected("WorkloadUpdateFailed", "denied"), "quota release")]
)
def test_a_holder_is_lowered_before_its_release_unless_a_write_was_rejected(rejected, expected):
    context = edit_context(prepare_running(), "evicted", spec={"scale": {"replicas": 1}}, rejected=rejected)
    assert describe_write(eviction.plan_release_write(context.holder, context, Demand(context))) == expected


@pytest.mark.parametrize(
    ("options", "is_requeued"),
    [
        ({}, True),
        ({"stored": REQUEST_PAUSE}, False),
        ({"spec": {"scale": {"replicas": 4}}}, False),
        ({"spec": {"scale": {"replicas": 4, "minReplicas": 2}}}, True),
        ({"spec": {"replicatedJobs": [build.rjob("other", 1)], "scale": None}}, False),
    ],
    ids=["same size", "backoff", "must cover its parts", "elastic", "other pod sets"],
)
def test_a_released_holder_stays_out_of_its_queue_during_a_backoff_or_until_it_is_resized(options, is_requeued):
    context = edit_context(prepare_parts(4), "preempted", None, spec={"scale": {"replicas": 2}})
    context = edit_context(context, **options)
    release = eviction.plan_release_write(context.holder, context, Demand(context))
    assert is_true(release.changes, "Requeued") == is_requeued


def test_a_holder_with_a_pod_set_that_the_spec_has_lost_is_released_without_lowering():
    spec = {"replicatedJobs": [build.rjob("server")], "scale": None}
    context = edit_context(prepare_stages(2, False), "evicted", None, spec=spec, is_running=False)
    assert describe_write(eviction.plan_release_write(context.holder, context, Demand(context))) == "quota release"
