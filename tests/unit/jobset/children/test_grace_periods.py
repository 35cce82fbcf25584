import pytest

from elastic_controller.jobset.children.grace_periods import add_grace_period_limits
from elastic_controller.jobset.model.plan import Plan
from elastic_controller.jobset.model.snapshot import Snapshot
from tests.support.objects import get_name
from tests.support.views import NOW, build_job, build_jobset, build_pod, build_timestamp
from tests.unit.jobset.children.prepared_states import patch_metadata


def build_terminating_pod(name, deleted_at=0, grace=30, index=0):
    deletion = {"deletionTimestamp": build_timestamp(deleted_at + grace), "deletionGracePeriodSeconds": grace}
    return patch_metadata(build_pod(index=index), name=name, **deletion)


def get_shortened_periods(pods, queue="main", job_state="ready"):
    jobs = [build_job(state=job_state, width=2).raw]
    snapshot = Snapshot(build_jobset(stored={"queue": queue}).raw, jobs, terminating_pods=pods)
    return {get_name(write.obj): write.grace_seconds for write in add_grace_period_limits(snapshot, Plan(), NOW).writes}


@pytest.mark.parametrize(
    ("queue", "grace", "expected"), [("main", 3600, {}), ("main", 3601, {"pod": 3600}), (None, 3601, {})]
)
def test_a_grace_period_is_cut_to_one_hour_only_under_quota(queue, grace, expected):
    assert get_shortened_periods([build_terminating_pod("pod", grace=grace)], queue) == expected


@pytest.mark.parametrize(
    ("indexes", "expected"),
    [
        ((0, 0), {"pod-0": 1}),
        ((1, 1, 1), {"pod-0": 1, "pod-1": 1}),
        ((0, 1), {}),
        ((-1, -1), {}),
        ((-1, -1, -1), {"pod-0": 1}),
    ],
)
def test_only_the_last_deleted_pod_of_an_index_or_as_many_as_the_parallelism_keep_their_period(indexes, expected):
    # The pod that was deleted first has the latest deadline.
    pods = [
        build_terminating_pod(f"pod-{order}", deleted_at=order - 5, grace=60 - 10 * order, index=index)
        for order, index in enumerate(indexes)
    ]
    assert (get_shortened_periods(pods), get_shortened_periods(pods[::-1])) == (expected, expected)


def test_pods_are_ordered_by_the_start_of_their_deletion_whatever_their_periods():
    pods = [build_terminating_pod("old", deleted_at=-5, grace=30), build_terminating_pod("new", grace=60)]
    assert get_shortened_periods(pods) == {"old": 1}


@pytest.mark.parametrize(
    ("deleted_at", "grace", "expected"), [(-1, 2, {"old": 1}), (-1, 1, {}), (-11, 2, {"old": 1}), (-12, 2, {})]
)
def test_a_replacement_that_is_stuck_or_has_the_minimum_period_supersedes_no_pod(deleted_at, grace, expected):
    pods = [build_terminating_pod("old", deleted_at=-20), build_terminating_pod("new", deleted_at, grace)]
    assert get_shortened_periods(pods) == expected


def test_the_pods_of_a_job_that_creates_no_replacements_keep_their_period():
    pods = [build_terminating_pod("old", deleted_at=-5), build_terminating_pod("new")]
    assert get_shortened_periods(pods, job_state="suspended") == {}
