"""Adds details from other objects to the `Granted` message: the preemptor's name, and why a pod is unschedulable."""

from dataclasses import replace

from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.conditions import SCHEDULER_MESSAGE_PREFIX, ConditionType
from elastic_controller.jobset.model.plan import Decision
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.quota.pending_messages import format_queued_message
from elastic_controller.kube.objects import get_controller_reference
from elastic_controller.kueue import messages
from elastic_controller_api import State


def add_message_details(snapshot: Snapshot, queue: str | None, decision: Decision) -> Decision:
    lister = snapshot.lister
    # A decision may reuse the stored message, which already has the scheduler's suffix.
    message = decision.message.partition(SCHEDULER_MESSAGE_PREFIX)[0]
    message = messages.insert_preemptor_name(message, lambda uid: _describe_workload_owner(lister, uid))
    if decision.state == State.RUNNING and message == format_queued_message(queue):
        message = f"It runs, and its growth waits in queue {queue}"
    is_already_reported = any(condition.type == ConditionType.MEMBERS_MISSING for condition in decision.conditions)
    scheduler_messages = [Pod.from_json(pod).scheduler_message for pod in snapshot.unschedulable_pods]
    if scheduler_messages and decision.state == State.RUNNING and not is_already_reported:
        # Including a pod count would cause one status write per pod.
        message = message + SCHEDULER_MESSAGE_PREFIX + min(scheduler_messages)
    return replace(decision, message=message)


def _describe_workload_owner(lister: ClusterLister, workload_uid: str) -> str | None:
    """Describes the Workload's owner, such as `JobSet team-a/urgent`, or else the Workload itself."""
    workload = lister.get_workload(workload_uid)
    if workload is None:
        return None
    owner = get_controller_reference(workload.raw) or {"kind": "Workload", "name": workload.name}
    return f"{owner['kind']} {workload.namespace}/{owner['name']} (priority {workload.priority_value})"
