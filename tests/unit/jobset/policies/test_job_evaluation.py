import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.policies import job_evaluation
from elastic_controller.jobset.policies.members.member_status import MemberStatuses
from elastic_controller.jobset.policies.members.stragglers import Stragglers
from elastic_controller.kueue import keys
from elastic_controller_api import FirstFailure
from tests.support import build
from tests.support.views import NOW, build_job, build_jobs, build_jobset, build_sizes

RUNNING_ONE_JOB = {"state": "Running", "lastRan": build_sizes(w=(1, 1))}


def load_job(job, **options):
    jobset = build_jobset(build.rjob("w", 2), **options)
    (loaded,) = job_evaluation.load_jobs(Snapshot(jobset.raw, jobs=[job.raw], pods=[]), jobset, [], NOW)
    return loaded


@pytest.mark.parametrize(
    ("job", "stored", "is_obsolete"),
    [
        (build_job("w-0"), {}, False),
        (build_job("w-invalid"), {}, True),
        (build_job("w-0", "failed", annotations={names.FINISHED_BEFORE_STOP: "0"}), {}, True),
        (build_job("w-0"), {"started": ["w"]}, True),
        (build_job("w-0", "failed"), RUNNING_ONE_JOB, False),
        (build_job("w-1", "failed"), RUNNING_ONE_JOB, True),
        (build_job("w-1", "succeeded"), RUNNING_ONE_JOB, False),
    ],
    ids=["current", "no slot", "ended suspended", "no hashes", "failed", "failed outside", "succeeded outside"],
)
def test_a_job_is_ignored_if_it_is_unidentifiable_or_ended_because_it_was_stopped(job, stored, is_obsolete):
    assert load_job(job, stored=stored).obsolete == is_obsolete


@pytest.mark.parametrize(
    ("jobset_queue", "labels", "expected"),
    [(None, {keys.QUEUE_NAME: "main"}, True), ("main", {keys.QUEUE_NAME: "main"}, False), (None, {}, False)],
)
def test_a_jobs_queue_label_counts_only_in_a_jobset_that_is_not_queued(jobset_queue, labels, expected):
    assert load_job(build_job(labels=labels), queue=jobset_queue).is_queued_separately == expected


@pytest.mark.parametrize(
    ("options", "finished_count"),
    [
        ({}, 0),
        ({"stored": {"state": "Stopping", "finishedBeforeStop": {"js-w-0": "0"}}}, 1),
        ({"stored": {"state": "Running", "finishedBeforeStop": {"js-w-0": "0"}}}, 0),
        ({"status": {"terminalState": "Completed"}}, 2),
    ],
)
def test_completions_are_verified_until_the_jobset_has_ended(options, finished_count):
    job = build_job(width=3, annotations={names.SUCCEEDED: ""}, status={"completedIndexes": "0-1"})
    assert load_job(job, **options).succeeded_pods == finished_count


@pytest.mark.parametrize(
    ("states", "terminal_state", "has_failed"),
    [("failed", None, True), ("failed", "Completed", False), ("ready", None, False), ("ready failed", None, False)],
)
def test_only_a_failure_within_the_size_of_an_unfinished_jobset_is_investigated(states, terminal_state, has_failed):
    def get_first_failure():
        assert has_failed
        return FirstFailure(at=NOW)

    jobset, jobs = build_jobset(status={"terminalState": terminal_state}), build_jobs(w=states)
    stragglers = Stragglers(MemberStatuses(jobset, jobs, {}, 0, NOW))
    assert bool(job_evaluation.evaluate_failures(jobset, jobs, stragglers, get_first_failure).failed) == has_failed


@pytest.mark.parametrize(
    ("states", "order"), [("unready succeeded succeeded", [1, 2, 0]), ("ready ready succeeded", [0, 1, 2])]
)
def test_members_are_reordered_for_removal_only_once_all_that_remain_are_stragglers(states, order):
    jobset, jobs = build_jobset(build.rjob("w", 3), scale={"minReplicas": 2}), build_jobs(w=states)
    stragglers = Stragglers(MemberStatuses(jobset, jobs, {}, 3, NOW))
    failures = job_evaluation.evaluate_failures(jobset, jobs, stragglers, lambda: FirstFailure(at=NOW))
    assert list(job_evaluation.apply_results(jobs, failures, stragglers).index_order.list_indexes("w", 3)) == order


def test_a_job_is_adoptable_if_its_template_matches_or_it_succeeded_for_a_matching_predecessor():
    jobset = build_jobset()
    same_key = {names.CANONICAL_TEMPLATE_KEY: jobset.canonical_template_key}
    cases = [
        ("ready", "predecessor", {names.TEMPLATE_HASH: jobset.template_hash}, True),
        ("ready", "predecessor", same_key, True),
        ("deleted", "predecessor", same_key, False),
        ("succeeded", "predecessor", {}, True),
        ("succeeded", "former", {}, True),
        ("ready", "predecessor", {}, False),
        ("succeeded", "unrelated", {}, False),
        ("ready", "unrelated", {names.TEMPLATE_HASH: "z"}, False),
    ]
    jobs = [
        build_job(f"w-{index}", state, labels={names.JOBSET_UID: uid}, annotations=annotations).raw
        for index, (state, uid, annotations, _) in enumerate(cases)
    ]
    adoptable = job_evaluation.find_adoptable_jobs(Snapshot({}, ownerless_jobs=jobs, former_uids=["former"]), jobset)
    assert [job.index for job in adoptable] == [index for index, case in enumerate(cases) if case[-1]]
