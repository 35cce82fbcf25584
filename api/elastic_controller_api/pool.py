"""WorkerPool and Task, in `elastic-controller.io/v1alpha1`."""

from enum import StrEnum
from typing import Annotated, Any

from pydantic import AwareDatetime, ConfigDict, Field

from elastic_controller_api.limits import MAX_BACKLOG, MAX_POOL_NAME_LENGTH, MAX_WORKERS
from elastic_controller_api.schema import (
    IMMUTABLE,
    Count,
    Int32,
    Model,
    add_openapi_keywords,
    mark_atomic_list,
    mark_map_list,
    set_stored_default,
    use_kubernetes_type,
)
from elastic_controller_api.status import Condition

_ANY = {"x-kubernetes-preserve-unknown-fields": True}
ATOMIC_MAP = {"x-kubernetes-map-type": "atomic"}
"""Without this the API server records a field manager for each key, in time quadratic in the number of keys."""
TRACEPARENT_PATTERN = "^[ -~]{1,512}$"
Positive = Annotated[int, add_openapi_keywords(format="int32", minimum=1)]
Int64 = Annotated[int, add_openapi_keywords(format="int64")]
Workers = Annotated[int, add_openapi_keywords(format="int32", minimum=0, maximum=MAX_WORKERS)]
Attribute = Annotated[str, add_openapi_keywords(minLength=1, maxLength=4096)]


class UpdateStrategy(StrEnum):
    ROLLING = "Rolling"
    RECREATE = "Recreate"


class WorkerPoolSpec(Model):
    template: Annotated[dict[str, Any], use_kubernetes_type("io.k8s.api.core.v1.PodTemplateSpec")]
    """A worker's pod."""
    update_strategy: Annotated[
        str, add_openapi_keywords(enum=list(map(str, UpdateStrategy))), set_stored_default(UpdateStrategy.ROLLING.value)
    ] = UpdateStrategy.ROLLING.value
    """After a change of the template, Rolling lets old workers serve until new ones have loaded. Recreate does not."""
    min_workers: Annotated[Workers, set_stored_default(0)] = 0
    """How many workers stay when there is nothing to do."""
    max_workers: Annotated[Workers, set_stored_default(1)] = 1
    """The most workers at once. A rolling update adds those that are loading."""
    spare_workers: Annotated[Workers, set_stored_default(0)] = 0
    """How many idle workers are kept ready while any task is pending or running."""
    idle_timeout_seconds: Annotated[Count, set_stored_default(300)] = 300
    """How long a worker that is not needed stays."""
    tasks_per_worker: Positive | None = None
    """After so many tasks a worker is replaced. Never, if unset."""
    task_timeout_seconds: Positive | None = None
    """How long one attempt may take. Without limit, if unset."""
    retries: Annotated[Count, set_stored_default(2)] = 2
    """How often a task runs again after failing. A preemption is no failure, nor is a broken worker."""
    retry_backoff_seconds: Annotated[Count, set_stored_default(1)] = 1
    """How long a task waits after its first failure. It doubles with each further one, up to 5 minutes."""
    ttl_seconds_after_finished: Annotated[Count, set_stored_default(3600)] = 3600
    """How long a finished task is kept. That is also how long a repeat of its event is recognised."""
    max_backlog: Annotated[
        int, add_openapi_keywords(format="int32", minimum=1, maximum=MAX_BACKLOG), set_stored_default(1000)
    ] = 1000
    """With so many tasks pending, further posts are refused."""
    allow_anonymous: Annotated[bool, set_stored_default(False)] = False
    """Whether anyone who can reach the address may post. Reading a task always needs permission."""


class Address(Model):
    url: str
    """Where to post CloudEvents."""
    audience: str
    """An audience that a caller's token may have, beside the API server's."""
    ca_certs: Annotated[str | None, Field(alias="CACerts")] = None
    """The authority of the address's certificate."""


class Rollout(Model):
    outdated: Int32
    """How many workers of an earlier template are left."""
    retiring: Annotated[list[str] | None, mark_atomic_list()] = None
    """Those of them that take no further task."""
    loaded_at_last_release: Annotated[Int32 | None, Field(alias="loadedWhenRoomWasMade")] = None
    """How many new workers had loaded when an old one last gave up its quota for the next."""


class WorkerPoolStatus(Model):
    conditions: Annotated[list[Condition], mark_map_list("type")] = []  # noqa: RUF012
    address: Address | None = None
    """How callers and Knative reach the pool."""
    workers: Int32 = 0
    """Those that exist, admitted or not."""
    loading: Int32 = 0
    """Those whose process runs, and has yet to ask for its first task."""
    loaded: Int32 = 0
    """Those that run a task or can take one."""
    busy: Int32 = 0
    """Tasks that are running."""
    pending: Int32 = 0
    """Tasks that wait for a worker."""
    next_worker: Int32 = 0
    """The number in the next worker's name."""
    failed_starts: Int32 = 0
    """How many workers in a row have ended before their first task."""
    last_failed_start: str | None = None
    """How the last of those ended, with its last lines."""
    template_hash: str | None = None
    """The template that the failed starts and the rollout are about."""
    rollout: Rollout | None = None
    """Set while workers of an earlier template remain."""


class CloudEvent(Model):
    specversion: Annotated[str, add_openapi_keywords(enum=["1.0"])]
    id: Attribute
    source: Attribute
    type: Attribute


_DATA_IS_IMMUTABLE: dict[str, Any] = {
    "x-kubernetes-validations": [
        {
            "rule": "has(self.dataJSON) == has(oldSelf.dataJSON)",
            "message": "cannot be changed",
            "fieldPath": ".dataJSON",
        }
    ]
}


class TaskSpec(Model):
    model_config = ConfigDict(json_schema_extra=_DATA_IS_IMMUTABLE)

    pool: Annotated[
        str, add_openapi_keywords(maxLength=MAX_POOL_NAME_LENGTH, pattern="^[a-z]([-a-z0-9]*[a-z0-9])?$"), IMMUTABLE
    ]
    """The WorkerPool, in the same namespace."""
    event: Annotated[CloudEvent, add_openapi_keywords(**_ANY, **ATOMIC_MAP), IMMUTABLE]
    """A CloudEvent in JSON form."""
    data_json: Annotated[str | None, Field(alias="dataJSON"), IMMUTABLE] = None
    """The event's data as JSON text, whose numbers Kubernetes cannot change. It overrides event.data."""
    priority: Int32 | None = None
    """Tasks of a higher priority start first. It is 0 if unset."""
    traceparent: Annotated[str | None, add_openapi_keywords(pattern=TRACEPARENT_PATTERN)] = None
    """The trace context of the request that posted the event. The event's own goes before it."""
    cancel: bool | None = None
    """True stops the task, or keeps it from starting."""


class Phase(StrEnum):
    PENDING = "Pending"
    RUNNING = "Running"
    SUCCEEDED = "Succeeded"
    FAILED = "Failed"
    CANCELLED = "Cancelled"


class WaitReason(StrEnum):
    LOADING = "Loading"
    BACKING_OFF = "BackingOff"
    NO_POOL = "NoPool"


class TaskStatus(Model):
    phase: Annotated[str, set_stored_default("Pending")] = "Pending"
    """Pending, Running, Succeeded, Failed or Cancelled."""
    reason: str | None = None
    """Why it is pending, if not for its turn alone: Loading, BackingOff or NoPool."""
    message: str | None = None
    """Why it waits, or how its last attempt failed."""
    worker: str | None = None
    """The JobSet of the last attempt."""
    pod: str | None = None
    """Its pod."""
    pod_uid: Annotated[str | None, Field(alias="podUID")] = None
    """That pod alone may report."""
    attempts: Annotated[Int32, set_stored_default(0)] = 0
    """How often it has been started."""
    failures: Int32 = 0
    """How many of those count against the pool's retries."""
    charged_attempts: Annotated[list[str] | None, mark_atomic_list()] = None
    """The last failed attempts, as NUMBER/POD-UID. Each is refunded if its worker turns out to be broken."""
    broken_worker_streak: Int32 | None = None
    """How many tasks had failed in a row on the last broken worker that ran this one."""
    turn: str | None = None
    """The resourceVersion by which it was first ordered."""
    retry_at: AwareDatetime | None = None
    """When its backoff ends."""
    started_at: AwareDatetime | None = None
    """When the last attempt began."""
    stopping_since: AwareDatetime | None = None
    """When that attempt was found cancelled or out of time."""
    finished_at: AwareDatetime | None = None
    """When it ended."""
    progress: str | None = None
    """What the worker last reported."""
    result: Annotated[Any, add_openapi_keywords(**_ANY)] = None
    """What the worker gave on success."""
    result_json: Annotated[str | None, Field(alias="resultJSON")] = None
    """The exact result as JSON text, if it has a number that Kubernetes would change in result."""
    log: str = ""
    """The end of the output of all attempts."""
    log_length: Int64 = 0
    """How many characters of output there have been."""
    log_offset: Int64 = 0
    """How many bytes the last attempt has sent."""


POOL_RULES = [
    {
        "rule": "self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')"
        f" && size(self.metadata.name) <= {MAX_POOL_NAME_LENGTH}",
        "message": f"metadata.name must be at most {MAX_POOL_NAME_LENGTH} lower-case letters, digits and '-', with a "
        "letter first",
    },
    {
        "rule": "self.spec.minWorkers <= self.spec.maxWorkers",
        "message": "cannot be above maxWorkers",
        "fieldPath": ".spec.minWorkers",
    },
    {
        "rule": "self.spec.template.?spec.?containers.hasValue() && size(self.spec.template.spec.containers) > 0",
        "message": "needs spec.containers, with at least one container",
        "fieldPath": ".spec.template",
    },
]
