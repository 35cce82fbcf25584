"""The choice of an action in `own/__init__.py`, and the releases of a JobSet's own Workloads."""

from functools import cache

import pytest

from elastic_controller.jobset.model.actions import Evict, Grant, Stop
from elastic_controller.jobset.quota.sources import own
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import complete_jobs
from tests.support.prepared_contexts import (
    build_context_with_pods,
    decide_action,
    describe_write,
    edit_context,
    prepare_parts,
    prepare_pending,
    prepare_pending_slice,
    prepare_running,
    prepare_stages,
)


@cache
def prepare_completed_stage(*competitors):
    """The first stage has just completed. Each of `competitors` is the pod count and priority of another Workload."""
    cluster = FakeCluster(build.pipeline(1, 2), {"a": 2}).run_until_stable()
    for index, (pods, priority) in enumerate(competitors):
        cluster.add_competing_workload(pods, f"rival-{index}", priority).run_kueue()
    return build_context_with_pods(complete_jobs(cluster, "pre"))


def test_the_default_queue_label_is_written_before_a_workload_is_created():
    no_label = {"metadata": {"labels": None}}
    context = edit_context(prepare_pending(), None, jobset=no_label, has_default_queue=True)
    assert list(map(describe_write, decide_action(context).writes)) == ["labels"]


def test_the_deactivation_of_a_part_passes_to_the_main_workload():
    context = edit_context(prepare_parts(4), "", "inactive")
    (write,) = decide_action(context).writes
    assert (write.obj, write.changes) == (context.holder.raw, {"spec": {"active": False}})


@pytest.mark.parametrize("edit", ["evicted", "inactive"])
def test_an_evicted_or_deactivated_workload_stops_the_jobset(edit):
    assert isinstance(decide_action(edit_context(prepare_running(), edit)), Evict)


def test_a_full_preemption_of_the_main_workload_is_not_delayed_by_the_eviction_of_a_part():
    assert isinstance(decide_action(edit_context(prepare_parts(4), "preempted", "repeated")), Evict)


@pytest.mark.parametrize(
    ("part_edit", "job_count", "minimum", "action_type"),
    [("evicted", 4, 3, Stop), ("evicted", 4, 2, Grant), (None, 2, 3, Grant)],
)
def test_only_the_loss_of_a_part_requeues_a_jobset_that_is_below_its_minimum(
    part_edit, job_count, minimum, action_type
):
    spec = {"scale": {"minReplicas": minimum}}
    assert (
        type(decide_action(edit_context(prepare_parts(4), "", part_edit, spec=spec, job_count=job_count)))
        is action_type
    )


@pytest.mark.parametrize(
    ("competitors", "expected"),
    [
        ((), ["finalizers"]),
        (((2, 0),), ["finalizers", "annotations"]),
        (((1, -1), (3, 0)), ["finalizers"]),
    ],
    ids=["empty queue", "newer Workload", "preemption candidate"],
)
def test_the_next_stage_is_enqueued_with_the_release_only_if_it_could_be_overtaken_and_cannot_preempt(
    competitors, expected
):
    context = prepare_completed_stage(*competitors)
    action = decide_action(context)
    assert action.workload == context.workloads[0]
    assert [describe_write(release.write) for release in action.releases] == expected


def test_a_missing_workload_of_the_next_stage_does_not_delay_the_release():
    action = decide_action(edit_context(prepare_completed_stage((2, 0)), "", None))
    assert [describe_write(release.write) for release in action.releases] == ["finalizers"]


@pytest.mark.parametrize(
    ("edit", "state", "is_transition"),
    [("", "Waiting", False), ("unadmitted", "Running", False), ("unadmitted", "Waiting", True)],
)
def test_a_completed_stage_is_released_separately_only_while_the_next_cannot_run(edit, state, is_transition):
    admission = {"admission": prepare_stages().workloads[1].raw["status"]["admission"]}
    edits = ["no-gate reserved admitted", {"status": admission}, edit]
    action = decide_action(edit_context(prepare_completed_stage(), "", edits, stored={"state": state}))
    assert isinstance(action, Evict) == is_transition


@pytest.mark.parametrize(("jobset_edit", "expected"), [("", "finalizers"), ("deleting", "Delete")])
def test_the_pending_slice_of_a_deleted_jobset_keeps_its_finalizer_until_it_is_terminating(jobset_edit, expected):
    releases = own.plan_releases(edit_context(prepare_pending_slice(), jobset=jobset_edit))
    assert [describe_write(release.write) for release in releases] == ["finalizers", expected]


def test_a_suspension_moves_a_deactivation_to_the_leading_workload_before_it_deletes_any():
    context = edit_context(prepare_stages(), "", "inactive", spec={"suspend": True})
    (release,) = own.plan_releases(context)
    assert (release.workload, release.write.changes) == (context.holder, {"spec": {"active": False}})
