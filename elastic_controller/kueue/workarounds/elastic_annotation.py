"""Omits `kueue.x-k8s.io/elastic-job` from the Workloads that Kueue cannot admit with it.

Kueue rejects the annotation beside `minCount`. With the feature gate `ElasticJobsViaWorkloadSlicesWithTAS`, it never
admits a Workload that has the annotation and names a topology level. A slice can replace a holder that lacks it.
"""

from collections.abc import Sequence

from elastic_controller.kueue.topology_request import has_level
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import PodSet

WORKAROUND = Workaround(
    upstream_issue=13640,
    related_changes=(8580, 11997, 14909),
    affected_minors=("0.20", "0.21"),
    contract_test="test_elastic_annotation_excludes_min_count_and_topology_levels",
)


def allows_elastic_annotation(pod_sets: Sequence[PodSet]) -> bool:
    return not has_level(pod_sets) and all(pod_set.min_count is None for pod_set in pod_sets)
