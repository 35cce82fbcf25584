import pytest

from elastic_controller.kube.kinds import JOB, JOBSET, POD
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import count_granted_pods, start_cluster
from tests.support.objects import get_raw_condition


def test_kueues_message_changes_are_copied_only_within_a_budget_and_not_after_a_restart():
    cluster = start_cluster(build.rjob("w", 1000))
    before = cluster.client.writes
    for quota in range(300):
        cluster.set_quota(a=quota)
        cluster.run_until_stable()
    assert 100 <= cluster.client.writes - before < 150
    before = cluster.client.writes
    cluster.restart_controller()
    assert cluster.run_until_stable().client.writes == before


def test_the_first_admission_status_of_a_workload_is_shown_even_when_the_budget_is_used_up():
    cluster = start_cluster(build.rjob("w", 1000))
    for quota in range(150):
        cluster.set_quota(a=quota).run_until_stable()
    cluster.submit_jobset(build.jobset(build.rjob("w", 1001), name="late"))
    cluster.run_until_stable(kueue=False).run_until_stable()
    assert "insufficient quota" in get_raw_condition(cluster.api.get(JOBSET, "late"), "Granted")["message"]


@pytest.mark.parametrize("mishap", ["restart", "lost request"])
def test_a_late_first_admission_status_is_shown_after_a_restart_or_a_lost_request(mishap):
    cluster = (
        FakeCluster(build.jobset(build.rjob("w", 20))).run_until_stable(kueue=False).advance_time(1).run_kueue_cycle()
    )
    assert cluster.get_condition("Granted")["message"] == "Waiting in queue main"
    if mishap == "restart":
        cluster.restart_controller()
    else:
        cluster.client.fault = (mishap, 0)
    assert "insufficient quota" in cluster.run_until_stable().get_condition("Granted")["message"]


def enable_progress_limiter(cluster):
    cluster.progress_seconds = 2
    return cluster.restart_controller()


def count_jobset_writes(cluster):
    return len(cluster.api.history[JOBSET])


def mark_jobs_ready(cluster, *indexes):
    for index in indexes:
        cluster.api.patch(JOB, f"js-w-{index}", {"status": {"ready": 1}})
        cluster.run_controller()
    return cluster


def start_with_unready_pods():
    cluster = enable_progress_limiter(FakeCluster(build.jobset(build.rjob("w", 4))))
    cluster.pods_become_ready = False
    return cluster.run_until_stable(skips_time=False)


def test_jobs_that_get_ready_one_by_one_are_reported_together():
    cluster = start_with_unready_pods()
    before = count_jobset_writes(cluster)
    assert (mark_jobs_ready(cluster, 0, 1, 2).status["ready"], count_jobset_writes(cluster)) == (0, before)
    assert (cluster.advance_time(2).run_controller().status["ready"], count_jobset_writes(cluster)) == (3, before + 1)


def test_the_last_job_to_get_ready_and_an_eviction_are_reported_at_once():
    cluster = mark_jobs_ready(start_with_unready_pods(), 0, 1, 2, 3)
    assert cluster.status["ready"] == 4
    assert cluster.evict_workload().run_controller().status["state"] == "Evicted"


def test_a_quick_shrink_names_no_stopping_pods_and_a_slow_one_does():
    cluster = (
        enable_progress_limiter(start_cluster(build.rjob("w", 3)))
        .scale_jobset(2)
        .run_controller()
        .collect_garbage()
        .run_controller()
    )
    assert cluster.get_condition("PodsTerminating") == {}
    assert cluster.advance_time(2).run_controller().get_condition("PodsTerminating")["reason"] == "WaitingForPods"
    cluster.api.remove(POD, max(cluster.pods))
    assert (count_granted_pods(cluster.run_controller()), cluster.get_condition("PodsTerminating")) == (2, {})
