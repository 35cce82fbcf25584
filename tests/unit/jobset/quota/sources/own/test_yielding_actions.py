"""The action that `yielding.py` returns for a victim in one decision."""

from functools import cache

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import Wait
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources.own import yielding
from elastic_controller.jobset.quota.sources.own.reserved_workloads import classify_reserved_workloads
from elastic_controller.kube.kinds import WORKLOAD
from tests.support import build
from tests.support.fakes.scenarios import start_cluster
from tests.support.objects import get_raw_condition
from tests.support.prepared_contexts import (
    build_annotation_patch,
    build_context_with_pods,
    build_preemption,
    edit_context,
    prepare_parts,
    prepare_running,
)
from tests.support.views import build_time, build_timestamp

ELASTIC = {"scale": {"minReplicas": 1}}
SLICES_DESPITE_CHECKS = build_annotation_patch(names.GROW_WITH_CHECKS, "true")


@cache
def prepare_victim(is_confirmed=True):
    """Kueue has just preempted 4 Jobs for 1 pod. Unless `is_confirmed`, the preemptor no longer reports that."""
    cluster = start_cluster(build.rjob("w", 4), quotas={"a": 4}).add_competing_workload(1).run_kueue_cycle()
    if not is_confirmed:
        message = "insufficient unused quota for cpu in flavor a, 1 more needed"
        cluster.set_condition(WORKLOAD, "rival", "QuotaReserved", "Pending", status=False, message=message)
    return build_context_with_pods(cluster)


def decide_for_victim(context, index=0):
    reservations = classify_reserved_workloads(context, Demand(context))
    return yielding.decide_action(context, Demand(context), reservations, context.workloads[index])


@pytest.mark.parametrize("edit", ["", ["deleting", build_preemption("gone")]], ids=["not evicted", "not usable"])
def test_only_an_evicted_usable_holder_has_an_action(edit):
    assert decide_for_victim(edit_context(prepare_parts(4), "", edit, jobset=SLICES_DESPITE_CHECKS), 1) is None


@pytest.mark.parametrize(
    ("prepare", "edit", "jobset_edit", "is_cancelled"),
    [
        (prepare_running, build_preemption("gone"), {}, True),
        (prepare_running, "preempted", {}, False),
        (prepare_running, build_preemption("gone"), {"status": {"conditions": []}}, False),
        (prepare_parts, build_preemption("gone"), {}, False),
    ],
    ids=["deleted preemptor", "unknown preemptor", "no Granted condition", "admission check"],
)
def test_a_jobset_of_fixed_size_keeps_its_pods_only_if_the_preemptor_is_known_to_be_gone(
    prepare, edit, jobset_edit, is_cancelled
):
    action = decide_for_victim(edit_context(prepare(), edit, jobset=jobset_edit))
    assert (action and action.covers_stuck_pods) == (is_cancelled or None)


def test_a_jobset_of_fixed_size_is_evicted_only_once_kueue_confirms_the_shortfall():
    assert decide_for_victim(prepare_victim()) is None
    assert isinstance(decide_for_victim(prepare_victim(is_confirmed=False)), Wait)


@pytest.mark.parametrize(("response", "poll_seconds"), [("true", 3), ("{eviction}/released", None)])
def test_a_victim_polls_until_the_quota_of_its_substitute_is_free(response, poll_seconds):
    context = prepare_victim()
    annotation = build_annotation_patch(names.SUBSTITUTE, response.format(eviction=context.holder.eviction_digest))
    grant = decide_for_victim(edit_context(context, jobset=annotation))
    assert (grant.requeue_at and (grant.requeue_at - context.now).total_seconds()) == poll_seconds


def test_a_yield_is_reported_with_a_warning():
    grant = decide_for_victim(edit_context(prepare_victim(), spec=ELASTIC))
    assert [(event.reason, event.message, event.warning) for event in grant.events] == [
        ("Yielded", "Preempted, and yielded 1 of 4 to ns/rival", True)
    ]
    assert grant.persisted.pacing.yield_backoff.count == 1


@pytest.mark.parametrize(("deadline", "expected"), [(600, 3), (2, 2), (0, 3)])
def test_a_victim_that_waits_for_the_shortfall_stops_no_pod_and_wakes_at_its_first_deadline(deadline, expected):
    context = prepare_victim(is_confirmed=False)
    progress = {
        "holder": context.holder.name,
        "eviction": context.holder.eviction_digest,
        "preemptor": "ns/rival",
        "before": 4,
        "deadline": build_timestamp(deadline),
    }
    grant = decide_for_victim(edit_context(context, spec=ELASTIC, stored={"yielding": progress}))
    assert grant.message == "Preempted for ns/rival; no pod is stopped until it is known how much that needs"
    assert (grant.events, grant.persisted.pacing) == ([], None)
    assert grant.requeue_at == build_time(expected)


@pytest.mark.parametrize(("preemptor_uid", "cancelled"), [("gone", [0, 1]), ("first", [0]), ("second", [0])])
def test_the_evictions_for_one_preemptor_are_cancelled_together(preemptor_uid, cancelled):
    edits = build_preemption("gone"), build_preemption(preemptor_uid)
    writes = decide_for_victim(edit_context(prepare_parts(4), *edits, jobset=SLICES_DESPITE_CHECKS)).writes.with_jobs
    evictions = {Workload(write.obj).sequence: get_raw_condition(write.changes, "Evicted") for write in writes}
    assert [sequence for sequence, eviction in evictions.items() if eviction["status"] == "False"] == cancelled
