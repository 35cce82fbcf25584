"""Kueue loses an edit that arrives while its scheduler evaluates the Workload.

It then marks the new spec as inadmissible without evaluating it. `stale_condition.py` detects the missing evaluation,
and `jobset/quota/stale_status.py` edits the Workload again after a timeout.
"""

from elastic_controller.kueue.workarounds.record import Workaround

WORKAROUND = Workaround(
    upstream_issue=None,
    related_changes=(9598, 9661),
    affected_minors=("0.20", "0.21"),
    contract_test="test_edit_during_an_evaluation_is_not_evaluated",
)
