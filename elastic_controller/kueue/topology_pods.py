"""The scheduling gate and the default annotations that Kueue's topology controllers expect on pods."""

from elastic_controller.kube.objects import Json
from elastic_controller.kueue import keys
from elastic_controller.kueue.topology_request import get_group_name

TOPOLOGY_GATE = {"name": keys.KUEUE_PREFIX + "topology"}
POD_INDEX_OFFSET = keys.KUEUE_PREFIX + "pod-index-offset"
FAILED_NODE_POLICY = keys.KUEUE_PREFIX + "podset-failed-node-with-succeeded-pods"


def get_default_annotations(pod_template: Json, *, has_topology: bool, reuses_nodes: bool) -> dict[str, str]:
    """Returns the annotations to set unless the template has them.

    `reuses_nodes` is whether another pod can run on the capacity that a succeeded pod was assigned.
    """
    defaults = {}
    # Kueue otherwise subtracts the leader's pod count from the workers' indexes, and discards the negative ranks.
    if get_group_name(pod_template):
        defaults[POD_INDEX_OFFSET] = "0"
    # A Kueue without the feature gate TASKeepNodeWithSucceededPods ignores this annotation.
    if has_topology and not reuses_nodes:
        defaults[FAILED_NODE_POLICY] = "Keep"
    return defaults
