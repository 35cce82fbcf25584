import pytest

from elastic_controller.jobset.model.sizes import EMPTY, AllowedUnits, Shape, build_shape, build_zero_parallelism_shape


@pytest.mark.parametrize(
    ("part", "limit", "expected"),
    [
        (Shape(4, 3), Shape(2, 5), Shape(2, 3)),
        (Shape(4, 3), Shape(5, 1), Shape(4, 1)),
        (Shape(4, 3, has_mutable_parallelism=False), Shape(2, 3), Shape(2, 3)),
        (Shape(4, 3, has_mutable_parallelism=False), Shape(2, 5), Shape(2, 3)),
        (Shape(4, 3, has_mutable_parallelism=False), Shape(4, 2), Shape(2, 3)),
        (Shape(1, 3, has_mutable_parallelism=False), Shape(9, 2), Shape(1, 3)),
        (Shape(4, 3, has_mutable_parallelism=False), Shape(1, 2), EMPTY),
    ],
)
def test_a_shape_within_a_limit_never_has_more_jobs_or_pods(part, limit, expected):
    assert part.clamp_to(limit) == expected


@pytest.mark.parametrize(
    ("part", "pods", "running_jobs", "expected"),
    [
        (Shape(3, 4), 12, 0, Shape(3, 4)),
        (Shape(3, 4), 11, 0, Shape(2, 4)),
        (Shape(3, 4), 11, 3, Shape(3, 3)),
        (Shape(3, 4), 3, 0, EMPTY),
        (Shape(3, 4), 3, 1, Shape(1, 3)),
        (Shape(3, 4, has_mutable_parallelism=False), 11, 3, Shape(2, 4)),
    ],
)
def test_fitting_into_fewer_pods_narrows_running_jobs_only_if_they_can_be(part, pods, running_jobs, expected):
    assert part.fit_to_pod_count(pods, Shape(running_jobs, 4)) == expected


@pytest.mark.parametrize(
    ("jobs", "parallelism", "expected"), [(1, 1, Shape(1, 1)), (0, 3, EMPTY), (3, 0, EMPTY), (-1, -1, EMPTY)]
)
def test_every_shape_without_pods_is_the_empty_one(jobs, parallelism, expected):
    assert build_shape(jobs, parallelism) == expected


@pytest.mark.parametrize(("jobs", "expected"), [(1, True), (0, False)])
def test_a_shape_has_zero_parallelism_only_if_it_has_jobs(jobs, expected):
    shape = build_zero_parallelism_shape(jobs)
    assert (shape, shape.has_zero_parallelism) == (Shape(jobs, 0), expected)


def test_a_built_shape_has_mutable_parallelism_by_default():
    assert build_shape(4, 3).clamp_to(Shape(4, 2)) == Shape(4, 2)


@pytest.mark.parametrize(
    ("allowed", "has_gaps", "rounded_down", "rounded_up"),
    [
        (AllowedUnits(), False, [0, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 5]),
        (AllowedUnits(step=2), True, [0, 0, 2, 2, 4, 4], [0, 2, 2, 4, 4, 6]),
        (AllowedUnits(step=3), True, [0, 0, 0, 3, 3, 3], [0, 3, 3, 3, 6, 6]),
        (AllowedUnits([2, 4]), True, [0, 0, 2, 2, 4, 4], [0, 2, 2, 4, 4, 4]),
    ],
)
def test_units_are_rounded_to_the_nearest_allowed_size(allowed, has_gaps, rounded_down, rounded_up):
    assert allowed.has_gaps is has_gaps
    assert list(map(allowed.round_down, range(6))) == rounded_down
    assert list(map(allowed.round_up, range(6))) == rounded_up


@pytest.mark.parametrize(("step", "halvings", "expected"), [(1, 1, 13), (1, 2, 9), (1, 5, 6), (3, 1, 12)])
def test_each_halving_moves_the_requested_size_towards_the_current_one(step, halvings, expected):
    assert AllowedUnits(step=step).halve_step(6, 21, halvings) == expected
