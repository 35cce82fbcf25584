from dataclasses import replace

import pytest

from elastic_controller.jobset.lifecycle.spec_restore import add_spec_restore
from elastic_controller.jobset.model.plan import Plan
from elastic_controller.kube.kinds import JOB, JOBSET
from elastic_controller.kube.writes import Patch
from tests.support.contexts import build_context
from tests.support.fakes.scenarios import start_cluster
from tests.unit.jobset.lifecycle.prepared_states import RUNNING_DECISION


@pytest.fixture(scope="module")
def context():
    return build_context(start_cluster(scale={"replicas": 2, "unit": "Jobs"}).edit_jobset(scale=None))


@pytest.mark.parametrize("writes", [[], [Patch(JOB, {}, {})]])
def test_a_dropped_field_is_restored_in_the_last_stage_with_a_warning(context, writes):
    *earlier_stages, (patch,) = add_spec_restore(context, replace(RUNNING_DECISION, plan=Plan([writes]))).plan.stages
    assert (earlier_stages, patch.changes) == ([writes], {"spec": {"scale": {"replicas": 2, "unit": "Jobs"}}})
    assert [(event.reason, event.warning) for event in patch.events] == [("FieldsPutBack", True)]


def test_a_plan_that_already_writes_the_jobset_does_not_restore_a_field(context):
    decision = replace(RUNNING_DECISION, plan=Plan([[Patch(JOBSET, context.jobset.raw, {})]]))
    assert add_spec_restore(context, decision) == decision
