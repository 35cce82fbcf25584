import copy
from collections import Counter
from dataclasses import replace

import pytest

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.elastic.victims import Victim, compute_units_to_yield, compute_usage_per_unit
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller_api import State
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    count_created_pods,
    get_pod_names,
    has_quota,
    start_elastic_cluster,
    start_jobset,
    start_topology_cluster,
)
from tests.support.objects import get_name


def test_a_jobset_releases_only_the_shortfall_that_a_slow_victim_does_not_cover():
    cluster = start_elastic_cluster(least=1, quotas={"a": 9})
    cluster.add_competing_workload(3, "slow", priority=-1)
    cluster.run_until_stable().add_competing_workload(7)
    assert len(get_pod_names(cluster.run_until_stable())) == 2
    assert not has_quota(cluster)
    cluster.api.delete(WORKLOAD, "slow")
    assert (len(get_pod_names(cluster.run_until_stable())), has_quota(cluster), count_created_pods(cluster)) == (
        2,
        True,
        6,
    )


@pytest.mark.parametrize("order", [("low", "high"), ("high", "low")])
def test_the_elastic_victim_of_lowest_priority_shrinks_first(order):
    cluster = FakeCluster(quotas={"a": 8})
    for name in order:
        cluster.submit_jobset(build.jobset(build.rjob("w", 4), name=name, scale={"minReplicas": 1}))
        (workload,) = cluster.run_until_stable().list_owned_workloads(name)
        cluster.api.patch(WORKLOAD, get_name(workload), {"spec": {"priority": 2 if name == "high" else 1}})
    # Kueue evicts both, since neither alone frees 5.
    cluster.add_competing_workload(5).run_kueue_cycle().run_until_stable(kueue=False)
    assert [len(cluster.list_jobset_pods(name)) for name in ("low", "high")] == [1, 2]


CPU = "cpu", "a"


def build_victim(uid, priority, units, spare, pods_per_unit=1):
    pods = units * pods_per_unit
    assignment = {"name": "w", "count": pods, "flavors": {"cpu": "a"}, "resourceUsage": {"cpu": str(pods)}}
    changes = {"metadata": {"uid": uid}, "status": {"admission": {"podSetAssignments": [assignment]}}}
    workload = Workload(apply_merge_patch(build.workload(uid, pods, priority=priority), changes))
    return Victim(workload, spare, Counter({CPU: 1000 * pods_per_unit} if spare is not None else {}))


@pytest.mark.parametrize(
    ("own", "others", "lacking", "units"),
    [
        (build_victim("own", 1, 6, 4), [], 4, 4),
        (build_victim("own", 1, 6, 4), [], 5, None),
        (build_victim("own", 1, 6, 4), [], 0, 0),
        (build_victim("own", 1, 6, 4, pods_per_unit=2), [], 3, 2),
        (build_victim("own", 1, 6, 4), [build_victim("whole", 9, 3, None)], 5, 2),
        (build_victim("own", 1, 6, 4), [build_victim("lower", 0, 6, 3)], 5, 2),
        (build_victim("own", 1, 6, 4), [build_victim("lower", 0, 6, 3)], 2, 0),
        (build_victim("own", 1, 6, 4), [build_victim("lower", 0, 6, 0)], 2, 2),
        (build_victim("own", 1, 6, 4), [build_victim("higher", 2, 6, 3)], 6, 4),
        (build_victim("own", 1, 6, 4), [build_victim("lower", 0, 6, 3)], 8, 2),
        (build_victim("own", 1, 6, 4), [build_victim("higher", 2, 6, 3)], 8, None),
        (build_victim("own", 1, 6, 4), [build_victim("a-tie", 1, 6, 3)], 4, 1),
        (build_victim("own", 1, 6, 4), [build_victim("z-tie", 1, 6, 3)], 4, 4),
    ],
)
def test_how_a_shortfall_is_divided(own, others, lacking, units):
    assert compute_units_to_yield(own, others, Counter({CPU: 1000 * lacking})) == units


@pytest.mark.parametrize(("unit", "least", "spare"), [("Jobs", 2, 1), ("Pods", 2, 1), ("Jobs", 3, 0)])
def test_the_usage_of_a_unit_is_that_of_its_pods(unit, least, spare):
    cluster = start_elastic_cluster(3, least, unit, other=2)
    found = Victim.from_jobset(Workload(cluster.holder), JobSet(cluster.jobset))
    assert (found.spare_units, found.usage_per_unit) == (spare, {CPU: 2000})
    assert (
        Victim.from_jobset(
            Workload(cluster.holder), JobSet(cluster.edit_jobset(suspend=True).run_until_stable().jobset)
        ).spare_units
        is None
    )


def test_victims_that_have_both_yielded_do_not_wait_for_each_other():
    cluster = FakeCluster(quotas={"a": 8})
    for name in ("one", "two"):
        start_jobset(cluster, name, build.QUEUE, 4, 1)
    cluster.add_competing_workload(5).run_kueue_cycle().run_until_stable(kueue=False).run_until_stable(kueue=False)
    assert [is_true(cluster.list_owned_workloads(name)[0], "Evicted") for name in ("one", "two")] == [False, False]


@pytest.mark.parametrize("obstacle", ["admission checks", "prebuilt"])
def test_an_elastic_jobset_whose_eviction_cannot_be_cancelled_counts_as_fully_evicted(obstacle):
    cluster = start_elastic_cluster()
    workload = copy.deepcopy(cluster.holder)
    if obstacle == "admission checks":
        workload["status"]["admissionChecks"] = [{"name": "check", "state": "Pending"}]
    else:
        workload["metadata"] |= {"name": "prebuilt", "annotations": {}}
    assert Victim.from_jobset(Workload(workload), JobSet(cluster.jobset)).releasing_usage == {CPU: 6000}


def test_the_terminating_units_of_a_fully_evicted_victim_count_once():
    lower = replace(build_victim("lower", 0, 6, 0), terminating_units=2)
    assert compute_units_to_yield(build_victim("own", 1, 6, 4), [lower], Counter({CPU: 9000})) == 3


def build_victim_with_status(cluster, **status):
    jobset = JobSet(apply_merge_patch(cluster.jobset, {"status": {"scale": status}}))
    return Victim.from_jobset(Workload(cluster.holder), jobset, list(map(Workload, cluster.workloads)))


def test_only_a_running_jobset_has_spare_units():
    cluster = start_elastic_cluster(3)
    assert [state for state in State if build_victim_with_status(cluster, state=state).spare_units] == [State.RUNNING]


def test_the_units_of_all_parts_are_spare_down_to_the_minimum_and_terminating_above_the_granted_size():
    cluster = start_topology_cluster(2, scale={"minReplicas": 2}).scale_jobset(4).run_until_stable()
    victims = [build_victim_with_status(cluster, granted=granted) for granted in (4, 3, 1)]
    assert [(victim.spare_units, victim.terminating_units) for victim in victims] == [(2, 0), (1, 1), (0, 3)]


def test_a_workload_without_the_scale_target_has_no_usage_per_unit():
    jobset = JobSet(build.jobset(build.rjob("train")))
    assert compute_usage_per_unit(build_victim("other-stage", 0, 2, None).workload, jobset) == {}
