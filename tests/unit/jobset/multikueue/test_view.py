"""Which parts of the copied worker status the manager uses."""

import pytest

from elastic_controller.jobset.model import names
from tests.unit.jobset.multikueue.prepared_states import build_view, prepare_running


@pytest.mark.parametrize(
    ("uid", "sequence", "has_status", "has_report"),
    [(None, 0, True, True), (None, 2, True, False), ("old", 0, False, False)],
)
def test_the_status_must_be_of_this_jobset_and_the_report_of_this_dispatch(uid, sequence, has_status, has_report):
    context = prepare_running()
    view = build_view(context, report={"run": names.build_workload_name("js", uid or context.jobset.uid, sequence)})
    assert (bool(view.context.jobset.status.conditions), bool(view.report)) == (has_status, has_report)
    assert (view.context.stored_status.state, view.context.stored_status.worker) == ("Running", None)
