import pytest

from elastic_controller.jobset.model.sizes import Shape, parse_sizes_annotation
from elastic_controller.jobset.quota.demand import Demand, round_to_allowed_size
from elastic_controller.kube.kinds import WORKLOAD
from tests.support import build, views
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import count_created_pods, get_pod_set_counts, start_cluster, start_elastic_cluster
from tests.support.grants import count_granted
from tests.support.objects import get_name
from tests.unit.jobset.quota.views import (
    build_context_from_spec,
    build_raw_jobs,
    build_stuck_pod,
)


@pytest.mark.parametrize(
    ("unit", "other", "quotas", "size", "flavor"),
    [
        ("Jobs", 1, {"a": 5}, 5, "a"),
        ("Jobs", 1, {"a": 5, "b": 8}, 8, "b"),
        ("Jobs", 2, {"a": 11}, 5, "a"),
        ("Pods", 2, {"a": 11}, 5, "a"),
        ("Jobs", 1, {"a": 1}, 0, None),
    ],
)
def test_a_jobset_starts_with_what_fits_and_creates_each_pod_once(unit, other, quotas, size, flavor):
    cluster = start_elastic_cluster(8, 2, unit, other, quotas)
    assert (cluster.status["ready"], cluster.status.get("flavor")) == (size, flavor)
    assert count_created_pods(cluster) == count_granted(cluster.workloads).total() == size * other


def test_a_suspend_keeps_the_size_of_a_finishing_jobset():
    cluster = start_elastic_cluster(8, quotas={"a": 3})
    cluster.finish_job("js-w-0")
    for suspend in (True, False):
        cluster.run_until_stable().edit_jobset(suspend=suspend)
    assert count_granted(cluster.run_until_stable().workloads) == {"w": 2}


def test_reclaimed_pods_survive_an_eviction_and_a_renaming():
    cluster = start_cluster(build.rjob("w", 3))
    cluster.finish_job("js-w-0")
    cluster.run_until_stable().set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "Preempted")
    assert count_granted(cluster.run_until_stable().workloads) == {"w": 2}
    cluster.set_condition(WORKLOAD, get_name(cluster.holder), "Evicted", "Preempted")
    cluster.run_until_stable(kueue=False).edit_jobset(replicatedJobs=[build.rjob("x", 3)])
    assert count_granted(cluster.run_until_stable().workloads) == {"x": 3}


def test_after_an_edit_a_job_that_cannot_be_narrowed_is_queued_for_at_its_new_parallelism():
    cluster = start_cluster(build.rjob("w", 2, 1, completions=9)).evict_workload().run_until_stable(kueue=False)
    assert get_pod_set_counts(
        cluster.edit_jobset(replicatedJobs=[build.rjob("w", 3, 2, completions=9)]).run_until_stable(kueue=False)
    ) == [[4]]


@pytest.mark.parametrize(("size", "min_count"), [(5, 4), (2, None)])
def test_an_elastic_jobset_names_its_minimum_in_pods_if_that_is_less_than_all(size, min_count):
    cluster = FakeCluster(build.jobset(build.rjob("w", size, 2), scale={"minReplicas": 2}), {"a": 0})
    (pod_set,) = cluster.edit_queue(preemption=None).run_until_stable().holder["spec"]["podSets"]
    assert (pod_set["count"], pod_set.get("minCount")) == (2 * size, min_count)


@pytest.mark.parametrize(
    ("running", "first_job", "units", "expected"),
    [
        (None, "absent", 7, 4),
        (None, "absent", 3, 0),
        (4, "ready", 7, 4),
        (5, "ready", 7, 5),
        (5, "ready", 5, 5),
        (6, "ready", 5, 4),
        (5, "ready", 9, 8),
        (4, "succeeded", 7, 7),
    ],
)
def test_a_size_is_rounded_down_unless_the_jobset_runs_at_it_or_is_finishing(running, first_job, units, expected):
    context = build_context_from_spec(
        build.rjob("w", 12),
        scale={"minReplicas": 4, "step": 4},
        running=running and {"w": (running, 1)},
        stored={"granted": running or 5},
        jobs=build_raw_jobs(w=first_job),
    )
    assert round_to_allowed_size(context, {"w": Shape(units, 1)})["w"].jobs == expected


def build_loss(retry_seconds):
    return {"loss": {"keep": 3, "asked": 6, "retryAt": views.build_timestamp(retry_seconds)}}


def build_rollback(retry_seconds, base=3):
    sizes = {"base": views.build_sizes(w=(base, 1)), "target": views.build_sizes(w=(6, 1))}
    return {"growth": {**sizes, "failures": 1, "retryAt": views.build_timestamp(retry_seconds)}}


def build_preemption_backoff(retry_seconds):
    times = {"admittedAt": views.build_timestamp(-60), "retryAt": views.build_timestamp(retry_seconds)}
    return {"shortGrants": {"count": 3, **times}}


@pytest.mark.parametrize("build_status", [build_loss, build_rollback, build_preemption_backoff])
@pytest.mark.parametrize(("retry_seconds", "expected"), [(1, 3), (0, 6)])
def test_a_running_jobset_desires_no_growth_until_its_backoff_expires(build_status, retry_seconds, expected):
    context = build_context_from_spec(
        build.rjob("w", 6),
        scale={"minReplicas": 2, "onLoss": "Shrink"},
        running={"w": (3, 1)},
        stored={"granted": 3, **build_status(retry_seconds)},
        jobs=build_raw_jobs(w="ready ready ready"),
    )
    assert Demand(context).desired == {"w": Shape(expected, 1)}


@pytest.mark.parametrize(
    ("scale", "expected"),
    [({"unit": "Pods"}, Shape(6, 5)), ({"unit": "Pods", "step": 2}, Shape(6, 4)), ({"unit": "Jobs"}, Shape(6, 6))],
)
def test_a_jobset_that_scales_pods_does_not_grow_into_the_index_of_a_stuck_pod(scale, expected):
    context = build_context_from_spec(
        build.rjob("w", 6, 6),
        scale={"minReplicas": 2, **scale},
        running={"w": (2, 2)},
        stored={"granted": 2},
        snapshot={"watched_pods": [build_stuck_pod(index=5)]},
    )
    assert Demand(context).desired == {"w": expected}


@pytest.mark.parametrize(
    ("scale", "states", "last_run_size", "expected"),
    [
        ({}, "", "w=3x1", 3),
        ({}, "", "w=0x0", 6),
        ({"step": 2}, "", "w=3x1", 6),
        ({}, "succeeded succeeded", "w=2x1", 6),
    ],
)
def test_a_jobset_is_requeued_at_its_last_size_if_that_is_allowed_and_has_work(scale, states, last_run_size, expected):
    context = build_context_from_spec(build.rjob("w", 6), scale=scale, jobs=build_raw_jobs(w=states))
    request = Demand(context).build_initial_request(context.stages[0], parse_sizes_annotation(last_run_size))
    assert request.size == {"w": Shape(expected, 1)}


def test_a_jobset_is_requeued_at_its_full_size_if_all_work_at_its_last_size_waits_for_a_dependency():
    rjobs = build.rjob("pre", 2), build.rjob("w", 2) | build.depends_on("pre")
    context = build_context_from_spec(*rjobs, jobs=build_raw_jobs(pre="succeeded"))
    request = Demand(context).build_initial_request(context.stages[0], parse_sizes_annotation("pre=1x1,w=2x1"))
    assert request.size == parse_sizes_annotation("pre=2x1,w=2x1")


@pytest.mark.parametrize(("base", "expected"), [(4, 4), (3, 3), (2, 6)])
def test_an_elastic_jobset_is_requeued_at_the_size_of_its_rollback_unless_that_is_below_the_minimum(base, expected):
    context = build_context_from_spec(build.rjob("w", 6), scale={"minReplicas": 3}, stored=build_rollback(60, base))
    assert Demand(context).build_initial_request(context.stages[0], {}).pods == {"w": expected}


def test_the_rollback_of_an_earlier_stage_does_not_keep_the_next_stage_from_starting():
    growth = {
        "base": views.build_sizes(pre=(1, 1), w=(0, 0)),
        "target": views.build_sizes(pre=(1, 1), w=(2, 1)),
        "retryAt": views.build_timestamp(60),
    }
    rjobs = build.rjob("pre"), build.rjob("w", 2) | build.depends_on("pre")
    jobs = build_raw_jobs(pre="succeeded")
    context = build_context_from_spec(*rjobs, quotaPolicy="PerStage", stored={"growth": growth}, jobs=jobs)
    assert Demand(context).desired["w"] == Shape(2, 1)
