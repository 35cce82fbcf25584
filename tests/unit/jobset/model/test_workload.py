import pytest

from elastic_controller.jobset.model import names
from elastic_controller.kueue import keys
from tests.support.views import build_workload


@pytest.mark.parametrize(
    ("part", "stage", "expected"),
    [
        ("", "", ("", False)),
        ("", "train", ("", False)),
        ("part-1", "", ("", True)),
        ("part-1", "train", ("train", False)),
    ],
)
def test_a_part_is_for_a_later_stage_or_else_for_a_growth(part, stage, expected):
    workload = build_workload(part=part, stage=stage)
    assert (workload.stage, workload.is_growth_part) == expected


@pytest.mark.parametrize(
    ("sequence", "sizes", "expected"),
    [("0", "w=0x0", True), ("1", "w=0x0", True), ("0", "w=1x1", False), ("", "", False)],
)
def test_a_workload_of_this_controller_without_jobs_is_kept_for_stuck_pods(sequence, sizes, expected):
    assert build_workload(annotations={names.SEQUENCE: sequence, names.SIZES: sizes}).is_kept_for_stuck_pods is expected


@pytest.mark.parametrize(
    ("state", "gate", "expected"), [("pending", "", True), ("pending", names.STAGE, False), ("admitted", "", False)]
)
def test_a_pending_workload_is_queueing_unless_it_has_the_stage_gate(state, gate, expected):
    assert build_workload(state, annotations={keys.GATED_BY: gate}).is_queueing is expected
