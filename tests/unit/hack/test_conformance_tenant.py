"""The observer's rules for a tenant who edits children."""

import pytest

from hack.conformance.observer.deadline_rules import DEADLINE_SECONDS
from hack.conformance.observer.replay import replay_changes
from hack.conformance.observer.views import Job, JobKey, Pod
from tests.unit.hack.test_conformance_observer import Scenario

COPIED_JOB = Job("copy", "copy", JobKey("a", 0, True, 0), edit="copy Job", first_extra_index=0)
EXTRA_POD = Pod("extra", "extra", "a", job_uid="copy")


def build_scenario():
    return Scenario().run_jobset("a", "x", 2)


def build_widened_scenario(completion_index):
    job = Job("wide", "wide", JobKey("a", 0, True, 0), completions=2, edit="widen Job", first_extra_index=1)
    return build_scenario().put_views(job, Pod("extra", "extra", "a", 0, completion_index, job_uid="wide"))


def find_fault(scenario, elapsed_seconds):
    result = replay_changes(scenario.changes, has_tenant=True, end_time=scenario.state.time + elapsed_seconds)
    return "".join(finding.message for finding in result.findings)


@pytest.mark.parametrize(
    ("story", "pending"),
    [
        (build_scenario().put_views(COPIED_JOB, EXTRA_POD), "a has more pods than its grant"),
        (
            build_scenario().put_views(COPIED_JOB, EXTRA_POD).put_views(COPIED_JOB, is_deleted=True),
            "a has more pods than its grant",
        ),
        (build_widened_scenario(1), "a has more pods than its grant"),
        (build_scenario().edit_object("a", requested=1), "a has more pods than it asks for"),
        (
            build_scenario().edit_object("a", is_stopped_by_user=True),
            "a-0 runs though its JobSet is suspended or deleted",
        ),
        (build_scenario().submit_jobset("b", "x", 6).evict_workload("a", "b"), "a is evicted and keeps its grant of 2"),
    ],
)
def test_a_pending_stop_is_a_fault_only_after_the_deadline(story, pending):
    assert find_fault(story, DEADLINE_SECONDS - 5) == ""
    assert find_fault(story, DEADLINE_SECONDS + 1) == f"for more than {DEADLINE_SECONDS} s, {pending}"


@pytest.mark.parametrize(("seconds", "is_late"), [(DEADLINE_SECONDS, False), (DEADLINE_SECONDS + 1, True)])
def test_the_deadline_holds_for_a_stop_that_comes_in_the_end(seconds, is_late):
    scenario = build_scenario().put_views(COPIED_JOB, EXTRA_POD).put_views(EXTRA_POD, is_deleted=True, after=seconds)
    assert bool(find_fault(scenario, 600)) == is_late


def test_a_pod_that_the_tenant_did_not_cause_must_have_quota_at_once():
    assert find_fault(build_widened_scenario(0), 0) == "a has 3 pods on a grant of 2"


def test_an_edit_is_a_cause_to_stop_only_the_pods_of_the_edited_job():
    scenario = build_scenario().put_views(Job("job", "job", JobKey("a", 0, True, 1), edit="remove labels", flavor="f"))
    assert find_fault(scenario.edit_object("a-1", job_uid="job").edit_object("a-1", is_stopping=True), 0) == ""
    assert find_fault(scenario.edit_object("a-0", is_stopping=True), 0).startswith(
        "a-0 was stopped, though nothing required"
    )


@pytest.mark.parametrize(("edit", "is_a_cause"), [("set extreme annotation", True), ("", False)])
@pytest.mark.parametrize("grant", [{"flavor": "other"}, {"flavor": "f", "part": "other"}])
def test_a_job_that_the_tenant_assigns_to_another_grant_is_a_cause_to_restart_the_gang(edit, is_a_cause, grant):
    scenario = build_scenario().put_views(Job("job", "job", JobKey("a", 0, True, 1), edit=edit, **grant))
    assert (find_fault(scenario.edit_object("a-0", is_stopping=True), 0) == "") == is_a_cause
