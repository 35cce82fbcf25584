"""Turns what a handler returns or raises into plain data, which keeps none of the handler's objects alive."""

import gc
import json
import traceback
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from elastic_controller.worker.context import BadInput, Cancelled
from elastic_controller.worker.pool_client import MAX_REPORT_BYTES


class Outcome(NamedTuple):
    result: bytes = b""
    error_type: type[BaseException] | None = None
    failure: str | None = None
    may_retry: bool = True

    def has_raised(self, *error_types: type[BaseException]) -> bool:
        return self.error_type is not None and issubclass(self.error_type, error_types)


def compute_outcome(handle: Callable[[], Any]) -> Outcome:
    outcome = _call_handler(handle)
    if outcome.failure is not None:
        # Frames and exceptions form reference cycles, which can hold the tensors of an out-of-memory task.
        gc.collect()
    return outcome


def describe_error(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _call_handler(handle: Callable[[], Any]) -> Outcome:
    try:
        result = handle()
    except BaseException as error:  # Even sys.exit() is reported first.
        if not isinstance(error, Cancelled | BadInput):
            traceback.print_exc()
        outcome = Outcome(
            error_type=type(error), failure=describe_error(error), may_retry=not isinstance(error, BadInput)
        )
        _drop_tracebacks(error)
        return outcome
    return _encode_result(result)


def _drop_tracebacks(error: BaseException) -> None:
    """Releases the frames of `error` and of its chained exceptions, which a future or a logger may still hold."""
    pending, visited = [error], set[int]()
    while pending:
        if id(current := pending.pop()) not in visited:
            visited.add(id(current))
            current.__traceback__ = None
            pending += (linked for linked in (current.__cause__, current.__context__) if linked is not None)
            pending += current.exceptions if isinstance(current, BaseExceptionGroup) else ()


def _encode_result(result: object) -> Outcome:
    """An unusable result is not retried, since another attempt would compute the same."""
    try:
        body = json.dumps(result, allow_nan=False, ensure_ascii=False, separators=(",", ":")).encode()
        if len(body) <= MAX_REPORT_BYTES:
            json.loads(body, object_pairs_hook=_reject_duplicate_keys)
            return Outcome(body)
    except (TypeError, ValueError, RecursionError) as error:
        remedy = "Return only dicts, lists, strings, finite numbers, booleans and None"
        return Outcome(failure=f"Its result is not JSON: {error}. {remedy}", may_retry=False)
    remedy = "Write it to a volume or an object store, and return where it is"
    failure = f"Its result has {len(body)} bytes, and the limit is {MAX_REPORT_BYTES}. {remedy}"
    return Outcome(failure=failure, may_retry=False)


def _reject_duplicate_keys(pairs: list[tuple[str, object]]) -> None:
    """The keys 1 and "1" are the same in JSON, and one of their values would be lost."""
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"{count} keys of one dict are written as {key!r}")
