"""The reconcilers' clock. It is a separate module so that a simulation can replace it."""

import time
from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def monotonic() -> float:
    return time.monotonic()
