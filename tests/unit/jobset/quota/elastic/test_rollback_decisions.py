"""Single decisions of `rollback.py`: the deadline of a growth, and the size that a rollback keeps."""

from datetime import timedelta

import pytest

from elastic_controller.jobset.model.sizes import Shape, parse_status_sizes, serialize_sizes
from elastic_controller.jobset.quota.elastic.rollback import (
    evaluate_growth,
    get_requeue_time,
    get_state_after_stop,
    record_growth,
)
from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller_api import Growth
from tests.support import build
from tests.support.contexts import build_context
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import count_granted_pods, start_cluster
from tests.support.objects import get_name
from tests.unit.jobset.quota.elastic.prepared_states import build_size

GATE = {"WorkloadLevelWaitForPodsReady": True}


def build_growth(cluster, base=2, target=6, **fields):
    sizes = {"base": serialize_sizes(build_size(base)), "target": serialize_sizes(build_size(target))}
    return Growth(**sizes, since=cluster.api.now, **fields)


def start_with_unready_members(manifest, indexes, **options):
    cluster = FakeCluster(manifest, **options)
    cluster.unschedulable_prefixes.update(f"js-w-{index}-" for index in indexes)
    return cluster.run_until_stable(skips_time=False)


@pytest.mark.parametrize(
    ("reason", "timeouts", "gates", "expected_seconds"),
    [
        ("WaitForStart", {"timeout": "8s"}, {}, 4),
        ("WaitForStart", {"timeout": "16s"}, {}, 11),
        ("WaitForStart", {"timeout": "100s"}, {}, 75),
        ("WaitForStart", {"timeout": "400s"}, {}, 340),
        ("WaitForStart", {"timeout": "1h"}, {}, 602),
        ("WaitForStart", {"timeout": "100s"}, GATE, 150),
        ("WaitForRecovery", {"timeout": "100s", "recoveryTimeout": "40s"}, {}, 32),
        ("WaitForRecovery", {"timeout": "100s", "recoveryTimeout": "40s"}, GATE, 62),
        ("WaitForRecovery", {"timeout": "100s", "recoveryTimeout": "0s"}, {}, 602),
    ],
)
def test_a_growth_is_rolled_back_shortly_before_the_pods_ready_timeout_that_applies(
    reason, timeouts, gates, expected_seconds
):
    """Times are from the admission, and pods are unready from 2 s. The Workload's own timeouts need the gate."""
    cluster = start_cluster().configure_kueue(waitForPodsReady=timeouts, featureGates=gates)
    name, admitted_at = get_name(cluster.holder), cluster.api.now
    cluster.api.patch(
        WORKLOAD, name, {"spec": {"waitForPodsReady": {"timeoutSeconds": 200, "recoveryTimeoutSeconds": 80}}}
    )
    cluster.advance_time(2).set_condition(WORKLOAD, name, "PodsReady", reason, status=False)
    assert get_requeue_time(build_context(cluster), build_growth(cluster)) == admitted_at + timedelta(
        seconds=expected_seconds
    )


@pytest.mark.parametrize(
    ("scale", "unready", "expected"),
    [
        ({}, [5], 5),
        ({}, [0], None),
        ({}, [0, 1, 2, 4, 5], 2),
        ({"onResize": "Restart"}, [0], 2),
    ],
)
def test_ready_new_members_stay_only_if_the_minimum_is_ready_and_a_resize_restarts_nothing(scale, unready, expected):
    cluster = start_with_unready_members(build.jobset(scale={"replicas": 6, "minReplicas": 2, **scale}), unready)
    stored = build_growth(cluster)
    growth = evaluate_growth(build_context(cluster.advance_time(600), {"growth": stored}))
    assert (growth and parse_status_sizes(growth.base)["w"].jobs) == expected


@pytest.mark.parametrize(("refused", "expected"), [([4, 5], 4), ([2, 3, 4, 5], 2), ([1, 2, 3, 4, 5], 0)])
def test_the_quota_of_refused_jobs_is_released_after_the_growth_timeout(refused, expected):
    cluster = FakeCluster(build.jobset(scale={"replicas": 6, "minReplicas": 2}))
    refused_names = {f"js-w-{index}" for index in refused}
    cluster.client.should_reject = lambda kind, body: (
        kind is JOB and body.get("metadata", {}).get("name") in refused_names
    )
    assert count_granted_pods(cluster.run_until_stable(skips_time=False).advance_time(599).run_controller()) == 6
    assert count_granted_pods(cluster.advance_time(1).run_until_stable()) == expected


def test_a_refused_job_below_the_last_started_one_causes_no_rollback():
    cluster = start_cluster(scale={"replicas": 3, "minReplicas": 2})
    cluster.client.should_reject = lambda kind, body: kind is JOB and "spec" in body
    cluster.api.delete(JOB, "js-w-1")
    cluster.run_until_stable(skips_time=False).advance_time(600).run_until_stable()
    assert (cluster.jobs, count_granted_pods(cluster), "growth" in cluster.status) == (["js-w-0", "js-w-2"], 3, False)


@pytest.mark.parametrize(("first_unready", "expected"), [(2, build_size(2)), (1, None)])
def test_a_jobset_shrinks_below_its_first_unready_member_for_a_dependent_if_its_minimum_allows(first_unready, expected):
    rjobs = build.rjob("w", 4), build.rjob("dependent") | build.depends_on(ready=["w"])
    manifest = build.jobset(*rjobs, scale={"replicatedJob": "w", "minReplicas": 2})
    cluster = start_with_unready_members(
        manifest, [first_unready], kueue_settings={"waitForPodsReady": {"timeout": "100s"}}
    )
    assert evaluate_growth(build_context(cluster.advance_time(74))) is None
    growth = evaluate_growth(build_context(cluster.advance_time(1)))
    assert (growth and {"w": parse_status_sizes(growth.base)["w"]}) == expected


def test_a_growth_records_the_running_size_as_a_step_only_during_another_growth():
    cluster = start_cluster(build.rjob("w", 3))
    growths = [record_growth(build_context(cluster), stored, build_size(4)) for stored in (None, build_growth(cluster))]
    assert [(parse_status_sizes(growth.base), parse_status_sizes(growth.step)) for growth in growths] == [
        (build_size(3), {}),
        (build_size(2), build_size(3)),
    ]


def test_the_start_of_a_stage_is_not_a_growth():
    context = build_context(FakeCluster(build.pipeline(1, 2)).run_until_stable())
    assert record_growth(context, None, {"pre": Shape(1, 1), "train": Shape(2, 1)}) is None


@pytest.mark.parametrize(
    ("reason", "failures", "expected"),
    [
        ("PodsReadyTimeout", 2, (3, 2400)),
        ("PodsReadyTimeout", 3, (4, 3600)),
        ("Preempted", 0, None),
        ("NodeFailures", 0, None),
    ],
)
def test_a_stop_counts_an_unfinished_growth_as_failed_only_on_a_pods_ready_timeout(reason, failures, expected):
    cluster = start_cluster(build.rjob("w", 2)).evict_workload(reason)
    state = get_state_after_stop(build_context(cluster, {"growth": build_growth(cluster, 1, 2, failures=failures)}))
    backoff = state.growth and (state.growth.failures, (state.growth.retry_at - cluster.api.now).total_seconds())
    assert (state.last_run_size, backoff) == (build_size(1), expected)
