from dataclasses import replace

import pytest

from elastic_controller.jobset.decide import decide
from elastic_controller.kube.kinds import JOBSET, POD
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import fail_job, get_event_messages, get_job_uids, run_for_seconds, start_cluster
from tests.support.grants import count_granted


def start_scale_down():
    """Scales a JobSet from 2 Jobs to 1. The second pod has just been deleted, with a grace period of 30 s."""
    return start_cluster(build.rjob("w", 2)).scale_jobset(1).run_controller().collect_garbage()


def get_requeue_seconds(cluster):
    plan = decide(replace(cluster.build_snapshot(), pods=cluster.api.list_objects(POD)), cluster.api.now)
    return (plan.requeue_at - cluster.api.now).total_seconds()


@pytest.mark.parametrize(("stopping_for", "pause"), [(0, 1), (6, 1.5), (20, 5), (100, 10), (328, 2)])
def test_a_slowly_terminating_pod_is_polled_with_a_backoff(stopping_for, pause):
    assert get_requeue_seconds(start_scale_down().advance_time(stopping_for)) == pause


def test_a_pod_that_nobody_has_deleted_yet_is_polled():
    assert (
        get_requeue_seconds(
            start_cluster(build.rjob("w", 1, 2), scale={"unit": "Pods"}).scale_jobset(1).run_controller()
        )
        == 2
    )


def test_a_stuck_pod_is_named_and_then_abandoned():
    cluster = start_scale_down()
    stuck = max(cluster.pods)
    for seconds, reason in ((30, "WaitingForPods"), (11, "PodStuck")):
        warning = cluster.advance_time(seconds).run_controller().get_condition("PodsTerminating")
        assert (warning["status"], warning["reason"], stuck in warning["message"]) == ("True", reason, True)
    cluster.api.after_write = lambda: None
    cluster.advance_time(300).run_controller()
    (event,) = (event for event in cluster.events if event.reason == "PodsAbandoned")
    assert (event.message.partition(". ")[0], event.warning, cluster.jobs) == (
        f"No longer waiting for {stuck}",
        True,
        ["js-w-0"],
    )


def test_a_job_with_progress_is_kept_for_a_suspend_and_when_scaled_away_but_not_at_the_end():
    cluster = start_cluster(build.rjob("w", 3, completions=5))
    for pod in cluster.pods:
        cluster.finish_pod(pod)
    cluster.run_until_stable().edit_jobset(suspend=True).run_until_stable()
    assert cluster.scale_jobset(2).run_until_stable().jobs == ["js-w-0", "js-w-1", "js-w-2"]
    assert cluster.edit_jobset(suspend=False).run_until_stable().finish_job(
        "js-w-0", "Failed"
    ).run_until_stable().jobs == ["js-w-0"]


def test_quota_is_kept_until_the_job_controller_has_seen_a_suspension():
    cluster = start_cluster(build.rjob("w", completions=5))
    cluster.finish_pod(min(cluster.pods)).run_until_stable().api.remove(POD, min(cluster.pods))
    assert count_granted(cluster.edit_jobset(suspend=True).run_controller().workloads) == {"w": 1}
    assert cluster.run_until_stable().workloads == []


@pytest.mark.parametrize(
    "stop",
    [
        lambda cluster: cluster.scale_jobset(1),
        lambda cluster: cluster.edit_jobset(suspend=True),
        lambda cluster: cluster.api.delete(JOBSET, "js"),
    ],
    ids=["its Job is narrowed", "its Job is deleted", "its JobSet is deleted"],
)
def test_abandoning_a_pod_emits_one_event(stop):
    cluster = FakeCluster(build.jobset(build.rjob("w", 1, 2), scale={"unit": "Pods"})).run_until_stable()
    stuck = max(cluster.pods)
    stop(cluster)
    if cluster.jobset is None:
        cluster.run_controller()
    for _ in range(2):
        cluster.run_until_stable(stops_pods=False).advance_time(400)
    assert [stuck in message for message in get_event_messages(cluster, "PodsAbandoned")] == [True]


@pytest.mark.parametrize(("strategy", "waits"), [("BlockingRecreate", True), ("Recreate", False)])
def test_a_blocking_restart_waits_for_a_failed_pod_that_a_finalizer_holds(strategy, waits):
    cluster = start_cluster(failurePolicy={"maxRestarts": 1, "restartStrategy": strategy})
    (held,), before = cluster.pods, get_job_uids(cluster)
    cluster.stuck_pod_names.add(held)
    run_for_seconds(fail_job(cluster, "js-w-0"), 20)
    assert (get_job_uids(cluster) == before, held in cluster.get_condition("PodsTerminating").get("message", "")) == (
        waits,
        waits,
    )
    cluster.advance_time(cluster.options.stuck_pod_timeout + 60).run_until_stable()
    assert (cluster.status["ready"], len(get_event_messages(cluster, "PodsAbandoned"))) == (1, waits)
