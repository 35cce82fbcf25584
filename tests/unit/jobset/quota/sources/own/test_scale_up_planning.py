"""The requests and writes that `scale_up_requests.py` plans in one decision."""

import pytest

from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.elastic.search import SearchStep
from elastic_controller.jobset.quota.parts.coverage import compute_coverage
from elastic_controller.jobset.quota.sources.own import scale_up_requests
from elastic_controller.jobset.quota.sources.own.growth_strategies import CannotGrow, GrowBySlice
from elastic_controller.jobset.quota.sources.own.scale_up_requests import ScaleUpRequest
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.scenarios import start_cluster, start_elastic_cluster, start_with_admission_check
from tests.support.prepared_contexts import (
    build_annotation_patch,
    build_context_with_pods,
    describe_write,
    edit_context,
    prepare_parts,
    prepare_pending_slice,
    prepare_running,
)


def list_holders(context):
    return [holder for holder in context.parts.holders if holder.reserved]


def plan_scale_ups(context):
    demand, holders = Demand(context), list_holders(context)
    return scale_up_requests.plan_scale_ups(context, demand, holders, compute_coverage(demand, holders, demand.desired))


def describe_planned_writes(context):
    writes = scale_up_requests.plan_writes(context, list_holders(context), plan_scale_ups(context))
    return [describe_write(write) for group in writes for write in group]


@pytest.mark.parametrize(
    ("scale_up", "is_final"),
    [
        (ScaleUpRequest(), False),
        (ScaleUpRequest(CannotGrow("cause")), True),
        (ScaleUpRequest(step=SearchStep(None, is_capacity_exhausted=True)), True),
    ],
)
def test_a_request_is_final_if_the_jobset_cannot_grow_or_nothing_fits(scale_up, is_final):
    assert scale_up.is_final == is_final


@pytest.mark.parametrize(
    ("prepare", "scale", "pods", "min_pods"),
    [
        (prepare_running, {"replicas": 6}, 6, {}),
        (prepare_running, {"replicas": 6, "minReplicas": 2}, 6, {"w": 2}),
        (prepare_running, {"replicas": 6, "minReplicas": 2, "step": 2}, 6, {}),
        (prepare_parts, {"replicas": 3}, 1, {}),
        (prepare_parts, {"replicas": 6, "minReplicas": 2}, 4, {}),
    ],
)
def test_a_slice_requests_the_full_size_and_a_part_only_the_added_pods(prepare, scale, pods, min_pods):
    (scale_up,) = plan_scale_ups(edit_context(prepare(), spec={"scale": scale}))
    assert (scale_up.quota.pods, scale_up.quota.min_pods, scale_up.step.min_pods) == ({"w": pods}, min_pods, min_pods)
    assert scale_up.quota.needs_separate_evaluation


def test_one_slice_without_min_count_serves_all_replicated_jobs_that_grow():
    cluster = start_cluster(build.rjob("w", 2), build.rjob("x"), scale={"replicatedJob": "w", "minReplicas": 2})
    (scale_up,) = plan_scale_ups(
        build_context_with_pods(cluster.edit_jobset(replicatedJobs=[build.rjob("w", 6), build.rjob("x", 2)]))
    )
    assert (scale_up.quota.pods, scale_up.quota.min_pods) == ({"w": 6, "x": 2}, {})


def test_a_slice_for_jobs_of_several_pods_has_no_min_count():
    (scale_up,) = plan_scale_ups(build_context_with_pods(start_elastic_cluster(2, other=2).scale_jobset(6)))
    assert (scale_up.quota.pods, scale_up.quota.min_pods) == ({"w": 12}, {})


def test_a_slice_of_a_holder_with_reclaimable_pods_has_no_min_count():
    pod_sets = [{"name": "w", "count": 3, "template": build.pod()}]
    edit = {"spec": {"podSets": pod_sets}, "status": {"reclaimablePods": [{"name": "w", "count": 1}]}}
    (scale_up,) = plan_scale_ups(
        edit_context(prepare_running(), edit, spec={"scale": {"replicas": 6, "minReplicas": 2}})
    )
    assert not scale_up.quota.min_pods


def test_a_slice_keeps_the_quota_of_a_stuck_pod():
    cluster = start_elastic_cluster(3).fail_nodes("js-w-2").scale_jobset(2).run_until_stable()
    (scale_up,) = plan_scale_ups(build_context_with_pods(cluster.advance_time(45).run_until_stable().scale_jobset(5)))
    assert (scale_up.quota.pods, scale_up.quota.min_pods) == ({"w": 6}, {})


def test_a_refused_part_is_halved():
    cluster = start_with_admission_check(build.jobset(build.rjob("w", 2), scale={"minReplicas": 2}), {"a": 2})
    (scale_up,) = plan_scale_ups(build_context_with_pods(cluster.scale_jobset(10).run_controller().run_kueue()))
    assert (scale_up.pending.counts, scale_up.quota.pods) == ({"w": 8}, {"w": 4})


def test_the_search_ends_when_the_leaders_slice_is_refused_while_the_workers_run_on_a_part():
    scale = {"replicatedJob": "w"}
    cluster = start_cluster(build.rjob("leader"), build.rjob("w", 0), scale=scale, quotas={"a": 1, "b": 2})
    cluster.scale_jobset(2).run_until_stable().edit_jobset(
        replicatedJobs=[build.rjob("leader", 2), build.rjob("w", 0)], scale={"minReplicas": 1}
    )
    (scale_up,) = plan_scale_ups(build_context_with_pods(cluster.run_controller().run_kueue()))
    assert (scale_up.step.size, scale_up.is_final) == ({"leader": Shape(2, 1), "w": Shape(2, 1)}, True)


@pytest.mark.parametrize(
    ("edits", "elastic_annotation", "expected"),
    [
        (["", None], "true", ["Create"]),
        (["", None], None, ["annotations"]),
        (["unadmitted", None], "true", []),
        (["", "finished"], "true", []),
        (["", ""], "true", []),
        (["", {"spec": {"priority": 5}}], "true", ["counts"]),
    ],
)
def test_a_slice_is_created_only_beside_a_sole_admitted_holder_and_updated_only_if_it_differs(
    edits, elastic_annotation, expected
):
    annotation = build_annotation_patch(keys.ELASTIC_JOB, elastic_annotation)
    assert describe_planned_writes(edit_context(prepare_pending_slice(), *edits, jobset=annotation)) == expected


def test_a_pending_slice_follows_the_requested_size():
    assert describe_planned_writes(edit_context(prepare_pending_slice(), spec={"scale": {"replicas": 5}})) == ["counts"]


def test_a_search_step_without_a_size_creates_no_slice():
    context = prepare_running()
    assert not any(
        scale_up_requests.plan_writes(context, [context.holder], [ScaleUpRequest(GrowBySlice(context.holder))])
    )


@pytest.mark.parametrize(("jobs", "min_count", "is_final"), [(2, 1, True), (3, 1, False), (2, None, False)])
def test_a_request_is_final_after_a_partial_admission_of_a_slice_of_the_same_size(jobs, min_count, is_final):
    pod_sets = [{"name": "w", "count": 2, "minCount": min_count, "template": build.pod()}]
    edit = build_annotation_patch(keys.REPLACEMENT_FOR, "ns/earlier") | {"spec": {"podSets": pod_sets}}
    strategy = GrowBySlice(edit_context(prepare_running(), edit).holder)
    assert ScaleUpRequest(strategy, SearchStep({"w": Shape(jobs, 1)})).is_final == is_final
