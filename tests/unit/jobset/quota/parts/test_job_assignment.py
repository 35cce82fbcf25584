"""The assignment of Jobs to Workloads, and which Jobs stop when a Workload is lost."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.parts.job_assignment import assign_jobs
from elastic_controller.jobset.quota.sources.own import growth_strategies
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import JOB, WORKLOAD, WORKLOAD_PRIORITY_CLASS
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    get_evicted_workload_names,
    get_job_indexes,
    get_job_uids,
    get_part_sizes,
    has_quota,
    list_jobs_created_since,
    run_for_seconds,
    start_topology_cluster,
)
from tests.support.objects import get_name
from tests.unit.jobset.quota.views import build_context_from_spec, build_holder, build_raw_jobs, build_stuck_pod

LARGE_RACK = {"racks": 1, "nodes": 8}


def start_with_three_parts(quota=6, **options):
    return assert_steady_state(
        assert_steady_state(
            start_topology_cluster(2, quota=quota, racks=LARGE_RACK, **options).scale_jobset(4)
        ).scale_jobset(6)
    )


def evict_workload(cluster, index, reason="NodeFailures"):
    return cluster.set_condition(WORKLOAD, get_name(cluster.workloads[index]), "Evicted", reason)


def test_the_newest_part_shrinks_first_and_goes_when_it_is_empty():
    cluster = start_with_three_parts()
    assert [get_part_sizes(assert_steady_state(cluster.scale_jobset(size))) for size in (5, 3, 2)] == [
        [2, 2, 1],
        [2, 1],
        [2],
    ]
    assert (len(cluster.workloads), "parts" in cluster.status) == (1, False)


def test_an_evicted_last_part_stops_only_its_own_jobs_and_is_requested_again_after_a_backoff():
    cluster = evict_workload(start_with_three_parts(), 2).run_until_stable(skips_time=False)
    assert (get_job_indexes(cluster), get_part_sizes(cluster), cluster.get_condition("Granted")["reason"]) == (
        [0, 1, 2, 3],
        [2, 2],
        "PartLost",
    )
    assert (run_for_seconds(cluster, 11).status["ready"], count_removed_pods(cluster), "setback" in cluster.status) == (
        6,
        2,
        False,
    )


def test_an_evicted_middle_part_stops_the_higher_jobs_and_their_part_then_runs_the_lower_ones():
    cluster = start_with_three_parts()
    before = get_job_uids(cluster)
    evict_workload(cluster, 1).run_until_stable(skips_time=False)
    assert (get_job_indexes(cluster), get_part_sizes(cluster)) == ([0, 1, 2, 3], [2, 2])
    assert list_jobs_created_since(before, cluster) == ["js-w-2", "js-w-3"]


def test_where_gaps_are_allowed_an_evicted_middle_part_costs_only_its_own_jobs():
    cluster = start_with_three_parts(scale={"minReplicas": 1, "onLoss": "Shrink"})
    assert (
        get_job_indexes(evict_workload(cluster, 1).run_until_stable(skips_time=False)),
        count_removed_pods(cluster),
    ) == ([0, 1, 4, 5], 2)
    assert (get_job_indexes(run_for_seconds(cluster, 11)), count_removed_pods(cluster)) == ([0, 1, 2, 3, 4, 5], 2)


def test_an_evicted_holder_takes_everything_and_comes_back_as_one_workload():
    cluster = evict_workload(start_with_three_parts(), 0)
    assert (get_part_sizes(assert_steady_state(cluster)), len(cluster.workloads), count_removed_pods(cluster)) == (
        [6],
        1,
        6,
    )


def test_the_backoff_outlasts_slow_pods_and_counts_once():
    cluster = evict_workload(start_with_three_parts(), 2)
    for _ in range(60):
        cluster.advance_time(1).run_until_stable(stops_pods=False, skips_time=False)
    cluster.run_until_stable(skips_time=False)
    assert (len(cluster.workloads), cluster.status["setback"]["failures"]) == (2, 1)


@pytest.mark.parametrize("how", ["deleted", "finished"])
def test_a_part_that_someone_removes_costs_its_jobs(how):
    cluster = start_with_three_parts()
    part, cluster.api.after_write = get_name(cluster.workloads[2]), lambda: None
    cluster.api.delete(WORKLOAD, part) if how == "deleted" else cluster.set_condition(WORKLOAD, part, "Finished")
    assert (
        assert_steady_state(cluster).status["ready"],
        count_removed_pods(cluster),
        cluster.api.get(WORKLOAD, part),
    ) == (
        6,
        2,
        None,
    )


def test_deactivating_a_part_deactivates_the_jobset():
    cluster = start_with_three_parts()
    cluster.api.patch(WORKLOAD, get_name(cluster.workloads[1]), {"spec": {"active": False}})
    (holder,) = assert_steady_state(cluster).workloads
    assert (cluster.status["state"], cluster.pods, holder["spec"]["active"]) == ("Deactivated", set(), False)
    cluster.api.patch(WORKLOAD, get_name(holder), {"spec": {"active": True}})
    assert get_part_sizes(assert_steady_state(cluster)) == [6]


def test_a_restart_puts_each_job_back_on_its_part():
    cluster = start_with_three_parts(failurePolicy={"maxRestarts": 1})
    before = {get_name(job): get_annotation(job, names.PART) for job in cluster.api.list_objects(JOB)}
    assert_steady_state(cluster.finish_job("js-w-3", "Failed"))
    assert {get_name(job): get_annotation(job, names.PART) for job in cluster.api.list_objects(JOB)} == before
    assert (count_removed_pods(cluster), get_part_sizes(cluster)) == (6, [2, 2, 2])


def test_finished_jobs_release_their_part_and_are_not_run_again():
    cluster = start_with_three_parts()
    before = get_job_uids(cluster)
    assert_steady_state(cluster.finish_job("js-w-2").finish_job("js-w-3").finish_job("js-w-5"))
    assert (get_part_sizes(cluster), cluster.status["granted"], get_job_uids(cluster)) == ([2, 1], 6, before)
    for index in (0, 1, 4):
        cluster.finish_job(f"js-w-{index}")
    assert (assert_steady_state(cluster).status["state"], get_part_sizes(cluster), len(cluster.workloads)) == (
        "Completed",
        [],
        1,
    )


def test_a_finished_job_that_is_deleted_waits_for_a_part_and_the_jobs_behind_it_go_on():
    cluster = assert_steady_state(start_with_three_parts().finish_job("js-w-0")).set_quota(a=5)
    before = get_job_uids(cluster)
    cluster.api.delete(JOB, "js-w-0")
    assert (get_job_indexes(assert_steady_state(cluster)), cluster.get_condition("Granted")["reason"]) == (
        [1, 2, 3, 4, 5],
        "GrowthWaiting",
    )
    assert (
        list_jobs_created_since(before, assert_steady_state(cluster.set_quota(a=6))),
        sum(get_part_sizes(cluster)),
    ) == (
        ["js-w-0"],
        6,
    )


def test_pods_ready_of_a_workload_ignores_the_unready_pods_of_another():
    cluster = start_topology_cluster(2)
    cluster.pods_become_ready = False
    cluster.scale_jobset(3).run_until_stable()
    assert [is_true(workload, "PodsReady") for workload in cluster.workloads] == [True, False]
    cluster.advance_time(600).run_until_stable()
    assert (len(cluster.workloads), cluster.get_condition("Granted")["reason"]) == (1, "GrowthUndone")


def test_a_new_priority_reaches_every_part_and_the_waiting_one_never_gets_ahead():
    cluster = start_topology_cluster(2, quota=4, racks=LARGE_RACK)
    for name, value in (("low", 1), ("high", 9)):
        cluster.api.create(WORKLOAD_PRIORITY_CLASS, WORKLOAD_PRIORITY_CLASS.build_object({"name": name}, value=value))
    cluster.set_jobset_labels(**{keys.PRIORITY_CLASS: "low"}).edit_jobset(suspend=True).run_until_stable().edit_jobset(
        suspend=False
    ).run_until_stable()
    assert_steady_state(assert_steady_state(cluster.scale_jobset(4)).scale_jobset(5)).set_jobset_labels(
        **{keys.PRIORITY_CLASS: "high"}
    )
    assert (
        [workload["spec"]["priority"] for workload in assert_steady_state(cluster).workloads],
        get_evicted_workload_names(cluster),
    ) == (
        [9] * 3,
        set(),
    )


def test_the_number_of_parts_is_bounded(monkeypatch):
    monkeypatch.setattr(growth_strategies, "MAX_GROWTH_PARTS", 2)
    cluster = assert_steady_state(start_with_three_parts(quota=8).scale_jobset(7))
    assert (len(cluster.workloads), cluster.get_condition("Granted")["reason"]) == (3, "CannotGrowInPlace")
    assert "2 parts, which is the most" in cluster.get_condition("Granted")["message"]


def start_elastic_with_two_parts():
    """Starts an elastic JobSet with 4 Jobs and grows it by a part of 2."""
    cluster = start_topology_cluster(4, quota=6, racks=LARGE_RACK, scale={"minReplicas": 2})
    assert get_part_sizes(assert_steady_state(cluster.scale_jobset(6))) == [4, 2]
    return cluster


@pytest.mark.parametrize(("rival", "parts"), [(1, [4, 1]), (2, [4]), (3, [3]), (4, [2])])
def test_an_elastic_jobset_releases_only_the_shortfall_whichever_part_is_evicted(rival, parts):
    cluster = assert_steady_state(start_elastic_with_two_parts().add_competing_workload(rival))
    assert (get_part_sizes(cluster), count_removed_pods(cluster), has_quota(cluster)) == (parts, rival, True)
    cluster.api.delete(WORKLOAD, "rival")
    assert (assert_steady_state(cluster).status["ready"], count_removed_pods(cluster)) == (6, rival)


def test_an_elastic_jobset_frees_node_capacity_where_the_shortfall_is_not_quota():
    cluster = assert_steady_state(
        start_topology_cluster(4, racks={"racks": 1}, scale={"minReplicas": 1}).add_competing_workload(2)
    )
    assert (get_part_sizes(cluster), count_removed_pods(cluster), has_quota(cluster)) == ([2], 2, True)


def test_an_elastic_jobset_grows_by_parts_only_to_allowed_sizes():
    cluster = start_topology_cluster(8, quota=3, racks=LARGE_RACK, scale={"minReplicas": 2, "sizes": [2, 4, 8]})
    assert [get_part_sizes(assert_steady_state(cluster.set_quota(a=quota))) for quota in (3, 7, 8)] == [
        [2],
        [2, 2],
        [2, 2, 4],
    ]
    assert get_job_indexes(evict_workload(cluster, 1).set_quota(a=7).run_until_stable(skips_time=False)) == [0, 1, 2, 3]


def test_an_elastic_jobset_that_is_left_below_its_minimum_starts_over():
    cluster = assert_steady_state(start_elastic_with_two_parts().edit_jobset(scale={"minReplicas": 5}))
    assert (get_part_sizes(assert_steady_state(evict_workload(cluster, 1))), count_removed_pods(cluster)) == ([6], 6)


def test_a_pod_on_a_dead_node_holds_back_only_its_own_quota_on_its_own_part():
    cluster = start_elastic_with_two_parts().fail_nodes("js-w-5").scale_jobset(4)
    assert (get_part_sizes(run_for_seconds(cluster, 60)), get_job_indexes(cluster)) == ([4, 1], [0, 1, 2, 3])
    cluster.stuck_pod_names.clear()
    assert get_part_sizes(assert_steady_state(cluster)) == [4]


def assign_to_two_holders(states, job_count, main_state="admitted", **options):
    """The main Workload and the part `p` have quota for 2 Jobs each."""
    context = build_context_from_spec(build.rjob("w", job_count), jobs=build_raw_jobs(w=states), **options)
    holders = [build_holder(state=main_state), build_holder(part="p")]
    return assign_jobs(Demand(context), "w", Shape(job_count, 1), holders)


@pytest.mark.parametrize(
    ("states", "job_count", "options", "indexes", "pods"),
    [
        ("", 7, {}, {"": [0, 1], "p": [2, 3]}, {"": 2, "p": 2}),
        ("", 3, {"main_state": "reserved"}, {"p": [0, 1], "": [2]}, {"": 1, "p": 2}),
        ("deleted@p", 1, {}, {"": [0]}, {"": 1}),
        ("suspended@p", 1, {}, {"": [0]}, {"": 1}),
        ("obsolete@p", 1, {}, {"p": [0]}, {"p": 1}),
        ("succeeded@p", 1, {}, {"": [0]}, {}),
        ("succeeded@p", 1, {"failurePolicy": {"maxRestarts": 1}}, {"p": [0]}, {"p": 1}),
        ("ready succeeded@p ready@p", 3, {}, {"": [0], "p": [1, 2]}, {"": 1, "p": 1}),
    ],
)
def test_a_job_keeps_its_part_while_it_needs_quota_and_others_fill_the_oldest_admitted_holder(
    states, job_count, options, indexes, pods
):
    assignment = assign_to_two_holders(states, job_count, **options)
    assert (assignment.shape.jobs, assignment.indexes, assignment.pods) == (min(job_count, 4), indexes, pods)


def test_no_job_is_assigned_to_the_quota_of_a_stuck_pod():
    snapshot = {"watched_pods": [build_stuck_pod()]}
    assignment = assign_to_two_holders("", 4, scale={"minReplicas": 1}, running={"w": (1, 1)}, snapshot=snapshot)
    assert assignment.indexes == {"": [0], "p": [1, 2]}


@pytest.mark.parametrize(("states", "expected"), [("", 1), ("absent absent ready", 3)])
def test_the_size_ends_at_the_first_job_without_quota_unless_a_later_job_runs(states, expected):
    context = build_context_from_spec(build.rjob("w", 5), running={"w": (3, 1)}, jobs=build_raw_jobs(w=states))
    assert assign_jobs(Demand(context), "w", Shape(5, 1), [build_holder("w=1x1")]).shape == Shape(expected, 1)


@pytest.mark.parametrize(("running_name", "expected"), [("w", 1), ("a", 2), ("x", 2)])
def test_the_parallelism_is_limited_by_the_running_jobs_or_else_by_the_holders(running_name, expected):
    jobs = build_raw_jobs(**{running_name: "ready"})
    context = build_context_from_spec(build.rjob("w", 2, 4), running={"w": (2, 1)}, jobs=jobs)
    assert assign_jobs(Demand(context), "w", Shape(2, 4), [build_holder("w=2x2")]).shape == Shape(2, expected)
