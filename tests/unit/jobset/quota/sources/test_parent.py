from dataclasses import replace
from functools import cache

import pytest

from elastic_controller.kube.kinds import PARENTS, WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.fakes.fake_cluster import TRAIN_JOB, FakeCluster
from tests.support.fakes.scenarios import assert_steady_state, fail_job, get_job_uids, get_pod_counts
from tests.support.grants import count_granted
from tests.support.objects import get_uid
from tests.support.prepared_contexts import build_context_with_pods, decide_action, edit_context


def test_a_child_jobset_scales_freely_up_to_its_initial_size():
    cluster = FakeCluster().submit_with_parent(build.jobset(build.rjob("w", 3)), 5).run_until_stable()
    seen = [
        (len(cluster.scale_jobset(size).run_until_stable().pods), cluster.get_condition("Granted")["reason"])
        for size in (1, 3, 5)
    ]
    assert seen == [(1, "Granted"), (3, "Granted"), (3, "CannotGrowInPlace")]
    assert len(cluster.edit_jobset(scale=None, replicatedJobs=[build.rjob("w", 5)]).run_until_stable().pods) == 3
    assert (cluster.workloads, cluster.status["parent"]) == ([], "TrainJob/js-parent")


@pytest.mark.parametrize(
    ("replicated_jobs", "reason"),
    [
        ({"x": 2, "y": 2}, "Granted"),
        ({"x": 3, "y": 2}, "ParentTooSmall"),
        ({"w": 4}, "Granted"),
        ({"w": 3, "x": 1}, "Granted"),
    ],
)
def test_the_parents_workload_must_cover_the_pods(replicated_jobs, reason):
    manifest = build.jobset(*(build.rjob(name, jobs) for name, jobs in replicated_jobs.items()))
    assert FakeCluster().submit_with_parent(manifest, 4).run_until_stable().get_condition("Granted")["reason"] == reason


def test_a_child_jobset_survives_the_deletion_of_its_parent_but_not_of_the_parents_workload():
    cluster = FakeCluster().submit_with_parent(build.jobset(), 1).run_until_stable()
    cluster.api.delete(TRAIN_JOB, "js-parent")
    assert len(cluster.run_until_stable().pods) == 1
    cluster.api.delete(WORKLOAD, "js-parent")
    assert not cluster.run_until_stable().pods


@pytest.mark.parametrize("controller_sees_the_suspension", [True, False])
def test_a_parent_that_is_admitted_anew_for_less_does_not_keep_the_old_ceiling(controller_sees_the_suspension):
    cluster = FakeCluster().submit_with_parent(build.jobset(build.rjob("w", 4)), 4).run_until_stable()
    owners = cluster.api.get(WORKLOAD, "js-parent")["metadata"]["ownerReferences"]
    cluster.api.delete(WORKLOAD, "js-parent")
    if controller_sees_the_suspension:
        cluster.run_until_stable()
    smaller = build.workload("js-parent", 2, elastic=False)
    cluster.create(WORKLOAD, smaller | {"metadata": {"name": "js-parent", "ownerReferences": owners}})
    assert (cluster.run_kueue_cycle().run_until_stable().pods, cluster.get_condition("Granted")["reason"]) == (
        set(),
        "ParentTooSmall",
    )
    assert len(cluster.edit_jobset(replicatedJobs=[build.rjob("w", 2)]).run_until_stable().pods) == 2


APP_WRAPPER = PARENTS[1]


def create_pod(cpus):
    return build.pod(containers=[{"name": "main", "resources": {"requests": {"cpu": str(cpus)}}}])


def start_under_parent(manifest, pod_sets, kind=TRAIN_JOB):
    """`pod_sets` has the count and the template for each name. The parent and its Workload are named `parent`."""
    cluster = FakeCluster(quotas={"a": 100})
    parent = cluster.create(kind, kind.build_object({"name": "parent", "labels": {keys.QUEUE_NAME: build.QUEUE}}))
    owner = {"apiVersion": kind.api_version, "kind": kind.name, "name": "parent", "uid": get_uid(parent)}
    owned = {"metadata": {"ownerReferences": [owner | {"controller": True}]}}
    entries = [{"name": name, "count": count, "template": template} for name, (count, template) in pod_sets.items()]
    cluster.create(
        WORKLOAD, apply_merge_patch(build.workload("parent", 1, elastic=False), owned | {"spec": {"podSets": entries}})
    )
    cluster.submit_jobset(apply_merge_patch(manifest, owned))
    return cluster.run_until_stable()


def readmit_after_initializer(**options):
    manifest = build.jobset(build.rjob("init"), build.rjob("node", 1, 3) | build.depends_on("init"), **options)
    cluster = start_under_parent(manifest, {"init": (1, build.pod()), "node": (3, build.pod())})
    assert len(cluster.finish_job("js-init-0").run_until_stable().pods) == 3
    cluster.edit_jobset(suspend=True).run_until_stable().set_condition(
        WORKLOAD, "parent", "QuotaReserved", "Pending", status=False
    )
    cluster.set_condition(WORKLOAD, "parent", "Admitted", "NoReservation", status=False)
    status = {"admission": None, "reclaimablePods": [{"name": "init", "count": 1}]}
    cluster.api.patch(WORKLOAD, "parent", {"status": status})
    assignments = cluster.run_until_stable().api.get(WORKLOAD, "parent")["status"]["admission"]["podSetAssignments"]
    assert [assignment["count"] for assignment in assignments] == [0, 3]
    return cluster


def test_a_parent_that_is_readmitted_without_its_finished_initializer_resumes():
    cluster = readmit_after_initializer()
    initializer = get_job_uids(cluster)["js-init-0"]
    assert (len(cluster.edit_jobset(suspend=False).run_until_stable().pods), get_job_uids(cluster)["js-init-0"]) == (
        3,
        initializer,
    )
    assert cluster.get_condition("Granted")["reason"] == "Granted"


def test_an_initializer_that_a_restart_runs_again_uses_the_quota_of_the_pods_that_wait_for_it():
    cluster = readmit_after_initializer(failurePolicy={"maxRestarts": 1}).edit_jobset(suspend=False).run_until_stable()
    assert (len(fail_job(cluster, "js-node-0").run_until_stable().pods), cluster.jobs) == (1, ["js-init-0"])
    assert (
        len(cluster.finish_job("js-init-0").run_until_stable().pods)
        == sum(count_granted(cluster.api.list_objects(WORKLOAD)).values())
        == 3
    )


@pytest.mark.parametrize(("kind", "pod_set"), [(TRAIN_JOB, "w"), (TRAIN_JOB, "other"), (APP_WRAPPER, "parent-0")])
@pytest.mark.parametrize(
    "template",
    [
        create_pod(2),
        build.pod(resources={"requests": {"cpu": "50"}}),
        build.pod(resources={"limits": {"cpu": "50"}}),
        build.pod(initContainers=[{"name": "i", "resources": {"requests": {"cpu": "50"}}}]),
        build.pod(containers=[{"name": "gets-the-default-of-a-limit-range"}]),
    ],
)
def test_pods_that_request_more_than_the_parent_is_charged_for_do_not_start(kind, pod_set, template):
    cluster = start_under_parent(build.jobset(build.rjob("w", 2, template=template)), {pod_set: (2, build.pod())}, kind)
    assert (cluster.jobs, cluster.get_condition("Granted")["reason"]) == ([], "ParentTooSmall")
    assert cluster.get_condition("Granted")["message"].endswith("is not charged for the requests of cpu in w")


@pytest.mark.parametrize(("kind", "pod_count"), [(TRAIN_JOB, 0), (APP_WRAPPER, 1)])
def test_a_runtime_class_is_compared_only_where_the_parents_pod_sets_have_it(kind, pod_count):
    manifest = build.jobset(build.rjob(template=build.pod(runtimeClassName="nvidia")))
    assert len(start_under_parent(manifest, {"w": (1, build.pod())}, kind).pods) == pod_count


@pytest.mark.parametrize(("large_pods", "small_pods", "pod_count"), [(2, 1, 3), (1, 2, 3), (3, 0, 0)])
def test_each_pod_needs_a_pod_set_of_its_size(large_pods, small_pods, pod_count):
    replicated_jobs = build.rjob("driver", small_pods), build.rjob("workers", large_pods, template=create_pod(8))
    pod_sets = {"parent-0": (2, create_pod(8)), "parent-1": (1, build.pod())}
    assert len(start_under_parent(build.jobset(*replicated_jobs), pod_sets, APP_WRAPPER).pods) == pod_count


@pytest.mark.parametrize("is_simultaneous", [False, True])
def test_jobsets_that_share_a_parent_do_not_exceed_its_workload(is_simultaneous):
    cluster = FakeCluster().submit_with_parent(build.jobset(build.rjob("w", 2)), 4)
    owned = {"metadata": {"ownerReferences": cluster.jobset["metadata"]["ownerReferences"]}}
    for name in ("second", "third"):
        cluster = cluster if is_simultaneous else cluster.run_until_stable()
        cluster.submit_jobset(apply_merge_patch(build.jobset(build.rjob("w", 2), name=name), owned))
    assert get_pod_counts(assert_steady_state(cluster), "js", "second", "third") == [2, 2, 0]
    assert get_pod_counts(cluster.edit_jobset(suspend=True).run_until_stable(), "js", "second", "third") == [0, 2, 2]


@cache
def prepare_child():
    """Three Jobs run under a parent whose Workload has 5 pods."""
    return build_context_with_pods(
        FakeCluster().submit_with_parent(build.jobset(build.rjob("w", 3)), 5).run_until_stable()
    )


@pytest.mark.parametrize(("replicas", "is_running", "jobs"), [(5, True, 3), (5, False, 5), (2, True, 2)])
def test_the_size_that_the_parent_wrote_becomes_the_limit_only_at_a_start(replicas, is_running, jobs):
    spec = {"replicatedJobs": [build.rjob("w", replicas)]}
    grant = decide_action(edit_context(prepare_child(), spec=spec, is_running=is_running))
    assert (grant.size["w"].jobs, grant.covers_stuck_pods) == (jobs, True)


@pytest.mark.parametrize("job_count", [0, 2, 3])
def test_the_parents_admission_must_cover_the_running_and_the_startable_jobs(job_count):
    ancestors = prepare_child().snapshot.ancestors
    ((parent, (workload,)),) = ancestors.workloads.items()
    workload = apply_merge_patch(
        workload, {"status": {"admission": {"podSetAssignments": [{"name": "w", "count": 2}]}}}
    )
    ancestors = replace(ancestors, workloads={parent: [workload]})
    assert (
        decide_action(edit_context(prepare_child(), ancestors=ancestors, job_count=job_count)).reason
        == "ParentTooSmall"
    )


def test_a_replicated_job_must_fit_the_pod_set_of_its_own_name():
    pod_sets = {"w": (1, build.pod()), "other": (1, create_pod(2))}
    cluster = start_under_parent(build.jobset(build.rjob(template=create_pod(2))), pod_sets)
    assert cluster.get_condition("Granted")["message"].endswith("is not charged for the requests of cpu in w")


def test_pods_with_resource_claims_do_not_start_under_an_app_wrapper():
    template = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimName": "gpu"}])
    cluster = start_under_parent(build.jobset(build.rjob(template=template)), {"w": (1, build.pod())}, APP_WRAPPER)
    assert cluster.get_condition("Granted")["message"].endswith("is not charged for the resourceClaims in w")
