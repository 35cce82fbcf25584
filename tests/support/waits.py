"""Polls for a condition, with a timeout."""

import asyncio
import inspect
import os

TIMEOUT_SECONDS = int(os.environ.get("TEST_TIMEOUT_SECONDS", "60"))


async def wait_until(get_value, expected=True, timeout=TIMEOUT_SECONDS):
    """Waits until `get_value()` returns `expected`, or any truthy value if `expected` is True. Returns the value."""
    deadline = asyncio.get_running_loop().time() + timeout
    while True:
        actual = get_value()
        actual = await actual if inspect.isawaitable(actual) else actual
        if actual == expected or (expected is True and actual):
            return actual
        assert asyncio.get_running_loop().time() < deadline, f"expected {expected!r}, but saw {actual!r}"
        await asyncio.sleep(0.02)
