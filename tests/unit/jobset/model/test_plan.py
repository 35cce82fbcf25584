import pytest

from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import Decision, Plan
from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller.kube.writes import Create, Delete
from elastic_controller_api import State


@pytest.mark.parametrize(
    ("write", "expected"), [(Create(WORKLOAD, {}), True), (Create(JOB, {}), False), (Delete(WORKLOAD, {}), False)]
)
def test_a_plan_creates_a_workload_only_with_a_create_of_that_kind(write, expected):
    assert Plan([[Delete(JOB, {})], [write]]).creates_workload is expected


def test_a_stage_is_appended_last_unless_it_is_empty():
    first, last = [Delete(JOB, {})], [Create(JOB, {})]
    decision = Decision(State.IDLE, Reason.IDLE, "", Plan([first]), PersistedState())
    assert decision.append_stage([]).append_stage(last).plan.stages == [first, last]
