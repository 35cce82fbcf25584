"""Runs a target under Hypothesis for a fixed time, and keeps the smallest input for each distinct failure."""

import itertools
import os
import signal
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NoReturn

import hypothesis
from hypothesis import strategies as st
from hypothesis.errors import Flaky

_SETTINGS = hypothesis.settings(
    max_examples=1000,
    database=None,
    deadline=None,
    phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
    suppress_health_check=list(hypothesis.HealthCheck),
    verbosity=hypothesis.Verbosity.quiet,
)


@dataclass(frozen=True)
class Target:
    strategy: st.SearchStrategy[Any]
    execute: Callable[[Any], None]
    """Raises for an input that the product mishandles."""


@dataclass
class Result:
    input_count: int = 0
    failures: dict[str, str] = field(default_factory=dict)
    """The smallest input, with its error message, by the exception's type and location."""


class CpuTimeExceeded(BaseException):
    """Not an `Exception`, so that the code under test cannot catch it."""


class _DeadlineReached(BaseException):
    """Not an `Exception`, so that Hypothesis propagates it without shrinking."""


class _NewFailureError(Exception):
    pass


def fuzz_target(target: Target, *, seconds: float, cpu_seconds_per_input: float, seed: int) -> Result:
    result, deadline = Result(), time.monotonic() + seconds
    signatures_by_batch: dict[int, str] = {}
    """Each batch shrinks one failure."""

    def test_input(batch: int, case: Any) -> None:
        if time.monotonic() > deadline:
            raise _DeadlineReached
        result.input_count += 1
        if failure := _execute_with_timeout(target, case, cpu_seconds_per_input):
            signature, report = failure
            result.failures[signature] = min(report, result.failures.get(signature, report), key=_get_sort_key)
            # Shrinking an input that times out would use up the whole run.
            if signature not in signatures_by_batch.values() and not signature.startswith(CpuTimeExceeded.__name__):
                signatures_by_batch.setdefault(batch, signature)
            if signatures_by_batch.get(batch) == signature:
                raise _NewFailureError

    with suppress(_DeadlineReached):
        for batch in itertools.count():
            with suppress(_NewFailureError, Flaky):
                hypothesis.seed(f"{seed}/{batch}")(_SETTINGS(hypothesis.given(target.strategy)(test_input)))(batch)
    return result


def _get_sort_key(report: str) -> tuple[int, str]:
    return len(report), report


def _execute_with_timeout(target: Target, case: Any, cpu_seconds: float) -> tuple[str, str] | None:
    """Returns the signature and the report of a failure, or None if `case` passes."""

    def raise_timeout(*_: object) -> NoReturn:
        raise CpuTimeExceeded(f"more than {cpu_seconds:g} s")

    previous_handler = signal.signal(signal.SIGPROF, raise_timeout)
    try:
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        try:
            target.execute(case)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except (Exception, CpuTimeExceeded) as error:
        frames = traceback.extract_tb(error.__traceback__)
        frame = ([frame for frame in frames if "/elastic_controller" in frame.filename] or frames)[-1]
        location = f"{os.path.relpath(frame.filename)}:{frame.lineno}"
        return f"{type(error).__name__} at {location}", f"{str(error)[:200]!r} for {case!r}"
    finally:
        signal.signal(signal.SIGPROF, previous_handler)
    return None
