import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elastic_controller.jobset.model.index_set import IndexSet

INDEXES = st.frozensets(st.integers(0, 20))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(INDEXES, INDEXES)
def test_an_index_set_behaves_as_a_set(left, right):
    first, second = IndexSet.from_indexes(left), IndexSet.from_indexes(right)
    assert [first | second, first & second, first - second] == [
        IndexSet.from_indexes(expected) for expected in (left | right, left & right, left - right)
    ]
    assert ({index for index in range(-1, 22) if index in first}, len(first)) == (left, len(left))
    assert IndexSet.parse(str(first)) == first


def test_a_huge_interval_is_not_expanded_and_invalid_entries_are_skipped():
    parsed = IndexSet.parse(f"0-2000000000,x,9-3,-1,{'9' * 5000}") - IndexSet.from_indexes([7])
    assert (str(parsed), len(parsed)) == ("0-6,8-2000000000", 2_000_000_000)


@pytest.mark.parametrize(
    ("text", "expected"), [("5", "5"), ("4,5", "4-5"), ("7,0-2,1", "0-2,7"), ("9-3", ""), ("4-3", ""), ("", "")]
)
def test_indexes_are_formatted_as_in_the_status_of_a_job(text, expected):
    assert str(IndexSet.parse(text)) == expected


@pytest.mark.parametrize(("count", "indexes"), [(-1, []), (0, []), (1, [0]), (3, [0, 1, 2])])
def test_a_count_equals_the_indexes_below_it(count, indexes):
    assert IndexSet.from_count(count) == IndexSet.from_indexes(indexes)
