"""Single decisions on a MultiKueue worker, where two Jobs run on the copy of one Workload."""

from dataclasses import replace
from functools import cache

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import Grant, Stop, Wait
from elastic_controller.jobset.quota.sources import copies
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_multikueue import FakeMultiKueue
from tests.support.objects import get_name, get_raw_condition
from tests.support.prepared_contexts import (
    build_annotation_patch,
    build_context_with_pods,
    decide_action,
    describe_write,
    edit_context,
    edit_object,
    prepare_running,
)

PENDING = "unreserved unadmitted"
NO_OWNER = {"metadata": {"ownerReferences": None}}


@cache
def prepare_worker():
    return build_context_with_pods(FakeMultiKueue().run_until_stable().worker)


def edit_copies(*edits, **options):
    """Returns a context with one copy for each of `edits`, which are applied to the original copy."""
    (copy,) = prepare_worker().snapshot.copies
    context = edit_context(prepare_worker(), copies=[edit_object(copy, edit) for edit in edits], **options)
    return replace(context, jobset=replace(context.jobset, dispatched_size=context.copies.size))


def build_slice_patch(jobs, jobs_before=2):
    annotations = {names.SEQUENCE: "1", names.SIZES: f"w={jobs}x1", names.SIZES_BEFORE: f"w={jobs_before}x1"}
    return {
        "metadata": {"name": "slice", "annotations": annotations},
        "spec": {"podSets": [{"name": "w", "count": jobs, "template": build.pod()}]},
    }


@pytest.mark.parametrize(
    ("prepare", "state", "has_conditions", "is_stopping"),
    [
        (prepare_worker, "Stopping", True, True),
        (prepare_worker, "Evicted", True, True),
        (prepare_worker, "Running", True, False),
        (prepare_worker, "Stopping", False, False),
        (prepare_running, "Stopping", True, False),
    ],
)
def test_only_on_a_worker_a_stop_continues_with_its_stored_cause(prepare, state, has_conditions, is_stopping):
    edit = {} if has_conditions else {"status": {"conditions": []}}
    stop = copies.get_stop_in_progress(edit_context(prepare(), jobset=edit, stored={"state": state}).jobset)
    assert (stop and (stop.state, stop.message)) == (
        ("Evicted", "Admitted by ClusterQueue cq") if is_stopping else None
    )


@pytest.mark.parametrize(
    ("edits", "is_running", "action_type", "message"),
    [
        ([], False, Wait, "Waiting for MultiKueue's copy"),
        ([PENDING], False, Wait, "Waiting for MultiKueue's copy"),
        (["unadmitted"], False, Wait, "Waiting for MultiKueue's copy"),
        ([""], False, Grant, "Admitted by"),
        (["unadmitted"], True, Grant, "Admitted by"),
        ([], True, Stop, "gone or finished"),
        (["finished"], False, Stop, "gone or finished"),
        (["evicted"], True, Stop, "A node failed"),
        (["inactive"], True, Stop, "was deactivated"),
        (["deleting"], True, Stop, "was deleted"),
        (["deleting", [PENDING, build_slice_patch(4)]], True, Grant, "Admitted by"),
        ([build_annotation_patch(names.CANONICAL_TEMPLATE_KEY, "!")], True, Stop, "another template"),
        ([build_annotation_patch(names.CANONICAL_TEMPLATE_KEY, "~")], True, Stop, "another template"),
    ],
)
def test_a_jobset_runs_only_on_a_usable_copy(edits, is_running, action_type, message):
    action = decide_action(edit_copies(*edits, is_running=is_running))
    assert (type(action), message in action.message) == (action_type, True)


@pytest.mark.parametrize(
    ("edit", "before_jobs", "with_jobs"),
    [
        ("", [], ["conditions"]),
        ("no-finalizer", ["ownerReferences,finalizers"], []),
        (NO_OWNER, ["ownerReferences,finalizers"], []),
    ],
)
def test_a_copy_is_adopted_before_its_readiness_is_reported(edit, before_jobs, with_jobs):
    writes = decide_action(edit_copies(["unready", edit])).writes
    assert list(map(describe_write, writes.before_jobs)) == before_jobs
    assert list(map(describe_write, writes.with_jobs)) == with_jobs


def test_an_adoption_keeps_other_owners_and_adds_no_controller_reference():
    owner = {key: prepare_worker().jobset.owner_reference[key] for key in ("apiVersion", "kind", "name", "uid")}
    edit = {"metadata": {"ownerReferences": [owner, {"uid": "other"}], "finalizers": ["example.com/other"]}}
    (adoption,) = decide_action(edit_copies(edit)).writes.before_jobs
    assert adoption.changes["metadata"] == {
        "ownerReferences": [{"uid": "other"}, owner],
        "finalizers": ["example.com/other", names.COPY_FINALIZER],
    }


def test_a_terminating_copy_gets_no_new_finalizer():
    context = edit_copies("deleting no-finalizer", [PENDING, build_slice_patch(4)])
    assert not decide_action(context).writes.before_jobs


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("", ["conditions"]),
        ("finished", ["finalizers"]),
        (f"{PENDING} deleting", ["finalizers"]),
        (f"{PENDING} no-finalizer", ["ownerReferences,finalizers"]),
        (PENDING, []),
    ],
)
def test_another_copy_is_finished_released_or_adopted_according_to_its_state(edit, expected):
    writes = decide_action(edit_copies(edit, build_slice_patch(2))).writes.with_jobs
    other_name = prepare_worker().holder.name
    assert [describe_write(write) for write in writes if get_name(write.obj) == other_name] == expected


@pytest.mark.parametrize(
    ("label", "annotation", "field"),
    [("old", None, "labels"), (None, "old", "annotations"), ("other", "old", "annotations")],
)
def test_the_holders_name_is_written_to_the_field_that_kueue_reads(label, annotation, field):
    edit = {"metadata": {"labels": {keys.PREBUILT: label}, "annotations": {keys.PREBUILT: annotation}}}
    writes = decide_action(edit_copies(build_slice_patch(2), jobset=edit)).writes.with_jobs
    assert [write.changes for write in writes if write.kind is JOBSET] == [
        {"metadata": {field: {keys.PREBUILT: "slice"}}}
    ]


@pytest.mark.parametrize(("jobs", "awaits_drain"), [(1, True), (2, False)])
def test_only_a_scale_down_waits_for_surplus_pods(jobs, awaits_drain):
    context = edit_copies("", [PENDING, build_slice_patch(jobs)], stored={"worker": {"drainedTo": None}})
    assert (decide_action(context).writes_after_drain is not None) == awaits_drain


@pytest.mark.parametrize(
    ("jobs", "jobs_before", "ready_jobs", "reported_copy", "have_started", "are_ready"),
    [
        (2, 2, 2, "other", True, True),
        (2, 2, 1, "other", False, False),
        (2, 2, 1, "slice", True, False),
        (2, 1, 2, "other", True, True),
        (2, 1, 1, "other", False, True),
        (2, 1, 1, "slice", True, False),
    ],
)
def test_the_pods_of_a_growth_count_for_readiness_only_once_they_have_been_ready(
    jobs, jobs_before, ready_jobs, reported_copy, have_started, are_ready
):
    stored = {"worker": {"workload": reported_copy, "allStarted": True}}
    context = edit_copies(build_slice_patch(jobs, jobs_before), stored=stored, job_count=ready_jobs)
    assert copies.have_all_started(context, context.holder) == have_started
    assert copies.are_pods_ready(context, context.holder) == are_ready


def test_a_growth_has_started_once_its_new_jobs_are_ready_even_if_an_old_job_is_not():
    first, second = edit_copies("").snapshot.jobs
    context = edit_copies(build_slice_patch(2, 1), jobs=[edit_object(first, {"status": {"ready": 0}}), second])
    assert copies.have_all_started(context, context.holder)


def test_a_stop_finishes_the_copy_with_the_stored_cause():
    (release,) = copies.plan_releases(edit_copies("", stored={"state": "Stopping"}))
    finished = get_raw_condition(release.write.changes, "Finished")
    assert (finished["reason"], finished["message"]) == ("StoppedOnWorker", "Admitted by ClusterQueue cq")


@pytest.mark.parametrize(
    ("edit", "state", "expected"),
    [("finished", "Stopping", "finalizers"), ("deleting", "Evicted", "finalizers"), ("", "Running", None)],
)
def test_a_copy_is_released_only_once_the_cause_of_the_stop_is_stored(edit, state, expected):
    (release,) = copies.plan_releases(edit_copies(edit, stored={"state": state}))
    assert describe_write(release.write) == expected
