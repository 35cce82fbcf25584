import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.slices import (
    Slices,
    classify_slices,
    group_by_part,
    has_evicting_checks,
    is_placed_by_topology,
)
from elastic_controller.kube.kinds import WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.scenarios import get_event_messages, get_pod_set_counts, start_cluster
from tests.support.objects import get_name, get_uid
from tests.support.views import build_condition, build_jobset, build_timestamp, build_workload


def test_a_slice_on_another_flavor_never_adds_jobs_to_the_running_ones():
    cluster = start_cluster(build.rjob("w", 2), quotas={"a": 8, "b": 8})
    first = cluster.pods
    cluster.scale_jobset(3).run_controller().plan_kueue_writes()
    cluster.apply_kueue_writes(finishes_holder=False)
    admission = cluster.workloads[1]["status"]["admission"]
    moved = [assignment | {"flavors": {"cpu": "b"}} for assignment in admission["podSetAssignments"]]
    cluster.api.patch(WORKLOAD, get_name(cluster.workloads[1]), {"status": {"admission": {"podSetAssignments": moved}}})
    cluster.run_until_stable(kueue=False)
    assert cluster.pods == first
    assert any("has another flavor" in event.message for event in cluster.events)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"spec": {"queueName": "other"}}, "has another queue"),
        ({"metadata": {"annotations": {names.TEMPLATE_HASH: "other"}}}, "has another template"),
        ({"metadata": {"annotations": {keys.REPLACEMENT_FOR: "ns/other"}}}, "is not the one slice"),
        ({"metadata": {"annotations": {names.SEQUENCE: "7"}}}, "was not made by this controller"),
    ],
)
def test_a_waiting_slice_that_does_not_match_is_reported_and_replaced(change, why):
    cluster = start_cluster().scale_jobset(20).run_until_stable()
    pods, tampered = cluster.pods, cluster.workloads[1]
    cluster.api.patch(WORKLOAD, get_name(tampered), change)
    cluster.run_until_stable()
    assert why in get_event_messages(cluster, "SliceNotAggregated")[0]
    assert (cluster.pods, get_pod_set_counts(cluster)) == (pods, [[1], [20]])
    assert get_uid(cluster.workloads[1]) != get_uid(tampered)


def test_a_slice_that_another_cluster_queue_admitted_is_not_used():
    cluster = start_cluster().scale_jobset(2).run_controller()
    cluster.plan_kueue_writes()
    cluster.apply_kueue_writes(finishes_holder=False)
    cluster.api.patch(WORKLOAD, get_name(cluster.workloads[1]), {"status": {"admission": {"clusterQueue": "other"}}})
    assert cluster.run_until_stable(kueue=False).jobs == ["js-w-0"]
    assert "has another queue" in get_event_messages(cluster, "SliceNotAggregated")[0]


JOBSET = JobSet(build.jobset() | {"metadata": {"name": "js", "uid": "u"}})


def build_slice(sequence, state="admitted", replaces=None, **options):
    annotations = {names.SEQUENCE: str(sequence), keys.REPLACEMENT_FOR: f"ns/{replaces.name}" if replaces else ""}
    return build_workload(
        state, annotations=annotations, name=names.build_workload_name("js", "u", sequence), **options
    )


@pytest.mark.parametrize(
    ("topology_request", "assignment", "expected"),
    [
        ({}, {}, False),
        ({"required": build.RACK}, {}, True),
        ({}, {"topologyAssignment": {"levels": [build.RACK]}}, True),
    ],
)
def test_a_workload_is_placed_by_topology_if_it_requests_a_level_or_has_an_assignment(
    topology_request, assignment, expected
):
    holder = build_workload()
    holder.raw["spec"]["podSets"][0]["topologyRequest"] = topology_request
    holder.raw["status"]["admission"] = {"podSetAssignments": [{"name": "w", **assignment}]}
    assert is_placed_by_topology(holder) is expected


@pytest.mark.parametrize(("value", "expected"), [("", True), ("false", True), ("yes", True), ("true", False)])
def test_only_the_value_true_opts_in_to_growing_with_admission_checks(value, expected):
    holder = build_workload()
    holder.raw["status"]["admissionChecks"] = [{"name": "check", "state": "Ready"}]
    assert has_evicting_checks(build_jobset(annotations={names.GROW_WITH_CHECKS: value}), holder) is expected


def test_parts_are_ordered_by_age_and_a_foreign_workload_belongs_to_none():
    workloads = [build_slice(10, part="part-10"), build_slice(9, part="part-9"), build_workload(part="part-1")]
    parts = [(part, slices.all) for part, slices in group_by_part(workloads, JOBSET).items()]
    assert parts == [("", [workloads[2]]), ("part-9", [workloads[1]]), ("part-10", [workloads[0]])]


def test_a_deleted_workload_is_ignored_unless_it_has_kueues_finalizer():
    deleted = build_slice(0, deletionTimestamp=build_timestamp(0))
    retained = build_slice(1, deletionTimestamp=build_timestamp(0), finalizers=[keys.IN_USE_FINALIZER])
    assert classify_slices([deleted, retained], JOBSET) == Slices(holder=retained)


def test_the_prebuilt_workload_is_no_slice():
    assert (
        classify_slices([build_workload(name="prebuilt")], build_jobset(labels={keys.PREBUILT: "prebuilt"})).all == []
    )


@pytest.mark.parametrize(
    ("options", "is_replacement", "cause"),
    [
        ({"state": "requeued"}, True, "was admitted after {} lost its quota"),
        ({"active": False}, True, "was admitted after {} lost its quota"),
        ({}, False, "is not the one slice that replaces {}"),
    ],
)
def test_an_admitted_slice_is_invalid_unless_it_replaces_a_holder_that_has_quota(options, is_replacement, cause):
    holder = build_slice(0, **options)
    successor = build_slice(1, replaces=holder if is_replacement else None)
    expected = Slices(holder=holder, invalid=[(successor, cause.format(holder.name))])
    assert classify_slices([holder, successor], JOBSET) == expected


@pytest.mark.parametrize("is_replacement", [False, True])
def test_a_workload_must_match_a_finished_one_only_if_it_replaces_it(is_replacement):
    finished = build_slice(0)
    finished.raw["status"]["conditions"].append(build_condition("Finished"))
    successor = build_slice(1, replaces=finished if is_replacement else None)
    successor.raw["spec"]["queueName"] = "other"
    assert classify_slices([finished, successor], JOBSET).holder == (None if is_replacement else successor)
