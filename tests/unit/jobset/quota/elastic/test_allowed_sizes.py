"""`spec.scale.sizes` and `spec.scale.step`, for every cause of a resize."""

import pytest

from elastic_controller.jobset.model.sizes import AllowedUnits
from elastic_controller.kube.kinds import AUTOSCALER, JOBSET, WORKLOAD
from elastic_controller.kube.objects import get_nested
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_granted_pods,
    create_cohort,
    get_evicted_workload_names,
    get_job_indexes,
    get_pod_counts,
    has_quota,
    run_for_seconds,
    start_cluster,
    start_elastic_cluster,
    start_jobset,
)

SIZES = {"sizes": [8, 2, 4]}


def get_granted_size_history(cluster):
    return {
        get_nested(jobset, "status", "scale", "granted", default=0) for _, jobset in cluster.api.history[JOBSET]
    } - {0}


@pytest.mark.parametrize(
    ("allowed", "down", "up"),
    [
        (AllowedUnits([4, 2]), [0, 0, 2, 2, 4, 4], [0, 2, 2, 4, 4, 4]),
        (AllowedUnits(step=3), [0, 0, 0, 3, 3, 3], [0, 3, 3, 3, 6, 6]),
        (AllowedUnits(), [0, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 5]),
    ],
)
def test_rounding(allowed, down, up):
    assert (list(map(allowed.round_down, range(6))), list(map(allowed.round_up, range(6)))) == (down, up)


@pytest.mark.parametrize("unit", ["Jobs", "Pods"])
@pytest.mark.parametrize("queue", [{}, {"preemption": None}, {"queueingStrategy": "StrictFIFO"}])
@pytest.mark.parametrize(("scale", "steps"), [(SIZES, [2, 4, 4, 8]), ({"step": 2}, [2, 4, 6, 8])])
def test_a_jobset_starts_and_grows_only_at_allowed_sizes_and_holds_no_extra_quota(unit, queue, scale, steps):
    rjob = build.rjob("w", 8) if unit == "Jobs" else build.rjob("w", 1, 8)
    cluster = FakeCluster(quotas={"a": 3}).edit_queue(**queue)
    cluster.submit_jobset(build.jobset(rjob, scale={"minReplicas": 2, "unit": unit, **scale}))
    for quota, size in zip((3, 5, 7, 9), steps, strict=True):
        assert (assert_steady_state(cluster.set_quota(a=quota)).status["ready"], count_granted_pods(cluster)) == (
            size,
            size,
        )
    assert get_granted_size_history(cluster) == set(steps)


def test_a_jobset_yields_down_to_an_allowed_size_and_grows_back():
    cluster = start_elastic_cluster(8, quotas={"a": 8}, scale=SIZES)
    assert (
        has_quota(assert_steady_state(cluster.add_competing_workload(1))),
        cluster.status["ready"],
        count_granted_pods(cluster),
    ) == (True, 4, 4)
    cluster.api.delete(WORKLOAD, "rival")
    assert (assert_steady_state(cluster).status["ready"], get_granted_size_history(cluster)) == (8, {4, 8})


def test_a_second_victim_releases_nothing_if_the_first_ones_step_is_enough():
    cluster = FakeCluster(quotas={"a": 8})
    for name in ("js", "other"):
        cluster.submit_jobset(build.jobset(build.rjob("w", 4), name=name, scale={"minReplicas": 1, "sizes": [1, 4]}))
    assert has_quota(assert_steady_state(cluster.run_until_stable().add_competing_workload(3)))
    assert sorted(get_pod_counts(cluster, "js", "other")) == [1, 4]


def test_a_jobset_preempts_nothing_for_pods_that_it_cannot_use():
    cluster = FakeCluster(quotas={"a": 7}).add_competing_workload(2, priority=-1).run_until_stable()
    cluster.submit_jobset(build.jobset(build.rjob("w", 8), scale={"minReplicas": 2, **SIZES}))
    assert (assert_steady_state(cluster).status["ready"], get_evicted_workload_names(cluster)) == (4, set())


def test_a_loss_shrinks_to_an_allowed_size_of_ready_members():
    cluster = start_elastic_cluster(
        8, quotas={"a": 8}, scale={**SIZES, "onLoss": "Shrink", "replaceTimeoutSeconds": 60}
    )
    cluster.unschedulable_prefixes.add("js-w-1-")
    cluster.evict_pod("js-w-1-").run_kubelet()
    assert (get_job_indexes(run_for_seconds(cluster, 65)), count_granted_pods(cluster)) == ([0, 2, 3, 4], 4)


def test_under_fair_sharing_a_jobset_converges_to_an_allowed_size():
    cluster = create_cohort(fair=True, left=2, right=2, spare=6)
    cluster.submit_jobset(build.jobset(build.rjob("w", 8), queue="left", scale={"minReplicas": 2, **SIZES}))
    assert get_pod_counts(start_jobset(assert_steady_state(cluster), "other", "right", 10, least=2), "js", "other") == [
        4,
        6,
    ]


def test_an_autoscalers_size_is_rounded_up_and_the_status_names_the_autoscaler():
    cluster = start_cluster(build.rjob("w", 2), scale=SIZES)
    target = {"apiVersion": JOBSET.api_version, "kind": JOBSET.name, "name": "js"}
    cluster.create(AUTOSCALER, AUTOSCALER.build_object({"name": "hpa"}, spec={"scaleTargetRef": target}))
    assert cluster.run_until_stable().status["autoscaler"] == "hpa"
    assert [cluster.scale_jobset(size).run_until_stable().status["ready"] for size in (3, 5, 20, 1)] == [4, 8, 8, 2]
    cluster.api.delete(AUTOSCALER, "hpa")
    assert "autoscaler" not in cluster.run_until_stable().status


def test_an_edit_that_disallows_the_current_size_stops_no_pod_and_applies_after_an_eviction():
    cluster = start_cluster(build.rjob("w", 3), quotas={"a": 3})
    before = cluster.pods
    assert assert_steady_state(cluster.edit_jobset(scale={"step": 4, "replicas": 4})).pods == before
    assert assert_steady_state(cluster.evict_workload("NodeFailures")).status["state"] == "Waiting"
    assert assert_steady_state(cluster.set_quota(a=4)).status["ready"] == 4
