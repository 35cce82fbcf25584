from dataclasses import replace

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.index_set import IndexSet
from elastic_controller.jobset.model.job import ChildJob, ChildJobs, JobIndexOrder
from elastic_controller.kube.kinds import JOB
from tests.support import build
from tests.support.fakes.scenarios import start_cluster
from tests.support.views import build_job


@pytest.mark.parametrize("outcome", ["Failed", "Complete"])
def test_how_a_job_ends_while_it_is_being_deleted_is_no_outcome(outcome):
    cluster = start_cluster()
    cluster.api.delete(JOB, "js-w-0", propagationPolicy="Foreground")
    cluster.set_condition(JOB, "js-w-0", outcome).run_controller()
    assert (cluster.run_until_stable().status["state"], cluster.status["ready"]) == ("Running", 1)


def test_a_pod_that_is_about_to_go_is_not_counted_ready_when_the_size_comes_back():
    cluster = start_cluster(build.rjob("w", 1, 3), scale={"unit": "Pods"})
    for size in (2, 3):
        cluster.scale_jobset(size)
        cluster.run_controller()
    assert (cluster.status["granted"], cluster.status["ready"]) == (3, 2)


def build_child_job(spec=None, conditions=(), **status):
    stored = [{"type": type_, "status": "True"} for type_ in conditions]
    spec = {"parallelism": 2, "completions": 2} if spec is None else spec
    return ChildJob.from_json({"metadata": {"name": "j"}, "spec": spec, "status": {**status, "conditions": stored}})


@pytest.mark.parametrize(
    ("job", "succeeded", "done"),
    [
        (build_child_job(conditions=["SuccessCriteriaMet"]), True, False),
        (build_child_job(conditions=["Complete"], terminating=1), True, False),
        (build_child_job(conditions=["Complete"], active=1), True, False),
        (build_child_job(conditions=["Complete"]), True, True),
        (build_child_job(conditions=["Complete"]).mark_obsolete(), False, False),
    ],
)
def test_a_job_is_done_only_once_its_last_pod_has_stopped(job, succeeded, done):
    assert (job.succeeded, job.has_succeeded_and_stopped) == (succeeded, done)


@pytest.mark.parametrize(
    ("job", "lacks_pods", "has_progress", "ready_pods"),
    [
        (build_child_job(), True, False, 0),
        (build_child_job(active=1, ready=1), True, False, 1),
        (build_child_job(active=1, succeeded=1, ready=1), False, False, 2),
        (build_child_job({"parallelism": 2, "completions": 5}, active=2, succeeded=1), False, True, 1),
        (build_child_job({"parallelism": 2, "completions": 5}, active=1, succeeded=3), True, True, 2),
        (build_child_job({"parallelism": 2, "completions": 5}, active=2), False, False, 0),
        (
            build_child_job({"parallelism": 2, "completions": 5}, uncountedTerminatedPods={"succeeded": ["u"]}),
            True,
            True,
            0,
        ),
        (build_child_job({"parallelism": 1}, succeeded=1), False, False, 1),
    ],
)
def test_job_properties_are_derived_from_the_pod_counts(job, lacks_pods, has_progress, ready_pods):
    assert (job.lacks_pods, job.has_progress, job.ready_pods) == (lacks_pods, has_progress, ready_pods)


NON_INDEXED = {"completionMode": "NonIndexed"}
WORK_QUEUE = NON_INDEXED | {"completions": None}


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        ("unready", ["unfinished", "running"]),
        ("suspended", ["unfinished", "suspended"]),
        ("succeeded", ["succeeded"]),
        ("failed", ["failed"]),
        ("deleted", []),
        ("obsolete", []),
    ],
)
def test_only_an_unfinished_job_is_running_or_suspended(state, expected):
    job = build_job(state=state)
    assert [
        name for name in ("unfinished", "running", "suspended", "succeeded", "failed") if getattr(job, name)
    ] == expected


@pytest.mark.parametrize("state", ["ready", "succeeded", "failed"])
def test_an_obsolete_job_has_no_outcome_and_no_ready_pods(state):
    job = replace(build_job(state=state), is_completing=True).mark_obsolete()
    assert (job.succeeded, job.failed, job.is_completing, job.ready_pods) == (False, False, False, 0)


@pytest.mark.parametrize(
    ("state", "ready_pods", "expected"),
    [
        ("unready", 1, False),
        ("unready", 2, True),
        ("unready", 3, True),
        ("suspended", 3, False),
        ("succeeded", 0, True),
    ],
)
def test_a_job_is_ready_if_it_has_succeeded_or_runs_enough_ready_pods(state, ready_pods, expected):
    assert build_job(state=state, width=3, status={"ready": ready_pods}).is_ready(2) is expected


@pytest.mark.parametrize(
    ("spec", "is_fully_parallel", "is_count_correctable"),
    [
        ({"parallelism": 2, "completions": 2}, True, True),
        ({"parallelism": 3, "completions": 2}, True, False),
        ({"parallelism": 2, "completions": 3}, False, False),
        (NON_INDEXED, True, False),
        (WORK_QUEUE | {"parallelism": 0}, True, False),
    ],
)
def test_the_count_is_correctable_only_in_an_indexed_job_whose_parallelism_equals_its_completions(
    spec, is_fully_parallel, is_count_correctable
):
    job = build_job(**spec)
    assert (job.is_fully_parallel, job.is_count_correctable) == (is_fully_parallel, is_count_correctable)


@pytest.mark.parametrize(("completions", "expected"), [(None, [1, 2, 3]), (0, [0, 1, 2, 3]), (2, [2, 3])])
def test_the_pod_indexes_from_completions_upwards_are_removed(completions, expected):
    assert list(filter(build_job(completions=completions).is_index_removed, range(4))) == expected


@pytest.mark.parametrize(
    ("spec", "finished", "expected"),
    [
        ({"completions": 2}, "0", False),
        ({"completions": 2}, "0-1", True),
        (WORK_QUEUE | {"parallelism": 0}, "", False),
        (WORK_QUEUE | {"parallelism": 1}, "0", True),
        (WORK_QUEUE | {"parallelism": 3}, "0-1", False),
        (WORK_QUEUE | {"parallelism": 3}, "0-3", True),
    ],
)
def test_a_job_needs_its_completions_or_else_a_success_of_each_pod(spec, finished, expected):
    assert build_job(**spec).meets_success_criteria(IndexSet.parse(finished)) is expected


@pytest.mark.parametrize(
    ("rule", "finished", "expected"),
    [
        ({"succeededCount": 2}, "4", False),
        ({"succeededCount": 2}, "3-4", True),
        ({"succeededCount": 2}, "2-4", True),
        ({"succeededIndexes": "0-1"}, "1-4", False),
        ({"succeededIndexes": "0-1"}, "0-1", True),
        ({"succeededIndexes": "0-1", "succeededCount": 1}, "2-4", False),
        ({"succeededIndexes": "0-1", "succeededCount": 1}, "1", True),
        ({"succeededIndexes": "0"}, "0-4", True),
    ],
)
def test_a_success_policy_counts_only_the_indexes_that_it_lists(rule, finished, expected):
    job = build_job(width=5, successPolicy={"rules": [rule]})
    assert job.meets_success_criteria(IndexSet.parse(finished)) is expected


@pytest.mark.parametrize(
    ("spec", "status", "expected"),
    [
        ({}, {"completedIndexes": "0,2-3"}, "0,2-3"),
        ({}, {"completedIndexes": "2-5"}, "2-3"),
        (NON_INDEXED, {}, ""),
        (NON_INDEXED, {"succeeded": 2}, "2 pods"),
        (NON_INDEXED, {"uncountedTerminatedPods": {"succeeded": ["u"]}}, "1 pods"),
        (NON_INDEXED, {"succeeded": 2, "uncountedTerminatedPods": {"succeeded": ["u"]}}, "3 pods"),
    ],
)
def test_a_suspension_preserves_the_succeeded_indexes_or_else_their_count(spec, status, expected):
    assert build_job(width=4, status=status, **spec).finished_pods == expected


@pytest.mark.parametrize(
    ("state", "is_completing", "expected"),
    [("unready", False, ""), ("unready", True, "2 pods"), ("succeeded", False, "2 pods")],
)
def test_a_job_without_completions_has_no_finished_pods_until_it_completes(state, is_completing, expected):
    job = build_job(state=state, width=2, status={"succeeded": 2}, **WORK_QUEUE)
    assert replace(job, is_completing=is_completing).finished_pods == expected


@pytest.mark.parametrize(
    ("status", "expected"), [({}, 0), ({"succeeded": 1}, 1), ({"ready": 2, "succeeded": 1}, 3), ({"ready": 5}, 4)]
)
def test_ready_and_succeeded_pods_count_as_ready_up_to_the_parallelism(status, expected):
    assert build_job(width=4, status=status).ready_pods == expected


@pytest.mark.parametrize(
    ("suffix", "expected"),
    [
        ("w-0", ("w", 0)),
        ("w-1-12", ("w-1", 12)),
        ("w-9999", ("w", 9999)),
        ("w-10000", ("", -1)),
        ("w-01", ("", -1)),
        ("w-x", ("", -1)),
    ],
)
def test_a_job_has_a_slot_only_if_its_name_is_the_one_generated_for_that_slot(suffix, expected):
    assert build_job(suffix).slot == expected


@pytest.mark.parametrize(("owner", "expected"), [("js", ("w", 0)), ("a", ("", -1)), ("z", ("", -1))])
def test_the_owner_takes_precedence_over_the_label_as_the_prefix_of_a_jobs_name(owner, expected):
    raw = build_job(labels={names.JOBSET_NAME: "other"}).raw
    raw["metadata"]["ownerReferences"] = [{"name": owner, "controller": True}]
    assert ChildJob.from_json(raw).slot == expected


@pytest.mark.parametrize(
    ("name", "expected"), [("w", [4, 1, 0, 2, 3, 5]), ("d", [0, 1, 2, 3, 4, 5]), ("x", [0, 1, 2, 3, 4, 5])]
)
def test_the_front_indexes_come_first_and_are_removed_last_only_in_their_replicated_job(name, expected):
    jobs = ChildJobs((build_job(f"{name}-{index}") for index in range(6)), JobIndexOrder("w", [4, 1]))
    assert [job.index for job in jobs.list_first_jobs(name, 6)] == expected
    assert [(job.position, job.index) for job in jobs] == list(enumerate(expected))[::-1]


def test_a_part_is_in_use_only_while_one_of_its_own_jobs_runs():
    states = {"b": "ready", "c": "suspended"}
    jobs = ChildJobs(build_job(f"{part}-0", state, annotations={names.PART: part}) for part, state in states.items())
    assert list(filter(jobs.is_running_on, ["", "a", "b", "c"])) == ["b"]
