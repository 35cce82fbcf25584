"""The delays between retries: an exponential backoff after failures, and a growing interval between polls."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Protocol

_MAX_EXPONENT = 16


@dataclass(frozen=True)
class ExponentialBackoff:
    initial_delay: timedelta
    max_delay: timedelta
    """It does not shorten an `initial_delay` that is longer."""

    def compute_delay(self, previous_failures: int) -> timedelta:
        """Returns the delay after a failure: `initial_delay`, doubled for each of the `previous_failures` in a row."""
        delay = self.initial_delay * (1 << min(max(previous_failures, 0), _MAX_EXPONENT))
        return max(self.initial_delay, min(delay, self.max_delay))


class BackoffRecord(Protocol):
    """The stored state of a backoff."""

    @property
    def retry_at(self) -> datetime | None: ...


def get_backoff_end(record: BackoffRecord | None, now: datetime) -> datetime | None:
    """Returns `record.retry_at` if it is later than `now`, and None if there is nothing to wait for."""
    return record.retry_at if record and record.retry_at and now < record.retry_at else None


def compute_poll_interval(elapsed: timedelta, minimum: timedelta, maximum: timedelta) -> timedelta:
    """Returns a quarter of the `elapsed` waiting time, within `minimum` and `maximum`."""
    return max(minimum, min(elapsed / 4, maximum))
