"""Finishes a Workload that a slice has replaced.

Kueue's scheduler tries that only once, and leaves the retry to the job's controller.
"""

from elastic_controller.kube.conditions import Condition
from elastic_controller.kueue.workarounds.record import Workaround
from elastic_controller.kueue.workload import SLICE_REPLACED, WorkloadCondition

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(11195, 16473),
    affected_minors=("0.20", "0.21"),
    contract_test="test_replaced_holder_stays_unfinished_after_one_failed_write",
)

REPLACED_CONDITION = Condition(WorkloadCondition.FINISHED, True, SLICE_REPLACED, "A slice has replaced it")
"""With any other reason, MultiKueue deletes the JobSet on the worker."""
