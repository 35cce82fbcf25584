"""The `waitForPodsReady` timeouts that a single Workload can have, in place of those in Kueue's Configuration."""

import math
from datetime import timedelta
from typing import NamedTuple, Self

import orjson

from elastic_controller.kube.objects import MAX_INT32

_FIELDS = ("timeoutSeconds", "recoveryTimeoutSeconds")


class PodsReadyTimeouts(NamedTuple):
    start: timedelta | None = None
    recovery: timedelta | None = None

    @classmethod
    def from_spec(cls, spec: object) -> Self:
        """Reads a Workload's `spec.waitForPodsReady`. Raises ValueError for a value that Kueue's webhook refuses."""
        if not isinstance(spec, dict) or all(spec.get(name) is None for name in _FIELDS):
            raise ValueError(f"must be a JSON object with {' or '.join(_FIELDS)}")
        return cls(*(_parse_seconds(name, spec.get(name)) for name in _FIELDS))

    @classmethod
    def from_annotation(cls, text: str) -> Self:
        """Reads `kueue.x-k8s.io/wait-for-pods-ready`, which has the same format as `spec.waitForPodsReady`."""
        try:
            return cls.from_spec(orjson.loads(text))
        except orjson.JSONDecodeError:
            return cls.from_spec(None)

    def to_annotation(self) -> str:
        fields = zip(_FIELDS, self, strict=True)
        return orjson.dumps({name: math.ceil(timeout.total_seconds()) for name, timeout in fields if timeout}).decode()

    def limit_to(self, maximum: timedelta) -> Self:
        return type(self)(*(timeout and min(timeout, maximum) for timeout in self))


def _parse_seconds(name: str, seconds: object) -> timedelta | None:
    if seconds is None:
        return None
    if type(seconds) is not int or seconds <= 0:
        raise ValueError(f"{name} must be an integer above 0")
    return timedelta(seconds=min(seconds, MAX_INT32))
