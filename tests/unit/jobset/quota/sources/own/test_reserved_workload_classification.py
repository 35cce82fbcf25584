"""Which reserved Workloads are usable, lost or preempted. The tables name each Workload by its sequence number."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources.own.reserved_workloads import classify_reserved_workloads
from tests.support import build
from tests.support.prepared_contexts import (
    build_annotation_patch,
    edit_context,
    prepare_parts,
    prepare_stages,
)
from tests.support.views import build_timestamp

YIELDING = {"yielding": {"holder": "other", "preemptor": "ns/rival", "before": 4, "deadline": build_timestamp(600)}}
EARLIER_SPEC = "has a grant for an earlier spec"


def classify_workloads(context, *edits, **options):
    context = edit_context(context, *edits, **options)
    return classify_reserved_workloads(context, Demand(context))


def list_loss_causes(reservations):
    return [lost.cause for lost in reservations.lost]


def build_admission_patch(count, has_topology):
    assignment = {"name": "w", "count": count, "flavors": {"cpu": "a"}}
    topology = {"topologyAssignment": {}} if has_topology else {}
    return {"status": {"admission": {"podSetAssignments": [assignment | topology]}}}


@pytest.mark.parametrize(
    ("edits", "options", "usable", "preempted"),
    [
        (["", ""], {}, [0, 1], []),
        (["", "unreserved"], {}, [0], []),
        (["", "finished"], {}, [0], []),
        (["", {"spec": {"podSets": [{"name": "other", "count": 1, "template": build.pod()}]}}], {}, [0], []),
        (["preempted", None], {}, [0], [0]),
        (["preempted", ""], {"job_count": 0}, [0, 1], [0]),
        (["repeated", ""], {}, [0, 1], [0]),
        (["preempted unadmitted", ""], {}, [0, 1], []),
        (["preempted inactive", ""], {}, [0, 1], []),
        (["preempted", ""], {"stored": {"state": "Stopping"}}, [0, 1], []),
        (["evicted", "preempted"], {}, [0, 1], []),
        (["", "preempted"], {}, [0, 1], [1]),
        (["", "preempted"], {"job_count": 2}, [0], []),
        (["", "preempted"], {"job_count": 2, "stored": YIELDING}, [0, 1], [1]),
        (["", "preempted deleting"], {}, [0], []),
        (["", "evicted"], {}, [0], []),
    ],
)
def test_only_the_preemption_of_a_running_workload_can_be_cancelled(edits, options, usable, preempted):
    reservations = classify_workloads(prepare_parts(4), *edits, **options)
    assert [holder.sequence for holder in reservations.usable] == usable
    assert [holder.sequence for holder in reservations.preempted] == preempted


def test_a_dropped_victim_is_lost_with_the_message_of_its_eviction():
    reservations = classify_workloads(prepare_parts(4), "", "preempted")
    assert list_loss_causes(reservations.drop_victim(reservations.preempted[0])) == ["was evicted: Preempted"]


@pytest.mark.parametrize(
    ("edit", "causes"),
    [
        ("", []),
        ({"spec": {"queueName": "first"}}, ["was admitted by ClusterQueue cq, through LocalQueue first"]),
        ({"spec": {"queueName": "second"}}, ["was admitted by ClusterQueue cq, through LocalQueue second"]),
        (build_annotation_patch(names.TEMPLATE_HASH, "!"), [EARLIER_SPEC]),
        (build_annotation_patch(names.TEMPLATE_HASH, "~"), [EARLIER_SPEC]),
        (build_admission_patch(1, has_topology=True), [EARLIER_SPEC]),
        (build_admission_patch(3, has_topology=True), [EARLIER_SPEC]),
        (build_admission_patch(2, has_topology=True), []),
        (build_admission_patch(3, has_topology=False), []),
    ],
)
def test_a_part_that_differs_from_the_running_pods_is_lost_only_before_its_jobs_start(edit, causes):
    assert list_loss_causes(classify_workloads(prepare_parts(4), "", edit, job_count=2)) == causes
    assert not classify_workloads(prepare_parts(4), "", edit).lost


def test_a_new_part_is_compared_with_the_queue_of_the_main_workload():
    edit = {"spec": {"queueName": "other"}, "status": {"admission": {"clusterQueue": "other"}}}
    assert not classify_workloads(prepare_parts(3, 4), "", edit, "", job_count=3).lost


@pytest.mark.parametrize(
    ("edit", "has_started", "causes"),
    [
        ("preempted", True, []),
        ("preempted deleting", True, ["was deleted"]),
        ("evicted", True, ["was evicted: A node failed"]),
        (build_annotation_patch(names.TEMPLATE_HASH, "other"), True, [EARLIER_SPEC]),
        ("", True, []),
        ("", False, [EARLIER_SPEC]),
    ],
)
def test_a_stage_below_its_raised_minimum_is_lost_only_before_it_starts_or_for_another_cause(edit, has_started, causes):
    stored = {} if has_started else {"lastRan": [{"name": "server", "jobs": 1, "podsPerJob": 1}]}
    spec = {"scale": {"replicas": 4, "minReplicas": 3}}
    assert list_loss_causes(classify_workloads(prepare_stages(), "", edit, spec=spec, stored=stored)) == causes
