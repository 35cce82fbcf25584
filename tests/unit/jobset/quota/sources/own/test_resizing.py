from dataclasses import replace
from datetime import timedelta
from functools import cache

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.plan import AwaitedQuota
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import get_annotation
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import get_pod_names, get_pod_set_counts, start_cluster, start_elastic_cluster
from tests.support.grants import count_granted
from tests.support.prepared_contexts import (
    build_context_with_pods,
    decide_action,
    edit_context,
    prepare_parts,
    prepare_pending_slice,
    prepare_running,
    prepare_stages,
)
from tests.support.views import build_sizes


def test_a_jobset_shrinks_below_the_minimum_that_it_was_admitted_with():
    cluster = start_elastic_cluster(6, 4)
    cluster.edit_jobset(scale={"minReplicas": 1, "replicas": 2})
    assert count_granted(cluster.run_until_stable().workloads) == {"w": 2}


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
def test_a_slice_whose_checks_are_pending_grants_nothing_yet(unit):
    manifest = build.jobset(scale={"unit": unit, "replicas": 2}, annotations={names.GROW_WITH_CHECKS: "true"})
    cluster = FakeCluster(manifest, checks=["check"]).run_until_stable().set_admission_checks().run_until_stable()
    cluster.scale_jobset(4).run_until_stable()
    assert (len(cluster.pods), cluster.status["granted"], cluster.get_condition("Granted")["reason"]) == (
        2,
        2,
        "GrowthWaiting",
    )
    assert len(cluster.api.list_objects(WORKLOAD)) == 2
    assert (len(cluster.set_admission_checks().run_until_stable().pods), len(cluster.api.list_objects(WORKLOAD))) == (
        4,
        1,
    )


def test_a_waiting_slice_is_lowered_in_one_pod_set_only_once_those_pods_are_gone():
    cluster = start_cluster(build.rjob("w", 2), build.rjob("x", 3), quotas={"a": 5})
    cluster.edit_jobset(replicatedJobs=[build.rjob("w", 4), build.rjob("x", 3)]).run_until_stable()
    cluster.edit_jobset(replicatedJobs=[build.rjob("w", 4), build.rjob("x", 1)]).run_until_stable(stops_pods=False)
    assert get_annotation(cluster.workloads[1], names.SIZES) == "w=4x1,x=3x1"
    assert count_granted(cluster.run_until_stable().workloads) == {"w": 4, "x": 1}


def test_a_slice_admitted_at_its_earlier_size_grants_only_that():
    cluster = start_cluster(build.rjob("w", 2, 2), quotas={"a": 6})
    first = get_pod_names(cluster)
    cluster.edit_jobset(replicatedJobs=[build.rjob("w", 2, 3)])
    cluster.run_controller()
    cluster.plan_kueue_writes()
    cluster.edit_jobset(replicatedJobs=[build.rjob("w", 2, 4)])
    cluster.run_controller()
    cluster.apply_kueue_writes()
    cluster.run_until_stable()
    assert first < get_pod_names(cluster)
    assert (len(get_pod_names(cluster)), get_pod_set_counts(cluster)) == (6, [[6], [8]])


@pytest.mark.parametrize(
    ("edit", "running_jobs", "is_yield"), [("preempted", 4, True), ("evicted", 4, False), ("preempted", 2, False)]
)
def test_the_full_preemption_of_a_running_part_counts_as_a_yield(edit, running_jobs, is_yield):
    stored = {"lastRan": build_sizes(w=(running_jobs, 1))}
    spec = {"scale": {"minReplicas": 1}}
    grant = decide_action(edit_context(prepare_parts(4), "", edit, spec=spec, stored=stored, job_count=running_jobs))
    assert bool(grant.persisted.pacing and grant.persisted.pacing.yield_backoff) == is_yield


def test_a_full_grant_names_its_cluster_queue_and_covers_stuck_pods():
    grant = decide_action(prepare_running())
    assert (grant.reason, grant.message, grant.covers_stuck_pods) == ("Granted", "Admitted by ClusterQueue cq", True)


@pytest.mark.parametrize(
    ("prepare", "edits", "replicas", "awaited", "message"),
    [
        (prepare_running, [], 4, AwaitedQuota.SLICE, "Waiting in queue main"),
        (prepare_pending_slice, [], 4, AwaitedQuota.SLICE, "insufficient"),
        (prepare_parts, [], 4, AwaitedQuota.PART, "Waiting in queue main"),
        (lambda: prepare_parts(4), ["", "unadmitted"], 4, AwaitedQuota.PART, "waiting for admission checks"),
        (lambda: prepare_parts(4), ["", "evicted"], 4, AwaitedQuota.PART, "was evicted: A node failed"),
        (lambda: prepare_stages(2), [], 2, AwaitedQuota.STAGE, "Stage train: couldn't assign"),
        (prepare_stages, ["", "unadmitted"], 2, AwaitedQuota.STAGE, "Stage train: Quota is reserved"),
        (prepare_stages, [], 2, AwaitedQuota.SLICE, "Admitted by"),
        (lambda: prepare_stages(2, False), [], 2, AwaitedQuota.SLICE, "Admitted by"),
    ],
)
def test_a_grant_says_which_quota_it_waits_for_and_why(prepare, edits, replicas, awaited, message):
    stored = {"lastRan": build_sizes(w=(2, 1), server=(1, 1), pre=(1, 1))}
    grant = decide_action(edit_context(prepare(), *edits, spec={"scale": {"replicas": replicas}}, stored=stored))
    assert (grant.awaits, message in grant.message) == (awaited, True)


@cache
def prepare_admitted_slice(quota, step=None, growth_delay=None):
    """An elastic JobSet runs 2 Jobs and requests 8. With the new `quota`, Kueue has just admitted a slice.

    With a `growth_delay`, the request is 10 minutes old. Otherwise it is new.
    """
    scale = {"step": step, "growthDelaySeconds": growth_delay, "onResize": "Restart"}
    cluster = start_elastic_cluster(2, quotas={"a": 2}, scale=scale).scale_jobset(8)
    if growth_delay:
        cluster.run_until_stable().advance_time(600)
    cluster.set_quota(a=quota)
    while len(cluster.run_controller().run_kueue_cycle().workloads) > 1 and cluster.holder == cluster.workloads[0]:
        pass
    return build_context_with_pods(cluster)


@pytest.mark.parametrize(
    ("quota", "options", "jobs", "is_search_over"),
    [
        (8, {}, 8, True),
        (5, {}, 5, True),
        (5, {"step": 2}, 2, False),
        (8, {"growth_delay": 60}, 8, True),
        (5, {"growth_delay": 60}, 2, True),
    ],
)
def test_a_growth_waits_for_the_search_and_below_the_requested_size_for_the_growth_delay(
    quota, options, jobs, is_search_over
):
    grant = decide_action(prepare_admitted_slice(quota, **options))
    assert (grant.size["w"].jobs, grant.persisted.pacing.searched_units == 8) == (jobs, is_search_over)


def test_without_kueues_configuration_the_pods_of_a_growth_do_not_count_for_readiness():
    cluster = start_cluster(build.rjob("w", 2)).scale_jobset(4).run_controller().run_kueue_cycle()
    context = edit_context(build_context_with_pods(cluster), kueue_config=None)
    reports = [write for write in decide_action(context).writes.with_jobs if write.obj == context.holder.raw]
    assert [is_true(report.changes, "PodsReady") for report in reports] == [True]


@cache
def prepare_overadmitted_slice():
    cluster = start_cluster(build.rjob("w", 2), quotas={"a": 4}).edit_queue(**build.cohort_spec())
    return build_context_with_pods(cluster.scale_jobset(4).run_controller().run_kueue_cycle().set_quota(a=3))


@pytest.mark.parametrize(
    ("edit", "age", "reason", "message"),
    [
        ("", 0, "GrowthWaiting", "Kueue granted more than"),
        ("", 10, "GrantGivenBack", "Kueue granted more than"),
        ("unadmitted", 10, "GrowthWaiting", "Quota is reserved"),
    ],
)
def test_an_admitted_slice_beyond_the_cohorts_quota_is_rechecked_and_then_released(edit, age, reason, message):
    context = edit_context(prepare_overadmitted_slice(), "", edit)
    grant = decide_action(replace(context, now=context.now + timedelta(seconds=age)))
    assert (grant.size["w"].jobs, grant.reason, grant.message.startswith(message)) == (2, reason, True)
    assert grant.awaits == AwaitedQuota.SLICE
