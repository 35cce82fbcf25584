"""Tests each alert with Prometheus' `promtool`."""

import shutil

import pytest
import yaml

from elastic_controller import manifests
from tests.support.commands import ROOT, run_command

ALERTS_FILE = manifests.CHART / "files" / "alerts.yaml"
(GROUP,) = yaml.safe_load(ALERTS_FILE.read_text())["groups"]
POOL_LABELS = 'namespace="n",pool="p"'

# For each alert: series that must fire it, and similar series that must not. Samples are one minute apart.
CASES = {
    "ElasticControllerHasNoLeader": (
        {"leader": "1 0x90"},
        {'leader{pod="a"}': "1 0x90", 'leader{pod="b"}': "0 0 1x90"},
    ),
    "ElasticControllerRequestsFail": (
        {'api_errors_total{code="403"}': "0+30x90", "api_requests_total": "0+100x90"},
        {
            'api_errors_total{code="409"}': "0+90x90",
            'api_errors_total{code="0"}': "0+9x90",
            "api_requests_total": "0+100x90",
        },
    ),
    "ElasticControllerFallsBehind": ({"work_queue_depth": "101x90"}, {"work_queue_depth": "0x70 5000x20"}),
    "KueueIsTooOld": (
        {'kueue_info{support="too_old",version="v0.20.10"}': "1x90"},
        {f'kueue_info{{support="{level}"}}': "1x90" for level in ("supported", "untested", "unknown")},
    ),
    "KueueIsUntested": (
        {'kueue_info{support="untested",version="v0.22.0"}': "1x90"},
        {f'kueue_info{{support="{level}"}}': "1x90" for level in ("supported", "too_old", "unknown")},
    ),
    "KueueStatusIsUnrecognized": (
        {
            'unrecognized_statuses_total{kind="preemptor"}': "0x60 1x30",
            'unrecognized_workloads{kind="preemptor"}': "0x90",
        },
        {
            'unrecognized_statuses_total{kind="preemptor"}': "0x9 1x80",
            'unrecognized_workloads{kind="preemptor"}': "0x90",
        },
    ),
    "JobSetPodsAreStuck": ({"stuck_pods": "1x90"}, {"stuck_pods": "0x78 1x12"}),
    "QuotaIsHeldWithoutPods": (
        {'quota_without_pods{cluster_queue="q",resource="cpu"}': "1x90"},
        {'quota_without_pods{cluster_queue="q",resource="cpu"}': "0x65 8x25"},
    ),
    "JobSetsAreBlocked": ({'jobsets{state="Blocked"}': "1x90"}, {'jobsets{state="Waiting"}': "900x90"}),
    "JobSetsAreSlowToGiveWay": tuple(
        {f'give_way_seconds_bucket{{le="{bound}"}}': f"0+{count}x90" for bound, count in buckets.items()}
        for buckets in ({300: 1, 900: 3, "+Inf": 3}, {300: 2, 900: 3, "+Inf": 3})
    ),
    "WorkerPoolHasNoWorker": tuple(
        {f"pool_backlog{{{POOL_LABELS}}}": "5x90", f'pool_workers{{{POOL_LABELS},state="{state}"}}': "1x90"}
        for state in ("loading", "busy")
    ),
}
ADDITIONAL_CASES = [
    (
        "KueueStatusIsUnrecognized",
        tuple({'unrecognized_workloads{kind="admission"}': values} for values in ("1x90", "1x60 0x30")),
    )
]


def test_each_alert_has_a_case_and_a_row_in_the_table_of_symptoms():
    assert [rule["alert"] for rule in GROUP["rules"]] == list(CASES)
    symptoms = (ROOT / "docs" / "operating.md").read_text()
    assert [name for name in CASES if f"| `{name}`" not in symptoms] == []


@pytest.mark.skipif(not shutil.which("promtool"), reason="promtool is not installed")
@pytest.mark.parametrize(("name", "series_pair"), [*CASES.items(), *ADDITIONAL_CASES])
async def test_an_alert_fires_on_its_fault_and_not_below_its_threshold(name, series_pair, tmp_path):
    def build_case(series, should_fire):
        firing = f'count(ALERTS{{alertname="{name}",alertstate="firing"}})'
        return {
            "interval": "1m",
            "input_series": [
                {"series": f"elastic_controller_{key}", "values": values} for key, values in series.items()
            ],
            "promql_expr_test": [
                {"expr": firing, "eval_time": "80m", "exp_samples": [{"value": 1}] if should_fire else []}
            ],
        }

    tests = {"rule_files": [str(ALERTS_FILE)], "tests": list(map(build_case, series_pair, (True, False)))}
    (tmp_path / "test.yaml").write_text(yaml.safe_dump(tests))
    assert "SUCCESS" in (await run_command("promtool", "test", "rules", tmp_path / "test.yaml")).stdout
