"""Detects a reservation that Kueue has made for an earlier spec. It writes the admission without a resourceVersion."""

from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import KueueWorkload, WorkloadCondition

WORKAROUND = Workaround(
    upstream_issue=19291,
    affected_minors=("0.20", "0.21"),
    contract_test="test_admission_is_written_after_the_spec_has_changed",
)


def is_admission_stale(workload: KueueWorkload, edited_generation: int) -> bool:
    """Returns whether the reservation predates `edited_generation`, or is for fewer pods than the spec needs."""
    reservation = workload.get_condition(WorkloadCondition.QUOTA_RESERVED)
    evaluated = reservation.observed_generation if reservation else None
    # An edit that changes only an annotation does not raise the generation.
    if evaluated is not None and evaluated < min(edited_generation, workload.generation):
        return True
    required_pods = {**workload.requested_pods, **workload.min_pods}
    return any(pod_count < required_pods[name] for name, pod_count in workload.charged.items())
