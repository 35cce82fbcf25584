import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import EMPTY, Shape
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.parts.coverage import compute_coverage
from elastic_controller.jobset.quota.sources.own import workload_updates
from elastic_controller.jobset.quota.sources.own.reserved_workloads import (
    ReservedWorkloads,
    classify_reserved_workloads,
)
from elastic_controller.kube.kinds import WORKLOAD_PRIORITY_CLASS
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.scenarios import get_pod_nodes, start_topology_cluster
from tests.support.objects import get_raw_condition
from tests.support.prepared_contexts import (
    build_annotation_patch,
    decide_action,
    describe_write,
    edit_context,
    edit_object,
    prepare_parts,
    prepare_running,
    prepare_stages,
)
from tests.support.views import build_pod

CHECKS = {"status": {"admissionChecks": [{"name": "check", "state": "Ready"}]}}
OTHER_TEMPLATE = build_annotation_patch(names.TEMPLATE_HASH, "other")


def build_count_patch(jobs, pods):
    pod_sets = [{"name": "w", "count": pods, "template": build.pod()}]
    return build_annotation_patch(names.SIZES, f"w={jobs}x{min(jobs, 1)}") | {"spec": {"podSets": pod_sets}}


def describe_writes(writes):
    return writes and [describe_write(write) for write in (*writes.before_jobs, *writes.with_jobs)]


@pytest.mark.parametrize(
    ("edits", "replicas", "immediate", "after_drain"),
    [
        (["", ""], 4, [], None),
        (["", ""], 3, [], ["counts"]),
        (["unready", ""], 3, ["conditions"], ["conditions", "counts"]),
        (["", ""], 2, [], ["finalizers"]),
        (["", "finished"], 2, ["finalizers"], None),
    ],
)
def test_only_a_write_that_releases_quota_waits_for_the_surplus_pods(edits, replicas, immediate, after_drain):
    grant = decide_action(edit_context(prepare_parts(4), *edits, spec={"scale": {"replicas": replicas}}))
    assert (describe_writes(grant.writes), describe_writes(grant.writes_after_drain)) == (immediate, after_drain)


def test_a_succeeded_job_releases_its_own_node():
    cluster = start_topology_cluster(3).finish_job("js-w-0").run_until_stable()
    assignment = Workload(cluster.holder).get_topology_assignment("w")
    assert sorted(domain[-1] for domain in assignment.pods.elements()) == sorted(get_pod_nodes(cluster).values())


@pytest.mark.parametrize(
    ("edits", "jobs", "expected"),
    [
        (["", ""], 4, True),
        (["", ""], 3, False),
        (["", build_count_patch(0, 0)], 2, False),
        (["", None], 2, True),
        ([build_count_patch(3, 2), None], 2, False),
        ([build_count_patch(0, 0), None], 0, True),
    ],
)
def test_quota_counts_as_released_once_the_holders_are_lowered_and_empty_parts_are_deleted(edits, jobs, expected):
    context = edit_context(prepare_parts(4), *edits, job_count=jobs)
    coverage = compute_coverage(Demand(context), context.workloads, {"w": Shape(jobs, 1) if jobs else EMPTY})
    assert workload_updates.is_lowered_to(ReservedWorkloads(context.workloads), coverage) == expected


@pytest.mark.parametrize(
    ("prepare", "edit", "backoff_reason", "interrupted_size"),
    [
        (lambda: prepare_parts(4), "evicted", "PartLost", None),
        (lambda: prepare_parts(4), ["evicted", build_count_patch(0, 1)], None, None),
        (prepare_stages, "", None, None),
        (prepare_stages, "evicted", None, {"train": Shape(2, 1)}),
        (prepare_stages, "unadmitted", None, {"train": Shape(2, 1)}),
    ],
)
def test_a_lost_part_starts_a_backoff_and_a_lost_stage_keeps_its_size(prepare, edit, backoff_reason, interrupted_size):
    context = edit_context(prepare(), "", edit)
    persisted = workload_updates.record_lost_workloads(context, classify_reserved_workloads(context, Demand(context)))
    assert (persisted.backoff and persisted.backoff.reason) == backoff_reason
    assert persisted.interrupted_size == interrupted_size


@pytest.mark.parametrize(
    ("jobs", "pods", "stuck_count", "expected"),
    [(2, 2, 1, "counts"), (2, 2, 2, None), (0, 2, 1, "reclaimablePods"), (0, 1, 1, None)],
)
def test_a_holder_without_jobs_is_lowered_to_its_stuck_pods(jobs, pods, stuck_count, expected):
    holder = edit_context(prepare_running(), build_count_patch(jobs, pods)).holder
    stuck_pods = [Pod.from_json(build_pod(index=index)) for index in range(stuck_count)]
    write = workload_updates.lower_to_stuck_pods(holder, stuck_pods)
    assert describe_write(write) == expected
    assert write is None or Workload(edit_object(holder.raw, write.changes)).charged == {"w": stuck_count}


@pytest.mark.parametrize(
    ("prepare", "job_count", "expected"),
    [
        (prepare_running, 2, []),
        (prepare_running, 1, [(0, "False")]),
        (lambda: prepare_parts(4), 3, [(1, "False")]),
        (lambda: prepare_parts(4), 1, [(0, "False"), (1, "False")]),
    ],
)
def test_a_holder_is_reported_unready_only_for_its_own_jobs(prepare, job_count, expected):
    writes = decide_action(edit_context(prepare(), job_count=job_count)).writes.with_jobs
    reports = [(Workload(write.obj).sequence, get_raw_condition(write.changes, "PodsReady")) for write in writes]
    assert [(sequence, condition["status"]) for sequence, condition in reports] == expected


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("evicted", "quota release"),
        (["evicted", CHECKS], "quota release"),
        (OTHER_TEMPLATE, "quota release"),
        ([OTHER_TEMPLATE, CHECKS], "finalizers"),
        ("evicted deleting", "finalizers"),
    ],
)
def test_a_lost_stage_keeps_its_workload_unless_that_is_deleted_or_its_checks_must_run_again(edit, expected):
    grant = decide_action(edit_context(prepare_stages(), "", edit))
    assert describe_writes(grant.writes_after_drain) == [expected]


def test_a_pending_part_does_not_delay_the_release_of_a_later_one():
    context = edit_context(prepare_parts(3, 4), "", "unreserved unadmitted", "evicted", job_count=2)
    writes = decide_action(context).writes_after_drain.with_jobs
    assert [Workload(write.obj).sequence for write in writes] == [2]


@pytest.mark.parametrize(("edit", "expected"), [("no-finalizer", "finalizers"), ("gated", "annotations")])
def test_a_holder_gets_its_finalizer_and_loses_its_stage_gate_before_any_job_is_created(edit, expected):
    writes = decide_action(edit_context(prepare_running(), ["unready", edit])).writes
    assert (list(map(describe_write, writes.before_jobs)), writes.with_jobs) == ([expected], [])


@pytest.mark.parametrize(("edit", "expected"), [("", "priority,priorityClassRef"), ("unready", "conditions")])
def test_a_new_priority_class_is_written_once_no_report_is_due(edit, expected):
    reference = {"group": WORKLOAD_PRIORITY_CLASS.group, "kind": WORKLOAD_PRIORITY_CLASS.name, "name": "low"}
    context = edit_context(
        prepare_running(),
        [edit, {"spec": {"priorityClassRef": reference}}],
        jobset={"metadata": {"labels": {keys.PRIORITY_CLASS: "high"}}},
        workload_priority_classes={"high": {"value": 10}},
    )
    assert describe_writes(decide_action(context).writes) == [expected]
