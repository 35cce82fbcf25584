from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elastic_controller.kube.kinds import COHORT
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.cohort_tree import build_cohort_leaves
from elastic_controller.kueue.cohort_usage import CohortUsage
from tests.support import build

CPU = "cpu", "a"


def build_cluster_queue(name, cohort, quota, **spec):
    return ClusterQueue(build.cluster_queue(name, {"a": quota}, cohortName=cohort, **spec))


def build_cohort(name, parent="", quota=0, **spec):
    return COHORT.build_object(
        {"name": name}, spec={"parentName": parent, "resourceGroups": build.resource_groups(a=quota), **spec}
    )


QUEUES = [
    build_cluster_queue("x", "left", {"nominalQuota": 4, "lendingLimit": 1}),
    build_cluster_queue("y", "left", {"nominalQuota": 2, "borrowingLimit": 3}, fairSharing={"weight": "500m"}),
    build_cluster_queue("z", "root", 3, fairSharing={"weight": 0}),
    build_cluster_queue("apart", "other", 100),
    build_cluster_queue("alone", "", 100),
]
COHORTS = [
    build_cohort("root", quota=2),
    build_cohort("left", "root", {"nominalQuota": 1, "borrowingLimit": 4}),
    build_cohort("empty", "root", 1),
]


def build_cohort_usage(**usage):
    cohort_usage = CohortUsage(build_cohort_leaves(QUEUES[0], QUEUES, COHORTS))
    for name, amount in usage.items():
        cohort_usage.add(name, {CPU: 1000 * amount})
    return cohort_usage


def test_the_tree_has_the_queues_under_the_same_root():
    assert sorted(build_cohort_leaves(QUEUES[0], QUEUES, COHORTS)) == ["x", "y", "z"]


def test_cohorts_that_form_a_cycle_are_a_tree_too():
    assert sorted(
        build_cohort_leaves(QUEUES[0], QUEUES, [build_cohort("left", "root"), build_cohort("root", "left")])
    ) == ["x", "y", "z"]


@pytest.mark.parametrize(
    ("usage", "available"),
    [
        ({}, [11, 5, 10]),
        ({"x": 3}, [8, 5, 10]),
        ({"z": 10}, [3, 0, 0]),
        ({"x": 7, "y": 4}, [0, 0, 2]),
        ({"y": 6}, [5, -1, 4]),
        ({"x": 5, "z": 9}, [-1, -1, -1]),
    ],
)
def test_what_is_available_under_limits_at_each_level(usage, available):
    assert [build_cohort_usage(**usage).compute_available(name, CPU) / 1000 for name in "xyz"] == available


def test_shares_are_weighted_and_compared_below_the_common_ancestor():
    cohort_usage = build_cohort_usage(x=7, y=4, z=4)
    assert (cohort_usage.compute_branch_share("x", "y"), cohort_usage.compute_branch_share("y", "x")) == (
        3 / 8,
        2 / 8 / 0.5,
    )
    assert (
        cohort_usage.compute_branch_share("x", "z"),
        cohort_usage.compute_branch_share("z", "x"),
        build_cohort_usage(z=3).compute_branch_share("z", "x"),
    ) == (
        0.4,
        inf,
        0,
    )


def test_what_is_borrowed_within_a_cohort_is_not_borrowed_from_outside():
    cohort_usage = build_cohort_usage(y=4)
    assert (cohort_usage.is_borrowing_from("y", "x", [CPU]), cohort_usage.is_borrowing_from("y", "z", [CPU])) == (
        True,
        False,
    )


@settings(max_examples=100, derandomize=True, database=None)
@given(st.lists(st.tuples(st.sampled_from("xyz"), st.integers(0, 6)), min_size=1, max_size=6))
def test_removing_a_claim_is_as_if_it_had_never_been_added(claims):
    with_all, without_first = build_cohort_usage(), build_cohort_usage()
    for index, (name, amount) in enumerate(claims):
        for target in (with_all, without_first) if index else (with_all,):
            target.add(name, {CPU: 1000 * amount})
    with_all.remove(claims[0][0], {CPU: 1000 * claims[0][1]})
    assert [with_all.compute_available(name, CPU) for name in "xyz"] == [
        without_first.compute_available(name, CPU) for name in "xyz"
    ]
