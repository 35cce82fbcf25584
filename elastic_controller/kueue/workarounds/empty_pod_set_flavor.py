"""Detects an empty pod set whose flavor would restrict a slice.

Kueue assigns a flavor to a pod set without pods, and requires the same flavor for every slice, unless the alpha feature
gate `ElasticJobsViaWorkloadSlicesFlavorChangeFromZero` is on.
`jobset/quota/sources/own/growth_strategies.py` uses a part instead.
"""

from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload

WORKAROUND = Workaround(
    upstream_issue=16400,
    affected_minors=("0.20", "0.21"),
    contract_test="test_empty_pod_set_restricts_a_slice_to_its_flavor",
)


def has_alternative_flavors(queue: ClusterQueue, holder: KueueWorkload, pod_set: str) -> bool:
    """Returns whether `queue` could assign `pod_set` another flavor than the one that it has in `holder`."""
    return any(len(group) > 1 for group in queue.flavor_groups) or not holder.get_flavors(pod_set) <= queue.flavors
