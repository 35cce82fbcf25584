import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.policies.members.index_ordering import compute_index_order
from tests.support import build
from tests.support.views import (
    build_job,
    build_jobs,
    build_jobset,
    build_member_times,
    build_timestamp,
    build_workload,
)

SHRINK = {"minReplicas": 1, "onLoss": "Shrink"}


def list_indexes(jobs, scale=SHRINK, workloads=(), missing=None, vacant=None, **options):
    """Returns the first four indexes of the scale target `w`."""
    members = {"replicatedJob": "w", "missing": build_member_times(missing), "vacant": vacant}
    rjobs = build.rjob("d"), build.rjob("w", 4)
    jobset = build_jobset(*rjobs, scale={"replicatedJob": "w", **scale}, stored={"members": members}, **options)
    return list(compute_index_order(jobset, jobs, workloads).list_indexes("w", 4))


@pytest.mark.parametrize(
    ("states", "options", "indexes"),
    [
        ("unready ready unready ready", {}, [1, 3, 0, 2]),
        ("unready unready unready ready", {"missing": {0: -20, 1: -10}}, [3, 2, 1, 0]),
        ("ready ready ready ready", {"missing": {0: -20}}, [0, 1, 2, 3]),
        ("deleted obsolete unready unready", {}, [2, 3, 0, 1]),
        ("ready ready unready unready", {"vacant": [1]}, [0, 2, 3, 1]),
        ("absent absent unready unready", {}, [2, 3, 0, 1]),
        ("unready ready unready ready", {"coordinator": {"replicatedJob": "w", "jobIndex": 2}}, [2, 1, 3, 0]),
    ],
)
def test_on_loss_shrink_keeps_ready_jobs_first_and_the_longest_missing_last(states, options, indexes):
    assert list_indexes(build_jobs(d="ready", w=states), **options) == indexes


@pytest.mark.parametrize(("vacant", "indexes"), [(None, [0, 1, 2, 3]), ([1], [0, 2, 3, 1])])
def test_without_on_loss_shrink_the_order_only_preserves_existing_gaps(vacant, indexes):
    jobs = [build_job("w-0", annotations={names.PART: "gone"}), *build_jobs(w="absent absent ready ready")]
    assert list_indexes(jobs, {}, missing={0: -20}, vacant=vacant) == indexes


def test_the_coordinators_pod_index_does_not_reorder_jobs():
    coordinator = {"replicatedJob": "w", "podIndex": 1}
    jobs = build_jobs(w="ready absent ready ready")
    assert list_indexes(jobs, {"unit": "Pods"}, vacant=[1], coordinator=coordinator) == [0, 2, 3, 1]


@pytest.mark.parametrize("earlier_target", ["a", "z"])
def test_the_vacant_indexes_of_an_earlier_scale_target_are_ignored(earlier_target):
    members = {"replicatedJob": earlier_target, "vacant": [0]}
    jobset = build_jobset(build.rjob("w", 2), scale=SHRINK, stored={"members": members})
    assert compute_index_order(jobset, build_jobs(w="ready ready")).list_indexes("w", 2) == [0, 1]


@pytest.mark.parametrize(
    ("job_state", "workload", "position"),
    [
        ("ready", {}, 0),
        ("ready", {"state": "evicted"}, 3),
        ("ready", {"state": "pending"}, 3),
        ("ready", {"deletionTimestamp": build_timestamp(0)}, 3),
        ("succeeded", {"state": "evicted"}, 0),
    ],
)
def test_a_running_job_whose_part_has_lost_its_quota_is_removed_before_missing_ones(job_state, workload, position):
    jobs = [build_job("w-0", job_state, annotations={names.PART: "p1"}), *build_jobs(w="absent ready ready unready")]
    assert list_indexes(jobs, workloads=[build_workload(part="p1", **workload)]).index(0) == position
