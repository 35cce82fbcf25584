"""A pod that is stuck terminating retains only its own quota, for a bounded time."""

import pytest

from elastic_controller.kube.kinds import JOBSET, POD
from tests.support import build
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_granted_pods,
    get_event_messages,
    get_ready_pod_names,
    has_quota,
    run_for_seconds,
    start_cluster,
    start_elastic_cluster,
)

STUCK_AFTER, ABANDONED_AFTER = 40, 330


def get_last_pod_prefix(unit):
    return "js-w-5-" if unit == "Jobs" else "js-w-0-5-"


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
def test_a_preemptor_gets_another_pods_quota_instead_of_a_stuck_pods(unit):
    cluster = start_elastic_cluster(unit=unit).fail_nodes(get_last_pod_prefix(unit))
    survivors = set(sorted(get_ready_pod_names(cluster))[:4])
    run_for_seconds(cluster.add_competing_workload(1), STUCK_AFTER + 10)
    assert (has_quota(cluster), get_ready_pod_names(cluster), count_granted_pods(cluster)) == (True, survivors, 5)
    assert cluster.get_condition("PodsTerminating")["reason"] == "PodStuck"

    cluster.api.after_write = lambda: None
    run_for_seconds(cluster, ABANDONED_AFTER)
    assert (
        cluster.status["ready"],
        count_granted_pods(cluster),
        len(get_event_messages(cluster, "PodsAbandoned")),
    ) == (
        5,
        5,
        1,
    )
    assert survivors < get_ready_pod_names(assert_steady_state(cluster))


def test_a_preemptor_is_admitted_despite_several_stuck_pods_on_one_dead_node():
    cluster = start_elastic_cluster().fail_nodes("js-w-4-", "js-w-5-")
    for pod in cluster.stuck_pod_names:
        cluster.api.patch(POD, pod, {"spec": {"nodeName": "dead"}})
    assert (
        has_quota(run_for_seconds(cluster.add_competing_workload(1), 3 * STUCK_AFTER)),
        cluster.status["ready"],
    ) == (
        True,
        3,
    )


def test_if_every_pod_is_stuck_the_scale_down_does_not_continue():
    cluster = start_elastic_cluster()
    cluster.stuck_pod_names |= cluster.pods
    assert (has_quota(run_for_seconds(cluster.add_competing_workload(1), 300)), cluster.status["ready"]) == (False, 4)
    cluster.api.after_write = lambda: None
    assert (has_quota(run_for_seconds(cluster, 60)), cluster.status["ready"]) == (True, 4)


@pytest.mark.parametrize(("unit", "regrown"), [("Jobs", 6), ("Pods", 5)])
def test_a_jobset_shrinks_and_grows_despite_a_stuck_pod(unit, regrown):
    cluster = start_elastic_cluster(unit=unit, quotas={"a": 7}).fail_nodes(get_last_pod_prefix(unit))
    cluster.unschedulable_prefixes.clear()
    assert count_granted_pods(run_for_seconds(cluster.scale_jobset(2), STUCK_AFTER + 1)) == 3
    assert (run_for_seconds(cluster.scale_jobset(6), 5).status["ready"], count_granted_pods(cluster)) == (
        regrown,
        regrown + 1,
    )
    cluster.stuck_pod_names.clear()
    assert (assert_steady_state(cluster).status["ready"], count_granted_pods(cluster)) == (6, 6)


def test_a_job_that_forbids_two_pods_of_one_index_is_not_recreated_while_its_pod_is_stuck():
    cluster = start_elastic_cluster(quotas={"a": 7}, job={"podReplacementPolicy": "Failed"}).fail_nodes("js-w-5-")
    cluster.unschedulable_prefixes.clear()
    assert (
        run_for_seconds(run_for_seconds(cluster.scale_jobset(2), STUCK_AFTER + 1).scale_jobset(6), 5).status["ready"]
        == 5
    )


STOPS = {
    "suspend": lambda cluster: cluster.edit_jobset(suspend=True),
    "evict": lambda cluster: cluster.evict_workload("NodeFailures"),
    "delete": lambda cluster: cluster.api.delete(JOBSET, "js"),
}


@pytest.mark.parametrize("stop", STOPS)
@pytest.mark.parametrize("start", [start_elastic_cluster, lambda: start_cluster(build.rjob("w", 6), quotas={"a": 6})])
def test_a_fully_stopped_jobset_keeps_only_the_stuck_pods_quota(start, stop):
    cluster = start().fail_nodes("js-w-2-")
    cluster.unschedulable_prefixes.clear()
    STOPS[stop](cluster)
    assert count_granted_pods(run_for_seconds(cluster, STUCK_AFTER + 1)) == 1
    cluster.stuck_pod_names.clear()
    expected = 6 if stop == "evict" else 0
    assert (count_granted_pods(assert_steady_state(cluster)), len(cluster.pods)) == (expected, expected)
