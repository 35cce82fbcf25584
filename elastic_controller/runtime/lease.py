"""Leader election on a Lease. Expiry depends only on this process's monotonic clock."""

import asyncio
import logging
import math
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from elastic_controller.kube.objects import Json, Kind, get_nested
from elastic_controller.runtime.client import ApiError, Client, RequestError

log = logging.getLogger(__name__)

LEASE = Kind("coordination.k8s.io/v1", "Lease", "leases")
_MAX_POLL_INTERVAL = 1.0
_RELEASE_TIMEOUT = 2.0


@dataclass
class Lease:
    client: Client
    """A dedicated client, so that no other request can delay a renewal."""
    namespace: str
    name: str
    identity: str
    duration: float
    _last_written: Json = field(default_factory=dict)
    _renew_deadline: float = 0.0
    _observed_record: tuple[object, float] = (None, 0.0)
    """The last observed spec of the Lease, and the time at which it was first observed."""

    @property
    def _retry_period(self) -> float:
        return self.duration / 8

    async def acquire(self) -> None:
        """Blocks until this process holds the Lease."""
        last_error = ""
        while True:
            try:
                async with asyncio.timeout(self.duration / 3):
                    if await self._try_acquire():
                        return
            except (RequestError, TimeoutError) as error:
                if last_error != (last_error := str(error) or "timed out"):
                    log.warning(
                        "cannot acquire the Lease %s/%s, will try again: %s", self.namespace, self.name, last_error
                    )
            await asyncio.sleep(min(self._retry_period, _MAX_POLL_INTERVAL))

    async def renew_until_lost(self) -> None:
        """Renews the Lease periodically. Returns as soon as it is lost or the renew deadline has passed."""
        while True:
            try:
                async with asyncio.timeout_at(self._renew_deadline):
                    if not await self._renew():
                        return
            except TimeoutError:
                return

    async def release(self) -> None:
        with suppress(RequestError, TimeoutError):
            async with asyncio.timeout(_RELEASE_TIMEOUT):
                # A cancelled renewal may have been applied, so `_last_written` may be stale.
                if lease := await self._read_if_held():
                    await self._put_spec(lease, {"holderIdentity": ""})

    async def _try_acquire(self) -> bool:
        lease, now = await self.client.get(LEASE, self.namespace, self.name), asyncio.get_running_loop().time()
        spec = get_nested(lease, "spec", default={})
        leader = spec.get("holderIdentity")
        # Also wait after the Lease is deleted: the previous leader needs time to detect that.
        deleted = lease is None and self._observed_record[0] is not None
        if (leader or deleted) and spec != self._observed_record[0]:
            self._observed_record = (spec, now)
        is_held_by_other = deleted or (leader and leader != self.identity)
        if is_held_by_other and now < self._observed_record[1] + spec.get("leaseDurationSeconds", self.duration):
            return False
        transitions = spec.get("leaseTransitions", -1) + 1
        return await self._write_as_holder(lease, acquireTime=_format_micro_time(), leaseTransitions=transitions)

    async def _renew(self) -> bool:
        lease: Json | None = self._last_written
        while True:
            await asyncio.sleep(self._retry_period if lease is self._last_written else self._retry_period / 4)
            with suppress(RequestError, TimeoutError):
                async with asyncio.timeout(2 * self._retry_period):
                    attempt, lease = lease, None
                    if attempt and await self._write_as_holder(attempt):
                        return True
                    current = await self._read_if_held()
                    if current is None or await self._write_as_holder(current):
                        return current is not None

    async def _read_if_held(self) -> Json | None:
        lease = await self.client.get(LEASE, self.namespace, self.name)
        return lease if get_nested(lease, "spec", "holderIdentity") == self.identity else None

    async def _write_as_holder(self, lease: Json | None, **fields: object) -> bool:
        """Writes the Lease with this process as holder, by compare-and-swap. Returns whether that succeeded."""
        sent_at = asyncio.get_running_loop().time()
        holder_fields = {"holderIdentity": self.identity, "leaseDurationSeconds": math.ceil(self.duration)}
        try:
            self._last_written = await self._put_spec(
                lease, {**holder_fields, "renewTime": _format_micro_time(), **fields}
            )
        except ApiError as error:
            if error.code == 409 or (error.code == 404 and lease):
                return False
            raise
        # Another candidate waits the full `duration` from when it observes this write, which is after `sent_at`.
        self._renew_deadline = sent_at + self.duration * 2 / 3
        return True

    async def _put_spec(self, lease: Json | None, spec: Json) -> Json:
        if lease is None:
            return await self.client.create(
                LEASE, LEASE.build_object({"namespace": self.namespace, "name": self.name}, spec=spec)
            )
        changed = {**lease, "spec": {**lease.get("spec", {}), **spec}}
        return await self.client.request("PUT", LEASE.build_path(self.namespace, self.name), changed)


def _format_micro_time() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
