"""A read-only view of a JobSet's pod."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import find_condition, get_condition_reason, is_true
from elastic_controller.kube.kinds import JOB
from elastic_controller.kube.objects import (
    Json,
    format_timestamp,
    get_annotation,
    get_controller_reference,
    get_deletion_time,
    get_finalizers,
    get_label,
    get_nested,
    parse_count,
    parse_duration,
    parse_time,
)

DELETION_CONFIRMATION_TIMEOUT = timedelta(seconds=10)
"""The kubelet kills a pod when its grace period ends. A pod that still exists this much later is stuck."""
_NODE_REBOOT_REASONS = ("ContainerStatusUnknown", "Unknown")
_STATES = ("state", "lastState")
_RESTARTING_ALL_CONTAINERS = "RestartingAllContainers"
"""The reason of the exit code 137 that the kubelet reports for each container that `RestartAllContainers` removes."""
_SIGNAL_EXIT_CODES = (137, 143)


class ContainerExit(NamedTuple):
    finished_at: str
    """A timestamp, or "" if the kubelet reported none."""
    container: str
    code: int
    reason: str

    @classmethod
    def from_terminated_state(cls, container: str, terminated: Json) -> Self:
        return cls(terminated.get("finishedAt") or "", container, terminated["exitCode"], terminated.get("reason", ""))

    @property
    def was_signalled(self) -> bool:
        """Whether SIGTERM or SIGKILL ended the container, as happens to the peers of a failed container."""
        return self.code in _SIGNAL_EXIT_CODES and self.reason != "OOMKilled"


class PodSuccess(NamedTuple):
    """A pod that has succeeded without a termination request."""

    name: str
    index: int  # type: ignore[assignment]
    is_uncounted: bool
    """The Job controller has not yet added the pod to the Job's status."""


@dataclass(frozen=True)
class Pod:
    raw: Json
    name: str
    job_uid: str
    index: int
    """The completion index, or -1 in a Job that is not Indexed."""
    phase: str
    grace_ends_at: datetime | None
    """Set only if the pod is being deleted."""
    grace_period: timedelta

    @classmethod
    def from_json(cls, pod: Json) -> Self:
        return cls(
            raw=pod,
            name=pod["metadata"]["name"],
            job_uid=get_job_uid(pod),
            index=parse_count(get_annotation(pod, names.COMPLETION_INDEX)),
            phase=get_nested(pod, "status", "phase", default=""),
            grace_ends_at=get_deletion_time(pod),
            grace_period=parse_duration(get_nested(pod, "metadata", "deletionGracePeriodSeconds", default=0)),
        )

    @property
    def replicated_job(self) -> str:
        return get_label(self.raw, names.REPLICATED_JOB_NAME)

    @property
    def slot(self) -> tuple[str, int]:
        """The replicated job and the index of its Job."""
        return self.replicated_job, parse_count(get_annotation(self.raw, names.JOB_INDEX))

    @property
    def part(self) -> str:
        return get_annotation(self.raw, names.PART)

    @property
    def node(self) -> str:
        return str(get_nested(self.raw, "spec", "nodeName", default=""))

    @property
    def ended(self) -> bool:
        return self.phase in ("Succeeded", "Failed")

    @property
    def is_active(self) -> bool:
        return not (self.ended or self.grace_ends_at)

    @property
    def has_tracking_finalizer(self) -> bool:
        return names.JOB_TRACKING_FINALIZER in get_finalizers(self.raw)

    @property
    def success(self) -> PodSuccess | None:
        """None once the pod is being deleted, or if the kubelet terminated it, as in a node shutdown."""
        was_stopped = self.grace_ends_at or get_condition_reason(self.raw, "DisruptionTarget") == "TerminationByKubelet"
        if self.phase != "Succeeded" or was_stopped:
            return None
        return PodSuccess(self.name, self.index, self.has_tracking_finalizer)

    @property
    def is_orphaned(self) -> bool:
        """Whether the pod's Job was deleted without cascading. Kubernetes will not terminate such a pod."""
        return self.is_active and not self.job_uid

    def is_expected_to_terminate(self, now: datetime) -> bool:
        """For a pod that must be deleted, returns whether it is within its grace period, or else has an owner."""
        return now < self.grace_ends_at if self.grace_ends_at else bool(self.job_uid)

    def is_stuck(self, now: datetime) -> bool:
        """Returns whether the kubelet's confirmation of the deletion is overdue, as on a failed node."""
        return (
            not self.ended
            and self.grace_ends_at is not None
            and self.grace_ends_at + DELETION_CONFIRMATION_TIMEOUT <= now
        )

    @property
    def is_ready(self) -> bool:
        return self.phase == "Running" and not self.grace_ends_at and is_true(self.raw, "Ready")

    @property
    def scheduler_message(self) -> str:
        """The scheduler's message if the pod is unschedulable, or ""."""
        scheduled = find_condition(self.raw, "PodScheduled")
        is_unschedulable = scheduled and scheduled.reason == "Unschedulable" and not (self.grace_ends_at or self.ended)
        return scheduled.message if scheduled and is_unschedulable else ""

    @property
    def restart_counts(self) -> list[int]:
        return [status.get("restartCount", 0) for status in list_container_statuses(self.raw)]

    @property
    def exit_codes(self) -> dict[str, int]:
        """The exit code of each container that has ended, by its name."""
        terminations = {
            status.get("name", ""): get_nested(status, "state", "terminated")
            for status in list_container_statuses(self.raw)
        }
        return {name: termination.get("exitCode", 0) for name, termination in terminations.items() if termination}

    @property
    def is_lost(self) -> bool:
        """Whether the pod was evicted, deleted or hit by a node failure. Its exit code is then meaningless."""
        return bool(self.grace_ends_at) or is_true(self.raw, "DisruptionTarget") or self._has_node_failure

    @property
    def _has_node_failure(self) -> bool:
        """Whether the node rebooted, or the kubelet rejected the pod, as it does when a GPU is faulty."""
        reasons = (get_nested(status, "state", "terminated", "reason") for status in list_container_statuses(self.raw))
        was_rebooted = any(reason in _NODE_REBOOT_REASONS for reason in reasons)
        was_rejected = not self.exit_codes and get_nested(self.raw, "status", "reason") not in (
            None,
            "DeadlineExceeded",
        )
        return self.phase == "Failed" and (was_rebooted or was_rejected)

    @property
    def has_application_failure(self) -> bool:
        """Whether the pod failed or a container restarted, other than through eviction, deletion or node failure."""
        return not self.is_lost and (self.phase == "Failed" or any(self.restart_counts))

    @property
    def error_exits(self) -> list[ContainerExit]:
        """The containers' non-zero exits, earliest first. Each container status keeps its last two states."""
        states = (
            (entry, get_nested(entry, key, "terminated"))
            for entry in list_container_statuses(self.raw)
            for key in _STATES
        )
        exits = (
            ContainerExit.from_terminated_state(status.get("name", ""), termination)
            for status, termination in states
            if get_nested(termination, "exitCode")
        )
        real_exits = (entry for entry in exits if entry.reason != _RESTARTING_ALL_CONTAINERS)
        # Timestamps are in whole seconds, and a container that the kubelet has lost has none.
        return sorted(
            real_exits, key=lambda entry: (not entry.finished_at, entry.finished_at, entry.was_signalled, entry)
        )

    @property
    def application_exit(self) -> ContainerExit | None:
        """The first non-zero exit that was not caused by the pod's deletion."""
        exits = self.error_exits
        if self.grace_ends_at is None:
            return next(iter(exits), None)
        # A container that has restarted, or waits to restart, failed before the pod's deletion began.
        earlier = (
            get_nested(entry, "lastState", "terminated", "finishedAt") for entry in list_container_statuses(self.raw)
        )
        exit_times_before_restart, deleted_at = set(earlier), format_timestamp(self.grace_ends_at - self.grace_period)
        return next(
            (
                entry
                for entry in exits
                if entry.finished_at in exit_times_before_restart or entry.finished_at < deleted_at
            ),
            None,
        )

    @property
    def has_failure(self) -> bool:
        return self.phase == "Failed" or bool(self.error_exits)

    def get_last_exit_time(self, *, with_error: bool) -> datetime | None:
        """Returns when a container last exited: with a non-zero code if `with_error`, otherwise with 0."""
        states = (status.get(key) for status in list_container_statuses(self.raw) for key in _STATES)
        exits = (get_nested(state, "terminated", default={}) for state in states)
        times = (found.get("finishedAt") for found in exits if bool(found.get("exitCode")) == with_error)
        return max(map(parse_time, filter(None, times)), default=None)


def get_job_uid(pod: Json) -> str:
    """Returns the UID of the Job that controls a pod, or "" if no Job does."""
    owner = get_controller_reference(pod)
    return (
        str(owner["uid"])
        if owner and JOB.matches_reference({"apiVersion": JOB.api_version, "kind": JOB.name, **owner})
        else ""
    )


def list_container_statuses(pod: Json) -> list[Json]:
    lists = (get_nested(pod, "status", key, default=[]) for key in ("initContainerStatuses", "containerStatuses"))
    return [status for statuses in lists for status in statuses]
