"""Counts and logs the Workload statuses that the controller cannot classify."""

import logging
from collections.abc import Sequence
from functools import partial
from itertools import islice

from opentelemetry.metrics import Observation

from elastic_controller.kube.objects import Json, get_object_key
from elastic_controller.kueue.unrecognized_status import StatusKind, UnrecognizedStatus, find_unrecognized_status
from elastic_controller.kueue.workload import KueueWorkload
from elastic_controller.runtime.store import Store
from elastic_controller.telemetry.metrics import Metrics

log = logging.getLogger(__name__)

MAX_LOGGED_REASONS = 100
_MAX_REASON_LENGTH, _MAX_MESSAGE_LENGTH = 100, 500
_MAX_WORKLOADS_AT_START = 1000
_DESCRIPTIONS = {
    StatusKind.ADMISSION: "cannot classify the QuotaReserved condition",
    StatusKind.PREEMPTOR: "cannot identify the preemptor in the Evicted condition",
}


class UnrecognizedStatusMonitor:
    """The stores index each such Workload by its `StatusKind`, so any other event costs two lookups here."""

    def __init__(self, workload_stores: Sequence[Store], metrics: Metrics) -> None:
        self._stores, self._metrics = workload_stores, metrics
        self._logged_reasons: set[tuple[StatusKind, str]] = set()
        self._is_started = False
        metrics.add_gauge(
            "unrecognized_workloads", "Workloads whose status cannot be classified", self._get_observations
        )

    def start(self) -> None:
        """Starts reporting. Listeners are not called for a store's initial list, so this also scans the stores."""
        if self._is_started:
            return
        self._is_started = True
        for store in self._stores:
            store.listeners.append(partial(self._handle_change, store))
            for kind in StatusKind:
                for key in islice(store.find_keys(kind), _MAX_WORKLOADS_AT_START):
                    self._handle_change(store, None, store.get(*key))

    def _get_observations(self) -> list[Observation]:
        return [
            Observation(sum(len(store.find_keys(kind)) for store in self._stores), {"kind": kind.value})
            for kind in StatusKind
            if self._is_started
        ]

    def _handle_change(self, store: Store, before: Json | None, after: Json | None) -> None:
        if after is None or not any(get_object_key(after) in store.find_keys(kind) for kind in StatusKind):
            return
        status = find_unrecognized_status(KueueWorkload(after))
        previous = find_unrecognized_status(KueueWorkload(before)) if before else None
        if status and (previous is None or (previous.kind, previous.reason) != (status.kind, status.reason)):
            self._metrics.count_unrecognized_status(status.kind)
            self._log_once(status, "/".join(get_object_key(after)))

    def _log_once(self, status: UnrecognizedStatus, workload_name: str) -> None:
        reason = status.reason[:_MAX_REASON_LENGTH]
        if (status.kind, reason) in self._logged_reasons or len(self._logged_reasons) >= MAX_LOGGED_REASONS:
            return
        self._logged_reasons.add((status.kind, reason))
        log.warning(
            "%s of the Workload %s: reason=%r, message=%r. This reason is logged only once",
            _DESCRIPTIONS[status.kind],
            workload_name,
            reason,
            status.message[:_MAX_MESSAGE_LENGTH],
        )
