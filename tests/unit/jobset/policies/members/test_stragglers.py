from dataclasses import replace

import pytest

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.policies.members.member_status import MemberStatuses
from elastic_controller.jobset.policies.members.stragglers import Stragglers
from tests.support import build
from tests.support.views import (
    NOW,
    build_condition,
    build_job,
    build_jobset,
    build_member_times,
    build_pod,
    build_time,
)


def build_stragglers(states, failed_at=0, min_replicas=2, missing=None, joined=None, resumed_at=None, **options):
    """`states` has the Job state of each member. Successes happen at `NOW`."""
    jobs = [
        build_job(f"w-{index}", state, at=failed_at if state == "failed" else 0)
        for index, state in enumerate(states.split())
    ]
    members = {"replicatedJob": "w", "missing": build_member_times(missing), "joined": build_member_times(joined)}
    conditions = [] if resumed_at is None else [build_condition("Suspended", resumed_at, status=False)]
    jobset = build_jobset(
        build.rjob("w", len(jobs)),
        scale={"minReplicas": min_replicas},
        stored={"members": members},
        status={"conditions": conditions},
        **options,
    )
    return Stragglers(MemberStatuses(jobset, ChildJobs(jobs), {}, len(jobs), NOW))


@pytest.mark.parametrize(
    ("options", "is_ignored"),
    [
        ({}, False),
        ({"joined": {0: -119}}, True),
        ({"joined": {0: -121}}, False),
        ({"missing": {0: -4}}, False),
        ({"missing": {0: -5}}, True),
        ({"missing": {0: -6}}, True),
        ({"joined": {0: -60}, "failed_at": -8}, True),
        ({"joined": {0: -60}, "failed_at": -9}, False),
        ({"joined": {0: -60}, "min_replicas": 3}, False),
        ({"joined": {0: -60}, "coordinator": {"replicatedJob": "w"}}, False),
    ],
)
def test_a_failure_at_the_end_is_ignored_if_the_member_was_missing_or_joined_within_2_minutes(options, is_ignored):
    stragglers = build_stragglers("failed succeeded succeeded", **options)
    assert stragglers.ignored_failures == ({0: None} if is_ignored else {})
    assert stragglers.are_only_remaining_members == is_ignored


@pytest.mark.parametrize(("failed_at", "expiries"), [(0, {0: 8}), (-7, {0: 1}), (-8, {})])
def test_a_late_members_failure_before_any_success_counts_after_8_seconds(failed_at, expiries):
    stragglers = build_stragglers("failed ready ready", failed_at, joined={0: -60})
    assert stragglers.ignored_failures == {index: build_time(seconds) for index, seconds in expiries.items()}


@pytest.mark.parametrize(
    ("states", "options", "expected"),
    [
        ("unready succeeded succeeded", {}, True),
        ("unready unready unready succeeded succeeded", {}, True),
        ("ready succeeded succeeded", {}, False),
        ("succeeded succeeded succeeded", {}, False),
        ("unready unready succeeded", {}, False),
        ("unready succeeded succeeded", {"resumed_at": -1}, True),
        ("unready succeeded succeeded", {"resumed_at": 0}, True),
        ("unready succeeded succeeded", {"resumed_at": 1}, False),
    ],
)
def test_members_without_pods_are_stragglers_once_min_replicas_have_succeeded_in_this_run(states, options, expected):
    assert build_stragglers(states, **options).are_only_remaining_members == expected


@pytest.mark.parametrize(("finished", "expected"), [("0-1", True), ("1-2", False)])
def test_pod_index_0_is_never_a_straggler(finished, expected):
    jobset = build_jobset(build.rjob("w", 1, 3), scale={"minReplicas": 2, "unit": "Pods"})
    jobs = ChildJobs([build_job(width=3, status={"completedIndexes": finished})])
    assert Stragglers(MemberStatuses(jobset, jobs, {}, 3, NOW)).are_only_remaining_members == expected


def test_a_restarted_late_member_does_not_count_towards_the_succeeded_minimum():
    statuses = build_stragglers("ready succeeded", joined={0: -60}).member_statuses
    pod = Pod.from_json(build_pod(containerStatuses=[{"name": "main", "restartCount": 1}]))
    stragglers = Stragglers(replace(statuses, pods_by_job={"w-0": [pod]}))
    assert (stragglers.ignored_failures, stragglers.are_only_remaining_members) == ({0: None}, False)


@pytest.mark.parametrize(
    ("units_before", "options", "join_times"),
    [
        (3, {}, {}),
        (0, {}, {}),
        (1, {}, {1: 0, 2: 0}),
        (3, {"missing": {1: -4}}, {}),
        (3, {"missing": {1: -5}}, {1: 0}),
        (3, {"missing": {1: -60, 2: -60}}, {1: 0}),
        (3, {"joined": {0: -600, 3: -10}}, {0: -600}),
        (2, {"joined": {0: -121, 1: -119}}, {1: -119, 2: 0}),
    ],
)
def test_a_member_joins_when_a_scale_up_adds_it_or_it_returns_after_5_seconds(units_before, options, join_times):
    stragglers = build_stragglers("ready ready unready", **options)
    found = stragglers.compute_join_times(replace(stragglers.member_statuses, units=units_before))
    assert found == {index: build_time(seconds) for index, seconds in join_times.items()}
