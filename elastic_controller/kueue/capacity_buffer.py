"""The scheduling gate that Kueue's CapacityBuffer admission check requests, with the feature gate CapacityBufferACC.

A check cannot add a gate, so it adds an annotation. Kueue removes the gate once all the admitted pods exist.
"""

from elastic_controller.kube.objects import get_nested
from elastic_controller.kueue import keys
from elastic_controller.kueue.workload import KueueWorkload

BUFFER_GATE = {"name": keys.KUEUE_PREFIX + "capacity-buffer"}
BUFFER_GATED = keys.KUEUE_PREFIX + "capacity-buffer-gated"


def requires_buffer_gate(workload: KueueWorkload, pod_set: str) -> bool:
    updates = (update for check in workload.checks for update in check.pod_set_updates if update["name"] == pod_set)
    return any(get_nested(update, "annotations", BUFFER_GATED) == "true" for update in updates)
