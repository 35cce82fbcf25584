from dataclasses import replace

import pytest

from elastic_controller.jobset.children.sync import sync_children
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import Grant, QuotaShare, QuotaWrites
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import NeedPods
from elastic_controller.jobset.model.pod import Pod
from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import get_annotation
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.fakes.scenarios import fail_job, get_job_uids, list_jobs_created_since, start_cluster
from tests.support.objects import get_name
from tests.support.views import build_condition, build_job, build_jobset, build_pod
from tests.unit.jobset.children.prepared_states import build_reserved_workload, prepare_context


@pytest.mark.parametrize(("strategy", "back"), [("Recreate", ["js-w-0"]), ("BlockingRecreate", [])])
def test_only_blocking_recreate_waits_for_every_predecessor(strategy, back):
    cluster = start_cluster(build.rjob("w", 2), failurePolicy={"maxRestarts": 1, "restartStrategy": strategy})
    before = get_job_uids(cluster)
    fail_job(cluster, "js-w-0")
    cluster.run_controller()
    cluster.collect_garbage()
    cluster.api.remove(POD, min(cluster.api.objects[POD]))
    assert list_jobs_created_since(before, cluster.run_until_stable(stops_pods=False)) == back
    assert list_jobs_created_since(before, cluster.run_until_stable()) == ["js-w-0", "js-w-1"]


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (build_reserved_workload("second", 2, "b"), ["first", "first", "second", "second"]),
        (build_reserved_workload("second", 1, "b"), ["first", "first", "second"]),
        (build_reserved_workload("second", 2, "b", admitted=False), ["first", "first"]),
    ],
)
def test_with_a_grant_from_two_workloads_each_job_gets_placement_and_quota_from_its_own_share(second, expected):
    cluster = FakeCluster(build.jobset(build.rjob("w", 4)))
    context = ReconcileContext(cluster.build_snapshot(), JobSet(cluster.jobset), cluster.api.now)
    shares = [QuotaShare(build_reserved_workload("first", 2, "a"), "w", {0, 1}), QuotaShare(second, "w", {2, 3})]
    grant = Grant({"w": Shape(4, 1)}, Reason.GRANTED, "", PersistedState(), shares)
    jobs = [write.obj for write in sync_children(context, grant).jobs]
    assert [get_annotation(job["spec"]["template"], "kueue.x-k8s.io/workload") for job in jobs] == expected
    assert [get_annotation(job, names.FLAVORS) for job in jobs] == list("aabb")[: len(expected)]


def build_grant(jobs, parallelism, quota=None, **fields):
    shares = [QuotaShare(build_reserved_workload("first", quota), "w")] if quota else []
    return Grant({"w": Shape(jobs, parallelism)}, Reason.GRANTED, "", PersistedState(), shares, **fields)


def list_written_jobs(context, grant):
    return sorted(get_name(write.obj) for write in sync_children(context, grant).jobs if write.kind is JOB)


@pytest.mark.parametrize(
    ("job", "stuck_count", "required_quota"),
    [
        pytest.param(build_job(width=2), 0, 4, id="running"),
        pytest.param(build_job(width=2), 1, 5, id="running with a stuck pod"),
        pytest.param(build_job(state="succeeded", width=2), 0, 2, id="succeeded"),
        pytest.param(build_job(state="succeeded", width=2, status={"active": 1}), 0, 4, id="succeeded with a pod"),
        pytest.param(build_job(state="deleted", width=2, at=-100), 0, 4, id="deleted"),
        pytest.param(build_job(state="deleted", width=2, at=-100), 1, 3, id="deleted with a stuck pod"),
    ],
)
def test_a_job_is_created_only_if_it_fits_beside_the_other_jobs_and_stuck_pods(job, stuck_count, required_quota):
    pods = [build_pod(index=2, deleted_at=-100, annotations={names.PART: "first"})] * stuck_count
    evaluated = {"stuck_pods": list(map(Pod.from_json, pods))}
    context = prepare_context(build_jobset(build.rjob("w", 2, 2)), [job], evaluated, pods=pods)
    grants = (build_grant(2, 2, quota, covers_stuck_pods=True) for quota in (required_quota - 1, required_quota))
    assert [list_written_jobs(context, grant) for grant in grants] == [[], ["js-w-1"]]


@pytest.mark.parametrize(("quota", "expected"), [(1, []), (2, ["js-w-0"])])
def test_a_suspended_job_is_charged_once_when_it_resumes(quota, expected):
    jobset = build_jobset(build.rjob(width=2))
    annotations, status = {names.JOB_HASH: jobset.job_hashes["w"]}, {"conditions": [build_condition("Suspended")]}
    job = build_job(state="suspended", width=2, annotations=annotations, status=status)
    assert list_written_jobs(prepare_context(jobset, [job]), build_grant(1, 2, quota)) == expected


@pytest.mark.parametrize(
    ("is_queued_separately", "min_parallelism", "quota", "expected"),
    [
        (False, "", 3, ["js-w-0"]),
        (False, "", 2, []),
        (False, "1", None, ["js-w-0"]),
        (True, "", None, ["js-w-0"]),
        (True, "1", None, []),
    ],
)
def test_a_job_is_scaled_up_within_its_quota_unless_kueue_sets_its_parallelism(
    is_queued_separately, min_parallelism, quota, expected
):
    job = build_job(annotations={keys.JOB_MIN_PARALLELISM: min_parallelism})
    jobs = [replace(job, is_queued_separately=is_queued_separately)]
    context = prepare_context(build_jobset(build.rjob(width=3)), jobs)
    assert list_written_jobs(context, build_grant(1, 3, quota)) == expected


@pytest.mark.parametrize(
    ("grant", "reason", "needs_pods"),
    [
        (build_grant(1, 1), "WaitingForPods", False),
        (build_grant(1, 1), "PodStuck", True),
        (build_grant(1, 1, writes_after_drain=QuotaWrites()), "WaitingForPods", True),
        (build_grant(2, 1), "WaitingForPods", True),
        (build_grant(1, 2), "WaitingForPods", True),
    ],
)
def test_pods_are_listed_only_to_release_quota_to_add_pods_or_to_check_a_stuck_pod(grant, reason, needs_pods):
    status = {"conditions": [build_condition("PodsTerminating", reason=reason)]}
    context = prepare_context(build_jobset(stored={"started": ["w"]}, status=status), [build_job()])
    assert (sync_children(context, grant) == NeedPods()) is needs_pods


def test_no_job_is_recreated_in_the_pass_that_deletes_the_predecessor_of_another():
    jobset = build_jobset(build.rjob("w", 2), failurePolicy={"restartStrategy": "Recreate"})
    context = prepare_context(jobset, [build_job("w-1", "obsolete")], pods=[])
    assert list_written_jobs(context, build_grant(2, 1)) == ["js-w-1"]


def test_a_maintenance_patch_goes_only_to_a_granted_job_that_has_no_other_write():
    jobs = [build_job(f"w-{index}", width=width, backoffLimit=2147483647) for index, width in enumerate((1, 2, 1))]
    jobs[2] = replace(jobs[2], is_completing=True)
    writes = sync_children(prepare_context(build_jobset(build.rjob("w", 2)), jobs), build_grant(2, 1)).jobs
    assert [(get_name(write.obj), write.changes["spec"]) for write in writes] == [
        ("js-w-1", {"parallelism": 1, "completions": 1}),
        ("js-w-0", {"backoffLimit": 0}),
    ]


@pytest.mark.parametrize(("has_service", "expected"), [(False, ["Service"]), (True, [])])
def test_a_missing_service_is_created_before_the_jobs(has_service, expected):
    children = sync_children(prepare_context(build_jobset(), has_service=has_service), build_grant(1, 1))
    assert [write.kind.name for write in children.prerequisites] == expected
