"""The step types of a history."""

from dataclasses import dataclass
from enum import Enum

PRIORITIES = {"low": 0, "normal": 100, "urgent": 1000}
"""Each history has WorkloadPriorityClasses of its own, which begin with these values."""


@dataclass(frozen=True)
class Submit:
    name: str
    queue: str
    """The LocalQueue."""
    size: int
    min_replicas: int | None = None
    priority: str = "normal"
    width: int = 1
    """The pods in one unit."""
    unit: str = "Jobs"
    has_anti_affinity: bool = False
    """Pod anti-affinity limits the JobSet to one pod per node, so only two of its pods can be scheduled."""
    step: int = 1
    shrinks_on_loss: bool = False
    delays_growth: bool = False
    restarts_on_resize: bool = False
    stage_seconds: int = 0
    """The pod run time of a stage before the workers. With 0, there is a stage only if `SetUp.has_stages` is set."""
    stop_seconds: int = 1
    """The pods' termination time. It is nonzero by default, so that a premature quota release is detected."""
    pod_failure_action: str | None = None
    """The action of a `podFailurePolicy` rule on the condition DisruptionTarget."""


@dataclass(frozen=True)
class Scale:
    name: str
    size: int


@dataclass(frozen=True)
class Suspend:
    name: str
    suspend: bool


@dataclass(frozen=True)
class WriteBack:
    """A client with upstream's types reads the JobSet, adds a label, and replaces the whole object."""

    name: str
    language: str
    """Go or Python."""


@dataclass(frozen=True)
class Delete:
    name: str


@dataclass(frozen=True)
class SetQuota:
    queue: str
    change: int
    """Added to the set-up's nominal quota, in each flavor."""


@dataclass(frozen=True)
class SetPriority:
    priority: str
    value: int


@dataclass(frozen=True)
class KillController:
    pass


@dataclass(frozen=True)
class LoseNode:
    """The node stops responding, so its pods never finish terminating."""

    index: int


@dataclass(frozen=True)
class DrainNode:
    index: int


@dataclass(frozen=True)
class RestoreNode:
    index: int


@dataclass(frozen=True)
class SetStock:
    """Sets whether the autoscaler can provision nodes."""

    is_in_stock: bool


class Edit(Enum):
    SET_EXTREME_ANNOTATION = "set extreme annotation"
    FINALIZE_JOB = "finalize Job"
    FINALIZE_POD = "finalize pod"
    REMOVE_TEMPLATE_HASH = "remove template-hash"
    WIDEN_JOB = "widen Job"
    COPY_JOB = "copy Job"
    REMOVE_LABELS = "remove labels"
    CHANGE_LABEL = "change label"
    WIPE_STATUS = "wipe status"


@dataclass(frozen=True)
class Tamper:
    """The tenant edits a child of the JobSet `name`, or its status."""

    name: str
    edit: Edit
    seed: int
    """Selects the child, the keys and the values."""


@dataclass(frozen=True)
class RemoveFinalizers:
    """The tenant removes all the finalizers that it has added."""


@dataclass(frozen=True)
class PodOperation:
    name: str | None
    """The JobSet, or None for any."""
    seed: int
    """Selects among the running pods."""


@dataclass(frozen=True)
class EvictPod(PodOperation):
    pass


@dataclass(frozen=True)
class DeletePod(PodOperation):
    pass


@dataclass(frozen=True)
class FinishPods(PodOperation):
    """The programs of up to `pod_count` pods of one JobSet finish their work, and exit with 0."""

    pod_count: int = 1


@dataclass(frozen=True)
class WhileControllerIsDown:
    """The controller is killed, and `operation` is performed before its successor has started."""

    operation: PodOperation


@dataclass(frozen=True)
class WaitForPod:
    """Waits until a pod of the JobSet `name` is ready, or with `has_succeeded` until one has succeeded."""

    name: str
    has_succeeded: bool = False


@dataclass(frozen=True)
class WaitForStops:
    """Waits until no stop is pending. Unlike `WaitForSteadyState`, allows a finalizer to block a Job's replacement."""


@dataclass(frozen=True)
class FinishAllWork:
    """Lets every program finish as soon as it runs, until each JobSet that is not suspended has ended."""


@dataclass(frozen=True)
class Pause:
    seconds: float


@dataclass(frozen=True)
class WaitForSteadyState:
    """Waits until there has been no write for `quiet_seconds` and `check_steady_state` finds no violation."""

    quiet_seconds: float = 2.5


NodeOperation = LoseNode | DrainNode | RestoreNode
ClusterOperation = SetQuota | SetPriority | SetStock | KillController | NodeOperation
ChildOperation = Tamper | RemoveFinalizers | PodOperation | WhileControllerIsDown
Operation = Submit | Scale | Suspend | WriteBack | Delete | ClusterOperation | ChildOperation
Wait = WaitForSteadyState | WaitForPod | WaitForStops | FinishAllWork
Step = Operation | Pause | Wait
