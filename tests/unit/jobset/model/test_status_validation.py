import pytest

from elastic_controller.jobset.model.status_validation import find_invalid_fields
from elastic_controller_api.limits import MAX_JOBS, MAX_PODS_PER_JOB


@pytest.mark.parametrize(
    ("name", "lowest", "highest"),
    [
        ("exitCode", -(2**31), 2**31 - 1),
        ("failures", 0, 2**31 - 1),
        ("jobs", 0, MAX_JOBS),
        ("granted", 0, MAX_PODS_PER_JOB),
        ("step", 1, MAX_PODS_PER_JOB),
    ],
)
def test_a_number_is_valid_exactly_within_its_bounds(name, lowest, highest):
    status = {"below": lowest - 1, "lowest": lowest, "highest": highest, "above": highest + 1}
    assert find_invalid_fields({key: [{name: value}] for key, value in status.items()}) == ["below", "above"]


@pytest.mark.parametrize(("year", "expected"), [(1969, ["since"]), (1970, []), (2999, []), (3000, ["since"])])
def test_a_time_is_valid_from_1970_to_2999(year, expected):
    assert find_invalid_fields({"since": f"{year}-06-01T00:00:00Z"}) == expected


@pytest.mark.parametrize("text", ["2030-01-01T00:00:00+99:00", "soon"])
def test_a_time_that_cannot_be_parsed_is_invalid(text):
    assert find_invalid_fields({"retryAt": text, "message": text}) == ["retryAt"]
