from dataclasses import replace

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.policies.failure import apply_failure_policy
from elastic_controller.jobset.policies.stored_completions import find_carried_completions, find_finished_before_stop
from tests.support.views import build_job, build_jobset

RECORDED = {names.SUCCEEDED: "1"}


def build_gang_job(slot="w-0", state="ready", finished="1", annotations=RECORDED, **fields):
    return build_job(slot, state, 3, annotations=annotations, status={"completedIndexes": finished}, **fields)


@pytest.mark.parametrize(
    ("job", "has_pending_record", "is_stored"),
    [
        (build_gang_job(), False, True),
        (build_gang_job(finished=""), False, False),
        (build_gang_job(completions=5), False, False),
        (build_gang_job(state="suspended"), True, False),
        (build_gang_job(state="succeeded"), True, True),
        (build_gang_job(state="succeeded"), False, False),
        (build_gang_job(state="succeeded", annotations={}), True, False),
    ],
)
def test_a_stop_stores_the_finished_pods_of_a_gang_that_runs_or_has_an_incomplete_record(
    job, has_pending_record, is_stored
):
    job = replace(job, pending_annotations=RECORDED if has_pending_record else {})
    assert find_finished_before_stop(ChildJobs([job])) == ({"js-w-0": "1"} if is_stored else {})


@pytest.mark.parametrize(("length", "stored_count"), [(200_000, 2), (200_001, 1)])
def test_the_stored_completions_are_limited_to_200000_characters(length, stored_count):
    first = build_gang_job("w-1")
    second = replace(build_gang_job("w-0"), name="x" * (length - len("js-w-1") - 2 * len("1")))
    assert len(find_finished_before_stop(ChildJobs([first, second]))) == stored_count


def find_carried_pods(job, carried=()):
    jobset = build_jobset(stored={"carriedCompletions": list(carried)})
    found = find_carried_completions(jobset.status.scale, ChildJobs([job]), apply_failure_policy(jobset, []))
    return [entry.pods for entry in found.values()]


@pytest.mark.parametrize(
    ("fields", "carried"),
    [
        ({}, ["1"]),
        ({"annotations": {names.FINISHED_BEFORE_STOP: "1"}}, ["1"]),
        ({"annotations": {}}, []),
        ({"finished": ""}, []),
        ({"slot": "w-invalid"}, []),
        ({"labels": {names.RESTART_ATTEMPT: "1"}}, []),
    ],
)
def test_verified_completions_are_carried_over_from_a_job_that_is_replaced_other_than_by_a_restart(fields, carried):
    assert find_carried_pods(build_gang_job(state="obsolete", **fields)) == carried


@pytest.mark.parametrize(
    ("job", "carried"),
    [
        (build_gang_job(), []),
        (replace(build_gang_job(state="obsolete"), is_queued_separately=True), []),
        (build_gang_job(state="deleted"), ["2"]),
    ],
)
def test_carried_completions_are_dropped_once_the_job_is_current_or_kueue_manages_it(job, carried):
    assert find_carried_pods(job, [{"job": "js-w-0", "template": "", "pods": "2"}]) == carried
