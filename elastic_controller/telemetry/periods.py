"""Finds the phases and activities that a status change ends."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from elastic_controller_api import Period, ScaleStatus


@dataclass(frozen=True)
class EndedPeriod:
    period: Period
    parent: Period | None
    """The phase, if the period is an activity."""
    ended_at: datetime


def find_ended_periods(before: ScaleStatus, after: ScaleStatus, now: datetime) -> Iterator[EndedPeriod]:
    if before.activity and before.activity != after.activity:
        yield EndedPeriod(before.activity, before.phase, now)
    if before.phase and before.phase != after.phase:
        yield EndedPeriod(before.phase, None, now)
