import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.multikueue.dispatch import (
    WorkloadCopies,
    fit_size_to_counts,
    get_previous_size,
    is_reservation_only,
)
from elastic_controller.jobset.model.sizes import EMPTY, Shape
from elastic_controller.kueue import keys
from tests.support.views import build_condition, build_timestamp, build_workload


@pytest.mark.parametrize(
    ("replaces", "before", "previous_jobs", "expected"),
    [("", "", 4, False), ("ns/first", "w=2x1", 2, False), ("ns/first", "w=4x1", 4, True)],
)
def test_a_slice_only_reserves_quota_if_its_size_equals_the_previous_size(replaces, before, previous_jobs, expected):
    annotations = {names.SIZES: "w=4x1", names.SIZES_BEFORE: before, keys.REPLACEMENT_FOR: replaces}
    workload = build_workload(annotations=annotations)
    assert get_previous_size(workload) == {"w": Shape(previous_jobs, 1)}
    assert is_reservation_only(workload) is expected


@pytest.mark.parametrize(
    ("shape", "count", "running", "pod_scale_target", "expected"),
    [
        (Shape(3, 4), 20, Shape(3, 4), None, Shape(3, 4)),
        (Shape(3, 4), 9, Shape(3, 4), None, Shape(2, 4)),
        (Shape(3, 4), 9, Shape(3, 4), "w", Shape(3, 3)),
        (Shape(3, 4), 9, Shape(3, 2), None, Shape(3, 3)),
        (EMPTY, 0, EMPTY, None, EMPTY),
    ],
)
def test_a_lower_count_removes_whole_jobs_unless_parallelism_is_scaled(
    shape, count, running, pod_scale_target, expected
):
    assert fit_size_to_counts({"w": shape}, {"w": count}, {"w": running}, pod_scale_target) == {"w": expected}


def test_a_copy_that_is_reserved_finished_or_deleted_is_not_waiting():
    pending, finished = build_workload("pending"), build_workload("pending")
    finished.raw["status"]["conditions"].append(build_condition("Finished"))
    deleted = build_workload("pending", deletionTimestamp=build_timestamp(0))
    assert WorkloadCopies([build_workload("reserved"), finished, deleted, pending], "u").waiting == [pending]
