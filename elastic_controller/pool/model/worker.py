"""A pool's workers, each a JobSet of one pod. No I/O.

A claim patches the JobSet's annotations, and a retirement deletes the JobSet. Both have the resourceVersion as a
precondition, so only one of them can succeed.
"""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from elastic_controller.kube.conditions import find_condition
from elastic_controller.kube.objects import (
    Json,
    ObjectView,
    get_annotation,
    get_deletion_time,
    get_nested,
    get_version_sort_key,
    is_deleting,
    parse_count,
)
from elastic_controller.pool.model import keys
from elastic_controller.pool.model.task import Task
from elastic_controller.worker import environment
from elastic_controller_api import State
from elastic_controller_api.pool import Phase

_POD_DELETION_SLACK = timedelta(seconds=30)


class WorkerPhase(StrEnum):
    """The lifecycle phase of a worker."""

    QUEUED = "queued"
    STARTING = "starting"
    """The worker has quota, and waits for a node, an image or an init container."""
    LOADING = "loading"
    LOADED = "loaded"
    STOPPING = "stopping"
    ENDED = "ended"


def get_container_state(pod: Json | None, state: str) -> Json | None:
    """Returns the details of `state` if the worker's main container is in that state."""
    statuses = (
        status
        for status in get_nested(pod, "status", "containerStatuses", default=[])
        if status["name"] == get_annotation(pod or {}, keys.CONTAINER)
    )
    return next((get_nested(entry, "state", state) for entry in statuses), None)


def get_termination(pod: Json) -> Json | None:
    """Returns the `terminated` state of the worker's main container. Another container may keep the pod running."""
    return get_container_state(pod, "terminated")


def describe_termination(termination: Json) -> str:
    """Returns, for example, "exit code 137 (OOMKilled)"."""
    has_specific_reason = termination.get("reason") not in (None, "Error", "Completed")
    return f"exit code {termination.get('exitCode')}" + (f" ({termination['reason']})" if has_specific_reason else "")


def get_connection_variables(pod_template: Json) -> dict[str, str | None]:
    """Returns the environment variables with the controller's URL and CA bundle."""
    container: Json = next(iter(get_nested(pod_template, "spec", "containers", default=[])), {})
    names = (environment.URL, environment.CA_CERTS)
    return {
        variable["name"]: variable.get("value") for variable in container.get("env") or () if variable["name"] in names
    }


def summarize_jobset(jobset: Json) -> Json:
    """Returns only the fields of `jobset` that `Worker` reads."""
    replicated_job = next(iter(get_nested(jobset, "spec", "replicatedJobs", default=[])), None)
    template = get_nested(replicated_job, "template", "spec", "template", default={})
    resources = [container.get("resources") for container in get_nested(template, "spec", "containers", default=[])]
    pod = {"connection": get_connection_variables(template), "resources": resources}
    return {"metadata": jobset["metadata"], "status": jobset.get("status", {}), "pod": pod}


@dataclass(frozen=True)
class Worker(ObjectView):
    pod: Json | None = field(default=None, compare=False)

    @property
    def template_hash(self) -> str:
        return get_annotation(self.raw, keys.TEMPLATE_HASH)

    @property
    def connection(self) -> Json:
        return dict(get_nested(self.raw, "pod", "connection", default={}))

    @property
    def uses_tls(self) -> bool:
        return (self.connection.get(environment.URL) or "").startswith("https://")

    @property
    def quota_key(self) -> object:
        """The pod's resources, queue and flavor. Workers with equal keys hold the same quota."""
        granted = (get_nested(self.raw, "status", "scale", key) for key in ("queue", "flavor"))
        return get_nested(self.raw, "pod", "resources"), *granted

    @property
    def workload_name(self) -> str:
        return str(get_nested(self.raw, "status", "scale", "workload", default=""))

    @cached_property
    def phase(self) -> WorkerPhase:
        if is_deleting(self.raw) or (self.pod and is_deleting(self.pod)):
            return WorkerPhase.STOPPING
        if self.ended:
            return WorkerPhase.ENDED
        if self.pod is None:
            return WorkerPhase.STARTING if self.state == State.RUNNING else WorkerPhase.QUEUED
        # Workers of the earlier release have no `LOADED_POD` annotation, but one that has claimed a task is loaded.
        if self.is_marked_loaded(self.pod) or (self.tasks_taken and not get_annotation(self.raw, keys.LOADED_POD)):
            return WorkerPhase.LOADED
        return WorkerPhase.STARTING if get_container_state(self.pod, "running") is None else WorkerPhase.LOADING

    @property
    def is_loaded(self) -> bool:
        return self.phase == WorkerPhase.LOADED

    @property
    def has_ever_loaded(self) -> bool:
        return bool(self.tasks_taken or get_annotation(self.raw, keys.LOADED_POD))

    def is_marked_loaded(self, pod: Json) -> bool:
        """Returns whether `pod` has requested a task. After a preemption, the worker's next pod must load again."""
        return bool(get_annotation(self.raw, keys.LOADED_POD) == pod["metadata"].get("uid"))

    def build_loaded_patch(self, pod: Json) -> Json:
        patch = self._build_annotation_patch({keys.LOADED_POD: pod["metadata"]["uid"]})
        # Clearing `managedFields` disables field ownership tracking, which costs a quarter of each claim's write.
        return {"metadata": patch["metadata"] | {"managedFields": [{}]}}

    @property
    def failed_to_start(self) -> bool:
        return self.ended and not self.tasks_taken

    @property
    def eviction_id(self) -> str | None:
        """The ID of the eviction for which the JobSet controller requests a substitute worker, if any."""
        eviction: str | None = get_nested(self.raw, "status", "scale", "yielding", "eviction")
        return eviction

    @property
    def number(self) -> int:
        return parse_count(get_annotation(self.raw, keys.NUMBER))

    @property
    def state(self) -> str | None:
        state: str | None = get_nested(self.raw, "status", "scale", "state")
        return state

    @property
    def ended_at(self) -> datetime | None:
        if self.state in (State.COMPLETED, State.FAILED) and (termination := find_condition(self.raw, self.state)):
            return termination.since
        exited = get_termination(self.pod) if self.pod and not is_deleting(self.pod) else None
        return (
            datetime.fromisoformat(exited.get("finishedAt") or self.raw["metadata"]["creationTimestamp"])
            if exited
            else None
        )

    @property
    def ended(self) -> bool:
        return self.ended_at is not None

    @property
    def overdue_at(self) -> datetime | None:
        """The time by which the worker's terminating pod should be gone. On a lost node, it may never terminate."""
        grace_ends_at = get_deletion_time(self.pod) if self.pod else None
        return grace_ends_at + _POD_DELETION_SLACK if grace_ends_at else None

    def is_overdue(self, now: datetime) -> bool:
        return self.overdue_at is not None and self.overdue_at <= now

    @property
    def task_name(self) -> str:
        """The most recently claimed task. The annotation is never removed: the task's status shows when it ends."""
        return get_annotation(self.raw, keys.CLAIMED_TASK)

    @property
    def tasks_taken(self) -> int:
        return max(0, parse_count(get_annotation(self.raw, keys.TASKS_TAKEN)))

    def is_running_task(self, task: Task) -> bool:
        return task.phase == Phase.RUNNING and task.status.worker == self.name

    def is_busy(self, task: Task | None, tasks_version: str) -> bool:
        """Returns whether the worker runs `task` or may still start it, as it may until the task's version changes."""
        claimed = get_version_sort_key(get_annotation(self.raw, keys.CLAIMED_VERSION))
        if not self.task_name:
            return False
        if task is None:
            return get_version_sort_key(tasks_version) < claimed
        return get_version_sort_key(task.version) <= claimed or self.is_running_task(task)

    def build_claim_patch(self, task: Task, last_task: Task | None) -> Json:
        """If another worker won `last_task`, that claim is subtracted from the `TASKS_TAKEN` annotation."""
        claimed_attempt = parse_count(get_annotation(self.raw, keys.CLAIMED_ATTEMPT))
        has_lost_claim = last_task is not None and (last_task.status.attempts, last_task.status.worker == self.name) < (
            claimed_attempt,
            True,
        )
        annotations = {
            keys.CLAIMED_TASK: task.name,
            keys.CLAIMED_VERSION: task.version,
            keys.CLAIMED_ATTEMPT: str(task.status.attempts + 1),
            keys.TASKS_TAKEN: str(self.tasks_taken + 1 - has_lost_claim),
            keys.SUBSTITUTE: "ask",
        }
        return self._build_annotation_patch(annotations)

    def _build_annotation_patch(self, annotations: dict[str, str]) -> Json:
        return {"metadata": {"resourceVersion": self.raw["metadata"]["resourceVersion"], "annotations": annotations}}
