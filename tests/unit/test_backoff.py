from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from elastic_controller.backoff import ExponentialBackoff, compute_poll_interval, get_backoff_end


@pytest.mark.parametrize(
    ("initial", "previous_failures", "expected"), [(2, -1, 2), (2, 0, 2), (2, 3, 16), (2, 2**31, 60), (90, 3, 90)]
)
def test_the_delay_doubles_up_to_the_maximum_and_is_never_below_the_first(initial, previous_failures, expected):
    backoff = ExponentialBackoff(timedelta(seconds=initial), timedelta(seconds=60))
    assert backoff.compute_delay(previous_failures).total_seconds() == expected


def test_a_backoff_ends_exactly_at_its_retry_time():
    record = SimpleNamespace(retry_at=datetime(2027, 1, 1, tzinfo=UTC))
    assert get_backoff_end(record, record.retry_at - timedelta(seconds=1)) == record.retry_at
    assert get_backoff_end(record, record.retry_at) is None


@pytest.mark.parametrize(("elapsed", "expected"), [(0, 1), (20, 5), (100, 10)])
def test_the_poll_interval_is_a_quarter_of_the_wait_within_its_bounds(elapsed, expected):
    interval = compute_poll_interval(timedelta(seconds=elapsed), timedelta(seconds=1), timedelta(seconds=10))
    assert interval.total_seconds() == expected
