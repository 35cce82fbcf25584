import pytest

from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.policies.members.member_status import MemberStatuses, filter_removed_pods
from tests.support import build
from tests.support.views import NOW, build_condition, build_job, build_jobs, build_jobset, build_pod

READY = {"conditions": [build_condition("Ready")]}


def build_statuses(jobs, pods=(), units=3, rjobs=None, scale=None, **options):
    """`pods` belong to the Job `w-0`."""
    scale = {"replicatedJob": "w", "minReplicas": 2, **(scale or {})}
    jobset = build_jobset(*rjobs or [build.rjob("w", 3)], scale=scale, **options)
    return MemberStatuses(jobset, jobs, {"w-0": list(map(Pod.from_json, pods))}, units, NOW)


def test_a_member_without_a_job_is_neither_ready_nor_succeeded():
    members = build_statuses(build_jobs(w="absent ready succeeded")).members
    assert [(member.name, member.is_ready, member.has_succeeded) for member in members] == [
        ("js-w-0", False, False),
        ("js-w-1", True, False),
        ("js-w-2", True, True),
    ]


@pytest.mark.parametrize("options", [{"units": 0}, {"scale": {"replicatedJob": "unknown"}}])
def test_a_jobset_that_does_not_run_or_has_no_scale_target_has_no_members(options):
    statuses = build_statuses(build_jobs(w="ready ready ready"), **options)
    assert (statuses.members, statuses.has_min_ready) == ([], False)


def test_a_finished_index_is_ready_even_while_the_store_still_has_its_running_pod():
    jobs = ChildJobs([build_job(width=3, status={"completedIndexes": "0"})])
    pods = [build_pod(index=0, **READY), build_pod(index=1, **READY), build_pod(index=2)]
    members = build_statuses(jobs, pods, rjobs=[build.rjob("w", 1, 3)], scale={"unit": "Pods"}).members
    assert [(each.is_ready, each.has_succeeded) for each in members] == [(True, True), (True, False), (False, False)]


@pytest.mark.parametrize(
    ("state", "pods", "lacks_pods", "has_application_failure"),
    [
        ("ready", [], False, False),
        ("unready", [], True, False),
        ("unready", [build_pod()], False, False),
        ("unready", [build_pod(phase="Pending")], True, False),
        ("unready", [build_pod(deleted_at=0)], True, False),
        ("unready", [build_pod(phase="Failed", exit_code=1)], True, True),
        ("failed", [], True, True),
    ],
)
def test_a_member_distinguishes_missing_pods_from_an_application_failure(
    state, pods, lacks_pods, has_application_failure
):
    member = build_statuses(build_jobs(w=state), pods).members[0]
    assert (member.lacks_pods, member.has_application_failure) == (lacks_pods, has_application_failure)


@pytest.mark.parametrize(
    ("states", "coordinator", "has_min_ready", "can_continue"),
    [
        ("ready ready ready ready", None, True, True),
        ("unready ready ready unready", None, True, True),
        ("unready ready unready unready", None, False, False),
        ("unready ready ready ready", {"replicatedJob": "w"}, True, False),
    ],
)
def test_a_jobset_can_continue_with_min_replicas_ready_including_the_coordinator(
    states, coordinator, has_min_ready, can_continue
):
    statuses = build_statuses(build_jobs(w=states), units=4, rjobs=[build.rjob("w", 4)], coordinator=coordinator)
    assert (statuses.has_min_ready, statuses.can_continue) == (has_min_ready, can_continue)


@pytest.mark.parametrize(
    ("states", "dependencies", "expected"),
    [
        ({"w": "ready ready unready", "d": "ready"}, {}, True),
        ({"w": "ready unready unready", "d": "ready"}, {}, False),
        ({"w": "ready ready unready", "d": "unready"}, {}, False),
        ({"w": "ready ready unready"}, build.depends_on(ready=["w"]), False),
    ],
)
def test_work_without_unready_members_needs_the_minimum_and_the_other_replicated_jobs(states, dependencies, expected):
    statuses = build_statuses(build_jobs(**states), rjobs=[build.rjob("w", 3), build.rjob("d") | dependencies])
    assert statuses.can_work_without_unready_members(statuses.jobset.requested_size) == expected


def is_removed(jobs, pod, min_replicas=1, state="Running"):
    jobset = build_jobset(scale={"minReplicas": min_replicas}, stored={"state": state})
    return bool(filter_removed_pods(jobset, ChildJobs(jobs), [Pod.from_json(pod)], NOW))


@pytest.mark.parametrize(
    ("jobs", "pod_index", "expected"),
    [
        ([], 0, True),
        ([build_job(state="deleted")], 0, True),
        ([build_job(state="deleted").mark_obsolete()], 0, False),
        ([build_job(width=2)], 1, False),
        ([build_job(width=2)], 2, True),
        ([build_job(state="suspended", width=2)], 2, False),
    ],
)
def test_a_pod_is_removed_by_a_resize_if_its_job_or_its_index_is(jobs, pod_index, expected):
    assert is_removed(jobs, build_pod(index=pod_index, deleted_at=0)) == expected


@pytest.mark.parametrize(
    ("pod", "options", "expected"),
    [
        (build_pod(deleted_at=-29), {}, True),
        (build_pod(deleted_at=-30), {}, False),
        (build_pod(deleted_at=-31), {}, False),
        (build_pod(), {}, False),
        (build_pod("unknown-0", deleted_at=0), {}, False),
        (build_pod(deleted_at=0), {"min_replicas": None}, False),
        (build_pod(deleted_at=0), {"state": "Stopping"}, False),
    ],
)
def test_a_removed_pod_counts_only_in_a_running_elastic_jobset_and_until_the_cutoff(pod, options, expected):
    assert is_removed([], pod, **options) == expected
