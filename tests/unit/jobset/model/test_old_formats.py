import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.old_formats import add_backoff_workload, convert_persisted_state
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.kube.kinds import JOBSET, RESOURCE_FLAVOR
from elastic_controller.kube.objects import get_nested
from elastic_controller_api import BackoffState
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.views import build_condition, build_jobset, build_timestamp, build_workload


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        ({"reason": "PartLost", "message": "Workload jobset-js-1 was evicted: for Workload other"}, "jobset-js-1"),
        ({"reason": "GrowthUndone", "message": "The new pods of Workload jobset-js-2 were not ready"}, "jobset-js-2"),
        ({"reason": "GrowthUndone", "message": "Cluster one had no room for 5, so it runs at 2"}, None),
        ({"reason": "GrantGivenBack", "message": "Workload jobset-js-1 has another flavor"}, None),
        ({"reason": "PartLost", "message": "Workload other was evicted", "workload": "stored"}, "stored"),
    ],
)
def test_backoff_state_of_an_earlier_release_gets_its_workload(stored, expected):
    assert add_backoff_workload(BackoffState(spec_digest="", **stored)).workload == expected


def rewrite_as_format_1(cluster, **fields):
    cluster.api.patch(JOBSET, "js", {"status": {"scale": {"setback": None, **fields}}})
    return cluster.restart_controller()


def test_a_backoff_after_refused_jobs_in_format_1_keeps_its_end_and_its_message():
    cluster = FakeCluster(build.jobset(build.rjob("w", 2)))
    cluster.client.should_reject = lambda kind, body: get_nested(body, "metadata", "name") == "js-w-1"
    before = cluster.run_until_stable().advance_time(600).run_until_stable().status
    assert "retryAt" not in before
    cluster.client.should_reject = lambda kind, body: False
    assert rewrite_as_format_1(cluster, retryAt=before["setback"]["retryAt"]).run_until_stable().status == before
    assert cluster.advance_time(500).run_until_stable().workloads == []
    assert cluster.advance_time(100).run_until_stable().status["ready"] == 2


@pytest.mark.parametrize(("is_edited", "expected"), [(False, "FailedToStart"), (True, "Granted")])
def test_a_failed_start_in_format_1_blocks_the_jobset_unless_its_template_was_edited(is_edited, expected):
    cluster = FakeCluster(build.jobset(build.rjob(template=build.pod(nodeSelector={"on-a": "yes"}))))
    cluster.run_controller().run_kueue_cycle().api.patch(RESOURCE_FLAVOR, "a", {"spec": {"nodeLabels": {"on-a": "no"}}})
    backoff = cluster.run_until_stable().status["setback"]
    if is_edited:
        cluster.edit_jobset(replicatedJobs=[build.rjob()])
    assert rewrite_as_format_1(cluster).run_until_stable().get_condition("Granted")["reason"] == expected
    assert cluster.status.get("setback") == (None if is_edited else backoff)


@pytest.mark.parametrize(
    ("reason", "stored", "expected"),
    [
        ("GangIncomplete", {"retryAt": build_timestamp(60)}, "Jobs were refused"),
        ("GangIncomplete", {}, None),
        ("Granted", {"retryAt": build_timestamp(60)}, None),
        ("FailedToStart", {"state": "Blocked"}, "Invalid selector"),
        ("FailedToStart", {"state": "Stopping"}, None),
        ("GangIncomplete", {"state": "Blocked"}, None),
    ],
)
def test_format_1_has_a_backoff_only_if_the_reason_and_the_status_both_show_it(reason, stored, expected):
    granted = build_condition("Granted", reason=reason, status=False) | {"message": "It waits. Jobs were refused"}
    jobset = build_jobset(stored=stored, status={"conditions": [granted]})
    workload = build_workload(annotations={names.TEMPLATE_HASH: jobset.template_hash})
    finished = build_condition("Finished", reason="FailedToStart") | {"message": "Invalid selector"}
    workload.raw["status"]["conditions"].append(finished)
    backoff = convert_persisted_state(PersistedState(), jobset, [workload], lambda reason: "digest").backoff
    assert (backoff and backoff.message) == expected
