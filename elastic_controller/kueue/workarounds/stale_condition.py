"""Detects a `QuotaReserved` condition that describes an earlier spec of a pending Workload.

After each edit, Kueue's Workload controller writes that condition again, with the old reason and message and the new
`observedGeneration`. Only the scheduler refreshes `status.resourceRequests`. So each edit records that field together
with the pod counts that it was computed for. If the counts differ and the field is unchanged, they are not evaluated.
"""

from elastic_controller.kube.objects import compute_digest, get_annotation, get_nested, parse_count
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload, WorkloadCondition

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(12510,),
    affected_minors=("0.20", "0.21"),
    contract_test="test_condition_has_the_new_generation_before_any_evaluation",
)

LAST_EVALUATION = "elastic-controller.io/last-evaluation"
"""Its value is `GENERATION:DIGEST OF resourceRequests:DIGEST OF THE POD COUNTS`."""


def get_evaluated_generation(workload: KueueWorkload) -> int | None:
    """Returns the generation that `QuotaReserved` describes, or None if `workload` does not have that condition."""
    condition = workload.get_condition(WorkloadCondition.QUOTA_RESERVED)
    if condition is None:
        return None
    generation, _, digests = get_annotation(workload.raw, LAST_EVALUATION).partition(":")
    if digests.startswith(f"{_digest_requests(workload)}:") and not digests.endswith(
        compute_digest(workload.requested_pods)
    ):
        return min(parse_count(generation), workload.generation - 1)
    return condition.observed_generation


def build_evaluation_annotation(workload: KueueWorkload) -> dict[str, str]:
    """Returns the annotation to write with an edit of the pod counts. It is empty if the stored one still applies."""
    if get_evaluated_generation(workload) != workload.generation or not get_nested(
        workload.raw, "status", "resourceRequests"
    ):
        return {}
    return {
        LAST_EVALUATION: f"{workload.generation}:{_digest_requests(workload)}:{compute_digest(workload.requested_pods)}"
    }


def _digest_requests(workload: KueueWorkload) -> str:
    return compute_digest(get_nested(workload.raw, "status", "resourceRequests"))
