"""Builds the API writes that the stand-in plans."""

from dataclasses import dataclass, replace
from datetime import datetime

from elastic_controller.kube.conditions import Condition, get_conditions, merge_conditions
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kube.objects import Json, Kind, get_nested

MESSAGE_SUFFIX = " (Kueue stand-in)"


@dataclass(frozen=True)
class ApiWrite:
    kind: Kind
    obj: Json
    status: Json | None
    """The status patch for `obj`, or None to delete `obj`."""
    follow_up: "ApiWrite | None" = None
    """A write that is attempted once, and only if this write succeeds."""


def plan_status_update(
    workload: Json, now: datetime, *updates: Condition, follow_up: ApiWrite | None = None, **fields: object
) -> ApiWrite:
    suffixed = [
        replace(update, message=update.message.removesuffix(MESSAGE_SUFFIX) + MESSAGE_SUFFIX) for update in updates
    ]
    conditions = merge_conditions(get_conditions(workload), suffixed, now, workload["metadata"]["generation"])
    return ApiWrite(WORKLOAD, workload, {"conditions": conditions, **fields}, follow_up)


def plan_pending_status(workload: Json, now: datetime, reason: str, message: str, **fields: object) -> list[ApiWrite]:
    """Returns the write that sets `QuotaReserved=False` with `reason` and `message`, or none if nothing changes."""
    unreserved = Condition("QuotaReserved", False, reason, message)
    unadmitted = Condition("Admitted", False, "NoReservation", "The workload has no reservation")
    write = plan_status_update(workload, now, unreserved, unadmitted, follow_up=None, **fields)
    is_stored = all(get_nested(workload, "status", key) == value for key, value in (write.status or {}).items())
    return [] if is_stored else [write]


def plan_eviction(
    workload: Json, queue: Json, now: datetime, reason: str, message: str, *extra_conditions: Condition
) -> ApiWrite:
    checks = build_pending_checks(queue) or None
    return plan_status_update(
        workload, now, Condition("Evicted", True, reason, message), *extra_conditions, admissionChecks=checks
    )


def build_pending_checks(queue: Json) -> list[Json]:
    checks = get_nested(queue, "spec", "admissionChecksStrategy", "admissionChecks", default=[])
    return [{"name": check["name"], "state": "Pending", "message": ""} for check in checks]


def get_stop_policy(queue: Json) -> str:
    return str(get_nested(queue, "spec", "stopPolicy", default="None"))
