import pytest

from elastic_controller.kueue import feature_gates
from elastic_controller.kueue.feature_gates import find_missed_gates, find_unsupported_settings, parse_gate_flag
from tests.support.commands import ROOT


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], {}),
        (["--config=feature-gates=A=true", "--feature-gates"], {}),
        (["--feature-gates=A=true,B=false"], {"A": True, "B": False}),
        (["-feature-gates", " A = 1, B=F,", "--zap-log-level=2"], {"A": True, "B": False}),
        (["--feature-gates=A=true", "--feature-gates=B=True"], {"B": True}),
    ],
)
def test_the_flag_is_parsed_as_kueue_parses_it(arguments, expected):
    assert parse_gate_flag(arguments) == expected


def test_only_the_unsupported_value_of_the_exact_gate_is_reported():
    gates = {"ConfigurablePreemptions": True, "PartialAdmission": True, "ElasticJobsViaWorkloadSlicesWithTAS": False}
    assert [setting.gate for setting in find_unsupported_settings(gates)] == ["ConfigurablePreemptions"]


def test_a_flag_that_repeats_the_default_of_a_followed_gate_is_not_missed():
    gates = {"DisableWaitForPodsReady": True, "WorkloadPriorityClassDefaulting": True, "LocalQueueMetrics": False}
    assert find_missed_gates(gates) == ["DisableWaitForPodsReady"]


def test_the_manual_names_every_gate_in_the_tables():
    settings = (*feature_gates.UNSUPPORTED_SETTINGS, *feature_gates.UNSUPPORTED_MULTIKUEUE_SETTINGS)
    gates = [*(setting.gate for setting in settings), *feature_gates.FOLLOWED_GATE_DEFAULTS]
    manual = (ROOT / "docs" / "installing.md").read_text()
    assert [gate for gate in gates if f"`{gate}`" not in manual] == []
