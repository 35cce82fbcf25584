"""Makes Kueue evaluate a Workload although an equivalent one did not fit.

Kueue applies one evaluation result to all Workloads with the same pod sets and priority, and reports a shortfall only
for the one that it evaluated. A unique label name in the topology request makes the pod sets differ. Under topology,
the pods get that label, with the rank of their Job within the Workload.
"""

from elastic_controller.kube.objects import Json
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import PodSet

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(9698, 17161),
    affected_minors=("0.20", "0.21"),
    contract_test="test_equivalent_workload_is_not_evaluated_unless_it_is_marked",
)

_FIELD = "subGroupIndexLabel"
_LABEL_PREFIX = "elastic-controller.io/request-"


def build_marker(version: str) -> Json:
    """Returns the fields to add to a `topologyRequest`. `version` identifies one spec of one Workload."""
    return {_FIELD: _LABEL_PREFIX + version}


def get_marker_label(pod_set: PodSet) -> str | None:
    """Returns the label name that `build_marker` has set, or None if `pod_set` has no marker."""
    label: str = pod_set.topology_request.get(_FIELD, "")
    return label if label.startswith(_LABEL_PREFIX) else None
