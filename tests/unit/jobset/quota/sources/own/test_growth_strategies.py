import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.model.slices import Slices
from elastic_controller.jobset.policies.parts import Parts
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.parts.coverage import compute_coverage
from elastic_controller.jobset.quota.sources.own.growth_strategies import (
    CannotGrow,
    GrowByPart,
    GrowBySlice,
    choose_growth_strategy,
    find_pending_part,
)
from elastic_controller.kube.kinds import LOCAL_QUEUE, WORKLOAD
from tests.support import build
from tests.support.fakes.scenarios import (
    assert_steady_state,
    count_removed_pods,
    get_event_messages,
    get_evicted_workload_names,
    get_pod_counts,
    get_pod_set_counts,
    start_cluster,
    start_jobset,
)
from tests.support.objects import get_name
from tests.support.prepared_contexts import (
    build_annotation_patch,
    build_context_with_pods,
    edit_context,
    prepare_parts,
    prepare_running,
)
from tests.support.views import build_workload


def test_a_slice_is_evaluated_while_an_equivalent_workload_waits():
    cluster = start_cluster(build.rjob("w", 2), quotas={"a": 5})
    start_jobset(cluster, "a-twin", build.QUEUE, 4)
    assert assert_steady_state(cluster.scale_jobset(4)).status["ready"] == 4


def test_a_pending_slice_does_not_keep_an_equivalent_workload_off_another_flavor():
    cluster = assert_steady_state(start_cluster(build.rjob("w", 2), quotas={"a": 2, "b": 3}).scale_jobset(3))
    assert get_pod_counts(start_jobset(cluster, "newcomer", build.QUEUE, 3), "js", "newcomer") == [2, 3]


def retarget_local_queue(cluster_queue, cluster):
    cluster.api.remove(LOCAL_QUEUE, build.QUEUE)
    cluster.create(LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": build.QUEUE}, spec={"clusterQueue": cluster_queue}))
    return cluster


@pytest.mark.parametrize("kueue_is_first", [False, True])
def test_a_jobset_requests_no_growth_once_its_local_queue_points_to_another_cluster_queue(kueue_is_first):
    cluster = start_cluster(build.rjob("w", 2), quotas={"a": 2}).add_queue("other", 6)
    cluster.add_competing_workload(1 if kueue_is_first else 6, "bystander", priority=-1, queue="other").scale_jobset(
        4
    ).run_until_stable()
    retarget_local_queue("other", cluster)
    assert_steady_state(cluster.run_kueue_cycle() if kueue_is_first else cluster.run_controller())
    assert (get_pod_set_counts(cluster), cluster.status["nextSequence"], get_evicted_workload_names(cluster)) == (
        [[2]],
        2,
        set(),
    )
    assert [
        ("now points at ClusterQueue other" in message) for message in get_event_messages(cluster, "CannotGrowInPlace")
    ] == [True]
    assert assert_steady_state(retarget_local_queue("cq", cluster).set_quota(a=4)).status["ready"] == 4
    assert count_removed_pods(cluster) == 0


def test_a_missing_local_queue_is_reported_with_the_remedy():
    cluster = start_cluster()
    cluster.api.remove(LOCAL_QUEUE, build.QUEUE)
    assert (
        "Create it for ClusterQueue cq"
        in assert_steady_state(cluster.scale_jobset(2)).get_condition("Granted")["message"]
    )


def test_slices_that_keep_turning_out_unusable_back_off():
    cluster = start_cluster(quotas={"a": 8, "b": 8}).scale_jobset(2)
    for _ in range(300):
        for waiting in cluster.advance_time(1).run_controller().workloads[1:]:
            cluster.api.patch(WORKLOAD, get_name(waiting), {"spec": {"queueName": "other"}})
    assert (cluster.status["nextSequence"] <= 9, cluster.status["setback"]["reason"]) == (True, "GrantGivenBack")


def choose_strategy(context, shape, holders=None):
    desired = context.due_size | {"w": shape}
    coverage = compute_coverage(Demand(context), context.workloads, desired)
    return choose_growth_strategy(context, holders or context.workloads, coverage, "w", desired)


@pytest.mark.parametrize(("part_count", "expected"), [(63, GrowByPart), (64, CannotGrow)])
def test_a_jobset_grows_by_at_most_64_parts(part_count, expected):
    main, part = prepare_parts(4).workloads
    assert type(choose_strategy(prepare_parts(4), Shape(5, 1), [main, *[part] * part_count])) is expected


def test_wider_jobs_need_a_slice_so_an_admission_check_refuses_them():
    assert choose_strategy(prepare_running(), Shape(2, 2)) == GrowBySlice(prepare_running().holder)
    assert choose_strategy(prepare_parts(), Shape(2, 2)).cause.startswith("Behind admission checks")


def test_a_slice_replaces_the_newest_holder_and_cannot_widen_jobs_on_several():
    context = edit_context(prepare_parts(4), jobset=build_annotation_patch(names.GROW_WITH_CHECKS, "true"))
    assert choose_strategy(context, Shape(5, 1)) == GrowBySlice(context.workloads[1])
    assert choose_strategy(context, Shape(4, 2)).cause.startswith("Its Jobs are on several Workloads")


@pytest.mark.parametrize(
    ("slice_size", "expected"), [(None, GrowByPart), ("0", GrowByPart), ("2", GrowByPart), ("3", CannotGrow)]
)
def test_a_part_cannot_add_to_an_incomplete_topology_slice(slice_size, expected):
    template = build.topology_pod(slice_size=slice_size) if slice_size else None
    context = edit_context(prepare_parts(), spec={"replicatedJobs": [build.rjob("w", 2, 1, template)]})
    assert type(choose_strategy(context, Shape(6, 1))) is expected


@pytest.mark.parametrize(
    "edit_queue",
    [
        lambda cluster: cluster.edit_queue(admissionChecksStrategy={"admissionChecks": [{"name": "check"}]}),
        lambda cluster: cluster.add_topology(),
    ],
    ids=["admission check", "topology"],
)
def test_from_zero_a_part_is_used_if_the_queue_has_changed_how_it_admits(edit_queue):
    cluster = start_cluster(build.rjob("leader"), build.rjob("w", 0), scale={"replicatedJob": "w"})
    assert type(choose_strategy(build_context_with_pods(edit_queue(cluster)), Shape(1, 1))) is GrowByPart


@pytest.mark.parametrize(
    ("workload_name", "queue", "replicated_job", "is_found"),
    [
        ("js-9", "main", "w", True),
        ("js-10", "main", "w", False),
        ("js-9", "main", "x", False),
        ("js-9", "first", "w", False),
        ("js-9", "second", "w", False),
    ],
)
def test_a_pending_part_is_reused_only_for_its_queue_and_replicated_job_and_not_if_it_is_a_slice(
    workload_name, queue, replicated_job, is_found
):
    parts = Parts({"js-9": Slices(build_workload("pending", "js-9", name=workload_name))}, [])
    assert bool(find_pending_part(parts, queue, replicated_job)) == is_found
