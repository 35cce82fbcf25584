import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.slices import Slices
from elastic_controller.jobset.policies.parts import Parts, is_reserved_prematurely
from elastic_controller.jobset.policies.stages import JobStage
from elastic_controller.kueue import keys
from tests.support.views import build_job, build_workload

FIRST, LATER = JobStage("", ["pre"]), JobStage("train", ["train", "eval"])
NOT_DUE = JobStage("train", ["train"], is_due=False)


def build_parts(*holders, stages=(FIRST, LATER)):
    return Parts({holder.part: Slices(holder) for holder in holders}, stages)


@pytest.mark.parametrize(
    ("state", "stage", "gate", "expected"),
    [
        ("reserved", NOT_DUE, "", True),
        ("reserved", NOT_DUE, names.STAGE, False),
        ("reserved", LATER, "", False),
        ("pending", NOT_DUE, "", False),
    ],
)
def test_quota_is_premature_if_the_stage_is_not_due_and_its_gate_is_gone(state, stage, gate, expected):
    main, holder = build_workload(), build_workload(state, "p1", "train", annotations={keys.GATED_BY: gate})
    parts = build_parts(main, holder, stages=[FIRST, stage])
    assert is_reserved_prematurely(holder, stage) == expected
    assert (parts.other_stage_holders, parts.unneeded_workloads) == (([], [holder]) if expected else ([holder], []))


def test_a_stage_without_a_workload_has_no_holder():
    parts = build_parts(build_workload())
    assert (parts.other_stages, parts.other_stage_holders, parts.get_stage_slices(LATER)) == ([LATER], [], Slices())


def test_workloads_are_found_by_part_and_by_stage():
    main, growth, later = build_workload(), build_workload(part="p1"), build_workload(part="p2", stage="train")
    parts = build_parts(main, growth, later)
    assert [parts.get_holder(part) for part in ("", "p1", "p3")] == [main, growth, None]
    assert [parts.get_stage_slices(stage).holder for stage in (FIRST, LATER)] == [main, later]
    assert parts.growth_part_slices == [Slices(growth)]
    assert [parts.get_stage(name) for name in ("pre", "eval", "removed")] == [FIRST, LATER, FIRST]


@pytest.mark.parametrize(
    ("behind", "ahead"),
    [("pending", "reserved"), ("requeued", "reserved"), ("reserved", "evicted"), ("evicted", "admitted")],
)
def test_the_stage_whose_workload_is_most_advanced_leads(behind, ahead):
    for first, later, leading in ((behind, ahead, LATER), (ahead, behind, FIRST)):
        assert build_parts(build_workload(first), build_workload(later, "p1", "train")).leading_stage == leading


def test_only_waiting_slices_and_growth_parts_without_quota_wait_to_grow():
    waiting_slice, waiting_part = build_workload("pending", name="slice"), build_workload("pending", "p2")
    others = build_parts(build_workload(part="p1"), waiting_part, build_workload("pending", "p3", "train"))
    parts = Parts({"": Slices(build_workload(), waiting_slice), **others.by_name}, others.stages)
    assert parts.waiting_growths == [waiting_slice, waiting_part]


@pytest.mark.parametrize(
    ("part", "active", "reason", "running_part", "expected"),
    [
        ("", True, "Preempted", "", False),
        ("", False, "DeactivatedDueToAdmissionCheck", "", True),
        ("p1", False, "Deactivated", "p1", True),
        ("p1", False, "Deactivated", "", False),
        ("p1", False, "DeactivatedDueToAdmissionCheck", "p1", False),
    ],
)
def test_a_deactivated_growth_part_counts_only_if_a_user_did_it_and_jobs_run_on_it(
    part, active, reason, running_part, expected
):
    parts = build_parts(build_workload("evicted", part, active=active, reason=reason))
    assert parts.has_deactivated_workload(ChildJobs([build_job(annotations={names.PART: running_part})])) == expected
