"""A rate limiter whose caller either waits for a token, or drops its work if there is none.

The asyncio libraries have no synchronous `try_acquire`, which watch handlers and the work queue need.
"""

import asyncio
import time
from collections.abc import Callable


class TokenBucket:
    def __init__(self, burst: float, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._tokens, self._refilled_at = float(burst), float("-inf")

    def try_acquire(self) -> bool:
        self._refill()
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    async def acquire(self) -> None:
        """Waits for a token. Callers are served in order, because each reserves its token before it waits."""
        self._refill()
        self._tokens -= 1
        if self._tokens < 0:
            await asyncio.sleep(-self._tokens / self._per_second)

    def _refill(self) -> None:
        now = self._clock()
        self._tokens = min(self._burst, self._tokens + (now - self._refilled_at) * self._per_second)
        self._refilled_at = now
