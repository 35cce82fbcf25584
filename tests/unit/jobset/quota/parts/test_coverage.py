import pytest

from elastic_controller.jobset.model.sizes import Shape, parse_sizes_annotation
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.parts.coverage import compute_coverage
from tests.support import build
from tests.unit.jobset.quota.views import (
    build_context_from_spec,
    build_holder,
    build_raw_jobs,
    build_stuck_pod,
)

MAIN, PART = build_holder("w=2x1"), build_holder("w=2x1", "p")


def compute_coverage_of(holders, desired, **options):
    size = parse_sizes_annotation(desired)
    context = build_context_from_spec(*(build.rjob(name, shape.jobs) for name, shape in size.items()), **options)
    return compute_coverage(Demand(context), holders, size)


@pytest.mark.parametrize(
    ("holders", "states", "running", "desired", "is_spread"),
    [
        ([MAIN], "ready ready", 2, 2, False),
        ([MAIN, PART], "ready ready", 2, 2, True),
        ([MAIN, build_holder("w=0x0", "p")], "ready ready", 2, 2, False),
        ([build_holder("w=0x0")], "", 0, 2, False),
        ([build_holder(reclaimed=2), PART], "succeeded succeeded", 2, 2, True),
        # A running Job on another part, or beyond the holder's size but within the running and the desired size.
        ([MAIN], "ready ready@p", 2, 2, True),
        ([PART], "ready ready@p", 2, 2, True),
        ([MAIN], "ready ready ready", 3, 3, True),
        ([MAIN], "ready ready absent ready", 4, 4, True),
        ([MAIN], "ready ready ready", 2, 3, False),
        ([MAIN], "ready ready ready ready", 4, 2, False),
        # A succeeded Job beyond the size of a growth part, or of a holder that it did not run on.
        ([MAIN], "ready succeeded@p", 2, 2, False),
        ([MAIN], "ready ready succeeded", 3, 3, False),
        ([MAIN], "ready ready succeeded@p", 3, 3, True),
        ([MAIN], "ready ready deleted@p", 3, 3, False),
        ([PART], "ready@p ready@p succeeded@p", 3, 3, True),
    ],
)
def test_jobs_are_assigned_individually_unless_one_holder_covers_them_all(holders, states, running, desired, is_spread):
    jobs = build_raw_jobs(a="ready@q", w=states, x="ready@q")
    coverage = compute_coverage_of(holders, f"w={desired}x1", running={"w": (running, 1)}, jobs=jobs)
    assert coverage.is_spread("w") == is_spread


def test_a_holder_keeps_no_quota_for_a_replicated_job_that_it_does_not_cover():
    holders = [build_holder("w=2x1,x=1x1"), PART]
    coverage = compute_coverage_of(holders, "w=2x1")
    assert [coverage.build_request(holder).pods for holder in holders] == [{"w": 2, "x": 0}, {"w": 0}]


def test_replicated_jobs_are_grouped_by_the_newest_holder_that_has_any_of_their_jobs():
    holders = [build_holder("a=1x1,w=2x1,x=1x1"), PART, build_holder("w=2x1", "unused")]
    groups = compute_coverage_of(holders, "a=1x1,w=3x1,x=1x1").group_by_newest_holder()
    assert [(holder.name, job_names) for holder, job_names in groups] == [("main", ["a", "x"]), ("p", ["w"])]


@pytest.mark.parametrize(("stuck_count", "expected"), [(0, 2), (1, 1), (3, 0)])
def test_the_quota_of_stuck_pods_covers_no_job(stuck_count, expected):
    pods = [build_stuck_pod(index=index) for index in range(stuck_count)]
    coverage = compute_coverage_of(
        [MAIN], "w=2x1", scale={"minReplicas": 1}, running={"w": (2, 1)}, snapshot={"watched_pods": pods}
    )
    assert (coverage.count_pods("w"), coverage.build_request(MAIN).pods) == (expected, {"w": 2})


def test_a_sole_holder_covers_another_shape_of_the_same_pod_count_once_it_is_updated():
    coverage = compute_coverage_of([build_holder("w=1x2")], "w=2x1")
    assert (coverage.runnable_size, coverage.size) == ({"w": Shape(1, 1)}, {"w": Shape(2, 1)})
