"""Simulates the node lifecycle controller for unreachable nodes. The sandbox's nodes send no heartbeats."""

from datetime import datetime

from elastic_controller.kube.conditions import Condition, get_conditions, is_true, merge_conditions
from elastic_controller.kube.objects import Json, format_timestamp, get_annotation, get_nested

LOST = "sandbox.elastic-controller.io/lost"
NODE_NOT_READY = "NodeNotReady"
_UNREACHABLE = "node.kubernetes.io/unreachable"


def is_lost(node: Json | None) -> bool:
    """Returns whether `node` is deleted (None) or has the `LOST` annotation."""
    return node is None or get_annotation(node, LOST) == "true"


def compute_node_taints(node: Json, now: datetime) -> list[Json] | None:
    """Returns the new taints of `node`, or None if unchanged. Kubernetes evicts pods whose toleration then expires."""
    taints, lost = get_nested(node, "spec", "taints", default=[]), is_lost(node)
    others = [taint for taint in taints if taint["key"] != _UNREACHABLE]
    if lost == (others != taints):
        return None
    unreachable = [
        {"key": _UNREACHABLE, "effect": "NoSchedule"},
        {"key": _UNREACHABLE, "effect": "NoExecute", "timeAdded": format_timestamp(now)},
    ]
    return [*others, *unreachable] if lost else others


def compute_node_status(node: Json) -> Json | None:
    lost = is_lost(node)
    ready = {"type": "Ready", "status": "Unknown" if lost else "True"}
    return {"conditions": [ready]} if lost == is_true(node, "Ready") else None


def compute_pod_status(pod: Json, now: datetime) -> Json | None:
    """Returns the status patch that sets `Ready=False` on a pod of a lost node, or None if the pod is not ready."""
    not_ready = Condition("Ready", False, NODE_NOT_READY, "")
    return {"conditions": merge_conditions(get_conditions(pod), [not_ready], now)} if is_true(pod, "Ready") else None
