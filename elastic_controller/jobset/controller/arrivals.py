"""Identifies new or resumed JobSets that are about to join a Kueue queue, and their position in the work queue."""

from typing import NamedTuple

from elastic_controller.jobset.controller import indexes
from elastic_controller.jobset.model.job_template.priority_classes import get_pod_priority_class
from elastic_controller.jobset.model.jobset import get_prebuilt_workload_name
from elastic_controller.kube.objects import Json, get_label, get_nested, get_object_key
from elastic_controller.kueue import keys
from elastic_controller.runtime.priority_queue import Lane, QueuePosition
from elastic_controller.runtime.store import Store
from elastic_controller_api import State

_STATES_WITHOUT_WORKLOAD = (State.SUSPENDED, State.IDLE, State.BLOCKED)


class ArrivalFlow(NamedTuple):
    """A flow of new JobSets that Kueue orders by the creation time of their Workloads."""

    namespace: str
    local_queue: str
    priority_class: str


def is_arriving(jobset: Json, workloads: Store) -> bool:
    """Returns whether a JobSet has no Workload, and may be about to create one."""
    state = get_nested(jobset, "status", "scale", "state")
    may_start = state is None or (state in _STATES_WITHOUT_WORKLOAD and not jobset["spec"].get("suspend"))
    has_external_quota = get_prebuilt_workload_name(jobset) or indexes.get_parent(jobset)
    return may_start and not has_external_quota and not workloads.find_keys(indexes.get_jobset_key(jobset))


def get_arrival_position(jobset: Json) -> QueuePosition:
    """Returns the work queue position of a JobSet that has no Workload yet."""
    priority_class = get_label(jobset, keys.PRIORITY_CLASS) or get_pod_priority_class(jobset)
    flow = ArrivalFlow(get_object_key(jobset)[0], get_label(jobset, keys.QUEUE_NAME), priority_class)
    return QueuePosition(Lane.NORMAL, flow, keeps_order=True)
