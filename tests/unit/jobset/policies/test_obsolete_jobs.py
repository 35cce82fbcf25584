import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.policies import obsolete_jobs
from tests.support import build
from tests.support.views import NOW, build_condition, build_job, build_jobset, build_sizes

JOBSET = build_jobset()
CURRENT = JOBSET.template_hash
SAME_JOB_HASH = {names.JOB_HASH: JOBSET.job_hashes["w"]}
SAME_KEY = {names.CANONICAL_TEMPLATE_KEY: JOBSET.canonical_template_key}


@pytest.mark.parametrize(
    ("state", "template_hash", "annotations", "peer", "expected_hash"),
    [
        ("ready", "", {}, ("ready", "old"), CURRENT),
        ("succeeded", "", {}, ("ready", "old"), CURRENT),
        ("ready", "edited", SAME_KEY, ("ready", "old"), CURRENT),
        ("ready", "edited", {}, ("ready", CURRENT), CURRENT),
        ("ready", "old", {}, ("ready", "old"), "old"),
        ("ready", "old", {}, ("succeeded", CURRENT), "old"),
        ("succeeded", "old", {}, ("ready", CURRENT), "old"),
        ("ready", names.STALE_PLACEMENT_HASH, SAME_KEY, ("ready", CURRENT), names.STALE_PLACEMENT_HASH),
    ],
)
def test_a_template_hash_is_restored_only_if_it_cannot_be_of_an_earlier_template(
    state, template_hash, annotations, peer, expected_hash
):
    jobs = [
        build_job("w-0", state, annotations=SAME_JOB_HASH | annotations | {names.TEMPLATE_HASH: template_hash}),
        build_job("w-1", peer[0], annotations={names.TEMPLATE_HASH: peer[1]}),
    ]
    job = obsolete_jobs.restore_template_hashes(jobs, JOBSET)[0]
    assert (job.template_hash, job.obsolete) == (expected_hash, False)


@pytest.mark.parametrize(("state", "is_obsolete"), [("ready", True), ("succeeded", False), ("failed", False)])
def test_a_job_that_has_lost_both_hashes_is_replaced_unless_it_has_ended(state, is_obsolete):
    assert obsolete_jobs.restore_template_hashes([build_job(state=state)], JOBSET)[0].obsolete == is_obsolete


def list_obsolete_indexes(jobs, conditions, counted=0):
    counts = {"name": "w", "ready": 0, "succeeded": counted, "failed": 0, "active": 0, "suspended": 0}
    jobset = build_jobset(status={"conditions": conditions, "replicatedJobsStatus": [counts]})
    return [job.index for job in obsolete_jobs.mark_jobs_ended_after_stop(jobs, jobset, NOW) if job.obsolete]


@pytest.mark.parametrize(
    ("conditions", "indexes"),
    [
        ([build_condition("Suspended", -59)], []),
        ([build_condition("Suspended", -60)], [0]),
        ([build_condition("Suspended", -61)], [0]),
        ([build_condition("Suspended", -60, status=False)], []),
        ([], []),
    ],
)
def test_a_job_that_still_runs_a_minute_after_a_stop_began_is_obsolete(conditions, indexes):
    assert list_obsolete_indexes([build_job("w-0", "ready"), build_job("w-1", "suspended")], conditions) == indexes


ONE_COMPLETION = {"status": {"completedIndexes": "0"}}
RECORDED = {"annotations": {names.SUCCEEDED: "0"}}


@pytest.mark.parametrize(
    ("state", "at", "fields", "is_obsolete"),
    [
        ("failed", -11, {}, False),
        ("failed", -10, {}, True),
        ("failed", -9, {}, True),
        ("failed", -9, ONE_COMPLETION | RECORDED, True),
        ("succeeded", -11, {}, False),
        ("succeeded", -9, ONE_COMPLETION, True),
        ("succeeded", -9, RECORDED, True),
        ("succeeded", -9, ONE_COMPLETION | RECORDED, False),
        ("succeeded", -9, ONE_COMPLETION | {"completions": 2}, False),
    ],
)
def test_an_outcome_after_a_stop_began_counts_only_if_it_is_a_verified_success(state, at, fields, is_obsolete):
    job = build_job("w-0", state, at=at, **fields)
    assert bool(list_obsolete_indexes([job], [build_condition("Suspended", -10)])) == is_obsolete


@pytest.mark.parametrize(("counted", "indexes"), [(0, [0, 1]), (1, [1]), (2, [])])
def test_successes_in_the_second_of_a_stop_count_up_to_the_number_in_the_status(counted, indexes):
    jobs = [build_job("w-1", "succeeded"), build_job("w-0", "succeeded")]
    assert list_obsolete_indexes(jobs, [build_condition("Suspended")], counted) == indexes


@pytest.mark.parametrize(
    ("scale", "stored", "is_scaled_away"),
    [
        ({}, {"granted": 2}, False),
        ({}, {"lastRan": build_sizes(w=(2, 1))}, True),
        ({}, {"lastRan": build_sizes(w=(3, 1))}, False),
        ({"minReplicas": 1}, {"granted": 2}, True),
        ({"minReplicas": 1}, {"granted": 3}, False),
        ({"onResize": "Restart"}, {"granted": 3}, True),
        ({"onResize": "Restart"}, {"granted": 4}, False),
        ({"onResize": "Restart"}, {"granted": 5}, True),
    ],
)
def test_a_job_is_scaled_away_if_the_stored_size_excludes_or_restarts_it(scale, stored, is_scaled_away):
    jobset = build_jobset(build.rjob("w", 5), scale=scale, stored=stored)
    assert obsolete_jobs.is_scaled_away(build_job("w-2", annotations={names.SIZES: "w=4x1"}), jobset) == is_scaled_away
