"""Scale-up with admission checks, and from zero replicas."""

import pytest

from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    enforce_quota,
    get_part_sizes,
    get_pod_set_counts,
    has_quota,
    run_for_seconds,
    start_cluster,
    start_with_admission_check,
)
from tests.support.objects import get_name


def get_slice_name_history(cluster):
    return {get_name(each) for _, each in cluster.api.history[WORKLOAD] if get_annotation(each, keys.REPLACEMENT_FOR)}


def test_a_check_is_asked_for_the_added_pods_only_and_places_only_those():
    cluster = start_with_admission_check().scale_jobset(5).run_until_stable()
    assert (get_pod_set_counts(cluster), len(cluster.pods)) == ([[2], [3]], 2)
    assert (cluster.status["parts"][1]["state"], cluster.status["activity"]["name"]) == ("Checking", "waiting for part")
    assert_steady_state(cluster.set_admission_checks(podSetUpdates=[{"name": "w", "nodeSelector": {"pool": "new"}}]))
    pools = [cluster.api.get(JOB, job)["spec"]["template"]["spec"]["nodeSelector"].get("pool") for job in cluster.jobs]
    assert (pools, get_slice_name_history(cluster), count_removed_pods(cluster)) == (
        [None, None, "new", "new", "new"],
        set(),
        0,
    )


@pytest.mark.parametrize("state", ["Retry", "Rejected"])
def test_a_check_that_refuses_a_part_touches_no_pod_and_backs_off(state):
    cluster, requested_at = start_with_admission_check().scale_jobset(4), []
    for second in range(80):
        if len(run_for_seconds(cluster, 1).workloads) > 1:
            requested_at.append(second)
            cluster.set_admission_checks(state, message="out of stock").run_controller()
    assert (requested_at, count_removed_pods(cluster), get_part_sizes(cluster)) == ([0, 10, 30, 70], 0, [2])
    assert (
        f"got {state} from admission check check: out of stock. It asks again at"
        in cluster.get_condition("Granted")["message"]
    )
    assert (
        cluster.scale_jobset(3)
        .run_until_stable(skips_time=False)
        .set_admission_checks()
        .run_until_stable()
        .status["ready"]
        == 3
    )


def test_a_part_in_its_checks_follows_a_shrink_and_is_used_before_the_next_is_asked_for():
    cluster = start_with_admission_check().scale_jobset(5).run_until_stable()
    assert get_part_sizes(cluster.scale_jobset(4).run_until_stable()) == [2, 2]
    assert get_part_sizes(cluster.scale_jobset(6).run_until_stable()) == [2, 2]
    assert (get_part_sizes(cluster.set_admission_checks().run_until_stable()), cluster.status["ready"]) == (
        [2, 2, 2],
        4,
    )
    assert get_part_sizes(cluster.scale_jobset(2).run_until_stable()) == [2]


def test_behind_a_check_a_preempted_part_goes_whole_and_the_holder_goes_on():
    cluster = start_with_admission_check(build.jobset(build.rjob("w", 2), scale={"minReplicas": 1}), {"a": 4})
    assert_steady_state(
        cluster.scale_jobset(4).advance_time(1).run_until_stable().set_admission_checks()
    ).add_competing_workload(1).run_until_stable(skips_time=False)
    assert (get_part_sizes(cluster), count_removed_pods(cluster), has_quota(cluster)) == ([2], 2, True)


def start_with_leader(quotas):
    return start_cluster(build.rjob("leader"), build.rjob("w", 0), scale={"replicatedJob": "w"}, quotas=quotas)


def test_from_zero_the_workers_take_any_flavor_with_capacity_and_then_grow_by_slices():
    cluster = assert_steady_state(start_with_leader({"a": 1, "b": 8}).scale_jobset(2))
    assert (cluster.status["ready"], cluster.status["flavor"], get_slice_name_history(cluster)) == (2, "a,b", set())
    assert (get_pod_set_counts(assert_steady_state(cluster.scale_jobset(5))), len(get_slice_name_history(cluster))) == (
        [[1, 0], [5]],
        1,
    )
    assert (get_pod_set_counts(assert_steady_state(cluster.scale_jobset(0))), count_removed_pods(cluster)) == (
        [[1, 0]],
        5,
    )


def test_workers_are_not_restricted_to_their_previous_flavor():
    cluster = start_cluster(
        build.rjob("leader"), build.rjob("w", 2), scale={"replicatedJob": "w"}, quotas={"a": 3, "b": 8}
    )
    assert_steady_state(assert_steady_state(cluster.scale_jobset(0)).add_competing_workload(2, priority=0))
    assert (
        assert_steady_state(cluster.scale_jobset(2)).status["ready"],
        cluster.status["flavor"],
        count_removed_pods(cluster),
    ) == (2, "a,b", 2)


def test_new_jobs_are_not_restricted_to_the_flavor_of_finished_jobs():
    cluster = start_cluster(
        build.rjob("leader"), build.rjob("w", 1), scale={"replicatedJob": "w"}, quotas={"a": 2, "b": 8}
    )
    assert_steady_state(assert_steady_state(cluster.finish_job("js-w-0")).add_competing_workload(1, priority=0))
    assert (
        assert_steady_state(cluster.scale_jobset(3)).status["ready"],
        get_part_sizes(cluster),
        len(cluster.jobs),
    ) == (
        2,
        [1, 2],
        4,
    )


def test_from_zero_with_only_one_flavor_a_slice_is_used():
    assert get_pod_set_counts(assert_steady_state(start_with_leader({"a": 8}).scale_jobset(2))) == [[1, 2]]


def test_the_leader_grows_by_a_slice_that_leaves_the_workers_to_their_part():
    cluster = assert_steady_state(start_with_leader({"a": 2, "b": 8}).scale_jobset(2))
    assert_steady_state(cluster.edit_jobset(replicatedJobs=[build.rjob("leader", 2), build.rjob("w", 0)]))
    assert (sorted(get_pod_set_counts(cluster)), len(cluster.pods), count_removed_pods(cluster)) == (
        [[2], [2, 0]],
        4,
        0,
    )


def test_workers_are_not_restricted_to_a_flavor_that_was_removed_from_the_queue():
    cluster = start_with_leader({"a": 0, "b": 8})
    assert len(assert_steady_state(assert_steady_state(cluster.set_quota(b=8)).scale_jobset(2)).pods) == 3


def test_a_replicated_job_without_capacity_does_not_block_the_growth_of_another():
    def build_replicated_jobs(first, second):
        template = build.topology_pod(required_topology=build.RACK)
        return [build.rjob("x", first, 1, template), build.rjob("y", second, 1, template)]

    cluster = enforce_quota(
        FakeCluster(build.jobset(*build_replicated_jobs(4, 1)), {"a": 16}).add_topology()
    ).run_until_stable()
    assert_steady_state(cluster.edit_jobset(replicatedJobs=build_replicated_jobs(5, 2)))
    assert (len(cluster.pods), [part["state"] for part in cluster.status["parts"]]) == (
        6,
        ["Admitted", "Waiting", "Admitted"],
    )
